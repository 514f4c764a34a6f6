"""Which tick boxes are the options of one question, where an option's name may have several words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table.notation import BLANKS, UNTICKED
from reportgen.table.plan.screening import sample_of
from reportgen.table.plan.variable import Variable
from reportgen.table.sources.model import Source

_SEPARATOR = re.compile(r"(?<=[^_.])[_.]")
_UNFINISHED = re.compile(r"[_.](of|to|for|in|on|at|by|with|from|and|or|the|my|de|du|des|la|le|les|en|et)$", re.I)
_WRITE_IN = re.compile(r"[_.](text|txt|specify|comments?|precisez)$", re.I)


def assign_questions(spec: Spec, variables: Sequence[Variable], sources: Sequence[Source]) -> None:
    """`gain_cost_of_staff` and `gain_cost_of_rent` are no question of their own beside `gain_control`."""

    def is_ticked(variable: Variable) -> bool:
        cells = set(map(fold, sample_of(variable, sources)))
        return len(cells - BLANKS - UNTICKED) == 1 < len(cells) and not _WRITE_IN.search(variable.field.name)

    named = [it for it in variables if not it.field.question and _SEPARATOR.search(it.field.name)]
    patterns = [name for name, it in spec.columns.items() if it.type == "multiple" and name.endswith(("_*", ".*"))]
    declared = [it for it in named if it.options.type == "multiple"]
    _join(declared, [it.rstrip("_.*") for it in patterns])
    _join((it for it in named if not it.options.type and is_ticked(it)), ())
    # A question that changed its options would seem to change its shares.
    for variable in variables:
        if variable.known and variable.known[0].name == variable.name:
            variable.family = variable.known[0].option_of or ""


def _starts(name: str) -> list[str]:
    return [name[: it.start()] for it in _SEPARATOR.finditer(name)]


def _join(boxes: Iterable[Variable], declared: Collection[str]) -> None:
    """Boxes go first by all but the last word of their names. Then lone ones and fragments join a shorter start."""
    families: dict[str, list[Variable]] = defaultdict(list)
    for box in boxes:
        families[box.field.stem].append(box)
    for start in sorted({start for stem in families for start in _starts(stem)}, key=len, reverse=True):
        under = {stem: own for stem, own in families.items() if start in _starts(stem) and stem not in declared}
        lone = [stem for stem, own in under.items() if len(own) == 1]
        parts = [
            stem
            for stem, own in under.items()
            if own[1:] and not _are_numbered(own) and (start in declared or not own[2:] or _UNFINISHED.search(stem))
        ]
        if start in families or (lone and (parts or start in declared)):
            families[start] += [box for stem in (*lone, *parts) for box in families.pop(stem)]
    for stem, own in families.items():
        for box in own * (len(own) > 1):
            box.family = stem


def _are_numbered(boxes: Sequence[Variable]) -> bool:
    """As Q5_1 and Q5_2, or Q5[TV] and Q5[Web]: such names leave no doubt."""
    return all(re.search(r"[_.]\d+$|[\]/)]", it.field.name) for it in boxes)
