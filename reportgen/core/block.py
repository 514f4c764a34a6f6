"""Some rows in coded form: numeric columns, then indicator columns, all taken from a centre."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by, sums_by
from reportgen.core.indicators import Indicators


@dataclass(frozen=True)
class Block:
    """X, rows by coded columns. Results come with one column for each row."""

    numbers: Floats
    """The numeric columns as lines, already centred."""
    answers: Indicators
    shares: Floats
    """The centre of the indicator columns."""

    def times(self, matrix: Floats) -> Floats:
        """(X · matrix)ᵀ."""
        numeric = len(self.numbers)
        product = matrix[:numeric].T @ self.numbers
        if self.shares.size:
            product += self.answers.times(matrix[numeric:])
            product -= (self.shares @ matrix[numeric:])[:, None]
        return product

    def squares(self, matrix: Floats) -> Floats:
        """(X² · matrix)ᵀ, where every cell of X is squared."""
        numeric = len(self.numbers)
        product = matrix[:numeric].T @ np.square(self.numbers)
        if self.shares.size:
            product += self.answers.times(matrix[numeric:] * (1 - 2 * self.shares)[:, None])
            product += (self.shares**2 @ matrix[numeric:])[:, None]
        return product

    def sums_by(self, groups: Integers, size: int, weights: Floats | None) -> Floats:
        """The weighted sum of each group's rows: groups × coded columns."""
        answers = self.answers.by_group(groups, size, weights)
        if self.shares.size:
            answers -= np.outer(count_by(groups, size, weights), self.shares)
        return np.hstack([sums_by(groups, size, self.numbers, weights), answers])

    def cross(self, weights: Floats | None) -> Floats:
        """Xᵀ · diag(weights) · X."""
        rooted = self.numbers if weights is None else self.numbers * np.sqrt(weights)
        numeric = rooted @ rooted.T
        if not self.shares.size:
            return numeric
        burt = self.answers.burt(weights)
        weight = self.numbers.shape[1] if weights is None else weights.sum()
        shift = np.outer(np.diag(burt) - weight * self.shares / 2, self.shares)
        totals = self.numbers.sum(axis=1) if weights is None else self.numbers @ weights
        mixed = self.answers.sums(self.numbers, weights) - np.outer(self.shares, totals)
        return np.block([[numeric, mixed.T], [mixed, burt - shift - shift.T]])
