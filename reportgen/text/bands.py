"""Answers that hold their own place: bands such as "Less than 50", and numbered points such as "Fully (5)"."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache, partial

from reportgen.text.spelling import PLAIN_NUMBER, plain

_BELOW = (
    r"(less|fewer|lower|younger|shorter) than|under|below|up ?to|at most|within|before|(or|and) (less|fewer|younger"
    r"|under|below|lower)|<|≤"
    r"|moins d[e']|ou moins|jusqu'a|inferieure? a|unter|weniger als|menos de|menor (de|a|que)|hasta|meno di"
)
_ABOVE = (
    r"(more|greater|higher|older|longer) than|over|above|at least|after|(or|and) (more|older|higher|greater|up)"
    r"|plus|>|≥|\+"
    r"|plus d[e']|(et|ou) plus|superieure? a|uber|mehr als|oder mehr|ma(s|is) de|ma[yi]or (de|a|que)|o mas|ou mais"
    r"|oltre"
)
_DAYS = {
    r"min(ute)?s?|minutos?": 1 / 1440, r"h|hrs?|hours?|heures?|horas?|stunden?": 1 / 24, r"days?|jours?|dias?|tage?": 1,
    r"weeks?|semaines?|semanas?|wochen?": 7, r"months?|mois|mes(es)?|monate?": 30,
    r"y(ea)?rs?|ans?|annees?|anos?|jahren?": 365, r"k|mil": 1e3, r"lakhs?": 1e5, r"millions?": 1e6,
}  # fmt: skip
"""What a number is multiplied by, so that 6 months come before 2 years and 900 before 1k."""
_MARKS = rf"(?<![a-z])({_BELOW}|{_ABOVE}|{'|'.join(_DAYS)})(?![a-z])"
_LINKS = "to|and|but|or|a|et|e|y|o|ou|bi"
_FILLERS = (
    r"between|from|about|only|solo|so|greater|of|age|old|ago|an|per|each|way|times?|de|entre|bis|por|par|fois"
    r"|people|persons?|employees?|child(ren)?|members?|students?|salaries?|personnes?|miles?|km|kg|cm"
    r"|usd|eur(os?)?|gbp|rs|inr|rm|dollars?"
)
_RANGE = rf"\d ?[a-z]* ?([-–—~_]|{_LINKS})s? ?\D{{0,4}}\d"
_NONE = r"none\b.*|no [a-z]+|never|zero|nothing|aucune?|jamais|ningun[oa]|nenhuma?|keine?|(just|only) me"
_NUMBER = r"\d\d?:\d\d|\d{1,3}(?:,\d\d)*(?:[ ,.']\d{3})+(?!\d)|\d+(?:[.,]\d+)?"
_POINT = r"(-?\d{1,2}) ?[-–=:.)(_] ?[^\d]+|\((\d{1,2})\) ?\D+|[^\W\d]\D*[(=:–-] ?(\d{1,2})\)?|\(\D+\) ?(\d{1,2})"
_MOST_BANDS = 40


@lru_cache(256)
def are_bands(answers: tuple[str, ...]) -> bool:
    """Whether all have a place, and stand from low to high."""
    return tuple(band_order(answers)) == answers


def limits_of(band: str) -> tuple[str, str] | None:
    """The two ends of "$75-100k", each with the sign and the unit: "$75k" and "$100k"."""
    found = re.fullmatch(r"(\D?)(\d[\d,. ]*?)(\D*?) ?(?:[-–]|to|à) ?\1?(\d[\d,. ]*?)( ?[^\d,. ]\D*)?", band)
    if found is None:
        return (band, band) if re.fullmatch(r"\d+( [^\W\d]+)?", band) else None
    sign, low, own, high, unit = (it or "" for it in found.groups())
    first, last = (int(re.sub(r"[, ]|\..*", "", it)) for it in (low, high))
    # In "$500-1k" the unit is not the first figure's, and in "-5 to 5" the sign is not the last one's.
    if sign == "-" or (first > last and not own):
        return None
    return f"{sign}{low}{own.rstrip() or unit}", f"{sign}{high}{unit}"


def band_order(answers: Collection[str]) -> list[str]:
    """The answers that have a place, from low to high; nothing unless they are most of them."""
    numbered = [answer for answer in answers if any(map(str.isdigit, answer))]
    if not 2 <= len(numbered) <= _MOST_BANDS or 2 * len(numbered) < len(answers):
        return []
    if all(PLAIN_NUMBER.fullmatch(answer) for answer in numbered):
        return []
    texts = {answer: plain(re.sub(r"(?<=\d) ?M\b", " million", answer)).replace("’", "'") for answer in answers}
    joined = " | ".join(map(texts.__getitem__, numbered))
    uses = Counter(word for text in texts.values() for word in set(re.findall("[a-z]+", text)))
    shared = {word for word, count in uses.items() if count > 1}
    # A bare number is in the unit of the others, as in "18-24 years" and "65 and older".
    units = [days for unit, days in _DAYS.items() if days < 1e3 and re.search(rf"(?<![a-z])({unit})\b", joined)]
    band = partial(_band, shared=shared, usual=max(units, default=1))
    readers: list[Callable[[str], tuple[float, ...] | None]] = [_point, band] if _are_amounts(joined) else [_point]
    places = max(({one: place for one, text in texts.items() if (place := read(text))} for read in readers), key=len)
    is_most = 5 * len(places.keys() & numbered) > 4 * len(numbered)
    return sorted(places, key=lambda answer: (places[answer], answer)) if is_most else []


def _are_amounts(text: str) -> bool:
    """Bands may count anything, as in "10-20 yards", but one thing only. "Windows 7" and "Windows 10" are names."""
    things = {word.rstrip("s") for word in re.findall(r"\d ?([a-z]+)", re.sub(_MARKS, " | ", text))}
    is_bare = not re.search("[a-z]", re.sub(_NUMBER + " ?[a-z]*", "", text))
    return len(things - set(_LINKS.split("|"))) <= 1 and bool(is_bare or re.search(f"{_RANGE}|{_MARKS}", text))


def _point(text: str) -> tuple[float, ...] | None:
    found = re.fullmatch(rf"\(?(-?\d{{1,2}})\)?|{_POINT}", text)
    return (float(next(filter(None, found.groups()))),) if found else None


def _band(text: str, shared: set[str], usual: float) -> tuple[float, ...] | None:
    """Its lowest number, then its side of that number, then its highest. Its words must be usual or `shared`."""
    if not re.search(r"\d", text) and re.fullmatch(_NONE, text):
        return (-1,)
    text = (
        re.sub(r"\b(one|an?|une?) (?=hour|day|week|month|year|an\b|heure|mois)", "1 ", text)
        if not re.search(r"\d", text)
        else text
    )
    numbers = list(re.finditer(rf"({_NUMBER}) ?([a-z]*)", text))
    is_wordy = set(re.findall("[a-z]+", re.sub(rf"{_MARKS}|\b({_LINKS}|{_FILLERS})\b", "", text))) - shared
    if not 1 <= len(numbers) <= 2 or is_wordy or re.search(r"(^|[(\[,] ?)[-−]\d", text):
        return None
    factors = [next((days for unit, days in _DAYS.items() if re.fullmatch(unit, one[2])), 0) for one in numbers]
    last = factors[-1] or next((days for unit, days in _DAYS.items() if re.search(rf"\b({unit})\b", text)), usual)
    values = [_value(one[1], text) * (factor or last) for one, factor in zip(numbers, factors, strict=True)]
    if len(values) == 1 and re.search(rf"(?<![a-z])({_BELOW})(?![a-z])", text):
        return (0, 0.5, values[0])
    is_above = len(values) == 1 and re.search(rf"({_ABOVE})", text)
    return (values[0], 2 if is_above else len(values) - 1, values[-1])


def _value(number: str, text: str) -> float:
    """In an interval such as (25,35], the comma parts the two ends."""
    if re.fullmatch(r"[(\[]\d[\d.]*,\d[\d.]*[)\]]", text):
        return float(re.split(",", text[1:-1])[0])
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d\d)*([ ,.']\d{3})+", number)
    return float(re.sub(r"\D", "", number) if is_grouped else re.sub("[,:]", ".", number))
