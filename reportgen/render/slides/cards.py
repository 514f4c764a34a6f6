"""Segments side by side, each as a small native table."""

import math
from functools import partial

from reportgen.document.figures import Tiles
from reportgen.document.model import Card, Cards
from reportgen.render.charts.scene import Box
from reportgen.render.charts.tiles import figures_of
from reportgen.render.slides.canvas import CELL_PADDING, Canvas, Drawing, Words
from reportgen.render.slides.theme import Theme

_LEAST_WIDTH, _GUTTER, _FIGURE = 270.0, 20.0, 68.0


def card_drawings(block: Cards, box: Box, theme: Theme) -> list[Drawing]:
    count = len(block.cards)
    across = math.ceil(count / math.ceil(count / max((box.width + _GUTTER) // _LEAST_WIDTH, 1))) if count else 1
    return [partial(_draw_cards, block, start, across, box) for start in range(0, count, across)]


def _draw_cards(block: Cards, start: int, across: int, box: Box, canvas: Canvas) -> None:
    theme, width = canvas.theme, min((box.width + _GUTTER) / across - _GUTTER, 480)
    widths = [width - 2 * _FIGURE, _FIGURE, _FIGURE]
    for place, card in enumerate(block.cards[start : start + across]):
        colour = theme.legible(theme.palette.tone(start + place if card.tone is None else card.tone))
        # The text shrinks, then long labels are cut, and last of all the final traits are left out.
        choices = [(size, 4, len(card.traits)) for size in (14, 13, 12, 11)]
        for size, most, traits in choices + [(10, 2, it) for it in range(len(card.traits), -1, -1)]:
            rows = []
            for cells, rule in _card_rows(card, block.key, traits, size, colour, theme):
                rooms = [it - 2 * CELL_PADDING for it in (widths if len(cells) > 1 else [width])]
                lines = most if len(cells) > 1 else 2 * most
                cut = [
                    it._replace(text=theme.cut(it.text, it.size, room, lines))
                    for it, room in zip(cells, rooms, strict=True)
                ]
                height = max(theme.height(it.text or "n", it.size, room) for it, room in zip(cut, rooms, strict=True))
                rows.append((height + 8, cut, rule))
            if sum(height for height, *_ in rows) <= box.height:
                break
        canvas.grid(box.left + place * (width + _GUTTER), box.top, widths, rows, has_header=True)


def _card_rows(
    card: Card, key: tuple[str, str], traits: int, size: float, colour: str, theme: Theme
) -> list[tuple[list[Words], str | None]]:
    rows: list[tuple[list[Words], str | None]] = [
        ([Words(card.title, size + 4, colour, True, span=3)], colour),
        ([Words(card.size, size, theme.muted, span=3)], None),
    ]
    if traits:
        rows.append(([Words("", 10), *(Words(it, 10, theme.muted, align="right") for it in key)], theme.rule))
    for it in card.traits[:traits]:
        figures = Words(it.text, size, colour, True, "right"), Words(it.overall_text, size, theme.muted, align="right")
        rows.append(([Words(it.label, size), *figures], theme.rule))
    return rows + [([Words(card.text, size, span=3)], None)] * bool(card.text)


def draw_tiles(chart: Tiles, box: Box, canvas: Canvas) -> None:
    theme, height = canvas.theme, min(box.height / max(len(chart.tiles), 1), 76)
    size = 16 if height >= 60 else 12 if height >= 30 else 9
    widths = [5.5 * size, *(share * (box.width - 5.5 * size) for share in (0.42, 0.58))]
    rows: list[tuple[float, list[Words], str | None]] = []
    for place, tile in enumerate(chart.tiles):
        colour = theme.legible(theme.palette.tone(place if tile.tone is None else tile.tone))
        title, text = (
            theme.cut(it, size, room - 2 * CELL_PADDING, int(height // (1.2 * size)))
            for it, room in zip((tile.title, tile.text), widths[1:], strict=True)
        )
        share = Words(figures_of(chart, canvas.language)[place], 1.4 * size, colour, True, "right")
        rows.append((height, [share, Words(title, size, colour, True), Words(text, size - 1)], theme.rule))
    if rows:
        canvas.grid(box.left, box.top, widths, rows)
