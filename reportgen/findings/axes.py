"""What each axis opposes, in plain figures."""

from itertools import product, zip_longest

import numpy as np

from reportgen.analysis.results import Lead
from reportgen.findings.model import Finding
from reportgen.findings.names import OPPOSITE, SIDES, SIGNS, Names, Side
from reportgen.methods.parts import Placed
from reportgen.text.message import Message, Value, message

_OPPOSED = -0.3
_MOST_SCALES = 0.7
_FEW_CLASSES = 4
_QUOTED = 2
"""Figures come from this many leads at each end: those that the end is named after."""


def axis_headline(names: Names, axis: int) -> Message:
    order, divide = "first" if axis == 1 else "later", names.divide(axis)
    if name := names.given(axis, "name"):
        return message(f"axis.named.{order}", subjects=names.subjects, name=name)
    ends = {side: names.quoted_end(axis, side) for side in SIDES}
    if all(names.given(axis, side) for side in SIDES):
        return message("axis.opposes", divide=divide, **ends)
    if table := names.structure.contingency:
        lists = {side: names.listed(names.table_leads(axis, side)[0][:2]) for side in SIDES}
        return message("axis.rows_opposed", divide=divide, variable=names.in_sentence(table.row_variable), **lists)
    if is_intensity(names, axis):
        return message("axis.intensity", divide=divide)
    sides = [names.leads(axis, side) for side in reversed(SIDES)]
    leads = [lead for pair in zip_longest(*sides) for lead in pair if lead]
    variables = [names.in_sentence(it) for it in list(dict.fromkeys(lead.variable for lead in leads))[:3]]
    if all(lead.category is None for lead in leads):
        if all(sides) and _really_opposed(names, sides[0][:_QUOTED], sides[1][:_QUOTED]):
            higher, lower = ([names.in_sentence(lead.variable) for lead in side[:_QUOTED]] for side in sides)
            return message("axis.trade_off", divide=divide, subjects=names.subjects, higher=higher, lower=lower)
        if all(sides):
            return message("axis.opposes", divide=divide, **ends)
        return message("axis.level", divide=divide, variables=variables)
    answers = [{lead.category for lead in side[:3]} for side in sides]
    asked = all(names.kind(lead.variable, lead.category) == "answer" for lead in leads)
    if asked and len(variables) > 1 and len(answers[0]) == len(answers[1]) == 1 and answers[0] != answers[1]:
        first, second = (names.answer(side[0].variable, side[0].category or "") for side in sides)
        return message("axis.answers", divide=divide, first=first, second=second, questions=variables)
    return message(f"axis.variables.{order}", subjects=names.subjects, variables=variables)


def is_intensity(names: Names, axis: int) -> bool:
    """Whether, on most rating scales, the axis sets both extremes against the middle."""
    structure, scales = names.structure, dict[str, list[float]]()
    for entry in structure.points("active", "passive"):
        if names.kind(entry.variable, entry.category) == "answer" and entry.coord is not None:
            scales.setdefault(entry.variable, []).append(float(entry.coord[axis - 1]))
    bent = [
        np.sign(line[0])
        for name, line in scales.items()
        if structure.variables[name].kind == "ordinal" and len(line) > 2
        if line[0] * line[-1] > 0 > line[0] * float(np.median(line[1:-1]))
    ]
    return bool(abs(sum(bent)) >= max(_MOST_SCALES * len(structure.model.coding.variables), 3))


def _really_opposed(names: Names, first: list[Lead], second: list[Lead]) -> bool:
    """Variables at opposite ends of an axis may still rise together overall, through another axis."""
    matrix, numeric = names.structure.correlations, names.structure.model.coding.numeric
    lines = [[numeric.index(lead.variable) for lead in leads] for leads in (first, second)]
    return matrix is not None and bool(matrix[np.ix_(*lines)].max() < _OPPOSED)


def axis_finding(names: Names, axis: int) -> Finding:
    structure = names.structure
    if structure.contingency:
        return Finding(axis_headline(names, axis), _table_figures(names, axis))
    if structure.discrimination:
        return _class_finding(names, axis)
    return Finding(axis_headline(names, axis), _third_figures(names, axis) or together(names, axis))


