"""Each figure over all the waves."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.document import charts
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.figures import Trend, Trends
from reportgen.document.model import Block, Table, TableColumn
from reportgen.findings.change_titles import change_title, movement_title
from reportgen.findings.moves import one_each
from reportgen.tables.cells import LOW_BASE, Key
from reportgen.text.labels import clipped
from reportgen.text.language import Style
from reportgen.text.message import Message, message

LISTED = 16
"""Figures that the table of changes has, even if they did not change."""
_PANELS, _SEGMENTS, _PAGE_WAVES = 8, 12, 12


def trend_figures(context: Context, comparison: Comparison) -> list[Block]:
    say, names, run = context.say, context.names, context.results.long_run or comparison
    # Between two waves, the changes have said it all.
    changes = one_each(names, run.answers) if len(context.results.waves) > 2 else []
    shares = [
        it for it in changes if (cell := context.questions.cell(it.variable or "", it.category)) and cell.is_share
    ]
    # Positions are only tested against the wave before. On a plane, the map of the waves draws them.
    axes = range(context.structure.described if len(context.planes[0]) == 1 else 0)

    def panels(kind: str, drawn: Sequence[Change]) -> tuple[Message, list[Trend]]:
        return change_title(names, drawn, run.before, kind), [_trend(context, it) for it in drawn]

    sets: list[tuple[str, Style, Message, list[Trend]]] = [
        ("answers", "percent", *panels("answers", shares[:_PANELS])),
        ("means", "fixed", *panels("means", [it for it in changes if it.category is None][:_PANELS])),
        ("axes", "fixed", movement_title(names, comparison, axes), [_axis(context, axis) for axis in axes]),
        ("segments", "percent", *panels("segments", run.segments[:_SEGMENTS])),
    ]
    waves = [clipped(wave.wave, 16) for wave in context.results.waves]
    period = {"before": names.wave(context.results.waves[0].wave), "after": context.wave}
    blocks: list[Block] = []
    for key, style, title, drawn in (it for it in sets if it[-1]):
        measured = message("measured.period", what=message(f"trend.{key}"), **period)
        chart = Trends(waves, drawn, style, context.years)
        note = context.across_waves(say("trend.note", count=len(drawn)))
        blocks.append(charts.figure(context, f"trend_{key}", title, measured, chart, note))
    return blocks


def _trend(context: Context, change: Change) -> Trend:
    cells = context.questions.trend((change.variable or "", change.category, None, None))
    values, margins = np.array([(it.value, it.margin) if it else (math.nan, math.nan) for it in cells]).T
    if change.category is None:
        # Means in different units share one scale as gaps from their first wave.
        first = next(filter(None, cells))
        values, margins = (values - first.value) / (first.sd or 1), margins / (first.sd or 1)
    return Trend(context.label(change), values, margins)


def _axis(context: Context, axis: int) -> Trend:
    title = context.say("trend.axis", axis=axis + 1, end=context.names.quoted_end(axis + 1, "positive"))
    values, margins = np.array([(wave.coord[axis], wave.means.margin[axis]) for wave in context.results.waves]).T
    return Trend(title, values, margins)


def trend_tables(context: Context) -> list[Block]:
    """On the page, a figure for each question. In the workbook, every figure of every group."""
    questions = context.questions
    keys: list[Key] = [(it.name, figure, None, None) for it in questions.all.values() for figure in it.tabled]
    keys = [it for it in keys if any(questions.trend(it))]
    is_repeat = len(questions.waves) == 2 and len(keys) <= LISTED
    shown = PAGE_ROWS if len(questions.waves) <= _PAGE_WAVES and not is_repeat else 0
    everything = list(dict.fromkeys(cell.key for cell in reversed(context.results.tables) if not cell.pooled))[::-1]
    order = {name: place for place, name in enumerate(questions.all)}
    everything.sort(key=lambda key: order.get(key[0], len(order)))
    groups = [
        context.say.word(context.names.label(by, group)) if by else context.say("column.everyone")
        for *_, by, group in everything
    ]
    full = _over_waves(context, "group_trends", everything)
    full = replace(full, columns=[full.columns[0], context.column("group", groups), *full.columns[1:]], stub=2, shown=0)
    return [replace(_over_waves(context, "trends", keys), shown=shown), full]


def _over_waves(context: Context, name: str, keys: Sequence[Key]) -> Table:
    trends = [context.questions.trend(key) for key in keys]
    firsts = [next(filter(None, it)) for it in trends]
    columns = [context.column("element", [context.label(it) for it in firsts])]
    for wave, cells in zip(context.questions.waves, zip(*trends, strict=True), strict=False):
        texts = [(context.amount(it) or None) if it else None for it in cells]
        low = [bool(it and context.is_low(it.n)) for it in cells]
        columns.append(
            TableColumn(wave, [it.value if it else None for it in cells], "percent", texts=texts, low_base=low)
        )
    notes = [context.say("table.trends.note")] * any(None in it for it in trends)
    notes += [context.say("table.low_base", limit=LOW_BASE)] * any(any(it.low_base or ()) for it in columns)
    styles = [context.style(it) for it in firsts]
    return Table(name, context.say(f"table.{name}"), columns, note=" ".join(notes), row_styles=styles)


def waves_table(context: Context) -> Table:
    waves, say = context.results.waves, context.say
    columns = [
        context.column("wave", [wave.wave for wave in waves]),
        context.column("n", [wave.n for wave in waves], "count", low_base=[context.is_low(it.n) for it in waves]),
    ]
    if context.results.data.weighted:
        columns.append(context.column("effective", [wave.n_effective for wave in waves], "count"))
    for axis in range(context.structure.described):
        margins = known(float(it.means.margin[axis]) for it in waves)
        columns.append(
            context.column("mean_score", [float(it.coord[axis]) for it in waves], "fixed", group=context.axis(axis))
        )
        columns.append(context.column("margin", margins, "fixed", group=context.axis(axis)))
    return Table("waves", say("table.waves"), columns, note=context.low_note(it.n for it in waves), shown=PAGE_ROWS)
