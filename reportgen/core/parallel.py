"""Runs one function over many batches, on every core, with results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import cache, reduce
from typing import Any, TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

T = TypeVar("T")
Job = TypeVar("Job")
MOST_THREADS = 8
_REUSED_BYTES = 30 * 2**20
_watcher = ContextVar[Callable[[float], None]]("watcher", default=lambda share: None)


@contextmanager
def watching(watcher: Callable[[float], None]) -> Iterator[None]:
    """Tells it what share of each pass over the batches is done, from 0 to 1."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@cache
def _blas() -> Any:
    return ThreadpoolController()


def map_ahead(work: Callable[[Job], T], jobs: Iterable[Job], cores: int, ahead: int = 0) -> Generator[T, None, None]:
    """Unlike `Executor.map`, draws only a few jobs ahead of the results, so that memory stays flat."""
    # Once a block this large has been freed, glibc reuses smaller ones and no longer has each cleared by the system.
    np.empty(_REUSED_BYTES, np.uint8)
    threads = min(cores, MOST_THREADS)
    pool, running = ThreadPoolExecutor(threads), deque[Future[T]]()
    try:
        for job in jobs:
            running.append(pool.submit(work, job))
            if len(running) > threads + ahead:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def in_order(work: Callable[[int], T], count: int) -> Iterator[T]:
    """`work(0)`, `work(1)`, ..."""
    (watcher := _watcher.get())(0)
    if count <= 1:
        yield from map(work, range(count))
        return
    # The cores are shared out by batch; BLAS must not share them out again.
    with _blas().limit(limits=1), closing(map_ahead(work, range(count), os.cpu_count() or 1)) as results:
        for done, result in enumerate(results, 1):
            watcher(done / count)
            yield result


def total(parts: Iterable[T]) -> T:
    """The sum of the batches' results. Tuples add item by item, and dictionaries key by key."""
    summed: T = reduce(_add, parts)
    return summed


def _add(first: Any, second: Any) -> Any:
    if isinstance(first, tuple):
        return tuple(map(_add, first, second))
    if isinstance(first, dict):
        return first | {key: _add(first[key], part) if key in first else part for key, part in second.items()}
    return first + second
