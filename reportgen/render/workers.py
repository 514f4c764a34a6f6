"""Renders documents in subprocesses, which load the templates and WeasyPrint while the command reads the data.

No library's pool will do. `multiprocessing` runs the caller's script again in each worker. It and loky leave workers
running when the parent is killed, and a resource tracker running after the call.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Self

from reportgen.render.formats import WRITERS, Output, Outputs, convert, document_formats, write_document
from reportgen.text.refusal import Problem, Refusal

if TYPE_CHECKING:
    from reportgen.document.model import Document

_MOST_WORKERS = 8
"""Each takes about 200 MB."""


class _Worker(subprocess.Popen[bytes]):
    def __init__(self, *warm_up: str) -> None:
        # SOURCE_DATE_EPOCH keeps the date out of the fonts in a PDF.
        settings = {"OPENBLAS_NUM_THREADS": "1", "SOURCE_DATE_EPOCH": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
        # Whichever of the two processes outlives the other removes it. On a full disk, the job that needs it says so.
        self._scratch = ""
        with suppress(OSError):
            self._scratch = tempfile.mkdtemp(prefix="reportgen-")
        command = [sys.executable, "-P", "-m", "reportgen.render.worker", self._scratch, *warm_up]
        # In a session of its own, Ctrl-C cannot reach it while it starts.
        pipe = subprocess.PIPE
        super().__init__(command, stdin=pipe, stdout=pipe, env=os.environ | settings, start_new_session=True)
        self._unanswered = 0

    @property
    def is_free(self) -> bool:
        return self.returncode is None and not self._unanswered

    def dismiss(self) -> None:
        with suppress(OSError):
            self.stdin.close()  # type: ignore[union-attr]

    def close(self) -> None:
        self.dismiss()
        self.__exit__(None, None, None)
        shutil.rmtree(self._scratch, ignore_errors=True)

    def ask(self, function: Callable[..., Outputs], *arguments: object) -> None:
        assert self.stdin
        self._unanswered += 1
        with self._alive():
            pickle.dump(pickle.dumps((function, arguments)), self.stdin)
            self.stdin.flush()

    def answers(self) -> Outputs:
        """To the oldest call that is not yet answered."""
        assert self.stdout
        with self._alive():
            while isinstance(answer := pickle.load(self.stdout), tuple):
                yield answer
        self._unanswered -= 1
        if answer is not None:
            raise answer

    @contextmanager
    def _alive(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close()
            cause = "The process that draws the report was stopped, perhaps by the system for want of memory."
            raise Refusal(Problem(cause, "Close other programs, or ask for fewer formats, and build again.")) from None


def _rest() -> None:
    pass


def _render(
    document: "Document",
    formats: Collection[str],
    writer: _Worker,
    converter: _Worker,
    meanwhile: Callable[[], object] = _rest,
) -> dict[str, Output]:
    outputs = {}
    writer.ask(write_document, document, formats)
    for name, output in writer.answers():
        outputs[name] = output
        if WRITERS[name].convert:
            converter.ask(convert, [(name, output)])
    meanwhile()
    for _ in _converted(formats):
        outputs.update(converter.answers())
    return {name: outputs[name] for name in formats}


def _converted(formats: Collection[str]) -> list[str]:
    return [name for name in formats if WRITERS[name].convert]


class Workers:
    """Enter it as early as possible, with the formats that will be asked for."""

    def __init__(self, formats: Collection[str]) -> None:
        self._formats = document_formats(formats)
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        # Beside a conversion, the other formats have time to load later.
        steps = {"write": _converted(self._formats) or self._formats, "convert": _converted(self._formats)}
        self._workers = [_Worker(step, *formats) for step, formats in steps.items() if formats]
        return self

    def __exit__(self, *exception: object) -> None:
        for worker in self._workers:
            worker.dismiss()
        for worker in self._workers:
            worker.close()

    def render(
        self, document: "Document", formats: Collection[str], meanwhile: Callable[[], object] = _rest
    ) -> dict[str, Output]:
        """`meanwhile` is work of the caller's, to be done while the PDF is printed."""
        self._replace_lost()
        return _render(document, formats, self._workers[0], self._workers[-1], meanwhile)

    def _replace_lost(self) -> None:
        """A worker that an earlier report lost, or left at work, must not fail this one."""
        for place, worker in enumerate(self._workers):
            if not worker.is_free:
                worker.close()
                self._workers[place] = _Worker()

    def render_many(
        self, documents: Sequence["Document"], formats: Collection[str], meanwhile: Callable[[], object] = _rest
    ) -> Iterator[dict[str, Output]]:
        """Side by side, and in order."""
        if len(documents) == 1:
            yield self.render(documents[0], formats, meanwhile)
            return
        from concurrent.futures import ThreadPoolExecutor

        self._replace_lost()
        count = min(os.cpu_count() or 1, _MOST_WORKERS, len(documents))
        self._workers += [_Worker() for _ in range(count - len(self._workers))]
        idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            idle.put(worker)

        def render(document: "Document") -> dict[str, Output]:
            worker = idle.get()
            try:
                return _render(document, formats, worker, worker)
            finally:
                idle.put(worker)

        threads = ThreadPoolExecutor(count)
        try:
            rendered = threads.map(render, documents)
            meanwhile()
            yield from rendered
        finally:
            threads.shutdown(cancel_futures=True)
