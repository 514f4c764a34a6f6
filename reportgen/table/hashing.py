"""64-bit hashes, to compare millions of keys without a Python object for each."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.table import arrays
from reportgen.table.arrays import Array

Hashes: TypeAlias = NDArray[np.uint64]

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def hash_texts(keys: Array) -> Hashes:
    """All keys advance together, eight bytes a step."""
    offsets, data = arrays.bytes_of(keys)
    padded = np.concatenate([data, np.zeros(8, np.uint8)])
    words = np.ndarray(len(data) + 1, "<u8", padded.data, strides=(1,))
    masks = np.array([2 ** (8 * size) - 1 for size in range(9)], np.uint64)
    starts, left = offsets[:-1], np.diff(offsets)
    hashes = _mixed(left.astype(np.uint64))
    rows = np.arange(len(keys))
    while len(rows):
        hashes[rows] = _mixed(hashes[rows] ^ (words[starts] & masks[np.minimum(left, 8)]))
        longer = left > 8
        rows, starts, left = rows[longer], starts[longer] + 8, left[longer] - 8
    return hashes


def hash_pairs(first: Hashes, second: Hashes) -> Hashes:
    return _mixed(_mixed(first) + second)


def _mixed(values: Hashes) -> Hashes:
    for _ in range(2):
        values = values * _ODD_MULTIPLIER
        values ^= values >> np.uint64(32)
    return values
