"""What a sample answered and where it stands; and how its segments or splits differ from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.analysis.describe.model import Difference, GroupPosition, Measure, Profile
from reportgen.analysis.describe.positions import Planes, Scores
from reportgen.inference.corrections import holm
from reportgen.table.model import Table
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Grouping, Policy
from reportgen.tables.tabulate import tabulate


def supplementary_numbers(table: Table) -> list[str]:
    return [name for name in table.supplementary if table.columns[name].kind == "numeric"]


def measured(table: Table) -> list[str]:
    names = dict.fromkeys([*table.active, *table.questions, *supplementary_numbers(table)])
    return [name for name in names if name != table.wave]


def measures_of(crosstab: Crosstab, group: int, names: Sequence[str], policy: Policy) -> list[Measure]:
    means, measures = policy.withhold(crosstab.groups[group]), []
    for name in names:
        span = crosstab.spans[name]
        base, values = means.base[span.start].total(), means.value[span].tolist()
        measure = Measure(name, base.n, base.effective, base.weight / float(crosstab.sizes.weight[group]))
        if math.isnan(values[0]):
            measures.append(measure)
        elif (name, None) in crosstab.places:
            measures.append(replace(measure, mean=values[0], sd=math.sqrt(means.variance[span.start])))
        else:
            shares = zip(crosstab.items[span], values, strict=True)
            measures.append(replace(measure, shares={level or "": share for (_, level), share in shares if share > 0}))
    return measures


def with_extremes(measure: Measure, crosstab: Crosstab) -> Measure:
    if measure.mean is None:
        return measure
    at = crosstab.places[measure.variable, None]
    return replace(measure, minimum=float(crosstab.lows[at]), maximum=float(crosstab.highs[at]))


@dataclass(frozen=True)
class Describer:
    """Describes scored samples on one set of axes, under one policy."""

    axes: int
    planes: Planes
    policy: Policy

    def scores(self, scored: Sample, by: Sequence[str | None]) -> list[Scores]:
        return Scores.by(scored, by, self.axes, self.planes)

    def profile(self, scored: Sample, groupings: Sequence[Grouping], measures: list[Measure]) -> Profile:
        scored, groupings = self.policy.pool(scored, groupings)
        everyone, *grouped = self.scores(scored, [None, *(it.column.name for it in groupings)])
        groups = [
            GroupPosition(
                variable=it.variable, category=name, role=it.role, pooled=it.pooled.get(name), **scores.position(at)
            )
            for it, scores in zip(groupings, grouped, strict=True)
            for at, name in it.reported.items()
        ]
        return Profile(**everyone.position(0), measures=measures, groups=groups)

    def subsamples(self, scored: Sample, by: Grouping, groupings: Sequence[Grouping]) -> dict[int, dict[str, Any]]:
        """The fields of a `Subsample`, for each level of `by` that has rows. Groupings count as more questions."""
        names = [name for name in measured(scored.table) if name != by.variable]
        groupings = [it for it in groupings if it.variable not in (by.variable, *names)]
        (scores,) = self.scores(scored, [by.column.name])
        (crosstab,) = tabulate(scored, [*names, *(it.column.name for it in groupings)], [by.column.name])
        items = {crosstab.places[it]: it for name in names for it in crosstab.items[crosstab.spans[name]]}
        items |= {
            crosstab.spans[it.column.name].start + at: (it.variable, name)
            for it in groupings
            for at, name in it.reported.items()
            if name not in it.pooled
        }
        found = {}
        for at in np.flatnonzero(crosstab.sizes.n).tolist():
            values = self.policy.withhold(crosstab.groups[at]).value
            places = [place for place in items if crosstab.given.n[place] and not math.isnan(values[place])]
            adjusted = holm(np.append(crosstab.versus_rest.p[at, places], scores.p[at]))
            figures = np.transpose([values[places], crosstab.whole.value[places], crosstab.v_tests[at, places]])
            differences = [
                Difference(*items[place], value, overall, v_test, p)
                for place, (value, overall, v_test), p in zip(places, figures.tolist(), adjusted.tolist(), strict=False)
            ]
            found[at] = scores.position(at) | {
                "spreads": scores.spreads(at),
                "measures": measures_of(crosstab, at, names, self.policy),
                "v_test": scores.v_tests[at],
                "p": adjusted[len(places) :],
                "differences": sorted(differences, key=lambda it: (-round(abs(it.v_test), 9), it.v_test < 0)),
            }
        return found
