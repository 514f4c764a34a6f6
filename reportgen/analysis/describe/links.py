"""How a few answers or numbers go together, pair by pair, among the rows that answered both."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, cross_products, in_cache, ratio
from reportgen.core.parallel import total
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
    scores = [
        None if it is None else np.array([np.nan, *(level in it for level in columns[name].levels)])
        for name, it in traits
    ]

    def sums(rows: Rows) -> Floats:
        held: list[NDArray[Any]] = [
            rows.numbers([name])[0] if answers is None else rows.codes(name) for name, answers in traits
        ]

        def of(run: slice) -> Floats:
            values = np.array(
                [it[run] if own is None else own.take(it[run]) for it, own in zip(held, scores, strict=True)]
            )
            # Without blanks, one line of ones stands for all the traits.
            given = np.ones((1, values.shape[1]))
            if (blank := np.isnan(values)).any():
                given = (~blank).astype(np.float64)
                np.put(values, np.flatnonzero(blank), 0)
            weighted, counted = (given if it is None else given * it[run] for it in (rows.weights, rows.counts))
            products = cross_products(values, None if rows.weights is None else rows.weights[run])
            pairs = (given, weighted), (values, weighted), (values**2, weighted), (given, counted), (values, counted)
            return np.array(np.broadcast_arrays(products, *(first @ second.T for first, second in pairs)))

        return total(map(of, in_cache(rows.size, len(traits))))

    products, weight, firsts, squares, n, having = sample.sum(sums)
    means = ratio(firsts, weight)
    variances = np.maximum(ratio(squares, weight) - means**2, 0)
    correlations = ratio(ratio(products, weight) - means * means.T, np.sqrt(variances * variances.T))
    elsewhere = ratio(firsts.T - products, weight - firsts)
    return Links(correlations, ratio(products, firsts), elsewhere, np.minimum(having, n - having))
