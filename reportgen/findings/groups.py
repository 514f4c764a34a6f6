"""Which supplementary variables and segments go with the axes."""

import numpy as np

from reportgen.analysis.results import Difference, Part, Segment
from reportgen.analysis.structure import group_leads
from reportgen.core.distributions import LEVEL, Z_95
from reportgen.findings.model import Finding
from reportgen.findings.names import SIGNS, Names, Side
from reportgen.message import Message, Value, message
from reportgen.methods.parts import Placed

_SEGMENTS_TOLD = 3
_SLIGHT = 0.02
"""The share of an axis's variance under which a link, however sure, is called slight."""


def is_notable(entry: Placed, axis: int) -> bool:
    """Significant on this axis (from 0), after correction. An axis that was not kept is not tested."""
    return entry.p is not None and axis < len(entry.p) and bool(entry.p[axis] < LEVEL)


def side_of(entry: Placed, axis: int) -> Side:
    values = entry.v_test if entry.v_test is not None else entry.coord
    assert values is not None
    return "positive" if values[axis] > 0 else "negative"


def sure_distance(entry: Placed, axis: int) -> float:
    """How far out a group lies at the least, so that a small group does not come first by luck."""
    assert entry.coord is not None
    doubt = 0 if entry.v_test is None else Z_95 / max(abs(entry.v_test[axis]), Z_95)
    return round(float(abs(entry.coord[axis]) * (1 - doubt)), 9)


def group_findings(names: Names, axes: list[int]) -> list[Finding]:
    """One for each supplementary variable that goes with one of these axes, the strongest first."""
    structure = names.structure
    entries = structure.points("supplementary")
    strengths = {it.variable: it.eta2 for it in structure.columns if it.eta2 is not None and it.role == "supplementary"}
    strengths |= {it.variable: it.cos2 for it in entries if it.category is None and it.cos2 is not None}
    ranked: list[tuple[float, int, Finding]] = []
    for variable, strength in strengths.items():
        own = [entry for entry in entries if entry.variable == variable]
        linked = [axis for axis in axes if any(is_notable(entry, axis - 1) for entry in own)]
        if linked:
            axis = max(linked, key=lambda it: strength[it - 1])
            size = float(strength[axis - 1])
            # In correspondence analysis the rows themselves explain only the eigenvalue's share of an axis.
            slight = size < _SLIGHT * (structure.eigenvalues[axis - 1] if structure.contingency else 1)
            ranked.append((-round(size, 9), len(ranked), _link(names, own, axis, slight)))
    if ranked or not axes or not (tested := dict.fromkeys(it.variable for it in entries if it.p is not None)):
        return [finding for *_, finding in sorted(ranked)]
    variables = [names.in_sentence(variable) for variable in tested]
    return [Finding(message("group.none", count=len(variables), variables=variables), [message("group.none.detail")])]


def _link(names: Names, entries: list[Placed], axis: int, slight: bool) -> Finding:
    variable = entries[0].variable
    key = "group.headline.slight" if slight else "group.headline"
    headline = message(key, variable=names.in_sentence(variable), divide=names.divide(axis))
    notable = [entry for entry in entries if is_notable(entry, axis - 1)]
    if notable[0].category is None:
        towards = names.towards(axis, side_of(notable[0], axis - 1))
        assert notable[0].cos2 is not None
        return Finding(
            headline, [message("group.numeric", towards=towards, r=float(np.sqrt(notable[0].cos2[axis - 1])))]
        )
    ends = {}
    for side in SIGNS:
        if on_side := [entry for entry in notable if side_of(entry, axis - 1) == side]:
            ends[side] = max(on_side, key=lambda it: sure_distance(it, axis - 1))
    first, *others = reversed(ends.values())
    labels = [names.answer(variable, it.category or "") for it in (first, *others)]
    towards = names.towards(axis, side_of(first, axis - 1))
    if others:
        where = message("group.both", first=labels[0], towards=towards, second=labels[1])
    else:
        where = message("group.one", first=labels[0], towards=towards)
    return Finding(headline, [*_figures(names, first, others[0] if others else None, axis), where], (first, *others))


def _figures(names: Names, first: Placed, second: Placed | None, axis: int) -> list[Message]:
    """The axis's lead on which the groups differ most, in the direction that the map shows."""
    if first.figures is None:
        return []
    best, widest = [], 0.0
    for index, lead in enumerate(group_leads(names.structure.leads)):
        here = float(first.figures[index])
        there = float(second.figures[index]) if second and second.figures is not None else lead.overall
        spread = names.structure.measures[lead.variable].sd or 0.5
        gap = (here - there) / spread * SIGNS[lead.side] * SIGNS[side_of(first, axis - 1)]
        if lead.axis == axis and gap > widest + 1e-9:
            labels = {"first": names.answer(first.variable, first.category or "")}
            labels |= {"second": names.answer(second.variable, second.category or "")} if second else {}
            key = f"group.{names.kind(lead.variable, lead.category)}" + ("" if second else ".overall")
            figures = {
                name: names.figure(lead.variable, lead.category, it) for name, it in (("here", here), ("there", there))
            }
            best, widest = [message(key, element=names.phrase(lead.variable, lead.category), **figures, **labels)], gap
    return best


def distinctive(names: Names, part: Part, most: int) -> list[Difference]:
    """What most sets a part apart: one difference for each variable, and of an answer only where it is more common."""
    table = names.structure.contingency
    found: dict[tuple[str, str | None], Difference] = {}
    for it in part.differences:
        # The segments of a table are made of its rows, and are told by its columns.
        by_definition = isinstance(part, Segment) and table is not None and it.variable == table.row_variable
        if it.p < LEVEL and (it.category is None or it.v_test > 0) and not by_definition:
            found.setdefault((it.variable, it.category if table else None), it)
    return list(found.values())[:most]


def segment_findings(names: Names) -> list[Finding]:
    structure = names.structure
    if structure.segmentation is None or len(structure.segments) < 2:
        return []
    key = "segments.natural" if structure.segmentation.separation == "natural" else "segments.cut"
    sentences = []
    for segment in structure.segments[:_SEGMENTS_TOLD]:
        for it in distinctive(names, segment, 1):
            here, there = (names.figure(it.variable, it.category, value) for value in (it.value, it.overall))
            figures: dict[str, Value] = {
                "element": names.phrase(it.variable, it.category),
                "here": here,
                "there": there,
            }
            kind = names.kind(it.variable, it.category)
            sentences.append(message(f"segments.{kind}", segment=segment.segment, share=segment.share, **figures))
    sentences = sentences or [message("segments.largest", share=structure.segments[0].share)]
    return [Finding(message(key, subjects=names.subjects, count=len(structure.segments)), sentences)]
