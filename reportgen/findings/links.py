"""What goes with one column, in that column's own figures: its rate or its mean by the columns that share its axes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.findings.differences import LEVEL_ON_AXES, MOST_GROUPINGS, OF_SUBJECT, breakdown_finding, is_definition
from reportgen.findings.evidence import Breakdown, Gap, Loadings, Ranked
from reportgen.findings.gap_shape import slope
from reportgen.findings.gap_words import figure_of, this_figure
from reportgen.findings.gaps import FEWEST_DESCRIBED, favour, gap_on, is_plain, spread, width_of
from reportgen.findings.halves import ONE_BATTERY
from reportgen.findings.likeness import SAME, are_twins, correlation, left_of_link, sturdy_correlation
from reportgen.findings.loadings import meaningful_axes
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.questions import Question, Questions
from reportgen.methods.points import Association, Number
from reportgen.tables.cells import LOW_BASE, TESTED_BASE
from reportgen.text.background import asks_to_recommend, asks_who, is_verdict, names_groups
from reportgen.text.message import Message, message

_TRIED, _ANCHORS, _MOST_GROUPS, _MOST_BARS = 8, 3, 20, 10
_FEWEST_SAMPLED, _FEWEST_NAMED = 20, 3
_NEARLY_ALL = 0.9
"""A subject on which so many agree can differ too little to show a link."""
_LINKED = 0.1
"""The least gap that is told as a link, in standard deviations or fifties of points."""
_CENTRAL, _FOLLOWS = 0.7, {True: 0.05, False: 0.3}
"""Of the first axis: the share of its best column's link that a first measure needs, and an outside number's own."""
_THIRDS_APART, _UNRELATED = 1.6, 0.15
"""The size of the gap between a number's outer thirds where the correlation is 1, and a correlation that is slight."""
_NO_LINK, _WEAK_LINK, _STRONG, _WHO, _TOTAL = 0.08, 0.3, 0.7, 1.6, 0.8
_OUTCOME, _REPEATS, _BESIDE_OUTCOME = 1.6, 0.5, 0.5
"""Factors of an outside number's link: if it is an outcome, if it repeats the axes, and if the spec names another."""
_BUMP, _BACKGROUND = 0.4, 0.6
"""Factors of a link that surprises nobody."""
_LEFT = 0.2
"""The share of a slope that must be left once a third column is held level."""
_EXACT = 0.999
_RESTATES = 0.8
"""The gap from which one answer only says another again."""


def strengths(material: Material) -> dict[str, Floats]:
    """Each active column's squared correlation with each axis that has a meaning."""
    axes, columns = meaningful_axes(material.names), material.structure.columns
    found = {it.variable: it.eta2 for it in columns if isinstance(it, Association)}
    found |= {it.variable: it.cos2 for it in columns if isinstance(it, Number)}
    return {it.name: found[it.name][axes] for it in material.asked if it.name in found and axes}


def link_finding(material: Material) -> Finding | None:
    """About the report's subject if anything goes with it, and otherwise about the column that leads the first axis."""
    on_axes = strengths(material)
    leaders = sorted(on_axes, key=lambda it: (material.is_background(it), -round(float(on_axes[it][0]), 9)))
    subject = material.subject.name if material.subject and material.subject.name in on_axes else None
    if material.subject and material.subject.lead and material.questions.value(material.subject) > _NEARLY_ALL:
        subject = None
    # A list of measures need not open with its subject.
    if subject and (
        material.names.is_survey
        or material.declared_subject
        or on_axes[subject][0] >= _CENTRAL / (1 + material.opens_with_outcome) * on_axes[leaders[0]][0]
    ):
        leaders.insert(0, subject)
    for name in list(dict.fromkeys(leaders))[:_ANCHORS]:
        if finding := _told_by_closest(material, on_axes, material.questions.all[name]):
            return finding
    return None


