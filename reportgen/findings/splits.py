"""One unit's results, and what its manager should know of them. Nothing here reads another unit's cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from reportgen.findings.gaps import in_deviations
from reportgen.findings.labels import Text
from reportgen.findings.model import Flag, Verdict
from reportgen.findings.names import Names
from reportgen.findings.questions import Battery
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import LOW_BASE, TESTED_BASE, Cell, Contrast
from reportgen.text.background import names_groups
from reportgen.text.message import Message, message

_MOST_ANSWERS, _MOST_NAMED, _MOST_DRAWN = 8, 3, 6
_OF_THE_ANSWERS = ("looks_missing", "new_category", "response_shift")
"""The flags that bear on a unit's figures. The others are about the axes."""


@dataclass(frozen=True)
class Score:
    """A question's headline figure in the unit, and for everyone."""

    own: Cell
    overall: Cell

    @property
    def gap(self) -> float:
        return self.own.value - self.overall.value

    @property
    def lead(self) -> int:
        """The sign of its gap to the other units, if that is beyond chance."""
        return self.own.versus_rest.sign if self.own.versus_rest else 0

    @property
    def change(self) -> float | None:
        return self.own.versus_previous.difference if self.own.versus_previous else None

    @property
    def move(self) -> int:
        """The sign of its change, if that is beyond chance."""
        return self.own.versus_previous.sign if self.own.versus_previous else 0


@dataclass(frozen=True)
class UnitFinding:
    headline: Message
    sentences: list[Message]
    chart: Literal["gaps", "changes", "levels"]
    scores: Sequence[Score]
    """To be drawn. The first is the one that is told, but for levels, which run from the highest."""


@dataclass(frozen=True)
class Unit:
    """A value of the split column."""

    names: Names
    by: str
    value: str

    @property
    def name(self) -> Text:
        return self.names.group(self.by, self.value)

    def scores_of(self, battery: Battery) -> list[list[Score]]:
        """In sets that share a heading: a battery, or the answers of one nominal question. Each from its highest."""
        cell, sets = self.names.questions.cell, list[list[Score]]()
        for question in (it for it in battery.questions if it.name != self.by):
            pairs = ((cell(question.name, it, self.by, self.value), cell(question.name, it)) for it in question.tabled)
            sets.append([Score(own, overall) for own, overall in pairs if own and overall])
        if battery.kind != "nominal":
            sets = [[score for own in sets for score in own]]
        if battery.kind == "nominal" or self.names.questions.is_grid(battery):
            most = _MOST_ANSWERS if battery.kind == "nominal" else None
            sets = [sorted(own, key=lambda it: -round(it.own.value, 9))[:most] for own in sets]
        return [own for own in sets if own]

    @cached_property
    def scores(self) -> list[Score]:
        return [it for battery in self.names.questions.batteries for own in self.scores_of(battery) for it in own]


def unit_findings(unit: Unit, since: str | None, subject: str | None) -> list[UnitFinding]:
    """The subject, its high and low points against the other units, what changed, and its own highest and lowest."""
    scores = sorted(unit.scores, key=lambda it: -round(in_deviations(it.gap, it.overall), 9))
    # That a unit is more rural, or older, is told after what its people think.
    scores.sort(key=lambda it: bool(it.lead) and names_groups(unit.names.variable(it.own.variable)))
    scores.sort(key=lambda it: not (it.lead and it.own.variable == subject))
    if not scores:
        return []
    # Where a question has several figures, one going up is another going down.
    widest = list({it.own.variable: it for it in reversed([it for it in scores if it.lead])}.values())
    sides = [[it for it in scores if it in widest and it.lead == sign] for sign in (1, -1)]
    sides = sorted(filter(None, sides), key=lambda own: own[0].own.variable != subject)
    found = [_stands_out(unit, own, len({it.lead for it in scores} - {0}) == 1) for own in sides]
    found = found or [_no_gap(unit, scores)]
    if own := [it for it in unit.scores if it.own.variable == subject != found[0].scores[0].own.variable]:
        found.insert(0, _in_line(unit, own[0]))
    return found + (_changes(unit, scores, since, subject) if since else []) + _levels(unit)


def _in_line(unit: Unit, score: Score) -> UnitFinding:
    """The subject's figure is the first thing asked for, even where it is like everyone's."""
    test = score.own.versus_rest
    key = "untested" if test is None or test.p is None else "possible" if test.p < LEVEL else "chance"
    return UnitFinding(_against_everyone(unit, score), [message(f"scorecard.subject.{key}")], "gaps", [score])


def _against_everyone(unit: Unit, score: Score) -> Message:
    names, cell = unit.names, score.own
    if cell.is_share:
        does = names.does(cell.variable, cell.category or "")
        return message("scorecard.share", here=cell.value, does=does, there=score.overall.value)
    what = names.quantity(cell.variable, cell.category)
    return message("scorecard.value", what=what, here=names.value(cell), there=names.value(score.overall))


def _listed(unit: Unit, key: str, scores: Sequence[Score]) -> list[Message]:
    questions = [*dict.fromkeys(it.own.variable for it in scores)]
    named: list[Text] = [message("name.quoted", text=unit.names.variable(it)) for it in questions[:_MOST_NAMED]]
    named += [message("format.others", count=len(questions) - _MOST_NAMED)] * (len(questions) > _MOST_NAMED)
    return [message(key, questions=named)] if named else []


