"""What people answer now: the highest and the lowest of like questions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.findings.directions import WEAK, main_direction
from reportgen.findings.evidence import Levels, Ranked, Ranking
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, FIRST, Finding
from reportgen.findings.questions import Battery, Question
from reportgen.findings.rivals import rivals_finding
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS
from reportgen.text.background import names_groups
from reportgen.text.message import Amount, Message, Value, length_of, message
from reportgen.text.polarity import is_yes

_OPENING = 0.5
"""Added to a battery's size: readers ask what people think before they ask who differs."""
_APART = 3.0
"""Standard errors between the ends of a battery, under which their order is not told."""
_WIDE, _WORD, _LISTED, _NEARLY_ALL = 1.5, 4, 2, 0.9
_FEW = 0.25
"""An end of a scale that fewer give does not open a sentence, if the other end is commoner."""
_GRID, _SURVEYED, _DESCRIBED, _MOST_BARS, _MOST_YES, _ROOM = 3, 0.6, 3, 11, 5, 56


def level_findings(material: Material) -> Iterator[Finding]:
    # Beside a class, the measures matter for what they tell of it.
    if material.structure.contingency or material.classes:
        return
    alone: list[Question] = []
    for battery in material.batteries:
        if _can_be_ranked(material, battery):
            yield _battery(material, battery)
        else:
            alone += [it for it in battery.questions if it.kind != "mean"]
    aside = [it for it in alone if it.lead == NPS or it.name not in material.active]
    for question in aside:
        finding = question_finding(material, question)
        # One or two were listed for their own sake. Of a whole questionnaire's, none is news by itself.
        is_news = question.lead == NPS or (len(aside) <= _LISTED and finding.cells[0].value < _NEARLY_ALL)
        yield finding if is_news else replace(finding, size=FILLER)
    own = [it for it in material.asked if it in alone and it.name in material.active and it.lead != NPS]
    own.sort(key=lambda it: (not material.is_subject(it.name), material.is_background(it.name)))
    main = [it for it in own if material.is_subject(it.name) or not names_groups(material.names.variable(it.name))]
    if main and material.declared_subject == main[0]:
        # Beside the subject, a fact about the sample would be read as a breakdown of it.
        main[1:] = [
            it
            for it in main[1:]
            if material.names.is_asked(it.name, it.lead) and not material.names.clause(it.name, it.lead or "")
        ]
    if main and (material.names.is_survey or material.declared_subject == main[0]):
        finding = _main_questions(material, main)
        # The change since the last wave gives a lone yes or no its level.
        is_told = len(main) == 1 and main[0].kind == "binary" and material.results.comparison
        yield from [finding] * (not is_told)
    yield from _parts_of_a_whole(material)
    yield from _one_measure(material)


def _can_be_ranked(material: Material, battery: Battery) -> bool:
    """Beside a subject, a few columns that merely share their answers or their range are no battery."""
    first, count, subject = battery.questions[0], len(battery.questions), material.declared_subject
    is_aside = not material.names.is_survey or (first.kind == "mean" and not material.is_in_battery(first.name))
    if subject and subject not in battery.questions and is_aside:
        return False
    fewest = {"option": 2, "mean": max(0.7 * len(material.active), _GRID)}.get(first.kind, _GRID)
    is_most = count == len(material.asked) or first.kind == "option" or material.is_in_battery(first.name)
    return material.questions.is_grid(battery) and count >= fewest and (is_most or first.kind in ("mean", "scale"))


