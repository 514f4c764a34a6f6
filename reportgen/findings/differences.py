"""Who differs: for each grouping, its widest gap."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from reportgen.findings.breadth import with_breadth
from reportgen.findings.directions import STRONG, main_direction
from reportgen.findings.evidence import Breakdown, Gap, Gaps
from reportgen.findings.gap_headlines import gap_headline
from reportgen.findings.gap_shape import in_order
from reportgen.findings.gap_words import both_figures, gap_figures, same_figure, same_groups
from reportgen.findings.gaps import (
    FEWEST_DESCRIBED,
    coverage,
    gap_on,
    is_opt_out_gap,
    is_plain,
    widest_gaps,
    width_of,
)
from reportgen.findings.groups import is_notable
from reportgen.findings.likeness import are_twins, unexplained
from reportgen.findings.material import Material
from reportgen.findings.medians import as_told
from reportgen.findings.model import Finding
from reportgen.findings.questions import Question, Questions
from reportgen.inference.distributions import LEVEL
from reportgen.methods.points import Group, Number
from reportgen.tables.cells import LOW_BASE, TESTED_BASE, Cell
from reportgen.text.background import is_verdict, names_groups, same_background
from reportgen.text.message import Message, length_of, message

_LEVEL, _LEVEL_WITH_WAVES, LEVEL_ON_AXES = 0.04, 0.004, 0.001
"""Page 1's share of the 5%. In a periodic report, the changes take most of it."""
_LEVEL_OF_OUTCOME, _NO_GAP_ON_OUTCOME = 0.02, 0.26
_OBVIOUS, _ASIDE, _LESSER, _FOREMOST, _FIRST_LISTED, _OF_CLASSES, OF_SUBJECT = 0.15, 0.3, 0.6, 1.4, 1.8, 2, 3
"""Factors of a gap's size."""
_IN_TITLE = 1.5
_STAND_INS, _DRAWN, _SHORT_BATTERY, MOST_GROUPINGS = 3, 4, 6, 3
_NO_GAP, _NEGLIGIBLE, _DIVISIVE = {True: 0.16, False: 0.13}, 0.05, 0.8
_SHORT = 150
_TREND = 3.2
"""Standard errors between the two ends of an order."""


def gap_findings(material: Material) -> Iterator[Finding]:
    table, numbers = material.structure.contingency, _background_numbers(material)
    questions = material.broken_down([it.name for it in material.asked], numbers)
    groupings = [it for it in (*material.groupings, *numbers) if not (table and it == table.row_variable)]
    # An overall verdict is explained by the other questions, and does not explain them.
    groupings = [
        it for it in groupings if not (material.subject and material.subject.is_overall and material.is_subject(it))
    ]
    # What tells two classes apart is a finding already.
    groupings = [it for it in groupings if it != material.classes or len(questions.groups[it]) > 2]
    gaps = {by: told_gaps(material, questions, by) for by in groupings}
    for own in gaps.values():
        # The next ones stand in where the first would repeat another finding.
        most = math.inf
        for at, gap in enumerate(own[:_STAND_INS]):
            others = _elsewhere(material, questions, gap, gaps)
            # A wider gap is not left out for that, or this one would pass for the widest.
            beside = [*own[:at], *own[at + 1 :]]
            finding = (
                breakdown_finding(material, [gap, *others])
                if others
                else gap_finding(material, questions, [gap, *beside])
            )
            if finding:
                most = min(finding.size, most)
                yield replace(finding, size=most, sentences=[*finding.sentences, *_no_gap_by(material, gap)])
    yield from _no_gap(material)


def _background_numbers(material: Material) -> list[str]:
    """Such as age in years. One that follows an axis is cut into thirds, and makes groups like any other."""
    numbers = [it for it in material.results.description.numbers if material.may_tell(it.variable)]
    linked = [it.variable for it in numbers if it.p is not None and it.p.min(initial=1) < LEVEL_ON_AXES]
    return list(filter(material.is_background, linked))[:MOST_GROUPINGS]


def _on_axes(material: Material, by: str) -> float:
    """The least corrected p of a grouping's places on the axes, which add up gaps too small to show alone."""
    description = material.results.description
    entries: list[Group | Number] = [*description.groups, *description.classes, *description.numbers]
    return min((float(it.p.min(initial=1)) for it in entries if it.variable == by and it.p is not None), default=1)


