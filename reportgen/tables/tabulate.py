"""Weighted shares and means by group, in one pass over the rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by, squares_by, sums_by
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.core.size import Sizes
from reportgen.inference.clusters import Arrays
from reportgen.inference.design import Design, Drawn, Gathered, Mates
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab, Item
from reportgen.tables.nets import nets_of

_FIRST_ROWS = 255


def tabulate(
    sample: Sample, variables: Sequence[str], by: Sequence[str | None] = (None,), in_pairs: bool = False
) -> list[Crosstab]:
    """A crosstab for each column of `by`. None stands for everyone, as one group.

    With `in_pairs`, the rest of the first group is the second alone, that of the third is the fourth, and so on.
    """
    columns = [sample.table.columns[name] for name in variables]
    numeric = [it.name for it in columns if it.kind == "numeric"]
    items = _Items(numeric, [it for it in columns if it.kind != "numeric"])
    return _tabulate(sample, items, lambda rows: rows.numbers(numeric), by, in_pairs)


def tabulate_values(
    sample: Sample,
    values: Callable[[Rows], Floats],
    count: int,
    by: Sequence[str | None] = (None,),
    in_pairs: bool = False,
) -> list[Crosstab]:
    """The same for `count` numbers that are computed from the rows, such as their scores."""
    return _tabulate(sample, _Items([str(place) for place in range(count)], []), values, by, in_pairs)


class _Items:
    """What is tabulated: the numbers, the answers, their nets, and last the rows themselves."""

    def __init__(self, numeric: Sequence[str], nominal: Sequence[Column]) -> None:
        self.numbers, self.nominal = len(numeric), nominal
        # A question that nobody answered keeps one item, for its empty base.
        answers = [(it.name, level) for it in nominal for level in it.levels or [""]]
        nets = [(at, it.name, *net) for at, it in enumerate(nominal) for net in nets_of(it).items()]
        starts = np.cumsum([0, *(len(it.levels) or 1 for it in nominal)])
        self.layout = Layout([np.append(NOWHERE, np.arange(*span)) for span in pairwise(starts)], len(answers))
        self.nets = np.zeros((len(answers), len(nets)))
        for place, (at, _, _, values) in enumerate(nets):
            self.nets[starts[at] : starts[at + 1], place] = [values.get(it, 0) for it in nominal[at].levels or [""]]
        self.starts = starts[:-1]
        self.questions = np.append(np.repeat(np.arange(len(nominal)), np.diff(starts)), [it[0] for it in nets]).astype(
            int
        )
        self.names: list[Item] = [*((name, None) for name in numeric), *answers, *(it[1:3] for it in nets)]
        signed = [min(values.values(), default=0) < 0 for *_, values in nets]
        self.is_share = ~np.array([True] * len(numeric) + [False] * len(answers) + signed, dtype=bool)


class _Totals:
    """The items' totals over some rows, for any grouping of them."""

    def __init__(self, items: _Items, centred: Floats, codes: Arrays, mates: Mates | None = None) -> None:
        self._items, self._values, self._codes, self._given = items, centred, codes, None
        self._mates = self._of_mates(mates) if mates else None
        if (blank := np.isnan(centred)).any():
            self._given = (~blank).astype(np.float64)
            np.put(centred, np.flatnonzero(blank), 0)
        self._answers = Indicators(items.layout, codes, centred.shape[1])

    def __call__(
        self, codes: Integers, size: int, weights: Floats | None, powers: int = 3, only_sizes: bool = False
    ) -> Floats:
        items, totals = self._items, np.empty((size, powers, len(self._items.names) + 1))
        numbers, answers, nets = np.split(totals[..., :-1], [items.numbers, items.numbers + len(items.nets)], axis=2)
        totals[..., -1] = count_by(codes, size, weights)[:, None] if size > 1 or weights is not None else len(codes)
        totals[:, 0, :-1] = totals[:, 0, -1:].copy()
        if items.numbers:
            if self._given is not None:
                numbers[:, 0] = sums_by(codes, size, self._given, weights)
            for power, summed in zip(range(1, powers), (sums_by, squares_by), strict=False):
                numbers[:, power] = 0 if only_sizes else summed(codes, size, self._values, weights)
        if items.nominal:
            given = self._answers.by_group(codes, size, weights)
            if not self._answers.is_complete:
                totals[:, 0, items.numbers : -1] = np.add.reduceat(given.T, items.starts).take(items.questions, 0).T
            answers[:, 1:] = given[:, None]
            for power in range(1, powers):
                nets[:, power] = given @ items.nets**power
        return totals

    def _of_mates(self, mates: Mates) -> tuple["_Totals", "_Totals", "_Totals", Floats]:
        """Where both rows have a value: the first's, the second's, their product, and the product of their nets."""
        items = self._items
        x, y = (self._values.take(rows, axis=1) for rows in mates)
        codes = [[it.take(rows) for rows in mates] for it in self._codes]
        nets = np.empty((items.nets.shape[1], x.shape[1]))
        for product, net, question in zip(nets, items.nets.T, items.questions[len(items.nets) :], strict=True):
            points = np.append(net, 0)[items.layout.positions[question]]
            product[:] = points.take(codes[question][0]) * points.take(codes[question][1])
        return (
            _Totals(items, x + 0 * y, [one * (other > 0) for one, other in codes]),
            _Totals(items, y + 0 * x, [other * (one > 0) for one, other in codes]),
            _Totals(items, x * y, [one * (one == other) for one, other in codes]),
            nets,
        )

    def of_mates(self, codes: Integers, size: int, weights: Floats) -> Floats:
        assert self._mates
        *parts, nets = self._mates
        first, second, both = (totals(codes, size, weights, 2) for totals in parts)
        both[:, 1, -1 - len(nets) : -1] = sums_by(codes, size, nets, weights)
        return np.array([[first[:, 0], second[:, 1]], [first[:, 1], both[:, 1]]]).transpose(2, 0, 1, 3)


