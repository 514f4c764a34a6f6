"""Fits a method on some rows, scores them, and judges how far another sample would move each axis."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axis_rules import elbow
from reportgen.analysis.results import Stability, Verdict
from reportgen.coding.cuts import apply_cuts
from reportgen.coding.freeze import choose_cuts, freeze
from reportgen.coding.moments import scatter_of, with_imputer
from reportgen.coding.sample import Rows, Sample
from reportgen.coding.scheme import Coder, Coding
from reportgen.coding.tally import Tally
from reportgen.core.arrays import Floats, ratio
from reportgen.core.distributions import Z_95, t_95
from reportgen.core.parallel import total
from reportgen.methods import METHODS
from reportgen.methods.association import correlations
from reportgen.methods.base import Fit
from reportgen.spec.model import Spec
from reportgen.text.refusal import Problem, Refusal

LARGEST_DECOMPOSITION = 10_000
"""Coded columns; or rows, for a wide table of numbers."""
_TIE = 2.45
"""Standard errors. Between tied eigenvalues the squared gap is a χ² with 2 degrees of freedom; this is its 95%."""
STABLE_ANGLE = 15.0
UNSTABLE_ANGLE = float(np.degrees(Z_95 / (2 * _TIE)))


def fit_rows(sample: Sample, spec: Spec) -> Fit:
    if sample.size.n < 2:
        cause = f"{sample.size.n:.0f} active rows are left, and an analysis needs at least 2."
        remedy = "Check `where`, `supplementary.rows`, `missing: drop`, the weights and the reference wave."
        raise Refusal(Problem(cause, remedy, file=", ".join(path.name for path in sample.table.files[:3]) or None))
    method = METHODS[spec.method.name]
    cuts = choose_cuts(sample, spec, {}, sample.table.columns)
    sample = replace(sample, table=apply_cuts(sample.table, cuts))
    table = sample.table
    names = [*table.active, *filter(None, [table.classes]), *supplementary_numbers(sample)]
    tally = sample.sum(lambda rows: Tally.of(rows, names))
    coding = freeze(sample, tally, spec, spec.rare * method.traits.has_rare_answers, cuts)
    size = len(coding.means) if coding.questions else min(len(coding.means), sample.length)
    if size > LARGEST_DECOMPOSITION:
        cause = f"The analysis would decompose a matrix of {size:,} lines, and the limit is {LARGEST_DECOMPOSITION:,}."
        raise Refusal(spec.problem(("variables",), cause, "Use fewer variables, or merge answers."))
    if spec.missing == "iterative" and len(coding.numeric) > 1 and (tally.answered[:, 0] < tally.size.n).any():
        coding = with_imputer(sample, coding, _imputation_rank(sample, coding, spec))
    return method(spec, sample, coding, tally)


def supplementary_numbers(sample: Sample) -> list[str]:
    return [name for name in sample.table.supplementary if sample.table.columns[name].kind == "numeric"]


def _imputation_rank(sample: Sample, coding: Coding, spec: Spec) -> int:
    return spec.axis_rule.count or max(elbow(correlations(scatter_of(sample, coding), coding).eigen()[0]), 1)


def score(fit: Fit, shown: int) -> Sample:
    coder, projection = Coder(fit.coding, fit.sample.table), fit.projection.first(shown)
    return fit.sample.scored(lambda rows: projection.scores(coder.block(rows)))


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
    moments: dict[int, tuple[Floats, Floats]] = {}

    def project(rows: Rows) -> Floats:
        block = coder.block(rows)
        scores = projection.scores(block)
        moved = influence(rows, block, scores)
        weighted = moved if rows.weights is None else moved * rows.weights
        moments[rows.index] = weighted.sum(axis=1), weighted @ moved.T
        return scores[:shown]

    sample = fit.sample.scored(project)
    sums, products = (part / fit.size.weight for part in total(moments[index] for index in sorted(moments)))
    errors = (products - np.outer(sums, sums)) / max(fit.size.effective - 1, 1e-9)
    return Scored(sample, _judge(fit, errors, reach, judged))


def _judge(fit: Fit, errors: Floats, reach: int, judged: int) -> list[Stability]:
    values, variances = fit.eigenvalues[:reach], np.maximum(np.diag(errors), 0)
    gaps = -np.diff(values)
    gap_variances = np.maximum(variances[: reach - 1] + variances[1:reach] - 2 * np.diag(errors, 1)[: reach - 1], 0)
    # An axis turns towards its neighbour by their cross term over their gap; they swap if the gap changes sign.
    turning = np.sqrt(np.maximum(variances[reach:], (gap_variances / 4 + variances[reach:]) / 2))
    critical = t_95(max(fit.size.effective - 1, 1))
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
