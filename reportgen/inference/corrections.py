"""Corrections for the number of tests. Where nothing differs, both keep the chance of any alarm at the level."""

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats


def holm(p_values: Floats) -> Floats:
    """Holm's correction: even where much differs, the chance of any false alarm stays at the level."""
    flat = np.nan_to_num(p_values.ravel(), nan=1.0)
    order = np.argsort(flat, kind="stable")
    adjusted = np.empty_like(flat)
    adjusted[order] = np.minimum(np.maximum.accumulate(flat[order] * np.arange(len(flat), 0, -1)), 1)
    return adjusted.reshape(p_values.shape)


def false_discovery(p_values: ArrayLike, part: float = 1.0) -> Floats:
    """Benjamini and Hochberg's, for thousands of cells. NaN is no test. `part` is this family's of the level."""
    adjusted = np.array(p_values, dtype=np.float64)
    order = np.argsort(adjusted, kind="stable")[: np.count_nonzero(adjusted == adjusted)]
    scaled = adjusted[order] * len(order) / np.arange(1, len(order) + 1) / part
    adjusted[order] = np.minimum(np.minimum.accumulate(scaled[::-1])[::-1], 1)
    return adjusted
