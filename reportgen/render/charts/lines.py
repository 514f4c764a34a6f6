"""Trends over the waves, each named at its end."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.document.figures import Floats, Line, Lines
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.numbers import SHARES, limits_of, spread, widest, written
from reportgen.render.charts.scene import LEADING, NORMAL, SMALL, Areas, Box, Marks, Panel, Scene, Spot, Strokes
from reportgen.render.charts.symbols import Symbol, tone_symbol
from reportgen.render.palette import GUIDE, MUTED, RULE, Palette
from reportgen.text.language import Language, Style

_TOP, _BEFORE_NAMES, _INSET = 5.0, 9.0, 9.0
_LEAST = 72.0


@dataclass(frozen=True)
class _Trend:
    line: Line
    symbol: Symbol
    places: Floats
    known: list[int]
    figures: list[str]

    @property
    def ink(self) -> str:
        return MUTED if self.line.muted else self.symbol.colour


def lay_out_lines(chart: Lines, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene = Scene(0, width)
    lines = [line for line in chart.lines if np.isfinite(line.values).any()]
    names = [typeface.abridge(line.name, scene.size, 0.27 * width, True, 2) for line in lines]
    least = max(_LEAST, sum(_depth(name, scene) for name in names) + ticks.DEPTH)
    ideal, most = (112, 145) if scene.is_narrow else (150 + 8 * len(lines), 220)
    scene.height = max(least, ideal if height is None else min(height, most))
    scene.slack = scene.height - least

    up = limits_of((end for line in lines for ends in _bounds(line, chart.style) for end in ends), chart.style, 0.12)
    marks = ticks.about(max(scene.height / 26, 4), up, language, chart.style)
    figures = [[written(value, chart.style, language) for value in line.values] for line in lines]
    column = widest((figure for line in figures for figure in line), scene.size) + 3
    right = width - widest((part for name in names for part in name), scene.size) - column - _BEFORE_NAMES
    box = Box(ticks.breadth(marks), _TOP, right, scene.height - ticks.DEPTH)
    positions = np.arange(len(chart.waves)) if chart.positions is None else np.asarray(chart.positions, float)
    span = float(np.ptp(positions)) or 1
    panel = Panel(box, (positions[-1] - span * box.width / (box.width - _INSET), positions[-1]), up)
    scene.panels.append(panel)
    ticks.write_beside(scene, panel, marks)
    waves = [typeface.clip(wave, SMALL, box.width / 2 - 8) for wave in chart.waves]
    ticks.write_below(scene, panel, list(zip(positions.tolist(), waves, strict=True)), overhang=_BEFORE_NAMES + column)

    trends, tones = [], iter(range(len(lines)))
    for line, texts in zip(lines, figures, strict=True):
        symbol = (
            Symbol("o", GUIDE) if line.muted else tone_symbol(next(tones) if line.tone is None else line.tone, palette)
        )
        known = np.flatnonzero(np.isfinite(line.values)).tolist()
        trends.append(_Trend(line, symbol, panel.place(positions, line.values), known, texts))
    for trend in sorted(trends, key=lambda it: not it.line.muted):
        _draw(scene, panel, trend, chart)
    _name_ends(scene, panel, trends, names, column)
    _write_values(scene, panel, trends)
    return scene


def _depth(name: list[str], scene: Scene) -> float:
    return max(len(name), 1) * scene.size * LEADING + 1


def _bounds(line: Line, style: Style) -> tuple[Floats, Floats]:
    values = np.asarray(line.values, float)
    margins = 0 if line.margins is None else np.nan_to_num(line.margins)
    low, high = values - margins, values + margins
    # A margin does not take a share out of its range.
    return (
        (low.clip(0), high.clip(None, 1))
        if style in SHARES and np.nanmin(values) >= 0 and np.nanmax(values) <= 1
        else (low, high)
    )


def _draw(scene: Scene, panel: Panel, trend: _Trend, chart: Lines) -> None:
    colour, (low, high) = trend.symbol.colour, _bounds(trend.line, chart.style)
    for run in np.split(np.array(trend.known), np.flatnonzero(np.diff(trend.known) > 1) + 1):
        if trend.line.margins is not None:
            x = trend.places[run, 0] + (0 if len(run) > 1 else np.array([-2, 2]))
            lower, upper = (np.column_stack(np.broadcast_arrays(x, panel.y(edge[run]))) for edge in (low, high))
            scene.shapes.append(Areas([np.vstack([lower, upper[::-1]])], colour, 0.14))
        scene.shapes.append(Strokes([trend.places[run]], colour, 1.1 if trend.line.muted else 1.5))
    scale = 0.72 if panel.box.width > 9 * len(chart.waves) else 0.3
    scene.shapes.append(Marks(trend.places[trend.known], trend.symbol.marker(scale=scale)))
    for wave in trend.known:
        hover = "\n".join(filter(None, [trend.line.name, chart.waves[wave], trend.figures[wave]]))
        x, y = trend.places[wave].round(1).tolist()
        scene.spots.append(Spot(x, y, hover))


def _name_ends(scene: Scene, panel: Panel, trends: list[_Trend], names: list[list[str]], column: float) -> None:
    """A trend that stops early has only its name there, so that its last value is not taken for the latest."""
    ends = sorted(zip(trends, names, strict=True), key=lambda pair: pair[0].places[pair[0].known[-1], 1])
    wanted = [trend.places[trend.known[-1], 1] for trend, _ in ends]
    levels = spread(wanted, [_depth(name, scene) for _, name in ends], 0, panel.box.bottom + 2)
    left = panel.box.right + _BEFORE_NAMES
    for (trend, name), y in zip(ends, levels, strict=True):
        last = trend.known[-1]
        (x, level), is_latest = trend.places[last], last == len(trend.places) - 1
        if is_latest:
            scene.label(trend.figures[last], left + column - 3, y, trend.ink, align="right", bold=True)
        scene.label(name, left + column, y, trend.ink)
        if (name and not is_latest) or (is_latest and abs(y - level) > 3):
            leader = [(x + 3, level), (left - 1 if is_latest else left + column - 2, y)]
            scene.shapes.insert(0, Strokes([leader], trend.symbol.colour if is_latest else RULE, 0.4))


def _write_values(scene: Scene, panel: Panel, trends: list[_Trend]) -> None:
    """Each above or below its point, wherever fewest lines run. One that finds no room is left out."""
    steps = [np.linspace(start, end, 60) for trend in trends for start, end in pairwise(trend.places)]
    inked = np.vstack([np.empty((0, 2)), *steps])
    for trend in trends:
        for wave in sorted({*trend.line.labelled, trend.known[-1]} & {*trend.known} - {len(trend.places) - 1}):
            (x, y), half = trend.places[wave], widest([trend.figures[wave]], NORMAL) / 2
            boxes = [
                Box(x + shift, y + rise, x + shift, y + rise).grown(half + 0.5, NORMAL * LEADING / 2)
                for shift in (0, -half, half)
                for rise in (-7.3, 7.3)
            ]
            free = [
                box
                for box in boxes
                if box.top >= 0 and box.left >= 0 and not any(box.meets(text.box) for text in scene.texts)
            ]
            if free:
                best = min(free, key=lambda box: ((inked > box[:2]) & (inked < box[2:])).all(axis=1).sum())
                backed = trend.line.margins is None
                scene.label(trend.figures[wave], *best.centre, trend.ink, size=NORMAL, align="centre", backed=backed)
