"""Turns a document into what the templates show: tables fitted, exhibits numbered, figures drawn to their room."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from reportgen.document.figures import Map
from reportgen.document.model import Block, Document, Figure, Links, Paragraph, Section, Table
from reportgen.render import typeface
from reportgen.render.charts import lay_out
from reportgen.render.charts.maps import Heights, map_heights
from reportgen.render.figures import artwork
from reportgen.render.flow import DOUBT, Piece, adjustments, height_of
from reportgen.render.heights import caption_height, note_height, pieces_of, text_piece
from reportgen.render.palette import palette_of
from reportgen.render.sheet import LOGO_BOX, TYPES, WIDTH, Type, sheet_of, types_at
from reportgen.render.tables import fit_table, shown_rows
from reportgen.render.views import FigureView, Outline, SectionView, TableView, View, data_address
from reportgen.text.language import Language

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FIRST_MAP = 250.0
"""The height for which page 1's text begins to give way. The further it has, the less the map may ask."""
_FEWEST_LISTED = 3


@dataclass(frozen=True)
class _Undrawn:
    """A map that waits to learn its height."""

    number: str
    figure: Figure
    heights: Heights


_Item = View | _Undrawn


def outline_of(document: Document) -> Outline:
    return _Planner(document).plan()


def running(title: str) -> str:
    """Short enough for half of a running head."""
    return "".join(typeface.wrap(title, 8, WIDTH / 2 - 12, True, most=1))


class _Planner:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._language = Language(document.language)
        self._palette = palette_of(document.look.colour)
        self._sheet = sheet_of(document.look.paper)
        self._counts: Counter[str] = Counter()

    def plan(self) -> Outline:
        ordered = sorted(self._document.sections, key=lambda one: (one.name != "findings", one.name != "changes"))
        front = sum(section.name in ("findings", "changes") for section in ordered)
        rows = math.ceil(len(ordered) / 2) if len(ordered) - front >= _FEWEST_LISTED else 0
        views, scale = [], 1.0
        if ordered and ordered[0].name == "findings":
            first, scale = self._first_page(ordered[0])
            views.append(first)
        pieces = [] if views else [self._masthead(TYPES)]
        flowing = [(section, [*self._items(section)]) for section in ordered[len(views) :]]
        for position, (section, items) in enumerate(flowing, len(views)):
            if rows and position == front:
                pieces.append(_contents_piece([section.title for section in ordered], rows, bool(pieces)))
            title = text_piece(section.title, TYPES["section"], holds_next=True)
            pieces += [replace(title, starts_page=section.new_page), *self._pieces(items, TYPES)]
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
        items = [*self._items(section)]
        ideals = [item.heights.ideal for item in items if isinstance(item, _Undrawn)]
        for scale in _SCALES:
            types = types_at(scale)
            pieces = [self._masthead(types), text_piece(section.title, types["opening"]), *self._pieces(items, types)]
            spare = self._sheet.first_height - DOUBT - height_of(pieces)
            if spare >= sum(min(0, _FIRST_MAP * scale**2 - ideal) for ideal in ideals):
                break
        return self._view(section, items, (spare * ideal / sum(ideals) for ideal in ideals)), scale

    def _items(self, section: Section) -> Iterator[_Item]:
        for block in section.blocks:
            if not isinstance(block, Table) or shown_rows(block)[0]:
                yield self._item(block)

    def _item(self, block: Block) -> _Item:
        match block:
            case Figure(chart=Map() as chart):
                return _Undrawn(self._number("render.figure"), block, map_heights(chart, self._language, self._palette))
            case Figure():
                return self._draw(self._number("render.figure"), block, None)
            case Table():
                note = self._noted(block.note, "render.more_rows", shown_rows(block)[1])
                parts = fit_table(block, self._language, self._palette)
                return TableView(block.name, self._number("render.table"), block.title, note, parts)
            case Links():
                return Links([(name, text, _relative(addresses)) for name, text, addresses in block.items])
        return block

    def _pieces(self, items: list[_Item], types: dict[str, Type]) -> list[Piece]:
        pieces = []
        for item, following in zip(items, [*items[1:], None], strict=False):
            if isinstance(item, _Undrawn):
                # With room for the longest note that it may get.
                title, note = item.figure.title, self._noted(item.figure.note, "render.unlabelled", 100)
                least, height, most = item.heights
            elif isinstance(item, FigureView):
                title, note = item.title, item.note
                least = height = most = item.height
            else:
                pieces += pieces_of(item, types)
                continue
            around = caption_height(item.number, title, types) + note_height(note, types)
            guided = isinstance(following, Paragraph) and following.kind == "guide"
            margins = types["exhibit"].after, types["exhibit"].before
            pieces.append(Piece(height + around, *margins, guided, shrink=height - least, stretch=most - height))
        return pieces

    def _view(self, section: Section, items: list[_Item], changes: Iterator[float]) -> SectionView:
        """Takes one of `changes` for each map."""
        blocks = [
            self._draw(item.number, item.figure, min(item.heights.ideal + next(changes), item.heights.most))
            if isinstance(item, _Undrawn)
            else item
            for item in items
        ]
        anchor = f"section-{[other.name for other in self._document.sections].index(section.name) + 1}"
        return SectionView(section.name, anchor, section.title, running(section.title), section.new_page, blocks)

    def _draw(self, number: str, figure: Figure, height: float | None) -> FigureView:
        scene = lay_out(figure.chart, self._language, self._palette, height)
        key = "render.unlabelled" if isinstance(figure.chart, Map) else "render.unnamed"
        note = self._noted(figure.note, key, scene.unlabelled)
        address = data_address(artwork(scene), "image/svg+xml")
        size = round(float(scene.width), 2), round(float(scene.height), 2)
        return FigureView(figure.name, number, figure.title, note, figure.alt, *size, address, scene.texts, scene.spots)

    def _number(self, key: str) -> str:
        self._counts[key] += 1
        return self._language(key, number=self._counts[key])

    def _noted(self, note: str, key: str, count: int) -> str:
        return f"{note} {self._language(key, count=count)}".strip() if count else note


def _contents_piece(titles: list[str], rows: int, follows_text: bool) -> Piece:
    heights = [TYPES["entry"].height(title, WIDTH / 2 - 32) + 0.4 for title in titles]
    height = TYPES["opening"].leading + TYPES["opening"].after + max(sum(heights[:rows]), sum(heights[rows:]))
    return Piece(height, before=TYPES["section"].before * follows_text)


def _relative(addresses: dict[str, str]) -> dict[str, str]:
    """With its colons quoted, an address can name no protocol."""
    return {label: quote(address, "/%") for label, address in addresses.items()}
