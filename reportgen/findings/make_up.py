"""Whether the last two waves reached the same kinds of people. If not, a change may be the sample's doing."""

import math

from reportgen.findings.material import Material
from reportgen.text.background import is_given
from reportgen.text.message import Message, message

_SHIFT, _SURE = 0.1, 3.0
"""The points, and the standard errors, by which a group's share of the sample must move."""


def make_up_shift(material: Material) -> list[Message]:
    """The largest shift in age, sex or the like. A panel's members are the same, and only grow older."""
    comparison, questions, shifts = material.results.comparison, material.questions, []
    if comparison is None or not material.is_sample or material.spec.dataset.panel or not material.asked:
        return []
    name, figure = material.asked[0].name, material.asked[0].lead
    whole = questions.trend((name, figure, None, None))[-2:]
    for by in filter(lambda it: is_given(material.names.variable(it)), material.groupings):
        for group in questions.groups[by]:
            pairs = [
                (it, own)
                for it, own in zip(questions.trend((name, figure, by, group))[-2:], whole, strict=True)
                if it and own
            ]
            if len(pairs) < 2:
                continue
            before, after = (it.weighted_n / own.weighted_n for it, own in pairs)
            error = math.sqrt(sum(0.25 / own.n_effective for _, own in pairs))
            if abs(after - before) > max(_SHIFT, _SURE * error):
                label, since = material.names.group(by, group), material.names.wave(comparison.before)
                sentence = message("verdict.make_up", group=label, before=before, after=after, since=since)
                shifts.append((round(abs(after - before), 9), sentence))
    return [max(shifts, key=lambda it: it[0])[1]] if shifts else []
