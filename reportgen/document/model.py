"""The blocks of a report. Every string is plain text in the report's language; numbers are still numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from reportgen.document.figures import Chart
from reportgen.text.language import Style

Severity: TypeAlias = Literal["info", "warning", "serious"]


@dataclass(frozen=True)
class Paragraph:
    text: str
    kind: Literal["body", "lead", "guide", "note", "small"] = "body"
    """`lead` opens a section, `guide` reads a map aloud, `note` is the analyst's own."""
    heading: str = ""
    """A few words in bold that open the paragraph."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Callout:
    """A verdict or a caution. The label says the severity in words."""

    severity: Severity
    label: str
    title: str
    text: str


@dataclass(frozen=True)
class Definitions:
    items: list[tuple[str, str]]


@dataclass(frozen=True)
class Listing:
    """Text whose line breaks and indentation matter."""

    text: str


@dataclass(frozen=True)
class Links:
    """A list of reports: a name, a few words, and relative addresses by format."""

    items: list[tuple[str, str, dict[str, str]]]


@dataclass(frozen=True)
class Sparkline:
    """A histogram in a cell: heights from 0 to 1."""

    heights: Sequence[float]


Cell: TypeAlias = str | float | Sparkline | None


@dataclass(frozen=True)
class TableColumn:
    title: str
    cells: Sequence[Cell]
    style: Style | None = None
    """How numbers are written; None for a column of text."""
    group: str = ""
    """A header that spans the neighbouring columns with the same group."""
    marked: Sequence[bool] | None = None
    """The notable cells."""
    bar: float | None = None
    """Draws a bar beside each number, full at this size. With negative numbers, bars leave from the middle."""
    shade: Sequence[float] | None = None
    """Tints each cell, from −1 to 1."""
    texts: Sequence[str | None] | None = None
    """What a page shows in place of the numbers, where each has a unit of its own."""
    signs: Sequence[int] | None = None
    """1 puts ▲ after a cell, and −1 puts ▼. The table's note says what they are compared with."""
    low_base: Sequence[bool] | None = None
    """Puts * after a cell, and greys it. The table's note says what counts as low."""
    letter: str = ""
    """Names the column within its group, in the workbook."""
    letters: Sequence[str] | None = None
    """For each cell, those of the columns that it is significantly above."""


RowRole: TypeAlias = Literal["heading", "net", "base", "total"]


@dataclass(frozen=True)
class Table:
    """The first `stub` columns name the rows, and are repeated where a wide table is cut into parts."""

    name: str
    """A short, stable name: the sheet in the workbook, the key in the Python API."""
    title: str
    columns: list[TableColumn]
    stub: int = 1
    note: str = ""
    shown: int | None = None
    """How many rows a page shows; the workbook holds them all. 0 keeps the table for the workbook alone."""
    subtitle: str = ""
    """A line under the title: what was measured."""
    roles: Sequence[RowRole | None] | None = None
    """For each row. A `heading` has text in its first cell only, a `net` or a `total` is bold, a `base` counts."""
    row_styles: Sequence[Style | None] | None = None
    """For each row, a style in place of its columns', as for a mean among shares."""
    number: str = ""
    """Such as "Table 3", which `render` fills in."""
    base: str = ""
    """How many answered, for the foot of a slide, where no row or column says so."""

    def role(self, row: int) -> RowRole | None:
        return self.roles[row] if self.roles else None

    @property
    def length(self) -> int:
        return max((len(column.cells) for column in self.columns), default=0)

    @property
    def shown_rows(self) -> int:
        return self.length if self.shown is None else min(self.length, self.shown)

    @property
    def data_columns(self) -> list[TableColumn]:
        """Those that hold text or numbers, and no pictures."""
        return [it for it in self.columns if not any(isinstance(cell, Sparkline) for cell in it.cells)]


