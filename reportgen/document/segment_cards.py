"""A card for each segment: its name, size and trend, what sets it apart, and who is in it."""

import numpy as np

from reportgen.analysis.describe.model import Difference, Segment
from reportgen.document.context import Context
from reportgen.document.model import Card, Trait
from reportgen.findings.segment_traits import lead_of, segment_traits, table_traits
from reportgen.findings.segments import naming_traits, segment_name
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, message

_TRAITS, _SCALES, _GROUPS = 5, 2, 3
_LEAST_POINTS, _LEAST_DEVIATIONS = 0.05, 0.15
_REACH = 2.5
"""Standard deviations above everyone's mean, which fill a bar."""


def card(context: Context, segment: Segment) -> Card:
    say, number = context.say, segment.segment
    traits = [_trait(context, it) for it in _told(context, number)]
    traits += [_share(context, it, it.value, it.overall) for it in table_traits(context.names, number)[:_TRAITS]]
    text = [message("segment.average")] * (not traits) + _who(context, segment) + _members(context, segment)
    if context.is_low(segment.n) and not context.structure.contingency:
        text.append(message("segment.low_base", n=segment.n))
    title = say.word(segment_name(context.names, number))
    return Card(title, _size(context, segment), traits, say.sentences(text), number - 1)


def _told(context: Context, number: int) -> list[Cell]:
    """What its name says comes first. Scales differ more than their items do, and must leave room for the answers."""
    questions = context.questions
    keys = [] if context.names.is_table else naming_traits(context.names, number)
    cells = [cell for key in keys if (cell := questions.cell(*key, questions.segment, str(number)))]
    others = segment_traits(context.names, number, len(questions.asked))
    if all(it.is_share and lead_of(context.names, it) < 0 for it in others[:_TRAITS]):
        # It is better known by the middle answers that it gives than by the ends that it does not.
        others = segment_traits(context.names, number, len(questions.asked), any_answer=True)
    cells += [it for it in others if it.variable not in dict(keys)]
    scales = [it for it in cells if context.structure.variables[it.variable].items]
    return [it for it in cells if it not in scales[_SCALES:]][:_TRAITS]


def _size(context: Context, segment: Segment) -> str:
    """With its change since the wave before or, if that shows none, since the first."""
    results, say = context.results, context.say
    size = message("segment.size", share=segment.share, subjects=context.subjects)
    if context.structure.contingency:
        size = message("segment.size.total", share=segment.share)
    tested = [
        (since.before, it)
        for since in filter(None, (results.comparison, results.long_run))
        for it in since.segments
        if it.category == str(segment.segment) and it.p is not None
    ]
    if not tested:
        return say.word(size)
    wave, change = next((it for it in tested if it[1].is_real), tested[0])
    way = "steady" if not change.is_real else "up" if change.difference > 0 else "down"
    return say(f"segment.size.{way}", size=size, wave=wave, before=change.before)


def _share(context: Context, figure: Cell | Difference, value: float, overall: float) -> Trait:
    texts = (context.say.number(it, "percent") for it in (value, overall))
    return Trait(context.say.word(context.names.figure_label(figure.variable, figure.category)), value, overall, *texts)


def _trait(context: Context, cell: Cell) -> Trait:
    whole = context.questions.cell(cell.variable, cell.category)
    assert whole is not None
    if cell.is_share:
        return _share(context, cell, cell.value, whole.value)
    # Bars start from zero, unless a figure is below it.
    spread, least = whole.sd or 0, min(cell.value, whole.value)
    low, high = least - spread if least < 0 else 0, max(cell.value, whole.value + _REACH * spread)
    own, overall = ((it.value - low) / (high - low) for it in (cell, whole))
    texts = (context.amount(it) or context.say.number(it.value, "score") for it in (cell, whole))
    label = context.label(cell) if cell.category else context.say("segment.mean", variable=context.label(cell))
    return Trait(label, own, overall, *texts)


def _who(context: Context, segment: Segment) -> list[Message]:
    """The groups that it holds more of than the whole does, and the background numbers on which it differs."""
    names, description = context.names, context.description
    known = {it.variable for it in (*description.groups, *description.numbers, *description.classes)}
    known = (known | set(context.questions.groupings)) - {it.name for it in context.structure.model.coding.variables}
    if not known or context.structure.contingency:
        return []
    best: dict[str, Difference] = {}
    for it in (it for it in segment.differences if it.variable in known and it.p < LEVEL):
        gap = it.value - it.overall
        if (
            gap >= _LEAST_POINTS
            if it.category
            else abs(gap) >= _LEAST_DEVIATIONS * (description.measures[it.variable].sd or 0)
        ):
            best.setdefault(it.variable, it)
    told = list(best.values())[:_GROUPS]
    groups = [
        message("segment.group", group=names.label(it.variable, it.category), here=it.value, there=it.overall)
        for it in told
        if it.category
    ]
    sentences = [message("segment.who", count=len(groups), groups=groups)] * bool(groups)
    for it in (it for it in told if not it.category):
        here, there = (names.amount(it.variable, value) for value in (it.value, it.overall))
        sentences.append(message("segment.who.mean", variable=names.variable(it.variable), here=here, there=there))
    return sentences or [message("segment.who.alike")] * context.is_sample


def _members(context: Context, segment: Segment) -> list[Message]:
    """The named rows nearest to the segment's centre."""
    kept, dots = context.structure.axes.kept, context.cloud.dots or ()
    own = [dot for dot in dots if dot.label and dot.segment == segment.segment]
    own.sort(key=lambda dot: round(float(np.linalg.norm((dot.coord - segment.coord)[:kept])), 9))
    return [message("segment.members", count=len(own), rows=[dot.label for dot in own])] if own else []
