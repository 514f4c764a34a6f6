"""The formats that a build can write."""

from collections.abc import Iterable

from reportgen.text.refusal import Problem, Refusal, suggest

PAGES = ("html", "pdf")
DOCUMENTS = (*PAGES, "xlsx")
ROWS = ("csv", "parquet")
FORMATS = (*PAGES, "json", "xlsx", *ROWS)
DEFAULT_FORMATS = "html,pdf,json"


def choose_formats(typed: str | Iterable[str]) -> list[str]:
    """From a list, or a text with commas. A PDF that cannot be printed is refused here, before any work is done."""
    names = [name.strip().lower() for name in (typed.split(",") if isinstance(typed, str) else typed) if name.strip()]
    if unknown := [name for name in names or [""] if name not in FORMATS]:
        raise Refusal(*(Problem(f'There is no format "{name}".', suggest(name, FORMATS)) for name in unknown))
    if "pdf" in names:
        from ctypes.util import find_library

        from reportgen.render.pdf import require_pango

        # Loading WeasyPrint takes 0.4 s, so it is asked only where the system does not list Pango.
        if not find_library("pangoft2-1.0"):
            require_pango()
    return names
