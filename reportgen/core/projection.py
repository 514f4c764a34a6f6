"""Places rows on the axes. One projection serves active rows, supplementary rows and later waves."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, ratio
from reportgen.core.block import Block
from reportgen.core.eigen import whiten


@dataclass(frozen=True)
class Projection:
    whitener: Floats
    """L, where the metric is M = LLᵀ; a vector where it is diagonal."""
    factors: Floats
    """Coded columns × axes. Scores are (x − centre) · factors."""
    mean_squares: Floats
    """The active rows' mean squared score on each axis."""
    means: Floats
    """Their mean score: zero, but for an uncentred analysis."""
    stretch: Floats
    """How much longer a score is than the distance under the metric that it stands for."""

    @property
    def axes(self) -> int:
        return int(self.factors.shape[1])

    @property
    def deviations(self) -> Floats:
        return np.sqrt(np.maximum(self.mean_squares - self.means**2, 0))

    def first(self, count: int) -> "Projection":
        per_axis = self.factors, self.mean_squares, self.means, self.stretch
        return Projection(self.whitener, *(values[..., :count] for values in per_axis))

    def scores(self, block: Block) -> Floats:
        """Axes × rows."""
        return block.times(self.factors)

    def squared_distances(self, block: Block) -> Floats:
        if self.whitener.ndim == 1:
            return np.ravel(block.squares(self.whitener[:, None] ** 2))
        whitened = block.times(self.whitener)
        distances: Floats = np.einsum("ij,ij->j", whitened, whitened)
        return distances

    def cos2(self, scores: Floats, squared_distances: Floats) -> Floats:
        return np.minimum(ratio((scores / self.stretch[:, None]) ** 2, squared_distances), 1)

    def place(self, points: Floats) -> tuple[Floats, Floats]:
        """The scores and cos² (points × axes) of centred points, such as groups' centres of gravity."""
        scores = points @ self.factors
        return scores, self.cos2(scores.T, np.square(whiten(points, self.whitener)).sum(axis=1)).T
