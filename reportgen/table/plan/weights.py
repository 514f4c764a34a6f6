"""Recognises a column of survey weights."""

import re
from collections.abc import Iterable
from statistics import fmean

from reportgen.spec.names import words
from reportgen.table.notation import read_number
from reportgen.table.sources.model import Field

_WEIGHT = r"\b(\w*(weights?|wt|wgt|wght|gewicht)|(weight|wgt|wt)\w*|poids|pond(er\w+)?|peso|fexp|expansion factor)\b"
_SAMPLING = (
    r"\b(survey|sampl(e|ing)|design|final|post|poststrat\w*|person|household|raked|raking|population|interview|exam"
    r"|pond(er\w+)?|sondage|wgt|wght|wtss\w*|wt(int|mec)\w*|fexp|expansion|muestral|amostral"
    r"|(d|p|an|psp|per|hh|final|samp|common)(weight|wt|wgt|wght))\d*\b"
)


def is_called_weight(field: Field) -> bool:
    header = words(f"{field.name} {field.label}")
    return "?" not in field.name + field.label and re.search(_WEIGHT, header) is not None


def is_survey_weight(field: Field, cells: Iterable[str], tolerance: float = 0.25) -> bool:
    """A column called weight may be a body's. That of a survey says so, or averages 1."""
    values = [number.value for cell in cells if (number := read_number(cell) or read_number(cell, ","))]
    if len(set(values)) < 2 or min(values) < 0:
        return False
    says_so = re.search(_SAMPLING, words(f"{field.name} {field.label}")) is not None
    return says_so or (abs(fmean(values) - 1) < tolerance and not all(value.is_integer() for value in values))
