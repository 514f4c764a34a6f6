"""Where groups of rows stand on the axes, from sums of their scores. Groups too small to report are pooled."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.analysis.leads import values_and_answered
from reportgen.analysis.results import Lead, Withheld
from reportgen.coding.sample import Rows
from reportgen.core.arrays import Floats, ratio
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.core.inference import Size, confidence_shape
from reportgen.core.projection import Projection
from reportgen.methods.parts import Placed, Role, plane_key
from reportgen.table.model import Column, Table

_NAMES_IN_A_POOL = 3


@dataclass(frozen=True)
class Grouping:
    column: Column
    role: Role
    min_group: int
    only: str | None = None
    """The one level that is reported: the inside of a group defined by a condition, or a ticked option."""
    shown_as: str | None = None


def groupings_of(table: Table, min_group: int) -> list[Grouping]:
    groupings = []
    for name in table.supplementary:
        if (column := table.columns[name]).kind != "numeric" and name != table.classes:
            ticked = column.levels[-1] if column.option_of else None
            groupings.append(Grouping(column, "supplementary", min_group, only=ticked))
    for column in (table.columns[name] for name in table.groups):
        groupings.append(Grouping(column, "supplementary", min_group, column.levels[0], column.label))
    return groupings


@dataclass(frozen=True)
class Gatherer:
    """Sums, for every level of every grouping, of: the three sizes, the scores, their squares, their products
    on each plane, and each lead's value, weight and count. The last line is that of all the rows."""

    groupings: Sequence[Grouping]
    projection: Projection
    planes: Sequence[tuple[int, int]]
    leads: Sequence[Lead] = ()

    @cached_property
    def _starts(self) -> list[int]:
        return np.cumsum([0, *(len(grouping.column.levels) for grouping in self.groupings)]).tolist()  # type: ignore[no-any-return]

    @cached_property
    def _layout(self) -> Layout:
        spans = zip(self._starts, self._starts[1:], strict=False)
        return Layout([np.append(NOWHERE, np.arange(start, stop)) for start, stop in spans], self._starts[-1])

    def sums(self, rows: Rows) -> Floats:
        scores = rows.scores - self.projection.means[:, None]
        weighted = scores if rows.weights is None else scores * rows.weights
        lines = [rows.sizes, weighted, weighted * scores, *(weighted[a] * scores[b] for a, b in self.planes)]
        for lead in self.leads:
            values, answered = values_and_answered(rows, lead)
            lines += [values * rows.mass, rows.sizes[1::-1] if answered is None else answered * rows.sizes[1::-1]]
        stacked = np.vstack(lines)
        codes = [rows.codes(grouping.column.name) for grouping in self.groupings]
        return np.vstack([Indicators(self._layout, codes, rows.size).sums(stacked), stacked.sum(axis=1)])

    def by_grouping(self, sums: Floats) -> Iterator[tuple[Grouping, Floats]]:
        for grouping, start, stop in zip(self.groupings, self._starts, self._starts[1:], strict=False):
            yield grouping, sums[start:stop]

    def centre(self, line: Floats, whole: float, variable: str = "", role: Role = "supplementary") -> Placed:
        """`whole` is the weight that its share refers to."""
        size, axes = Size(*line[:3].tolist()), self.projection.axes
        means, squares, products, _ = np.split(line[3:] / size.weight, [axes, 2 * axes, 2 * axes + len(self.planes)])
        variances = np.maximum(squares - means**2, 0)
        ellipses = {}
        for (a, b), product in zip(self.planes, products, strict=True):
            covariance = product - means[a] * means[b]
            matrix = np.array([[variances[a], covariance], [covariance, variances[b]]])
            if (shape := confidence_shape(matrix, size.effective)) is not None:
                ellipses[plane_key((a, b))] = shape
        return Placed(
            variable,
            None,
            role,
            means + self.projection.means,
            n=size.n,
            n_effective=size.effective,
            variances=variances,
            share=size.weight / whole,
            ellipses=ellipses,
        )

    def figures(self, line: Floats, min_group: int) -> Floats | None:
        if not self.leads:
            return None
        totals, weights, counts = line[-3 * len(self.leads) :].reshape(-1, 3).T
        return ratio(totals, weights * (counts >= min_group), np.nan)


@dataclass(frozen=True)
class Pool:
    name: str
    levels: list[int]
    """Positions among the column's levels."""
    pooled: list[str] | None


def pools(grouping: Grouping, counts: Floats) -> list[Pool]:
    """Joins the smallest category to the next smallest until none is under the minimum.

    A category that was merely left out could be worked out from the others and the whole.
    """
    levels = grouping.column.levels
    heap = [(float(count), [level]) for level, count in enumerate(counts) if count > 0]
    heapq.heapify(heap)
    while heap and heap[0][0] < grouping.min_group:
        if len(heap) <= 2:
            return []
        (first_count, first), (second_count, second) = heapq.heappop(heap), heapq.heappop(heap)
        heapq.heappush(heap, (first_count + second_count, sorted(first + second)))
    found = []
    for members in sorted((members for _, members in heap), key=lambda members: (len(members) > 1, members)):
        names = [levels[level] for level in members]
        name = " + ".join(names if len(names) <= _NAMES_IN_A_POOL else [*names[: _NAMES_IN_A_POOL - 1], "…"])
        found.append(Pool(grouping.shown_as or name, members, names if len(names) > 1 else None))
    return found


def reported(grouping: Grouping, found: Sequence[Pool]) -> list[Pool]:
    return [pool for pool in found if grouping.only in (None, grouping.column.levels[pool.levels[0]])]


def withheld(grouping: Grouping, found: Sequence[Pool]) -> Withheld | None:
    if not reported(grouping, found):
        return Withheld(grouping.column.name, [], pooled=False)
    names = [name for pool in found for name in pool.pooled or ()]
    return Withheld(grouping.column.name, names, pooled=True) if names else None
