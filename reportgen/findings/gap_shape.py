"""How a gap reads: whether it slopes, what it is of, and which of its groups is named first."""

from itertools import combinations

from reportgen.findings.evidence import Gap
from reportgen.findings.gaps import is_plain
from reportgen.findings.group_words import as_subject
from reportgen.findings.names import Names
from reportgen.tables.cells import LOW_BASE, Cell
from reportgen.text.background import is_age
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_no

_WAVER = 1.5
"""Standard errors by which a slope may run backwards."""
_ALONE = 0.65
"""The share of the groups' range that lies between the lowest and the next, where it is an exception."""


def slope(names: Names, gap: Gap) -> int:
    """1 or −1 where the figure runs with groups that go from low to high, wavering no more than chance allows."""
    cells = [it for it in gap.cells if not it.pooled and it.group not in names.questions.opt_outs(gap.by)]
    # Two named groups, such as two grade spans, are better named than called high and low.
    is_scale = gap.by in names.structure.variables and (
        len(cells) > 2 or names.is_banded(gap.by) or is_age(names.variable(gap.by))
    )
    direction = names.questions.direction(gap.by) if is_scale else 0
    if (
        not (direction and gap.low in cells and gap.high in cells)
        or names.group_form(gap.by, cells[-1].group or "") == "yes"
    ):
        return 0
    large = [it for it in cells if it.n >= min(gap.high.n / 2, gap.low.n / 2, LOW_BASE)]
    if any(it not in (large[0], large[-1]) for it in (gap.high, gap.low)):
        # A peak in middle age is not "younger".
        return 0
    way = 1 if cells.index(gap.high) > cells.index(gap.low) else -1
    is_steady = not any(way * (b.value - a.value) < 0 and is_plain(a, b, _WAVER) for a, b in combinations(cells, 2))
    # Two ends far apart outweigh a small step back between them.
    steps = [way * (b.value - a.value) for a, b in combinations(cells, 2)]
    is_steady = (is_steady and -min(steps) < max(steps) / 2) or -min(steps) < max(steps) / 8
    return way * direction * is_steady


def lags(gap: Gap) -> bool:
    """Whether the lowest of several groups is the exception, and the others lie close together."""
    if gap.low is None or len(others := [it for it in gap.cells if it.group != gap.low.group]) < 2:
        return False
    following = min(others, key=lambda it: it.value)
    step = following.value - gap.low.value
    return step > _ALONE * (max(it.value for it in others) - gap.low.value) and is_plain(following, gap.low, 2)


def in_order(names: Names, gap: Gap) -> tuple[Cell, Cell]:
    """The group that a headline names, then the other.

    The first is the higher, those who said yes, the top of a slope, or one that lags.
    """
    if gap.low is None:
        return gap.high, gap.overall
    is_turned = names.group_form(gap.by, gap.low.group or "") == "yes"
    is_turned = is_turned or (lags(gap) and not slope(names, gap))
    is_turned = is_turned or (not is_about_groups(names, gap) and slope(names, gap) < 0)
    return (gap.low, gap.high) if is_turned else (gap.high, gap.low)


def what_rises(names: Names, gap: Gap) -> tuple[Message, bool]:
    """What a headline is about, and whether that is an amount. The top band of a number stands for the number."""
    name, figure, question = gap.question.name, gap.overall.category, gap.question
    if figure is not None and names.is_banded(name) and figure == question.lead:
        return names.in_sentence(name), True
    return names.subject(name, figure), not (gap.overall.is_share or names.is_indicator(name))


def is_act(names: Names, gap: Gap) -> bool:
    """Whether the figure counts those who say or do something, so that a group can be its sentence's subject."""
    name, figure = gap.question.name, gap.overall.category
    is_answer = gap.overall.is_share and name != names.questions.segment
    return is_answer and (names.is_asked(name, figure) or gap.question.kind == "option")


def is_about_groups(names: Names, gap: Gap) -> bool:
    """Whether its headline opens with a group that does or rates something, as opposed to with the figure."""
    is_rating = names.is_survey and gap.question.rated is not None and not names.is_indicator(gap.question.name)
    # Nobody rates their own score on a scale of several items.
    is_rating = is_rating and gap.question.name not in names.scales
    is_raters = not names.is_class(gap.by) and names.group_form(gap.by, gap.high.group or "") != "where"
    return is_act(names, gap) or (is_rating and is_raters) or gap.question.is_place


def among_of(names: Names, cell: Cell, after: Cell | None = None) -> Message:
    """More briefly `after` a group that is named in the same way."""
    if not cell.by:
        return message("among.all")
    own = names.among(cell.by, cell.group or "")
    is_alike = after is not None and (among_of(names, after).key == own.key or is_no(cell.group or ""))
    return names.among(cell.by, cell.group or "", again=True) if is_alike else own


def who_of(names: Names, cell: Cell, after: Cell | None = None) -> Message:
    return as_subject(among_of(names, cell, after))
