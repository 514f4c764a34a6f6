"""The figures written on a chart, and the room that they take."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from reportgen.render import typeface
from reportgen.text.language import Language, Style

SHARES = ("percent", "percent1")


def written(value: float, style: Style, language: Language, bare: bool = False) -> str:
    """Shorter than in a sentence: "<1%", whole points, and no % sign if `bare`."""
    if style not in ("percent", "points") or not math.isfinite(value):
        return language.number(value, style)
    figure = language.decimal(100 * value, 0)
    if style == "points":
        return signed(figure)
    value = round(value, 9)
    figure = "<1" if 0 < value < 0.005 else ">99" if 0.995 <= value < 1 else figure
    return figure if bare else language("format.percent", figure=figure)


def signed(figure: str) -> str:
    return f"+{figure}" if figure[0].isdigit() and figure.strip("0.,") else figure


def widest(texts: Iterable[str], size: float) -> float:
    return max((typeface.width(text, size, True) for text in texts), default=0)


def limits_of(values: Iterable[float], style: Style, margin: float = 0) -> tuple[float, float]:
    """Around the values. Shares span 20 points at least, so that a small gap looks small, and stay in 0 to 100%."""
    known = [value for value in values if math.isfinite(value)] or [0]
    low, high = min(known), max(known)
    span = (high - low) * (1 + 2 * margin)
    if style in SHARES and low >= 0 and high <= 1:
        span = min(max(span, min(0.2, max(2 * high, 0.02))), 1)
        start = min(max((low + high - span) / 2, 0), 1 - span)
        return start, start + span
    span = span or abs(low) / 5 or 1
    return (low + high - span) / 2, (low + high + span) / 2


def spread(wanted: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """The centres nearest to `wanted` at which things of these sizes, in this order, do not overlap."""
    offsets = np.cumsum(sizes) - np.asarray(sizes) / 2
    # Less their offsets, the centres need only rise: runs that do not are pooled at their mean.
    runs: list[list[float]] = []
    for start in (np.asarray(wanted) - offsets).tolist():
        runs.append([start])
        while len(runs) > 1 and np.mean(runs[-2]) > np.mean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    starts = [max(min(float(np.mean(run)), high - sum(sizes)), low) for run in runs for _ in run]
    return [float(start + offset) for start, offset in zip(starts, offsets, strict=True)]
