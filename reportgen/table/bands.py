"""Answers that hold their own place: bands such as "Less than 50", and numbered points such as "Fully (5)"."""

import re
from collections.abc import Collection

from reportgen.spec.names import plain
from reportgen.table.notation import PLAIN_NUMBER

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
_FILLERS = (
    r"to|and|or|between|from|but|about|of|age|old|ago|a|an|per|each|times?|de|et|entre|bis|y|por|par|fois"
    r"|people|persons?|employees|children|members|students|salaries|personnes|miles?|km|kg|cm"
    r"|usd|eur(os?)?|gbp|rs|inr|rm|dollars?"
)
_NONE = r"none|no [a-z]+|never|zero|nothing|aucune?|jamais"
_NUMBER = r"\d{1,3}(?:[ ,.']\d{3})+(?!\d)|\d+(?:[.,]\d+)?"
_POINT = r"(-?\d{1,2}) ?[-–=:.)(] ?[^\d]+|\((\d{1,2})\) ?\D+|[^\W\d]\D*[(=:–-] ?(\d{1,2})\)?|\(\D+\) ?(\d{1,2})"
_MOST_BANDS = 40


def band_order(answers: Collection[str]) -> list[str]:
    """The answers that have a place, from low to high; nothing unless they are most of them."""
    numbered = [answer for answer in answers if any(map(str.isdigit, answer))]
    if not 2 <= len(numbered) <= _MOST_BANDS or 2 * len(numbered) < len(answers):
        return []
    if all(PLAIN_NUMBER.fullmatch(answer) for answer in numbered):
        return []
    texts = {answer: plain(answer).replace("’", "'") for answer in answers}
    readings = ({one: place for one, text in texts.items() if (place := read(text))} for read in (_band, _point))
    places = max(readings, key=len)
    is_most = 5 * len(places.keys() & numbered) > 4 * len(numbered)
    return sorted(places, key=lambda answer: (places[answer], answer)) if is_most else []


def _point(text: str) -> tuple[float, ...] | None:
    found = re.fullmatch(rf"\(?(-?\d{{1,2}})\)?|{_POINT}", text)
    return (float(next(filter(None, found.groups()))),) if found else None


def _band(text: str) -> tuple[float, ...] | None:
    """Its lowest number, then its side of that number, then its highest."""
    if re.fullmatch(_NONE, text):
        return (-1,)
    text = (
        re.sub(r"\b(one|an?|une?) (?=hour|day|week|month|year|an\b|heure|mois)", "1 ", text)
        if not re.search(r"\d", text)
        else text
    )
    numbers = list(re.finditer(rf"({_NUMBER}) ?([a-z]*)", text))
    rest = re.sub(rf"(?<![a-z])({_BELOW}|{_ABOVE}|{'|'.join(_DAYS)}|{_FILLERS})(?![a-z])", "", text)
    if not 1 <= len(numbers) <= 2 or any(map(str.isalpha, rest)) or re.search(r"(^|[(\[,] ?)[-−]\d", text):
        return None
    factors = [next((days for unit, days in _DAYS.items() if re.fullmatch(unit, one[2])), 0) for one in numbers]
    last = factors[-1] or next((days for unit, days in _DAYS.items() if re.search(rf"\b({unit})\b", text)), 1)
    values = [_value(one[1], text) * (factor or last) for one, factor in zip(numbers, factors, strict=True)]
    if len(values) == 1 and re.search(rf"(?<![a-z])({_BELOW})(?![a-z])", text):
        return (0, 0.5, values[0])
    is_above = len(values) == 1 and re.search(rf"({_ABOVE})", text)
    return (values[0], 2 if is_above else len(values) - 1, values[-1])


def _value(number: str, text: str) -> float:
    """In an interval such as (25,35], the comma parts the two ends."""
    if re.fullmatch(r"[(\[]\d[\d.]*,\d[\d.]*[)\]]", text):
        return float(re.split(",", text[1:-1])[0])
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}([ ,.']\d{3})+", number)
    return float(re.sub(r"\D", "", number) if is_grouped else number.replace(",", "."))
