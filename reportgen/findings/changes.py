"""What moved between two waves."""

from collections.abc import Sequence

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.text.message import Amount, Message, message

_NAMED = 3


def size_of(names: Names, change: Change) -> float:
    """In standard deviations, with 50 points as one, and at the near end of half its margin."""
    measure = names.description.measures.get(change.variable or "")
    spread = (measure and measure.sd) or (abs(change.before) if change.category is None else 0) or 0.5
    return round((abs(change.difference) - change.margin / 2) / spread, 9)


def one_each(names: Names, changes: Sequence[Change]) -> list[Change]:
    """For each question and group, the change that tells most: real ones first, then the largest."""

    def rank(change: Change) -> tuple[bool, float]:
        question = names.questions.all[change.variable or ""]
        # Of two ends that tell the same story, the leading one is told.
        favour = 1 if change.category == question.lead or question.kind == "nominal" else 0.85
        return not change.is_real, -size_of(names, change) * favour

    questions, found = names.questions.all, dict[object, Change]()
    quotable = [it for it in changes if it.variable in questions and it.category in questions[it.variable].quoted]
    for change in sorted(quotable, key=rank):
        if change.is_real or change.category in questions[change.variable or ""].tabled:
            found.setdefault((change.variable, change.by, change.group) + (change.category,) * names.is_table, change)
    return list(found.values())


def real_changes(names: Names, changes: Sequence[Change]) -> list[Change]:
    return [it for it in one_each(names, changes) if it.is_real]


def change_sentence(names: Names, change: Change) -> Message:
    variable, category = change.variable or "", change.category
    before, after = (names.figure(variable, category, value) for value in (change.before, change.after))
    key = f"change.{'group.' * bool(change.by)}{'up' if change.difference > 0 else 'down'}"
    group = names.group(change.by, change.group or "") if change.by else ""
    return message(key, what=names.quantity(variable, category), before=before, after=after, group=group)


def movement_sentence(names: Names, change: Change) -> Message:
    axis = change.axis or 1
    end = names.side(axis, "positive" if change.difference > 0 else "negative")
    if change.variable is None:
        return message(
            "change.whole", subjects=names.subjects, end=end, size=abs(change.difference), margin=change.margin
        )
    group = names.label(change.variable, change.category)
    return message("change.group", group=group, end=end, size=abs(change.difference), margin=change.margin)


def segment_sentence(change: Change) -> Message:
    key = f"change.segment.{'up' if change.difference > 0 else 'down'}"
    margin = Amount(100 * change.margin, 1, "")
    return message(key, segment=change.category or "", before=change.before, after=change.after, margin=margin)


def not_compared(names: Names, comparison: Comparison) -> list[Message]:
    waves = {"before": comparison.before, "after": comparison.after}
    return [
        message(f"change.{key}", count=len(own), variables=[names.in_sentence(it) for it in own], **waves)
        for key, own in (("not_compared", comparison.not_compared), ("not_asked", comparison.not_asked))
        if own
    ]


def change_finding(names: Names, comparison: Comparison, most: int = _NAMED) -> Finding:
    waves = {"before": comparison.before, "after": comparison.after}
    answers = real_changes(names, comparison.answers)
    groups = real_changes(names, [it for it in comparison.groups if it.by in names.questions.groupings])
    told = sorted(answers[:most] + groups[:2], key=lambda it: -size_of(names, it))[:most]
    sentences = [change_sentence(names, change) for change in told] + not_compared(names, comparison)
    others = [movement_sentence(names, it) for it in comparison.movements if it.is_real]
    others += [segment_sentence(it) for it in comparison.segments if it.is_real]
    if told:
        variables = list(dict.fromkeys(it.variable or "" for it in told))
        listed = [names.in_sentence(it) for it in variables]
        return Finding(message("change.headline", count=len(listed), variables=listed, **waves), sentences)
    if others:
        return Finding(message("change.headline.positions", **waves), others[:2])
    if not comparison.answers:
        return Finding(message("change.headline.incomparable", **waves), sentences)
    key = "change.headline.none.partly" if comparison.not_compared else "change.headline.none"
    return Finding(message(key, **waves), [message("change.none"), *sentences])
