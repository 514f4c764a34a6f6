"""A gap that runs the same way through nearly all of a battery, or of the measures."""

from dataclasses import replace
from statistics import fmean

from reportgen.findings.evidence import Gap
from reportgen.findings.gap_headlines import broad_headline
from reportgen.findings.gap_shape import in_order
from reportgen.findings.gap_words import gap_figures
from reportgen.findings.gaps import in_deviations, is_plain, width_of
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.opt_outs import is_of_opt_outs
from reportgen.findings.questions import Questions
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, message

_BROAD, _NEARLY_ALL, _TRIFLING = 6, 0.75, 0.125
_TYPICAL = 0.6
"""The share of the widest gap that the average one must reach, for the battery to be the news."""


def with_breadth(material: Material, questions: Questions, finding: Finding, told: Gap) -> Finding | None:
    names, name = material.names, told.question.name
    battery = [own for it in material.batteries if told.question in it.questions for own in it.questions]
    is_measures = told.question.kind == "mean" and not material.is_in_battery(name)
    battery = [it for it in battery if it.name != told.by and (it.name in material.active or not is_measures)]
    if told.low is None or len(battery) < _BROAD or not (is_measures or material.is_in_battery(name)):
        return None
    found = (
        [questions.cell(it.name, told.overall.category, told.by, own.group) for own in (told.high, told.low)]
        for it in battery
    )
    pairs = [(high, low) for high, low in found if high and low]
    along = [
        it
        for it in pairs
        if it[0].value - it[1].value > _TRIFLING * width_of(told) * (not is_measures)
        and is_plain(*it, 1)
        and not is_of_opt_outs(questions, *it)
    ]
    if len(along) < _NEARLY_ALL * len(battery) or (is_measures and told.question == material.declared_subject):
        return None
    if is_measures:
        return replace(finding, sentences=[*finding.sentences, _of_measures(material, told, along)])
    is_all = len(along) == len(battery)
    is_typical = fmean(high.value - low.value for high, low in pairs) >= _TYPICAL * width_of(told)
    items = message("name.every" if is_all else "name.most_items")
    if is_typical and not material.is_subject(name) and (headline := broad_headline(names, told, items)):
        # With no headline to lean on, the example names its own question.
        example = message("structure.example", text=gap_figures(names, told, message("name.every")))
        return replace(finding, headline=headline, sentences=[example])
    key = "gap.broad" + ".two" * (len(told.cells) > 2) + ".all" * is_all
    return replace(finding, sentences=[*finding.sentences, message(key, count=len(along), total=len(battery))])


def _of_measures(material: Material, told: Gap, along: list[tuple[Cell, Cell]]) -> Message:
    names, ends = material.names, in_order(material.names, told)
    along = sorted(along, key=lambda it: -round(in_deviations(it[0].value - it[1].value, it[0]), 9))
    others = [names.in_sentence(it.variable) for it, _ in along if it.variable != told.question.name]
    first, second = (names.group(told.by, it.group or "") for it in ends)
    return message(
        "gap.broad.measures",
        first=first,
        second=second,
        more=message("degree.higher" if ends[0] is told.high else "degree.lower"),
        items=[*others[:2], message("format.others", count=len(others) - 2)],
    )
