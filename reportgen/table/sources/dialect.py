"""Reads the first lines of delimited text, to find what separates its cells."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from statistics import multimode

from reportgen.table.sources.header import Row, filled
from reportgen.table.sources.model import SAMPLE_CELLS, SAMPLE_ROWS

# On a tie the first wins: cells often hold commas, and seldom tabs.
SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}
_FEWEST_ROWS = 5


def first_rows(text: str, separator: str, from_line: int = 1) -> list[Row]:
    """Enough rows for a sample, counting from `from_line`. The last one only marks where the one before it ends."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    rows: list[Row] = []
    line = count = size = 0
    # A cell too long for this parser only shortens the sample.
    with suppress(csv.Error):
        for cells in reader:
            rows.append(Row(line + 1, cells))
            line = reader.line_num
            if line >= from_line and any(cells):
                count, size = count + 1, size + len(cells)
            if count > SAMPLE_ROWS or (size > SAMPLE_CELLS and count >= _FEWEST_ROWS):
                break
    return [*rows, Row(line + 1, [])]


def find_separator(text: str, from_line: int) -> str:
    """The one that gives the most rows the same number of cells."""
    scores = {mark: _regular_rows(text, mark, from_line) for mark in SEPARATORS if mark in text}
    best = max(scores, key=lambda mark: scores[mark], default=",")
    return best if scores.get(best) else ","


def usual_width(rows: Sequence[Row]) -> int:
    return max(multimode(len(row.cells) for row in rows if any(row.cells)), default=0)


def _regular_rows(text: str, separator: str, from_line: int) -> float:
    rows = [row for row in first_rows(text, separator, from_line) if row.line >= from_line and any(row.cells)]
    width = usual_width([row for row in rows if len(row.cells) > 1])
    # A separator at the end of the rows but not of the header, or the reverse, is regular too.
    padded = all(not filled(row.cells[-1:]) for row in rows if len(row.cells) == width)
    regular = sum(
        len(cells) == width
        or (padded and len(cells) == width - 1 > 1)
        or (len(cells) == width + 1 and not filled(cells[-1:]))
        for _, cells in rows
    )
    return regular / len(rows) if width else 0
