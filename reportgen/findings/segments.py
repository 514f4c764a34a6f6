"""What sets each segment apart, and what the report calls it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from reportgen.findings.questions import Question
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.message import message

if TYPE_CHECKING:
    from reportgen.findings.names import Names, Text

_LEAST = 0.2
"""Standard deviations from everyone: 10 points of a share."""
_LEAST_TO_NAME = 0.3
_RARER = 0.6
"""What a segment says more often tells more of it than what it seldom says."""
_SURE = 2.0
"""Standard errors."""
_MINORITY = 0.4
"""A name would mislead if it rested on an answer that fewer of the segment give."""


@dataclass(frozen=True)
class _Trait:
    variable: str
    category: str | None
    lead: float
    """Over everyone, in standard deviations; 50 points of a share are one."""
    value: float


def segment_traits(names: "Names", number: int, most: int) -> list[Cell]:
    """The latest wave's cells that most set a segment apart from everyone, one for each question."""
    best = (max(_telling(names, number, it), key=lambda it: it[0], default=None) for it in names.questions.asked)
    return [cell for _, cell in sorted(filter(None, best), key=lambda it: -it[0])[:most]]


def _telling(names: "Names", number: int, question: Question) -> Iterator[tuple[float, Cell]]:
    for figure in question.answers if question.kind == "binary" and not question.nets else question.quoted:
        cell = names.questions.cell(question.name, figure, names.questions.segment, str(number))
        if not (cell and cell.versus_rest) or (cell.versus_rest.p_adjusted or 0) >= LEVEL:
            continue
        # A small segment is not tested, yet it was made to differ, and may do so widely.
        lead, is_sure = _lead(names, cell), abs(cell.versus_rest.difference) > _SURE * cell.versus_rest.se
        if is_sure and abs(lead) >= _LEAST:
            yield round(abs(lead) * (_RARER if lead < 0 and cell.is_share else 1), 9), cell


def _lead(names: "Names", cell: Cell) -> float:
    overall = names.questions.cell(cell.variable, cell.category)
    return (cell.value - overall.value) / (overall.sd or 0.5) if overall else 0.0


_MADE: "WeakKeyDictionary[Names, dict[int, Text]]" = WeakKeyDictionary()


def segment_name(names: "Names", number: int) -> "Text":
    """The analyst's, or else one made from what most sets it apart."""
    if names not in _MADE:
        _MADE[names] = _all_names(names)
    return _MADE[names][number]


def _all_names(names: "Names") -> "dict[int, Text]":
    found = names.structure.segmentation
    assert found is not None
    traits = {number: _naming_traits(names, number) for number in range(1, len(found.centres) + 1)}
    published = {it.segment for it in names.description.segments}

    def is_foremost(trait: _Trait) -> bool:
        same = (it for own in traits.values() for it in own if it is not trait and _way(it) == _way(trait))
        return all(abs(it.lead) < abs(trait.lead) for it in same)

    made: dict[int, Text] = {}
    for number, own in traits.items():
        foremost = next(filter(is_foremost, own), None)
        if name := found.names.get(str(number)):
            made[number] = name
        elif number not in published:
            made[number] = message("segment.withheld")
        elif foremost and abs(foremost.lead) >= abs(own[0].lead) / 2:
            made[number] = _worded(names, foremost)
        elif own:
            made[number] = message("segment.milder", trait=_worded(names, own[0]))
        else:
            made[number] = message("segment.middle")
    repeats, seen = Counter(map(repr, made.values())), Counter[str]()
    for number, text in made.items():
        if repeats[repr(text)] > 1:
            seen[repr(text)] += 1
            made[number] = message("segment.another", name=text, rank=seen[repr(text)])
    return made


def _way(trait: _Trait) -> tuple[str, str | None, bool]:
    return trait.variable, trait.category, trait.lead > 0


def _naming_traits(names: "Names", number: int) -> list[_Trait]:
    """The strongest first, among the columns that the segments were made from."""
    if table := names.structure.contingency:
        # The segments of a table are made of its rows, and are told by its columns.
        own = [it for part in names.description.segments if part.segment == number for it in part.differences]
        real = [it for it in own if it.variable == table.column_variable and it.v_test > 0 and it.p < LEVEL]
        return [_Trait(it.variable, it.category, it.value / it.overall, it.value) for it in real]
    active = {it.name for it in names.structure.model.coding.variables}
    cells = [it for it in segment_traits(names, number, len(names.questions.asked)) if it.variable in active]
    traits = [_Trait(it.variable, it.category, _lead(names, it), it.value) for it in cells]
    is_mean = {it.variable: not it.is_share for it in cells}
    traits = [it for it in traits if is_mean[it.variable] or (it.lead > 0 and it.value >= _MINORITY)]
    return [it for it in traits if abs(it.lead) >= _LEAST_TO_NAME]


def _worded(names: "Names", trait: _Trait) -> "Text":
    column, answer = names.structure.variables[trait.variable], trait.category
    if answer is None or (column.nps and answer == NPS):
        return message("segment.high" if trait.lead > 0 else "segment.low", variable=names.variable(column.name))
    if answer in nets_of(column) and not (column.nps or answer in column.nets):
        # "Agree" stands for "Agree / Strongly agree".
        answer = column.scale[1] if column.scale[0] in nets_of(column)[answer] else column.scale[-2]
        if answer.lstrip("-").isdigit():
            return message(
                "segment.low" if answer == column.scale[1] else "segment.high", variable=names.variable(column.name)
            )
    return names.label(column.name, answer)


def naming_variable(names: "Names", number: int) -> str | None:
    """The column that a made name speaks of."""
    name = segment_name(names, number)
    while not isinstance(name, str):
        name = next((name.values[it] for it in ("trait", "name", "variable", "question") if it in name.values), "")  # type: ignore[assignment]
    return next((it for it, label in names.labels.items() if label == name and it in names.questions.all), None)
