"""The one decomposition: a scatter matrix C under a metric M."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats

NULL_EIGENVALUE = 1e-10
_TIE = 1e-9


@dataclass(frozen=True)
class Scatter:
    """C itself or, where there are few rows, R with C = RᵀR. A wide table's C would not fit in memory."""

    values: Floats
    is_root: bool = False

    @property
    def matrix(self) -> Floats:
        return self.values.T @ self.values if self.is_root else self.values

    @property
    def diagonal(self) -> Floats:
        return np.einsum("ij,ij->j", self.values, self.values) if self.is_root else np.diag(self.values)

    def times(self, matrix: Floats) -> Floats:
        return self.values.T @ (self.values @ matrix) if self.is_root else self.values @ matrix

    def plus_square(self, vector: Floats) -> "Scatter":
        """C + vvᵀ."""
        values = np.vstack([self.values, vector]) if self.is_root else self.values + np.outer(vector, vector)
        return Scatter(values, self.is_root)

    def whitened(self, whitener: Floats) -> "Scatter":
        """LᵀCL."""
        half = whiten(self.values, whitener)
        return Scatter(half if self.is_root else whiten(half.T, whitener), self.is_root)

    def eigenvalues(self) -> Floats:
        return np.asarray(np.linalg.eigvalsh(self._smaller_side())[::-1], dtype=np.float64)

    def eigen(self, floor: float = 0.0) -> tuple[Floats, Floats]:
        """The eigenvalues that are not null, largest first, and their unit vectors."""
        values, vectors = np.linalg.eigh(self._smaller_side())
        kept = np.flatnonzero(values > max(floor, NULL_EIGENVALUE * values[-1]))[::-1]
        values, vectors = values[kept], vectors[:, kept]
        if len(vectors) < self.values.shape[1]:
            # The transition relation, from the rows' side to the columns'.
            vectors = self.values.T @ vectors / np.sqrt(values)
        return values, vectors

    def _smaller_side(self) -> Floats:
        rows, columns = self.values.shape
        return self.values @ self.values.T if rows < columns else self.matrix


def whiten(rows: Floats, whitener: Floats) -> Floats:
    """rows · L, where the metric is M = LLᵀ. A diagonal L is given as a vector."""
    return rows * whitener if whitener.ndim == 1 else rows @ whitener


def decompose(scatter: Scatter, whitener: Floats, floor: float = 0.0) -> tuple[Floats, Floats]:
    """The eigenvalues of MC, and the principal factors u = Ma, with which scores are Xu."""
    values, vectors = scatter.whitened(whitener).eigen(floor)
    return values, whitener[:, None] * vectors if whitener.ndim == 1 else whitener @ vectors


def orientation(coordinates: Floats) -> Floats:
    """For each axis, the sign that makes its largest coordinate positive; the first such on a tie."""
    sizes = np.abs(coordinates)
    largest = np.argmax(sizes >= sizes.max(axis=0) * (1 - _TIE), axis=0)
    return np.where(coordinates[largest, np.arange(len(largest))] < 0, -1.0, 1.0)
