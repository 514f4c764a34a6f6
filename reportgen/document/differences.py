"""Who differs: questions by groups as a heat table, and the widest gaps drawn."""

from collections.abc import Sequence

from reportgen.document import charts
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.model import Block, Paragraph, RowRole, Section, Table, TableColumn
from reportgen.findings.gap_words import gap_headline
from reportgen.findings.gaps import in_deviations, widest_gaps
from reportgen.tables.cells import LOW_BASE, TESTED_BASE
from reportgen.text.message import message

_DRAWN_GROUPINGS, _DRAWN_GAPS, _PAGE_GROUPS = 3, 7, 40
_FULL_TINT = 0.6
"""Standard deviations from everyone: 30 points."""

Row = tuple[str, RowRole | None, str | None, str | None]
"""Its label and role, then the variable and category of its cells."""


def differences(context: Context) -> list[Section]:
    questions, say = context.questions, context.say
    if not questions.groups:
        return []
    groupings = questions.groupings
    gaps = sorted(filter(None, (widest_gaps(questions, it) for it in groupings)), key=lambda it: -it[0].size)
    blocks: list[Block] = []
    if groupings:
        named = [context.names.in_sentence(it[0].high.by or "") for it in gaps]
        lead = message("differs.lead", count=len(named), groupings=named) if gaps else message("differs.none")
        blocks.append(Paragraph(say.sentences([lead]), "lead"))
    for number, own in enumerate(gaps[:_DRAWN_GROUPINGS], 1):
        blocks.append(
            charts.gaps_figure(context, own[:_DRAWN_GAPS], f"gaps_{number}", gap_headline(context.names, own[0]))
        )
    on_page = [it for it in groupings if len(questions.groups[it]) <= _PAGE_GROUPS]
    if on_page:
        blocks.append(
            crosstab(context, "differences", say("table.differences"), summary_rows(context, on_page), on_page)
        )
    return [Section("differences", say("section.differences"), blocks)] if blocks else []


def summary_rows(context: Context, groupings: Sequence[str]) -> list[Row]:
    """The leading figure of each question, under a heading for its battery."""
    rows: list[Row] = []
    for battery in context.questions.batteries:
        questions = [it for it in battery.questions if [it.name] != list(groupings)]
        if battery.kind == "nominal":
            for it in questions:
                rows.append((context.variable(it.name), "heading", None, None))
                rows += [(context.answer(it.name, figure or ""), None, it.name, figure) for figure in it.tabled]
        elif questions:
            heading = context.names.measured(questions[0].name, questions[0].lead, alone=True)
            rows.append((context.say.sentences([heading]), "heading", None, None))
            rows += [(context.variable(it.name), None, it.name, it.lead) for it in questions]
    return [*rows, (context.say("column.base.largest"), "base", None, None)]


def crosstab(context: Context, name: str, title: str, rows: Sequence[Row], groupings: Sequence[str]) -> Table:
    """A base row that names no variable gives the largest base of its column."""
    questions, say = context.questions, context.say
    everyone = [questions.cell(variable, category) if variable else None for _, _, variable, category in rows]
    figures = [role != "base" for _, role, _, _ in rows]

    def column(title: str, by: str | None, group: str | None) -> TableColumn:
        cells = [
            questions.cell(variable, category, by, group) if variable else None for _, _, variable, category in rows
        ]
        largest = max((it.n for it in cells if it), default=None)
        values = [
            (it.value if shown else it.n) if it else None if shown or variable else largest
            for it, shown, (_, _, variable, _) in zip(cells, figures, rows, strict=True)
        ]
        cells = [it if shown else None for it, shown in zip(cells, figures, strict=True)]
        signs = [it.versus_rest.sign if it and it.versus_rest else 0 for it in cells]
        tints = [
            sign * min(in_deviations(it.value - whole.value, whole) / _FULL_TINT, 1) if it and whole and sign else 0
            for it, whole, sign in zip(cells, everyone, signs, strict=True)
        ]
        return TableColumn(
            title,
            values,
            "percent",
            context.names.variable(by) if by and [group] != [context.names.variable(by)] else "",
            shade=tints if by else None,
            texts=[(context.amount(it, unit=False) or None) if it else None for it in cells],
            signs=signs if by else None,
            low_base=[bool(it and it.n < LOW_BASE and context.is_sample) for it in cells],
        )

    columns = [context.column("question", [label for label, *_ in rows]), column(say("column.everyone"), None, None)]
    columns += [column(context.group(by, it), by, it) for by in groupings for it in questions.groups[by]]
    notes = [say("table.differences.signs", limit=TESTED_BASE)]
    notes += [say("table.low_base", limit=LOW_BASE)] * any(any(it.low_base or ()) for it in columns)
    styles = ["count" if not shown else it and context.style(it) for it, shown in zip(everyone, figures, strict=True)]
    roles = [role for _, role, _, _ in rows]
    return Table(name, title, columns, note=" ".join(notes), shown=2 * PAGE_ROWS, roles=roles, row_styles=styles)  # type: ignore[arg-type]
