"""The data as the analysis sees it: parsed once, typed, and held in batches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Mask
from reportgen.spec.model import Bins
from reportgen.text.message import Message

Kind: TypeAlias = Literal["numeric", "nominal", "ordinal"]
Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]
BLANK = 0


@dataclass(frozen=True)
class Column:
    name: str
    """As the spec spells it, or else as the file does."""
    label: str
    kind: Kind
    levels: tuple[str, ...] = ()
    """The answers' labels in display order. Code k stands for `levels[k - 1]`, and 0 for a blank."""
    passive: tuple[str, ...] = ()
    """The levels that the spec makes passive."""
    unit: str = ""
    option_of: str | None = None
    """For one option of a multiple-choice question, that question's name. Its levels are no, then yes."""
    scale: tuple[str, ...] = ()
    """An ordinal column's points in order, with the declared ones that nobody gave.

    A level that is passive, or that has no known place in the order, is not among them."""
    nets: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """The spec's nets, each with its answers' labels. A declared answer that nobody gave is not in `levels`."""
    nps: bool = False
    """Whether it is a Net Promoter question. Its levels are then "0" to "10"."""
    needs_tick: bool = False
    """Whether this option has a column of its own, and is blank in the rows that tick no option of its question."""
    reverse: bool = False
    """Whether its score runs the other way. The batches and the levels are not reversed."""
    transform: Literal["log"] | None = None
    """What the axes apply to it. The batches hold the values as they were read, all positive under `log`."""
    items: tuple[str, ...] = ()
    """For a scale, the columns that it is the mean of."""
    declared: tuple[str, ...] = field(default=(), compare=False)
    """The levels that the spec or the file's own labels declare, or that the program made. Others may be write-ins."""
    declared_option: bool = field(default=False, compare=False)
    """Whether this option has its own column or is named in the spec, as opposed to found by splitting cells."""


@dataclass(frozen=True)
class Identity:
    """Who a batch's rows are. Personal data: for the rows file, and for naming a row that a flag is about."""

    keys: Any
    """A pyarrow string array: `dataset.id`, else the label, else the row's number."""
    labels: Any | None
    """A pyarrow string array, or None where rows are anonymous."""
    locate: Callable[[int], tuple[str, int]]
    """The file's name and the line, for a position in the batch. May be slow."""


@dataclass(frozen=True)
class Batch:
    """Consecutive rows that passed `dataset.where`, in file order. The arrays may be read-only."""

    numbers: Floats
    """Variables × rows, in the order of `Table.numeric`. NaN is a blank."""
    codes: Mapping[str, Codes]
    """Every nominal and ordinal column, by name."""
    weights: Floats | None
    """Under raking, the weights to start from."""
    counts: Floats | None
    supplementary: Mask | None
    """The rows that the spec makes supplementary by key, condition or file; None where the batch has none."""
    identify: Callable[[], Identity]
    strata: Codes | None = None
    """Dense codes from 0, shared by all the files and waves, and by `Table.outside`."""
    clusters: Codes | None = None
    """Likewise. A code stands for a cluster within its stratum."""

    @property
    def size(self) -> int:
        return int(self.numbers.shape[1])


@dataclass(frozen=True)
class Outside:
    """The rows that `dataset.where` left out, which stay in the design: an entry for each distinct combination."""

    waves: Codes | Floats | None
    """The code in the wave column, or 0 for a blank or a wave that no kept row has. Its value, if it is numeric."""
    strata: Codes | None
    clusters: Codes | None
    counts: Floats
    """The number of rows, or of copies under `dataset.count`."""


@dataclass(frozen=True)
class Table:
    columns: dict[str, Column]
    """Every column that has a role below, and no other."""
    numeric: list[str]
    """The variables of `Batch.numbers`: active columns first, in the order of `active`."""
    active: list[str]
    supplementary: list[str]
    groups: list[str]
    """`supplementary.groups`, as columns labelled with the group's name: code 1 inside, 2 outside."""
    batches: Sequence[Batch]
    """May be read any number of times, from several threads."""
    classes: str | None = None
    wave: str | None = None
    split: str | None = None
    label: str | None = None
    """The name of the column that labels rows; None where they are anonymous. It need not be in `columns`."""
    rows_read: int = 0
    rows_filtered: int = 0
    """The rows that `dataset.where` left out."""
    files: list[Path] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    """Whatever was decided about the files."""
    remarks: list[Message] = field(default_factory=list)
    """Notes that name unused columns or quote cells: for the terminal, never for the report."""
    suspects: dict[str, list[str]] = field(default_factory=dict)
    """By column, the values that look like undeclared missing codes."""
    bins: dict[str, Bins] = field(default_factory=dict)
    """By numeric column, the spec's `Bins`. The cuts are made at fit time, on the active rows."""
    questions: list[str] = field(default_factory=list)
    """`tables.questions`, without those that are active."""
    by: list[str] | None = None
    """`tables.by`: columns, groups and the word `segment`. A numeric column among them has `bins`."""
    targets: dict[str, dict[str, float]] = field(default_factory=dict)
    """By raking column, the target of each level. An answer that matches no level is left as it was typed."""
    outside: Outside | None = None
    scales: dict[str, list[str]] = field(default_factory=dict)
    """Each scale's items: two columns or more, numeric or ordinal."""
