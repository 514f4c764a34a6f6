"""Groups as dots on a line for each row."""

import math
from dataclasses import replace

import numpy as np

from reportgen.document.figures import DotPlot, group_tone
from reportgen.render.charts import ticks
from reportgen.render.charts.legend import Entry, Legend
from reportgen.render.charts.numbers import limits_of, spread, widest, written
from reportgen.render.charts.rows import Pitch, Rows
from reportgen.render.charts.scene import NORMAL, SMALL, Box, Marker, Marks, Panel, Scene, Spot, Strokes
from reportgen.render.charts.symbols import tone_symbol
from reportgen.render.palette import INK, MUTED, RULE, WHITE, Palette
from reportgen.text.language import Language

_OVERALL = Marker("|", 9, INK, INK)
_BESIDE, _ABOVE, _TOUCHING = 5.5, 8.6, 3.5


def lay_out_dots(chart: DotPlot, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene = Scene(0, width)
    rows = Rows(scene, chart.rows, 0.4 * width)
    symbols = [tone_symbol(group_tone(at, len(chart.groups)), palette) for at in range(len(chart.groups))]
    markers = [replace(symbol.marker(scale=1.5), edge=WHITE) for symbol in symbols] + [_OVERALL]
    names, colours = [*chart.groups, chart.overall], [*(symbol.colour for symbol in symbols), MUTED]
    lines = [[*row.values, math.nan if row.overall is None else row.overall] for row in chart.rows]
    has_overall = any(row.overall is not None for row in chart.rows)
    entries = [Entry(name, marker) for name, marker in zip(names, markers, strict=True) if name]
    top = Legend([entries[: len(symbols) + has_overall]], width).draw_above(scene, rows.left)
    # Two dots have a figure on each side. More have their figures above them.
    beside = len(symbols) + has_overall <= 2
    pitch = Pitch(10.5, 14.5, 20) if beside else Pitch(21, 24, 28)
    placed = rows.place(top, ticks.DEPTH, height, pitch, language)

    figures = [[written(value, chart.style, language, bare=True) for value in line] for line in lines]
    longest = widest((figure for line in figures for figure in line), NORMAL)
    inset = longest + _BESIDE if beside else max(longest / 2, 4)
    across = limits_of((value for line in lines for value in line), chart.style, 0.04)
    panel = Panel(Box(rows.left + inset, top, width - inset, rows.bottom), across, (0, 1))
    scene.panels.append(panel)
    marks = ticks.about(max(panel.box.width / 50, 4), across, language, chart.style)
    ticks.write_below(scene, panel, marks)
    marks_at: list[list[tuple[float, float]]] = [[] for _ in markers]
    for index, row, middle in placed:
        y = middle if beside else middle + 3.6
        rows.write_label(index, middle if beside else middle + 2)
        dots = sorted((x, group) for group, x in enumerate(panel.x(lines[index]).tolist()) if math.isfinite(x))
        scene.shapes.append(Strokes([[(rows.left, y), (width, y)]], RULE, 0.4))
        if not dots:
            continue
        scene.shapes.append(Strokes([[(dots[0][0], y), (dots[-1][0], y)]], RULE, 2.6))
        texts = [figures[index][group] for _, group in dots]
        sizes = [widest([text], SMALL) + 2.5 for text in texts]
        centres = spread([x for x, _ in dots], sizes, rows.left - 1, width + 1)
        for rank, ((x, group), lift) in enumerate(zip(dots, _lifts([x for x, _ in dots]), strict=True)):
            marks_at[group].append((x, y + lift * (group < len(symbols) and len(symbols) > 1)))
            value = written(lines[index][group], chart.style, language)
            scene.spots.append(Spot(round(x, 1), round(y, 1), f"{names[group]}\n{row.label}\n{value}"))
            if not beside:
                if sum(sizes) <= width - rows.left + 2 or rank in (0, len(dots) - 1):
                    at = min(centres[rank], width - sizes[rank] / 2)
                    scene.label(texts[rank], at, y - _ABOVE, colours[group], size=SMALL, align="centre", bold=True)
            elif rank == len(dots) - 1:
                scene.label(texts[rank], x + _BESIDE, y, colours[group], size=NORMAL, bold=True, backed=True)
            else:
                scene.label(
                    texts[rank], x - _BESIDE, y, colours[group], size=NORMAL, align="right", bold=True, backed=True
                )
    scene.shapes += [Marks(np.array(at), marker) for at, marker in zip(marks_at, markers, strict=True) if at]
    return scene


def _lifts(places: list[float]) -> list[float]:
    """Dots that would hide each other move up and down by turns."""
    crowded = [sum(abs(x - other) < _TOUCHING for other in places) > 1 for x in places]
    return [(1.7 if rank % 2 else -1.3) * is_crowded for rank, is_crowded in enumerate(crowded)]
