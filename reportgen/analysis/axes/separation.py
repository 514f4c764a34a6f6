"""Which segments a gap or a thinning of the rows separates, and which shade into each other."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reportgen.core.arrays import Floats, Mask, count_by
from reportgen.core.clustering import nearest
from reportgen.inference.design import Design
from reportgen.table.sample import Rows, Sample

_STEPS = 8
"""The line from one centre to the other is cut in so many, and goes on for a quarter of its length at each end."""
_CELLS = _STEPS * 3 // 2
_DIP, _BEYOND_CHANCE = 0.6, 2.5
_DEEP_DIP, _FAR_BEYOND_CHANCE = 0.4, 3.0
_SMALL = 0.2
_FEW_ROWS = 12
"""Among so few rows, chance alone leaves gaps twice as wide."""
_VISIBLE = 0.5
"""Of the whole cloud's radius."""


@dataclass(frozen=True)
class _Between:
    """For each pair of segments, their rows along the line from the first centre (0) to the second (1)."""

    cells: Floats
    """Pairs × cells: the weight."""
    last: Floats
    first: Floats
    """The facing edges: the last row of the first segment, and the first of the second."""
    sizes: Floats
    """Segments × their rows, weight, and weighted squared distances to their centre."""

    def __add__(self, other: "_Between") -> "_Between":
        edges = np.maximum(self.last, other.last), np.minimum(self.first, other.first)
        return _Between(self.cells + other.cells, *edges, self.sizes + other.sizes)


def touching_pairs(
    sample: Sample, positions: Callable[[Rows], Floats], centres: Floats, radius: float, table_rows: int | None
) -> list[tuple[int, int]]:
    """Numbered from 1. `table_rows` counts a table's rows: there is no density to look at between those."""
    pairs = np.array(list(combinations(range(len(centres)), 2)))
    if not len(pairs):
        return []

    def between(rows: Rows) -> _Between:
        points = positions(rows)
        homes = nearest(points, centres)
        members = [(points[:, own], rows.mass[own]) for own in homes == np.arange(len(centres))[:, None]]
        cells, last, first = [], [], []
        for a, b in pairs:
            step = (centres[b] - centres[a]) / np.square(centres[b] - centres[a]).sum()
            near, far = (step @ members[it][0] - step @ centres[a] for it in (a, b))
            codes = np.clip(np.floor(_STEPS * (np.append(near, far) + 0.25)) + 1, 0, _CELLS + 1).astype(np.intp)
            cells.append(count_by(codes, _CELLS + 2, np.append(members[a][1], members[b][1]))[1:-1])
            last.append(near.max(initial=0))
            first.append(far.min(initial=1))
        squares = np.square(points - centres.T[:, homes]).sum(axis=0) * rows.mass
        sizes = [count_by(homes, len(centres), it) for it in (rows.counts, rows.mass, squares)]
        return _Between(np.array(cells), np.array(last), np.array(first), np.transpose(sizes))

    found = sample.sum(between)
    n, weight, squares = found.sizes[pairs].sum(axis=1).T
    gaps = (found.first - found.last) * np.linalg.norm(centres[pairs[:, 0]] - centres[pairs[:, 1]], axis=1)
    apart = gaps > np.maximum(np.sqrt(squares / weight), _VISIBLE * radius) * (1 + _FEW_ROWS / (table_rows or n))
    if table_rows is None:
        apart |= _thins_out(found.cells * Design(sample).effective / sample.size.weight)
    return [(a + 1, b + 1) for a, b in pairs[~apart].tolist()]


def _thins_out(cells: Floats) -> Mask:
    """Halfway between two centres against around each. Beside a small segment the trough is nearer, and narrower."""

    def dips(trough: Floats, peak: Floats, depth: float, errors: float) -> Mask:
        return (trough < depth * peak) & (peak - trough > errors * np.sqrt(peak + trough))

    first, middle, second = cells.reshape(len(cells), 3, -1).sum(axis=2).T
    narrow = cells[:, 1:] + cells[:, :-1]
    is_uneven = np.minimum(first, second) < _SMALL * np.maximum(first, second)
    beside = dips(narrow[:, 3:-3].min(axis=1), np.minimum(narrow[:, 1], narrow[:, -2]), _DEEP_DIP, _FAR_BEYOND_CHANCE)
    thins: Mask = dips(middle, np.minimum(first, second), _DIP, _BEYOND_CHANCE) | (is_uneven & beside)
    return thins
