"""A battery on page 1: its highest question, the next, and its other end."""

import math
from collections.abc import Sequence
from dataclasses import replace

from reportgen.findings.directions import WEAK, main_direction
from reportgen.findings.evidence import Levels, Ranked, Ranking
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, FIRST, Finding
from reportgen.findings.opt_outs import among_raters, non_use, opting_out
from reportgen.findings.questions import Battery, Question
from reportgen.findings.rivals import grid_finding, rivals_finding
from reportgen.findings.tally import at_least_one
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.background import counts_things
from reportgen.text.message import Amount, Message, Value, length_of, message
from reportgen.text.polarity import is_no, is_nothing, is_yes

OPENING = 0.5
"""Added to a battery's size: readers ask what people think before they ask who differs."""
GRID, NEARLY_ALL = 3, 0.9
_APART = 3.0
"""Standard errors between the ends of a battery, under which their order is not told."""
_LONG_LIST, _ROOM, _CLOSE, _NARROW = 5, 56, 0.07, 0.4
_TIES, _AS_MANY, _DISTORTED = 76, 0.85, 0.12


def can_be_ranked(material: Material, battery: Battery) -> bool:
    """Beside a subject, a few columns that merely share their answers or their range are no battery."""
    first, count, subject = battery.questions[0], len(battery.questions), material.declared_subject
    is_aside = not material.names.is_survey or (first.kind == "mean" and not material.is_in_battery(first.name))
    if subject and subject not in battery.questions and is_aside:
        return False
    fewest = {"option": 2, "mean": max(0.7 * len(material.active), GRID)}.get(first.kind, GRID)
    is_most = count == len(material.asked) or first.kind == "option" or material.is_in_battery(first.name)
    return material.questions.is_grid(battery) and count >= fewest and (is_most or first.kind in ("mean", "scale"))


def battery_finding(material: Material, battery: Battery) -> Finding:
    names, questions = material.names, material.questions
    cells = [cell for it in battery.ranked if (cell := questions.cell(it.name, it.lead))]
    top, bottom = cells[0], cells[-1]
    headline, is_ranked = names.level_headline(battery), is_plain(top, bottom, _APART)
    if is_ranked and _opposite(material, battery, cells) and "least" in headline.values:
        # A good thing and a bad one make no contrast.
        headline = names.level(top)
    has_top, has_last = "share" in headline.values, "least" in headline.values
    sentences = [] if has_top and is_ranked else [names.level(top)]
    mild = mild_too(material, top) * (not has_last)
    scale = battery.questions[0].rated
    if scale and is_ranked and not has_top and not names.is_indicator(top.variable):
        key = "level.ranks" if battery.questions[0].is_place else "level.rated"
        ends: dict[str, Value] = {"value": names.value(top), "least": names.value(bottom)}
        sentences, has_last = [message(key, low=round(scale[0]), high=round(scale[1]), **ends)], True
    tied = [_level_with(material, cells[at:][::way]) for at, way in ((0, 1), (1, -1))]
    ends_tied = [*tied[0], *tied[1]]
    if not is_ranked:
        headline = message("level.alike", count=len(cells), **_ends(material, cells))
    elif tied[0] == cells:
        headline, sentences, has_last = message("level.narrow.same", count=len(cells), value=names.value(top)), [], True
    elif scale and len(cells) > _LONG_LIST and in_deviations(top.value - bottom.value, top) < _NARROW:
        headline, sentences = message("level.narrow", count=len(cells), **_ends(material, cells)), [headline]
    elif headline.key == "level.topic" and ends_tied[2:] and length_of(_named(material, ends_tied)) <= _TIES:
        first, last = (_named(material, it) for it in tied)
        headline = message("level.topic.tied", topic=headline.values["topic"], first=first, last=last)
        sentences += _runners_up(material, cells)
    elif headline.key == "level.mean" and ends_tied[2:] and length_of(_named(material, ends_tied)) <= _TIES:
        first, last = (_named(material, it) for it in tied)
        headline = message("level.mean.tied", count=len(tied[0]), first=first, last=last)
        sentences += _runners_up(material, cells) * (not tied[0][1:])
    else:
        is_bipolar = bool(battery.answers) and not (is_nothing(battery.answers[-1]) or is_no(battery.answers[-1]))
        sentences += [*_split(material, battery, top) * is_bipolar, *_runners_up(material, cells)]
    sentences += _other_end(material, battery, cells, has_last and is_ranked)
    any_of, counted = _any(material, battery, top)
    sentences += [*_on_one_side(material, battery, cells), *any_of, *_unranked(material, battery), *mild]
    size = (OPENING + in_deviations(top.value - bottom.value, top)) * min(len(cells) / GRID, 1)
    active = sum(it.name in material.active for it in battery.questions)
    if (2 * active > len(material.active) or 2 * len(cells) > len(material.asked)) and (is_ranked or names.is_survey):
        size = FIRST
    elif not active and names.is_survey:
        size *= OPENING * is_ranked
    elif not names.is_survey or (material.subject and material.subject not in battery.questions):
        size = FILLER
    others = (
        it(material, cells) for it in (grid_finding, rivals_finding) if is_ranked and battery.questions[0].lead != NPS
    )
    if own_way := _among_raters(material, battery, cells) or next(filter(None, others), None):
        return replace(own_way, size=size)
    overall = [cell for it in opens_with(material, battery) if (cell := questions.cell(it.name, it.lead))]
    if len(overall) == 1:
        top, *_, bottom = rest = [it for it in cells if it not in overall]
        highest, lowest = (_end(material, rest[::way]) for way in (1, -1))
        ranking = message("level.of_the_rest", total=len(rest), first=highest, last=lowest)
        if _shown(names.value(top)) == _shown(names.value(bottom)):
            ranking = message("level.of_the_rest.alike", total=len(rest), value=names.value(top))
        headline, sentences = names.level(overall[0]), [*mild_too(material, overall[0]), ranking]
    evidence = Levels(battery, [it.variable for it in (*overall, top, bottom)])
    return Finding(headline, sentences, "level", size, evidence, "answers", [*overall, top, bottom, *counted])


