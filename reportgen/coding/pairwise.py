"""Covariances of a table with gaps: each pair of variables on the rows that answered both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from reportgen.coding.scheme import Coding
from reportgen.core.arrays import Floats, Integers, Mask, in_cache, ratio
from reportgen.core.block import Block
from reportgen.core.completion import completed, positive
from reportgen.table.sample import Rows, Sample

ENOUGH_ROWS = 20
"""For a pair of numbers; a pair of questions needs this many times the root of its degrees of freedom."""
ENOUGH_SHARE = 0.2
"""Of the sample, which is enough however few rows it is."""
_FEWEST_ROWS = 3

Observed = Callable[[Rows], tuple[Block, Mask]]
"""Centred numbers with 0 for a blank, uncentred answers, and the gaps."""


@dataclass(frozen=True)
class Unlinked:
    """The pairs of variables that too few rows answered together."""

    count: int
    example: list[str]


@dataclass(frozen=True)
class Pairs:
    """Arrays are variables × variables in the coded order, unless they say otherwise."""

    coding: Coding
    observed: Observed
    shares: Floats
    """Of the weight, in the rows that answered both."""
    sizes: Floats
    """The effective size of these rows."""
    residuals: Floats
    """Coded columns × coded columns: covariances, standardised within the pair."""
    freedom: Floats
    """The first variable's degrees of freedom within the pair."""
    spreads: Floats
    """Each coded column's variance or share, among all who answered."""
    least: float
    """The smallest eigenvalue that the standardised matrix may have, in standard errors of what the gaps cost."""

    @classmethod
    def of(cls, sample: Sample, coding: Coding, effective: float, observed: Observed, least: float = 0.0) -> "Pairs":
        numeric, owners = len(coding.numeric), coding.owners

        def moments(rows: Rows) -> tuple[Floats, ...]:
            block, gaps = observed(rows)
            answered = (~gaps).astype(np.float64)
            weighted, cross = answered if rows.weights is None else answered * rows.weights, block.cross(rows.weights)
            weights = answered @ weighted.T
            squared = weights if rows.batch.weights is None else answered * rows.copy_weights @ weighted.T
            by_number = np.vstack([block.numbers @ weighted[:numeric].T, block.answers.sums(weighted[:numeric])])
            sums = np.hstack([by_number, np.add.reduceat(cross, coding.starts, axis=1)[:, numeric:]])
            return weights, squared, cross, sums, np.square(block.numbers) @ weighted.T

        weights, squared, cross, sums, squares = sample.sum(moments)
        means = ratio(sums, weights[owners])
        variances = ratio(squares, weights[:numeric]) - means[:numeric] ** 2
        varies = variances > 1e-12 * ratio(squares, weights[:numeric])
        spreads = np.vstack([variances * varies, means[numeric:]])
        covariances = ratio(cross, weights[np.ix_(owners, owners)]) - means[:, owners] * means[:, owners].T
        residuals = ratio(covariances, np.sqrt(spreads[:, owners] * spreads[:, owners].T))
        free = np.vstack([varies, (1 - means[numeric:]) * (means[numeric:] > 0)]) * coding.active[:, None]
        sizes = ratio(weights**2, squared) * effective / sample.size.effective
        freedom, own = np.add.reduceat(free, coding.starts).round(9), spreads[np.arange(len(owners)), owners]
        return cls(coding, observed, weights / sample.size.weight, sizes, residuals, freedom, own, least)

    @property
    def _whole(self) -> float:
        """About the effective size of the whole sample."""
        return float(np.median(np.diag(self.sizes) / np.diag(self.shares)))

    @cached_property
    def _enough(self) -> Mask:
        needed = np.minimum(ENOUGH_ROWS * np.sqrt(self.freedom * self.freedom.T), ENOUGH_SHARE * self._whole)
        enough: Mask = (self.sizes >= np.maximum(needed, _FEWEST_ROWS) - 1e-9) | (self.shares > 1 - 1e-9)
        return enough

    @cached_property
    def linked(self) -> Mask:
        """The pairs of two variables that enough rows answered, and within which both vary."""
        linked: Mask = self._enough & (self.freedom * self.freedom.T > 0) & ~np.eye(len(self.shares), dtype=bool)
        return linked

    @property
    def names(self) -> list[str]:
        return [*self.coding.numeric, *(question.name for question in self.coding.questions)]

    @property
    def unlinked(self) -> Unlinked | None:
        found = np.argwhere(np.triu(~self._enough, 1))
        return Unlinked(len(found), [self.names[at] for at in found[0]]) if len(found) else None

    @property
    def loss(self) -> float:
        """How many times noisier a correlation is than it would be without gaps."""
        return float(np.mean(1 / self.shares[self.linked])) if self.linked.any() else 1.0

    @cached_property
    def covariance(self) -> Floats:
        """Positive semi-definite, with each variable's own variance or shares."""
        basis, owners = self._contrasts()
        same = owners[:, None] == owners
        matrix = np.where(same, np.eye(len(owners)), basis.T @ self.residuals @ basis)
        chance = (1 + np.sqrt(len(owners) * self.loss / self._whole)) ** 2
        matrix = completed(matrix, self.linked[np.ix_(owners, owners)] | same, chance)
        matrix = positive(matrix, same, self.least * np.sqrt(max(self.loss - 1, 0) / self._whole))
        basis *= np.sqrt(self.spreads)[:, None]
        return basis @ matrix @ basis.T

    def _contrasts(self) -> tuple[Floats, Integers]:
        """Orthonormal directions in which the standardised columns vary, and the variable of each."""
        numeric, width = len(self.coding.numeric), len(self.spreads)
        bases, owners = [np.eye(width, numeric)], list(range(numeric))
        for owner, (start, stop) in enumerate(pairwise([*self.coding.starts[numeric:], width]), numeric):
            given = start + np.flatnonzero(self.spreads[start:stop])
            bases.append(np.zeros((width, len(given) - 1)))
            bases[-1][given] = np.linalg.qr(np.sqrt(self.spreads[given, None]), mode="complete")[0][:, 1:]
            owners += [owner] * (len(given) - 1)
        return np.hstack(bases), np.array(owners)

    @property
    def phi2(self) -> Floats:
        """χ²/n between active answers; r² or η² for a pair with a number."""
        active, starts = self.coding.active, self.coding.starts
        squares = np.square(self.residuals) * np.outer(active, active)
        return np.add.reduceat(np.add.reduceat(squares, starts), starts, axis=1)

    def influence(
        self, factors: Floats, first: Sequence[int], second: Sequence[int], scaled: bool
    ) -> Callable[[Rows], tuple[Floats, Floats]]:
        """How each row moves u_aᵀCu_b for these pairs of axes, and each axis's mean score.

        `scaled` says that the metric divides by the spreads, whose own errors then cancel.
        """
        coding, numeric, count = self.coding, len(self.coding.numeric), len(self.shares)
        owners, own = coding.owners, np.eye(count, dtype=bool)
        # A completed pair moves with the others.
        carried = count * (count - 1) / max(self.linked.sum(), 1)
        inverse = ratio(self.linked * carried + own, self.shares)
        member = owners[:, None] == np.arange(count)
        products = [self.covariance @ (member * it[:, None]) for it in factors.T]
        pulls, levels = np.empty((count, len(owners), len(first))), np.empty((len(first), count))
        for at, (a, b) in enumerate(zip(first, second, strict=True)):
            pull = (
                ratio(factors[:, a, None] * products[b] + factors[:, b, None] * products[a], self.spreads[:, None]) / 2
            )
            kept = pull.sum(axis=1, keepdims=True) * member * (not scaled)
            pulls[..., at] = ((kept - pull) * inverse[owners]).T
            levels[at] = (kept.T @ self.spreads) * np.diag(inverse)
        centres = np.add.reduceat(coding.means[:, None] * factors, coding.starts)
        by_answer = (factors - centres[owners])[numeric:]

        def of(rows: Rows) -> tuple[Floats, Floats]:
            block, gaps = self.observed(rows)
            # Each variable pulls on the rows that answered it: on all, less the few that did not.
            moved = block.squares(pulls.sum(axis=0)) - levels.sum(axis=1, keepdims=True)
            for gap, pull, level in zip(gaps, pulls, levels.T, strict=True):
                if len(blank := np.flatnonzero(gap)):
                    moved[:, blank] -= block.take(blank).squares(pull) - level[:, None]
            means, runs = np.empty((factors.shape[1], rows.size)), in_cache(rows.size, count * factors.shape[1])
            for run, parts in zip(runs, block.answers.terms(by_answer, runs), strict=True):
                # Each variable's part of each score: variables × axes × rows.
                if numeric:
                    numbers = factors[:numeric, :, None] * block.numbers[:, None, run]
                    parts = np.vstack([numbers, parts]) if len(parts) else numbers
                weighed, means[:, run] = np.tensordot(inverse, parts, 1), np.tensordot(np.diag(inverse), parts, 1)
                for at, (a, b) in enumerate(zip(first, second, strict=True)):
                    moved[at, run] += np.einsum("vr,vr->r", parts[:, a], weighed[:, b])
            return moved, means

        return of
