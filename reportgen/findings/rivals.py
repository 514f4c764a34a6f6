"""A battery that asks the same things of two rivals, such as two candidates, or of each of several situations."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.findings.evidence import Dots, Ranked, Ranking
from reportgen.findings.gaps import in_deviations
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.questions import Battery
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, Value, message
from reportgen.text.polarity import is_catch_all, is_denial, is_draw, is_unsure
from reportgen.text.verbs import is_stance

_SPLITS = (
    r"(?P<rival>.+?)(: | [-–] )(?P<item>.+)",
    r"(?P<item>.+)(: | [-–] )(?P<rival>.+)",
    r"(?P<rival>\S+) (?P<item>.+)",
)
_FEWEST, _MOST, _TOLD, _SURE, _PAIRED = 3, 10, 2, 2.0, 0.7
_MOST_PEOPLE = 0.5
_OF_MANY = 1.5
"""The highest and the lowest of several lie further apart by luck than a given two do."""


def _split(material: Material, cells: Sequence[Cell], pattern: str) -> dict[str, dict[str, Cell]]:
    table: dict[str, dict[str, Cell]] = defaultdict(dict)
    for cell in cells:
        if found := re.fullmatch(pattern, material.names.variable(cell.variable)):
            table[found["rival"]][found["item"]] = cell
    return table


def _pairs(material: Material, cells: Sequence[Cell]) -> tuple[list[str], dict[str, list[Cell]]]:
    """The two rivals, and each item's cell for both. Nothing unless most labels are among these."""
    for pattern in _SPLITS:
        table = _split(material, cells, pattern)
        rivals = sorted(sorted(table, key=lambda it: -len(table[it]))[:2])
        items = sorted(table[rivals[0]].keys() & table[rivals[1]]) if rivals[1:] else []
        if len(items) >= max(_FEWEST, _PAIRED * len(cells) / 2):
            return rivals, {it: [table[rival][it] for rival in rivals] for it in items}
    return [], {}


def grid_finding(material: Material, cells: Sequence[Cell]) -> Finding | None:
    """Labels such as "Shop closes: would shout" cross two lists, and each list is ranked by its averages."""
    names, table = material.names, _split(material, cells, _SPLITS[0])
    items = list(dict.fromkeys(item for own in table.values() for item in own))
    if min(len(table), len(items)) < _FEWEST or not sum(map(len, table.values())) == len(table) * len(items) == len(
        cells
    ):
        return None
    values = np.array([[own[item].value for item in items] for own in table.values()])
    lists = sorted(((list(table), values.mean(axis=1)), (items, values.mean(axis=0))), key=lambda it: -np.ptp(it[1]))
    rows, sentences, error = list[Ranked](), list[Message](), _OF_MANY * max(it.se for it in cells)
    for (labels, means), over in zip(lists, lists[::-1], strict=True):
        order, heading = np.argsort(-means.round(9), kind="stable").tolist(), message("grid.over", count=len(over[0]))
        figures = [names.figure(*cells[0].key[:2], means.item(it)) for it in order]
        rows += [
            Ranked(labels[it], figure, it in (order[0], order[-1]), heading if it == order[0] else "")
            for it, figure in zip(order, figures, strict=True)
        ]
        ends = {"first": labels[order[0]], "last": labels[order[-1]]}
        if np.ptp(means) > _SURE * error * np.sqrt(2 / len(over[0])):
            key = "grid.ends.also" if sentences else "grid.ends"
            sentences.append(message(key, high=figures[0], low=figures[-1], **ends))
    if not sentences:
        return None
    caption = names.measured(*cells[0].key[:2], alone=True)
    if lead := cells[0].is_share and cells[0].category:
        does = names.does(cells[0].variable, lead, about=message("name.quoted", text=sentences[0].values["first"]))
        sentences[0] = message("grid.ends.share", does=does, **sentences[0].values)
    evidence = Ranking(material.latest(caption), rows)
    return Finding(sentences[0], sentences[1:], "level", evidence=evidence, more="answers", cells=cells[:1])


