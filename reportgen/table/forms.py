"""Whether a column is gathered as numbers or as codes.

A column's type is only known at the end of the file. Codes lose nothing and can still become numbers, so they are the
default; a column is measured at once where its role or its first rows call for it. Should later rows contradict the
choice, it is changed and the files are read again.
"""

from collections.abc import Iterable, Sequence

from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.notation import BLANKS, PLAIN_NUMBER, is_padded, read_number
from reportgen.table.roles import Plan
from reportgen.table.unsuited import sample_of, too_many_answers
from reportgen.table.variable import Variable
from reportgen.text.refusal import Refusal


class Reconsidered(Exception):
    """The forms have changed."""


class Forms:
    def __init__(self, plan: Plan) -> None:
        self.watched: set[Variable] = set()
        """The measured columns where a leading zero would make codes of the numbers."""
        self._plan = plan
        self._padded: set[Variable] = set()
        self._measured = {variable for variable in plan.analysed if self._is_measured(variable)}

    @property
    def measured(self) -> list[Variable]:
        analysed = [variable for variable in self._plan.analysed if variable in self._measured]
        return list(dict.fromkeys([*analysed, *self._plan.masses]))

    @property
    def coded(self) -> list[Variable]:
        return [variable for variable in self._plan.analysed if variable not in self._measured]

    def found_padded(self, variables: Sequence[Variable]) -> None:
        self._padded.update(variables)
        self._measured.difference_update(variables)
        self.watched.difference_update(variables)

    def found_full(self, texts: dict[Variable, list[str]]) -> None:
        """Columns with too many different cells for codes: measures, or else identifiers or free text."""
        measures = []
        for variable, cells in texts.items():
            numbers, strays = _split(variable, cells)
            if len(numbers) > len(strays) and not variable.declared_nominal and not variable.known:
                whole = _all_whole(numbers)
                if not whole or (variable not in self._padded and not any(map(is_padded, numbers))):
                    measures.append(variable)
                    self.watched.update([variable] * whole)
                    continue
            if not variable.is_optional:
                raise Refusal(too_many_answers(self._plan.spec, variable, f"over {len(cells) // 1000 * 1000:,}"))
            self._plan.left_out[variable] = "free_text"
        if measures:
            self._measured.update(measures)
            raise Reconsidered

    def _is_measured(self, variable: Variable) -> bool:
        method = self._plan.spec.method
        if variable.declared_numeric or variable.declared_nominal or variable.known:
            return variable.declared_numeric
        numbers, strays = _split(variable, sample_of(variable, self._plan.sources))
        if method.reads_counts:
            return len(numbers) >= len(strays)
        if strays or not numbers or (variable.active and method.cuts_numbers):
            return False
        whole = _all_whole(numbers)
        if whole and variable not in self._plan.masses:
            self.watched.add(variable)
        return not whole or self._plan.needs_numbers(variable) or len(set(numbers)) > limits.FEW_VALUES


def _split(variable: Variable, cells: Iterable[str]) -> tuple[list[str], list[str]]:
    """The numbers and the other texts, without the blanks."""
    numbers, strays = [], []
    for cell in cells:
        if PLAIN_NUMBER.fullmatch(cell) or read_number(cell) or read_number(cell, ","):
            numbers.append(cell.strip())
        elif fold(cell) not in BLANKS and variable.missing.find(cell) is None:
            strays.append(cell)
    return numbers, strays


def _all_whole(numbers: Sequence[str]) -> bool:
    return not any("." in text or "," in text for text in numbers)
