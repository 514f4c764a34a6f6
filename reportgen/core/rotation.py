"""Turns axes within the space that they span, so that each variable leans on few of them."""

import numpy as np

from reportgen.core.arrays import Floats, ratio

_SETTLED = 1e-10
"""Radians."""
_MOST_SWEEPS = 500
_FLAT = 1e-12
_PROMAX_POWER = 4


def varimax(loadings: Floats) -> Floats:
    """Variables × axes, with Kaiser's normalisation. Each pair of axes turns by its best angle, until none moves."""
    lengths = np.linalg.norm(loadings, axis=1, keepdims=True)
    turned, count = ratio(loadings, lengths).T.copy(), loadings.shape[1]
    axes = np.arange(count)
    # The pairs of a round share no axis, so they are turned at once.
    rounds = [(axes[axes < partners], partners[axes < partners]) for partners in (axes[:, None] - axes) % count]
    for _ in range(_MOST_SWEEPS):
        widest = 0.0
        for first, second in rounds:
            points = turned[first] + 1j * turned[second]
            squares = np.square(points)
            pull = np.square(squares).mean(axis=1) - np.square(squares.mean(axis=1))
            angles = np.angle(pull) / 4 * (np.abs(pull) > _FLAT)
            points *= np.exp(-1j * angles)[:, None]
            turned[first], turned[second] = points.real, points.imag
            widest = np.abs(angles).max(initial=widest)
        if widest < _SETTLED:
            break
    rotated: Floats = turned.T * lengths
    return rotated


def promax(loadings: Floats) -> tuple[Floats, Floats]:
    """Hendrickson and White's oblique rotation: the pattern loadings, and the correlations of the new axes."""
    upright = varimax(loadings)
    turn = np.linalg.lstsq(upright, upright * np.abs(upright) ** (_PROMAX_POWER - 1))[0]
    covariances = np.linalg.pinv(turn.T @ turn)
    deviations = np.sqrt(np.diag(covariances))
    return upright @ turn * deviations, covariances / np.outer(deviations, deviations)
