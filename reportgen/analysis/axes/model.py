"""The fitted axes. The fields are keys of the results file, where axes are numbered from 1."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias, TypeVar

import numpy as np

from reportgen.analysis.describe.model import Measure, Profile
from reportgen.coding.pairwise import Unlinked
from reportgen.coding.scheme import Coding
from reportgen.core.arrays import Floats
from reportgen.core.projection import Projection
from reportgen.inference.distributions import LEVEL
from reportgen.methods.outliers import Dominant
from reportgen.methods.points import Category, Element, Entry, Number, Role
from reportgen.methods.results import MethodResults
from reportgen.table.model import Column

Verdict: TypeAlias = Literal["stable", "fair", "unstable"]
Side: TypeAlias = Literal["negative", "positive"]
SIGNS: dict[Side, int] = {"negative": -1, "positive": 1}
DESCRIBED_AXES = 10
"""Kept axes beyond this many have their figures in the results, but no description."""
SAME_AXIS = 0.85
"""The correlation under which two axes no longer measure the same thing."""


Placed = TypeVar("Placed", bound=Element)


def as_given(point: Placed, columns: Mapping[str, Column]) -> Placed:
    """Where a column's own values are high. Under `reverse` its score lies opposite, but words speak of the values."""
    column = columns.get(point.variable)
    return replace(point, coord=-point.coord) if isinstance(point, Number) and column and column.reverse else point


@dataclass(frozen=True)
class Segmentation:
    variable: str
    """The name under which segments appear among a profile's groups."""
    centres: Floats
    chosen: bool
    """Whether the number was chosen by the data."""
    separation: Literal["natural", "partly", "continuum"]
    explained: float
    """The share of the kept axes' variance that lies between segments."""
    on_centres: int | None = None
    """How many k-means centres Ward ran on, where the rows were too many."""
    dissolved: int = 0
    """Segments under `min_group`, whose rows went to their neighbours."""
    merges: list[tuple[int, int, float]] = field(default_factory=list)
    leaves: list[int] = field(default_factory=list)
    """The top of Ward's tree, and the segment nearest to each of its leaves."""
    cut: float = 0.0
    clear: list[int] = field(default_factory=list)
    """The segments that stand clear of all the others."""
    touching: list[tuple[int, int]] = field(default_factory=list)
    """The pairs that shade into each other."""
    names: dict[str, str] = field(default_factory=dict)
    anchors: dict[str, str] = field(default_factory=dict)
    """By segment number, the analyst's name and what it is tied to."""


@dataclass(frozen=True)
class Theme:
    """A rotated axis."""

    variance: float
    loadings: dict[str, float]
    """Of every active variable's score."""
    items: list[str]
    """The variables that belong to it, strongest first. Empty where they make no theme of their own."""
    correlations: list[float] | None = None
    """With each theme, under promax."""
    name: str | None = None
    anchor: str | None = None


@dataclass(frozen=True)
class AxisChoice:
    rule: str
    kept: int
    shares: Floats
    """Of every axis, as the report quotes them."""
    others: dict[str, int]
    """What other rules would keep."""
    setting: float | None = None
    """The rule's number, threshold or ratio."""
    names: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Stability:
    axis: int
    verdict: Verdict
    interval: Floats
    """95%, on the eigenvalue."""
    share_interval: Floats
    angle: float
    """By how many degrees another sample might turn the axis, at 95%."""
    tied_with: list[int]
    stray_angle: float
    """The same, towards directions that hold no axis."""


@dataclass(frozen=True)
class Marker:
    """A column or an answer that marks one end of an axis."""

    axis: int
    side: Side
    variable: str
    category: str | None


@dataclass(frozen=True)
class Horseshoe:
    axis: int
    curve_of: int
    fit: float
    and_of: list[int] | None = None
    """The other axes, where it is a curve of several together."""


@dataclass(frozen=True)
class AxisShare:
    axis: int
    share: float


@dataclass(frozen=True)
class StraightLining(AxisShare):
    """The rows that give one answer throughout, and the share of an axis that they make."""

    n: float
    questions: int


@dataclass(frozen=True)
class HeavyRows:
    n: float
    share: float
    """Of the weight."""


@dataclass(frozen=True)
class Artefacts:
    """What weighs on the results, though it comes from the fieldwork and not from what people think."""

    nonresponse: list[AxisShare] = field(default_factory=list)
    """The axes that mostly tell who answered."""
    straight_lining: StraightLining | None = None
    heavy_rows: HeavyRows | None = None


@dataclass(frozen=True)
class AxisMatch:
    """An axis beside the closest axis of another fit."""

    axis: int
    match: int
    correlation: float
    fit: float
    """The correlation with the match and the axes tied to it, together."""
    drifted: bool = False

    @property
    def is_same(self) -> bool:
        return self.fit >= SAME_AXIS


