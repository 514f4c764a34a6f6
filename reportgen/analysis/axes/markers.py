"""The columns that mark each end of an axis, and their plain figures there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from reportgen.analysis.axes.model import SIGNS, Marker
from reportgen.core.arrays import Floats, Integers, count_by, ratio
from reportgen.core.projection import Projection
from reportgen.methods.points import Category, Element
from reportgen.methods.traits import Traits
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy
from reportgen.tables.tabulate import tabulate

P = TypeVar("P", bound=Element)
MARKERS_PER_END = 4
_WEAKEST = 0.25
"""A marker has at least this much of the strength of its axis's strongest column."""
_STEPS = 8192
"""Scores are ranked to this fraction of a standard deviation; rows that tie there are shared between thirds."""
_REACH = 1.5
"""Standard deviations. By Cantelli's inequality, the thirds' limits lie within √2."""
_TOP = int(2 * _REACH * _STEPS)


def strength(point: Element, axis: int, traits: Traits) -> float:
    values = point.contrib if traits.ranks_by_contribution else point.cos2
    return 0.0 if values is None else round(float(values[axis]), 9)


def strongest(points: Sequence[P], axis: int, sign: int, traits: Traits) -> list[P]:
    """The strongest points on one side of an axis, among those that it shows well enough to be read."""
    floor = _WEAKEST * max(strength(it, axis, traits) for it in points)
    best_cos2 = max(float(it.cos2[axis]) for it in points)
    side = [
        it
        for it in points
        if it.coord[axis] * sign > 0 and it.cos2[axis] >= min(traits.readable, best_cos2) / 2
        # The common answer of a question contributes little, yet it is what the other end says.
        if strength(it, axis, traits) >= floor or (isinstance(it, Category) and it.cos2[axis] >= _WEAKEST * best_cos2)
    ]
    return sorted(side, key=lambda it: -strength(it, axis, traits))[:MARKERS_PER_END]


def choose_markers(active: Sequence[Element], summary: Crosstab, axes: int, traits: Traits) -> list[Marker]:
    def overall(point: Element) -> float:
        is_rating = point.category is None and (point.variable, None) not in summary.places
        return np.nan if is_rating else float(summary.of(point.variable, point.category).value[0])

    return [
        Marker(axis + 1, side, it.variable, it.category, overall(it))
        for axis in range(axes)
        for side, sign in SIGNS.items()
        for it in strongest(active, axis, sign, traits)
    ]


def with_thirds(scored: Sample, markers: Sequence[Marker], projection: Projection, policy: Policy) -> list[Marker]:
    if scored.size.n < 3 or not policy.allows(scored.size.n / 3):
        return list(markers)
    found, figured = {}, [it for it in markers if it.has_figures]
    for axis in dict.fromkeys(it.axis for it in figured):
        own = [it for it in figured if it.axis == axis]
        banded, memberships = _bands(scored, axis - 1, projection)
        (crosstab,) = tabulate(banded, list(dict.fromkeys(it.variable for it in own)), ["\0band"])
        for marker in own:
            means = crosstab.of(marker.variable, marker.category)
            weights = memberships * means.base.weight
            if policy.allows(memberships @ means.base.n).all():
                low, high = (weights @ np.nan_to_num(means.value) / weights.sum(axis=1)).tolist()
                found[marker] = replace(marker, negative_third=low, positive_third=high)
    return [found.get(it, it) for it in markers]


def _bands(scored: Sample, axis: int, projection: Projection) -> tuple[Sample, Floats]:
    """Cuts an axis at the limits of its thirds. Returns the rows, and how much of each band is in each outer third."""
    scale = float(ratio(_STEPS, projection.deviations[axis]))

    def steps(rows: Rows) -> Integers:
        scaled: Floats = rows.scores[axis] * scale + (_TOP / 2 + 0.5 - projection.means[axis] * scale)
        return np.clip(scaled, 0, _TOP, out=scaled).astype(np.intp)

    weights = scored.sum(lambda rows: count_by(steps(rows), _TOP + 1, rows.weights))
    below, third = np.cumsum(weights), scored.size.weight / 3
    memberships = np.clip(ratio([third - below + weights, below - 2 * third], weights), 0, 1)
    distinct, bands = np.unique(memberships[0] + 1j * memberships[1], return_inverse=True)
    column, codes = Column("\0band", "", "nominal", tuple(map(str, distinct))), (bands + 1).astype(np.uint8)
    banded = scored.with_columns([(column, lambda rows: codes.take(steps(rows)))])
    return banded, np.array([distinct.real, distinct.imag])
