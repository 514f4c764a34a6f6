"""What a sample answered and where it stands; and how its segments or splits differ from it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.analysis.describe.model import Difference, GroupPosition, Measure, Profile
from reportgen.analysis.describe.positions import Planes, Scores
from reportgen.inference.corrections import holm
from reportgen.inference.distributions import normal_two_sided
from reportgen.table.model import Table
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import EXEMPT, Grouping, Policy
from reportgen.tables.tabulate import tabulate


def supplementary_numbers(table: Table) -> list[str]:
    return [name for name in table.supplementary if table.columns[name].kind == "numeric"]


def measured(table: Table) -> list[str]:
    return [*table.active, *supplementary_numbers(table)]


def supplementary_groupings(table: Table) -> list[Grouping]:
    columns = [table.columns[name] for name in table.supplementary if name != table.classes]
    groupings = [
        Grouping(it.name, it, only=it.levels[-1] if it.option_of else None) for it in columns if it.kind != "numeric"
    ]
    named = (table.columns[name] for name in table.groups)
    return groupings + [Grouping(it.name, it, only=it.levels[0], shown_as=it.label) for it in named]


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

    def subsamples(self, scored: Sample, by: str, groupings: Sequence[Grouping]) -> dict[int, dict[str, Any]]:
        """The fields of a `Subsample`, for each level of `by` that has rows. Groupings count as more questions."""
        names = [name for name in measured(scored.table) if name != by]
        groupings = [it for it in groupings if it.variable != by and it.variable not in names]
        (scores,) = self.scores(scored, [by])
        # Rows where `by` is blank belong to the whole.
        everyone, crosstab = tabulate(scored, [*names, *(it.column.name for it in groupings)], [None, by])
        crosstab = replace(crosstab, whole=everyone.whole)
        scores = replace(scores, crosstab=replace(scores.crosstab, whole=self.scores(scored, [None])[0].crosstab.whole))
        v_tests, found = crosstab.v_tests, {}
        for at in np.flatnonzero(crosstab.sizes.n).tolist():
            values = self.policy.withhold(crosstab.groups[at]).value
            tested = [it for it in self._items(crosstab, at, names, groupings) if not math.isnan(values[it[2]])]
            places = [place for *_, place in tested]
            adjusted = holm(normal_two_sided(np.append(v_tests[at, places], scores.v_tests[at])))
            differences = [
                Difference(name, level, *map(float, (values[to], crosstab.whole.value[to], v_tests[at, to], p)))
                for (name, level, to), p in zip(tested, adjusted, strict=False)
            ]
            found[at] = scores.position(at) | {
                "share": float(crosstab.sizes.weight[at]) / scored.size.weight,
                "measures": measures_of(crosstab, at, names, self.policy),
                "v_test": scores.v_tests[at],
                "p": adjusted[len(tested) :],
                "differences": sorted(differences, key=lambda it: (-round(abs(it.v_test), 9), it.v_test < 0)),
            }
        return found

    def _items(
        self, crosstab: Crosstab, group: int, names: Sequence[str], groupings: Sequence[Grouping]
    ) -> Iterator[tuple[str, str | None, int]]:
        for name in names:
            yield from (
                (*it, at) for it in crosstab.items[crosstab.spans[name]] if crosstab.given.n[at := crosstab.places[it]]
            )
        for grouping in groupings:
            span = crosstab.spans[grouping.column.name]
            counts = np.nan_to_num(crosstab.groups.value[group, span] * crosstab.groups.base.n[group, span])
            policy = self.policy if grouping.role == "supplementary" else EXEMPT
            alone = {pool[0] for pool in policy.pools(counts) if len(pool) == 1}
            for at, name in grouping.reported.items():
                if at in alone and name not in grouping.pooled:
                    yield grouping.variable, name, span.start + at
