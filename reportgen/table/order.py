"""The order of answers and files where nothing else gives one."""

import re

from reportgen.table.notation import read_number
from reportgen.text.spelling import plain


def natural_key(text: str) -> tuple[bool, float, list[str], str]:
    """Numbers by value, then texts whatever their case and accents, with "wave 2" before "wave 10"."""
    number = read_number(text) or read_number(text, ",")
    runs = [run.zfill(24) if index % 2 else run for index, run in enumerate(re.split(r"([0-9]+)", plain(text)))]
    return number is None, number.value if number else 0, runs, text
