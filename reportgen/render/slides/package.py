"""A deck is a zip file, and so is the workbook inside each chart. Neither may depend on the clock."""

import io
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pptx.chart.data import CategoryChartData, XyChartData

from reportgen.render.cells import new_workbook, write_text


def repacked(content: bytes, retyped: tuple[bytes, bytes] = (b"", b"")) -> bytes:
    """Without dates, and with one content type replaced by another."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(packed, "w") as target:
        for name in source.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            part = source.read(name)
            target.writestr(entry, part.replace(*retyped) if name == "[Content_Types].xml" else part, ZIP_DEFLATED)
    return packed.getvalue()


def _workbook(data: Any) -> bytes:
    """python-pptx's own is dated, and would take a label that starts with = for a formula."""
    content = io.BytesIO()
    with new_workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.add_write_handler(str, write_text)
        data._workbook_writer._populate_worksheet(book, sheet)
    return content.getvalue()


class CategoryData(CategoryChartData):  # type: ignore[misc]
    xlsx_blob = property(_workbook)


class XyData(XyChartData):  # type: ignore[misc]
    xlsx_blob = property(_workbook)

    def pad(self) -> None:
        """LibreOffice loses the series that come before a longer one."""
        for _ in range(max(map(len, self)) - len(self[0])):
            self[0].add_data_point(None, None)
