"""What the scan found in a coded column, and how a column of the table is made from it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from reportgen.spec.names import tidy
from reportgen.table.measures import Sighting
from reportgen.table.model import Column
from reportgen.table.notation import Number, read_number
from reportgen.table.variable import Variable

if TYPE_CHECKING:
    from reportgen.table.part import Part


@dataclass(frozen=True, eq=False)
class Entry:
    """One of the different cells of a column in one file."""

    part: int
    code: int
    text: str
    count: int
    label: str | None
    """The file's own label for it."""
    number: Number | None
    is_missing: bool
    """Whether it is one of the spec's missing codes."""

    @property
    def shown(self) -> str:
        return self.label or self.text


@dataclass(frozen=True)
class Reading:
    column: Column
    variable: Variable
    tables: list[NDArray[Any]] | None = None
    """For each file, from provisional code to final code or to number. None where the column was measured."""
    suspects: tuple[str, ...] = ()


class Entries:
    def __init__(self, variable: Variable, parts: Sequence["Part"]) -> None:
        self.variable = variable
        self.parts = parts
        self.all = [entry for part in parts for entry in _entries(variable, part)]
        self.answers = [entry for entry in self.all if entry.text and not entry.is_missing]

    def reading(self, column: Column, value: Callable[[Entry], float], suspects: Sequence[str] = ()) -> Reading:
        dtype = np.float64 if column.kind == "numeric" else np.min_scalar_type(len(column.levels))
        tables: list[list[float]] = [[] for _ in self.parts]
        for entry in self.all:
            tables[entry.part].append(value(entry))
        return Reading(column, self.variable, [np.array(table, dtype) for table in tables], tuple(suspects))

    def first(self, entries: Collection[Entry]) -> Sighting:
        """The earliest cell that is one of these. Slow, and only for a refusal."""
        part = self.parts[min(entry.part for entry in entries)]
        by_code = {entry.code: entry for entry in entries if entry.part == part.index}
        index = list(part.vocabularies).index(self.variable)
        for batch in part.batches:
            codes = batch.codes()[index]
            if (found := np.isin(codes, list(by_code))).any():
                row = int(found.argmax())
                return Sighting(part.source, int(batch.lines()[row]), self.variable, by_code[int(codes[row])].text)
        raise AssertionError("an entry is in no row")


def _entries(variable: Variable, part: "Part") -> list[Entry]:
    words, described, mark = part.vocabularies[variable], part.field(variable), part.mark(variable)
    labels = described.value_labels if described else {}
    entries = []
    for raw, code in words.codes.items():
        text, label = tidy(raw), labels.get(raw)
        missing = described is None or any(
            variable.missing.find(name, mark) is not None for name in (text, label) if name
        )
        label = label and tidy(label)
        entries.append(Entry(part.index, code, text, words.counts[code], label, read_number(text, mark), missing))
    return entries
