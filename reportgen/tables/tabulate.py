"""Weighted shares and means by group, in one pass over the rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.core.arrays import Floats, Integers, ratio, sums_by
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.core.size import Sizes
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab, Item, Means

_FIRST_ROWS = 255


def tabulate(sample: Sample, variables: Sequence[str], by: Sequence[str | None] = (None,)) -> list[Crosstab]:
    """A crosstab for each column of `by`. None stands for everyone, as one group."""
    numeric = [name for name in variables if sample.table.columns[name].kind == "numeric"]
    nominal = [name for name in variables if sample.table.columns[name].kind != "numeric"]
    return _tabulate(sample, numeric, lambda rows: rows.numbers(numeric), nominal, by)


def tabulate_values(
    sample: Sample, values: Callable[[Rows], Floats], count: int, by: Sequence[str | None] = (None,)
) -> list[Crosstab]:
    """The same for `count` numbers that are computed from the rows, such as their scores."""
    return _tabulate(sample, [str(place) for place in range(count)], values, [], by)


@dataclass(frozen=True)
class _Extremes:
    lows: Floats
    highs: Floats

    def __add__(self, other: "_Extremes") -> "_Extremes":
        return _Extremes(np.fmin(self.lows, other.lows), np.fmax(self.highs, other.highs))


def _pivots(sample: Sample, numbers: Callable[[Rows], Floats], count: int) -> Floats:
    """A typical value of each number. Sums are taken from it, since raw squares would drown a spread of 1 near 1e8."""
    pivots: Floats = np.full(count, np.nan)
    for rows in map(sample.rows, range(len(sample.table.batches))):
        if not np.isnan(pivots).any():
            break
        if rows.size:
            values = numbers(rows)
            first = np.sort(values[:, :_FIRST_ROWS])
            pivots = np.where(np.isnan(pivots), first[np.arange(count), (first == first).sum(axis=1) // 2], pivots)
            blank = np.isnan(pivots)
            pivots[blank] = np.fmin.reduce(values[blank], axis=1)
    return np.nan_to_num(pivots)


def _tabulate(
    sample: Sample,
    numeric: Sequence[str],
    numbers: Callable[[Rows], Floats],
    nominal: Sequence[str],
    by: Sequence[str | None],
) -> list[Crosstab]:
    if not by:
        return []
    columns, count = sample.table.columns, len(numeric)
    items: list[Item] = [(name, None) for name in numeric]
    # A question that nobody answered keeps one item, for its empty base.
    items += [(name, level) for name in nominal for level in columns[name].levels or [""]]
    starts = np.cumsum([0, *(len(columns[name].levels) or 1 for name in nominal)])
    layout = Layout([np.append(NOWHERE, np.arange(*span)) for span in pairwise(starts)], starts[-1])
    pivots = _pivots(sample, numbers, count)

    def gather(rows: Rows) -> tuple[_Extremes, tuple[tuple[Floats, ...], ...]]:
        values = numbers(rows)
        extremes = _Extremes(np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1))
        values, given = values - pivots[:, None], None
        if np.isnan(values @ rows.copy_weights).any():
            given = (values == values).astype(np.float64)
            np.copyto(values, 0, where=given == 0)
        answers = Indicators(layout, [rows.codes(name) for name in nominal], rows.size)
        groupings = [
            (rows.codes(name), len(columns[name].levels) + 1) if name else (np.zeros(rows.size, np.uint8), 1)
            for name in by
        ]

        def counted(codes: Integers, size: int) -> tuple[Floats, Floats]:
            sizes = rows.sizes_by(codes, size)[:, :, None]
            bases = [sums_by(codes, size, given, it) for it in rows.weightings] if given is not None else sizes
            chosen = [answers.by_group(codes, size, it) for it in rows.weightings]
            both = np.broadcast_to(bases, (3, size, count)), np.broadcast_to(chosen, (3, size, layout.width))
            return sizes, np.concatenate(both, axis=2)

        sums = [sums_by(codes, size, values, rows.weights) for codes, size in groupings]
        np.square(values, out=values)
        squares = [sums_by(codes, size, values, rows.weights) for codes, size in groupings]
        return extremes, tuple((*counted(*it), *rest) for it, *rest in zip(groupings, sums, squares, strict=True))

    def means(given: Floats, sums: Floats, squares: Floats) -> Means:
        base = given.copy()
        for start, stop in pairwise(count + starts):
            base[..., start:stop] = given[..., start:stop].sum(axis=-1, keepdims=True)
        first, second = (ratio(np.append(it, given[1, ..., count:], -1), base[1], np.nan) for it in (sums, squares))
        return Means(Sizes(*base), first + np.pad(pivots, (0, layout.width)), np.maximum(second - first**2, 0))

    extremes, gathered = sample.sum(gather)
    crosstabs = []
    for name, parts in zip(by, gathered, strict=True):
        # The first code of a grouping is its blank.
        sizes, given, sums, squares = (part[..., bool(name) :, :] for part in parts)
        whole = means(given.sum(axis=1), sums.sum(axis=0), squares.sum(axis=0))
        groups, chosen = means(given, sums, squares), Sizes(*given.sum(axis=1))
        crosstabs.append(Crosstab(items, Sizes(*sizes[..., 0]), groups, whole, chosen, extremes.lows, extremes.highs))
    return crosstabs