def real_gaps(material: Material, questions: Questions, by: str, asked: Sequence[Question]) -> list[Gap]:
    """Those that are beyond chance. Smaller groups count where the axes show that the grouping matters."""
    level = _LEVEL_WITH_WAVES if material.results.comparison else _LEVEL
    is_active = by in material.active and material.structure.independence[1]["p"] < LEVEL_ON_AXES
    p = 0 if is_active or not material.is_sample else _on_axes(material, by)
    base = FEWEST_DESCRIBED if p < LEVEL_ON_AXES else TESTED_BASE if p < level / 2 else None
    gaps = widest_gaps(questions, by, asked, level, base)
    subject = material.subject
    if subject is None or subject not in asked or any(it.question == subject for it in gaps):
        return gaps
    is_planned = subject.name == material.spec.report.outcome and by in material.asked_for[:1]
    gap = gap_on(questions, subject, subject.lead, by, TESTED_BASE)
    if gap and gap.low and gap.size > 0 and (_is_trend(questions, gap) or (is_planned and _differs_alone(gap))):
        return [*gaps, gap]
    return gaps


def told_gaps(material: Material, questions: Questions, by: str) -> list[Gap]:
    gaps = (
        it for it in real_gaps(material, questions, by, material.asked) if not is_definition(material, questions, it)
    )
    told = [replace(it, size=it.size * _interest(material, it)) for it in gaps]
    return sorted((it for it in told if it.size > _NEGLIGIBLE), key=lambda it: -it.size)


def _is_trend(questions: Questions, gap: Gap) -> bool:
    """A steady slope on the subject is real even where no one group differs from the rest."""
    low = gap.low or gap.overall
    are_ends = {gap.high.group, low.group} == {gap.cells[0].group, gap.cells[-1].group}
    return questions.is_ordered(gap.by) and are_ends and len(gap.cells) > 2 and is_plain(gap.high, low, _TREND)


def _differs_alone(gap: Gap) -> bool:
    """The outcome by the first grouping was asked for before any figure was seen, so its test stands alone."""
    tests = [it.versus_rest.p for it in (gap.high, gap.low) if it and it.versus_rest and it.versus_rest.p is not None]
    count = len(gap.cells) if gap.cells[2:] else 1
    return min(tests, default=1) * count < _LEVEL_OF_OUTCOME


def _interest(material: Material, gap: Gap) -> float:
    name, interest = gap.question.name, coverage(gap)
    if material.spec.report.outcome not in (None, name) and not (material.names.is_survey or material.classes):
        # The other measures were listed to explain the outcome.
        return 0
    if material.total and name in material.active:
        # Parts of one whole share a unit, so a reader weighs their gaps in it.
        parts = (material.questions.cell(it, None) for it in material.active)
        interest *= math.sqrt((gap.overall.sd or 0) / max(it.sd or 0 for it in parts if it))
    if material.questions.is_ordered(gap.by) and len(gap.cells) > 2 and gap.low and not is_plain(gap.high, gap.low, 5):
        # A dip or a bump between two neighbours of an order is more often luck than a slope is.
        interest *= _ASIDE if abs(gap.cells.index(gap.high) - gap.cells.index(gap.low)) == 1 else 1
    if 2 * sum(it.n >= min(gap.high.n, (gap.low or gap.high).n, TESTED_BASE) for it in gap.cells) < len(gap.cells):
        # The few groups that are large enough to be quoted are seldom the true ends.
        interest *= _ASIDE
    if name == material.classes and len(gap.question.answers) > MOST_GROUPINGS:
        interest *= _OBVIOUS
    elif material.is_subject(name):
        interest *= _of_subject(material, gap)
    elif material.classes:
        interest *= _OF_CLASSES * (gap.by == material.classes)
    elif material.is_background(name):
        interest *= 0 if material.is_background(gap.by) else _OBVIOUS if material.names.is_survey else _LESSER
    elif material.declared_subject:
        interest *= _OBVIOUS
    elif gap.by in material.asked_for[:1]:
        interest *= _FOREMOST
    interest *= _LESSER if _is_exception(material, gap) else 1
    interest *= _IN_TITLE if gap.by in material.asked_for and material.in_title(gap.by) > 0.5 else 1
    label = material.names.variable(name)
    # That Democrats are warm to the Democratic Party surprises nobody.
    is_own = len(group := (gap.high.group or "").casefold().removesuffix("s")) > 5 and group in label.casefold()
    is_own = is_own or (is_verdict(label) and is_verdict(material.names.variable(gap.by)))
    if is_own or are_twins(material, name, gap.by) or same_background(label, material.names.variable(gap.by)):
        interest *= _OBVIOUS**2
    elif name not in material.active and not material.is_subject(name):
        interest *= _LESSER
    # A link between two active columns is the structure's to tell.
    if gap.by in material.active:
        is_news = material.is_subject(name) or names_groups(material.names.variable(gap.by))
        interest *= _LESSER if gap.question.kind == "mean" else _ASIDE * is_news
    return interest * (_LESSER if material.names.is_skewed(name) and not material.is_subject(name) else 1)


