"""The deck's look where the user gives no template: python-pptx's blank file, made wide and plain."""

import io

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.oxml.xmlchemy import serialize_for_reading
from pptx.util import Pt

from reportgen.render.charts.scene import Box
from reportgen.render.palette import INK, WASH, Palette

_WIDTH, _HEIGHT = 960, 540
_KEPT = ("Title Slide", "Title and Content", "Title Only")
_PLACES = {
    "title": Box(36, 22, 924, 92),
    "body": Box(36, 96, 924, 508),
    "dt": Box(36, 510, 236, 532),
    "ftr": Box(280, 510, 680, 532),
    "sldNum": Box(824, 510, 924, 532),
    "ctrTitle": Box(64, 120, 896, 280),
    "subTitle": Box(64, 288, 896, 470),
}


def house_template(palette: Palette) -> bytes:
    deck = Presentation()
    deck.slide_width, deck.slide_height = Pt(_WIDTH), Pt(_HEIGHT)
    deck.element.sldSz.attrib.pop("type", None)
    for layout in [it for it in deck.slide_layouts if it.name not in _KEPT]:
        deck.slide_layouts.remove(layout)
    master, cover = deck.slide_master, deck.slide_layouts[0]
    for shape in (*master.placeholders, *list(cover.placeholders)[:2]):
        box = _PLACES[shape.element.ph.get("type")]
        shape.left, shape.top, shape.width, shape.height = map(Pt, (box.left, box.top, box.width, box.height))

    title = master.element.xpath("p:txStyles/p:titleStyle/a:lvl1pPr")[0]
    title.set("algn", "l")
    title[-1].attrib.update({"sz": "2400", "b": "1"})
    title[-1][0][0].set("val", "tx2")
    for level, text in enumerate(master.element.xpath("p:txStyles/p:bodyStyle/*/a:defRPr")):
        text.set("sz", "1600" if level else "1800")
    heading, subtitle = cover.element.xpath(".//p:txBody")[:2]
    heading[0].set("anchor", "b")
    heading[1].append(parse_xml(f'<a:lvl1pPr {nsdecls("a")}><a:defRPr sz="4000"/></a:lvl1pPr>'))
    subtitle[1][0].set("algn", "l")
    subtitle[1][0].find(".//{*}schemeClr")[:] = []
    master.element.cSld.spTree.append(parse_xml(_band(palette.brand)))

    part = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme = parse_xml(part.blob)
    colours = {"dk1": INK, "dk2": palette.main, "lt2": WASH, "hlink": palette.main}
    for name, colour in (colours | {f"accent{n}": it for n, it in enumerate(palette.tones[:6], 1)}).items():
        theme.find(f".//{{*}}{name}")[:] = [parse_xml(f'<a:srgbClr {nsdecls("a")} val="{colour[1:]}"/>')]
    for font in theme.iterfind(".//{*}fontScheme/*/{*}latin"):
        font.set("typeface", "Arial")
    part.blob = serialize_for_reading(theme).encode()
    deck.save(content := io.BytesIO())
    return content.getvalue()


def _band(colour: str) -> str:
    return (
        f'<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="99" name="Band"/><p:cNvSpPr/><p:nvPr userDrawn="1"/>'
        f'</p:nvSpPr><p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{Pt(_WIDTH)}" cy="{Pt(7)}"/></a:xfrm>'
        f'<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:solidFill><a:srgbClr val="{colour[1:]}"/></a:solidFill>'
        "</p:spPr></p:sp>"
    )
