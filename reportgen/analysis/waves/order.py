"""Puts waves in the order that people expect: 2 before 10, 2025-Q4 before 2026-Q1, March before April."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from reportgen.spec.model import Spec
from reportgen.text.refusal import Refusal, suggest

_PERIODS = [
    "jan|january|janv|janvier feb|february|fev|fevr|fevrier mar|march|mars apr|april|avr|avril may|mai jun|june|juin "
    "jul|july|juil|juillet aug|august|aout sep|sept|september|septembre oct|october|octobre nov|november|novembre "
    "dec|december|decembre",
    "spring|printemps summer|ete autumn|fall|automne",
    "baseline|pre|before|avant midline|during|pendant endline|post|after|apres",
    "first|premiere|one second|deuxieme|two third|troisieme|three fourth|quatrieme|four fifth|cinquieme|five",
]
_RANK = {word: rank for words in _PERIODS for rank, forms in enumerate(words.split(), 1) for word in forms.split("|")}
_SEASONS = {*_PERIODS[1].replace("|", " ").split(), "winter", "hiver"}
_MONTHS = _PERIODS[0].replace("|", " ").split()
_SHORT_YEAR = re.compile(rf"(?P<period>[qths] \d|{'|'.join([*_MONTHS, *_SEASONS])}) (?P<year>\d\d)")
_NUMERIC_DATE = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})")

Key = tuple[float, ...]


def order_waves(names: Sequence[str], spec: Spec, history: Sequence[str] = (), given: Sequence[str] = ()) -> list[str]:
    """`history` is a baseline's waves, in order, and `given` the order of the column's own labels, if it has one."""
    everyone = list(dict.fromkeys([*history, *names]))
    if spec.waves and spec.waves.order:
        place = {name.strip().casefold(): index for index, name in enumerate(spec.waves.order)}
        for name in names:
            if name.casefold() not in place:
                cause = f'The wave "{name}" is not in `waves.order`.'
                raise Refusal(spec.problem(("waves", "order"), cause, f"Add it. {suggest(name, spec.waves.order)}"))
        return sorted(everyone, key=lambda name: place.get(name.casefold(), -1))
    ordered = _by_name(everyone)
    if ordered and [name for name in ordered if name in history] == list(history):
        return ordered
    if len(everyone) <= len(history) + 1:
        return everyone
    if given and not history:
        return [name for name in given if name in everyone]
    shown = ", ".join(f'"{name}"' for name in everyone[:8])
    cause = f"The names of the waves ({shown}) do not say which came first."
    raise Refusal(spec.problem(("waves",), cause, "List them, oldest first, under `waves.order`."))


def _by_name(names: Sequence[str]) -> list[str] | None:
    """None where no reading orders them, or where two readings disagree."""
    if all(dates := [_NUMERIC_DATE.fullmatch(name) for name in names]):
        parts = {name: [int(part) for part in date.groups()] for name, date in zip(names, dates, strict=True) if date}
        readings: list[Callable[[str], Key]] = []
        if all(second <= 12 for _, second, _ in parts.values()):
            readings.append(lambda name: (parts[name][2], parts[name][1], parts[name][0]))
        if all(first <= 12 for first, _, _ in parts.values()):
            readings.append(lambda name: (parts[name][2], parts[name][0], parts[name][1]))
        orders = {tuple(sorted(names, key=reading)) for reading in readings}
        return list(orders.pop()) if len(orders) == 1 else None
    if all(re.fullmatch(r"-?\d+(\.\d+)?", name) for name in names):
        return sorted(names, key=float)
    keys = _with_short_years(names) or {name: _key(name) for name in names}
    usable = {name: key for name, key in keys.items() if key}
    if len(set(usable.values())) < len(names) or len({len(key) for key in usable.values()}) > 1:
        return None
    years = [key[0] for name, key in usable.items() if _SEASONS & set(_tokens(name))]
    if any(years.count(usable[name][0]) > 1 for name in names if {"winter", "hiver"} & set(_tokens(name))):
        # Winter may open a year or close it.
        return None
    return sorted(names, key=usable.__getitem__)


def _with_short_years(names: Sequence[str]) -> Mapping[str, Key | None]:
    """Reads "Dec 25, Jan 26" and "Q1 25". Where the numbers leap about, as in "March 28, April 11", they are days."""
    found = [match for name in names if (match := _SHORT_YEAR.fullmatch(" ".join(_tokens(name))))]
    years = {int(match["year"]) for match in found}
    if len(found) < len(names):
        return {}
    if (
        any(match["period"] in _MONTHS for match in found)
        and max(years) - min(years) >= len(years)
        and max(years) <= 31
    ):
        return {}
    return {name: _key(f"20{match['year']} {match['period']}") for name, match in zip(names, found, strict=True)}


def _tokens(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return re.findall(r"\d+|[a-z]+", plain)


def _key(name: str) -> Key | None:
    """The year, then a named month or season, then the other numbers as they come."""
    tokens = _tokens(name)
    numbers = [token for token in tokens if token.isdigit()]
    years = [token for token in numbers if len(token) == 4 and token[:2] in ("19", "20")]
    periods = [_RANK.get(token, 0) for token in tokens if token in _RANK or token in _SEASONS]
    rest = [token for token in numbers if token not in years]
    if not numbers and not periods:
        return (ord(tokens[-1]),) if tokens and len(tokens[-1]) == 1 else None
    return (*map(int, years), *periods, *map(int, rest))
