"""What each axis opposes, in plain figures."""

from itertools import product, zip_longest

import numpy as np

from reportgen.analysis.axes.model import SIGNS, Marker
from reportgen.findings.model import Finding
from reportgen.findings.names import OPPOSITE, SIDES, Names
from reportgen.methods.points import Element
from reportgen.text.message import Message, message

_OPPOSED = -0.3
_MOST_SCALES = 0.7
_FEW_CLASSES = 4
_QUOTED = 2
"""Figures come from this many markers at each end: those that the end is named after."""


def axis_headline(names: Names, axis: int) -> Message:
    order, divide = "first" if axis == 1 else "later", names.divide(axis)
    if name := names.given(axis, "name"):
        return message(f"axis.named.{order}", subjects=names.subjects, name=name)
    ends = {side: names.quoted_end(axis, side) for side in SIDES}
    if all(names.given(axis, side) for side in SIDES):
        return message("axis.opposes", divide=divide, **ends)
    if table := names.structure.contingency:
        lists = {side: names.listed(names.table_markers(axis, side)[0][:2]) for side in SIDES}
        return message("axis.rows_opposed", divide=divide, variable=names.in_sentence(table.row_variable), **lists)
    if is_intensity(names, axis):
        return message("axis.intensity", divide=divide)
    sides = [names.markers(axis, side) for side in reversed(SIDES)]
    markers = [marker for pair in zip_longest(*sides) for marker in pair if marker]
    variables = [names.in_sentence(it) for it in list(dict.fromkeys(marker.variable for marker in markers))[:3]]
    if all(marker.category is None for marker in markers):
        if all(sides) and _really_opposed(names, sides[0][:_QUOTED], sides[1][:_QUOTED]):
            higher, lower = ([names.in_sentence(marker.variable) for marker in side[:_QUOTED]] for side in sides)
            return message("axis.trade_off", divide=divide, subjects=names.subjects, higher=higher, lower=lower)
        if all(sides):
            return message("axis.opposes", divide=divide, **ends)
        return message("axis.level", divide=divide, variables=variables)
    answers = [{marker.category for marker in side[:3]} for side in sides]
    asked = all(names.kind(marker.variable, marker.category) == "answer" for marker in markers)
    if asked and len(variables) > 1 and len(answers[0]) == len(answers[1]) == 1 and answers[0] != answers[1]:
        first, second = (names.answer(side[0].variable, side[0].category or "") for side in sides)
        return message("axis.answers", divide=divide, first=first, second=second, questions=variables)
    return message(f"axis.variables.{order}", subjects=names.subjects, variables=variables)


def is_intensity(names: Names, axis: int) -> bool:
    """Whether, on most rating scales, the axis sets both extremes against the middle."""
    structure, scales = names.structure, dict[str, list[float]]()
    for entry in structure.categories("active", "passive"):
        if names.kind(entry.variable, entry.category) == "answer":
            scales.setdefault(entry.variable, []).append(float(entry.coord[axis - 1]))
    bent = [
        np.sign(coords[0])
        for name, coords in scales.items()
        if structure.variables[name].kind == "ordinal" and len(coords) > 2
        if coords[0] * coords[-1] > 0 > coords[0] * float(np.median(coords[1:-1]))
    ]
    return bool(abs(sum(bent)) >= max(_MOST_SCALES * len(structure.model.coding.variables), 3))


def _really_opposed(names: Names, first: list[Marker], second: list[Marker]) -> bool:
    """Variables at opposite ends of an axis may still rise together overall, through another axis."""
    matrix, numeric = names.structure.correlations, names.structure.model.coding.numeric
    places = [[numeric.index(marker.variable) for marker in markers] for markers in (first, second)]
    return matrix is not None and bool(matrix[np.ix_(*places)].max() < _OPPOSED)


