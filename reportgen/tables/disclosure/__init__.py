"""What may be published about anonymous rows. No module outside this package compares anything with `min_group`.

The promise: for no set of fewer than `min_group` people that a reader could name from the groupings can the answers be
read from a build's files, or worked out by adding and subtracting their figures. `answers` keeps rare answers out of
sight, `groups` and `differencing` choose the groups that have figures, and `dots` blurs the rows of a map.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from reportgen.core.arrays import Floats, Mask
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.text.refusal import Refusal

Pools = dict[str, list[str]]
"""For each level that joins small categories, its name and theirs."""
_NAMES_IN_A_POOL = 3


@dataclass(frozen=True)
class Withheld:
    """Categories that were pooled or left out; none, where it is the whole variable."""

    variable: str
    categories: list[str]
    pooled: bool


@dataclass(frozen=True)
class Policy:
    min_group: int

    @classmethod
    def of(cls, spec: Spec, table: Table) -> "Policy":
        """Named rows are not anonymous, so the minimum holds for them only where the spec asks."""
        return cls(spec.min_group if table.label is None or "min_group" in spec.model_fields_set else 0)

    @property
    def protects(self) -> bool:
        return self.min_group > 1

    def allows(self, n: ArrayLike) -> Mask:
        """Whether figures that rest on so many rows may be published."""
        return np.greater(n, max(self.min_group - 1e-9, 0))

    def is_too_few(self, n: ArrayLike) -> Mask:
        """Nobody is not too few: there is nothing to hide."""
        return np.greater(n, 1e-9) & ~self.allows(n)

    def allows_quantile(self, up_to: float, from_it: float) -> bool:
        """A median is somebody's value. With so many rows on each side, its own included, nobody can tell whose."""
        return bool(self.allows([up_to, from_it]).all())

    def is_stricter_than(self, min_group: int) -> bool:
        return self.min_group > min_group

    def require(self, n: float, spec: Spec) -> None:
        if self.is_too_few(n):
            cause = f"The sample has {n:.0f} rows, and `min_group` lets no figure rest on fewer than {self.min_group}."
            remedy = "Check `dataset.where`. If the rows are not people, name them with `dataset.label`."
            raise Refusal(spec.problem(("min_group",), cause, remedy))

    def shown(self, counts: Floats) -> Mask:
        """Which groups may have figures. The whole less the others would give a small one, so another goes with it."""
        shown = self.allows(counts)
        if shown.any() and self.is_too_few(counts[~shown].sum()):
            shown[np.where(shown, counts, np.inf).argmin()] = False
        return shown

    def pools(self, column: Column, counts: Floats, exempt: Mask | None = None) -> Pools:
        """Joins small categories until none is left: to their neighbours if they are in order, otherwise together."""
        counts = counts if exempt is None else np.where(exempt & self.is_too_few(counts), 0, counts)
        if column.kind != "ordinal":
            runs = [np.flatnonzero(~self.shown(counts) & (counts > 0)).tolist()]
        else:
            runs = [[at] for at in np.flatnonzero(counts).tolist()]
            while len(runs) > 1 and not self.allows(sizes := [counts[it].sum() for it in runs]).all():
                at = int(np.argmin(sizes))
                at = min(at, min((it for it in (at - 1, at + 1) if 0 <= it < len(runs)), key=sizes.__getitem__))
                runs[at : at + 2] = [runs[at] + runs[at + 1]]
        members = [[column.levels[at] for at in run] for run in runs if len(run) > 1]
        return {_pool_name(names, column): names for names in members}


def _pool_name(names: list[str], column: Column) -> str:
    if len(names) > _NAMES_IN_A_POOL:
        names = [names[0], "…", names[-1]] if column.kind == "ordinal" else [*names[: _NAMES_IN_A_POOL - 1], "…"]
    name = " + ".join(names)
    while name in column.levels:
        name += " +"
    return name
