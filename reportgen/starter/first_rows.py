"""Reads the first rows of a file into a profile of each column."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby

import numpy as np

from reportgen.spec.names import tidy
from reportgen.starter.headers import read_headers
from reportgen.starter.profile import Profile
from reportgen.table import limits
from reportgen.table.arrays import distinct_texts
from reportgen.table.infer.closing_total import LastRow
from reportgen.table.infer.multiple_choice import are_ticks_and_noes
from reportgen.table.notation import code_text, proven_marks
from reportgen.table.respondents import are_previews, only_previews, status_position
from reportgen.table.sources.model import SAMPLE_ROWS, Source
from reportgen.text.refusal import Refusal

_PROFILED_CELLS = 2_000_000


def profile_columns(source: Source) -> list[Profile]:
    """Without the rows that are no respondents."""
    positions = [position for position, field in enumerate(source.fields) if field.storage != "nested"]
    known = {position: {"": 0} for position in positions}
    parts = {position: [np.zeros(0, np.intp)] for position in positions}
    rows, previews, status = 0, 0, status_position(source)
    for piece in source.pieces(positions, positions):
        cells = piece()
        if not len(cells.lines):
            continue
        kept = (
            np.ones(len(cells.lines), bool) if status is None else ~are_previews(source, status, cells.arrays[status])
        )
        for position in positions:
            texts, indices = distinct_texts(cells.arrays[position])
            blanks, codes = source.fields[position].blanks, known[position]
            table = [
                0 if code_text(text) in blanks else codes.setdefault(text, len(codes)) for text in map(tidy, texts)
            ]
            parts[position].append(np.array(table)[indices[kept]])
        rows, previews = rows + int(kept.sum()), previews + int((~kept).sum())
        if rows * len(positions) > _PROFILED_CELLS:
            break
    if previews and rows < limits.FEW_PEOPLE:
        raise Refusal(only_previews(source, previews, rows))
    headers = read_headers(source.fields)
    columns = _without_total(
        [Profile(source.fields[at], at, list(known[at]), np.concatenate(parts[at]), headers[at]) for at in positions]
    )
    offered, options = _offered(columns), _options(columns, bool(source.tool and source.tool.worded_ticks))
    for column in columns:
        column.offered, column.is_option = offered, column in options
    return columns


def _without_total(columns: list[Profile]) -> list[Profile]:
    last, rows = LastRow(), columns[0].rows if columns else 0
    for column in columns if rows else ():
        mark = "," if proven_marks(list(column.cells)[:SAMPLE_ROWS])[:1] == [","] else "."
        last.add_cell(column.texts[column.indices[-1]], column.cells, mark)
    return [replace(column, indices=column.indices[:-1]) for column in columns] if last.is_total(rows) else columns


def _offered(columns: list[Profile]) -> frozenset[str]:
    """A point of a scale may be rare in each question, and yet be nobody's own words."""
    people: dict[str, set[int]] = defaultdict(set)
    for column in (column for column in columns if column.words and len(column.cells) <= limits.FEW_VALUES):
        for code, text in enumerate(column.texts):
            people[text].update(np.flatnonzero(column.indices == code)[: limits.FEW_PEOPLE].tolist())
    return frozenset(text for text, rows in people.items() if len(rows) >= limits.FEW_PEOPLE)


def _options(columns: list[Profile], by_tool: bool) -> set[Profile]:
    """A grid of yes and no is a multiple choice if its question says so, or if the tool writes them that way."""
    found = set[Profile]()
    for _, run in groupby(columns, lambda column: column.field.stem):
        boxes = [
            column for column in run if column.cells and not column.field.box and are_ticks_and_noes(column.answers)
        ]
        if len(boxes) > 1 and (boxes[0].asks_several or (by_tool and boxes[0].name.endswith("]"))):
            found.update(boxes)
    return found
