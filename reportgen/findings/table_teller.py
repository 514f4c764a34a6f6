"""What the findings of a contingency table share: its shares, and the cells that have been told."""

from reportgen.findings.crossing import Crossing, Share
from reportgen.findings.material import Material
from reportgen.methods.results import Contingency
from reportgen.text.message import Message, Value, message

MANY, ROOM = 12, 64
"""The rows that a chart has room for, and the characters that a headline has."""


class Teller(Crossing):
    """Remembers the cells that it has told, so as not to repeat them."""

    def __init__(self, material: Material, table: Contingency) -> None:
        super().__init__(material, table)
        self.told: set[tuple[int, int]] = set()
        self.matched: set[tuple[int, int]] = set()
        """The diagonal, once it has been told."""

    def worded(self, key: str, **values: Value) -> Message:
        return message(f"{'ticks' if self.base else 'table'}.{key}", subjects=self.names.subjects, **values)

    def is_matched(self, share: Share, row: int) -> bool:
        return len(share.columns) == 1 and (row, *share.columns) in self.matched

    def against_all(self, share: Share, row: int) -> Message:
        self.told |= {(row, it) for it in share.columns}
        figures = {"here": float(share.values[row]), "there": share.overall}
        return self.worded("against_all", row=self.at(row), column=share.name, **figures)