def together(names: Names, axis: int) -> list[Message]:
    """Which columns go together along the axis, and which set opposes which."""
    leads = {side: names.leads(axis, side) for side in SIDES}
    if all(lead.category is None for side in SIDES for lead in leads[side]):
        rising, falling = sorted(SIDES, key=lambda side: (-len(leads[side]), side == "negative"))
        up, down = ([names.in_sentence(lead.variable) for lead in leads[side]] for side in (rising, falling))
        sentences = [message("axis.rise", count=len(up), variables=up, towards=names.towards(axis, rising))]
        if down:
            sentences.append(message("axis.fall", count=len(down), variables=down))
        return sentences
    return [
        message(
            "axis.gather", count=len(leads[side]), items=names.gathered(leads[side]), towards=names.towards(axis, side)
        )
        for side in reversed(SIDES)
        if leads[side]
    ]


def _thirds(lead: Lead, side: Side) -> tuple[float, float]:
    assert lead.negative_third is not None and lead.positive_third is not None
    thirds = lead.positive_third, lead.negative_third
    return thirds if side == "positive" else thirds[::-1]


def _third_figures(names: Names, axis: int) -> list[Message]:
    """The lead whose figures differ most between the ends, then the like from the other end."""

    def contrast(lead: Lead) -> float:
        here, there = _thirds(lead, lead.side)
        return round((here - there) / (names.structure.measures[lead.variable].sd or 0.5), 9)

    leads = [
        it for side in reversed(SIDES) for it in names.leads(axis, side)[:_QUOTED] if it.positive_third is not None
    ]
    if not (leads := sorted((it for it in leads if contrast(it) > 0), key=lambda it: -contrast(it))):
        return []
    first, *rest = leads
    # The other answer to the same question would only say the same thing again.
    rest.sort(key=lambda it: (it.variable == first.variable, it.side == first.side))

    def figures(lead: Lead) -> dict[str, Value]:
        here, there = (names.figure(lead.variable, lead.category, value) for value in _thirds(lead, first.side))
        return {"element": names.phrase(lead.variable, lead.category), "here": here, "there": there}

    thirds = {"third": names.third(axis, first.side), "other": names.third(axis, OPPOSITE[first.side])}
    key = f"thirds.{names.kind(first.variable, first.category)}"
    return [
        message(key, subjects=names.subjects, divide=names.divide(axis), **thirds, **figures(first)),
        *(message("thirds.second", **thirds, **figures(it)) for it in rest[:1]),
    ]


def table_share(names: Names, row: Placed, column: Placed) -> float:
    contingency = names.structure.contingency
    assert contingency is not None
    line = contingency.counts[[it.category for it in contingency.rows].index(row.category)]
    return float(line[contingency.columns.index(column.category or names.variable(column.variable))] / line.sum())


def _table_figures(names: Names, axis: int) -> list[Message]:
    """For each end, the column on which a row of that end most exceeds a row of the other."""
    leads = {side: names.table_leads(axis, side) for side in SIDES}
    sentences = []
    for side in reversed(SIDES):
        candidates = [
            (table_share(names, here, column), table_share(names, there, column), here, there, column)
            for here, there, column in product(leads[side][0][:2], leads[OPPOSITE[side]][0][:2], leads[side][1][:2])
        ]
        best = max(candidates, key=lambda it: round(it[0] - it[1], 9), default=None)
        if best and best[0] > best[1]:
            row, other, column = (names.phrase(it.variable, it.category) for it in best[2:])
            sentences.append(message("table.ends", column=column, row=row, other=other, here=best[0], there=best[1]))
    return sentences


def _class_finding(names: Names, axis: int) -> Finding:
    structure, found = names.structure, names.structure.discrimination
    assert found is not None
    along = found.classifier.centres[:, axis - 1]
    low, high = int(along.argmin()), int(along.argmax())
    first, second = (names.answer(found.variable, found.classifier.classes[index]) for index in (high, low))
    sentences = []
    positive, negative = names.leads(axis, "positive"), names.leads(axis, "negative")
    for lead in [positive[0], negative[0]] if positive and negative else (positive + negative)[:2]:
        means = found.means[[high, low], structure.model.coding.numeric.index(lead.variable)]
        if (means[0] - means[1]) * SIGNS[lead.side] > 0:
            here, there = (names.figure(lead.variable, None, float(mean)) for mean in means)
            element = names.in_sentence(lead.variable)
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
