"""What the findings are written from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.cloud import NamedRows
from reportgen.analysis.describe.links import Links, Trait
from reportgen.analysis.results import Results
from reportgen.findings.names import Names
from reportgen.findings.questions import Battery, Question, Questions
from reportgen.spec.model import Spec
from reportgen.text.message import Message, message


class Source(Protocol):
    """The results, and the few things that are worked out from the rows only if a finding needs them."""

    @property
    def spec(self) -> Spec: ...

    @property
    def results(self) -> Results: ...

    def named_rows(self) -> NamedRows | None: ...

    def medians(self, variable: str, by: str) -> dict[str | None, float]: ...

    def links(self, traits: Sequence[Trait]) -> Links | None: ...


@dataclass(frozen=True)
class Material:
    """Its questions and groupings are those that the analyst has not dropped from page 1."""

    source: Source
    names: Names

    @property
    def results(self) -> Results:
        return self.source.results

    @property
    def spec(self) -> Spec:
        return self.source.spec

    @property
    def classes(self) -> str | None:
        """The column that a discriminant analysis predicts."""
        return self.structure.discrimination.variable if self.structure.discrimination else None

    @cached_property
    def active(self) -> set[str]:
        coding = self.structure.model.coding
        return {it.name for it in coding.variables} | {it.name for it in coding.constant}

    @property
    def structure(self) -> Structure:
        return self.results.structure

    @property
    def questions(self) -> Questions:
        return self.names.questions

    @property
    def is_sample(self) -> bool:
        """Named rows, such as the athletes of one final, stand for nobody else."""
        return self.spec.dataset.label is None or self.structure.contingency is not None

    def is_outcome(self, name: str) -> bool:
        """The class, or else the first column if it is no part of a battery: an analyst lists the subject first."""
        if self.classes:
            return name == self.classes
        grids = [it.questions for it in self.batteries if self.questions.is_grid(it) and len(it.questions) > 3]
        return any(name == it.name and not any(it in own for own in grids) for it in self.asked[:1])

    def may_tell(self, *columns: str | None) -> bool:
        return set(columns).isdisjoint(self.spec.report.findings.drop)

    @cached_property
    def named_rows(self) -> NamedRows | None:
        return self.source.named_rows()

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
        return message("measured.in", what=caption, wave=self.names.wave(wave)) if wave else caption

    def fitted(self, caption: Message) -> Message:
        """In a periodic report, what comes from the fit must name the wave that it was fitted on."""
        wave = self.structure.reference
        if len(self.results.waves) > 1 and not wave:
            return message("measured.pooled", what=caption)
        return (
            message("measured.fitted", what=caption, wave=self.names.wave(wave))
            if wave and self.results.waves
            else caption
        )
