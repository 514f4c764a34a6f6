"""The three sizes of a set of rows, which must never stand in for each other."""

from dataclasses import dataclass
from typing import Any

from reportgen.core.arrays import Floats, ratio


@dataclass(frozen=True)
class Size:
    n: float
    """Rows, counting every copy."""
    weight: float
    squared_weight: float

    @property
    def effective(self) -> float:
        """Kish's effective sample size."""
        return self.weight**2 / self.squared_weight if self.squared_weight > 0 else 0.0

    def __add__(self, other: "Size") -> "Size":
        return Size(self.n + other.n, self.weight + other.weight, self.squared_weight + other.squared_weight)


@dataclass(frozen=True)
class Sizes:
    """The sizes of many sets, as arrays of one shape."""

    n: Floats
    weight: Floats
    squared_weight: Floats

    @property
    def effective(self) -> Floats:
        return ratio(self.weight**2, self.squared_weight)

    def __getitem__(self, index: Any) -> "Sizes":
        return Sizes(self.n[index], self.weight[index], self.squared_weight[index])

    def total(self) -> Size:
        return Size(float(self.n.sum()), float(self.weight.sum()), float(self.squared_weight.sum()))
