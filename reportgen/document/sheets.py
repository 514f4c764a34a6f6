"""The workbook's own tables: the topline, and the crosstabs as research firms lay them out."""

from collections.abc import Collection, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from reportgen.document.context import Context, known
from reportgen.document.model import RowRole, Table, TableColumn
from reportgen.tables.cells import LOW_BASE, TESTED_BASE, Cell, Key
from reportgen.tables.pairs import MOST_GROUPS, Lead, leads_of
from reportgen.text.language import Style


class _Row(NamedTuple):
    label: str
    role: RowRole | None
    variable: str
    category: str | None = None
    field: str = "value"
    """Of its cells."""

    def cell(self, context: Context, by: str | None = None, group: str | None = None) -> Cell | None:
        return None if self.role == "heading" else context.questions.cell(self.variable, self.category, by, group)


def sheets(context: Context, sections: Collection[str]) -> list[Table]:
    """Each only where the report has a part that it details."""
    rows = _rows(context)
    has_groups = context.questions.groups and ("differences" in sections or "segments" in sections)
    made = [_topline(context, rows)] if rows and "answers" in sections else []
    return made + ([_crosstabs(context, rows)] if rows and has_groups else [])


def _rows(context: Context) -> list[_Row]:
    """In the questionnaire's order."""
    rows, say = [], context.say
    for question in context.questions.asked:
        name = question.name
        figures = [
            _Row(context.answer(name, it), "net" if it in question.nets else None, name, it)
            for it in (*question.answers, *question.opt_outs, *question.nets)
        ]
        figures = [it for it in figures if it.cell(context)] or [_Row(say("column.mean"), None, name)]
        bases = {"sheets.base.unweighted": "n", "sheets.base.weighted": "weighted_n"}
        bases = bases if context.results.data.weighted else {"column.base": "n"}
        rows.append(_Row(context.variable(name), "heading", name))
        rows += [_Row(say(key), "base", name, figures[0].category, field) for key, field in bases.items()]
        rows += figures
    return rows


def _column(
    context: Context, title: str, rows: Sequence[_Row], cells: Sequence[Cell | None], **look: object
) -> TableColumn:
    values = [getattr(cell, row.field) if cell else None for row, cell in zip(rows, cells, strict=True)]
    low = [bool(it and it.n < LOW_BASE and context.is_sample) for it in cells]
    return TableColumn(title, values, "percent", low_base=low if any(low) else None, **look)  # type: ignore[arg-type]


def _table(context: Context, name: str, rows: Sequence[_Row], columns: list[TableColumn], notes: list[str]) -> Table:
    say = context.say
    notes = notes + [say("table.low_base", limit=LOW_BASE)] * any(it.low_base for it in columns)
    styles: list[Style | None] = [
        context.style(cell) if row.role != "base" and (cell := row.cell(context)) else None for row in rows
    ]
    return Table(
        name,
        say(f"sheets.{name}"),
        [context.column("question", [row.label for row in rows]), *columns],
        note=" ".join(notes),
        shown=0,
        subtitle=context.questions.wave or "",
        roles=[row.role for row in rows],
        row_styles=styles,
    )


def _topline(context: Context, rows: Sequence[_Row]) -> Table:
    say, questions = context.say, context.questions
    cells = [row.cell(context) for row in rows]
    figures = [None if row.role == "base" else cell for row, cell in zip(rows, cells, strict=True)]
    columns, notes = [_column(context, questions.wave or say("column.everyone"), rows, cells)], [say("sheets.shares")]
    if context.is_sample:
        columns.append(
            TableColumn(say("sheets.margin"), known(it.margin if it else None for it in figures), "percent1")
        )
    if comparison := context.results.comparison:
        before = questions.waves.index(comparison.before)
        columns.append(
            _column(context, comparison.before, rows, [it and questions.trend(it.key)[before] for it in cells])
        )
        changes = [it and it.versus_previous for it in figures]
        signs = [it.sign if it else 0 for it in changes]
        columns.append(
            TableColumn(say("column.since"), [it.difference if it else None for it in changes], "points", signs=signs)
        )
        notes.append(say("sheets.changes"))
    return _table(context, "topline", rows, columns, notes)


def _crosstabs(context: Context, rows: Sequence[_Row]) -> Table:
    say, questions = context.say, context.questions
    cells = [it for it in questions.latest.values() if it.variable != questions.segment]
    # Segments were made from the answers and so differ on them. That must not lower the bar for other groups.
    leads = leads_of(it for it in cells if it.by == questions.segment)
    leads |= leads_of(it for it in cells if it.by != questions.segment)
    columns = [_column(context, say("column.everyone"), rows, [row.cell(context) for row in rows])]
    for by, groups in questions.groups.items():
        letters = dict(zip(groups, ascii_uppercase, strict=False)) if 1 < len(groups) <= MOST_GROUPS else {}
        for group in groups:
            own = [row.cell(context, by, group) for row in rows]
            above = [
                _letters(cell, leads, letters) if letters and row.role != "base" else ""
                for row, cell in zip(rows, own, strict=True)
            ]
            look = {"group": context.names.variable(by), "letter": letters.get(group, ""), "letters": above}
            columns.append(_column(context, context.group(by, group), rows, own, **look))
    notes = [say("sheets.letters", limit=TESTED_BASE)] + [say("sheets.clustered")] * bool(context.spec.dataset.cluster)
    notes += [say("sheets.no_letters", most=MOST_GROUPS)] * (max(map(len, questions.groups.values())) > MOST_GROUPS)
    return _table(context, "crosstabs", rows, columns, [say("sheets.shares"), *notes])


def _letters(cell: Cell | None, leads: Mapping[Key, list[Lead]], letters: Mapping[str, str]) -> str:
    own = (
        [letters[it.group] if it.is_firm else letters[it.group].lower() for it in leads.get(cell.key, ())]
        if cell
        else []
    )
    return " ".join(sorted(own, key=str.lower))
