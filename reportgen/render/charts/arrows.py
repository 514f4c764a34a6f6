"""The change in each row, as an arrow from before to after."""

import math

import numpy as np

from reportgen.document.figures import ArrowRow, Arrows
from reportgen.render import typeface
from reportgen.render.charts.numbers import limits_of, signed, widest, written
from reportgen.render.charts.rows import Pitch, Rows
from reportgen.render.charts.scene import LEADING, NORMAL, Areas, Box, Marker, Marks, Panel, Scene, Strokes
from reportgen.render.charts.symbols import arrowheads
from reportgen.render.palette import GUIDE, INK, MUTED, RULE, Palette
from reportgen.text.language import Language

_HEAD, _BESIDE = 5.0, 3.5


def lay_out_arrows(chart: Arrows, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene = Scene(0, width)
    rows = Rows(scene, chart.rows, 0.4 * width)
    changes = [row.text or difference(row, chart, language) for row in chart.rows]
    title = typeface.clip(chart.change_title, NORMAL, width / 4, True)
    scene.write(title, width, 0, NORMAL, INK, align="right", bold=True)
    if chart.waves:
        room = (width - rows.left - widest([title], NORMAL)) / 2 - 12
        before, after = (typeface.clip(wave, NORMAL, room, True) for wave in chart.waves)
        scene.write(f"{before} →", rows.left, 0, NORMAL, MUTED)
        scene.write(after, scene.texts[-1].box.right + 2, 0, NORMAL, INK, bold=True)
    top = (NORMAL * LEADING + 2) * bool(chart.waves or title)
    placed = rows.place(top, 0.5, height, Pitch(11, 16, 22), language)

    values = [value for row in chart.rows for value in (row.before, row.after)]
    inset = widest((written(value, chart.style, language) for value in values), scene.size) + _BESIDE
    left, right = rows.left + inset, width - widest(changes, scene.size) - 9 - inset
    panel = Panel(Box(left, top, max(right, left + 1), rows.bottom), limits_of(values, chart.style), (0, 1))
    scene.panels.append(panel)
    scene.shapes.append(Strokes([[(0, y), (width, y)] for y in rows.borders], RULE, 0.4))
    for index, row, y in placed:
        rows.write_label(index, y)
        falls = row.after < row.before
        colour = MUTED if row.muted else palette.accent if falls else palette.main
        scene.label(changes[index], width, y, colour, align="right", bold=not row.muted)
        start, end = panel.x([row.before, row.after]).tolist()
        _draw_arrow(scene, start, end, y, GUIDE if row.muted else colour)
        for x, value, is_after in ((start, row.before, False), (end, row.after, True)):
            if math.isfinite(value):
                on_right = is_after != falls
                scene.label(
                    written(value, chart.style, language),
                    x + (_BESIDE if on_right else -_BESIDE),
                    y,
                    colour if is_after else MUTED,
                    align="left" if on_right else "right",
                    bold=is_after and not row.muted,
                )
    return scene


def difference(row: ArrowRow, chart: Arrows, language: Language) -> str:
    change = row.after - row.before
    if chart.style == "percent1":
        return language.number(change, "points")
    return signed(written(change, "points" if chart.style == "percent" else chart.style, language))


def _draw_arrow(scene: Scene, start: float, end: float, y: float, colour: str) -> None:
    """A dot where nothing moved, or where one end is unknown. A short arrow keeps its whole head."""
    if not abs(end - start) > 0.3:
        places = np.array([[x, y] for x in (start, end) if math.isfinite(x)][:1]).reshape(-1, 2)
        scene.shapes.append(Marks(places, Marker("o", 2.6, colour, colour)))
        return
    length = math.copysign(_HEAD, end - start)
    tip = end if abs(end - start) > _HEAD else (start + end + length) / 2
    if abs(end - start) > _HEAD:
        scene.shapes.append(Strokes([[(start, y), (tip - 0.8 * length, y)]], colour, 1.5))
    heads = arrowheads(np.array([[tip - length, y]]), np.array([[tip, y]]), _HEAD, 0.52)
    scene.shapes.append(Areas(heads, colour))
