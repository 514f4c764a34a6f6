"""A question's answers: which are opt-outs, and in what order the others come."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from reportgen.starter.profile import Profile
from reportgen.table.arrays import number_text
from reportgen.table.bands import band_order
from reportgen.table.infer.missing_codes import outlying_codes
from reportgen.table.wording import is_low_end, is_no_opinion, is_not_asked, scale_order

_MOST_POINTS = 11
_ON_THE_SCALE = 0.9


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
    opt_outs = sorted(filter(is_no_opinion, column.answers))
    given = sorted(answer for answer in column.answers if answer not in opt_outs)
    common = list(filter(column.may_quote, given))

    def is_whole(points: list[str]) -> bool:
        """What is left may be a few write-ins, and nothing else."""
        share = sum(column.answers[point] for point in points) / sum(column.answers[answer] for answer in given)
        return share >= _ON_THE_SCALE and set(common) <= set(points)

    if not given:
        return Scale([], opt_outs, [])
    if is_whole(bands := band_order(given)):
        return Scale(bands, opt_outs, [], True)
    order = _worded(tuple(given)) or _between_ends(column, given)
    if not order and len(common) > 1 and _worded(tuple(common)):
        order = _worded(tuple(answer for answer in given if answer in common or _worded((*common, answer))))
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
