"""The outlines of the markers, and crowds of them as pixels."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from reportgen.document.figures import Floats
from reportgen.render.charts.scene import EDGE, Box, Marker, Marks

_PIXELS_PER_POINT = 200 / 72
_SUBPIXELS = 8


def _regular(corners: int, radius: float = 0.5) -> Floats:
    """With a corner at the top."""
    angles = 2 * np.pi * np.arange(corners) / corners
    return np.column_stack([radius * np.sin(angles), -radius * np.cos(angles)])


def _turned(corners: Sequence[tuple[float, float]]) -> Floats:
    """The corners, then the same at each quarter turn."""
    turns = np.outer([1, 1j, -1, -1j], [complex(*it) for it in corners]).ravel()
    return np.column_stack([turns.real, turns.imag])


_UP = np.array([(0, -0.5), (0.5, 0.5), (-0.5, 0.5)])
OUTLINES: dict[str, Floats] = {
    "o": _regular(32),
    "s": _turned([(0.5, 0.5)]),
    "D": _regular(4, 0.5**0.5),
    "p": _regular(5),
    "^": _UP,
    "v": -_UP,
    "<": _UP[:, ::-1],
    ">": -_UP[:, ::-1],
    "P": _turned([(0.5, -1 / 6), (0.5, 1 / 6), (1 / 6, 1 / 6)]),
    "X": _turned([(0.25, 0), (0.5, 0.25), (0.25, 0.5)]),
    "|": np.array([(0, -0.5), (0, 0.5)]),
}
"""At size 1, under matplotlib's names."""


def crowd_picture(crowd: Sequence[Marks]) -> tuple[Image.Image, Box]:
    """The marks on a clear ground, and where that picture goes."""
    stamps = [_stamp(it.marker) for it in crowd]
    corners = [
        np.round(marks.places * _PIXELS_PER_POINT - stamp.width / 2).astype(int)
        for marks, stamp in zip(crowd, stamps, strict=True)
    ]
    low, high = np.vstack(corners).min(axis=0), np.vstack(corners).max(axis=0) + max(it.width for it in stamps)
    # A PDF smooths colour and opacity apart, so a ground of clear black would ring each mark with grey.
    picture = Image.new("RGBA", tuple((high - low).tolist()), f"{crowd[0].marker.edge}00")
    for stamp, places in zip(stamps, corners, strict=True):
        for corner in (places - low).tolist():
            picture.alpha_composite(stamp, corner)
    return picture, Box(*(np.concatenate([low, high]) / _PIXELS_PER_POINT).tolist())


def _stamp(marker: Marker) -> Image.Image:
    """Drawn large and then reduced, which smooths its edge."""
    side = int((1.5 * marker.size + EDGE) * _PIXELS_PER_POINT) + 2
    large, scale = side * _SUBPIXELS, _PIXELS_PER_POINT * _SUBPIXELS
    corners = (OUTLINES[marker.shape] * marker.size * scale + (large - 1) / 2).round().tolist()
    fill, edge = (Image.new("RGBA", (large, large)) for _ in range(2))
    alpha = f"{round(255 * marker.opacity):02x}"
    ImageDraw.Draw(fill).polygon(corners, marker.fill + alpha)
    ImageDraw.Draw(edge).line([*corners, *corners[:2]], marker.edge + alpha, round(EDGE * scale), "curve")
    return Image.alpha_composite(fill, edge).reduce(_SUBPIXELS)
