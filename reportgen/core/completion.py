"""Makes a correlation matrix of one whose entries come from different rows, or are unknown."""

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.core.eigen import NULL_EIGENVALUE

_MOST_ROUNDS = 300
_SETTLED = 1e-4


def completed(matrix: Floats, known: Mask) -> Floats:
    """Fills the unknown entries so that the matrix comes as near as it can to a few axes over even noise.

    The noise is taken to be the median eigenvalue. Columns that nothing links, even indirectly, stay unlinked.
    """
    current = ahead = matrix * known
    for done in range(0 if known.all() else _MOST_ROUNDS):
        values, vectors = np.linalg.eigh(ahead)
        if not done:
            noise = min(np.median(values), 1)
        fitted = np.where(known, matrix, vectors * np.maximum(values, noise) @ vectors.T)
        if np.abs(fitted - ahead).max() < _SETTLED:
            return fitted
        # Nesterov's momentum.
        current, ahead = fitted, fitted + done / (done + 3) * (fitted - current)
    return current


def positive(matrix: Floats, same: Mask, least: float = 0.0) -> Floats:
    """Raises the small eigenvalues, then puts the identity back where `same` says that two columns are one variable.

    A negative eigenvalue is noise, and so is a positive one of that size. An exact null is a copy, and stays.
    """
    values, vectors = np.linalg.eigh(matrix)
    floor = max(-values[0], least)
    if values[0] >= floor or floor <= NULL_EIGENVALUE:
        return matrix
    raised = vectors * np.where(np.abs(values) > NULL_EIGENVALUE, np.maximum(values, floor), 0) @ vectors.T
    values, vectors = np.linalg.eigh(raised * same)
    scale = vectors / np.sqrt(values) @ vectors.T
    repaired: Floats = scale @ raised @ scale
    return repaired
