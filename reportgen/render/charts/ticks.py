"""Round values along an axis, written in the report's language."""

import math

from reportgen.render import typeface
from reportgen.render.charts.numbers import SHARES
from reportgen.render.charts.scene import LEADING, SMALL, Panel, Scene, Strokes
from reportgen.render.palette import GUIDE, MUTED, RULE
from reportgen.text.language import Language, Style

Ticks = list[tuple[float, str]]
GAP = 4.0
"""Between a panel and its numbers."""
DEPTH = GAP + SMALL * LEADING


def round_step(rough: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that reaches `rough`."""
    power = 10.0 ** math.floor(math.log10(rough))
    return next(it * power for it in (1, 2, 5, 10) if it * power >= rough * (1 - 1e-9))


def ticks(limits: tuple[float, float], step: float, language: Language, style: Style = "number") -> Ticks:
    percent = style in (*SHARES, "points")
    factor = 100 if percent or style == "score" else 1
    decimals = max(0, -math.floor(math.log10(step * factor) + 1e-9))

    def written(value: float) -> str:
        if decimals > 6 or step > 1e12:
            return language.number(value * factor, "number")
        figure = language.decimal(value * factor, decimals if value else 0)
        return language("format.percent", figure=figure) if percent else figure

    first, last = math.ceil(limits[0] / step - 1e-9), math.floor(limits[1] / step + 1e-9)
    return [(count * step, written(count * step)) for count in range(first, last + 1)]


def about(count: float, limits: tuple[float, float], language: Language, style: Style = "number") -> Ticks:
    """At most `count` intervals."""
    return ticks(limits, round_step((limits[1] - limits[0]) / count), language, style)


def breadth(marks: Ticks) -> float:
    """The room that the numbers take beside a panel."""
    return GAP + max((typeface.width(text, SMALL) for _, text in marks), default=0)


def write_below(scene: Scene, panel: Panel, marks: Ticks, notched: bool = True, overhang: float = GAP) -> None:
    """Skips a text that would touch the next, and holds the outer ones within the panel's width."""
    box, free_until, notches = panel.box, math.inf, []
    for value, text in reversed(marks):
        x, length = float(panel.x(value)), typeface.width(text, SMALL)
        left = min(max(x - length / 2, box.left - GAP, 0), min(box.right + overhang, scene.width) - length)
        if left + length <= free_until:
            scene.write(text, left, box.bottom + GAP, SMALL, MUTED)
            notches.append([(x, box.bottom), (x, box.bottom + 2.5)])
            free_until = left - GAP
    if notched and notches:
        scene.shapes.append(Strokes(notches, GUIDE))


def write_beside(scene: Scene, panel: Panel, marks: Ticks, ruled: bool = True) -> None:
    """With a rule across the panel at each value, or else a notch."""
    box, levels = panel.box, [float(panel.y(value)) for value, _ in marks]
    for y, (_, text) in zip(levels, marks, strict=True):
        top = min(max(y - SMALL * LEADING / 2, 0), box.bottom - GAP)
        scene.write(text, box.left - GAP, top, SMALL, MUTED, align="right")
    end = box.right if ruled else box.left - 2.5
    if marks:
        scene.shapes.append(Strokes([[(box.left, y), (end, y)] for y in levels], RULE if ruled else GUIDE, 0.4))


def rule_base(scene: Scene, panel: Panel) -> None:
    box = panel.box
    scene.shapes.append(Strokes([[(box.left, box.bottom), (box.right, box.bottom)]], MUTED, 0.6))