@dataclass(frozen=True)
class _Extremes:
    lows: Floats
    highs: Floats

    def __add__(self, other: "_Extremes") -> "_Extremes":
        return _Extremes(np.fmin(self.lows, other.lows), np.fmax(self.highs, other.highs))


def _pivots(sample: Sample, numbers: Callable[[Rows], Floats], count: int) -> Floats:
    """A typical value of each number. Sums are taken from it, since raw squares would drown a spread of 1 near 1e8."""
    pivots: Floats = np.full(count, np.nan)
    for rows in sample if count else ():
        values = numbers(rows)
        first = np.sort(values[:, :_FIRST_ROWS])
        pivots = np.where(np.isnan(pivots), first[np.arange(count), (first == first).sum(axis=1) // 2], pivots)
        blank = np.isnan(pivots)
        pivots[blank] = np.fmin.reduce(values[blank], axis=1)
        if not np.isnan(pivots).any():
            break
    return np.nan_to_num(pivots)


def _tabulate(
    sample: Sample, items: _Items, numbers: Callable[[Rows], Floats], by: Sequence[str | None], in_pairs: bool
) -> list[Crosstab]:
    if not by:
        return []
    design, pivots = Design(sample), _pivots(sample, numbers, items.numbers)
    # The first code of a grouping is its blank, which is in no family.
    counts = [len(sample.table.columns[name].levels) if name else 0 for name in by]
    families = [
        np.append(-1, np.arange(count) // 2 * in_pairs) if name else np.zeros(1, int)
        for name, count in zip(by, counts, strict=True)
    ]

    def extract(rows: Rows) -> Arrays:
        groups = [rows.codes(name) if name else np.zeros(rows.size, np.uint8) for name in by]
        return [numbers(rows), *groups, *(rows.codes(it.name) for it in items.nominal)]

    def gather(drawn: Drawn) -> tuple[_Extremes, tuple[Gathered, ...]]:
        values, *codes = drawn.arrays
        ranged = values if None in by else values[:0]
        extremes = _Extremes(np.fmin.reduce(ranged, axis=1), np.fmax.reduce(ranged, axis=1))
        totals = _Totals(items, values - pivots[:, None], codes[len(by) :], drawn.mates)
        return extremes, tuple(design.gather(drawn, *it, totals) for it in zip(codes, families, strict=False))

    # Two rows of one cluster take about a byte for an answer, where a cluster's totals take a cell for every item.
    of_mates = 5 * items.numbers + items.nets.shape[1] + len(items.nominal) // 2
    extremes, gathered = design.sum(extract, gather, max(counts) + 1, 3 * len(items.names), of_mates)
    offsets, crosstabs = np.pad(pivots, (0, len(items.names) - items.numbers)), []
    for name, sums, family in zip(by, gathered, families, strict=True):
        found, groups = design.means(sums, family), slice(bool(name), None)
        given = np.broadcast_to(sums[0][:, groups].sum(axis=1), (3, 3, len(items.names) + 1))[..., :-1]
        crosstabs.append(
            Crosstab(
                items.names,
                items.nets.shape[1],
                items.is_share,
                found.own.base[groups, -1],
                found.own[groups, :-1].shifted(offsets),
                found.rest[groups, :-1].shifted(offsets),
                found.se[groups, :-1],
                found.family[-1, :-1].shifted(offsets),
                Sizes(*np.where(items.is_share, given[:, 1], given[:, 0])),
                extremes.lows,
                extremes.highs,
                design.is_clustered,
            )
        )
    return crosstabs
