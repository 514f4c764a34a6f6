"""Writes a build's files so that they appear whole or not at all, and a failure leaves the earlier ones alone."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Self

from reportgen.refusal import Problem, Refusal


class Staging:
    """Each file is written beside its place under a hidden name, and all are renamed once the last is whole."""

    def __init__(self, folder: Path, protected: Collection[Path] = ()) -> None:
        self._folder = folder
        self._protected = {path.resolve() for path in protected}
        self._staged: dict[Path, Path] = {}
        self._made: list[Path] = []
        self.published: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            if error is None:
                self._publish()
        finally:
            for draft in self._staged.values():
                with suppress(OSError):
                    draft.unlink()
            for folder in self._made if not self.published else ():
                with suppress(OSError):
                    folder.rmdir()

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        path = self._folder / name
        if path.resolve() in self._protected or path.is_dir():
            cause = "A folder has this name." if path.is_dir() else "The build would write over its own data."
            raise Refusal(Problem(cause, "Rename the spec, or choose another `--out`.", str(path)))
        with _refusing(path):
            self._made[:0] = [folder for folder in path.parents if not folder.exists()]
            path.parent.mkdir(parents=True, exist_ok=True)
            # A fixed name, so that the next build takes over what a killed one left.
            self._staged[path] = path.with_name(f".{path.name}.part")
            with self._staged[path].open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())

    def write(self, name: str, content: bytes) -> None:
        with self.open(name) as file:
            file.write(content)

    def _publish(self) -> None:
        for path, draft in self._staged.items():
            with _refusing(path):
                draft.replace(path)
            self.published.append(path)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"It cannot be written: {error.strerror or error}."
        raise Refusal(
            Problem(cause, "Free some space, close it in other programs, or choose another `--out`.", str(path))
        ) from None
