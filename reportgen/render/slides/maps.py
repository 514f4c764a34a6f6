"""A map as a native scatter chart, at one scale on both axes.

Anonymous rows are painted behind it as a picture, so that the deck holds no list of their coordinates.
"""

import io
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
from pptx.enum.chart import XL_CHART_TYPE
from pptx.enum.text import MSO_ANCHOR
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from reportgen.document.figures import Bar, Bars, Floats, Map, MapAxis, Point, Series
from reportgen.render.charts import backgrounds
from reportgen.render.charts.maps import CIRCLE, ellipse_outline, map_extent
from reportgen.render.charts.paint import picture
from reportgen.render.charts.scene import Areas, Box, Marker, Marks, Panel, Scene, Strokes
from reportgen.render.charts.symbols import Symbol, symbols_of
from reportgen.render.palette import MUTED
from reportgen.render.slides import plots
from reportgen.render.slides.canvas import Canvas, Words
from reportgen.render.slides.package import XyData
from reportgen.render.slides.plots import ABOVE, BELOW, LEFT, RIGHT, SMALL
from reportgen.render.slides.theme import LEADING

_MOST_POINTS, _MOST_LINES, _MOST_BARS, _LONGEST_LABEL = 250, 60, 14, 190.0
_MOST_NAMES = 12
_SHAPES = "os^D"
_LINE = SMALL * LEADING + 3


@dataclass(frozen=True)
class _Layer:
    series: Series
    symbol: Symbol
    named: list[Point]
    """Those that the chart holds as data."""


def along_one_axis(chart: Map) -> Bars:
    """Its chief points, from one end to the other."""
    points = sorted((it for one in chart.series for it in one.points if it.label), key=lambda it: -it.priority)
    bars = [Bar(it.label, it.x) for it in sorted(points[:_MOST_BARS], key=lambda it: -it.x)]
    return Bars(bars, "fixed", sides=(chart.x.negative, chart.x.positive) if chart.x.positive else None)


def draw_map(chart: Map, box: Box, canvas: Canvas) -> None:
    assert chart.y is not None
    theme = canvas.theme
    layers = [
        _Layer(
            series,
            replace(symbol, colour=theme.muted) if symbol.colour == MUTED else symbol,
            sorted((it for it in series.points if it.label), key=lambda it: -it.priority)[:_MOST_POINTS],
        )
        for series, symbol in zip(chart.series, symbols_of(chart.series, theme.palette), strict=True)
    ]
    drawn = [layer for layer in layers if layer.named]
    names = plots.short_names([layer.series.name for layer in drawn], box.width, theme)
    names = [
        name * (name not in names[:place] and len(set(filter(None, names))) > 1) for place, name in enumerate(names)
    ]
    names = names if len(drawn) <= _MOST_NAMES else [""] * len(drawn)
    top = box.top + plots.legend_height(names, box.width, theme)
    plot = Box(box.left + 2, top + _LINE, box.right - 2, box.bottom - 2 * _LINE)
    low, high = (limit(map_extent(chart), axis=0) for limit in (np.min, np.max))
    unit = 1.14 * max((high - low) / (plot.width, plot.height)) or 1
    (x, y), across, up = (low + high) / 2, unit * plot.width / 2, unit * plot.height / 2
    panel = Panel(plot, (x - across, x + across), (y - up, y + up))

    data, lines = XyData(), [line for layer in layers for line in _lines(layer)][:_MOST_LINES]
    paths = [[(it.x, it.y) for it in layer.named] for layer in drawn] + [path.tolist() for path, *_ in lines]
    for name, path in zip(names + [""] * len(lines), paths, strict=True):
        series = data.add_series(name or " ")
        for place in path:
            series.add_data_point(*(float(f"{it:.5g}") for it in place))
    native = plots.add_chart(canvas, XL_CHART_TYPE.XY_SCATTER_LINES, data, box, plot)
    for axis, limits in ((native.category_axis, panel.across), (native.value_axis, panel.up)):
        plots.set_scale(canvas, axis, limits, None)
        plots.stroke(canvas, axis.format.line, theme.guide, 0.75)
    if any(names):
        plots.add_legend(canvas, native, [at for at in range(len(paths)) if at >= len(names) or not names[at]])
    plotted = list(native.series)
    for series, (_, colour, is_arrow) in zip(plotted[len(drawn) :], lines, strict=True):
        plots.stroke(canvas, series.format.line, colour if is_arrow else theme.faded(colour, 0.4), 1 + 0.25 * is_arrow)
        plots.mark(canvas, series.marker, None)
        if is_arrow:
            series.format.line._ln.append(parse_xml(f'<a:tailEnd {nsdecls("a")} type="triangle"/>'))
    _mark_points(canvas, drawn, plotted, panel)
    _set_background(native, _background(chart, layers, panel, canvas))
    _name_axes(canvas, chart.x, chart.y, plot)


