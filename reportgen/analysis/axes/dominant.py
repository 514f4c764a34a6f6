"""Finds the rows that dominate the axes. They mask each other, so each is taken out before the next is sought."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from reportgen.analysis.axes.fitting import fit_rows, score
from reportgen.methods.base import Fit
from reportgen.methods.outliers import Suspect
from reportgen.table.sample import Sample, Selector, nobody
from reportgen.text.refusal import Refusal

MOST_SUSPECTS = 10
_LARGEST_SHARE = 0.2


def none_of(suspects: Sequence[Suspect]) -> Selector:
    return lambda rows: ~reduce(np.logical_or, (is_it(rows) for _, is_it in suspects), nobody(rows))


def find_dominant(active: Sample, fit: Fit, scored: Sample, kept: int) -> list[Suspect]:
    suspects: list[Suspect] = []
    most = min(MOST_SUSPECTS, max(int(fit.size.n * _LARGEST_SHARE), 1))
    while kept and (suspect := fit.find_suspect(scored, kept)):
        suspects.append(suspect)
        if len(suspects) == most:
            break
        try:
            fit = fit_rows(active.where(none_of(suspects)), fit.spec)
        except Refusal:
            break
        kept = min(kept, fit.projection.axes)
        scored = score(fit, kept)
    return suspects
