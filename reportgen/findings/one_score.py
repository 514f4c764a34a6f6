"""Columns that make one overall score. In a battery, their rates by its leading question both show and check it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from reportgen.findings.directions import NAMED, WEAK, Direction, given_sides
from reportgen.findings.evidence import Breakdown, Loadings, Ranked, Sides
from reportgen.findings.gap_words import both_figures
from reportgen.findings.gaps import in_deviations
from reportgen.findings.halves import ONE_BATTERY, as_share, is_felt, lower_rates, rates, split_by, the_others, the_rest
from reportgen.findings.labels import Text
from reportgen.findings.likeness import are_twins, correlation, share_a_word
from reportgen.findings.links import told_by
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.questions import Question
from reportgen.findings.tally import tally_of
from reportgen.tables.cells import Cell
from reportgen.tables.nets import nets_of
from reportgen.text.message import SHORT_TIMES, Message, Value, length_of, message

_SUMS_UP = 0.5
"""The mean correlation from which one score sums the columns up."""
_AGREE = 0.1
"""The correlation that nearly every pair must have."""
TIED = 0.4
"""The correlation from which two columns are named together."""
_FOLLOWS = 1 / 3
"""The loading from which a measure is part of one score."""
_LOOSE = 0.2
"""The mean correlation under which a battery is not called one attitude."""
_MODEST = 0.25
"""The median correlation under which measures are not said to go together."""
_NEARLY_ALL, _MOST, _RARE, _VERY_RARE, _CLOSE = 0.85, 0.7, 0.15, 0.08, 0.6
_DRAWN, _DOTS, _MOST_PAIRED, _LEADERS, _FEW, _ROOM, _LEGEND = 13, 6, 40, 4, 5, 70, 42


def one_score_finding(material: Material, first: Direction, dominates: bool) -> Finding | None:
    """Failing one score, a battery still has some questions that go together."""
    asked = {it.name: it for it in material.asked}
    along = [name for name, it in first.loadings.items() if abs(it) >= WEAK]
    is_one = dominates and len(along) >= max(_MOST * len(first.loadings), 3)
    questions = [asked[it] for it in first.loadings if it in asked]
    grid = material.questions.grids.get(questions[0].name) if questions[2:] else None
    is_battery = grid is not None and first.loadings.keys() <= {it.name for it in grid.questions}
    # So few yes-or-no questions may share an axis and be unrelated, and are better told by their own rates.
    if is_battery and len(questions) < _FEW and questions[0].kind in ("binary", "option"):
        return None
    if is_battery and not material.named_rows and (is_one or not material.subject):
        # Where nearly all give the leading answer, or hardly any do, another answer divides people better.
        tries = ([replace(it, quoted=(figure,)) for it in questions] for figure in _figures(material, questions))
        if finding := next(filter(None, (_of_battery(material, first, it, is_one) for it in tries)), None):
            return finding

    against = first.side(-1, WEAK)
    if is_one and any(_are_times(material, it) for it in (against, first.side(1, WEAK))) and against:
        # Those who jump further also run faster, which is no trade.
        sentences = [
            message("structure.overall.times"),
            *_exceptions(material, [it for it in first.loadings if it not in along]),
        ]
        return Finding(
            _headline(material, along, len(first.loadings)), sentences, evidence=loadings_of(material, first)
        )
    if is_one and against:
        return None if material.declared_subject else _of_two_sides(material, first)
    return _of_measures(material, first, along) if is_one else None


def _are_times(material: Material, names: Sequence[str]) -> bool:
    return all(material.structure.variables[it].unit in SHORT_TIMES for it in names)


def _figures(material: Material, questions: Sequence[Question]) -> list[str | None]:
    """The battery's leading figure, its leading answer alone, and its other end. Lopsided ones come last."""
    question = as_share(questions[0])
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
    if (known := correlation(material, one, other)) is None:
        return None
    first, second = (it.coord[direction.axis] for it in material.structure.numbers if it.variable in (one, other))
    return known * float(np.sign(first * second))


def _headline(material: Material, along: Sequence[str], total: int, is_patchy: bool = False) -> Message:
    if topic := material.names.topic(along):
        return message("structure.topic", topic=topic)
    kind = "questions" if material.names.is_survey else "measures"
    extent = "most" if len(along) < total else "mostly" if is_patchy else "all"
    return message(f"structure.{extent}.{kind}", count=len(along), total=total)


