"""One unit's report: its findings, its results on every question, and its trend. It shows no other unit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from reportgen.analysis.describe.model import Split
from reportgen.document import charts, front
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import ArrowRow, Arrows, Bar, Bars, Chart, DotPlot, DotRow
from reportgen.document.model import (
    Block,
    Callout,
    Document,
    Figure,
    KeyFinding,
    KeyFindings,
    RowRole,
    Section,
    Table,
    TableColumn,
)
from reportgen.document.outline import cover
from reportgen.findings.gaps import in_deviations
from reportgen.findings.splits import Score, Unit, UnitFinding, unit_findings, unit_verdict
from reportgen.tables.cells import LOW_BASE, TESTED_BASE, Cell
from reportgen.text.labels import clipped
from reportgen.text.message import message

_ENDS, _DRAWN_TRENDS, _TABLED_WAVES, _TABLED_TRENDS = 3, 2, 8, 30
_Row = str | Score
"""A heading, or a line of figures."""


def scorecard(context: Context, split: Split) -> Document:
    say, unit = context.say, Unit(context.names, context.provenance.split or "", split.value)
    name, rows, comparison = say.word(unit.name), _rows(context, unit), context.results.comparison
    since = context.names.wave(comparison.before) if comparison else None
    findings = unit_findings(unit, since, context.interpretation.subject)
    sections = [Section("findings", say("section.findings"), _first_page(context, unit, split, findings))]
    if rows:
        tables = _abridged_results(context, name, rows, findings)
        sections.append(Section("scorecard", say("scorecard.section.results"), tables))
    if trends := _trends(context, unit, rows):
        sections.append(Section("trends", say("scorecard.section.trends"), trends))
    title = say("scorecard.title", unit=clipped(name, 80), title=context.spec.shown_title)
    document = cover(context, title, context.spec.report.subtitle or front.subtitle(context), sections)
    answered = say("scorecard.fieldwork", n=split.n, subjects=context.subjects, all=context.description.profile.n)
    weighted = say("fieldwork.weighted") * context.results.data.weighted
    return replace(document, fieldwork=" · ".join(filter(None, [context.description.wave, answered, weighted])))


def _first_page(context: Context, unit: Unit, split: Split, findings: Sequence[UnitFinding]) -> list[Block]:
    say = context.say
    told = [
        KeyFinding(
            say.sentences([it.headline]).removesuffix("."),
            say.sentences(it.sentences),
            _figure(context, unit, it, f"finding_{number}"),
            (say("scorecard.more"), "scorecard") if number == 1 else None,
        )
        for number, it in enumerate(findings, 1)
    ]
    found = unit_verdict(unit, split.n, context.interpretation.flags)
    words = say.sentences([found.headline]), say.sentences(found.sentences)
    return [
        KeyFindings(told or [KeyFinding(say("scorecard.nothing"), "")]),
        Callout(found.severity, say("verdict.label"), *words),
    ]


def _figure(context: Context, unit: Unit, finding: UnitFinding, name: str) -> Figure:
    names, first, comparison = context.names, finding.scores[0], context.results.comparison
    scores = [it for it in finding.scores if names.same_scale(it.overall, first.overall)]
    told = [first, scores[-1]] if finding.chart == "levels" else [first]
    count, shared = len(scores), len({it.own.category for it in scores}) == 1
    measured = names.measured(*first.own.key[:2], alone=True) if shared else message("measured.answers")
    if count > 2 * _ENDS:
        scores = scores[:_ENDS] + scores[-_ENDS:]
        measured = message("scorecard.measured.ends", what=measured, count=_ENDS, all=count)

    def label(score: Score) -> str:
        return (
            context.variable(score.own.variable) if shared else context.say.word(names.figure_label(*score.own.key[:2]))
        )

    chart: Chart
    if finding.chart == "changes" and comparison:
        arrows = [
            ArrowRow(label(it), it.own.value - (it.change or 0), it.own.value, not it.move, highlighted=it is first)
            for it in sorted(scores, key=lambda it: -(it.change or 0))
        ]
        chart = Arrows(arrows, context.style(first.own))
        measured = message("measured.period", what=measured, before=comparison.before, after=comparison.after)
    elif count == 1:
        # Two dots alone would fill the line, however small their gap.
        cells = {context.say.word(unit.name): first.own, context.everyone: first.overall}
        bars = [Bar(name, it.value, 0, it is first.own, context.amount(it)) for name, it in cells.items()]
        chart, measured = Bars(bars, context.style(first.own)), context.dated(names.measured(*first.own.key[:2]))
    else:
        dots = [DotRow(label(it), [it.own.value], it.overall.value, it in told) for it in scores]
        chart = DotPlot([context.say.word(unit.name)], dots, context.style(first.own), context.everyone)
        measured = context.dated(measured)
    return charts.figure(context, name, finding.headline, measured, chart, cells=(it.own for it in scores))


def _rows(context: Context, unit: Unit) -> list[_Row]:
    rows: list[_Row] = []
    for battery in context.questions.batteries:
        for scores in unit.scores_of(battery):
            first = scores[0].own
            measured = context.say.sentences([context.names.measured(*first.key[:2], alone=True)])
            rows += [context.variable(first.variable) if battery.kind == "nominal" else measured, *scores]
    return rows


def _is_answer(context: Context, cell: Cell) -> bool:
    return context.questions.all[cell.variable].kind == "nominal"


def _table(
    context: Context,
    name: str,
    title: str,
    rows: Sequence[_Row],
    columns: list[TableColumn],
    note: str,
    with_questions: bool = False,
) -> Table:
    """`with_questions` names each answer's question beside it, where no heading does."""

    def label(cell: Cell) -> str:
        if not _is_answer(context, cell):
            return context.variable(cell.variable)
        if with_questions:
            return context.say.word(context.names.figure_label(*cell.key[:2]))
        return context.answer(cell.variable, cell.category or "")

    stub = context.column("question", [it if isinstance(it, str) else label(it.own) for it in rows])
    roles: list[RowRole | None] = ["heading" if isinstance(it, str) else None for it in rows]
    styles = [None if isinstance(it, str) else context.style(it.own) for it in rows]
    notes = [note, *[context.say("table.low_base", limit=LOW_BASE)] * any(any(it.low_base or ()) for it in columns)]
    return Table(name, title, [stub, *columns], note=" ".join(notes).strip(), roles=roles, row_styles=styles)


