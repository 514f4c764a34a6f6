"""Turns a document into what the templates show: tables fitted, and figures drawn to the room that they have."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from reportgen.document.figures import Map
from reportgen.document.model import Block, Document, Figure, Links, Paragraph, Section, Table
from reportgen.render import typeface
from reportgen.render.charts import lay_out
from reportgen.render.charts.maps import Heights, map_heights
from reportgen.render.charts.paint import artwork
from reportgen.render.charts.scene import WIDTH
from reportgen.render.exhibits import numbered_sections
from reportgen.render.pages.flow import SAFETY_MARGIN, Piece, adjustments, height_of
from reportgen.render.pages.heights import caption_height, note_height, pieces_of, text_piece
from reportgen.render.pages.sheet import LOGO_BOX, TYPES, Type, sheet_of, types_at
from reportgen.render.pages.tables import fit_table
from reportgen.render.pages.views import FigureView, Outline, SectionView, TableView, View, data_address
from reportgen.render.palette import palette_of
from reportgen.text.language import Language

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FIRST_MAP = 250.0
"""Page 1's text shrinks if its map would be lower than this. The limit falls as the text shrinks."""
_FEWEST_LISTED = 3


@dataclass(frozen=True)
class _Undrawn:
    """A map whose height is not yet chosen."""

    figure: Figure
    heights: Heights


_Item = View | _Undrawn


def outline_of(document: Document) -> Outline:
    return _Planner(document).plan()


def running(title: str) -> str:
    """Short enough for half of a running head."""
    return typeface.clip(title, 8, WIDTH / 2 - 12, True)


class _Planner:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._language = Language(document.language)
        self._palette = palette_of(document.look.colour)
        self._sheet = sheet_of(document.look.paper)

    def plan(self) -> Outline:
        ordered = numbered_sections(self._document)
        front = sum(section.name in ("findings", "changes") for section in ordered)
        rows = math.ceil(len(ordered) / 2) if len(ordered) - front >= _FEWEST_LISTED else 0
        views, scale = [], 1.0
        if ordered and ordered[0].name == "findings":
            first, scale = self._first_page(ordered[0])
            views.append(first)
        pieces = [] if views else [self._masthead(TYPES)]
        flowing = [(section, [*map(self._item, section.blocks)]) for section in ordered[len(views) :]]
        for position, (section, items) in enumerate(flowing, len(views)):
            if rows and position == front:
                pieces.append(_contents_piece([section.title for section in ordered], rows, bool(pieces)))
            pieces += [text_piece(section.title, TYPES["section"], holds_next=True), *self._pieces(items, TYPES)]
        changes = zip(pieces, adjustments(pieces, self._sheet.height), strict=True)
        of_maps = (change for piece, change in changes if piece.shrink)
        views += [self._view(section, items, of_maps) for section, items in flowing]
        named = {view.name: view for view in views[:front]}
        contents = [views[:rows], views[rows:]] if rows else []
        return Outline(named.get("findings"), named.get("changes"), views[front:], contents, scale)

    def _masthead(self, types: dict[str, Type]) -> Piece:
        document = self._document
        room = WIDTH - (LOGO_BOX[0] + 16 if document.look.logo else 0)
        texts = {"title": document.title, "subtitle": document.subtitle, "source": document.source}
        height = height_of([text_piece(text, types[name], room) for name, text in texts.items() if text]) + 4
        return Piece(max(height, LOGO_BOX[1] * bool(document.look.logo)) + 2 * types["masthead"].inset + 3)

    def _first_page(self, section: Section) -> tuple[SectionView, float]:
        """The map gets what the text leaves, and the text shrinks only where that is too little."""
        items = [*map(self._item, section.blocks)]
        ideals = [item.heights.ideal for item in items if isinstance(item, _Undrawn)]
        for scale in _SCALES:
            types = types_at(scale)
            pieces = [self._masthead(types), text_piece(section.title, types["opening"]), *self._pieces(items, types)]
            spare = self._sheet.first_height - SAFETY_MARGIN - height_of(pieces)
            if spare >= sum(min(0, _FIRST_MAP * scale**2 - ideal) for ideal in ideals):
                break
        return self._view(section, items, (spare * ideal / sum(ideals) for ideal in ideals)), scale

    def _item(self, block: Block) -> _Item:
        match block:
            case Figure(chart=Map() as chart):
                return _Undrawn(block, map_heights(chart, self._language, self._palette))
            case Figure():
                return self._draw(block, None)
            case Table():
                note = self._noted(block.note, "render.more_rows", block.length - block.shown_rows)
                parts = fit_table(block, self._language, self._palette)
                return TableView(block.name, block.number, block.title, note, parts)
            case Links():
                return Links([(name, text, _relative(addresses)) for name, text, addresses in block.items])
        return block

    def _pieces(self, items: list[_Item], types: dict[str, Type]) -> list[Piece]:
        pieces = []
        for item, following in zip(items, [*items[1:], None], strict=False):
            if isinstance(item, _Undrawn):
                # With room for the longest note that it may get.
                number, title = item.figure.number, item.figure.title
                note = self._noted(item.figure.note, "render.unlabelled", 100)
                least, height, most = item.heights
            elif isinstance(item, FigureView):
                number, title, note = item.number, item.title, item.note
                least = height = most = item.height
            else:
                pieces += pieces_of(item, types)
                continue
            around = caption_height(number, title, types) + note_height(note, types)
            guided = isinstance(following, Paragraph) and following.kind == "guide"
            margins = types["exhibit"].after, types["exhibit"].before
            pieces.append(Piece(height + around, *margins, guided, shrink=height - least, stretch=most - height))
        return pieces

    def _view(self, section: Section, items: list[_Item], changes: Iterator[float]) -> SectionView:
        """Takes one of `changes` for each map."""
        blocks = [
            self._draw(item.figure, min(item.heights.ideal + next(changes), item.heights.most))
            if isinstance(item, _Undrawn)
            else item
            for item in items
        ]
        anchor = f"section-{[other.name for other in self._document.sections].index(section.name) + 1}"
        return SectionView(section.name, anchor, section.title, running(section.title), blocks)

    def _draw(self, figure: Figure, height: float | None) -> FigureView:
        scene = lay_out(figure.chart, self._language, self._palette, height)
        key = "render.unlabelled" if isinstance(figure.chart, Map) else "render.unnamed"
        note = self._noted(figure.note, key, scene.unlabelled)
        address = data_address(artwork(scene), "image/svg+xml")
        size = round(float(scene.width), 2), round(float(scene.height), 2)
        words = figure.name, figure.number, figure.title, note, figure.alt
        return FigureView(*words, *size, address, scene.texts, scene.spots)

    def _noted(self, note: str, key: str, count: int) -> str:
        return f"{note} {self._language(key, count=count)}".strip() if count else note


def _contents_piece(titles: list[str], rows: int, follows_text: bool) -> Piece:
    heights = [TYPES["entry"].height(title, WIDTH / 2 - 32) + 0.4 for title in titles]
    height = TYPES["opening"].leading + TYPES["opening"].after + max(sum(heights[:rows]), sum(heights[rows:]))
    return Piece(height, before=TYPES["section"].before * follows_text)


def _relative(addresses: dict[str, str]) -> dict[str, str]:
    """With its colons quoted, an address can name no protocol."""
    return {label: quote(address, "/%") for label, address in addresses.items()}
