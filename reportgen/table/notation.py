"""Numbers as people write them, and which decimal mark a file uses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from reportgen.spec.names import fold
from reportgen.text.spelling import PLAIN_NUMBER

BLANKS = frozenset({"", "na", "n/a", ".", "nan", "null", "#n/a", "<na>"})
"""What stands for a blank among numbers, once folded."""
UNTICKED = frozenset({"unchecked", "not selected", "non sélectionné", "non coché"})
# Full-width forms only: NFKC would also make one answer of 10² and 102.
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_TYPED = _NARROW | str.maketrans("‘’“”–—", "''\"\"--")
_SWAP_MARKS = str.maketrans(".,", ",.")

_UNIT = r"%|[A-Z]{0,2}\$|[€£¥₹]|EUR|USD|GBP|CHF|CAD"
_FORMATTED = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{_UNIT})? ?(?P<inner>-?)"
    rf"(?P<digits>[1-9][0-9]{{0,2}}(?P<gap>[ ,'’])[0-9]{{3}}((?P=gap)[0-9]{{3}})*(\.[0-9]*)?"
    rf"|(?![-+]){PLAIN_NUMBER.pattern})"
    rf" ?(?P<after>{_UNIT})?"
)
_WITH_UNIT = re.compile(r"(.*[0-9])\s?([^0-9\s.,]{1,7}|m[23])\.?")
_SPELLINGS = (
    "mm cm m km|kms in|inch|inches ft|feet miles|mile m²|m2 m³|m3 km² ha mg g kg|kgs lb|lbs oz ml cl L ° °C °F kcal kJ"
    " kW kWh Hz km/h mph m/s mmHg mg/L mg/dL ppm bpm dB ms s|sec min|mins|minute|minutes h|hr|hrs|hour|hours|heures"
    " days|day weeks|week months|month years|year|yr|yrs jours mois ans"
)
_UNITS = {one.lower(): unit.partition("|")[0] for unit in _SPELLINGS.split() for one in unit.split("|")}
_PADDED = re.compile(r"0[0-9]+")
WHOLE_NUMBER = re.compile(r"(-?[0-9]+)[.,]0{1,2}")


class Number(NamedTuple):
    value: float
    unit: str = ""
    is_worded: bool = False


def read_number(text: str, mark: str = ".") -> Number | None:
    """Takes thousands separators, a percent or currency sign, and an accountant's brackets."""
    if mark == ",":
        text = text.translate(_SWAP_MARKS)
    if PLAIN_NUMBER.fullmatch(text):
        return Number(float(text))
    text = " ".join(text.split()).replace("−", "-").replace("–", "-")
    bracketed = text.startswith("(") and text.endswith(")")
    found = _FORMATTED.fullmatch(text[1:-1] if bracketed else text)
    if not found or (found["before"] and found["after"]) or bracketed + bool(found["sign"]) + bool(found["inner"]) > 1:
        return None
    value = float(found["digits"].replace(found["gap"] or " ", ""))
    negative = bracketed or "-" in (found["sign"], found["inner"])
    return Number(-value if negative else value, found["before"] or found["after"] or "")


def read_measure(text: str, mark: str = ".") -> Number | None:
    """Also takes a unit in letters, as in 41.6 mm. Such a cell may as well be an answer, as "2 hours" is."""
    found = _WITH_UNIT.fullmatch(text.strip())
    if found and (unit := _UNITS.get(found[2].lower())) and (number := read_number(found[1], mark)) and not number.unit:
        return Number(number.value, unit, is_worded=True)
    return read_number(text, mark)


def possible_marks(text: str) -> str:
    """The decimal marks under which a text is a number: both for 12 and for 1,234; none for a word."""
    return "".join(mark for mark in ".," if read_measure(text, mark) is not None)


def is_padded(text: str) -> bool:
    """A leading zero makes a code of a whole number."""
    return _PADDED.fullmatch(text) is not None


def code_text(text: str) -> str:
    """Programs write the code 1 as 1.0 in a column that has blanks."""
    whole = WHOLE_NUMBER.fullmatch(text)
    return whole[1] if whole else text


def answer_key(text: str) -> str:
    """Equal for the spellings of one answer."""
    key = fold(text).translate(_TYPED)
    return code_text(key[:-1] if key.endswith(".") and key[-2:-1].isalpha() else key)


def proven_marks(texts: Iterable[str]) -> list[str]:
    """The decimal mark of each cell that can be read in one way only. Empty unless the cells are mostly numbers."""
    marks = [possible_marks(text) for text in texts if fold(text) not in BLANKS]
    return [mark for mark in marks if len(mark) == 1] if 2 * marks.count("") < len(marks) else []


@dataclass
class Notation:
    """A file's decimal mark. Until a cell proves it, it is only assumed."""

    mark: str = "."
    settled: bool = False
    point_is_safe: bool = True
    """Whether 1.234 may be taken for a decimal without proof, as in a file separated by commas."""

    def settle(self, proven: list[str]) -> None:
        """Adopts the commonest proven mark. Cells that use the other one are then refused as text among numbers."""
        if proven and not self.settled:
            self.mark, self.settled = max(".,", key=proven.count), True

    def doubts(self, text: str) -> bool:
        """Whether the text, such as 1,234, has two readings and the mark is still unknown."""
        has_mark = "," in text or ("." in text and not self.point_is_safe)
        return not self.settled and has_mark and len(possible_marks(text)) == 2
