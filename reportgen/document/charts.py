"""Charts of the tables' cells: a battery's answers, gaps between groups, changes and trends."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.document.bases import base_of
from reportgen.document.context import Context
from reportgen.document.figures import (
    ArrowRow,
    Arrows,
    Bar,
    Bars,
    Chart,
    DotPlot,
    DotRow,
    Line,
    Lines,
    StackedBars,
    StackedRow,
    group_tone,
)
from reportgen.document.model import Figure
from reportgen.findings.evidence import Gap
from reportgen.findings.gap_words import figure_of
from reportgen.findings.questions import Battery
from reportgen.tables.cells import TESTED_BASE, Cell, Key
from reportgen.text.labels import clipped
from reportgen.text.language import Style
from reportgen.text.message import Amount, Message, length_of, message

MOST_DOTS = 6
_MOST_GROUP_BARS, _MOST_BARS, _MOST_IN_A_RUN, _CLOSE, _WIDE = 16, 11, 6, 0.85, 0.7
_LONGEST_ROW = 48
"""The characters of a question and its answer that a row's label has room for."""


def figure(
    context: Context,
    name: str,
    title: Message,
    measured: Message,
    chart: Chart,
    note: str = "",
    cells: Iterable[Cell | None] = (),
) -> Figure:
    words, subtitle = context.say.sentences([title]).rstrip("."), context.say.word(measured)
    return Figure(name, words, chart, f"{words}. {subtitle}.", note, subtitle, base=base_of(context, cells))


def battery_figure(
    context: Context, battery: Battery, name: str, told: Sequence[str] = (), kept: Sequence[str] = ()
) -> Figure:
    questions, first, names = context.questions, battery.questions[0], context.names
    chart: Chart
    cells = [cell for it in battery.questions if (cell := questions.cell(it.name, it.lead))]
    if battery.kind in ("binary", "option", "mean"):
        bars = [
            Bar(
                context.variable(it.variable),
                it.value,
                0,
                it.variable in told,
                context.amount(it),
                kept=it.variable in kept,
            )
            for it in cells
        ]
        chart = Bars(bars, context.style(cells[0]))
        measured = names.measured(first.name, first.lead, alone=True)
        if question := names.question_of(first.name):
            measured = message("measured.options", question=question)
    else:
        answers, nets = (*battery.answers, *battery.opt_outs), [first.lead] * (first.lead in first.nets)
        rows = [
            StackedRow(
                context.variable(it.name),
                [cell.value if (cell := questions.cell(it.name, answer)) else 0 for answer in answers],
                [questions.value(it)] * len(nets),
                it.name in told,
                it.name in kept,
            )
            for it in battery.questions
        ]
        titles = [context.answer(first.name, it or "") for it in answers]
        lead = questions.cell(first.name, first.lead)
        net_titles = [context.say.word(names.net_title(first.name, it or "")) for it in nets]
        style = context.style(lead) if lead else "percent"
        chart = StackedBars(titles, rows, battery.kind == "scale", len(battery.opt_outs), net_titles, style)
        measured = message("measured.answers")
        if nets and net_titles == [context.say("column.net")]:
            measured = message("measured.answers.net", answers=names.answers_in(first.name, nets[0] or ""))
    return figure(context, name, names.level_headline(battery), context.dated(measured), chart, cells=cells)


def bars_of(bars: list[Bar], style: Style, reference: Bar | None, spread: float | None) -> Bars:
    """From the reference where a gap is wide beside the rows' `spread`, yet too small a part of the amounts to see."""
    low, high = (end(it.value for it in bars) for end in (min, max))
    is_hidden = style != "percent" and low > _CLOSE * high and spread is not None and high - low > _WIDE * spread
    # Two such bars would only show which group is the smaller.
    return Bars(bars, style, reference, from_reference=is_hidden and reference is not None and len(bars) > 2)


