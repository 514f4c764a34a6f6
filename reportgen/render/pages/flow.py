"""Chooses the heights of the maps so that pages come out full.

WeasyPrint does the real layout. It cannot shrink a figure without shrinking its labels, and leaves a gap instead. So
the page breaks are foreseen here, as TeX chooses line breaks, and each map is drawn to the room that it will have.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

SAFETY_MARGIN = 5.0
"""Left free on a page with a map, against errors in the estimates."""
_SHRINKING = 0.09
"""The cost of a map at its least height. A gap costs the square of its share of the page."""


@dataclass(frozen=True)
class Piece:
    """Content that is never split between pages."""

    height: float
    after: float = 0
    before: float = 0
    holds_next: bool = False
    repeated: float = 0
    """The header that comes with it to a new page."""
    shrink: float = 0
    stretch: float = 0


def height_of(pieces: list[Piece]) -> float:
    """One under the other, with the margins between them collapsed."""
    margins = (max(first.after, second.before) for first, second in pairwise(pieces))
    return sum(piece.height for piece in pieces) + sum(margins)


def adjustments(pieces: list[Piece], page: float) -> list[float]:
    """What to add to the height of each piece."""
    count = len(pieces)
    # For the pages from each piece on: their lowest cost, where the first of them ends, and the ratio of its maps.
    best = [(math.inf, count, 0.0)] * count + [(0.0, count, 0.0)]
    unbroken = {start: _unbroken_height(pieces, start) for start in range(1, count)}
    for start in reversed(range(count)):
        best[start] = min(
            ((cost + best[end][0], end, ratio) for end, cost, ratio in _pages_from(start, pieces, unbroken, page)),
            default=(best[start + 1][0] + 1, start + 1, 0.0),
        )
    changes: list[float] = []
    while len(changes) < count:
        _, end, ratio = best[len(changes)]
        changes += [ratio * (piece.stretch if ratio > 0 else piece.shrink) for piece in pieces[len(changes) : end]]
    return changes


def _pages_from(
    start: int, pieces: list[Piece], unbroken: dict[int, float], page: float
) -> list[tuple[int, float, float]]:
    """Each page that can begin at `start`: its end, its cost, and its maps' ratio from −1 (least) to 1 (most)."""
    used, margin = pieces[start].repeated, 0.0
    shrink = stretch = maps = 0.0
    found = []
    for end in range(start + 1, len(pieces) + 1):
        piece = pieces[end - 1]
        used += piece.height + (max(margin, piece.before) if end > start + 1 else 0)
        shrink, stretch, margin = shrink + piece.shrink, stretch + piece.stretch, piece.after
        maps += piece.shrink > 0
        spare = page - used - SAFETY_MARGIN * bool(maps)
        if spare + shrink < 0:
            break
        is_last = end == len(pieces)
        if piece.holds_next and not is_last:
            continue
        ratio = spare / shrink if spare < 0 else 0 if is_last or not stretch else min(1, spare / stretch)
        gap = max(0, spare - ratio * stretch) if spare > 0 else 0
        # WeasyPrint leaves no gap that the next piece would fit in.
        if is_last or gap + SAFETY_MARGIN * bool(maps) < unbroken[end]:
            cost = (gap / page) ** 2 * (0.1 if is_last else 1) + maps * _SHRINKING * min(ratio, 0) ** 2
            found.append((end, cost, ratio))
    return found


def _unbroken_height(pieces: list[Piece], start: int) -> float:
    end = next((index for index in range(start, len(pieces)) if not pieces[index].holds_next), len(pieces))
    return height_of(pieces[start - 1 : end + 1]) - pieces[start - 1].height