def _battery(material: Material, battery: Battery) -> Finding:
    names, questions = material.names, material.questions
    cells = [cell for it in battery.ranked if (cell := questions.cell(it.name, it.lead))]
    top, bottom = cells[0], cells[-1]
    headline, is_ranked = names.level_headline(battery), is_plain(top, bottom, _APART)
    has_top, has_last = "share" in headline.values, "least" in headline.values
    sentences = [] if has_top and is_ranked else [names.level(top)]
    scale, is_pair = battery.questions[0].rated, headline.values.get("count") == 1
    if scale and is_ranked and is_pair and not names.is_indicator(top.variable):
        ends = {"value": names.value(top), "least": names.value(bottom)}
        sentences, has_last = [message("level.rated", low=round(scale[0]), high=round(scale[1]), **ends)], True
    if not is_ranked:
        headline = message("level.alike", count=len(cells), low=names.value(bottom), high=names.value(top))
    else:
        sentences += _runners_up(material, cells)
    sentences += _other_end(material, battery, cells, has_last and is_ranked)
    sentences += _in_all(material, battery, cells)
    size = (_OPENING + in_deviations(top.value - bottom.value, top)) * min(len(cells) / _GRID, 1)
    active = sum(it.name in material.active for it in battery.questions)
    if (2 * active > len(material.active) or 2 * len(cells) > len(material.asked)) and (is_ranked or names.is_survey):
        size = FIRST
    elif not active and names.is_survey:
        size *= _OPENING * is_ranked
    elif not names.is_survey or (material.subject and material.subject not in battery.questions):
        size = FILLER
    if battery.questions[0].lead != NPS and (rivals := rivals_finding(material, cells)):
        return replace(rivals, size=size)
    overall = [
        cell
        for it in battery.questions
        if it not in battery.ranked and it.is_overall and (cell := questions.cell(it.name, it.lead))
    ]
    if len(overall) == 1:
        headline, sentences = (
            names.level(overall[0]),
            [message("level.of_the_rest", total=len(cells), first=_item(material, top), last=_item(material, bottom))],
        )
    evidence = Levels(battery, [it.variable for it in (*overall, top, bottom)])
    return Finding(headline, sentences, "level", size, evidence, "answers", [top, bottom])


def _item(material: Material, cell: Cell) -> Message:
    return message("level.item", question=material.names.variable(cell.variable), value=material.names.value(cell))


def _runners_up(material: Material, cells: Sequence[Cell]) -> list[Message]:
    items = [_item(material, it) for it in cells[1:-1][:2]]
    if items and _shown(material.names.value(cells[0])) == _shown(material.names.value(cells[1])):
        return [message("level.tied", items=items[:1])]
    items = items if len(cells) > _MOST_YES and length_of(items) <= _ROOM else items[:1]
    return [message("level.next", items=items, count=len(items))] * bool(items)


def _other_end(material: Material, battery: Battery, cells: Sequence[Cell], is_told: bool) -> list[Message]:
    """The last or, where good and bad things are asked alike, the first of those that run against the top one."""
    names, bottom, direction = material.names, cells[-1], main_direction(material)
    loadings = direction.loadings if direction and battery.kind != "option" else {}
    side = loadings.get(cells[0].variable, 0)
    against = [it for it in cells if abs(side) >= WEAK and loadings.get(it.variable, 0) * side / abs(side) <= -WEAK]
    if 2 < len(against) < len(cells) - 2 and against == cells[-len(against) :]:
        return [message("level.turned", total=len(against), item=_item(material, against[0]))]
    last: dict[str, Value] = {"item": _item(material, bottom), "total": len(cells)}
    opposite = battery.ranked[-1].quoted[-1]
    other = material.questions.cell(bottom.variable, opposite) if battery.kind == "scale" else None
    if other and other.is_share and bottom.value < other.value < 0.9 - bottom.value:
        last |= {"does": names.does(other.variable, opposite or "", alone=True), "share": other.value}
        key = "level.opposite" if is_told else "level.last.opposite"
        return [message(key, question=names.variable(bottom.variable), **last)]
    return [] if is_told else [message("level.last", **last)]


def _in_all(material: Material, battery: Battery, cells: Sequence[Cell]) -> list[Message]:
    """Of a list of rare things, how many have any. Of ratings, that all lie on one side of the scale."""
    first, source = battery.questions[0], material.source.breakdowns
    if first.rated and not material.names.is_indicator(first.name):
        sides = {it.value > sum(first.rated) / 2 for it in cells}
        return [message(f"level.all_{'above' if True in sides else 'below'}")] * (len(sides) == 1)
    is_list = first.kind == "option" or (first.kind == "binary" and is_yes(first.lead or ""))
    if not (source and is_list and 0 < cells[0].value < 0.5):
        return []
    share = source.any_of({it.variable: it.category or "" for it in cells if it.value})
    if not share or share >= _NEARLY_ALL:
        return []
    if first.kind == "option" or material.names.is_asked(first.name, first.lead):
        return [
            message(
                "level.share",
                share=share,
                does=material.names.does(first.name, first.lead or "", about=message("name.any")),
            )
        ]
    return [message("level.any.applies", share=share)]


def _shown(figure: Amount | float) -> float:
    return round(figure.value, figure.decimals) if isinstance(figure, Amount) else round(figure, 2)


def _quoted(material: Material, question: Question) -> list[Cell]:
    """Its commonest answers, or both ends of its scale."""
    cells = [cell for it in question.quoted if (cell := material.questions.cell(question.name, it))]
    if question.kind == "nominal" or (question.kind == "scale" and question.lead != NPS and cells[0].value < _FEW):
        cells.sort(key=lambda it: -it.value)
    return cells


