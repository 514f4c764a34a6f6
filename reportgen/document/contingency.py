"""A contingency table: its test, its counts, its profiles and its most telling cells."""

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.document.context import Context
from reportgen.document.model import Block, Paragraph, RowRole, Table, TableColumn
from reportgen.methods.points import BLANK_CATEGORY
from reportgen.text.labels import clipped
from reportgen.text.language import Style

_PAGE_COLUMNS, _PAGE_ROWS, _PAGE_CELLS = 12, 30, 10
_PROFILED_CELLS = 100_000
"""Beyond this, the workbook holds the counts alone: profiles are one formula away."""


def table_blocks(context: Context) -> list[Block]:
    structure, table, say = context.structure, context.structure.contingency, context.say
    assert table is not None
    test = structure.tests["chi2"]
    key = "chi2.linked" if structure.has_structure else "chi2.independent"
    blocks: list[Block] = [
        Paragraph(
            say(key, statistic=float(test["statistic"]), df=test["df"], p=float(test["p"])), heading=say("chi2.heading")
        )
    ]
    rows = [context.label(row) for row in table.rows]
    shown = _PAGE_ROWS if len(table.columns) <= _PAGE_COLUMNS else 0
    group = context.names.variable(table.column_variable)

    def matrix(name: str, values: Floats, style: Style, *margins: str, shade: Floats | None = None) -> Table:
        """`margins` are the keys of the last row and of the last column, where there are such."""
        titles = [*(_title(context, table.column_variable, title) for title in table.columns), *map(say, margins[1:])]
        columns = [TableColumn(context.names.variable(table.row_variable), [*rows, *map(say, margins[:1])])]
        for index, title in enumerate(titles):
            tint = None if shade is None else shade[:, index].tolist()
            heading = group if index < len(table.columns) else ""
            columns.append(TableColumn(title, values[:, index].tolist(), style, heading, shade=tint))
        note = context.weighted_note if shade is None else say("table.profiles.note")
        roles: list[RowRole | None] = [*(None for _ in rows), "total"] if margins else []
        return Table(name, say(f"table.{name}"), columns, note=note, shown=shown, roles=roles)

    counts, by_row = table.with_totals, table.row_profiles
    whole = context.results.data.weighted or np.array_equal(counts, counts.round())
    lift = by_row / by_row[-1] - 1
    shade = np.clip(lift / max(float(np.abs(lift).max()), 0.5), -1, 1) * structure.has_structure
    if table.shares is not None:
        blocks.append(matrix("respondent_shares", table.shares, "percent", shade=shade[:-1, :-1]))
    else:
        blocks.append(matrix("counts", counts, "count" if whole else "number", "column.total", "column.total"))
    if table.shares is None and table.counts.size <= _PROFILED_CELLS:
        blocks.append(matrix("row_profiles", by_row, "percent", "column.all", "column.total", shade=shade))
        blocks.append(
            matrix("column_profiles", table.column_profiles, "percent", "column.total", "column.all", shade=shade)
        )
    if table.cells and structure.has_structure:
        cells = table.cells
        columns = [
            context.column("row", [context.answer(table.row_variable, it.row) for it in cells]),
            context.column("column", [context.answer(table.column_variable, it.column) for it in cells]),
            context.column("respondents_share" if table.base else "row_share", [it.share for it in cells], "percent1"),
            context.column("expected_share" if table.base else "overall", [it.expected for it in cells], "percent1"),
            context.column("residual", [it.residual for it in cells], "fixed1", bar=abs(cells[0].residual)),
        ]
        blocks.append(Table("cells", say("table.cells"), columns, note=say("table.cells.note"), shown=_PAGE_CELLS))
    return blocks


def _title(context: Context, variable: str, column: str) -> str:
    return context.answer(variable, column) if column == BLANK_CATEGORY else clipped(column, 40)
