"""Which supplementary variables and segments go with the axes."""

from reportgen.analysis.axes.model import Side
from reportgen.inference.distributions import LEVEL
from reportgen.methods.points import Group, Number


def is_notable(entry: Number | Group, axis: int) -> bool:
    """Significant on this axis (from 0), after correction. An axis that was not kept is not tested."""
    return entry.p is not None and axis < len(entry.p) and bool(entry.p[axis] < LEVEL)


def side_of(entry: Number | Group, axis: int) -> Side:
    return "positive" if (entry.v_test if isinstance(entry, Group) else entry.coord)[axis] > 0 else "negative"