def opens_with(material: Material, battery: Battery) -> list[Question]:
    """The spec's outcome where it is one of several ratings, or else its overall question."""
    outcome = [it for it in battery.ranked if it.name == material.spec.report.outcome and it.kind in ("mean", "scale")]
    outcome *= len(battery.ranked) >= GRID and not battery.questions[0].is_rank
    return outcome or [it for it in battery.questions if it.is_overall and it not in battery.ranked]


def mild_too(material: Material, cell: Cell) -> list[Message]:
    """A long scale's net leaves out those who only "Somewhat agree", and would pass for all who agree."""
    column, question = material.structure.variables[cell.variable], material.questions.all[cell.variable]
    if not cell.net or column.nets or column.nps or len(question.answers) not in (6, 7):
        return []
    scale = question.answers[:: 1 if question.answers[0] in nets_of(column)[cell.category or ""] else -1]
    is_alike = set(scale[2].casefold().split()) & set(scale[0].casefold().split()) and not is_nothing(scale[-1])
    if not is_alike or (mild := material.questions.cell(cell.variable, scale[2])) is None:
        return []
    answer = material.names.answer(cell.variable, scale[2])
    return [message("level.mild", answer=answer, net=cell.value, share=cell.value + mild.value)]


def _ends(material: Material, cells: Sequence[Cell]) -> dict[str, Value]:
    low, high = sorted((cells[0], cells[-1]), key=lambda it: it.value)
    return {"low": material.names.value(low), "high": material.names.value(high)}


def _item(material: Material, cell: Cell) -> Message:
    return message("level.item", question=material.names.variable(cell.variable), value=material.names.value(cell))


def _end(material: Material, cells: Sequence[Cell]) -> Message:
    """The first one's figure, with all the questions that share it."""
    tied = _named(material, _level_with(material, cells))
    return message("level.end", questions=tied, value=material.names.value(cells[0]))