def _levels(context: Context, title: str, cells: Sequence[Cell | None], bar: float | None = None) -> TableColumn:
    texts = [(context.amount(it) or None) if it else None for it in cells]
    low = [bool(it and it.n < LOW_BASE and context.is_sample) for it in cells]
    return TableColumn(title, [it.value if it else None for it in cells], "percent", bar=bar, texts=texts, low_base=low)


def _differences(
    context: Context, title: str, cells: Sequence[Cell | None], values: Sequence[float | None], signs: Sequence[int]
) -> TableColumn:
    """In points, or in a mean's own unit."""
    texts: list[str | None] = []
    for cell, value in zip(cells, values, strict=True):
        if cell is None or value is None or cell.category is not None:
            texts.append(None)
            continue
        decimals = context.names.amount(cell.variable, cell.value).decimals
        shown = round(value * (100 if context.names.is_indicator(cell.variable) else 1), decimals)
        texts.append("+" * (shown > 0) + context.say.decimal(shown, decimals))
    return TableColumn(title, values, "score", texts=texts, signs=signs, shade=[0.45 * it for it in signs])


def _abridged_results(
    context: Context, name: str, rows: Sequence[_Row], findings: Sequence[UnitFinding]
) -> list[Block]:
    """In a long table, a nominal question keeps its leading answer and those of note. The workbook has the rest."""
    whole, drawn = _results(context, name, rows), {it.own.key for finding in findings for it in finding.scores}
    others: list[_Row] = []
    answers: list[Score] = []
    count = 0
    for above, row in pairwise(rows):
        if isinstance(row, str):
            continue
        if not _is_answer(context, row.own):
            others += [above, row] if isinstance(above, str) else [row]
            continue
        count += 1
        if isinstance(above, str) or row.lead or row.move or row.own.key in drawn:
            answers.append(row)
    if len(rows) <= PAGE_ROWS or len(answers) == count:
        return [whole]
    page = _results(context, name, [*others, context.say("measured.answers"), *answers], with_questions=True)
    note = f"{context.say('scorecard.abridged')} {page.note}"
    return [replace(page, name="scorecard_abridged", note=note), replace(whole, shown=0)]


def _results(context: Context, name: str, rows: Sequence[_Row], with_questions: bool = False) -> Table:
    say, questions = context.say, context.questions
    scores = [None if isinstance(it, str) else it for it in rows]
    own, gaps = [it.own if it else None for it in scores], [it.gap if it else None for it in scores]
    columns = [
        _levels(context, clipped(name, 40), own, 1 if any(it and it.is_share for it in own) else None),
        _levels(context, context.everyone, [it.overall if it else None for it in scores]),
        _differences(context, say("scorecard.gap"), own, gaps, [it.lead if it else 0 for it in scores]),
    ]
    changes = [it.change if it else None for it in scores]
    if (comparison := context.results.comparison) and any(it is not None for it in changes):
        before = [questions.trend(it.key)[questions.waves.index(comparison.before)] if it else None for it in own]
        columns.append(_levels(context, say("scorecard.before", wave=context.names.wave(comparison.before)), before))
        columns.append(
            _differences(context, say("column.since"), own, changes, [it.move if it else 0 for it in scores])
        )
    columns.append(context.column("base", [it.n if it else None for it in own], "count"))
    is_marked = any(any(it.signs or ()) for it in columns)
    note = say("scorecard.note" if is_marked else "scorecard.note.none", limit=TESTED_BASE)
    title = say("scorecard.results", unit=name)
    return context.of_latest(_table(context, "scorecard", title, rows, columns, note, with_questions))


def _trends(context: Context, unit: Unit, rows: Sequence[_Row]) -> list[Block]:
    """With two waves, the results say it all."""
    questions, say = context.questions, context.say
    followed = {it.own.key: [*filter(None, questions.trend(it.own.key))] for it in unit.scores}
    moved = sorted((it for it in followed.values() if len(it) > 2), key=lambda it: -_travel(it))
    blocks: list[Block] = []
    for number, first in enumerate([*{it[0].variable: it[0] for it in moved}.values()][:_DRAWN_TRENDS], 1):
        title = message("scorecard.trend", question=context.names.variable(first.variable) or context.label(first))
        blocks.append(charts.trend_figure(context, [first.key], f"trend_{number}", title))
    if not blocks:
        return []
    trends = [None if isinstance(it, str) else questions.trend(it.own.key) for it in rows]
    waves = [*enumerate(questions.waves)][-_TABLED_WAVES:]
    columns = [_levels(context, wave, [it[at] if it else None for it in trends]) for at, wave in waves]
    note = say("table.trends.note") * any(None in it[-_TABLED_WAVES:] for it in trends if it)
    table = _table(context, "trends", say("scorecard.trends", unit=unit.name), rows, columns, note)
    # A long one would double the scorecard's pages.
    return [*blocks, replace(table, shown=None if len(rows) <= _TABLED_TRENDS else 0)]


def _travel(cells: Sequence[Cell]) -> float:
    return round(in_deviations(cells[-1].value - cells[0].value, cells[-1]), 9)
