"""Finds room for labels beside their points, one after the other, on a grid of one cell per point."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.document.figures import Floats
from reportgen.render import typeface
from reportgen.render.charts.scene import LEADING, Align, Box

_ONE_LINE, _LONGEST_LINE = 135.0, 150.0
_FULLEST, _FULLEST_AT_A_GLANCE = 0.27, 0.18
"""The share of a frame that labels may cover before it reads as clutter."""
_MOST_FAILURES = 40
"""Labels in a row that found no room, after which the map is taken to be full."""
_TOUCHING, _SAME_PLACE, _WELL_CLEAR = 1.2, 1.0, 6.5
_NEAR_A_POINT, _LEVEL_WITH_A_POINT, _NEARER_ANOTHER = 0.25, 6.0, 25.0


def _candidates() -> list[tuple[float, float, float, float]]:
    """Cost, distance and direction, cheapest first: beside the point, then above or below, then on a leader."""
    found = []
    for distance in (_TOUCHING, 8, 14, 21, 30, 42, 56):
        count = 16 if distance < 20 else 24
        for turn in range(count):
            across, down = math.cos(2 * math.pi * turn / count), math.sin(2 * math.pi * turn / count)
            cost = distance + 4 * (distance > _TOUCHING) + 2.5 * abs(down) + 0.3 * (across < 0) + 0.2 * (down > 0)
            found.append((cost, distance, across, down))
    return sorted(found)


_CANDIDATES = _candidates()


@dataclass(frozen=True)
class Placement:
    lines: list[str]
    box: Box
    align: Align
    leader: list[tuple[float, float]]
    """Empty where the label touches its point."""


class Placer:
    def __init__(self, frame: Box, at_a_glance: bool) -> None:
        self._frame = frame.grown(-2, -1.5)
        shape = (math.ceil(frame.bottom) + 1, math.ceil(frame.right) + 1)
        self._taken = np.zeros(shape, bool)
        """Where no label may go."""
        self._written = np.zeros(shape, bool)
        """Where no leader may go."""
        self._cost = np.zeros(shape)
        self._room = (_FULLEST_AT_A_GLANCE if at_a_glance else _FULLEST) * frame.width * frame.height
        self._failures = 0
        self._points = np.empty((0, 3))
        """The place and the radius of each point that a leader must pass clear of."""

    def reserve(self, box: Box) -> None:
        cells = _cells(box.grown(2, 0.3))
        self._taken[cells] = self._written[cells] = True

    def avoid_points(self, places: Floats, radius: float) -> None:
        """No label covers these, and one that comes close would seem to name them."""
        self._points = np.vstack([self._points, np.column_stack([places, np.full(len(places), radius)])])
        for x, y in places.tolist():
            self._taken[_cells(Box(x, y, x, y).grown(radius - 0.6, radius - 0.6))] = True
            self._add_cost_around((x, y), radius, 1)

    def penalise(self, places: Floats, cost: float) -> None:
        """Labels cover these only for want of a better place."""
        columns, rows = np.clip(places.astype(int), 0, np.array(self._cost.shape[::-1]) - 1).T
        self._cost[rows, columns] += cost

    def penalise_line(self, path: Floats, cost: float) -> None:
        """`cost` is for each point of length."""
        along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
        steps = np.linspace(0, along[-1], min(int(along[-1]), 2000) + 1)
        self.penalise(np.column_stack([np.interp(steps, along, side) for side in path.T]), cost)

    def place(self, text: str, point: tuple[float, float], radius: float, size: float, bold: bool) -> Placement | None:
        if self._room <= 0 or self._failures >= _MOST_FAILURES:
            return None
        best, lowest = None, math.inf
        self._add_cost_around(point, radius, -1)
        for rank, lines in enumerate(_wrappings(text, size, bold)):
            width = max(typeface.width(line, size, bold) for line in lines)
            found = self._search(lines, point, radius, width, len(lines) * size * LEADING, lowest - 9 * rank)
            if found:
                best, lowest = found
        self._add_cost_around(point, radius, 1)
        self._failures = 0 if best else self._failures + 1
        if best:
            self.reserve(best.box)
            self._room -= best.box.width * best.box.height
            for x, y in _along(best.leader):
                self._taken[y, x] = True
                self._written[y : y + 2, x : x + 2] |= math.dist((x, y), point) > 8
        return best

    def _add_cost_around(self, point: tuple[float, float], radius: float, sign: int) -> None:
        """The cost is highest for a label that would begin or end level with the point."""
        dot = Box(*point, *point)
        self._cost[_cells(dot.grown(radius + 4, radius + 2))] += sign * _NEAR_A_POINT
        self._cost[_cells(dot.grown(radius + 4, 0.5))] += sign * _LEVEL_WITH_A_POINT

    def _search(
        self, lines: list[str], point: tuple[float, float], radius: float, width: float, height: float, to_beat: float
    ) -> tuple[Placement, float] | None:
        best, frame = None, self._frame
        for base, distance, across, down in _CANDIDATES:
            if base >= to_beat:
                break
            x, y = point[0] + (radius + distance) * across, point[1] + (radius + distance) * down
            # The box meets the end of the leader with its nearest side or corner.
            left = x - width * (0.5 - max(-0.5, min(0.5, 1.4 * across)))
            top = y - height * (0.5 - max(-0.5, min(0.5, 0.6 * down)))
            box = Box(left, top, left + width, top + height)
            if left < frame.left or top < frame.top or box.right > frame.right or box.bottom > frame.bottom:
                continue
            cells = _cells(box)
            if self._taken[cells].any():
                continue
            cost = base + float(self._cost[cells].sum())
            if cost >= to_beat:
                continue
            leader = []
            if distance > _TOUCHING:
                leader = [(point[0] + radius * across, point[1] + radius * down), (x - across, y - down)]
                crossed = _along(leader)
                if any(self._written[row, column] for column, row in crossed) or self._strikes_a_point(leader, point):
                    continue
                cost += 1.5 * sum(bool(self._taken[row, column]) for column, row in crossed)
            cost += _NEARER_ANOTHER * self._is_nearer_another(box, point)
            if cost < to_beat:
                align: Align = "left" if across > 0.3 else "right" if across < -0.3 else "centre"
                best, to_beat = Placement(lines, box, align, leader), cost
        return (best, to_beat) if best else None

    def _is_nearer_another(self, box: Box, own: tuple[float, float]) -> bool:
        """The label would then be read as that other point's, unless it stands well clear of both."""
        places = np.vstack([own, self._points[:, :2]])
        gaps = np.hypot(*(places - places.clip(box[:2], box[2:])).T)
        return bool((gaps[1:] < min(gaps[0] - 0.3, _WELL_CLEAR)).any())

    def _strikes_a_point(self, leader: list[tuple[float, float]], own: tuple[float, float]) -> bool:
        """Points that lie on the leader's own cannot be avoided."""
        start, step = np.array(leader[0]), np.subtract(leader[1], leader[0])
        places, radii = self._points[:, :2], self._points[:, 2]
        along = ((places - start) @ step / (step @ step)).clip(0, 1)
        misses = np.hypot(*(start + along[:, None] * step - places).T)
        return bool(((misses < radii) & (np.hypot(*(places - own).T) > _SAME_PLACE)).any())


