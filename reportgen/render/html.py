"""The report as HTML: one page for the screen, and one for WeasyPrint to print."""

import re
from base64 import b64encode
from collections.abc import Collection
from dataclasses import asdict
from hashlib import sha256

from markupsafe import Markup

from reportgen.document.model import Document
from reportgen.render import palette, sheet, templating, typeface
from reportgen.render.logo import embed_logo
from reportgen.render.outline import outline_of, running
from reportgen.render.views import data_address
from reportgen.text.language import Language
from reportgen.text.resources import TEMPLATES

_NEUTRALS = {
    "ink": palette.INK,
    "muted": palette.MUTED,
    "guide": palette.GUIDE,
    "rule": palette.RULE,
    "wash": palette.WASH,
    "warning": palette.AMBER,
    "warning_wash": palette.tint("#e0a020", 0.11),
    "serious": palette.RED,
    "serious_wash": palette.tint(palette.RED, 0.07),
}


def compose(document: Document, formats: Collection[str]) -> dict[str, str]:
    """The markup for "html" and for "pdf", from one drawing of each figure."""
    look, language = document.look, Language(document.language)
    if look.templates:
        templating.check_folder(look.templates)
    logo = embed_logo(look.logo) if look.logo else ""
    outline = outline_of(document)
    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    variables = {
        "title": document.title,
        "running_title": running(document.title),
        "subtitle": document.subtitle,
        "source": document.source,
        "language": document.language,
        "logo": logo,
        "findings": outline.findings,
        "changes": outline.changes,
        "contents": outline.contents,
        "sections": outline.sections,
        "words": {key: language(f"render.{key}") for key in ("contents", "continued", "histogram", "enlarge")},
        "colours": _NEUTRALS | asdict(palette.palette_of(look.colour)),
        "sheet": sheet.sheet_of(look.paper),
        "types": sheet.TYPES,
        "first_page_types": sheet.types_at(outline.first_page_scale) if outline.first_page_scale < 1 else {},
        "lengths": sheet.LENGTHS,
        "page_number": _page_number(language),
        "script": Markup(script),
        "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
    }
    return {
        name: templating.fill(look.templates, variables | {"format": name, "fonts": _fonts(name)})
        for name in ("html", "pdf")
        if name in formats
    }


def _fonts(format_name: str) -> dict[int, str]:
    """For the PDF, the fonts are declared by the printer."""
    weights = typeface.FILES if format_name == "html" else ()
    return {weight: Markup(data_address(typeface.web_font(weight), "font/woff")) for weight in weights}


def _page_number(language: Language) -> Markup:
    """As the value of a CSS `content`."""
    wording = language("render.page", page="<page>", pages="<pages>")
    return Markup('"{}"'.format(re.sub("<(pages?)>", r'" counter(\1) "', wording)))


def warm_up() -> None:
    """Loads the fonts and compiles the templates, for a process that is waiting for its first document."""
    compose(Document("", "", "", "en", []), ("html", "pdf"))
    for name in ("table.j2", "figure.j2"):
        templating.environment(None).get_template(name)
    typeface.advances(typeface.REGULAR)
    typeface.advances(typeface.BOLD)
