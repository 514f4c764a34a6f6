"""The top of a hierarchy, coloured by segment under its cut."""

from collections import defaultdict

from reportgen.document.figures import Floats, Tree
from reportgen.render import typeface
from reportgen.render.charts import ticks
from reportgen.render.charts.legend import Entry, Legend
from reportgen.render.charts.scene import LARGE, Box, Marks, Panel, Scene, Strokes
from reportgen.render.charts.symbols import tone_symbol
from reportgen.render.palette import GUIDE, INK, MUTED, Palette
from reportgen.text.language import Language

_HEIGHT, _LEAST = 150.0, 85.0


def lay_out_tree(chart: Tree, language: Language, palette: Palette, height: float | None, width: float) -> Scene:
    legend = Legend(
        [[Entry(name, tone_symbol(tone, palette).marker()) for tone, name in enumerate(chart.names)]], width
    )
    tall = _HEIGHT if height is None else min(max(height - legend.height, _LEAST), _HEIGHT)
    scene = Scene(tall + legend.height, width, slack=tall - _LEAST)
    up = (0.0, 1.04 * max([chart.cut, *(height for _, _, height in chart.merges)]) or 1.0)
    marks = ticks.about(5, up, language)
    panel = Panel(Box(ticks.breadth(marks), 17, scene.width, tall - 6), (-0.7, len(chart.tones) - 0.3), up)
    scene.panels.append(panel)
    scene.write(typeface.wrap(chart.y_title, LARGE, scene.width, most=1), 0, 0, LARGE, MUTED)
    ticks.write_beside(scene, panel, marks, ruled=False)
    scene.shapes.append(Strokes([panel.place(panel.across[0], up)], GUIDE, 0.4))

    order = _leaf_order(chart)
    nodes = [(float(order.index(leaf)), 0.0) for leaf in range(len(chart.tones))]
    tones: list[int | None] = [*chart.tones]
    branches: dict[int | None, list[Floats]] = defaultdict(list)
    for first, second, level in chart.merges:
        for child in (first, second):
            x, y = nodes[child]
            branches[tones[child]].append(panel.place(x, [y, level]))
        tones.append(tones[first] if tones[first] == tones[second] else None)
        branches[tones[-1]].append(panel.place([nodes[first][0], nodes[second][0]], level))
        nodes.append(((nodes[first][0] + nodes[second][0]) / 2, level))
    for tone, paths in branches.items():
        scene.shapes.append(Strokes(paths, GUIDE if tone is None else palette.tone(tone), 1))
    for tone in sorted(set(chart.tones)):
        places = panel.place([x for x, leaf in enumerate(order) if chart.tones[leaf] == tone], 0)
        scene.shapes.append(Marks(places, tone_symbol(tone, palette).marker(scale=0.85)))
    scene.shapes.append(Strokes([panel.place(panel.across, chart.cut)], INK, 0.6, dashed=True))
    legend.draw(scene, tall)
    return scene


def _leaf_order(chart: Tree) -> list[int]:
    """An order in which no branches cross."""
    under = {leaf: [leaf] for leaf in range(len(chart.tones))}
    for node, (first, second, _) in enumerate(chart.merges, len(chart.tones)):
        left, right = sorted((under.pop(first), under.pop(second)), key=lambda leaves: chart.tones[leaves[0]])
        under[node] = left + right
    return [leaf for leaves in under.values() for leaf in leaves]
