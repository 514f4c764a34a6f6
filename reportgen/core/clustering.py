"""Weighted Ward and k-means. SciPy's versions take no weights."""

from collections.abc import Callable

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by, in_cache, sums_by

Merge = tuple[int, int, float]
MOST_ROUNDS = 100


def nearest(points: Floats, centres: Floats) -> Integers:
    """The closest centre to each point. `points` is axes × points, and `centres` is centres × axes."""
    offsets, closest = np.square(centres).sum(axis=1) / 2, np.empty(points.shape[1], dtype=np.intp)
    for run in in_cache(len(closest), len(centres)):
        closeness = points[:, run].T @ centres.T
        closeness -= offsets
        closest[run] = closeness.argmax(axis=1)
    return closest


def gather(points: Floats, weights: Floats, centres: Floats) -> tuple[Floats, Floats]:
    """The weight and the weighted sum of the points closest to each centre."""
    homes = nearest(points, centres)
    return count_by(homes, len(centres), weights), sums_by(homes, len(centres), points, weights)


def k_means(
    gathered: Callable[[Floats], tuple[Floats, Floats]], centres: Floats, rounds: int = MOST_ROUNDS, close: float = 0
) -> tuple[Floats, Floats]:
    """Lloyd's algorithm, until no centre moves more than `close`. Returns the centres that hold weight, and it."""
    for _ in range(rounds):
        weights, sums = gathered(centres)
        held = weights > 0
        moved = sums[held] / weights[held, None]
        settled = np.abs(moved - centres[held]).max() <= close
        centres = moved
        if settled:
            break
    return centres, weights[held]


def spread_out(points: Floats, weights: Floats, count: int, random: np.random.Generator) -> Floats:
    """Starting centres by k-means++."""
    distances = np.full(len(weights), np.inf)
    chances = weights
    chosen: list[int] = []
    while len(chosen) < count and chances.sum() > 0:
        chosen.append(int(np.searchsorted(np.cumsum(chances), random.random() * chances.sum())))
        distances = np.minimum(distances, np.square(points - points[:, chosen[-1], None]).sum(axis=0))
        chances = weights * distances
    return points[:, chosen].T


def ward(points: Floats, weights: Floats) -> list[Merge]:
    """The merges, cheapest first, each with the inertia that it costs. Merge i makes node `len(weights)` + i."""
    centres, weights = points.copy(), weights.copy()
    gone = np.zeros(len(weights))
    pairs: list[Merge] = []
    chain: list[int] = []
    # Follows nearest neighbours until two are each other's.
    while len(pairs) < len(weights) - 1:
        chain = chain or [int(gone.argmin())]
        last = chain[-1]
        costs = np.square(centres - centres[:, last, None]).sum(axis=0) / (1 / weights + 1 / weights[last]) + gone
        costs[last] = np.inf
        if len(chain) == 1 or costs.min() < costs[chain[-2]]:
            chain.append(int(costs.argmin()))
            continue
        other = chain[-2]
        del chain[-2:]
        pairs.append((last, other, float(costs[other])))
        both = [last, other]
        centres[:, last] = centres[:, both] @ weights[both] / weights[both].sum()
        weights[last] += weights[other]
        gone[other] = np.inf
    nodes, merges = np.arange(len(weights)), list[Merge]()
    for last, other, cost in sorted(pairs, key=lambda pair: pair[2]):
        left, right = sorted(nodes[[last, other]].tolist())
        nodes[(nodes == left) | (nodes == right)] = len(weights) + len(merges)
        merges.append((left, right, cost))
    return merges


def cut(merges: list[Merge], count: int) -> Integers:
    """For each leaf, the node that holds it when `count` clusters are left."""
    leaves = len(merges) + 1
    tops = np.arange(2 * leaves - 1)
    for index in reversed(range(leaves - count)):
        tops[list(merges[index][:2])] = tops[leaves + index]
    return tops[:leaves]
