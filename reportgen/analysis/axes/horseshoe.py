"""The Guttman effect: a strong order bends into a parabola, and another axis only repeats it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analysis.axes.model import Horseshoe
from reportgen.core.arrays import Floats, cross_products, in_cache
from reportgen.core.parallel import total
from reportgen.inference.distributions import f_tail
from reportgen.methods.points import Category
from reportgen.table.sample import Sample

AXES_SEARCHED, AXES_BENT = 8, 4
"""Among the first eight axes, curves are sought of the first four."""
POINTS_FIT, ROWS_FIT = 0.7, 0.5
_CHANCE = 0.01


def _moments(scores: Floats, weights: Floats | None) -> Floats:
    """Of a constant, the scores, and the products of each two of the first scores."""
    first, second = np.triu_indices(min(len(scores), AXES_BENT))

    def of(run: slice) -> Floats:
        own, terms = scores[:, run], np.empty((1 + len(scores) + len(first), run.stop - run.start))
        terms[0], terms[1 : 1 + len(own)] = 1, own
        for product, a, b in zip(terms[1 + len(own) :], first, second, strict=True):
            np.multiply(own[a], own[b], out=product)
        return cross_products(terms, None if weights is None else weights[run])

    return total(map(of, in_cache(scores.shape[1], 1 + len(scores) + len(first))))


@dataclass(frozen=True)
class _Cloud:
    moments: Floats
    axes: int
    count: int
    needed: float

    def _residual(self, axis: int, terms: list[int]) -> float:
        moments, target = self.moments, 1 + axis
        fitted = np.linalg.lstsq(moments[np.ix_(terms, terms)], moments[terms, target], rcond=1e-10)[0]
        return float(moments[target, target] - fitted @ moments[terms, target])

    def curve_fit(self, axis: int, bent: list[int]) -> float:
        """The share of an axis that the squares and products of others explain; 0 if it is small or may be chance."""
        in_product = np.isin(np.triu_indices(min(self.axes, AXES_BENT)), bent).all(axis=0)
        line, curve = [0, *(1 + it for it in bent)], (1 + self.axes + np.flatnonzero(in_product)).tolist()
        if (straight := self._residual(axis, line)) <= 0:
            return 0.0
        fit, df = min(1 - self._residual(axis, line + curve) / straight, 1 - 1e-12), self.count - len(line + curve)
        is_sure = fit >= self.needed and f_tail(fit * df / len(curve) / (1 - fit), len(curve), df) < _CHANCE
        return fit if is_sure else 0.0


def find_horseshoes(points: Sequence[Category], scored: Sample | None, shown: int, effective: float) -> list[Horseshoe]:
    """Looks at the map's points and, where they are given, at the rows, whose effective size is `effective`."""
    axes = min(shown, AXES_SEARCHED)
    if axes < 2:
        return []
    coords, shares = np.array([point.coord[:axes] for point in points]).T, np.array([point.share for point in points])
    clouds = [_Cloud(_moments(coords, shares), axes, len(points), POINTS_FIT)]
    if scored:
        moments = scored.sum(lambda rows: _moments(rows.scores[:axes], rows.weights))
        clouds.append(_Cloud(moments, axes, round(effective), ROWS_FIT))
    found: dict[int, Horseshoe] = {}

    def seek(axis: int, among: range) -> None:
        straight = [it for it in among if it not in found and it != axis]
        # Several scales each bend, and their curves blend as their own axes do.
        for bent in [*([it] for it in straight), *[straight] * (len(straight) > 1)]:
            if fit := next(filter(None, (cloud.curve_fit(axis, bent) for cloud in clouds)), None):
                found[axis] = Horseshoe(axis + 1, bent[0] + 1, fit, [it + 1 for it in bent[1:]] or None)
                return

    for axis in range(1, axes):
        seek(axis, range(min(axis, AXES_BENT)))
    # Where people differ most in how strongly they answer, the curve comes before the scale that it bends.
    # Three answers make a parabola whichever way they are turned, so that takes longer scales.
    if scored and not found and len(points) > 3.5 * len({point.variable for point in points}):
        seek(0, range(min(axes, AXES_BENT)))
    return list(found.values())