def _mean_link(first: Direction, names: Sequence[str]) -> float:
    """The mean correlation of two of these columns that their loadings imply."""
    return (sum(first.loadings[it] ** 2 for it in names) - 1) / (len(names) - 1)


def _exceptions(material: Material, names: Sequence[str]) -> list[Message]:
    variables = list(map(material.names.in_sentence, names))
    return [message("structure.exception", count=len(names), variables=variables)] * (0 < len(names) <= NAMED + 1)


def _of_measures(material: Material, first: Direction, along: Sequence[str]) -> Finding | None:
    along = max(first.side(1, _FOLLOWS), along[:3], key=len)
    links = {it: agreement(material, first, *it) or 0 for it in combinations(along[:_MOST_PAIRED], 2)}
    if np.mean(np.greater([*links.values()], _AGREE)) < _NEARLY_ALL or np.median([*links.values()]) < _MODEST:
        return None
    weak, loosest_pair = (
        [it for it in first.loadings if it not in along],
        min(links, key=lambda it: round(links[it], 9)),
    )
    sentences = [message("structure.overall.measures")]
    is_patchy = links[loosest_pair] < (_LOOSE if len(along) < _FEW else _AGREE)
    if is_patchy:
        one, other = map(material.names.in_sentence, loosest_pair)
        sentences.append(message("structure.barely", first=one, second=other))
    elif np.mean([*links.values()]) >= _SUMS_UP and links[loosest_pair] >= _LOOSE:
        sentences.append(message("structure.one_score"))
    elif first.loadings[along[-1]] < _MOST * first.loadings[along[0]]:
        closest, loosest = (material.names.in_sentence(along[at]) for at in (0, -1))
        sentences.append(message("structure.uneven", first=closest, last=loosest))
    headline = _headline(material, along, len(first.loadings), is_patchy)
    slight = [material.names.in_sentence(it) for it in weak if first.loadings[it] >= WEAK]
    sentences += [message("structure.weakly", variables=slight, count=len(slight))] * (0 < len(slight) <= NAMED)
    sentences += _exceptions(material, [it for it in weak if first.loadings[it] < WEAK])
    # What goes with a verdict among its own questions says as much.
    topics = frozenset([ONE_BATTERY] * material.names.is_survey)
    return Finding(headline, sentences, evidence=loadings_of(material, first, weak), topics=topics)


def _of_two_sides(material: Material, first: Direction) -> Finding | None:
    """Measures that rise together, against others that fall as they do."""
    # An outcome is told by what goes with it, and not the other way round.
    first = first.turned() if material.opens_with_outcome and material.is_subject(first.side(1, WEAK)[0]) else first
    leader = first.side(1, WEAK)[0]
    sides = [
        [it for it in first.side(sign) if it == leader or (agreement(material, first, leader, it) or 0) >= TIED]
        for sign in (1, -1)
    ]
    if not all(sides) or sum(map(len, sides)) < _FEW:
        return None
    high, low = ([material.names.in_sentence(it) for it in own] for own in sides)
    named = 2 if length_of([*high[:2], *low[:2]]) <= _ROOM else 1
    ends = [
        message(f"structure.two_sides.{end}", items=own[:named], count=len(own[:named]))
        for end, own in (("high", high), ("low", low))
    ]
    others = [
        message("structure.two_sides.also", items=rest, count=len(rest), like=own[0])
        for own in (high, low)
        if (rest := [it for at, it in enumerate(own[named:][:NAMED], 1) if length_of(own[named:][:at]) <= _ROOM])
    ]
    weak = [name for name, it in first.loadings.items() if abs(it) < WEAK]
    figures, cells = _in_figures(material, sides[1][0], leader)
    sentences = [*figures, *others] or [message("structure.overall.opposed")]
    return Finding(
        message("structure.two_sides", high=ends[0], low=ends[1]),
        # Others may be on neither side too, so these are not "the exceptions".
        [*sentences, *(message("structure.aside", **it.values) for it in _exceptions(material, weak))],
        evidence=loadings_of(material, first, weak),
        cells=cells,
    )


def _in_figures(material: Material, name: str, by: str) -> tuple[list[Message], Sequence[Cell]]:
    """One measure's average in the outer thirds of another."""
    question, names = material.questions.all.get(name), material.names
    finding = told_by(material, question, [by]) if question and question.kind == "mean" else None
    if finding is None or not isinstance(finding.evidence, Breakdown) or (gap := finding.evidence.gaps[0]).of_medians:
        return [], []
    return [message("gap.value", what=names.quantity(name, None), **both_figures(names, gap))], finding.cells


