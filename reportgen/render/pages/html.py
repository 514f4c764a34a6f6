"""The report as HTML: one page for the screen, and one for WeasyPrint to print."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from hashlib import sha256

from markupsafe import Markup

from reportgen.document.model import Document
from reportgen.render import palette, typeface
from reportgen.render.formats import Output
from reportgen.render.pages import sheet, templating
from reportgen.render.pages.logo import embed_logo
from reportgen.render.pages.outline import outline_of, running
from reportgen.render.pages.views import data_address
from reportgen.text.language import Language
from reportgen.text.resources import TEMPLATES

_MOST_NAMED = 12
_NEUTRALS = {
    "ink": palette.INK,
    "muted": palette.MUTED,
    "guide": palette.GUIDE,
    "rule": palette.RULE,
    "wash": palette.WASH,
    "overall": palette.tint(palette.GUIDE, 0.7),
    "warning": palette.AMBER,
    "warning_wash": palette.tint("#e0a020", 0.11),
    "serious": palette.RED,
    "serious_wash": palette.tint(palette.RED, 0.07),
}


def compose(document: Document) -> Callable[..., str]:
    """Lays the document out and draws its figures. Returns what fills the templates, for either format."""
    look, language = document.look, Language(document.language)
    outline = outline_of(document)
    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    variables = {
        "title": document.title,
        "running_title": running(document.title),
        "subtitle": document.subtitle,
        "source": document.source,
        "fieldwork": document.fieldwork,
        "byline": document.byline,
        "language": document.language,
        "logo": embed_logo(look.logo) if look.logo else "",
        "findings": outline.findings,
        "body": outline.body,
        "changes": next((it for it in outline.body if it.name == "changes"), None),
        "contents": outline.contents,
        "sections": [it for it in outline.body if it.name != "changes"],
        "words": {key: language(f"render.{key}") for key in ("contents", "continued", "histogram", "enlarge")},
        "colours": _NEUTRALS | asdict(palette.palette_of(look.colour)),
        "sheet": sheet.sheet_of(look.paper),
        "types": sheet.TYPES,
        "first_page_types": sheet.types_at(outline.first_page_scale) if outline.first_page_scale < 1 else {},
        "lengths": sheet.LENGTHS,
        "page_number": _page_number(language),
        "on_page": Markup(language("render.on_page")),
        "script": Markup(script),
        "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
    }
    return lambda **more: templating.fill(look.templates, variables | more)


def for_screen(fill: Callable[..., str]) -> Output:
    fonts = {weight: Markup(data_address(typeface.web_font(weight), "font/woff")) for weight in typeface.FILES}
    return _checked(fill(format="html", fonts=fonts))


def for_print(fill: Callable[..., str]) -> Output:
    """The markup that WeasyPrint prints. It is given the fonts apart."""
    return _checked(fill(format="pdf", fonts={}))


def _checked(markup: str) -> Output:
    absent = typeface.lacking(markup)
    named = ", ".join(f"{character} (U+{ord(character):04X})" for character in absent[:_MOST_NAMED])
    rest = f" and {len(absent) - _MOST_NAMED} more" if len(absent) > _MOST_NAMED else ""
    warning = (
        f"The report's font lacks these characters: {named}{rest}. Another font of this machine draws them in the "
        "PDF; where no font has them, they show as empty boxes. Install one that does, such as Noto Sans."
    )
    return Output(markup.encode(), (warning,) if absent else ())


def _page_number(language: Language) -> Markup:
    """As the value of a CSS `content`."""
    wording = language("render.page", page="<page>", pages="<pages>")
    return Markup('"{}"'.format(re.sub("<(pages?)>", r'" counter(\1) "', wording)))
