"""Cuts the rows into segments: Ward's clustering on the kept axes, consolidated by k-means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.analysis.axes.model import Segmentation
from reportgen.analysis.axes.separation import touching_pairs
from reportgen.core import clustering
from reportgen.core.arrays import Floats, Integers, count_by, sums_by
from reportgen.core.clustering import Merge
from reportgen.methods.results import Contingency
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Rows, Sample
from reportgen.tables.disclosure import Policy

WARD_POINTS = 3_000
"""Up to this many distinct points Ward runs on the rows themselves; above, on k-means centres."""
CENTRES = 300
_ROWS_FOR_CENTRES = 20_000
MOST_AUTO = 8
_TREE_LEAVES = 30
_SETTLED = 1e-3
"""Of the cloud's radius. On a large table the last rounds of k-means move a few rows each."""

Positions = Callable[[Rows], Floats]


def positions_of(kept: int, contingency: Contingency | None, table: Table) -> Positions:
    """What is clustered: the rows' scores or, in correspondence analysis, the table's rows."""
    if contingency is None:
        return lambda rows: rows.scores[:kept]
    known = {row.category: row.coord[:kept] for row in contingency.rows}
    levels = (None, *table.columns[contingency.row_variable].levels)
    coords = np.array([known.get(level, np.zeros(kept)) for level in levels]).T
    return lambda rows: coords.take(rows.codes(contingency.row_variable), axis=1)


def with_segments(scored: Sample, segmentation: Segmentation, positions: Positions) -> Sample:
    """The same rows with a column of segments. Later waves go to the nearest of the same centres."""

    def codes(rows: Rows) -> Integers:
        return (clustering.nearest(positions(rows), segmentation.centres) + 1).astype(np.uint8)

    name, levels = segmentation.variable, tuple(str(number + 1) for number in range(len(segmentation.centres)))
    return scored.with_columns([(Column(name, name, "nominal", levels), codes)], blank_elsewhere=True)


def _hashes(points: Floats) -> Floats:
    """One number for each point: quick to sort, and the same wherever the row is in the file."""
    hashes: Floats = (points * np.sqrt(np.arange(len(points)) + np.pi)[:, None]).sum(axis=0)
    return hashes


@dataclass(frozen=True)
class _Cloud:
    sample: Sample
    positions: Positions
    radius: float

    def gather(self, centres: Floats) -> tuple[Floats, Floats]:
        return self.sample.sum(lambda rows: clustering.gather(self.positions(rows), rows.mass, centres))

    def counts(self, centres: Floats) -> Floats:
        def count(rows: Rows) -> Floats:
            return count_by(clustering.nearest(self.positions(rows), centres), len(centres), rows.counts)

        return self.sample.sum(count)

    def distinct(self) -> tuple[Floats, Floats] | None:
        """The distinct points and their weights, in an order of their own; None where there are too many."""
        points, weights = np.empty((0, 0)), np.empty(0)
        for part, mass in self.sample.map(lambda rows: (self.positions(rows), rows.mass)):
            rounded = np.round(part / self.radius, 9) + 0.0
            joined = np.hstack([points, rounded]) if weights.size else rounded
            _, first, homes = np.unique(_hashes(joined), return_index=True, return_inverse=True)
            if len(first) > WARD_POINTS:
                return None
            points, weights = joined[:, first], count_by(homes, len(first), np.append(weights, mass))
        return points * self.radius, weights

    def summarised(self, random: np.random.Generator) -> tuple[Floats, Floats]:
        """k-means centres that start from a draw of the rows, and end as the centres of all of them."""
        share, stride = _ROWS_FOR_CENTRES / self.sample.length, random.uniform(1e4, 2e4) / self.radius

        def draw(rows: Rows) -> Floats:
            # By where a row lies, so that the order of the file plays no part.
            points = self.positions(rows)
            uniform = _hashes(points) * stride
            drawn = np.flatnonzero(uniform - np.floor(uniform) < share)
            return np.vstack([rows.mass[drawn], points[:, drawn]])

        drawn = np.hstack(list(self.sample.map(draw)))
        drawn = drawn[:, np.argsort(drawn[1].round(9), kind="stable")]
        weights, points = drawn[0], drawn[1:]
        start = clustering.spread_out(points, weights, CENTRES, random)
        centres, _ = clustering.k_means(lambda it: clustering.gather(points, weights, it), start, rounds=5)
        centres, weights = clustering.k_means(self.gather, centres, rounds=1)
        return centres.T, weights


