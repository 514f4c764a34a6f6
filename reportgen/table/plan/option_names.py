"""Which tick boxes are the options of one question, where an option's name may have several words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from reportgen.spec.names import fold
from reportgen.table.notation import BLANKS, UNTICKED
from reportgen.table.plan.screening import sample_of
from reportgen.table.plan.variable import Variable
from reportgen.table.sources.model import Source

_WORDS = re.compile(r"[^\W_]+([_.]+[^\W_]+)+")
_LONE = 0.2
"""The share of names that must be like no other, for all to be options and not groups of options."""


def assign_questions(variables: Sequence[Variable], sources: Sequence[Source]) -> None:
    """`gain_cost_of_staff` and `gain_cost_of_rent` are no question of their own beside `gain_control`."""

    def is_ticked(variable: Variable) -> bool:
        return len(set(map(fold, sample_of(variable, sources))) - BLANKS - UNTICKED) <= 1

    worded = [it for it in variables if not it.field.question and _is_worded(it.field.name)]
    declared = [it for it in worded if it.is_multiple]
    others = [it for it in worded if not it.is_multiple]
    for boxes, unused in ((filter(is_ticked, others), []), (declared, others)):
        for question, options in _questions(list(boxes), 0):
            for variable in (*options, *(it for it in unused if _start(it, len(_words(question))) == question)):
                variable.family = question


def _is_worded(name: str) -> bool:
    """A name that ends in a number, as Q5_1 does, is clear."""
    return _WORDS.fullmatch(name) is not None and not _words(name)[-1].isdecimal()


def _words(name: str) -> list[str]:
    return re.split(r"[_.]+", name)


def _start(variable: Variable, words: int) -> str:
    return "".join(re.split(r"([_.]+)", variable.field.name)[: 2 * words - 1])


def _questions(boxes: list[Variable], shared: int) -> Iterator[tuple[str, list[Variable]]]:
    """The names of `boxes` start with `shared` words that are the same."""
    branches: dict[str, list[Variable]] = defaultdict(list)
    for box in boxes:
        branches[_start(box, shared + 1)].append(box)
    lone = [it for own in branches.values() if len(own) == 1 for it in own]
    if shared and len(lone) >= _LONE * len(boxes):
        yield _start(boxes[0], shared), boxes
    else:
        for own in (it for it in branches.values() if len(it) > 1):
            yield from _questions(own, shared + 1)
