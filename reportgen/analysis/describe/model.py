"""What is said of a sample. The fields are keys of the results file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from reportgen.core.arrays import Floats
from reportgen.inference.estimates import Means
from reportgen.methods.points import Association, Ellipses, Group, Number, Role
from reportgen.tables.disclosure import Withheld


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
    """For named rows only."""
    skewed: bool | None = None
    """Whether a few extreme values make much of the mean."""
    bounds: tuple[float, float] | None = None
    """The ends of a rating scale that several numbers share, such as 1 and 5."""
    span: tuple[int, int] | None = None
    """For any other score, the ends of the usual scale that its values nearly fill."""
    shares: dict[str, float] | None = None
    answered_se: float | None = None


@dataclass(frozen=True, kw_only=True)
class Position:
    """Where a set of rows stands on the axes."""

    n: float
    n_effective: float
    share: float
    coord: Floats
    """Their mean score."""
    variances: Floats
    errors: Floats
    """The standard errors of `coord`."""
    df: float
    ellipses: Ellipses

    @property
    def means(self) -> Means:
        return Means.of(
            [(self.n_effective, *it, self.df) for it in zip(self.coord, self.variances, self.errors, strict=True)]
        )


@dataclass(frozen=True, kw_only=True)
class GroupPosition(Position):
    variable: str
    category: str
    role: Role
    pooled: list[str] | None = None


@dataclass(frozen=True, kw_only=True)
class Profile(Position):
    """A sample: where it stands, what it answered, and where its groups, classes and segments stand."""

    measures: list[Measure]
    groups: list[GroupPosition]

    def blank_shares(self, names: Sequence[str]) -> Means:
        measures = {it.variable: it for it in self.measures}
        return Means.of(
            [
                (
                    it.n_effective / it.answered,
                    1 - it.answered,
                    it.answered * (1 - it.answered),
                    it.answered_se or 0,
                    self.df,
                )
                for it in map(measures.__getitem__, names)
            ]
        )


@dataclass(frozen=True)
class Difference:
    """A mean or a share in a subsample, against the whole that holds it."""

    variable: str
    category: str | None
    value: float
    overall: float
    v_test: float
    p: float
    """Corrected for the number of tests."""


@dataclass(frozen=True, kw_only=True)
class Subsample(Position):
    """Some of a sample's rows, against the whole sample."""

    measures: list[Measure]
    v_test: Floats
    p: Floats
    differences: list[Difference]
    """Largest first."""
    spreads: Ellipses = field(default_factory=dict)
    """The regions that hold about 95% of its rows."""


@dataclass(frozen=True, kw_only=True)
class Segment(Subsample):
    segment: int


@dataclass(frozen=True, kw_only=True)
class Split(Subsample):
    value: str


@dataclass(frozen=True)
class Sampling:
    """How a wave was drawn and weighted."""

    n: float
    """All its rows, whether or not they answered."""
    weighting_effect: float
    """How many times the weights multiply a variance (Kish)."""
    lowest_weight: float
    highest_weight: float
    """Where the mean weight is 1."""
    strata: int
    clusters: int | None = None


@dataclass(frozen=True)
class Description:
    """The latest wave on the axes, or the whole sample where there are no waves."""

    columns: list[Number | Group | Association]
    segments: list[Segment]
    withheld: list[Withheld]
    wave: str | None
    profile: Profile
    sampling: Sampling | None = None
    by: list[str] = field(default_factory=list)
    """The groupings that the report tells of. The split has cells, and may not be among them."""

    @cached_property
    def measures(self) -> dict[str, Measure]:
        return {measure.variable: measure for measure in self.profile.measures}

    @cached_property
    def numbers(self) -> list[Number]:
        return [it for it in self.columns if isinstance(it, Number)]

    @cached_property
    def groups(self) -> list[Group]:
        return [it for it in self.columns if isinstance(it, Group) and it.role == "supplementary"]

    @cached_property
    def classes(self) -> list[Group]:
        return [it for it in self.columns if isinstance(it, Group) and it.role == "class"]