def _drawn_groups(context: Context, gap: Gap, room: int) -> list[Cell]:
    """Where room is short, those that are told and those at the two ends. The smallest go first."""
    # A small pool has one figure for unlike things, which would be read as that of its first.
    cells = [it for it in gap.cells if not it.pooled or it.n >= TESTED_BASE]
    told = [it for it in cells if it in (gap.high, gap.low)]
    ranked = sorted(cells, key=lambda it: -it.value)
    large = [it for it in ranked if it.n >= min(TESTED_BASE, *(own.n for own in told))]
    inwards = sorted(large, key=lambda it: min(large.index(it), len(large) - 1 - large.index(it)))
    wanted = [*told, *(it for it in inwards if it not in told), *(it for it in ranked if it not in large)]
    kept = wanted[: max(room, len(told) + sum(it not in told for it in inwards[:2]))]
    return [it for it in (cells if context.questions.is_ordered(gap.by) else ranked) if it in kept]


def breakdown_figure(context: Context, gaps: Sequence[Gap], name: str, title: Message) -> Figure:
    """One figure in the groups of one grouping or of several."""
    names, word, first, bars = context.names, context.say.word, gaps[0], list[Bar]()

    def bar(gap: Gap, cell: Cell, label: str, heading: str = "") -> Bar:
        amount = figure_of(names, gap, cell)
        text = context.brief(amount) if isinstance(amount, Amount) and cell.category is None else ""
        return Bar(label, cell.value, 0, gap.size > 0 and cell in (gap.high, gap.low), text, heading)

    for at, gap in enumerate(gaps):
        room = min(_MOST_BARS - len(bars) - 2 * len(gaps[at + 1 :]), _MOST_IN_A_RUN) if gaps[1:] else _MOST_GROUP_BARS
        cells = _drawn_groups(context, gap, room)
        heading = word(names.with_unit(gap.by, gap.high.group or "")) * (len(gaps) > 1)
        if heading and len(cells) < len(gap.cells):
            heading = context.say("name.some_of", heading=heading, shown=len(cells), count=len(gap.cells))
        bars += [bar(gap, it, word(names.group_of_base(it)), heading * (it is cells[0])) for it in cells]
    whole = replace(bar(first, first.overall, context.everyone), highlighted=False)
    if not names.is_survey and first.overall.category is None and context.spec.dataset.label:
        # The average of states is not the country's figure.
        whole = replace(whole, label=context.say("name.median" if first.of_medians else "measured.mean.alone"))
    what = (
        message("measured.median", question=names.variable(first.question.name))
        if first.of_medians
        else names.measured(*first.overall.key[:2])
    )
    measured = (
        message("measured.among", what=what)
        if gaps[1:]
        else message("measured.by", what=what, by=names.with_unit(first.by, first.high.group or ""))
    )
    if not gaps[1:] and len(bars) < len(first.cells):
        measured = message("measured.some", what=measured, shown=len(bars), count=len(first.cells))
    chart = bars_of(bars, context.style(first.overall), whole, first.overall.sd)
    return figure(context, name, title, context.dated(measured), chart, cells=(it for gap in gaps for it in gap.cells))


def gaps_figure(context: Context, gaps: Sequence[Gap], name: str, title: Message, most_dots: int = MOST_DOTS) -> Figure:
    """Several gaps of one grouping as dots, or the first as bars where groups are many or small, or units differ."""
    first, names = gaps[0], context.names
    by, groups = first.by, [it.group or "" for it in first.cells]

    def cell(gap: Gap, group: str) -> Cell | None:
        return next((it for it in gap.cells if it.group == group), None)

    alike = [
        it
        for it in gaps
        if it.overall.is_share == first.overall.is_share and names.same_scale(it.overall, first.overall)
    ]
    if any(length_of(names.figure_label(*it.overall.key[:2])) > _LONGEST_ROW for it in alike):
        alike = [it for it in alike if it.overall.category == first.overall.category]
    if len(groups) > most_dots or len(alike) < 2 or min(it.n for it in first.cells) < TESTED_BASE:
        return breakdown_figure(context, [first], name, title)
    shared = len({it.overall.category for it in alike}) == 1
    rows = [
        DotRow(
            context.variable(it.overall.variable)
            if shared
            else context.say.word(names.figure_label(*it.overall.key[:2])),
            [found.value if (found := cell(it, group)) else math.nan for group in groups],
            it.overall.value if len(groups) == 1 else None,
            it is first,
        )
        for it in alike
    ]
    everyone = context.everyone if len(groups) == 1 else ""
    dots = DotPlot([context.group(by, it) for it in groups], rows, context.style(first.overall), everyone)
    measured = names.measured(*first.overall.key[:2], alone=True) if shared else message("measured.answers")
    measured = message("measured.by", what=measured, by=names.variable(by))
    drawn = (cell(it, group) for it in alike for group in groups)
    return figure(context, name, title, context.dated(measured), dots, cells=drawn)


