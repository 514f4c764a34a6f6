"""The results. Their fields are the keys of the results file, so nothing here may hold a respondent's row.

Axes are numbered from 1 wherever a field names one.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from reportgen.coding.scheme import Coding
from reportgen.core.arrays import Floats
from reportgen.core.distributions import LEVEL
from reportgen.core.projection import Projection
from reportgen.methods.parts import Particulars, Placed
from reportgen.table.model import Column

Verdict: TypeAlias = Literal["stable", "fair", "unstable"]
DESCRIBED_AXES = 10
"""Kept axes beyond this many have their figures in the results, but no description."""
SAME_AXIS = 0.85
"""The correlation under which two axes no longer measure the same thing."""


@dataclass(frozen=True)
class Measure:
    """One variable among the rows that answered it."""

    variable: str
    n: float
    n_effective: float
    answered: float
    """Their share of the weight."""
    mean: float | None = None
    sd: float | None = None
    minimum: float | None = None
    maximum: float | None = None
    shares: dict[str, float] | None = None


@dataclass(frozen=True, kw_only=True)
class Profile:
    """A set of rows: where they stand, and what they answered."""

    n: float
    n_effective: float
    share: float
    coord: Floats
    """Their mean score."""
    variances: Floats
    ellipses: dict[str, Floats]
    measures: list[Measure]
    groups: list[Placed]
    """The supplementary categories, classes and segments among these rows, at their mean scores."""


@dataclass(frozen=True)
class Difference:
    """A mean or a share in a part, against the whole that holds it."""

    variable: str
    category: str | None
    value: float
    overall: float
    v_test: float
    p: float
    """Corrected for the number of tests."""


@dataclass(frozen=True, kw_only=True)
class Part(Profile):
    v_test: Floats
    p: Floats
    differences: list[Difference]
    """Largest first."""


@dataclass(frozen=True, kw_only=True)
class Segment(Part):
    segment: int


@dataclass(frozen=True, kw_only=True)
class Split(Part):
    value: str
    revealing: bool = False
    """Whether a withheld value could be worked out from this one and the rest, were they in one file."""


@dataclass(frozen=True, kw_only=True)
class Wave(Profile):
    wave: str


@dataclass(frozen=True)
class Segmentation:
    variable: str
    """The name under which segments appear among a profile's groups."""
    centres: Floats
    chosen: bool
    """Whether the number was chosen by the data."""
    separation: Literal["natural", "partly", "continuum"]
    explained: float
    """The share of the kept axes' variance that lies between segments."""
    on_centres: int | None = None
    """How many k-means centres Ward ran on, where the rows were too many."""
    dissolved: int = 0
    """Segments under `min_group`, whose rows went to their neighbours."""
    merges: list[tuple[int, int, float]] = field(default_factory=list)
    leaves: list[int] = field(default_factory=list)
    """The top of Ward's tree, and the segment nearest to each of its leaves."""
    cut: float = 0.0


@dataclass(frozen=True)
class AxisChoice:
    rule: str
    kept: int
    shares: Floats
    """Of every axis, as the report quotes them."""
    others: dict[str, int]
    """What other rules would keep."""
    setting: float | None = None
    """The rule's number, threshold or ratio."""
    names: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Stability:
    axis: int
    verdict: Verdict
    interval: Floats
    """95%, on the eigenvalue."""
    share_interval: Floats
    angle: float
    """By how many degrees another sample might turn the axis, at 95%."""
    tied_with: list[int]
    stray_angle: float
    """The same, towards directions that hold no axis."""


@dataclass(frozen=True)
class Lead:
    """A column that builds an axis, with its mean or share in the two outer thirds of the rows."""

    axis: int
    side: Literal["negative", "positive"]
    variable: str
    category: str | None
    overall: float
    negative_third: float | None = None
    positive_third: float | None = None


@dataclass(frozen=True)
class Horseshoe:
    axis: int
    curve_of: int
    fit: float


@dataclass(frozen=True)
class Dominant:
    axis: int
    contribution: float
    """Once the rows before it in the list are out."""
    label: str | None = None
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class AxisMatch:
    """An axis beside the closest axis of another fit."""

    axis: int
    match: int
    correlation: float
    fit: float
    """The correlation with the match and the axes tied to it, together."""
    drifted: bool = False

    @property
    def is_same(self) -> bool:
        return self.fit >= SAME_AXIS


