"""A contingency table: its test, its counts, its profiles and its most telling cells."""

from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.model import Block, Paragraph, RowRole, Table, TableColumn
from reportgen.findings.dating import dated_text, needs_date
from reportgen.methods.points import BLANK_CATEGORY
from reportgen.methods.results import Contingency
from reportgen.tables.cells import LOW_BASE
from reportgen.text.labels import clipped
from reportgen.text.language import Language, Style
from reportgen.text.message import message

_PAGE_COLUMNS, _FIRST_ROWS, _PAGE_CELLS = 12, 30, 10
_PROFILED_ROWS = 15
"""Over more rows, a column's shares are all small, and its tints are those of the row profiles."""
_PROFILED_CELLS = 100_000
"""Beyond this, the workbook holds the counts alone: profiles are one formula away."""


def table_blocks(context: Context) -> list[Block]:
    structure, table, say = context.structure, context.structure.contingency, context.say
    assert table is not None
    test = structure.tests["chi2"]
    key = "chi2.linked" if structure.has_structure else "chi2.independent"
    blocks: list[Block] = []
    if latest := context.interpretation.wave_table:
        # Page 1 sends its reader here for the shares that it quotes.
        shares = [it for it in _figures(context, latest, False) if it.name in ("row_profiles", "respondent_shares")]
        blocks += [context.of_latest(replace(it, name=f"latest_{it.name}")) for it in shares]
    chi2 = message(key, statistic=float(test["statistic"]), df=test["df"], p=float(test["p"]))
    chi2 = dated_text(chi2, context.results, context.names) if needs_date(context.results) else chi2
    blocks.append(Paragraph(say.word(chi2), "lead", say("chi2.heading")))
    blocks += _figures(context, table, structure.has_structure)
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


def _figures(context: Context, table: Contingency, is_shaded: bool) -> list[Table]:
    say, blocks = context.say, list[Table]()
    rows = [context.label(row) for row in table.rows]
    shown = 0 if len(table.columns) > _PAGE_COLUMNS else PAGE_ROWS if len(rows) < PAGE_ROWS else _FIRST_ROWS
    group = context.names.variable(table.column_variable)

    def matrix(name: str, values: Floats, style: Style, *margins: str, shade: Floats | None = None) -> Table:
        """`margins` are the keys of the last row and of the last column, where there are such."""
        titles = [*(_title(context, table.column_variable, title) for title in table.columns), *map(say, margins[1:])]
        columns = [TableColumn(context.names.variable(table.row_variable), [*rows, *map(say, margins[:1])])]
        for index, title in enumerate(titles):
            tint = None if shade is None else shade[:, index].tolist()
            heading = group if index < len(table.columns) else ""
            columns.append(TableColumn(title, values[:, index].tolist(), style, heading, shade=tint))
        note = context.weighted_note if shade is None else say("table.profiles.note") * is_shaded
        roles: list[RowRole | None] = [*(None for _ in rows), "total"] if margins else []
        return Table(name, say(f"table.{name}"), columns, note=note, shown=shown, roles=roles)

    counts, by_row = table.with_totals, table.row_profiles
    whole = context.results.data.weighted or np.array_equal(counts, counts.round())
    lift = by_row / by_row[-1] - 1
    shade = np.clip(lift / max(float(np.abs(lift).max()), 0.5), -1, 1) * is_shaded
    if table.shares is not None:
        blocks.append(matrix("respondent_shares", table.shares, "percent", shade=shade[:-1, :-1]))
    else:
        blocks.append(matrix("counts", counts, "count" if whole else "number", "column.total", "column.total"))
    if table.shares is None and table.counts.size <= _PROFILED_CELLS:
        across = matrix("row_profiles", by_row, "percent", "column.all", "column.total", shade=shade)
        down = matrix("column_profiles", table.column_profiles, "percent", "column.total", "column.all", shade=shade)
        down = down if len(rows) <= _PROFILED_ROWS else replace(down, shown=0)
        blocks += [_with_bases(across, counts[:, -1:], say), _with_bases(down, counts[-1:], say)]
    return blocks


def _with_bases(profiles: Table, bases: Floats, say: Language) -> Table:
    """Marks the shares of a row, or of a column, that holds few counts."""
    stub, *columns = profiles.columns
    low = np.broadcast_to(bases < LOW_BASE, (profiles.length, len(columns)))
    if not low.any():
        return profiles
    marked = [replace(it, low_base=own) for it, own in zip(columns, low.T.tolist(), strict=True)]
    return replace(
        profiles, columns=[stub, *marked], note=f"{profiles.note} {say('table.low_base', limit=LOW_BASE)}".strip()
    )


def _title(context: Context, variable: str, column: str) -> str:
    return context.answer(variable, column) if column == BLANK_CATEGORY else clipped(column, 40)
