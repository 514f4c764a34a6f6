"""Writes a build's files so that they appear whole or not at all, and a failure leaves the earlier ones alone."""

import os
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, TypeAlias

from reportgen.text.refusal import Problem, Refusal

Content: TypeAlias = bytes | Callable[[IO[bytes]], None]
"""A file's bytes, or what writes them where they are too many to hold."""

_DRAFT = ".reportgen-{}.part"
_ABANDONED_AFTER_SECONDS = 3600


def publish(files: Mapping[Path, Content], protected: Collection[Path] = (), withdrawn: Collection[Path] = ()) -> None:
    """Each file is drafted beside its place. Once the last is whole, they take their places and `withdrawn` go."""
    for path in files:
        _check_place(path, protected)
    with ExitStack() as tidying:
        for folder in dict.fromkeys(path.parent for path in files):
            with _refusing(folder):
                _prepare(folder, tidying)
        drafts = {path: _draft(path, content, tidying) for path, content in files.items()}
        for path in withdrawn:
            tidying.callback(_remove_if_empty, path.parent)
        _swap({**dict.fromkeys(withdrawn), **drafts})


def _swap(drafts: Mapping[Path, Path | None]) -> None:
    """Earlier files are set aside, so that all can be put back if one is locked, as an open PDF is on Windows."""
    earlier = {path: _beside(path) for path in drafts}
    with ExitStack() as undoing:
        for path, draft in drafts.items():
            undoing.callback(_put_back, path, earlier[path], draft)
            with _refusing(path):
                with suppress(FileNotFoundError):
                    path.replace(earlier[path])
                if draft:
                    draft.replace(path)
        undoing.pop_all()
    for path in earlier.values():
        with suppress(OSError):
            path.unlink()


def _put_back(path: Path, earlier: Path, draft: Path | None) -> None:
    with _refusing(path):
        if earlier.exists():
            earlier.replace(path)
        elif draft and not draft.exists():
            path.unlink(missing_ok=True)


def _beside(path: Path) -> Path:
    # Not `mkstemp`, whose files only their owner may read.
    return path.with_name(_DRAFT.format(os.urandom(8).hex()))


def _check_place(path: Path, protected: Collection[Path]) -> None:
    with _refusing(path):
        if path.is_dir():
            cause = "A folder has this name."
        elif path.exists() and any(source.exists() and path.samefile(source) for source in protected):
            cause = "The build would write over its own data, spec or template."
        else:
            return
    raise Refusal(Problem(cause, "Rename the spec, or choose another `--out`.", str(path)))


def _prepare(folder: Path, tidying: ExitStack) -> None:
    for missing in reversed([it for it in (folder, *folder.parents) if not it.exists()]):
        tidying.callback(_remove_if_empty, missing)
    folder.mkdir(parents=True, exist_ok=True)
    # An old draft is what a killed build left. A recent one may belong to a build that is still running.
    for draft in folder.glob(_DRAFT.format("*")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def _draft(path: Path, content: Content, tidying: ExitStack) -> Path:
    draft = _beside(path)
    with _refusing(path), draft.open("xb") as file:
        tidying.callback(draft.unlink, missing_ok=True)
        if isinstance(content, bytes):
            file.write(content)
        else:
            content(file)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"It cannot be written: {error.strerror or error}."
        raise Refusal(
            Problem(cause, "Free some space, close it in other programs, or choose another `--out`.", str(path))
        ) from None
