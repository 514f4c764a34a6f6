"""The cells of the published tables. Their fields are keys of the results file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, Mask
from reportgen.inference.distributions import LEVEL, t_critical
from reportgen.inference.estimates import Contrasts, Means

if TYPE_CHECKING:
    # The renderers read this file's limits, and must not load the readers and the spec with them.
    from reportgen.tables.crosstab import Crosstab
    from reportgen.tables.grouping import Grouping

LOW_BASE = 100
"""A base under this is marked."""
TESTED_BASE = 30
"""One under this is not tested."""
Key: TypeAlias = tuple[str, str | None, str | None, str | None]


@dataclass(slots=True)
class Contrast:
    difference: float
    se: float
    margin: float
    """The difference is significant on its own, at 5%, exactly when it is larger than this."""
    p: float | None = None
    """None where a base is too small to be tested."""
    p_adjusted: float | None = None
    """Corrected for the number of tests."""

    @property
    def is_real(self) -> bool:
        return self.p_adjusted is not None and self.p_adjusted < LEVEL

    @property
    def sign(self) -> int:
        """0 unless it is real."""
        return (1 if self.difference > 0 else -1) * self.is_real


@dataclass(slots=True)
class Cell:
    """An answer's or a net's share, or a mean, among the rows of one group and wave that answered the question."""

    wave: str | None
    variable: str
    category: str | None
    by: str | None
    group: str | None
    n: float
    value: float
    se: float
    n_effective: float
    df: float
    weighted_n: float
    """The base's weight, where the whole wave weighs as much as it has rows."""
    sd: float | None = None
    """Of the rows' values, for all but a share."""
    net: bool | None = None
    pooled: bool | None = None
    """Whether the group joins small categories, which may be others in another wave."""
    versus_rest: Contrast | None = None
    versus_previous: Contrast | None = None

    @property
    def key(self) -> Key:
        return self.variable, self.category, self.by, self.group

    @property
    def is_share(self) -> bool:
        return self.sd is None

    @property
    def margin(self) -> float:
        return _critical(self.df) * self.se


@lru_cache(2**14)
def _critical(df: float) -> float:
    """The cells of one question and group mostly share their degrees of freedom."""
    return float(t_critical(df))


def means_of(cells: Sequence[Cell]) -> Means:
    return Means.of(
        [
            (it.n_effective, it.value, it.value * (1 - it.value) if it.sd is None else it.sd**2, it.se, it.df)
            for it in cells
        ]
    )


def contrasts_of(found: Contrasts, bases: ArrayLike) -> list[Contrast]:
    """`bases` is the smaller base of each comparison."""
    p = np.where(np.greater_equal(bases, TESTED_BASE), found.p, None)  # type: ignore[call-overload]
    figures = (np.ravel(it).tolist() for it in (found.difference, found.se, found.margin, p))
    return list(map(Contrast, *figures))


def cells_of(
    crosstab: "Crosstab", grouping: "Grouping | None", shown: Mask, wave: str | None, scale: float, tested: Mask | None
) -> Iterator[Cell]:
    """`shown` says which to give, groups × items, and `tested` which to set against the rest.

    `scale` turns a weight into a number of rows.
    """
    means, nets = crosstab.groups, len(crosstab.items) - crosstab.nets
    spreads: Floats = np.where(crosstab.is_share, None, np.sqrt(means.variance))  # type: ignore[call-overload]
    figures = means.base.n, means.value, means.se, means.base.effective, means.df, means.base.weight * scale, spreads
    for at, group in (grouping.reported if grouping else {0: None}).items():
        by, pooled = (grouping.variable, group in grouping.pooled or None) if grouping else (None, None)
        contrasts: Sequence[Contrast | None] = [None] * len(crosstab.items)
        if tested is not None:
            bases = np.minimum(means.base.n[at], crosstab.rest.base.n[at])
            found = contrasts_of(Contrasts(*(it[at] for it in vars(crosstab.versus_rest).values())), bases)
            contrasts = [it if wanted else None for it, wanted in zip(found, tested[at].tolist(), strict=True)]
        columns = list(zip(*(it[at].tolist() for it in figures), strict=True))
        for place in np.flatnonzero(shown[at]).tolist():
            marks = place >= nets or None, pooled, contrasts[place]
            fields: tuple[Any, ...] = wave, *crosstab.items[place], by, group, *columns[place], *marks
            yield Cell(*fields)


def in_points(margin: float) -> int:
    """A share's margin as a sentence gives it: in whole points, and never as none."""
    return max(round(100 * min(1.0, margin)), 1)
