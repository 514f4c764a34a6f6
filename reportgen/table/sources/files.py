"""Finds the files that a spec names, and opens each with the reader for its format."""

import glob
import os
import re
from collections.abc import Sequence
from pathlib import Path

from reportgen.spec.checks import separator_of
from reportgen.spec.model import KeyPath, Spec
from reportgen.table.order import natural_key
from reportgen.table.sources.columnar import ParquetSource
from reportgen.table.sources.export import describe_export
from reportgen.table.sources.model import Source
from reportgen.table.sources.text import TextSource
from reportgen.text.refusal import Problem, Refusal, nearest

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SHORTEST_SAMPLE = 5
_BY_SUFFIX = {".sav": "sav", ".zsav": "sav", ".por": "por", ".dta": "dta", ".sas7bdat": "sas7bdat", ".xpt": "xport"}


def find_files(spec: Spec, patterns: Sequence[str], key: KeyPath) -> list[Path]:
    found: dict[str, Path] = {}
    problems = []
    for position, pattern in enumerate(patterns):
        try:
            paths = _expand(spec, pattern)
            remedy = "" if paths else _nearest_file(spec.resolve(pattern))
        except (OSError, ValueError, RuntimeError):
            paths, remedy = [], "It is not a valid path."
        if not paths:
            cause = f'No file matches "{pattern}".' if "*" in pattern else f'There is no file "{pattern}".'
            problems.append(spec.problem((*key, position), cause, remedy))
        for path in paths:
            if found.setdefault(os.path.realpath(path), path) is not path:
                problems.append(spec.problem((*key, position), f'"{path.name}" is listed twice.', "Keep one."))
    if problems:
        raise Refusal(*problems)
    return list(found.values())


def file_stems(paths: Sequence[Path]) -> list[str]:
    """The values of the column `file`. Files of one name are told apart by their folders."""
    stems = [Path(path.name.removesuffix(".gz")).stem for path in paths]
    if len(set(stems)) == len(stems):
        return stems
    root = os.path.commonpath([path.resolve().parent for path in paths])
    whole = [path.resolve().relative_to(root) for path in paths]
    nested = [(path.parent / stem).as_posix() for path, stem in zip(whole, stems, strict=True)]
    return nested if len(set(nested)) == len(nested) else [path.as_posix() for path in whole]


def open_source(path: Path, spec: Spec) -> Source:
    source = _by_format(path, spec)
    if len(source.sample) > _SHORTEST_SAMPLE:
        # The last row may be one of totals, which says nothing of what the columns are.
        source.sample.pop()
    describe_export(source)
    if spec.dataset.decimal:
        source.notation.settle([spec.dataset.decimal])
    return source


def _by_format(path: Path, spec: Spec) -> Source:
    """The content decides before the extension does, since many .xls files are text."""
    dataset = spec.dataset
    try:
        with path.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise Refusal(Problem(f"It cannot be read: {error.strerror}.", "Check its path.", str(path))) from None
    if start.startswith(_WORKBOOKS):
        from reportgen.table.sources.workbook import WorkbookSource

        return WorkbookSource(path, dataset.sheet, dataset.header_row)
    if start.startswith(b"PAR1") and not start[4:8].decode("latin-1").isprintable():
        return ParquetSource(path)
    if form := "sav" if start.startswith((b"$FL2", b"$FL3")) else _BY_SUFFIX.get(path.suffix.lower()):
        from reportgen.table.sources.labelled import LabelledSource

        return LabelledSource(path, form, dataset.encoding)
    if re.match(rb'(?i)\s*(<\?xml|<!doctype|<html|<table|%PDF|\[?\s*\{\s*")', start):
        remedy = "Save it as CSV, or as an Excel workbook."
        raise Refusal(Problem("This is a web page, XML, JSON or PDF, not a table.", remedy, str(path)))
    return TextSource(path, separator_of(spec), dataset.encoding, dataset.header_row)


def _expand(spec: Spec, pattern: str) -> list[Path]:
    path = spec.resolve(pattern)
    if path.is_file():
        return [path]
    if "*" not in pattern:
        return []
    starred = "*".join(map(glob.escape, str(Path(pattern).expanduser()).split("*")))
    paths = map(spec.resolve, glob.glob(starred, root_dir=spec.resolve("."), recursive=True))  # noqa: PTH207
    # Excel keeps a lock file beside each open workbook.
    files = (path for path in paths if path.is_file() and not path.name.startswith("~$"))
    return sorted(files, key=lambda path: natural_key(str(path)))


def _nearest_file(path: Path) -> str:
    if path.is_dir():
        return f'It is a folder: name its files, as in "{path.name}/*.csv".'
    meant = nearest(path.name, (other.name for other in path.parent.iterdir())) if path.parent.is_dir() else None
    return f'Did you mean "{meant}"?' if meant else f"Paths start from the spec's folder, so this one is {path}."
