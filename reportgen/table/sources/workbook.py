"""Excel and ODS workbooks."""

import datetime
import warnings
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from reportgen.spec.names import matches
from reportgen.table.arrays import Array, from_numpy, from_texts, number_text
from reportgen.table.sources.header import FOOTER_ROWS, Row, find_header, footer_length
from reportgen.table.sources.model import Cells, Piece, Source, Storage, batch_size, sample_size
from reportgen.table.sources.percentages import percent_cells
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal, suggest

_TITLE_ROWS = 30


class _Percent(float):
    """In points."""


class WorkbookSource(Source):
    def __init__(self, path: Path, sheet: str | None, header_row: int | None) -> None:
        super().__init__(path)
        self._notes: list[Message] = []
        name, grid, margin = self._load(path, sheet)
        width = len(grid[0]) - margin if grid else 0
        self.limit_width(width)
        grid = [row[margin:] for row in grid] if margin else grid
        head = grid[: (header_row or _TITLE_ROWS) + sample_size(width)]
        header = find_header([Row(line, _texts(row)) for line, row in enumerate(head, 1)], header_row, self)
        footer = footer_length([_texts(row) for row in grid[header.end :][-FOOTER_ROWS:]], width)
        body = range(header.end, len(grid) - footer)
        kept = [index for index in body if any(not isinstance(cell, str) or cell.strip() for cell in grid[index])]
        # A row of ticked boxes may equal the names, so these are skipped only with the questions under them.
        if again := {index for index in kept if header.has_questions(grid[index])}:
            kept = [index for index in kept if index not in again and grid[index] != grid[header.first]]
            self._notes.append(message("reading.repeated_header"))
        self._lines = np.array(kept, dtype=np.int64) + 1
        self._columns = list(zip(*(grid[index] for index in kept), strict=True)) or [()] * width
        self._read_percentages(path, name, kept[: sample_size(width)], margin)
        self._notes += header.notes + [message("reading.footer")] * bool(footer)
        self.fields = [
            replace(f, storage=_storage(cells)) for f, cells in zip(header.fields, self._columns, strict=True)
        ]
        self.sample = [_texts(row) for row in islice(zip(*self._columns, strict=True), sample_size(width))]

    def notes(self) -> list[Message]:
        return self._notes

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        size = batch_size(len(positions))
        for start in range(0, len(self._lines), size):
            yield partial(self._read, positions, slice(start, start + size))

    def _read(self, positions: Sequence[int], rows: slice) -> Cells:
        arrays = {position: self._array(position, rows) for position in positions}
        return Cells(arrays, self._lines[rows], min(rows.stop / len(self._lines), 1))

    def _array(self, position: int, rows: slice) -> Array:
        cells = self._columns[position][rows]
        if self.fields[position].storage == "number":
            return from_numpy(np.array([np.nan if cell == "" else cell for cell in cells], dtype=np.float64))
        return from_texts(_texts(cells, self.notation.mark))

    def _read_percentages(self, path: Path, sheet: str, first: Sequence[int], margin: int) -> None:
        """A column shown as 78% holds 0.78. It is read as it is shown, which is how a CSV has it."""
        numbers = [
            [row for row, cell in zip(first, cells, strict=False) if type(cell) in (int, float)]
            for cells in self._columns
        ]
        try:
            shown = percent_cells(path, sheet, first[-1] + 1, margin + len(numbers)) if any(numbers) else set()
        except Exception as error:
            raise self.damaged("a workbook", error) from None
        for position, rows in enumerate(numbers):
            if 2 * sum((row, margin + position) in shown for row in rows) > len(rows):
                cells = self._columns[position]
                self._columns[position] = tuple(_Percent(100 * it) if type(it) in (int, float) else it for it in cells)

    def _load(self, path: Path, wanted: str | None) -> tuple[str, list[list[Any]], int]:
        """The sheet's name, its rows from the first, and how many columns are empty on its left."""
        try:
            # Opened by content, since a workbook's extension is often not that of its format.
            with path.open("rb") as file, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                sheet = self._choose(CalamineWorkbook.from_filelike(file), wanted)
                return sheet.name, sheet.to_python(skip_empty_area=False), sheet.start[1] if sheet.start else 0
        except (Refusal, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in Rust is not an Exception.
            raise self.damaged("a workbook", error) from None

    def _choose(self, book: CalamineWorkbook, wanted: str | None) -> CalamineSheet:
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets]
        if wanted is None:
            shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible] or names
            tables = (sheet for sheet in map(book.get_sheet_by_name, shown) if min(sheet.height, sheet.width) > 1)
            chosen = next(tables, None) or book.get_sheet_by_name(shown[0])
        elif found := matches(wanted, names) or [name for n, name in enumerate(names, 1) if str(n) == wanted]:
            chosen = book.get_sheet_by_name(found[0])
        else:
            raise Refusal(self.problem(f'There is no sheet "{wanted}".', suggest(wanted, names)))
        if len(names) > 1:
            self._notes.append(message("reading.sheet", sheet=chosen.name))
            self.advice = f'The sheet "{chosen.name}" was read; `dataset.sheet` chooses from: {", ".join(names)}.'
        return chosen


def _storage(cells: Sequence[Any]) -> Storage:
    kinds = {type(cell) for cell in cells if cell != ""}
    if kinds and kinds <= {int, float}:
        return "number"
    return "date" if kinds and kinds <= {datetime.date, datetime.datetime, datetime.time} else "text"


def _texts(cells: Sequence[Any], mark: str = ".") -> list[str]:
    return [cell if isinstance(cell, str) else _text(cell, mark) for cell in cells]


def _text(cell: Any, mark: str) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return number_text(cell).replace(".", mark) + "%" * isinstance(cell, _Percent)
    return str(cell).removesuffix(" 00:00:00")
