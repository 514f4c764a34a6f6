"""Deals a sample's rows into blocks that each hold whole clusters, so that memory does not grow with the rows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers
from reportgen.core.parallel import in_order
from reportgen.table import limits
from reportgen.table.sample import Rows, Sample
from reportgen.table.spool import Spool

T = TypeVar("T")
Arrays: TypeAlias = Sequence[NDArray[Any]]
"""Each with the rows along its last axis."""
_BLOCK_CELLS = 2**20


def map_whole_clusters(
    sample: Sample,
    of_cluster: Callable[[Rows], Integers],
    rows_in: Floats,
    cells_in: Floats,
    extract: Callable[[Rows], Arrays],
    work: Callable[[Integers, Arrays], T],
) -> Iterator[T]:
    """`work` gets the rows' clusters, and what `extract` gave. `cells_in` is the memory that each cluster needs."""
    load = np.cumsum(np.maximum(rows_in / limits.BATCH_ROWS, cells_in / _BLOCK_CELLS))
    block_of = np.unique(np.floor(load[rows_in > 0] - 1e-9), return_inverse=True)[1]
    blocks, count, spool = np.zeros(len(rows_in), np.int32), int(block_of[-1]) + 1, Spool()
    blocks[rows_in > 0] = block_of

    def deal(rows: Rows) -> tuple[Integers, list[Callable[[], NDArray[Any]]]]:
        clusters = of_cluster(rows)
        order = np.argsort(blocks.take(clusters), kind="stable")
        starts = np.searchsorted(blocks.take(clusters).take(order), np.arange(count + 1))
        return starts, [spool.keep(it.take(order, axis=-1)) for it in (clusters, *extract(rows))]

    dealt = list(sample.map(deal))

    def block(index: int) -> T:
        parts = [[read()[..., at[index] : at[index + 1]] for read in kept] for at, kept in dealt]
        clusters, *arrays = (np.concatenate(it, axis=-1) for it in zip(*parts, strict=True))
        return work(clusters, arrays)

    return in_order(block, count)
