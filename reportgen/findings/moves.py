"""Which changes are worth telling, and how large each is."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.waves.model import Change
from reportgen.findings.names import Names

NEWS = 2.5
"""What a change's size is multiplied by: people move far less than they differ, and a move is news."""
_OTHER_END = 0.6
"""Of two ends that moved alike, the leading one is told."""
SLIGHT = 0.16
"""The size of a move of an average that a large sample detects, and that few would notice."""


def size_of(names: Names, change: Change) -> float:
    """In standard deviations, with 50 points as one, and at the near end of half its margin."""
    measure = names.description.measures.get(change.variable or "")
    spread = (measure and measure.sd) or (abs(change.before) if change.category is None else 0) or 0.5
    return round((abs(change.difference) - change.margin / 2) / spread, 9)


def one_each(names: Names, changes: Sequence[Change]) -> list[Change]:
    """For each question and group, the change that tells most: real ones first, then the largest."""

    def rank(change: Change) -> tuple[bool, float]:
        question = names.questions.all[change.variable or ""]
        factor = 1 if question.is_led_by(change.category) else _OTHER_END / (1 + question.is_cut)
        return not change.is_real, -size_of(names, change) * factor

    questions, found = names.questions.all, dict[object, Change]()
    for change in sorted(quotable(names, changes), key=rank):
        if change.is_real or change.category in questions[change.variable or ""].tabled:
            found.setdefault((change.variable, change.by, change.group) + (change.category,) * names.is_table, change)
    return list(found.values())


def quotable(names: Names, changes: Sequence[Change]) -> list[Change]:
    questions = names.questions.all
    return [it for it in changes if it.variable in questions and it.category in questions[it.variable].quoted]


def real_changes(names: Names, changes: Sequence[Change]) -> list[Change]:
    return [it for it in one_each(names, changes) if it.is_real]


def large_changes(names: Names, changes: Sequence[Change]) -> list[Change]:
    """Named rows are no sample, so a large move of their average needs no test, however few they are."""
    certain = (replace(it, margin=0, p=0, p_adjusted=0) for it in changes)
    return real_changes(
        names, [own if size_of(names, own) >= SLIGHT else it for it, own in zip(changes, certain, strict=True)]
    )


def way_of(change: Change) -> str:
    return "up" if change.difference > 0 else "down"
