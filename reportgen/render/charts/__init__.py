"""Lays each kind of chart out as a scene."""

from reportgen.document.figures import Chart, Heatmap, Histograms, Map, Scree, Tree, Trends
from reportgen.render.charts.heatmap import lay_out_heatmap
from reportgen.render.charts.maps import lay_out_map
from reportgen.render.charts.panels import lay_out_histograms, lay_out_trends
from reportgen.render.charts.scene import Scene
from reportgen.render.charts.scree import lay_out_scree
from reportgen.render.charts.tree import lay_out_tree
from reportgen.render.palette import Palette
from reportgen.text.language import Language


def lay_out(chart: Chart, language: Language, palette: Palette, height: float | None = None) -> Scene:
    """A map can be given a height to keep within. Other charts have a height of their own."""
    match chart:
        case Map():
            return lay_out_map(chart, language, palette, height)
        case Scree():
            return lay_out_scree(chart, language, palette)
        case Heatmap():
            return lay_out_heatmap(chart, language, palette)
        case Histograms():
            return lay_out_histograms(chart, language, palette)
        case Trends():
            return lay_out_trends(chart, language, palette)
        case Tree():
            return lay_out_tree(chart, language, palette)
