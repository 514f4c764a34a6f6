"""Exact weighted quantiles of values that come in batches, in flat memory."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by

Stream: TypeAlias = Callable[[], Iterable[tuple[Floats, Floats]]]
"""Values without blanks, and their weights. It is read several times."""

_BINS = 4096
_SORTABLE = 200_000
_SLACK = 1e-9


def histogram(stream: Stream, low: float, high: float, bins: int) -> Floats:
    """The weight in equal bins from `low` to `high`, which hold every value."""
    return sum((count_by(_bin(values, low, high, bins), bins, weights) for values, weights in stream()), np.zeros(bins))


def quantiles(stream: Stream, shares: Floats, low: float, high: float) -> Floats:
    """For each share, the smallest value with more than that share of the weight at or below it."""
    weight = sum(float(weights.sum()) for _, weights in stream())
    return _reaching(stream, (shares + _SLACK) * weight, low, high)


def _reaching(stream: Stream, targets: Floats, low: float, high: float) -> Floats:
    if low == high:
        return np.full(len(targets), low)
    if (held := _held(stream)) is None:
        return _narrowing(stream, targets, low, high)
    ((values, weights),) = held()
    order = np.argsort(values)
    found: Floats = values[order[np.minimum(np.searchsorted(np.cumsum(weights[order]), targets), len(order) - 1)]]
    return found


def _held(stream: Stream) -> Stream | None:
    """The same values as one batch in memory, unless they are too many."""
    held: list[Floats] = []
    for part in stream():
        held.append(np.array(part))
        if sum(piece.shape[1] for piece in held) > _SORTABLE:
            return None
    values, weights = np.hstack(held)
    return lambda: [(values, weights)]


def _narrowing(stream: Stream, targets: Floats, low: float, high: float) -> Floats:
    """Finds each target's bin of a fine histogram, and looks again inside it."""
    below = np.append(0, np.cumsum(histogram(stream, low, high, _BINS)))
    homes = np.minimum(np.searchsorted(below, targets) - 1, _BINS - 1)
    found = np.empty(len(targets))

    def within(source: Stream, bins: Integers) -> Iterable[tuple[Floats, Floats]]:
        wanted = np.isin(np.arange(_BINS), bins)
        for values, weights in source():
            if len(chosen := np.flatnonzero(wanted.take(_bin(values, low, high, _BINS)))):
                yield values.take(chosen), weights.take(chosen)

    # Mostly these bins hold few values, and one more pass does for them all.
    near = _held(partial(within, stream, homes)) or stream
    for home in np.unique(homes):
        inside = partial(within, near, home)
        bounds = np.array([(values.min(), values.max()) for values, _ in inside()])
        found[homes == home] = _reaching(inside, targets[homes == home] - below[home], bounds.min(), bounds.max())
    return found


def _bin(values: Floats, low: float, high: float, bins: int) -> np.typing.NDArray[np.intp]:
    return np.minimum(((values - low) / ((high - low) or 1) * bins).astype(np.intp), bins - 1)
