"""What tabulation gives: means and shares, with their bases and standard errors."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from reportgen.core.arrays import Floats, Mask
from reportgen.core.size import Size, Sizes
from reportgen.inference.estimates import Contrasts, Means, compare, v_test

Item: TypeAlias = tuple[str, str | None]
"""A variable and one of its answers or nets, or None for its mean."""


@dataclass(frozen=True)
class Crosstab:
    """Every item in every group of one grouping."""

    items: list[Item]
    """The numbers, then the answers, then the nets."""
    nets: int
    is_share: Mask
    sizes: Sizes
    """Of each group."""
    groups: Means
    """Groups × items."""
    rest: Means
    rest_se: Floats
    """Of the difference between a group and the rest."""
    whole: Means
    """Each item among the rows that are in some group."""
    given: Sizes
    """Of the whole, the rows that gave each answer, or that have each number."""
    lows: Floats
    highs: Floats
    """The extremes of each number in the sample, for the crosstab of everyone."""
    is_clustered: bool

    @cached_property
    def spans(self) -> dict[str, slice]:
        """Where each variable's mean or answers are."""
        starts: dict[str, int] = {}
        plain = self.items[: len(self.items) - self.nets]
        return {name: slice(starts.setdefault(name, at), at + 1) for at, (name, _) in enumerate(plain)}

    @cached_property
    def places(self) -> dict[Item, int]:
        return {item: place for place, item in enumerate(self.items)}

    @cached_property
    def versus_rest(self) -> Contrasts:
        return compare(self.groups, self.rest, self.is_share, self.rest_se)

    @cached_property
    def v_tests(self) -> Floats:
        """The classic formula takes rows as independent. In clusters, the test's own statistic stands in."""
        if self.is_clustered:
            return self.versus_rest.statistic
        return v_test(self.groups.value - self.whole.value, self.whole.variance, self.groups.base, self.whole.base)

    def blanks(self, variable: str) -> Size:
        """The rows of the whole that have no value."""
        whole, base = self.sizes.total(), self.whole.base[self.spans[variable].start].total()
        if whole.n - base.n < 1e-9 * whole.n:
            return Size(0, 0, 0)
        return Size(whole.n - base.n, whole.weight - base.weight, whole.squared_weight - base.squared_weight)
