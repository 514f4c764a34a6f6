"""Points on one or two axes, with their paths, ellipses, labels and legend."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.document.figures import Ellipse, Floats, Map, Series
from reportgen.render import typeface
from reportgen.render.charts import backgrounds, frame, strips
from reportgen.render.charts.labels import Placer
from reportgen.render.charts.legend import Arrow, Entry, Legend
from reportgen.render.charts.scene import (
    LARGE,
    NORMAL,
    SMALL,
    WIDTH,
    Areas,
    Marker,
    Marks,
    Panel,
    Scene,
    Shape,
    Spot,
    Strokes,
)
from reportgen.render.charts.symbols import Symbol, arrowheads, symbols_of
from reportgen.render.palette import GUIDE, INK, MUTED, WHITE, Palette, mix, tint
from reportgen.text.language import Language

_TURN = np.linspace(0, 2 * np.pi, 97)
CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
_MOST_VECTOR_MARKS = 250
_MOST_ARROWS = 80
_MOST_SPOTS = 2000
_TALLEST_FRAME, _TALLEST_COMPACT = 480.0, 320.0


class Heights(NamedTuple):
    least: float
    ideal: float
    most: float


_ELLIPSE_ROOM = 0.8, 0.3
"""Of the points' own span, where they are few and where they are many."""


@dataclass(frozen=True)
class _Layer:
    """A series, its look, and where its points and ellipses fall."""

    series: Series
    symbol: Symbol
    places: Floats
    origins: Floats
    outlines: list[Floats]

    @property
    def named(self) -> NDArray[np.bool_]:
        return np.array([bool(point.label) for point in self.series.points], bool)

    @property
    def radius(self) -> float:
        return 1.8 if self.series.arrows else 4.4 if self.symbol.prominent else 3.0


def map_heights(chart: Map, language: Language, palette: Palette, width: float = WIDTH) -> Heights:
    """A few points need no large frame, and many labels need one even if their points lie flat."""
    chart, labels = _without_crowded_arrows(chart), _label_count(chart)
    if chart.y is None:
        most = strips.spread(chart, _TALLEST_FRAME).height
        ideal, least = min(most, 300), min(0.85 * most, 190)
    else:
        most = frame.plane_height(chart, map_extent(chart), language, width)
        most = min(max(most, min(150 + 2.5 * labels, 300)), 350 + 4 * labels, _TALLEST_FRAME)
        ideal = min(most, 235 + 25 * chart.circle + 2 * labels, 330)
        # A cloud with a name or two stays legible in a low frame.
        least = min(0.85 * ideal, min(128 + 6 * labels, 165 + labels) + 2 * labels * chart.circle, 210)
    if width < WIDTH and chart.y is None:
        least, ideal, most = min(most, 110), min(most, 170), min(most, 230)
    elif width < WIDTH:
        least, ideal, most = min(0.62 * least, 125), min(0.75 * ideal, 200), min(0.75 * most, 230)
    if chart.compact:
        ideal, most = min(ideal, _TALLEST_COMPACT), min(most, _TALLEST_COMPACT)
    below = _height_below(chart, _legend(chart, symbols_of(chart.series, palette), language, width), width)
    return Heights(least + below, ideal + below, most + below)


