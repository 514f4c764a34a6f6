"""What sets each segment apart, and what the report calls it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from reportgen.analysis.describe.model import Difference
from reportgen.findings.questions import Question
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.message import Message, message

if TYPE_CHECKING:
    from reportgen.findings.labels import Labels, Text

_LEAST = 0.2
"""Standard deviations from everyone: 10 points of a share."""
_LEAST_TO_NAME = 0.3
_NEAR_FURTHEST = 0.8
"""A segment that goes less far than this on a trait, beside the one that goes furthest, is named as a milder one."""
_LEAST_IN_TABLE = 0.1
"""Of the column's share overall."""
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


def segment_traits(names: "Labels", number: int, most: int) -> list[Cell]:
    """The latest wave's cells that most set a segment apart from everyone, one for each question."""
    best = (
        max(_telling(names, number, it.name, _quoted(it)), key=lambda it: it[0], default=None)
        for it in names.questions.asked
    )
    return [cell for _, cell in sorted(filter(None, best), key=lambda it: -it[0])[:most]]


def _quoted(question: Question) -> Sequence[str | None]:
    return question.answers if question.kind == "binary" and not question.nets else question.quoted


def _telling(
    names: "Labels", number: int, variable: str, figures: Sequence[str | None]
) -> Iterator[tuple[float, Cell]]:
    for figure in figures:
        cell = names.questions.cell(variable, figure, names.questions.segment, str(number))
        if not (cell and cell.versus_rest) or (cell.versus_rest.p_adjusted or 0) >= LEVEL:
            continue
        # A small segment is not tested, yet it was made to differ, and may do so widely.
        lead, is_sure = _lead(names, cell), abs(cell.versus_rest.difference) > _SURE * cell.versus_rest.se
        if is_sure and abs(lead) >= _LEAST:
            yield round(abs(lead) * (_RARER if lead < 0 and cell.is_share else 1), 9), cell


def _lead(names: "Labels", cell: Cell) -> float:
    overall = names.questions.cell(cell.variable, cell.category)
    return (cell.value - overall.value) / (overall.sd or 0.5) if overall else 0.0


@dataclass(frozen=True)
class _Name:
    text: "Text"
    trait: tuple[str, str | None] | None = None


_NAMES: "WeakKeyDictionary[Labels, dict[int, _Name]]" = WeakKeyDictionary()


def segment_name(names: "Labels", number: int) -> "Text":
    """The analyst's, or else one made from what most sets it apart."""
    return _name(names, number).text


def naming_trait(names: "Labels", number: int) -> tuple[str, str | None] | None:
    """The column and the answer that a made name speaks of."""
    return _name(names, number).trait


def _name(names: "Labels", number: int) -> _Name:
    if names not in _NAMES:
        _NAMES[names] = _distinct(_all_names(names))
    return _NAMES[names][number]


def _all_names(names: "Labels") -> dict[int, _Name]:
    found = names.structure.segmentation
    assert found is not None
    traits = {number: _naming_traits(names, number) for number in range(1, len(found.centres) + 1)}
    published, furthest = {it.segment for it in names.description.segments}, dict[object, float]()
    for trait in (it for own in traits.values() for it in own):
        furthest[_way(trait)] = max(furthest.get(_way(trait), 0), abs(trait.lead))

    made, taken = dict[int, _Name](), set[object]()
    for number in sorted(traits, key=lambda it: -round(abs(traits[it][0].lead), 9) if traits[it] else 0):
        own = traits[number]
        if name := found.names.get(str(number)):
            made[number] = _Name(name)
        elif not own:
            made[number] = _Name(message("segment.middle" if number in published else "segment.withheld"))
        else:
            free = [it for it in own if _way(it) not in taken and abs(it.lead) >= abs(own[0].lead) / 2]
            foremost = [it for it in free if abs(it.lead) >= _NEAR_FURTHEST * furthest[_way(it)]]
            trait = (foremost or free or own)[0]
            # An answer is true of the segment as it stands. "High" would overstate a mean that others exceed.
            is_plain = bool(foremost or (free and trait.category))
            made[number] = _Name(_worded(names, trait, is_plain), (trait.variable, trait.category))
            taken.add(_way(trait))
    return dict(sorted(made.items()))


