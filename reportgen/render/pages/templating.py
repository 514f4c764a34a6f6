"""Runs the templates, the user's before ours, and turns the user's mistakes into refusals."""

import traceback
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment

from reportgen.render.pages.sheet import running
from reportgen.render.pages.views import kind_of
from reportgen.render.typeface import is_plain, printable
from reportgen.text.refusal import Problem, Refusal
from reportgen.text.resources import TEMPLATES

_OURS = FileSystemLoader(TEMPLATES / "report")
_REMEDY = "The blocks and variables are listed in docs/templates.md."


def _environment(folder: Path | None) -> Environment:
    """Ours alone need no sandbox, whose checks take as long as the rest."""
    theirs = [FileSystemLoader(folder)] if folder else []
    environment = (ImmutableSandboxedEnvironment if folder else Environment)(
        loader=ChoiceLoader([PrefixLoader({"base": _OURS}), *theirs, _OURS]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["plain"] = is_plain
    environment.filters["kind"] = kind_of
    environment.filters["running"] = running
    # A card's longest bar leaves room for its figure.
    environment.filters["bar_length"] = lambda share: round(72 * min(share, 1), 1) if share > 0 else 0
    return environment


@cache
def _own_environment() -> Environment:
    """With the templates that every report includes, so that a worker compiles them while it waits."""
    environment = _environment(None)
    for name in ("figure.j2", "table.j2"):
        environment.get_template(name)
    return environment


def _check_folder(folder: Path) -> None:
    known = _OURS.list_templates()
    if not folder.is_dir():
        raise Refusal(Problem("The folder of templates does not exist.", "Correct report.templates.", str(folder)))
    if not any((folder / name).is_file() for name in known):
        remedy = f"Name a file in it after the one it replaces: {', '.join(known)}."
        raise Refusal(Problem("The folder holds no template that a report uses.", remedy, str(folder)))


def fill(folder: Path | None, variables: Mapping[str, object]) -> str:
    """Our templates are compiled once. A user's are read again, since they may change between two calls."""
    if folder:
        _check_folder(folder)
    try:
        return (_environment(folder) if folder else _own_environment()).get_template("report.j2").render(variables)
    except Exception as error:
        if folder is None:
            raise
        raise Refusal(_problem(error, folder)) from None


def _problem(error: Exception, folder: Path) -> Problem:
    if isinstance(error, TemplateSyntaxError):
        return Problem(
            f"The template cannot be read: {str(error.message).rstrip('.')}.", _REMEDY, error.filename, error.lineno
        )
    # Jinja2 puts the templates' own files and lines in the traceback.
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(folder)
    ]
    file, line = (frames[-1].filename, frames[-1].lineno) if frames else (str(folder), None)
    if isinstance(error, RecursionError):
        return Problem(
            "The template extends or includes itself.", 'Ours are named "base/report.j2" and so on.', file, line
        )
    if isinstance(error, TemplateNotFound):
        return Problem(f'There is no template "{error.name}".', _REMEDY, file, line)
    if isinstance(error, UnicodeDecodeError):
        return Problem("A template is not in UTF-8.", "Save it as UTF-8.", file, line)
    return Problem(f"The template failed: {str(error).rstrip('.')}.", _REMEDY, file, line)
