"""The command: arguments, messages and exit codes. Heavy imports wait until they are needed, so help is instant."""

import errno
import gc
import io
import os
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reportgen import __version__
from reportgen.render.formats import DEFAULT_FORMATS, WRITERS, choose_formats
from reportgen.text.refusal import Problem, Refusal

if TYPE_CHECKING:
    from reportgen.pipeline import Build, Progress

BUILT, FAULT, REFUSED, FLAGGED = 0, 1, 2, 3
_OUTCOMES = {BUILT: "done", FLAGGED: "built, with a flag under fail_on", REFUSED: "refused", FAULT: "failed"}
_WORST_FIRST = (FAULT, REFUSED, FLAGGED, BUILT)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_specs = click.argument("specs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="SPEC...")


def say(text: str) -> None:
    click.echo(text, err=True)


def _formats(context: click.Context, parameter: click.Parameter, value: str) -> list[str]:
    try:
        return choose_formats(value)
    except Refusal as refusal:
        context.exit(_refuse(refusal))


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="reportgen")
def main() -> None:
    """Factor-analysis reports from a YAML spec.

    \b
    Examples:
      reportgen init survey.csv      write survey.yaml, a spec to start from
      reportgen check survey.yaml    show what would be analysed
      reportgen build survey.yaml    write reports/survey.html, .pdf and .json

    \b
    Exit codes:
      0 built   2 refused, nothing written   3 built, with a flag under fail_on   1 a fault of ours
    """
    # OpenBLAS's idle threads would spin for a tenth of a second, on a core that the build needs.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    # Pydantic would read every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # While one thread imports, those that parse would wait 5 ms for each of their many short turns.
    sys.setswitchinterval(2e-4)
    # The cells of large tables hold no cycles, and the collector would look through them again and again.
    gc.set_threshold(50_000)
    # As on standard error, a character that the console lacks is escaped.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@_specs
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="reports",
    show_default=True,
    metavar="DIR",
    help="Where the files go.",
)
@click.option(
    "--format",
    "formats",
    default=DEFAULT_FORMATS,
    show_default=True,
    callback=_formats,
    metavar="LIST",
    help=f"Any of {', '.join(WRITERS)}. csv and parquet hold each row's scores, which are personal data.",
)
def build(specs: Sequence[Path], out: Path, formats: list[str]) -> None:
    """Build the report of each spec.

    \b
    Examples:
      reportgen build survey.yaml
      reportgen build configs/*.yaml --out site --format html,xlsx
    """
    from reportgen.render.workers import Workers

    with Workers(formats) as workers:
        written: dict[str, Path] = {}

        def one(path: Path) -> int:
            if (first := written.setdefault(path.stem.casefold(), path)).resolve() != path.resolve():
                raise Refusal(Problem(f"Its reports would replace those of {first}.", "Rename one of them.", str(path)))
            with _progress(path) as progress:
                built = _analysed(path, progress)
                from reportgen.cli.console import build_lines
                from reportgen.pipeline import write

                files, warnings = write(built, out, formats, workers, progress)
            say("\n".join(build_lines(built, files, warnings)))
            return FLAGGED if built.failures else BUILT

        code = _each(specs, one)
    # Spares the collector a last look at every object.
    gc.freeze()
    sys.exit(code)


@main.command()
@_specs
def check(specs: Sequence[Path]) -> None:
    """Check each spec and its data, show what would be analysed, and write nothing."""

    def one(path: Path) -> int:
        with _progress(path) as progress:
            built = _analysed(path, progress)
        from reportgen.cli.console import check_lines

        click.echo("\n".join([str(path), *check_lines(built)]))
        return BUILT

    sys.exit(_each(specs, one))


@main.command()
@click.argument("datafile", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="SPEC",
    help="The spec to write. [default: DATAFILE's name, .yaml]",
)
def init(datafile: Path, out: Path | None) -> None:
    """Look at a data file and write a commented spec that builds as it stands. It never overwrites."""
    from reportgen.starter.write import write_starter

    def one(path: Path) -> int:
        spec = write_starter(path, out)
        say(f"Wrote {spec}. Read it through, then run: reportgen build {shlex.quote(str(spec))}")
        return BUILT

    sys.exit(_each([datafile], one))


@main.command()
def schema() -> None:
    """Print the spec's JSON Schema, for completion in editors."""
    import json

    from reportgen.spec.load import spec_schema

    click.echo(json.dumps(spec_schema(), indent=2))


def _analysed(path: Path, progress: "Progress") -> "Build":
    """The imports are in two steps, so that the data is being parsed during the second."""
    with ExitStack() as stack:
        with _without_collection():
            from reportgen.spec.tree import read_tree
            from reportgen.table.sources.text import head_start_on

            tree = read_tree(path)
            head_start = stack.enter_context(head_start_on(tree.first_data_file))
            from reportgen.pipeline import run
            from reportgen.spec.load import spec_from_tree
        return run(spec_from_tree(tree, path), progress=progress, head_start=head_start)


def _each(paths: Sequence[Path], work: Callable[[Path], int]) -> int:
    """One failure does not stop the others. Returns the worst exit code."""
    codes = {path: _attempt(path, work) for path in dict.fromkeys(paths)}
    if len(codes) > 1:
        say("\nSummary:\n" + "\n".join(f"  {path}: {_OUTCOMES[code]}" for path, code in codes.items()))
    return min(codes.values(), key=_WORST_FIRST.index)


def _attempt(path: Path, work: Callable[[Path], int]) -> int:
    try:
        return work(path)
    except Refusal as refusal:
        return _refuse(refusal)
    except MemoryError:
        remedy = "Close other programs, or use a machine with more."
        return _refuse(Refusal(Problem("There is not enough memory.", remedy, str(path))))
    except BrokenPipeError:
        raise  # As after `| head`; click ends quietly.
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            remedy = "Free some space, or set TMPDIR to a folder on a larger disk."
            return _refuse(
                Refusal(Problem(f"The build cannot write what it needs to: {error.strerror}.", remedy, str(path)))
            )
        import traceback

        say(f"{traceback.format_exc()}\n{path}: this is a fault in reportgen, not in your files. Please report it.")
        return FAULT


def _refuse(refusal: Refusal) -> int:
    say("\n".join(f"Error: {problem}" for problem in refusal.problems))
    return REFUSED


@contextmanager
def _without_collection() -> Iterator[None]:
    """Pauses the garbage collector: imports make many objects and no garbage."""
    # What an earlier spec left must not be frozen with them.
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _progress(path: Path) -> Iterator["Progress"]:
    """A bar on a terminal, and silence in a log."""
    if not sys.stderr.isatty():
        yield lambda stage, share: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(path.name, total=1)
        yield lambda stage, share: bar.update(
            task, description=f"{path.name}: {stage}", completed=min(share or 0, 0.99)
        )
