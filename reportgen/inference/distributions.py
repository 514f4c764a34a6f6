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


def t_two_sided(statistic: float, df: float) -> float:
    return f_tail(statistic**2, 1, df)


def t_95(df: float) -> float:
    return float(_special().stdtrit(df, 1 - LEVEL / 2)) if df > 0 else float("nan")


def normal_two_sided(statistics: ArrayLike) -> Floats:
    return np.asarray(_special().erfc(np.abs(statistics) / np.sqrt(2)), dtype=np.float64)