def _wrappings(text: str, size: float, bold: bool) -> list[list[str]]:
    """On one line if it is short enough; then on two, broken between question and answer where it can be."""
    whole = " ".join(typeface.words(text))
    length = typeface.width(whole, size, bold)
    ways = [[whole]] if length <= _ONE_LINE else []
    question, colon, answer = whole.rpartition(": ")
    halves = [question + colon.strip(), answer]
    if colon and length > 55 and all(typeface.width(half, size, bold) <= _ONE_LINE for half in halves):
        ways.append(halves)
    elif length > _ONE_LINE or (length > 70 and " " in whole):
        longest_word = max(typeface.width(word, size, bold) for word in whole.split(" "))
        ways.append(typeface.wrap(whole, size, min(max(0.62 * length, longest_word), _LONGEST_LINE), bold, most=3))
    return ways


def _cells(box: Box) -> tuple[slice, slice]:
    return slice(max(int(box.top + 0.5), 0), int(box.bottom + 0.5)), slice(max(int(box.left), 0), int(box.right) + 1)


def _along(segment: list[tuple[float, float]]) -> list[tuple[int, int]]:
    if not segment:
        return []
    (x, y), (end_x, end_y) = segment
    steps = int(math.dist(*segment)) + 1
    return [(int(x + (end_x - x) * step / steps), int(y + (end_y - y) * step / steps)) for step in range(steps + 1)]
