"""What the fieldwork, and not opinion, does to a sample's results."""

import numpy as np

from reportgen.analysis.axes.model import Artefacts, AxisShare, HeavyRows, Structure
from reportgen.analysis.axes.straight_lining import find_straight_lining
from reportgen.coding.scheme import gaps_in
from reportgen.core.arrays import Floats, cross_products, ratio
from reportgen.table.sample import Rows, Sample

MOSTLY, MOSTLY_WHEN_SKIPPED = 0.5, 0.8
"""Where blanks shape no axis, a branch on the trait itself still makes them explain up to two thirds of one."""
HEAVY = 5
"""Times the mean weight."""
HEAVY_ROWS_SHARE, HEAVY_ROW_SHARE = 0.25, 0.1
_MOST_QUESTIONS = 200


def find_artefacts(structure: Structure, scored: Sample, is_complete: bool = False) -> Artefacts:
    """`is_complete` says that the rows are known to have answered everything."""
    if structure.contingency or not structure.described:
        return Artefacts(heavy_rows=_heavy_rows(scored))
    nonresponse = [] if is_complete else _nonresponse(structure, scored)
    return Artefacts(nonresponse, find_straight_lining(structure, scored), _heavy_rows(scored))


def _nonresponse(structure: Structure, scored: Sample) -> list[AxisShare]:
    """The adjusted R² of each axis on which questions were answered."""
    coding, axes = structure.model.coding, structure.described
    # Classes that were asked different questions are told apart by their answers alone.
    if coding.skips_blanks and structure.discrimination:
        return []
    variables = coding.variables[:: -(-len(coding.variables) // _MOST_QUESTIONS)]

    def moments(rows: Rows) -> Floats:
        gaps = np.array([gaps_in(rows, it.name, it.is_rating) for it in variables])
        partial = np.flatnonzero(gaps.any(axis=0))
        # Complete rows add nothing to the products of the gaps.
        plain = np.vstack([np.ones(rows.size), rows.scores[:axes]])
        some = gaps.take(partial, axis=1).astype(np.float64)
        weights = None if rows.weights is None else rows.weights[partial]
        mixed = some @ (plain * rows.mass).take(partial, axis=1).T
        return np.block([[cross_products(some, weights), mixed], [mixed.T, cross_products(plain, rows.weights)]])

    products, size = scored.sum(moments) / scored.size.weight, len(variables) + 1
    fitted, _, rank, _ = np.linalg.lstsq(products[:size, :size], products[:size, size:], rcond=1e-10)
    squares, effective = np.diag(products)[size:], scored.size.effective
    if rank == 1 or effective < 2 * rank:
        return []
    left = ratio(squares - (fitted * products[:size, size:]).sum(axis=0), squares - products[size - 1, size:] ** 2, 1.0)
    shares = np.minimum(1 - left * (effective - 1) / (effective - rank), 1)
    needed = MOSTLY_WHEN_SKIPPED if coding.skips_blanks else MOSTLY
    return [AxisShare(axis, share) for axis, share in enumerate(shares.tolist(), 1) if share >= needed]


def _heavy_rows(sample: Sample) -> HeavyRows | None:
    size = sample.size
    if size.effective > 0.99 * size.n:
        return None

    def heavy(rows: Rows) -> tuple[float, float, int]:
        found = rows.where(rows.copy_weights >= HEAVY * size.weight / size.n)
        return found.total.n, found.total.weight, int((found.copy_weights >= HEAVY_ROW_SHARE * size.weight).sum())

    n, weight, alone = sample.sum(heavy)
    return HeavyRows(n, weight / size.weight) if alone or weight >= HEAVY_ROWS_SHARE * size.weight else None
