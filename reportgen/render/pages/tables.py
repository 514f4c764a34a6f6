"""Fits a table to the page: its cells written out, its columns measured, and cut into parts where it is too wide."""

import math
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from reportgen.document.model import Cell, Sparkline, Table, TableColumn
from reportgen.render import typeface
from reportgen.render.charts.numbers import SHARES
from reportgen.render.exhibits import cell_marks, cell_style, cell_text, in_shown_units, repeated_columns
from reportgen.render.pages.column_widths import PADDING, Extent, cut_into_parts, extent_of, share_out
from reportgen.render.pages.sheet import TYPES, rem
from reportgen.render.palette import Palette
from reportgen.text.language import Language, Style

_TYPE = TYPES["cell"]
_LONGEST_RUN = 10
"""Rows under one name in the stub. They stay on one page, so a longer run repeats the name."""
_LONGEST_BATTERY = 16
"""Rows under one heading that stay on one page."""
_SHORT = 130.0
_ABOVE_HEADING = 4.0
_BAR = Extent(least=44, natural=110, most=200)


class CellView(NamedTuple):
    """A tuple, since the sandbox checks each attribute that a template reads, and a table has thousands."""

    text: str = ""
    classes: str = ""
    style: str = ""
    order: str = ""
    """The number as a spreadsheet reads it, which a reader sorts by and copies."""
    bar: str = ""
    """The CSS of a bar."""
    outline: str = ""
    """The SVG path of a sparkline."""
    is_stub: bool = False
    rows: int = 1
    """How many rows the cell names; 0 where it repeats the cell above."""


@dataclass(frozen=True)
class Header:
    text: str
    span: int = 1
    classes: str = ""


@dataclass(frozen=True)
class Row:
    cells: list[CellView]
    classes: str

    @property
    def is_heading(self) -> bool:
        return "heading-row" in self.classes


@dataclass(frozen=True)
class Subtable:
    width: str
    widths: list[str]
    shares: list[str]
    """The widths again, for a window or a paper that may be narrower."""
    groups: list[Header]
    headers: list[Header]
    rows: list[Row]
    head_height: float
    run_heights: list[float]
    """Of each run of rows that stays on one page."""

    @property
    def is_short(self) -> bool:
        """Never split between pages."""
        return sum(self.run_heights) <= _SHORT


@dataclass(frozen=True)
class _Column:
    source: TableColumn
    cells: list[CellView]
    bars: list[CellView] | None
    extents: list[Extent]
    is_text: bool


def fit_table(table: Table, language: Language, palette: Palette, extra: int = 0) -> list[Subtable]:
    """With so many `extra` rows after those that a page shows, for a reader to unfold."""
    on_page, table = table.shown_rows, replace(table, shown=table.shown_rows + extra)
    columns = [
        _write_column(table, column, index < table.stub, language, palette)
        for index, column in enumerate(table.columns)
    ]
    if table.stub > 1:
        columns[0] = replace(columns[0], cells=_merge_repeats(columns[0].cells))
    repeated = repeated_columns(table)
    stub, body = columns[:repeated], columns[repeated:]
    cuts = cut_into_parts(
        [extent for column in stub for extent in column.extents],
        [(column.source.group, column.extents) for column in body],
    )
    return [_assemble(table, [*stub, *body[cut]], on_page) for cut in cuts]


def _write_column(table: Table, column: TableColumn, is_stub: bool, language: Language, palette: Palette) -> _Column:
    shown = table.shown_rows
    marks = [cell_marks(column, row) for row in range(shown)]
    slot = max((_marks_width(*pair) for pair in marks), default=0)
    values = column.cells[:shown]
    is_text = column.style is None and all(_number(value) is None for value in values)
    cells = []
    for row, value in enumerate(values):
        marked = column.marked is not None and column.marked[row]
        shade = 0 if column.shade is None else column.shade[row]
        tinted = column.shade is not None or column.bar is not None
        classes = ["text"] * is_text + ["strong" if tinted else "marked"] * bool(marked)
        low, sign = marks[row]
        classes += ["low"] * low + ["above" if sign > 0 else "below"] * bool(sign)
        style = f"background:{palette.shade(round(shade, 2))};" if abs(shade) > 0.02 else ""
        # Figures line up, whatever marks follow them.
        style += f"padding-right:{rem(PADDING / 2 + slot - _marks_width(low, sign))}" if slot else ""
        order = _plain_number(_number(value), cell_style(table, column, row))
        outline = _sparkline_path(value) if isinstance(value, Sparkline) else ""
        text = cell_text(table, column, row, language) + "*" * low
        cells.append(CellView(text, " ".join(classes), style, order, "", outline, is_stub))
    has_sparklines = any(cell.outline for cell in cells)
    texts = [cell.text.removesuffix("*") for row, cell in enumerate(cells) if table.role(row) != "heading"]
    if column.bar is None:
        return _Column(column, cells, None, [extent_of(column.title, texts, is_text, has_sparklines, slot)], is_text)
    # The title spans the number and its bar.
    figures = extent_of("", texts, False, False, slot).least
    return _Column(column, cells, _bars(table, column), [Extent(figures, figures, figures), _BAR], False)


