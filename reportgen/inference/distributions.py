"""Tail probabilities and critical values. SciPy is slow to import, so it waits until one is needed."""

import math
from types import ModuleType

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats

LEVEL = 0.05
Z_95 = 1.959963984540054


def _special() -> ModuleType:
    from scipy import special

    return special


def chi2_tail(statistic: float, df: float) -> float:
    return float(_special().chdtrc(df, max(statistic, 0))) if df > 0 else 1.0


def chi2_95(df: float) -> float:
    return float(_special().chdtri(df, LEVEL)) if df > 0 else 0.0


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
    return float(_special().fdtrc(df1, df2, max(statistic, 0))) if min(df1, df2) > 0 else 1.0


def t_tails(statistics: ArrayLike, df: ArrayLike) -> Floats:
    """Two-sided. With no degree of freedom, nothing is significant."""
    return np.where(np.greater(df, 0), 2 * _special().stdtr(np.maximum(df, 1e-9), -np.abs(statistics)), 1.0)


def t_critical(df: ArrayLike) -> Floats:
    """How many standard errors make a 95% margin; NaN with no degree of freedom."""
    distinct, places = np.unique(df, return_inverse=True)
    return np.where(distinct > 0, _special().stdtrit(distinct, 1 - LEVEL / 2), np.nan)[places].reshape(np.shape(df))


def normal_two_sided(statistics: ArrayLike) -> Floats:
    return np.asarray(_special().erfc(np.abs(statistics) / np.sqrt(2)), dtype=np.float64)
