"""A figure laid out but not yet painted. Everything is in points, from the top left corner.

Words are kept apart from the artwork, so that a page can set them as its own text: kerned, searchable,
with the reader's fonts for other scripts, and several times faster in WeasyPrint than text inside an SVG.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reportgen.document.figures import Floats
from reportgen.render import typeface
from reportgen.render.palette import INK, WHITE

WIDTH = 483.0
"""Of the text on any paper, and so of a full-width figure."""
LEADING = 1.12
"""The height of a line, in ems."""
SMALL, NORMAL, LARGE = 7.2, 7.6, 8.4
EDGE = 0.7
"""The width of the line around a marker."""
DASHES = (2.6, 1.8)
Align: TypeAlias = Literal["left", "centre", "right"]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)


@dataclass(frozen=True)
class Panel:
    """A box, and the data's values at its edges."""

    box: Box
    across: tuple[float, float]
    up: tuple[float, float]

    def x(self, value: ArrayLike) -> Floats:
        low, high = self.across
        return self.box.left + (np.asarray(value, np.float64) - low) / (high - low) * self.box.width

    def y(self, value: ArrayLike) -> Floats:
        low, high = self.up
        return self.box.bottom - (np.asarray(value, np.float64) - low) / (high - low) * self.box.height

    def place(self, x: ArrayLike, y: ArrayLike) -> Floats:
        return np.column_stack(np.broadcast_arrays(self.x(x), self.y(y)))


@dataclass(frozen=True)
class Text:
    """One line, from the start of its baseline. An upright line reads from the bottom up."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    bold: bool
    upright: bool

    @property
    def box(self) -> Box:
        length = typeface.width(self.text, self.size, self.bold)
        above, below = 0.8 * self.size, 0.25 * self.size
        if self.upright:
            return Box(self.x - above, self.y - length, self.x + below, self.y)
        return Box(self.x, self.y - above, self.x + length, self.y + below)


@dataclass(frozen=True)
class Strokes:
    paths: Sequence[ArrayLike]
    colour: str
    width: float = 0.5
    dashed: bool = False
    clip: Box | None = None


@dataclass(frozen=True)
class Areas:
    outlines: Sequence[ArrayLike]
    colour: str
    opacity: float = 1
    clip: Box | None = None


@dataclass(frozen=True)
class Marker:
    shape: str
    """As matplotlib names it, and one of the `OUTLINES` in `artwork/markers.py`."""
    size: float
    fill: str
    edge: str
    opacity: float = 1


@dataclass(frozen=True)
class Marks:
    places: Floats
    marker: Marker
    raster: bool = False
    """Painted as pixels: quick for thousands, and no list of coordinates is left in the file."""


@dataclass(frozen=True)
class Pixels:
    """Red, green and blue, from the top row down."""

    colours: NDArray[np.uint8]
    box: Box


@dataclass(frozen=True)
class Contours:
    """The cells at or above each level, in that level's colour."""

    x: Floats
    y: Floats
    values: Floats
    levels: list[float]
    colours: list[str]
    clip: Box
    opacity: float = 1


Shape: TypeAlias = Strokes | Areas | Marks | Pixels | Contours


class Spot(NamedTuple):
    """Where a reader can point to see figures."""

    x: float
    y: float
    text: str


@dataclass
class Scene:
    height: float
    width: float = WIDTH
    shapes: list[Shape] = field(default_factory=list)
    """From the back to the front."""
    texts: list[Text] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    unlabelled: int = 0
    slack: float = 0
    """The height that it could lose and still show everything."""
    backings: list[Box] = field(default_factory=list)
    """White, over the shapes and under some of the texts."""

    @property
    def painted(self) -> list[Shape]:
        return [*self.shapes, Areas([box.corners for box in self.backings], WHITE)]

    @property
    def is_narrow(self) -> bool:
        return self.width < WIDTH

    @property
    def size(self) -> float:
        """Of the labels."""
        return NORMAL if self.is_narrow else LARGE

    def label(
        self,
        lines: str | list[str],
        x: float,
        y: float,
        colour: str,
        *,
        size: float | None = None,
        align: Align = "left",
        bold: bool = False,
        backed: bool = False,
    ) -> None:
        """Writes lines whose middle is at `y`. If `backed`, no line runs through them."""
        size, lines = size or self.size, list(filter(None, [lines] if isinstance(lines, str) else lines))
        self.write(lines, x, y - len(lines) * size * LEADING / 2, size, colour, align=align, bold=bold)
        if backed and lines:
            self.backings += [text.box.grown(0.8, -0.4) for text in self.texts[-len(lines) :]]

    def write(
        self,
        lines: str | list[str],
        x: float,
        y: float,
        size: float = NORMAL,
        colour: str = INK,
        *,
        align: Align = "left",
        bold: bool = False,
        upright: bool = False,
    ) -> None:
        """Writes lines whose first has its top at `y`, or its left at `x` if upright. `align` runs along the line."""
        for row, line in enumerate([lines] if isinstance(lines, str) else lines):
            back = _SHIFT[align] * typeface.width(line, size, bold)
            down = (row * LEADING + 0.84) * size
            start = (x + down, y + back) if upright else (x - back, y + down)
            self.texts.append(
                Text(line, round(float(start[0]), 2), round(float(start[1]), 2), size, colour, bold, upright)
            )
