"""Weighted medians by group, in memory that does not grow with the rows."""

import numpy as np

from reportgen.core.arrays import Floats, count_by
from reportgen.table.sample import Rows, Sample
from reportgen.tables.disclosure import Policy
from reportgen.tables.grouping import Grouping

_DIGITS = 4
"""Values are tallied to this many significant digits, which is more than a page prints."""


def medians_of(sample: Sample, variable: str, grouping: Grouping, policy: Policy) -> dict[str | None, float]:
    """Those that may be published, by group and under None for everyone."""

    def tally(rows: Rows) -> tuple[dict[complex, float], ...]:
        values = rows.numbers([variable])[0]
        given = ~np.isnan(values)
        step = 10 ** (np.floor(np.log10(np.where(values[given] == 0, 1, np.abs(values[given])))) - _DIGITS + 1)
        pairs = rows.codes(grouping.column.name)[given] + 1j * np.round(values[given] / step) * step
        found, homes = np.unique(pairs, return_inverse=True)
        sums = (count_by(homes, len(found), None if it is None else it[given]) for it in (rows.mass, rows.counts))
        return tuple(dict(zip(found.tolist(), it.tolist(), strict=True)) for it in sums)

    weights, counts = sample.sum(tally)
    lines = np.array(sorted((it.imag, it.real, weights[it], counts[it]) for it in weights)).reshape(-1, 4)
    groups = {None: lines} | {name: lines[lines[:, 1] == at + 1] for at, name in grouping.reported.items()}
    medians = {name: _median(own[:, 0], own[:, 2], own[:, 3], policy) for name, own in groups.items() if len(own)}
    return {name: it for name, it in medians.items() if it is not None}


def _median(values: Floats, weights: Floats, counts: Floats, policy: Policy) -> float | None:
    below = np.cumsum(weights)
    # Where exactly half the weight lies on each side, the median is midway.
    median = float(values[np.searchsorted(below, below[-1] * np.array([0.5 - 1e-12, 0.5 + 1e-12]))].mean())
    return median if policy.allows_quantile(counts[values <= median].sum(), counts[values >= median].sum()) else None
