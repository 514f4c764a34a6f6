"""All that an analysis found. It becomes the results file, so nothing here may hold a respondent's row."""

from dataclasses import dataclass, field

from reportgen.analysis.axes.model import Artefacts, Structure
from reportgen.analysis.describe.model import Description, Profile, Split
from reportgen.analysis.scales import Scale
from reportgen.analysis.waves.model import Comparison, Drift, Mismatch, Wave
from reportgen.methods.points import Entry
from reportgen.tables.cells import Cell


@dataclass(frozen=True)
class RowCounts:
    """The rows of this build's files."""

    read: int
    active: int
    projected: int
    """Rows of other waves."""
    supplementary: int
    left_out: dict[str, int]
    weighted: bool
    counted: bool
    from_baseline: bool


@dataclass(frozen=True)
class Results:
    structure: Structure
    description: Description
    data: RowCounts
    suspects: dict[str, list[str]]
    tables: list[Cell]
    """Oldest wave first."""
    waves: list[Wave] = field(default_factory=list)
    comparison: Comparison | None = None
    long_run: Comparison | None = None
    """The latest wave against the first, where there are others between."""
    mismatches: list[Mismatch] = field(default_factory=list)
    drift: Drift | None = None
    latest_artefacts: Artefacts | None = None
    """Those of the latest wave, where it is not the reference."""
    withheld_waves: list[str] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)
    split_whole: Profile | None = None
    withheld_splits: list[str] = field(default_factory=list)
    scales: list[Scale] = field(default_factory=list)

    @property
    def columns(self) -> list[Entry]:
        return [*self.structure.columns, *self.description.columns]
