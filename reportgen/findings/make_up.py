"""Where a total or a change may be the doing of who is in the sample."""

import math
from collections.abc import Iterator

from reportgen.findings.material import Material
from reportgen.text.background import is_country, is_given
from reportgen.text.message import Message, message

_UNEVEN = 2
_SHIFT, _SURE = 0.1, 3.0
"""The points, and the standard errors, by which a group's share of the sample must move."""


def make_up_shift(material: Material) -> list[Message]:
    """The largest shift in age, sex or the like. A panel's members are the same, and only grow older."""
    comparison, names = material.results.comparison, material.names
    if comparison is None or not material.is_sample or material.spec.dataset.panel or not material.asked:
        return []
    shifts = [it for by in material.groupings if is_given(names.variable(by)) for it in _shifts(material, by)]
    return [
        message(
            "verdict.make_up", group=names.group(by, group), before=old, after=new, since=names.wave(comparison.before)
        )
        for by, group, old, new in sorted(shifts, key=lambda it: -round(abs(it[3] - it[2]), 9))[:1]
    ]


def _shifts(material: Material, by: str) -> Iterator[tuple[str, str, float, float]]:
    """Among those who answered the first question, and whose group is known."""
    first, questions = material.asked[0], material.questions
    trends = {it: questions.trend((first.name, first.lead, by, it))[-2:] for it in questions.groups[by]}
    pairs = {group: (old, new) for group, (old, new) in trends.items() if old and new}
    waves = list(zip(*pairs.values(), strict=True))
    totals = [sum(it.weighted_n for it in wave) for wave in waves]
    error = math.sqrt(sum(0.25 / sum(it.n_effective for it in wave) for wave in waves))
    for group, pair in pairs.items():
        before, after = (it.weighted_n / total for it, total in zip(pair, totals, strict=True))
        if abs(after - before) > max(_SHIFT, _SURE * error):
            yield by, group, before, after


def uneven_pool(material: Material) -> list[Message]:
    """Without weights, a total over several countries is mostly that of the one with the largest sample."""
    if material.results.data.weighted or not material.is_sample or not material.asked:
        return []
    first, names = material.asked[0], material.names
    for by in (it for it in material.groupings if is_country(names.variable(it))):
        found = (material.questions.cell(first.name, first.lead, by, it) for it in material.questions.groups[by])
        cells = sorted(filter(None, found), key=lambda it: -it.n)
        if cells[1:] and cells[0].n > _UNEVEN * cells[-1].n:
            share, group = cells[0].n / sum(it.n for it in cells), names.answer(by, cells[0].group or "")
            return [message("verdict.pool", share=share, group=group, subjects=names.subjects)]
    return []
