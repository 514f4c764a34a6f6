"""Small multiples: histograms, and trends over the waves."""

import numpy as np

from reportgen.document.figures import Floats, Histograms, Trend, Trends
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.scene import (
    LEADING,
    NORMAL,
    SMALL,
    Areas,
    Box,
    Marker,
    Marks,
    Panel,
    Scene,
    Spot,
    Strokes,
)
from reportgen.render.palette import INK, Palette
from reportgen.text.language import Language

_GUTTER = 16.0


def lay_out_histograms(
    chart: Histograms, language: Language, palette: Palette, height: float | None, width: float
) -> Scene:
    scene, boxes = _titled_boxes([histogram.title for histogram in chart.panels], 48, height, width)
    for histogram, box in zip(chart.panels, boxes, strict=False):
        low, high = float(histogram.edges[0]), float(histogram.edges[-1])
        up = (0.0, 1.05 * float(histogram.shares.max()) or 1.0)
        marks = ticks.about(3.5, up, language, "percent")
        panel = Panel(box._replace(left=box.left + ticks.breadth(marks)), _opened(low, high, 0), up)
        scene.panels.append(panel)
        ticks.write_beside(scene, panel, marks)
        edges, tops = panel.x(histogram.edges).tolist(), panel.y(histogram.shares).tolist()
        bars = [
            Box(left + 0.2, top, right - 0.2, box.bottom).corners
            for left, right, top in zip(edges, edges[1:], tops, strict=False)
        ]
        cuts = [panel.place(cut, up) for cut in histogram.cuts]
        scene.shapes += [Areas(bars, palette.main_soft), Strokes(cuts, palette.accent, 0.8, dashed=True)]
        ticks.rule_base(scene, panel)
        ticks.write_below(scene, panel, ticks.about(5, panel.across, language))
    return scene


def lay_out_trends(chart: Trends, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene, boxes = _titled_boxes(
        [trend.title for trend in chart.panels], 78 if len(chart.panels) <= 4 else 58, height, width
    )
    reach = np.concatenate(
        [trend.values + side * np.nan_to_num(trend.margins) for trend in chart.panels for side in (-1, 1)]
    )
    reach = reach[np.isfinite(reach)]
    up = _opened(float(reach.min()), float(reach.max()), 0.08) if len(reach) else (0.0, 1.0)
    marks = ticks.about(5, up, language, chart.style)
    places = np.arange(len(chart.waves), dtype=float) if chart.positions is None else np.array(chart.positions)
    # In mean steps between two waves.
    places = (places - places[0]) * (len(places) - 1) / (np.ptp(places) or 1)
    for trend, box in zip(chart.panels, boxes, strict=False):
        panel = Panel(box._replace(left=box.left + ticks.breadth(marks)), (-0.4, len(chart.waves) - 0.6), up)
        scene.panels.append(panel)
        ticks.write_beside(scene, panel, marks)
        ticks.rule_base(scene, panel)
        ticks.write_below(scene, panel, _wave_marks(chart.waves, places, panel.box.width))
        _draw_trend(scene, panel, trend, places, palette)
        known = np.flatnonzero(np.isfinite(trend.values))
        for wave, (x, y) in zip(known, panel.place(places[known], trend.values[known]).round(1).tolist(), strict=True):
            hover = trend.title, chart.waves[wave], language.number(trend.values[wave], chart.style)
            scene.spots.append(Spot(x, y, "\n".join(hover)))
        for value in trend.values[known[-1:]]:
            figure = language.number(value, chart.style)
            scene.write(figure, box.right, box.top - 13, NORMAL, palette.main, align="right", bold=True)
    return scene


def _draw_trend(scene: Scene, panel: Panel, trend: Trend, places: Floats, palette: Palette) -> None:
    known = np.flatnonzero(np.isfinite(trend.values))
    if not len(known):
        return
    # A wave without a value breaks the line.
    for run in np.split(known, np.flatnonzero(np.diff(known) > 1) + 1):
        values, margins = trend.values[run], np.nan_to_num(trend.margins[run])
        span = places[run] if len(run) > 1 else places[run] + np.array([-0.08, 0.08])
        band = np.vstack([panel.place(span, values + margins), panel.place(span, values - margins)[::-1]])
        scene.shapes += [
            Areas([band], palette.main, 0.16),
            Strokes([panel.place(places[run], values)], palette.main, 1.2),
        ]
    size = 3 if len(trend.values) <= 12 else 1
    scene.shapes.append(
        Marks(panel.place(places[known], trend.values[known]), Marker("o", size, palette.main, palette.main))
    )


def _wave_marks(waves: list[str], places: Floats, room: float) -> ticks.Ticks:
    """As many as fit, counted back from the latest."""
    names = [typeface.clip(wave, SMALL, room / 2 - 8) for wave in waves]
    least = (ticks.breadth([(0, name) for name in names]) + 2) / (room / len(waves))
    marks: ticks.Ticks = []
    for place, name in zip(places[::-1].tolist(), names[::-1], strict=True):
        if not marks or marks[0][0] - place >= least:
            marks.insert(0, (place, name))
    return marks


def _opened(low: float, high: float, margin: float) -> tuple[float, float]:
    slack = margin * (high - low) if high > low else abs(low) / 10 or 0.5
    return low - slack, high + slack


def _titled_boxes(titles: list[str], tall: float, height: float | None, whole: float) -> tuple[Scene, list[Box]]:
    """A grid of panels under their titles, which leave room for a figure on their right.

    The rows of panels that would pass `height` are left out, and counted.
    """
    across = 4 if len(titles) in (4, 7, 8) or len(titles) > 9 else min(3, max(2, len(titles)))
    scene, boxes = Scene(0, whole), list[Box]()
    across = min(2, len(titles)) if scene.is_narrow else across
    width = (whole - ticks.GAP - (across - 1) * _GUTTER) / across
    for first in range(0, len(titles), across):
        row = [typeface.wrap(title, NORMAL, width - 27, True, most=3) for title in titles[first : first + across]]
        top = scene.height + (10 if first else 0) + max(1, *map(len, row)) * NORMAL * LEADING + 4.5
        if first and height is not None and top + tall + ticks.DEPTH > height + 0.01:
            scene.unlabelled = len(titles) - first
            break
        for column, lines in enumerate(row):
            left = column * (width + _GUTTER)
            scene.write(lines, left, top - 4.5 - len(lines) * NORMAL * LEADING, NORMAL, INK, bold=True)
            boxes.append(Box(left, top, left + width, top + tall))
        scene.height = top + tall + ticks.DEPTH
    return scene, boxes
