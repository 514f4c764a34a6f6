"""What every spreadsheet that is written shares: no date, and text that stays text."""

from datetime import datetime
from typing import IO, Any

from xlsxwriter import Workbook

from reportgen.render.typeface import printable

UNDATED = datetime(2000, 1, 1)
_LONGEST_TEXT = 32_767


def new_workbook(file: IO[bytes], title: str = "") -> Any:
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"title": printable(title), "created": UNDATED})
    return book


def write_text(sheet: Any, row: int, column: int, text: str, look: Any = None) -> int:
    """Takes nothing for a formula or a link."""
    text = printable(text)[:_LONGEST_TEXT]
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own rich-text XML, and write it unescaped.
        text += " "
    return int(sheet.write_string(row, column, text, look))
