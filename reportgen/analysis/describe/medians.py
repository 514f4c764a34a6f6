"""Weighted medians by group, in memory that does not grow with the rows."""

import numpy as np

from reportgen.core.arrays import count_by
from reportgen.table.sample import Rows, Sample
from reportgen.tables.grouping import Grouping

_DIGITS = 4
"""Values are tallied to this many significant digits, which is more than a page prints."""


def medians_of(sample: Sample, variable: str, grouping: Grouping) -> dict[str | None, float]:
    def tally(rows: Rows) -> dict[complex, float]:
        values = rows.numbers([variable])[0]
        given = ~np.isnan(values)
        step = 10 ** (np.floor(np.log10(np.where(values[given] == 0, 1, np.abs(values[given])))) - _DIGITS + 1)
        pairs = rows.codes(grouping.variable)[given] + 1j * np.round(values[given] / step) * step
        found, homes = np.unique(pairs, return_inverse=True)
        return dict(zip(found.tolist(), count_by(homes, len(found), rows.mass[given]).tolist(), strict=True))

    weights, medians = sample.sum(tally), dict[str | None, float]()
    for at, name in grouping.reported.items():
        if own := sorted((it.imag, weight) for it, weight in weights.items() if it.real == at + 1):
            values, below = np.array(own)[:, 0], np.cumsum(np.array(own)[:, 1])
            # Where exactly half the weight lies on each side, the median is midway.
            middle = np.searchsorted(below, below[-1] * np.array([0.5 - 1e-12, 0.5 + 1e-12]))
            medians[name] = float(values[middle].mean())
    return medians
