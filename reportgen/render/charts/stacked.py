"""The shares of each answer, as one bar for each row."""

import numpy as np

from reportgen.document.figures import StackedBars
from reportgen.render import typeface
from reportgen.render.charts.legend import Entry, Legend
from reportgen.render.charts.numbers import spread, widest, written
from reportgen.render.charts.rows import Pitch, Rows
from reportgen.render.charts.scene import LEADING, NORMAL, SMALL, Areas, Box, Marker, Marks, Panel, Scene, Spot
from reportgen.render.palette import INK, MUTED, RULE, WHITE, Palette, contrast, tint
from reportgen.text.language import Language
from reportgen.text.polarity import is_nothing

_OPT_OUTS = ("#ece7db", "#bdb6a4", "#8a8472")
"""Warm greys, apart from the cool grey of a scale's middle."""
_SWATCH, _BETWEEN = 8.0, 6.0
_LINE = NORMAL * LEADING


def lay_out_stacked(
    chart: StackedBars, language: Language, palette: Palette, height: float | None, width: float
) -> Scene:
    scene, colours = Scene(0, width), answer_colours(chart, palette)
    rows = Rows(scene, chart.rows, (0.44 - 0.04 * len(chart.net_titles)) * width)
    titles = [_net_title(title, 34 if scene.is_narrow else 52) for title in chart.net_titles]
    column = max(widest((line for lines in titles for line in lines), NORMAL), 18) + 7
    right = width - column * len(titles)
    centres = [right + 3.5 + column * (number + 0.5) for number in range(len(titles))]
    top = _name_answers(scene, chart, colours, rows.left, right, max(map(len, titles), default=0) * _LINE)
    for lines, x in zip(titles, centres, strict=True):
        scene.write(lines, x, top - len(lines) * _LINE, NORMAL, INK, align="centre", bold=True)
    pitch = Pitch(10.2, 12.5, 17) if scene.is_narrow else Pitch(11, 15.5, 17)
    placed = rows.place(top + 1.5, 0, height, pitch, language)
    panel = Panel(Box(rows.left, top, right, rows.bottom), (0, 1), (0, 1))
    scene.panels.append(panel)
    half = min(0.41 * rows.pitch, 6.5)
    segments: list[list[Box]] = [[] for _ in colours]
    for index, row, y in placed:
        rows.write_label(index, y)
        edges = panel.x(np.cumsum([0, *np.nan_to_num(row.shares)]).clip(0, 1)).tolist()
        for answer, share in enumerate(row.shares):
            if share > 0:
                box = Box(edges[answer], y - half, max(edges[answer + 1] - 0.5, edges[answer] + 0.1), y + half)
                segments[answer].append(box)
                _write_share(scene, box, written(share, "percent", language, bare=True), colours[answer])
                hover = f"{row.label}\n{chart.answers[answer]}\n{written(share, 'percent', language)}"
                scene.spots.append(Spot(round(box.centre[0], 1), round(y, 1), hover))
        for net, x in zip(row.nets, centres, strict=False):
            bare = written(net, chart.net_style, language, bare=True)
            scene.label(bare, x + widest(["00"], scene.size) / 2, y, INK, align="right", bold=True)
    scene.shapes += [Areas([box.corners for box in boxes], it) for boxes, it in zip(segments, colours, strict=True)]
    return scene


def _net_title(title: str, room: float) -> list[str]:
    longest_word = min(widest(typeface.words(title), NORMAL), 55)
    return typeface.wrap(title, NORMAL, max(room, longest_word) + 0.1, True, most=3)


def answer_colours(chart: StackedBars, palette: Palette) -> list[str]:
    count = len(chart.answers) - chart.opt_outs
    if chart.ordered and is_nothing(chart.answers[count - 1]):
        # Amounts fade towards none: there is no opposite side to take the second colour.
        colours = [tint(palette.main, it) for it in np.linspace(1, 0.55 if count < 4 else 0.35, count - 1).tolist()] + [
            RULE
        ]
    elif chart.ordered:
        strengths = np.linspace(1, 0.5 if count < 6 else 0.3, count // 2).tolist()
        colours = [tint(palette.main, it) for it in strengths] + [RULE] * (count % 2)
        colours += [tint(palette.accent, it) for it in reversed(strengths)]
    else:
        # Dark and pale by turns, so that neighbours differ in grey too.
        colours = [tint(palette.tone(it), 0.4 if (it + it // len(palette.tones)) % 2 else 0.88) for it in range(count)]
    return colours + [_OPT_OUTS[number % len(_OPT_OUTS)] for number in range(chart.opt_outs)]


def _write_share(scene: Scene, box: Box, figure: str, background: str) -> None:
    size = SMALL if scene.is_narrow else NORMAL
    if typeface.width(figure, size) + 1.2 <= box.width:
        colour = max(WHITE, INK, key=lambda it: contrast(it, background))
        scene.label(figure, *box.centre, colour, size=size, align="centre")


def _name_answers(
    scene: Scene, chart: StackedBars, colours: list[str], left: float, right: float, least: float
) -> float:
    """Over the first bar's segments if the names fit there, and otherwise as a legend. Returns where they end."""
    # Up to three answers on a scale are told by their colour and their place. More need a swatch each.
    plain = chart.ordered and len(colours) <= 3 and not chart.opt_outs
    indent = 0 if plain else _SWATCH
    for most in (1, 2, 3):
        names = [_balanced(answer, most, plain) for answer in chart.answers]
        sizes = [widest(lines, NORMAL) + indent + _BETWEEN for lines in names]
        if sum(sizes) <= right - left + _BETWEEN:
            break
    else:
        entries = [Entry(name, Marker("s", 5.5, it, it)) for name, it in zip(chart.answers, colours, strict=True)]
        legend = Legend([entries], right)
        return legend.draw_above(scene, left, least)
    bottom = max(max(map(len, names)) * _LINE, least)
    shares = np.nan_to_num(chart.rows[0].shares) if chart.rows else np.zeros(len(names))
    wanted = (left + (right - left) * (np.cumsum(shares) - shares / 2)).tolist()
    wanted = [(left + right) / 2] * len(names) if plain else wanted
    low, high = left - _BETWEEN / 2, right + _BETWEEN / 2
    wanted[0], wanted[-1] = low + sizes[0] / 2, high - sizes[-1] / 2
    for lines, size, centre, colour in zip(names, sizes, spread(wanted, sizes, low, high), colours, strict=True):
        x, y = centre - (size - _BETWEEN) / 2, bottom - len(lines) * _LINE
        if not plain:
            scene.shapes.append(Marks(np.array([[x + 3.1, bottom - _LINE / 2]]), Marker("s", 5.5, colour, colour)))
            scene.write(lines, x + indent, y, NORMAL, INK)
        elif lines is names[-1]:
            scene.write(lines, right, y, NORMAL, MUTED if colour == RULE else colour, align="right", bold=True)
        else:
            scene.write(lines, x, y, NORMAL, MUTED if colour == RULE else colour, bold=True)
    return bottom


def _balanced(text: str, most: int, bold: bool) -> list[str]:
    """On `most` lines at most, as narrow as that allows without breaking a word."""
    room = max(widest(typeface.words(text), NORMAL), typeface.width(text, NORMAL, bold) / most) + 0.1
    while len(lines := typeface.wrap(text, NORMAL, room, bold)) > most:
        room += 3
    return lines
