"""A table as native tables, cut across and down into as many slides as it needs."""

import math
from functools import partial
from itertools import groupby

from reportgen.document.model import Table, TableColumn
from reportgen.render.charts.scene import WIDTH, Box
from reportgen.render.exhibits import cell_marks, cell_text, repeated_columns
from reportgen.render.pages.column_widths import cut_into_parts, extent_of, share_out
from reportgen.render.pages.sheet import TYPES
from reportgen.render.slides.canvas import CELL_PADDING, Canvas, Drawing, Words
from reportgen.render.slides.theme import LEADING, Theme
from reportgen.text.language import Language

_Row = tuple[float, list[Words], str | None]
_MOST_LINES = 4


def table_drawings(table: Table, box: Box, theme: Theme, language: Language) -> list[Drawing]:
    """Its columns are measured and cut as on paper, at the scale of the slide."""
    scale = box.width / WIDTH
    size = min(math.floor(2 * TYPES["cell"].size * scale / theme.breadth) / 2, 13)
    columns = table.data_columns
    cells = [[_cell(table, it, row, size, theme, language) for row in range(table.shown_rows)] for it in columns]
    extents = [
        extent_of(
            it.title,
            [cell.text for row, cell in enumerate(own) if table.role(row) != "heading"],
            it.style is None,
            False,
            0,
        )
        for it, own in zip(columns, cells, strict=True)
    ]
    stub, drawings = repeated_columns(table), list[Drawing]()
    body = range(stub, len(columns))
    for cut in cut_into_parts(extents[:stub], [(columns[at].group, [extents[at]]) for at in body]):
        chosen = [*range(stub), *body[cut]]
        widths = [scale * it for it in share_out([extents[at] for at in chosen])]
        widths = [it * min(box.width / sum(widths), 1.5) for it in widths]
        for smaller in (size, min(size, 12), min(size, 11), min(size, 10)):
            head = _head([columns[at] for at in chosen], widths, smaller, theme)
            rows = []
            for row in range(table.shown_rows):
                own = [cells[at][row]._replace(size=smaller) for at in chosen]
                own = [own[0]._replace(span=len(own))] if table.role(row) == "heading" else own
                rows.append(_fitted(own, widths, theme, theme.rule))
            room = box.height - sum(height for height, *_ in head)
            if sum(height for height, *_ in rows) <= room:
                break
        for page in _pages(table, rows, room):
            spare = min(max(room - sum(height for height, *_ in page), 0) / len(page), 8)
            drawings.append(partial(_draw, box, widths, [*head, *((it[0] + spare, *it[1:]) for it in page)]))
    return drawings


def _draw(box: Box, widths: list[float], rows: list[_Row], canvas: Canvas) -> None:
    canvas.grid(box.left, box.top, widths, rows, has_header=True)


def _cell(table: Table, column: TableColumn, row: int, size: float, theme: Theme, language: Language) -> Words:
    (low, sign), role = cell_marks(column, row), table.role(row)
    text = cell_text(table, column, row, language) + "*" * low + {1: "\u00a0▲", -1: "\u00a0▼"}.get(sign, "")
    marked, shade = column.marked is not None and bool(column.marked[row]), column.shade[row] if column.shade else 0
    shade = shade or 0.35 * (marked and column.bar is None)
    tone = theme.palette.main if shade > 0 else theme.palette.accent
    background = theme.faded(tone, 0.1 + 0.35 * min(abs(shade), 1)) if abs(shade) > 0.02 else None
    is_quiet = role == "base" or (low and not background)
    colour = theme.legible(theme.palette.main) if role == "heading" else theme.muted if is_quiet else None
    bold = marked or role in ("heading", "net", "total")
    return Words(text, size, colour, bold, "left" if column.style is None else "centre", background=background)


def _head(columns: list[TableColumn], widths: list[float], size: float, theme: Theme) -> list[_Row]:
    main = theme.legible(theme.palette.main)
    titles = [Words(it.title, size, main, True, "left" if it.style is None else "centre") for it in columns]
    groups = [
        Words(name, size, theme.muted, True, "centre", span=len(list(members)))
        for name, members in groupby(it.group for it in columns)
    ]
    above = [_fitted(groups, widths, theme, None)] * any(it.text for it in groups)
    return [*above, _fitted(titles, widths, theme, main)]


def _fitted(cells: list[Words], widths: list[float], theme: Theme, rule: str | None) -> _Row:
    fitted, place, height = [], 0, cells[0].size * LEADING
    for cell in cells:
        room = sum(widths[place : place + cell.span]) - 2 * CELL_PADDING
        fitted.append(cell._replace(text=theme.cut(cell.text, cell.size, room, _MOST_LINES)))
        height, place = max(height, theme.height(fitted[-1].text, cell.size, room)), place + cell.span
    return height + 3, fitted, rule


def _pages(table: Table, rows: list[_Row], room: float) -> list[list[_Row]]:
    """Of about one length. A heading is repeated over the rows that run on, and never ends a slide."""
    total = sum(height for height, *_ in rows)
    even = min(room, total / math.ceil(total / (0.85 * room)) + 0.15 * room) if total > room > 0 else room
    pages: list[list[_Row]] = [[]]
    heading: list[_Row] = []
    for index, row in enumerate(rows):
        is_heading = table.role(index) == "heading"
        needed = sum(height for height, *_ in (*pages[-1], *rows[index : index + 1 + is_heading]))
        if needed > (room if table.role(index) == "base" else even) and len(pages[-1]) > len(heading):
            pages.append([] if is_heading else [*heading])
        heading = [row] if is_heading else heading
        pages[-1].append(row)
    return [page for page in pages if page]
