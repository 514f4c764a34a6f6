"""What every format's reader provides."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from reportgen.core.arrays import Integers
from reportgen.table import limits
from reportgen.table.arrays import Array
from reportgen.table.notation import Notation
from reportgen.table.sources.tools import Tool
from reportgen.text.labels import excerpt
from reportgen.text.message import Message
from reportgen.text.refusal import Problem, Refusal

Storage: TypeAlias = Literal["text", "number", "date", "category", "nested"]

SAMPLE_ROWS = 200
SAMPLE_CELLS = 20_000
_ENOUGH_ROWS = 20_000
_OPTION_SUFFIX = re.compile(r"(.+?)\s*(\[[^\[\]]*\]|\(choice=.*\)|/[^/]+|[_.]+[^\W_]+)")


@dataclass(frozen=True)
class Field:
    """A column, as its file describes it."""

    name: str
    label: str = ""
    storage: Storage = "text"
    value_labels: Mapping[str, str] = field(default_factory=dict)
    """By code, in the order of the answers."""
    ordered: bool = False
    question: str = ""
    """The question that it shares with its neighbours, where the header says so."""
    paradata: bool = False
    """Whether it was added by the survey tool or has no name, so that it is no question."""
    level: str = ""
    """SPSS's measurement level: nominal, ordinal or scale."""
    blanks: tuple[str, ...] = ()
    """What the survey tool writes in place of an empty cell."""
    leaves_out: str = ""
    """For the column of a response's type, a pattern for the types that are no respondents."""
    box: bool = False
    """Whether it is one option of a question, as 1 or 0."""
    joined: bool = False
    """Whether its cells are the codes of several ticks, such as 4,5."""

    @property
    def stem(self) -> str:
        """What the columns of one question share: Q5 for Q5_1, Q5[TV], Q5/tv or Q5 (choice=TV)."""
        found = _OPTION_SUFFIX.fullmatch(self.name)
        return self.question or (found[1] if found else self.name)


@dataclass(frozen=True)
class Cells:
    """Consecutive rows of a file."""

    arrays: dict[int, Array]
    """By position in the header."""
    lines: Integers
    done: float
    """The share of the file that has been read."""
    empty_rows: int = 0
    repeated_headers: int = 0


Piece: TypeAlias = Callable[[], Cells]
"""Does the costly part of reading some rows, on any thread."""


class Source(ABC):
    fields: list[Field]
    sample: list[list[str]]
    """The first rows, as texts."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.name = path.name if path else "data"
        self.notation = Notation()
        self.tool: Tool | None = None
        self.header_line: int | None = None
        self.decimals: Collection[int] = ()
        """The columns of which only the value matters, not how it is written. They may be given as floats."""
        self.advice = ""
        """What to try where a column cannot be found."""

    @abstractmethod
    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        """Reads these columns from the start. The `repetitive` ones are best given as dictionary arrays."""

    def notes(self) -> list[Message]:
        """What was decided about the file. Complete once it has been read to its end."""
        return []

    def problem(self, cause: str, remedy: str = "", line: int | None = None, column: str | None = None) -> Problem:
        return Problem(cause, remedy, str(self.path or self.name), line, column and excerpt(column, 120))

    def damaged(self, form: str, error: BaseException) -> Refusal:
        cause = f"It cannot be read as {form} ({excerpt(str(error), 160)})."
        return Refusal(self.problem(cause, "It may be cut off, damaged or protected: export it again."))

    def limit_width(self, columns: int) -> None:
        if columns > limits.MAX_COLUMNS:
            cause = f"It has {columns:,} columns, and the limit is {limits.MAX_COLUMNS:,}."
            raise Refusal(self.problem(cause, "Keep the columns that are to be analysed."))


def sample_size(columns: int) -> int:
    return max(2, min(SAMPLE_ROWS, SAMPLE_CELLS // max(columns, 1)))


def batch_size(columns: int) -> int:
    """Few enough rows for a pass to work within the processor's cache, unless that leaves too few for each call."""
    cached, most = (cells // max(columns, 1) for cells in (limits.CACHED_CELLS, limits.BATCH_CELLS))
    return min(limits.BATCH_ROWS, max(cached, min(most, _ENOUGH_ROWS), 256))
