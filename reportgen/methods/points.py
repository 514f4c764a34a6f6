"""What stands on the axes: variables, categories and groups. Every array has a value for each axis."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.inference.distributions import Z_95

Role: TypeAlias = Literal["active", "passive", "supplementary", "class"]
Ellipses: TypeAlias = dict[str, Floats]
"""By plane, the shape of a 95% confidence region."""
BLANK_CATEGORY = "(blank)"


@dataclass(frozen=True, kw_only=True)
class Element:
    variable: str
    category: str | None = None
    role: Role
    coord: Floats
    cos2: Floats
    contrib: Floats | None = None
    """In percent, for an active point."""

    def contribution(self, axis: int) -> float:
        """The share of the axis that it makes."""
        return 0.0 if self.contrib is None else self.contrib.item(axis) / 100


@dataclass(frozen=True, kw_only=True)
class Number(Element):
    """A numeric variable."""

    n: float | None = None
    p: Floats | None = None
    """For a supplementary one, on each kept axis, corrected for the number of tests."""

    def least_distance(self, axis: int) -> float:
        return round(float(abs(self.coord[axis])), 9)


@dataclass(frozen=True, kw_only=True)
class Category(Element):
    """An answer to an active question, or a row or column of a contingency table."""

    share: float
    n: float | None = None
    v_test: Floats | None = None
    blank: bool | None = None
    ellipses: Ellipses | None = None


@dataclass(frozen=True, kw_only=True)
class Group(Element):
    """The centre of a supplementary category's rows, or of a class's."""

    category: str
    n: float
    n_effective: float
    share: float
    v_test: Floats
    p: Floats
    """On each kept axis, corrected for the number of tests."""
    ellipses: Ellipses
    spreads: Ellipses = field(default_factory=dict)
    """For a class, the regions that hold about 95% of its rows."""
    pooled: list[str] | None = None
    """The small categories that it stands for."""

    def stretched(self, scale: Floats) -> "Group":
        """Its place and its confidence regions, with each axis multiplied by its own factor."""
        factors = {plane: scale[[int(axis) - 1 for axis in plane.split("-")]] for plane in self.ellipses}
        ellipses = {plane: shape * np.outer(factors[plane], factors[plane]) for plane, shape in self.ellipses.items()}
        return replace(self, coord=self.coord * scale, ellipses=ellipses)

    def least_distance(self, axis: int) -> float:
        """How far out it lies at the near end of its margin, so that a small group does not come first by luck."""
        return round(float(abs(self.coord[axis]) * (1 - Z_95 / max(abs(self.v_test[axis]), Z_95))), 9)


@dataclass(frozen=True, kw_only=True)
class Association:
    """How much of each axis lies between the categories of a nominal variable."""

    variable: str
    category: None = None
    role: Role
    eta2: Floats


Entry: TypeAlias = Number | Category | Group | Association


def plane_key(plane: tuple[int, ...]) -> str:
    """Axes count from 0 in the code, and from 1 wherever a user sees them."""
    return "-".join(str(axis + 1) for axis in plane)