def _is_exception(material: Material, gap: Gap) -> bool:
    """Whether it runs against the two groups' places on the whole battery, for which a reader would take it."""
    name, direction = gap.question.name, main_direction(material)
    if direction is None or gap.low is None or not material.is_in_battery(name) or material.is_subject(name):
        return False
    places = {it.category: it for it in material.results.description.groups if it.variable == gap.by}
    ends = [places[it.group] for it in (gap.high, gap.low) if it.group in places]
    if len(ends) < 2 or not all(is_notable(it, direction.axis) for it in ends):
        return False
    way = np.sign(ends[0].coord[direction.axis] - ends[1].coord[direction.axis]) * direction.sign
    way *= 1 if gap.overall.category == gap.question.lead else -1
    return bool(way * direction.loadings.get(name, 0) <= -STRONG)


def _of_subject(material: Material, gap: Gap) -> float:
    """The surer it is that this column is the subject, the more its gaps count."""
    if material.classes:
        return _FOREMOST
    if material.declared_subject or (material.opens_with_outcome and gap.question.kind == "mean"):
        return OF_SUBJECT * (_FOREMOST if gap.by in material.asked_for[:1] else 1)
    return _FIRST_LISTED if material.names.is_survey else _FOREMOST


def is_definition(material: Material, questions: Questions, gap: Gap) -> bool:
    """Every town lies in one country, and electric heating runs on electricity: that is no finding."""
    question, by = gap.question, gap.by
    if question.kind in ("mean", "binary") and len(gap.cells) == 2 and by in material.active:
        # Those who would not buy want none, and those who are not registered do not vote.
        return any(it.value in (0, float(it.is_share)) and it.n >= TESTED_BASE for it in gap.cells)
    if question.kind not in ("nominal", "binary") or (material.names.is_survey and by not in material.active):
        return False
    cells = [
        [questions.cell(question.name, it, by, group) for group in questions.groups[by]] for it in question.answers
    ]
    given = [[bool(it and it.value) for it in own] for own in cells]
    is_nested = all(sum(it) <= 1 for it in given) or all(sum(it) <= 1 for it in zip(*given, strict=True))
    is_same = (gap.overall.category or "").casefold() == (gap.high.group or "").casefold()
    # Within one battery, giving the same answer twice is the finding.
    is_battery = any(
        len(it.questions) > 2 and {question.name, by} <= {own.name for own in it.questions} for it in material.batteries
    )
    return is_nested or (is_same and question.kind == "nominal" and not is_battery)


def _elsewhere(material: Material, questions: Questions, first: Gap, gaps: Mapping[str, list[Gap]]) -> list[Gap]:
    """The same figure's lesser gaps in other groupings. A battery is better seen in one grouping at a time."""
    question, figure = first.question, first.overall.category
    if material.is_in_battery(question.name) or first.by == material.classes:
        return []
    alike = [
        own for by, own in gaps.items() if by != first.by and (by in material.active) == (first.by in material.active)
    ]
    rivals = [it for own in alike for it in own if it.question == question and first.size / 5 < it.size <= first.size]
    found = (gap_on(questions, question, figure, it.by, TESTED_BASE) for it in sorted(rivals, key=lambda it: -it.size))
    return [it for it in found if it and it.low and is_plain(it.high, it.low, 2)][: MOST_GROUPINGS - 1]


def _topics(material: Material, gaps: Sequence[Gap]) -> frozenset[object]:
    name, by = gaps[0].question.name, gaps[0].by
    pairs = [frozenset([name, it.by]) for it in gaps]
    # An outcome in a battery may be told twice, by party and by race. Any other question leaves room for the next.
    is_divisive = material.is_in_battery(name) and material.is_subject(name) and gaps[0].size > _DIVISIVE
    return frozenset([("by", by), *pairs, *[("within" if by in material.active else "of", name)] * (not is_divisive)])


