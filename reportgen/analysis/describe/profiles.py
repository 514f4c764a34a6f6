"""What a sample answered and where it stands; and how its segments or splits differ from it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.analysis.describe.model import Difference, Measure
from reportgen.analysis.describe.positions import Scores
from reportgen.analysis.describe.tables import asked_in
from reportgen.core.arrays import Mask
from reportgen.inference.corrections import holm
from reportgen.table.model import Table
from reportgen.tables.crosstab import Crosstab, Item
from reportgen.tables.disclosure import Policy
from reportgen.tables.grouping import Grouping
from reportgen.text.background import counts_things

_SKEWED = 0.15
"""A mean this near one end of the range is made by a few values at the other."""
_RATING_SCALES = {(low, high) for low in (0, 1) for high in (*range(low + 1, 12), 100)} | {
    (-it, it) for it in (2, 3, 5)
}
_FEWEST_RATED = 5
_SPANS, _FILLED = [(1, 4), (1, 5), (0, 4), (0, 5), (1, 6), (1, 7), (0, 10), (0, 20), (0, 100)], 0.85
"""So few and so wide that they give away no row's value."""


def supplementary_numbers(table: Table) -> list[str]:
    return [name for name in table.supplementary if table.columns[name].kind == "numeric"]


def measured(table: Table) -> list[str]:
    names = dict.fromkeys([*asked_in(table), *supplementary_numbers(table)])
    return [name for name in names if name != table.wave]


def measures_of(crosstab: Crosstab, group: int, names: Sequence[str], shown: Mask) -> list[Measure]:
    """`shown` says which items have figures."""
    means, measures = crosstab.groups[group], []
    for name in names:
        span = crosstab.spans[name]
        base, values = means.base[span.start].total(), means.value[span].tolist()
        measure = Measure(name, base.n, base.effective, base.weight / float(crosstab.sizes.weight[group]))
        if not shown[span.start]:
            measures.append(measure)
        elif (name, None) in crosstab.places:
            measures.append(replace(measure, mean=values[0], sd=math.sqrt(means.variance[span.start])))
        else:
            shares = zip(crosstab.items[span], values, strict=True)
            measures.append(replace(measure, shares={level or "": share for (_, level), share in shares if share > 0}))
    return measures


def common_scale(table: Table, everyone: Crosstab) -> dict[str, tuple[float, float]]:
    """The rating scale that most active numbers fill between them, though some never reach one of its ends."""
    columns = [it for name in table.active if (it := table.columns[name]).kind == "numeric"]
    ranges = {
        it.name: (float(everyone.lows[at]), float(everyone.highs[at]))
        for it in columns
        if not it.unit and not counts_things(it.label) and (at := everyone.places.get((it.name, None))) is not None
    }
    for low, high in sorted(it for it in _RATING_SCALES if 2 < it[1] - it[0] < 12):
        inside = {name: it for name, it in ranges.items() if low <= it[0] < it[1] <= high}
        # One that stays in the lower half may be on a shorter scale. One that reaches the top is only well liked.
        inside = {name: it for name, it in inside.items() if it[1] == high or 2 * (it[1] - it[0]) >= high - low}
        ends = {end for it in inside.values() for end in it}
        if len(inside) >= max(_FEWEST_RATED, 0.7 * len(columns)) and {low, high} <= ends:
            return dict.fromkeys(inside, (low, high))
    return {}


def whole_measures(everyone: Crosstab, names: Sequence[str], policy: Policy) -> list[Measure]:
    """An extreme is one row's value, so anonymous rows have none."""

    ranges = list(zip(everyone.lows.tolist(), everyone.highs.tolist(), strict=True))
    scales = {it for it in ranges if it in _RATING_SCALES and ranges.count(it) > 2}

    def with_range(measure: Measure) -> Measure:
        if measure.mean is None:
            return measure
        low, high = (float(it[everyone.places[measure.variable, None]]) for it in (everyone.lows, everyone.highs))
        skewed = not low + _SKEWED * (high - low) <= measure.mean <= high - _SKEWED * (high - low)
        span = next((it for it in _SPANS if it[0] <= low <= high <= it[1]), None)
        is_filled = span and high - low >= _FILLED * (span[1] - span[0]) and not skewed
        bounds = (low, high) if (low, high) in scales else None
        measure = replace(
            measure, skewed=skewed or None, bounds=bounds, span=span if is_filled and not bounds else None
        )
        return measure if policy.protects else replace(measure, minimum=low, maximum=high)

    return list(map(with_range, measures_of(everyone, 0, names, policy.allows(everyone.whole.base.n))))


def subsamples(
    by: Grouping,
    scores: Scores,
    answers: tuple[Crosstab, Mask, Sequence[str]],
    members: tuple[Crosstab, Sequence[Grouping]] | None,
) -> dict[int, dict[str, Any]]:
    """The fields of a `Subsample`, for each group that is reported.

    `answers` is their crosstab, what it shows, and the variables to tell. `members` says who is in each group.
    """
    crosstab, shown, names = answers
    items = [(crosstab, crosstab.places[it], it) for name in names for it in crosstab.items[crosstab.spans[name]]]
    found = {}
    for at in by.reported:
        own = [it for it in items if shown[at, it[1]]] + (list(_members(*members, at)) if members else [])
        own = [(table, place, item) for table, place, item in own if table.given.n[place]]
        adjusted = holm(np.append([table.versus_rest.p[at, place] for table, place, _ in own], scores.p[at])).tolist()
        differences = [
            Difference(*item, float(it.groups.value[at, to]), float(it.whole.value[to]), float(it.v_tests[at, to]), p)
            for (it, to, item), p in zip(own, adjusted, strict=False)
        ]
        found[at] = scores.position(at) | {
            "spreads": scores.spreads(at),
            "measures": measures_of(crosstab, at, names, shown[at]),
            "v_test": scores.v_tests[at],
            "p": np.array(adjusted[len(own) :]),
            "differences": sorted(differences, key=lambda it: (-round(abs(it.v_test), 9), it.v_test < 0)),
        }
    return found


def _members(crosstab: Crosstab, groupings: Sequence[Grouping], group: int) -> Iterator[tuple[Crosstab, int, Item]]:
    for grouping in groupings:
        start = crosstab.spans[grouping.column.name].start
        for at, name in grouping.reported.items():
            if name not in grouping.pooled and crosstab.groups.base.n[group, start]:
                yield crosstab, start + at, (grouping.variable, name)
