"""The output formats. A new one is a writer and an entry in `WRITERS`."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from reportgen.text.refusal import Problem, Refusal, suggest

if TYPE_CHECKING:
    from reportgen.document.model import Document


class Output(NamedTuple):
    content: bytes
    warnings: tuple[str, ...] = ()
    enclosed: tuple[Any, ...] = ()
    """What `convert` takes after the content."""


Outputs: TypeAlias = Iterator[tuple[str, Output]]
"""Each with the name of its format."""


class Writer(NamedTuple):
    """Functions are named as `module:function` under `render`, so that only the formats in use are imported."""

    suffix: str
    write: str
    """Turns a document into an `Output`, in a worker. A writer of rows or results takes them and an open file."""
    source: Literal["document", "rows", "results"] = "document"
    prepare: str = ""
    """Turns the document into what `write` takes. It runs once for all the formats that name it."""
    convert: str = ""
    """A last step from bytes to bytes, in a second worker, while the first writes the other formats."""


# Files are written in this order: the results last, since they may be the next build's baseline.
WRITERS = {
    "html": Writer("html", "pages.html:for_screen", prepare="pages.html:compose"),
    "pdf": Writer("pdf", "pages.html:for_print", prepare="pages.html:compose", convert="pages.pdf:print_pdf"),
    "xlsx": Writer("xlsx", "workbook:write_workbook"),
    "pptx": Writer("pptx", "slides.deck:write_slides"),
    "csv": Writer("rows.csv", "rows:write_csv", "rows"),
    "parquet": Writer("rows.parquet", "rows:write_parquet", "rows"),
    "json": Writer("json", "results:write_json", "results"),
}
DEFAULT_FORMATS = "html,pdf,json"


def load(function: str) -> Callable[..., Any]:
    return resolve_name(f"reportgen.render.{function}")  # type: ignore[no-any-return]


def document_formats(formats: Collection[str]) -> list[str]:
    return [name for name, writer in WRITERS.items() if name in formats and writer.source == "document"]


def write_document(document: "Document", formats: Collection[str]) -> Outputs:
    """Every step but `convert`. The formats that have that step to come are written first."""
    prepared = cache(lambda step: load(step)(document) if step else document)
    for name in sorted(formats, key=lambda name: not WRITERS[name].convert):
        yield name, load(WRITERS[name].write)(prepared(WRITERS[name].prepare))


def convert(outputs: Iterable[tuple[str, Output]]) -> Outputs:
    for name, output in outputs:
        step = WRITERS[name].convert
        yield name, Output(load(step)(output.content, *output.enclosed), output.warnings) if step else output


def choose_formats(typed: str | Iterable[str]) -> list[str]:
    """From a list, or a text with commas. A PDF that cannot be printed is refused here, before any work is done."""
    names = [name.strip().lower() for name in (typed.split(",") if isinstance(typed, str) else typed) if name.strip()]
    if unknown := [name for name in names or [""] if name not in WRITERS]:
        raise Refusal(*(Problem(f'There is no format "{name}".', suggest(name, WRITERS)) for name in unknown))
    if "pdf" in names:
        from ctypes.util import find_library

        # Loading WeasyPrint takes 0.4 s, so it is asked only where the system does not list Pango.
        if not find_library("pangoft2-1.0"):
            load("pages.pdf:require_pango")()
    return names
