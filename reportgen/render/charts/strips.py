"""Spreads the points of a map with one axis over strips, where height means nothing and only keeps them apart."""

from dataclasses import dataclass

import numpy as np

from reportgen.document.figures import Floats, Map, Series

_STEP, _CLOUD, _CURVE, _GAP = 11.5, 30.0, 50.0, 7.0
_GOLDEN = 0.6180339887


@dataclass(frozen=True)
class Strips:
    height: float
    levels: list[Floats]
    """For each series, how far down each of its points is."""
    curve: tuple[float, float]
    """The top and the bottom of the strip kept for a density."""


def spread(chart: Map, tallest: float) -> Strips:
    """Named points go down in steps, from the highest value; anonymous ones are scattered over a strip."""
    anonymous = [not any(point.label for point in series.points) for series in chart.series]
    wanted = [
        0 if not series.points else _CLOUD if is_cloud else _STEP * len(series.points)
        for series, is_cloud in zip(chart.series, anonymous, strict=True)
    ]
    curve = _CURVE if chart.density is not None else 0
    gap = min(_GAP, 0.2 * tallest / (len(wanted) + 1))
    fixed = curve + 2 * _GAP + gap * (np.count_nonzero(wanted) + 0.5)
    squeeze = min(1, max(tallest - fixed, 20) / (sum(wanted) or 1))
    levels: dict[int, Floats] = {}
    top = _GAP + curve + gap / 2
    # A class's centre is drawn next to its rows.
    for index in sorted(range(len(wanted)), key=lambda index: _tone_order(chart, chart.series[index])):
        room = squeeze * wanted[index]
        levels[index] = top + room * _shares(chart.series[index], anonymous[index], room)
        top += room + gap * bool(room)
    return Strips(max(top + _GAP, 40), [levels[index] for index in range(len(wanted))], (_GAP, _GAP + curve))


def _tone_order(chart: Map, series: Series) -> tuple[bool, float, int, bool]:
    """Classes and segments go down from the highest centre."""
    if series.tone is None:
        return False, 0, 0, False
    own = [it for it in chart.series if it.tone == series.tone and it.points]
    centres = [it.points[0].x for it in own if it.role == "group" and len(own) > 1]
    return True, -max(centres, default=0), series.tone, series.role != "group"


def _shares(series: Series, is_cloud: bool, room: float) -> Floats:
    x = np.array([point.x for point in series.points])
    # Ranks, so that a row's height says nothing of its place in the file.
    ranks = np.argsort(np.argsort(-x, kind="stable"))
    if is_cloud:
        return np.asarray(ranks * _GOLDEN % 1, np.float64)
    steps = max(1, min(len(x), round(room / _STEP)))
    order = (np.arange(len(x)) if series.directed else ranks).astype(float)
    for path in (it for it in series.paths if series.directed and len(it) == 2):
        # One move is drawn level.
        order[path] = order[path].mean()
    return np.asarray((order % steps + 0.5) / steps, np.float64)
