"""What the report calls variables, answers, axes and their ends."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Literal, TypeAlias

from reportgen.analysis.axes.markers import strongest
from reportgen.analysis.axes.model import SIGNS, Marker, Side
from reportgen.analysis.describe.model import Measure
from reportgen.analysis.results import Results
from reportgen.findings.questions import Battery, Questions
from reportgen.findings.segments import segment_name
from reportgen.methods import METHODS
from reportgen.methods.outliers import Dominant
from reportgen.methods.points import Element
from reportgen.spec.model import Spec
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.labels import LONGEST_ANSWER, LONGEST_LABEL, clipped, dropped_stem, shortened
from reportgen.text.message import Amount, Message, Value, message
from reportgen.text.polarity import is_yes
from reportgen.text.refusal import Refusal, suggest

Text: TypeAlias = str | Message
SIDES: tuple[Side, Side] = ("negative", "positive")
OPPOSITE: dict[Side, Side] = {"negative": "positive", "positive": "negative"}

_RANGE = r"under|over|up|less|more|fewer|than|and|or|to|moins|plus|de|et|ou|à|k"
SAYS_LITTLE = re.compile(
    rf".|yes|no|oui|non|true|false|other|autres?|none|(very )?(low|high)(est)?|medium|middle|([\W\d]|{_RANGE})*", re.I
)
_ROOM_FOR_TWO = 56
_ANCHORED = 0.1
"""An anchor has at least this share of the cos² of its axis's best column."""


def subject_of(entry: Element) -> str:
    """As a spec or a program names it."""
    return entry.variable if entry.category is None else f"{entry.variable}: {entry.category}"


def _check_words(spec: Spec, questions: Questions) -> None:
    for topic, patterns in spec.report.topics.items():
        for pattern in patterns:
            if not any(fnmatchcase(name, pattern) or name == pattern for name in questions.all):
                cause = f'"{pattern}" matches no question.'
                raise Refusal(spec.problem(("report", "topics", topic), cause, suggest(pattern, questions.all)))
    answers = [answer for it in questions.all.values() for answer in (*it.answers, *it.opt_outs, *it.nets)]
    for answer in spec.report.phrases:
        if answer not in answers:
            cause = f'"{answer}" is not an answer or a net of any question.'
            raise Refusal(spec.problem(("report", "phrases", answer), cause, suggest(answer, answers)))


