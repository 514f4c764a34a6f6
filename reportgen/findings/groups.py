"""Which supplementary variables and segments go with the axes."""

from reportgen.analysis.axes.model import Side
from reportgen.analysis.describe.model import Difference, Segment, Subsample
from reportgen.findings.names import Names
from reportgen.inference.distributions import LEVEL
from reportgen.methods.points import Group, Number


def is_notable(entry: Number | Group, axis: int) -> bool:
    """Significant on this axis (from 0), after correction. An axis that was not kept is not tested."""
    return entry.p is not None and axis < len(entry.p) and bool(entry.p[axis] < LEVEL)


def side_of(entry: Number | Group, axis: int) -> Side:
    return "positive" if (entry.v_test if isinstance(entry, Group) else entry.coord)[axis] > 0 else "negative"


def distinctive(names: Names, part: Subsample, most: int) -> list[Difference]:
    """What most sets a part apart: one difference for each variable. A rarer answer is told for want of any other."""
    table = names.structure.contingency
    real = [it for it in part.differences if it.p < LEVEL]
    if table and isinstance(part, Segment):
        # The segments of a table are made of its rows, and are told by its columns.
        real = [it for it in real if it.variable != table.row_variable]
    found: dict[tuple[str, str | None], Difference] = {}
    for it in [it for it in real if it.category is None or it.v_test > 0] or real:
        found.setdefault((it.variable, it.category if table else None), it)
    return list(found.values())[:most]
