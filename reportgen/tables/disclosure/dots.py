"""Anonymous rows in figures: too coarse to decode with the published projection, and with no extreme on show."""

import math

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.tables.disclosure import Policy

_CELLS_PER_DEVIATION = 3


def grain_of(deviations: Floats, policy: Policy) -> Floats | None:
    """On each axis, the width of the cell that a row is known to lie in. None where rows are drawn where they are."""
    return deviations / _CELLS_PER_DEVIATION if policy.protects else None


def blurred(coords: Floats, grain: Floats) -> Floats:
    """The centre of each row's cell. `coords` is axes × rows."""
    centres: Floats = (np.floor(coords / np.maximum(grain, 1e-300)[:, None]) + 0.5) * grain[:, None]
    return centres


def round_step(width: float) -> float:
    """1, 2 or 5 times a power of ten, so that the edges of a histogram say nothing of its extremes."""
    power = 10.0 ** math.floor(math.log10(width))
    return next(it * power for it in (1, 2, 5, 10) if it * power >= width * (1 - 1e-9))


def without_thin_tails(counts: Floats, policy: Policy) -> slice:
    """The bins of a histogram that are left once each end has enough rows in or beyond it."""
    inner = np.flatnonzero(policy.allows(np.cumsum(counts)) & policy.allows(np.cumsum(counts[::-1])[::-1]))
    return slice(inner[0], inner[-1] + 1) if len(inner) else slice(0)
