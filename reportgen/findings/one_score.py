"""Columns that make one overall score. In a battery, their rates by its leading question both show and check it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from reportgen.analysis.describe.breakdowns import WITH, WITHOUT
from reportgen.findings.directions import NAMED, WEAK, Direction, given_sides
from reportgen.findings.evidence import Loadings, Ranked, Sides
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.likeness import are_twins, correlation
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.questions import Question
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.tables.nets import nets_of
from reportgen.text.message import Message, Value, length_of, message
from reportgen.text.polarity import is_yes

_SUMS_UP = 0.5
"""The share of the columns' variance that one score must hold to sum them up."""
_AGREE = 0.1
"""The correlation that nearly every pair must have."""
_LOOSE = 0.2
"""The mean correlation under which a battery is not called one attitude."""
_NEARLY_ALL, _MOST, _SLIGHT, _RARE = 0.85, 0.7, 0.14, 0.15
_DRAWN, _DOTS, _MOST_PAIRED, _LEADERS, _FEW, _ROOM = 13, 8, 40, 4, 5, 70


def one_score_finding(material: Material, first: Direction, dominates: bool) -> Finding | None:
    """Failing one score, a battery still has some questions that go together."""
    asked = {it.name: it for it in material.asked}
    along = [name for name, it in first.loadings.items() if abs(it) >= WEAK]
    is_one = dominates and len(along) >= max(_MOST * len(first.loadings), 3)
    questions = [asked[it] for it in first.loadings if it in asked]
    is_battery = len(questions) > 2 and material.questions.peers(questions[0].name) >= len(first.loadings)
    # So few yes-or-no questions may share an axis and be unrelated, and are better told by their own rates.
    if is_battery and len(questions) < _FEW and questions[0].kind in ("binary", "option"):
        return None
    if is_battery and not material.named_rows and (is_one or not material.subject):
        # Where nearly all give the leading answer, or hardly any do, another answer divides people better.
        tries = ([replace(it, quoted=(figure,)) for it in questions] for figure in _figures(material, questions))
        if finding := next(filter(None, (_of_battery(material, first, it, is_one) for it in tries)), None):
            return finding

    return _of_measures(material, first, along) if is_one else None


def _figures(material: Material, questions: Sequence[Question]) -> list[str | None]:
    """The battery's leading figure, its leading answer alone, and its other end. Lopsided ones come last."""
    question = questions[0]
    net = nets_of(material.structure.variables[question.name]).get(question.lead or "", {})
    figures = dict.fromkeys(
        [question.lead, *(it for it in question.answers[:1] + question.answers[-1:] if it in net), *question.quoted]
    )

    def is_lopsided(figure: str | None) -> bool:
        cells = [material.questions.cell(it.name, figure) for it in questions[:_LEADERS]]
        return not any(it and (not it.is_share or _RARE < it.value < 1 - _RARE) for it in cells)

    return sorted(figures, key=is_lopsided)


def agreement(material: Material, direction: Direction, one: str, other: str) -> float | None:
    """The correlation of two numbers, with each turned the way that the axis runs."""
    known = correlation(material, one, other)
    coords = {it.variable: it.coord[direction.axis] for it in material.structure.numbers}
    return None if known is None else known * float(np.sign(coords[one] * coords[other]))


def _headline(material: Material, along: Sequence[str], total: int) -> Message:
    if topic := material.names.topic(along):
        return message("structure.topic", topic=topic)
    kind = "questions" if material.names.is_survey else "measures"
    return message(f"structure.{'most' if len(along) < total else 'all'}.{kind}", count=len(along), total=total)


def _mean_link(first: Direction, names: Sequence[str]) -> float:
    """The mean correlation of two of these columns that their loadings imply."""
    return (sum(first.loadings[it] ** 2 for it in names) - 1) / (len(names) - 1)


def _exceptions(material: Material, names: Sequence[str]) -> list[Message]:
    variables = list(map(material.names.in_sentence, names))
    return [message("structure.exception", count=len(names), variables=variables)] * (0 < len(names) <= NAMED + 1)


def _of_measures(material: Material, first: Direction, along: Sequence[str]) -> Finding | None:
    links = [agreement(material, first, *pair) or 0 for pair in combinations(along[:_MOST_PAIRED], 2)]
    if first.side(-1, WEAK) or np.mean(np.greater(links, _AGREE)) < _NEARLY_ALL:
        return None
    weak = [it for it in first.loadings if it not in along]
    sentences = [message("structure.overall.measures")]
    if sum(first.loadings[it] ** 2 for it in along) >= _SUMS_UP * len(along):
        sentences.append(message("structure.one_score"))
    elif first.loadings[along[-1]] < _MOST * first.loadings[along[0]]:
        closest, loosest = (material.names.in_sentence(along[at]) for at in (0, -1))
        sentences.append(message("structure.uneven", first=closest, last=loosest))
    headline = _headline(material, along, len(first.loadings))
    return Finding(headline, [*sentences, *_exceptions(material, weak)], evidence=loadings_of(material, first, weak))


def loadings_of(material: Material, first: Direction, exceptions: Sequence[str] = ()) -> Loadings:
    count, exceptions = len(first.loadings), exceptions[:NAMED]
    shown = [*[it for it in first.loadings if it not in exceptions][: _DRAWN - len(exceptions)], *exceptions]
    is_opposed = any(first.loadings[it] <= -WEAK for it in shown)
    caption = message("measured.loadings" + ".opposed" * is_opposed)
    caption = caption if len(shown) == count else message("measured.some", what=caption, shown=len(shown), count=count)
    sides = given_sides(material, first) if is_opposed else None
    return Loadings(material.fitted(caption), loading_rows(material, first, shown), sides, figures=True)


