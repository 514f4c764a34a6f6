"""Times whole processes, and what the two benchmarks share: options, specs and tables."""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, TypeAlias

import psutil
import yaml

Command: TypeAlias = Sequence[str | Path]
REPORTGEN = Path(sys.executable).with_name("reportgen")
SPEC = "spec.yaml"
_SAMPLING_SECONDS = 0.01


class Failed(Exception):
    """A command that did not end well, with the end of what it said."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    written: Mapping[str, int]
    """The bytes of the files that it wrote, by suffix."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(command: Command, spec: Mapping[str, Any], repeats: int) -> Timing:
    """A first run compiles bytecode, warms the caches and has its memory sampled. The others are timed undisturbed.

    With no repeat, the first run's own time is given.
    """
    peak = 0
    with _folder_with(spec) as folder:
        start = time.perf_counter()
        with _running(command, folder) as process:
            while process.poll() is None:
                peak = max(peak, _resident_bytes(process))
                time.sleep(_SAMPLING_SECONDS)
        first, written = (
            time.perf_counter() - start,
            {it.suffix: it.stat().st_size for it in folder.glob("reports/*.*")},
        )
    return Timing(statistics.median([_seconds(command, spec) for _ in range(repeats)] or [first]), peak / 1e6, written)


def results_of(spec: Mapping[str, Any], kept: Path) -> Path:
    """Builds the spec, untimed, and keeps its results file."""
    with _folder_with(spec) as folder:
        with _running([REPORTGEN, "build", SPEC, "--format", "json"], folder):
            pass
        return Path(shutil.copy(folder / "reports" / Path(SPEC).with_suffix(".json"), kept))


def _seconds(command: Command, spec: Mapping[str, Any]) -> float:
    with _folder_with(spec) as folder:
        start = time.perf_counter()
        with _running(command, folder):
            pass
        return time.perf_counter() - start


def _resident_bytes(process: psutil.Popen) -> int:
    """With all its workers."""
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total


@contextmanager
def _folder_with(spec: Mapping[str, Any]) -> Iterator[Path]:
    with TemporaryDirectory() as name:
        (Path(name) / SPEC).write_text(yaml.safe_dump(dict(spec)), encoding="utf-8")
        yield Path(name)


@contextmanager
def _running(command: Command, folder: Path) -> Iterator[psutil.Popen]:
    # The program's own folder comes first, for the tools beside it, such as R's pandoc.
    path = f"{Path(command[0]).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PATH": path}
    with TemporaryFile() as log:
        with psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=subprocess.STDOUT) as process:
            yield process
            code = process.wait()
        if code:
            log.seek(0)
            raise Failed(f"{' '.join(map(str, command))} ended with {code}:\n{log.read()[-2000:].decode('latin-1')}")


def attempt(command: Command, spec: Mapping[str, Any], repeats: int) -> Timing | None:
    """One job that fails, as a peer may for lack of memory, does not lose the others."""
    try:
        return measure(command, spec, repeats)
    except Failed as failure:
        print(failure, file=sys.stderr)
        return None


def options(description: str | None, jobs: Collection[str]) -> argparse.ArgumentParser:
    def job(name: str) -> str:
        if name not in jobs:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(jobs)}")
        return name

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("jobs", nargs="*", type=job, default=list(jobs), metavar="JOB", help=", ".join(jobs))
    parser.add_argument(
        "--repeats", type=int, default=3, help="timed runs, of which the median is given; 0 times the first run (3)"
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size, to try the harness (1)")
    return parser


def print_header(arguments: argparse.Namespace, *titles: str) -> None:
    machine = f"{os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.machine()}"
    scaled = f" Sizes are multiplied by {arguments.scale:g}." * (arguments.scale != 1)
    print(f"{platform.system()}, {machine}, Python {platform.python_version()}.{scaled}")
    runs = f"Median wall time of {arguments.repeats}" if arguments.repeats else "Wall time of a first run"
    print(f"{runs}, and peak resident memory of a process with its children.\n")
    print_line(*titles)
    print_line(*["---"] * len(titles))


def print_line(*cells: object) -> None:
    print("|", " | ".join("failed" if cell is None else str(cell) for cell in cells), "|", flush=True)
