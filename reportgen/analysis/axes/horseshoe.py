"""The Guttman effect: one strong order bends into a parabola, and a later axis only repeats it."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from reportgen.analysis.axes.model import Horseshoe
from reportgen.core.arrays import Floats
from reportgen.inference.design import Design
from reportgen.inference.distributions import f_tail
from reportgen.methods.points import Category
from reportgen.table.sample import Sample

AXES_SEARCHED = 3
POINTS_FIT, ROWS_FIT = 0.7, 0.5
_CHANCE = 0.01


def _moments(scores: Floats, weights: Floats) -> Floats:
    terms = np.vstack([np.ones(scores.shape[1]), scores, np.square(scores)])
    moments: Floats = terms * weights @ terms.T
    return moments


def _curve_fit(moments: Floats, earlier: int, later: int) -> float:
    """The share of the later axis that the square of the earlier one explains, beyond a straight line."""
    target, line, square = 1 + later, [0, 1 + earlier], 1 + len(moments) // 2 + earlier

    def residual(terms: list[int]) -> float:
        fitted = np.linalg.lstsq(moments[np.ix_(terms, terms)], moments[terms, target], rcond=1e-10)[0]
        return float(moments[target, target] - fitted @ moments[terms, target])

    return 1 - residual([*line, square]) / straight if (straight := residual(line)) > 0 else 0.0


def find_horseshoes(points: Sequence[Category], scored: Sample | None, shown: int) -> list[Horseshoe]:
    """Looks at the map's points and, where they are given, at the rows."""
    axes = min(shown, AXES_SEARCHED)
    if axes < 2:
        return []
    coords = np.array([point.coord[:axes] for point in points]).T
    clouds = [(_moments(coords, np.array([point.share for point in points])), len(points), POINTS_FIT)]
    if scored:
        moments = scored.sum(lambda rows: _moments(rows.scores[:axes], rows.mass))
        clouds.append((moments, round(Design(scored).effective), ROWS_FIT))
    found: dict[int, Horseshoe] = {}
    for earlier, later in combinations(range(axes), 2):
        for moments, count, needed in clouds:
            fit = min(_curve_fit(moments, earlier, later), 1 - 1e-12)
            if fit >= needed and f_tail(fit * (count - 3) / (1 - fit), 1, count - 3) < _CHANCE:
                found.setdefault(later, Horseshoe(later + 1, earlier + 1, fit))
    return list(found.values())
