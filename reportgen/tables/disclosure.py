"""What may be published. No other module compares anything with `min_group`."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.inference.estimates import Means
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Rows, Sample

_NAMES_IN_A_POOL = 3


@dataclass(frozen=True)
class Grouping:
    """A column whose categories are reported as groups of rows."""

    variable: str
    column: Column
    """The variable's own or, once small categories are pooled, one derived from it."""
    role: Literal["supplementary", "class"] = "supplementary"
    only: str | None = None
    """The one level that is reported: the inside of a group defined by a condition, or a ticked option."""
    shown_as: str | None = None
    pooled: dict[str, list[str]] = field(default_factory=dict)
    """For each level that joins small categories, their names."""

    @property
    def reported(self) -> dict[int, str]:
        """The name of each group that is reported, by its place among the levels."""
        return {at: self.shown_as or it for at, it in enumerate(self.column.levels) if self.only in (None, it)}


@dataclass(frozen=True)
class Withheld:
    variable: str
    categories: list[str]
    pooled: bool


@dataclass(frozen=True)
class Policy:
    min_group: int

    @classmethod
    def of(cls, spec: Spec, table: Table) -> "Policy":
        """Named rows are not anonymous, so the minimum holds for them only where the spec asks."""
        return cls(spec.min_group) if table.label is None or "min_group" in spec.model_fields_set else EXEMPT

    def allows(self, n: ArrayLike) -> Mask:
        """Whether figures that rest on so many rows may be published."""
        return np.greater(n, max(self.min_group - 1e-9, 0))

    def is_stricter_than(self, min_group: int) -> bool:
        return self.min_group > min_group

    def withhold(self, means: Means) -> Means:
        return replace(means, value=np.where(self.allows(means.base.n), means.value, np.nan))

    def pools(self, counts: Floats) -> list[list[int]]:
        """Joins the smallest category to the next smallest until none is under the minimum.

        A category that was merely left out could be worked out from the others and the whole.
        """
        heap = [(float(count), [level]) for level, count in enumerate(counts) if count > 0]
        heapq.heapify(heap)
        while heap and not self.allows(heap[0][0]):
            if len(heap) <= 2:
                return []
            (first_count, first), (second_count, second) = heapq.heappop(heap), heapq.heappop(heap)
            heapq.heappush(heap, (first_count + second_count, sorted(first + second)))
        return sorted((members for _, members in heap), key=lambda members: (len(members) > 1, members))

    def pool(self, sample: Sample, groupings: Sequence[Grouping]) -> tuple[Sample, list[Grouping]]:
        """Recodes each grouping into the groups that may be published. One that has none is left with no level."""
        found, recoded = [], []
        for grouping in groupings:
            source = grouping.column
            pools = self.pools(sample.sizes_by(source.name).n)
            members = [[source.levels[at] for at in pool] for pool in pools]
            if (levels := tuple(map(_pool_name, members))) != source.levels:
                codes = np.zeros(len(source.levels) + 1, np.min_scalar_type(len(pools)))
                for code, pool in enumerate(pools, 1):
                    codes[np.add(pool, 1)] = code
                # Under a name that no file's column has, since the variable may be a question too.
                column = replace(source, name=f"\0{source.name}", levels=levels)
                recoded.append((column, partial(_recoded, source.name, codes)))
                pooled = {level: names for level, names in zip(levels, members, strict=True) if len(names) > 1}
                grouping = replace(grouping, column=column, pooled=pooled)
            found.append(grouping)
        return sample.with_columns(recoded), found


EXEMPT = Policy(0)


def _recoded(name: str, codes: Integers, rows: Rows) -> Integers:
    return codes.take(rows.codes(name))


def _pool_name(names: Sequence[str]) -> str:
    return " + ".join(names if len(names) <= _NAMES_IN_A_POOL else [*names[: _NAMES_IN_A_POOL - 1], "…"])


def withheld(groupings: Sequence[Grouping]) -> list[Withheld]:
    return [
        Withheld(it.variable, [name for names in it.pooled.values() for name in names], pooled=bool(it.reported))
        for it in groupings
        if it.pooled or not it.reported
    ]
