"""Each axis in words: what lies at its two ends, and who."""

from collections.abc import Mapping, Sequence
from functools import reduce

from reportgen.analysis.axes.model import Side
from reportgen.findings.groups import is_notable, side_of
from reportgen.findings.labels import Text
from reportgen.findings.loadings import is_intensity
from reportgen.findings.map_titles import NAMED_MARKERS
from reportgen.findings.names import SIDES, Names
from reportgen.methods.points import Group, Number
from reportgen.text.message import Message, message

_NAMED = 2


def axis_sentences(names: Names, axis: int, rows: Mapping[Side, Sequence[str]]) -> list[Message]:
    """For an axis counted from 1. `rows` are the named rows that are typical of each end."""
    if is_intensity(names, axis - 1):
        return [message("axis.intensity")]
    ends = {side: _end(names, axis, side) for side in reversed(SIDES)}
    sentences = []
    for place, side in zip(("first", "second"), sorted(ends, key=lambda it: not ends[it]), strict=True):
        # A semicolon keeps apart the parts that are lists themselves.
        parts = ends[side] or [_opposite(names, axis)]
        items = reduce(lambda left, right: message("axis.parts", first=left, second=right), parts)
        name = names.given(axis, side)
        sentences.append(message(f"axis.end.{'named' if name else place}", name=name or "", items=items))
        sentences += _who(names, axis, side)
        sentences += [message("axis.rows", count=len(own), rows=list(own)) for own in [rows.get(side)] if own]
    return sentences


def _end(names: Names, axis: int, side: Side) -> list[Text]:
    if names.structure.contingency:
        found: list[Text] = [names.listed(own[:2]) for own in names.table_markers(axis, side) if own]
        return [message("axis.with", rows=found[0], columns=found[1])] if len(found) > 1 else found
    return names.gathered(names.markers(axis, side)[:NAMED_MARKERS])


def _opposite(names: Names, axis: int) -> Message:
    """For an end that nothing marks."""
    markers = [it for side in SIDES for it in names.markers(axis, side)]
    is_numeric = markers and not names.is_table and all(it.category is None for it in markers)
    return message("axis.low" if is_numeric else "name.the_rest")


def _who(names: Names, axis: int, side: Side) -> list[Message]:
    description = names.description
    entries: list[Number | Group] = [*description.numbers, *description.classes, *description.groups]
    here = [it for it in entries if is_notable(it, axis - 1) and side_of(it, axis - 1) == side]
    here.sort(key=lambda it: -it.least_distance(axis - 1))
    groups = [names.group(it.variable, it.category) for it in here if isinstance(it, Group)][:_NAMED]
    numbers = [names.variable(it.variable) for it in here if isinstance(it, Number)][:_NAMED]
    told: dict[str, Sequence[Text]] = {"axis.groups": groups, "axis.numbers": numbers}
    return [message(key, count=len(items), items=list(items)) for key, items in told.items() if items]
