"""Tests of how many discriminant axes separate the classes."""

import math

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.inference.distributions import chi2_tail, f_tail, largest_root_tail


def wilks_steps(eigenvalues: Floats, n: float, rank: int, classes: int) -> list[dict[str, float]]:
    """For each axis: Wilks's lambda from it on, with Bartlett's χ² and Rao's F, and the test of the axis alone."""
    logs = np.log(np.maximum(1 - eigenvalues, 1e-16))
    factor = n - 1 - (rank + classes) / 2
    steps = []
    for done in range(max(len(eigenvalues), 1)):
        log_lambda, own = float(logs[done:].sum()), float(logs[done : done + 1].sum())
        columns, contrasts = rank - done, classes - 1 - done
        df = columns * contrasts
        power = math.sqrt((df**2 - 4) / (columns**2 + contrasts**2 - 5)) if columns**2 + contrasts**2 > 5 else 1
        df2 = factor * power - df / 2 + 1
        rao_f = math.expm1(-log_lambda / power) * df2 / df
        steps.append(
            {
                "lambda": math.exp(log_lambda),
                "wilks": chi2_tail(-factor * log_lambda, df),
                "rao_f": rao_f,
                "df1": df,
                "df2": df2,
                "rao": f_tail(rao_f, df, df2),
                "incremental": largest_root_tail(-factor * own, columns, contrasts),
            }
        )
    return steps
