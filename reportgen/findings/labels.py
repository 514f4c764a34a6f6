"""What the report calls variables, answers, groups and waves."""

import re
from functools import cached_property
from typing import Literal, TypeAlias

from reportgen.analysis.results import Results
from reportgen.findings.questions import Questions
from reportgen.findings.segments import segment_name
from reportgen.methods import METHODS
from reportgen.methods.outliers import Dominant
from reportgen.spec.model import Spec
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.tables.nets import nets_of
from reportgen.text.background import are_human, are_persons
from reportgen.text.labels import LONGEST_ANSWER, LONGEST_LABEL, clipped, dropped_stem, shortened
from reportgen.text.language import Language
from reportgen.text.message import Message, length_of, message

Text: TypeAlias = str | Message
_RANGE = r"under|over|up|less|more|fewer|older|younger|than|and|or|to|moins|plus|de|et|ou|à|k"
_LONGEST_IN_A_TABLE, _ONE_NAME = 64, 38
_HAS_PARTS = re.compile(r"\b(n?or|ou|ni|to|à)\b|[,/:(]| [-–] ")
SAYS_LITTLE = re.compile(
    rf".|yes|no|oui|non|true|false|other|autres?|none|one|two|three|(very )?(low|high)(est)?|medium|middle"
    rf"|([\W\d]|{_RANGE})*",
    re.I,
)


