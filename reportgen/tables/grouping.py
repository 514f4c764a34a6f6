"""Columns whose categories are reported as groups of rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from reportgen.core.arrays import Integers
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample


@dataclass(frozen=True)
class Grouping:
    variable: str
    column: Column
    """The variable's own or, once small categories are pooled, one derived from it."""
    role: Literal["supplementary", "class"] = "supplementary"
    only: str | None = None
    """The one level that is reported: the inside of a group defined by a condition, or a ticked option."""
    shown_as: str | None = None
    pooled: Mapping[str, list[str]] = field(default_factory=dict)
    """For each level that joins small categories, their names."""
    hidden: frozenset[int] = frozenset()
    """The places of the levels that have no figures."""

    @property
    def reported(self) -> dict[int, str]:
        """The name of each group that is reported, by its place among the levels."""
        levels = enumerate(self.column.levels)
        return {at: self.shown_as or it for at, it in levels if self.only in (None, it) and at not in self.hidden}


def merged(sample: Sample, name: str, merges: Mapping[str, Sequence[str]], called: str | None = None) -> Sample:
    """With some levels of a column joined under another name, in the column itself or in a new one so `called`.

    A new level stands where the first of its members did if the column is ordered, and otherwise last.
    """
    source = sample.table.columns[name]
    homes = {member: level for level, members in merges.items() for member in members}
    if not homes.keys() & set(source.levels) and called is None:
        return sample
    levels = list(dict.fromkeys(homes.get(it, it) for it in source.levels))
    if source.kind != "ordinal":
        levels.sort(key=lambda it: it in merges)
    places = {level: code for code, level in enumerate(levels, 1)}
    codes = np.array([0, *(places[homes.get(it, it)] for it in source.levels)], np.min_scalar_type(len(levels)))
    column = replace(source, name=called or name, levels=tuple(levels))
    return sample.with_columns([(column, partial(_recoded, name, codes))])


def _recoded(name: str, codes: Integers, rows: Rows) -> Integers:
    return codes.take(rows.codes(name))
