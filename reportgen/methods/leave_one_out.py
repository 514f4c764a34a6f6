"""Each row's distances to the classes, had it been left out of the fit: Sherman–Morrison, with weights.

`alone` is the weight of one copy of the row over the whole's, and `in_class` the same over its class's.
"""

import numpy as np

from reportgen.core.arrays import Floats, Integers, ratio

_TINY = 1e-12


def under_shared_covariance(
    distances: Floats, pivot: Floats, apart: Floats, leverage: Floats, own: Integers, in_class: Floats
) -> Floats:
    """The covariance loses `leverage` times the outer product of the row's step from a pivot.

    The pivot is its class's centre for the pooled covariance, and the grand mean for the total one. `pivot` is
    the squared length of that step, and `apart` the squared distance from the pivot to each class.
    """
    products = (distances + pivot - apart) / 2
    left_out: Floats = distances + np.square(products) * (leverage / np.maximum(1 - leverage * pivot, _TINY))
    rows = np.arange(len(own))
    # The row's own centre moves away from it; a class of one vanishes.
    left_out[own, rows] = ratio(left_out[own, rows], np.where(in_class < 1 - _TINY, 1 - in_class, 0) ** 2, np.inf)
    return left_out


def under_own_covariances(distances: Floats, own: Integers, in_class: Floats, class_n: Floats, axes: int) -> Floats:
    """Only the row's class changes. The change in its volume is folded into the distance."""
    rows = np.arange(len(own))
    before, after = class_n / (class_n - 1), ratio(class_n - 1, class_n - 2, 1.0)
    raw = distances[own, rows] * before
    rest = np.maximum(1 - raw * in_class / (1 - in_class), _TINY)
    volume = np.log(rest) + axes * np.log(after / before / (1 - in_class))
    left_out = distances.copy()
    left_out[own, rows] = raw / ((1 - in_class) * rest * after) + volume
    return left_out
