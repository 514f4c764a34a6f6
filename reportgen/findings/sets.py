"""For columns with no order: the answers that come as a set."""

from collections.abc import Sequence

import numpy as np

from reportgen.analysis.axes.model import SIGNS
from reportgen.findings.directions import NAMED, go_together, side_names, who_takes
from reportgen.findings.evidence import Loadings, Ranked
from reportgen.findings.loadings import is_intensity
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.pairs import CHECKED, Pairs, Trait
from reportgen.methods.points import Category, Element
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_negative

_AT_EACH_END = 4


def set_finding(material: Material) -> Finding | None:
    """For columns with no order: the answers that gather at each end of the first axis that has a meaning."""
    names, structure = material.names, material.structure
    spoilt = {
        it.axis - 1 for it in (*structure.horseshoes, *(structure.artefacts.nonresponse if structure.artefacts else ()))
    }
    for axis in range(structure.described):
        ends = {sign: _gathered(material, axis, sign) for sign in SIGNS.values()}
        sign = max(ends, key=lambda it: (len(ends[it][:2]), _ease(material, ends[it][:NAMED], axis, it), it))
        if axis in spoilt or is_intensity(names, axis) or len(ends[sign]) < 2:
            continue
        pairs, others = (_pairs(material, ends[way], axis, way) for way in (sign, -sign))
        if len(pairs.linked) < 2:
            continue
        first, second = ([_words(material, it) for it in own.linked[:NAMED]] for own in (pairs, others))
        headline = go_together(first)
        sentences = pairs.example() or [message("structure.set", subjects=names.subjects), *pairs.caveat()]
        if has_other := sum(it.category is not None for it in others.linked[:NAMED]) > 1:
            sentences.append(message("structure.set.other", variables=second))
        if given := names.given(axis + 1, "name"):
            headline, sentences = (
                message("structure.named", subjects=names.subjects, name=given),
                [headline, *sentences],
            )
        shown = {id(it) for way in (sign, -sign) for it in ends[way][:_AT_EACH_END]}
        rows = [
            Ranked(
                names.label(it.variable, it.category), sign * float(np.copysign(np.sqrt(it.cos2[axis]), it.coord[axis]))
            )
            for it in structure.active
            if id(it) in shown
        ]
        rows.sort(key=lambda it: -float(it.value))  # type: ignore[arg-type]
        evidence = Loadings(material.fitted(message("measured.sets")), rows, side_names(material, axis, sign))
        return Finding(
            headline,
            [*sentences, *who_takes(material, axis, sign, "sides" if has_other else "level")],
            evidence=evidence,
            topics=pairs.topics,
        )
    return None


def _ease(material: Material, entries: Sequence[Element], axis: int, sign: int) -> tuple[int, float]:
    """The end to tell first: where numbers are high and things are present, or else where the answers are commoner."""
    cuts = material.structure.model.coding.cuts

    lowest = {it.name: it.column.levels[0] for it in material.structure.model.coding.questions}

    def is_absence(entry: Element) -> bool:
        if entry.category is None:
            return bool(sign * entry.coord[axis] < 0)
        return entry.category == lowest[entry.variable] if entry.variable in cuts else is_negative(entry.category)

    return -sum(map(is_absence, entries)), round(sum(it.share for it in entries if isinstance(it, Category)), 9)


def _gathered(material: Material, axis: int, sign: int) -> list[Element]:
    """What marks one end, one for each column. A number marks both."""
    entries = [it for it in material.structure.active if not (isinstance(it, Category) and it.blank)]
    floor = max(0.3 * max(it.cos2[axis] for it in entries), 0.1)
    found: dict[str, Element] = {}
    for it in sorted(entries, key=lambda it: -round(float(it.cos2[axis]), 9)):
        if it.cos2[axis] >= floor and (it.category is None or sign * it.coord[axis] > 0):
            found.setdefault(it.variable, it)
    return list(found.values())


def _pairs(material: Material, entries: Sequence[Element], axis: int, sign: int) -> Pairs:
    traits = [Trait(it.variable, it.category, 1 if sign * it.coord[axis] > 0 else -1) for it in entries[:CHECKED]]
    return Pairs(material, traits)


def _words(material: Material, trait: Trait) -> Message:
    names = material.names
    if trait.category is not None:
        return message("name.quoted", text=names.figure_label(trait.variable, trait.category))
    return message(
        f"name.{'high' if trait.sign > 0 else 'low'}", count=1, variables=[names.in_sentence(trait.variable)]
    )
