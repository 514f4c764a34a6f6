"""What a method must supply, and what most have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import ClassVar

import numpy as np

from reportgen.coding.filling import Filler
from reportgen.coding.moments import scatter_of, settled
from reportgen.coding.pairwise import Pairs
from reportgen.coding.scheme import Coder, Coding, Variable
from reportgen.coding.shuffle import shuffled_scatters
from reportgen.core.arrays import Floats, ratio
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter, decompose, orientation, whiten
from reportgen.core.projection import Projection
from reportgen.inference.design import Design
from reportgen.methods.outliers import Suspect, furthest_row
from reportgen.methods.points import BLANK_CATEGORY, Association, Category, Entry, Number
from reportgen.methods.results import MethodResults, Tests
from reportgen.methods.traits import Maps, Traits
from reportgen.spec.model import Axes, Spec
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.text.refusal import Refusal

Influence = Callable[[Rows, Block, Floats], Floats]
_WIDEST_LOG = 20
_MOST_TRAITS, _WEAKEST_TRAIT = 12, 1.1


def about(centres: Floats, first: Sequence[int], second: Sequence[int], moved: Floats, means: Floats) -> Floats:
    """Adds to a row's influence on a covariance its influence on the product of the two `centres`."""
    return moved + centres[first] * means[second] + centres[second] * means[first]


