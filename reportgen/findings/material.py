"""What the findings are written from."""

from dataclasses import dataclass, replace
from functools import cached_property

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.results import Results
from reportgen.analysis.run import Analysis
from reportgen.findings.names import Names
from reportgen.findings.questions import Battery, Question, Questions
from reportgen.text.message import Message, message


@dataclass(frozen=True)
class Material:
    """Its questions and groupings are those that the analyst has not dropped from page 1."""

    analysis: Analysis
    names: Names

    @property
    def results(self) -> Results:
        return self.analysis.results

    @property
    def structure(self) -> Structure:
        return self.results.structure

    @property
    def questions(self) -> Questions:
        return self.names.questions

    @property
    def is_sample(self) -> bool:
        """Named rows, such as the athletes of one final, stand for nobody else."""
        return self.analysis.table.label is None or self.structure.contingency is not None

    def may_tell(self, *columns: str | None) -> bool:
        return set(columns).isdisjoint(self.analysis.spec.report.findings.drop)

    @cached_property
    def asked(self) -> list[Question]:
        return [it for it in self.questions.asked if self.may_tell(it.name)]

    @cached_property
    def groupings(self) -> list[str]:
        return [it for it in self.questions.groupings if self.may_tell(it)]

    @cached_property
    def batteries(self) -> list[Battery]:
        found = [
            replace(battery, questions=[it for it in battery.questions if self.may_tell(it.name)])
            for battery in self.questions.batteries
        ]
        return [it for it in found if it.questions]

    def latest(self, caption: Message) -> Message:
        wave = self.results.description.wave
        return message("measured.in", what=caption, wave=wave) if wave else caption

    def fitted(self, caption: Message) -> Message:
        """In a periodic report, what comes from the fit must name the wave that it was fitted on."""
        wave = self.structure.reference
        return message("measured.in", what=caption, wave=wave) if wave and self.results.waves else caption