def axis_finding(names: Names, axis: int) -> Finding:
    structure = names.structure
    if structure.contingency:
        return Finding(axis_headline(names, axis), _table_figures(names, axis))
    if structure.discrimination:
        return _class_finding(names, axis)
    return Finding(axis_headline(names, axis), together(names, axis))


def together(names: Names, axis: int) -> list[Message]:
    """Which columns go together along the axis, and which set opposes which."""
    markers = {side: names.markers(axis, side) for side in SIDES}
    if all(marker.category is None for side in SIDES for marker in markers[side]):
        rising, falling = sorted(SIDES, key=lambda side: (-len(markers[side]), side == "negative"))
        up, down = ([names.in_sentence(marker.variable) for marker in markers[side]] for side in (rising, falling))
        sentences = [message("axis.rise", count=len(up), variables=up, towards=names.towards(axis, rising))]
        if down:
            sentences.append(message("axis.fall", count=len(down), variables=down))
        return sentences
    return [
        message("axis.gather", count=len(own), items=names.gathered(own), towards=names.towards(axis, side))
        for side in reversed(SIDES)
        if (own := markers[side])
    ]


def table_share(names: Names, row: Element, column: Element) -> float:
    contingency = names.structure.contingency
    assert contingency is not None
    shares = contingency.quoted[[it.category for it in contingency.rows].index(row.category)]
    return float(shares[contingency.columns.index(column.category or names.variable(column.variable))])


def _table_figures(names: Names, axis: int) -> list[Message]:
    """For each end, the column on which a row of that end most exceeds a row of the other."""
    markers = {side: names.table_markers(axis, side) for side in SIDES}
    table, sentences = names.structure.contingency, []
    key = "ticks.ends" if table and table.base else "table.ends"
    for side in reversed(SIDES):
        candidates = [
            (table_share(names, here, column), table_share(names, there, column), here, there, column)
            for here, there, column in product(
                markers[side][0][:2], markers[OPPOSITE[side]][0][:2], markers[side][1][:2]
            )
        ]
        best = max(candidates, key=lambda it: round(it[0] - it[1], 9), default=None)
        if best and best[0] > best[1]:
            row, other, column = (names.phrase(it.variable, it.category) for it in best[2:])
            sentences.append(message(key, column=column, row=row, other=other, here=best[0], there=best[1]))
    return sentences


def _class_finding(names: Names, axis: int) -> Finding:
    structure, found = names.structure, names.structure.discrimination
    assert found is not None
    along = found.classifier.centres[:, axis - 1]
    low, high = int(along.argmin()), int(along.argmax())
    first, second = (names.answer(found.variable, found.classifier.classes[index]) for index in (high, low))
    sentences = []
    positive, negative = names.markers(axis, "positive"), names.markers(axis, "negative")
    for marker in [positive[0], negative[0]] if positive and negative else (positive + negative)[:2]:
        means = found.means[[high, low], structure.model.coding.numeric.index(marker.variable)]
        if (means[0] - means[1]) * SIGNS[marker.side] > 0:
            here, there = (names.figure(marker.variable, None, float(mean)) for mean in means)
            element = names.in_sentence(marker.variable)
            sentences.append(message("group.mean", element=element, here=here, there=there, first=first, second=second))
    if name := names.given(axis, "name"):
        return Finding(message("classes.named", first=first, second=second, name=name), sentences)
    order = [names.answer(found.variable, found.classifier.classes[index]) for index in np.argsort(-along)]
    gaps = np.diff(np.sort(-along))
    few, rest = sorted([order[: gaps.argmax() + 1], order[gaps.argmax() + 1 :]], key=len)
    if len(along) <= _FEW_CLASSES:
        return Finding(message("classes.apart", divide=names.divide(axis), first=few, second=rest), sentences)
    if len(few) <= 2 and gaps.max() > gaps.sum() / 3:
        return Finding(message("classes.alone", divide=names.divide(axis), first=few), sentences)
    return Finding(message("classes.range", divide=names.divide(axis), first=first, second=second), sentences)
