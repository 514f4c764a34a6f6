"""Words a `Message` and writes numbers in one language, from the catalogues in `templates/messages/`."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache
from string import Formatter
from typing import Any, Literal, TypeAlias

import yaml
from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from reportgen.text.labels import folded, in_years
from reportgen.text.message import MONEY, THOUSANDS, Amount, Message, Value
from reportgen.text.resources import TEMPLATES
from reportgen.text.verbs import echo, infinitive, preposition

Style: TypeAlias = Literal[
    "count", "percent", "percent1", "points", "score", "fixed", "fixed1", "fixed3", "number", "p"
]
Entry: TypeAlias = str | dict[str, str]

LONGEST_LIST = 8
SMALLEST_P = 0.001
_DECIMALS = {"count": 0, "fixed1": 1, "fixed": 2, "fixed3": 3}
_CASES = {"sentence": str.upper, "clause": str.lower}
_FORMS = {"infinitive": infinitive, "echo": echo, "preposition": preposition, "years": in_years}
_MONTH = re.compile(r"(19|20)\d\d-(0[1-9]|1[0-2])")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def catalogue(code: str) -> dict[str, Entry]:
    """Each key's sentence, or its `one` and `other` forms."""
    entries: dict[str, Entry] = {}
    for path in sorted((TEMPLATES / "messages" / code).glob("*.yaml")):
        entries |= yaml.load(path.read_bytes(), _LOADER)
    return entries


class Language(Formatter):
    """In a catalogue, `{share:percent}` takes a `Style`, `{name:quoted}` quotes, and `{text:sentence}` capitalises.

    `{text:clause}` takes a sentence's capital away, as French does after a colon.
    `{does:infinitive}` makes an English verb follow "to", `{does:echo}` stands for it, as "do so" does, and
    `{does:preposition}` repeats its preposition. `{band:years}` puts the French "ans" in a band of ages.
    A list is joined by "and", or with `{names:or}` by "or". `{answers:net}` makes one name of two answers.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self._locale = Locale.parse("en_GB" if code == "en" else code)
        # Babel's own formatting goes through Decimal and is too slow for a table of thousands of cells.
        group = get_group_symbol(self._locale).replace("\u202f", "\u00a0")
        self._symbols = str.maketrans({",": group, ".": get_decimal_symbol(self._locale), "-": "−"})

    def __reduce__(self) -> tuple[Any, ...]:
        return Language, (self.code,)

    def __call__(self, key: str, /, **values: Value) -> str:
        entry = catalogue(self.code)[key]
        if isinstance(entry, dict):
            count = values["count"]
            assert isinstance(count, int | float)
            entry = entry.get(self._locale.plural_form(round(count)), entry["other"])
        return self.vformat(entry, (), values)

    def word(self, text: str | Message) -> str:
        return text if isinstance(text, str) else self(text.key, **text.values)

    def sentences(self, messages: Iterable[Message]) -> str:
        """Each with a capital, since a sentence may open with a phrase such as "the average of"."""
        return " ".join(self._opening(message) for message in messages)

    def _opening(self, message: Message, case: Callable[[str], str] = str.upper) -> str:
        text = self.word(message)
        return text if self._starts_with_users_word(message) else case(text[:1]) + text[1:]

    def _starts_with_users_word(self, value: Value | None) -> bool:
        """Such a word, as in pH, keeps its case."""
        if not isinstance(value, Message):
            return (
                any(map(self._starts_with_users_word, value[:1])) if isinstance(value, list) else isinstance(value, str)
            )
        entry = catalogue(self.code)[value.key]
        field = re.match(r"{(\w+)", entry if isinstance(entry, str) else entry["other"])
        return field is not None and self._starts_with_users_word(value.values[field[1]])

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message) and format_spec in _CASES:
            return self._opening(value, _CASES[format_spec])
        if isinstance(value, str | Message):
            text = self.word(value)
            if format_spec in _FORMS:
                return _FORMS[format_spec](text)
            return self("format.quoted", text=text) if format_spec == "quoted" else text
        if isinstance(value, Amount):
            if thousands := THOUSANDS.fullmatch(value.unit):
                value = Amount(1000 * round(value.value, value.decimals), 0, thousands[1] or thousands[2])
            figure = self.decimal(value.value, 2 if value.decimals == 1 and value.unit in MONEY else value.decimals)
            key = (
                "format.percent"
                if value.unit == "%"
                else "format.money"
                if value.unit in MONEY and value.value >= 0
                else "format.amount"
            )
            return self(key, figure=figure, unit=value.unit) if value.unit else figure
        if isinstance(value, Sequence) and format_spec == "net":
            first, second = map(self.word, value)
            return self("format.quoted", text=format_list(folded(first, second), "or", self._locale))
        if isinstance(value, Sequence):
            items = [self.format_field(item, format_spec) for item in value[: LONGEST_LIST + 1]]
            if len(value) > LONGEST_LIST + 1:
                items[LONGEST_LIST:] = [self("format.others", count=len(value) - LONGEST_LIST)]
            return format_list(items, "or" if format_spec == "or" else "standard", self._locale) if items else ""
        return self.number(value, format_spec or "count")  # type: ignore[arg-type]

    def months(self, waves: Sequence[str]) -> dict[str, str]:
        """Waves such as 2026-03 in words. None where all may be spans of two years, as 2009-10 is."""
        dates = {it: date(int(it[:4]), int(it[5:]), 1) for it in waves if _MONTH.fullmatch(it)}
        if len(dates) < len(waves) or all((it.year + 1) % 100 == it.month for it in dates.values()):
            return {}
        return {wave: format_date(it, self("format.month"), self._locale) for wave, it in dates.items()}

    def decimal(self, value: float, decimals: int) -> str:
        return f"{value:z,.{decimals}f}".translate(self._symbols)

    def number(self, value: float, style: Style) -> str:
        """`percent`, `points` and `score` take a fraction; `number` keeps about four significant digits."""
        if not math.isfinite(value):
            return "–"
        if style in _DECIMALS:
            return self.decimal(value, _DECIMALS[style])
        if style == "points":
            return ("+" if round(100 * value, 1) > 0 else "") + self.decimal(100 * value, 1)
        if style == "score":
            return ("+" if round(100 * value) > 0 else "") + self.decimal(100 * value, 0)
        if style == "p":
            return f"<\u00a0{self.decimal(SMALLEST_P, 3)}" if value < SMALLEST_P else self.decimal(value, 3)
        if style == "number":
            if value and not 1e-6 <= abs(value) < 1e15:
                return f"{value:.3g}".translate(self._symbols)
            rounded = round(value, max(0, 3 - math.floor(math.log10(abs(value))))) if value else 0
            return self.decimal(rounded, len(f"{rounded:.9f}".rstrip("0").partition(".")[2]))
        # Rounding must not turn "a few" into none, nor "nearly all" into all.
        value = round(value, 9)
        if style == "percent" and (0 < value < 0.005 or 0.995 <= value < 1):
            return self("format.almost_none" if value < 0.5 else "format.almost_all")
        return self("format.percent", figure=self.decimal(100 * value, int(style == "percent1")))
