"""Describes sets of rows (the sample, a wave, a segment, a split's value) and compares a part with its whole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.analysis.groups import Gatherer, pools, reported
from reportgen.analysis.results import Difference, Measure, Profile
from reportgen.coding.sample import Rows, Sample
from reportgen.coding.tally import Tally
from reportgen.core.arrays import Floats
from reportgen.core.distributions import holm, normal_two_sided
from reportgen.core.inference import Estimate, Size, v_test
from reportgen.core.parallel import total
from reportgen.table.model import Table

Gathered = tuple[Tally, Floats]


def measures_of(tally: Tally, table: Table, names: Sequence[str], min_group: int, extremes: bool) -> list[Measure]:
    lines, variances = {name: line for line, name in enumerate(tally.numeric)}, tally.variances
    measures = []
    for name in names:
        size = Size(*(tally.answered[lines[name]] if name in lines else tally.answers[name][1:].sum(axis=0)).tolist())
        measure = Measure(name, size.n, size.effective, size.weight / tally.size.weight)
        if size.n < max(min_group, 1):
            measures.append(measure)
        elif name in lines:
            line = lines[name]
            low, high = (float(tally.lows[line]), float(tally.highs[line])) if extremes else (None, None)
            mean, sd = float(tally.means[line]), float(variances[line] ** 0.5)
            measures.append(Measure(name, size.n, size.effective, measure.answered, mean, sd, low, high))
        else:
            shares = zip(table.columns[name].levels, (tally.answers[name][1:, 1] / size.weight).tolist(), strict=True)
            measures.append(replace(measure, shares={level: share for level, share in shares if share > 0}))
    return measures


def profile_of(gatherer: Gatherer, sums: Floats, measures: list[Measure], whole: float) -> Profile:
    centre = gatherer.centre(sums[-1], whole)
    assert centre.coord is not None and centre.variances is not None
    groups = [
        replace(
            gatherer.centre(lines[pool.levels].sum(axis=0), lines[:, 1].sum(), grouping.column.name, grouping.role),
            category=pool.name,
            pooled=pool.pooled,
        )
        for grouping, lines in gatherer.by_grouping(sums)
        for pool in reported(grouping, pools(grouping, lines[:, 0]))
    ]
    return Profile(
        n=centre.n or 0,
        n_effective=centre.n_effective or 0,
        share=centre.share or 0,
        coord=centre.coord,
        variances=centre.variances,
        ellipses=centre.ellipses or {},
        measures=measures,
        groups=groups,
    )


def profiles_by(
    scored: Sample, by: str | None, gatherer: Gatherer, names: Sequence[str], min_group: int
) -> tuple[dict[int, Profile], Profile]:
    """The profile of the rows with each code of a column, and that of them all."""

    def gather(rows: Rows) -> dict[int, Gathered]:
        parts = rows.split_by(rows.codes(by)) if by else [(1, rows)]
        return {code: (Tally.of(part, names), gatherer.sums(part)) for code, part in parts}

    gathered = dict(sorted(scored.sum(gather).items()))
    everyone = total(gathered.values())

    def profile(tally: Tally, sums: Floats) -> Profile:
        measures = measures_of(tally, scored.table, names, min_group, extremes=False)
        return profile_of(gatherer, sums, measures, everyone[0].size.weight)

    return {code: profile(*part) for code, part in gathered.items()}, profile(*everyone)


def estimates(measure: Measure, levels: Sequence[str] = ()) -> dict[str | None, Estimate]:
    """A numeric variable's mean, or each answer's share: 0 for the `levels` that nobody gave."""
    if measure.mean is not None and measure.sd is not None:
        return {None: Estimate(measure.mean, measure.sd**2, measure.n_effective)}
    if measure.shares is None:
        return {}
    shares = dict.fromkeys(levels, 0.0) | measure.shares
    return {level: Estimate.of_share(share, measure.n_effective) for level, share in shares.items()}


def against_whole(part: Profile, whole: Profile) -> dict[str, Any]:
    """The fields of a `Part`."""
    gap = part.coord - whole.coord
    on_axes = v_test(gap, whole.variances, part.share, part.n_effective, whole.n_effective, whole.n)
    found = list(_differences(part, whole))
    adjusted = holm(normal_two_sided(np.append([it[-1] for it in found], on_axes)))
    differences = [Difference(*it, p) for it, p in zip(found, adjusted.tolist(), strict=False)]
    differences.sort(key=lambda it: (-round(abs(it.v_test), 9), it.v_test < 0))
    return vars(part) | {"v_test": on_axes, "p": adjusted[len(found) :], "differences": differences}


def _differences(part: Profile, whole: Profile) -> Iterator[tuple[str, str | None, float, float, float]]:
    def tested(own: Estimate, overall: Estimate, share: float, n: float) -> tuple[float, float, float]:
        value = v_test(own.value - overall.value, overall.variance, share, own.effective, overall.effective, n)
        return own.value, overall.value, float(value)

    for measure, everyone in zip(part.measures, whole.measures, strict=True):
        overall = estimates(everyone)
        for level, own in estimates(measure, list(everyone.shares or ())).items():
            share = part.share * measure.answered / everyone.answered
            yield measure.variable, level, *tested(own, overall[level], share, everyone.n)
    groups = {(group.variable, group.category): group for group in whole.groups}
    for group in part.groups:
        if (same := groups.get((group.variable, group.category))) and not group.pooled:
            own, among_all = Estimate.of_share(group.share or 0, 0), Estimate.of_share(same.share or 0, 0)
            own = replace(own, effective=answered_size(part, group.variable)[0])
            effective, n = answered_size(whole, group.variable)
            share = min(part.share * (answered_size(part, group.variable)[1] / part.n) / (n / whole.n), 1)
            yield group.variable, group.category, *tested(own, replace(among_all, effective=effective), share, n)


def answered_size(profile: Profile, variable: str) -> tuple[float, float]:
    """The effective and plain numbers of a profile's rows that have a category of this grouping."""
    groups = [group for group in profile.groups if group.variable == variable]
    if sum(group.share or 0 for group in groups) < 1 - 1e-9:
        return profile.n_effective, profile.n
    squares = sum((group.share or 0) ** 2 / (group.n_effective or 1) for group in groups)
    return 1 / squares, sum(group.n or 0 for group in groups)
