"""How a few answers or numbers go together, pair by pair, among the rows that answered both."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, ratio
from reportgen.table.sample import Rows, Sample

Trait: TypeAlias = tuple[str, Collection[str] | None]
"""A column and some of its answers, or None for a number."""


@dataclass(frozen=True)
class Links:
    """Traits × traits. All but the correlations are for a first trait that is an answer."""

    correlations: Floats
    among: Floats
    """The second trait's share or mean among those who have the first."""
    elsewhere: Floats
    bases: Floats
    """The smaller of the two numbers of rows behind those."""


def links_of(sample: Sample, traits: Sequence[Trait]) -> Links:
    columns = sample.table.columns
    scores = [it and np.array([np.nan, *(level in it for level in columns[name].levels)]) for name, it in traits]

    def sums(rows: Rows) -> Floats:
        values = np.array(
            [
                own.take(rows.codes(name)) if isinstance(own, np.ndarray) else rows.numbers([name])[0]
                for (name, _), own in zip(traits, scores, strict=True)
            ]
        )
        given, values = (values == values).astype(np.float64), np.nan_to_num(values, copy=False)
        weighted, counted = given * rows.mass, given if rows.counts is None else given * rows.counts
        pairs = (given, weighted), (values, weighted), (values**2, weighted), (values, values * rows.mass)
        return np.array([first @ second.T for first, second in (*pairs, (given, counted), (values, counted))])

    weight, firsts, squares, products, n, having = sample.sum(sums)
    means = ratio(firsts, weight)
    variances = np.maximum(ratio(squares, weight) - means**2, 0)
    correlations = ratio(ratio(products, weight) - means * means.T, np.sqrt(variances * variances.T))
    elsewhere = ratio(firsts.T - products, weight - firsts)
    return Links(correlations, ratio(products, firsts), elsewhere, np.minimum(having, n - having))
