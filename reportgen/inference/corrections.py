"""Corrections for the number of tests."""

from collections.abc import Sequence

import numpy as np

from reportgen.core.arrays import Floats


def holm(p_values: Floats) -> Floats:
    """Holm's correction: the chance of any false alarm among the tests stays at the level."""
    flat = np.nan_to_num(p_values.ravel(), nan=1.0)
    order = np.argsort(flat, kind="stable")
    adjusted = np.empty_like(flat)
    adjusted[order] = np.minimum(np.maximum.accumulate(flat[order] * np.arange(len(flat), 0, -1)), 1)
    return adjusted.reshape(p_values.shape)


def holm_by_family(families: Sequence[Sequence[float]]) -> list[list[float]]:
    """Each family gets an equal part of the level, so that a large one does not drown a small one."""
    count = sum(map(bool, families))
    return [np.minimum(holm(np.array(family)) * count, 1).tolist() for family in families]
