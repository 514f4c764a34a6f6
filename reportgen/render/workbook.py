"""Every table of a document, in full and as real numbers, behind a first sheet of findings and links."""

import io
import math
import re
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname

from reportgen.document.model import (
    Callout,
    Document,
    Findings,
    KeyFigures,
    KeyFindings,
    Paragraph,
    RowRole,
    Sparkline,
    Table,
    TableColumn,
)
from reportgen.render.exhibits import cell_marks, cell_style
from reportgen.render.formats import Output
from reportgen.render.palette import MUTED, RULE, WHITE, palette_of
from reportgen.render.typeface import printable
from reportgen.text.language import Language, Style

_NUMBER_FORMATS: dict[Style | None, str] = {
    "count": "#,##0",
    "percent": "0%",
    "percent1": "0.0%",
    "points": "+0.0;-0.0;0.0",
    "fixed1": "#,##0.0",
    "fixed": "#,##0.00",
    "fixed3": "#,##0.000",
    "p": "[<0.001]0.0E+00;0.000",
}
_LONGEST_NAME, _LONGEST_TEXT = 31, 32_767
_LAST_ROW, _LAST_COLUMN = 1_048_575, 16_383
_FIRST_WIDTH, _SECOND_WIDTH = 36, 100
_LINE_HEIGHT = 15
_HEADER_ROW = 3


def write_workbook(document: Document) -> Output:
    content = io.BytesIO()
    # Only write_string and write_number are used, which take nothing for a formula or a link.
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"title": printable(document.title), "created": datetime(2000, 1, 1)})
        _Writer(book, document).write()
    return Output(content.getvalue())


