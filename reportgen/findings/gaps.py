"""Where groups differ most."""

import math
from collections.abc import Iterator, Sequence

from reportgen.findings.evidence import Gap
from reportgen.findings.questions import Question, Questions
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import TESTED_BASE, Cell

FEWEST_DESCRIBED = 5
_PLAIN = 3.0
"""Standard errors that a gap must reach where a group is too small for the tables' own test."""


def in_deviations(difference: float, cell: Cell) -> float:
    """Shares count by their points, as readers feel them: 50 points are one standard deviation."""
    return abs(difference) / (cell.sd or 0.5)


def error_of(cell: Cell) -> float:
    """A share of 0% or 100% has no spread of its own, and is still unsure."""
    return max(cell.se, 1 / (cell.n_effective + 2)) if cell.is_share else cell.se


def is_plain(first: Cell, second: Cell) -> bool:
    return abs(first.value - second.value) > _PLAIN * math.hypot(error_of(first), error_of(second))


def widest_gaps(
    questions: Questions, by: str, asked: Sequence[Question] | None = None, level: float = LEVEL, small: bool = False
) -> list[Gap]:
    """One for each question on which some group differs beyond chance, the widest first.

    `small` admits groups under the tested base. It is for a grouping that another test has shown to matter.
    """
    found = (
        max(_gaps(questions, it, by, level, small), key=lambda gap: gap.size, default=None)
        for it in (questions.asked if asked is None else asked)
    )
    return sorted(filter(None, found), key=lambda gap: -gap.size)


def _gaps(questions: Questions, question: Question, by: str, level: float, small: bool) -> Iterator[Gap]:
    for rank, figure in enumerate(question.quoted):
        gap = gap_on(questions, question, figure, by, FEWEST_DESCRIBED if small else TESTED_BASE)
        if gap is None or gap.size <= 0:
            continue
        ends = [it for group in questions.groups[by] if (it := questions.cell(question.name, figure, by, group))]
        if not (gap.low and is_plain(gap.high, gap.low)):
            ends = [it for it in (gap.high, gap.low) if it]
        tested = any(
            it.versus_rest and it.versus_rest.is_real and (it.versus_rest.p_adjusted or 0) < level for it in ends
        )
        if tested or (small and gap.low and is_plain(gap.high, gap.low)):
            # Of two ends that tell the same story, the leading one is told.
            favour = 1 if rank == 0 or question.kind == "nominal" else 0.7
            yield Gap(question, gap.overall, gap.high, gap.low, round(favour * gap.size, 9))


def gap_on(questions: Questions, question: Question, figure: str | None, by: str, base: int) -> Gap | None:
    """The two groups that are most surely far apart, whether or not they differ beyond chance."""
    cells = [questions.cell(question.name, figure, by, group) for group in questions.groups[by]]
    large = [it for it in cells if it and it.n >= base and not it.pooled]
    if not large or not (overall := questions.cell(question.name, figure)):
        return None
    if len(large) == 1:
        if (rest := large[0].versus_rest) is None:
            return None
        return Gap(question, overall, large[0], None, (abs(rest.difference) - rest.se) / (overall.sd or 0.5))
    high = max(large, key=lambda it: round(it.value - error_of(it), 9))
    low = min((it for it in large if it is not high), key=lambda it: round(it.value + error_of(it), 9))
    sure = high.value - error_of(high) - low.value - error_of(low)
    # A reader looks for the longest and the shortest bars, so those are told wherever they differ plainly.
    top, bottom = max(large, key=lambda it: round(it.value, 9)), min(large, key=lambda it: round(it.value, 9))
    high, low = (top, bottom) if is_plain(top, bottom) else (high, low) if high.value >= low.value else (low, high)
    return Gap(question, overall, high, low, sure / (overall.sd or 0.5))
