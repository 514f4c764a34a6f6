"""Fills numeric blanks by regularised iterative PCA (Josse and Husson, 2012)."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.core.eigen import Scatter

_CELLS_AT_ONCE = 2**21


@dataclass(frozen=True)
class Imputer:
    """A low-rank model of the standardised columns. It is frozen, so a later row is filled from the same one."""

    means: Floats
    deviations: Floats
    axes: Floats
    shrinkage: Floats
    """The part of each axis's variance that is not noise."""

    @classmethod
    def fitted(cls, means: Floats, scatter: Scatter, rank: int, n: float) -> "Imputer":
        deviations = np.sqrt(scatter.diagonal)
        values, vectors = scatter.whitened(1 / deviations).eigen()
        columns = len(means)
        rank = max(min(rank, len(values) - 1, int(n) - 2), 0)
        noise = n * columns / min(columns, n - 1) * values[rank:].sum() / ((n - 1 - rank) * (columns - rank))
        noise = min(noise, values[rank])
        return cls(means, deviations, vectors[:, :rank], np.clip(1 - noise / values[:rank], 1e-12, 1 - 1e-12))

    def fill(self, numbers: Floats) -> Floats:
        """Gives each blank the value that the model would reconstruct from the completed row."""
        filled = numbers.copy()
        incomplete = np.flatnonzero(np.isnan(numbers).any(axis=0))
        rank = len(self.shrinkage)
        products = (self.axes[:, :, None] * self.axes[:, None, :]).reshape(len(self.axes), rank**2)
        step = _CELLS_AT_ONCE // max(rank**2, 1) + 1
        for chosen in np.split(incomplete, range(step, len(incomplete), step)):
            given = numbers[:, chosen].T
            blank = np.isnan(given)
            standard = np.where(blank, 0, (given - self.means) / self.deviations)
            systems = np.diag(1 / self.shrinkage) - (blank @ products).reshape(len(chosen), rank, rank)
            scores = np.linalg.solve(systems, (standard @ self.axes)[:, :, None])[:, :, 0]
            filled[:, chosen] = np.where(blank, self.means + scores @ self.axes.T * self.deviations, given).T
        return filled