def rivals_finding(material: Material, cells: Sequence[Cell]) -> Finding | None:
    rivals, pairs = _pairs(material, cells)
    if finding := _item_by_item(
        material, "rivals", rivals, pairs, material.names.measured(*cells[0].key[:2], alone=True)
    ):
        # The highest and the lowest of the battery's other questions, which would go untold.
        rest = [it for it in cells if all(it not in own for own in pairs.values())]
        return replace(finding, sentences=[*finding.sentences, *map(material.names.level, rest[:1] + rest[1:][-1:])])
    return None


def contest_finding(material: Material, battery: Battery) -> Finding | None:
    """Questions that each ask for one of the same names, as in "Which party is best on this?". The two commonest."""
    names, cell = material.names, material.questions.cell
    named = [it for it in battery.answers if not (is_denial(it) or is_unsure(it) or is_catch_all(it) or is_draw(it))]
    shares = {it: [cell(own.name, it) for own in battery.questions] for it in battery.answers}
    rivals = sorted(named, key=lambda it: -round(sum(own.value for own in shares[it] if own), 9))[:2]
    if battery.kind != "nominal" or any(map(is_stance, named)) or len(rivals) < 2 or len(battery.questions) < _FEWEST:
        return None
    pairs = {
        names.variable(one.variable): [one, other]
        for one, other in zip(*(shares[it] for it in rivals), strict=True)
        if one and other
    }
    # A third name that comes first anywhere must not be left out, nor a draw that most give.
    others = [it for name, own in shares.items() for it in own if it and name not in rivals]
    others = [it for it in others if it.category in named or it.value > _MOST_PEOPLE]
    if len(pairs) < len(battery.questions) or any(
        it.value >= max(own.value for own in pairs[names.variable(it.variable)]) for it in others
    ):
        return None
    labels = [names.answer(battery.questions[0].name, it) for it in rivals]
    return _item_by_item(material, "contest", labels, pairs, message("measured.answers"))


def _item_by_item(
    material: Material, family: str, rivals: Sequence[Text], pairs: dict[str, list[Cell]], caption: Message
) -> Finding | None:
    names = material.names

    def lead(item: str, side: int) -> float:
        """The same people give both answers, and no link between them makes the error larger than this sum."""
        one, other = pairs[item][:: -1 if side else 1]
        return round(in_deviations(max(one.value - other.value - _SURE * (one.se + other.se), 0), one), 9)

    won = {side: sorted((it for it in pairs if lead(it, side)), key=lambda it: -lead(it, side)) for side in (0, 1)}
    if not (sides := sorted((it for it in won if won[it]), key=lambda it: -len(won[it]))):
        return None
    first, last = sides[0], sides[-1]
    words: dict[str, Value] = {
        "first": rivals[first],
        "second": rivals[1 - first],
        "item": won[first][0],
        "other": won[last][0],
    }
    key = "both" if sides[1:] else "all" if len(won[first]) == len(pairs) else "one"
    headline = message(f"{family}.{key}", count=len(won[first]), lost=len(won[last]), total=len(pairs), **words)
    sentences = [
        message(
            f"{family}.ahead",
            rival=rivals[side],
            items=[
                message(
                    "rivals.item", item=it, here=names.value(pairs[it][side]), there=names.value(pairs[it][1 - side])
                )
                for it in won[side][: _TOLD + 1]
            ],
        )
        for side in sides
    ]
    order = sorted(pairs, key=lambda it: -round(abs(pairs[it][0].value - pairs[it][1].value), 9))[:_MOST]
    order.sort(key=lambda it: round(pairs[it][1 - first].value - pairs[it][first].value, 9))
    caption = caption if len(order) == len(pairs) else message("measured.part", what=caption)
    rows = [(it, [names.value(cell) for cell in pairs[it]]) for it in order]
    evidence = Dots(material.latest(caption), rivals, rows, [won[it][0] for it in sides])
    return Finding(headline, sentences, "level", evidence=evidence, more="answers", cells=pairs[won[first][0]])
