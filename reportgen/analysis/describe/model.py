"""What is said of a sample. The fields are keys of the results file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.core.arrays import Floats
from reportgen.inference.estimates import Estimate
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
    shares: dict[str, float] | None = None

    def estimates(self, levels: Sequence[str] = ()) -> dict[str | None, Estimate]:
        """A numeric variable's mean, or each answer's share: 0 for the `levels` that nobody gave."""
        if self.mean is not None and self.sd is not None:
            return {None: Estimate.of_mean(self.mean, self.sd**2, self.n_effective)}
        shares = {} if self.shares is None else dict.fromkeys(levels, 0.0) | self.shares
        return {level: Estimate.of_share(share, self.n_effective) for level, share in shares.items()}


@dataclass(frozen=True, kw_only=True)
class Position:
    """Where a set of rows stands on the axes."""

    n: float
    n_effective: float
    share: float
    coord: Floats
    """Their mean score."""
    variances: Floats
    ellipses: Ellipses

    def on(self, axis: int) -> Estimate:
        return Estimate.of_mean(float(self.coord[axis]), float(self.variances[axis]), self.n_effective)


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

    def share_of(self, variable: str, category: str | None) -> Estimate | None:
        """A group's size. None where the category is hidden in a pool."""
        groups = [group for group in self.groups if group.variable == variable]
        if not groups or any(category in (group.pooled or ()) for group in groups):
            return None
        share = next((group.share for group in groups if group.category == category), 0.0)
        return Estimate.of_share(share, 1 / sum(group.share**2 / group.n_effective for group in groups))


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


@dataclass(frozen=True, kw_only=True)
class Segment(Subsample):
    segment: int


@dataclass(frozen=True, kw_only=True)
class Split(Subsample):
    value: str
    revealing: bool = False
    """Whether a withheld value could be worked out from this one and the rest, were they in one file."""


@dataclass(frozen=True)
class Description:
    """What does not shape the axes, placed on them."""

    columns: list[Number | Group | Association]
    segments: list[Segment]
    withheld: list[Withheld]

    @cached_property
    def numbers(self) -> list[Number]:
        return [it for it in self.columns if isinstance(it, Number)]

    @cached_property
    def groups(self) -> list[Group]:
        return [it for it in self.columns if isinstance(it, Group) and it.role == "supplementary"]

    @cached_property
    def classes(self) -> list[Group]:
        return [it for it in self.columns if isinstance(it, Group) and it.role == "class"]
