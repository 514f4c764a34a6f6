"""How tall each block will be on paper, estimated from the widths of its letters."""

from dataclasses import replace

from reportgen.document.model import (
    Callout,
    Card,
    Cards,
    Definitions,
    Figure,
    Heading,
    Links,
    Listing,
    Paragraph,
    Prose,
)
from reportgen.render.charts.scene import WIDTH
from reportgen.render.pages.flow import Piece, height_of
from reportgen.render.pages.sheet import CARD_WIDTH, TERM_WIDTH, TRAIT_WIDTH, Type
from reportgen.render.pages.views import FigureView, TableView


def text_piece(text: str, style: Type, room: float = WIDTH, holds_next: bool = False) -> Piece:
    return Piece(style.height(text, room), style.after, style.before, holds_next)


def pieces_of(block: Prose | TableView, types: dict[str, Type]) -> list[Piece]:
    match block:
        case Heading():
            return [text_piece(block.text, types["heading"], holds_next=True)]
        case Paragraph():
            # The heading is bold, and so a little wider.
            text = f"{block.heading} {'n' * (len(block.heading) // 15)} {block.text}"
            return [text_piece(text, types[block.kind], WIDTH - 10 * (block.kind == "note"), block.kind == "lead")]
        case Callout():
            title, room = types["callout-title"], WIDTH - 12
            heading = title.height(f"{block.label.upper()} nn {block.title}", room - types["callout"].indent)
            return [Piece(heading + title.after + types["callout"].height(block.text, room), types["callout"].after)]
        case Definitions():
            style = types["definition"]
            return [
                Piece(max(style.height(term, TERM_WIDTH - 15), style.height(text, WIDTH - TERM_WIDTH)), style.after)
                for term, text in block.items
            ]
        case Listing():
            style = types["listing"]
            lines = [
                Piece(max(style.height(line) - 2 * style.inset, style.leading)) for line in block.text.splitlines()
            ]
            return [Piece(style.inset), *lines, Piece(style.inset, style.after)]
        case Links():
            return [text_piece(name, types["entry"]) for name, _, _ in block.items]
        case Cards(cards=cards):
            heights = [_card_height(card, types) for card in cards]
            return [Piece(max(heights[first : first + 2]), types["card"].after) for first in range(0, len(cards), 2)]
        case TableView():
            return _table_pieces(block, types)


def caption_height(exhibit: Figure | FigureView | TableView, types: dict[str, Type]) -> float:
    title = types["caption"].height(f"{exhibit.number} n {exhibit.title}") + types["caption"].after
    return title + types["measure"].height(exhibit.subtitle) + bool(exhibit.subtitle)


def note_height(note: str, types: dict[str, Type], room: float = WIDTH) -> float:
    return types["footnote"].height(note, room) + types["footnote"].before if note else 0


def _card_height(card: Card, types: dict[str, Type]) -> float:
    texts = {
        "card-title": card.title,
        "card-size": card.size,
        "card-key": "n" * bool(card.traits),
        "card-text": card.text,
    }
    pieces = [text_piece(text, types[name], CARD_WIDTH) for name, text in texts.items() if text]
    style = types["trait"]
    traits = (max(style.height(trait.label, TRAIT_WIDTH - 6), 18 + 2 * style.inset) + 0.4 for trait in card.traits)
    return height_of(pieces) + sum(traits) + 2 * types["card"].inset + 2


def _table_pieces(table: TableView, types: dict[str, Type]) -> list[Piece]:
    exhibit = types["exhibit"]
    pieces = [Piece(caption_height(table, types), before=exhibit.before, holds_next=True)]
    for part in table.parts:
        if part is not table.parts[0]:
            pieces.append(Piece(types["measure"].leading, types["measure"].after, exhibit.before, holds_next=True))
        pieces.append(Piece(part.head_height, holds_next=True))
        runs = [sum(part.run_heights)] if part.is_short else part.run_heights
        pieces += [Piece(height, repeated=part.head_height) for height in runs]
    pieces[-1] = replace(pieces[-1], holds_next=True)
    return [*pieces, Piece(note_height(table.note, types), exhibit.after)]
