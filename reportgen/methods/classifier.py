"""The decision rules of discriminant analysis, on the rows' scores."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.core.arrays import Floats, Integers, first_least


@dataclass(frozen=True)
class Classifier:
    classes: list[str]
    priors: Floats
    centres: Floats
    """Classes × axes."""
    covariances: Floats
    """One for all classes, or one for each: (1 or classes) × axes × axes."""

    def __post_init__(self) -> None:
        # Read back from a results file, an array without axes has lost a dimension.
        if self.covariances.ndim < 3:
            object.__setattr__(self, "covariances", np.zeros((len(self.covariances), 0, 0)))

    def first(self, axes: int) -> "Classifier":
        return replace(self, centres=self.centres[:, :axes], covariances=self.covariances[:, :axes, :axes])

    @cached_property
    def whiteners(self) -> Floats:
        return np.linalg.inv(np.linalg.cholesky(self.covariances)).astype(np.float64)

    @cached_property
    def penalties(self) -> Floats:
        """What each class adds to its squared distance: its volume, and how unlikely it is."""
        penalties: Floats = np.linalg.slogdet(self.covariances)[1] - 2 * np.log(self.priors)
        return penalties

    def distances(self, scores: Floats) -> Floats:
        """Squared Mahalanobis distances, classes × rows."""
        scores = scores[: self.centres.shape[1]]
        if len(self.whiteners) > 1:
            pairs = zip(self.whiteners, self.centres, strict=True)
            return np.array([np.square(it @ (scores - centre[:, None])).sum(axis=0) for it, centre in pairs])
        points, centres = self.whiteners[0] @ scores, self.centres @ self.whiteners[0].T
        distances: Floats = (-2 * centres) @ points
        distances += np.einsum("ij,ij->j", points, points)
        distances += np.square(centres).sum(axis=1)[:, None]
        return distances

    def decide(self, distances: Floats) -> Integers:
        return first_least(distances + self.penalties[:, None])

    def predict(self, scores: Floats) -> Integers:
        return self.decide(self.distances(scores))

    def probabilities(self, scores: Floats) -> Floats:
        costs = self.distances(scores) + self.penalties[:, None]
        odds = np.exp((costs.min(axis=0) - costs) / 2)
        probabilities: Floats = odds / odds.sum(axis=0)
        return probabilities
