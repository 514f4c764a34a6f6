"""What a report says of the data that it was built from."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from reportgen.table.model import Table
from reportgen.text.message import Message

_MOST_CHECKSUMS = 12


@dataclass(frozen=True)
class Provenance:
    files: list[str]
    checksums: list[tuple[str, str]]
    """The SHA-256 of the last few files."""
    notes: list[Message]
    active: list[str]
    groups: list[str]
    classes: str | None
    wave: str | None
    split: str | None
    has_labels: bool
    raked: list[str]

    @classmethod
    def of(cls, table: Table) -> "Provenance":
        files = [path.name for path in table.files]
        checksums = [(path.name, _checksum(path)) for path in table.files[-_MOST_CHECKSUMS:]]
        roles = table.active, table.groups, table.classes, table.wave, table.split
        return cls(files, checksums, table.notes, *roles, table.label is not None, list(table.targets))


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
