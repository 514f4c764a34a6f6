"""What the analysis found, and what should make a reader careful."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from reportgen.findings.evidence import Breakdown, Evidence, Gaps, Sides
from reportgen.methods.results import Contingency
from reportgen.spec.findings import FindingKind
from reportgen.tables.cells import Cell
from reportgen.text.message import Message

Severity: TypeAlias = Literal["info", "warning", "serious"]
SEVERITIES: tuple[Severity, ...] = ("serious", "warning", "info")
KINDS: tuple[str, ...] = get_args(FindingKind)
FIRST, FILLER = 100.0, 0.01
"""The size of a finding that must lead, and of one that is told only for want of others."""


@dataclass(frozen=True)
class Finding:
    headline: Message
    sentences: list[Message]
    kind: FindingKind = "gap"
    size: float = 0
    """In standard deviations, with 50 points as one."""
    evidence: Evidence | None = None
    more: str = ""
    """The section that has more."""
    cells: Sequence[Cell] = ()
    """Those that it quotes, for the verdict's margins."""
    topics: frozenset[object] = frozenset()
    """Two findings that share one would repeat each other."""
    needed: bool = False
    """Whether it is told whatever its size: the structure, and what changed since the last wave."""
    is_contrast: bool = False
    """For a needed one: whether it stands in for a gap between groups, and so takes a gap's place."""

    @property
    def figures(self) -> list[tuple[Cell, bool]]:
        """The cells that it draws or quotes, each with whether it holds a median."""
        if isinstance(self.evidence, Sides):
            drawn = [cell for row in self.evidence.rows for cell in row]
            return [(cell, False) for cell in (*drawn, *(it for it in self.cells if it not in drawn))]
        if isinstance(self.evidence, Gaps | Breakdown):
            return [(cell, it.of_medians) for it in self.evidence.gaps for cell in (it.overall, *it.cells)]
        return [(cell, False) for cell in self.cells]


@dataclass(frozen=True)
class Flag:
    code: str
    severity: Severity
    subjects: list[str]
    """Names as the spec spells them, for programs."""
    sentences: list[Message]
    """What it means here, then what to do."""


@dataclass(frozen=True)
class Verdict:
    severity: Severity
    headline: Message
    sentences: list[Message]


@dataclass(frozen=True)
class Interpretation:
    findings: list[Finding]
    verdict: Verdict
    flags: list[Flag]
    subject: str | None
    """The column that the spec or its title says the report is about."""
    wave_table: Contingency | None
    """The latest wave's contingency table, where that is not the fitted one."""
