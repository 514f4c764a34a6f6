"""How far another sample would move each axis, from each row's influence on it."""

from dataclasses import dataclass

import numpy as np

from reportgen.analysis.axes.fitting import score
from reportgen.analysis.axes.model import Stability, Verdict
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, ratio
from reportgen.inference.design import Summed
from reportgen.inference.distributions import Z_95
from reportgen.methods.base import Fit
from reportgen.table.sample import Rows, Sample

_TIE = 2.45
"""Standard errors. Between tied eigenvalues the squared gap is a χ² with 2 degrees of freedom; this is its 95%."""
STABLE_ANGLE = 15.0
UNSTABLE_ANGLE = float(np.degrees(Z_95 / (2 * _TIE)))


@dataclass(frozen=True)
class Scored:
    sample: Sample
    stability: list[Stability]


def score_and_judge(fit: Fit, shown: int, judged: int) -> Scored:
    """One pass gives the scores, and the variance of each row's influence on the first `judged` axes."""
    reach = min(judged + 1, fit.projection.axes)
    if not reach:
        return Scored(score(fit, shown), [])
    own, lower = list(range(reach)), list(range(reach - 1))
    influence = fit.influence(own + lower, own + [axis + 1 for axis in lower])
    coder, projection = Coder(fit.coding, fit.sample.table), fit.projection.first(max(shown, reach))
    summed: dict[int, Summed] = {}

    def project(rows: Rows) -> Floats:
        block = coder.block(rows)
        scores = projection.scores(block)
        summed[rows.index] = fit.design.summed(rows, influence(rows, block, scores))
        return scores[:shown]

    sample = fit.sample.scored(project)
    return Scored(sample, _judge(fit, *fit.design.covariance(summed[it] for it in sorted(summed)), reach, judged))


def _judge(fit: Fit, errors: Floats, critical: float, reach: int, judged: int) -> list[Stability]:
    values, variances = fit.eigenvalues[:reach], np.maximum(np.diag(errors), 0)
    gaps = -np.diff(values)
    gap_variances = np.maximum(variances[: reach - 1] + variances[1:reach] - 2 * np.diag(errors, 1)[: reach - 1], 0)
    # An axis turns towards its neighbour by their cross term over their gap; they swap if the gap changes sign.
    turning = np.sqrt(np.maximum(variances[reach:], (gap_variances / 4 + variances[reach:]) / 2))
    angles = np.minimum(np.degrees(ratio(critical * turning, gaps - 1e-9 * values[0], np.inf)), 90)
    intervals = fit.interval(values, critical * np.sqrt(variances[:reach]))
    stability = []
    for axis in range(judged):
        near = {other + 1: float(angles[min(axis, other)]) for other in (axis - 1, axis + 1) if 0 <= other < reach}
        # An axis whose eigenvalue may be null could point anywhere.
        stray = float(fit.stray_angles[axis]) if intervals[axis, 0] > 0 else 90.0
        angle = max([*near.values(), stray])
        verdict: Verdict = "unstable" if angle > UNSTABLE_ANGLE else "fair" if angle > STABLE_ANGLE else "stable"
        tied = [other for other, turn in near.items() if turn > UNSTABLE_ANGLE]
        reported = fit.reported(intervals[axis])
        stability.append(Stability(axis + 1, verdict, reported, fit.shares(intervals[axis]), angle, tied, stray))
    return stability
