"""Finds the questions that share their answers, and were put to the same people."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from reportgen.spec.names import fold, words
from reportgen.starter.profile import Profile
from reportgen.starter.scales import Scale
from reportgen.starter.seriation import POINTS, seriate
from reportgen.table.notation import answer_key
from reportgen.table.wording import is_low_end, is_yes_or_no, scale_order
from reportgen.text.bands import band_order

FEWEST_ITEMS = 3
_FEWEST_SCORED_POINTS = 4
_LARGEST = 30
_SERIAL = re.compile(r"\b(number|no|id|code|version|order|day|month|wave)$")
_ROWS_A_POINT = 10
_SAME_PEOPLE = 0.4


@dataclass(eq=False)
class Battery:
    columns: list[Profile]
    scale: Scale

    @property
    def is_scored(self) -> bool:
        return self.scale.is_rating and len(self.scale.points) >= _FEWEST_SCORED_POINTS

    @property
    def is_coherent(self) -> bool:
        """Yes and no are shared by questions that have nothing else in common."""
        return not self._is_yes_or_no or len({_block(column) for column in self.columns}) == 1

    @property
    def is_rated(self) -> bool:
        return self.scale.is_rating and self.is_coherent

    @property
    def _is_yes_or_no(self) -> bool:
        return len(self.scale.points) == 2 or sum(map(is_yes_or_no, self.scale.points)) == 2

    @property
    def quotable(self) -> list[str]:
        """The points that enough people gave to one of its questions."""
        return [
            point
            for point in self.scale.points
            if point.isdecimal() or any(column.may_quote(point) for column in self.columns)
        ]

    @property
    def merit(self) -> float:
        """Ratings that many people gave say the most, and a dozen items are enough."""
        answered = float(np.mean([column.answered.mean() for column in self.columns]))
        kind = 1 if self.is_scored else 0.7 if self.is_rated else 0.4 if self.is_coherent else 0.1
        return kind * answered**2 * (min(len(self.columns), 12) + len(self.columns) / 10)

    def widened(self, column: Profile, scale: Scale) -> Scale | None:
        """The scale with this column in. It may lack points that nobody gave, but five points are not part of seven."""
        first = self.columns[0]
        shared_rows = (column.answered & first.answered).sum()
        if column.kind != first.kind or shared_rows < _SAME_PEOPLE * (column.answered | first.answered).sum():
            return None
        own, shared = set(map(fold, scale.points)), set(map(fold, self.scale.points))
        if own == shared:
            return self.scale
        is_sibling = any(_block(column) == _block(other) for other in self.columns)
        is_near = any(abs(column.position - other.position) == 1 for other in self.columns)
        is_small = column.answers.total() < _ROWS_A_POINT * len(shared)
        if self._is_yes_or_no and not is_sibling:
            return None
        if column.field.value_labels or not self.scale.is_ordered:
            return self.scale if own < shared and (is_sibling or is_near) and not column.field.value_labels else None
        if column.kind == "codes":
            # Bare codes that stop short of the top may as well be regions.
            reaches_top = scale.points[-1] == self.scale.points[-1] and (is_near or scale.points[0] not in ("0", "1"))
            fits = (is_sibling and is_small) or (
                len(own) > 2 and (reaches_top or (is_near and (is_small or (is_sibling and len(shared - own) == 1))))
            )
            return self.scale if own < shared and fits else None
        extra = [point for point in scale.points if fold(point) not in shared]
        points = (
            (scale_order if self.scale.is_worded else band_order)([*self.scale.points, *extra])
            if extra
            else self.scale.points
        )
        if not points or not own <= set(map(fold, points)) or len(extra) > 1 or len(own & shared) < 2:
            return None
        places = [at for at, point in enumerate(points) if fold(point) in own]
        fits = is_sibling or is_small or (not extra and places[-1] - places[0] <= len(own))
        is_new_end = not extra or len(own) > 2
        return replace(self.scale, points=points) if fits and is_new_end else None


def find_batteries(scales: Mapping[Profile, Scale]) -> list[Battery]:
    """In the order of the file. Bare codes say too little, so there a name such as `education` counts against them."""
    ranks = ranked_columns(list(scales))
    questions = [
        column
        for column, scale in scales.items()
        if len(scale.points) > 1
        and column not in ranks
        and not (column.kind == "codes" and _SERIAL.search(words(column.name)))
        and (not column.is_demographic or (scale.is_rating and column.kind != "codes"))
    ]
    batteries: list[Battery] = []
    for column in sorted(questions, key=lambda one: (not scales[one].is_ordered, -len(scales[one].points))):
        for battery in batteries:
            if scale := battery.widened(column, scales[column]):
                battery.columns.append(column)
                battery.scale = scale
                break
        else:
            batteries.append(Battery([column], scales[column]))
    found = (part for battery in batteries for part in _coherent(battery) if len(part.columns) >= FEWEST_ITEMS)
    return sorted(map(_seriated, found), key=lambda battery: battery.columns[0].position)


def _seriated(battery: Battery) -> Battery:
    points = battery.scale.points
    if battery.scale.is_ordered or len(points) not in POINTS or battery.quotable != points:
        return battery
    places = {answer_key(point): place for place, point in enumerate(points)}
    answers = [
        np.array([places.get(answer_key(column.field.value_labels.get(text, text)), -1) for text in column.texts])[
            column.indices
        ]
        for column in battery.columns
    ]
    if (order := seriate(np.array(answers), len(points))) is None:
        return battery
    points = [points[place] for place in order]
    points = points[::-1] if is_low_end(points[-1]) and not is_low_end(points[0]) else points
    return Battery(
        battery.columns, replace(battery.scale, points=points, is_ordered=True, is_worded=True, is_guessed=True)
    )


def _coherent(battery: Battery) -> Iterator[Battery]:
    """A long questionnaire uses one scale for many topics, which its headers or its gaps tell apart."""
    columns = sorted(battery.columns, key=lambda column: column.position)
    if len(columns) <= _LARGEST:
        yield Battery(columns, battery.scale)
        return
    blocks = [list(run) for _, run in groupby(columns, _block)]
    if 2 * sum(len(block) for block in blocks if len(block) >= FEWEST_ITEMS) < len(columns):
        runs = groupby(enumerate(columns), lambda pair: pair[1].position - pair[0])
        blocks = [[column for _, column in run] for _, run in runs]
    yield from (Battery(block, battery.scale) for block in blocks)


def ranked_columns(columns: Sequence[Profile]) -> set[Profile]:
    runs = (list(run) for _, run in groupby(columns, _block))
    return {column for run in runs if _are_ranks(run) for column in run}


def _are_ranks(columns: Sequence[Profile]) -> bool:
    """In a ranking with a column for each option, no row has a number twice."""
    if len(columns) < FEWEST_ITEMS or any(column.kind != "codes" for column in columns):
        return False
    steps = np.diff(np.sort([column.values for column in columns], axis=0), axis=0)
    return bool((steps == 1).sum() > 0.95 * np.isfinite(steps).sum())


def _block(column: Profile) -> str:
    """What the items of one grid share: their question, or their name without its number."""
    stem = column.header.stem or column.field.stem
    if stem == column.name:
        stem = column.name.rpartition(" - ")[0] or re.sub(r"(?<=\D\D)\d+[a-zR]?$|(?<=\d)[a-z]$", "", column.name)
    return stem