@dataclass(frozen=True)
class SetAside:
    shares_before: Floats
    matches: list[AxisMatch]


@dataclass(frozen=True)
class Withheld:
    variable: str
    categories: list[str]
    pooled: bool


@dataclass(frozen=True)
class Model:
    """What places a new row."""

    coding: Coding
    projection: Projection
    category_scale: Floats
    optimism: Floats
    """On each axis, the part of the classes' spread that another sample may not show."""
    settings: dict[str, str]
    """The spec's choices that a later build must share."""
    min_group: int


@dataclass(frozen=True, kw_only=True)
class Structure(Particulars):
    """All that is learnt from the active rows. A baseline hands it on whole."""

    method: str
    eigenvalues: Floats
    inertia_percent: Floats
    axes: AxisChoice
    columns: list[Placed]
    variables: dict[str, Column]
    stability: list[Stability]
    leads: list[Lead]
    horseshoes: list[Horseshoe]
    dominant: list[Dominant]
    set_aside: SetAside | None = None
    withheld: list[Withheld]
    segments: list[Segment]
    segmentation: Segmentation | None = None
    sample: Profile
    reference: str
    """The wave of the active rows; empty where they are all the waves."""
    model: Model

    @property
    def independence(self) -> tuple[str, dict[str, int | float]]:
        return next(iter(self.tests.items()))

    @property
    def has_structure(self) -> bool:
        return self.axes.kept > 0 and self.independence[1]["p"] <= LEVEL

    @property
    def shown(self) -> int:
        return self.model.projection.axes

    @property
    def described(self) -> int:
        return min(self.axes.kept, DESCRIBED_AXES) if self.has_structure else 0

    @cached_property
    def measures(self) -> dict[str, Measure]:
        return {measure.variable: measure for measure in self.sample.measures}

    def points(self, *roles: str) -> list[Placed]:
        return [entry for entry in self.columns if entry.coord is not None and entry.role in roles]


@dataclass(frozen=True)
class Change:
    """The latest wave against the one before: an answer, a mean, a segment's size, or a position on an axis."""

    variable: str | None
    category: str | None
    before: float
    after: float
    difference: float
    margin: float
    p: float
    p_adjusted: float = 1.0
    axis: int | None = None

    @property
    def is_real(self) -> bool:
        return self.p_adjusted < LEVEL


@dataclass(frozen=True)
class Mismatch:
    """A question whose answers in a wave are not those of the reference."""

    variable: str
    waves: dict[str, list[str]]
    """Those that have `new` answers, and those that lack the `vanished` ones."""
    new: list[str]
    vanished: list[str]
    renamed: dict[str, str]
    """The vanished answer that each new one probably is."""


@dataclass(frozen=True)
class Comparison:
    before: str
    after: str
    answers: list[Change]
    movements: list[Change]
    segments: list[Change]
    response_shifts: list[Change]
    not_compared: list[str]
    """The questions whose answers differ between the two waves."""


@dataclass(frozen=True)
class Drift:
    wave: str
    matches: list[AxisMatch]
    structure_lost: bool

    @property
    def drifted(self) -> list[int]:
        return [match.axis for match in self.matches if match.drifted]


@dataclass(frozen=True)
class RowCounts:
    """Lines of this build's files."""

    read: int
    active: int
    projected: int
    """Rows of other waves."""
    supplementary: int
    left_out: dict[str, int]
    weighted: bool
    counted: bool
    from_baseline: bool


@dataclass(frozen=True)
class Results:
    structure: Structure
    data: RowCounts
    suspects: dict[str, list[str]]
    waves: list[Wave] = field(default_factory=list)
    comparison: Comparison | None = None
    long_run: Comparison | None = None
    """The latest wave against the first, where there are others between."""
    mismatches: list[Mismatch] = field(default_factory=list)
    drift: Drift | None = None
    withheld_waves: list[str] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)
    split_whole: Profile | None = None
    withheld_splits: list[str] = field(default_factory=list)
