"""Whether the active columns are linked at all, and whether some are linked too well."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from reportgen.coding.pairwise import ENOUGH_ROWS, Pairs
from reportgen.coding.scheme import Coding
from reportgen.core.arrays import Floats, Mask, ratio
from reportgen.core.eigen import NULL_EIGENVALUE, Scatter
from reportgen.inference.estimates import ChiSquare
from reportgen.methods.results import Tests

LARGEST_MATRIX = 200
"""Beyond this many columns, a matrix of them is too large to be worth storing."""
_INVOLVED = 1e-6


def correlations(scatter: Scatter, coding: Coding) -> Scatter:
    """Of the numeric columns, from their centred scatter."""
    count = len(coding.numeric)
    numeric = scatter if scatter.is_root else Scatter(scatter.values[:count, :count])
    return numeric.whitened(1 / np.sqrt(numeric.diagonal))


def storable(matrix: Scatter) -> Floats | None:
    return matrix.matrix if 1 < matrix.values.shape[1] <= LARGEST_MATRIX else None


def sphericity(correlation: Scatter, effective: float) -> Tests:
    """Bartlett's test. Where the matrix is singular or the rows are few, Schott's, on the squared correlations."""
    values, columns = correlation.eigenvalues(), correlation.values.shape[1]
    pairs = columns * (columns - 1) / 2
    if effective > 2 * columns and len(values) == columns and values[-1] > NULL_EIGENVALUE * values[0]:
        statistic = -(effective - 1 - (2 * columns + 5) / 6) * np.log(values).sum()
        return {"sphericity": asdict(ChiSquare.of(statistic, pairs))}
    freedom = effective - 1
    if freedom <= 1 + 1e-9:
        return {"schott": asdict(ChiSquare.of(0, 0))}
    # A χ² with the mean and variance that the sum has under independence.
    scale = (freedom - 1) / (freedom * (freedom + 2))
    squares = (np.square(values).sum() - columns) / 2
    return {"schott": asdict(ChiSquare.of(squares / scale, pairs / freedom / scale))}


def redundant_sets(
    correlation: Scatter, names: Sequence[str], n: float, null: float = NULL_EIGENVALUE
) -> list[list[str]]:
    """The sets of columns within which one is a copy or a combination of the others."""
    if len(names) < 2 or correlation.is_root or n <= len(names):
        return []
    values, vectors = np.linalg.eigh(correlation.values)
    nulls = vectors[:, values <= null * values[-1]]
    return _connected(np.abs(nulls @ nulls.T) > _INVOLVED, names)


def with_copies(sets: list[list[str]], copies: list[list[str]]) -> list[list[str]]:
    return sets + [found for found in copies if not any({*found} <= {*it} for it in sets)]


def _connected(linked: Mask, names: Sequence[str]) -> list[list[str]]:
    if not np.triu(linked, 1).any():
        return []
    from scipy.sparse.csgraph import connected_components

    count, labels = connected_components(linked, directed=False)
    sets = (np.array(names)[labels == label].tolist() for label in range(count))
    return [found for found in sets if len(found) > 1]


def chi2_with_gaps(pairs: Pairs) -> tuple[ChiSquare, list[list[str]]]:
    """The same sum as `pairwise_chi2`, where each pair has its own size; and the copies."""
    phi2, free, linked = pairs.phi2, pairs.freedom, np.triu(pairs.linked)
    test = ChiSquare.of(((pairs.sizes - 1) * phi2)[linked].sum(), round((free * free.T)[linked].sum(), 6))
    copies = pairs.linked & (pairs.sizes >= ENOUGH_ROWS) & (free == free.T) & (np.abs(phi2 - free) < 1e-9)
    return test, _connected(copies, pairs.names)


def pairwise_chi2(scatter: Scatter, coding: Coding, effective: float) -> tuple[ChiSquare, list[list[str]]]:
    """χ² summed over all pairs of variables, each on the rows that gave active answers to both; and the copies."""
    numeric, variables = len(coding.numeric), coding.questions
    active = numeric + np.flatnonzero(coding.active[numeric:])
    owners = np.searchsorted([it.start for it in variables], active, side="right") - 1
    member = (owners[:, None] == np.arange(len(variables))).astype(np.float64)
    shares = coding.means[active]
    burt = scatter.values[np.ix_(active, active)] + np.outer(shares, shares)
    burt[burt < 1e-14] = 0

    margins = burt @ member
    totals = member.T @ margins
    expected = margins[:, owners] * margins[:, owners].T
    phi2 = np.maximum(member.T @ ratio(burt**2, expected) @ member - 1, 0)
    free = np.maximum(member.T @ (margins > 0) - 1, 0)
    statistic = np.triu(effective * totals * phi2, 1).sum()
    df = np.triu(free * free.T, 1).sum()
    copies = (free == free.T) & (free > 0) & (np.abs(phi2 - free) < 1e-9)

    if numeric:
        correlation = correlations(scatter, coding).matrix
        mixed = scatter.values[:numeric, active] / np.sqrt(scatter.diagonal[:numeric, None])
        eta2 = (mixed**2 / shares) @ member - ratio((mixed @ member) ** 2, shares @ member)
        statistic += (effective - 1) * (np.square(np.triu(correlation, 1)).sum() + eta2.sum())
        df += numeric * (numeric - 1) / 2 + numeric * np.diag(free).sum()
    return ChiSquare.of(statistic, df), _connected(copies, [it.name for it in variables])
