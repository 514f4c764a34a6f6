"""Which groups of a grouping are above which others, from their published cells."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from reportgen.inference.corrections import false_discovery
from reportgen.inference.distributions import LEVEL
from reportgen.inference.estimates import compare
from reportgen.tables.cells import TESTED_BASE, Cell, Key, means_of

MOST_GROUPS = 26
"""The groups of a larger grouping are not compared."""


class Lead(NamedTuple):
    """Over another group, at 5%."""

    group: str
    is_firm: bool
    """Whether it also holds after the correction for the number of tests."""


def leads_of(cells: Iterable[Cell]) -> dict[Key, list[Lead]]:
    """The cells are of one wave, and their tests are one family.

    Two groups are taken as independent, which is an approximation where they share clusters. Where one is all the
    rest, its own test against the rest is exact, and is used.
    """
    rows: dict[object, list[Cell]] = defaultdict(list)
    for cell in cells:
        if cell.by:
            rows[cell.key[:3]].append(cell)
    found: list[tuple[Cell, Cell, float | None, float | None]] = []
    tested: list[Cell] = []
    pairs: list[tuple[int, int]] = []
    for row in (it for it in rows.values() if len(it) <= MOST_GROUPS):
        if len(row) == 2 and (own := row[0].versus_rest) and math.isclose(own.difference, _gap(row), abs_tol=1e-9):
            found.append((row[0], row[1], own.p, own.p_adjusted))
        else:
            start = len(tested)
            tested += [it for it in row if it.n >= TESTED_BASE]
            pairs += combinations(range(start, len(tested)), 2)
    if pairs:
        means, (first, second) = means_of(tested), np.transpose(pairs)
        p = compare(means[first], means[second], np.array([it.is_share for it in tested])[first]).p
        adjusted = false_discovery(p)
        found += [(tested[first[at]], tested[second[at]], p[at], adjusted[at]) for at in np.flatnonzero(p < LEVEL)]
    leads: dict[Key, list[Lead]] = defaultdict(list)
    for one, other, alone, corrected in found:
        if alone is not None and alone < LEVEL:
            high, low = (one, other) if one.value > other.value else (other, one)
            leads[high.key].append(Lead(low.group or "", corrected is not None and bool(corrected < LEVEL)))
    return dict(leads)


def _gap(pair: Sequence[Cell]) -> float:
    return pair[0].value - pair[1].value
