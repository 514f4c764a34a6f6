"""A matrix of correlations as coloured cells."""

import math

import numpy as np
from numpy.typing import NDArray

from reportgen.document.figures import Floats, Heatmap
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.scene import LEADING, SMALL, Box, Panel, Pixels, Scene, Strokes
from reportgen.render.palette import GUIDE, INK, MUTED, Palette, channels
from reportgen.text.language import Language

_LARGEST_SIDE, _LARGEST_CELL, _LONGEST_NAME = 270.0, 12.0, 165.0
_LINE = SMALL * LEADING


def lay_out_heatmap(chart: Heatmap, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    """The columns go by the numbers of the rows, so that the names are written once, and level."""
    count = len(chart.labels)
    longest = min(_LONGEST_NAME, width / 3)
    side = min(_LARGEST_SIDE, width - longest - 62, math.inf if height is None else max(height - 3 * _LINE, 60))
    cell = min(side / count, _LARGEST_CELL)
    named = range(0, count, math.ceil(_LINE / cell))
    names = [typeface.clip(chart.labels[index], SMALL, longest) for index in named]
    digits = typeface.width(str(count), SMALL) + 2 * ticks.GAP
    margin = ticks.breadth([(0, name) for name in names]) + digits
    box = Box(margin, _LINE / 2, margin + count * cell, _LINE / 2 + count * cell)
    scene = Scene(box.bottom + ticks.GAP + _LINE + 1, width, unlabelled=count - len(names))
    scene.shapes += [
        Pixels(_colours(chart.values, palette), box),
        Strokes([[*box.corners, box.corners[0]]], GUIDE, 0.4),
    ]
    for index, name in zip(named, names, strict=True):
        top = box.top + (index + 0.5) * cell - _LINE / 2
        scene.write(name, box.left - digits, top, SMALL, INK, align="right")
        scene.write(str(index + 1), box.left - ticks.GAP, top, SMALL, MUTED, align="right")
    for index in range(0, count, math.ceil((digits - 2 * ticks.GAP + 2) / cell)):
        scene.write(
            str(index + 1), box.left + (index + 0.5) * cell, box.bottom + ticks.GAP, SMALL, MUTED, align="centre"
        )

    key = Panel(Box(box.right + 28, box.top, box.right + 36, box.top + min(box.height, 100)), (0, 1), (-1, 1))
    scene.shapes.append(Pixels(_colours(np.linspace(1, -1, 41)[:, None], palette), key.box))
    ticks.write_beside(scene, key, ticks.about(key.box.height / 20, key.up, language), ruled=False)
    return scene


def _colours(values: Floats, palette: Palette) -> NDArray[np.uint8]:
    values = np.clip(np.nan_to_num(values), -1, 1)[..., None]
    ends = np.where(values >= 0, channels(palette.main), channels(palette.accent))
    return np.asarray(255 + np.abs(values) * (ends - 255), np.uint8)