class _Writer:
    def __init__(self, book: Any, document: Document) -> None:
        self._book, self._document = book, document
        self._language = Language(document.language)
        self._palette = palette_of(document.look.colour)
        self._format = cache(lambda **properties: book.add_format({"valign": "top", **properties}))
        # Excel keeps this name for itself.
        self._names = {"history"}

    def write(self) -> None:
        summary = self._add_sheet(self._language("render.summary"))
        summary.set_column(0, 0, _FIRST_WIDTH)
        summary.set_column(1, 1, _SECOND_WIDTH)
        row = self._write_findings(summary) + 1
        self._text(summary, row, 0, self._language("render.tables"), bold=True, font_size=13, color=self._palette.main)
        link = self._format(color=self._palette.main, underline=1)
        for block in (block for section in self._document.sections for block in section.blocks):
            if isinstance(block, Table):
                sheet, row = self._add_sheet(block.name), row + 1
                self._write_table(sheet, block)
                summary.write_url(row, 0, f"internal:{quote_sheetname(sheet.name)}!A1", link, sheet.name)
                self._text(summary, row, 1, block.title)

    def _add_sheet(self, wanted: str) -> Any:
        base = re.sub(r"[\[\]:*?/\\'\"!\s]+", " ", printable(wanted)).strip() or "_"
        name, copy = base[:_LONGEST_NAME].strip(), 1
        while name.lower() in self._names:
            copy += 1
            name = f"{base[: _LONGEST_NAME - len(str(copy)) - 1]} {copy}"
        self._names.add(name.lower())
        sheet = self._book.add_worksheet(name)
        sheet.hide_gridlines(2)
        return sheet

    def _text(self, sheet: Any, row: int, column: int, text: str, **look: object) -> None:
        text = printable(text)[:_LONGEST_TEXT]
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own rich-text XML, and write it unescaped.
            text += " "
        sheet.write_string(row, column, text, self._format(**look))

    def _write_findings(self, sheet: Any) -> int:
        """Returns the first free row."""
        document = self._document
        self._text(sheet, 0, 0, document.title, bold=True, font_size=18, color=self._palette.main)
        self._text(sheet, 1, 0, document.subtitle)
        self._text(sheet, 2, 0, document.byline, color=MUTED)
        pairs: list[tuple[str, str]] = []
        for block in (block for section in document.sections if section.name == "findings" for block in section.blocks):
            match block:
                case KeyFigures() | Findings() | KeyFindings():
                    pairs += block.items
                case Callout():
                    pairs.append((f"{block.label}\n{block.title}", block.text))
                case Paragraph():
                    pairs.append((block.heading, block.text))
        for row, (heading, text) in enumerate(pairs, 4):
            self._text(sheet, row, 0, heading, bold=True, text_wrap=True, top=1, top_color=RULE)
            self._text(sheet, row, 1, text, text_wrap=True, top=1, top_color=RULE)
            sheet.set_row(row, _LINE_HEIGHT * max(_lines(heading, _FIRST_WIDTH), _lines(text, _SECOND_WIDTH)) + 4)
        return 4 + len(pairs)

    def _write_table(self, sheet: Any, table: Table) -> None:
        columns, count = table.data_columns, table.length
        self._text(sheet, 0, 0, table.title, bold=True, font_size=13, color=self._palette.main)
        self._text(sheet, 1, 0, " · ".join(filter(None, [table.subtitle, table.note])), color=MUTED)
        if len(columns) > _LAST_COLUMN + 1 or count > _LAST_ROW - _HEADER_ROW:
            self._text(sheet, 1, 0, f"{self._language('render.too_large')} {table.note}", color=MUTED)
        header = {"bold": True, "color": WHITE, "bg_color": self._palette.main}
        if any(column.group for column in columns):
            self._write_groups(sheet, columns, header)
        lines = 1
        for index, column in enumerate(columns):
            align = "left" if column.style is None else "right"
            self._text(sheet, _HEADER_ROW, index, column.title, **header, align=align, text_wrap=True, valign="bottom")
            width = self._write_cells(sheet, index, table, column)
            sheet.set_column(index, index, width)
            lines = max(lines, _lines(column.title, width))
        sheet.set_row(_HEADER_ROW, _LINE_HEIGHT * min(lines, 6) + 3)
        sheet.freeze_panes(_HEADER_ROW + 1, table.stub)
        if count > 10 and not any(table.roles or ()):
            sheet.autofilter(_HEADER_ROW, 0, min(_HEADER_ROW + count, _LAST_ROW), min(len(columns) - 1, _LAST_COLUMN))

    def _write_groups(self, sheet: Any, columns: list[TableColumn], header: dict[str, Any]) -> None:
        """Centred across their columns without merging cells, which would hinder sorting and copying."""
        for name, members in groupby(enumerate(columns), lambda pair: pair[1].group):
            first, *rest = (index for index, _ in members)
            edge = {"left": 1, "left_color": WHITE} if first else {}
            self._text(sheet, _HEADER_ROW - 1, first, name, **header, **edge, align="center_across")
            for index in rest:
                sheet.write_blank(_HEADER_ROW - 1, index, None, self._format(**header, align="center_across"))

    def _write_cells(self, sheet: Any, index: int, table: Table, column: TableColumn) -> int:
        """Returns the column's width, in characters."""
        general, longest, largest = _general_format(column), 0, 0.0
        for row, cell in enumerate(column.cells):
            look, style = self._look(table, column, row), cell_style(table, column, row)
            if isinstance(cell, str):
                self._text(sheet, _HEADER_ROW + 1 + row, index, cell, **look)
                longest = max(longest, len(cell) * (table.role(row) != "heading"))
            elif cell is not None and not isinstance(cell, Sparkline) and math.isfinite(cell):
                numbers = _with_marks(_NUMBER_FORMATS.get(style, general), column, row)
                value = float(cell * (100 if style == "points" else 1))
                sheet.write_number(_HEADER_ROW + 1 + row, index, value, self._format(num_format=numbers, **look))
                largest = max(largest, abs(cell))
        return min(max(longest, len(f"{-largest:,.3f}"), min(len(column.title), 16) + 1) + 2, 60)

    def _look(self, table: Table, column: TableColumn, row: int) -> dict[str, Any]:
        looks: dict[RowRole | None, dict[str, Any]] = {
            "heading": {"bold": True, "color": self._palette.main},
            "net": {"bold": True},
            "base": {"color": MUTED},
        }
        look = looks.get(table.role(row), {})
        if column.marked is not None and column.marked[row]:
            look |= {"bold": True, "bg_color": self._palette.main_pale}
        if column.shade is not None and abs(column.shade[row]) > 0.05:
            look["bg_color"] = self._palette.shade(round(column.shade[row], 1))
        return look | ({"italic": True, "color": MUTED} if cell_marks(column, row)[0] else {})


def _with_marks(numbers: str, column: TableColumn, row: int) -> str:
    """The marks are part of the number's format, so that the cell stays a number. `_▲` is a space as wide as ▲."""
    low, sign = cell_marks(column, row)
    marks = "" if column.low_base is None else '"*"' if low else "_*"
    marks += "" if column.signs is None else "_▲" if not sign else '"▲"' if sign > 0 else '"▼"'
    return ";".join(section + marks for section in numbers.split(";"))


def _general_format(column: TableColumn) -> str:
    """Decimals for about four digits of the column's middle value."""
    sizes = sorted(abs(cell) for cell in column.cells if isinstance(cell, float) and cell and math.isfinite(cell))
    if not sizes or sizes[0] < 1e-3:
        return "General"
    decimals = max(0, 3 - math.floor(math.log10(sizes[len(sizes) // 2])), 1 - math.floor(math.log10(sizes[0])))
    return f"#,##0.{'0' * decimals}".rstrip(".")


def _lines(text: str, width: int) -> int:
    return sum(math.ceil(1.08 * len(line) / width) or 1 for line in text.split("\n"))