def _level_with(material: Material, cells: Sequence[Cell]) -> list[Cell]:
    """The first, and those after it that are printed as the same figure."""
    figures = [_shown(material.names.value(it)) for it in cells]
    return [it for it, figure in zip(cells, figures, strict=True) if figure == figures[0]]


def _named(material: Material, cells: Sequence[Cell]) -> list[Message]:
    return [material.names.in_sentence(it.variable) for it in cells]


def _split(material: Material, battery: Battery, top: Cell) -> list[Message]:
    """The highest question is no bright spot if as many give its other end."""
    end = battery.ranked[0].quoted[-1]
    other = material.questions.cell(top.variable, end) if battery.kind == "scale" and top.is_share else None
    if other is None or end == top.category or other.value < _AS_MANY * top.value or battery.ranked[0].is_rank:
        return []
    does = material.names.does(top.variable, end or "", alone=True)
    return [message("level.split", question=material.names.variable(top.variable), share=other.value, does=does)]


def _runners_up(material: Material, cells: Sequence[Cell]) -> list[Message]:
    items = [_item(material, it) for it in cells[1:-1][:2]]
    if items and _level_with(material, cells)[1:]:
        tied = _named(material, _level_with(material, cells[:-1])[1:])
        return [message("level.tied", items=tied, count=len(tied), value=material.names.value(cells[0]))]
    if (
        items
        and not is_plain(cells[0], cells[1], 1)
        and in_deviations(cells[0].value - cells[1].value, cells[0]) < _CLOSE
    ):
        return [message("level.close", items=items[:1])]
    is_level = len(_level_with(material, cells[1:3])) > 1
    items = items if is_level or (len(cells) > _LONG_LIST and length_of(items) <= _ROOM) else items[:1]
    return [message("level.second", items=items, count=len(items))] * bool(items)


def _opposite(material: Material, battery: Battery, cells: Sequence[Cell]) -> list[Cell]:
    """Where good and bad things are asked alike, those that run against the top one, if they all come last."""
    direction = main_direction(material)
    loadings = direction.loadings if direction and battery.kind != "option" and not battery.questions[0].is_rank else {}
    side = loadings.get(cells[0].variable, 0)
    against = [it for it in cells if abs(side) >= WEAK and loadings.get(it.variable, 0) * side / abs(side) <= -WEAK]
    return against if 2 < len(against) < len(cells) - 2 and against == cells[-len(against) :] else []


def _other_end(material: Material, battery: Battery, cells: Sequence[Cell], is_told: bool) -> list[Message]:
    names, bottom = material.names, cells[-1]
    if against := _opposite(material, battery, cells):
        return [message("level.turned", total=len(against), item=_item(material, against[0]))]
    last: dict[str, Value] = {"item": _item(material, bottom)}
    opposite = battery.ranked[-1].quoted[-1]
    other = material.questions.cell(bottom.variable, opposite) if battery.kind == "scale" else None
    tied = _level_with(material, cells[:0:-1]) * (len(_level_with(material, cells)) < len(cells))
    if tied[1:] and length_of(_named(material, tied)) <= _TIES:
        return [message("level.last.tied", items=_named(material, tied), value=names.value(bottom))]
    if other and other.is_share and bottom.value < other.value < 0.9 - bottom.value:
        last |= {"does": names.does(other.variable, opposite or "", alone=True), "share": other.value}
        if is_told and names.verb(other.variable, opposite or "") in ("dislike", "distrust"):
            return [names.level(other)]
        key = "level.opposite" if is_told else "level.last.opposite"
        return [message(key, question=names.variable(bottom.variable), **last)]
    return [] if is_told else [message("level.last", **last)]


