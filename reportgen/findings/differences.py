"""Who differs: for each grouping, its widest gap."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.findings.evidence import Gap, Gaps
from reportgen.findings.gap_words import gap_finding
from reportgen.findings.gaps import gap_on, widest_gaps
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.tables.cells import LOW_BASE
from reportgen.text.message import message

_LEVEL, _LEVEL_WITH_WAVES, _LEVEL_ON_AXES = 0.04, 0.004, 0.001
"""Page 1's share of the 5%. In a periodic report, the changes take most of it."""
_LESSER, _ASIDE, _FOREMOST, _SUBJECT = 0.6, 0.3, 1.4, 3
"""Factors of a gap's size."""
_STAND_INS, _NO_GAP = 3, 0.1


def gap_findings(material: Material) -> Iterator[Finding]:
    table = material.structure.contingency
    for by in (it for it in material.groupings if not (table and it == table.row_variable)):
        gaps = told_gaps(material, by)
        # The next ones stand in where the first would repeat another finding.
        yield from filter(None, (gap_finding(material, gaps[at:]) for at in range(min(len(gaps), _STAND_INS))))
        if by == _first_asked_for(material) and not widest_gaps(material.questions, by):
            yield from _no_gap(material, by)


def _first_asked_for(material: Material) -> str | None:
    return next((it for it in material.groupings if it not in material.active and it != material.classes), None)


def told_gaps(material: Material, by: str) -> list[Gap]:
    description = material.results.description
    level = _LEVEL_WITH_WAVES if material.results.comparison else _LEVEL
    placed = [it for it in (*description.groups, *description.classes) if it.variable == by]
    on_axes = any(it.p.min(initial=1) < _LEVEL_ON_AXES for it in placed)
    is_active = by in material.active and material.structure.independence[1]["p"] < _LEVEL_ON_AXES
    gaps = widest_gaps(material.questions, by, material.asked, level, on_axes or is_active)
    told = [replace(it, size=it.size * _interest(material, it)) for it in gaps if not _is_definition(material, it)]
    return sorted(told, key=lambda it: -it.size)


def _interest(material: Material, gap: Gap) -> float:
    name, by = gap.question.name, gap.high.by
    # The two ends of many groups lie further apart than two halves do, and concern fewer people.
    interest = (1 + sum(it.weighted_n for it in (gap.high, gap.low) if it) / gap.overall.weighted_n) / 2
    if material.is_outcome(name):
        # Among a survey's questions, the widest gaps are often the obvious ones, such as marital status by age.
        interest *= _SUBJECT if material.names.is_survey and not material.classes else _FOREMOST
    elif by == _first_asked_for(material) and not material.classes:
        interest *= _FOREMOST
    elif material.classes not in (None, by):
        interest *= _ASIDE
    # A link between two active answers is the structure's to tell.
    is_within = by in material.active and gap.question.kind != "mean"
    if is_within and (material.structure.numbers or _first_asked_for(material)):
        interest *= _LESSER
    return interest * (_LESSER if material.names.is_skewed(name) else 1)


def _is_definition(material: Material, gap: Gap) -> bool:
    """Every town lies in one country, and electric heating runs on electricity: that is no finding."""
    question, by, questions = gap.question, gap.high.by or "", material.questions
    if question.kind not in ("nominal", "binary") or (material.names.is_survey and by not in material.active):
        return False
    cells = [
        [questions.cell(question.name, it, by, group) for group in questions.groups[by]] for it in question.answers
    ]
    given = [[bool(it and it.value) for it in own] for own in cells]
    is_nested = all(sum(it) <= 1 for it in given) or all(sum(it) <= 1 for it in zip(*given, strict=True))
    is_same = (gap.overall.category or "").casefold() == (gap.high.group or "").casefold()
    return is_nested or (is_same and question.kind == "nominal")


def _no_gap(material: Material, by: str) -> Iterator[Finding]:
    """The analyst's first grouping deserves an answer, even if it is no."""
    found = (gap_on(material.questions, it, it.lead, by, LOW_BASE) for it in material.asked)
    if widest := sorted((it for it in found if it and it.low), key=lambda it: -round(it.size, 9))[:3]:
        headline = message("gap.none", by=material.names.variable(by))
        yield Finding(headline, [message("gap.none.detail")], "nothing", _NO_GAP, Gaps(widest), "differences")
