"""What people answer now: batteries, lone questions, and measures that can be ranked."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from reportgen.findings.evidence import Ranked, Ranking
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, FIRST, Finding
from reportgen.findings.opt_outs import commonest
from reportgen.findings.questions import Question
from reportgen.findings.ranked_battery import (
    GRID,
    NEARLY_ALL,
    OPENING,
    battery_finding,
    can_be_ranked,
    mild_too,
    opens_with,
)
from reportgen.findings.rivals import contest_finding
from reportgen.findings.tally import share_of
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, NPS_GROUPS, nets_of
from reportgen.text.background import is_amount_of, names_groups
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_denial, is_yes

_WIDE, _LISTED = 1.5, 2
_FEWEST_LETTERS, _MOST_WORDS = 4, 4
_BESIDE = 0.3
"""The size of a battery beside the outcome that the spec names, or of a lone question beside a battery."""
_FEW = 0.25
"""An end of a scale that fewer give does not open a sentence, if the other end is commoner."""
_SURVEYED, _DESCRIBED, _MOST_BARS, _MOST_YES = 0.6, 3, 11, 5


def level_findings(material: Material) -> Iterator[Finding]:
    # Beside a class, the measures matter for what they tell of it.
    if material.structure.contingency or material.classes:
        return
    alone, outcome = list[Question](), material.spec.report.outcome
    for battery in material.batteries:
        if material.names.is_survey and (contest := contest_finding(material, battery)):
            is_main = 2 * len(battery.questions) > len(material.asked) and not outcome
            yield replace(contest, size=FIRST if is_main else _BESIDE)
            alone += [it for it in battery.questions if it.name == outcome]
            continue
        is_ranked = can_be_ranked(material, battery)
        is_beside = outcome and outcome not in (it.name for it in opens_with(material, battery))
        if is_ranked:
            finding = battery_finding(material, battery)
            yield replace(finding, size=min(finding.size, _BESIDE)) if is_beside else finding
        left = [it for it in battery.questions if it.name == outcome and is_beside] if is_ranked else battery.questions
        alone += [it for it in left if it.kind != "mean"]
    is_own = {it.name: it.name in material.active or material.is_subject(it.name) for it in material.asked}
    aside = [it for it in alone if it.lead == NPS or not is_own[it.name]]
    for question in aside:
        finding = question_finding(material, question)
        # One or two were listed for their own sake. Of a whole questionnaire's, none is news by itself.
        is_news = question.lead == NPS or (
            len(aside) <= _LISTED and not question.is_cut and finding.cells[0].value < NEARLY_ALL
        )
        yield finding if is_news else replace(finding, size=FILLER)
    own = [it for it in material.asked if it in alone and is_own[it.name] and it.lead != NPS]
    own.sort(key=lambda it: (not material.is_subject(it.name), material.is_background(it.name)))
    main = [it for it in own if material.is_subject(it.name) or not names_groups(material.names.variable(it.name))]
    if main and material.declared_subject == main[0]:
        # Beside the subject, another question would be read as a breakdown of it, unless it is on the same scale.
        main = [it for it in main if it is main[0] or (it.kind == "scale" and it.answers == main[0].answers)]
    if main and (material.names.is_survey or material.declared_subject == main[0]):
        finding = _main_questions(material, main)
        # The change since the last wave gives a lone yes or no its level.
        is_told = len(main) == 1 and main[0].kind == "binary" and material.results.comparison
        yield from [replace(finding, needed=main[0].name == outcome)] * (not is_told)
    if (subject := material.declared_subject) and material.questions.peers(subject.name) < GRID:
        yield from filter(None, [spread_finding(material, subject)])
    yield from _parts_of_a_whole(material)
    yield from _one_measure(material)


def _quoted(material: Material, question: Question) -> list[Cell]:
    """Its commonest answers, or both ends of its scale."""
    cells = [cell for it in question.quoted if (cell := material.questions.cell(question.name, it))]
    if question.kind == "nominal" or (question.kind == "scale" and question.lead != NPS and cells[0].value < _FEW):
        cells.sort(key=lambda it: -it.value)
    return cells


def _answers(material: Material, question: Question, heading: Text = "") -> list[Ranked]:
    answers = NPS_GROUPS if question.lead == NPS else question.answers
    names, found = material.names, (material.questions.cell(question.name, it) for it in answers)
    cells = sorted(
        filter(None, found),
        key=lambda it: -it.value * (question.kind == "nominal" and not names.is_banded(question.name)),
    )
    cells += filter(None, (material.questions.cell(question.name, it) for it in question.opt_outs))
    return [
        Ranked(names.answer(it.variable, it.category or ""), it.value, heading=heading if it is cells[0] else "")
        for it in cells
    ]


def question_finding(material: Material, question: Question) -> Finding:
    """Its first figure, then the other end of its scale or the next answers."""
    names, (lead, *others) = material.names, _quoted(material, question)
    headline, sentences = _with_commoner(material, question, names.level(lead)), list[Message]()
    if question.kind == "nominal" and others:
        items = [
            message("level.item", question=names.answer(it.variable, it.category or ""), value=it.value)
            for it in (lead, *others[:3])
        ]
        is_tied = not is_plain(lead, others[0], 1)
        if not names.is_banded(question.name) and (is_tied or not names.is_asked(*lead.key[:2])):
            first = items[: 1 + is_tied]
            headline = message("level.first", items=first, count=len(first), question=names.variable(question.name))
        following = items[1 + is_tied :][:2]
        sentences += [message("level.next", items=following, count=len(following))] * bool(following)
    else:
        sentences += [_other_end(material, it) for it in others[:2]]
    sentences += mild_too(material, lead)
    sentences += _middle(material, question) + _opt_out(material, question)
    parts = material.structure.variables[question.name].nets.get(lead.category or "", ())
    if (cells := [it for own in parts if (it := material.questions.cell(question.name, own))])[1:] and not cells[
        _DESCRIBED:
    ]:
        # The chart has the answers, and not their sum.
        items = [
            message("level.item", question=names.answer(it.variable, it.category or ""), value=it.value) for it in cells
        ]
        sentences.insert(0, message("level.net", items=items))
    if not sentences and lead.is_share:
        sentences.append(message("level.sure", n=lead.n))
    caption = material.latest(message("measured.question", question=names.variable(question.name)))
    rows, size = _answers(material, question), FIRST + 1 if question.lead == NPS else OPENING
    return Finding(headline, sentences, "level", size, Ranking(caption, rows) if rows else None, "answers", [lead])


def _with_commoner(material: Material, question: Question, headline: Message) -> Message:
    """Of two answers, the other one too, if more give it and it is no mere denial."""
    others = (it for it in question.answers if it != question.lead and question.kind == "binary" and not question.nets)
    for cell in filter(None, (material.questions.cell(question.name, it) for it in others if not is_denial(it))):
        if round(cell.value, 2) > round(material.questions.value(question), 2):
            answer = material.names.answer(cell.variable, cell.category or "")
            does = material.names.does(question.name, question.lead or "")
            return message(
                "level.more", share=material.questions.value(question), does=does, most=cell.value, answer=answer
            )
    return headline


def _middle(material: Material, question: Question) -> list[Message]:
    """Told by its two ends alone, a scale whose middle is the commonest answer seems to have none."""
    column, cells = material.structure.variables[question.name], _quoted(material, question)
    ends = {answer for it in question.quoted for answer in nets_of(column).get(it or "", [it or ""])}
    between = [it for it in question.answers if it not in ends] * (
        question.kind == "scale" and not (column.nps or question.is_cut)
    )
    is_middle = len(between) == 1 and between[0] in question.answers[1:-1]
    cell = material.questions.cell(question.name, between[0]) if is_middle else None
    if cell is None or cell.value < min(it.value for it in cells) or cell.value < _FEW:
        return []
    return [message("level.middle", share=cell.value, answer=material.names.answer(question.name, between[0]))]


def _opt_out(material: Material, question: Question) -> list[Message]:
    """They are in the base, so a reader would count them on the other side."""
    if (cell := commonest(material.questions, [question])) is None or cell.category == question.lead:
        return []
    return [
        message("level.opt_out", share=cell.value, answer=material.names.answer(cell.variable, cell.category or ""))
    ]


def _other_end(material: Material, cell: Cell) -> Message:
    names, answer = material.names, cell.category or ""
    column = material.structure.variables[cell.variable]
    # The analyst's own nets need not be the two ends.
    if names.is_asked(cell.variable, answer) and not (column.nps or column.nets):
        return message("level.other_end", share=cell.value, does=names.does(cell.variable, answer, alone=True))
    if column.nps:
        low, *_, high = NPS_GROUPS[answer]
        return message("level.are", answer=names.answer(cell.variable, answer), share=cell.value, low=low, high=high)
    return message("level.also", answer=names.in_words(cell.variable, answer), share=cell.value)


def _main_questions(material: Material, asked: list[Question]) -> Finding:
    """For questions that share no scale: all the answers to the first few, and those who say yes in one run."""
    names, rows, shown = material.names, list[Ranked](), list[Question]()
    yes = [it for it in asked if it.kind == "binary" and is_yes(it.lead or "")][:_MOST_YES]
    yes *= len(yes) > 1
    for question in [it for it in asked if it not in yes[1:]][:_DESCRIBED]:
        own = _answers(material, question, names.variable(question.name))
        if question in yes:
            heading = message("level.heading.yes")
            own = [
                Ranked(names.variable(it.name), material.questions.value(it), heading=heading if it is question else "")
                for it in yes
            ]
        if not rows or len(rows) + len(own) <= _MOST_BARS:
            rows, shown = rows + own, [*shown, *(yes if question in yes else [question])]
    # Readers ask first how the subject stands.
    is_subject = material.is_subject(asked[0].name) and (len(rows) > 2 or material.declared_subject)
    is_own = asked[0].name in material.active and material.subject is None
    size = _SURVEYED if is_subject or (is_own and material.in_title(asked[0].name)) else _BESIDE if is_own else FILLER
    is_crowded = len(shown) < min(len(asked), _DESCRIBED)
    shown = asked[:_MOST_YES] if is_crowded else shown
    if len(shown) == 1:
        return replace(question_finding(material, asked[0]), size=size)
    cells = [_quoted(material, it)[0] for it in shown]
    if is_crowded:
        # With no room for all their answers, each question has one bar.
        rows = [
            Ranked(names.in_words(it.variable, it.category or ""), it.value, heading=names.variable(it.variable))
            for it in cells
        ]
    headline, *sentences = (
        said for it in shown[:_DESCRIBED] for said in (question_finding(material, it).headline, *_opt_out(material, it))
    )
    evidence = Ranking(material.latest(message("measured.answers")), rows)
    return Finding(headline, sentences, "level", size, evidence, "answers", cells)


def spread_finding(material: Material, subject: Question) -> Finding | None:
    """The average of a score, and how people are spread along its scale."""
    names, source = material.names, material.source.breakdowns
    if not (source and material.is_sample):
        return None
    mean, measure = material.questions.cell(subject.name, None), names.description.measures.get(subject.name)
    ends = measure and (measure.bounds or measure.span)
    if not (mean and ends) or names.is_indicator(subject.name) or ends[1] - ends[0] < GRID or material.results.waves:
        return None
    cuts, sizes = source.spread(subject.name, *ends)
    rows = [Ranked(label, float(it)) for label, it in zip(cuts.levels, sizes.weight / sizes.weight.sum(), strict=True)]
    if not cuts.limits:
        return None
    # The two limits on either side of the scale's middle.
    below = sum(it <= sum(ends) / 2 for it in cuts.limits)
    lower, upper = max(below - 1, 0), min(below, len(cuts.limits) - 1)
    foot, top = cuts.limits[lower], cuts.limits[upper]
    high = share_of(material, (subject.name, f">={top:g}"), sizes, slice(upper + 1, None))
    low = share_of(material, (subject.name, f"<{foot:g}"), sizes, slice(lower + 1))
    limits = {"top": names.exact(subject.name, top).briefly(), "foot": names.exact(subject.name, foot).briefly()}
    sentences = [message("level.spread", high=high.value, low=low.value, **limits)]
    evidence = Ranking(message("measured.spread", question=names.variable(subject.name)), rows)
    return Finding(names.level(mean), sentences, "level", FIRST + 1, evidence, "answers", [mean, high, low])


def _parts_of_a_whole(material: Material) -> Iterator[Finding]:
    numbers = [it for it in material.asked if it.kind == "mean" and it.name in material.active]
    if material.total is None or len(numbers) < GRID:
        return
    shares = sorted(((material.questions.value(it) / material.total, it.name) for it in numbers), reverse=True)
    first, second, *_, last = rows = [Ranked(material.names.variable(name), it) for it, name in shares]
    headline = message("level.part", question=first.label, share=first.value)
    sentences = [
        message("level.next", items=[message("level.item", question=second.label, value=second.value)], count=1),
        message("level.last", item=message("level.item", question=last.label, value=last.value)),
    ]
    evidence = Ranking(material.latest(message("measured.parts")), rows)
    yield Finding(headline, sentences, "level", FIRST, evidence, "answers")


def _one_measure(material: Material) -> Iterator[Finding]:
    """Numbers on one scale, such as marks, or that share a unit and their label's first word, as at several depths."""
    names, families = material.names, defaultdict[object, list[Cell]](list)
    for cell in filter(None, (material.questions.cell(it.name, None) for it in material.asked if not it.rated)):
        unit, word = material.structure.variables[cell.variable].unit, names.variable(cell.variable).partition(" ")[0]
        if unit and len(word) >= _FEWEST_LETTERS and len(names.variable(cell.variable).split()) <= _MOST_WORDS:
            families[unit, word].append(cell)

    def spread(cells: list[Cell]) -> float:
        return max(it.value for it in cells) / max(min(it.value for it in cells), 1e-9)

    cells = max(
        (it for it in families.values() if len(it) >= GRID and min(own.value for own in it) > 0),
        key=spread,
        default=[],
    )
    numbers = [it.name for it in material.asked if it.name in material.active and not it.rated]
    spans = {it.span for name in numbers if (it := material.results.description.measures.get(name))}
    # Totals out of 15 and out of 25 may have like averages, and are still not to be ranked.
    has_unit = material.named_rows and all(material.structure.variables[it].unit == "%" for it in numbers)
    is_alike = material.share_a_scale(numbers, GRID) if has_unit else material.share_a_scale(numbers)
    if is_alike and (material.named_rows or (len(spans) == 1 and None not in spans)):
        cells = sorted(filter(None, (material.questions.cell(it, None) for it in numbers)), key=lambda it: -it.value)
    columns = [material.structure.variables[it] for it in numbers]
    if numbers[2:] and len({it.unit for it in columns}) == 1 and all(is_amount_of(it.label, it.unit) for it in columns):
        cells = sorted(filter(None, (material.questions.cell(it, None) for it in numbers)), key=lambda it: -it.value)
    is_wide = cells and in_deviations(cells[0].value - cells[-1].value, cells[0]) > _WIDE and material.named_rows
    if cells and (spread(cells) > _WIDE or is_wide) and material.total is None:
        top, bottom = (end(cells, key=lambda it: it.value) for end in (max, min))
        headline = message("level.measures", first=names.variable(top.variable), last=names.variable(bottom.variable))
        sentences = [message("level.averages", high=names.value(top), low=names.value(bottom))]
        rows = [Ranked(names.variable(it.variable), names.value(it), it in (top, bottom)) for it in cells]
        yield Finding(
            headline,
            sentences,
            "level",
            _SURVEYED,
            Ranking(material.latest(message("measured.mean.alone")), rows),
            "answers",
        )
