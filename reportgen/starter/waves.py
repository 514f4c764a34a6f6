"""The column that names each row's wave, and the order of waves that are numbered in Roman."""

import re

from reportgen.spec.names import words
from reportgen.starter.profile import Profile

_WAVE = "wave|year|quarter|round|period|vague|annee|trimestre|(survey|interview) (year|wave|round)"
_FEWEST_IN_WAVE = 20
_ROMAN = [
    tens + units for tens in ("", "X", "XX") for units in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]


def is_wave(column: Profile) -> bool:
    sizes = column.cells.values()
    is_named = any(re.fullmatch(_WAVE, words(header)) for header in (column.name, column.field.label))
    # In a survey of students, "year" is the year of study, or a class such as 24.
    is_dated = words(column.name) not in ("year", "annee") or all(re.search(r"\d{4}", text) for text in column.answers)
    return (
        is_named and is_dated and sum(sizes) == column.rows and 2 <= len(sizes) <= 60 and min(sizes) >= _FEWEST_IN_WAVE
    )


def roman_order(column: Profile) -> list[str]:
    """Empty unless every wave ends with such a number."""
    numerals = {wave: re.split(r"[\W_]+", wave)[-1] for wave in column.answers}
    if not set(numerals.values()) <= set(_ROMAN[1:]) or len(set(numerals.values())) < len(numerals):
        return []
    return sorted(numerals, key=lambda wave: _ROMAN.index(numerals[wave]))
