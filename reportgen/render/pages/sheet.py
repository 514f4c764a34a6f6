"""The measures of the page and of its type, in points. The style sheets and the page plan both read them here."""

import re
from dataclasses import dataclass, replace

from reportgen.render.charts.scene import WIDTH
from reportgen.render.typeface import BOLD, REGULAR, clip, wrap

TOP_MARGIN, BOTTOM_MARGIN = 60.0, 54.0
TERM_WIDTH = 130.0
STATEMENT_WIDTH, CHART_WIDTH = 217.0, 252.0
"""Of a finding on page 1, and of the chart beside it."""
CARD_WIDTH, TRAIT_WIDTH = 232.0, 112.0
LOGO_BOX = (110.0, 44.0)
_PAPERS = {"A4": (595.28, 841.89), "letter": (612.0, 792.0)}
_POINTS_PER_REM = 10


@dataclass(frozen=True)
class Sheet:
    paper: str
    height: float
    """Of the text."""
    side: float
    top: float = TOP_MARGIN
    bottom: float = BOTTOM_MARGIN
    first_top: float = 42.0
    """Page 1 has no running head."""

    @property
    def first_height(self) -> float:
        return self.height + self.top - self.first_top


def sheet_of(paper: str) -> Sheet:
    across, down = _PAPERS[paper]
    return Sheet(paper, down - TOP_MARGIN - BOTTOM_MARGIN, (across - WIDTH) / 2)


def rem(points: float) -> str:
    """A CSS length that is exact on paper, and grows with the reader's text size on screen."""
    return f"{points / _POINTS_PER_REM:.4g}rem"


LENGTHS = {
    "statement": rem(STATEMENT_WIDTH),
    "chart": rem(CHART_WIDTH),
    "card": rem(CARD_WIDTH),
    "trait": rem(TRAIT_WIDTH),
    "text": rem(WIDTH),
    "term": rem(TERM_WIDTH),
    "logo_width": rem(LOGO_BOX[0]),
    "logo_height": rem(LOGO_BOX[1]),
}


@dataclass(frozen=True)
class Type:
    size: float
    leading: float
    after: float = 0
    before: float = 0
    bold: bool = False
    indent: float = 0
    """Padding on the left."""
    inset: float = 0
    """Padding above and below."""

    def height(self, text: str, room: float = WIDTH) -> float:
        # Pango ends no line between a quotation mark and an opening bracket.
        text = re.sub(r"(?<=[»”]) (?=[(\[])", "\u00a0", text)
        lines = len(wrap(text, self.size, room - self.indent, self.bold))
        return lines * self.leading + 2 * self.inset if lines else 0

    def scaled(self, factor: float) -> "Type":
        """Spacing shrinks faster than the letters, which stay legible."""
        size = max(self.size * factor, min(self.size, 7.5))
        space = factor**3
        return replace(
            self,
            size=size,
            leading=self.leading * size / self.size * factor**0.3,
            after=self.after * space,
            before=self.before * space,
            inset=self.inset * space,
        )

    @property
    def css(self) -> str:
        return (
            f"font-size:{rem(self.size)};line-height:{rem(self.leading)};font-weight:{BOLD if self.bold else REGULAR};"
            f"margin:{rem(self.before)} 0 {rem(self.after)};"
            f"padding-top:{rem(self.inset)};padding-bottom:{rem(self.inset)};padding-left:{rem(self.indent)}"
        )


# Each name is a CSS class.
TYPES = {
    "title": Type(25, 28, after=4, bold=True),
    "subtitle": Type(12, 15.5, after=3),
    "source": Type(8.5, 11),
    "masthead": Type(10, 14, after=0, inset=12),
    "opening": Type(8.5, 11, after=7, bold=True),
    "section": Type(16, 20, after=8, before=22, bold=True, inset=4),
    "heading": Type(11.5, 15, after=4, before=12, bold=True),
    "lead": Type(11, 15.5, after=9),
    "body": Type(10, 14, after=8),
    "guide": Type(9, 12.5, after=12, indent=10),
    "note": Type(9.5, 13, after=10, indent=10, inset=6),
    "small": Type(8.5, 11.5, after=7),
    "headline": Type(11, 14, after=1, bold=True, indent=22),
    "finding": Type(9.8, 13, after=8, indent=22),
    "key-finding": Type(10, 14, inset=8),
    "key-headline": Type(12, 14.5, after=4, bold=True),
    "key-text": Type(9.8, 13, after=2.5),
    "more": Type(8.2, 11),
    "card": Type(10, 14, after=8, inset=6),
    "card-title": Type(12, 14.5, after=1, bold=True),
    "card-size": Type(9, 12, after=4),
    "card-key": Type(7.6, 11),
    "trait": Type(8.5, 10, inset=2.5),
    "card-text": Type(9, 12, before=5),
    "callout": Type(9.3, 12.5, after=9, indent=11, inset=7),
    "callout-title": Type(10, 13.5, after=1.5, bold=True),
    "definition": Type(9, 12, after=4),
    "listing": Type(8.3, 11, after=10, indent=10, inset=7),
    "exhibit": Type(10, 14, after=12, before=10),
    "caption": Type(10, 13, after=5, bold=True),
    "measure": Type(8.4, 10.5, after=5),
    "footnote": Type(8, 10.5, before=4),
    "cell": Type(8.5, 10.5, inset=1.9),
    "entry": Type(9.3, 12, inset=1.5),
}


def types_at(factor: float) -> dict[str, Type]:
    return {name: style if name == "cell" else style.scaled(factor) for name, style in TYPES.items()}


def running(title: str) -> str:
    """Short enough for half of a running head."""
    return clip(title, 8, WIDTH / 2 - 12, True)
