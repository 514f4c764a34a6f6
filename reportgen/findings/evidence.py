"""What a finding's chart is to show. `document.evidence` draws it up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.labels import Text
from reportgen.findings.questions import Battery, Question
from reportgen.tables.cells import Cell, Key
from reportgen.text.message import Amount, Message


@dataclass(frozen=True)
class Gap:
    """One figure in the groups of one grouping."""

    question: Question
    overall: Cell
    high: Cell
    low: Cell | None
    """None where the grouping reports one group, which is then set against everyone else."""
    size: float
    """At the near end of its margin, so that small groups do not come first by luck."""
    cells: Sequence[Cell] = ()
    """Those of all the groups that can be drawn, in their order."""
    of_medians: bool = False
    """Whether the cells hold medians in place of their means."""

    @property
    def by(self) -> str:
        return self.high.by or ""


@dataclass(frozen=True)
class Levels:
    battery: Battery
    told: Sequence[str]
    kept: Sequence[str] = ()
    """The questions that other findings tell of."""


@dataclass(frozen=True)
class Gaps:
    """Several questions in one grouping."""

    gaps: Sequence[Gap]


@dataclass(frozen=True)
class Breakdown:
    """One figure in several groupings."""

    gaps: Sequence[Gap]


@dataclass(frozen=True)
class Sides:
    """Like questions, among those who are high on another one and those who are not."""

    caption: Message
    groups: tuple[Text, Text]
    rows: Sequence[tuple[Cell, Cell]]
    told: str
    by_grouping: bool = False
    """Whether the rows are one question, split in turn by each of the others."""


@dataclass(frozen=True)
class Dots:
    """Two figures on each row."""

    caption: Message
    groups: Sequence[Text]
    rows: Sequence[tuple[Text, Sequence[float | Amount]]]
    told: Sequence[Text]


@dataclass(frozen=True)
class Moves:
    changes: Sequence[Change]
    comparison: Comparison


@dataclass(frozen=True)
class Course:
    """A figure over all the waves."""

    keys: Sequence[Key]
    since: str


@dataclass(frozen=True)
class Ranked:
    label: Text
    value: float | Amount
    """A plain number is a share, or a loading."""
    told: bool = False
    heading: Text = ""
    """Where it opens a run of rows."""


@dataclass(frozen=True)
class Ranking:
    caption: Message
    rows: Sequence[Ranked]
    reference: Ranked | None = None


@dataclass(frozen=True)
class Loadings:
    caption: Message
    rows: Sequence[Ranked]
    sides: tuple[Text, Text] | None = None
    """The negative side's name, then the positive one's."""
    figures: bool = False
    """Whether the values are written, as for correlations."""


@dataclass(frozen=True)
class Profiles:
    """A table's rows, each shared out among the columns."""

    caption: Message
    columns: Sequence[Text]
    rows: Sequence[tuple[Text, Sequence[float]]]
    ordered: bool


@dataclass(frozen=True)
class OnMap:
    kind: Literal["rows", "table", "classes"]
    named: Sequence[str] = ()
    """The rows that must be labelled."""


@dataclass(frozen=True)
class Parts:
    """Segments or themes: a name, a share if it has one, and a few words for each."""

    caption: Message
    parts: Sequence[tuple[Text, float | None, Text]]


Evidence: TypeAlias = (
    Levels | Gaps | Breakdown | Sides | Dots | Moves | Course | Ranking | Loadings | Profiles | OnMap | Parts
)
