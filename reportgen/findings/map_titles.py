"""The title of each map: what it shows, checked against the figures. Axes count from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reportgen.analysis.axes.model import Side
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.groups import is_notable
from reportgen.findings.labels import Text
from reportgen.findings.likeness import correlation
from reportgen.findings.material import Material
from reportgen.findings.names import OPPOSITE, SIDES, Names
from reportgen.methods.points import Association, Element, Group
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_negative

NAMED_MARKERS = 3
"""At each end of an axis. A map must label all that its title may name."""
_WIDE_OVERLAP = 0.1
"""The η² under which groups overlap widely."""
_CORRELATED, _LIKELIER = 0.2, 0.15
"""What a link needs: a correlation, or so many standard deviations (fifties of points) from everyone."""


@dataclass(frozen=True)
class _Trait:
    variable: str
    category: str | None
    sign: int
    """−1 for a number that is low at this end."""


def axis_words(names: Names, axis: int) -> Message:
    name = names.given(axis + 1, "name")
    return message("caption.axis.named" if name else "caption.axis", axis=axis + 1, name=name or "")


def columns_title(material: Material, axis: int, numbers_only: bool = False) -> Message:
    """Two columns may share an axis and be unrelated, so they are only said to go together if they do."""
    names = material.names
    ends = [_traits(names, axis, side, numbers_only) for side in reversed(SIDES)]
    # What is present is told before what is absent, and the fuller end before the other.
    ends.sort(key=lambda own: (sum(is_negative(it.category or "x") for it in own), -sum(it.sign for it in own)))
    for traits in ends:
        if len(linked := _linked(material, traits)) > 1:
            return _together(names, linked)
    closest = _by_closeness(names.structure.numbers if numbers_only else names.structure.active, axis)[0]
    key = "caption.closest.numbers" if numbers_only and names.structure.categories("active") else "caption.closest"
    return message(key, first=_quoted(names, closest), axis=axis_words(names, axis))


def _traits(names: Names, axis: int, side: Side, numbers_only: bool) -> list[_Trait]:
    """One for each column. A number marks both ends."""
    found: dict[str, _Trait] = {}
    for sign, end in ((1, side), (-1, OPPOSITE[side])):
        for it in names.markers(axis + 1, end)[:NAMED_MARKERS]:
            if it.category is None or (sign > 0 and not numbers_only):
                found.setdefault(it.variable, _Trait(it.variable, it.category, sign))
    return list(found.values())


def _linked(material: Material, traits: list[_Trait]) -> list[_Trait]:
    """The most numbers of which every two are correlated. With answers, the first pair that is linked."""
    if any(it.category is not None for it in traits):
        pairs = combinations(traits[:NAMED_MARKERS], 2)
        return next((list(pair) for pair in pairs if _agree(material, *pair)), [])

    def grown(start: _Trait) -> list[_Trait]:
        kept = [start]
        for trait in traits:
            kept += [trait] * (trait != start and all(_agree(material, trait, it) for it in kept))
        return sorted(kept, key=traits.index)

    return max(map(grown, traits), key=len, default=[])


def _agree(material: Material, first: _Trait, second: _Trait) -> bool:
    if first.category is None and second.category is None:
        return (correlation(material, first.variable, second.variable) or 0) * first.sign * second.sign > _CORRELATED
    by, other = (second, first) if first.category is None else (first, second)
    questions = material.broken_down([other.variable], [by.variable])
    here = questions.cell(other.variable, other.category, by.variable, by.category)
    overall = questions.cell(other.variable, other.category)
    if here is None or overall is None or (gap := other.sign * (here.value - overall.value)) <= 0:
        return False
    return in_deviations(gap, overall) > _LIKELIER and is_plain(here, overall, 2)


def _together(names: Names, linked: Sequence[_Trait]) -> Message:
    first, second = linked[:2]
    if all(it.category is None for it in linked):
        same, opposed = (
            [names.in_sentence(it.variable) for it in linked if it.sign == way * first.sign] for way in (1, -1)
        )
        if opposed:
            return message("caption.opposed", count=len(same[:2]), rising=same[:2], falling=opposed[0])
        return message("caption.rise", variables=same)
    if first.category and first.category == second.category and names.kind(first.variable, first.category) == "answer":
        questions = names.variable(first.variable), names.variable(second.variable)
        answer = names.answers_in(first.variable, first.category)
        return message("caption.same_answer", answer=answer, first=questions[0], second=questions[1])
    return message("caption.together", first=_trait_words(names, first), second=_trait_words(names, second))


def _trait_words(names: Names, trait: _Trait) -> Message:
    if trait.category is not None:
        return _quoted(names, trait)
    level = "high" if trait.sign > 0 else "low"
    return message(f"name.{level}", count=1, variables=[names.in_sentence(trait.variable)])


def _quoted(names: Names, entry: Element | _Trait) -> Message:
    return message("name.quoted", text=names.label(entry.variable, entry.category))


def _by_closeness(entries: Sequence[Element], axis: int) -> list[Element]:
    return sorted(entries, key=lambda it: -round(float(it.cos2[axis]), 9))


def closest_title(names: Names) -> Message:
    """The number that follows the first axis most closely."""
    key = "caption.closest.classes" if names.structure.discrimination else "caption.closest.pattern"
    return message(key, first=_quoted(names, _by_closeness(names.structure.numbers, 0)[0]))


def range_title(names: Names, axis: int, placed: Sequence[tuple[float, Text]]) -> Message:
    """Of named rows or classes, each with its coordinate."""
    ranked = sorted(placed, key=lambda it: round(it[0], 9))
    return message("caption.range", first=ranked[0][1], last=ranked[-1][1], axis=axis_words(names, axis))


def share_title(names: Names, axes: Sequence[int]) -> Message:
    """For a cloud with no names and no groups, of which there is nothing else to say."""
    structure = names.structure
    share = min(round(float(structure.axes.shares[list(axes)].sum()), 9), 1.0)
    whole = message(f"scree.whole.{structure.method}")
    return message("caption.share", count=len(axes), axes=[it + 1 for it in axes], share=share, whole=whole)


def strongest_grouping(names: Names, axes: Sequence[int]) -> tuple[Association, int] | None:
    """Among those with a group that stands out, the one that accounts for most of one of these axes."""
    description = names.description
    found = [
        (link, axis)
        for link in description.columns
        if isinstance(link, Association)
        for axis in axes
        if any(it.variable == link.variable and is_notable(it, axis) for it in description.groups)
    ]
    return max(found, key=lambda it: round(float(it[0].eta2[it[1]]), 9), default=None)


def overlap_title(names: Names, link: Association, axis: int) -> Message:
    share = min(float(link.eta2[axis]), 1.0)
    key = "caption.overlap" if share < _WIDE_OVERLAP else "caption.accounts"
    return message(key, by=names.variable(link.variable), share=share, axis=axis_words(names, axis))


def groups_title(names: Names, groups: Sequence[Group], axes: Sequence[int]) -> Message:
    """The group that stands out most surely, and the one of its kind that stands opposite."""
    notable = [(it, axis) for it in groups for axis in axes if is_notable(it, axis)]
    if not notable:
        return message("caption.groups.none")
    first, axis = max(notable, key=lambda it: it[0].least_distance(it[1]))
    opposite = [
        it for it, own in notable if own == axis and it.variable == first.variable
        if it.v_test[axis] * first.v_test[axis] < 0
    ]  # fmt: skip
    told = [first, *sorted(opposite, key=lambda it: -it.least_distance(axis))[:1]]
    words = [names.group(it.variable, it.category) for it in told]
    return message("caption.groups", count=len(told), groups=words, axis=axis_words(names, axis))


def table_title(names: Names, axis: int) -> Message:
    """Of the cells that are fuller than chance would give, the one that owes most to this axis."""
    structure, table = names.structure, names.structure.contingency
    assert table is not None
    rows = {it.category: it for it in table.rows}
    columns = dict(zip(table.columns, structure.categories("active", "passive"), strict=True))

    def pull(row: str, column: str) -> float:
        one, other = rows[row], columns[column]
        return round(float(one.coord[axis] * other.coord[axis] * np.sqrt(one.share * other.share)), 9)

    fuller = [(it.row, it.column) for it in table.cells if it.residual > 0 and pull(it.row, it.column) > 0]
    if not fuller:
        return message("caption.table.none")
    row, column = max(fuller, key=lambda it: pull(*it))
    return message("caption.table", row=_quoted(names, rows[row]), column=_quoted(names, columns[column]))


def classes_title(names: Names) -> Message:
    """The classes that the rule finds best and worst, on the rows that built it."""
    found = names.structure.discrimination
    assert found is not None
    labels = [names.group(found.variable, it) for it in found.classifier.classes]
    ranked = sorted(zip(found.recall.round(9).tolist(), labels, strict=True), key=lambda it: it[0])
    (low, worst), (high, best) = ranked[0], ranked[-1]
    if round(100 * low) == round(100 * high):
        return message("caption.classes.alike", share=low)
    return message("caption.classes", high=high, best=best, low=low, worst=worst)
