"""The answers: every question in the latest wave, by battery, with nets and bases."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.describe.model import Measure
from reportgen.document import charts
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import Chart, StackedBars
from reportgen.document.model import Block, Cell, RowRole, Section, Sparkline, Table, TableColumn
from reportgen.findings.questions import Battery, Question
from reportgen.tables.cells import LOW_BASE
from reportgen.tables.nets import NPS
from reportgen.text.language import Style

_FEWEST_IN_A_GRID, _MOST_ANSWERS, _MOST_BARS = 3, 11, 45
_GIVEN_TWICE, _ALIKE = 20, 0.9
_NARROWEST = 0.03
"""The least share whose segment has room for its figure, beside the longest labels."""


def answers(context: Context) -> list[Section]:
    if context.spec.method.reads_counts:
        return []
    blocks: list[Block] = []
    listed: list[Question] = []
    grids = 0
    for battery in (it for it in context.questions.batteries if it.kind != "mean"):
        if len(battery.questions) < _FEWEST_IN_A_GRID or len(battery.answers) > _MOST_ANSWERS:
            listed += battery.questions
            continue
        grids += 1
        blocks += _battery(context, battery, grids)
    if listed:
        kind = "answers" if context.names.is_survey else "categories"
        blocks.append(_listed(context, listed, f"table.{kind}.other" if grids else f"table.{kind}"))
    blocks += _numbers(context)
    title = context.say("section.answers" if context.names.is_survey else "section.variables")
    return [Section("answers", title, blocks)] if blocks else []


def _battery(context: Context, battery: Battery, number: int) -> list[Block]:
    """A battery whose chart has all its figures is not given twice. In a long one, slivers may lack theirs."""
    table, count = _grid(context, battery, f"answers_{number}"), len(battery.questions)
    if count > _MOST_BARS:
        return [table]
    figure = charts.battery_figure(context, battery, f"battery_{number}")
    bases = [context.description.measures[it.name].n for it in battery.questions]
    is_enough = count > _GIVEN_TWICE or (context.names.is_survey and _prints_all(figure.chart, battery))
    if not is_enough or len(battery.questions[0].nets) > 1 or min(bases) < max(_ALIKE * max(bases), LOW_BASE):
        return [figure, table]
    note = context.say("figure.bases", low=min(bases), high=max(bases), count=len({*bases}))
    return [replace(figure, note=note), replace(table, shown=0)]


def _prints_all(chart: Chart, battery: Battery) -> bool:
    if not isinstance(chart, StackedBars):
        return not battery.opt_outs
    has_slivers = any(0 < share < _NARROWEST for row in chart.rows for share in row.shares)
    return not has_slivers and len(chart.net_titles) == len(battery.questions[0].nets)


def _note(context: Context, bases: Sequence[float]) -> str:
    key = "table.answers.note.weighted" if context.results.data.weighted else "table.answers.note"
    return f"{context.say(key) * context.names.is_survey} {context.low_note(bases)}".strip()


def _grid(context: Context, battery: Battery, name: str) -> Table:
    questions, first = battery.questions, battery.questions[0]
    columns = [context.column("question", [context.variable(it.name) for it in questions])]
    shown = first.quoted if battery.kind == "option" else (*battery.answers, *battery.opt_outs)
    nets = sorted(first.nets, key=lambda it: it != first.lead)
    for figure in (*shown, *nets):
        cells = [context.questions.cell(it.name, figure) for it in questions]
        style: Style = "score" if figure == NPS else "percent"
        group = context.say("column.net") if figure in nets else ""
        values = [it.value if it else None if figure in nets else 0.0 for it in cells]
        columns.append(TableColumn(context.answer(first.name, figure or ""), values, style, group))
    bases = [context.description.measures[it.name].n for it in questions]
    low = list(map(context.is_low, bases))
    columns.append(context.column("base", bases, "count", low_base=low))
    title = context.say("table.answers.battery", count=len(questions))
    return Table(name, title, columns, note=_note(context, bases), shown=PAGE_ROWS)


def _listed(context: Context, questions: Sequence[Question], title: str) -> Table:
    rows: list[tuple[str, Cell, RowRole | None, Style | None]] = []
    bases = []
    for question in questions:
        rows.append((context.variable(question.name), None, "heading", None))
        cells = [
            context.questions.cell(question.name, it) for it in (*question.answers, *question.opt_outs, *question.nets)
        ]
        for cell in filter(None, cells):
            label, style = context.answer(cell.variable, cell.category or ""), context.style(cell)
            rows.append((label, cell.value, "net" if cell.net else None, style))
        bases.append(next(filter(None, cells)).n)
        rows.append((context.say("column.base"), bases[-1], "base", "count"))
    labels, values, roles, styles = zip(*rows, strict=True)
    low = [role == "base" and context.is_low(value) for role, value in zip(roles, values, strict=True)]
    stub = context.column("answer" if context.names.is_survey else "category", labels)
    columns = [stub, context.column("share", values, "percent", bar=1, low_base=low)]
    note = _note(context, bases)
    return Table("answers", context.say(title), columns, note=note, shown=2 * PAGE_ROWS, roles=roles, row_styles=styles)


def _numbers(context: Context) -> list[Block]:
    measures = [it for it in context.description.profile.measures if it.mean is not None]
    if not measures:
        return []
    sparks = {name: Sparkline((it / it.max()).tolist()) for name, (_, it) in context.cloud.histograms.items()}

    def name(measure: Measure) -> str:
        label = context.variable(measure.variable)
        return label if measure.variable in context.questions.all else context.say("name.supplementary", label=label)

    columns = [context.column("variable", [name(it) for it in measures])]
    for key in ("mean", "sd", "minimum", "maximum"):
        if any(values := [getattr(it, key) for it in measures]) or key == "mean":
            whole = key in ("minimum", "maximum") and all(value is None or value == round(value) for value in values)
            # Ratings on one scale take the same decimals, whatever their spreads.
            scales = [1 if whole else it.bounds[1] / 2 if it.bounds else it.sd or 0 for it in measures]
            texts = context.aligned(values, scales, 1 if whole else 3, keep_small=key != "mean")
            columns.append(context.column(key, values, "number", texts=texts))
    low = [context.is_low(it.n) for it in measures]
    columns.append(context.column("base", [it.n for it in measures], "count", low_base=low))
    if sparks:
        columns.append(context.column("distribution", [sparks.get(it.variable) for it in measures]))
    note = context.low_note(it.n for it in measures)
    return [Table("numeric_variables", context.say("table.numbers"), columns, note=note, shown=PAGE_ROWS)]
