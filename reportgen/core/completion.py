"""Makes a correlation matrix of one whose entries come from different rows, or are unknown."""

from collections.abc import Callable

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.core.eigen import NULL_EIGENVALUE

_MOST_ROUNDS = 50
_SETTLED = 1e-4


def completed(matrix: Floats, known: Mask, chance: float) -> Floats:
    """Fills the unknown entries from a fit of a few axes over even noise: those with an eigenvalue above `chance`.

    Columns that nothing links, even indirectly, stay unlinked.
    """
    if known.all():
        return matrix
    # With zeros for the unknown entries, their pattern makes axes of its own. This first fit needs no rank.
    floor = min(float(np.median(np.linalg.eigvalsh(matrix * known))), 1)
    start = _refitted(matrix * known, known, lambda values: np.maximum(values, floor))
    rest = np.linalg.eigvalsh(start) <= chance
    return _refitted(start, known, lambda values: np.where(rest, values[rest].mean(), values))


def _refitted(matrix: Floats, known: Mask, model: Callable[[Floats], Floats]) -> Floats:
    """Gives the matrix the model's eigenvalues and puts back what is known, until the two agree."""
    current = ahead = matrix
    for done in range(_MOST_ROUNDS):
        values, vectors = np.linalg.eigh(ahead)
        before, current = current, np.where(known, matrix, vectors * model(values) @ vectors.T)
        if np.abs(current - ahead).max() < _SETTLED:
            break
        # Nesterov's momentum.
        ahead = current + done / (done + 3) * (current - before)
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