class Names:
    def __init__(self, results: Results, spec: Spec) -> None:
        self.structure = structure = results.structure
        self.description, self.questions = results.description, Questions(results)
        self.is_table = structure.contingency is not None
        self._table_markers: dict[tuple[int, Side], tuple[list[Element], list[Element]]] = {}
        self.traits = METHODS[structure.method].traits
        self.labels = shortened({name: it.label for name, it in structure.variables.items()}, LONGEST_LABEL)
        if structure.contingency and spec.report.table_columns:
            self.labels[structure.contingency.column_variable] = clipped(spec.report.table_columns, LONGEST_LABEL)
        self._turned = {axis: self._anchor_is_negative(int(axis), spec) for axis in structure.axes.names}
        surveyed = self.traits.respondents or spec.dataset.weight or spec.waves
        anonymous = not (spec.dataset.label or spec.method.reads_counts)
        default = message("subjects.respondents" if surveyed and anonymous else "subjects.cases")
        self.subjects: Text = message("ticks.subjects") if spec.dataset.base else spec.report.subjects or default
        asked = self.questions.all.values()
        scales = sum(it.kind == "scale" or it.rated is not None for it in asked)
        self.is_survey = anonymous and (bool(surveyed) or 2 * scales > len(asked))
        """Whether the columns are questions, as opposed to measures."""
        self._wave_column = spec.waves.column if spec.waves else ""
        self._topics, self._phrases = spec.report.topics, spec.report.phrases
        _check_words(spec, self.questions)

    def _anchor_is_negative(self, axis: int, spec: Spec) -> bool:
        """Which way an axis points is arbitrary, so names tied to a side alone could end up reversed unseen."""
        structure, anchor = self.structure, self.structure.axes.names[str(axis)].get("anchor")
        if anchor is None or axis > structure.shown or not structure.has_structure:
            return False
        entries = structure.points
        known = {subject_of(entry): entry for entry in entries}
        entry = next((it for name, it in known.items() if name.casefold() == anchor.strip().casefold()), None)
        key = "report", "axes", str(axis), "anchor"
        if entry is None:
            raise Refusal(spec.problem(key, f'"{anchor}" is not an active column or answer.', suggest(anchor, known)))
        if entry.cos2[axis - 1] < _ANCHORED * max(it.cos2[axis - 1] for it in entries):
            cause = f'"{anchor}" plays almost no part in axis {axis}, so the names given to that axis no longer fit.'
            raise Refusal(spec.problem(key, cause, "Build without the names, read the axis, and name it again."))
        return bool(entry.coord[axis - 1] < 0)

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
        return {variable: shortened(labels, LONGEST_ANSWER) for variable, labels in answers.items()}

    def _stands_alone(self, variable: str, category: str) -> bool:
        """Whether the category says all: a named group, or a line of a contingency table."""
        column, contingency = self.structure.variables.get(variable), self.structure.contingency
        in_table = contingency is not None and variable in (contingency.row_variable, contingency.column_variable)
        if contingency and in_table and self.variable(variable):
            # The same word may be a row and a column, as with eye and hair colour.
            return not (category in contingency.columns and category in self._answers[contingency.row_variable])
        return in_table or column is None or column.label == category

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

    def group_of_base(self, cell: Cell) -> Text:
        """For a chart. A group that is too small to be tested is drawn with its size."""
        group = self.answer(cell.by or "", cell.group or "")
        return message("name.with_base", group=group, n=cell.n) if cell.n < TESTED_BASE else group

    def answers_in(self, variable: str, category: str) -> Message:
        """An answer, or those of a net that has no name of its own: “Agree” or “Strongly agree”."""
        column = self.structure.variables[variable]
        if column.nps or category in column.nets or category not in (nets := nets_of(column)):
            return message("name.quoted", text=self.answer(variable, category))
        first, second = (self.answer(variable, it) for it in nets[category])
        return message("name.either", first=first, second=second)

    def net_title(self, variable: str, net: str) -> Text:
        column = self.structure.variables[variable]
        return self.answer(variable, net) if column.nps or net in column.nets else message("column.net")

    def wave(self, wave: str) -> str:
        """A bare number that is not a year needs its column: "month 18"."""
        column = self.labels.get(self._wave_column, self._wave_column)
        return f"{column} {wave}".strip() if re.fullmatch(r"[\d.]{1,3}|[A-Z]", wave) else wave

    def topic(self, variables: Sequence[str]) -> str | None:
        """The analyst's word for what these questions all measure."""
        for topic, patterns in self._topics.items():
            if all(any(name == it or fnmatchcase(name, it) for it in patterns) for name in variables):
                return topic
        return None

    def _measure(self, variable: str) -> Measure | None:
        return self.description.measures.get(variable) or self.structure.measures.get(variable)

    def is_indicator(self, variable: str) -> bool:
        """A column of 0s and 1s, whose mean is a share. No other has this spread at this mean."""
        measure = self._measure(variable)
        if measure is None or measure.mean is None or not measure.sd:
            return False
        return math.isclose(measure.sd**2, measure.mean * (1 - measure.mean), rel_tol=1e-9)

    def is_skewed(self, variable: str) -> bool:
        measure = self._measure(variable)
        return bool(measure and measure.skewed and not measure.bounds and not self.is_indicator(variable))

    def _figure_kind(self, variable: str, category: str | None) -> str:
        column = self.structure.variables[variable]
        if category is None:
            return "indicator" if self.is_indicator(variable) else "mean"
        if column.nps and category == NPS:
            return "nps"
        return (
            "option" if column.option_of else "phrase" if category in self._phrases else self.kind(variable, category)
        )

    def _worded(self, family: str, variable: str, category: str | None, alone: bool = False) -> Message:
        kind = self._figure_kind(variable, category)
        answer: Text = (
            ""
            if category is None
            else self._phrases[category]
            if kind == "phrase"
            else self.answers_in(variable, category)
        )
        question = self.variable(variable) or message("name.columns")
        kind = "column" if self.is_table and category is not None and not self.variable(variable) else kind
        return message(f"{family}.{kind}{'.alone' * alone}", question=question, answer=answer)

    def measured(self, variable: str, category: str | None, alone: bool = False) -> Message:
        """For a chart's caption: % who answer “Yes” for “Health”. `alone` leaves the question out."""
        caption, measure = self._worded("measured", variable, category, alone), self._measure(variable)
        if measure and measure.bounds and not self.is_indicator(variable):
            return message("measured.rated", what=caption, low=measure.bounds[0], high=measure.bounds[1])
        return caption

    def quantity(self, variable: str, category: str | None) -> Message:
        """For a sentence: the share who answer “Yes” for “Health”."""
        return self._worded("quantity", variable, category)

    def does(self, variable: str, category: str, alone: bool = False) -> Message:
        """What follows a percentage: answer “Yes” for “Health”."""
        if alone and category in self._phrases:
            # A phrase needs its question.
            return message("does.answer.alone", answer=self.answers_in(variable, category))
        if self.is_table:
            return message("does.column", answer=self.answers_in(variable, category))
        if self._figure_kind(variable, category) == "share" and not alone:
            form = "yes" if is_yes(category) else "band" if variable in self.structure.model.coding.cuts else "share"
            return message(f"does.{form}", answer=self.answers_in(variable, category), question=self.variable(variable))
        return self._worded("does", variable, category, alone)

    def subject(self, variable: str, category: str | None) -> Message:
        """For a headline: “Yes” for “Health”."""
        kind = self._figure_kind(variable, category)
        if kind in ("nps", "phrase"):
            return self.quantity(variable, category)
        if category is None or kind == "option" or is_yes(category):
            return self.in_sentence(variable)
        if kind == "share" and category not in nets_of(self.structure.variables[variable]):
            return message("name.quoted", text=self.label(variable, category))
        return message(
            "name.answer", answer=self.answers_in(variable, category), questions=[self.in_sentence(variable)]
        )

    def figure_label(self, variable: str, category: str | None) -> Text:
        """For a chart's row. A net with no name of its own goes by its answers."""
        column = self.structure.variables[variable]
        if category is None or column.option_of or is_yes(category):
            return self.variable(variable)
        if column.nps or category in column.nets or category not in (nets := nets_of(column)):
            return self.label(variable, category)
        first, second = (self.answer(variable, it) for it in nets[category])
        return message("name.label.net", question=self.variable(variable), first=first, second=second)

    def value(self, cell: Cell) -> Amount | float:
        return self.figure(cell.variable, cell.category, cell.value)

    def level(self, cell: Cell) -> Message:
        if cell.is_share:
            return message("level.share", share=cell.value, does=self.does(cell.variable, cell.category or ""))
        return message("level.value", what=self.quantity(cell.variable, cell.category), value=self.value(cell))

    def same_scale(self, first: Cell, second: Cell) -> bool:
        """Whether two figures can share an axis."""
        if first.is_share or second.is_share:
            return first.is_share and second.is_share
        if first.category or second.category or first.variable == second.variable:
            return first.category == second.category
        if self.is_indicator(first.variable) or self.is_indicator(second.variable):
            return self.is_indicator(first.variable) and self.is_indicator(second.variable)
        if (bounds := [it and it.bounds for it in map(self._measure, (first.variable, second.variable))])[0]:
            return bounds[0] == bounds[1]
        units = {self.structure.variables[it.variable].unit for it in (first, second)}
        spreads = first.sd or 0, second.sd or 0
        return (
            units != {""}
            and len(units) == 1
            and max(spreads) <= 2 * min(spreads)
            and abs(first.value - second.value) <= 3 * max(spreads)
        )

    def level_headline(self, battery: Battery) -> Message:
        first, last = battery.questions[0], battery.questions[-1]
        top, second = (self.questions.cell(it.name, it.lead) for it in battery.questions[:2])
        is_tied = len(battery.questions) > 2 and top and second and top.value - second.value < top.se / 2
        leaders = [self.variable(it.name) for it in battery.questions[: 2 if is_tied else 1]]
        ends: dict[str, Value] = {"first": leaders, "count": len(leaders), "last": self.variable(last.name)}
        if topic := self.topic([it.name for it in battery.questions]):
            return message("level.topic", topic=topic, **ends)
        is_ticked = battery.kind == "binary" and is_yes(first.lead or "")
        kind = (
            "yes"
            if is_ticked
            else battery.kind
            if battery.kind in ("option", "mean")
            else "nps"
            if first.lead == NPS
            else "answer"
        )
        return message(f"level.{kind}", answer=self.answers_in(first.name, first.lead) if first.lead else "", **ends)

    def gathered(self, markers: Sequence[Marker], level: str = "high") -> list[Text]:
        """Phrases for several markers, in which an answer that questions share is said once."""
        alike: dict[tuple[str | None, str], list[Marker]] = {}
        for marker in markers:
            alone = marker.variable if self.kind(marker.variable, marker.category) == "share" else ""
            alike.setdefault((marker.category, alone), []).append(marker)
        parts: list[Text] = []
        for (category, alone), same in alike.items():
            names = [self.in_sentence(marker.variable) for marker in same]
            if category is None:
                parts.append(message(f"name.{level}", count=len(names), variables=names))
            elif alone:
                parts.append(self.phrase(alone, category))
            else:
                parts.append(
                    message("name.answer", answer=self.answers_in(same[0].variable, category), questions=names)
                )
        return parts

    def row(self, row: Dominant) -> Text:
        if row.label is not None:
            return row.label
        if row.file:
            return message("name.line_of_file", line=str(row.line), file=row.file)
        return message("name.line", line=str(row.line))

    def figure(self, variable: str, category: str | None, value: float) -> Amount | float:
        """A catalogue writes a share as a percentage, and an `Amount` as it is."""
        if category == NPS and self.structure.variables[variable].nps:
            return Amount(100 * value, 0, "")
        return self.amount(variable, value) if category is None else value

    def amount(self, variable: str, value: float) -> Amount:
        """In the variable's unit, to two digits of its spread and, where it is a size, of the value itself."""
        if self.is_indicator(variable):
            return Amount(100 * value, 0, "%")
        measure = self._measure(variable)
        if measure and measure.bounds:
            return Amount(value, int(measure.bounds[1] < 100), self.structure.variables[variable].unit)
        spread = (measure and measure.sd) or abs(value) or 1
        small = abs(value) if (measure and (measure.minimum or 0) >= 0 and value > spread / 1e4) else spread
        decimals = max(0, 1 - math.floor(math.log10(min(spread, small) * 1.0001)))
        return Amount(value, min(decimals, 12), self.structure.variables[variable].unit)

    def exact(self, variable: str, value: float) -> Amount:
        """One row's own value, with no zeros that the file did not have."""
        amount = self.amount(variable, value)
        return replace(
            amount, decimals=next(it for it in range(13) if round(value, it) == round(value, amount.decimals))
        )

    def median(self, variable: str, value: float) -> Amount:
        """To three digits at most. The spread of a skewed number says nothing of them."""
        rounded = float(f"{value:.3g}")
        decimals = next((it for it in range(12) if round(rounded, it) == rounded), 12)
        return Amount(rounded, decimals, self.structure.variables[variable].unit)

    def margin(self, cell: Cell) -> Amount:
        is_points = cell.category is not None or self.is_indicator(cell.variable)
        margin = float(f"{cell.margin * (100 if is_points else 1):.{1 if cell.margin < 10 else 2}g}")
        return replace(self.median(cell.variable, margin), **({"unit": "points"} if is_points else {}))  # type: ignore[arg-type]

    # Axes, numbered from 1

    def given(self, axis: int, part: Side | Literal["name"]) -> str | None:
        if part != "name" and self._turned.get(str(axis)):
            part = OPPOSITE[part]
        return self.structure.axes.names.get(str(axis), {}).get(part)

    def markers(self, axis: int, side: Side) -> list[Marker]:
        return [marker for marker in self.structure.markers if marker.axis == axis and marker.side == side]

    def table_markers(self, axis: int, side: Side) -> tuple[list[Element], list[Element]]:
        """The rows and the columns of a contingency table that build one end."""
        assert self.structure.contingency is not None
        if (axis, side) not in self._table_markers:
            clouds: tuple[Sequence[Element], ...] = self.structure.contingency.rows, self.structure.active
            rows, columns = (strongest(cloud, axis - 1, SIGNS[side], self.traits) for cloud in clouds)
            self._table_markers[axis, side] = rows, columns
        return self._table_markers[axis, side]

    def listed(self, entries: Sequence[Element]) -> Message:
        """An end that nothing builds is "the rest"."""
        phrases = [self.phrase(it.variable, it.category) for it in entries]
        return message("name.list", items=phrases) if phrases else message("name.the_rest")

    def end(self, axis: int, side: Side, room: int = _ROOM_FOR_TWO) -> Text:
        """The analyst's name for an end, or else the columns that build it."""
        if name := self.given(axis, side):
            return name
        if self.structure.contingency:
            return self.listed(self.table_markers(axis, side)[1][:2])
        if markers := self.markers(axis, side):
            return self._built_by(markers, "high", room)
        numeric = [marker for marker in self.markers(axis, OPPOSITE[side]) if marker.category is None]
        return self._built_by(numeric, "low", room) if numeric else message("name.the_rest")

    def _built_by(self, markers: Sequence[Marker], level: str, room: int) -> Message:
        first = markers[0]
        alike = [marker for marker in markers if marker.category == first.category][:2]
        second = (
            alike[1:] or [marker for marker in markers[1:] if marker.variable != first.variable][:1] or markers[1:2]
        )
        chosen = [first, *second]
        words = [self.variable(it.variable) for it in chosen] + list({it.category or "" for it in chosen})
        if sum(map(len, words)) > room:
            chosen = [first]
        return message("name.list", items=self.gathered(chosen, level))

    def quoted_end(self, axis: int, side: Side) -> Message:
        end = self.end(axis, side)
        return message("name.quoted", text=end) if isinstance(end, str) else end

    def side(self, axis: int, side: Side) -> Message:
        """To lean to a side is not to lean to each column that builds it, and the words must not say so."""
        end = self.quoted_end(axis, side)
        return end if self.given(axis, side) else message("name.side", end=end)

    def towards(self, axis: int, side: Side) -> Message:
        return self._place("towards", axis, side)

    def _place(self, family: str, axis: int, side: Side) -> Message:
        if name := self.given(axis, side):
            return message(f"{family}.named", name=name)
        return message(f"{family}.{side}.{axis}") if axis <= 2 else message(f"{family}.{side}", axis=axis)
