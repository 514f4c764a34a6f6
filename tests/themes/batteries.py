"""Batteries whose structure is known."""

import numpy as np

from tests.support import columns

TRAITS = {letter: [f"{letter}{at}" for at in range(1, 6)] for letter in "ACENO"}
ITEMS = [item for items in TRAITS.values() for item in items]


def simple_structure(sizes, seed=0, n=500, link=0.0, loading=0.75):
    """Traits that correlate `link`, each seen through its own items. The first item of each is reversed."""
    random = np.random.default_rng(seed)
    traits = link**0.5 * random.normal(size=(n, 1)) + (1 - link) ** 0.5 * random.normal(size=(n, len(sizes)))
    values = loading * np.repeat(traits, sizes, axis=1) + (1 - loading**2) ** 0.5 * random.normal(size=(n, sum(sizes)))
    values[:, np.cumsum([0, *sizes[:-1]])] *= -1
    return columns(values)


def blobs(centres, sizes, seed=0):
    """Round clouds in a plane, each axis seen through two columns."""
    random = np.random.default_rng(seed)
    points = np.repeat(np.array(centres, float), sizes, axis=0) + random.normal(size=(sum(sizes), 2))
    return columns(np.repeat(points, 2, axis=1) + random.normal(size=(len(points), 4)) / 10)


def blocks(built, section, kind):
    return [
        it for part in built.build.document.sections if part.name == section for it in part.blocks if type(it) is kind
    ]
