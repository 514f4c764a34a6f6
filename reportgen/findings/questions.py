"""The cells as a writer sees them: questions, the figures worth quoting on each, and batteries of like questions."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from reportgen.analysis.results import Results
from reportgen.tables.cells import Cell, Key
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.background import is_overall, is_schooling
from reportgen.text.bands import are_bands
from reportgen.text.polarity import direction_of, is_no, is_yes, leads_with_last

Kind = Literal["mean", "scale", "binary", "option", "nominal"]
_MOST, _RARE = 0.6, 0.1
_UNRANKED, _TIED, _CONSTANT = 0.005, 0.08, 0.4
"""How far a ranking may be from perfect: in each place's shares, in its total, and in that total's variance."""
_CATCH_ALL = re.compile(r"(^|: )(others?|autres?|none)\b[^:]*$", re.IGNORECASE)


@dataclass(frozen=True)
class Question:
    name: str
    kind: Kind
    answers: tuple[str, ...] = ()
    """In order, without the opt-outs."""
    opt_outs: tuple[str, ...] = ()
    nets: tuple[str, ...] = ()
    quoted: tuple[str | None, ...] = (None,)
    """The figures that a sentence may rest on: nets or ends, never the middle of a scale. The first leads."""
    rated: tuple[float, float] | None = None
    """For a number, the ends of the rating scale that it shares with others."""
    is_cut: bool = False
    """Whether its answers are ranges of a number."""
    is_overall: bool = False
    """Whether it asks for the verdict that the others explain."""
    is_rank: bool = False
    """Whether it holds an item's place in one ranking."""

    @property
    def is_place(self) -> bool:
        """Whether its figure is an average rank, of which a low one is the top."""
        return self.is_rank and self.kind == "mean"

    @property
    def lead(self) -> str | None:
        return self.quoted[0]

    def is_led_by(self, figure: str | None) -> bool:
        """A nominal question has no ends, so each of its answers may lead."""
        return figure == self.lead or self.kind == "nominal"

    @property
    def tabled(self) -> tuple[str | None, ...]:
        """The figures that stand for it in a table of many questions."""
        return self.quoted if self.kind == "nominal" else self.quoted[:1]


@dataclass(frozen=True)
class Battery:
    """Questions with the same answers, or numbers, or the options of one question; highest first."""

    questions: list[Question]
    answers: tuple[str, ...]
    """With the leading end first."""
    opt_outs: tuple[str, ...]

    @property
    def kind(self) -> Kind:
        return self.questions[0].kind

    @property
    def ranked(self) -> list[Question]:
        """Without an overall question, or an option such as "Other", which comes last by nature."""
        named = [
            it for it in self.questions if not (it.is_overall or (it.kind == "option" and _CATCH_ALL.search(it.name)))
        ]
        return named if named[1:] else self.questions


