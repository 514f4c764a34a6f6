"""Lays each kind of chart out as a scene."""

from collections.abc import Callable

from reportgen.document import figures
from reportgen.render.charts import arrows, bars, dots, heatmap, lines, maps, panels, scree, stacked, tiles, tree
from reportgen.render.charts.scene import WIDTH, Scene
from reportgen.render.palette import Palette
from reportgen.text.language import Language

_LAYOUTS: dict[type, Callable[..., Scene]] = {
    figures.Arrows: arrows.lay_out_arrows,
    figures.Bars: bars.lay_out_bars,
    figures.DotPlot: dots.lay_out_dots,
    figures.Heatmap: heatmap.lay_out_heatmap,
    figures.Histograms: panels.lay_out_histograms,
    figures.Lines: lines.lay_out_lines,
    figures.Map: maps.lay_out_map,
    figures.Scree: scree.lay_out_scree,
    figures.StackedBars: stacked.lay_out_stacked,
    figures.Tiles: tiles.lay_out_tiles,
    figures.Tree: tree.lay_out_tree,
    figures.Trends: panels.lay_out_trends,
}


def lay_out(
    chart: figures.Chart, language: Language, palette: Palette, height: float | None = None, width: float = WIDTH
) -> Scene:
    """As near to `height` as the chart can come, or else at the height that suits it."""
    return _LAYOUTS[type(chart)](chart, language, palette, height, width)
