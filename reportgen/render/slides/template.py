"""Opens the deck's template, and finds its layouts and the room on them."""

import io
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER as Kind
from pptx.opc.constants import CONTENT_TYPE
from pptx.opc.constants import RELATIONSHIP_TYPE as Relation
from pptx.util import Pt

from reportgen.document.model import Look
from reportgen.render.charts.scene import Box
from reportgen.render.palette import palette_of
from reportgen.render.slides.house import house_template
from reportgen.render.slides.package import repacked
from reportgen.text.refusal import Problem, Refusal

FOOTERS = (Kind.DATE, Kind.FOOTER, Kind.SLIDE_NUMBER)
_TITLES = (Kind.TITLE, Kind.CENTER_TITLE)
_LEAST_ROOM = (380, 220)
"""In points: what a chart and its foot need."""
_REMEDY = "Give report.slides the path of a PowerPoint file (.pptx or .potx) with no password."


@dataclass(frozen=True)
class Template:
    deck: Any
    cover: Any
    content: Any
    """The layout of every other slide."""
    room: Box
    """Under its title."""


def open_template(look: Look) -> Template:
    deck = _read(look.slides) if look.slides else Presentation(io.BytesIO(house_template(palette_of(look.colour))))
    _empty(deck)
    layouts = [layout for master in deck.slide_masters for layout in master.slide_layouts]
    titled = [it for it in layouts if _placed(it, _TITLES)]
    rooms = [(it, _room(it, deck)) for it in titled]
    usable = [(it, room) for it, room in rooms if room.width >= _LEAST_ROOM[0] and room.height >= _LEAST_ROOM[1]]
    if not usable:
        cause = "No layout leaves room for a chart under its title." if titled else "No layout has a title."
        remedy = "In PowerPoint's Slide Master view, add a layout such as Title Only, with its title at the top."
        raise Refusal(Problem(f"The template of the slides cannot be used. {cause}", remedy, str(look.slides)))
    content, room = min(usable, key=lambda it: (bool(_placed(it[0], (Kind.CENTER_TITLE,))), len(_bodies(it[0]))))
    covers = [it for it in titled if _placed(it, (Kind.CENTER_TITLE, Kind.SUBTITLE))]
    return Template(deck, covers[0] if covers else content, content, room)


def box_of(shape: Any) -> Box:
    left, top, width, height = ((it or 0) / Pt(1) for it in (shape.left, shape.top, shape.width, shape.height))
    return Box(left, top, left + width, top + height)


def _read(path: Path) -> Any:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Refusal(
            Problem(f"The template of the slides cannot be read: {error.strerror}.", _REMEDY, str(path))
        ) from None
    try:
        # A .potx differs from a .pptx by this word alone, and python-pptx opens only the second.
        types = CONTENT_TYPE.PML_TEMPLATE_MAIN.encode(), CONTENT_TYPE.PML_PRESENTATION_MAIN.encode()
        return Presentation(io.BytesIO(repacked(content, types)))
    except (BadZipFile, KeyError, ValueError, SyntaxError, RuntimeError, zlib.error):
        cause = "The template of the slides is damaged, or is not a PowerPoint file."
        raise Refusal(Problem(cause, _REMEDY, str(path))) from None


def _empty(deck: Any) -> None:
    """A template is often last year's deck, whose slides must not go out with this one."""
    for entry in deck.element.xpath("p:sldIdLst/* | p:custShowLst | p:extLst/*[*[local-name()='sectionLst']]"):
        entry.getparent().remove(entry)
    package = deck.part.package
    for part in (package, *package.iter_parts()):
        relations = package._rels if part is package else part.rels
        for key in [key for key, it in relations.items() if it.reltype in (Relation.SLIDE, Relation.THUMBNAIL)]:
            relations.pop(key)
            if part is not package and hasattr(part, "_element"):
                for link in part._element.xpath(f".//*[@r:id='{key}']"):
                    link.getparent().remove(link)
    # Only the outline view's list of slides is in this part, which names them by relation.
    for key in [key for key, it in deck.part.rels.items() if it.reltype == Relation.VIEW_PROPS]:
        deck.part.rels.pop(key)


def _placed(layout: Any, kinds: tuple[Kind, ...]) -> list[Box]:
    boxes = [box_of(it) for it in layout.placeholders if it.placeholder_format.type in kinds]
    return [it for it in boxes if it.width and it.height]


def _bodies(layout: Any) -> list[Any]:
    return [it for it in layout.placeholders if it.placeholder_format.type not in (*_TITLES, *FOOTERS)]


def _room(layout: Any, deck: Any) -> Box:
    """Where the template puts a slide's body, less its title and its footers."""
    title, height = _placed(layout, _TITLES)[0], deck.slide_height / Pt(1)
    bodies = _placed(layout, (Kind.OBJECT, Kind.CHART, Kind.TABLE)) or _placed(layout.slide_master, (Kind.BODY,))
    bodies = bodies or [title._replace(bottom=0.92 * height)]
    left, right = min(it.left for it in bodies), max(it.right for it in bodies)
    top = max(min(it.top for it in bodies), title.bottom)
    footers = [it.top for it in _placed(layout, FOOTERS) if it.top > height / 2]
    # Text in a placeholder stands this far from its edge.
    inset = 7.2
    return Box(left + inset, top, right - inset, min(max(it.bottom for it in bodies), height, *footers))
