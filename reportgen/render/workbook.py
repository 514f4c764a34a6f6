"""Every table of a document, in full and as real numbers: contents, topline, crosstabs, trends, then the analysis."""

import io
import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import Any

from xlsxwriter.utility import quote_sheetname

from reportgen.document.model import (
    Callout,
    Cell,
    Document,
    KeyFindings,
    Paragraph,
    RowRole,
    Section,
    Sparkline,
    Table,
    TableColumn,
)
from reportgen.render.cells import new_workbook, write_text
from reportgen.render.exhibits import cell_marks, cell_style, in_shown_units
from reportgen.render.formats import Output
from reportgen.render.palette import GUIDE, MUTED, RULE, WHITE, palette_of
from reportgen.render.typeface import printable
from reportgen.text.language import Language, Style

_NUMBER_FORMATS: dict[Style | None, str] = {
    "count": "#,##0",
    "percent": "0%",
    "percent1": "0.0%",
    "points": "+0.0;-0.0;0.0",
    "score": "+0;-0;0",
    "fixed1": "#,##0.0",
    "fixed": "#,##0.00",
    "fixed3": "#,##0.000",
    "p": "[<0.001]0.0E+00;0.000",
}
_LONGEST_NAME, _MOST_LINKS = 31, 60_000
_LAST_ROW, _LAST_COLUMN = 1_048_575, 16_383
_FIRST_WIDTH, _SECOND_WIDTH, _WIDEST_COLUMN, _NOTE_WIDTH = 36, 100, 60, 150
_LINE_HEIGHT = 15
_HEADER_ROW = 3
_TRENDS = ("trends", "group_trends")


def write_workbook(document: Document) -> Output:
    content = io.BytesIO()
    with new_workbook(content, document.title) as book:
        _Writer(book, document).write()
    return Output(content.getvalue())


