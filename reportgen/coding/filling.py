"""Places a row from the answers that it gave, by standing in for the others."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, Mask, in_cache, ratio
from reportgen.core.eigen import Scatter

_LEAST_NOISE = 0.02
_MOST_STRETCH = 2.0
_MOST_STEP = 1.0
"""Standard deviations. These two keep one weak or rare answer from throwing its row to the edge of the map."""


@dataclass(frozen=True)
class Filler:
    """A few latent traits under even noise, on the standardised columns (probabilistic PCA). It shapes no axis."""

    loadings: Floats
    """Coded columns × traits."""
    precisions: Floats
    """One over each column's noise; 0 for a passive one."""
    means: Floats
    """What the columns' means would be, had everyone answered."""
    origin: Floats
    """The centre of the active rows once they are filled."""

    @classmethod
    def fitted(cls, covariance: Scatter, spreads: Floats, values: Floats, factors: Floats, means: Floats) -> "Filler":
        """`values` are all the eigenvalues under the metric 1/`spreads`, and `factors` those of the traits to keep."""
        rank = factors.shape[1]
        directions = len(means) if covariance.is_root else len(values)
        noise = max(values[rank:].sum() / max(directions - rank, 1), _LEAST_NOISE)
        loadings = covariance.times(factors) * np.sqrt(np.maximum(values[:rank] - noise, 0)) / values[:rank]
        return cls(loadings, ratio(1 / noise, spreads), means, means)

    @property
    def weights(self) -> Floats:
        """A row's evidence on the traits is its answers, less their means, times these."""
        return self.loadings * self.precisions[:, None]

    def information(self, starts: list[int]) -> Floats:
        """What each variable tells of the traits: variables × traits × traits."""
        parts = zip(np.split(self.weights, starts[1:]), np.split(self.loadings, starts[1:]), strict=True)
        return np.array([weights.T @ loadings for weights, loadings in parts])


def traits_of(evidence: Floats, gaps: Mask, information: Floats) -> Floats:
    """Traits × rows: the expected ones, stretched to the spread that they have among complete rows.

    Unstretched, rows with few answers would gather near the centre, and make a segment.
    """
    # Rows that left the same variables blank share a decomposition. The sum tells their patterns apart.
    patterns = np.einsum("v,vr->r", np.random.default_rng(0).random(len(gaps)), gaps)
    distinct, homes = np.unique(patterns, return_inverse=True)
    first = np.empty(len(distinct), np.intp)
    first[homes] = np.arange(len(homes))
    traits, rank = np.empty_like(evidence), len(evidence)
    strengths, directions = np.linalg.eigh(np.tensordot(~gaps[:, first].T, information, 1))
    stretches = np.maximum(strengths / (1 + strengths), _MOST_STRETCH**-2) ** -0.5 - 1
    for run in in_cache(len(homes), rank**2):
        own, turn = homes[run], directions.take(homes[run], axis=0)
        expected = np.einsum("rij,ir->rj", turn, evidence[:, run]) / (1 + strengths.take(own, axis=0))
        expected += np.clip(expected * stretches.take(own, axis=0), -_MOST_STEP, _MOST_STEP)
        traits[:, run] = np.einsum("rij,rj->ir", turn, expected)
    return traits