def _distinct(made: dict[int, _Name]) -> dict[int, _Name]:
    """Those that would share a name are told apart by their rank in size."""

    def ranked(number: int, name: _Name) -> _Name:
        alike = [other for other, it in made.items() if it.text == name.text]
        text = message("segment.another", name=name.text, rank=alike.index(number) + 1)
        return replace(name, text=text) if len(alike) > 1 else name

    return {number: ranked(number, name) for number, name in made.items()}


def _way(trait: _Trait) -> tuple[str, str | None, bool]:
    return trait.variable, trait.category, trait.lead > 0


def _naming_traits(names: "Labels", number: int) -> list[_Trait]:
    """The strongest first, among the columns that the segments were made from."""
    if names.is_table:
        traits = [_Trait(it.variable, it.category, it.value / it.overall - 1) for it in table_traits(names, number)]
        return [it for it in traits if it.lead >= _LEAST_IN_TABLE]
    active = {it.name for it in names.structure.model.coding.variables}
    active |= {name for name, it in names.structure.variables.items() if it.items and active.issuperset(it.items)}
    asked = [it for it in names.questions.asked if it.name in active]

    def naming(figures: Callable[[Question], Sequence[str | None]]) -> list[_Trait]:
        cells = [cell for it in asked for _, cell in _telling(names, number, it.name, figures(it))]
        cells = [it for it in cells if not it.is_share or (_lead(names, it) > 0 and it.value >= _MINORITY)]
        traits = [_Trait(it.variable, it.category, _lead(names, it)) for it in cells]
        return sorted((it for it in traits if abs(it.lead) >= _LEAST_TO_NAME), key=lambda it: -round(abs(it.lead), 9))

    # Failing an end or a net, a segment may be known by a middle answer.
    return naming(_quoted) or naming(lambda it: it.answers)


def table_traits(names: "Labels", number: int) -> list[Difference]:
    """The segments of a contingency table are made of its rows, and are told by the columns that they favour."""
    table = names.structure.contingency
    own = [it for part in names.description.segments if table and part.segment == number for it in part.differences]
    return [it for it in own if table and it.variable == table.column_variable and it.v_test > 0 and it.p < LEVEL]


def _worded(names: "Labels", trait: _Trait, is_plain: bool) -> "Text":
    column, answer = names.structure.variables[trait.variable], trait.category
    is_high, degree = trait.lead > 0, "" if is_plain else ".fairly"
    is_net = answer in nets_of(column) and not (column.nps or answer in column.nets)
    if is_end := is_net or answer in (*column.scale[:1], *column.scale[-1:]):
        is_high = column.scale[0] not in nets_of(column).get(answer or "", [answer])
        # "Agree" stands for "Agree / Strongly agree".
        answer = column.scale[-2 if is_high else 1] if is_net else answer
    if answer is None or (column.nps and answer == NPS) or (is_end and answer.lstrip("-").isdigit()):
        return message(f"segment.{'high' if is_high else 'low'}{degree}", variable=names.variable(column.name))
    label = names.label(column.name, answer)
    return label if is_plain else message("segment.fairly", trait=label)


def separation(names: "Labels") -> list[Message]:
    """Which segments stand clear, and which shade into each other."""
    found, shown = names.structure.segmentation, {it.segment for it in names.description.segments}
    assert found is not None
    clear = [segment_name(names, it) for it in found.clear if it in shown]
    if found.separation == "natural":
        return [message("segments.separation.natural")]
    families: list[set[int]] = []
    for pair in found.touching:
        joined = set(pair).union(*(it for it in families if it & set(pair)))
        families = [it for it in families if not it & joined] + [joined]
    if not families or (len(families) == 1 and not found.clear):
        return [message(f"segments.separation.{'table' if names.is_table else found.separation}")]
    sentences = [message("segments.apart", count=len(clear), names=clear)] if clear else []
    for family in sorted(families, key=min):
        if len(own := [segment_name(names, it) for it in sorted(family & shown)]) > 1:
            sentences.append(message("segments.shading", names=own))
    return sentences + [message("segments.families")] * (len(families) > 1) + [message("segments.cuts")]
