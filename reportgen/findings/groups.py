"""Which supplementary variables and segments go with the axes."""

import numpy as np

from reportgen.analysis.axes.model import SIGNS, Side
from reportgen.analysis.describe.model import Difference, Segment, Subsample
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.inference.distributions import LEVEL
from reportgen.methods.points import Association, Group, Number
from reportgen.text.message import Value, message

_SEGMENTS_TOLD = 3
_SEPARATIONS = {"natural": "segments.natural", "partly": "segments.partly", "continuum": "segments.cut"}
_SLIGHT = 0.02
"""The share of an axis's variance under which a link, however sure, is called slight."""


def is_notable(entry: Number | Group, axis: int) -> bool:
    """Significant on this axis (from 0), after correction. An axis that was not kept is not tested."""
    return entry.p is not None and axis < len(entry.p) and bool(entry.p[axis] < LEVEL)


def side_of(entry: Number | Group, axis: int) -> Side:
    return "positive" if (entry.v_test if isinstance(entry, Group) else entry.coord)[axis] > 0 else "negative"


def group_findings(names: Names, axes: list[int]) -> list[Finding]:
    """One for each supplementary variable that goes with one of these axes, the strongest first."""
    structure, description = names.structure, names.description
    entries: list[Number | Group] = [*description.numbers, *description.groups]
    strengths = {
        it.variable: it.eta2 for it in description.columns if isinstance(it, Association) and it.role != "class"
    }
    strengths |= {it.variable: it.cos2 for it in description.numbers}
    ranked: list[tuple[float, int, Finding]] = []
    for variable, strength in strengths.items():
        own = [entry for entry in entries if entry.variable == variable]
        linked = [axis for axis in axes if any(is_notable(entry, axis - 1) for entry in own)]
        if linked:
            axis = max(linked, key=lambda it: strength[it - 1])
            size = float(strength[axis - 1])
            # In correspondence analysis the rows themselves explain only the eigenvalue's share of an axis.
            slight = bool(size < _SLIGHT * (structure.eigenvalues[axis - 1] if structure.contingency else 1))
            ranked.append((-round(size, 9), len(ranked), _link(names, own, axis, slight)))
    if ranked or not axes:
        return [finding for *_, finding in sorted(ranked)]
    # The map shows a second axis even where page 1 does not put it into words.
    tested = dict.fromkeys(it.variable for it in entries)
    if not tested or any(is_notable(entry, axis) for entry in entries for axis in (0, 1)):
        return []
    variables = [names.in_sentence(variable) for variable in tested]
    return [Finding(message("group.none", count=len(variables), variables=variables), [message("group.none.detail")])]


def _link(names: Names, entries: list[Number | Group], axis: int, slight: bool) -> Finding:
    variable = names.in_sentence(entries[0].variable)
    notable = [entry for entry in entries if is_notable(entry, axis - 1)]
    if not (groups := [it for it in notable if isinstance(it, Group)]):
        end = names.side(axis, side_of(notable[0], axis - 1))
        detail = message("group.numeric", divide=names.divide(axis), r=float(np.sqrt(notable[0].cos2[axis - 1])))
        key = "group.higher.slight" if slight else "group.higher"
        return Finding(message(key, variable=variable, end=end), [detail])
    sides = ([entry for entry in groups if side_of(entry, axis - 1) == side] for side in reversed(SIGNS))
    ends = [max(side, key=lambda it: it.least_distance(axis - 1)) for side in sides if side]
    first, *others = (names.answer(it.variable, it.category) for it in ends)
    side = side_of(ends[0], axis - 1)
    headline = message("group.leans", variable=variable, first=first, end=names.side(axis, side))
    sentences = [
        message("group.both" if others else "group.one", first=first, towards=names.towards(axis, side), second=others)
    ]
    if others and len(entries) > 2:
        sentences = [*sentences, message("group.clearest", count=len(entries), divide=names.divide(axis))]
    if slight:
        sentences = [*sentences, message("group.slight", divide=names.divide(axis))]
    return Finding(headline, sentences, tuple(ends))


def distinctive(names: Names, part: Subsample, most: int) -> list[Difference]:
    """What most sets a part apart: one difference for each variable. A rarer answer is told for want of any other."""
    table = names.structure.contingency
    real = [it for it in part.differences if it.p < LEVEL]
    if table and isinstance(part, Segment):
        # The segments of a table are made of its rows, and are told by its columns.
        real = [it for it in real if it.variable != table.row_variable]
    found: dict[tuple[str, str | None], Difference] = {}
    for it in [it for it in real if it.category is None or it.v_test > 0] or real:
        found.setdefault((it.variable, it.category if table else None), it)
    return list(found.values())[:most]


def segment_findings(names: Names) -> list[Finding]:
    structure = names.structure
    if structure.segmentation is None or len(names.description.segments) < 2:
        return []
    key = _SEPARATIONS[structure.segmentation.separation]
    sentences = []
    for segment in names.description.segments[:_SEGMENTS_TOLD]:
        for it in distinctive(names, segment, 1):
            here, there = (names.figure(it.variable, it.category, value) for value in (it.value, it.overall))
            figures: dict[str, Value] = {
                "element": names.phrase(it.variable, it.category),
                "here": here,
                "there": there,
            }
            kind = names.kind(it.variable, it.category)
            sentences.append(message(f"segments.{kind}", segment=segment.segment, share=segment.share, **figures))
    sentences = sentences or [message("segments.largest", share=names.description.segments[0].share)]
    if len(sentences) < len(names.description.segments):
        sentences.append(message("segments.more"))
    return [Finding(message(key, subjects=names.subjects, count=len(names.description.segments)), sentences)]
