"""For columns with no order: the answers that come as a set."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np

from reportgen.analysis.axes.model import SIGNS
from reportgen.findings.differences import against_rest, is_outcome
from reportgen.findings.directions import NAMED, go_together, side_names, who_takes
from reportgen.findings.evidence import Loadings, Ranked
from reportgen.findings.loadings import is_intensity
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.methods.points import Category, Element
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, message

_AT_EACH_END = 4


def set_finding(material: Material) -> Finding | None:
    """For columns with no order: the answers that gather at each end of the first axis that has a meaning."""
    names, structure = material.names, material.structure
    spoilt = {
        it.axis - 1 for it in (*structure.horseshoes, *(structure.artefacts.nonresponse if structure.artefacts else ()))
    }
    for axis in range(structure.described):
        ends = {sign: _gathered(material, axis, sign) for sign in SIGNS.values()}
        sign = max(ends, key=lambda it: (len(ends[it][:NAMED]), _ease(ends[it][:NAMED], axis, it), it))
        if axis in spoilt or is_intensity(names, axis) or len(ends[sign]) < 2:
            continue
        first, second = ([_trait(material, it, axis, way) for it in ends[way][:NAMED]] for way in (sign, -sign))
        headline = go_together(first)
        example = _example(material, ends[sign][:NAMED])
        sentences = [against_rest(names, example) if example else message("structure.set", subjects=names.subjects)]
        topics = frozenset([frozenset([example.variable, example.by])] if example else [])
        if sum(it.category is not None for it in ends[-sign][:NAMED]) > 1:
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
            [*sentences, *who_takes(material, axis, sign, "sides" if sentences[1:] else "level")],
            evidence=evidence,
            topics=topics,
        )
    return None


def _ease(entries: Sequence[Element], axis: int, sign: int) -> tuple[int, float]:
    """The end to tell first: where the numbers are high, or else where the answers are commoner."""
    high = sum(it.category is None and sign * it.coord[axis] > 0 for it in entries)
    return high, round(sum(it.share for it in entries if isinstance(it, Category)), 9)


def _gathered(material: Material, axis: int, sign: int) -> list[Element]:
    """What marks one end, one for each column. A number marks both."""
    entries = [it for it in material.structure.active if not (isinstance(it, Category) and it.blank)]
    floor = max(0.3 * max(it.cos2[axis] for it in entries), 0.1)
    found: dict[str, Element] = {}
    for it in sorted(entries, key=lambda it: -round(float(it.cos2[axis]), 9)):
        if it.cos2[axis] >= floor and (it.category is None or sign * it.coord[axis] > 0):
            found.setdefault(it.variable, it)
    return list(found.values())


def _trait(material: Material, entry: Element, axis: int, sign: int) -> Message:
    names = material.names
    if entry.category is not None:
        return message("name.quoted", text=names.label(entry.variable, entry.category))
    level = "high" if sign * entry.coord[axis] > 0 else "low"
    return message(f"name.{level}", count=1, variables=[names.in_sentence(entry.variable)])


def _example(material: Material, traits: Sequence[Element]) -> Cell | None:
    """Two of the set in plain figures, where the tables cross them. An outcome is left to the gaps."""
    questions = material.questions
    for trait, other in permutations(traits, 2):
        own = questions.cell(other.variable, other.category, trait.variable, trait.category)
        is_free = not is_outcome(material, other.variable) and not material.names.is_skewed(other.variable)
        if own and own.versus_rest and own.versus_rest.is_real and is_free and material.may_tell(own.variable, own.by):
            return own
    return None