class Fit(ABC):
    """One method fitted on the active rows. `solve` fills in the attributes."""

    traits: ClassVar[Traits] = Traits()

    eigenvalues: Floats
    projection: Projection
    """On every axis that is not null."""
    scatter: Scatter
    """The total covariance of the coded columns."""
    pairs: Pairs | None = None
    """Where the active rows have gaps, what each pair of variables rests on."""
    estimated_scales = True
    """Whether the metric divides numeric columns by variances that come from the sample."""
    columns_keep_units = False
    """Whether a numeric column's coordinate is a covariance. Otherwise it is a correlation."""
    categories_are_centres = True
    """Whether a category's cos² is that of its centre of gravity. Otherwise it is a squared correlation."""

    def __init__(self, spec: Spec, sample: Sample, coding: Coding, summary: Crosstab) -> None:
        """`summary` tabulates the active columns and the class over the whole sample."""
        self.spec, self.sample, self.coding, self.summary = spec, sample, coding, summary
        self.size, self.design = sample.size, Design(sample)
        self.is_complete = all(variable.is_complete(summary) for variable in coding.variables)
        self.has_gaps = coding.skips_blanks and coding.imputer is None and not self.is_complete
        self.solve()
        if self.projection.axes:
            self._orient()

    @classmethod
    def adapt_rows(cls, sample: Sample, spec: Spec) -> Sample:
        return sample

    @classmethod
    def maps(cls, coding: Coding) -> Maps:
        if not coding.numeric:
            return Maps("answers", first=("rows",), later=("answers",))
        # Arrows from the origin would mean nothing beside an uncentred cloud, which lies far from it.
        both = ("circle", "rows")
        return Maps("biplot", both, both) if coding.is_centred else Maps("rows", first=("circle",), later=both)

    @abstractmethod
    def solve(self) -> None: ...

    @abstractmethod
    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        """The method's own results."""

    @abstractmethod
    def independence(self) -> Tests:
        """The test of whether there is anything to find, by name."""

    def covariance(self) -> Scatter:
        if not self.has_gaps:
            return scatter_of(self.sample, self.coding)
        coder = Coder(self.coding, self.sample.table)
        centre = self.coding.means * (np.arange(len(self.coding.means)) < len(self.coding.numeric))
        self.pairs = Pairs.of(
            self.sample, self.coding, self.design.effective, lambda rows: coder.observed(rows, centre)
        )
        return Scatter(self.pairs.covariance)

    @property
    def effective(self) -> float:
        """The size of a complete, simple random sample that would be as precise."""
        return self.design.effective / (self.pairs.loss if self.pairs else 1)

    def freeze_filler(self, covariance: Scatter, is_standard: bool) -> None:
        """Even without gaps, since later rows may have some. `is_standard` says that the fit's own axes will do."""
        coding, spreads = self.coding, self.coding.spreads(covariance)
        if not coding.skips_blanks or coding.imputer or not len(self.eigenvalues):
            return
        if is_standard:
            values, factors = self.eigenvalues / self.average_eigenvalue, self.projection.factors
            factors = factors[:, :_MOST_TRAITS] / np.sqrt(self.average_eigenvalue)
        else:
            values, factors = decompose(covariance, np.sqrt(ratio(1, spreads)))
        chance = (1 + np.sqrt(np.count_nonzero(spreads) / self.effective)) ** 2
        asked = min(np.sum(values > 1), self.spec.axis_rule.count or 2)
        rank = min(max(np.sum(values > max(chance, _WEAKEST_TRAIT)), asked, 1), _MOST_TRAITS)
        filler = Filler.fitted(covariance, spreads, values, factors[:, :rank], coding.means)
        if not coding.is_centred:
            filler = replace(filler, origin=coding.centre)
        elif self.has_gaps:
            filler = settled(self.sample, coding, filler)
        self.coding = replace(coding, filler=filler)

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
    def elbow_values(self) -> Floats:
        return self.rule_values

    @property
    def average_eigenvalue(self) -> float:
        """The inertia that one column brings."""
        return float(np.mean(self.scatter.whitened(self.projection.whitener).diagonal))

    def tested_axes(self, rule: Axes) -> int:
        """The number of axes by one of the method's own rules."""
        raise NotImplementedError(rule.rule)

    def null_eigenvalues(self, random: np.random.Generator, draws: int) -> Iterator[Floats]:
        """The eigenvalues of tables with these columns, were they independent."""
        scatters = shuffled_scatters(self.sample, self.design.effective, self.coding, self.scatter, self.pairs, random)
        for scatter in islice(scatters, draws):
            yield scatter.whitened(self.projection.whitener).eigenvalues()

    # Sampling error

    def influence(self, first: Sequence[int], second: Sequence[int]) -> Influence:
        """How each row moves u_aᵀ(C − λM⁻¹)u_b, for these pairs of axes. Its variance gives the sampling error."""
        numeric = len(self.coding.numeric)
        top = max(*first, *second) + 1
        factors = self.projection.factors[:, :top]
        if self.pairs:
            within, means = self.pairs.influence(factors, first, second, self.estimated_scales), self.projection.means
            return lambda rows, block, scores: about(means[:, None], first, second, *within(rows))
        axes = self.scatter.times(factors) / self.eigenvalues[:top]
        both = axes[:, first] * factors[:, second] + axes[:, second] * factors[:, first]
        pull = both * (self.eigenvalues[first] + self.eigenvalues[second]) / 4
        by_variance = ratio(pull[:numeric], self.scatter.diagonal[:numeric, None]) * self.estimated_scales
        by_share = ratio(pull[numeric:], self.coding.means[numeric:, None])

        def of(rows: Rows, block: Block, scores: Floats) -> Floats:
            moved = np.empty((len(first), rows.size))
            for product, a, b in zip(moved, first, second, strict=True):
                np.multiply(scores[a], scores[b], out=product)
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
        return float(self.average_eigenvalue * (1 + np.sqrt(len(self.eigenvalues) / self.effective)) ** 2)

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

    def _coordinates(self, projection: Projection, products: Floats) -> Floats:
        numeric = len(self.coding.numeric)
        scales = np.ones(numeric) if self.columns_keep_units else np.sqrt(self.scatter.diagonal[:numeric])
        columns = products[:numeric] / np.sqrt(projection.mean_squares) / scales[:, None]
        centres = ratio(products[numeric:], self.coding.means[numeric:, None])
        return np.vstack([columns, centres * self.category_scale[: projection.axes]])

    def _orient(self) -> None:
        order = np.concatenate([np.arange(it.span.start, it.span.stop) for it in self.coding.variables])
        coordinates = self._coordinates(self.projection, self.scatter.times(self.projection.factors))
        signs, found = orientation(coordinates[order[self.coding.active[order]]]), self.projection
        self.projection = replace(found, factors=found.factors * signs, means=found.means * signs)

    def points(self, shown: int) -> list[Entry]:
        """The active columns on the axes, and whatever else only this method places."""
        projection, numeric = self.projection.first(shown), len(self.coding.numeric)
        products = self.scatter.times(projection.factors)
        coords = self._coordinates(projection, products)
        contribs = 100 * products * projection.factors / projection.mean_squares
        cos2 = np.minimum(ratio(products**2 / projection.mean_squares, self.scatter.diagonal[:, None]), 1)
        if self.coding.questions and self.categories_are_centres:
            distances = np.square(whiten(self.scatter.matrix[numeric:], projection.whitener)).sum(axis=1)
            cos2[numeric:] = projection.cos2(products[numeric:].T, distances).T
        entries: list[Entry] = []
        for variable in self.coding.variables:
            name, at = variable.name, variable.start
            if variable.is_numeric:
                entries.append(
                    Number(variable=name, role="active", coord=coords[at], cos2=cos2[at], contrib=contribs[at])
                )
                continue
            entries += self._answers(variable, coords, cos2, contribs)
            between = ratio(products[variable.span] ** 2, self.coding.means[variable.span, None]).sum(axis=0)
            entries.append(Association(variable=name, role="active", eta2=between / projection.mean_squares))
        return entries

    def _answers(self, question: Variable, coords: Floats, cos2: Floats, contribs: Floats) -> Iterator[Category]:
        """Each answer, then the blanks if there are any. The arrays are coded columns × axes."""
        name, summary = question.name, self.summary
        counts = {level: float(summary.given.n[summary.places[name, level]]) for level in question.column.levels}
        blank = BLANK_CATEGORY
        while (name, blank) in summary.places:
            blank = f"({blank})"
        counts[blank] = summary.blanks(name).n
        for code, level in [*enumerate(question.column.levels, 1), (0, blank)]:
            if counts[level]:
                at = question.start + code
                yield Category(
                    variable=name,
                    category=level,
                    role="active" if self.coding.active[at] else "passive",
                    coord=coords[at],
                    cos2=cos2[at],
                    contrib=contribs[at] if self.coding.active[at] else None,
                    n=counts[level],
                    share=float(self.coding.means[at]),
                    blank=code == 0 or None,
                )
