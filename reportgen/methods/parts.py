"""What a method adds to the results. All of it is aggregate, and all of it is stored in the results file."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.methods.classifier import Classifier

Role: TypeAlias = Literal["active", "passive", "supplementary", "class"]
Tests: TypeAlias = dict[str, dict[str, int | float]]
BLANK_CATEGORY = "(blank)"


@dataclass(frozen=True)
class Placed:
    """A column, an answer or a group on the axes; or, with `eta2` alone, a whole nominal variable."""

    variable: str
    category: str | None
    role: Role
    coord: Floats | None = None
    cos2: Floats | None = None
    contrib: Floats | None = None
    v_test: Floats | None = None
    eta2: Floats | None = None
    p: Floats | None = None
    """For a supplementary element, corrected for the number of tests."""
    n: float | None = None
    n_effective: float | None = None
    variances: Floats | None = None
    """Of a group's scores."""
    share: float | None = None
    """Of the weight, for an answer or a group."""
    blank: bool | None = None
    pooled: list[str] | None = None
    """The small categories that this one stands for."""
    ellipses: dict[str, Floats] | None = None
    """By plane, the shape of the 95% confidence region."""
    figures: Floats | None = None
    """For a group, its mean or share on each of `Structure.leads`."""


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
    """Of the row."""
    expected: float
    """The column's share of the whole."""
    residual: float
    p: float


@dataclass(frozen=True)
class Contingency:
    row_variable: str
    column_variable: str
    rows: list[Placed]
    columns: list[str]
    counts: Floats
    """Weighted, and scaled to the number of respondents."""
    cells: list[Cell]
    """Those that differ most from independence, and significantly."""
    low_expected_share: float
    lowest_expected: float
    cramers_v: float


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
    """Classes × variables; NaN for a class under `min_group`."""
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

    def without_classes_under(self, min_group: int) -> "Discrimination":
        """The means of a class of one would be a respondent's row."""
        return replace(self, means=np.where(self.sizes[:, None] < min_group, np.nan, self.means))


@dataclass(frozen=True, kw_only=True)
class Particulars:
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


def plane_key(plane: tuple[int, int]) -> str:
    """Axes count from 0 in the code, and from 1 wherever a user sees them."""
    return f"{plane[0] + 1}-{plane[1] + 1}"
