"""Cuts numeric columns into ordered groups."""

import math
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, overload

import numpy as np

from reportgen.coding.sample import Rows, Sample
from reportgen.coding.tally import Tally
from reportgen.core.arrays import Floats
from reportgen.core.quantiles import Stream, histogram, quantiles
from reportgen.spec.model import Bins
from reportgen.table.model import Batch, Codes, Table
from reportgen.table.spool import Spool
from reportgen.text.language import Language

DEFAULT_GROUPS = 4
_VALLEY_BINS = 256
_VALLEY_DEPTH = 0.8
_SMALLEST_HILL = 0.05


@dataclass(frozen=True)
class Cuts:
    rule: Literal["limits", "groups", "valleys", "quartiles", "no_valley"]
    """`quartiles` where the spec gave no rule, and `no_valley` where quartiles stand in for troughs."""
    limits: list[float]
    """Each is the first value of a new group."""
    levels: list[str]


def values_of(sample: Sample, name: str) -> Stream:
    def present(rows: Rows) -> tuple[Floats, Floats]:
        values = rows.numbers([name])[0]
        given = ~np.isnan(values)
        return (values, rows.mass) if given.all() else (values[given], rows.mass[given])

    return lambda: sample.map(present)


def find_cuts(sample: Sample, name: str, bins: Bins | None, language: Language) -> Cuts:
    stream = values_of(sample, name)
    tally = sample.sum(lambda rows: Tally.of(rows, [name]))
    low, high = float(tally.lows[0]), float(tally.highs[0])
    whole = all(np.array_equal(values, np.round(values)) for values, _ in stream())
    rule: Literal["limits", "groups", "valleys", "quartiles", "no_valley"]
    if bins and bins.limits:
        rule, limits = "limits", bins.limits
    elif bins and bins.valleys and high > low and (limits := _valleys(stream, tally, whole)):
        rule = "valleys"
    else:
        rule = "quartiles" if bins is None else "no_valley" if bins.valleys else "groups"
        limits = _equal_groups(stream, (bins and bins.groups) or DEFAULT_GROUPS, low, high) if high > low else []
    return Cuts(rule, limits, _labels(limits, whole, language))


def _equal_groups(stream: Stream, groups: int, low: float, high: float) -> list[float]:
    limits = set(quantiles(stream, np.arange(1, groups) / groups, low, high).tolist())
    if low in limits:
        # The lowest value fills a group by itself, as zero often does.
        limits.remove(low)
        limits.add(min(float(values[values > low].min(initial=np.inf)) for values, _ in stream()))
    return sorted(limits)


def _valleys(stream: Stream, tally: Tally, whole: bool) -> list[float]:
    """The troughs of a smoothed histogram that are deep and have real weight on both sides."""
    low, high = float(tally.lows[0]), float(tally.highs[0])
    step = (high - low) / _VALLEY_BINS
    weights = histogram(stream, low, high, _VALLEY_BINS)
    # Silverman's bandwidth, kept wide enough to hide the gaps between rounded values.
    bandwidth = max(0.9 * math.sqrt(tally.variances[0]) * tally.size.effective**-0.2, 3 * step, 0.6 * whole) / step
    bins = np.arange(_VALLEY_BINS)
    density = np.exp(-0.5 * ((bins[:, None] - bins) / bandwidth) ** 2) @ weights
    below = np.cumsum(weights) / weights.sum()
    troughs = np.flatnonzero((density[1:-1] < density[:-2]) & (density[1:-1] <= density[2:])) + 1
    chosen = [0, _VALLEY_BINS - 1]
    for trough in sorted(troughs.tolist(), key=lambda bin_: density[bin_]):
        left = max(edge for edge in chosen if edge < trough)
        right = min(edge for edge in chosen if edge > trough)
        deep = density[trough] < _VALLEY_DEPTH * min(density[left:trough].max(), density[trough : right + 1].max())
        if deep and min(below[trough] - (below[left] if left else 0), below[right] - below[trough]) >= _SMALLEST_HILL:
            chosen.append(trough)
    decimals = -math.floor(math.log10(step * 4))
    return sorted(
        {float(round(low + (bin_ + 0.5) * step, min(decimals, 0) if whole else decimals)) for bin_ in chosen[2:]}
    )


def _labels(limits: Sequence[float], whole: bool, language: Language) -> list[str]:
    if not limits:
        return [language("cuts.all")]
    whole = whole and all(limit == round(limit) for limit in limits)
    # Few digits where they tell the limits apart and lose nothing that a reader would see.
    decimals = next(
        (
            digits
            for digits in range(15)
            if len({round(limit, digits) for limit in limits}) == len(limits)
            and all(math.isclose(round(limit, digits), limit, rel_tol=1e-5) for limit in limits)
        ),
        15,
    )

    def write(value: float) -> str:
        # Years and the like take no thousands separator.
        return str(round(value)) if whole and 0 <= value < 10_000 else language.decimal(value, decimals)

    def between(low: float, high: float) -> str:
        if not whole:
            return language("cuts.between", low=write(low), high=write(high))
        return write(low) if high == low + 1 else language("cuts.range", low=write(low), high=write(high - 1))

    return [
        language("cuts.under", limit=write(limits[0])),
        *(between(low, high) for low, high in pairwise(limits)),
        language("cuts.from", limit=write(limits[-1])),
    ]


def apply_cuts(table: Table, cuts: Mapping[str, Cuts]) -> Table:
    """The same table with these columns ordinal. Their numbers stay in the batches, for histograms."""
    if not cuts:
        return table
    ordinal = {name: replace(table.columns[name], kind="ordinal", levels=tuple(cuts[name].levels)) for name in cuts}
    return replace(table, columns=table.columns | ordinal, batches=_CutBatches(table, cuts))


class _CutBatches(Sequence[Batch]):
    def __init__(self, table: Table, cuts: Mapping[str, Cuts]) -> None:
        self._batches = table.batches
        spool = Spool()

        def code(batch: Batch, name: str) -> Codes:
            values = batch.numbers[table.numeric.index(name)]
            reached: Iterable[np.typing.NDArray[np.bool_]] = (values >= limit for limit in cuts[name].limits)
            return np.asarray(sum(reached, (~np.isnan(values)).astype(np.uint8)))

        self._codes = [{name: spool.keep(code(batch, name)) for name in cuts} for batch in table.batches]

    def __len__(self) -> int:
        return len(self._batches)

    @overload
    def __getitem__(self, index: int) -> Batch: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Batch]: ...
    def __getitem__(self, index: int | slice) -> Batch | Sequence[Batch]:
        if isinstance(index, slice):
            return [self[position] for position in range(len(self))[index]]
        batch = self._batches[index]
        cut = {name: read() for name, read in self._codes[index].items()}
        return replace(batch, codes=ChainMap(cut, batch.codes))  # type: ignore[arg-type]