class _Writer:
    def __init__(self, book: Any, document: Document) -> None:
        self._book, self._document = book, document
        self._language = Language(document.language)
        self._palette = palette_of(document.look.colour)
        self._format = cache(lambda **properties: book.add_format({"valign": "top", **properties}))
        self._heading = {"bold": True, "font_size": 13, "color": self._palette.main}
        self._header = {"bold": True, "color": WHITE, "bg_color": self._palette.main}
        # Excel keeps this name for itself.
        self._names = {"history"}
        self._contents = self._add_sheet(self._language("render.contents"))
        self._listed = 2
        """The last row that is used in the contents."""

    def write(self) -> None:
        document = self._document
        self._write_title(self._contents)
        tables = [it for section in document.sections for it in section.blocks if isinstance(it, Table)]
        first = [*document.sheets, *(it for it in tables if it.name in _TRENDS)]
        sheets = self._write_part(Section("", self._language("sheets.first"), [*first]))
        for section in document.sections:
            if section.name == "findings":
                self._write_findings(section)
            rest = [it for it in section.blocks if not isinstance(it, Table) or it.name not in _TRENDS]
            self._write_part(Section(section.name, section.title, rest))
        if document.sheets:
            self._list_questions(document.sheets[-1], sheets[len(document.sheets) - 1])

    def _write_part(self, part: Section) -> list[Any]:
        sheets: list[Any] = []
        for table in (it for it in part.blocks if isinstance(it, Table)):
            if not sheets:
                self._list_heading(part.title)
            sheets.append(self._add_sheet(table.name))
            self._write_table(sheets[-1], table)
            self._list(sheets[-1], 0, sheets[-1].name, table.title)
        return sheets

    def _list_heading(self, title: str) -> None:
        self._listed += 1
        self._text(self._contents, self._listed, 0, title, **self._heading, valign="bottom")
        self._contents.set_row(self._listed, 2 * _LINE_HEIGHT)

    def _list(self, sheet: Any, row: int, name: str, title: str) -> None:
        self._listed += 1
        self._link(self._contents, self._listed, sheet, row, name)
        self._text(self._contents, self._listed, 1, title)

    def _list_questions(self, table: Table, sheet: Any) -> None:
        self._list_heading(self._language("sheets.questions"))
        headings = [(row, at) for row, at in enumerate(_sheet_rows(table)[:-1]) if table.role(row) == "heading"]
        for number, (row, at) in enumerate(headings[:_MOST_LINKS], 1):
            self._list(sheet, at, f"{sheet.name} {number}", str(table.columns[0].cells[row]))

    def _link(self, sheet: Any, row: int, target: Any, target_row: int, text: str) -> None:
        address = f"internal:{quote_sheetname(target.name)}!A{target_row + 1}"
        sheet.write_url(row, 0, address, self._format(color=self._palette.main, underline=1), text)

    def _add_sheet(self, wanted: str) -> Any:
        base = re.sub(r"[\[\]:*?/\\'\"!\s]+", " ", printable(wanted)).strip() or "_"
        name, copy = base[:_LONGEST_NAME].strip(), 1
        while name.lower() in self._names:
            copy += 1
            name = f"{base[: _LONGEST_NAME - len(str(copy)) - 1]} {copy}"
        self._names.add(name.lower())
        sheet = self._book.add_worksheet(name)
        sheet.hide_gridlines(2)
        sheet.set_landscape()
        sheet.set_paper(9 if self._document.look.paper == "A4" else 1)
        sheet.fit_to_pages(1, 0)
        return sheet

    def _text(self, sheet: Any, row: int, column: int, text: str, **look: object) -> None:
        write_text(sheet, row, column, text, self._format(**look))

    def _write_title(self, sheet: Any) -> None:
        sheet.set_column(0, 0, _FIRST_WIDTH)
        sheet.set_column(1, 1, _SECOND_WIDTH)
        sheet.set_row(0, 2 * _LINE_HEIGHT)
        self._text(sheet, 0, 0, self._document.title, bold=True, font_size=18, color=self._palette.main)
        self._text(sheet, 1, 0, self._document.subtitle)
        self._text(sheet, 2, 0, self._document.byline, color=MUTED)

    def _write_findings(self, section: Section) -> None:
        sheet, pairs = self._add_sheet(section.name), list[tuple[str, str]]()
        self._write_title(sheet)
        self._list_heading(section.title)
        self._list(sheet, 0, sheet.name, section.title)
        for block in section.blocks:
            match block:
                case KeyFindings():
                    pairs += block.items
                case Callout():
                    pairs.append((f"{block.label}\n{block.title}", block.text))
                case Paragraph():
                    pairs.append((block.heading, block.text))
        for row, (heading, text) in enumerate(pairs, 4):
            self._text(sheet, row, 0, heading, bold=True, text_wrap=True, top=1, top_color=RULE)
            self._text(sheet, row, 1, text, text_wrap=True, top=1, top_color=RULE)
            sheet.set_row(row, _LINE_HEIGHT * max(_lines(heading, _FIRST_WIDTH), _lines(text, _SECOND_WIDTH)) + 4)

    def _write_table(self, sheet: Any, table: Table) -> None:
        columns, places = table.data_columns[: _LAST_COLUMN + 1], _sheet_rows(table)
        edges = {at for at, it in enumerate(columns) if at and it.group != columns[at - 1].group}
        widths = [self._write_cells(sheet, at, table, it, places, at in edges) for at, it in enumerate(columns)]
        for index, (column, width) in enumerate(zip(columns, widths, strict=True)):
            look = {**self._header, "align": "left" if column.style is None else "right", "valign": "bottom"}
            self._text(sheet, _HEADER_ROW, index, column.title, **look, text_wrap=True)
            if places[0] > _HEADER_ROW + 1:
                self._text(sheet, _HEADER_ROW + 1, index, column.letter, **look)
            sheet.set_column(index, index, width)
        lines = max((_lines(it.title, width) for it, width in zip(columns, widths, strict=True)), default=1)
        sheet.set_row(_HEADER_ROW, _LINE_HEIGHT * min(lines, 6) + 3)
        self._text(sheet, 0, 0, " · ".join(filter(None, [table.title, table.subtitle])), **self._heading)
        is_cut = len(table.data_columns) > len(columns) or places[-1] > _LAST_ROW + 1
        self._write_note(sheet, f"{self._language('render.too_large')} " * is_cut + table.note, widths)
        if any(column.group for column in columns):
            self._write_groups(sheet, columns)
        self._link(sheet, _HEADER_ROW - 1, self._contents, 0, f"← {self._contents.name}")
        sheet.freeze_panes(places[0], table.stub)
        sheet.repeat_rows(_HEADER_ROW - 1, places[0] - 1)
        if sum(widths) > _NOTE_WIDTH:
            sheet.fit_to_pages(math.ceil(sum(widths) / _NOTE_WIDTH), 0)
            sheet.repeat_columns(0, max(table.stub - 1, 0))
        if table.length > 10 and not any(table.roles or ()):
            sheet.autofilter(_HEADER_ROW, 0, min(places[-1] - 1, _LAST_ROW), len(columns) - 1)

    def _write_note(self, sheet: Any, note: str, widths: list[int]) -> None:
        """Wrapped over as many columns as a screen shows."""
        spans = [it for it in accumulate([*widths, *[9] * 16]) if it <= _NOTE_WIDTH]
        look = {"color": MUTED, "font_size": 9, "text_wrap": True}
        if note:
            sheet.merge_range(1, 0, 1, len(spans) - 1, "", self._format(**look))
            self._text(sheet, 1, 0, note, **look)
            sheet.set_row(1, 12 * _lines(note, round(1.2 * spans[-1])) + 4)

    def _write_groups(self, sheet: Any, columns: list[TableColumn]) -> None:
        """Centred across their columns without merging cells, which would hinder sorting and copying."""
        for name, members in groupby(enumerate(columns), lambda pair: pair[1].group):
            first, *rest = (index for index, _ in members)
            edge = {"left": 1, "left_color": WHITE} if first else {}
            self._text(sheet, _HEADER_ROW - 1, first, name, **self._header, **edge, align="center_across")
            for index in rest:
                sheet.write_blank(_HEADER_ROW - 1, index, None, self._format(**self._header, align="center_across"))

    def _write_cells(
        self, sheet: Any, index: int, table: Table, column: TableColumn, places: list[int], opens_group: bool
    ) -> int:
        """Returns the column's width, in characters."""
        edge = {"left": 1, "left_color": GUIDE} if opens_group else {}
        longest, is_mixed, general = 0, bool(table.row_styles), _general_format(column.cells)
        for row, cell in enumerate(column.cells):
            look, style = self._look(table, column, row) | edge, cell_style(table, column, row)
            if isinstance(cell, str):
                self._text(sheet, places[row], index, cell, **look)
                longest = max(longest, len(cell) if table.role(row) != "heading" else min(len(cell), _FIRST_WIDTH))
            elif cell is not None and not isinstance(cell, Sparkline) and math.isfinite(cell):
                numbers = _NUMBER_FORMATS.get(style) or (_row_format(table, row) if is_mixed else general)
                look["num_format"] = _with_marks(numbers, column, row)
                sheet.write_number(places[row], index, in_shown_units(cell, style), self._format(**look))
                longest = max(longest, len(f"{-abs(cell):,.3f}"))
            elif edge or table.role(row) == "heading":
                sheet.write_blank(places[row], index, None, self._format(**look))
            if places[row + 1] > places[row] + 1:
                letters = column.letters[row] if column.letters else ""
                look = {"color": self._palette.accent, "bold": True, "font_size": 9, "align": "right", **edge}
                self._text(sheet, places[row] + 1, index, letters, **look, shrink=True)
        return min(max(longest, min(len(column.title), 16) + 1, 6) + 2, _WIDEST_COLUMN)

    def _look(self, table: Table, column: TableColumn, row: int) -> dict[str, Any]:
        looks: dict[RowRole | None, dict[str, Any]] = {
            "heading": {"bold": True, "color": self._palette.main, "bg_color": self._palette.main_pale},
            "net": {"bold": True},
            "total": {"bold": True},
            "base": {"color": MUTED},
        }
        look = looks.get(table.role(row), {})
        if column.marked is not None and column.marked[row]:
            look |= {"bold": True, "bg_color": self._palette.main_pale}
        if column.shade is not None and abs(column.shade[row]) > 0.05:
            look["bg_color"] = self._palette.shade(round(column.shade[row], 1))
        return look | ({"italic": True, "color": MUTED} if cell_marks(column, row)[0] else {})


