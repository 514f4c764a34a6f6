"""Cuts numeric columns into ordered groups."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Literal

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.core.quantiles import Stream, histogram, quantiles
from reportgen.spec.model import Bins, Spec
from reportgen.table.model import Codes, Column
from reportgen.table.sample import Rows, Sample
from reportgen.tables.tabulate import tabulate
from reportgen.text.language import Language
from reportgen.text.message import Amount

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
    counts: bool | None = None
    """Whether the first group holds 0 alone, so that a page can say "0" for "Under 1"."""


def choose_cuts(sample: Sample, spec: Spec, frozen: Mapping[str, Cuts], among: Collection[str]) -> dict[str, Cuts]:
    """The cuts of the columns that are to be cut and still numeric. Those of a baseline are `frozen`."""
    table, language = sample.table, Language(spec.language)
    wanted = [*table.bins, *(table.active if spec.method.cuts_numbers else [])]
    return {
        name: frozen.get(name) or _find_cuts(sample, name, table.bins.get(name), language)
        for name in dict.fromkeys(wanted)
        if name in among and table.columns[name].kind == "numeric"
    }


def _stream(sample: Sample, name: str) -> Stream:
    def present(rows: Rows) -> tuple[Floats, Floats]:
        values = rows.numbers([name])[0]
        given = ~np.isnan(values)
        return (values, rows.mass) if given.all() else (values[given], rows.mass[given])

    return lambda: map(present, sample)


def _is_whole(stream: Stream) -> bool:
    return all(np.array_equal(values, np.round(values)) for values, _ in stream())


def thirds(sample: Sample, name: str, language: Language, fewest: int) -> Cuts:
    """Low, middle and high, between round numbers that a sentence can quote."""
    stream, (summary,) = _stream(sample, name), tabulate(sample, [name])
    low, high, whole = float(summary.lows[0]), float(summary.highs[0]), _is_whole(stream)
    limits = _equal_groups(stream, 3, low, high) if high > low else []
    if limits:
        step = min(limits[-1] - limits[0] or math.inf, math.sqrt(summary.whole.variance[0]), limits[0] - low)
        decimals = -math.floor(math.log10(step / 2))
        limits = sorted({float(round(it, min(decimals, 0) if whole else decimals)) for it in limits})
        limits = _without_thin_ends(stream, limits, fewest)
    levels = _labels(limits, whole, language, unit := sample.table.columns[name].unit)
    if whole and (low, high) == (0, 1):
        levels = [language("answer.no"), language("answer.yes")]
    elif low == 0 and len(limits) == 1 and not any(((it > 0) & (it < limits[0])).any() for it, _ in stream()):
        levels = ["0", levels[1] if whole else language("cuts.over", limit="0")]
    elif limits:
        # Where the only prices are 0 and 0.20, "Under 0.20" would claim to know of 0.15.
        edges = [low, *limits]
        mixed = {at for it, _ in stream() for at in np.unique(np.digitize(it[~np.isin(it.round(9), edges)], limits))}
        levels = [it if at in mixed else _alone(edges[at], unit, language) for at, it in enumerate(levels)]
    return Cuts("groups", limits, levels)


def _without_thin_ends(stream: Stream, limits: list[float], fewest: int) -> list[float]:
    """The limits that have the `fewest` rows on each side, so that no band gives away an extreme."""
    bands = [np.bincount(np.digitize(it, limits), minlength=len(limits) + 1) for it, _ in stream()]
    under = np.sum(bands, axis=0).cumsum()
    return [it for it, count in zip(limits, under, strict=False) if min(count, under[-1] - count) >= fewest]


def _alone(value: float, unit: str, language: Language) -> str:
    decimals = next((it for it in range(9) if round(value, it) == value), 9)
    is_bare = not (unit or decimals) and 0 <= value < 10_000
    return str(round(value)) if is_bare else language.format_field(Amount(value, decimals, unit).briefly(), "")


def fifths(sample: Sample, name: str, ends: tuple[float, float], language: Language, fewest: int) -> Cuts:
    """About five bands of a scale, between whole numbers."""
    (low, high), stream = ends, _stream(sample, name)
    whole = _is_whole(stream)
    steps = np.arange(low + 1, high + whole) if high - low <= 5 else np.linspace(low, high, 6)[1:-1].round()
    limits = _without_thin_ends(stream, steps.tolist(), fewest)
    return Cuts("limits", limits, _labels(limits, whole, language))


def _find_cuts(sample: Sample, name: str, bins: Bins | None, language: Language) -> Cuts:
    stream = _stream(sample, name)
    (summary,) = tabulate(sample, [name])
    low, high = float(summary.lows[0]), float(summary.highs[0])
    # Silverman's rule.
    bandwidth = 0.9 * math.sqrt(summary.whole.variance[0]) * sample.size.effective**-0.2
    whole = _is_whole(stream)
    rule: Literal["limits", "groups", "valleys", "quartiles", "no_valley"]
    if bins and bins.limits:
        rule, limits = "limits", bins.limits
    elif bins and bins.valleys and high > low and (limits := _valleys(stream, low, high, bandwidth, whole)):
        rule = "valleys"
    else:
        rule = "quartiles" if bins is None else "no_valley" if bins.valleys else "groups"
        limits = _equal_groups(stream, (bins and bins.groups) or DEFAULT_GROUPS, low, high) if high > low else []
    return Cuts(rule, limits, _labels(limits, whole, language), (whole and low == 0 and limits[:1] == [1]) or None)


def _equal_groups(stream: Stream, groups: int, low: float, high: float) -> list[float]:
    limits = set(quantiles(stream, np.arange(1, groups) / groups, low, high).tolist())
    if low in limits:
        # The lowest value fills a group by itself, as zero often does.
        limits.remove(low)
        limits.add(min(float(values[values > low].min(initial=np.inf)) for values, _ in stream()))
    return sorted(limits)


def _valleys(stream: Stream, low: float, high: float, bandwidth: float, whole: bool) -> list[float]:
    """The troughs of a smoothed histogram that are deep and have real weight on both sides."""
    step = (high - low) / _VALLEY_BINS
    weights = histogram(stream, low, high, _VALLEY_BINS)
    # Wide enough to hide the gaps between rounded values.
    bandwidth = max(bandwidth, 3 * step, 0.6 * whole) / step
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


def _labels(limits: Sequence[float], whole: bool, language: Language, unit: str = "") -> list[str]:
    if not limits:
        return [language("cuts.all")]
    whole = whole and all(limit == round(limit) for limit in limits)
    # Few digits where they tell the limits apart and lose nothing that a reader would see.
    for decimals in range(16):
        rounded = [round(limit, decimals) for limit in limits]
        if len(set(rounded)) == len(limits) and all(map(partial(math.isclose, rel_tol=1e-5), rounded, limits)):
            break

    def write(value: float) -> str:
        if unit:
            return language.format_field(Amount(value, decimals, unit).briefly(), "")
        # Years and the like take no thousands separator.
        return str(round(value)) if whole and 0 <= value < 10_000 else language.decimal(value, decimals)

    def between(low: float, high: float) -> str:
        # A unit that follows its figure is said once.
        first = write(low).removesuffix(unit).rstrip() if unit else write(low)
        if not whole:
            return language("cuts.between", low=first, high=write(high))
        return write(low) if high == low + 1 else language("cuts.range", low=first, high=write(high - 1))

    return [
        language("cuts.under", limit=write(limits[0])),
        *(between(low, high) for low, high in pairwise(limits)),
        language("cuts.from", limit=write(limits[-1])),
    ]


def with_cuts(sample: Sample, cuts: Mapping[str, Cuts], prefix: str = "") -> Sample:
    """The same rows with these columns ordinal. Their numbers can still be read, for histograms.

    With a `prefix`, the ordinal columns are new ones beside the numbers.
    """

    def codes(name: str, rows: Rows) -> Codes:
        values = rows.numbers([name])[0]
        reached: Iterable[Mask] = (values >= limit for limit in cuts[name].limits)
        return np.asarray(sum(reached, (~np.isnan(values)).astype(np.uint8)))

    def column(name: str) -> Column:
        levels = tuple(cuts[name].levels)
        return replace(sample.table.columns[name], name=prefix + name, kind="ordinal", levels=levels, declared=levels)

    return sample.with_columns((column(name), partial(codes, name)) for name in cuts)
