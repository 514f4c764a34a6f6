"""Finds the row that pulls an axis more than chance would allow."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.core.projection import Projection
from reportgen.inference.distributions import t_tails
from reportgen.table.sample import Rows, Sample, Selector

FALSE_ALARMS = 0.01
"""The chance that a Gaussian sample shows a dominant row."""
MATERIAL = 0.10
"""The share of an axis that a row must make to matter, however far out it is."""
SMALL_MASS, DOMINANT_CONTRIBUTION = 0.05, 0.5
"""A row or column of a contingency table is dominant when it has under 5% of the counts and makes half an axis."""


@dataclass(frozen=True)
class Dominant:
    axis: int
    contribution: float
    """Once the rows before it in the list are out."""
    label: str | None = None
    file: str | None = None
    line: int | None = None


Suspect = tuple[Dominant, Selector]


def furthest_row(scored: Sample, standardised: Callable[[Rows], Floats], projection: Projection) -> Suspect | None:
    """Grubbs's test on the largest standardised score, with Bonferroni's bound over rows and axes."""
    size = scored.size

    def furthest(rows: Rows) -> tuple[float, int, int, int, float]:
        squares = np.square(standardised(rows))
        if squares.max() * rows.copy_weights.max() < MATERIAL * size.weight:
            return 0, 0, 0, 0, 0
        squares *= squares * rows.copy_weights >= MATERIAL * size.weight
        axis, position = np.unravel_index(squares.argmax(), squares.shape)
        contribution = rows.mass[position] * rows.scores[axis, position] ** 2 / projection.mean_squares[axis]
        found = float(squares[axis, position]), rows.index, int(rows.positions[position])
        return *found, int(axis), float(contribution / size.weight)

    square, batch, position, axis, contribution = max(scored.map(furthest), key=lambda found: found[0])
    if size.n < 4 or square == 0:
        return None
    student = np.sqrt((size.n - 2) * square / max(size.n - 1 - square, 1e-12))
    if t_tails(student, size.n - 2) * size.n * projection.axes > FALSE_ALARMS:
        return None

    def is_it(rows: Rows) -> Mask:
        same: Mask = (rows.positions == position) & (rows.index == batch)
        return same

    identity = scored.table.batches[batch].identify()
    if label := identity.labels is not None and identity.labels[position].as_py():
        return Dominant(axis + 1, contribution, label), is_it
    file, line = identity.locate(position)
    return Dominant(axis + 1, contribution, None, file if len(scored.table.files) > 1 else None, line), is_it
