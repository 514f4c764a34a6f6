"""One horizontal bar for each row."""

import math

from reportgen.document.figures import Bar, Bars
from reportgen.render import typeface
from reportgen.render.charts.numbers import SHARES, widest, written
from reportgen.render.charts.rows import GAP, Pitch, Rows
from reportgen.render.charts.scene import LEADING, NORMAL, Align, Areas, Box, Panel, Scene, Strokes
from reportgen.render.palette import GUIDE, INK, MUTED, WHITE, Palette, tint
from reportgen.text.language import Language

_LINE = NORMAL * LEADING
_BEFORE_FIGURE = 3.0


def lay_out_bars(chart: Bars, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    scene = Scene(0, width)
    has_margins = any(bar.margin > 0 for bar in chart.rows)
    # Between two named sides, each label faces its bar across the axis, unless a line may cross it there.
    facing = bool(chart.sides or chart.reach) and not has_margins and not chart.reference
    rows = Rows(scene, chart.rows, width / 2 - GAP if facing else None)
    figures = [(bar.text or written(bar.value, chart.style, language)) * chart.figures for bar in chart.rows]
    left = 0 if facing else rows.left
    pointing = (f"←\u00a0{chart.sides[0]}", f"{chart.sides[1]}\u00a0→") if chart.sides else ()
    sides = [typeface.abridge(name, NORMAL, (width - left) / 2 - 4, True, 2) for name in pointing]
    top, foot = (_LINE + 2) * bool(chart.reference), (max(map(len, sides)) * _LINE + 3 if sides else 0)
    pitch = Pitch(10.2, 13.5, 19) if scene.is_narrow else Pitch(11, 15.5, 19)
    placed = rows.place(top, foot, height, pitch, language)

    ends = [end for bar in chart.rows for end in interval(bar, chart) if math.isfinite(end)]
    origin = chart.reference.value if chart.reference and chart.from_reference else 0
    ends += [origin, chart.reference.value if chart.reference else 0]
    reach = max(chart.reach or 0, *map(abs, ends))
    low, high = (-reach, reach) if chart.sides or chart.reach else (min(ends), max(ends))
    room = widest(figures, scene.size) + _BEFORE_FIGURE
    box = Box(left + room * (low < origin), top, width - room, rows.bottom)
    panel = Panel(box, (low, high) if high > low else (-bool(chart.sides), 1), (0, 1))
    scene.panels.append(panel)
    zero, half = float(panel.x(origin)), min(0.38 * rows.pitch, 6.5)
    some_highlighted = any(bar.highlighted for bar in chart.rows)
    for index, bar, y in placed:
        negative = bar.value < origin
        rows.write_label(index, y, zero if facing else None, after=facing and negative)
        end = zero
        if math.isfinite(bar.value):
            strength = 0.3 if some_highlighted and not bar.highlighted else 0.65 if has_margins else 1
            colour = tint(palette.accent if negative else palette.main, strength)
            scene.shapes.append(Areas([Box(zero, y - half, float(panel.x(bar.value)), y + half).corners], colour))
            start, stop = panel.x(interval(bar, chart)).tolist()
            end = start if negative else stop
            if bar.margin > 0:
                caps = [[(x, y - 1.8), (x, y + 1.8)] for x in (start, stop)]
                scene.shapes.append(Strokes([[(start, y), (stop, y)], *caps], INK, 0.6))
        x = end + (-_BEFORE_FIGURE if negative else _BEFORE_FIGURE)
        if chart.reference and not negative and x - 2 < (line := float(panel.x(chart.reference.value))) < x + room:
            # A figure that the line would strike through stands beyond it.
            x = line + _BEFORE_FIGURE
        side: Align = "right" if negative else "left"
        scene.label(figures[index], x, y, INK, align=side, bold=bar.highlighted)
    scene.shapes.append(Strokes([[(zero, top), (zero, rows.bottom)]], GUIDE, 0.5))
    if chart.reference:
        whole = chart.reference
        _draw_reference(
            scene, panel, whole.label, whole.value, whole.text or written(whole.value, chart.style, language)
        )
    if sides:
        scene.write(sides[0], left, rows.bottom + 3, NORMAL, palette.accent, bold=True)
        scene.write(sides[1], width, rows.bottom + 3, NORMAL, palette.main, align="right", bold=True)
    return scene


def interval(bar: Bar, chart: Bars) -> tuple[float, float]:
    margin = bar.margin if bar.margin > 0 else 0
    low, high = bar.value - margin, bar.value + margin
    return (max(low, 0), min(high, 1)) if chart.style in SHARES and 0 <= bar.value <= 1 else (low, high)


def _draw_reference(scene: Scene, panel: Panel, name: str, value: float, figure: str) -> None:
    x, text = float(panel.x(value)), f"{typeface.clip(name, NORMAL, scene.width / 2, True)} {figure}"
    half = typeface.width(text, NORMAL, True) / 2
    scene.write(text, min(max(x, half), scene.width - half), 0, NORMAL, MUTED, align="centre", bold=True)
    # Dashes on a white line show on dark bars and on pale ones.
    line = [[(x, panel.box.top - 1.5), (x, panel.box.bottom)]]
    scene.shapes += [Strokes(line, WHITE, 0.7), Strokes(line, INK, 0.7, dashed=True)]