def loadings_of(material: Material, first: Direction, exceptions: Sequence[str] = ()) -> Loadings:
    count, exceptions = len(first.loadings), exceptions[:NAMED]
    shown = [*[it for it in first.loadings if it not in exceptions][: _DRAWN - len(exceptions)], *exceptions]
    is_opposed = any(first.loadings[it] <= -WEAK for it in shown)
    caption = message("measured.loadings" + ".opposed" * any(round(first.loadings[it], 2) < 0 for it in shown))
    caption = caption if len(shown) == count else message("measured.some", what=caption, shown=len(shown), count=count)
    sides = given_sides(material, first) if is_opposed else None
    return Loadings(material.fitted(caption), loading_rows(material, first, shown), sides, figures=True)


def loading_rows(material: Material, direction: Direction, shown: Sequence[str]) -> list[Ranked]:
    order = sorted(shown, key=lambda it: -direction.loadings[it])
    return [Ranked(material.names.variable(it), direction.loadings[it]) for it in order]


def _divides(material: Material, question: Question, least: float) -> bool:
    return question.lead is None or least < material.questions.value(question) < 1 - least


def _of_battery(material: Material, first: Direction, questions: Sequence[Question], is_one: bool) -> Finding | None:
    names, along = material.names, [it for it in questions if first.loadings[it.name] > 0]
    # The very few who give an answer are often those who tick everything.
    leaders = ([it for it in along if _divides(material, it, _VERY_RARE)] or along)[:_LEADERS]
    if not leaders:
        return None
    leader = min(leaders, key=lambda it: not _divides(material, it, _RARE))
    pairs = split_by(material, leader, [it for it in questions if it is not leader])
    pairs.sort(key=lambda it: -round(it[0].value - it[1].value, 9))
    linked = [it for it in pairs if is_felt(*it) and abs(first.loadings[it[0].variable]) >= 0.8 * WEAK]
    up, down = ([it for it in linked if sign * (it[0].value - it[1].value) > 0] for sign in (1, -1))
    if not up:
        return None
    # Two wordings of one thing make a poor example, unless no other link comes near theirs.
    # Nor do two of which one follows from the other, as smoking daily does from smoking at all.
    free = [it for it in up if not it[0].is_share or (it[1].value > 0 and it[0].value < 1)] or up
    strong = [it for it in free if it[0].value - it[1].value >= _MOST * (free[0][0].value - free[0][1].value)]
    unlike = (
        it for it in strong if not any(own(material, leader.name, it[0].variable) for own in (are_twins, share_a_word))
    )
    told = next(unlike, strong[0])
    together = [leader.name, *(it.variable for it, _ in up)]
    # Where ticks are few, each one keeps another out.
    down *= leader.kind != "option"
    sentences = [rates(material, leader, told), *(lower_rates(material, leader, it) for it in down[-1:])]
    bold = told[0].variable
    # Where no axis follows the scale, the rates themselves may show that all the questions go together.
    are_close = len(up) == len(pairs) > 2 and in_deviations(up[-1][0].value - up[-1][1].value, up[-1][0]) > _CLOSE
    is_all = are_close or (is_one and len(linked) + 1 >= _MOST * len(questions))
    if is_all and 4 * len(down) >= len(questions):
        headline, sentences = _opposed(material, leader, down, sentences)
        bold = down[-1][0].variable
    elif not are_close and (not is_all or _mean_link(first, together) < _LOOSE):
        close = [it.variable for it, _ in strong]
        named = list(map(names.in_sentence, list(dict.fromkeys([leader.name, told[0].variable, *close]))[:NAMED]))
        named = named if length_of(named) <= _ROOM else named[:2]
        headline = message("structure.goes_with", first=named[0], others=named[1:])
        sentences += [message("structure.loosely")] * is_all
    else:
        headline, sentences = (
            _overall(material, leader, len(up) == len(pairs)),
            [message("structure.example", text=sentences[0]), *sentences[1:]],
        )
    is_pair = headline.key == "structure.goes_with"
    # A count of people is what a reader can picture of an overall score.
    tally, counted = tally_of(material, questions) if is_all and not down else ([], [])
    if tally:
        headline, sentences = tally[0], [headline, *sentences]
    if not is_pair:
        apart = [it.variable for it, other in pairs if not is_felt(it, other)]
        sentences += _exceptions(material, apart) * any(abs(first.loadings[it]) < WEAK for it in apart)
    # Questions that have no part in the finding would only crowd its chart.
    drawn = linked if is_pair and linked[1:] else pairs
    at_the_foot = min(len(drawn) - len(up), _DOTS // 2)
    shown = [*drawn[: len(drawn) - at_the_foot][: _DOTS - at_the_foot], *drawn[len(drawn) - at_the_foot :]]
    caption, groups = _legend(material, leader, pairs[0])
    if shown != pairs:
        caption = message("measured.some", what=caption, shown=len(shown), count=len(pairs))
    if is_pair:
        headline, sentences[0] = _of_pair(material, leader, told) or (headline, sentences[0])
    return Finding(
        headline,
        sentences,
        evidence=Sides(material.latest(caption), groups, shown, bold),
        cells=[*told, *counted],
        topics=frozenset([ONE_BATTERY, *[frozenset([leader.name, told[0].variable])] * is_pair]),
    )


def _of_pair(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> tuple[Message, Message] | None:
    """A link as people's doing, where that fits a headline, and its figures."""
    if leader.lead is None:
        return None
    one, does = (material.names.does(it, leader.lead) for it in (leader.name, pair[0].variable))
    headline = message("gap.likely", first=message("who.those", does=one), more=message("degree.more"), does=does)
    if length_of(headline) > _ROOM:
        headline = message("structure.overall.answer", one=one, rest=material.names.in_sentence(pair[0].variable))
    figures: dict[str, Value] = {"here": pair[0].value, "there": pair[1].value, "rest": the_rest(material, leader)}
    echoed = message("structure.of_them", does=message("does.so", does=does), **figures)
    return (headline, echoed) if length_of(headline) <= _ROOM + 20 else None


def _opposed(
    material: Material, leader: Question, down: Sequence[tuple[Cell, Cell]], sentences: list[Message]
) -> tuple[Message, list[Message]]:
    """Those who do one thing are less likely to do another. Long statements leave room for one comparison only."""
    names, (high, low) = material.names, down[-1]
    pair = message("structure.opposed", first=names.variable(leader.name), second=names.variable(high.variable))
    if leader.lead is None:
        return pair, sentences
    one, does = (names.does(it, leader.lead) for it in (leader.name, high.variable))
    values: dict[str, Value] = {"here": high.value, "there": low.value, "rest": the_rest(material, leader)}
    headline = message("gap.likely", first=message("who.those", does=one), more=message("degree.less"), does=does)
    if names.is_wordy(leader.name, leader.lead) or length_of(headline) > _ROOM:
        return pair, [message("structure.rates.against", does=one, question=names.variable(high.variable), **values)]
    return headline, [
        message("structure.of_them", does=does, **values),
        message("structure.higher", **sentences[0].values),
    ]


def _overall(material: Material, leader: Question, is_all: bool) -> Message:
    names, rest = material.names, message("name.others" if is_all else "name.most_others")
    if leader.lead is None:
        return message("structure.overall.ratings", rest=rest)
    one, others = (names.does(leader.name, leader.lead, about=it) for it in (message("name.one"), rest))
    return message(
        "structure.overall.answer" if names.is_wordy(leader.name, leader.lead) else "structure.overall",
        one=one,
        others=others,
        rest=rest,
    )


def example_of(material: Material, pair: Sequence[Question]) -> tuple[list[Message], list[Cell]]:
    """Two like questions' link in figures, on whichever answer shows it."""
    for figure in _figures(material, pair):
        leader, other = (replace(it, quoted=(figure,)) for it in pair)
        for high, low in split_by(material, leader, [other]):
            if is_felt(high, low) and high.value > low.value:
                return [message("structure.example", text=rates(material, leader, (high, low)))], [high, low]
    return [], []


def _legend(material: Material, leader: Question, pair: tuple[Cell, Cell]) -> tuple[Message, tuple[Text, Text]]:
    """A caption and the two groups' names. The caption names the leader where they have no room to."""
    names = material.names
    what = names.measured(leader.name, leader.lead, alone=True)
    caption = message("measured.by_answer", what=what, by=names.variable(leader.name))
    if leader.lead is None:
        return caption, (pair[0].group or "", pair[1].group or "")
    is_long = length_of(names.does(leader.name, leader.lead)) > _LEGEND
    group = message("structure.with", does=names.does(leader.name, leader.lead, alone=is_long))
    return caption if is_long else what, (group, the_others(material, [leader]))
