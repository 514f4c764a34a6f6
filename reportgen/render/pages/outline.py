"""Turns a document into what the templates show: tables fitted, and figures drawn to the room that they have."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product, repeat
from urllib.parse import quote

from reportgen.document.figures import Heatmap, Histograms, Lines, Map, Trends
from reportgen.document.model import (
    Block,
    Document,
    Figure,
    KeyFinding,
    KeyFindings,
    Links,
    Paragraph,
    Section,
    Table,
)
from reportgen.render.artwork.svg import artwork, data_address
from reportgen.render.charts import lay_out
from reportgen.render.charts.maps import Heights, map_heights
from reportgen.render.charts.scene import WIDTH
from reportgen.render.exhibits import numbered_sections, repeated_columns
from reportgen.render.pages.first_page import Row, chart_heights, share_height
from reportgen.render.pages.flow import SAFETY_MARGIN, Piece, adjustments, height_of
from reportgen.render.pages.heights import caption_height, note_height, pieces_of, text_piece
from reportgen.render.pages.sheet import CHART_WIDTH, LOGO_BOX, TYPES, Type, running, sheet_of, types_at
from reportgen.render.pages.tables import fit_table
from reportgen.render.pages.views import (
    FigureView,
    FindingsView,
    FindingView,
    Outline,
    SectionView,
    TableView,
    View,
)
from reportgen.render.palette import palette_of
from reportgen.text.language import Language

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FEWEST_LISTED = 3
_EXTRA_CELLS = 4000
_LEFT_OUT = {Map: "render.unlabelled", Heatmap: "render.unnamed", Histograms: "render.panels", Trends: "render.panels"}
"""What the note says of the things that a chart had no room for."""


@dataclass(frozen=True)
class _Undrawn:
    """A figure whose height is not yet chosen."""

    figure: Figure
    heights: Heights


_Item = View | _Undrawn
_Exhibit = FigureView | TableView | _Undrawn


def outline_of(document: Document) -> Outline:
    return _Planner(document).plan()


def unfolding(document: Document, sections: list[SectionView]) -> list[SectionView]:
    """For the screen, where a long table holds its other rows too, as far as the file stays small."""
    tables = [it for section in numbered_sections(document) for it in section.blocks if isinstance(it, Table)]
    long = {
        it.number: _table_view(document, it, min(it.length - it.shown_rows, _EXTRA_CELLS // len(it.columns)))
        for it in tables
        if it.length > it.shown_rows
    }
    return [
        replace(section, blocks=[long.get(it.number, it) if isinstance(it, TableView) else it for it in section.blocks])
        for section in sections
    ]


def _table_view(document: Document, table: Table, extra: int = 0) -> TableView:
    language, note = Language(document.language), table.note
    if count := table.length - table.shown_rows - extra:
        key = "render.more_rows" if document.has_workbook else "render.no_workbook"
        note = f"{note} {language(key, count=count)}".strip()
    parts = fit_table(table, language, palette_of(document.look.colour), extra)
    return TableView(table.name, table.number, table.title, table.subtitle, note, parts, repeated_columns(table))


class _Planner:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._language = Language(document.language)
        self._palette = palette_of(document.look.colour)
        self._sheet = sheet_of(document.look.paper)
        self._anchors = {it.name: f"section-{number}" for number, it in enumerate(document.sections, 1)}
        self._figures: list[FigureView] = []

    def plan(self) -> Outline:
        ordered = numbered_sections(self._document)
        front = sum(section.name == "findings" for section in ordered)
        rows = math.ceil(len(ordered) / 2) if len(ordered) - front >= _FEWEST_LISTED else 0
        views, scale = [], 1.0
        if front:
            first, scale = self._first_page(ordered[0])
            views.append(first)
        pieces = [] if views else [self._masthead(TYPES)]
        if rows:
            pieces.append(_contents_piece([section.title for section in ordered], rows))
        flowing = [(section, [*map(self._item, section.blocks)]) for section in ordered[front:]]
        for section, items in flowing:
            pieces += [text_piece(section.title, TYPES["section"], holds_next=True), *self._pieces(items, TYPES)]
        changes = zip(pieces, adjustments(pieces, self._sheet.height), strict=True)
        of_figures = (change for piece, change in changes if piece.shrink)
        views += [self._view(section, items, of_figures) for section, items in flowing]
        contents = [views[:rows], views[rows:]] if rows else []
        return Outline(views[0] if front else None, views[front:], contents, scale, self._figures)

    def _masthead(self, types: dict[str, Type]) -> Piece:
        document = self._document
        room = WIDTH - (LOGO_BOX[0] + 16 if document.look.logo else 0)
        texts = {"title": document.title, "subtitle": document.subtitle, "source": document.byline}
        height = height_of([text_piece(text, types[name], room) for name, text in texts.items() if text]) + 4
        return Piece(max(height, LOGO_BOX[1] * bool(document.look.logo)) + 2 * types["masthead"].inset + 3)

    def _first_page(self, section: Section) -> tuple[SectionView, float]:
        """The charts tighten first, then the text shrinks, and only then do the last findings lose their charts."""
        block = next(it for it in section.blocks if isinstance(it, KeyFindings))
        others = [self._item(it) for it in section.blocks if it is not block]
        rows = [*map(self._row, block.findings)]
        heights: list[float] | None = None
        for kept, scale in product(range(len(rows), -1, -1), _SCALES):
            rows[kept:] = [Row(replace(row.finding, figure=None)) for row in rows[kept:]]
            types = types_at(scale)
            if (heights := share_height(rows, self._spare(self._pieces(others, types), types), types)) is not None:
                break
        others.insert(section.blocks.index(block), self._findings(block, rows, heights or [0] * len(rows)))
        return self._view(section, others, repeat(0)), scale

    def _spare(self, pieces: list[Piece], types: dict[str, Type]) -> float:
        return self._sheet.first_height - SAFETY_MARGIN - height_of([self._masthead(types), *pieces])

    def _row(self, finding: KeyFinding) -> Row:
        if finding.more and finding.more[1] not in self._anchors:
            finding = replace(finding, more=None)
        if not (figure := finding.figure):
            return Row(finding)
        note = self._note(figure, 100)
        return Row(finding, note, *chart_heights(figure.chart, self._language, self._palette))

    def _findings(self, block: KeyFindings, rows: list[Row], heights: list[float]) -> FindingsView:
        views = []
        for row, height in zip(rows, heights, strict=True):
            finding, figure = row.finding, row.finding.figure
            figure = figure and replace(figure, title=figure.subtitle or figure.title, subtitle="")
            more, name = finding.more or ("", "")
            drawn = self._draw(figure, height, CHART_WIDTH) if figure else None
            views.append(FindingView(finding.headline, finding.text, drawn, more, self._anchors.get(name, "")))
        return FindingsView(block.items, views)

    def _item(self, block: Block) -> _Item:
        match block:
            case Figure(chart=Map() as chart):
                return _Undrawn(block, map_heights(chart, self._language, self._palette))
            case Figure(chart=Lines() as chart):
                _, least, ideal, most = chart_heights(chart, self._language, self._palette, WIDTH)
                return _Undrawn(block, Heights(max(least, 0.6 * ideal), ideal, most))
            case Figure():
                return self._draw(block, None)
            case Table():
                return _table_view(self._document, block)
            case KeyFindings():
                rows = [*map(self._row, block.findings)]
                return self._findings(block, rows, [row.ideal for row in rows])
            case Links():
                return Links([(name, text, _relative(addresses)) for name, text, addresses in block.items])
        return block

    def _pieces(self, items: list[_Item], types: dict[str, Type]) -> list[Piece]:
        pieces = []
        for item, following in zip(items, [*items[1:], None], strict=False):
            if isinstance(item, _Undrawn):
                # With room for the longest note that it may get.
                around = caption_height(item.figure, types) + note_height(self._note(item.figure, 100), types)
                least, height, most = item.heights
            elif isinstance(item, FigureView):
                around = caption_height(item, types) + note_height(item.note, types)
                least = height = most = item.height
            else:
                pieces += [] if isinstance(item, FindingsView) else pieces_of(item, types)
                if isinstance(item, Paragraph) and item.heading and isinstance(following, _Exhibit):
                    pieces[-1] = replace(pieces[-1], holds_next=item.kind in ("body", "lead"))
                continue
            guided = isinstance(following, Paragraph) and following.kind == "guide"
            margins = types["exhibit"].after, types["exhibit"].before
            pieces.append(Piece(height + around, *margins, guided, shrink=height - least, stretch=most - height))
        return pieces

    def _view(self, section: Section, items: list[_Item], changes: Iterator[float]) -> SectionView:
        """Takes one of `changes` for each undrawn figure."""
        blocks = [
            self._draw(item.figure, min(item.heights.ideal + next(changes), item.heights.most))
            if isinstance(item, _Undrawn)
            else item
            for item in items
        ]
        return SectionView(section.name, self._anchors[section.name], section.title, running(section.title), blocks)

    def _draw(self, figure: Figure, height: float | None, width: float = WIDTH) -> FigureView:
        scene = lay_out(figure.chart, self._language, self._palette, height, width)
        words = figure.name, figure.number, figure.title, figure.subtitle, self._note(figure, scene.unlabelled)
        size = round(float(scene.width), 2), round(float(scene.height), 2)
        address = data_address(artwork(scene), "image/svg+xml")
        anchor = f"figure-{len(self._figures) + 1}"
        self._figures.append(FigureView(*words, figure.alt, *size, address, scene.texts, scene.spots, anchor))
        return self._figures[-1]

    def _note(self, figure: Figure, left_out: int) -> str:
        key = _LEFT_OUT.get(type(figure.chart))
        return f"{figure.note} {self._language(key, count=left_out)}".strip() if key and left_out else figure.note


def _contents_piece(titles: list[str], rows: int) -> Piece:
    heights = [TYPES["entry"].height(title, WIDTH / 2 - 32) + 0.4 for title in titles]
    height = TYPES["opening"].leading + TYPES["opening"].after + max(sum(heights[:rows]), sum(heights[rows:]))
    return Piece(height)


def _relative(addresses: dict[str, str]) -> dict[str, str]:
    """With its colons quoted, an address can name no protocol."""
    return {label: quote(address, "/%") for label, address in addresses.items()}
