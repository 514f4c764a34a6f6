"""Each axis in words: what lies at its two ends, and who."""

from collections.abc import Mapping, Sequence
from functools import reduce

import numpy as np

from reportgen.analysis.axes.model import Marker, Side
from reportgen.findings.groups import is_notable, side_of
from reportgen.findings.labels import Text
from reportgen.findings.loadings import is_intensity
from reportgen.findings.map_titles import NAMED_MARKERS
from reportgen.findings.material import Material
from reportgen.findings.names import OPPOSITE, SIDES, Names
from reportgen.findings.questions import Questions
from reportgen.methods.points import Group, Number
from reportgen.text.message import Message, message

_NAMED, _TRIED = 2, 6
_LEANS = 0.02
"""The least gap from everyone's share that makes a group high or low."""


def axis_sentences(material: Material, axis: int, rows: Mapping[Side, Sequence[str]]) -> list[Message]:
    """For an axis counted from 1. `rows` are the named rows on each side, the furthest first.

    A group or a row can lie at an end for the sake of other columns than those that are told of it. So it is only
    named where its own figures bear them out.
    """
    names = material.names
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
        sentences += _who(material, axis, side)
        typical = [it for it in rows.get(side, ()) if _row_fits(material, it, *_told(names, axis, side))][:_NAMED]
        sentences += [message("axis.rows", count=len(typical), rows=typical)] * bool(typical)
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


def _told(names: Names, axis: int, side: Side) -> tuple[list[Marker], int]:
    """The markers that describe an end, with −1 where it is only the reverse of the other."""
    if names.structure.contingency:
        return [], 1
    own = names.markers(axis, side)
    return (own or names.markers(axis, OPPOSITE[side]))[:NAMED_MARKERS], 1 if own else -1


def _who(material: Material, axis: int, side: Side) -> list[Message]:
    names, description = material.names, material.names.description
    entries: list[Number | Group] = [*description.numbers, *description.classes, *description.groups]
    here = [it for it in entries if is_notable(it, axis - 1) and side_of(it, axis - 1) == side]
    here.sort(key=lambda it: -it.least_distance(axis - 1))
    tried = [it for it in here if isinstance(it, Group)][:_TRIED]
    groups = [names.group(it.variable, it.category) for it in tried if _fits(material, it, *_told(names, axis, side))]
    numbers = [names.variable(it.variable) for it in here if isinstance(it, Number)]
    told: dict[str, Sequence[Text]] = {"axis.groups": groups[:_NAMED], "axis.numbers": numbers[:_NAMED]}
    return [message(key, count=len(items), items=list(items)) for key, items in told.items() if items]


def _fits(material: Material, group: Group, markers: list[Marker], sign: int) -> bool:
    """It must be high on the first, and low on none. The answers to one question count together."""
    columns = list(dict.fromkeys(it.variable for it in markers))
    for name in columns:
        questions = material.broken_down(columns, [group.variable])
        answers = [it.category for it in markers if it.variable == name]
        here, overall = (_level(questions, name, answers, *it) for it in ((group.variable, group.category), ()))
        least = 0 if answers == [None] else _LEANS if name == columns[0] else -_LEANS
        if not sign * (here - overall) > least:
            return False
    return True


def _level(questions: Questions, name: str, answers: Sequence[str | None], *group: str | None) -> float:
    """The share of these answers, or else the mean. A rating's is that of its ranks. NaN where it is withheld."""
    scores: dict[str | None, float] = dict.fromkeys(answers, 1)
    if answers == [None] and name in questions.all and (scale := questions.all[name].answers):
        scores = {answer: rank for rank, answer in enumerate(scale)}
    cells = {it: cell for it in scores if (cell := questions.cell(name, it, *group))}
    total = sum(it.value for it in cells.values()) if len(scores) > len(answers) else 1
    return sum(scores[it] * cell.value for it, cell in cells.items()) / total if cells and total else np.nan


def _row_fits(material: Material, label: str, markers: list[Marker], sign: int) -> bool:
    if (rows := material.named_rows) is None or label not in rows.labels:
        return True
    lines = [rows.values[rows.variables.index(it.variable)] for it in markers if it.variable in rows.variables]
    # Against the median, since a few giants put nearly everyone under the mean.
    return all(sign * (it[rows.labels.index(label)] - np.nanmedian(it)) > 0 for it in lines)
