"""Writes shapes in as few elements and points as they allow: WeasyPrint reads each one in Python."""

import io
import math
from base64 import b64encode
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from reportgen.document.figures import Floats
from reportgen.render.artwork.markers import OUTLINES, crowd_picture
from reportgen.render.charts.scene import DASHES, EDGE, Areas, Box, Contours, Marks, Pixels, Scene, Shape, Strokes


def artwork(scene: Scene) -> bytes:
    """Everything but the words."""
    parts = []
    for number, ((clip, raster), shapes) in enumerate(groupby(scene.painted, _treatment)):
        drawn = "".join(_crowd(shapes) if raster else (it for shape in shapes for it in _elements(shape)))
        if clip:
            drawn = f'<clipPath id="c{number}"><rect {_at(clip)}/></clipPath><g clip-path="url(#c{number})">{drawn}</g>'
        parts.append(drawn)
    width, height = round(scene.width, 2), round(scene.height, 2)
    size = f'width="{width:g}pt" height="{height:g}pt" viewBox="0 0 {width:g} {height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'.encode()


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _treatment(shape: Shape) -> tuple[Box | None, bool]:
    """Neighbours share a clip, or a picture."""
    return getattr(shape, "clip", None), isinstance(shape, Marks) and shape.raster


def _elements(shape: Shape) -> Iterator[str]:
    match shape:
        case Strokes():
            dashes = ' stroke-dasharray="{} {}"'.format(*DASHES) * shape.dashed
            yield _path(shape.paths, "", f'{_pen(shape.colour, shape.width)} stroke-linejoin="round"{dashes}')
        case Areas():
            yield _path(shape.outlines, "Z", _fill(shape.colour, shape.opacity))
        case Marks():
            yield from _marks(shape)
        case Pixels():
            yield _image(Image.fromarray(shape.colours), shape.box, ' image-rendering="pixelated"')
        case Contours():
            yield from _bands(shape)


def _marks(marks: Marks) -> Iterator[str]:
    marker = marks.marker
    for places in _apart(marks.places, 1.5 * marker.size + EDGE):
        if marker.shape == "o":
            # A line of no length with round ends is a disc, in 2 points where curves take 13.
            discs = {marker.edge: marker.size + EDGE}
            discs.setdefault(marker.fill, marker.size - EDGE)
            drawn = "".join(
                _path(places[:, None], "h.01", f'{_pen(colour, width)} stroke-linecap="round"')
                for colour, width in discs.items()
            )
        else:
            paint = f'fill="{marker.fill}" stroke="{marker.edge}" stroke-width="{EDGE}"'
            drawn = _path(places[:, None] + marker.size * OUTLINES[marker.shape], "Z", paint)
        yield drawn if marker.opacity == 1 else f'<g opacity="{marker.opacity:g}">{drawn}</g>'


def _apart(places: Floats, reach: float) -> list[Floats]:
    """In layers within which no two marks touch. In one path, marks that touch would run together."""
    layers = np.zeros(len(places), int)
    for index, place in enumerate(places):
        touched = np.abs(places[:index] - place).max(axis=1) < reach
        layers[index] = layers[:index][touched].max(initial=-1) + 1
    return [places[layers == layer] for layer in range(layers.max(initial=-1) + 1)]


def _crowd(shapes: Iterable[Shape]) -> list[str]:
    crowd = [it for it in shapes if isinstance(it, Marks) and len(it.places)]
    return [_image(*crowd_picture(crowd))] if crowd else []


def _bands(shape: Contours) -> Iterator[str]:
    from contourpy import FillType, contour_generator

    tracer = contour_generator(shape.x, shape.y, shape.values, fill_type=FillType.OuterOffset)
    for (low, high), colour in zip(pairwise([*shape.levels, np.inf]), shape.colours, strict=True):
        areas = zip(*tracer.filled(low, high), strict=True)
        rings = (ring for points, starts in areas for ring in np.split(points, starts[1:-1]))
        yield _path(rings, "Z", f'{_fill(colour, shape.opacity)} fill-rule="evenodd"')


def _pen(colour: str, width: float) -> str:
    return f'fill="none" stroke="{colour}" stroke-width="{width:.3g}"'


def _fill(colour: str, opacity: float) -> str:
    return f'fill="{colour}"' + f' fill-opacity="{opacity:g}"' * (opacity < 1)


def _path(lines: Iterable[ArrayLike], end: str, paint: str) -> str:
    steps = "".join(f"M{'L'.join(run)}{end}" for line in lines for run in _runs(line))
    return f'<path d="{steps}" {paint}/>' if steps else ""


def _runs(line: ArrayLike) -> Iterator[list[str]]:
    """A line is broken where a value is missing."""
    points = np.round(np.asarray(line, np.float64), 2).tolist()
    for known, run in groupby(points, lambda point: math.isfinite(sum(point))):
        if known:
            yield [f"{x:g} {y:g}" for x, y in run]


def _image(picture: Image.Image, box: Box, more: str = "") -> str:
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return f'<image {_at(box)} preserveAspectRatio="none"{more} href="{data_address(png.getvalue(), "image/png")}"/>'


def _at(box: Box) -> str:
    return f'x="{box.left:.2f}" y="{box.top:.2f}" width="{box.width:.2f}" height="{box.height:.2f}"'
