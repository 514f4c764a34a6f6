"""Finds the rows that give one answer to a whole battery, where they are a group apart and make much of an axis."""

from collections.abc import Iterator
from functools import partial
from itertools import compress, islice

import numpy as np

from reportgen.analysis.axes.model import StraightLining, Structure
from reportgen.core.arrays import Floats, ratio
from reportgen.table.sample import Rows, Sample

FEWEST_QUESTIONS, FEWEST_POINTS, MOST_POINTS = 5, 3, 11
MUCH_OF_AXIS = 0.2
_FIRST_ROWS = 255
_APART = 2.0
"""At the end of a real scale, rows that stray once are about as common as those that never do."""
_BEYOND_CHANCE = 2.5

_Battery = dict[str, Floats | None]
"""By column, the point that each code stands for; None where the column holds the points themselves."""


def _numeric_battery(sample: Sample, names: list[str]) -> tuple[_Battery, Floats]:
    """The columns that hold a few whole numbers. The first rows rule out most measures."""

    def bounds(rows: Rows) -> Floats:
        values = rows.numbers(names)
        return np.array([np.fmin.reduce(values, 1), np.fmax.reduce(values, 1), (values > np.floor(values)).any(1)])

    for rows in islice(sample, 1):
        *_, fractions = bounds(rows.where(np.arange(rows.size) < _FIRST_ROWS))
        names = list(compress(names, fractions == 0))
    if len(names) < FEWEST_QUESTIONS:
        return {}, np.empty(0)
    lows, highs, fractions = np.stack(list(sample.map(bounds)), axis=1)
    lows, highs = np.fmin.reduce(lows), np.fmax.reduce(highs)
    rated = ~fractions.any(axis=0) & (highs - lows + 1 >= FEWEST_POINTS) & (highs - lows + 1 <= MOST_POINTS)
    points = {
        low + step for low, high in zip(lows[rated], highs[rated], strict=True) for step in range(int(high - low) + 1)
    }
    return dict.fromkeys(compress(names, rated)), np.array(sorted(points))


def _batteries(structure: Structure, sample: Sample) -> Iterator[tuple[_Battery, Floats]]:
    """The active questions that share a scale, with its points."""
    coding, table, families = structure.model.coding, sample.table, list[tuple[list[str], list[str]]]()
    columns = [table.columns[it.name] for it in coding.variables if it.name not in coding.cuts]
    yield _numeric_battery(sample, [it.name for it in columns if it.kind == "numeric"])
    for column in columns:
        if len(answers := [it for it in column.levels if it not in column.passive]) >= FEWEST_POINTS:
            if not (family := next((it for it in families if len({*it[1]} & {*answers}) >= FEWEST_POINTS), None)):
                families.append(family := ([], []))
            family[0].append(column.name)
            family[1].extend(it for it in answers if it not in family[1])
    for names, scale in families:
        places: dict[str | None, float] = {answer: place for place, answer in enumerate(scale)}
        codes = ([places.get(it, np.nan) for it in (None, *table.columns[name].levels)] for name in names)
        yield dict(zip(names, map(np.array, codes), strict=True)), np.arange(len(scale), dtype=np.float64)


def _answers(rows: Rows, name: str, battery: _Battery) -> Floats:
    points = battery[name]
    return rows.numbers([name])[0] if points is None else points.take(rows.codes(name))


def _nearly_straight(rows: Rows, battery: _Battery) -> Rows:
    """One stray answer makes two changes at most. Most rows make a third early, and are read no further."""
    last, changes = np.full(rows.size, np.nan), np.zeros(rows.size, dtype=np.uint8)
    for name in battery:
        answers = _answers(rows, name, battery)
        changes += np.abs(answers - last) > 0
        last = np.where(blank, last, answers) if (blank := np.isnan(answers)).any() else answers
        if not (kept := changes <= 2).all():
            places = np.flatnonzero(kept)
            rows, last, changes = rows.where(kept), last.take(places), changes.take(places)
    return rows


def _tally(rows: Rows, battery: _Battery, points: Floats, centre: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """For each point: the rows that always give it, those that stray once, and the former's weight and squares."""
    rows = _nearly_straight(rows, battery)
    answers = np.array([_answers(rows, name, battery) for name in battery])
    given = (~np.isnan(answers)).sum(axis=0)
    strays = given - np.array([(answers == point).sum(axis=0) for point in points])
    counts = (given >= FEWEST_QUESTIONS) * (np.ones(rows.size) if rows.counts is None else rows.counts)
    weights = (strays == 0) * (counts > 0) * rows.mass
    squares = np.square(rows.scores[: len(centre)] - centre[:, None])
    return (strays == 0) @ counts, (strays == 1) @ counts, weights.sum(axis=1), weights @ squares.T


def find_straight_lining(structure: Structure, scored: Sample) -> StraightLining | None:
    centre, found = structure.model.projection.means[: structure.described], []
    for battery, points in _batteries(structure, scored):
        if len(battery) < FEWEST_QUESTIONS:
            continue
        straight, near, weights, squares = scored.sum(partial(_tally, battery=battery, points=points, centre=centre))
        apart = straight - _APART * near > _BEYOND_CHANCE * np.sqrt(straight + _APART**2 * near)
        if not apart.any():
            continue
        whole = scored.sum(lambda rows: np.square(rows.scores[: len(centre)] - centre[:, None]) @ rows.mass)
        shares = ratio(apart @ squares, whole)
        if shares.max() >= max(MUCH_OF_AXIS, float(apart @ weights) / scored.size.weight):
            found.append(StraightLining(int(shares.argmax()) + 1, shares.max(), float(apart @ straight), len(battery)))
    return max(found, key=lambda it: it.share, default=None)
