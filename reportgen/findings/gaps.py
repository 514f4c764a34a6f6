"""Where groups differ most."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.findings.evidence import Gap
from reportgen.findings.opt_outs import is_of_opt_outs
from reportgen.findings.questions import Question, Questions
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import LOW_BASE, TESTED_BASE, Cell
from reportgen.text.polarity import is_catch_all, is_negative

FEWEST_DESCRIBED = 5
_OTHER_END, _KEPT, _FAIR_BASE, _HANDFUL, _MANY = 0.35, 0.6, 50, 0.03, 0.1
PLAIN = 3.0
"""Standard errors that a gap must reach where a group is too small for the tables' own test."""


def in_deviations(difference: float, cell: Cell) -> float:
    """Shares count by their points, as readers feel them: 50 points are one standard deviation."""
    return abs(difference) / (cell.sd or 0.5)


def error_of(cell: Cell) -> float:
    """A share of 0% or 100% has no spread of its own, and is still unsure."""
    return max(cell.se, 1 / (cell.n_effective + 2)) if cell.is_share else cell.se


def is_plain(first: Cell, second: Cell, errors: float = PLAIN) -> bool:
    return abs(first.value - second.value) > errors * math.hypot(error_of(first), error_of(second))


def widest_gaps(
    questions: Questions,
    by: str,
    asked: Sequence[Question] | None = None,
    level: float = LEVEL,
    base: int | None = None,
) -> list[Gap]:
    """One for each question on which some group differs beyond chance, the widest first.

    `base` is for a grouping that another test has shown to matter: a plain gap between groups of that size is enough.
    """
    found = (
        max(_gaps(questions, it, by, level, base), key=lambda gap: gap.size, default=None)
        for it in (questions.asked if asked is None else asked)
    )
    gaps = sorted(filter(None, found), key=lambda gap: -gap.size)
    # One that comes first on its other end must not lose its place on the page for that.
    gaps[:1] = [replace(it, size=it.size * max(_KEPT / favour(it.question, it.overall.category), 1)) for it in gaps[:1]]
    return gaps


def _gaps(questions: Questions, question: Question, by: str, level: float, base: int | None) -> Iterator[Gap]:
    for figure in question.quoted:
        gap = gap_on(questions, question, figure, by, base or TESTED_BASE)
        if gap and gap.low and min(gap.high.n, gap.low.n) < min(TESTED_BASE, _HANDFUL * gap.overall.n):
            # A handful of a large sample is no fair end to quote, if the larger groups differ too.
            large = gap_on(questions, question, figure, by, TESTED_BASE)
            gap = large if large and large.low and is_plain(large.high, large.low) else gap
        if gap is None or gap.size <= 0:
            continue
        differs = bool(gap.low and is_plain(gap.high, gap.low))
        ends = gap.cells if differs else [it for it in (gap.high, gap.low) if it]
        tested = any(
            it.versus_rest and it.versus_rest.is_real and (it.versus_rest.p_adjusted or 0) < level for it in ends
        )
        if tested or (base and differs):
            yield replace(gap, size=round(favour(question, figure) * gap.size, 9))


def favour(question: Question, figure: str | None) -> float:
    """Of two ends that tell the same story, the leading one is told, so that a page's charts run one way."""
    if question.is_led_by(figure):
        return 1
    # "Less likely to answer Not at all" is a double negative.
    return _OTHER_END / (2 if is_negative(figure or "") else 1)


def is_opt_out_gap(questions: Questions, gap: Gap) -> bool:
    """Such a gap is not told as one of opinion, and is no work of chance either."""
    return gap.low is not None and is_plain(gap.high, gap.low, 2) and is_of_opt_outs(questions, gap.high, gap.low)


def width_of(gap: Gap) -> float:
    return round(gap.high.value - (gap.low or gap.overall).value, 9)


def coverage(gap: Gap) -> float:
    """From a half to 1. The two ends of many groups lie further apart than two halves do, and concern fewer people."""
    return (1 + sum(it.weighted_n for it in (gap.high, gap.low) if it) / gap.overall.weighted_n) / 2


def spread(gap: Gap) -> float:
    """The gap that two halves would need, to differ as much as all these groups do."""
    between = sum(it.weighted_n * (it.value - gap.overall.value) ** 2 for it in gap.cells) / gap.overall.weighted_n
    return gap.size * min(2 * math.sqrt(between) / abs(width_of(gap)), 1)


def gap_on(questions: Questions, question: Question, figure: str | None, by: str, base: int) -> Gap | None:
    """The two groups that are most surely far apart, whether or not they differ beyond chance."""
    found = (questions.cell(question.name, figure, by, group) for group in questions.groups.get(by, ()))
    cells = list(filter(None, found))
    large = [it for it in cells if it.n >= base and not it.pooled and it.group not in questions.opt_outs(by)]
    if not large or not (overall := questions.cell(question.name, figure)):
        return None
    # Among many groups, the extremes are those of the smallest by luck.
    fair = sorted((it for it in large if it.n >= _FAIR_BASE), key=lambda it: it.value)
    if 3 * len(fair) >= 2 * len(large) > 8 and not questions.is_ordered(by):
        beyond = [it for it in large if not fair[0].value <= it.value <= fair[-1].value]
        clear = [it for it in beyond if is_plain(it, fair[-1] if it.value > fair[-1].value else fair[0])]
        large = [it for it in large if it in fair or it in clear]
    # "Other" is nobody that a reader can name, though "Other spectators" may be, if they are many.
    named = [
        it
        for it in large
        if not is_catch_all(it.group or "") or (" " in (it.group or "") and it.n >= _MANY * overall.n)
    ]
    large = named if named[1:] else large
    if len(large) == 1:
        if (rest := large[0].versus_rest) is None:
            return None
        return Gap(question, overall, large[0], None, (abs(rest.difference) - rest.se) / (overall.sd or 0.5), cells)
    high = max(large, key=lambda it: round(it.value - error_of(it), 9))
    low = min((it for it in large if it is not high), key=lambda it: round(it.value + error_of(it), 9))
    sure = high.value - error_of(high) - low.value - error_of(low)
    # A reader looks for the longest and the shortest bars, so those are told wherever they differ plainly.
    top, bottom = max(large, key=lambda it: round(it.value, 9)), min(large, key=lambda it: round(it.value, 9))
    # A small group that a larger one all but equals is not the one to quote.
    top, bottom = (
        own if (end.n < LOW_BASE <= own.n or 3 * end.n < own.n) and not is_plain(end, own, 1) else end
        for end, own in ((top, high), (bottom, low))
    )
    high, low = (
        (top, bottom)
        if top.value > bottom.value and is_plain(top, bottom)
        else (high, low)
        if high.value >= low.value
        else (low, high)
    )
    if questions.is_ordered(by):
        # An end of the order is the better one to quote, where it is as good as the extreme.
        ends = sorted((large[0], large[-1]), key=lambda it: -it.value)
        near = [end if not is_plain(end, own, 1) else own for end, own in zip(ends, (high, low), strict=True)]
        high, low = near if near[0].value > near[1].value and is_plain(near[0], near[1], 2) else (high, low)
    sure *= not is_of_opt_outs(questions, high, low)
    return Gap(question, overall, high, low, sure / (overall.sd or 0.5), cells)
