"""Joins the rows of small pieces into batches, and keeps them in the spool."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers
from reportgen.table import arrays
from reportgen.table.arrays import Array
from reportgen.table.hashing import Hashes
from reportgen.table.model import Codes
from reportgen.table.spool import Spool


@dataclass(frozen=True)
class Rows:
    numbers: Floats
    codes: list[Codes]
    texts: list[Array]
    design: Hashes
    """The hashes of the strata, then of the clusters, for those that are declared."""
    ordinals: Integers
    """Each row's number among the data rows."""
    lines: Integers

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: slice) -> "Rows":
        codes, texts = [codes[rows] for codes in self.codes], [texts[rows] for texts in self.texts]
        return Rows(self.numbers[:, rows], codes, texts, self.design[:, rows], self.ordinals[rows], self.lines[rows])


class StoredBatch:
    """One batch of one file, with provisional codes. Each attribute is a function that reads it from the spool."""

    def __init__(self, file: int, pieces: Sequence[Rows], spool: Spool) -> None:
        self.file = file
        self.size = sum(map(len, pieces))
        numbers = [piece.numbers for piece in pieces]
        self.numbers = spool.keep(np.concatenate(numbers, axis=1) if len(pieces) > 1 else numbers[0])
        self.ordinals = _keep_rising(np.concatenate([piece.ordinals for piece in pieces]), spool)
        self.lines = _keep_rising(np.concatenate([piece.lines for piece in pieces]), spool)
        self.texts = [_keep_texts(chunks, spool) for chunks in zip(*(piece.texts for piece in pieces), strict=True)]
        self.design = spool.keep(np.concatenate([piece.design for piece in pieces], axis=1))
        by_width: dict[int, dict[int, tuple[Codes, ...]]] = {}
        for index, chunks in enumerate(zip(*(piece.codes for piece in pieces), strict=True)):
            by_width.setdefault(max(chunk.itemsize for chunk in chunks), {})[index] = chunks
        self._codes = [
            (list(columns), spool.keep(np.concatenate([one for chunks in columns.values() for one in chunks])))
            for columns in by_width.values()
        ]

    def codes(self) -> dict[int, Codes]:
        """By position in `Rows.codes`."""
        return {
            index: codes
            for indices, read in self._codes
            for index, codes in zip(indices, read().reshape(-1, self.size), strict=True)
        }


class BatchStore:
    def __init__(self, file: int, batch_rows: int, spool: Spool) -> None:
        self.batches: list[StoredBatch] = []
        self._file = file
        self._batch_rows = batch_rows
        self._spool = spool
        self._waiting: list[Rows] = []

    def add(self, rows: Rows) -> None:
        for start in range(0, len(rows), self._batch_rows):
            piece = rows[start : start + self._batch_rows] if len(rows) > self._batch_rows else rows
            if sum(map(len, self._waiting)) + len(piece) > self._batch_rows:
                self.flush()
            self._waiting.append(piece)

    def flush(self) -> None:
        if self._waiting:
            self.batches.append(StoredBatch(self._file, self._waiting, self._spool))
            self._waiting = []


def _keep_rising(values: NDArray[Any], spool: Spool) -> Callable[[], Integers]:
    first, count = int(values[0]), len(values)
    return (lambda: np.arange(first, first + count)) if (np.diff(values) == 1).all() else spool.keep(values)


def _keep_texts(chunks: Sequence[Array], spool: Spool) -> Callable[[], Array]:
    offsets, data = map(spool.keep, arrays.bytes_of(pa.concat_arrays(chunks)))
    return lambda: arrays.from_bytes(offsets(), data())
