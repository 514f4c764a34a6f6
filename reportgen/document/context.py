"""What every part of the outline needs at hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.analysis.cloud import Cloud
from reportgen.analysis.results import Results, Structure
from reportgen.analysis.run import Analysis
from reportgen.document.model import Cell, TableColumn
from reportgen.findings.model import Finding, Interpretation
from reportgen.findings.names import Names, Text
from reportgen.language import Language, Style
from reportgen.methods.parts import Placed

PAGE_ROWS = 60
"""A longer table is cut on the page, and whole in the workbook."""


@dataclass(frozen=True)
class Context:
    analysis: Analysis
    interpretation: Interpretation
    names: Names
    say: Language

    @property
    def results(self) -> Results:
        return self.analysis.results

    @property
    def structure(self) -> Structure:
        return self.analysis.results.structure

    @cached_property
    def cloud(self) -> Cloud:
        return Cloud(self.analysis)

    @cached_property
    def subjects(self) -> str:
        return self.say.word(self.names.subjects)

    @cached_property
    def tabled_axes(self) -> range:
        """The axes (from 0) that tables give on the page."""
        return range(min(max(self.structure.described, 2), self.structure.shown))

    def label(self, entry: Placed) -> str:
        return self.say.word(self.names.label(entry.variable, entry.category))

    def phrase(self, entry: Placed) -> Text:
        return self.names.phrase(entry.variable, entry.category)

    def variable(self, name: str) -> str:
        """With its unit, for a table."""
        column, label = self.structure.variables.get(name), self.names.variable(name)
        return self.say("name.with_unit", label=label, unit=column.unit) if column and column.unit else label

    def opening(self, text: Text) -> str:
        """As a title."""
        return text if isinstance(text, str) else self.say.sentences([text])

    def finding(self, finding: Finding) -> tuple[str, str]:
        return self.say.sentences([finding.headline]), self.say.sentences(finding.sentences)

    def axis(self, axis: int) -> str:
        """For an axis counted from 0."""
        return self.say("axis.number", axis=axis + 1)

    def column(self, key: str, cells: Sequence[Cell], style: Style | None = None, **look: object) -> TableColumn:
        return TableColumn(self.say(f"column.{key}"), cells, style, **look)  # type: ignore[arg-type]

    def figure_text(self, variable: str, category: str | None, value: float | None) -> str | None:
        """For a column that mixes shares with means in several units."""
        if value is None or value != value:
            return None
        return self.say.format_field(self.names.figure(variable, category, value), "")
