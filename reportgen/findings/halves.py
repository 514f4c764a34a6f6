"""The link between two like questions: the figure of one among those who are high on the other, and the rest."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.describe.breakdowns import WITH, WITHOUT
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.material import Material
from reportgen.findings.opt_outs import non_use
from reportgen.findings.questions import Question
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.message import Message, Value, message

ONE_BATTERY = "links within the battery"
"""The topic of the findings that are told this way. A second would be the first one turned round."""
_SLIGHT = 0.14


def as_share(question: Question) -> Question:
    """A Net Promoter Score parts nobody from the rest, so its promoters stand for it."""
    return replace(question, quoted=question.quoted[1:]) if question.lead == NPS else question


def split_by(material: Material, leader: Question, others: Sequence[Question]) -> list[tuple[Cell, Cell]]:
    """Each of the others among those who are high on the leader, and among the rest or, for a number, the low."""
    source, names = material.source.breakdowns, [it.name for it in others]
    if source is None:
        return []
    if leader.lead is None:
        cells = source.cells(names, [leader.name])
        groups = [it.group for it in cells if it.by and it.variable == names[0]]
        ends = groups[-1:] + groups[:-1][:1]
    else:
        net = nets_of(material.structure.variables[leader.name]).get(leader.lead, {leader.lead: 1})
        # Many who have never used a thing would pass for its critics.
        left_out = leader.opt_outs if _is_of_raters(material, leader) else ()
        cells = source.halves(names, leader.name, [it for it, score in net.items() if score > 0], left_out)
        ends = [WITH, WITHOUT]
    found = {(it.variable, it.category, it.group): it for it in cells if it.by and it.n >= TESTED_BASE}
    pairs = ([found.get((it.name, it.lead, end)) for end in ends] for it in others)
    return [(it[0], it[1]) for it in pairs if len(it) == 2 and it[0] and it[1]]


def _is_of_raters(material: Material, leader: Question) -> bool:
    """The same for all of a battery, whose questions may share a chart."""
    battery = material.questions.grids.get(leader.name)
    return bool(leader.opt_outs and non_use(material.questions, battery.questions if battery else [leader]))


def the_others(material: Material, leaders: Sequence[Question]) -> Message:
    """For a legend."""
    return message("structure.without" + ".raters" * any(_is_of_raters(material, it) for it in leaders))


def the_rest(material: Material, leader: Question) -> Message:
    """For a sentence: of the rest."""
    return message("name.other_raters" if _is_of_raters(material, leader) else "who.rest.of")


def is_felt(high: Cell, low: Cell) -> bool:
    """A few points are much for a rare answer."""
    is_double = high.is_share and max(high.value, low.value) >= 2 * min(high.value, low.value)
    return is_plain(high, low, 2) and (is_double or in_deviations(high.value - low.value, high) >= _SLIGHT)


def rates(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> Message:
    names, (high, low) = material.names, pair
    values: dict[str, Value] = {
        "here": names.value(high),
        "there": names.value(low),
        "question": names.variable(high.variable),
    }
    if leader.lead is None:
        first, second = (names.in_words(leader.name, it.group or "") for it in pair)
        return message("structure.rates.mean", leader=names.variable(leader.name), first=first, second=second, **values)
    does, also = (names.does(it, leader.lead) for it in (leader.name, high.variable))
    key = "structure.rates" + ".so" * names.is_wordy(leader.name, leader.lead)
    return message(key, does=does, also=also, rest=the_rest(material, leader), **values)


def lower_rates(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> Message:
    """Follows `rates`, for a question on which those who are high on the leader are low."""
    names, (high, low) = material.names, pair
    figures: dict[str, Value] = {"here": names.value(high), "there": names.value(low)}
    if leader.lead is None:
        return message("structure.lower.mean", question=names.variable(high.variable), **figures)
    figures["rest"] = the_rest(material, leader)
    if names.is_wordy(leader.name, leader.lead):
        return message("structure.lower.so", question=names.variable(high.variable), **figures)
    return message("structure.lower", does=names.does(high.variable, leader.lead), **figures)
