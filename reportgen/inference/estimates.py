"""Weighted means with their standard errors, and the test of a difference. None depends on the weights' scale."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, Mask, ratio
from reportgen.core.size import Sizes
from reportgen.inference.distributions import LEVEL, chi2_tail, t_critical, t_tails

_FEW_CASES = 10
"""With fewer on either side of an answer, a group's own design effect cannot be trusted."""


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: float
    p: float

    @classmethod
    def of(cls, statistic: float, df: float) -> "ChiSquare":
        return cls(float(statistic), int(df) if df == int(df) else float(df), chi2_tail(statistic, df))


@dataclass(frozen=True)
class Means:
    """Arrays of one shape. A share is the mean of ones and zeros."""

    base: Sizes
    """The rows that have a value."""
    value: Floats
    """NaN where there is no such row, or where it is withheld."""
    variance: Floats
    """Of the rows' values."""
    se: Floats
    df: Floats

    @classmethod
    def of(cls, stored: ArrayLike) -> "Means":
        """From stored figures: for each mean, its effective size, value, variance, standard error and df."""
        effective, *figures = np.reshape(stored, (-1, 5)).astype(np.float64).T
        return cls(Sizes(effective, effective, effective), *figures)

    def __getitem__(self, index: Any) -> "Means":
        return Means(self.base[index], self.value[index], self.variance[index], self.se[index], self.df[index])

    def shifted(self, by: ArrayLike) -> "Means":
        return replace(self, value=np.add(self.value, by))

    @property
    def margin(self) -> Floats:
        return t_critical(self.df) * self.se

    @property
    def design_effect(self) -> Floats:
        """What clusters and strata cost, beyond the weights. A gain is not counted, as it may be luck."""
        return np.maximum(ratio(self.se**2 * (self.base.effective - 1), self.variance), 1)


@dataclass(frozen=True)
class Contrasts:
    difference: Floats
    se: Floats
    margin: Floats
    """The test's own: a difference is significant at 5% exactly when it is larger."""
    statistic: Floats
    p: Floats


def compare(first: Means, second: Means, is_share: Mask | bool = False, se: Floats | None = None) -> Contrasts:
    """`first` less `second`. `se` is that of the difference, where the two are not independent.

    A linearised error is too small for a rare answer or a small group: it is 0 where nobody gave the answer. So each
    side's variance is at least what it would be if the two did not differ.
    """
    sizes = first.base.effective, second.base.effective
    difference, whole = first.value - second.value, sizes[0] + sizes[1]
    se = np.hypot(first.se, second.se) if se is None else se
    pooled = ratio(first.value * sizes[0] + second.value * sizes[1], whole)
    within = ratio(first.variance * sizes[0] + second.variance * sizes[1], whole - 2)
    spread = np.where(is_share, pooled * (1 - pooled), within)
    worst = np.maximum(first.design_effect, second.design_effect)
    errors = []
    for side, size in zip((first, second), sizes, strict=True):
        effect = np.where(is_share & (side.variance * size < _FEW_CASES), worst, side.design_effect)
        errors.append(np.sqrt(np.maximum(_unbiased(side.se**2, side.df), effect * ratio(spread, size))))
    correlation = np.clip(ratio(first.se**2 + second.se**2 - se**2, 2 * first.se * second.se), -1, 1)
    error = np.maximum(np.sqrt(np.abs(errors[0] ** 2 + errors[1] ** 2 - 2 * correlation * errors[0] * errors[1])), se)
    # Yates's correction keeps shares honest far into the tail, where corrected tests are decided.
    step = np.where(is_share, (ratio(1, sizes[0]) + ratio(1, sizes[1])) / 2, 1e-12 * np.abs(pooled))
    beyond, df = np.maximum(np.abs(difference) - step, 0), np.minimum(first.df, second.df)
    statistic = np.where(beyond > 0, ratio(beyond, error, 1e15), 0) * np.sign(difference)
    return Contrasts(difference, se, t_critical(df) * error + step, statistic, t_tails(statistic, df))


def _unbiased(variance: Floats, df: Floats | float) -> Floats:
    """A group's clusters are measured from its own mean, which they made."""
    return variance * (1 + 1 / np.maximum(df, 1))


def v_test(gap: ArrayLike, variance: ArrayLike, group: Sizes, whole: Sizes) -> Floats:
    """How many standard errors a group's mean lies from that of the whole which holds it, rows being independent."""
    share = ratio(group.weight, whole.weight)
    # The sum of the squared contrast weights, written with effective sizes.
    contrast = (ratio(1 - 2 * share, group.effective) + ratio(1, whole.effective)) * (share > 0) * (share < 1 - 1e-12)
    return ratio(gap, np.sqrt(np.maximum(np.multiply(variance, ratio(whole.n, whole.n - 1) * contrast), 0)))


def correlation_p(correlation: ArrayLike, effective: ArrayLike, df: ArrayLike = np.inf) -> Floats:
    free, squared = np.maximum(np.subtract(effective, 2), 0), np.square(correlation)
    return t_tails(np.sqrt(ratio(free * squared, 1 - squared, 1e30)), np.minimum(free, df))


def confidence_shape(covariance: Floats, df: float) -> Floats | None:
    """Hotelling's 95% region for a centre on a plane, from the sampling covariance of that centre."""
    return _unbiased(covariance, df) * df * float(LEVEL ** (-2 / (df - 1)) - 1) if df >= 2 - 1e-9 else None


def spread_shape(covariance: Floats) -> Floats:
    """The region that would hold 95% of rows with this covariance, were they Gaussian."""
    return covariance * float(-2 * np.log(LEVEL))
