"""Draws rows by what they hold, so that their order in the file plays no part."""

import zlib
from collections.abc import Sequence

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.table.sample import Rows

_ODD = np.uint64(0xBF58476D1CE4E5B9)


def draw_by_content(rows: Rows, names: Sequence[str], seed: int) -> Floats:
    """Uniform from 0 to 1, and the same for rows that agree on these columns."""
    state = np.full(rows.size, np.random.default_rng(seed).integers(2**63), dtype=np.uint64)
    for column in (rows.sample.table.columns[name] for name in sorted(names)):
        if column.kind == "numeric":
            # One NaN and one zero, whatever their signs.
            values = np.nan_to_num(rows.numbers([column.name])[0], nan=np.pi) + 0.0
        else:
            values = np.array([0.5, *(zlib.crc32(it.encode()) for it in column.levels)]).take(rows.codes(column.name))
        state ^= values.view(np.uint64)
        for _ in range(2):
            state = (state ^ state >> np.uint64(31)) * _ODD
    return state / 2.0**64
