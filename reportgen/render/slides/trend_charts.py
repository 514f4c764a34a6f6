"""Trends over the waves: one chart, or a small one for each figure."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from pptx.enum.chart import XL_CHART_TYPE, XL_TICK_LABEL_POSITION
from pptx.enum.text import MSO_ANCHOR

from reportgen.document.figures import Line, Lines, Trends
from reportgen.render import typeface
from reportgen.render.charts.numbers import limits_of, written
from reportgen.render.charts.scene import Box, Panel
from reportgen.render.slides import plots
from reportgen.render.slides.canvas import Canvas, Drawing, Words
from reportgen.render.slides.package import CategoryData, XyData
from reportgen.render.slides.plots import ABOVE, AXIS_DEPTH, BELOW, RIGHT, SMALL
from reportgen.render.slides.theme import LEADING, Theme

_FEW_WAVES, _PANEL_WIDTH, _GUTTER = 12, 200.0, 14.0


def draw_lines(chart: Lines, box: Box, canvas: Canvas, up: tuple[float, float] | None = None) -> None:
    theme, language = canvas.theme, canvas.language
    lines = [line for line in chart.lines if np.isfinite(line.values).any()]
    if not lines:
        return
    size = SMALL if up else 13
    limits = up or limits_of((it for line in lines for it in line.values), chart.style, 0.12)
    scale = plots.round_limits(limits, box.height / 45)
    names = plots.short_names([line.name for line in lines], box.width, theme)
    figures = [[written(it, chart.style, language) for it in line.values] for line in lines]
    widest = max(theme.width(it, size) for own in figures for it in own)
    top = box.top + plots.legend_height(names, box.width, theme) + 8
    plot = Box(box.left + widest + 12, top, box.right - widest - 14, box.bottom - AXIS_DEPTH)
    native, places, across = _frame(chart, lines, names, box, plot, canvas)
    plots.set_scale(canvas, native.value_axis, scale, chart.style, ruled=True)
    if any(names):
        plots.add_legend(canvas, native, [place for place, name in enumerate(names) if not name])
    panel, taken, tones = Panel(plot, across, scale[:2]), list[Box](), iter(range(len(lines)))
    for series, line, texts in zip(native.series, lines, figures, strict=True):
        tone = 0 if line.muted else next(tones) if line.tone is None else line.tone
        colour = theme.guide if line.muted else theme.palette.tone(tone)
        plots.stroke(canvas, series.format.line, colour, 1.5 if line.muted else 2.5)
        plots.mark(canvas, series.marker, colour if len(places) <= 2 * _FEW_WAVES else None, tone, 5 if up else 8)
        known = np.flatnonzero(np.isfinite(line.values)).tolist()
        is_alone = len(lines) == 1 and len(places) <= _FEW_WAVES and not up
        for wave in sorted({*(known if is_alone else line.labelled), known[-1]} & {*known}, reverse=True):
            x, y = panel.place(places[wave], line.values[wave])[0]
            around = [it for it in line.values[max(wave - 1, 0) : wave + 2] if math.isfinite(it)]
            sides = [ABOVE, BELOW] if line.values[wave] >= np.mean(around) - 1e-12 else [BELOW, ABOVE]
            sides = [RIGHT] * (wave == len(places) - 1) + sides
            if (side := plots.free_side(x, y, theme.width(texts[wave], size), size, sides, taken, box)) is not None:
                words = Words(texts[wave], size, theme.legible(colour), wave == known[-1])
                plots.label(canvas, series.points[wave], words, side)


def _frame(
    chart: Lines, lines: list[Line], names: list[str], box: Box, plot: Box, canvas: Canvas
) -> tuple[Any, list[float], tuple[float, float]]:
    """The chart, each wave's place, and the limits of the places. Years keep their distances."""
    code, places = plots.number_format(chart.style, canvas), list(chart.positions or ())
    if len(set(np.diff(places).tolist())) > 1 and chart.waves == [f"{it:.0f}" for it in places]:
        data = XyData(code)
        for name, line in zip(names, lines, strict=True):
            series = data.add_series(name or " ")
            for x, y in zip(places, plots.known(line.values), strict=True):
                series.add_data_point(x, y)
        native = plots.add_chart(canvas, XL_CHART_TYPE.XY_SCATTER_LINES, data, box, plot)
        step = math.gcd(*(round(it - places[0]) for it in places))
        step *= math.ceil((places[-1] - places[0]) / step / (plot.width / 48))
        across = places[-1] - step * math.ceil((places[-1] - places[0]) / step), places[-1]
        plots.set_scale(canvas, native.category_axis, (*across, step), "number")
        return native, places, across
    data = CategoryData(code)
    data.categories = [typeface.printable(it) or " " for it in chart.waves]
    for name, line in zip(names, lines, strict=True):
        data.add_series(name or " ", plots.known(line.values))
    native = plots.add_chart(canvas, XL_CHART_TYPE.LINE_MARKERS, data, box, plot)
    plots.quieten(canvas, native.category_axis, canvas.theme.guide)
    if (widest := max(canvas.theme.width(it, SMALL) for it in chart.waves)) > plot.width / len(chart.waves):
        native.category_axis.tick_label_position = XL_TICK_LABEL_POSITION.NONE
        _name_some_waves(chart.waves, min(widest + 10, plot.width / 2), plot, canvas)
    return native, [*map(float, range(len(chart.waves)))], (-0.5, len(chart.waves) - 0.5)


def _name_some_waves(waves: list[str], room: float, plot: Box, canvas: Canvas) -> None:
    """Counted back from the latest. Left to themselves, PowerPoint would turn the names and LibreOffice stack them."""
    slot = plot.width / len(waves)
    for wave in range(len(waves) - 1, -1, -math.ceil(room / slot)):
        x, words = plot.left + (wave + 0.5) * slot, canvas.theme.cut(waves[wave], SMALL, room, 1)
        if plot.left - 30 <= x - room / 2:
            under = Box(x - room / 2, plot.bottom + 4, x + room / 2, plot.bottom + AXIS_DEPTH)
            canvas.text(under, [Words(words, SMALL, canvas.theme.muted, align="centre")])


def panel_drawings(chart: Trends, box: Box, theme: Theme) -> list[Drawing]:
    across = max(min(int(box.width // _PANEL_WIDTH), math.ceil(len(chart.panels) / 2), 4), 1)
    starts = range(0, len(chart.panels), 2 * across)
    return [partial(_draw_panels, chart, slice(start, start + 2 * across), across, box) for start in starts]


def _draw_panels(chart: Trends, shown: slice, across: int, box: Box, canvas: Canvas) -> None:
    up = limits_of((it for panel in chart.panels for it in panel.values.tolist()), chart.style, 0.05)
    width, height = (box.width + _GUTTER) / across - _GUTTER, box.height / (1 + (len(chart.panels) > across))
    for place, panel in enumerate(chart.panels[shown]):
        left, top = box.left + place % across * (width + _GUTTER), box.top + place // across * height
        head = Box(left, top, left + width, top + 2 * SMALL * LEADING)
        canvas.text(head, [Words(canvas.theme.cut(panel.title, SMALL, width, 2), SMALL, bold=True)], MSO_ANCHOR.BOTTOM)
        lines = Lines(chart.waves, [Line("", panel.values.tolist())], chart.style)
        draw_lines(lines, Box(left, head.bottom, head.right, top + height), replace(canvas, alt=panel.title), up)
