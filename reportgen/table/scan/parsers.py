"""Chooses whether each column is parsed as numbers or stored as codes.

A column's type is only known at the end of the file. Codes can still become numbers, so they are the default. Numbers
are chosen where the role or the first rows call for them. If later rows contradict the choice, the scan starts again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.notation import BLANKS, Number, is_padded, read_measure, read_number
from reportgen.table.plan.model import Plan
from reportgen.table.plan.screening import sample_of, too_many_answers
from reportgen.table.plan.variable import Variable
from reportgen.text.refusal import Refusal
from reportgen.text.spelling import PLAIN_NUMBER


class ParsersChanged(Exception):
    """A column turned out to need the other parser, so the scan starts again."""


class Parsers:
    def __init__(self, plan: Plan) -> None:
        self.watched: set[Variable] = set()
        """The numeric columns that become coded if a cell has a leading zero, as postcodes do."""
        self._plan = plan
        self._padded: set[Variable] = set()
        self._numeric = {variable for variable in plan.analysed if self._is_numeric(variable)}

    @property
    def numeric(self) -> list[Variable]:
        analysed = [variable for variable in self._plan.analysed if variable in self._numeric]
        return list(dict.fromkeys([*analysed, *self._plan.weighting]))

    @property
    def coded(self) -> list[Variable]:
        return [variable for variable in (*self._plan.analysed, *self._plan.siblings) if variable not in self._numeric]

    def keep_as_codes(self, variables: Sequence[Variable]) -> None:
        self._padded.update(variables)
        self._numeric.difference_update(variables)
        self.watched.difference_update(variables)

    def handle_overflow(self, texts: dict[Variable, list[str]]) -> None:
        """A column with too many distinct cells for codes is parsed as numbers, or else is free text."""
        measures = []
        for variable, cells in texts.items():
            if variable in self._plan.siblings:
                continue
            numbers, non_numbers = _split(variable, cells, read_measure)
            if len(numbers) > len(non_numbers) and not variable.declared_nominal and not variable.known:
                whole = _all_whole(numbers)
                if not whole or (variable not in self._padded and not any(map(is_padded, numbers))):
                    measures.append(variable)
                    self.watched.update([variable] * whole)
                    continue
            if not variable.is_optional:
                raise Refusal(too_many_answers(self._plan.spec, variable, f"over {len(cells) // 1000 * 1000:,}"))
            self._plan.left_out[variable] = "free_text"
        if measures:
            self._numeric.update(measures)
            raise ParsersChanged

    def _is_numeric(self, variable: Variable) -> bool:
        method = self._plan.spec.method
        if variable.declared_numeric or variable.declared_nominal or variable.known or variable.breakdown:
            return variable.declared_numeric
        if variable.field.box and not self._plan.needs_numbers(variable):
            return False
        numbers, non_numbers = _split(variable, sample_of(variable, self._plan.sources))
        if method.reads_counts:
            return len(numbers) >= len(non_numbers)
        if non_numbers or not numbers or (variable.active and method.cuts_numbers):
            return False
        whole = _all_whole(numbers)
        if whole and variable not in self._plan.weighting:
            self.watched.add(variable)
        return not whole or self._plan.needs_numbers(variable) or len(set(numbers)) > limits.FEW_VALUES


def _split(
    variable: Variable, cells: Iterable[str], read: Callable[[str, str], Number | None] = read_number
) -> tuple[list[str], list[str]]:
    """The numbers and the other texts, without the blanks."""
    numbers, non_numbers = [], []
    for cell, count in Counter(cells).items():
        if PLAIN_NUMBER.fullmatch(cell) or read(cell, ".") or read(cell, ","):
            numbers += [cell.strip()] * count
        elif fold(cell) not in BLANKS and variable.missing.find(cell) is None:
            non_numbers += [cell] * count
    return numbers, non_numbers


def _all_whole(numbers: Sequence[str]) -> bool:
    return not any("." in text or "," in text for text in numbers)
