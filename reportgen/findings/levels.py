"""What people answer now: the highest and the lowest of like questions."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.findings.evidence import Levels, Ranked, Ranking
from reportgen.findings.gaps import in_deviations
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, FIRST, Finding
from reportgen.findings.questions import Battery, Question
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS
from reportgen.text.message import message

_OPENING = 0.5
"""Added to a battery's size: readers ask what people think before they ask who differs."""
_APART = 2.5
"""Standard errors between the ends of a battery, under which their order is not told."""
_GRID, _COMMONEST, _SURVEYED, _MANY = 3, 8, 0.6, 0.3


def level_findings(material: Material) -> Iterator[Finding]:
    if material.structure.contingency:
        return
    questions = material.questions
    if material.classes:
        # Beside a class, the measures matter for what they tell of it.
        yield from (_class_sizes(material, it) for it in material.asked if it.name == material.classes)
        return
    alone: list[Question] = []
    for battery in material.batteries:
        first = battery.questions[0]
        # Numbers that merely share a range, among others that do not, need not be alike.
        fewest = {"scale": 2, "option": 2, "mean": max(0.7 * len(material.asked), _GRID)}.get(first.kind, _GRID)
        if len(battery.questions) >= fewest and questions.is_grid(battery):
            yield _battery(material, battery)
        else:
            alone += [it for it in battery.questions if it.kind != "mean"]
    for question in alone:
        if question.lead == NPS or question.name not in material.active:
            yield question_finding(material, question)
    if common := [it for it in alone if it.name not in material.structure.model.coding.cuts]:
        yield _commonest(material, common)


def _battery(material: Material, battery: Battery) -> Finding:
    names, questions = material.names, material.questions
    cells = [cell for it in battery.questions if (cell := questions.cell(it.name, it.lead))]
    top, second, bottom = cells[0], cells[1], cells[-1]
    headline, sentences = names.level_headline(battery), [names.level(top)]
    if scale := battery.questions[0].rated:
        low, high = map(round, scale)
        rated = message(
            "level.rated", question=names.variable(top.variable), value=names.value(top), low=low, high=high
        )
        sentences = sentences if names.is_indicator(top.variable) else [rated]
    is_ranked = top.value - bottom.value >= _APART * (top.se + bottom.se)
    if not is_ranked:
        headline = message("level.alike", count=len(cells))
    elif len(cells) > 3:
        sentences.append(message("level.next", question=names.variable(second.variable), value=names.value(second)))
    last = {"question": names.variable(bottom.variable), "value": names.value(bottom)}
    opposite = battery.questions[-1].quoted[-1]
    other = questions.cell(bottom.variable, opposite) if battery.kind == "scale" else None
    if other and other.is_share and bottom.value < other.value < 0.99 - bottom.value:
        does = names.does(other.variable, opposite or "", alone=True)
        sentences.append(message("level.last.opposite", share=other.value, does=does, **last))
    else:
        sentences.append(message("level.last", **last))
    size = (_OPENING + in_deviations(top.value - bottom.value, top)) * min(len(cells) / _GRID, 1)
    if 2 * len(cells) > len(material.asked) and (is_ranked or names.is_survey):
        size = FIRST
    elif not names.is_survey:
        size = FILLER
    evidence = Levels(battery, [top.variable, bottom.variable])
    return Finding(headline, sentences, "level", size, evidence, "answers", [top, bottom])


def question_finding(material: Material, question: Question) -> Finding:
    names, questions = material.names, material.questions
    quoted = [cell for it in question.quoted if (cell := questions.cell(question.name, it))]
    if question.kind == "nominal":
        quoted.sort(key=lambda it: -it.value)
    lead, *others = quoted
    sentences = [
        message("level.share", share=it.value, does=names.does(it.variable, it.category or "", alone=True))
        for it in others[:2]
    ]
    answers = [cell for it in (*question.answers, *question.opt_outs) if (cell := questions.cell(question.name, it))]
    if question.kind == "nominal":
        answers.sort(key=lambda it: -it.value)
    rows = [Ranked(names.answer(it.variable, it.category or ""), it.value) for it in answers]
    caption = material.latest(message("measured.question", question=names.variable(question.name)))
    evidence = Ranking(caption, rows) if rows else None
    size = _OPENING * (3 if question.lead == NPS else 1)
    base = message("level.base", n=lead.n)
    return Finding(names.level(lead), [*sentences, base], "level", size, evidence, "answers", [lead])


def _class_sizes(material: Material, question: Question) -> Finding:
    names, found = material.names, question_finding(material, question)
    cell = found.cells[0]
    group = names.group(cell.variable, cell.category or "")
    headline = message("level.class", share=cell.value, subjects=names.subjects, group=group)
    sentences = [message("level.class.detail", n=cell.n, subjects=names.subjects)]
    return replace(found, headline=headline, sentences=sentences, size=FILLER)


def _commonest(material: Material, asked: list[Question]) -> Finding:
    """For questions that share no scale, the commonest answer to each."""
    names, questions = material.names, material.questions

    def commonest(question: Question) -> Cell:
        figures = question.answers if question.kind == "binary" else question.quoted
        return max(filter(None, (questions.cell(question.name, it) for it in figures)), key=lambda it: it.value)

    cells = sorted(map(commonest, asked[:_COMMONEST]), key=lambda it: it.value < _MANY)
    # A survey's readers ask what people think. The analyst most likely put the main question first.
    size = _SURVEYED if names.is_survey and len(asked) > len(material.asked) / 2 and cells[0].value >= _MANY else FILLER
    if len(cells) == 1:
        return replace(question_finding(material, asked[0]), size=size)
    rows = [Ranked(names.figure_label(it.variable, it.category), it.value) for it in cells]
    evidence = Ranking(material.latest(message("measured.commonest")), rows)
    sentences = list(map(names.level, cells[1:3]))
    return Finding(names.level(cells[0]), sentences, "level", size, evidence, "answers", cells[:3])
