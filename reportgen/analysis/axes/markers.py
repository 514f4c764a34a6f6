"""The columns that mark each end of an axis."""

from collections.abc import Sequence
from typing import TypeVar

from reportgen.analysis.axes.model import SIGNS, Marker
from reportgen.methods.points import Category, Element
from reportgen.methods.traits import Traits

P = TypeVar("P", bound=Element)
MARKERS_PER_END = 4
_WEAKEST = 0.25
"""A marker has at least this much of the strength of its axis's strongest column."""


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


def choose_markers(active: Sequence[Element], axes: int, traits: Traits) -> list[Marker]:
    return [
        Marker(axis + 1, side, it.variable, it.category)
        for axis in range(axes)
        for side, sign in SIGNS.items()
        for it in strongest(active, axis, sign, traits)
    ]