def _lines(layer: _Layer) -> list[tuple[Floats, str, bool]]:
    """Each with its colour, and whether it is an arrow."""
    series, colour = layer.series, layer.symbol.colour
    places = np.array([(it.x, it.y) for it in series.points])
    lines = [(np.array([(0, 0), (it.x, it.y)]), colour, True) for it in layer.named if series.arrows]
    paths = [list(step) for path in series.paths for step in pairwise(path)] if series.directed else series.paths
    return lines + [(places[path], colour, series.directed) for path in paths if len(path) > 1]


def _mark_points(canvas: Canvas, layers: list[_Layer], plotted: list[Any], panel: Panel) -> None:
    theme, wanted, taken = canvas.theme, [], []
    for layer, series in zip(layers, plotted, strict=False):
        symbol = layer.symbol
        plots.stroke(canvas, series.format.line, None)
        size = 3 if layer.series.arrows else 12 if symbol.prominent else 7
        plots.mark(canvas, series.marker, symbol.colour, max(_SHAPES.find(symbol.shape), 0), size)
        for place, point in enumerate(layer.named):
            x, y = panel.place(point.x, point.y)[0]
            taken.append(Box(x, y, x, y).grown(3, 3))
            wanted += [(point, x, y, series, place, layer)] * (point.priority > 0)
    size = 12 if len(wanted) <= 16 else 10
    for point, x, y, series, place, layer in sorted(wanted, key=lambda it: -it[0].priority):
        text = theme.cut(point.label, size, _LONGEST_LABEL * theme.breadth, 1)
        sides = (RIGHT, LEFT, ABOVE, BELOW) if point.x >= 0 else (LEFT, RIGHT, ABOVE, BELOW)
        width = 0.92 * theme.width(text, size)
        side = plots.free_side(x, y, width, size, sides, taken, panel.box)
        # Near an edge, a name may fit on two short lines.
        if side is None and len(lines := theme.lines(text, size, 0.65 * width)) == 2:
            width = max(theme.width(it, size) for it in lines)
            side, text = plots.free_side(x, y, width, 2 * size, sides, taken, panel.box), "\n".join(lines)
        if side is not None:
            words = Words(text, size, theme.legible(layer.symbol.colour), layer.series.role == "group")
            plots.label(canvas, series.points[place], words, side)


def _background(chart: Map, layers: list[_Layer], panel: Panel, canvas: Canvas) -> Scene:
    panel = replace(panel, box=Box(0, 0, panel.box.width, panel.box.height))
    scene, theme = Scene(panel.box.height, panel.box.width), canvas.theme
    if chart.regions is not None:
        regions = backgrounds.plane_regions(chart.regions, panel, theme.palette, 1)
        scene.shapes += [replace(it, opacity=0.1) for it in regions]
    if chart.density is not None and chart.density.values.any():
        density = backgrounds.density_contours(chart.density, panel)
        colours = [theme.faded(theme.ink, 0.1 * (1 + level)) for level in range(len(density.levels))]
        scene.shapes.append(replace(density, colours=colours, opacity=0.55))
    if chart.circle:
        scene.shapes.append(Strokes([panel.place(*CIRCLE.T)], theme.guide, 0.8))
    for layer in layers:
        colour, held = layer.symbol.colour, set(map(id, layer.named))
        if others := sorted((it.x, it.y) for it in layer.series.points if id(it) not in held):
            marker = Marker(layer.symbol.shape, 3.2, colour, colour, 0.35)
            scene.shapes.append(Marks(panel.place(*np.array(others).T), marker))
        if outlines := [panel.place(*ellipse_outline(it).T) for it in layer.series.ellipses]:
            scene.shapes += [Areas(outlines, colour, 0.08), Strokes(outlines, theme.faded(colour, 0.7), 0.7)]
    return scene


def _set_background(native: Any, scene: Scene) -> None:
    """As the fill of the plot, so that it moves and stretches with the chart."""
    if scene.shapes:
        image = native.part.package.get_or_add_image_part(io.BytesIO(picture(scene)))
        key = native.part.relate_to(image, RELATIONSHIP_TYPE.IMAGE)
        fill = f'<a:blipFill><a:blip r:embed="{key}"/><a:stretch><a:fillRect/></a:stretch></a:blipFill>'
        native._chartSpace.plotArea.append(parse_xml(f"<c:spPr {nsdecls('c', 'a', 'r')}>{fill}</c:spPr>"))


def _name_axes(canvas: Canvas, x: MapAxis, y: MapAxis, plot: Box) -> None:
    theme, half = canvas.theme, plot.width / 2

    def write(text: str, arrow: str, top: float, align: Any, room: float) -> None:
        if text:
            left = {"left": plot.left, "centre": plot.left, "right": plot.right - room}[align]
            words = Words(arrow.format(theme.cut(text, SMALL, room - 30, 1)), SMALL, theme.muted, True, align)
            canvas.text(Box(left, top, left + room, top + _LINE), [words], MSO_ANCHOR.MIDDLE)

    write(y.positive or y.title, "↑\u00a0{}", plot.top - _LINE, "centre", plot.width)
    write(y.negative, "↓\u00a0{}", plot.bottom, "centre", plot.width)
    write(x.negative, "←\u00a0{}", plot.bottom + _LINE, "left", half)
    write(x.positive or x.title, "{}\u00a0→", plot.bottom + _LINE, "right", half)