def _answers(material: Material, question: Question, heading: Text = "") -> list[Ranked]:
    names, found = material.names, (material.questions.cell(question.name, it) for it in question.answers)
    cells = sorted(
        filter(None, found),
        key=lambda it: -it.value * (question.kind == "nominal" and not names.is_banded(question.name)),
    )
    cells += filter(None, (material.questions.cell(question.name, it) for it in question.opt_outs))
    return [
        Ranked(names.answer(it.variable, it.category or ""), it.value, heading=heading if it is cells[0] else "")
        for it in cells
    ]


def _statement(material: Material, question: Question, both: bool = True) -> Message:
    """Its first two figures in one sentence, where they are two shares."""
    names, (first, *others) = material.names, _quoted(material, question)
    statement = names.level(first)
    if not (both and others and first.is_share and statement.key in ("level.is", "level.share")):
        return statement
    does = names.does(question.name, others[0].category or "", alone=True)
    answer = names.in_words(question.name, others[0].category or "")
    return message(
        f"{statement.key}.both", other=others[0].value, other_does=does, other_answer=answer, **statement.values
    )


def question_finding(material: Material, question: Question) -> Finding:
    names, (lead, *others) = material.names, _quoted(material, question)
    sentences = [
        message("level.also", answer=names.in_words(it.variable, it.category or ""), share=it.value)
        for it in others[:2]
    ]
    caption, rows = (
        material.latest(message("measured.question", question=names.variable(question.name))),
        _answers(material, question),
    )
    size = _OPENING * (3 if question.lead == NPS else 1)
    sentences.append(message("level.base", n=lead.n))
    return Finding(
        names.level(lead), sentences, "level", size, Ranking(caption, rows) if rows else None, "answers", [lead]
    )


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
    size = _SURVEYED if material.is_subject(asked[0].name) and (len(rows) > 2 or material.declared_subject) else FILLER
    if len(shown) == 1:
        finding = question_finding(material, asked[0])
        return replace(
            finding,
            size=size,
            headline=_statement(material, asked[0]),
            sentences=finding.sentences[1:] or finding.sentences,
        )
    headline, *sentences = (_statement(material, it, both=it is shown[0]) for it in shown[:_DESCRIBED])
    cells = [_quoted(material, it)[0] for it in shown]
    evidence = Ranking(material.latest(message("measured.answers")), rows)
    return Finding(headline, sentences, "level", size, evidence, "answers", cells)


def _parts_of_a_whole(material: Material) -> Iterator[Finding]:
    numbers = [it for it in material.asked if it.kind == "mean" and it.name in material.active]
    if material.total is None or len(numbers) < _GRID:
        return
    shares = sorted(((material.questions.value(it) / material.total, it.name) for it in numbers), reverse=True)
    first, second, *_, last = rows = [Ranked(material.names.variable(name), it) for it, name in shares]
    headline = message("level.part", question=first.label, share=first.value)
    sentences = [
        message("level.next", items=[message("level.item", question=second.label, value=second.value)], count=1),
        message("level.last", item=message("level.item", question=last.label, value=last.value), total=len(rows)),
    ]
    evidence = Ranking(material.latest(message("measured.parts")), rows)
    yield Finding(headline, sentences, "level", FIRST, evidence, "answers")


def _one_measure(material: Material) -> Iterator[Finding]:
    """Numbers on one scale, such as marks, or that share a unit and their label's first word, as at several depths."""
    names, families = material.names, defaultdict[object, list[Cell]](list)
    for cell in filter(None, (material.questions.cell(it.name, None) for it in material.asked if not it.rated)):
        unit, word = material.structure.variables[cell.variable].unit, names.variable(cell.variable).partition(" ")[0]
        if unit and len(word) >= _WORD:
            families[unit, word].append(cell)

    def spread(cells: list[Cell]) -> float:
        return max(it.value for it in cells) / max(min(it.value for it in cells), 1e-9)

    cells = max(
        (it for it in families.values() if len(it) >= _GRID and min(own.value for own in it) > 0),
        key=spread,
        default=[],
    )
    numbers = [it.name for it in material.asked if it.name in material.active and not it.rated]
    if material.share_a_scale(numbers):
        cells = sorted(filter(None, (material.questions.cell(it, None) for it in numbers)), key=lambda it: -it.value)
    if cells and spread(cells) > _WIDE and material.total is None:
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
