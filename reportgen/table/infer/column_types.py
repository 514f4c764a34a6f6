"""Decides what each column is, now that all its cells have been seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.arrays import number_text
from reportgen.table.infer.answers import Spelling
from reportgen.table.infer.checks import option_problems
from reportgen.table.infer.entries import Entries, Entry, TypedColumn
from reportgen.table.infer.missing_codes import USUAL_CODES, outlying_codes
from reportgen.table.infer.multiple_choice import read_box, read_multiple, tick_boxes
from reportgen.table.infer.nominal import read_answers, read_ranking
from reportgen.table.infer.unticked import blank_unticked
from reportgen.table.model import BLANK, Column, Kind
from reportgen.table.notation import BLANKS, is_padded
from reportgen.table.plan.model import Plan
from reportgen.table.plan.screening import Reason, is_free_text, is_withheld, too_many_answers
from reportgen.table.plan.variable import Variable
from reportgen.table.scan.file import ScannedFile
from reportgen.table.scan.numbers import Cell
from reportgen.text.labels import excerpt
from reportgen.text.message import Message, message
from reportgen.text.refusal import Problem, Refusal

_MOST_PROBLEMS = 20


class ColumnTypes:
    def __init__(self, plan: Plan, files: Sequence[ScannedFile]) -> None:
        self.typed: list[TypedColumn] = []
        self.left_out: dict[Variable, Reason] = dict(plan.left_out)
        self.notes: list[Message] = []
        self.remarks: list[Message] = []
        """Notes that quote cells."""
        self._plan = plan
        self._files = files
        self.rows = sum(batch.size for file in files for batch in file.batches)
        self._respelt: list[str] = []
        self._parsed = {variable: row for row, variable in enumerate(files[0].parser.variables)}
        lows = np.fmin.reduce([file.parser.lows for file in files])
        highs = np.fmax.reduce([file.parser.highs for file in files])
        self._is_empty = np.isnan(lows).tolist()
        self._ends_on_code = (np.isin(lows, USUAL_CODES) | np.isin(highs, USUAL_CODES)).tolist()
        self._settle()

    def _settle(self) -> None:
        plan, problems = self._plan, list[Problem]()
        scanned = {variable: Entries(variable, self._files) for variable in self._files[0].vocabularies}
        for variable, entries in scanned.items():
            # The first rows may have been blank.
            if variable not in plan.siblings and is_withheld(variable, (entry.text for entry in entries.answers)):
                self.left_out[variable] = "personal"
        coded = {v: entries for v, entries in scanned.items() if v not in self.left_out and v not in plan.siblings}
        boxes = tick_boxes(entries for variable, entries in coded.items() if not plan.needs_numbers(variable))
        questions = Counter(variable.question for variable in coded if variable.is_multiple)
        shared = {question for question, columns in questions.items() if columns > 1}
        for variable in plan.analysed:
            try:
                if variable in boxes:
                    typed = [read_box(plan.spec, coded[variable])]
                elif variable in coded and variable.is_multiple and self._takes_answers(coded[variable]):
                    typed = read_multiple(plan.spec, coded[variable], shared, self.notes, self.remarks) or self._empty(
                        variable
                    )
                elif variable in self.left_out:
                    continue
                else:
                    typed = self._from_codes(coded[variable]) if variable in coded else self._from_numbers(variable)
                problems += option_problems(plan.spec, typed[0]) if typed else ()
                self.typed += typed
            except Refusal as refusal:
                problems += refusal.problems
            if len(problems) >= _MOST_PROBLEMS:
                break
        if problems:
            raise Refusal(*problems)
        for key, names in (("boxes", [v.label for v in coded if v in boxes]), ("spellings", self._respelt)):
            if names:
                self.notes.append(message(f"reading.{key}", columns=names, count=len(names)))
        self.typed = blank_unticked(self.typed, scanned.values(), self.notes)

    def _from_numbers(self, variable: Variable) -> list[TypedColumn]:
        row, plan = self._parsed[variable], self._plan
        is_count = plan.spec.method.reads_counts and plan.needs_numbers(variable)
        to_classify = variable is plan.classes and plan.is_projection
        may_be_blank = to_classify or self._may_be_blank(variable) or (is_count and not variable.is_optional)
        if self._is_empty[row] and not may_be_blank:
            return self._empty(variable)
        units = {unit: cell for file in self._files for unit, cell in file.parser.units.get(variable, {}).items()}
        bare = bool(units) and any(file.parser.bare[row] for file in self._files)
        if is_count and "%" in units and not plan.spec.dataset.base:
            remedy = "Give the number of respondents under `dataset.base`, or use the counts themselves."
            raise Refusal(units["%"].problem("is a percentage, not a count.", remedy))
        suspects: dict[str, int] = {}
        if self._ends_on_code[row] and not is_count:
            batches = [batch for file in self._files for batch in file.batches]
            for code in outlying_codes(batch.numbers()[row] for batch in batches):
                suspects[number_text(code)] = sum(int((batch.numbers()[row] == code).sum()) for batch in batches)
        return [TypedColumn(_numeric_column(variable, _unit(units, bare)), variable, None, suspects)]

    def _from_codes(self, entries: Entries) -> list[TypedColumn]:
        variable, plan = entries.variable, self._plan
        values = [entry for entry in entries.answers if fold(entry.text) not in BLANKS]
        if not (entries.answers if variable.declared_nominal else values) and not variable.known:
            return [self._not_asked(entries)] if self._may_be_blank(variable) else self._empty(variable)
        if not variable.declared_nominal:
            numbers = self._as_numbers(variable, values)
            whole = all(value.is_integer() for value in numbers.values())
            if not (whole and any(is_padded(entry.text) for entry in numbers)):
                if len(numbers) == len(values):
                    return [self._numbers(entries, numbers)]
                if not variable.known:
                    self._check_non_numbers(entries, numbers, [entry for entry in values if entry not in numbers])
        if not self._takes_answers(entries):
            return []
        if variable.options.type == "ranking":
            return [read_ranking(plan, entries)]
        typed = self._answers(entries, {entry: entry.spelling for entry in entries.answers}, "nominal")
        count, answered = len(typed.column.levels), sum(entry.count for entry in entries.answers)
        is_declared = variable.options.type or variable.options.answers or plan.count or plan.is_projection
        free = not is_declared and is_free_text(count, answered, self.rows, variable.is_optional)
        if not free and count <= limits.MAX_ANSWERS:
            return [typed]
        if not variable.is_optional:
            raise Refusal(too_many_answers(plan.spec, variable, f"{count:,}", count <= limits.MAX_ANSWERS))
        self.left_out[variable] = "free_text"
        return []

    def _as_numbers(self, variable: Variable, values: list[Entry]) -> dict[Entry, float]:
        """A few cells such as "30 min" and "2 hours" are answers. Many in one unit are measures."""
        read = {entry: entry.number for entry in values if entry.number}
        units = {number.unit for number in read.values() if number.is_worded}
        is_needed = self._plan.needs_numbers(variable)
        is_uniform = len(units) == 1 and len(read) == len(values)
        is_whole = all(number.value.is_integer() for number in read.values())
        is_varied = len(read) > limits.FEW_VALUES or not is_whole
        takes_units = (is_uniform and (is_needed or is_varied)) or (is_needed and not variable.is_optional)
        return {entry: number.value for entry, number in read.items() if takes_units or not number.is_worded}

    def _check_non_numbers(self, entries: Entries, numbers: dict[Entry, float], non_numbers: list[Entry]) -> None:
        """Text among measures is a mistake. Among a few codes it may be an answer, such as "5 or more"."""
        variable, cells = entries.variable, sum(entry.count for entry in numbers)
        if cells <= sum(entry.count for entry in non_numbers):
            return
        different = set(numbers.values())
        as_codes = self._takes_codes(variable)
        measures = len(different) > limits.FEW_VALUES or not all(value.is_integer() for value in different)
        if measures or self._plan.needs_numbers(variable) or (not as_codes and 2 * len(different) > cells):
            raise Refusal(entries.first(non_numbers).not_a_number())
        if not as_codes:
            example = excerpt(min(entry.text for entry in non_numbers))
            self.remarks.append(message("reading.text_among_codes", column=variable.label, value=example))

    def _numbers(self, entries: Entries, numbers: dict[Entry, float]) -> TypedColumn:
        variable = entries.variable
        is_text = [getattr(file.field(variable), "storage", "") == "text" for file in self._files]
        if doubts := [e for e in numbers if is_text[e.file] and self._files[e.file].source.notation.doubts(e.text)]:
            raise Refusal(entries.first(doubts).doubtful())
        if huge := [entry for entry, value in numbers.items() if abs(value) > limits.MAX_NUMBER]:
            raise Refusal(entries.first(huge).too_large())
        by_unit = {entry.number.unit: entry for entry in numbers if entry.number and entry.number.value}
        bare = by_unit.pop("", None) is not None
        unit = _unit({unit: entries.first([entry]) for unit, entry in by_unit.items()}, bare)
        few = len(set(numbers.values())) <= limits.FEW_VALUES
        by_level = variable.field.level in ("nominal", "ordinal") and not (variable.item or variable.options.reverse)
        if (
            few
            and by_level
            and not (variable.known or self._takes_codes(variable) or self._plan.needs_numbers(variable))
        ):
            spellings = {entry: entry.spelling for entry in numbers}
            return self._answers(entries, spellings, "ordinal" if variable.field.ordered else "nominal")
        if variable.known or (few and self._takes_codes(variable)):
            self._check_steps(variable, sorted(set(numbers.values())))
            texts = {entry: number_text(value) for entry, value in numbers.items()}
            return self._answers(entries, {e: Spelling(text, text, e.count) for e, text in texts.items()}, "ordinal")
        codes = outlying_codes([np.array(list(numbers.values()))])
        suspects = {number_text(code): sum(e.count for e, value in numbers.items() if value == code) for code in codes}
        return entries.recoded(_numeric_column(variable, unit), lambda e: numbers.get(e, np.nan), suspects)

    def _answers(self, entries: Entries, spellings: dict[Entry, Spelling], kind: Kind) -> TypedColumn:
        typed = read_answers(self._plan, entries, spellings, kind)
        if typed.answers and typed.answers.respelt:
            self._respelt.append(entries.variable.label)
        if self._plan.is_scored(entries.variable) or entries.variable.item:
            self._note_unplaced(typed.column)
        return typed

    def _note_unplaced(self, column: Column) -> None:
        placed = {*column.scale, *column.passive}
        if others := [excerpt(level) for level in column.levels if level not in placed and fold(level) not in BLANKS]:
            self.notes.append(message("reading.unplaced", column=column.label))
            self.remarks.append(message("reading.unplaced_answers", column=column.label, answers=others))

    def _takes_answers(self, entries: Entries) -> bool:
        variable, spec = entries.variable, self._plan.spec
        if not self._plan.needs_numbers(variable):
            return True
        if variable.chosen_by == "default" and variable.required:
            variable.active = False
            return True
        if variable.is_optional:
            self.left_out[variable] = "answers"
            return False
        examples = sorted(entries.answers, key=lambda entry: (not is_padded(entry.text), -entry.count, entry.text))
        such_as = f', such as "{excerpt(examples[0].shown)}"' if examples else ""
        cause = f'"{variable.name}" holds answers{such_as}, and {spec.method.name} analyses numbers.'
        if all(entry.number for entry in entries.answers):
            remedy = f'To use its codes as numbers, write `columns: {{"{variable.name}": {{type: numeric}}}}`.'
        elif spec.method.reads_counts:
            remedy = "Leave it out. With one row per respondent, write `method: {name: ca, cross: [a, b]}`."
        else:
            remedy = "List it under `supplementary.columns`, or use `method: famd` or `mca`."
            remedy += " If it is a rating scale, give it `type: ordinal`."
        raise Refusal(spec.problem(variable.key, cause, remedy))

    def _takes_codes(self, variable: Variable) -> bool:
        """Whether a few different numbers are read as the codes of answers."""
        return variable.breakdown or (variable.active and self._plan.spec.method.cuts_numbers)

    def _check_steps(self, variable: Variable, values: list[float]) -> None:
        """An active number that is read as a grouping is scored by rank, which suits consecutive values only."""
        if variable.known or not self._plan.needs_numbers(variable) or (np.diff(values) == 1).all():
            return
        if variable.chosen_by != "default":
            cause = f'"{variable.name}" is both an active number and a grouping, and its values are not consecutive.'
            remedy = "To score its values 1, 2, 3 and so on, give it `type: ordinal`. Otherwise give it one role."
            raise Refusal(self._plan.spec.problem(variable.key, cause, remedy))
        variable.active = False

    def _may_be_blank(self, variable: Variable) -> bool:
        """Whether a column that is blank in every row is kept, as a question that was not asked this time."""
        is_question = not (variable.grouping or variable.is_optional or variable in self._plan.targets)
        return bool(variable.known) or (self._plan.has_waves and is_question)

    def _not_asked(self, entries: Entries) -> TypedColumn:
        """With no cell to go by, the column takes the kind that its role needs."""
        variable = entries.variable
        is_score = (variable.item or variable.options.reverse) and not variable.declared_nominal
        is_number = is_score or self._plan.needs_numbers(variable)
        if is_number and not variable.breakdown:
            return entries.recoded(_numeric_column(variable, ""), lambda _: np.nan)
        return self._answers(entries, {}, "ordinal" if is_number else "nominal")

    def _empty(self, variable: Variable) -> list[TypedColumn]:
        if variable.grouping and variable is self._plan.classes and self._plan.is_projection:
            return [
                Entries(variable, self._files).recoded(
                    Column(variable.name, variable.label, "nominal"), lambda _: BLANK
                )
            ]
        if variable.grouping or variable.required or (variable.active and variable.chosen_by == "name"):
            cause = f'The column "{variable.name}" is blank in every row.'
            raise Refusal(self._plan.spec.problem(variable.key, cause, "Leave it out, or check `missing_codes`."))
        self.left_out[variable] = "empty"
        return []


def _numeric_column(variable: Variable, unit: str) -> Column:
    options = variable.options
    column = Column(variable.name, variable.label, "numeric", unit=options.unit or unit)
    return replace(column, reverse=options.reverse, transform=options.transform)


def _unit(units: dict[str, Cell], bare: bool) -> str:
    """The column's unit. A mix is refused: dollars with euros, or 12% with a bare 0.12."""
    if len(units) > 1 or (bare and "%" in units):
        unit = "%" if "%" in units else max(units)
        others = " and ".join(sorted(set(units) - {unit})) or "no sign"
        cause = f"is in {unit}, while other numbers of this column have {others}."
        raise Refusal(units[unit].problem(cause, "Write them all in one unit."))
    return next(iter(units), "")
