"""The share of each axis, with the cut after those that are kept."""

import numpy as np

from reportgen.document.figures import Scree
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.scene import LARGE, NORMAL, SMALL, Areas, Box, Panel, Scene, Strokes
from reportgen.render.palette import INK, MUTED, RULE, Palette
from reportgen.text.language import Language

_HEIGHT, _LEAST = 158.0, 110.0
_WIDEST_SLOT = 80.0


def lay_out_scree(chart: Scree, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    tall = _HEIGHT if height is None else min(max(height, _LEAST), _HEIGHT)
    scene, count = Scene(tall, width, slack=tall - _LEAST), len(chart.values)
    intervals = np.empty((0, 2)) if chart.intervals is None else chart.intervals[:count]
    tops = np.array(chart.values, float)
    tops[: len(intervals)] = np.fmax(tops[: len(intervals)], intervals[:, 1])
    up = (0.0, 1.12 * float(tops.max(initial=0)) or 1.0)
    marks = [mark for mark in ticks.about(5, up, language, "percent") if mark[0] <= 1]
    box = Box(ticks.breadth(marks), 17 if chart.y_title else 10, scene.width, tall - 25)
    slot = min(box.width / max(count, 1), _WIDEST_SLOT)
    box = box._replace(right=box.left + slot * max(count, 1))
    panel = Panel(box, (0.5, max(count, 1) + 0.5), up)
    scene.panels.append(panel)
    scene.write(typeface.wrap(chart.y_title, LARGE, scene.width, most=1), 0, 0, LARGE, MUTED)
    ticks.write_beside(scene, panel, marks)

    centres = panel.x(np.arange(1, count + 1)).tolist()
    bars = [
        Box(x - 0.36 * slot, y, x + 0.36 * slot, box.bottom).corners
        for x, y in zip(centres, panel.y(chart.values).tolist(), strict=True)
    ]
    scene.shapes += [Areas(bars[: chart.kept], palette.main_soft), Areas(bars[chart.kept :], RULE)]
    whiskers = [panel.place(axis, interval) for axis, interval in enumerate(intervals, 1)]
    scene.shapes.append(Strokes(whiskers, INK, 0.8))
    ticks.rule_base(scene, panel)

    figures = [language.number(value, "percent1") for value in chart.values]
    if all(typeface.width(figure, SMALL, True) < slot - 1 for figure in figures):
        for axis, (x, y, figure) in enumerate(zip(centres, panel.y(tops).tolist(), figures, strict=True)):
            kept = axis < chart.kept
            scene.label(
                figure, x, y - 6, palette.main if kept else MUTED, size=SMALL, align="centre", bold=kept, backed=True
            )
    step = int(ticks.round_step(max(1, 13 / slot)))
    numbers = sorted({1, *range(step, count + 1, step)})
    ticks.write_below(scene, panel, [(axis, str(axis)) for axis in numbers], notched=False)
    middle = float(panel.x((count + 1) / 2)) if count > 3 else box.left
    scene.write(chart.x_title, middle, tall - 10.5, LARGE, MUTED, align="centre" if count > 3 else "left")
    _mark_cut(scene, panel, chart, palette)
    return scene


def _mark_cut(scene: Scene, panel: Panel, chart: Scree, palette: Palette) -> None:
    x, box = float(panel.x(chart.kept + 0.5)), panel.box
    scene.shapes.append(Strokes([[(x, box.top - 3), (x, box.bottom)]], palette.accent, 0.8, dashed=True))
    label = typeface.wrap(chart.cut_label, NORMAL, scene.width / 2 - 30, True, most=1)
    # Above the panel, where no bar's figure can be, unless the title of the scale is there.
    clear_of_title = x > typeface.width(chart.y_title, LARGE) + 8
    top = box.top - 8 if clear_of_title else box.top - 6.5
    if x < scene.width / 2:
        scene.write(label, x + 4, top, NORMAL, palette.accent, bold=True)
    else:
        scene.write(label, x - 4, top, NORMAL, palette.accent, align="right", bold=True)
