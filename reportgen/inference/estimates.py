"""Tests and margins on weighted means. None depends on the scale of the weights."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, ratio
from reportgen.core.size import Sizes
from reportgen.inference.distributions import LEVEL, Z_95, chi2_tail, normal_two_sided, t_95, t_two_sided


@dataclass(frozen=True)
class ChiSquare:
    statistic: float
    df: float
    p: float

    @classmethod
    def of(cls, statistic: float, df: float) -> "ChiSquare":
        return cls(float(statistic), int(df) if df == int(df) else float(df), chi2_tail(statistic, df))


@dataclass(frozen=True)
class Estimate:
    """A mean or a share in one sample."""

    value: float
    se: float
    df: float
    is_share: bool = False

    @classmethod
    def of_mean(cls, mean: float, variance: float, effective: float, is_share: bool = False) -> "Estimate":
        """`variance` is that of the rows, which are taken as independent."""
        return cls(mean, math.sqrt(variance / (effective - 1)) if effective > 1 else math.nan, effective - 1, is_share)

    @classmethod
    def of_share(cls, share: float, effective: float) -> "Estimate":
        return cls.of_mean(share, max(share * (1 - share), 0), effective, is_share=True)

    def standardised(self, mean: float, deviation: float) -> "Estimate":
        return Estimate((self.value - mean) / deviation, self.se / deviation, self.df)

    @property
    def margin(self) -> float:
        return (Z_95 if self.is_share else t_95(self.df)) * self.se


def compare(before: Estimate, after: Estimate) -> tuple[float, float]:
    """The 95% margin of the difference between two independent samples, and its p-value."""
    difference, error = abs(after.value - before.value), math.hypot(before.se, after.se)
    if math.isnan(error) or difference == 0 == error:
        return error, 1.0
    if before.is_share:
        sizes = np.array([before.df, after.df]) + 1
        pooled, spread = np.average([before.value, after.value], weights=sizes), (1 / sizes).sum()
        # Yates's correction keeps rare answers honest far into the tail, where corrected tests are decided.
        z = ratio(max(difference - spread / 2, 0), np.sqrt(max(pooled * (1 - pooled), 0) * spread))
        return Z_95 * error, float(normal_two_sided(z))
    if error == 0:
        return 0.0, float(difference <= 1e-9 * abs(before.value))
    # The smaller sample's degrees of freedom: cautious for small groups with skewed scores.
    df = min(before.df, after.df)
    return t_95(df) * error, t_two_sided(difference / error, df)


def v_test(gap: ArrayLike, variance: ArrayLike, group: Sizes, whole: Sizes) -> Floats:
    """How many standard errors a group's mean lies from that of the whole which holds it."""
    share = ratio(group.weight, whole.weight)
    # The sum of the squared contrast weights, written with effective sizes.
    contrast = (ratio(1 - 2 * share, group.effective) + ratio(1, whole.effective)) * (share > 0) * (share < 1 - 1e-12)
    return ratio(gap, np.sqrt(np.maximum(np.multiply(variance, ratio(whole.n, whole.n - 1) * contrast), 0)))


def is_beyond_chance(gap: float, deviation: float, *sizes: float) -> bool:
    """For a gap between the means of sets of these effective sizes, whose rows have this standard deviation."""
    return gap > Z_95 * deviation * math.sqrt(sum(1 / size for size in sizes))


def correlation_p(correlation: float, effective: float) -> float:
    df = effective - 2
    return t_two_sided(float(np.sqrt(ratio(max(df, 0) * correlation**2, 1 - correlation**2, 1e30))), df)


def confidence_shape(covariance: Floats, effective: float) -> Floats | None:
    """Hotelling's 95% region for the centre of rows that have this covariance on a plane."""
    if effective < 3:
        return None
    return covariance * float(LEVEL ** (-2 / (effective - 2)) - 1)


def spread_shape(confidence: Floats, effective: float) -> Floats:
    """From the region of a group's centre to the one that would hold 95% of its rows, were they Gaussian."""
    return confidence / float(LEVEL ** (-2 / (effective - 2)) - 1) * float(-2 * np.log(LEVEL))