def _headline(unit: Unit, key: str, cell: Cell, since: str = "") -> Message:
    """In the analyst's word for the topic, where there is one."""
    names = unit.names
    if names.questions.all[cell.variable].kind != "nominal" and (topic := names.topic([cell.variable])):
        return message(f"scorecard.{key}.topic", topic=topic, question=names.variable(cell.variable), since=since)
    return message(f"scorecard.{key}", what=names.quantity(cell.variable, cell.category), since=since)


def _doubt(key: str, contrast: Contrast | None) -> Message:
    """Of the largest of differences that are not beyond chance."""
    is_possible = contrast is not None and contrast.p is not None and contrast.p < LEVEL
    return message(f"scorecard.{key}.{'possible' if is_possible else 'detail'}", limit=TESTED_BASE)


def _stands_out(unit: Unit, scores: list[Score], is_alone: bool) -> UnitFinding:
    first, *others = scores
    side = "above" if first.lead > 0 else "below"
    sentences = [_against_everyone(unit, first), *_listed(unit, f"scorecard.also.{side}", others)]
    sentences += [message(f"scorecard.only.{side}")] * is_alone
    return UnitFinding(_headline(unit, side, first.own), sentences, "gaps", scores[:_MOST_DRAWN])


def _no_gap(unit: Unit, scores: list[Score]) -> UnitFinding:
    is_tested = any(it.own.versus_rest and it.own.versus_rest.p is not None for it in scores)
    key = "same" if is_tested else "untested"
    sentences = [_against_everyone(unit, scores[0]), _doubt(key, scores[0].own.versus_rest)]
    return UnitFinding(message(f"scorecard.{key}", unit=unit.name), sentences, "gaps", scores[:_MOST_DRAWN])


def _changes(unit: Unit, scores: list[Score], since: str, subject: str | None) -> list[UnitFinding]:
    names, compared = unit.names, [it for it in scores if it.change is not None]
    compared.sort(key=lambda it: (not it.move, -round(in_deviations(it.change or 0, it.overall), 9)))
    compared.sort(key=lambda it: not (it.move and it.own.variable == subject))
    if not compared:
        return []
    first = compared[0]
    cell, before = first.own, first.own.value - (first.change or 0)
    values = {"here": names.value(cell), "before": names.figure(cell.variable, cell.category, before), "since": since}
    if cell.is_share:
        told = message("scorecard.change.share", does=names.does(cell.variable, cell.category or ""), **values)
    else:
        told = message("scorecard.change.value", what=names.quantity(cell.variable, cell.category), **values)
    if first.move:
        headline, sentences = _headline(unit, "up" if first.move > 0 else "down", cell, since), [told]
        others = [it for it in compared if it.own.variable != cell.variable]
        for sign, side in ((1, "up"), (-1, "down")):
            sentences += _listed(unit, f"scorecard.also.{side}", [it for it in others if it.move == sign])
    else:
        is_tested = any(it.own.versus_previous and it.own.versus_previous.p is not None for it in compared)
        key = "scorecard.steady" if is_tested else "scorecard.steady.untested"
        headline, sentences = message(key, since=since), [told, _doubt("steady", cell.versus_previous)]
    return [UnitFinding(headline, sentences, "changes", compared[:_MOST_DRAWN])]


def _levels(unit: Unit) -> list[UnitFinding]:
    names = unit.names
    grids = (own for it in names.questions.batteries if names.questions.is_grid(it) for own in unit.scores_of(it))
    scores = next((it for it in grids if len(it) > 2 and it[0].own.value > it[-1].own.value), None)
    if scores is None:
        return []
    first, last = scores[0].own, scores[-1].own
    # Questions on another scale may be higher or lower still.
    key = "scorecard.levels" if len(scores) == len(unit.scores) else "scorecard.levels.among"
    figures = [round(it.own.value, 2 if it.own.is_share else 9) for it in scores]
    if figures[0] == figures[1] or figures[-1] == figures[-2]:
        headline = message("scorecard.levels.tied", count=len(scores), high=names.value(first), low=names.value(last))
        return [UnitFinding(headline, [names.level(first), names.level(last)], "levels", scores)]
    headline = message(key, first=names.variable(first.variable), last=names.variable(last.variable), count=len(scores))
    return [UnitFinding(headline, [names.level(first), names.level(last)], "levels", scores)]


def unit_verdict(unit: Unit, n: float, flags: Sequence[Flag]) -> Verdict:
    """It repeats none of the main report's sentences, which may name other units."""
    margins = [it.own.margin for it in unit.scores if it.own.is_share and 0 < it.own.margin < 1]
    headline = message("scorecard.verdict.base", n=n, subjects=unit.names.subjects)
    sentences = [message("scorecard.verdict.margin", count=max(round(100 * max(margins)), 1))] if margins else []
    codes = {it.code.replace("vanished", "new") for it in flags if it.severity != "info"}
    doubts = [message(f"verdict.{code}") for code in _OF_THE_ANSWERS if code in codes]
    doubts += [message("scorecard.verdict.small")] * (n < LOW_BASE)
    return Verdict(
        "warning" if doubts else "info",
        headline,
        [*sentences, *doubts, message("scorecard.verdict.everyone", unit=unit.name)],
    )
