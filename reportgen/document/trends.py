"""Each figure over all the waves."""

from collections.abc import Sequence

import numpy as np

from reportgen.analysis.waves.model import Change, Comparison, Wave
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.figures import Trend, Trends
from reportgen.document.model import Block, Figure, Table
from reportgen.findings.changes import one_each_first
from reportgen.inference.estimates import Estimate
from reportgen.text.labels import clipped
from reportgen.text.language import Style

_PANELS, _AXES, _SEGMENTS = 8, 4, 12


def trend_figures(context: Context, comparison: Comparison) -> list[Block]:
    say, waves = context.say, [clipped(wave.wave, 16) for wave in context.results.waves]
    shares = [it for it in comparison.answers if it.category is not None]
    means = [it for it in comparison.answers if it.category is None]
    sets: list[tuple[str, Style, list[Trend]]] = [
        ("answers", "percent", _items(context, shares)),
        ("means", "fixed", _items(context, means)),
        ("axes", "fixed", [_axis(context, axis) for axis in range(min(context.structure.described, _AXES))]),
        ("segments", "percent", [_segment(context, it) for it in comparison.segments[:_SEGMENTS]]),
    ]
    note = context.across_waves(say("trend.note"))
    return [
        Figure(f"trend_{key}", say(f"trend.{key}"), Trends(waves, drawn, style), say(f"trend.{key}"), note)
        for key, style, drawn in sets
        if drawn
    ]


def _trend(title: str, found: Sequence[Estimate | None]) -> Trend:
    values, margins = np.array([(it.value, it.margin) if it else (np.nan, np.nan) for it in found]).T
    return Trend(title, values, margins)


def _items(context: Context, changes: list[Change]) -> list[Trend]:
    """One panel for each variable, or for each column of a contingency table."""
    count = len(changes) if context.structure.contingency else len({it.variable for it in changes})
    return [
        _trend(context.label(it), [_item_in(context, wave, it) for wave in context.results.waves])
        for it in one_each_first(changes)[: min(count, _PANELS)]
    ]


def _item_in(context: Context, wave: Wave, change: Change) -> Estimate | None:
    measure = next((it for it in wave.measures if it.variable == change.variable), None)
    found = measure.estimates().get(change.category) if measure else None
    if found is None or change.category is not None:
        return found
    # Means in different units share one scale as gaps from the reference.
    reference = context.structure.measures[change.variable or ""]
    return found.standardised(reference.mean or 0, reference.sd or 1)


def _axis(context: Context, axis: int) -> Trend:
    title = context.say("trend.axis", axis=axis + 1, end=context.names.end(axis + 1, "positive"))
    return _trend(title, [wave.on(axis) for wave in context.results.waves])


def _segment(context: Context, change: Change) -> Trend:
    shares = [wave.share_of(change.variable or "", change.category) for wave in context.results.waves]
    return _trend(context.label(change), shares)


def waves_table(context: Context) -> Table:
    waves, say = context.results.waves, context.say
    columns = [
        context.column("wave", [wave.wave for wave in waves]),
        context.column("n", [wave.n for wave in waves], "count"),
    ]
    if context.results.data.weighted:
        columns.append(context.column("effective", [wave.n_effective for wave in waves], "count"))
    for axis in range(context.structure.described):
        found = [wave.on(axis) for wave in waves]
        columns.append(context.column("mean_score", [it.value for it in found], "fixed", group=context.axis(axis)))
        columns.append(context.column("margin", known(it.margin for it in found), "fixed", group=context.axis(axis)))
    return Table("waves", say("table.waves"), columns, shown=PAGE_ROWS)
