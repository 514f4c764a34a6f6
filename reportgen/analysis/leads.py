"""The columns that build each axis, and their plain figures at its two ends."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from reportgen.analysis.results import Lead, Measure
from reportgen.coding.sample import Rows, Sample
from reportgen.core.arrays import Floats, Integers, count_by, ratio
from reportgen.core.projection import Projection
from reportgen.methods.parts import Placed
from reportgen.methods.traits import Traits

LEADS_PER_END = 4
_WEAKEST = 0.25
"""A lead has at least this much of the strength of its axis's strongest column."""
_STEPS = 8192
"""Scores are ranked to this fraction of a standard deviation; rows that tie there are shared between thirds."""
_REACH = 1.5
"""Standard deviations. By Cantelli's inequality, the thirds' limits lie within √2."""
_TOP = int(2 * _REACH * _STEPS)


def strength(entry: Placed, axis: int, traits: Traits) -> float:
    values = entry.contrib if traits.ranks_by_contribution else entry.cos2
    return 0.0 if values is None else round(float(values[axis]), 9)


def builders(entries: Sequence[Placed], axis: int, sign: int, traits: Traits) -> list[Placed]:
    """The strongest entries on one side of an axis, among those that it shows well enough to be read."""
    floor = _WEAKEST * max(strength(entry, axis, traits) for entry in entries)
    best_cos2 = max(float(entry.cos2[axis]) for entry in entries if entry.cos2 is not None)
    side = [
        entry
        for entry in entries
        if entry.coord is not None and entry.cos2 is not None and entry.coord[axis] * sign > 0
        if entry.cos2[axis] >= min(traits.readable, best_cos2) / 2
        # The common answer of a question contributes little, yet it is what the other end says.
        if strength(entry, axis, traits) >= floor or (entry.share and entry.cos2[axis] >= _WEAKEST * best_cos2)
    ]
    return sorted(side, key=lambda entry: -strength(entry, axis, traits))[:LEADS_PER_END]


def choose_leads(active: Sequence[Placed], measures: dict[str, Measure], axes: int, traits: Traits) -> list[Lead]:
    sides: list[tuple[Literal["negative", "positive"], int]] = [("negative", -1), ("positive", 1)]
    leads = []
    for axis in range(axes):
        for side, sign in sides:
            for entry in builders(active, axis, sign, traits):
                measure = measures[entry.variable]
                if entry.blank:
                    leads.append(Lead(axis + 1, side, entry.variable, entry.category, 1 - measure.answered))
                else:
                    overall = (measure.shares or {}).get(entry.category or "", measure.mean or 0.0)
                    leads.append(Lead(axis + 1, side, entry.variable, entry.category, overall))
    return leads


def values_and_answered(rows: Rows, lead: Lead) -> tuple[Floats, Floats | None]:
    """The lead's value, 0 for a blank, and which rows have one: None where all do, or blanks are the lead."""
    column, blank = rows.sample.table.columns[lead.variable], rows.blank(lead.variable)
    answered = (~blank).astype(np.float64) if blank.any() else None
    if column.kind == "numeric":
        values = rows.numbers([lead.variable])[0]
        return values if answered is None else np.where(blank, 0, values), answered
    if lead.category not in column.levels:
        return blank.astype(np.float64), None
    return (rows.codes(lead.variable) == column.levels.index(lead.category) + 1).astype(np.float64), answered


def with_thirds(scored: Sample, leads: Sequence[Lead], projection: Projection, min_group: int) -> list[Lead]:
    if not leads or scored.size.n < 3 * max(min_group, 1):
        return list(leads)
    axes = max(lead.axis for lead in leads)
    means, scales = projection.means[:axes, None], ratio(_STEPS, projection.deviations[:axes, None])

    def steps(rows: Rows) -> Integers:
        scaled = rows.scores[:axes] * scales
        scaled += _TOP / 2 + 0.5 - means * scales
        return np.clip(scaled, 0, _TOP, out=scaled).astype(np.intp)

    weights = scored.sum(lambda rows: np.array([count_by(line, _TOP + 1, rows.weights) for line in steps(rows)]))
    below, third = np.cumsum(weights, axis=1), scored.size.weight / 3
    memberships = np.clip(ratio(np.stack([third - below + weights, below - 2 * third], axis=1), weights[:, None]), 0, 1)

    def sums(rows: Rows) -> Floats:
        lines = []
        for axis, line in enumerate(steps(rows), 1):
            members = memberships[axis - 1].take(line, axis=1)
            weighted = members if rows.weights is None else members * rows.weights
            copies = members if rows.counts is None else members * rows.counts
            everyone = weighted.sum(axis=1), copies.sum(axis=1)
            for values, answered in (values_and_answered(rows, lead) for lead in leads if lead.axis == axis):
                sizes = everyone if answered is None else (weighted @ answered, copies @ answered)
                lines.append([weighted @ values, *sizes])
        return np.array(lines)

    return [
        replace(lead, negative_third=float(total[0] / weight[0]), positive_third=float(total[1] / weight[1]))
        if n.min() >= min_group - 1e-9 and weight.min() > 0
        else lead
        for lead, (total, weight, n) in zip(leads, scored.sum(sums), strict=True)
    ]
