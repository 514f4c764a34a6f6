"""What templates are given. Only text and numbers: through a path or an array, a template could reach files."""

from dataclasses import dataclass
from typing import TypeAlias

from reportgen.document.model import Prose
from reportgen.render.charts.scene import Spot, Text
from reportgen.render.pages.tables import Subtable


@dataclass(frozen=True)
class TableView:
    name: str
    number: str
    title: str
    subtitle: str
    note: str
    parts: list[Subtable]
    repeated: int
    """How many columns each part repeats."""


@dataclass(frozen=True)
class FigureView:
    name: str
    number: str
    title: str
    subtitle: str
    note: str
    alt: str
    width: float
    height: float
    artwork: str
    texts: list[Text]
    spots: list[Spot]
    anchor: str


@dataclass(frozen=True)
class FindingView:
    headline: str
    text: str
    figure: FigureView | None
    more: str
    anchor: str


@dataclass(frozen=True)
class FindingsView:
    items: list[tuple[str, str]]
    rows: list[FindingView]


View: TypeAlias = Prose | FindingsView | TableView | FigureView


@dataclass(frozen=True)
class SectionView:
    name: str
    anchor: str
    title: str
    running_title: str
    blocks: list[View]
    new_page: bool = False
    """For users' templates, which may read it."""


@dataclass(frozen=True)
class Outline:
    findings: SectionView | None
    body: list[SectionView]
    """All the others, in order."""
    contents: list[list[SectionView]]
    """In columns; empty for a report too short to need them."""
    first_page_scale: float
    figures: list[FigureView]


def kind_of(view: View) -> str:
    return type(view).__name__.removesuffix("View").lower()
