"""What else sets two groups apart, where it could account for much of the gap between them."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.findings.evidence import Breakdown, Gap, Gaps
from reportgen.findings.gap_shape import in_order
from reportgen.findings.gaps import FEWEST_DESCRIBED, gap_on, width_of
from reportgen.findings.likeness import MOST, closest_to, make_up_gap, part_of_number
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.text.background import is_age, is_background, is_given, names_groups
from reportgen.text.message import Message, message

_MUCH = 0.5
"""The share of a gap that another column must account for, to be named."""
_TOGETHER, _WIDER = 0.7, 1.3


def _gap_of(material: Material, finding: Finding) -> Gap | None:
    gap = finding.evidence.gaps[0] if isinstance(finding.evidence, Breakdown | Gaps) else None
    is_told = gap and gap.low and gap.size > 0 and not gap.of_medians and gap.by in material.groupings
    return gap if is_told and finding.kind == "gap" else None


def _link_of(finding: Finding) -> Gap | None:
    """Under the analyst's name for an axis, the first sentence is not yet the link's figures."""
    link = finding.evidence.gaps[0] if isinstance(finding.evidence, Breakdown) else None
    is_told = link and link.low and not link.of_medians and finding.headline.key != "structure.named"
    return link if is_told and finding.kind == "structure" and finding.more != "classes" else None


def is_repeat(material: Material, finding: Finding, page: Sequence[Finding]) -> bool:
    """Whether it is a wider gap of the page in disguise."""
    if (gap := _gap_of(material, finding)) is None or is_given(material.names.variable(gap.by)):
        return False
    # Age comes before all else, so its gap need not be the wider.
    told = [it.evidence.gaps[0] for it in page if isinstance(it.evidence, Breakdown | Gaps) and it is not finding]
    given = [it.by for it in told if it.by in material.groupings and is_given(material.names.variable(it.by))]
    return _rival(material, gap, list(dict.fromkeys([*_wider(material, gap, page), *given])), MOST) is not None


def _wider(material: Material, gap: Gap, page: Sequence[Finding]) -> list[str]:
    """The groupings that the page tells of, and in which the same figure has a much wider gap."""
    told = dict.fromkeys(it.evidence.gaps[0].by for it in page if isinstance(it.evidence, Breakdown | Gaps))
    facts = [it for it in told if it in material.groupings and _is_fact(material, it)]
    found = (gap_on(material.questions, gap.question, gap.overall.category, it, FEWEST_DESCRIBED) for it in facts)
    return [it.by for it in found if it and it.low and width_of(it) > _WIDER * width_of(gap)]


def _is_fact(material: Material, name: str) -> bool:
    """An opinion is no part of a group's make-up."""
    is_opinion = name in material.active and material.names.is_survey
    return not is_opinion or names_groups(material.names.variable(name))


def with_confound(material: Material, finding: Finding, page: Sequence[Finding]) -> Finding:
    """It takes a pass over the rows, so it is asked only of the findings that were chosen."""
    doubt = None
    if gap := _gap_of(material, finding):
        doubt = _by_make_up(material, gap, _wider(material, gap, page)) or _by_number(material, gap)
        doubt = doubt or _by_several(material, gap, page)
    elif (link := _link_of(finding)) and (wider := _wider(material, link, page)):
        doubt = _by_make_up(material, link, wider)
    # It takes the place of the lesser gaps.
    return replace(finding, sentences=[finding.sentences[0], doubt]) if doubt else finding


def _rival(material: Material, gap: Gap, groupings: Sequence[str], share: float) -> Gap | None:
    """The same figure in the grouping whose make-up would give this share of the gap."""
    others = [it for it in groupings if it not in (gap.by, gap.question.name)]
    found = (gap_on(material.questions, gap.question, gap.overall.category, it, FEWEST_DESCRIBED) for it in others)
    if not (rivals := [it for it in found if it and it.low and width_of(it) >= share * width_of(gap)]):
        return None
    crossed = material.broken_down([it.by for it in rivals], [gap.by])
    rival = max(rivals, key=lambda it: round(make_up_gap(crossed, it, gap), 9))
    return rival if make_up_gap(crossed, rival, gap) >= share * width_of(gap) else None


def _by_make_up(material: Material, gap: Gap, wider: Sequence[str]) -> Message | None:
    """As netball players are women, and sprinters mostly men.

    Unless its own gap is far `wider`, a rival must come before the groups: the rest may follow from them.
    """
    names = material.names
    comes_before = is_given if is_given(names.variable(gap.by)) else is_background
    before = [it for it in material.asked_for if comes_before(names.variable(it))]
    # Nothing comes before age.
    before *= not is_age(names.variable(gap.by))
    rival = _rival(material, gap, list(dict.fromkeys([*before, *wider])), _MUCH)
    if rival is None:
        return None
    crossed, groups = material.broken_down([rival.by], [gap.by]), [it.group for it in in_order(names, gap)]
    found = ([crossed.cell(rival.by, it.group, gap.by, own) for own in groups] for it in rival.cells)
    if not (pairs := [(one, other) for one, other in found if one and other]):
        return None
    # The group that does most to make the gap. Of only two, the one that the first has more of.
    leads = {it.group: it.value - gap.overall.value for it in rival.cells}
    pairs = [it for it in pairs if it[0].value > it[1].value or pairs[2:]] or pairs
    one, other = max(pairs, key=lambda it: round(abs((it[0].value - it[1].value) * leads[it[0].category]), 9))
    group = names.answer(rival.by, one.category or "")
    return message("gap.make_up", by=names.variable(rival.by), group=group, here=one.value, there=other.value)


def _by_number(material: Material, gap: Gap) -> Message | None:
    """As a test's scores are highest where only the best pupils sit it. Of the report's subject alone."""
    names, name = material.names, gap.question.name
    if (
        gap.question != material.declared_subject
        or material.is_in_battery(name)
        or not (other := closest_to(material, name))
    ):
        return None
    if part_of_number(material, gap, other) < _MUCH:
        return None
    cells = (material.questions.cell(other, None, *it.key[2:]) for it in in_order(names, gap))
    here, there = (names.value(it) for it in cells if it)
    return message("gap.goes_with", other=names.variable(other), question=names.variable(name), here=here, there=there)


def _by_several(material: Material, gap: Gap, page: Sequence[Finding]) -> Message | None:
    """Two of the page's far wider gaps may each give a part, as country and experience do of remote workers' pay."""
    told = [own for it in page if isinstance(it.evidence, Breakdown) for own in it.evidence.gaps]
    told = [it for it in told if _is_fact(material, it.by)]
    parts = {}
    for it in (it for it in told if it.overall.key == gap.overall.key and width_of(it) > _WIDER * width_of(gap)):
        if material.structure.variables[it.by].kind == "numeric":
            parts[it.by] = part_of_number(material, gap, it.by)
        else:
            parts[it.by] = make_up_gap(material.broken_down([it.by], [gap.by]), it, gap) / width_of(gap)
    two = sorted(parts, key=lambda it: -round(parts[it], 9))[:2]
    # The two may overlap, so together they must give more than one alone need.
    if len(two) < 2 or sum(parts[it] for it in two) < _TOGETHER or parts[two[1]] < _TOGETHER - _MUCH:
        return None
    return message("gap.make_up.two", by=list(map(material.names.in_sentence, two)))
