"""A contingency table as it stands in the latest wave, where the axes were fitted on another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.core.arrays import ratio
from reportgen.inference.distributions import LEVEL, chi2_tail
from reportgen.methods.results import Contingency
from reportgen.tables.cells import Cell

MOST_CELLS = 20_000
"""A larger table is told as it was fitted."""


@dataclass(frozen=True)
class WaveTable:
    table: Contingency
    is_linked: bool
    """Whether its rows differ beyond chance."""


def wave_table(structure: Structure, fitted: Contingency, cells: Sequence[Cell]) -> WaveTable | None:
    """From the published cells of each row. None unless two rows and two columns are left."""
    found = {(it.group, it.category): it for it in cells if it.by and not it.net and it.value}
    bases = {it.group: it for it in found.values()}
    columns = [it for it in dict.fromkeys(it.category for it in cells) if it and any(own == it for _, own in found)]
    if min(len(bases), len(columns)) < 2:
        return None
    shares = np.array([[cell.value if (cell := found.get((row, it))) else 0 for it in columns] for row in bases])
    counts = shares * np.array([[it.weighted_n] for it in bases.values()])
    points = structure.categories("active", "passive")
    known = {name: it.coord[:1].sum() for name, it in zip(fitted.columns, points, strict=True)}
    places = shares @ np.array([known.get(it, 0) for it in columns])
    rows = [
        replace(fitted.rows[0], category=it.group, n=it.n, coord=np.array([place]))
        for it, place in zip(bases.values(), places, strict=True)
    ]
    of_base = counts / fitted.base if fitted.base else None
    table = replace(fitted, rows=rows, columns=columns, counts=counts.round(6), cells=[], shares=of_base)
    effective = np.array([it.n_effective for it in bases.values()])
    whole = np.average(shares, axis=0, weights=effective)
    statistic = float(effective @ ratio((shares - whole) ** 2, whole).sum(axis=1))
    return WaveTable(table, bool(chi2_tail(statistic, (len(rows) - 1) * (len(columns) - 1)) < LEVEL))