def lay_out_map(chart: Map, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    chart = _without_crowded_arrows(chart)
    symbols = symbols_of(chart.series, palette)
    legend = _legend(chart, symbols, language, width)
    below = _height_below(chart, legend, width)
    room = max((map_heights(chart, language, palette, width).ideal if height is None else height) - below, 40)
    scene = Scene(0, width)
    if chart.y is None:
        panel, layers = _along_line(scene, chart, symbols, room, palette)
    else:
        panel, layers = _on_plane(scene, chart, symbols, room, language, palette)
    scene.panels.append(panel)
    scene.height = panel.box.bottom + below

    placer = Placer(panel.box, at_a_glance=chart.compact)
    for box in frame.draw_frame(scene, panel, chart, language):
        placer.reserve(box)
    for line in (panel.place(0, panel.up), *([panel.place(panel.across, 0)] if chart.y else ())):
        placer.penalise_line(line, 0.15)
    for layer in layers:
        _draw_cloud(scene, layer, placer, sum(len(other.places) for other in layers))
    for layer in layers:
        _draw_lines(scene, layer, placer, panel)
    # Named points go on top of the labels' white backing, and lines under it.
    points = [shape for layer in layers for shape in _named_points(layer, placer)]
    _write_labels(scene, layers, placer, plain_background=chart.density is None and chart.regions is None)
    scene.shapes += points
    legend.draw(scene, scene.height - legend.height)
    return scene


def _on_plane(
    scene: Scene, chart: Map, symbols: list[Symbol], room: float, language: Language, palette: Palette
) -> tuple[Panel, list[_Layer]]:
    panel = frame.fit_plane(chart, map_extent(chart), room, language, scene.width)
    if chart.regions is not None:
        scene.shapes += backgrounds.plane_regions(chart.regions, panel, palette)
    if chart.density is not None and chart.density.values.any():
        # The regions' borders matter most where the rows are, so they must show through.
        opacity = 1 if chart.regions is None else 0.6
        scene.shapes.append(replace(backgrounds.density_contours(chart.density, panel), opacity=opacity))
    if chart.circle:
        scene.shapes.append(Strokes([panel.place(*CIRCLE.T)], GUIDE, 0.7))
    layers = []
    for series, symbol in zip(chart.series, symbols, strict=True):
        places = panel.place(*_coordinates(series).T)
        outlines = [panel.place(*ellipse_outline(ellipse).T) for ellipse in series.ellipses]
        layers.append(_Layer(series, symbol, places, np.broadcast_to(panel.place(0, 0), places.shape), outlines))
    return panel, layers


def _along_line(
    scene: Scene, chart: Map, symbols: list[Symbol], room: float, palette: Palette
) -> tuple[Panel, list[_Layer]]:
    spread = strips.spread(chart, room)
    panel = frame.fit_line(chart, map_extent(chart), spread.height, scene.width)
    if chart.regions is not None:
        scene.shapes += backgrounds.line_regions(chart.regions, panel, palette)
    if chart.density is not None:
        strip = panel.box._replace(top=spread.curve[0], bottom=spread.curve[1])
        scene.shapes.append(backgrounds.density_curve(chart.density, panel, strip))
    if chart.circle:
        scene.shapes.append(Strokes([panel.place(bound, panel.up) for bound in (-1, 1)], GUIDE, 0.5, dashed=True))
    layers = []
    for series, symbol, levels in zip(chart.series, symbols, spread.levels, strict=True):
        x = _coordinates(series)[:, 0]
        # An ellipse flattens to an interval, drawn through the point nearest its centre.
        intervals = [
            np.column_stack([panel.x(ellipse.x + np.sqrt(ellipse.shape[0, 0]) * np.array([-1, 1])), [level, level]])
            for ellipse in series.ellipses
            for level in levels[np.argsort(np.abs(x - ellipse.x))[:1]]
        ]
        places, origins = (np.column_stack([panel.x(values), levels]) for values in (x, 0 * x))
        layers.append(
            _Layer(series if series.directed else replace(series, paths=[]), symbol, places, origins, intervals)
        )
    return panel, layers


def _without_crowded_arrows(chart: Map) -> Map:
    """Hundreds of arrows would merge into a blot: their tips are drawn as points."""
    series = [replace(one, arrows=False) if len(one.points) > _MOST_ARROWS else one for one in chart.series]
    return replace(chart, series=series)


def _height_below(chart: Map, legend: Legend, width: float) -> float:
    return frame.footer_height(chart.x, width) + legend.height


def _label_count(chart: Map) -> int:
    return sum(bool(point.label) and point.priority > 0 for series in chart.series for point in series.points)


def _coordinates(series: Series) -> Floats:
    return np.array([(point.x, point.y) for point in series.points], float).reshape(-1, 2)


def ellipse_outline(ellipse: Ellipse) -> Floats:
    variances, directions = np.linalg.eigh(np.nan_to_num(ellipse.shape))
    return np.asarray((CIRCLE[::2] * np.sqrt(variances.clip(0))) @ directions.T + (ellipse.x, ellipse.y), float)


def map_extent(chart: Map) -> Floats:
    """Everything that the frame must hold."""
    parts = [np.zeros((1, 2)), *map(_coordinates, chart.series)]
    points = np.vstack(parts)
    # No ellipse sets the scale: the frame makes some room for them, and cuts the rest.
    room = np.interp(len(points), (3, 8), _ELLIPSE_ROOM) * (np.ptp(points, axis=0).max() or np.inf)
    outlines = [ellipse_outline(ellipse) for series in chart.series for ellipse in series.ellipses]
    parts += [it.clip(points.min(axis=0) - room, points.max(axis=0) + room) for it in outlines]
    if chart.circle:
        parts.append(CIRCLE)
    if chart.density is not None:
        parts.append(backgrounds.density_extent(chart.density))
    return np.vstack(parts)


def _legend(chart: Map, symbols: list[Symbol], language: Language, width: float) -> Legend:
    entries = {
        series.name: Entry(series.name, Arrow(symbol) if series.arrows else replace(symbol, prominent=False).marker())
        for series, symbol in zip(chart.series, symbols, strict=True)
        if series.name and series.points
    }
    # One kind of point needs no key.
    kinds = list(entries.values()) * (sum(bool(it.points) for it in chart.series) > 1 or chart.density is not None)
    if chart.density is not None:
        grey = backgrounds.DENSITY_COLOURS
        name = language("render.density" if chart.y else "legend.curve")
        kinds.append(Entry(name, Marker("s", 6.5, grey[3], grey[1])))
    plain = Symbol("o", MUTED)
    bands = [
        Entry(name, Arrow(plain, band) if any(series.arrows for series in chart.series) else plain.marker(band))
        for band, name in enumerate(chart.bands or ())
    ]
    return Legend([kinds, bands], width)


def _draw_cloud(scene: Scene, layer: _Layer, placer: Placer, crowd: int) -> None:
    """The anonymous rows: smaller and fainter as they grow in number."""
    if layer.series.arrows:
        return
    scale, opacity = np.interp(crowd, (30, 300, 3000), (0.9, 0.6, 0.36)), np.interp(crowd, (30, 2000), (0.75, 0.35))
    for band, places in _by_band(layer, ~layer.named):
        # Sorted, so that not even the order in which they overlap follows the file.
        marker = replace(layer.symbol.marker(band, float(scale)), opacity=float(opacity))
        scene.shapes.append(Marks(places[np.lexsort(places.T)], marker, raster=True))
        placer.penalise(places, min(5, 150 / crowd))


def _draw_lines(scene: Scene, layer: _Layer, placer: Placer, panel: Panel) -> None:
    series, colour = layer.series, layer.symbol.colour
    if layer.outlines:
        scene.shapes.append(Areas(layer.outlines, colour, 0.08, panel.box))
        scene.shapes.append(Strokes(layer.outlines, tint(colour, 0.7), 0.6, clip=panel.box))
    paths = [layer.places[path] for path in series.paths if len(path) > 1]
    if paths and series.directed:
        starts, ends = np.vstack([path[:-1] for path in paths]), np.vstack([path[1:] for path in paths])
        lengths = np.hypot(*(ends - starts).T)[:, None]
        tips = ends - (ends - starts) * np.minimum(1, layer.radius / np.maximum(lengths, 1e-9))
        long_enough = lengths[:, 0] > 2 * layer.radius + 3
        scene.shapes += [
            Strokes(paths, colour, 0.9),
            Areas(arrowheads(starts[long_enough], tips[long_enough], 5.5), colour),
        ]
    elif paths:
        scene.shapes.append(
            Strokes(paths, tint(colour, float(np.interp(len(paths), (4, 18, 60), (0.5, 0.22, 0.1)))), 0.6)
        )
    for path in (*paths, *layer.outlines):
        placer.penalise_line(path, 0.3 if series.directed else 0.05)


def _named_points(layer: _Layer, placer: Placer) -> list[Shape]:
    shapes: list[Shape] = []
    if layer.series.arrows:
        bands = np.array([point.band for point in layer.series.points])
        for band in sorted(set(bands.tolist()), reverse=True):
            shapes += layer.symbol.arrows(layer.origins[bands == band], layer.places[bands == band], band)
        for shaft in np.stack([layer.origins, layer.places], axis=1):
            placer.penalise_line(shaft, 1.5)
    else:
        many = len(layer.places) > _MOST_VECTOR_MARKS
        for band, places in _by_band(layer, layer.named):
            shapes.append(Marks(places, layer.symbol.marker(band, 0.65 if many else 1), raster=many))
    placer.avoid_points(layer.places[layer.named], layer.radius)
    return shapes


def _by_band(layer: _Layer, chosen: NDArray[np.bool_]) -> list[tuple[int, Floats]]:
    """The poorly shown points first, so that the others are drawn over them."""
    bands = np.array([point.band for point in layer.series.points])
    return [(band, places) for band in (2, 1, 0) if len(places := layer.places[chosen & (bands == band)])]


def _write_labels(scene: Scene, layers: list[_Layer], placer: Placer, plain_background: bool) -> None:
    named = [
        (point, (x, y), layer)
        for layer in layers
        for point, (x, y) in zip(layer.series.points, layer.places.tolist(), strict=True)
        if typeface.words(point.label)
    ]
    named.sort(key=lambda item: -item[0].priority)
    crowd = len(named) * (WIDTH / scene.width) ** 2
    usual = LARGE if crowd <= 14 else NORMAL if crowd <= 40 else SMALL
    plates, leaders = [], []
    for point, place, layer in named:
        bold = layer.series.role == "group"
        size = LARGE if layer.symbol.prominent and crowd <= 40 else usual
        found = placer.place(point.label, place, layer.radius, size, bold) if point.priority > 0 else None
        if found is None:
            scene.unlabelled += 1
            continue
        x = {"left": found.box.left, "centre": found.box.centre[0], "right": found.box.right}[found.align]
        colour = mix(layer.symbol.colour, "#000000", 0.12)
        scene.write(found.lines, x, found.box.top, size, colour, align=found.align, bold=bold)
        plates.append(found.box.grown(0.8, -0.3).corners)
        leaders += [found.leader] * bool(found.leader)
    scene.shapes += [Areas(plates, WHITE, 0.9 if plain_background else 0.55), Strokes(leaders, INK, 0.35)]
    spots = [Spot(round(x, 1), round(y, 1), f"{point.label}\n{point.hover}".strip()) for point, (x, y), _ in named]
    scene.spots = spots[:_MOST_SPOTS]
