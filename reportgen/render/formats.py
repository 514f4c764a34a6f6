"""The output formats. A new one is a writer and an entry in `WRITERS`."""

from collections.abc import Callable, Collection, Iterable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from reportgen.text.refusal import Problem, Refusal, suggest

if TYPE_CHECKING:
    from reportgen.document.model import Document


class Output(NamedTuple):
    content: bytes
    warnings: tuple[str, ...] = ()


class Writer(NamedTuple):
    """Functions are named as `module:function` under `render`, so that only the formats in use are imported."""

    suffix: str
    write: str
    """Turns a document into an `Output`, in a worker. A writer of rows or results takes them and an open file."""
    source: Literal["document", "rows", "results"] = "document"
    prepare: str = ""
    """Turns the document into what `write` takes. It runs once for all the formats that name it."""
    convert: str = ""
    """A last step from bytes to bytes, in a second worker, so that two slow libraries load side by side."""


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


def write_document(document: "Document", formats: Collection[str]) -> dict[str, Output]:
    """Every step but `convert`."""
    writers = {name: WRITERS[name] for name in formats}
    prepared = {step: load(step)(document) if step else document for step in {it.prepare for it in writers.values()}}
    return {name: load(writer.write)(prepared[writer.prepare]) for name, writer in writers.items()}


def convert(outputs: dict[str, Output]) -> dict[str, Output]:
    return {
        name: output._replace(content=load(step)(output.content)) if (step := WRITERS[name].convert) else output
        for name, output in outputs.items()
    }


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
