"""A question's answers: which are opt-outs, and in what order the others come."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from reportgen.starter.profile import Profile
from reportgen.table import limits
from reportgen.table.arrays import number_text
from reportgen.table.infer.missing_codes import outlying_codes
from reportgen.table.wording import is_low_end, is_no_opinion, is_non_use, is_not_asked, is_stock_step, scale_order
from reportgen.text.bands import band_order

_MOST_POINTS = 11
_ON_THE_SCALE = 0.9
_MOST_GIVEN = 60


@dataclass(frozen=True)
class Scale:
    points: list[str]
    """The answers other than opt-outs, in order if they have one."""
    opt_outs: list[str]
    blanks: list[str]
    """The codes that are no answer at all."""
    is_ordered: bool = False
    is_worded: bool = False
    """Whether only their words give the order, so that the spec must list them."""
    is_guessed: bool = False
    """Whether the order comes from how people answered, and not from the words."""

    @property
    def is_rating(self) -> bool:
        return self.is_ordered and 2 < len(self.points) <= _MOST_POINTS


def scale_of(column: Profile) -> Scale:
    if column.kind == "codes":
        return _of_codes(column)
    if column.kind != "answers":
        return Scale([], [], [])
    return _of_labels(column) if column.field.value_labels else _of_words(column)


def _of_codes(column: Profile) -> Scale:
    values = set(column.numbers.values())
    blanks = outlying_codes([np.array(list(values))])
    low, high = int(min(values := values - set(blanks))), int(max(values))
    is_run = low >= -5 and high <= _MOST_POINTS and 2 * len(values) > high - low
    points = list(map(str, range(low, high + 1))) if is_run else list(map(number_text, sorted(values)))
    return Scale(points, [], list(map(number_text, blanks)) if is_run else [], is_run)


def _of_labels(column: Profile) -> Scale:
    labels = column.field.value_labels
    blanks = [code for code, label in labels.items() if is_not_asked(label) and code in column.cells]
    is_signed = "0" in labels and "1" in labels and "-1" in labels and not is_no_opinion(labels["-1"])
    is_signed = is_signed and not is_not_asked(labels["-1"])
    aside = {code for code, label in labels.items() if is_no_opinion(label) or (code[:1] == "-" and not is_signed)}
    aside |= {code for code, label in labels.items() if is_not_asked(label)}
    opt_outs = [
        label for code, label in labels.items() if code in aside and code in column.cells and code not in blanks
    ]
    named = {code: label for code, label in labels.items() if code not in aside}
    bare = sorted(column.cells.keys() - labels.keys())
    if not bare and (order := _worded(tuple(named.values()))):
        return Scale(order, opt_outs, blanks, True, is_worded=list(named.values()) not in (order, order[::-1]))
    codes = [*named, *bare]
    if bare and all(code.lstrip("-").isdigit() for code in codes) and len(named) > 1:
        ends = sorted(map(int, named))
        if ends[-1] - ends[0] < _MOST_POINTS and all(ends[0] < int(code) < ends[-1] for code in bare):
            return Scale([named.get(str(n), str(n)) for n in range(ends[0], ends[-1] + 1)], opt_outs, blanks, True)
    is_ordered = not bare and (column.field.ordered or len(band_order(list(named.values()))) == len(named))
    return Scale([*named.values(), *bare], opt_outs, blanks, is_ordered)


def _of_words(column: Profile) -> Scale:
    """An answer is an opt-out only if it is no point of the scale, as "Declined" is beside "Improved"."""
    unsure = sorted(filter(is_no_opinion, column.answers))
    aside = sorted({*unsure, *filter(is_non_use, column.answers)})
    if (
        unsure
        and not any(map(is_non_use, unsure))
        and (whole := _without(column, [])).is_worded
        and {*unsure} < {*whole.points}
    ):
        return whole
    scale = _without(column, unsure)
    if not scale.is_ordered and aside != unsure and all(map(column.may_quote, aside)):
        rated = _without(column, aside)
        return rated if rated.is_ordered else scale
    return scale


def _without(column: Profile, opt_outs: list[str]) -> Scale:
    given = sorted(answer for answer in column.answers if answer not in opt_outs)
    common = list(filter(column.may_quote, given))

    def is_whole(points: list[str]) -> bool:
        """What is left may be a few write-ins, and nothing else."""
        share = sum(column.answers[point] for point in points) / sum(column.answers[answer] for answer in given)
        return share >= _ON_THE_SCALE and all(column.answers[one] < limits.FEW_PEOPLE for one in {*given} - {*points})

    if not given:
        return Scale([], opt_outs, [])
    # A rare answer is a point only if it holds no words of its own, since the spec will quote it.
    order = (
        _worded(tuple(one for one in given if one in common or is_stock_step(one, common)))
        if len(given) <= _MOST_GIVEN
        else None
    )
    order = order or _worded(tuple(common))
    if not (order and is_whole(order)) and is_whole(bands := band_order(given)):
        # A list may be numbered without being a scale.
        return Scale(bands, opt_outs, [], not all(re.match(r"\d+[.)] ?[^\W\d]", band) for band in bands))
    order = order if order and is_whole(order) else _between_ends(column, given)
    if order and is_whole(order):
        return Scale(order, opt_outs, [], True, is_worded=True)
    return Scale(common if len(given) > 2 and is_whole(common) else given, opt_outs, [])


def _between_ends(column: Profile, given: list[str]) -> list[str] | None:
    """Such as Not at all, 2, 3, 4, Very much. A word may also stand for the middle."""
    numbers = sorted(int(answer) for answer in given if answer.isdecimal())
    ends = [answer for answer in given if not answer.isdecimal()]
    if (
        len(numbers) < 2
        or numbers[-1] >= _MOST_POINTS
        or not 1 <= len(ends) <= 3
        or not all(map(column.may_quote, ends))
    ):
        return None
    gaps = sorted(set(range(numbers[0], numbers[-1])) - set(numbers))
    ordered = _worded(tuple(ends)) or sorted(ends, key=lambda end: not is_low_end(end))
    if len(ends) != 2 + len(gaps) or not (_worded(tuple(ends)) or (not gaps and sum(map(is_low_end, ends)) == 1)):
        return None
    inner = (ordered[1] if number in gaps else str(number) for number in range(numbers[0], numbers[-1] + 1))
    return [ordered[0], *inner, ordered[-1]]


@lru_cache(1024)
def _worded(answers: tuple[str, ...]) -> list[str] | None:
    return scale_order(answers)