class Questions:
    def __init__(self, results: Results) -> None:
        self._results = results

        self.wave = results.description.wave
        self.waves = [it.wave for it in results.waves]
        segmentation = results.structure.segmentation
        self.segment = segmentation.variable if segmentation else None
        self._cells: dict[str | None, dict[Key, Cell]] = defaultdict(dict)
        for cell in results.tables:
            self._cells[cell.wave][cell.key] = cell
        self._add_zeros()
        self.latest = self._cells[self.wave]

    def _add_zeros(self) -> None:
        """A point of a scale that nobody gave has no cell, and its question would drop out of a ranking."""
        given = {key[:2] for cells in self._cells.values() for key in cells if key[2] is None}
        columns = self._results.structure.variables.values()
        unused = {it.name: own for it in columns if (own := [one for one in it.scale if (it.name, one) not in given])}
        for cells in self._cells.values() if unused else ():
            bases: dict[tuple[str, str | None, str | None], list[Cell]] = defaultdict(list)
            for cell in (it for it in cells.values() if it.variable in unused and it.is_share and not it.net):
                bases[cell.variable, cell.by, cell.group].append(cell)
            # Unless the others add up, it may have been withheld.
            for first, *_ in (it for it in bases.values() if math.isclose(sum(own.value for own in it), 1)):
                zero = replace(first, value=0.0, se=0.0, versus_rest=None, versus_previous=None)
                cells.update((it.key, it) for it in (replace(zero, category=own) for own in unused[first.variable]))

    def cell(self, variable: str, category: str | None, by: str | None = None, group: str | None = None) -> Cell | None:
        return self.latest.get((variable, category, by, group))

    def with_cells(self, cells: Sequence[Cell]) -> "Questions":
        """The same questions, with more groupings in the latest wave."""
        more = copy(self)
        more.latest = {it.key: it for it in cells} | self.latest
        vars(more).pop("groups", None)
        return more

    def value(self, question: Question) -> float:
        """Of its leading figure, for everyone in the latest wave."""
        return cell.value if (cell := self.cell(question.name, question.lead)) else 0.0

    def trend(self, key: Key) -> list[Cell | None]:
        """In each wave. A pool is not followed, since it may hold other categories in another wave."""
        found = [self._cells[wave].get(key) for wave in self.waves]
        return [None if cell is None or cell.pooled else cell for cell in found]

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """The latest wave's groups, by grouping."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for _, _, by, group in self.latest:
            if by and group is not None:
                found[by][group] = None
        return {by: list(groups) for by, groups in found.items()}

    @property
    def groupings(self) -> list[str]:
        """Those that the report tells of, but the segments, which have a part of their own."""
        return [it for it in self._results.description.by if it in self.groups and it != self.segment]

    @cached_property
    def all(self) -> dict[str, Question]:
        """Of every wave, the latest first. The segments are no question."""
        own: dict[str, dict[str | None, Cell]] = defaultdict(dict)
        for wave in dict.fromkeys([self.wave, *reversed(self.waves)]):
            met = set(own)
            for cell in self._cells[wave].values():
                if cell.by is None and cell.variable != self.segment and cell.variable not in met:
                    own[cell.variable][cell.category] = cell
        cuts = self._results.structure.model.coding.cuts
        columns = self._results.structure.variables
        questions = [
            replace(self._question(name, cells), is_cut=name in cuts, is_overall=is_overall(columns[name].label))
            for name, cells in own.items()
        ]
        alike: dict[object, list[Question]] = defaultdict(list)
        for question in questions:
            alike[self._likeness(question)].append(question)
        turned = {it.name: it for same in alike.values() for it in self._leading_end_first(self._as_ranks(same))}
        return {it.name: turned[it.name] for it in questions}

    @cached_property
    def asked(self) -> list[Question]:
        """In the latest wave."""
        return [it for it in self.all.values() if any(self.cell(it.name, figure) for figure in it.quoted)]

    @cached_property
    def batteries(self) -> list[Battery]:
        """The largest first. A question that is like no other is a battery of one."""
        alike: dict[object, list[Question]] = defaultdict(list)
        for question in self.asked:
            alike[self._likeness(question)].append(question)
        batteries = []
        for same in sorted(alike.values(), key=lambda it: -len(it)):
            first = same[0]
            leading = nets_of(self._results.structure.variables[first.name]).get(first.lead or "") or [first.lead]
            turn = first.kind in ("scale", "binary") and (first.answers[-1] in leading or first.lead == NPS)
            is_plain = first.kind == "mean" and not first.rated
            ranked = (
                same if is_plain else sorted(same, key=lambda it: round(self.value(it), 9) * (1 if it.is_place else -1))
            )
            opt_outs = tuple(dict.fromkeys(answer for it in same for answer in it.opt_outs))
            batteries.append(Battery(ranked, first.answers[:: -1 if turn else 1], opt_outs))
        return batteries

    def opt_outs(self, by: str) -> Collection[str]:
        column = self._results.structure.variables.get(by)
        return column.passive if column else ()

    def is_ordered(self, by: str) -> bool:
        column = self._results.structure.variables.get(by)
        return column is not None and (column.kind != "nominal" or self.direction(by) != 0)

    def direction(self, by: str) -> int:
        """1 where its groups are known to run from low to high, −1 from high to low, and otherwise 0."""
        column = self._results.structure.variables[by]
        if by in self.all and self.all[by].is_place:
            return 0
        if column.kind == "numeric" or by in self._results.structure.model.coding.cuts:
            return 1
        groups = [it for it in self.groups.get(by, ()) if it not in self.opt_outs(by)]
        numbers = [int(it) for it in groups if it.isdecimal()]
        is_numbered = len(numbers) == len(groups) and column.kind != "nominal"
        if groups and (numbers == sorted(numbers) if is_numbered else are_bands(tuple(groups))):
            return 1
        # The alphabet is no order, but two groups need none.
        ends = column.scale or groups * (len(groups) == 2 or set(groups) <= set(column.declared))
        return direction_of(ends[0], ends[-1], is_schooling(column.label)) if ends else 0

    def peers(self, name: str) -> int:
        """How many questions can be ranked with it on one figure, itself included."""
        return len(self.grids[name].questions) if name in self.grids else 1

    @cached_property
    def grids(self) -> dict[str, Battery]:
        """By the name of each of their questions."""
        return {it.name: own for own in self.batteries if self.is_grid(own) for it in own.questions}

    def is_grid(self, battery: Battery) -> bool:
        """Whether its questions can be ranked on one figure."""
        return battery.kind in ("scale", "binary", "option") or battery.questions[0].rated is not None

    def _likeness(self, question: Question) -> object:
        answers = question.answers if question.kind == "scale" else frozenset(question.answers)
        return (
            question.kind,
            # Numbers that were cut alike are not alike for that.
            question.name if question.is_cut else answers,
            question.nets,
            question.rated,
            self._results.structure.variables[question.name].option_of,
        )

    def _question(self, name: str, cells: dict[str | None, Cell]) -> Question:
        column = self._results.structure.variables[name]
        if None in cells:
            measure = self._results.description.measures.get(name)
            return Question(name, "mean", rated=measure.bounds if measure else None)
        given = [it for it, cell in cells.items() if it is not None and not cell.net]
        nets = tuple(it for it, cell in cells.items() if it is not None and cell.net)
        answers = column.scale or tuple(it for it in given if it not in column.passive) or tuple(given)
        opt_outs, ends = tuple(it for it in given if it not in answers), (answers[0], answers[-1])
        if column.option_of:
            return Question(name, "option", answers, opt_outs, nets, answers[-1:])
        if (found := self._results.structure.discrimination) and name == found.variable and len(answers) == 2:
            # The rarer class is the one that people look for, unless it is only "not" the other.
            sought = min(answers, key=lambda it: (it.casefold().startswith(("not ", "no ")), cells[it].value))
            return Question(name, "nominal", answers, opt_outs, nets, (sought,))
        if name in self._results.structure.model.coding.cuts and len(answers) == 2:
            return Question(name, "nominal", answers, opt_outs, nets, answers[-1:])
        if len(answers) == 2:
            return Question(name, "binary", answers, opt_outs, nets, nets or ends)
        if (
            len(answers) == 3
            and column.kind == "nominal"
            and len(poles := [*filter(is_yes, answers), *filter(is_no, answers)]) == 2
        ):
            between = [it for it in answers if it not in poles]
            return Question(name, "scale", (poles[0], *between, poles[1]), opt_outs, nets, nets or tuple(poles))
        if column.kind == "nominal" or len(answers) < 2:
            return Question(name, "nominal", answers, opt_outs, nets, (*nets, *answers))
        quoted = (NPS, "Promoters", "Detractors") if column.nps else nets or ends
        return Question(name, "scale", answers, opt_outs, nets, quoted)

    def _as_ranks(self, same: list[Question]) -> list[Question]:
        """In a ranking, each place is given once. So the averages have a known sum, and so do each place's shares."""
        first, count = same[0], len(same)
        if first.kind == "scale" and len(first.answers) == count > 2:
            totals = [sum(cell.value for it in same if (cell := self.cell(it.name, own))) for own in first.answers]
            ends = first.answers[0], first.answers[-1]
            is_ranking = max(abs(it - 1) for it in totals) < _UNRANKED
            return [replace(it, is_rank=True, quoted=ends) for it in same] if is_ranking else same
        total = sum(map(self.value, same)) / (count * (count + 1) / 2)
        is_ranking = first.rated == (1, count) and abs(total - 1) < _TIED and self._add_up_alike(same)
        return [replace(it, is_rank=True) for it in same] if is_ranking else same

    def _add_up_alike(self, same: list[Question]) -> bool:
        """Whether each person's total is nearly the same. Ratings whose averages add up so by chance fail this."""
        structure, names = self._results.structure, [it.name for it in same]
        numeric = structure.model.coding.numeric
        if structure.correlations is None or not set(names) <= set(numeric):
            return False
        places, spreads = list(map(numeric.index, names)), np.array([structure.measures[it].sd or 0 for it in names])
        return bool(spreads @ structure.correlations[np.ix_(places, places)] @ spreads < _CONSTANT * spreads @ spreads)

    def _has_one_answer(self, question: Question) -> bool:
        """Where most give one end of a scale, a net would only add words."""
        ends = (self.cell(question.name, question.answers[at]) for at in (0, -1))
        return any(it and it.value > _MOST for it in ends)

    def _leading_end_first(self, same: list[Question]) -> list[Question]:
        """Where the words do not say, the end on which the questions differ most leads."""
        first, column = same[0], self._results.structure.variables[same[0].name]
        if first.kind not in ("scale", "binary") or column.nets or column.nps:
            return same
        if len(same) == 1 and first.kind == "scale" and self._has_one_answer(first):
            same = [first := replace(first, quoted=(first.answers[0], first.answers[-1]))]
        last = first.is_cut or leads_with_last(first.answers[0], first.answers[-1])
        given = [cell.value if (cell := self.cell(first.name, it)) else 0 for it in first.quoted]
        is_lone = len(same) == 1 and first.kind == "scale" and not any(map(is_yes, first.answers))
        if is_lone and not first.is_cut and max(given) > _MOST and min(given) < _RARE:
            # Few give the other end, and the middle would be lost with it.
            last = given[1] > given[0]
        if first.is_rank and (last is None or first.answers[0][:1] == "1"):
            last = False
        if last is None:
            shares = [[cell.value for it in same if (cell := self.cell(it.name, end))] or [0] for end in first.quoted]
            last = max(shares[1]) - min(shares[1]) > max(shares[0]) - min(shares[0]) + 1e-9
            last = last or (len(same) == 1 and first.kind == "scale" and max(shares[0]) <= _MOST)
        ends = first.quoted[:: -1 if last else 1]
        return [replace(it, quoted=ends[:1] if it.kind == "binary" else ends) for it in same]
