"""One slide, and the text, grids and chart frames that are put on it. Lengths are in points."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.table import _Cell
from pptx.util import Pt

from reportgen.render import typeface
from reportgen.render.charts.scene import Align, Box
from reportgen.render.slides.theme import Theme
from reportgen.text.language import Language

_ALIGN = {"left": PP_ALIGN.LEFT, "centre": PP_ALIGN.CENTER, "right": PP_ALIGN.RIGHT}
_NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
CELL_PADDING = 4.0


class Words(NamedTuple):
    """A paragraph, or a cell."""

    text: str
    size: float
    colour: str | None = None
    """By default, the ink."""
    bold: bool = False
    align: Align = "left"
    before: float = 0
    background: str | None = None
    span: int = 1


@dataclass(frozen=True)
class Canvas:
    slide: Any
    theme: Theme
    language: Language
    alt: str = ""
    """Of the charts on it."""

    def text(self, box: Box, paragraphs: Sequence[Words], anchor: MSO_ANCHOR = MSO_ANCHOR.TOP) -> None:
        if paragraphs := [it for it in paragraphs if it.text]:
            frame = self.slide.shapes.add_textbox(*emus(box)).text_frame
            frame.word_wrap, frame.vertical_anchor = True, anchor
            frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
            self.write(frame, paragraphs)

    def write(self, frame: Any, paragraphs: Sequence[Words]) -> None:
        for index, words in enumerate(paragraphs):
            paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
            paragraph.alignment, paragraph.space_before = _ALIGN[words.align], Pt(words.before if index else 0)
            run = paragraph.add_run()
            run.text = _one_line(words.text)
            run.font._element.set("lang", self.language.code)
            self.style(run.font, words.size, words.colour, words.bold)

    def style(self, font: Any, size: float, colour: str | None = None, bold: bool = False) -> None:
        font.size, font.bold = Pt(size), bold
        self.theme.paint(font.color, colour or self.theme.ink)

    def grid(
        self,
        left: float,
        top: float,
        widths: Sequence[float],
        rows: Sequence[tuple[float, Sequence[Words], str | None]],
        has_header: bool = False,
    ) -> None:
        """A native table. Each row has its height, its cells and the colour of the rule under it."""
        box = Box(left, top, left + sum(widths), top + sum(height for height, *_ in rows))
        table = self.slide.shapes.add_table(len(rows), len(widths), *emus(box)).table
        table.first_row, table.horz_banding = has_header, False
        table._tbl.tblPr[0].text = _NO_STYLE
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        # Styling a cell takes ten times as long as copying one.
        blank = table.cell(0, 0)._tc
        styled = cache(lambda words, rule: self._styled(_Cell(deepcopy(blank), table), words, rule))
        for row, (height, written, rule) in zip(table._tbl.tr_lst, rows, strict=True):
            row.h = Pt(height)
            cells = []
            for words in written:
                own = [deepcopy(styled(words._replace(text=""), rule)) for _ in range(words.span)]
                own[0].find(".//{*}t").text = _one_line(words.text)
                own[0].gridSpan = words.span
                for cell in own[1:]:
                    cell.hMerge = True
                cells += own
            row[: len(cells)] = cells

    def _styled(self, cell: Any, words: Words, rule: str | None) -> Any:
        cell.margin_left = cell.margin_right = Pt(CELL_PADDING)
        cell.margin_top = cell.margin_bottom = 0
        cell.vertical_anchor = MSO_ANCHOR.MIDDLE
        self.write(cell.text_frame, [words])
        if words.background:
            self.theme.fill(cell.fill, words.background)
        if rule:
            line = f'<a:lnB {nsdecls("a")} w="6350"><a:solidFill><a:srgbClr val="{rule[1:]}"/></a:solidFill></a:lnB>'
            cell._tc.tcPr.insert(0, parse_xml(line))
        return cell._tc


Drawing: TypeAlias = Callable[[Canvas], None]
"""What one slide shows of an exhibit."""


def _one_line(text: str) -> str:
    """Even an empty cell needs a letter of its size, or its row grows to hold 18 points."""
    return " ".join(typeface.words(text)) or "\u00a0"


def emus(box: Box) -> tuple[int, ...]:
    return tuple(Pt(it) for it in (box.left, box.top, box.width, box.height))
