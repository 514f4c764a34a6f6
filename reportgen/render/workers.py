"""Renders in other processes, which load matplotlib and WeasyPrint while the command reads the data.

They are plain subprocesses: `multiprocessing` would start a resource tracker beside them, import the command again
in each, and leave them running when the parent is killed.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Self

from reportgen.render.pages import Pages

if TYPE_CHECKING:
    from concurrent.futures import Future

    from reportgen.document.model import Document

_MOST_WORKERS = 8
"""Each takes about 200 MB."""


class _Worker:
    def __init__(self, *tasks: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "reportgen.render.worker", *tasks],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert self._process.stdin and self._process.stdout
        self._jobs, self._answers = self._process.stdin, self._process.stdout

    def do(self, task: str, *arguments: object) -> Any:
        try:
            pickle.dump(pickle.dumps((task, *arguments)), self._jobs)
            self._jobs.flush()
            answer = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise RuntimeError("A rendering process ended without an answer; it may have run out of memory.") from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def dismiss(self) -> None:
        with suppress(OSError):
            self._jobs.close()

    def wait(self) -> None:
        self._process.wait()
        self._answers.close()


class Workers:
    """Enter it as early as possible, with the formats that will be asked for. Results equal `render_pages`'s."""

    def __init__(self, formats: Collection[str]) -> None:
        self._formats = formats
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        self._hire_for(self._formats)
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._workers:
            worker.dismiss()
        while self._workers:
            self._workers.pop().wait()

    def render(self, document: "Document", formats: Collection[str]) -> Pages:
        self._hire_for(formats)
        return _render(document, formats, self._workers[0], self._workers[-1]) if self._workers else Pages({}, [])

    def render_many(self, documents: Iterable["Document"], formats: Collection[str]) -> Iterator[Pages]:
        """In the order of the documents, which are taken only a few ahead of the results."""
        from concurrent.futures import ThreadPoolExecutor

        if not {"html", "pdf"} & set(formats):
            yield from (Pages({}, []) for _ in documents)
            return
        documents = iter(documents)
        first = list(islice(documents, 2))
        if len(first) == 1:
            # Alone, a document goes from the worker that is ready to draw to the one that is ready to print.
            yield self.render(first[0], formats)
            return
        count = min(os.cpu_count() or 1, _MOST_WORKERS)
        idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            idle.put(worker)

        def render(document: "Document") -> Pages:
            worker = idle.get()
            try:
                return _render(document, formats, worker, worker)
            finally:
                idle.put(worker)

        pending: deque[Future[Pages]] = deque()
        threads = ThreadPoolExecutor(count)
        try:
            for number, document in enumerate(chain(first, documents)):
                if len(self._workers) <= number < count:
                    self._workers.append(_Worker())
                    idle.put(self._workers[-1])
                pending.append(threads.submit(render, document))
                if len(pending) > 2 * count:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            threads.shutdown(cancel_futures=True)

    def _hire_for(self, formats: Collection[str]) -> None:
        """One worker draws and one prints, so that the two slow imports run side by side."""
        tasks = ["draw", "print"] if "pdf" in formats else ["draw"] if "html" in formats else []
        self._workers += [_Worker(task) for task in tasks[len(self._workers) :]]


def _render(document: "Document", formats: Collection[str], drawer: _Worker, printer: _Worker) -> Pages:
    pages: Pages = drawer.do("draw", document, list(formats))
    if "pdf" in formats:
        pages.files["pdf"] = printer.do("print", pages.files["pdf"].decode())
    return pages
