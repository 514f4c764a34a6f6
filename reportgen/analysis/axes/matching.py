"""Compares the axes of two fits on the same rows, whatever their order and sign."""

from collections.abc import Callable, Sequence

import numpy as np

from reportgen.analysis.axes.model import AxisMatch, Stability
from reportgen.core.arrays import Floats, ratio
from reportgen.table.sample import Rows, Sample


def match_axes(
    scored: Sample, other: Callable[[Rows], Floats], ties: Sequence[Stability] = (), loose: Sequence[int] = ()
) -> list[AxisMatch]:
    """Matches each axis of `other` to one of `scored`. The `loose` ones may mix any of them."""

    def moments(rows: Rows) -> tuple[Floats, Floats]:
        both = np.vstack([rows.scores, other(rows)])
        return both @ rows.mass, both * rows.mass @ both.T

    sums, products = (part / scored.size.weight for part in scored.sum(moments))
    covariances = products - np.outer(sums, sums)
    deviations = np.sqrt(np.maximum(np.diag(covariances), 0))
    own = len(next(scored.map(lambda rows: rows.scores)))
    sizes = np.minimum(np.abs(ratio(covariances, np.outer(deviations, deviations)))[own:, :own], 1)
    runs = np.cumsum([axis >= len(ties) or axis not in ties[axis].tied_with for axis in range(own)])
    matches = []
    for axis, correlations in enumerate(sizes, 1):
        best = int(correlations.argmax())
        together = correlations if axis in loose else correlations[runs == runs[best]]
        matches.append(AxisMatch(axis, best + 1, float(correlations[best]), min(float(np.linalg.norm(together)), 1.0)))
    return matches