def arrows_figure(
    context: Context, changes: Sequence[Change], comparison: Comparison, name: str, title: Message
) -> Figure:
    """Those of the changes that are on the first one's scale."""
    cells = [context.questions.trend((it.variable or "", it.category, it.by, it.group)) for it in changes]
    found = [(it, next(filter(None, own))) for it, own in zip(changes, cells, strict=True) if any(own)]
    first = found[0][1]
    alike = [(it, cell) for it, cell in found if context.names.same_scale(cell, first)]
    shared = len({it.category for it, _ in alike}) == 1
    rows = [
        ArrowRow(
            context.variable(cell.variable)
            if shared
            else context.say.word(context.names.figure_label(cell.variable, cell.category)),
            it.before,
            it.after,
            not it.is_real,
        )
        for it, cell in sorted(alike, key=lambda it: -it[0].difference)
    ]
    measured = (
        context.names.measured(first.variable, first.category, alone=True) if shared else message("measured.answers")
    )
    period = message(
        "measured.period",
        what=measured,
        before=context.names.wave(comparison.before),
        after=context.names.wave(comparison.after),
    )
    both = (it for own in cells for it in own if it and it.wave in (comparison.before, comparison.after))
    amount = context.names.value(first)
    unit = 10**amount.decimals if isinstance(amount, Amount) and first.category is None else 100
    points = [(unit * it.before, unit * it.after) for it in rows]
    note = context.say("chart.rounding") * any(
        round(after) - round(before) != round(after - before) for before, after in points
    )
    return figure(context, name, title, period, Arrows(rows, context.style(first)), note, both)


def trend_figure(context: Context, keys: Sequence[Key], name: str, title: Message, since: str | None = None) -> Figure:
    """One figure over the waves: for everyone alone, or for some groups with everyone behind them."""
    questions, (variable, category, by, _) = context.questions, keys[0]
    labelled = [questions.waves.index(since)] if since else []

    def line(key: Key, name: str) -> Line:
        cells, is_backdrop = questions.trend(key), bool(by) and not key[2]
        margins = [it.margin if it else math.nan for it in cells] if len(keys) == 1 and not by else None
        groups = questions.groups.get(by or "", [])
        tone = group_tone(groups.index(key[3]), len(groups)) if key[3] in groups and len(groups) <= MOST_DOTS else None
        values = [it.value if it else math.nan for it in cells]
        return Line(name, values, is_backdrop, [] if is_backdrop else labelled, margins, tone)

    lines = [
        line(key, context.group(by, key[3] or "") if by else context.variable(key[0]) * (len(keys) > 1)) for key in keys
    ]
    lines += [line((variable, category, None, None), context.everyone)] * bool(by)
    first = next(it for key in [*keys, (variable, category, None, None)] for it in questions.trend(key) if it)
    chart = Lines([clipped(it, 16) for it in questions.waves], lines, context.style(first), context.years)
    measured = context.names.measured(variable, category, alone=len({key[0] for key in keys}) > 1)
    before, after = map(context.names.wave, (questions.waves[0], questions.waves[-1]))
    period = message("measured.period", what=measured, before=before, after=after)
    return figure(context, name, title, period, chart, cells=(it for key in keys for it in questions.trend(key)))