def breakdown_finding(material: Material, gaps: Sequence[Gap]) -> Finding | None:
    """One figure in several groupings. None where the medians disagree with the first."""
    names, told = material.names, [as_told(material, it) for it in (gaps[0], *unexplained(material, gaps[0], gaps[1:]))]
    if (first := told[0]) is None:
        return None
    shown = [it for it in told if it and it.of_medians == first.of_medians]
    # The chart's widest gap must not be the one that the text leaves out.
    shown[1:] = sorted(shown[1:], key=lambda it: width_of(it) < max(map(width_of, shown)))
    headline = gap_headline(names, first, shown[1:])
    sentences = [gap_figures(names, first, headline), *(same_figure(names, first, it) for it in shown[1:3])]
    # On the subject, a third group is worth a sentence. A third measure is left to the chart.
    is_told = material.is_subject(first.question.name) and not names.is_banded(shown[-1].by)
    sentences = sentences if is_told and length_of([headline, *sentences]) <= _SHORT else sentences[:2]
    if sentences[2:] and sentences[2].key == sentences[1].key:
        sentences[2] = message("gap.likewise.third", **sentences[2].values)
    cells = [cell for it in shown[: len(sentences)] for cell in (it.high, it.low) if cell]
    topics = _topics(material, shown)
    return Finding(headline, sentences, "gap", first.size, Breakdown(shown), "differences", cells, topics)


def gap_finding(material: Material, questions: Questions, gaps: Sequence[Gap]) -> Finding | None:
    """One grouping's first gap, and the next one between the same two groups."""
    if (finding := breakdown_finding(material, gaps[:1])) is None or not isinstance(finding.evidence, Breakdown):
        return None
    (first,) = finding.evidence.gaps
    if first.question.name == material.classes:
        return finding
    others = [it for it in gaps[1:] if it.size > first.size / 5 and not _describes_people(material, it.question.name)]
    # Beside the subject, another question would be read as its reason.
    others *= material.declared_subject != first.question
    others = [it for it in others if material.names.is_skewed(it.question.name) == first.of_medians]
    others = [_aligned(questions, it, first.overall.category) for it in others]
    # That the same two groups differ the other way on something is more telling than one more of the same.
    others.sort(key=lambda it: not _is_reversed(first, it))
    others[1:] = sorted(others[1:], key=lambda it: -it.size)
    # What is quoted beside a chart of several questions must be on it.
    others = [it for it in others if material.names.same_scale(it.overall, first.overall)] or others
    evidence = finding.evidence if first.of_medians else Gaps(_drawn(material, questions, [first, *others]))

    # Beside the subject, yes-or-no facts share their answers and are no battery.
    is_lone = material.declared_subject == first.question and first.question.kind == "binary"
    broad, also = None if is_lone else with_breadth(material, questions, finding, first), _also(material, first, others)
    sentences = [*(broad or finding).sentences, *also * (not broad or bool(others and _is_reversed(first, others[0])))]
    size = finding.size * (_FOREMOST if broad and material.names.is_survey else 1)
    return replace(broad or finding, sentences=sentences, evidence=evidence, size=size)


def _drawn(material: Material, questions: Questions, gaps: list[Gap]) -> list[Gap]:
    """All of a short battery, or the questions on which the groups agree would seem to differ too."""
    first, battery = gaps[0], questions.grids.get(gaps[0].question.name)
    if not (battery and material.is_in_battery(first.question.name)) or len(battery.questions) > _SHORT_BATTERY:
        return gaps[:_DRAWN]
    told = [it for it in gaps if it.question in battery.questions]
    rest = [it for it in battery.questions if material.may_tell(it.name) and all(it != own.question for own in told)]
    return [*told, *filter(None, (gap_on(questions, it, first.overall.category, first.by, 0) for it in rest))]


def _describes_people(material: Material, name: str) -> bool:
    return (
        names_groups(material.names.variable(name)) and not material.is_in_battery(name) and material.names.are_people
    )


def _is_reversed(told: Gap, gap: Gap) -> bool:
    own = {it.group: it for it in gap.cells}
    high, low = own.get(told.high.group), told.low and own.get(told.low.group)
    is_alike = gap.overall.category == told.overall.category
    return bool(
        is_alike and high and low and high.value < low.value and is_plain(high, low) and _are_ends(gap, [high, low])
    )


def _aligned(questions: Questions, gap: Gap, figure: str | None) -> Gap:
    """On the first gap's answer where it has it, so that a chart's rows read alike."""
    found = gap_on(questions, gap.question, figure, gap.by, 0) if figure in gap.question.quoted else None
    return replace(found, size=gap.size) if found else gap


