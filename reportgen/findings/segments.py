"""What the report calls each segment, and whether it stands clear of the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from reportgen.findings.questions import Question
from reportgen.findings.segment_traits import lead_of, quoted_figures, table_traits, telling
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.message import Message, message

if TYPE_CHECKING:
    from reportgen.findings.labels import Labels, Text

_LEAST_TO_NAME = 0.3
_LEVELS = ((2.0, ".very"), (0.8, ""), (0.0, ".mildly"))
"""Standard deviations from everyone's mean, and the word for them."""
_LEAST_IN_TABLE = 0.1
"""Of the column's share overall."""
_FEWEST_FOR_MOST, _MOST = 4, 2 / 3
"""A name speaks of most columns where there are this many, and it holds for this share of them."""
_ROOM_FOR_TWO = 60


@dataclass(frozen=True)
class _Trait:
    variable: str
    category: str | None
    lead: float
    """Over everyone, in standard deviations; 50 points of a share are one."""
    of_most: bool
    """Whether it is sure to hold for most of the segment's members."""

    @property
    def key(self) -> tuple[str, str | None]:
        return self.variable, self.category


@dataclass(frozen=True)
class _Name:
    text: "Text"
    traits: tuple[_Trait, ...] = ()


_NAMES: "WeakKeyDictionary[Labels, dict[int, _Name]]" = WeakKeyDictionary()


def segment_name(names: "Labels", number: int) -> "Text":
    """The analyst's, or else one that says what most of its members are like."""
    return _name(names, number).text


def naming_traits(names: "Labels", number: int) -> list[tuple[str, str | None]]:
    """The columns and the answers that a made name speaks of."""
    return [it.key for it in _name(names, number).traits]


def naming_trait(names: "Labels", number: int) -> tuple[str, str | None] | None:
    """Where the name speaks of one alone."""
    return own[0] if len(own := naming_traits(names, number)) == 1 else None


def _name(names: "Labels", number: int) -> _Name:
    if names not in _NAMES:
        _NAMES[names] = _all_names(names)
    return _NAMES[names][number]


def _all_names(names: "Labels") -> dict[int, _Name]:
    """The segment that goes furthest chooses first, and no name is given twice."""
    found, made = names.structure.segmentation, dict[int, _Name]()
    assert found is not None
    published = {it.segment for it in names.description.segments}
    traits = {number: _traits(names, number) for number in range(1, len(found.centres) + 1)}
    for number in sorted(traits, key=lambda it: -round(abs(traits[it][0].lead), 9) if traits[it] else 0):
        if given := found.names.get(str(number)):
            made[number] = _Name(given)
        elif number not in published:
            made[number] = _Name(message("segment.withheld"))
        else:
            choices = _choices(names, traits[number], published - {number})
            taken = [it.text for it in made.values()]
            made[number] = next((it for it in choices if it.text not in taken), choices[0])

    def ranked(number: int, name: _Name) -> _Name:
        alike = sorted(other for other, it in made.items() if it.text == name.text)
        text = message("segment.another", name=name.text, rank=alike.index(number) + 1)
        return replace(name, text=text) if len(alike) > 1 else name

    return {number: ranked(number, name) for number, name in made.items()}


def _choices(names: "Labels", traits: list[_Trait], others: set[int]) -> list[_Name]:
    """The best first: what holds for most members and in no other segment, then what only holds for most."""
    if not traits:
        return [_Name(message("segment.middle"))]
    sure = [it for it in traits if it.of_most]
    strong = [it for it in sure if abs(it.lead) >= abs(sure[0].lead) / 2]
    rivals = {it: {other for other in others if _holds(names, it, other)} for it in sure}
    single = {it: _Name(_worded(names, it), (it,)) for it in traits}
    pairs = [
        _Name(message("segment.both", first=single[first].text, second=single[second].text), (first, second))
        for first in strong[:1]
        for second in sure
        if second.variable != first.variable and not rivals[first] & rivals[second]
        if sum(len(names.variable(it.variable)) + len(it.category or "high") for it in (first, second)) <= _ROOM_FOR_TWO
    ]
    unshared = [single[it] for it in strong if not rivals[it]]
    return [*_on_most(names, traits), *unshared, *pairs, *(single[it] for it in strong or traits)]


def _holds(names: "Labels", trait: _Trait, number: int) -> bool:
    """Whether a reader could take the words for that other segment."""
    cell = names.questions.cell(*trait.key, names.questions.segment, str(number))
    if cell is None:
        return False
    return cell.value > 0.5 if cell.is_share else lead_of(names, cell) / trait.lead >= 1


def _asked(names: "Labels") -> list[Question]:
    """The columns that the segments were made from, and their scales."""
    active = {it.name for it in names.structure.model.coding.variables}
    active |= {name for name, it in names.structure.variables.items() if it.items and active.issuperset(it.items)}
    return [it for it in names.questions.asked if it.name in active]


def _traits(names: "Labels", number: int) -> list[_Trait]:
    """The strongest first."""
    if names.is_table:
        own = table_traits(names, number)
        traits = [_Trait(it.variable, it.category, it.value / it.overall - 1, it.value > 0.5) for it in own]
        return [it for it in traits if it.lead >= _LEAST_IN_TABLE]

    def among(figures: Callable[[Question], Sequence[str | None]]) -> list[_Trait]:
        cells = [cell for it in _asked(names) for _, cell in telling(names, number, it.name, figures(it))]
        traits = [_Trait(*it.key[:2], lead_of(names, it), _is_of_most(names, it)) for it in cells]
        # What few of them say is no name.
        traits = [it for it, cell in zip(traits, cells, strict=True) if it.lead > 0 or not cell.is_share]
        return sorted((it for it in traits if abs(it.lead) >= _LEAST_TO_NAME), key=lambda it: -round(abs(it.lead), 9))

    told = among(lambda it: it.answers if it.kind == "nominal" else quoted_figures(it))
    # Failing an end or a net, a segment may be known by a middle answer.
    return told if any(it.of_most for it in told) else among(lambda it: [*it.answers, *it.nets] or [None]) or told


