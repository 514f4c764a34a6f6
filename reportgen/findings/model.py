"""What the analysis found, and what should make a reader careful."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from reportgen.methods.points import Group
from reportgen.text.message import Message

Severity: TypeAlias = Literal["info", "warning", "serious"]
SEVERITIES: tuple[Severity, ...] = ("serious", "warning", "info")


@dataclass(frozen=True)
class Finding:
    headline: Message
    sentences: list[Message]
    groups: tuple[Group, ...] = ()
    """The groups that it names, which the main map must show."""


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