def _plain_number(number: float | None, style: Style | None) -> str:
    if number is None or not math.isfinite(number):
        return ""
    if style in SHARES:
        return f"{100 * number:z.4f}".rstrip("0").rstrip(".") + "%"
    number = in_shown_units(number, style)
    return f"{number:z.7g}" if abs(number) < 1e6 else f"{number:.2f}".removesuffix(".00")


def _marks_width(low: bool, sign: int) -> float:
    """As the style sheet sets them."""
    return 3.7 * low + 6.2 * bool(sign)


def _sparkline_path(sparkline: Sparkline) -> str:
    step = 56 / max(len(sparkline.heights), 1)
    steps = "".join(f"V{10 - 10 * height:.1f}h{step:.2f}" for height in sparkline.heights)
    return f"M0 10.4{steps}V10.4Z"


def _number(value: Cell) -> float | None:
    return None if value is None or isinstance(value, str | Sparkline) or math.isnan(value) else float(value)


def _bars(table: Table, column: TableColumn) -> list[CellView]:
    """A base, or a figure in another unit than its column's, has none."""
    values = [
        _number(value) if cell_style(table, column, row) == column.style else None
        for row, value in enumerate(column.cells[: table.shown_rows])
    ]
    shares = [max(-1.0, min(1.0, (value or 0) / float(column.bar or 1))) for value in values]
    origin = 50 if min(shares, default=0) < 0 else 0
    bars = []
    for row, share in enumerate(shares):
        length = abs(share) * (100 - origin)
        faint = column.marked is not None and not column.marked[row]
        classes = ["bar"] + ["negative"] * (share < 0) + ["faint"] * faint
        bar = f"margin-left:{origin - length * (share < 0):.1f}%;width:{length:.1f}%"
        bars.append(CellView(classes=" ".join(classes), bar=bar if share else ""))
    return bars


def _merge_repeats(cells: list[CellView]) -> list[CellView]:
    merged = []
    for _, same in groupby(cells, lambda cell: cell.text):
        whole = list(same)
        for start in range(0, len(whole), _LONGEST_RUN):
            first, *rest = whole[start : start + _LONGEST_RUN]
            merged += [first._replace(rows=1 + len(rest)), *(cell._replace(rows=0) for cell in rest)]
    return merged


def _assemble(table: Table, columns: list[_Column], on_page: int) -> Subtable:
    widths = share_out([extent for column in columns for extent in column.extents])
    remaining = iter(widths)
    spans = [sum(next(remaining) for _ in column.extents) for column in columns]
    headers = [
        Header(column.source.title, len(column.extents), "text" if column.is_text or column.bars else "")
        for column in columns
    ]
    head_height = max(_height(header.text, span, True) for header, span in zip(headers, spans, strict=True)) + 3
    groups, group_heights = [], [0.0]
    if any(column.source.group for column in columns):
        for name, members in groupby(zip(columns, spans, strict=True), lambda pair: pair[0].source.group):
            under, their_spans = zip(*members, strict=True)
            groups.append(Header(name, sum(len(column.extents) for column in under)))
            group_heights.append(_height(name, sum(their_spans), True) + 2)

    printed = [cells for column in columns for cells in (column.cells, column.bars) if cells is not None]
    rows, count = [], len(printed[0])
    run_heights: list[float] = []
    in_short_run = _in_short_runs(table, count)
    for index, cells in enumerate(zip(*printed, strict=True)):
        heights = [
            _height(cell.text if "text" in cell.classes else "", width, False)
            for cell, width in zip(cells, widths, strict=True)
        ]
        role, follows = table.role(index), table.role(index - 1) if index else None
        if role == "heading":
            heights = [_height(cells[0].text, sum(widths), True) + _ABOVE_HEADING]
        continues = cells[0].rows == 0
        # A page break must not leave one or two rows alone.
        held = continues or index in (1, 2, count - 2, count - 1) or follows == "heading" or role in ("base", "total")
        # Under headings, a short run of rows stays whole.
        held = role != "heading" and (held or in_short_run[index])
        if cells[0].rows != 1:
            heights[0] = 0 if continues else heights[0] - (cells[0].rows - 1) * _height("", 1, False)
        if not held or not run_heights:
            run_heights.append(0.0)
        run_heights[-1] += max(heights) + 0.4 * (not continues)
        classes = (
            ["held"] * (held and index > 0) + ["ruled"] * (index > 0 and not continues) + ["extra"] * (index >= on_page)
        )
        rows.append(Row(list(cells), " ".join(classes + [f"{role}-row"] * bool(role))))
    total = head_height + max(group_heights)
    shares = [f"{100 * width / sum(widths):.2f}%" for width in widths]
    return Subtable(rem(sum(widths)), [*map(rem, widths)], shares, groups, headers, rows, total, run_heights)


def _in_short_runs(table: Table, count: int) -> list[bool]:
    starts = [row for row in range(count) if table.role(row) == "heading"]
    lengths = [end - start for start, end in pairwise([*starts, count])]
    return [False] * (count - sum(lengths)) + [length <= _LONGEST_BATTERY for length in lengths for _ in range(length)]


def _height(text: str, width: float, bold: bool) -> float:
    lines = len(typeface.wrap(text, _TYPE.size, width - PADDING, bold)) if text else 1
    return max(lines, 1) * _TYPE.leading + 2 * _TYPE.inset
