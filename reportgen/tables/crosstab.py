"""What tabulation gives: means and shares, with their bases."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, ratio
from reportgen.core.size import Size, Sizes
from reportgen.inference.estimates import v_test

Item: TypeAlias = tuple[str, str | None]
"""A variable and one of its answers, or None for its mean."""


@dataclass(frozen=True)
class Means:
    """Arrays of one shape. A share is the mean of ones and zeros."""

    base: Sizes
    """The rows that have a value."""
    value: Floats
    """NaN where there is no such row, or where it is withheld."""
    variance: Floats
    """Of the rows' values."""

    def __getitem__(self, index: Any) -> "Means":
        return Means(self.base[index], self.value[index], self.variance[index])


@dataclass(frozen=True)
class Crosstab:
    """Every item in every group of one grouping."""

    items: list[Item]
    sizes: Sizes
    """Of each group."""
    groups: Means
    """Groups × items."""
    whole: Means
    """Each item among the rows that are in some group."""
    given: Sizes
    """Of the whole, the rows that gave each item's answer."""
    lows: Floats
    highs: Floats
    """The extremes of each number in the sample. Numbers come first among the items."""

    @cached_property
    def spans(self) -> dict[str, slice]:
        """Where each variable's items are."""
        starts: dict[str, int] = {}
        return {name: slice(starts.setdefault(name, at), at + 1) for at, (name, _) in enumerate(self.items)}

    @cached_property
    def places(self) -> dict[Item, int]:
        return {item: place for place, item in enumerate(self.items)}

    @cached_property
    def v_tests(self) -> Floats:
        return v_test(self.groups.value - self.whole.value, self.whole.variance, self.groups.base, self.whole.base)

    def blanks(self, variable: str) -> Size:
        """The rows of the whole that have no value."""
        whole, base = self.sizes.total(), self.whole.base[self.spans[variable].start].total()
        if whole.n - base.n < 1e-9 * whole.n:
            return Size(0, 0, 0)
        return Size(whole.n - base.n, whole.weight - base.weight, whole.squared_weight - base.squared_weight)

    def of(self, variable: str, category: str | None) -> Means:
        """One item in each group. A category that is none of the variable's answers stands for its blanks."""
        if (variable, category) in self.places:
            return self.groups[:, self.places[variable, category]]
        answered = ratio(self.groups.base.weight[:, self.spans[variable].start], self.sizes.weight, np.nan)
        return Means(self.sizes, 1 - answered, answered * (1 - answered))
