"""Tables whose columns are shuffled apart, for parallel analysis."""

import math
from collections.abc import Iterator

import numpy as np

from reportgen.coding.pairwise import Pairs
from reportgen.coding.scheme import Coder, Coding
from reportgen.core.arrays import Floats, ratio
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter
from reportgen.core.indicators import Indicators, Layout
from reportgen.table.sample import Rows, Sample

MOST_ROWS = 2_000
"""Chance correlations shrink as 1/√n, so a larger table's are those of this many rows, scaled down."""
_ROWS_FOR_SHAPE = 20_000


def shuffled_scatters(
    sample: Sample, effective: float, coding: Coding, scatter: Scatter, pairs: Pairs | None, random: np.random.Generator
) -> Iterator[Scatter]:
    """Without end. A pair that fewer rows answered is that much noisier."""
    numeric = len(coding.numeric)
    rows = max(min(round(effective), MOST_ROWS), 2)
    ranks = (np.arange(rows) + 0.5) / rows
    offsets = (coding.means - coding.centre)[:numeric]
    numbers = _sorted_columns(sample, coding, ranks)
    numbers -= numbers.mean(axis=1, keepdims=True)
    numbers *= ratio(np.sqrt(np.maximum(scatter.diagonal[:numeric] - offsets**2, 0)), numbers.std(axis=1))[:, None]
    if scatter.is_root:
        while True:
            yield Scatter((random.permuted(numbers, axis=1).T + offsets) / math.sqrt(rows), is_root=True)

    spans = [question.span for question in coding.questions]
    codes = [np.searchsorted(np.cumsum(coding.means[span])[:-1], ranks).astype(np.uint16) for span in spans]
    layout = Layout([np.arange(span.start, span.stop) - numeric for span in spans], len(coding.means) - numeric)
    shares = Indicators(layout, codes, rows).sums(np.ones((1, rows)))[:, 0] / rows
    # What shuffling leaves alone: each variable's own block, and the means of an uncentred table.
    fixed = np.zeros_like(scatter.values)
    fixed[:numeric, :numeric] = np.outer(offsets, offsets)
    between = np.ones_like(fixed)
    if pairs:
        between = np.sqrt(np.where(pairs.linked, ratio(1, pairs.shares), 1))[np.ix_(coding.owners, coding.owners)]
    for variable in coding.variables:
        fixed[variable.span, variable.span] = scatter.values[variable.span, variable.span]
        between[variable.span, variable.span] = 0
    while True:
        answers = Indicators(layout, [random.permutation(column) for column in codes], rows)
        chance = Block(random.permuted(numbers, axis=1), answers, shares).cross(None) / rows
        yield Scatter(fixed + between * chance * math.sqrt(rows / effective))


def _sorted_columns(sample: Sample, coding: Coding, ranks: Floats) -> Floats:
    """Each numeric column's weighted quantiles: the column itself, sorted, where the table is small."""
    coder, step = Coder(coding, sample.table), -(-sample.length // _ROWS_FOR_SHAPE)

    def thinned(rows: Rows) -> Floats:
        rows = rows.where(np.arange(rows.size) % step == 0)
        return np.vstack([rows.mass, coder.block(rows).numbers])

    drawn = np.hstack(list(sample.map(thinned)))
    columns = [np.quantile(values, ranks, weights=drawn[0], method="inverted_cdf") for values in drawn[1:]]
    return np.reshape(columns, (-1, len(ranks)))