def _sheet_rows(table: Table) -> list[int]:
    """Where each row goes, and then where the table ends. Letters take a row of their own under their figures."""
    lettered = [it.letters for it in table.columns if it.letters]
    heights = (1 + any(letters[row] for letters in lettered) for row in range(table.length))
    return list(accumulate(heights, initial=_HEADER_ROW + 1 + any(it.letter for it in table.columns)))


def _row_format(table: Table, row: int) -> str:
    """For a mean among shares, whose unit is its own."""
    return _general_format([it.cells[row] for it in table.columns[table.stub : table.stub + 1]])


def _with_marks(numbers: str, column: TableColumn, row: int) -> str:
    """The marks are part of the number's format, so that the cell stays a number. `_▲` is a space as wide as ▲."""
    low, sign = cell_marks(column, row)
    marks = "" if column.low_base is None else '"*"' if low else "_*"
    marks += "" if column.signs is None else "_▲" if not sign else '"▲"' if sign > 0 else '"▼"'
    return ";".join(section + marks for section in numbers.split(";"))


def _general_format(cells: Sequence[Cell]) -> str:
    """Decimals for about four digits of the column's middle value."""
    sizes = sorted(abs(cell) for cell in cells if isinstance(cell, float) and cell and math.isfinite(cell))
    if not sizes or sizes[0] < 1e-3:
        return "General"
    decimals = max(0, 3 - math.floor(math.log10(sizes[len(sizes) // 2])), 1 - math.floor(math.log10(sizes[0])))
    return f"#,##0.{'0' * decimals}".rstrip(".")


def _lines(text: str, width: int) -> int:
    return sum(math.ceil(1.08 * len(line) / width) or 1 for line in text.split("\n"))
