"""Places a row from the answers that it gave, by standing in for the others."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask, in_cache, ratio
from reportgen.core.eigen import Scatter

_LEAST_NOISE = 0.02
_MOST_STRETCH = 2.0
_MOST_STEP = 1.0
"""Standard deviations. These two keep one weak or rare answer from throwing its row to the edge of the map."""
_REMEMBERED_CELLS = 2**20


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


class _Patterns:
    """The information that each pattern of gaps leaves, decomposed. Batches and passes meet the same ones again."""

    def __init__(self, information: Floats) -> None:
        self._information, rank = information, information.shape[1]
        # Sorted keys, ending with one that no pattern has. Threads replace the three arrays together.
        self._known = np.array([np.inf]), np.zeros((1, rank)), np.zeros((1, rank, rank))

    def of(self, gaps: Mask) -> tuple[Integers, Floats, Floats]:
        """Each row's pattern, and each pattern's eigenvalues and eigenvectors."""
        # A sum of random numbers tells the patterns apart.
        keys = np.einsum("v,vr->r", np.random.default_rng(0).random(len(gaps)), gaps)
        distinct, homes = np.unique(keys, return_inverse=True)
        examples = np.empty(len(distinct), np.intp)
        examples[homes] = np.arange(len(homes))
        known = self._known
        places = np.searchsorted(known[0], distinct)
        found, strengths, directions = (it.take(places, axis=0) for it in known)
        new = np.flatnonzero(found != distinct)
        left = np.tensordot(~gaps[:, examples[new]].T, self._information, 1)
        strengths[new], directions[new] = np.linalg.eigh(left)
        if len(new) and known[2].size + left.size <= _REMEMBERED_CELLS:
            parts = zip(known, (distinct, strengths, directions), strict=True)
            keys, values, vectors = (np.insert(old, places[new], own[new], axis=0) for old, own in parts)
            self._known = keys, values, vectors
        return homes, strengths, directions


@lru_cache(1)
def _patterns_under(information: bytes, shape: tuple[int, ...]) -> _Patterns:
    return _Patterns(np.frombuffer(information).reshape(shape))


def traits_of(evidence: Floats, gaps: Mask, information: Floats) -> Floats:
    """Traits × rows: the expected ones, stretched to the spread that they have among complete rows.

    Unstretched, rows with few answers would gather near the centre, and make a segment.
    """
    homes, strengths, directions = _patterns_under(information.tobytes(), information.shape).of(gaps)
    traits, rank = np.empty_like(evidence), len(evidence)
    stretches = np.maximum(strengths / (1 + strengths), _MOST_STRETCH**-2) ** -0.5 - 1
    for run in in_cache(len(homes), rank**2):
        own, turn = homes[run], directions.take(homes[run], axis=0)
        expected = np.einsum("rij,ir->rj", turn, evidence[:, run]) / (1 + strengths.take(own, axis=0))
        expected += np.clip(expected * stretches.take(own, axis=0), -_MOST_STEP, _MOST_STEP)
        traits[:, run] = np.einsum("rij,rj->ir", turn, expected)
    return traits