def _not_linked(material: Material, finding: Finding) -> list[Message]:
    """The numbers that have no link, or none of their own. Those that the title names come first.

    The correlations are those of the fit, so a later wave is not told by them.
    """
    names, gaps = material.names, finding.evidence.gaps if isinstance(finding.evidence, Breakdown) else []
    if material.results.waves or not gaps or names.is_skewed(name := gaps[0].question.name):
        return []
    others = [it.name for it in material.asked if it.name not in [name, *(own.by for own in gaps)]]
    links = {it: abs(known) for it in others if (known := correlation(material, name, it)) and not names.is_skewed(it)}
    order = sorted(links, key=lambda it: (-material.in_title(it), -round(links[it], 9)))
    apart = [it for it in order if links[it] < _NO_LINK and (finding.size >= _STRONG or material.in_title(it) >= 0.5)]
    apart = [it for it in apart[:2] if _is_flat(material, gaps[0].question, it)]
    sentences = [message("structure.apart", variables=list(map(names.in_sentence, apart)))] * bool(apart)
    seeming = (it for it in order if it in material.titled and links[it] >= _UNRELATED)
    if explained := next((it for it in seeming if left_of_link(material, name, it, gaps[0].by) < _LEFT), None):
        key = "structure.explained" + ".turned" * (left_of_link(material, name, explained, gaps[0].by) < -_LEFT)
        sentences.insert(0, message(key, variable=names.in_sentence(explained), by=names.variable(gaps[0].by)))
    return sentences


def _is_flat(material: Material, question: Question, by: str) -> bool:
    """A U has no correlation either: the oldest flats and the newest may both be dear."""
    gap = gap_on(material.broken_down([question.name], [by]), question, question.lead, by, _fewest(material))
    return not (gap and gap.low and gap.size > _LINKED and is_plain(gap.high, gap.low))


def _told_by_closest(material: Material, on_axes: dict[str, Floats], question: Question) -> Finding | None:
    # A scale goes with its own items by construction.
    others = [it for it in on_axes if it not in (question.name, *material.structure.variables[question.name].items)]
    if is_verdict(material.names.variable(question.name)) or question.name == material.spec.report.outcome:
        # That the satisfied would recommend it explains nothing.
        others = [it for it in others if not asks_to_recommend(material.names.variable(it))] or others
    others.sort(key=lambda it: -round(_closeness(material, on_axes, question.name, it), 9))
    finding = told_by(material, question, others)
    return finding and replace(finding, sentences=[*finding.sentences, *_not_linked(material, finding)])


def _closeness(material: Material, on_axes: dict[str, Floats], first: str, second: str) -> float:
    known = correlation(material, first, second)
    return float(np.sqrt(on_axes[first] * on_axes[second]).sum()) if known is None else abs(known)


def subject_findings(material: Material) -> Iterator[Finding]:
    """What goes with a declared subject, even where the structure is told as one score or as themes."""
    subject = material.declared_subject
    if subject and material.structure.has_structure and not material.classes and (on_axes := strengths(material)):
        # A subject that is not active is taken to follow the first axis.
        on_axes.setdefault(subject.name, np.eye(len(meaningful_axes(material.names)))[0])
        if finding := _told_by_closest(material, on_axes, subject):
            # Within a battery, or with no other column left, "they all go together" would say it again.
            told = {subject.name, *(cell.by for cell in finding.cells)}
            is_all = told >= material.active or material.is_in_battery(subject.name)
            topics = finding.topics | ({ONE_BATTERY} if is_all else set())
            # Opinions always go together more than groups differ. Measures need not, so they are ranked alike.
            size = finding.size * (1 if material.names.is_survey else OF_SUBJECT)
            yield replace(finding, size=max(size, 1), topics=topics, needed=True, is_contrast=True)
        else:
            yield from _goes_with_nothing(material, subject)


def _goes_with_nothing(material: Material, subject: Question) -> Iterator[Finding]:
    """Left unsaid, the links among the other measures would pass for the subject's."""
    names, others = material.names, [it for it in material.active if it != subject.name]
    links = {it: known for it in sorted(others) if (known := correlation(material, subject.name, it)) is not None}
    order = sorted(links, key=lambda it: -round(abs(links[it]), 9))
    is_known = order and len(links) == len(others) and not material.results.waves and not names.is_skewed(subject.name)
    weak = [it for it in order[:_TRIED] if abs(links[it]) < _WEAK_LINK and _is_flat(material, subject, it)]
    aside = [it.variable for it in material.results.description.numbers if it.variable != subject.name]
    is_known = is_known and material.may_tell(*others) and all(_is_flat(material, subject, it) for it in aside)
    if is_known and all(it in weak or not _holds(material, subject.name, it) for it in order[:_TRIED]):
        question = names.variable(subject.name)
        rows = [Ranked(names.variable(it), links[it]) for it in sorted(order[:_TRIED], key=lambda it: -links[it])]
        yield Finding(
            message("structure.none", question=question),
            [message(f"structure.none.{'detail' if order[0] in weak else 'one'}", closest=names.in_sentence(order[0]))],
            "nothing",
            1,
            Loadings(message("measured.correlations", question=question), rows, figures=True),
            "data",
            needed=True,
        )


