"""The command's entry. It answers Ctrl-C before anything else is imported."""

import signal
import sys

_SIGNALLED = 128


def run() -> None:
    stopped: list[int] = []

    def stop(number: int, frame: object) -> None:
        """Unwinds the stack, so that unfinished files are removed."""
        stopped.append(_SIGNALLED + number)
        sys.exit(stopped[0])

    for number in (signal.SIGINT, signal.SIGTERM):
        # A job in the background is meant to ignore Ctrl-C.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
    try:
        from reportgen.cli import main

        main()
    finally:
        # A library that is being imported may turn the exit into an error of its own.
        if stopped:
            sys.exit(stopped[0])


if __name__ == "__main__":
    run()
