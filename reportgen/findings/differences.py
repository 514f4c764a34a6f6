"""Who differs: for each grouping, its widest gap."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from reportgen.findings.evidence import Gap, Gaps, Ranked, Ranking
from reportgen.findings.gaps import FEWEST_DESCRIBED, is_plain, widest_gaps
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.text.message import Message, message

_LEVEL, _LEVEL_WITH_WAVES, _LEVEL_ON_AXES = 0.04, 0.004, 0.001
"""Page 1's share of the 5%. In a periodic report, the changes take most of it."""
_DRAWN = 4
_BY_MEDIAN, _ASIDE, _RATE, _FIRST_LISTED = 0.7, 0.3, 1.5, 1.4
"""Factors of a gap's size: for a skewed number, beside a class, for a class's rate, and for the first measure."""


def gap_findings(material: Material) -> Iterator[Finding]:
    for by in material.groupings:
        if material.structure.contingency and by == material.structure.contingency.row_variable:
            continue
        gaps = told_gaps(material, by)
        # The next ones stand in where the first would repeat another finding.
        for skipped in range(min(len(gaps), 3)):
            if finding := gap_finding(material, gaps[skipped:]):
                yield finding


def told_gaps(material: Material, by: str) -> list[Gap]:
    description = material.results.description
    level = _LEVEL_WITH_WAVES if material.results.comparison else _LEVEL
    placed = [it for it in (*description.groups, *description.classes) if it.variable == by]
    on_axes = any(it.p.min(initial=1) < _LEVEL_ON_AXES for it in placed)
    is_active = by in material.active and material.structure.independence[1]["p"] < _LEVEL_ON_AXES
    gaps = widest_gaps(material.questions, by, material.asked, level, on_axes or is_active)

    def weighed(gap: Gap) -> Gap:
        name = gap.question.name
        beside_class = 1 if material.classes in (None, by) else _RATE if name == material.classes else _ASIDE
        # The two ends of many groups lie further apart than two halves do, and concern fewer people.
        covered = sum(it.weighted_n for it in (gap.high, gap.low) if it) / gap.overall.weighted_n
        size = gap.size * beside_class * (1 + covered) / 2
        if by in material.active and gap.question.kind != "mean" and (material.structure.numbers or description.groups):
            # A link between two active answers is the structure's to tell.
            size *= _BY_MEDIAN
        if is_outcome(material, name) and not material.classes:
            size *= _FIRST_LISTED
        return replace(gap, size=size * (_BY_MEDIAN if material.names.is_skewed(name) else 1))

    told = [it for it in gaps if not _is_definition(material, it)]
    return sorted(map(weighed, told), key=lambda it: -it.size)


def is_outcome(material: Material, name: str) -> bool:
    """The class or, among measures, the first, since an analyst lists first what matters most."""
    first = material.asked[0]
    return (
        name == material.classes
        if material.classes
        else name == first.name and first.kind == "mean" and not first.rated
    )


def _is_definition(material: Material, gap: Gap) -> bool:
    """Every town lies in one country, and electric heating runs on electricity: that is no finding."""
    question, by, questions = gap.question, gap.high.by or "", material.questions
    if question.kind not in ("nominal", "binary") or not {by, question.name} <= {
        *material.active,
        material.classes,
        *material.groupings,
    }:
        return False
    groups = questions.groups[by]
    given = [
        [bool((it := questions.cell(question.name, answer, by, group)) and it.value) for group in groups]
        for answer in question.answers
    ]
    is_nested = all(sum(it) <= 1 for it in given) or all(sum(it) <= 1 for it in zip(*given, strict=True))
    is_same = (gap.overall.category or "").casefold() == (
        gap.high.group or ""
    ).casefold() and question.kind == "nominal"
    return (is_nested or is_same) and not (material.names.is_survey and by not in material.active)


