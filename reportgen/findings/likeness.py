"""How alike two columns are."""

import re
from collections.abc import Sequence

from reportgen.findings.evidence import Gap
from reportgen.findings.material import Material
from reportgen.tables.cells import Cell

SAME = 0.93
_KNOWN, _ACCOUNTED = 0.8, 0.75
"""The shares of a group whose make-up must be published, and of its gap that the make-up must give."""
_LEFT = 0.1
"""The share of a slope that must be left once a third column is held level."""


def correlation(material: Material, first: str, second: str) -> float | None:
    matrix, numeric = material.structure.correlations, material.structure.model.coding.numeric
    is_known = matrix is not None and first in numeric and second in numeric
    return float(matrix[numeric.index(first), numeric.index(second)]) if matrix is not None and is_known else None


def is_explained(material: Material, first: str, second: str, by: str) -> bool:
    """Whether the link of two numbers all but vanishes, or turns, among rows that are level on a third."""
    link, one, other = (correlation(material, *it) for it in ((first, second), (first, by), (second, by)))
    if link is None or one is None or other is None or abs(other) > SAME:
        return False
    slope = (link - one * other) / (1 - other**2)
    return slope * link < _LEFT * link**2


def unexplained(material: Material, first: Gap, others: Sequence[Gap]) -> list[Gap]:
    """Those of a figure's other gaps that the first grouping does not account for, as chocolate does for bars."""
    own, columns = {it.group: it.value for it in first.cells}, material.structure.variables
    is_alike = all(set(columns[it.by].levels) == set(columns[first.by].levels) for it in others) and len(own) > 2
    if not others or is_alike or columns[first.by].kind == "numeric":
        return list(others)
    crossed = material.broken_down([first.by], [it.by for it in others])

    def expected(cell: Cell) -> float:
        """From the make-up of its group alone."""
        shares = [
            (it.value, value)
            for group, value in own.items()
            if (it := crossed.cell(first.by, group, cell.by, cell.group))
        ]
        known = sum(share for share, _ in shares)
        return sum(share * value for share, value in shares) / known if known > _KNOWN else first.overall.value

    return [
        it for it in others
        if it.low is None or expected(it.high) - expected(it.low) < _ACCOUNTED * (it.high.value - it.low.value)
    ]  # fmt: skip


def share_a_word(material: Material, first: str, second: str) -> bool:
    """Whether two labels have a long word that no other has, so that their link surprises nobody."""
    words = {it.name: set(re.findall(r"\w{6,}", material.names.variable(it.name).casefold())) for it in material.asked}
    return bool(words.pop(first).intersection(words.pop(second)).difference(*words.values()))


def are_twins(material: Material, first: str, second: str) -> bool:
    """Two wordings or two measures of one thing."""
    words = [set(re.findall(r"\w{4,}", material.names.variable(it).casefold())) for it in (first, second)]
    is_same = 2 * len(words[0] & words[1]) > max(1, *map(len, words))
    return is_same or abs(correlation(material, first, second) or 0) > SAME
