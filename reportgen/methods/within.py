"""Discriminant analysis of a table with gaps: class means from observed values, and pairs within the classes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from reportgen.coding.filling import Filler
from reportgen.coding.pairwise import Pairs
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, Integers, Mask, ratio, sums_by
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter, decompose
from reportgen.table.sample import Rows, Sample

_MOST_TRAITS = 20
_LEAST_EIGENVALUE = 0.5
"""Standard errors. The inverse of a matrix would magnify a direction that is nearly null by chance."""


def full_filler(covariance: Scatter, means: Floats) -> Filler:
    """With the weak directions too, since classes may differ in any."""
    values, factors = decompose(covariance, np.sqrt(ratio(1, covariance.diagonal)))
    rank = np.clip(len(values) - 1, 1, _MOST_TRAITS)
    return Filler.fitted(covariance, covariance.diagonal, values, factors[:, :rank], means)


class WithinClasses:
    def __init__(
        self, sample: Sample, coder: Coder, classes_of: Callable[[Rows], Integers], shares: Floats, effective: float
    ) -> None:
        """`shares` are those of the classes."""
        self._coder, self._classes_of = coder, classes_of

        def sums(rows: Rows) -> tuple[Floats, Floats, Floats]:
            (block, gaps), own = coder.observed(rows, coder.coding.means), classes_of(rows)
            answered = (~gaps).astype(np.float64)
            parts = (block.numbers, rows.weights), (answered, rows.weights), (answered, rows.counts)
            totals, weights, counts = (sums_by(own, len(shares), *part) for part in parts)
            return totals, weights, counts

        totals, weights, self.counts = sample.sum(sums)
        self._answered = weights / weights.sum(axis=0)
        self._gaps_from_mean = ratio(totals, weights)
        # A class that never answered a variable is put at the others' mean, where it tells the axes nothing.
        present = shares[:, None] * (weights > 0)
        shift = (present * self._gaps_from_mean).sum(axis=0) / present.sum(axis=0)
        self.grand_means: Floats = coder.coding.means + shift
        self.class_means: Floats = (self._gaps_from_mean - shift) * (weights > 0)
        self.pairs = Pairs.of(sample, coder.coding, effective, self._residuals, _LEAST_EIGENVALUE)

    def _residuals(self, rows: Rows) -> tuple[Block, Mask]:
        block, gaps = self._coder.observed(rows, self.grand_means)
        return replace(block, numbers=block.numbers - self.class_means.T[:, self._classes_of(rows)] * ~gaps), gaps

    def filled_residuals(self, rows: Rows) -> Floats:
        """Each row from its own class's centre, a gap being what the rest of the row suggests for that class."""
        block, gaps = self._residuals(rows)
        if not self.pairs.covariance.any():
            return block.numbers
        filler = full_filler(Scatter(self.pairs.covariance), np.zeros(len(gaps)))
        return block.numbers + gaps * (filler.loadings @ self._coder.traits(filler, block, gaps))

    @property
    def chance(self) -> Floats:
        """What stands for the within-class covariance in the errors of the class means."""
        shares = self.pairs.shares
        return self.pairs.covariance * shares / np.outer(np.diag(shares), np.diag(shares))

    @property
    def tested(self) -> Scatter:
        """The between-class covariance where each mean weighs as the rows behind it, as in an analysis of variance."""
        return Scatter(np.sqrt(self._answered) * self._gaps_from_mean, is_root=True)