def loading_rows(material: Material, direction: Direction, shown: Sequence[str]) -> list[Ranked]:
    order = sorted(shown, key=lambda it: -direction.loadings[it])
    return [Ranked(material.names.variable(it), direction.loadings[it]) for it in order]


def _split(material: Material, leader: Question, others: Sequence[Question]) -> list[tuple[Cell, Cell]]:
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
        cells, ends = source.halves(names, leader.name, [it for it, score in net.items() if score > 0]), [WITH, WITHOUT]
    found = {(it.variable, it.category, it.group): it for it in cells if it.by and it.n >= TESTED_BASE}
    pairs = ([found.get((it.name, it.lead, end)) for end in ends] for it in others)
    return [(it[0], it[1]) for it in pairs if len(it) == 2 and it[0] and it[1]]


def _of_battery(material: Material, first: Direction, questions: Sequence[Question], is_one: bool) -> Finding | None:
    names, leaders = material.names, [it for it in questions if first.loadings[it.name] > 0][:_LEADERS]
    if not leaders:
        return None
    # A rare answer would make too small a group.
    leader = min(leaders, key=lambda it: it.lead is not None and not _RARE < material.questions.value(it) < 1 - _RARE)
    pairs = _split(material, leader, [it for it in questions if it is not leader])
    pairs.sort(key=lambda it: -round(it[0].value - it[1].value, 9))
    linked = [it for it in pairs if _is_felt(*it) and abs(first.loadings[it[0].variable]) >= 0.8 * WEAK]
    up, down = ([it for it in linked if sign * (it[0].value - it[1].value) > 0] for sign in (1, -1))
    if not up:
        return None
    told = min(up, key=lambda it: are_twins(material, leader.name, it[0].variable))
    together, sentences = (
        [leader.name, *(it.variable for it, _ in up)],
        [_rates(material, leader, told)],
    )
    for high, low in down[-1:]:
        figures = {"here": names.value(high), "there": names.value(low)}
        sentences.append(message("gap.also.reversed", what=names.in_sentence(high.variable), **figures))
    if not is_one or len(linked) + 1 < _MOST * len(questions):
        widest = up[0][0].value - up[0][1].value
        close = [it.variable for it, other in up if it.value - other.value > widest / 2]
        named = list(map(names.in_sentence, [leader.name, *close][:NAMED]))
        headline = message("structure.together", variables=named if length_of(named) <= _ROOM else named[:2])
    elif 4 * len(down) >= len(questions):
        headline = message(
            "structure.opposed", first=names.variable(leader.name), second=names.variable(down[-1][0].variable)
        )
    elif _mean_link(first, together) < _LOOSE:
        headline = message("structure.loosely")
    else:
        headline = _headline(material, together, len(questions))
        form = (
            "ratings" if leader.lead is None else "yes" if is_yes(leader.lead) or leader.kind == "option" else "answer"
        )
        answer = names.answers_in(leader.name, leader.lead) if leader.lead else ""
        sentences.insert(0, message(f"structure.overall.{form}", answer=answer))
    if headline.key != "structure.together":
        sentences += _exceptions(material, [it.variable for it, other in pairs if (it, other) not in linked])
    at_the_foot = min(len(pairs) - len(up), _DOTS // 2)
    shown = [*pairs[: len(pairs) - at_the_foot][: _DOTS - at_the_foot], *pairs[len(pairs) - at_the_foot :]]
    caption = names.measured(leader.name, leader.lead, alone=True)
    caption = caption if shown == pairs else message("measured.part", what=caption)
    return Finding(
        headline,
        sentences,
        evidence=Sides(material.latest(caption), _groups(material, leader, pairs[0]), shown, told[0].variable),
        cells=told,
    )


def example_of(material: Material, pair: Sequence[Question]) -> tuple[list[Message], list[Cell]]:
    """Two like questions' link in figures, on whichever answer shows it."""
    for figure in _figures(material, pair):
        leader, other = (replace(it, quoted=(figure,)) for it in pair)
        for high, low in _split(material, leader, [other]):
            if _is_felt(high, low) and high.value > low.value:
                return [message("structure.example", text=_rates(material, leader, (high, low)))], [high, low]
    return [], []


def _is_felt(high: Cell, low: Cell) -> bool:
    """A few points are much for a rare answer."""
    is_double = high.is_share and max(high.value, low.value) >= 2 * min(high.value, low.value)
    return is_plain(high, low, 2) and (is_double or in_deviations(high.value - low.value, high) >= _SLIGHT)


def _groups(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> tuple[Message, Message]:
    names = material.names
    if leader.lead is None:
        high, low = (message("name.label", question=names.variable(leader.name), answer=it.group or "") for it in pair)
        return high, low
    return message("structure.with", question=names.variable(leader.name)), message("structure.without")


def _rates(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> Message:
    names, (high, low) = material.names, pair
    values: dict[str, Value] = {
        "here": names.value(high),
        "there": names.value(low),
        "question": names.variable(high.variable),
    }
    if leader.lead is None:
        first, second = (names.among(leader.name, it.group or "") for it in pair)
        return message("structure.rates.mean", first=first, second=second, **values)
    return message("structure.rates", does=names.does(leader.name, leader.lead), **values)
