"""What every part of the outline needs at hand."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from reportgen.analysis.axes.model import Marker, Structure
from reportgen.analysis.describe.cloud import Cloud
from reportgen.analysis.describe.model import Description, Difference, GroupPosition
from reportgen.analysis.provenance import Provenance
from reportgen.analysis.results import Results
from reportgen.analysis.settings import mapped_planes
from reportgen.analysis.waves.model import Change
from reportgen.document.model import Cell, Figure, Table, TableColumn
from reportgen.findings.labels import Text
from reportgen.findings.material import Material, Source
from reportgen.findings.model import Finding, Interpretation
from reportgen.findings.names import Names
from reportgen.findings.questions import Questions
from reportgen.methods.points import Association, Element
from reportgen.spec.model import SectionName, Spec
from reportgen.tables.cells import LOW_BASE
from reportgen.tables.cells import Cell as TableCell
from reportgen.text.language import Language, Style
from reportgen.text.message import Amount, Message, message

Exhibit = TypeVar("Exhibit", Table, Figure)
PAGE_ROWS = 66
"""A longer table is cut on the page, and whole in the workbook."""


def known(values: Iterable[float | None]) -> list[float | None]:
    """An empty cell for each figure that is withheld or, like the margin of one row, cannot be worked out."""
    return [None if value is None or math.isnan(value) else value for value in values]


@dataclass(frozen=True)
class Context:
    spec: Spec
    results: Results
    cloud: Cloud
    provenance: Provenance
    interpretation: Interpretation
    names: Names
    say: Language
    source: Source

    @cached_property
    def material(self) -> Material:
        return Material(self.source, self.names)

    def has_part(self, *names: SectionName) -> bool:
        """Whether the spec asks for any of these."""
        return self.spec.report.sections is None or not set(names).isdisjoint(self.spec.report.sections)

    @property
    def structure(self) -> Structure:
        return self.results.structure

    @property
    def description(self) -> Description:
        return self.results.description

    @property
    def questions(self) -> Questions:
        return self.names.questions

    @property
    def is_sample(self) -> bool:
        """Named rows, such as the athletes of one final, stand for nobody else."""
        return not self.provenance.has_labels

    @property
    def assumptions(self) -> str:
        dataset = self.spec.dataset
        return self.say("method.design" if dataset.strata or dataset.cluster or dataset.panel else "method.assumptions")

    def dated(self, what: Message) -> Message:
        wave = self.description.wave
        return message("measured.in", what=what, wave=self.names.wave(wave)) if wave else what

    @property
    def wave(self) -> str:
        """The latest, or nothing."""
        return self.names.wave(self.description.wave or "")

    @property
    def is_later_wave(self) -> bool:
        """Whether the rows that are described are not simply those that fixed the axes."""
        return bool(self.results.waves) and self.description.wave != self.structure.reference

    @cached_property
    def years(self) -> list[float] | None:
        """Where the waves are years, a trend spaces them so."""
        years = [float(it) for it in self.questions.waves if re.fullmatch(r"\d{4}", it)]
        return years if len(years) == len(self.questions.waves) and years == sorted(years) else None

    def fitted(self, measured: str = "") -> str:
        """In a periodic report, what comes from the fit names the wave that it was fitted on."""
        if not self.results.waves:
            return measured
        wave = self.structure.reference
        key = "wave" if wave else "baseline" if self.results.data.from_baseline else "all"
        return " · ".join(filter(None, [measured, self.say(f"reference.{key}", wave=self.names.wave(wave))]))

    def is_low(self, n: float) -> bool:
        """Whether a base is marked."""
        return n < LOW_BASE and self.is_sample

    def low_note(self, bases: Iterable[float]) -> str:
        return self.say("table.low_base", limit=LOW_BASE) if any(map(self.is_low, bases)) else ""

    def with_low_groups(self, figure: Figure, cells: Iterable[TableCell | None]) -> Figure:
        """For a chart of these groups' figures, which has no room for a mark beside each."""
        low = dict.fromkeys(self.group(it.by, it.group or "") for it in cells if it and it.by and self.is_low(it.n))
        note = self.say("figure.low_base", groups=list(low), limit=LOW_BASE) if low else ""
        return replace(figure, note=f"{figure.note} {note}".strip())

    def of_latest(self, exhibit: Exhibit) -> Exhibit:
        """In a periodic report, every table and figure names its wave."""
        return replace(exhibit, subtitle=exhibit.subtitle or self.wave)

    def of_reference(self, exhibit: Exhibit) -> Exhibit:
        return replace(exhibit, subtitle=exhibit.subtitle or self.fitted())

    def group(self, by: str, group: str) -> str:
        """Under a heading that names its grouping."""
        return self.say.word(
            self.names.label(by, group) if by == self.questions.segment else self.names.answer(by, group)
        )

    def style(self, cell: TableCell) -> Style:
        if cell.is_share or self.names.is_indicator(cell.variable):
            return "percent"
        if cell.category is not None:
            return "score"
        styles: dict[int, Style] = {0: "count", 1: "fixed1", 2: "fixed", 3: "fixed3"}
        return styles.get(self.names.amount(cell.variable, cell.value).decimals, "number")

    def amount(self, cell: TableCell, unit: bool = True) -> str:
        """A mean, to the digits that its spread calls for; nothing for a share."""
        if cell.category is not None or self.names.is_indicator(cell.variable):
            return ""
        amount = self.names.amount(cell.variable, cell.value)
        return self.brief(amount if unit else replace(amount, unit=""))

    def brief(self, amount: Amount) -> str:
        """For a chart or a cell, where a long unit would be repeated on every line."""
        return self.say.format_field(amount.briefly(), "")

    @cached_property
    def planes(self) -> list[tuple[int, ...]]:
        return mapped_planes(self.spec, self.structure)

    @cached_property
    def subjects(self) -> str:
        return self.say.word(self.names.subjects)

    @property
    def everyone(self) -> str:
        return self.say("column.everyone" if self.names.is_survey and not self.names.is_table else "column.all")

    @cached_property
    def tabled_axes(self) -> range:
        """The axes (from 0) that tables give on the page."""
        return range(min(max(self.structure.described, 2), self.structure.shown))

    def label(self, entry: Element | Association | GroupPosition | TableCell | Change | Difference | Marker) -> str:
        return self.say.word(self.names.label(entry.variable or "", entry.category))

    def answer(self, variable: str, category: str) -> str:
        return self.say.word(self.names.answer(variable, category))

    @property
    def weighted_note(self) -> str:
        """For a table of counts."""
        return self.say("table.counts.weighted") if self.results.data.weighted else ""

    def across_waves(self, note: str) -> str:
        """For a figure of positions over all waves: a question that changed moves them, though no opinion may have."""
        results = self.results
        changed = results.mismatches or any(it and it.not_compared for it in (results.comparison, results.long_run))
        return f"{note} {self.say('trend.other_answers')}" if changed else note

    def phrase(self, entry: Element) -> Text:
        return self.names.phrase(entry.variable, entry.category)

    def variable(self, name: str) -> str:
        """With its unit, for a table."""
        column, label = self.structure.variables.get(name), self.names.variable(name)
        return self.say("name.with_unit", label=label, unit=column.unit) if column and column.unit else label

    def scored(self, name: str) -> str:
        """For a table of coefficients, which apply to the score that the axes take."""
        column = self.structure.variables[name]
        label = self.say("item.logged", item=self.variable(name)) if column.transform else self.variable(name)
        return self.say("item.reversed", item=label) if column.reverse else label

    def opening(self, text: Text) -> str:
        """As a title."""
        return text if isinstance(text, str) else self.say.sentences([text])

    def finding(self, finding: Finding) -> tuple[str, str]:
        return self.say.sentences([finding.headline]), self.say.sentences(finding.sentences)

    def axis(self, axis: int) -> str:
        """For an axis counted from 0."""
        return self.say("axis.number", axis=axis + 1)

    def named_axis(self, axis: int) -> str:
        name = self.names.given(axis + 1, "name")
        return self.say("axis.named", axis=axis + 1, name=name) if name else self.axis(axis)

    def column(self, key: str, cells: Sequence[Cell], style: Style | None = None, **look: Any) -> TableColumn:
        return TableColumn(self.say(f"column.{key}"), cells, style, **look)

    def figures(self, title: str, figures: Sequence[tuple[str, str | None, float | None]], **look: Any) -> TableColumn:
        """Means and shares in one column: numbers for the workbook, each with its own unit on the page."""
        values = known(value for *_, value in figures)
        if all(category is not None for _, category, _ in figures):
            return TableColumn(title, values, "percent", **look)
        texts = [
            None if value is None else self.say.format_field(self.names.figure(variable, category, value), "percent")
            for (variable, category, _), value in zip(figures, values, strict=True)
        ]
        return TableColumn(title, values, "number", texts=texts, **look)

    def aligned(
        self, values: Sequence[float | None], scales: Sequence[float], digits: int, keep_small: bool = False
    ) -> list[str | None]:
        """Each value to the decimals that give its scale this many digits, so that a line or a column agrees."""
        values = known(values)
        decimals = [digits - 1 - math.floor(math.log10(scale)) if scale > 0 else 0 for scale in scales]
        return [
            None
            if value is None or not -9 <= places <= 8 or (keep_small and 0 < abs(value) < 10.0 ** -max(places, 0))
            else self.say.decimal(value, max(places, 0))
            for value, places in zip(values, decimals, strict=True)
        ]
