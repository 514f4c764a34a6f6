"""Some rows in coded form: numeric columns, then indicator columns, all taken from a centre."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask, count_by, cross_products, in_cache, sums_by
from reportgen.core.indicators import Indicators


@dataclass(frozen=True)
class Block:
    """X, rows by coded columns. Results come with one column for each row."""

    numbers: Floats
    """Numeric columns × rows, already centred."""
    answers: Indicators
    shares: Floats
    """The centre of the indicator columns."""

    def take(self, rows: Integers) -> "Block":
        return Block(self.numbers.take(rows, axis=1), self.answers.take(rows), self.shares)

    def times(self, matrix: Floats) -> Floats:
        """(X · matrix)ᵀ."""
        numeric = len(self.numbers)
        if not self.shares.size:
            return matrix.T @ self.numbers
        product = self.answers.times(matrix[numeric:])
        product -= (self.shares @ matrix[numeric:])[:, None]
        if numeric:
            product += matrix[:numeric].T @ self.numbers
        return product

    def squares(self, matrix: Floats) -> Floats:
        """(X² · matrix)ᵀ, where every cell of X is squared."""
        numeric = len(self.numbers)
        product = self.squared_numbers(matrix[:numeric])
        if self.shares.size:
            product += self.answers.times(matrix[numeric:] * (1 - 2 * self.shares)[:, None])
            product += (self.shares**2 @ matrix[numeric:])[:, None]
        return product

    def squared_numbers(self, matrix: Floats) -> Floats:
        """`squares`, on the numeric columns alone."""
        product = np.empty((matrix.shape[1], self.numbers.shape[1]))
        for rows in in_cache(self.numbers.shape[1], len(self.numbers)):
            product[:, rows] = matrix.T @ np.square(self.numbers[:, rows])
        return product

    def sums_by(self, groups: Integers, size: int, weights: Floats | None) -> Floats:
        """The weighted sum of each group's rows: groups × coded columns."""
        # A batch of a large contingency table meets only a few of its rows.
        first, stop = int(groups.min()), int(groups.max()) + 1
        groups, numeric = groups - first, len(self.numbers)
        sums = np.zeros((size, numeric + self.shares.size))
        sums[first:stop, :numeric] = sums_by(groups, stop - first, self.numbers, weights)
        if self.shares.size:
            centres = np.outer(count_by(groups, stop - first, weights), self.shares)
            sums[first:stop, numeric:] = self.answers.by_group(groups, stop - first, weights) - centres
        return sums

    def cross(self, weights: Floats | None) -> Floats:
        """Xᵀ · diag(weights) · X."""
        numeric = cross_products(self.numbers, weights)
        if not self.shares.size:
            return numeric
        burt = self.answers.burt(weights)
        weight = self.numbers.shape[1] if weights is None else weights.sum()
        shift = np.outer(np.diag(burt) - weight * self.shares / 2, self.shares)
        totals = self.numbers.sum(axis=1) if weights is None else self.numbers @ weights
        mixed = self.answers.sums(self.numbers, weights) - np.outer(self.shares, totals)
        return np.block([[numeric, mixed.T], [mixed, burt - shift - shift.T]])


@dataclass(frozen=True)
class FilledBlock(Block):
    """Some rows have, in place of an answer, a value for each of the question's indicator columns."""

    rows: Integers
    """Their positions."""
    gaps: Mask
    """Questions × these rows."""
    owners: Integers
    """Each indicator column's question."""
    loadings: Floats
    traits: Floats
    """The values are `loadings` (indicator columns × traits) times `traits` (traits × these rows)."""

    def fills(self) -> Iterator[tuple[Integers, Floats]]:
        """A few of these rows at a time: their positions, and indicator columns × rows."""
        for run in in_cache(len(self.rows), len(self.owners)):
            yield self.rows[run], self.loadings @ self.traits[:, run] * self.gaps[:, run][self.owners]

    def times(self, matrix: Floats) -> Floats:
        product = super().times(matrix)
        # What a gap in each question adds, for each trait: far fewer terms than there are answers.
        terms = np.zeros((len(self.gaps), len(self.traits), matrix.shape[1]))
        np.add.at(terms, self.owners, self.loadings[:, :, None] * matrix[len(self.numbers) :, None])
        for run in in_cache(len(self.rows), terms[0].size):
            added = np.tensordot(terms, self.gaps[:, run].astype(np.float64), (0, 0))
            product[:, self.rows[run]] += np.einsum("tar,tr->ar", added, self.traits[:, run])
        return product

    def squares(self, matrix: Floats) -> Floats:
        product = super().squares(matrix)
        for rows, fill in self.fills():
            product[:, rows] += matrix[len(self.numbers) :].T @ (fill * (fill - 2 * self.shares[:, None]))
        return product

    def sums_by(self, groups: Integers, size: int, weights: Floats | None) -> Floats:
        sums = super().sums_by(groups, size, weights)
        for rows, fill in self.fills():
            sums[:, len(self.numbers) :] += sums_by(
                groups[rows], size, fill, None if weights is None else weights[rows]
            )
        return sums
