"""A row that ticks no box of a question is blank in all of them, since it may never have seen the question."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Mask
from reportgen.table.infer.entries import Entries, TypedColumn
from reportgen.table.infer.multiple_choice import is_one_answer, ticks_and_noes
from reportgen.table.model import Codes
from reportgen.table.plan.variable import Variable
from reportgen.text.message import Message, message


class _Question:
    """The columns of one question, with those that are not in the table."""

    def __init__(self, columns: Sequence[Entries], boxes: Collection[Variable]) -> None:
        self._files = columns[0].files
        self._boxes: list[list[tuple[int, Mask]]] = [[] for _ in self._files]
        """For each file, each column's position among the coded ones, and which of its codes are ticks."""
        positions = {variable: position for position, variable in enumerate(self._files[0].vocabularies)}
        cells = {entries.variable: ticks_and_noes(entries) for entries in columns}
        has_noes = any(noes for variable, (_, noes) in cells.items() if variable in boxes)
        for variable, (ticks, noes) in cells.items():
            # A yes/no question may share the start of its name with a lone box.
            is_alike = is_one_answer(ticks) and (has_noes or not noes)
            for file in self._files if is_alike or variable.field.question else ():
                if file.field(variable) is not None:
                    is_tick = np.zeros(len(file.vocabularies[variable].counts), bool)
                    is_tick[[entry.code for entry in ticks if entry.file == file.index]] = True
                    self._boxes[file.index].append((positions[variable], is_tick))

    @property
    def has_options(self) -> bool:
        return any(len(boxes) > 1 for boxes in self._boxes)

    def ticked(self, file: int, codes: dict[int, Codes]) -> Mask:
        """A lone box counts as answered by all, or nobody could say no to it."""
        ticked = np.full(len(codes[0]), len(self._boxes[file]) < 2)
        for position, is_tick in self._boxes[file]:
            ticked |= is_tick.take(codes[position])
        return ticked

    def count_unticked(self) -> int:
        batches = (batch for file in self._files for batch in file.batches)
        return sum(batch.size - int(self.ticked(batch.file, batch.codes()).sum()) for batch in batches)


def blank_unticked(typed: list[TypedColumn], scanned: Iterable[Entries], notes: list[Message]) -> list[TypedColumn]:
    """An option that a baseline read without this rule is read so again, or its share would seem to change."""
    boxes = {
        one.variable
        for one in typed
        if one.column.option_of and one.column.name == one.variable.name
        if all(column.needs_tick for column in one.variable.known)
    }
    names = {variable.question for variable in boxes}
    columns: dict[str, list[Entries]] = defaultdict(list)
    for entries in scanned if boxes else ():
        if entries.variable.question in names:
            columns[entries.variable.question].append(entries)
    questions = {name: _Question(members, boxes) for name, members in columns.items()}
    for name, question in questions.items():
        if count := question.count_unticked():
            notes.append(message("reading.unticked", question=name, count=count))

    def with_rule(one: TypedColumn) -> TypedColumn:
        question = questions[one.variable.question]
        needs_tick = question.has_options or bool(one.variable.known)
        return replace(one, column=replace(one.column, needs_tick=needs_tick), ticked=question.ticked)

    return [with_rule(one) if one.variable in boxes else one for one in typed]
