"""How many axes to keep."""

import numpy as np

from reportgen.analysis.axes.horseshoe import AXES_BENT, find_horseshoes
from reportgen.analysis.axes.model import AxisChoice
from reportgen.core.arrays import Floats
from reportgen.inference.distributions import LEVEL, Z_95
from reportgen.methods.base import Fit
from reportgen.methods.points import Category
from reportgen.spec.model import Axes

SHUFFLES = 99
_COSTLY = ("fixed", "parallel", "holdout")
_ROUNDING = 1e-9


def elbow(values: Floats) -> int:
    """The axes before the value that lies furthest below the chord; failing that, before the largest drop."""
    if len(values) < 2 or values[0] == 0:
        return min(len(values), 1)
    below = (np.linspace(values[0], values[-1], len(values)) - values) / values[0]
    if below.max() > _ROUNDING:
        return int(np.argmax(below >= below.max() - _ROUNDING))
    drops = -np.diff(values) / values[0]
    return int(np.argmax(drops >= drops.max() - _ROUNDING)) + 1


def parallel(fit: Fit) -> int:
    """The leading axes that beat the same axis of nearly all the shuffled tables."""
    beaten = np.zeros(len(fit.eigenvalues))
    for values in fit.null_eigenvalues(np.random.default_rng(fit.spec.seed), SHUFFLES):
        common = min(len(values), len(beaten))
        beaten[:common] += values[:common] >= fit.eigenvalues[:common] * (1 - _ROUNDING)
    return int(np.argmin(np.append((beaten + 1) / (SHUFFLES + 1) <= LEVEL, False)))


def count_axes(fit: Fit, rule: Axes) -> int:
    """At least one, where there is one."""
    if not len(fit.eigenvalues):
        return 0
    values = fit.rule_values
    match rule.rule:
        case "fixed":
            count = rule.count or 1
        case "elbow":
            count = elbow(fit.elbow_values)
        case "inertia":
            count = int(np.sum(np.cumsum(values) < (rule.threshold - _ROUNDING) * values.sum())) + 1
        case "conditioning":
            reported = fit.reported_eigenvalues
            count = int(np.sum(reported[0] <= rule.max_ratio * reported * (1 + _ROUNDING)))
        case "kaiser":
            count = int(np.sum(fit.eigenvalues > fit.average_eigenvalue * (1 + _ROUNDING)))
        case "parallel":
            count = parallel(fit)
        case _:
            count = fit.tested_axes(rule)
    return min(max(count, 1), len(fit.eigenvalues))


def _hides_an_axis(fit: Fit, kept: int) -> bool:
    """Whether the last kept axis of an MCA is only a horseshoe, and the next is none and stands clear of the noise."""
    values = fit.eigenvalues
    if fit.spec.method.name != "mca" or not 1 < kept < min(len(values) - 1, AXES_BENT + 1):
        return False
    # The standard error of the gap between two eigenvalues that are nearly tied.
    error = 2 * values[kept] / np.sqrt(fit.design.effective)
    if values[kept] <= fit.average_eigenvalue or values[kept] - values[kept + 1] < Z_95 * error:
        return False
    points = [it for it in fit.points(kept + 1) if isinstance(it, Category) and it.role == "active"]
    bent = {it.axis for it in find_horseshoes(points, None, kept + 1, fit.design.effective)}
    return kept in bent and kept + 1 not in bent


def choose_axes(fit: Fit) -> AxisChoice:
    rule = fit.spec.axis_rule
    name, kept = str(rule.rule), count_axes(fit, rule)
    if fit.spec.axes is None and _hides_an_axis(fit, kept):
        name, kept = "past_horseshoe", kept + 1
    settings = {"fixed": rule.count, "inertia": rule.threshold, "conditioning": rule.max_ratio, "holdout": rule.share}
    others = [it for it in fit.spec.method.rules if it not in (name, *_COSTLY)]
    return AxisChoice(
        name,
        kept,
        fit.shares(fit.eigenvalues),
        {it: count_axes(fit, Axes.model_validate({"rule": it})) for it in others},
        settings.get(name),
    )