@dataclass(frozen=True)
class SetAside:
    shares_before: Floats
    matches: list[AxisMatch]


@dataclass(frozen=True)
class Model:
    """What places a new row."""

    coding: Coding
    projection: Projection
    category_scale: Floats
    optimism: Floats
    """On each axis, the part of the classes' spread that another sample may not show."""
    settings: dict[str, str]
    """The spec's choices that a later build must share."""
    min_group: int


@dataclass(frozen=True, kw_only=True)
class Structure(MethodResults):
    """All that is learnt from the active rows. A baseline hands it on whole."""

    method: str
    eigenvalues: Floats
    inertia_percent: Floats
    axes: AxisChoice
    columns: list[Entry]
    variables: dict[str, Column]
    stability: list[Stability]
    markers: list[Marker]
    horseshoes: list[Horseshoe]
    dominant: list[Dominant]
    artefacts: Artefacts | None = None
    unlinked: Unlinked | None = None
    set_aside: SetAside | None = None
    segmentation: Segmentation | None = None
    themes: list[Theme] = field(default_factory=list)
    themes_are_clean: bool = False
    sample: Profile
    reference: str
    """The wave of the active rows; empty where they are all the waves."""
    model: Model

    @property
    def independence(self) -> tuple[str, dict[str, int | float]]:
        return next(iter(self.tests.items()))

    @property
    def has_structure(self) -> bool:
        return self.axes.kept > 0 and self.independence[1]["p"] <= LEVEL

    @property
    def shown(self) -> int:
        return self.model.projection.axes

    @property
    def described(self) -> int:
        return min(self.axes.kept, DESCRIBED_AXES) if self.has_structure else 0

    @cached_property
    def turned_themes(self) -> list[Theme]:
        """As the report shows them: high with their anchor's score or, unnamed, with one item's answers at least."""

        def sign_of(theme: Theme) -> int:
            if theme.anchor:
                return -1 if theme.loadings[theme.anchor] < 0 else 1
            return -1 if theme.items and all(is_reversed(self, theme, it) for it in theme.items) else 1

        signs, turned = list(map(sign_of, self.themes)), []
        for sign, theme in zip(signs, self.themes, strict=True):
            links = [sign * other * r for other, r in zip(signs, theme.correlations or (), strict=False)]
            loadings = {name: sign * it for name, it in theme.loadings.items()}
            turned.append(replace(theme, loadings=loadings, correlations=links or None))
        return turned

    @property
    def told_themes(self) -> list[Theme]:
        """Empty unless the rotation splits the variables cleanly."""
        return [it for it in self.turned_themes if it.items and self.themes_are_clean]

    @property
    def loose_items(self) -> list[str]:
        """The variables that fit none of the told themes, if any are told."""
        placed = {item for theme in self.told_themes for item in theme.items}
        return [it.variable for it in self.numbers if placed and it.variable not in placed]

    @cached_property
    def keeps_units(self) -> bool:
        """Whether a numeric column's coordinate is a covariance. Otherwise it is a correlation."""
        return not np.allclose(np.square([it.coord for it in self.numbers]), np.array([it.cos2 for it in self.numbers]))

    @cached_property
    def numbers(self) -> list[Number]:
        """As the report shows them: see `as_given`."""
        return [as_given(it, self.variables) for it in self.columns if isinstance(it, Number)]

    @cached_property
    def measures(self) -> dict[str, Measure]:
        return {measure.variable: measure for measure in self.sample.measures}

    @cached_property
    def active(self) -> list[Element]:
        return [as_given(it, self.variables) for it in self.columns if isinstance(it, Element) and it.role == "active"]

    @property
    def points(self) -> list[Element]:
        """All that shapes the axes: the active columns and, in a contingency table, the rows too."""
        return [*self.active, *(self.contingency.rows if self.contingency else ())]

    def categories(self, *roles: Role) -> list[Category]:
        return [it for it in self.columns if isinstance(it, Category) and it.role in roles]

    @property
    def read_columns(self) -> list[Column]:
        """The active columns as a reader must give them: those that are cut are still numbers."""
        coding = self.model.coding
        columns = {it.name: it for it in (*(variable.column for variable in coding.variables), *coding.constant)}
        ordered = [columns[name] for name in self.variables if name in columns]
        return [replace(it, kind="numeric", levels=()) if it.name in coding.cuts else it for it in ordered]


def is_reversed(structure: Structure, theme: Theme, item: str) -> bool:
    """Whether a higher answer means less of the theme. The loading is that of the score, after `reverse`."""
    return (theme.loadings[item] < 0) != structure.variables[item].reverse
