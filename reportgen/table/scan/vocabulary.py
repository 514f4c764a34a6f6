"""The different cells of one column of one file. Rows keep a provisional code until all of them are known."""

import threading

import numpy as np

from reportgen.table.arrays import Array, distinct_texts
from reportgen.table.model import Codes


class Vocabulary:
    """May be filled from several threads, so the order of its codes means nothing. Code 0 is an empty cell."""

    def __init__(self, limit: int) -> None:
        self.codes = {"": 0}
        self.counts = [0]
        self._limit = limit
        self._lock = threading.Lock()

    @property
    def is_full(self) -> bool:
        return len(self.counts) > self._limit

    def encode(self, cells: Array) -> Codes:
        if self.is_full:
            return np.zeros(len(cells), np.uint8)
        texts, indices = distinct_texts(cells)
        indices = indices.astype(np.intp)
        counts = np.bincount(indices).tolist()
        table = [0] * len(counts)
        with self._lock:
            for index, count in enumerate(counts):
                if count:
                    code = table[index] = self.codes.setdefault(texts[index], len(self.counts))
                    if code == len(self.counts):
                        self.counts.append(0)
                    self.counts[code] += count
        return np.array(table, np.min_scalar_type(max(table))).take(indices, mode="clip")

    def texts(self) -> list[str]:
        with self._lock:
            return list(self.codes)
