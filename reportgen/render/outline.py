"""Turns a document into what the templates show: tables fitted, exhibits numbered, figures drawn to their room."""

import math
from collections import Counter
from dataclasses import replace
from urllib.parse import quote

from reportgen.document.figures import Map
from reportgen.document.model import Block, Document, Figure, Links, Section, Table
from reportgen.language import Language
from reportgen.render import typeface
from reportgen.render.charts import TALLEST, lay_out
from reportgen.render.charts.maps import least_height
from reportgen.render.figures import artwork
from reportgen.render.flow import Flow, Piece, caption_height, height_of, note_height, pieces_of, text_piece
from reportgen.render.palette import palette_of
from reportgen.render.sheet import LOGO_BOX, TYPES, WIDTH, Type, sheet_of, types_at
from reportgen.render.tables import fit_table, shown_rows
from reportgen.render.views import FigureView, Outline, Prose, SectionView, TableView, View, data_address

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FIRST_MAP = 250.0
"""The height for which page 1's text begins to give way. The further it has, the less the map may ask."""
_FEWEST_LISTED = 3

_Item = Prose | TableView | tuple[str, Figure]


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
        self._flow = Flow(sheet_of(document.look.paper).height)
        self._counts: Counter[str] = Counter()

    def plan(self) -> Outline:
        remaining = {section.name: section for section in self._document.sections}
        findings, changes, scale = None, None, 1.0
        if first := remaining.pop("findings", None):
            findings, scale = self._first_page(first)
            self._flow.new_page()
        else:
            self._flow.add([self._masthead(TYPES)])
        if second := remaining.pop("changes", None):
            changes = self._section(second)
        count = len(remaining) + bool(findings) + bool(changes)
        rows = math.ceil(count / 2) if len(remaining) >= _FEWEST_LISTED else 0
        if rows:
            entry = TYPES["entry"]
            titles = [entry.height(section.title, WIDTH / 2 - 36) + 0.4 for section in self._document.sections]
            height = TYPES["opening"].height("x") + TYPES["opening"].after + max(sum(titles[:rows]), sum(titles[rows:]))
            self._flow.add([Piece(height, before=TYPES["section"].before * bool(changes))])
        sections = [self._section(section) for section in remaining.values()]
        listed = [section for section in (findings, changes, *sections) if section]
        return Outline(findings, changes, sections, [listed[:rows], listed[rows:]] if rows else [], scale)

    def _masthead(self, types: dict[str, Type]) -> Piece:
        document = self._document
        room = WIDTH - (LOGO_BOX[0] + 16 if document.look.logo else 0)
        texts = {"title": document.title, "subtitle": document.subtitle, "source": document.source}
        height = height_of([text_piece(text, types[name], room) for name, text in texts.items() if text]) + 4
        return Piece(max(height, LOGO_BOX[1] * bool(document.look.logo)) + 2 * types["masthead"].inset + 3)

    def _first_page(self, section: Section) -> tuple[SectionView, float]:
        """The figures get what the text leaves, and the text shrinks only where that is too little."""
        items = self._items(section)
        figures = sum(isinstance(item, tuple) for item in items)
        for scale in _SCALES:
            types = types_at(scale)
            pieces = [self._masthead(types), text_piece(section.title, types["opening"])]
            pieces += [piece for item in items for piece in self._pieces(item, types)]
            spare = self._flow.room() - height_of(pieces)
            if spare >= figures * _FIRST_MAP * scale**2:
                break
        blocks = [self._draw(*item, spare / figures) if isinstance(item, tuple) else item for item in items]
        return self._view(section, blocks), scale

    def _section(self, section: Section) -> SectionView:
        if section.new_page:
            self._flow.new_page()
        self._flow.add([text_piece(section.title, TYPES["section"], holds_next=True)])
        items = self._items(section)
        blocks: list[View] = []
        for index, item in enumerate(items):
            view = self._draw(*item, self._room_for(items[index:])) if isinstance(item, tuple) else item
            self._flow.add(self._pieces(view, TYPES))
            blocks.append(view)
        return self._view(section, blocks)

    def _room_for(self, items: list[_Item]) -> float:
        """The height for the figure that `items` begin with, keeping its guide on its page."""
        first, *rest = items
        assert isinstance(first, tuple)
        if not isinstance(chart := first[1].chart, Map):
            return TALLEST
        guides = [item for item in rest[:1] if getattr(item, "kind", "") == "guide"]
        before = TYPES["exhibit"].before
        around = height_of([piece for item in (first, *guides) for piece in self._pieces(item, TYPES)]) - before
        room = self._flow.room(before) - around
        if room < least_height(chart):
            room = self._flow.room_overleaf(before) - around
        # Where a second map would otherwise be pushed off and leave a gap, the two share the page.
        follower = next((item for item in rest[len(guides) :][:1] if isinstance(item, tuple)), None)
        if follower and isinstance(other := follower[1].chart, Map):
            shared = room - around - 2 * before
            least = least_height(chart) + least_height(other)
            if shared >= least:
                room = shared * least_height(chart) / least
        return min(room, TALLEST)

    def _items(self, section: Section) -> list[_Item]:
        shown = (block for block in section.blocks if not isinstance(block, Table) or shown_rows(block)[0])
        return [self._item(block) for block in shown]

    def _item(self, block: Block) -> _Item:
        if isinstance(block, Figure):
            return self._number("render.figure"), block
        if isinstance(block, Table):
            note = self._noted(block.note, "render.more_rows", shown_rows(block)[1])
            parts = fit_table(block, self._language, self._palette)
            return TableView(block.name, self._number("render.table"), block.title, note, parts)
        if isinstance(block, Links):
            # Quoting a colon keeps an address relative.
            return Links(
                [(name, text, {key: quote(to, "/%") for key, to in links.items()}) for name, text, links in block.items]
            )
        return block

    def _pieces(self, item: _Item | FigureView, types: dict[str, Type]) -> list[Piece]:
        """A figure not yet drawn counts for its caption and for the longest note that it may get."""
        if isinstance(item, tuple):
            number, title, height = item[0], item[1].title, 0.0
            note = self._noted(item[1].note, "render.unlabelled", 100)
        elif isinstance(item, FigureView):
            number, title, note, height = item.number, item.title, item.note, item.height
        else:
            return pieces_of(item, types)
        height += caption_height(number, title, types) + note_height(note, types)
        return [Piece(height, types["exhibit"].after, types["exhibit"].before)]

    def _draw(self, number: str, figure: Figure, room: float) -> FigureView:
        scene = lay_out(figure.chart, self._language, self._palette, room)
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

    def _view(self, section: Section, blocks: list[View]) -> SectionView:
        anchor = f"section-{[other.name for other in self._document.sections].index(section.name) + 1}"
        return SectionView(section.name, anchor, section.title, running(section.title), section.new_page, blocks)