def outside_findings(material: Material) -> Iterator[Finding]:
    """A supplementary number, such as a total or an outcome, by the active columns of the axis that it follows."""
    on_axes, axes = strengths(material), meaningful_axes(material.names)
    numbers = [it for it in material.results.description.numbers if material.may_tell(it.variable)]
    numbers = [it for it in numbers if it.p is not None and it.p.min(initial=1) < LEVEL_ON_AXES]
    least = _FOLLOWS[material.is_sample]
    numbers = [it for it in numbers if not material.is_background(it.variable) and it.cos2[axes].sum() > least]
    for number in sorted(numbers, key=lambda it: -round(float(it.cos2[axes].sum()), 9))[:1]:
        closest = sorted(on_axes, key=lambda it: -round(float(np.sqrt(on_axes[it] * number.cos2[axes]).sum()), 9))
        if finding := told_by(material, Question(number.variable, "mean"), closest):
            # Nobody sets a number beside the axes of a sample unless it is an outcome, or a total that repeats them.
            is_total = number.cos2[axes].sum() > _TOTAL or not material.is_sample
            size = (
                finding.size
                * (_REPEATS if is_total else _OUTCOME)
                * (_BESIDE_OUTCOME if material.spec.report.outcome else 1)
            )
            # Beside an overall question, a second verdict would tell the same drivers again.
            topics = finding.topics | ({ONE_BATTERY} if material.subject and material.subject.is_overall else set())
            yield replace(finding, kind="gap", size=size, topics=topics)


def told_by(material: Material, question: Question, columns: Sequence[str]) -> Finding | None:
    """The few of these columns on which the question's figure differs most."""
    # With many columns, the axes rank the links well and fewer need be tried.
    most = MOST_GROUPINGS + 1 if len(columns) > 2 * _TRIED else _TRIED
    tried = [it for it in columns if len(material.questions.all[it].answers) <= _MOST_GROUPS][:most]
    questions = material.broken_down([question.name], tried)

    def gaps_on(figure: str | None) -> list[Gap]:
        found = filter(None, (_link(material, questions, question, figure, it) for it in tried))
        ranked = sorted(found, key=lambda it: -it.size)
        unlike = [it for it in ranked if not are_twins(material, question.name, it.by)]
        # Among named rows, a weak link must not stand in for one that is nearly exact.
        ranked = unlike if unlike and (material.is_sample or unlike[0].size > ranked[0].size / 2) else ranked
        ranked[1:] = [it for it in ranked[1:] if left_of_link(material, question.name, it.by, ranked[0].by) >= _LEFT]
        # Beside a first link, a bump in the middle of a number would be read as a slope.
        ranked[1:] = [it for it in ranked[1:] if not material.names.is_banded(it.by) or _is_steady(material, it)]
        # Yes-or-no columns take little room, so a fourth may join them.
        return ranked[: MOST_GROUPINGS + (sum(len(it.cells) for it in ranked[: MOST_GROUPINGS + 1]) <= _MOST_BARS)]

    gaps = max(
        map(gaps_on, question.quoted),
        key=lambda own: sum(it.size * favour(question, it.overall.category) * _commonness(it) for it in own[:2]),
    )
    gaps = [it for it in gaps if it.size > gaps[0].size / 4]
    finding = next(filter(None, (breakdown_finding(material, gaps[at:]) for at in range(len(gaps)))), None)
    if finding is None or not isinstance(finding.evidence, Breakdown):
        return None
    pairs = [topic for it in finding.evidence.gaps for topic in (frozenset([question.name, it.by]), ("by", it.by))]
    topics = frozenset([*pairs, *[("within", question.name)] * material.names.is_survey])
    sentences = [*finding.sentences, *_overall(material, finding.evidence.gaps[0])]
    more = "differences" if finding.evidence.gaps[0].by in material.questions.groupings else "structure"
    return replace(finding, sentences=sentences, kind="structure", more=more, topics=topics)


