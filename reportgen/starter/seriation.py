"""Finds the order of a battery's answers from the way people gave them, where the words are unknown."""

from itertools import permutations

import numpy as np

from reportgen.core.arrays import Integers

POINTS = range(4, 8)
"""Three answers fit some order by chance, and eight have too many orders to try."""
_MOST_ITEMS = 20
_FEWEST_ROWS = 30
_WEAKEST_LINK = 0.05
_LEAD, _LEAD_SHARE = 2, 0.02
_DEEPER_DIP = 0.5


def seriate(answers: Integers, points: int) -> list[int] | None:
    """`answers` (items × rows) holds each answer's number, or -1. The order may run either way.

    On a scale, the right order makes the items correlate best, and gives each item a single peak. It is taken only
    where both hold and no other order comes close. Where people merely repeat a choice, all orders fit alike.
    """
    given = (answers[:_MOST_ITEMS, :, None] == np.arange(points)).astype(np.float32)
    tables = np.tensordot(given, given, (1, 1)).transpose(0, 2, 1, 3)[np.triu_indices(len(given), 1)]
    rows = tables.sum(axis=(1, 2))
    if not (kept := rows >= _FEWEST_ROWS).any():
        return None
    tables = tables[kept] / rows[kept, None, None]
    scores = np.array([order for order in permutations(range(points)) if order[0] < order[-1]], np.float64)
    margins = tables.sum(axis=2).T, tables.sum(axis=1).T
    means = [scores @ margin for margin in margins]
    variances = [scores**2 @ margin - mean**2 for margin, mean in zip(margins, means, strict=True)]
    covariances = np.einsum("pa,tab,pb->pt", scores, tables, scores, optimize=True) - means[0] * means[1]
    fits = (covariances**2 / np.maximum(variances[0] * variances[1], 1e-9)).mean(axis=1)
    orders = scores.argsort(axis=1)
    heights = np.sqrt(given.sum(axis=1))[:, orders]
    ridges = np.minimum(np.maximum.accumulate(heights, 2), np.maximum.accumulate(heights[..., ::-1], 2)[..., ::-1])
    dips = ((ridges - heights) ** 2).sum(axis=2).mean(axis=0)
    second, best = np.argsort(fits)[-2:]
    lead = fits[best] - fits[second]
    is_clear = lead * rows[kept].mean() * len(given) ** 0.5 > _LEAD and lead > _LEAD_SHARE * fits[best]
    is_scale = fits[best] > _WEAKEST_LINK and dips[best] < dips.min() + _DEEPER_DIP
    return list(map(int, orders[best])) if is_clear and is_scale else None
