"""Totals of groups within clusters or strata, and the sums of their products, of which variances are made.

A mean is a ratio of two totals, the weight and the weighted value, so their covariances give its variance.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.core.arrays import Floats, Integers

_SHIFT = 32


def pair_up(groups: Integers, units: Integers | int, size: int) -> tuple[Integers, Integers]:
    """The distinct pairs of a group and a unit, as sorted keys, and each row's place among them."""
    low, width = int(np.min(units)), int(np.ptp(units)) + 1
    if width == 1:
        return (np.arange(size) << _SHIFT) + low, groups
    keys = groups.astype(np.int64) * width + (units - low)
    if size * width > 4 * len(keys):
        distinct, places = np.unique(keys, return_inverse=True)
    else:
        present = np.bincount(keys) > 0
        distinct, places = np.flatnonzero(present), (np.cumsum(present) - 1).take(keys)
    return (distinct // width << _SHIFT) + distinct % width + low, places


def _runs(codes: Integers) -> list[slice]:
    edges = [0, *(np.flatnonzero(np.diff(codes)) + 1).tolist(), len(codes)]
    return [slice(*it) for it in pairwise(edges) if it[1] > it[0]]


@dataclass(frozen=True)
class UnitTotals:
    """For each pair of a group and a unit, the two totals of every item. A unit is a cluster or a stratum."""

    keys: Integers
    values: Floats
    """Pairs × 2 × items."""

    @property
    def groups(self) -> Integers:
        return self.keys >> _SHIFT

    @property
    def units(self) -> Integers:
        return self.keys - (self.groups << _SHIFT)

    def __add__(self, other: "UnitTotals") -> "UnitTotals":
        keys = np.union1d(self.keys, other.keys)
        values = np.zeros((len(keys), *self.values.shape[1:]))
        for part in (self, other):
            values[np.searchsorted(keys, part.keys)] += part.values
        return UnitTotals(keys, values)

    def within(self, homes: Integers) -> "UnitTotals":
        """Summed over the units that have the same home. The homes rise with the units."""
        keys = (self.groups << _SHIFT) + homes.take(self.units)
        runs = _runs(keys)
        return UnitTotals(keys[[it.start for it in runs]], np.array([self.values[it].sum(axis=0) for it in runs]))

    def products(self, factors: Floats, families: Integers) -> Floats:
        """Summed over the units, each times its factor: 3 × groups × 2 × 2 × items.

        The three are of a group's totals with themselves, of those with its family's, and of its family's with
        themselves. A group whose family is negative is left out.
        """
        groups, units = self.groups, self.units
        keys, homes = np.unique((families.take(groups) << _SHIFT) + units, return_inverse=True)
        joined = np.zeros((len(keys), *self.values.shape[1:]))
        runs = {int(groups[it.start]): it for it in _runs(groups) if families[groups[it.start]] >= 0}
        products = np.zeros((3, len(families), 2, *self.values.shape[1:]))
        for group, run in runs.items():
            weighed = self.values[run] * factors[run, None, None]
            products[0, group] = _products(self.values[run], weighed)
            joined[homes[run]] += weighed
        for group, run in runs.items():
            products[1, group] = _products(self.values[run], joined[homes[run]])
        products[2] = by_family(products[1], families)
        return products


def _products(first: Floats, second: Floats) -> Floats:
    products: Floats = np.einsum("pak,pbk->abk", first, second)
    return products


def by_family(values: Floats, families: Integers) -> Floats:
    """For each group, the sum of `values` over the groups of its family."""
    sums = np.zeros((int(families.max()) + 2, *values.shape[1:]))
    np.add.at(sums, families, values)
    return sums[families]
