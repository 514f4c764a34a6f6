"""Tests and margins on weighted means. None depends on the scale of the weights."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, ratio
from reportgen.core.distributions import LEVEL, Z_95, chi2_tail, normal_two_sided, t_95, t_two_sided


@dataclass(frozen=True)
class Size:
    """The three sizes of a set of rows, which must never stand in for each other."""

    n: float
    """Rows, counting every copy."""
    weight: float
    squared_weight: float

    @property
    def effective(self) -> float:
        """Kish's effective sample size."""
        return self.weight**2 / self.squared_weight if self.squared_weight > 0 else 0.0

    def __add__(self, other: "Size") -> "Size":
        return Size(self.n + other.n, self.weight + other.weight, self.squared_weight + other.squared_weight)


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: float
    p: float

    @classmethod
    def of(cls, statistic: float, df: float) -> "ChiSquare":
        return cls(float(statistic), int(df) if df == int(df) else float(df), chi2_tail(statistic, df))


def v_test(
    gap: ArrayLike, variance: ArrayLike, share: float, effective: float, whole_effective: float, whole_n: float
) -> Floats:
    """How many standard errors a group's mean lies from that of the whole, of which it is `share` by weight."""
    if whole_n <= 1 or effective <= 0 or share >= 1 - 1e-12:
        return np.zeros(np.shape(gap))
    # The sum of the squared contrast weights, written with effective sizes.
    contrast = (1 - 2 * share) / effective + 1 / whole_effective
    return ratio(gap, np.sqrt(np.maximum(np.multiply(variance, whole_n / (whole_n - 1) * contrast), 0)))


@dataclass(frozen=True)
class Estimate:
    """A mean or a share in one sample."""

    value: float
    variance: float
    """Of the rows' values, not of the estimate."""
    effective: float
    is_share: bool = False

    @classmethod
    def of_share(cls, share: float, effective: float) -> "Estimate":
        return cls(share, max(share * (1 - share), 0), effective, is_share=True)

    @property
    def squared_error(self) -> float:
        return self.variance / (self.effective - 1) if self.effective > 1 else float("nan")

    @property
    def margin(self) -> float:
        return (Z_95 if self.is_share else t_95(self.effective - 1)) * float(np.sqrt(self.squared_error))


def compare(before: Estimate, after: Estimate) -> tuple[float, float]:
    """The 95% margin of the difference between two independent samples, and its p-value."""
    difference = abs(after.value - before.value)
    squared_error = before.squared_error + after.squared_error
    if np.isnan(squared_error) or difference == 0 == squared_error:
        return float(np.sqrt(squared_error)), 1.0
    if before.is_share:
        pooled = np.average([before.value, after.value], weights=[before.effective, after.effective])
        spread = 1 / before.effective + 1 / after.effective
        # Yates's correction keeps rare answers honest far into the tail, where corrected tests are decided.
        z = ratio(max(difference - spread / 2, 0), np.sqrt(max(pooled * (1 - pooled), 0) * spread))
        return Z_95 * float(np.sqrt(squared_error)), float(normal_two_sided(z))
    if squared_error == 0:
        return 0.0, float(difference <= 1e-9 * abs(before.value))
    # The smaller sample's degrees of freedom: cautious for small groups with skewed scores.
    df = min(before.effective, after.effective) - 1
    error = float(np.sqrt(squared_error))
    return t_95(df) * error, t_two_sided(difference / error, df)


def confidence_shape(covariance: Floats, effective: float) -> Floats | None:
    """Hotelling's 95% region for the centre of rows that have this covariance on a plane."""
    if effective < 3:
        return None
    return covariance * float(LEVEL ** (-2 / (effective - 2)) - 1)


def spread_shape(confidence: Floats, effective: float) -> Floats:
    """From the region of a group's centre to the one that would hold 95% of its rows, were they Gaussian."""
    return confidence / float(LEVEL ** (-2 / (effective - 2)) - 1) * float(-2 * np.log(LEVEL))