def _is_of_most(names: "Labels", cell: Cell) -> bool:
    """A median lies within one standard deviation of its mean, so a gap as wide as that holds for half the members."""
    if cell.is_share:
        return cell.value > 0.5
    overall = names.questions.cell(cell.variable, cell.category)
    return overall is not None and abs(cell.value - overall.value) > (cell.sd or 0)


def _on_most(names: "Labels", traits: list[_Trait]) -> list[_Name]:
    """A segment that is about as high on nearly everything is not told by one column."""
    asked = {it.name for it in _asked(names) if not names.structure.variables[it.name].items}
    alike: dict[tuple[str | None, bool], list[_Trait]] = {}
    for trait in (it for it in traits if it.variable in asked and (it.of_most or it.category is None)):
        alike.setdefault((trait.category, trait.lead > 0), []).append(trait)
    own = max(alike.values(), key=len, default=[])
    if len(asked) < _FEWEST_FOR_MOST or len(own) < _MOST * len(asked):
        return []
    # The words must hold for the weakest of the columns that make up "most".
    enough, sure = len(asked) // 2 + 1, [it for it in own if it.of_most]
    most = (sure if len(sure) >= enough else own)[:enough]
    against = [it for it in traits if it not in own and abs(it.lead) > abs(most[-1].lead) and it.category is None]
    if any(it.lead * most[0].lead < 0 for it in against) or abs(most[-1].lead) < abs(traits[0].lead) / 2:
        return []
    answer = _answer(names, replace(most[-1], of_most=all(it.of_most for it in most)))
    is_level = isinstance(answer, Message) and answer.key.startswith("segment.level")
    return [_Name(message("segment.most.measures" if is_level else "segment.most.questions", answer=answer))]


def _answer(names: "Labels", trait: _Trait) -> "Text":
    """An answer in its own words, or the level of a number or of a scale that has none."""
    column, answer = names.structure.variables[trait.variable], trait.category
    if answer is None or (column.nps and answer == NPS):
        side = "high" if trait.lead > 0 else "low"
        degree = next(word for least, word in _LEVELS if abs(trait.lead) >= least)
        return message(f"segment.level.{side}{degree if trait.of_most else '.on_average'}")
    net = [] if column.nps or answer in column.nets else list(nets_of(column).get(answer, ()))
    ends = [it for it in (*column.scale[:1], *column.scale[-1:]) if it in (net or [answer])]
    if ends and ends[0].lstrip("-").isdigit():
        return message(f"segment.level.{'low' if ends[0] == column.scale[0] else 'high'}")
    if not net:
        return names.answer(column.name, answer)
    first, second = net
    # "Agree" stands for "Strongly agree" too, but "Not at all" does not stand for "Anti".
    if (shorter := min(net, key=len)).casefold() in max(net, key=len).casefold():
        return names.answer(column.name, shorter)
    return message("segment.either", first=names.answer(column.name, first), second=names.answer(column.name, second))


def _worded(names: "Labels", trait: _Trait) -> "Text":
    if names.is_table:
        label = names.label(trait.variable, trait.category)
        return label if trait.of_most else message("segment.oftener.alone", answer=label)
    answer = _answer(names, trait)
    if not trait.of_most and trait.category not in (None, NPS):
        answer = message("segment.oftener", answer=answer)
    return message("name.label", question=names.variable(trait.variable), answer=answer)


def _families(names: "Labels") -> list[set[int]]:
    """The sets of segments that shade into each other."""
    assert names.structure.segmentation is not None
    families: list[set[int]] = []
    for pair in names.structure.segmentation.touching:
        joined = set(pair).union(*(it for it in families if it & set(pair)))
        families = [it for it in families if not it & joined] + [joined]
    return sorted(families, key=min)


def _clear(names: "Labels") -> list["Text"]:
    found, shown = names.structure.segmentation, {it.segment for it in names.description.segments}
    return [segment_name(names, it) for it in (found.clear if found else ()) if it in shown]


def _overall(names: "Labels") -> str | None:
    """One word for all the segments, where one will do."""
    found, families = names.structure.segmentation, _families(names)
    assert found is not None
    if found.separation == "natural":
        return "natural"
    if not families or (len(families) == 1 and not found.clear):
        return "table" if names.is_table else found.separation
    return None


def separation_title(names: "Labels") -> Message:
    overall, clear = _overall(names), _clear(names)
    return message(f"caption.segments.{overall or ('clear' if clear else 'partly')}", count=len(clear), names=clear)


def separation(names: "Labels") -> list[Message]:
    """Which segments stand clear, and which shade into each other."""
    if overall := _overall(names):
        return [message(f"segments.separation.{overall}")]
    clear, families, shown = _clear(names), _families(names), {it.segment for it in names.description.segments}
    sentences = [message("segments.apart", count=len(clear), names=clear)] if clear else []
    for family in families:
        if len(own := [segment_name(names, it) for it in sorted(family & shown)]) > 1:
            sentences.append(message("segments.shading", names=own))
    return sentences + [message("segments.families")] * (len(families) > 1) + [message("segments.cuts")]