def _among_raters(material: Material, battery: Battery, cells: Sequence[Cell]) -> Finding | None:
    """Where many have never used a thing, its low figure is no poor rating. So the ranking leaves them out."""
    names, questions = material.names, material.questions
    if not cells[0].is_share or (opt_out := non_use(questions, battery.questions)) is None:
        return None
    fewest, count = max(TESTED_BASE, material.spec.min_group), len(cells)
    cells = [it for it in cells if it.n * (1 - opting_out(questions, it)) >= fewest]
    rated = {it.variable: among_raters(questions, it) for it in cells}
    if len(cells) < 2 or (len(cells) == count and max(rated[it.variable] - it.value for it in cells) < _DISTORTED):
        return None
    top, *_, bottom = order = sorted(rated, key=lambda it: -rated[it])
    overall = [cell for it in battery.questions if it.is_overall and (cell := questions.cell(it.name, it.lead))][:1]
    overall = [it for it in overall if it not in cells and it.n * (1 - opting_out(questions, it)) >= fewest]
    rows = [Ranked(names.variable(it.variable), among_raters(questions, it), True) for it in overall]
    rows += [Ranked(names.variable(it), rated[it], it in (top, bottom)) for it in order]
    does = names.does(top, cells[0].category or "")
    headline = message("level.raters", share=rated[top], does=does, least=rated[bottom], last=names.variable(bottom))
    errors = [it.se / (1 - opting_out(questions, it)) for it in cells if it.variable in (top, bottom)]
    if rated[top] - rated[bottom] <= _APART * math.hypot(*errors):
        headline = message("level.raters.alike", count=len(cells), low=rated[bottom], high=rated[top])
    answer = names.answer(opt_out.variable, opt_out.category or "")
    detail = message(
        "level.raters.detail", answer=answer, share=opt_out.value, question=names.variable(opt_out.variable)
    )
    caption = message("measured.raters", what=names.measured(*cells[0].key[:2], alone=True))
    levels = (names.level(replace(it, value=among_raters(questions, it))) for it in overall)
    sentences = [*(message("level.raters.overall", text=it) for it in levels), detail]
    sentences += [message("level.raters.few", count=count - len(cells))] * (len(cells) < count)
    return Finding(
        headline, sentences, "level", evidence=Ranking(material.latest(caption), rows), more="answers", cells=cells
    )


def _on_one_side(material: Material, battery: Battery, cells: Sequence[Cell]) -> list[Message]:
    """That all the ratings lie above the middle of their scale, or below it."""
    first = battery.questions[0]
    if first.is_rank or not first.rated or material.names.is_indicator(first.name):
        return []
    sides = {it.value > sum(first.rated) / 2 for it in cells}
    return [message(f"level.all_{'above' if True in sides else 'below'}")] * (len(sides) == 1)


def _unranked(material: Material, battery: Battery) -> list[Message]:
    """A stray 9 takes a question off its scale, and "second" would then be false without a word."""
    if not (scale := battery.questions[0].rated) or material.names.is_indicator(battery.questions[0].name):
        return []
    others = [it for it in material.asked if it.name in material.active and it.kind == "mean" and not it.rated]
    alike = [it.name for it in others if scale[0] <= material.questions.value(it) <= scale[1]]
    columns = [material.structure.variables[it] for it in alike]
    names = [material.names.in_sentence(it.name) for it in columns if not (it.unit or counts_things(it.label))]
    return [message("level.unranked", count=len(names), variables=names)] * bool(names)


def _any(material: Material, battery: Battery, top: Cell) -> tuple[list[Message], list[Cell]]:
    """Of a list of rare things, how many have any."""
    first, names = battery.questions[0], material.names
    is_list = first.kind == "option" or (first.kind == "binary" and is_yes(first.lead or ""))
    cell = at_least_one(material, battery.ranked) if is_list and 0 < top.value < 0.5 else None
    if cell is None or not 0 < cell.value < NEARLY_ALL:
        return [], []
    if first.kind == "option" or names.is_asked(first.name, first.lead):
        does = names.does(first.name, first.lead or "", about=message("name.any"))
        return [message("level.share", share=cell.value, does=does)], [cell]
    return [message("level.any.applies", share=cell.value)], [cell]


def _shown(figure: Amount | float) -> float:
    return round(figure.value, figure.decimals) if isinstance(figure, Amount) else round(figure, 2)
