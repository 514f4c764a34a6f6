"""A template's colours and type, as far as a chart must know them."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import replace
from typing import Any

from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml

from reportgen.render import typeface
from reportgen.render.palette import INK, WHITE, channels, contrast, mix, palette_of

LEADING = 1.2
_USUAL_FONTS = re.compile(r"arial$|helvetica$|times|liberation", re.I)
_USUAL, _BROAD = 1.17, 1.42
"""How much wider than ours a bold face can be. Any other font may be missing, and a broad one stand in for it."""


class Theme:
    def __init__(self, layout: Any) -> None:
        master = layout.slide_master
        theme = parse_xml(master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob)
        scheme = {it.tag.rpartition("}")[2]: _given(it[0]) for it in theme.find(".//{*}clrScheme") if len(it)}
        mapping = [*layout.element.xpath("p:clrMapOvr/a:overrideClrMapping"), *master.element.xpath("p:clrMap")][0]
        self._slots = {name: scheme[slot] or INK for name, slot in mapping.attrib.items()}
        self._scheme = scheme | self._slots
        texts = master.element.xpath("p:txStyles/p:bodyStyle/a:lvl1pPr/a:defRPr/a:solidFill/*")
        ink = self._resolved(texts[0]) if texts else self._slots["tx1"]
        grounds = [it for part in (layout, master) for it in part.element.xpath("p:cSld/p:bg")]
        fills = [grounds[0].find(it) for it in ("{*}bgPr/{*}solidFill/*", "{*}bgRef/*", ".//{*}gs/*") if grounds]
        fills = [it for it in fills if it is not None]
        # Behind a picture, the colour of the template's text tells whether it is dark.
        self.paper = self._resolved(fills[0]) if fills else max(WHITE, INK, key=lambda it: contrast(it, ink))
        self.ink = ink if contrast(ink, self.paper) >= 4.5 else self.on(self.paper)
        self.muted = self.legible(mix(self.paper, self.ink, 0.68))
        self.guide, self.rule = (mix(self.paper, self.ink, it) for it in (0.45, 0.18))
        tones = tuple(self.legible(self._slots[f"accent{number}"], 1.8) for number in range(1, 7))
        self.palette = replace(palette_of(tones[0]), main=tones[0], accent=tones[1], tones=tones)
        fonts = [it.get("typeface") for it in theme.iterfind(".//{*}fontScheme/*/{*}latin")]
        fonts += [it for part in (layout, master) for it in part.element.xpath(".//a:lvl1pPr//a:latin/@typeface")]
        is_usual = all(it.startswith("+") or _USUAL_FONTS.match(it) for it in fonts)
        self.breadth = _USUAL if is_usual else _BROAD

    def legible(self, colour: str, ratio: float = 4.0) -> str:
        """Moved towards the ink until it stands out from the paper."""
        steps = (mix(colour, self.ink, step / 10) for step in range(10))
        return next((it for it in steps if contrast(it, self.paper) >= ratio), self.ink)

    def on(self, background: str) -> str:
        return max(WHITE, INK, key=lambda it: contrast(it, background))

    def faded(self, colour: str, strength: float) -> str:
        return mix(self.paper, colour, strength)

    def paint(self, target: Any, colour: str) -> None:
        """By its name in the theme where it has one, so that it follows a change of theme."""
        if name := next((name for name, it in self._slots.items() if it == colour), None):
            target.theme_color = MSO_THEME_COLOR.from_xml(name)
        else:
            target.rgb = RGBColor.from_string(colour[1:])

    def fill(self, target: Any, colour: str) -> None:
        target.solid()
        self.paint(target.fore_color, colour)

    def width(self, text: str, size: float) -> float:
        return typeface.width(text, size * self.breadth, True)

    def lines(self, text: str, size: float, room: float, most: int | None = None) -> list[str]:
        return typeface.wrap(text, size * self.breadth, room, True, most)

    def height(self, text: str, size: float, room: float) -> float:
        return len(self.lines(text, size, room)) * size * LEADING

    def cut(self, text: str, size: float, room: float, most: int) -> str:
        """Whole if it fits on so many lines."""
        fits = len(self.lines(text, size, room)) <= most
        return " ".join(typeface.words(text) if fits else self.lines(text, size, room, max(most, 1)))

    def _resolved(self, colour: Any) -> str:
        base = _given(colour) or self._scheme.get(colour.get("val")) or INK
        hue, light, vivid = rgb_to_hls(*(it / 255 for it in channels(base)))
        changes = {it.tag.rpartition("}")[2]: it.get("val", "") for it in colour}
        shares = {name: int(it) / 100_000 for name, it in changes.items() if it.isdigit()}
        light = min(light * shares.get("lumMod", 1) + shares.get("lumOff", 0), 1)
        return "#" + "".join(f"{round(255 * it):02x}" for it in hls_to_rgb(hue, light, vivid))


def _given(colour: Any) -> str | None:
    """Where it is written out, and is no name."""
    code = colour.get("lastClr") or {"white": "ffffff", "black": "000000"}.get(colour.get("val"), colour.get("val", ""))
    return f"#{code.lower()}" if re.fullmatch("[0-9a-fA-F]{6}", code) else None
