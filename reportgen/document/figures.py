"""What a figure shows, in data units. How it is drawn is for `render` to decide."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.text.language import Style

Floats: TypeAlias = NDArray[np.float64]
Role: TypeAlias = Literal["row", "column", "passive", "supplementary", "group"]


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    label: str = ""
    """Empty for an anonymous row, which has no label and no hover."""
    priority: float = 0
    """Labels are placed from the highest priority down while there is room; 0 is never labelled."""
    band: int = 0
    """How faithfully the map shows the point: 0 well, 1 fairly, 2 poorly."""
    hover: str = ""
    """The point's figures, one to a line."""


@dataclass(frozen=True)
class Ellipse:
    """The points p where (p − centre)ᵀ shape⁻¹ (p − centre) = 1. `shape` may be singular."""

    x: float
    y: float
    shape: Floats


@dataclass(frozen=True)
class Series:
    name: str
    """For the legend; empty for no entry."""
    role: Role
    """`row` and `column` are active; `group` is a centre of rows, such as a class or a wave."""
    points: list[Point]
    tone: int | None = None
    """Series with one tone share a colour and a shape: a class and its rows. None takes the role's own look."""
    arrows: bool = False
    """Draws each point as an arrow from the origin."""
    paths: list[list[int]] = field(default_factory=list)
    """Positions in `points` to be joined in order."""
    directed: bool = False
    """Whether the paths are movements in time."""
    ellipses: list[Ellipse] = field(default_factory=list)


@dataclass(frozen=True)
class Grid:
    """Values on a regular grid: `values[i, j]` is at the i-th y and the j-th x, both rising."""

    values: NDArray[np.float64] | NDArray[np.intp]
    extent: tuple[float, float, float, float]
    """Left, right, bottom, top."""


@dataclass(frozen=True)
class MapAxis:
    title: str
    negative: str = ""
    positive: str = ""
    """The names of the two ends."""


@dataclass(frozen=True)
class Map:
    """Points on two axes, drawn at one scale."""

    x: MapAxis
    y: MapAxis | None
    """None where there is one axis only: every y is 0, and the points are spread out to be legible."""
    series: list[Series]
    bands: tuple[str, str, str] | None = None
    """The legend of the three quality bands, where points have them."""
    circle: bool = False
    density: Grid | None = None
    """The weight of the rows in each cell, where they are too many to draw."""
    regions: Grid | None = None
    """The tone of the class that each cell is assigned to. It is drawn behind, and does not widen the frame."""
    compact: bool = False
    """On a page that also holds the findings."""


@dataclass(frozen=True)
class Scree:
    values: Floats
    """A bar for each axis, as a fraction."""
    kept: int
    x_title: str
    y_title: str
    cut_label: str
    intervals: Floats | None = None
    """Low and high for the first few bars."""


@dataclass(frozen=True)
class Heatmap:
    """A matrix of correlations, from −1 to 1, too large for a table."""

    labels: list[str]
    values: Floats


@dataclass(frozen=True)
class Histogram:
    title: str
    edges: Floats
    shares: Floats
    cuts: list[float]


@dataclass(frozen=True)
class Histograms:
    """Up to twelve small panels."""

    panels: list[Histogram]


@dataclass(frozen=True)
class Tree:
    """The top of a hierarchy. Leaves are nodes 0 to n − 1, and merge i makes node n + i."""

    merges: list[tuple[int, int, float]]
    """Two nodes and the height at which they join, rising."""
    tones: list[int]
    """Each leaf's segment."""
    names: list[str]
    """Each tone's name."""
    cut: float
    y_title: str


@dataclass(frozen=True)
class Trend:
    title: str
    values: Floats
    """One for each wave; NaN where there is none."""
    margins: Floats


@dataclass(frozen=True)
class Trends:
    """Up to twelve small panels on one scale."""

    waves: list[str]
    panels: list[Trend]
    style: Style


Chart: TypeAlias = Map | Scree | Heatmap | Histograms | Tree | Trends