@dataclass(frozen=True)
class Figure:
    name: str
    """A short, stable name: the key in the Python API."""
    title: str
    """States what the figure shows."""
    chart: Chart
    alt: str
    note: str = ""
    subtitle: str = ""
    """A line under the title: what was measured. Beside a `KeyFinding`, it is shown without the title."""
    number: str = ""
    """Such as "Figure 2", which `render` fills in."""
    base: str = ""
    """How many answered, for the foot of a slide."""


@dataclass(frozen=True)
class KeyFinding:
    headline: str
    text: str
    figure: Figure | None = None
    more: tuple[str, str] | None = None
    """A few words and the name of a section: "All the answers: page 3". Left out if there is no such section."""


@dataclass(frozen=True)
class KeyFindings:
    """Page 1: up to five findings, each beside its chart. A `Callout` after them is the quiet box at the foot."""

    findings: list[KeyFinding]

    @property
    def items(self) -> list[tuple[str, str]]:
        return [(finding.headline, finding.text) for finding in self.findings]


@dataclass(frozen=True)
class Trait:
    """A pair of bars, each from 0 to 1, and what is written after them."""

    label: str
    share: float
    overall: float
    text: str
    overall_text: str


@dataclass(frozen=True)
class Card:
    title: str
    size: str
    """Such as "24% of respondents, up 3 points since 2016"."""
    traits: list[Trait]
    text: str = ""
    """Who is in it."""
    tone: int | None = None
    """Its colour on the maps. None takes its position among the cards."""


@dataclass(frozen=True)
class Cards:
    """Segments, two to a row."""

    cards: list[Card]
    key: tuple[str, str]
    """The names of a trait's two bars, such as "This segment" and "Everyone"."""


Prose: TypeAlias = Paragraph | Heading | Callout | Definitions | Listing | Links | Cards
Block: TypeAlias = Prose | KeyFindings | Table | Figure


@dataclass(frozen=True)
class Section:
    name: str
    """Unique in the report. `findings` is page 1, under the title, and must fit there."""
    title: str
    blocks: list[Block]

    def exhibits(self) -> Iterator[Table | Figure]:
        """Every table and figure, with those beside the findings."""
        for block in self.blocks:
            if isinstance(block, Table | Figure):
                yield block
            elif isinstance(block, KeyFindings):
                yield from (finding.figure for finding in block.findings if finding.figure)


@dataclass(frozen=True)
class ExploredFigure:
    """An answer, a net or a mean."""

    label: str
    measured: str
    style: Style
    decimals: int


@dataclass(frozen=True)
class ExploredGroup:
    bases: list[float]
    """In each of the last waves; 0 where it has no figures."""
    values: list[list[float]]
    """In each of those waves, each figure; NaN where there is none."""
    versus_rest: list[int]
    versus_previous: list[int]
    """For each figure of the latest wave, the sign of a difference that is beyond chance, or 0."""


@dataclass(frozen=True)
class Explored:
    label: str
    figures: list[ExploredFigure]
    lead: int
    answers: int
    opt_outs: int
    """So many answers, then so many opt-outs, come first among the figures and add up to everyone."""
    ordered: bool
    groups: list[ExploredGroup]
    """Everyone, then the groups of each grouping."""
    note: str


@dataclass(frozen=True)
class Explorer:
    questions: list[Explored]
    groupings: list[tuple[str, list[str]]]
    waves: list[str]
    low_base: int


@dataclass(frozen=True)
class Look:
    colour: str = "#17466e"
    paper: Literal["A4", "letter"] = "A4"
    logo: Path | None = None
    templates: Path | None = None
    slides: Path | None = None


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    source: str
    language: str
    sections: list[Section]
    look: Look = field(default_factory=Look)
    fieldwork: str = ""
    """Who, when and how many: a line under the subtitle, which `source` follows."""
    sheets: list[Table] = field(default_factory=list)
    """The tables that open the workbook. They are made only where one is written."""
    explorer: Explorer | None = None
    """Likewise, only for the HTML."""
    has_workbook: bool = False
    """Whether the same build writes one, to which a long table may then point."""

    @property
    def byline(self) -> str:
        return " · ".join(filter(None, [self.fieldwork, self.source]))
