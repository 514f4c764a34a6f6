"""Runs one function over many batches, on every core, with results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, reduce
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

T = TypeVar("T")
MOST_THREADS = 8


@cache
def _blas() -> Any:
    return ThreadpoolController()


def in_order(work: Callable[[int], T], count: int) -> Iterator[T]:
    """`work(0)`, `work(1)`, ... Only a few results are ever waiting, so memory stays flat."""
    if count <= 1:
        yield from map(work, range(count))
        return
    threads = min(os.cpu_count() or 1, MOST_THREADS)
    # The cores are shared out by batch; BLAS must not share them out again.
    with _blas().limit(limits=1), ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[T]] = deque()
        for index in range(count):
            waiting.append(pool.submit(work, index))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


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
