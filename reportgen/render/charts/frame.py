"""The frame of a map: one scale for both axes, their numbers, their titles and the names of their ends."""

import numpy as np

from reportgen.document.figures import Floats, Map, MapAxis
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.scene import LARGE, LEADING, WIDTH, Box, Panel, Scene, Strokes
from reportgen.render.palette import GUIDE, INK, MUTED, RULE
from reportgen.text.language import Language

_LINE = LARGE * LEADING
_END_STRIP = 12.0
"""Kept free at the top and the bottom of the frame, for the names of the vertical ends."""
_SIDE_ROOM, _TOP_ROOM = 34.0, 9.0
_TICK_SPACING = 36.0
_USUAL_HEIGHT = 250.0


def footer_height(axis: MapAxis, whole: float) -> float:
    negative, positive = _ends(axis, whole)
    rows = max(len(negative), len(positive)) + (
        0 if _title_fits_between(axis, whole) else len(_title(axis, whole - 60))
    )
    return ticks.DEPTH + 3 + max(rows, 1) * _LINE


def plane_height(chart: Map, extent: Floats, language: Language, whole: float) -> float:
    """The height at which the points fill the frame both ways."""
    span, width, above, below = _measure(chart, extent, _USUAL_HEIGHT, language, whole)
    return float((width - 2 * _SIDE_ROOM * whole / WIDTH) / span[0] * span[1] + above + below)


def fit_plane(chart: Map, extent: Floats, height: float, language: Language, whole: float) -> Panel:
    """At the largest scale at which everything in `extent` fits."""
    span, width, above, below = _measure(chart, extent, height, language, whole)
    scale = min((width - 2 * _SIDE_ROOM * whole / WIDTH) / span[0], max(height - above - below, 10) / span[1])
    x, y = (extent.min(axis=0) + extent.max(axis=0)) / 2 + (0, (above - below) / 2 / scale)
    across, up = width / 2 / scale, (height - 0.5) / 2 / scale
    return Panel(Box(whole - 0.5 - width, 0.5, whole - 0.5, height), (x - across, x + across), (y - up, y + up))


def _measure(
    chart: Map, extent: Floats, height: float, language: Language, whole: float
) -> tuple[Floats, float, float, float]:
    """The span of the data, the width of the frame, and the room kept free above and below the points."""
    assert chart.y is not None
    span = np.ptp(extent, axis=0)
    span = np.maximum(span, 1e-3 * span.max() or 1)
    above, below = (_TOP_ROOM + _END_STRIP * bool(name) for name in (chart.y.positive, chart.y.negative))
    numbers = ticks.breadth(ticks.about(24, (-float(span.max()), float(span.max())), language))
    left = len(_title(chart.y, height)) * _LINE + 3 + max(numbers, 20)
    return span, whole - 0.5 - left, above, below


def fit_line(chart: Map, extent: Floats, height: float, whole: float) -> Panel:
    """An arrow's name can only stand beyond its tip, so each side has room for its longest."""
    low, high = float(extent[:, 0].min()), float(extent[:, 0].max())
    tips = [point for series in chart.series if series.arrows for point in series.points]
    needs = [
        max((typeface.width(it.label, LARGE) + 10 for it in tips if it.x * side > 0), default=0) for side in (-1, 1)
    ]
    left, right = np.clip(needs, whole / 7, 0.3 * whole).tolist()
    scale = (high - low) / (whole - left - right) or 1 / left
    return Panel(Box(0.5, 0.5, whole - 0.5, height), (low - left * scale, high + right * scale), (0, 1))


def draw_frame(scene: Scene, panel: Panel, chart: Map, language: Language) -> list[Box]:
    """Returns the boxes of the words written inside the frame."""
    box = panel.box
    # No correlation lies beyond the circle, so neither does the scale.
    bounded = chart.circle and all(max(abs(point.x), abs(point.y)) <= 1 for one in chart.series for point in one.points)
    step = ticks.round_step(_TICK_SPACING * (panel.across[1] - panel.across[0]) / box.width)
    # Beside a finding, a scale would be taken for that of the column that names the axis.
    across, up = (
        ticks.ticks((-1, 1) if bounded else it, step, language) * (not chart.compact) for it in (panel.across, panel.up)
    )
    ticks.write_below(scene, panel, across)
    _write_footer(scene, box, chart.x)
    scene.shapes.append(Strokes([[*box.corners, box.corners[0]]], RULE, 0.6))
    zero = float(panel.x(0))
    if chart.y is None:
        scene.shapes.append(Strokes([[(zero, box.top), (zero, box.bottom)]], GUIDE, 0.45))
        return []
    ticks.write_beside(scene, panel, up, ruled=False)
    title = _title(chart.y, box.height)
    scene.write(title, 0, box.centre[1], LARGE, MUTED, align="centre", upright=True)
    top = box.top + (_END_STRIP + 2) * bool(chart.y.positive)
    bottom = box.bottom - (_END_STRIP + 2) * bool(chart.y.negative)
    scene.shapes.append(Strokes([[(zero, top), (zero, bottom)], panel.place(panel.across, 0)], GUIDE, 0.45))
    written = []
    for arrow, name, y in (("↑", chart.y.positive, box.top + 3), ("↓", chart.y.negative, box.bottom - 3 - _LINE)):
        for line in typeface.wrap(name and f"{arrow} {name}", LARGE, box.width - 10, True, most=1):
            length = typeface.width(line, LARGE, True)
            left = min(max(zero - length / 2, box.left + 5), box.right - 5 - length)
            scene.write(line, left, y, LARGE, INK, bold=True)
            written.append(scene.texts[-1].box.grown(4, 2))
    return written


def _write_footer(scene: Scene, box: Box, axis: MapAxis) -> None:
    top, whole = box.bottom + ticks.DEPTH + 3, scene.width
    negative, positive = _ends(axis, whole)
    scene.write(negative, box.left, top, LARGE, INK, bold=True)
    scene.write(positive, box.right, top, LARGE, INK, align="right", bold=True)
    if not _title_fits_between(axis, whole):
        top += max(len(negative), len(positive)) * _LINE
    scene.write(_title(axis, whole - 60), box.centre[0], top, LARGE, MUTED, align="centre")


def _title(axis: MapAxis, room: float) -> list[str]:
    return typeface.wrap(axis.title, LARGE, room, most=2)


def _ends(axis: MapAxis, whole: float) -> tuple[list[str], list[str]]:
    room = whole / 2 - (45 if whole == WIDTH else 38)
    negative, positive = (typeface.wrap(name, LARGE, room, True, most=2) for name in (axis.negative, axis.positive))
    if negative:
        negative[0] = f"← {negative[0]}"
    if positive:
        positive[-1] = f"{positive[-1]} →"
    return negative, positive


def _title_fits_between(axis: MapAxis, whole: float) -> bool:
    longest = max((typeface.width(line, LARGE, True) for end in _ends(axis, whole) for line in end), default=0)
    return 2 * longest + typeface.width(axis.title, LARGE) + 20 < whole - 60