def gap_finding(material: Material, gaps: Sequence[Gap]) -> Finding | None:
    """Tells the first gap, and the next one between the same two groups."""
    names, first = material.names, gaps[0]
    gaps = [first, *(_aligned(material, it, first.overall.category) for it in gaps[1:])]
    name, by = first.question.name, first.high.by or ""
    cells, evidence = [it for it in (first.high, first.low) if it], Gaps(gaps[:_DRAWN])
    topics = frozenset([("by", by), frozenset([name, by]), *[("of", name)] * (not is_outcome(material, name))])
    finding = Finding(gap_headline(names, first), [], "gap", first.size, evidence, "differences", cells, topics)
    if (medians := _medians(material, first.high, first.low)) is None:
        finding = replace(finding, sentences=[_figures(names, first.high, first.low, first.overall)])
    elif first.low and medians[first.high.group] > medians[first.low.group]:
        first = _by_extreme_medians(material, first, medians)
        finding = _by_median(material, replace(finding, headline=gap_headline(names, first)), first, medians)
    else:
        return None
    opening = finding.sentences[0]
    if first.low and all(isinstance(it, str) for it in _groups(names, first.high, first.low).values()):
        # The groups' own names do not say what they are groups of.
        opening = message("gap.by", by=names.variable(by), text=opening)
    return replace(finding, sentences=[opening, *_also(material, first, gaps[1:])])


def _aligned(material: Material, gap: Gap, figure: str | None) -> Gap:
    """On the first gap's answer where it has it, so that a chart's rows read alike."""
    overall = material.questions.cell(gap.question.name, figure) if figure in gap.question.quoted else None
    return replace(gap, overall=overall) if overall and gap.low else gap


def _medians(material: Material, first: Cell, second: Cell | None) -> dict[str | None, float] | None:
    """None where the means may be quoted."""
    if second is None or not material.names.is_skewed(first.variable):
        return None
    medians = material.source.medians(first.variable, first.by or "")
    # Where most rows have one value, such as no children, the median says nothing.
    is_telling = {first.group, second.group} <= medians.keys() and any(medians[it.group] for it in (first, second))
    return medians if is_telling else None


def _by_extreme_medians(material: Material, gap: Gap, medians: dict[str | None, float]) -> Gap:
    cells = [material.questions.cell(gap.question.name, None, gap.high.by, it) for it in medians]
    large = [it for it in cells if it and it.n >= min(gap.high.n, (gap.low or gap.high).n, TESTED_BASE)]
    return replace(
        gap, high=max(large, key=lambda it: medians[it.group]), low=min(large, key=lambda it: medians[it.group])
    )


def _by_median(material: Material, finding: Finding, gap: Gap, medians: dict[str | None, float]) -> Finding:
    names, name, by = material.names, gap.question.name, gap.high.by or ""
    assert gap.low is not None
    cells = [material.questions.cell(name, None, by, group) for group in material.questions.groups[by]]
    groups = [it.group for it in cells if it and it.n >= FEWEST_DESCRIBED and it.group in medians]
    if material.structure.variables[by].kind != "ordinal":
        groups.sort(key=lambda it: -medians[it])
    told = gap.high.group, gap.low.group
    rows = [Ranked(names.answer(by, it or ""), names.median(name, medians[it]), it in told) for it in groups]
    caption = message(
        "measured.by", what=message("measured.median", question=names.variable(name)), by=names.variable(by)
    )
    sentence = _median_figures(names, gap.high, gap.low, medians)
    return replace(finding, sentences=[sentence], evidence=Ranking(material.latest(caption), rows))


def _median_figures(names: Names, first: Cell, second: Cell, medians: dict[str | None, float]) -> Message:
    here, there = (names.median(first.variable, medians[it.group]) for it in (first, second))
    what = message("quantity.median", question=names.variable(first.variable))
    return message("gap.value", what=what, here=here, there=there, **_groups(names, first, second))


def _groups(names: Names, first: Cell, second: Cell | None) -> dict[str, str | Message]:
    one, other = (names.group(it.by or "", it.group or "") if it else "" for it in (first, second))
    return {"first": one, "second": other}


