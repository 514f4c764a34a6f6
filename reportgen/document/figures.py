"""What a figure shows, in data units. How it is drawn is for `render` to decide."""

from collections.abc import Sequence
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
    positions: Sequence[float] | None = None
    """Rising, such as years. Without them the waves are evenly spaced."""


@dataclass(frozen=True)
class StackedRow:
    label: str
    shares: Sequence[float]
    """A fraction for each answer. NaN is drawn as nothing."""
    nets: Sequence[float] = ()
    """A figure for each of the chart's `net_titles`."""
    highlighted: bool = False
    """Set in bold, and among the last to be left out where room is short."""
    kept: bool = False
    """Among the last to be left out, though not in bold."""


@dataclass(frozen=True)
class StackedBars:
    """Shares of 2 to 11 answers, in the rows' order. Figures have no % sign, so the caption says "% who…"."""

    answers: list[str]
    """From left to right. On a scale the first takes the main colour, and the last the accent."""
    rows: list[StackedRow]
    ordered: bool = True
    """False gives each answer a colour of its own."""
    opt_outs: int = 0
    """How many of the last answers are off the scale, such as "Don't know"."""
    net_titles: Sequence[str] = ()
    """The titles of one or two columns of figures on the right."""
    net_style: Style = "percent"


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    margin: float = 0
    """Half the width of the interval drawn around the value."""
    highlighted: bool = False
    """Where some bars are highlighted, the others are pale."""
    text: str = ""
    """Written in place of the value, as for an amount with its unit."""
    heading: str = ""
    """Set above it, where it opens a new run of bars."""
    kept: bool = False
    """Among the last to be left out where room is short."""


@dataclass(frozen=True)
class Bars:
    """Horizontal bars from zero, in the rows' order. Negative values go left, in the accent colour."""

    rows: list[Bar]
    style: Style = "percent"
    reference: Bar | None = None
    """Drawn as a line across the bars, as for "Everyone"."""
    sides: tuple[str, str] | None = None
    """The names of the negative and the positive side."""
    figures: bool = True
    """False writes no values, as for loadings shown to a manager."""
    reach: float | None = None
    """Puts zero in the middle of a scale that runs this far each way, so that several charts can be compared."""
    from_reference: bool = False
    """The bars start at the reference, for amounts that lie too close together to be told apart from zero."""


@dataclass(frozen=True)
class DotRow:
    label: str
    values: Sequence[float]
    """One for each of the chart's `groups`; NaN where there is none."""
    overall: float | None = None
    highlighted: bool = False


def group_tone(place: int, count: int) -> int:
    """The first and the last group take the two main colours, as the two ends of anything else do."""
    return place if place in (0, count) else 1 if place == count - 1 else place + 1


@dataclass(frozen=True)
class DotPlot:
    """Up to about six groups, as dots on one line for each row."""

    groups: list[str]
    rows: list[DotRow]
    style: Style = "percent"
    overall: str = ""
    """The name of the rows' `overall` mark, such as "Everyone"."""


@dataclass(frozen=True)
class Line:
    name: str
    """Written after the last value; may be empty."""
    values: Sequence[float]
    """One for each wave. NaN leaves a gap."""
    muted: bool = False
    """In grey, as for "Everyone" behind the groups."""
    labelled: Sequence[int] = ()
    """The positions of the waves whose value is written, besides the last."""
    margins: Sequence[float] | None = None
    """Drawn as a band, which reads well for one line only."""
    tone: int | None = None
    """A group keeps its tone from chart to chart. Other lines take theirs in turn."""


@dataclass(frozen=True)
class Lines:
    """Up to about six trends on one scale."""

    waves: list[str]
    lines: list[Line]
    style: Style = "percent"
    positions: Sequence[float] | None = None
    """Rising, such as years. Without them the waves are evenly spaced."""


@dataclass(frozen=True)
class ArrowRow:
    label: str
    before: float
    after: float
    muted: bool = False
    """In grey, for a change that chance could give."""
    text: str = ""
    """Written in place of the difference."""
    highlighted: bool = False


@dataclass(frozen=True)
class Arrows:
    """An arrow for each row, and its difference on the right: in points where the style is a percentage."""

    rows: list[ArrowRow]
    style: Style = "percent"
    waves: tuple[str, str] | None = None
    """The names of before and after, as a key above the rows."""
    change_title: str = ""
    """Above the differences."""


@dataclass(frozen=True)
class Tile:
    title: str
    share: float | None
    """None numbers the card, as for a theme."""
    text: str = ""
    """What sets it apart, in a few words."""
    tone: int | None = None
    """Its colour on the maps. None takes its position among the tiles."""


@dataclass(frozen=True)
class Tiles:
    """Up to about eight segments as small cards, which fit beside a finding."""

    tiles: list[Tile]


RowChart: TypeAlias = StackedBars | Bars | DotPlot | Arrows
"""Where page 1 is short of room, these leave out rows from the middle, and say so."""
Chart: TypeAlias = Map | Scree | Heatmap | Histograms | Tree | Trends | RowChart | Lines | Tiles
