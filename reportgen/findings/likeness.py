"""How alike two columns are."""

import re
from collections.abc import Sequence

import numpy as np

from reportgen.findings.evidence import Gap
from reportgen.findings.gaps import is_plain, width_of
from reportgen.findings.material import Material
from reportgen.findings.questions import Questions
from reportgen.tables.cells import Cell

SAME, _NEARLY_SAME, _STRONG = 0.97, 0.85, 0.6
_KNOWN, _ACCOUNTED = 0.8, 0.75
"""The shares of a group whose make-up must be published, and of a lesser gap that the make-up must give."""
MOST = 0.6
"""The share of a gap that another column must account for, to put it off the page."""
_KEPT, _FEWEST_ROWS = 0.8, 8


def correlation(material: Material, first: str, second: str) -> float | None:
    matrix, numeric = material.structure.correlations, material.structure.model.coding.numeric
    is_known = matrix is not None and first in numeric and second in numeric
    return float(matrix[numeric.index(first), numeric.index(second)]) if matrix is not None and is_known else None


def sturdy_correlation(material: Material, first: str, second: str) -> float | None:
    """Among named rows, that which is left without the one that does most to make it, if that one does much."""
    known, rows = correlation(material, first, second), material.named_rows
    if not known or rows is None or not {first, second} <= set(rows.variables):
        return known
    pair = rows.values[[rows.variables.index(first), rows.variables.index(second)]]
    pair = pair[:, ~np.isnan(pair).any(axis=0)]
    if pair.shape[1] < _FEWEST_ROWS:
        return known
    centred = pair - pair.mean(axis=1, keepdims=True)
    others = np.delete(pair, (known * centred.prod(axis=0)).argmax(), axis=1)
    without = float(np.asarray(np.corrcoef(others))[0, 1]) if np.ptp(others, axis=1).all() else 0
    return without if without / known < _KEPT else known


def left_of_link(material: Material, first: str, second: str, by: str) -> float:
    """The share of two numbers' slope that is left among rows that are level on a third. Under 0 it has turned."""
    link, one, other = (correlation(material, *it) for it in ((first, second), (first, by), (second, by)))
    if not link or one is None or other is None or abs(other) > SAME:
        return 1
    return (link - one * other) / (1 - other**2) / link


def closest_to(material: Material, name: str) -> str | None:
    """The number that goes most closely with this one without being its twin, if the link is strong."""
    links = {it.name: abs(correlation(material, name, it.name) or 0) for it in material.asked if it.name != name}
    strong = (it for it in sorted(links, key=lambda it: -round(links[it], 9)) if links[it] >= _STRONG)
    return next((it for it in strong if not are_twins(material, name, it)), None)


def make_up_gap(crossed: Questions, other: Gap, gap: Gap) -> float:
    """The gap that its two groups would have from their make-up alone, in the groups of the other."""

    def expected(cell: Cell) -> float:
        found = ((crossed.cell(other.by, it.group, cell.by, cell.group), it.value) for it in other.cells)
        shares = [(it.value, value) for it, value in found if it]
        known = sum(share for share, _ in shares)
        return sum(share * value for share, value in shares) / known if known > _KNOWN else other.overall.value

    return expected(gap.high) - expected(gap.low or gap.overall)


def part_of_number(material: Material, gap: Gap, other: str) -> float:
    """The share of the gap that the groups' averages on another number would give."""
    ends = gap.overall, gap.high, gap.low or gap.overall
    questions = material.broken_down([other], [gap.by])
    whole, high, low = (questions.cell(other, None, *it.key[2:]) for it in ends)
    if not (whole and high and low and whole.sd and gap.overall.sd and is_plain(high, low)):
        return 0
    slope = (correlation(material, gap.question.name, other) or 0) * gap.overall.sd / whole.sd
    return slope * (high.value - low.value) / width_of(gap)


def unexplained(material: Material, first: Gap, others: Sequence[Gap]) -> list[Gap]:
    """Those of a figure's other gaps that the first grouping does not account for, as chocolate does for bars."""
    columns = material.structure.variables
    # Ratings on one scale are equals, and none accounts for another.
    is_alike = len({columns[it.by].scale for it in (first, *others)}) == 1 and columns[first.by].scale[2:]
    if not others or is_alike:
        return list(others)
    if columns[first.by].kind == "numeric":
        # Two numbers are judged by their correlations.
        return [
            it for it in others if columns[it.by].kind == "numeric" or part_of_number(material, it, first.by) < MOST
        ]
    crossed = material.broken_down([first.by], [it.by for it in others])
    return [
        it for it in others
        if it.low is None or make_up_gap(crossed, first, it) < _ACCOUNTED * width_of(it)
    ]  # fmt: skip


def share_a_word(material: Material, first: str, second: str) -> bool:
    """Whether two labels have a long word that no other has, so that their link surprises nobody."""
    words = {it.name: set(re.findall(r"\w{6,}", material.names.variable(it.name).casefold())) for it in material.asked}
    return bool(words.pop(first).intersection(words.pop(second)).difference(*words.values()))


def are_twins(material: Material, first: str, second: str) -> bool:
    """Two wordings or two measures of one thing."""
    words = [set(re.findall(r"\w{4,}", material.names.variable(it).casefold())) for it in (first, second)]
    shared = len(words[0] & words[1])
    # "Road deaths at night" are a part of "Road deaths".
    is_same = 2 * shared > max(1, *map(len, words)) or shared == min(map(len, words)) > 1
    return is_same or abs(correlation(material, first, second) or 0) > (_NEARLY_SAME if shared else SAME)
