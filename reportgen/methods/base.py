"""What a method must supply, and what most have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from reportgen.coding.sample import Rows, Sample
from reportgen.coding.scheme import Coding, Variable
from reportgen.coding.shuffle import shuffled_scatters
from reportgen.coding.tally import Tally
from reportgen.core.arrays import Floats, ratio
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter, decompose, orientation, whiten
from reportgen.core.projection import Projection
from reportgen.methods.outliers import Suspect, furthest_row
from reportgen.methods.parts import BLANK_CATEGORY, Particulars, Placed, Tests
from reportgen.methods.traits import Traits
from reportgen.spec.model import Axes, Spec
from reportgen.table.model import Table
from reportgen.text.refusal import Refusal

Influence = Callable[[Rows, Block, Floats], Floats]
_WIDEST_LOG = 20


class Fit(ABC):
    """One method fitted on the active rows. `solve` fills in the attributes."""

    traits: ClassVar[Traits] = Traits()

    eigenvalues: Floats
    projection: Projection
    """On every axis that is not null."""
    scatter: Scatter
    """The total covariance of the coded columns."""

    def __init__(self, spec: Spec, sample: Sample, coding: Coding, tally: Tally) -> None:
        self.spec, self.sample, self.coding, self.tally = spec, sample, coding, tally
        self.size = tally.size
        self.solve()
        if self.projection.axes:
            self.projection = self.projection.turned(orientation(self._active_coordinates()))

    @classmethod
    def adapt_spec(cls, spec: Spec) -> Spec:
        return spec

    @classmethod
    def adapt_table(cls, table: Table, spec: Spec) -> Table:
        return table

    @abstractmethod
    def solve(self) -> None: ...

    @abstractmethod
    def particulars(self, kept: int, planes: Sequence[tuple[int, int]]) -> Particulars:
        """The method's own results."""

    @abstractmethod
    def independence(self) -> Tests:
        """The test of whether there is anything to find, by name."""

    def solve_under(self, whitener: Floats) -> None:
        """The plain case, where the total covariance is what is decomposed."""
        self.eigenvalues, factors = decompose(self.scatter, whitener)
        means = (self.coding.means - self.coding.centre) @ factors
        self.projection = Projection(whitener, factors, self.eigenvalues, means, np.ones_like(means))

    def require_variables(self, fewest: int) -> None:
        if len(self.coding.variables) < fewest:
            constant = ", ".join(f'"{column.name}"' for column in self.coding.constant[:10])
            cause = f"This method needs {fewest} active columns that vary, and has {len(self.coding.variables)}."
            remedy = f"These do not vary among the active rows: {constant}." if constant else "List more `variables`."
            raise Refusal(self.spec.problem(("variables",), cause, remedy))

    # Shares and the number of axes

    def reported(self, eigenvalues: Floats) -> Floats:
        """Eigenvalues as the results give them."""
        return eigenvalues

    @property
    def reported_eigenvalues(self) -> Floats:
        return self.reported(self.eigenvalues)

    @property
    def inertia_shares(self) -> Floats:
        return ratio(self.reported_eigenvalues, self.reported_eigenvalues.sum())

    def shares(self, eigenvalues: Floats) -> Floats:
        """The share that the report quotes for axes with these eigenvalues."""
        return np.minimum(ratio(eigenvalues, self.eigenvalues.sum()), 1)

    @property
    def rule_values(self) -> Floats:
        """What the elbow and inertia rules work on."""
        return self.reported_eigenvalues

    @property
    def average_eigenvalue(self) -> float:
        """The inertia that one column brings."""
        whitened = self.scatter.whitened(self.projection.whitener)
        return float(np.mean(whitened.diagonal))

    def tested_axes(self, rule: Axes) -> int:
        """The number of axes by one of the method's own rules."""
        raise NotImplementedError(rule.rule)

    def null_eigenvalues(self, random: np.random.Generator, draws: int) -> Iterator[Floats]:
        """The eigenvalues of tables with these columns, were they independent."""
        for scatter in shuffled_scatters(self.sample, self.coding, self.scatter, random, draws):
            yield scatter.whitened(self.projection.whitener).eigenvalues()

    # Sampling error

    @property
    def estimated_scales(self) -> bool:
        """Whether the metric divides numeric columns by variances that come from the sample."""
        return True

    def influence(self, first: Sequence[int], second: Sequence[int]) -> Influence:
        """How each row moves u_aᵀ(C − λM⁻¹)u_b, for these pairs of axes. Its variance gives the sampling error."""
        numeric = len(self.coding.numeric)
        top = max(*first, *second) + 1
        factors = self.projection.factors[:, :top]
        axes = self.scatter.times(factors) / self.eigenvalues[:top]
        both = axes[:, first] * factors[:, second] + axes[:, second] * factors[:, first]
        pull = both * (self.eigenvalues[first] + self.eigenvalues[second]) / 4
        by_variance = ratio(pull[:numeric], self.scatter.diagonal[:numeric, None]) * self.estimated_scales
        by_share = ratio(pull[numeric:], self.coding.means[numeric:, None])

        def of(rows: Rows, block: Block, scores: Floats) -> Floats:
            moved = np.empty((len(first), rows.size))
            for line, a, b in zip(moved, first, second, strict=True):
                np.multiply(scores[a], scores[b], out=line)
            if by_variance.any():
                moved -= block.squared_numbers(by_variance)
            if by_share.size:
                moved -= block.answers.times(by_share)
            return moved

        return of

    def interval(self, eigenvalues: Floats, margins: Floats) -> Floats:
        """Low and high, symmetric on the scale where the estimate is closest to normal."""
        bounds: Floats = eigenvalues[:, None] * np.exp(
            np.outer(np.minimum(margins / eigenvalues, _WIDEST_LOG), [-1, 1])
        )
        if not self.estimated_scales:
            return bounds
        # No axis takes more from a standardised variable than that variable weighs.
        return np.minimum(bounds, len(self.coding.variables) * self.average_eigenvalue)

    @property
    def chance_eigenvalue(self) -> float:
        """About the largest that independent columns would give in a sample of this size (Marchenko and Pastur)."""
        return float(self.average_eigenvalue * (1 + np.sqrt(len(self.eigenvalues) / self.size.effective)) ** 2)

    @property
    def optimism(self) -> Floats:
        """On each axis, the part of the classes' spread that may come from fitting the axis to these very rows."""
        return np.zeros_like(self.eigenvalues)

    @property
    def stray_angles(self) -> Floats:
        """By how many degrees, at 95%, each axis may lean into directions that hold no axis."""
        return np.zeros_like(self.eigenvalues)

    def standard_scores(self, rows: Rows, kept: int) -> Floats:
        """How unusual each row is on each kept axis, in standard deviations."""
        projection = self.projection.first(kept)
        return (rows.scores[:kept] - projection.means[:, None]) * ratio(1, projection.deviations)[:, None]

    def find_suspect(self, scored: Sample, kept: int) -> Suspect | None:
        return furthest_row(scored, lambda rows: self.standard_scores(rows, kept), self.projection.first(kept))

    # Columns on the axes

    @property
    def category_scale(self) -> Floats:
        """What a category's centre of gravity is multiplied by."""
        return np.ones(self.projection.axes)

    @property
    def categories_are_centres(self) -> bool:
        """Whether a category's cos² is that of its centre of gravity. Otherwise it is a squared correlation."""
        return True

    @property
    def columns_keep_units(self) -> bool:
        """Whether a numeric column's coordinate is a covariance. Otherwise it is a correlation."""
        return False

    def _coordinates(self, projection: Projection, products: Floats) -> Floats:
        numeric = len(self.coding.numeric)
        scales = np.ones(numeric) if self.columns_keep_units else np.sqrt(self.scatter.diagonal[:numeric])
        columns = products[:numeric] / np.sqrt(projection.mean_squares) / scales[:, None]
        centres = ratio(products[numeric:], self.coding.means[numeric:, None])
        return np.vstack([columns, centres * self.category_scale[: projection.axes]])

    def _active_coordinates(self) -> Floats:
        order = np.concatenate([np.arange(it.span.start, it.span.stop) for it in self.coding.variables])
        coordinates = self._coordinates(self.projection, self.scatter.times(self.projection.factors))
        active: Floats = coordinates[order[self.coding.active[order]]]
        return active

    def place_active(self, shown: int) -> list[Placed]:
        projection, numeric = self.projection.first(shown), len(self.coding.numeric)
        products = self.scatter.times(projection.factors)
        coords = self._coordinates(projection, products)
        contribs = 100 * products * projection.factors / projection.mean_squares
        cos2 = np.minimum(ratio(products**2 / projection.mean_squares, self.scatter.diagonal[:, None]), 1)
        if self.coding.questions and self.categories_are_centres:
            distances = np.square(whiten(self.scatter.matrix[numeric:], projection.whitener)).sum(axis=1)
            cos2[numeric:] = projection.cos2(products[numeric:].T, distances).T
        placed = []
        for variable in self.coding.variables:
            at = variable.start
            if variable.is_numeric:
                placed.append(Placed(variable.name, None, "active", coords[at], cos2[at], contribs[at]))
                continue
            for line, answer in self._answers(variable):
                contrib = contribs[line] if answer.role == "active" else None
                placed.append(replace(answer, coord=coords[line], cos2=cos2[line], contrib=contrib))
            between = ratio(products[variable.span] ** 2, self.coding.means[variable.span, None]).sum(axis=0)
            placed.append(Placed(variable.name, None, "active", eta2=between / projection.mean_squares))
        return placed

    def _answers(self, question: Variable) -> Iterator[tuple[int, Placed]]:
        """Each answer's coded column and entry, then the blanks' if there are any."""
        levels, sizes = question.column.levels, self.tally.answers[question.name]
        counts = dict(zip(self.sample.table.columns[question.name].levels, sizes[1:, 0].tolist(), strict=True))
        blank = BLANK_CATEGORY
        while blank in counts:
            blank = f"({blank})"
        counts[blank] = float(sizes[0, 0])
        for code, level in [*enumerate(levels, 1), (0, blank)]:
            line = question.start + code
            if counts[level]:
                yield (
                    line,
                    Placed(
                        question.name,
                        level,
                        "active" if self.coding.active[line] else "passive",
                        n=counts[level],
                        share=float(self.coding.means[line]),
                        blank=code == 0 or None,
                    ),
                )

    def place_own_columns(self, shown: int) -> list[Placed]:
        """Supplementary columns that only this method has."""
        return []