def find_segments(
    scored: Sample, positions: Positions, spec: Spec, policy: Policy, table_rows: int | None
) -> Segmentation:
    """`table_rows` counts the points, where they are a table's rows."""
    weight = scored.size.weight
    sums, squares = scored.sum(lambda rows: ((it := positions(rows)) @ rows.mass, np.square(it) @ rows.mass))
    variance = float((squares / weight - (sums / weight) ** 2).sum())
    cloud = _Cloud(scored, positions, variance**0.5)
    exact = cloud.distinct()
    points, weights = exact or cloud.summarised(np.random.default_rng(spec.seed))
    merges = clustering.ward(points, weights / weight)

    name = "segment"
    while name in scored.table.columns:
        name += "_"
    heights, on_centres = [0.0, *(cost for _, _, cost in merges)], None if exact else len(weights)

    def consolidate(count: int) -> Segmentation:
        homes = np.unique(clustering.cut(merges, count), return_inverse=True)[1]
        centres = sums_by(homes, count, points, weights) / count_by(homes, count, weights)[:, None]
        centres, masses = clustering.k_means(lambda it: clustering.gather(points, weights, it), centres)
        if exact is None:
            centres, masses = clustering.k_means(cloud.gather, centres, close=_SETTLED * cloud.radius)
        # The other centres stay where they are: were they to move, the same few far rows would draw one out again.
        found = len(centres)
        while len(centres) > 1 and not policy.allows(counts := cloud.counts(centres)).all():
            centres = np.delete(centres, counts.argmin(), axis=0)
        means = centres
        if len(centres) < found:
            means, masses = clustering.k_means(cloud.gather, centres, rounds=1)
        between = float(masses @ np.square(means - sums / weight).sum(axis=1) / weight)
        centres = centres[np.lexsort((centres[:, 0].round(9), -(masses / weight).round(9)))]
        touching = touching_pairs(scored, positions, centres, cloud.radius, table_rows)
        clear = sorted({*range(1, len(centres) + 1)}.difference(*touching)) if len(centres) > 1 else []
        separation = _separation(touching, len(centres))
        tree = *_top_of_tree(merges, points, weights, centres, count), float(np.mean(heights[-count:][:2]))
        chosen, dissolved = spec.segments == "auto", found - len(centres)
        return Segmentation(
            name, centres, chosen, separation, between / variance, on_centres, dissolved, *tree, clear, touching
        )

    if isinstance(spec.segments, int):
        return consolidate(min(spec.segments, len(weights)))
    best = consolidate(count := _best_count(merges, 2))
    # Any long cloud is best cut in two, which says no more than its first axis does.
    return consolidate(_best_count(merges, 3)) if count == 2 and best.separation != "natural" else best


def _best_count(merges: list[Merge], fewest: int) -> int:
    """The number of clusters whose last split gains most, compared with what the next one would."""
    gains = [cost for _, _, cost in reversed(merges)]
    counts = range(fewest, min(MOST_AUTO, len(gains)) + 1)
    return max(counts, key=lambda it: gains[it - 2] / max(gains[it - 1], 1e-300), default=min(fewest, len(gains) + 1))


def _separation(touching: list[tuple[int, int]], count: int) -> Literal["natural", "partly", "continuum"]:
    """A continuum is one cloud: from any segment, every other is reached without crossing a gap."""
    reached = {1}
    for _ in range(count):
        reached = reached.union(*(pair for pair in touching if reached.intersection(pair)))
    return "continuum" if len(reached) == count else "partly" if touching else "natural"


def _top_of_tree(
    merges: list[Merge], points: Floats, weights: Floats, centres: Floats, count: int
) -> tuple[list[Merge], list[int]]:
    """Heights only: the tree says nothing of where its small branches lie."""
    size = min(max(_TREE_LEAVES, count), len(weights))
    nodes, homes = np.unique(clustering.cut(merges, size), return_inverse=True)
    number = {int(node): index for index, node in enumerate(nodes)}
    top = []
    for index in range(len(merges) - size + 1, len(merges)):
        left, right, cost = merges[index]
        top.append((number[left], number[right], cost))
        number[len(weights) + index] = len(number)
    means = sums_by(homes, size, points, weights) / count_by(homes, size, weights)[:, None]
    return top, (clustering.nearest(means.T, centres) + 1).tolist()
