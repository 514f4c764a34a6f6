"""The waves and their comparison. The fields are keys of the results file."""

from dataclasses import dataclass

from reportgen.analysis.axes.model import AxisMatch
from reportgen.analysis.describe.model import Profile
from reportgen.inference.distributions import LEVEL


@dataclass(frozen=True, kw_only=True)
class Wave(Profile):
    wave: str
    clustered: bool = False
    """Whether its standard errors allow for clusters."""


@dataclass
class Change:
    """A later wave against an earlier one: an answer, a net, a mean, a segment's size, or a position on an axis."""

    variable: str | None
    category: str | None
    before: float
    after: float
    difference: float
    margin: float
    """The difference is significant on its own, at 5%, exactly when it is larger than this."""
    p: float | None
    """None where a base is too small to be tested."""
    p_adjusted: float | None = None
    axis: int | None = None
    by: str | None = None
    group: str | None = None
    net: bool | None = None

    @property
    def is_real(self) -> bool:
        return self.p_adjusted is not None and self.p_adjusted < LEVEL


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
    groups: list[Change]
    """The real changes within groups. The cells hold every test."""
    movements: list[Change]
    segments: list[Change]
    response_shifts: list[Change]
    not_compared: list[str]
    """The questions whose answers differ between the two waves."""
    not_asked: list[str]
    """Those that only one of the two asked."""


@dataclass(frozen=True)
class Drift:
    wave: str
    matches: list[AxisMatch]
    structure_lost: bool

    @property
    def drifted(self) -> list[int]:
        return [match.axis for match in self.matches if match.drifted]
