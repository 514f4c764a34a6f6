"""A worker: it answers the pickled calls on its standard input until that closes, and so ends with its parent."""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

from reportgen.render.formats import Output, convert, write_document
from reportgen.text.refusal import Problem, Refusal

_SPECIMEN = b'<html lang="en"><p style="font-family:Report Sans;overflow-wrap:break-word;width:1em">a b <b>c</b>'


def _warm_up(step: str, *formats: str) -> None:
    """Runs a step on next to nothing, which loads its libraries, fonts and templates."""
    if step == "convert":
        list(convert((name, Output(_SPECIMEN)) for name in formats))
    else:
        from reportgen.document.model import Document

        list(write_document(Document("", "", "", "en", []), formats))


def _answers(job: bytes) -> Iterator[object]:
    """Its outputs as they are made, and last of all its error or None."""
    try:
        function, arguments = pickle.loads(job)
        yield from function(*arguments)
        yield None
    except Refusal as refusal:
        yield refusal
    except MemoryError as error:
        yield error
    except OSError as error:
        remedy = "Free some space, or set TMPDIR to a folder on a larger disk."
        yield Refusal(Problem(f"The report cannot be drawn: {error.strerror or error}.", remedy, error.filename))
    except Exception:
        yield RuntimeError(f"Rendering failed.\n{traceback.format_exc()}")


def _listen(jobs: SimpleQueue[bytes], scratch: str) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            # Each job is pickled twice, so that this thread never waits for an import.
            jobs.put(pickle.load(sys.stdin.buffer))
    _end(scratch, 0)


def _end(scratch: str, status: int) -> NoReturn:
    """Exits at once. The folder is removed twice, since the other thread may add a file during the first pass."""
    for _ in range(2):
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(status)


def serve(scratch: str, *warm_up: str) -> None:
    """`scratch` is the folder for its temporary files, or empty where none could be made."""
    # The parent may get these signals too, and its exit ends this process cleanly.
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], signal.SIG_IGN)
    gc.disable()
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    tempfile.tempdir = scratch or None
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, scratch)).start()
    try:
        # A real job will meet the same failure, and report it.
        with suppress(Exception):
            _warm_up(*warm_up)
        gc.freeze()
        while True:
            job = jobs.get()
            # Before the job and not after it, which would delay the end of the build.
            gc.collect()
            for answer in _answers(job):
                pickle.dump(answer, answers)
                answers.flush()
    finally:
        # The listening thread would keep the process alive, and the parent waiting for an answer.
        _end(scratch, 1)


if __name__ == "__main__":
    serve(*sys.argv[1:])