class Labels:
    def __init__(self, results: Results, spec: Spec) -> None:
        self.structure = structure = results.structure
        self.description, self.questions = results.description, Questions(results)
        self.is_table = structure.contingency is not None
        self.traits = METHODS[structure.method].traits
        self.labels = shortened({name: it.label for name, it in structure.variables.items()}, LONGEST_LABEL)
        if structure.contingency and spec.report.table_columns:
            self.labels[structure.contingency.column_variable] = clipped(spec.report.table_columns, LONGEST_LABEL)
        active = {it.name for it in structure.model.coding.variables}
        asked, columns = self.questions.all.values(), structure.variables
        scales = sum(it.kind == "scale" or it.rated is not None for it in asked if it.name in active)
        is_asked = any(columns[it.name].option_of or columns[it.name].label.endswith("?") for it in asked)
        has_people = any(are_human(columns[by].label, it) for by, it in self.questions.groups.items() if by in columns)
        is_asked = is_asked or (
            has_people and 2 * sum(it.kind != "mean" for it in asked if it.name in active) > len(active)
        )
        surveyed = (
            self.traits.respondents or spec.dataset.weight or spec.waves or is_asked or 4 * scales >= 3 * len(active)
        )
        self.is_survey = bool(surveyed) and not (spec.dataset.label or spec.method.reads_counts)
        """Whether the columns are questions, as opposed to measures."""
        self.are_people = self.is_survey or (
            (has_people or are_persons(spec.report.subjects or "")) and not spec.dataset.label
        )
        default = message(f"subjects.{'respondents' if self.is_survey else 'people' if self.are_people else 'cases'}")
        self.subjects: Text = message("ticks.subjects") if spec.dataset.base else spec.report.subjects or default
        self.is_mixed = bool(structure.model.coding.numeric and structure.model.coding.questions)
        """Whether numbers and categories are both active."""
        self.scales = set(spec.scales)
        self._wave_column = spec.waves.column if spec.waves else ""
        self._months = Language(spec.language).months(self.questions.waves)

    @property
    def grid_question(self) -> str:
        """The question that all the active columns are items of, which their short labels leave out."""
        names = [variable.name for variable in self.structure.model.coding.variables]
        return dropped_stem((self.structure.variables[it].label for it in names), (self.labels[it] for it in names))

    def variable(self, name: str) -> str:
        """A column of a contingency table goes by its own label."""
        return self.labels[name] if name in self.labels else self._table_columns.get(name, name)

    @cached_property
    def _table_columns(self) -> dict[str, str]:
        contingency = self.structure.contingency
        names = [entry.variable for entry in self.structure.categories("active", "passive")]
        return dict(zip(names, contingency.columns, strict=True)) if contingency else {}

    def question_of(self, option: str) -> str:
        """What an option's own label leaves out."""
        column = self.structure.variables[option]
        stem = column.option_of and dropped_stem([column.label], [self.labels[option]])
        # The start of a column's name, such as Q5, tells a reader nothing.
        return clipped(stem or (column.option_of if " " in (column.option_of or "") else "") or "", 2 * LONGEST_LABEL)

    def in_sentence(self, name: str) -> Message:
        label = self.variable(name)
        return message("name.quoted", text=label) if label else message("name.columns")

    def answer(self, variable: str, category: str) -> Text:
        if (variable, category) in self._blanks:
            return message("answer.blank")
        if (cuts := self.structure.model.coding.cuts.get(variable)) and cuts.counts and category == cuts.levels[0]:
            return "0"
        if (column := self.structure.variables.get(variable)) and column.nps and not category.isdigit():
            return category if category in column.nets else message(f"net.{category.lower()}")
        return self._answers.get(variable, {}).get(category) or clipped(category, LONGEST_ANSWER)

    @cached_property
    def _blanks(self) -> set[tuple[str, str | None]]:
        return {
            (entry.variable, entry.category) for entry in self.structure.categories("active", "passive") if entry.blank
        }

    @cached_property
    def _answers(self) -> dict[str, dict[str, str]]:
        answers: dict[str, dict[str, str]] = {}
        table = self.structure.contingency
        for entry in (*self.structure.columns, *self.description.columns, *(table.rows if table else ())):
            if entry.category is not None:
                answers.setdefault(entry.variable, {})[entry.category] = entry.category
        for variable, category, by, group in self.questions.latest:
            for name, level in ((variable, category), (by, group)):
                if name and level is not None:
                    answers.setdefault(name, {})[level] = level
        # A table's rows and columns are all that its findings can name.
        return {
            variable: shortened(labels, _LONGEST_IN_A_TABLE if table else LONGEST_ANSWER)
            for variable, labels in answers.items()
        }

    def _stands_alone(self, variable: str, category: str) -> bool:
        """Whether the category says all: a named group, or a line of a contingency table."""
        column, contingency = self.structure.variables.get(variable), self.structure.contingency
        in_table = contingency is not None and variable in (contingency.row_variable, contingency.column_variable)
        if contingency and in_table and self.variable(variable):
            # The same word may be a row and a column, as with eye and hair colour.
            return not (category in contingency.columns and category in self._answers[contingency.row_variable])
        if in_table or column is None or column.label == category:
            return True
        # "In the labour force" needs no "Labour force:" before it.
        question = re.escape(self.variable(variable))
        return column.kind != "ordinal" and len(question) > 4 and bool(re.search(rf"(?i)\b{question}\b", category))

    def label(self, variable: str, category: str | None) -> Text:
        """For a map or a table: "Health: Too little"."""
        if category is None:
            return self.variable(variable)
        if self.structure.segmentation and variable == self.structure.segmentation.variable:
            return segment_name(self, int(category)) if category.isdigit() else category
        if self._stands_alone(variable, category):
            return self.answer(variable, category)
        return message("name.label", question=self.variable(variable), answer=self.answer(variable, category))

    def kind(self, variable: str, category: str | None) -> Literal["mean", "answer", "share"]:
        """How a figure is put: a mean, the share who give an answer, or the share of any other category."""
        if category is None:
            return "mean"
        asked = self.is_survey and variable in self._questions and (variable, category) not in self._blanks
        return "answer" if asked and not self._stands_alone(variable, category) else "share"

    @cached_property
    def _questions(self) -> set[str]:
        coding = self.structure.model.coding
        classes = {it.variable for it in self.description.classes}
        asked = [it.name for it in self.questions.all.values() if it.kind != "mean"]
        return {*asked, *(it.name for it in coding.questions)} - {*coding.cuts, *classes}

    def phrase(self, variable: str, category: str | None) -> Text:
        """For a sentence: “Too little” on Health, or “Sex: Female”."""
        if category is None and variable in self.labels:
            return self.in_sentence(variable)
        if category is None or self.kind(variable, category) == "share":
            return message("name.quoted", text=self.label(variable, category))
        return message(
            "name.answer", answer=self.answers_in(variable, category), questions=[self.in_sentence(variable)]
        )

    def group(self, by: str, group: str) -> Text:
        """By its category alone where that says enough, as "Women" does and "Yes" does not."""
        if by == self.questions.segment or SAYS_LITTLE.fullmatch(group):
            return self.label(by, group)
        return self.answer(by, group)

    def is_banded(self, variable: str) -> bool:
        """Whether its categories are ranges of a number."""
        return variable in self.structure.model.coding.cuts or self.structure.variables[variable].kind == "numeric"

    def group_of_base(self, cell: Cell) -> Text:
        """For a chart. A group that is too small to be tested is drawn with its size."""
        group = self.answer(cell.by or "", cell.group or "")
        return (
            message("name.with_base", group=group, count=cell.n, subjects=self.subjects)
            if cell.n < TESTED_BASE
            else group
        )

    def answers_in(self, variable: str, category: str) -> Message:
        """An answer, or those of a net that has no name of its own: “Very or somewhat important”."""
        column = self.structure.variables[variable]
        if column.nps or category in column.nets or category not in (nets := nets_of(column)):
            return message("name.quoted", text=self.answer(variable, category))
        first, second = (self.answer(variable, it) for it in nets[category])
        is_alike = len({it.isdecimal() for it in nets[category]}) == 1
        if is_alike and length_of([first, second]) <= _ONE_NAME and not any(map(_HAS_PARTS.search, nets[category])):
            return message("name.net", answers=[first, second])
        numbered = [it for at, it in enumerate(column.scale, 1) if it == str(at)]
        if len(numbered) == len(column.scale) - 2 > 2 and not is_alike:
            # Only the ends of the scale have names.
            low, high = sorted(column.scale.index(it) + 1 for it in nets[category])
            end = self.answer(variable, column.scale[0 if low == 1 else -1])
            return message("name.points.low" if low == 1 else "name.points.high", low=low, high=high, end=end)
        return message("name.either", first=first, second=second)

    def net_title(self, variable: str, net: str) -> Text:
        column = self.structure.variables[variable]
        return self.answer(variable, net) if column.nps or net in column.nets else message("column.net")

    def wave(self, wave: str) -> str:
        """A bare number that is not a year needs its column: "month 18"."""
        if wave in self._months:
            return self._months[wave]
        column = self.labels.get(self._wave_column, self._wave_column)
        return f"{column} {wave}".strip() if re.fullmatch(r"[\d.]{1,3}|[A-Z]", wave) else wave

    def row(self, row: Dominant) -> Text:
        if row.label is not None:
            return row.label
        if row.file:
            return message("name.line_of_file", line=str(row.line), file=row.file)
        return message("name.line", line=str(row.line))
