"""Paints scenes with matplotlib, for the API's figures and the backgrounds of slides."""

import io
from contextlib import AbstractContextManager
from typing import Any

import matplotlib
import matplotlib.figure
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Bbox, TransformedBbox

from reportgen.document.model import Figure, Look
from reportgen.render import typeface
from reportgen.render.charts import lay_out
from reportgen.render.charts.scene import DASHES, EDGE, Areas, Box, Contours, Marks, Pixels, Scene, Shape, Strokes
from reportgen.render.palette import palette_of
from reportgen.text.language import Language

_POINTS_PER_INCH = 72
# Through `dict`, since matplotlib would load pyplot to tell the backend.
_SETTINGS: dict[Any, Any] = {key: value for key, value in dict.items(matplotlib.rcParamsDefault) if key != "backend"}
_SETTINGS |= {"image.composite_image": False, "path.snap": False}


def draw(figure: Figure, language: Language, look: Look) -> matplotlib.figure.Figure:
    """The figure as on the page, without its title. Its last axes are in the data's units, to draw more on."""
    scene = lay_out(figure.chart, language, palette_of(look.colour))
    with _own_settings():
        drawing, sheet = _blank()
        _paint(scene, drawing, sheet)
        drawing.set_label(figure.title)
        for text in scene.texts:
            file = typeface.FILES[typeface.BOLD if text.bold else typeface.REGULAR]
            font = FontProperties(family=["Source Sans Pro", "sans-serif"], fname=file, size=text.size)
            sheet.text(
                text.x,
                text.y,
                text.text,
                color=text.colour,
                fontproperties=font,
                rotation=90 * text.upright,
                rotation_mode="anchor",
                parse_math=False,
                usetex=False,
                zorder=len(scene.shapes) + 1,
            )
        for panel in scene.panels:
            _add_axes(drawing, scene, panel.box, panel.across, panel.up)
    return drawing


def picture(scene: Scene) -> bytes:
    """Everything but the words, as a PNG."""
    png = io.BytesIO()
    with _own_settings():
        drawing, sheet = _blank()
        _paint(scene, drawing, sheet)
        drawing.savefig(png, format="png", transparent=True, metadata={"Software": None})
    return png.getvalue()


def _own_settings() -> AbstractContextManager[None]:
    """The caller's settings neither change a figure nor are changed by it."""
    current: dict[Any, Any] = dict(dict.items(matplotlib.rcParams))
    return matplotlib.rc_context({key: value for key, value in _SETTINGS.items() if current[key] != value})


def _blank() -> tuple[matplotlib.figure.Figure, Axes]:
    drawing = matplotlib.figure.Figure(dpi=144)
    sheet = drawing.add_axes((0, 0, 1, 1))
    sheet.set_axis_off()
    return drawing, sheet


def _paint(scene: Scene, drawing: matplotlib.figure.Figure, sheet: Axes) -> None:
    drawing.set_size_inches(scene.width / _POINTS_PER_INCH, scene.height / _POINTS_PER_INCH)
    sheet.set_xlim(0, scene.width)
    sheet.set_ylim(scene.height, 0)
    for depth, shape in enumerate(scene.painted):
        artist = _add_shape(sheet, shape)
        artist.set_zorder(depth)
        if clip := getattr(shape, "clip", None):
            artist.set_clip_box(TransformedBbox(Bbox.from_extents(*clip), sheet.transData))
        else:
            artist.set_clip_on(False)


def _add_axes(
    drawing: matplotlib.figure.Figure, scene: Scene, box: Box, across: tuple[float, float], up: tuple[float, float]
) -> Axes:
    axes = drawing.add_axes(
        (box.left / scene.width, 1 - box.bottom / scene.height, box.width / scene.width, box.height / scene.height)
    )
    axes.set_axis_off()
    axes.set_xlim(across)
    axes.set_ylim(up)
    return axes


def _add_shape(sheet: Axes, shape: Shape) -> Artist:
    match shape:
        case Strokes():
            path = Path.make_compound_path(*(Path(np.round(points, 2)) for points in map(np.asarray, shape.paths)))
            dashes = (0, [it / shape.width for it in DASHES]) if shape.dashed else "solid"
            return sheet.add_artist(
                PathPatch(path, fill=False, color=shape.colour, lw=shape.width, ls=dashes, joinstyle="round")
            )
        case Areas():
            rings = (np.round(np.asarray(outline), 2) for outline in shape.outlines)
            path = Path.make_compound_path(*(Path(np.vstack([ring, ring[:1]]), closed=True) for ring in rings))
            return sheet.add_artist(PathPatch(path, facecolor=(shape.colour, shape.opacity), edgecolor="none"))
        case Marks(marker=marker):
            marks = Line2D(
                shape.places[:, 0],
                shape.places[:, 1],
                linestyle="none",
                marker=marker.shape,
                markersize=marker.size,
                markerfacecolor=(marker.fill, marker.opacity),
                markeredgecolor=(marker.edge, marker.opacity),
                markeredgewidth=EDGE,
                rasterized=shape.raster,
            )
            return sheet.add_artist(marks)
        case Pixels(box=box):
            image = AxesImage(sheet, interpolation="none", extent=(box.left, box.right, box.bottom, box.top))
            image.set_data(shape.colours)
            return sheet.add_image(image)
        case Contours():
            levels = [*shape.levels, np.inf]
            return sheet.contourf(shape.x, shape.y, shape.values, levels, colors=shape.colours, alpha=shape.opacity)
