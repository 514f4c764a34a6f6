"""Finds the questions that share their answers, and the order of those answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.spec.names import fold
from reportgen.starter.profile import Profile

FEWEST_ITEMS = 3
FEWEST_SCORED_POINTS = 4
_ROWS_A_POINT = 8


@dataclass(eq=False)
class Battery:
    columns: list[Profile]
    points: list[str]
    """The answers that its columns share, without the opt-outs."""
    is_rating: bool
    """Whether the points are in order."""

    @property
    def is_scored(self) -> bool:
        return self.is_rating and len(self.points) >= FEWEST_SCORED_POINTS

    def admits(self, column: Profile) -> bool:
        """A column may lack points that nobody gave, but a scale of five points is not part of one of seven."""
        own, shared = set(map(fold, column.points)), set(map(fold, self.points))
        if not own <= shared:
            return False
        is_sibling = any(column.field.stem == other.field.stem for other in self.columns)
        is_small = column.cells.total() < _ROWS_A_POINT * len(shared)
        if column.kind == "codes":
            # Bare codes that stop short of the top may as well be regions.
            reaches_top = column.points[-1] == self.points[-1] and len(shared - own) <= 2
            is_near = any(abs(column.position - other.position) == 1 for other in self.columns)
            return own == shared or is_sibling or (len(own) > 2 and (reaches_top or (is_small and is_near)))
        if is_sibling or is_small or own == shared:
            return True
        places = sorted(at for at, point in enumerate(self.points) if fold(point) in own)
        return len(own) > 2 and places[-1] - places[0] <= len(own)


def find_batteries(columns: Sequence[Profile]) -> list[Battery]:
    """In the order of the file. Bare codes say too little, so there a name such as `education` counts against them."""
    questions = [one for one in columns if one.points and not (one.kind == "codes" and one.is_demographic)]
    batteries: list[Battery] = []
    for column in sorted(questions, key=lambda column: (-len(column.points), not column.is_rating)):
        if battery := next((battery for battery in batteries if battery.admits(column)), None):
            battery.columns.append(column)
        else:
            batteries.append(Battery([column], column.points, column.is_rating))
    for battery in batteries:
        battery.columns.sort(key=lambda column: column.position)
    found = (battery for battery in batteries if len(battery.columns) >= FEWEST_ITEMS)
    return sorted(found, key=lambda battery: battery.columns[0].position)
