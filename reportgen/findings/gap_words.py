"""Puts a gap between groups into words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from reportgen.findings.evidence import Gap, Gaps, Ranked, Ranking
from reportgen.findings.gaps import FEWEST_DESCRIBED, is_plain
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.text.message import Message, Value, message
from reportgen.text.polarity import is_yes

_DRAWN, _SHARP = 4, 0.5
Medians = dict[str | None, float]


def gap_finding(material: Material, gaps: Sequence[Gap]) -> Finding | None:
    """Tells the first gap, and the next one between the same two groups. None where the medians disagree with it."""
    names, first = material.names, gaps[0]
    gaps = [first, *(_aligned(material, it, first.overall.category) for it in gaps[1:])]
    name, by, evidence = first.question.name, first.high.by or "", Gaps(gaps[:_DRAWN])
    finding = Finding(gap_headline(names, first), [], "gap", first.size, evidence, "differences")
    if (medians := _medians(material, first.high, first.low)) is not None:
        if not first.low or medians[first.high.group] <= medians[first.low.group]:
            return None
        first, bars = _by_median(material, first, medians)
        finding = replace(finding, headline=gap_headline(names, first), evidence=bars)
    opening = _figures(names, first.high, first.low or first.overall, medians)
    if first.low:
        opening = message("gap.by", by=names.variable(by), text=opening)
    topics = frozenset([("by", by), frozenset([name, by]), *[("of", name)] * (not material.is_outcome(name))])
    cells = [it for it in (first.high, first.low) if it]
    return replace(finding, sentences=[opening, *_also(material, first, gaps[1:])], cells=cells, topics=topics)


def _aligned(material: Material, gap: Gap, figure: str | None) -> Gap:
    """On the first gap's answer where it has it, so that a chart's rows read alike."""
    overall = material.questions.cell(gap.question.name, figure) if figure in gap.question.quoted else None
    return replace(gap, overall=overall) if overall and gap.low else gap


def _medians(material: Material, first: Cell, second: Cell | None) -> Medians | None:
    """None where the means may be quoted."""
    if second is None or not material.names.is_skewed(first.variable):
        return None
    medians = material.source.medians(first.variable, first.by or "")
    # Where most rows have one value, such as no children, the median says nothing.
    is_telling = {first.group, second.group} <= medians.keys() and any(medians[it.group] for it in (first, second))
    return medians if is_telling else None


def _by_median(material: Material, gap: Gap, medians: Medians) -> tuple[Gap, Ranking]:
    names, name, by = material.names, gap.question.name, gap.high.by or ""
    found = (material.questions.cell(name, None, by, group) for group in material.questions.groups[by])
    cells = [it for it in found if it and it.n >= FEWEST_DESCRIBED and it.group in medians]
    ranked = sorted(cells, key=lambda it: -medians[it.group])
    large = [it for it in ranked if it.n >= min(gap.high.n, (gap.low or gap.high).n, TESTED_BASE)]
    rows = [
        Ranked(names.group_of_base(it), names.median(name, medians[it.group]), it in (large[0], large[-1]))
        for it in (cells if material.structure.variables[by].kind == "ordinal" else ranked)
    ]
    what = message("measured.median", question=names.variable(name))
    caption = material.latest(message("measured.by", what=what, by=names.variable(by)))
    return replace(gap, high=large[0], low=large[-1]), Ranking(caption, rows)


def _figures(names: Names, first: Cell, second: Cell, medians: Medians | None = None) -> Message:
    """`second` is another group's cell, or everyone's. The text has named the grouping."""
    by, variable, category = first.by or "", first.variable, first.category
    values: dict[str, Value] = {"here": names.value(first), "there": names.value(second)}
    values |= {"what": names.quantity(variable, category), "first": names.answer(by, first.group or "")}
    if medians is not None:
        values |= {key: names.median(variable, medians[it.group]) for key, it in (("here", first), ("there", second))}
        values["what"] = message("quantity.median", question=names.variable(variable))
    if second.by is None:
        return message("gap.value.alone", **values | {"first": names.group(by, first.group or "")})
    values["second"] = names.answer(by, second.group or "")
    if first.is_share and _stand_alone(names, first, second):
        return message("gap.share", does=names.does(variable, category or ""), **values)
    return message("gap.value", **values)


def _stand_alone(names: Names, *cells: Cell) -> bool:
    """Whether the groups' own names say who they are, as "Women" does and "Under 30" does not."""
    return all(isinstance(names.group(it.by or "", it.group or ""), str) for it in cells)


def _also(material: Material, told: Gap, others: Sequence[Gap]) -> list[Message]:
    names = material.names
    if told.question.name == material.classes:
        return []
    if told.low is None:
        return [_figures(names, it.high, it.overall) for it in others[:1]]
    for gap in others:
        one, other = (material.questions.cell(*gap.overall.key[:2], it.by, it.group) for it in (told.high, told.low))
        if not (one and other and is_plain(one, other) and gap.size > told.size / 4):
            continue
        high, low = sorted([one, other], key=lambda it: -it.value)
        medians = _medians(material, high, low)
        if medians is None and one.category == told.high.category and not names.is_skewed(told.question.name):
            key = "gap.also" if one is high else "gap.also.reversed"
            return [
                message(key, question=names.variable(one.variable), here=names.value(one), there=names.value(other))
            ]
        if medians is None or medians[high.group] > medians[low.group]:
            return [_figures(names, high, low, medians)]
    return []


def gap_headline(names: Names, gap: Gap) -> Message:
    name, figure, by = gap.question.name, gap.overall.category, gap.high.by or ""
    form = "share" if gap.overall.is_share or names.is_indicator(name) else "value"
    values: dict[str, Value] = {"what": names.subject(name, figure), "question": names.variable(name)}
    values |= {"by": names.variable(by), "first": names.group(by, gap.high.group or "")}
    if gap.low is None:
        return message(f"gap.{form}.{'above' if gap.high.value > gap.overall.value else 'below'}", **values)
    cells = [it for group in names.questions.groups[by] if (it := names.questions.cell(name, figure, by, group))]
    if way := _slope(names, by, cells):
        return message(f"gap.{way}", **values)
    if len(cells) == 2 and any(is_yes(it.group or "") for it in cells):
        return message(f"gap.{form}.{'with' if is_yes(gap.high.group or '') else 'without'}", **values)
    if not _stand_alone(names, gap.high, gap.low):
        return message("gap.varies", **values)
    values["second"] = names.group(by, gap.low.group or "")
    if form == "share" and gap.question.kind == "scale" and names.kind(name, figure) == "answer":
        return message("gap.differ.sharply" if gap.size > _SHARP else "gap.differ", **values)
    figures = [it.value for it in cells]
    are_ends = len(cells) > 2 and (gap.high.value, gap.low.value) == (max(figures), min(figures))
    return message(f"gap.{form}.{'extremes' if are_ends and not names.is_skewed(name) else 'higher'}", **values)


def _slope(names: Names, by: str, cells: Sequence[Cell]) -> str | None:
    """Only a grouping of numbers is known to run from low to high."""
    numbers = [int(it.group) for it in cells if it.group and it.group.isdecimal()]
    is_rising = by in names.structure.model.coding.cuts or (len(numbers) == len(cells) and numbers == sorted(numbers))
    steps = {later.value > earlier.value for earlier, later in pairwise(cells)}
    if not is_rising or len(cells) < 3 or len(steps) > 1:
        return None
    return "rises" if steps.pop() else "falls"
