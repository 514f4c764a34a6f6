"""What correspondence and discriminant analysis share: axes that spread the centres of classes."""

from collections.abc import Sequence

import numpy as np

from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, Integers, in_cache
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter, decompose
from reportgen.inference.distributions import chi2_95, largest_root_centre
from reportgen.methods.base import Fit, Influence
from reportgen.table.sample import Rows
from reportgen.text.refusal import Refusal

_NO_INERTIA = 1e-20


class BetweenClasses(Fit):
    """The eigenvalues are squared canonical correlations, from 0 to 1."""

    def gather_classes(self, key: str) -> None:
        assert self.sample.table.classes is not None
        self.column = self.sample.table.columns[self.sample.table.classes]
        sizes = self.summary.given[self.summary.spans[self.column.name]]
        present = np.flatnonzero(sizes.weight > 0)
        if len(present) < 2:
            cause = f'"{self.column.label}" has one category among the active rows.'
            raise Refusal(self.spec.problem(("method", key), cause, "It needs two or more to tell apart."))
        self.class_codes = present + 1
        self.class_names = [self.column.levels[at] for at in present]
        self.class_sizes = sizes[present]
        self.class_shares = self.class_sizes.weight / self.size.weight
        self._class_index = np.zeros(len(self.column.levels) + 1, dtype=np.intp)
        self._class_index[self.class_codes] = np.arange(len(present))
        self.coder = Coder(self.coding, self.sample.table)

    def classes_of(self, rows: Rows) -> Integers:
        return self._class_index.take(rows.codes(self.column.name))

    def class_sums(self, rows: Rows, block: Block) -> Floats:
        return block.sums_by(self.classes_of(rows), len(self.class_names), rows.weights)

    def solve_between(self, sums: Floats, whitener: Floats) -> Floats:
        """Sets the eigenvalues and the centred class means, and returns the factors."""
        self.class_means = sums / self.class_sizes.weight[:, None]
        self.between = Scatter(np.sqrt(self.class_shares)[:, None] * self.class_means, is_root=True)
        eigenvalues, factors = decompose(self.between, whitener, _NO_INERTIA)
        most = len(self.class_names) - 1
        self.eigenvalues = np.minimum(eigenvalues[:most], 1)
        return factors[:, :most]

    @property
    def average_eigenvalue(self) -> float:
        return float(self.eigenvalues.mean())

    def influence(self, first: Sequence[int], second: Sequence[int]) -> Influence:
        projection = self.projection.first(max(*first, *second) + 1)
        centres = (self.class_means @ projection.factors / projection.stretch).T
        rest = 1 - (self.eigenvalues[first] + self.eigenvalues[second])[:, None] / 2

        def of(rows: Rows, block: Block, scores: Floats) -> Floats:
            moved, classes = np.empty((len(first), rows.size)), self.classes_of(rows)
            for run in in_cache(rows.size, 3 * len(first)):
                total = scores[: projection.axes, run] / projection.stretch[:, None]
                within = total - centres.take(classes[run], axis=1)
                moved[:, run] = rest * total[first] * total[second] - within[first] * within[second]
            return moved

        return of

    @property
    def _directions(self) -> int:
        """In how many the columns vary."""
        whitener = self.projection.whitener
        return int(whitener.shape[1]) if whitener.ndim > 1 else max(int(np.count_nonzero(whitener)) - 1, 1)

    @property
    def chance_eigenvalue(self) -> float:
        return largest_root_centre(self._directions, len(self.class_names) - 1) / self.effective

    @property
    def stray_angles(self) -> Floats:
        """The classes differ by chance in every direction, and each adds its part to the axis."""
        noise = chi2_95(self._directions - len(self.eigenvalues)) / self.effective
        return np.degrees(np.arctan(np.sqrt(noise * (1 - self.eigenvalues) / self.eigenvalues)))

    def _without_chance(self, eigenvalues: Floats) -> Floats:
        """An axis is chosen to spread the classes, so it spreads them even where they are alike."""
        return np.maximum(eigenvalues - self.chance_eigenvalue * (1 - eigenvalues), 0)

    @property
    def optimism(self) -> Floats:
        return 1 - np.sqrt(self._without_chance(self.eigenvalues) / self.eigenvalues)

    def interval(self, eigenvalues: Floats, margins: Floats) -> Floats:
        """On Fisher's z of the canonical correlation."""
        high = np.minimum(eigenvalues, 1 - 1e-12)
        centres = np.arctanh(np.sqrt(np.column_stack([self._without_chance(high), high])))
        spread = np.outer(margins / (2 * np.sqrt(high) * (1 - high)), [-1, 1])
        bounds: Floats = np.square(np.tanh(np.maximum(centres + spread, 0)))
        return bounds
