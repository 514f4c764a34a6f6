"""What else sets two groups apart, where it could account for most of the gap between them."""

from dataclasses import replace

from reportgen.findings.evidence import Breakdown, Gap, Gaps
from reportgen.findings.gap_shape import in_order
from reportgen.findings.gaps import gap_on, is_plain
from reportgen.findings.likeness import closest_to, correlation, make_up_gap
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.tables.cells import TESTED_BASE, Cell
from reportgen.text.message import Message, message

_MOST = 0.6
"""The share of a gap that another column must account for."""


def with_confound(material: Material, finding: Finding) -> Finding:
    """It takes a pass over the rows, so it is asked only of the findings that were chosen."""
    if finding.kind != "gap" or not isinstance(finding.evidence, Breakdown | Gaps):
        return finding
    gap = finding.evidence.gaps[0]
    if gap.low is None or gap.of_medians or gap.size <= 0 or gap.by not in material.groupings:
        return finding
    doubt = _by_make_up(material, gap, gap.low) or _by_number(material, gap, gap.low)
    # It takes the place of the lesser gaps.
    return replace(finding, sentences=[finding.sentences[0], doubt]) if doubt else finding


def _by_make_up(material: Material, gap: Gap, low: Cell) -> Message | None:
    """As netball players are women, and sprinters mostly men."""
    names, width = material.names, gap.high.value - low.value
    groupings = [it for it in material.asked_for if it not in (gap.by, gap.question.name)]
    found = (gap_on(material.questions, gap.question, gap.overall.category, it, TESTED_BASE) for it in groupings)
    rivals = [it for it in found if it and it.low and it.high.value - it.low.value >= _MOST * width]
    crossed = material.broken_down([it.by for it in rivals], [gap.by]) if rivals else material.questions
    rival = max(rivals, key=lambda it: round(make_up_gap(crossed, it, gap), 9), default=None)
    if rival is None or make_up_gap(crossed, rival, gap) < _MOST * width:
        return None
    found_pairs = (
        [crossed.cell(rival.by, it.group, gap.by, own.group) for own in in_order(names, gap)] for it in rival.cells
    )
    pairs = [(one, other) for one, other in found_pairs if one and other]
    one, other = max(pairs, key=lambda it: round(it[0].value - it[1].value, 9))
    group = names.answer(rival.by, one.category or "")
    return message("gap.make_up", by=names.variable(rival.by), group=group, here=one.value, there=other.value)


def _by_number(material: Material, gap: Gap, low: Cell) -> Message | None:
    """As a test's scores are highest where only the best pupils sit it. Of the report's subject alone."""
    names, name = material.names, gap.question.name
    if (
        gap.question != material.declared_subject
        or material.is_in_battery(name)
        or not (other := closest_to(material, name))
    ):
        return None
    whole, high, bottom = (material.questions.cell(other, None, *it.key[2:]) for it in (gap.overall, gap.high, low))
    if not (whole and high and bottom and whole.sd and gap.overall.sd and is_plain(high, bottom)):
        return None
    slope = (correlation(material, name, other) or 0) * gap.overall.sd / whole.sd
    if slope * (high.value - bottom.value) < _MOST * (gap.high.value - low.value):
        return None
    first, second = (high, bottom) if in_order(names, gap)[0] is gap.high else (bottom, high)
    figures = {"here": names.value(first), "there": names.value(second)}
    return message("gap.goes_with", other=names.variable(other), question=names.variable(name), **figures)
