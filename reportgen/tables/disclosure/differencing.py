"""Whether adding and subtracting the totals of some sets of people can isolate a few of them.

People who are in the very same sets make an atom. Whatever can be worked out is a linear combination of the sets'
indicators, so a leak is a vector of their span that is zero on all but a few people.
"""

from collections.abc import Iterator
from itertools import combinations, islice, product

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask

_ZERO = 1e-9
_MOST_PAIRS = 2_000
_MOST_TRIALS = 50_000


def suspects(sets: Floats, counts: Floats, most: int) -> tuple[Integers, Floats]:
    """The atoms that a leak of `most` people could involve, and the combinations of sets that are zero on all others.

    `sets` is atoms × sets. In a vector of ones and minus ones, each entry is its row of the projection on the span
    times the vector, so the `most` largest entries of that row must add up to 1. In a large sample none does.
    """
    values, vectors = np.linalg.eigh(sets.T * counts @ sets)
    spanning = values > _ZERO * max(values[-1], 1)
    ways, atoms = vectors[:, spanning] / np.sqrt(values[spanning]), np.arange(len(counts))
    possible = (counts > 0) & (counts <= most)
    while True:
        cleared = sets[atoms[~possible]] @ ways
        values, vectors = np.linalg.eigh(cleared.T * counts[atoms[~possible]] @ cleared)
        ways, atoms = ways @ vectors[:, values < _ZERO], atoms[possible]
        if not (len(atoms) and ways.shape[1]):
            return atoms[:0], ways[:, :0]
        basis = sets[atoms] @ ways
        leverages = np.square(basis).sum(axis=1)
        possible = most * np.sqrt(leverages * leverages.max()) > 1 - 1e-6
        if possible.all() and len(atoms) <= _MOST_PAIRS:
            pulls = np.repeat(np.abs(basis @ basis.T), np.ceil(counts[atoms]).astype(int), axis=1)
            possible = np.sort(pulls, axis=1)[:, -most:].sum(axis=1) > 1 - 1e-6
        if possible.all():
            return atoms, ways


def small_sets(sets: Floats, counts: Floats, most: int) -> Iterator[Mask]:
    """The sets of `most` people or fewer that can be isolated, as masks of atoms.

    Where there are too many ways to try, all that are suspected come last, as if they were one.
    """
    atoms, ways = suspects(sets, counts, most)
    if not len(atoms):
        return
    basis = _reduced((sets[atoms] @ ways).T)
    # Each vector of this basis is alone on one atom, so a small set is a sum or difference of a few of them.
    trials = (
        (chosen, (1, *signs))
        for size in range(1, min(most, len(basis)) + 1)
        for chosen in combinations(range(len(basis)), size)
        for signs in product((1, -1), repeat=size - 1)
    )
    for chosen, signs in islice(trials, _MOST_TRIALS):
        involved = atoms[np.abs(np.dot(signs, basis[list(chosen)])) > 1e-6]
        if counts[involved].sum() <= most:
            yield np.isin(np.arange(len(counts)), involved)
    if next(trials, None):
        yield np.isin(np.arange(len(counts)), atoms)


def _reduced(vectors: Floats) -> Floats:
    """By Gauss and Jordan's elimination."""
    for at in range(len(vectors)):
        pivot = int(np.abs(vectors[at]).round(9).argmax())
        own = vectors[at] / vectors[at, pivot]
        vectors = vectors - np.outer(vectors[:, pivot], own)
        vectors[at] = own
    return vectors
