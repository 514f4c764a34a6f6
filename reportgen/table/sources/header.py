"""Finds the header among the first rows of a text file or a sheet, and the footnotes among the last."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from reportgen.spec.names import fold, tidy
from reportgen.table.notation import BLANKS, possible_marks, read_number
from reportgen.table.sources.model import Field, Source
from reportgen.table.sources.tools import fits, recognise, tools
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal

FOOTER_ROWS = 16

_OPENING_CELLS = 2
_FEWEST_QUESTIONS = 6
_WHOLE_QUESTION = {"response", "open-ended response", "réponse", "réponse ouverte"}
_UNNAMED = re.compile(r"|__index_level_\d+__|unnamed: \d+")
_IMPORT_ID = re.compile(r"""\s*\{\s*["']ImportId["']""")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Header:
    fields: list[Field]
    first: int
    """The position of the header's first row."""
    end: int
    """The position of the row under its last."""
    notes: list[Message]
    questions: Sequence[Row] = ()
    """The rows of questions under the names. They come back in files that were joined end to end."""

    def has_questions(self, cells: Sequence[str]) -> bool:
        return any(row.cells[:_OPENING_CELLS] == cells[:_OPENING_CELLS] for row in self.questions)


def named_field(name: str, position: int, label: str = "", question: str = "") -> Field:
    name = tidy(name)
    paradata = _UNNAMED.fullmatch(name.casefold()) is not None
    return Field(name or f"column {position + 1}", tidy(label), question=question, paradata=paradata)


def filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell and not cell.isspace())


def find_header(rows: Sequence[Row], header_row: int | None, source: Source) -> Header:
    if not any(filled(row.cells) for row in rows):
        raise Refusal(source.problem("The file is empty.", "It needs a line of column names, then the rows."))
    first = _first_full_row(rows) if header_row is None else _row_at(rows, header_row, source)
    top, *below = [row.cells for row in rows[first:]]
    source.header_line = rows[first].line
    notes = []
    if any(filled(row.cells) for row in rows[:first]):
        notes.append(message("reading.header_row", line=str(rows[first].line)))
    depth, questions = _rows_under_names(top, below, source)
    if depth:
        labels = dict(enumerate(questions))
        fields = [named_field(name, position, labels.get(position, "")) for position, name in enumerate(top)]
        notes.append(message("reading.question_row" if questions else "reading.second_row"))
        known = [row for row in rows[first + 1 : first + 1 + depth] if _opens_distinctly(row)]
        return Header(fields, first, first + 1 + depth, notes, known)
    # pandas gives a name to each blank header.
    spans = ["" if _UNNAMED.fullmatch(name.casefold()) else name for name in top]
    if below and _spans_items(spans, below[0]):
        fields, source.tool = _joined_fields(spans, below[0]), tools()["SurveyMonkey"]
        return Header(fields, first, first + 2, [*notes, message("reading.two_rows")])
    if header_row is None and _looks_like_data(top, below):
        line = rows[first].line
        remedy = f"Add a line of column names above it or, if these are the names, set `dataset.header_row: {line}`."
        raise Refusal(source.problem("This line looks like data, not like column names.", remedy, line))
    return Header([named_field(name, position) for position, name in enumerate(top)], first, first + 1, notes)


def footer_length(last: Sequence[Sequence[str]], width: int) -> int:
    """How many of the last rows are notes set off by an empty row, such as the source of the data."""
    start = len(last)
    while start and _is_footnote(last[start - 1], width):
        start -= 1
    gap = next((index for index in range(start, len(last)) if not filled(last[index])), len(last))
    double_spaced = start >= 2 and not filled(last[start - 2])
    return len(last) - gap if start and not double_spaced and any(map(filled, last[gap:])) else 0


def _is_footnote(cells: Sequence[str], width: int) -> bool:
    count = filled(cells)
    short = (count == 1 and width > 1) or (len(cells) < width and 2 * count <= width)
    return not count or (short and not any(map(possible_marks, cells[:1])) and filled(cells[:1]) == 1)


def _row_at(rows: Sequence[Row], line: int, source: Source) -> int:
    for position, row in enumerate(rows):
        if row.line == line and filled(row.cells):
            return position
    raise Refusal(source.problem("There are no column names here.", "Correct `dataset.header_row`.", line))


def _first_full_row(rows: Sequence[Row]) -> int:
    counts = [filled(row.cells) for row in rows]
    # The second largest count, since one ragged row may set the largest.
    used = sorted(count for count in counts if count)
    width = used[-1 if len(used) < 4 else -2]
    for position, (row, count) in enumerate(zip(rows, counts, strict=True)):
        following = next((later for later in range(position + 1, len(rows)) if counts[later]), None)
        if following is None:
            return position
        below = rows[following].cells
        if count and (_spans_items(row.cells, below) or recognise(row.cells).question_row):
            return position
        corner_is_blank = count and not filled(row.cells[:1]) and count == width - 1
        if 2 * count > width or corner_is_blank:
            set_off = following > position + 1 and all(counts[following : following + 2])
            numbers_follow = any(map(possible_marks, rows[min(following + 1, len(rows) - 1)].cells[1:]))
            # A title may fill as many cells as the header under it. It takes two of these signs to skip the row.
            signs = set_off + numbers_follow + (counts[following] > count)
            if counts[following] < count or signs < 2 or any(map(possible_marks, below)):
                return position
    return 0


def _looks_like_data(top: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Years or wavelengths make fair column names, but they come in order."""
    numbers = [number.value for cell in top if (number := read_number(cell) or read_number(cell, ","))]
    in_order = len(set(numbers)) == len(numbers) and numbers in (sorted(numbers), sorted(numbers, reverse=True))
    if 2 * len(numbers) > len(top):
        return not in_order or (len(numbers) == len(top) and not all(number.is_integer() for number in numbers))
    others = [cells for cells in below if cells != top and len(cells) >= len(top)]
    columns = ({cells[position] for cells in others} - {""} for position in range(len(top)))
    return all(name in column and len(column) > 1 for name, column in zip(top, columns, strict=True))


def _rows_under_names(top: Sequence[str], below: Sequence[Sequence[str]], source: Source) -> tuple[int, Sequence[str]]:
    """How many more rows the header has, and the questions among them. Qualtrics adds one or two."""
    rows = list(islice(((depth, cells) for depth, cells in enumerate(below, 1) if filled(cells)), 2))
    second_depth, second = rows[0] if rows else (0, ())
    for depth, cells in rows:
        if any(map(_IMPORT_ID.match, cells[:3])):
            source.tool = tools()["Qualtrics"]
            return depth, second if depth > second_depth else ()
    tool = recognise(top, second)
    own = [
        cell
        for name, cell in zip(top, second, strict=False)
        if tool.question_row and fits(tool.question_row, name, cell)
    ]
    are_words = own and filled(own) == len(own) and not any(char.isdigit() for cell in own for char in cell)
    others = [
        row
        for row in below[second_depth:]
        if len(row) == len(second) and row[:_OPENING_CELLS] != second[:_OPENING_CELLS]
    ]
    columns = [(cell, set(column) - {""}) for cell, *column in zip(second, *others, strict=True)]
    is_long = len(others) > _FEWEST_QUESTIONS
    if are_words or (is_long and _are_questions(columns)):
        return second_depth, second
    return (second_depth if is_long and _are_units(columns) else 0), ()


def _are_questions(columns: Sequence[tuple[str, set[str]]]) -> bool:
    """From each column's first cell and its others. No respondent answers with a question in many columns, or with
    different words in all the numeric ones."""
    asked = sum("?" in cell[1:] and bool(others) and "?" not in "".join(others) for cell, others in columns)
    if 3 * asked > max(len(columns), _FEWEST_QUESTIONS):
        return True
    # The first cells settle it for most files, which spares a look at all the others.
    worded = {
        cell for cell, others in columns if len(cell.split()) > 1 and not possible_marks(cell) and _are_numbers(others)
    }
    return len(worded) >= 3 and len(worded) >= 0.8 * sum(_are_numbers(others) for _, others in columns)


def _are_units(columns: Sequence[tuple[str, set[str]]]) -> bool:
    """A word or a sign over most numeric columns, and nothing over the others."""
    given = [(cell, others) for cell, others in columns if cell]
    are_signs = (
        _are_numbers(others, 1) and not possible_marks(cell) and fold(cell) not in BLANKS for cell, others in given
    )
    return len(given) > 1 and all(are_signs) and 2 * len(given) > sum(_are_numbers(others) for _, others in columns)


def _are_numbers(cells: set[str], fewest: int = 2) -> bool:
    return len(cells) >= fewest and all(map(possible_marks, cells))


def opening_size(row: Row) -> int:
    """How much of a row of questions is compared, to know it again."""
    return len(",".join(row.cells[:_OPENING_CELLS]))


def _opens_distinctly(row: Row) -> bool:
    """Whether its first cells are enough to know it again."""
    return filled(row.cells[:_OPENING_CELLS]) == _OPENING_CELLS and not any(
        map(possible_marks, row.cells[:_OPENING_CELLS])
    )


def _spans_items(top: Sequence[str], below: Sequence[str]) -> bool:
    """Whether a row of questions stands over a row of their items, as SurveyMonkey and others write them."""
    markers = sum(fold(cell) in _WHOLE_QUESTION for cell in below)
    if not filled(top[:1]) or filled(below[:1]):
        # The tool's own columns may have been deleted.
        return filled(top) > 1 and markers > 2
    items = [cell for name, cell in zip(top, below, strict=False) if not name]
    is_surveymonkey = fold(top[0]).replace(" ", "").replace("_", "") == "respondentid"
    # A title has gaps too, but the names under it leave none.
    own = sum(bool(name) and not cell for name, cell in zip(top, below, strict=False))
    is_plain = own > 2 and filled(items) == len(items) > 2 and not all(map(possible_marks, items))
    return bool(markers) or is_plain or (is_surveymonkey and filled(items) > 0)


def _joined_fields(top: Sequence[str], below: Sequence[str]) -> list[Field]:
    """A question stands over the first of its columns only, and the second row names its items or options."""
    fields, question, items = [], "", dict(enumerate(map(tidy, below)))
    for position, name in enumerate(map(tidy, top)):
        question, item = name or question, items.get(position, "")
        if question and item and fold(item) not in _WHOLE_QUESTION:
            fields.append(named_field(f"{question} - {item}", position, question=question))
        else:
            fields.append(named_field(name, position))
    return fields