def _figures(names: Names, first: Cell, second: Cell | None, overall: Cell) -> Message:
    values = {"here": names.value(first), "there": names.value(second or overall)} | _groups(names, first, second)
    alone = ".alone" * (second is None)
    if first.is_share:
        return message(f"gap.share{alone}", does=names.does(first.variable, first.category or ""), **values)
    return message(f"gap.value{alone}", what=names.quantity(first.variable, first.category), **values)


def against_rest(names: Names, cell: Cell) -> Message:
    assert cell.versus_rest is not None
    rest = names.figure(
        cell.variable, cell.category, max(cell.value - cell.versus_rest.difference, 0 if cell.is_share else -math.inf)
    )
    values = {"here": names.value(cell), "there": rest, "first": names.label(cell.by or "", cell.group)}
    if cell.is_share:
        return message("gap.share.rest", does=names.does(cell.variable, cell.category or ""), **values)
    return message("gap.value.rest", what=names.quantity(cell.variable, cell.category), **values)


def _also(material: Material, told: Gap, others: Sequence[Gap]) -> list[Message]:
    names = material.names
    if told.question.name == material.classes:
        return []
    if told.low is None:
        return [_figures(material.names, it.high, None, it.overall) for it in others[:1]]
    for gap in others:
        one, other = (material.questions.cell(*gap.overall.key[:2], it.by, it.group) for it in (told.high, told.low))
        if one and other and is_plain(one, other) and gap.size > told.size / 4:
            high, low = sorted([one, other], key=lambda it: -it.value)
            if (medians := _medians(material, high, low)) is None:
                if one.category != told.high.category or names.is_skewed(told.question.name):
                    return [_figures(names, high, low, gap.overall)]
                figures = {"here": names.value(one), "there": names.value(other)}
                key = "gap.also" if one is high else "gap.also.reversed"
                return [message(key, question=names.variable(one.variable), **figures)]
            if medians[high.group] > medians[low.group]:
                return [_median_figures(material.names, high, low, medians)]
    return []


def gap_headline(names: Names, gap: Gap) -> Message:
    name, figure, by = gap.question.name, gap.overall.category, gap.high.by or ""
    values = _groups(names, gap.high, gap.low)
    values |= {"what": names.subject(name, figure), "question": names.variable(name)}
    form = "share" if gap.overall.is_share or names.is_indicator(name) else "value"
    if gap.low is None:
        return message(f"gap.{form}.{'above' if gap.high.value > gap.overall.value else 'below'}", **values)
    if way := _slope(names, gap):
        return message(f"gap.{way}", by=names.variable(by), **values)
    if form == "share" and gap.question.kind == "scale" and names.kind(name, figure) == "answer":
        return message("gap.differ.sharply" if gap.size > 0.5 else "gap.differ", **values)
    return message(f"gap.{form}.{'extremes' if _are_extremes(names, gap) else 'higher'}", **values)


def _are_extremes(names: Names, gap: Gap) -> bool:
    by, questions = gap.high.by or "", names.questions
    values = [it.value for group in questions.groups[by] if (it := questions.cell(*gap.overall.key[:2], by, group))]
    is_mean = not names.is_skewed(gap.question.name) and gap.low is not None
    return is_mean and len(values) > 2 and (gap.high.value, gap.low and gap.low.value) == (max(values), min(values))


def _slope(names: Names, gap: Gap) -> str | None:
    """Only a grouping of numbers is known to run from low to high."""
    by, questions = gap.high.by or "", names.questions
    cells = [it for group in questions.groups[by] if (it := questions.cell(*gap.overall.key[:2], by, group))]
    numbers = [int(it.group) for it in cells if it.group and it.group.isdecimal()]
    is_rising = by in names.structure.model.coding.cuts or (len(numbers) == len(cells) and numbers == sorted(numbers))
    steps = {later.value > earlier.value for earlier, later in pairwise(cells)}
    if not is_rising or len(cells) < 3 or len(steps) > 1:
        return None
    return "rises" if steps.pop() else "falls"