def _overall(material: Material, gap: Gap) -> list[Message]:
    """No other finding gives the size of a class, or the level of a number that the report is about."""
    names, name = material.names, gap.question.name
    if name == material.classes:
        return [
            message("gap.overall.class", share=gap.overall.value, does=names.does(name, gap.overall.category or ""))
        ]
    is_meant = material.declared_subject == gap.question or name not in material.active
    measure = names.description.measures.get(name)
    has_own_level = material.declared_subject == gap.question and measure and (measure.span or measure.bounds)
    if gap.overall.is_share or not is_meant or has_own_level or material.named_rows or material.results.waves:
        return []
    return [message("gap.overall", what=this_figure(names, gap), value=figure_of(names, gap, gap.overall))]


def _commonness(gap: Gap) -> float:
    """Of a nominal question, a common answer says more than a rare one."""
    return 0.5 + gap.overall.value if gap.question.kind == "nominal" else 1


def _fewest(material: Material) -> int:
    """The smallest group that a link may rest on, where no two are large enough for a test."""
    if not material.is_sample:
        return _FEWEST_NAMED
    return min(max(round(material.results.description.profile.n / 5), FEWEST_DESCRIBED), _FEWEST_SAMPLED)


def _is_steady(material: Material, gap: Gap) -> bool:
    if material.names.is_banded(gap.by):
        return bool(slope(material.names, gap))
    cells = [it for it in gap.cells if it.group in material.questions.all[gap.by].answers and it.n >= FEWEST_DESCRIBED]
    if material.questions.all[gap.by].kind != "scale" or len(cells) < 3:
        return True
    ends = sorted((cells[0], cells[-1]), key=lambda it: it.value)
    return ends[1].value - ends[0].value > width_of(gap) / 3


def _holds(material: Material, first: str, second: str) -> bool:
    """Whether a link of two numbers is more than the work of one named row."""
    sturdy = sturdy_correlation(material, first, second) or 0
    return sturdy == correlation(material, first, second) or abs(sturdy) >= _WEAK_LINK


def _link(material: Material, questions: Questions, question: Question, figure: str | None, by: str) -> Gap | None:
    # In a large sample, a few dozen people at one end of a scale are no fair example.
    base = max(TESTED_BASE, min(round(material.results.description.profile.n / 25), LOW_BASE))
    gap = gap_on(questions, question, figure, by, base) if material.is_sample else None
    # The outer thirds of a number are the ones to quote, though one falls a few rows short.
    is_short = gap is not None and material.names.is_banded(by) and any(it.n < base for it in gap.cells)
    gap = gap if gap and gap.low and not is_short else gap_on(questions, question, figure, by, _fewest(material))
    if (
        gap is None
        or (gap.low is None and len(gap.cells) > 1)
        or gap.size < _LINKED
        or is_definition(material, questions, gap)
    ):
        return None
    # Each tick of one question keeps another out, if only because everyone gave at least one.
    owners = {material.structure.variables[it].option_of for it in (question.name, by)}
    if len(owners) == 1 and None not in owners and gap.high.value < gap.overall.value:
        return None
    # The axes have shown that the columns are linked, and named rows are no sample.
    if not is_plain(gap.high, gap.low or gap.overall, 2.5 if material.is_sample else 2):
        return None
    is_obvious = material.is_background(by) and material.is_background(question.name)
    # Between numbers, their correlation ranks them better than the ends of three bands do.
    known = (
        correlation(material, question.name, by) if question.kind == "mean" == material.questions.all[by].kind else None
    )
    is_copy = abs(known or 0) >= (SAME if material.is_sample else _EXACT)
    if known is not None and (is_copy or not (abs(known) >= _UNRELATED and _holds(material, question.name, by))):
        return None
    # Few babies are twins, and a gap as wide as theirs is news all the same.
    size = max(spread(gap), gap.size / 2) if known is None else _THIRDS_APART * abs(known)
    if not _is_steady(material, gap):
        # A bump in the middle of an order is more often luck, or the cut's doing.
        size *= _BUMP
    if material.names.is_survey and gap.overall.is_share and width_of(gap) > _RESTATES:
        size *= 1 if names_groups(material.names.variable(by)) else _BUMP
    # A title that asks who is answered by kinds of people, before their other opinions.
    size *= _WHO if asks_who(material.spec.title or "") and names_groups(material.names.variable(by)) else 1
    return replace(gap, size=round(size * _BACKGROUND**is_obvious, 9))
