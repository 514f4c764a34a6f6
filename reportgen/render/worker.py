"""A process that renders what it is sent: pickled jobs on its standard input, answers on its standard output.

It lives for as long as its standard input is open, and so ends with its parent, however the parent ends.
"""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, NoReturn

from reportgen.render.pages import mark_up
from reportgen.text.refusal import Refusal

if TYPE_CHECKING:
    from reportgen.render.pdf import Printer


@cache
def _printer() -> "Printer":
    from reportgen.render.pdf import Printer

    return Printer()


def _prepare(task: str) -> None:
    """Does ahead of time all that needs no document."""
    if task == "print":
        _printer()
    else:
        from reportgen.render.html import warm_up

        warm_up()


def _answer(task: str, *arguments: Any) -> object:
    try:
        return _printer().print(*arguments) if task == "print" else mark_up(*arguments)
    except Refusal as refusal:
        return refusal
    except Exception:
        return RuntimeError(f"Rendering failed.\n{traceback.format_exc()}")


def _listen(jobs: SimpleQueue[bytes], scratch: str) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            # Each job is pickled twice, so that this thread never waits for an import.
            jobs.put(pickle.load(sys.stdin.buffer))
    _end(scratch, 0)


def _end(scratch: str, status: int) -> NoReturn:
    """At once, whatever the other thread is doing. It may be writing a file as the folder is first emptied."""
    for _ in range(2):
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(status)


def serve(tasks: list[str]) -> None:
    # These reach the parent too, whose end is our signal to tidy up.
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], signal.SIG_IGN)
    gc.disable()
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    scratch = tempfile.tempdir = tempfile.mkdtemp(prefix="reportgen-")
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, scratch)).start()
    try:
        for task in tasks:
            # The job that needs it will meet the same failure, and report it.
            with suppress(Exception):
                _prepare(task)
        gc.freeze()
        while True:
            job = jobs.get()
            # Not after the answer, where it would hold up the end of the last build.
            gc.collect()
            pickle.dump(_answer(*pickle.loads(job)), answers)
            answers.flush()
    except BrokenPipeError:
        pass
    except Exception:
        traceback.print_exc()
    finally:
        # The listening thread would keep the process alive, and the parent waiting for an answer.
        _end(scratch, 1)


if __name__ == "__main__":
    serve(sys.argv[1:])
