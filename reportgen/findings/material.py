"""What the findings are written from."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.breakdowns import Breakdowns
from reportgen.analysis.describe.cloud import NamedRows
from reportgen.analysis.describe.wave_table import MOST_CELLS, WaveTable, wave_table
from reportgen.analysis.results import Results
from reportgen.findings.dating import needs_date
from reportgen.findings.loadings import Scored, scored_columns
from reportgen.findings.names import Names
from reportgen.findings.questions import Battery, Question, Questions
from reportgen.methods.results import Contingency
from reportgen.spec.model import Spec
from reportgen.text.background import is_background, is_given
from reportgen.text.message import Message, message

_STEM, _LARGE_BATTERY, _LIKE_MEASURES, _ROUNDING = 5, 4, 5, 0.002
_SAY_NOTHING = frozenset(
    re.findall(
        r"\w+",
        "median average mean total annual number level index the of on in at to by for per and an is has are"
        " was who how with you your do it moyenne nombre le la les de des du en et un une au aux par sur qui",
    )
)


class Source(Protocol):
    """The results, and the few things that are worked out from the rows only if a finding needs them."""

    @property
    def spec(self) -> Spec: ...

    @property
    def results(self) -> Results: ...

    def named_rows(self) -> NamedRows | None: ...

    @property
    def breakdowns(self) -> Breakdowns | None: ...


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

    @cached_property
    def wave_table(self) -> WaveTable | None:
        """The reference is not the news."""
        fitted, source = self.structure.contingency, self.source.breakdowns
        if not (fitted and source and needs_date(self.results)) or fitted.counts.size > MOST_CELLS:
            return None
        if fitted.base and self.results.data.weighted:
            # Weighted ticks are no shares of the base.
            return None
        return wave_table(self.structure, fitted, source.cells([fitted.column_variable], [fitted.row_variable]))

    @property
    def table(self) -> Contingency | None:
        """The contingency table that page 1 tells."""
        return self.wave_table.table if self.wave_table else self.structure.contingency

    @cached_property
    def scored(self) -> Scored:
        return scored_columns(self.names)

    @cached_property
    def subject(self) -> Question | None:
        """The class, the spec's outcome, an overall question, the column that the title names, or else the first.

        A battery's questions are equals, so none of them is guessed to be.
        """
        if given := self.classes or self.spec.report.outcome:
            return next((it for it in self.asked if it.name == given), None)
        own = [it for it in self.asked if it.name in self.active]
        if not own or self.structure.contingency:
            return None
        overall = [it for it in self.asked if it.is_overall and it.kind != "nominal"]
        overall = [it for it in overall if it.name not in self.active] or overall
        if len(overall) == 1 and (self.names.is_survey or overall[0].name not in self.active):
            return overall[0]
        # A title often names age or schooling beside the subject.
        named = [it for it in own if self.titled.get(it.name, 0) > 0.5 and not self.is_background(it.name)]
        named = [it for it in named if self.titled[it.name] == 1] or named
        if 2 * sum(self.is_in_battery(it.name) for it in own) > len(own):
            return next((it for it in named if not self.is_in_battery(it.name)), None)
        return min(named or own, key=lambda it: is_given(self.names.variable(it.name)))

    @cached_property
    def titled(self) -> dict[str, float]:
        """The active columns that the title names, with the share of their own words that are in it: half or more."""
        stems = {it.name: _stems(self.names.variable(it.name)) for it in self.asked if it.name in self.active}
        counts = Counter(stem for it in stems.values() for stem in it)
        title = _stems(self.spec.title or "") - _stems(self.spec.report.subjects or "")
        own = {it for it in title if counts[it] == 1}
        shares = {name: 1 if it <= title else len(own & it) / len(it) for name, it in stems.items() if it}
        # The first column is named even by words that others share with it.
        shares |= {name: max(shares[name], 0.6) for name in list(stems)[:1] if len(title & stems[name]) > 1}
        # So is one that has the word that the rest of the title hangs on, as in "Cholera in London".
        opening = own & _stems("".join(re.findall(r"^(\w+) (?:in|among|at|by|dans|chez) ", self.spec.title or "")))
        shares |= {name: max(it, 0.55) for name, it in shares.items() if it >= 0.5 and opening & stems[name]}
        found = {name: it for name, it in shares.items() if it >= 0.5}
        # A title that lists several topics singles out none, so the order of the variables decides.
        is_list = len(found) > 1 and re.search(r", [^,]+ (and|et) ", self.spec.title or "")
        return {name: it for name, it in found.items() if not is_list or name == next(iter(stems))}

    @cached_property
    def opens_with_outcome(self) -> bool:
        """An analyst who lists unlike measures by hand tends to put the outcome first."""
        columns = [self.structure.variables[it.name] for it in self.asked if it.name in self.active]
        is_alike = len({(it.kind, it.unit) for it in columns}) == 1
        if is_alike and columns[0].kind == "numeric" and not columns[0].unit:
            names = [it.name for it in columns]
            is_alike = self.questions.peers(names[0]) > 2 or self.share_a_scale(names, fewest=2)
        if self.subject is None or not self.spec.variables or is_alike:
            return False
        # "Bill length" beside "Bill depth" and "Flipper length" is one of a family.
        own, others = (
            _stems(self.names.variable(self.subject.name)),
            [it for it in columns if it.name != self.subject.name],
        )
        return not own <= {stem for it in others for stem in _stems(self.names.variable(it.name))}

    @cached_property
    def total(self) -> int | None:
        """1 or 100, where the active numbers are the parts of a whole, such as the shares of a budget."""
        numbers = [it for it in self.questions.asked if it.kind == "mean" and it.name in self.active]
        means = [self.questions.value(it) for it in numbers]
        if len(means) < 3 or min(means) < 0 or any(it.rated or self.names.is_indicator(it.name) for it in numbers):
            return None
        return next((it for it in (1, 100) if abs(sum(means) / it - 1) < _ROUNDING), None)

    def share_a_scale(self, names: Sequence[str], fewest: int = _LIKE_MEASURES) -> bool:
        """Whether these numbers, such as marks out of 20, are alike enough to be averaged and ranked."""
        cells = [self.questions.cell(it, None) for it in names]
        means, spreads = [it.value for it in cells if it], [it.sd or 0 for it in cells if it]
        if len(means) < max(len(names), fewest) or len({self.structure.variables[it].unit for it in names}) > 1:
            return False
        return 0 < max(means) < 2 * min(means) and max(spreads) < 4 * min(spreads)

    @property
    def declared_subject(self) -> Question | None:
        """The subject, where it is more than the first of a list."""
        is_declared = self.subject and (
            self.subject.name in (*self.titled, self.spec.report.outcome)
            or (self.subject.is_overall and (self.names.is_survey or self.subject.name not in self.active))
        )
        return self.subject if is_declared else None

    def in_title(self, name: str) -> float:
        """The share of its label's words that the title has, beside those that say who answered."""
        own = _stems(self.names.variable(name))
        return len(own & _stems(self.spec.title or "") - _stems(self.spec.report.subjects or "")) / max(len(own), 1)

    def is_subject(self, name: str | None) -> bool:
        return self.subject is not None and name == self.subject.name

    def is_in_battery(self, name: str) -> bool:
        """Yes-or-no columns share their answers by mere chance if they are few, or stand among numbers."""
        question = self.questions.all.get(name)
        is_binary = question is not None and question.kind == "binary"
        if is_binary and name in self.active and self.names.is_mixed:
            return False
        return self.questions.peers(name) >= _LARGE_BATTERY + is_binary

    def is_background(self, name: str) -> bool:
        return is_background(self.names.variable(name)) and not self.is_in_battery(name)

    def broken_down(self, questions: Sequence[str], by: Sequence[str]) -> Questions:
        """With the cells of these questions in these groupings, whether or not the tables have them."""
        tabled = self.questions.groups if set(questions) <= self.questions.all.keys() else {}
        source, missing = self.source.breakdowns, [it for it in by if it not in tabled]
        return self.questions.with_cells(source.cells(questions, missing)) if source and missing else self.questions

    def medians(self, variable: str, by: str) -> dict[str | None, float]:
        return self.source.breakdowns.medians(variable, by) if self.source.breakdowns else {}

    def median(self, variable: str) -> float | None:
        """For everyone."""
        return next((self.medians(variable, by).get(None) for by in self.questions.groupings), None)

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
    def asked_for(self) -> list[str]:
        """The groupings that the analyst set beside the analysis."""
        return [it for it in self.groupings if it not in self.active and it != self.classes]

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


def _stems(text: str) -> set[str]:
    """So that "voters" meets "Voting", and "earn" meets "Median earnings"."""
    words = [it for it in re.findall(r"[^\W\d_]{2,}", text.casefold()) if it not in _SAY_NOTHING]
    return {re.sub("y$", "i", re.sub(r"(?<=...)(ings?|ers?|ed|es?|s)$", "", it))[:_STEM] for it in words}
