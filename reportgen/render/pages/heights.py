"""How tall each block will be on paper, estimated from the widths of its letters."""

from reportgen.document.model import Callout, Definitions, Findings, Heading, KeyFigures, Links, Listing, Paragraph
from reportgen.render.charts.scene import WIDTH
from reportgen.render.pages.flow import Piece
from reportgen.render.pages.sheet import TERM_WIDTH, Type
from reportgen.render.pages.views import Prose, TableView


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
        case KeyFigures():
            room = WIDTH / max(len(block.items), 1) - 12
            heights = [
                types["key-value"].height(value, room) + types["key-label"].height(label, room)
                for value, label in block.items
            ]
            return [Piece(max(heights, default=0) + 2 * types["key-figures"].inset + 1, types["key-figures"].after)]
        case Findings():
            return [
                piece
                for headline, text in block.items
                for piece in (
                    text_piece(headline, types["headline"], holds_next=True),
                    text_piece(text, types["finding"]),
                )
            ]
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
        case TableView():
            return _table_pieces(block, types)


def caption_height(number: str, title: str, types: dict[str, Type]) -> float:
    return types["caption"].height(f"{number} n {title}") + types["caption"].after


def note_height(note: str, types: dict[str, Type]) -> float:
    return types["footnote"].height(note) + types["footnote"].before if note else 0


def _table_pieces(table: TableView, types: dict[str, Type]) -> list[Piece]:
    exhibit = types["exhibit"]
    pieces = [Piece(caption_height(table.number, table.title, types), before=exhibit.before, holds_next=True)]
    for part in table.parts:
        pieces.append(Piece(part.head_height, before=exhibit.before * (part is not table.parts[0]), holds_next=True))
        runs = [sum(part.run_heights)] if part.is_short else part.run_heights
        pieces += [Piece(height, repeated=part.head_height) for height in runs]
    return [*pieces, Piece(note_height(table.note, types), exhibit.after)]
