"""A document as HTML and PDF. The libraries that do the work load on first use."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportgen.document.model import Document

_MOST_NAMED = 12


@dataclass(frozen=True)
class Pages:
    files: dict[str, bytes]
    """By format: "html", "pdf"."""
    warnings: list[str]


def render_pages(document: "Document", formats: Collection[str]) -> Pages:
    """Formats other than "html" and "pdf" are ignored."""
    from reportgen.render.pdf import Printer

    if "pdf" not in formats:
        return mark_up(document, formats)
    printer = Printer()
    markup = mark_up(document, formats)
    return Pages(markup.files | {"pdf": printer.print(markup.files["pdf"].decode())}, markup.warnings)


def mark_up(document: "Document", formats: Collection[str]) -> Pages:
    """As `render_pages`, but the "pdf" is still the HTML to be printed."""
    if not {"html", "pdf"} & set(formats):
        return Pages({}, [])
    from reportgen.render.html import compose
    from reportgen.render.typeface import lacking

    markup = compose(document, formats)
    absent = lacking("".join(markup.values()))
    return Pages({name: text.encode() for name, text in markup.items()}, [_warning(absent)] if absent else [])


def _warning(absent: list[str]) -> str:
    named = ", ".join(f"{character} (U+{ord(character):04X})" for character in absent[:_MOST_NAMED])
    rest = f" and {len(absent) - _MOST_NAMED} more" if len(absent) > _MOST_NAMED else ""
    return (
        f"The report's font lacks these characters: {named}{rest}. Another font of this machine draws them in the "
        "PDF; where no font has them, they show as empty boxes. Install one that does, such as Noto Sans."
    )
