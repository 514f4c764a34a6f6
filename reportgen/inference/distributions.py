"""Tail probabilities and critical values."""

import math

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats
from reportgen.inference.tails import beta_tail, gamma_tail, student_tails

LEVEL = 0.05
Z_95 = 1.959963984540054
_FEWEST_DF, _MOST_DF = 0.02, 1e15
"""Under the first, a margin is over 1e64 standard errors. Past the second, t is normal."""
_HALVINGS, _MOST_STEPS = 52, 20


def chi2_tail(statistic: float, df: float) -> float:
    return gamma_tail(float(df) / 2, float(statistic) / 2) if df > 0 else 1.0


def chi2_95(df: float) -> float:
    if df <= 0:
        return 0.0
    low, high = 0.0, 2 * df + 6
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if chi2_tail(middle, df) > LEVEL else (low, middle)
    return high


def largest_root_centre(rows: int, columns: int) -> float:
    """Where the largest eigenvalue of XᵀX lies, X being standard normal and of this shape."""
    return (math.sqrt(rows - 0.5) + math.sqrt(columns - 0.5)) ** 2


def largest_root_tail(statistic: float, rows: int, columns: int) -> float:
    """Being the largest of several, it is not a χ²."""
    if min(rows, columns) == 1:
        return chi2_tail(statistic, rows * columns)
    centre = largest_root_centre(rows, columns)
    scale = math.sqrt(centre) * ((rows - 0.5) ** -0.5 + (columns - 0.5) ** -0.5) ** (1 / 3)
    tracy_widom = (statistic - centre) / scale
    # The shifted gamma that has the first three moments of the Tracy–Widom law.
    return chi2_tail(2 * (tracy_widom + 9.84801) / 0.186054, 2 * 46.446)


def f_tail(statistic: float, df1: float, df2: float) -> float:
    return beta_tail(float(df1) / 2, float(df2) / 2, float(statistic * df1 / df2)) if min(df1, df2) > 0 else 1.0


def t_tails(statistics: ArrayLike, df: ArrayLike) -> Floats:
    """Two-sided. With no degree of freedom, nothing is significant."""
    t, free = np.broadcast_arrays(np.minimum(np.abs(statistics), 1e100), np.clip(df, 1e-9, _MOST_DF))
    tails = student_tails(t.ravel(), free.ravel())[0].reshape(t.shape)
    return np.where(np.greater(df, 0) & (t != 0), tails, 1.0)


def t_critical(df: ArrayLike) -> Floats:
    """How many standard errors make a 95% margin; NaN with no degree of freedom."""
    distinct, places = np.unique(df, return_inverse=True)
    free = np.clip(distinct, _FEWEST_DF, _MOST_DF)
    # Newton's method on the logarithms, from the first term of Fisher's expansion.
    t = Z_95 * np.exp((Z_95**2 + 1) / 4 / free)
    moving = np.flatnonzero(distinct > 0)
    for _ in range(_MOST_STEPS):
        tails, falls = student_tails(t[moving], free[moving])
        steps = np.log(tails / LEVEL) * tails / falls
        t[moving] *= np.exp(steps)
        if not len(moving := moving[np.abs(steps) > 1e-7]):
            break
    return np.where(distinct > 0, t, np.nan)[places].reshape(np.shape(df))


def normal_two_sided(statistics: ArrayLike) -> Floats:
    return np.vectorize(math.erfc, [np.float64])(np.abs(statistics) / np.sqrt(2))  # type: ignore[no-any-return]
