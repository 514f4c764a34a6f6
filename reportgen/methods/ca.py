"""Correspondence analysis. A respondent's score is the standard coordinate of their column, so that a row's
mean score is its principal coordinate."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np

from reportgen.coding.scheme import Coding
from reportgen.core.arrays import Floats, ratio, sums_by
from reportgen.core.eigen import Scatter
from reportgen.core.projection import Projection
from reportgen.inference.distributions import LEVEL, chi2_tail, normal_two_sided
from reportgen.inference.estimates import ChiSquare, confidence_shape
from reportgen.methods.between import BetweenClasses
from reportgen.methods.cell_units import unit_of
from reportgen.methods.counts import LINES, Cells, cross, melt
from reportgen.methods.outliers import DOMINANT_CONTRIBUTION, SMALL_MASS, Dominant, Suspect
from reportgen.methods.points import Category, Entry, plane_key
from reportgen.methods.results import Cell, Contingency, MethodResults, Tests
from reportgen.methods.traits import Maps, Traits
from reportgen.spec.model import Axes, Spec
from reportgen.table.sample import Sample
from reportgen.text.refusal import Refusal

LOW_EXPECTED = 5
LISTED_CELLS = 20
MOST_ELLIPSES = 40


class Ca(BetweenClasses):
    traits = Traits(has_rare_answers=False, can_bend=True, rows_share_map=True, respondents=True)

    @classmethod
    def adapt_rows(cls, sample: Sample, spec: Spec) -> Sample:
        if spec.method.reads_counts:
            return Sample(melt(sample.table, spec, unit_of(sample.table, spec)))
        return cross(sample, spec)

    @classmethod
    def maps(cls, coding: Coding) -> Maps:
        return Maps("joint", first=(), later=("joint",))

    def solve(self) -> None:
        if not self.coding.variables:
            cause = "The table has fewer than two columns that are not empty."
            raise Refusal(self.spec.problem(("variables",), cause, "It needs two or more to compare."))
        self.gather_classes("cross")
        masses = self.coding.means
        whitener = np.sqrt(ratio(self.coding.active, masses))
        sums = self.sample.sum(lambda rows: self.class_sums(rows, self.coder.block(rows)))
        factors = self.solve_between(sums, whitener)
        self.scatter = Scatter(np.diag(masses) - np.outer(masses, masses))
        ones = np.ones_like(self.eigenvalues)
        self.projection = Projection(whitener, factors, ones, 0 * ones, ones)
        self.shape = len(self.class_names), int(self.coding.active.sum())

    def tested_axes(self, rule: Axes) -> int:
        """Bartlett's test that the remaining eigenvalues are null, on the χ² that they leave."""
        for kept in range(len(self.eigenvalues)):
            df = (self.shape[0] - 1 - kept) * (self.shape[1] - 1 - kept)
            if chi2_tail(self.design.effective * self.eigenvalues[kept:].sum(), df) > LEVEL:
                return kept
        return len(self.eigenvalues)

    def null_eigenvalues(self, random: np.random.Generator, draws: int) -> Iterator[Floats]:
        expected = np.outer(self.class_shares, self.coding.means[self.coding.active]) * self.design.effective
        for _ in range(draws):
            counts = random.poisson(expected)
            margins = np.outer(counts.sum(axis=1), counts.sum(axis=0))
            residuals = ratio(counts - margins / max(counts.sum(), 1), np.sqrt(margins))
            yield Scatter(residuals, is_root=True).eigenvalues()

    def _rows(self, shown: int) -> tuple[Floats, Floats, Floats]:
        coords, cos2 = self.projection.first(shown).place(self.class_means)
        return coords, cos2, 100 * self.class_shares[:, None] * coords**2 / self.eigenvalues[:shown]

    def find_suspect(self, scored: Sample, kept: int) -> Suspect | None:
        """A row of a table is meant to differ. It is dominant when it is small and makes half an axis all the same."""
        shares = self._rows(kept)[2] / 100 * (self.class_shares < SMALL_MASS)[:, None]
        row, axis = np.unravel_index(shares.argmax(), shares.shape)
        if shares[row, axis] < DOMINANT_CONTRIBUTION or self.shape[0] < 4:
            return None
        name, code = self.column.name, self.class_codes[row]
        return Dominant(
            int(axis) + 1, float(shares[row, axis]), self.class_names[row]
        ), lambda it: it.codes(name) == code

    def _place_profiles(self, counts: Floats, shown: int) -> tuple[Floats, Floats]:
        """The coordinates and cos² of columns, by the transition formula. `counts` is columns × rows."""
        gaps = ratio(counts, counts.sum(axis=1, keepdims=True)) - self.class_shares
        coords = gaps @ self._rows(shown)[0] / np.sqrt(self.eigenvalues[:shown])
        return coords, np.minimum(ratio(coords**2, (gaps**2 / self.class_shares).sum(axis=1, keepdims=True)), 1)

    @property
    def _table(self) -> Floats:
        """As shares of the whole, with an empty first column for the blanks."""
        table: Floats = np.maximum((self.class_means + self.coding.means) * self.class_shares[:, None], 0)
        return table

    def points(self, shown: int) -> list[Entry]:
        table, (question,) = self.sample.table, self.coding.variables
        coords, cos2 = self._place_profiles(self._table.T, shown)
        contribs = 100 * self.coding.means[:, None] * coords**2 / self.eigenvalues[:shown]
        answers = self._answers(question, coords, cos2, contribs)
        if not isinstance(table, Cells):
            return list(answers)
        # Columns that were pooled go by their common name.
        names = {level: level for level in question.column.levels} | table.column_names
        columns = [replace(it, variable=names[it.category or ""], category=None) for it in answers]
        return [*columns, *self._supplementary_columns([column.name for column in table.count_columns], shown)]

    def _by_row(self, names: list[str]) -> Floats:
        size = len(self.class_names)
        return self.sample.sum(lambda rows: sums_by(self.classes_of(rows), size, rows.numbers(names), rows.weights))

    def _supplementary_columns(self, names: list[str], shown: int) -> list[Category]:
        if not names:
            return []
        counts = self._by_row(names)
        shares = counts.sum(axis=0) / self.size.weight
        return [
            Category(variable=name, role="supplementary", coord=coord, cos2=cos2, share=float(share))
            for name, coord, cos2, share in zip(names, *self._place_profiles(counts.T, shown), shares, strict=True)
            if share > 0
        ]

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        (question,), shown = self.coding.variables, min(max(kept, 2), self.projection.axes)
        coords, cos2, contribs = self._rows(shown)
        rows = [
            Category(
                variable=self.column.name,
                category=name,
                role="active",
                coord=coords[row],
                cos2=cos2[row],
                contrib=contribs[row],
                n=float(self.class_sizes.n[row]),
                share=float(self.class_shares[row]),
                ellipses=self._ellipses(row, planes) if self.shape[0] <= MOST_ELLIPSES else None,
            )
            for row, name in enumerate(self.class_names)
        ]
        expected = np.outer(self.class_shares, self.coding.means[1:]) * self.design.effective
        contingency = Contingency(
            self.column.name,
            question.name,
            rows,
            list(question.column.levels),
            np.round(self._table[:, 1:] * self.size.n, 6),
            self._cells(question.column.levels),
            float(np.mean(expected < LOW_EXPECTED)),
            float(expected.min()),
            float(np.sqrt(self.eigenvalues.sum() / max(min(self.shape) - 1, 1))),
        )
        if base := self.spec.dataset.base:
            # A row that stands in several waves has a base in each.
            shares = self._table[:, 1:] * self.size.weight / (base * self._by_row([LINES]))
            contingency = contingency.of_respondents(base, shares.round(12))
        return MethodResults(tests=self.independence(), contingency=contingency)

    def independence(self) -> Tests:
        # Passive columns leave the active ones free of the constraint that a profile adds up to 1.
        df = (self.shape[0] - 1) * min(self.shape[1], len(self.coding.variables[0].column.levels) - 1)
        return {"chi2": asdict(ChiSquare.of(self.design.effective * self.eigenvalues.sum(), df))}

    def _ellipses(self, row: int, planes: Sequence[tuple[int, int]]) -> dict[str, Floats]:
        profile, effective = self.class_means[row] + self.coding.means, self.class_sizes[row].total().effective
        effective *= self.design.effective / self.size.effective
        shapes = {}
        for plane in planes:
            scores = self.projection.factors[:, plane] - profile @ self.projection.factors[:, plane]
            if (shape := confidence_shape(scores.T * profile @ scores / effective, effective - 1)) is not None:
                shapes[plane_key(plane)] = shape
        return shapes

    def _cells(self, columns: Sequence[str]) -> list[Cell]:
        """By adjusted residual, with Bonferroni's bound over the cells."""
        rows, masses, gaps = self.class_shares[:, None], self.coding.means[1:], self.class_means[:, 1:]
        residuals = gaps * np.sqrt(self.design.effective * rows / ((1 - rows) * masses * (1 - masses)))
        sizes = -np.abs(residuals).ravel().round(9)
        last = min(LISTED_CELLS, sizes.size) - 1
        candidates = np.flatnonzero(sizes <= np.partition(sizes, last)[last])
        cells = []
        for index in candidates[np.argsort(sizes[candidates], kind="stable")][:LISTED_CELLS]:
            row, column = divmod(int(index), len(masses))
            if (p := float(normal_two_sided(residuals[row, column])) * residuals.size) < LEVEL:
                expected, residual = float(masses[column]), float(residuals[row, column])
                share = max(expected + float(gaps[row, column]), 0)
                cells.append(Cell(self.class_names[row], columns[column], share, expected, residual, p))
        return cells
