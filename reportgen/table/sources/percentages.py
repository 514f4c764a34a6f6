"""Which cells of a sheet are shown as percentages. The library that reads the values gives no formats."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import iterparse

_TABLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office"))


def percent_cells(path: Path, sheet: str, rows: int, columns: int) -> set[tuple[int, int]]:
    """By row and column from 0, among the first `rows`."""
    if not zipfile.is_zipfile(path):
        return set(_in_xls(path, sheet, rows))
    with zipfile.ZipFile(path) as book:
        if "content.xml" in book.namelist():
            return set(_in_ods(book, sheet, rows, columns))
        # Opening the workbook a second time is slow, and most have no such format.
        styles = book.read("xl/styles.xml") if "xl/styles.xml" in book.namelist() else b""
    return set(_in_xlsx(path, sheet, rows)) if re.search(rb'%|numFmtId="(9|10)"', styles) else set()


def _is_percent(number_format: str | None) -> bool:
    """A sign in quotes or after a backslash is only shown, and multiplies nothing."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format or "")


def _in_xlsx(path: Path, sheet: str, rows: int) -> Iterator[tuple[int, int]]:
    from openpyxl import load_workbook

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        cells = load_workbook(file, read_only=True)[sheet]
        cells.reset_dimensions()
        for row, line in enumerate(cells.iter_rows(min_row=1, max_row=rows, min_col=1)):
            yield from ((row, column) for column, cell in enumerate(line) if _is_percent(cell.number_format))


def _in_xls(path: Path, sheet: str, rows: int) -> Iterator[tuple[int, int]]:
    from xlrd import open_workbook

    with open_workbook(path, io.StringIO(), formatting_info=True, on_demand=True) as book:
        cells = book.sheet_by_name(sheet)
        formats = {key for key, one in book.format_map.items() if _is_percent(one.format_str)}
        for row in range(min(rows, cells.nrows)):
            styles = (book.xf_list[cell.xf_index] for cell in cells.row(row))
            yield from ((row, column) for column, style in enumerate(styles) if style.format_key in formats)


def _in_ods(book: zipfile.ZipFile, sheet: str, rows: int, columns: int) -> Iterator[tuple[int, int]]:
    is_wanted, row = False, 0
    with book.open("content.xml") as content:
        for event, element in iterparse(content, ("start", "end")):
            if (event, element.tag) == ("start", f"{_TABLE}table"):
                is_wanted = element.get(f"{_TABLE}name") == sheet
            elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
                if is_wanted:
                    below, column = min(row + int(element.get(f"{_TABLE}number-rows-repeated", 1)), rows), 0
                    for cell in element:
                        after = min(column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)), columns)
                        if cell.get(f"{_OFFICE}value-type") == "percentage":
                            yield from ((down, across) for down in range(row, below) for across in range(column, after))
                        column = after
                    if (row := below) == rows:
                        return
                element.clear()
