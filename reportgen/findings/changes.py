"""What moved between the last two waves."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.text.message import Amount, Message, message

_NAMED = 3


def surest_first(changes: Sequence[Change]) -> list[Change]:
    """Between a rise and the fall that mirrors it, the rise comes first."""
    return sorted(changes, key=lambda it: (float(f"{it.p:.6e}"), it.difference < 0))


def one_each_first(changes: Sequence[Change]) -> list[Change]:
    """The surest change of each variable, then the rest."""
    ranked = surest_first(changes)
    firsts = {it.variable: it for it in reversed(ranked)}
    return sorted(ranked, key=lambda it: it is not firsts[it.variable])


def real_changes(changes: list[Change]) -> list[Change]:
    """The surest change of each variable that has one."""
    found: dict[str | None, Change] = {}
    for change in surest_first(changes):
        if change.is_real:
            found.setdefault(change.variable, change)
    return list(found.values())


def change_sentence(names: Names, change: Change) -> Message:
    variable, category = change.variable or "", change.category
    before, after = (names.figure(variable, category, value) for value in (change.before, change.after))
    margin = names.amount(variable, change.margin) if category is None else Amount(100 * change.margin, 1, "")
    key = f"change.{names.kind(variable, category)}.{'up' if change.difference > 0 else 'down'}"
    size = replace(margin, value=abs(change.difference) * (1 if category is None else 100))
    return message(key, element=names.phrase(variable, category), before=before, after=after, size=size, margin=margin)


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
    if not (skipped := [names.in_sentence(variable) for variable in comparison.not_compared]):
        return []
    waves = {"before": comparison.before, "after": comparison.after}
    return [message("change.not_compared", count=len(skipped), variables=skipped, **waves)]


def change_finding(names: Names, comparison: Comparison, most: int = _NAMED) -> Finding:
    waves = {"before": comparison.before, "after": comparison.after}
    answers = real_changes(comparison.answers)
    sentences = [change_sentence(names, change) for change in answers[:most]]
    others = [movement_sentence(names, it) for it in comparison.movements if it.is_real]
    others += [segment_sentence(it) for it in comparison.segments if it.is_real]
    sentences += not_compared(names, comparison)
    if answers:
        variables = [names.in_sentence(it.variable or "") for it in answers]
        key = "change.headline" if len(answers) <= _NAMED else "change.headline.many"
        return Finding(message(key, count=len(answers), variables=variables, **waves), sentences)
    if others:
        return Finding(message("change.headline.positions", **waves), others[:2])
    if not comparison.answers:
        return Finding(message("change.headline.incomparable", **waves), sentences)
    key = "change.headline.none.partly" if comparison.not_compared else "change.headline.none"
    return Finding(message(key, **waves), [message("change.none"), *sentences])
