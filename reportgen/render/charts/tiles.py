"""Segments as small cards: a large share, a name, and what sets each apart."""

from reportgen.document.figures import Tiles
from reportgen.render import typeface
from reportgen.render.charts.numbers import widest, written
from reportgen.render.charts.scene import LARGE, LEADING, NORMAL, Scene, Strokes
from reportgen.render.palette import INK, Palette
from reportgen.text.language import Language

_FIGURE, _GUTTER, _INSET = 13.0, 10.0, 3.5


def figures_of(chart: Tiles, language: Language) -> list[str]:
    return [
        str(at) if it.share is None else written(it.share, "percent", language) for at, it in enumerate(chart.tiles, 1)
    ]


def lay_out_tiles(chart: Tiles, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene = Scene(0, width)
    across = max(min(len(chart.tiles), 3), 1) if not scene.is_narrow else 1 if len(chart.tiles) <= 4 else 2
    span = (width - (across - 1) * _GUTTER) / across
    shares = figures_of(chart, language)
    indent = widest(shares, _FIGURE) + 6
    for first in range(0, len(chart.tiles), across):
        top = scene.height + 1
        for place, tile in enumerate(chart.tiles[first : first + across], first):
            left, colour = (place - first) * (span + _GUTTER), palette.tone(place if tile.tone is None else tile.tone)
            title = typeface.wrap(tile.title, LARGE, span - indent, True, most=2)
            text = typeface.wrap(tile.text, NORMAL, span - indent, most=3)
            under = top + _INSET + len(title) * LARGE * LEADING + 1
            scene.shapes.append(Strokes([[(left, top), (left + span, top)]], colour, 1))
            scene.write(shares[place], left, top + _INSET, _FIGURE, colour, bold=True)
            scene.write(title, left + indent, top + _INSET, LARGE, colour, bold=True)
            scene.write(text, left + indent, under, NORMAL, INK)
            bottom = max(under + len(text) * NORMAL * LEADING, top + _INSET + _FIGURE * LEADING)
            scene.height = max(scene.height, bottom + _INSET)
    scene.height = max(scene.height, 1)
    return scene
