"""The report as HTML: one page for the screen, and one for WeasyPrint to print."""

import re
from base64 import b64encode
from dataclasses import asdict
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from reportgen.document.model import Document
from reportgen.render import palette, typeface
from reportgen.render.artwork.svg import data_address
from reportgen.render.formats import Output
from reportgen.render.pages import sheet, templating
from reportgen.render.pages.logo import embed_logo
from reportgen.render.pages.outline import outline_of, unfolding
from reportgen.render.pages.script import script_of
from reportgen.render.pages.views import FigureView, Outline, SectionView, TableView
from reportgen.text.language import Language

_MOST_NAMED = 12
_WORDS = ["contents", "continued", "histogram", "enlarge", "explore", "explorable"]
_WORDS += [f"choose_{name}" for name in ("question", "grouping", "figure", "followed")]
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


class Composed(NamedTuple):
    """A document laid out, with its figures drawn, for either format."""

    document: Document
    outline: Outline
    variables: dict[str, object]

    def fill(self, body: list[SectionView], script: str, **more: object) -> Output:
        more |= {
            "body": body,
            "changes": next((it for it in body if it.name == "changes"), None),
            "sections": [it for it in body if it.name != "changes"],
            "script": Markup(script),
            "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
        }
        return _checked(templating.fill(self.document.look.templates, self.variables | more))


def compose(document: Document) -> Composed:
    look, language = document.look, Language(document.language)
    outline = outline_of(document)
    variables: dict[str, object] = {
        "title": document.title,
        "running_title": sheet.running(document.title),
        "subtitle": document.subtitle,
        "source": document.source,
        "fieldwork": document.fieldwork,
        "byline": document.byline,
        "language": document.language,
        "logo": embed_logo(look.logo) if look.logo else "",
        "findings": outline.findings,
        "contents": outline.contents,
        "words": {key: language(f"render.{key}") for key in _WORDS},
        "colours": _NEUTRALS | asdict(palette.palette_of(look.colour)),
        "sheet": sheet.sheet_of(look.paper),
        "types": sheet.TYPES,
        "first_page_types": sheet.types_at(outline.first_page_scale) if outline.first_page_scale < 1 else {},
        "cell_classes": {},
        "lengths": sheet.LENGTHS,
        "page_number": _page_number(language),
        "on_page": Markup(language("render.on_page")),
    }
    return Composed(document, outline, variables)


def for_screen(composed: Composed) -> Output:
    fonts = {weight: Markup(data_address(typeface.web_font(weight), "font/woff")) for weight in typeface.FILES}
    document = composed.document
    body = unfolding(document, composed.outline.body)
    return composed.fill(body, script_of(document), format="html", fonts=fonts, explorable=bool(document.explorer))


def for_print(composed: Composed) -> Output:
    """The markup that WeasyPrint prints, and the figures' words that are written afterwards.

    A user's templates may restyle or move anything, so with them WeasyPrint is spared nothing.
    """
    outline, lettered = composed.outline, composed.document.look.templates is None
    shared = _cell_classes(outline.body) if lettered else {}
    markup = composed.fill(
        outline.body, "", format="pdf", fonts={}, explorable=False, lettered=lettered, cell_classes=shared
    )
    return markup._replace(enclosed=({it.anchor: _plain_lines(it) for it in outline.figures if lettered},))


def _cell_classes(body: list[SectionView]) -> dict[str, str]:
    """A class for each style of cell. WeasyPrint works out a class once, and a `style` attribute each time."""
    parts = (part for section in body for it in section.blocks if isinstance(it, TableView) for part in it.parts)
    styles = dict.fromkeys(cell.style for part in parts for row in part.rows for cell in row.cells if cell.style)
    return {style: f"c{number}" for number, style in enumerate(styles)}


def _plain_lines(figure: FigureView) -> list[typeface.Line]:
    weights = {False: typeface.REGULAR, True: typeface.BOLD}
    plain = (it for it in figure.texts if typeface.is_plain(it.text))
    return [typeface.Line(it.text, it.x, it.y, float(it.size), it.colour, weights[it.bold], it.upright) for it in plain]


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
