"""The distinct cells that the scan found in a coded column, and the table's column that is made from them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Mask
from reportgen.spec.names import tidy
from reportgen.table.infer.answers import Answers, Spelling
from reportgen.table.model import Codes, Column
from reportgen.table.notation import Number, read_measure
from reportgen.table.plan.variable import Variable
from reportgen.table.scan.file import ScannedFile
from reportgen.table.scan.numbers import Cell
from reportgen.table.scan.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Entry:
    """A distinct cell of a column in one file, with its provisional code and its count."""

    file: int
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

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.text, self.shown, self.count)


@dataclass(frozen=True)
class TypedColumn:
    column: Column
    variable: Variable
    recodes: list[NDArray[Any]] | None = None
    """For each file, from provisional code to final code or to number. None for a column parsed as numbers."""
    suspects: Mapping[str, int] = field(default_factory=dict)
    """The values that look like missing codes, with how many rows have each."""
    answers: Answers | None = None
    ticked: Callable[[int, dict[int, Codes]], Mask] | None = None
    """For an option: from a file and a batch's provisional codes, the rows that ticked something in its question."""


class Entries:
    def __init__(self, variable: Variable, files: Sequence[ScannedFile]) -> None:
        self.variable = variable
        self.files = files
        self.all = [entry for file in files for entry in entries_of(variable, file, file.vocabularies[variable])]
        self.answers = [entry for entry in self.all if entry.text and not entry.is_missing]

    def recoded(self, column: Column, value: Callable[[Entry], float], suspects: Mapping[str, int] = {}) -> TypedColumn:
        dtype = np.float64 if column.kind == "numeric" else np.min_scalar_type(len(column.levels))
        recodes: list[list[float]] = [[] for _ in self.files]
        for entry in self.all:
            recodes[entry.file].append(value(entry))
        return TypedColumn(column, self.variable, [np.array(table, dtype) for table in recodes], suspects)

    def first(self, entries: Collection[Entry]) -> Cell:
        """The earliest cell that is one of these. Slow, and only for a refusal."""
        file = self.files[min(entry.file for entry in entries)]
        by_code = {entry.code: entry for entry in entries if entry.file == file.index}
        index = list(file.vocabularies).index(self.variable)
        for batch in file.batches:
            codes = batch.codes()[index]
            if (found := np.isin(codes, list(by_code))).any():
                row = int(found.argmax())
                return Cell(file.source, int(batch.lines()[row]), self.variable, by_code[int(codes[row])].text)
        raise AssertionError("an entry is in no row")


def entries_of(variable: Variable, file: ScannedFile, vocabulary: Vocabulary) -> list[Entry]:
    described, mark = file.field(variable), file.mark(variable)
    labels = described.value_labels if described else {}
    entries, blanks = [], variable.blanks(described or variable.field)
    for raw, code in vocabulary.codes.items():
        text, label = tidy(raw), labels.get(raw)
        if blanks and blanks.find(text) is not None:
            text, label = "", None
        missing = described is None or any(
            variable.missing.find(name, mark) is not None for name in (text, label) if name
        )
        label = label and tidy(label)
        entries.append(Entry(file.index, code, text, vocabulary.counts[code], label, read_measure(text, mark), missing))
    return entries
