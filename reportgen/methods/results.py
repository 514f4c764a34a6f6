"""What a method adds to the results. All of it is aggregate, and all of it is stored in the results file."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, ratio
from reportgen.methods.classifier import Classifier
from reportgen.methods.points import Category

Tests: TypeAlias = dict[str, dict[str, int | float]]


@dataclass(frozen=True)
class Principal:
    """Variables × axes, on the scaled variables. The components c = Xu are the rows' coordinates."""

    axes: Floats
    factors: Floats
    metric: Floats | None = None


@dataclass(frozen=True)
class Cell:
    row: str
    column: str
    share: float
    """Of the row or, in a table with a base, of the respondents."""
    expected: float
    """What the share would be under independence."""
    residual: float
    p: float


@dataclass(frozen=True)
class Contingency:
    row_variable: str
    column_variable: str
    rows: list[Category]
    columns: list[str]
    counts: Floats
    """Weighted, and scaled to the number of respondents."""
    cells: list[Cell]
    """Those that differ most from independence, and significantly."""
    low_expected_share: float
    lowest_expected: float
    cramers_v: float
    base: float | None = None
    """The respondents, where each may tick any number of cells. `counts` are then ticks."""
    shares: Floats | None = None
    """With a base, each cell as a share of the respondents."""

    def of_respondents(self, base: float, shares: Floats) -> "Contingency":
        rows = {row.category: line for row, line in zip(self.rows, shares.tolist(), strict=True)}
        cells = [
            replace(it, share=rows[it.row][self.columns.index(it.column)], expected=it.expected * sum(rows[it.row]))
            for it in self.cells
        ]
        return replace(self, base=base, shares=shares, cells=cells)

    @property
    def quoted(self) -> Floats:
        """What the findings say of a cell. Shares of ticks could put two rows in the wrong order."""
        return self.row_profiles if self.shares is None else self.shares

    @property
    def with_totals(self) -> Floats:
        rows = np.vstack([self.counts, self.counts.sum(axis=0)])
        return np.column_stack([rows, rows.sum(axis=1)])

    @property
    def row_profiles(self) -> Floats:
        """The last is the average profile."""
        return ratio(self.with_totals, self.with_totals[:, -1:])

    @property
    def column_profiles(self) -> Floats:
        return ratio(self.with_totals, self.with_totals[-1])


@dataclass(frozen=True)
class Conditioning:
    remedy: Literal["ridge", "pca"]
    condition: float
    limit: float
    amount: float
    """The ridge, or the number of directions left out."""


@dataclass(frozen=True)
class Discrimination:
    variable: str
    classifier: Classifier
    sizes: Floats
    means: Floats
    """Classes × variables; NaN where they are withheld, and for a rating."""
    coefficients: Floats
    standardised_coefficients: Floats
    confusion: Floats
    """True × assigned class, weighted and scaled to the number of rows."""
    steps: list[dict[str, float]]
    """For each axis, the tests of what is left from it on."""
    perfect_axes: list[int]
    conditioning: Conditioning | None = None
    covariances: dict[str, Floats] | None = None
    """Total, between and within."""
    left_out_confusion: Floats | None = None
    """As `confusion`, with each row assigned by the rule that the others make."""

    @property
    def recall(self) -> Floats:
        """The share of each class that the rule finds."""
        return ratio(np.diag(self.confusion), self.confusion.sum(axis=1))


@dataclass(frozen=True, kw_only=True)
class MethodResults:
    tests: Tests
    """The first is the test of independence, with its `p`."""
    benzecri_percent: Floats | None = None
    greenacre_percent: Floats | None = None
    accuracy: dict[str, float] | None = None
    correlations: Floats | None = None
    """Of the active numeric columns."""
    redundant: list[list[str]] = field(default_factory=list)
    principal: Principal | None = None
    contingency: Contingency | None = None
    discrimination: Discrimination | None = None
