"""The weighted second moments of the coded columns."""

from dataclasses import replace

import numpy as np

from reportgen.coding.filling import Filler
from reportgen.coding.imputation import Imputer
from reportgen.coding.scheme import Coder, Coding
from reportgen.core.arrays import Floats, ratio
from reportgen.core.eigen import Scatter
from reportgen.table.sample import Rows, Sample

_MOST_ROUNDS = 500
_SETTLED = 1e-7
_MOST_CORRECTIONS = 8
_SETTLED_LEANING = 0.02
"""Standard deviations of a trait."""


def scatter_of(sample: Sample, coding: Coding) -> Scatter:
    """The moments about the coding's centre, divided by the total weight."""
    coder, weight = Coder(coding, sample.table), sample.size.weight
    if not coding.questions and sample.length < len(coding.means):
        parts = sample.map(lambda rows: coder.block(rows).numbers * np.sqrt(rows.mass / weight))
        return Scatter(np.hstack(list(parts)).T, is_root=True)
    return Scatter(sample.sum(lambda rows: coder.block(rows).cross(rows.weights)) / weight)


def settled(sample: Sample, coding: Coding, filler: Filler) -> Filler:
    """Corrects each mean for who answered: a question put only to the keen would otherwise make them look average."""
    owners, leaning = coding.owners, np.zeros((len(coding.variables), filler.loadings.shape[1]))
    coder = Coder(coding, sample.table)

    def sums(rows: Rows) -> tuple[Floats, Floats]:
        block, gaps = coder.observed(rows, filler.means)
        weighted = np.vstack([coder.traits(filler, block, gaps) * rows.mass, rows.mass])
        return weighted.sum(axis=1), gaps @ weighted.T

    for _ in range(_MOST_CORRECTIONS):
        filler = replace(filler, means=coding.means - (filler.loadings * leaning[owners]).sum(axis=1))
        whole, absent = (part / sample.size.weight for part in sample.sum(sums))
        before, leaning = leaning, ratio(whole[:-1] - absent[:, :-1], 1 - absent[:, -1:]) - whole[:-1]
        if np.abs(leaning - before).max() < _SETTLED_LEANING:
            break
    filled = absent[owners, -1] * (filler.means - coding.means) + (filler.loadings * absent[owners, :-1]).sum(axis=1)
    return replace(filler, origin=coding.means + filled)


def with_imputer(sample: Sample, coding: Coding, rank: int) -> Coding:
    """Alternates between filling the blanks and fitting the model, until the two agree."""
    count = len(coding.numeric)
    numbers = [variable for variable in coding.variables if variable.is_numeric]
    current = Coding(numbers, coding.means[:count], coding.means[:count])

    def sums(rows: Rows) -> Floats:
        return Coder(current, sample.table).block(rows).numbers @ rows.mass

    for _ in range(_MOST_ROUNDS):
        means = current.centre + sample.sum(sums) / sample.size.weight
        current, previous = replace(current, means=means, centre=means), current.imputer
        imputer = Imputer.fitted(means, scatter_of(sample, current), rank, sample.size.n)
        current = replace(current, imputer=imputer)
        if previous and _moved(previous, imputer) < _SETTLED:
            break
    means = np.append(current.centre + sample.sum(sums) / sample.size.weight, coding.means[count:])
    return replace(coding, means=means, centre=means, imputer=current.imputer)


def _moved(before: Imputer, after: Imputer) -> float:
    if before.shrinkage.shape != after.shrinkage.shape:
        return np.inf
    changes = [
        (after.means - before.means) / after.deviations,
        after.deviations / before.deviations - 1,
        after.shrinkage - before.shrinkage,
        np.abs(after.axes) - np.abs(before.axes),
    ]
    return max(float(np.abs(change).max(initial=0)) for change in changes)