def _also(material: Material, told: Gap, others: Sequence[Gap]) -> list[Message]:
    groups = [it.group for it in in_order(material.names, told)]
    for gap in others[:_DRAWN]:
        pair = [it for group in groups for it in (*gap.cells, gap.overall) if it.group == group]
        if len(pair) == 2 and is_plain(pair[0], pair[1]) and _are_ends(gap, pair) and (own := as_told(material, gap)):
            cells = [it for group in groups for it in (*own.cells, own.overall) if it.group == group]
            if len(cells) == 2 and (cells[0].value - cells[1].value) * (pair[0].value - pair[1].value) > 0:
                return [same_groups(material.names, told, own, cells)]
    return []


def _are_ends(gap: Gap, pair: Sequence[Cell]) -> bool:
    """Whether no other group lies plainly beyond these two. The first leads a headline, so no large one may pass it."""
    low, high = sorted(pair, key=lambda it: it.value)
    beyond = [
        (it, high if it.value > high.value else low) for it in gap.cells if not low.value <= it.value <= high.value
    ]
    return not any(is_plain(it, end, 1) or (end is pair[0] and 3 * it.n > end.n) for it, end in beyond)


def _flat(material: Material, question: Question, by: str) -> Gap | None:
    """The gap, if its bases are large and no two groups differ by even their own margin."""
    gaps = [gap_on(material.questions, question, it, by, LOW_BASE) for it in question.quoted]
    if not all(it and it.low for it in gaps) or widest_gaps(material.questions, by, [question]):
        return None
    pairs = (pair for it in gaps if it for pair in combinations(it.cells, 2))
    return None if any(is_plain(one, other, 2) for one, other in pairs) else gaps[0]


def _no_gap_by(material: Material, gap: Gap) -> list[Message]:
    names, is_told = material.names, material.is_subject(gap.question.name) and gap.by not in material.active
    flat = [names.in_sentence(by) for by in material.asked_for * is_told if _flat(material, gap.question, by)]
    return [message("gap.none.by", by=flat[:2])] * bool(flat)


def _belies(questions: Questions, gap: Gap) -> bool:
    small = (it for it in gap.cells if FEWEST_DESCRIBED <= it.n < TESTED_BASE)
    return is_opt_out_gap(questions, gap) or any(is_plain(it, gap.overall) for it in small)


def _no_gap(material: Material) -> Iterator[Finding]:
    """The analyst's first grouping deserves an answer, even if it is no."""
    asked = (
        [material.declared_subject]
        if material.declared_subject
        else [it for it in material.asked if not material.is_background(it.name)]
    )
    for by in material.asked_for[:1]:
        found = (gap_on(material.questions, it, it.lead, by, TESTED_BASE) for it in asked)
        widest = sorted((it for it in found if it and it.low), key=lambda it: -round(it.size, 9))[:3]
        if outcome := material.spec.report.outcome:
            differs = bool(real_gaps(material, material.questions, by, asked))
        else:
            differs = bool(widest_gaps(material.questions, by)) or _on_axes(material, by) < LEVEL
        # A group too small to be tested, or a gap that opt-outs make, would still belie "no difference".
        untested = (gap_on(material.questions, it, it.lead, by, FEWEST_DESCRIBED) for it in asked)
        differs = differs or any(_belies(material.questions, it) for it in untested if it and it.low)
        if not widest or differs:
            continue
        names, question = material.names, material.names.variable(widest[0].question.name)
        # Beside bars that are further apart than their own margin, "no difference" would be taken for a fact.
        is_possible = not asked[1:] and is_plain(widest[0].high, widest[0].low or widest[0].high, 2)
        key, is_asked = "gap.possible" if is_possible else "gap.none", material.in_title(by) >= 0.5
        headline = message(key, question=question, by=names.variable(by), count=len(asked))
        is_named = not asked[1:] and widest[0].question.kind != "nominal"
        figure = names.label(*widest[0].overall.key[:2]) if widest[0].question.kind == "nominal" else question
        detail = message(f"{key}.detail{'.alone' * is_named}", question=figure, **both_figures(names, widest[0]))
        evidence = Gaps([replace(it, size=0) for it in widest])
        # A page must tell of its outcome, unless another gap does.
        topics = frozenset((it, outcome) for it in ("of", "within") if outcome and not is_asked)
        size = 1 if is_asked else _NO_GAP_ON_OUTCOME if outcome else _NO_GAP[names.is_survey and not material.classes]
        cells = in_order(names, widest[0])
        yield Finding(headline, [detail], "nothing", size, evidence, "differences", cells, topics, needed=is_asked)
