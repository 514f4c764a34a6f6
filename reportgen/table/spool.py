"""Keeps arrays for a later pass without holding them all in memory."""

import mmap
import tempfile
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

MEMORY_BUDGET = 32 * 2**20


class Spool:
    """The first arrays stay in memory. The rest go to a file that has no name, so it cannot outlive the process."""

    def __init__(self) -> None:
        self._held = 0
        self._file: IO[bytes] | None = None
        self._lock = threading.Lock()

    def keep(self, array: NDArray[Any]) -> Callable[[], NDArray[Any]]:
        """Returns what reads the array back. Safe to call from several threads."""
        with self._lock:
            if self._held + array.nbytes <= MEMORY_BUDGET or not array.nbytes:
                self._held += array.nbytes
                return lambda: array
            if self._file is None:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, _discard, self._file)
            end = self._file.tell()
            offset = self._file.seek(end + -end % mmap.ALLOCATIONGRANULARITY)
            self._file.write(np.ascontiguousarray(array).data)
            self._file.flush()
        size, dtype, shape = array.nbytes, array.dtype, array.shape
        return lambda: np.frombuffer(self._map(offset, size), dtype).reshape(shape)

    def _map(self, offset: int, size: int) -> mmap.mmap:
        assert self._file is not None
        return mmap.mmap(self._file.fileno(), size, offset=offset, access=mmap.ACCESS_READ)


def _discard(file: IO[bytes]) -> None:
    # On a full disk, closing fails again on the bytes that could not be written.
    with suppress(OSError):
        file.close()
