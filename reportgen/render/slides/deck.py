"""Puts each topic on its slides: the title, the words, the exhibit, and the base and source at the foot."""

import io
from copy import deepcopy
from functools import partial
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER as Kind
from pptx.enum.text import MSO_ANCHOR
from pptx.util import Pt

from reportgen.document.figures import Bar, Bars, Chart, Lines, Map, RowChart, Scree, Tiles, Trends
from reportgen.document.model import Cards, Document, Figure, Table
from reportgen.render import typeface
from reportgen.render.cells import UNDATED
from reportgen.render.charts.scene import Box
from reportgen.render.formats import Output
from reportgen.render.pages.logo import embed_logo
from reportgen.render.slides.canvas import Canvas, Drawing, Words
from reportgen.render.slides.cards import card_drawings, draw_tiles
from reportgen.render.slides.maps import along_one_axis, draw_map
from reportgen.render.slides.package import repacked
from reportgen.render.slides.row_charts import row_drawings
from reportgen.render.slides.storyboard import Passage, Topic, storyboard
from reportgen.render.slides.tables import table_drawings
from reportgen.render.slides.template import box_of, open_template
from reportgen.render.slides.theme import LEADING, Theme
from reportgen.render.slides.trend_charts import draw_lines, panel_drawings
from reportgen.text.language import Language

_FOOT, _MEASURE, _GAP = 10.0, 13.0, 8.0
_SMALLEST_TITLE, _LARGEST_TITLE = 14, 28
"""A title here is a sentence. In a larger size, each would have to shrink to a size of its own."""
_LOGO = (200, 70)


def write_slides(document: Document) -> Output:
    return _Deck(document).write()


class _Deck:
    def __init__(self, document: Document) -> None:
        self._document, self._language = document, Language(document.language)
        self._template = open_template(document.look)
        self._theme = Theme(self._template.content)

    def write(self) -> Output:
        deck, title = self._template.deck, typeface.printable(self._document.title)
        warnings = self._logo(self._cover())
        for topic in storyboard(self._document, self._language):
            for number, drawings in enumerate(self._slides(topic)):
                continued = f" ({self._language('render.continued')})" if number else ""
                slide = self._slide(self._template.content, topic.title + continued)
                alt = typeface.printable(getattr(topic.exhibit, "alt", ""))
                for draw in drawings:
                    draw(Canvas(slide, self._theme, self._language, alt))
        about = deck.core_properties
        about.title, about.language, about.comments, about.last_modified_by = title[:255], self._language.code, "", ""
        about.created = about.modified = UNDATED
        deck.save(content := io.BytesIO())
        return Output(repacked(content.getvalue()), warnings)

    def _slide(self, layout: Any, title: str, subtitle: tuple[str, ...] = ()) -> Any:
        slide = self._template.deck.slides.add_slide(layout)
        self._fill(slide.shapes.title, layout, [title], 60 if subtitle else _LARGEST_TITLE)
        others = [it for it in slide.placeholders if it != slide.shapes.title]
        texts = [it for it in others if it.placeholder_format.type in (Kind.SUBTITLE, Kind.BODY, Kind.OBJECT)]
        if subtitle and texts:
            self._fill(texts[0], layout, list(subtitle), 20)
            others.remove(texts[0])
        elif subtitle:
            under = self._template.room._replace(top=box_of(slide.shapes.title).bottom + _GAP)
            words = [Words(self._theme.cut(it, 14, under.width, 2), 14, before=_GAP) for it in subtitle]
            Canvas(slide, Theme(layout), self._language).text(under, words)
        for shape in others:
            shape.element.getparent().remove(shape.element)
        for shape in layout.placeholders if layout is self._template.content else ():
            kind = shape.placeholder_format.type
            if kind == Kind.SLIDE_NUMBER or (kind == Kind.FOOTER and shape.text_frame.text):
                copy = deepcopy(shape.element)
                copy.xpath(".//p:cNvPr")[0].set("id", str(slide.shapes._next_shape_id))
                slide.shapes._spTree.append(copy)
        return slide

    def _fill(self, shape: Any, layout: Any, texts: list[str], largest: float) -> None:
        """In the template's own size where that fits, and otherwise as large as fits."""
        own = next(it for it in layout.placeholders if it.placeholder_format.idx == shape.placeholder_format.idx)
        is_title = shape.placeholder_format.type in (Kind.TITLE, Kind.CENTER_TITLE)
        style = layout.slide_master.element.xpath(f"p:txStyles/p:{'title' if is_title else 'body'}Style")
        sources = [own.element, *([own._base_placeholder.element] if own._base_placeholder else ()), *style]
        looks = [it for source in sources for it in source.iterfind(".//{*}lvl1pPr/{*}defRPr")]
        usual = next((int(it.get("sz")) / 100 for it in looks if it.get("sz")), 18)
        capitals = next((it.get("cap") for it in looks if it.get("cap")), "none") != "none"
        box, theme = box_of(shape).grown(-7.2, -3.6), self._theme
        measured = [it.upper() if capitals else it for it in texts]

        def fits(size: float) -> bool:
            spacing = 0.5 * size * (len(texts) - 1)
            return sum(theme.height(it, size, box.width) for it in measured) + spacing <= box.height

        size = min(usual, largest)
        while size > _SMALLEST_TITLE - 3 * (not is_title) and not fits(size):
            size -= 1
        most = int(box.height / len(texts) // (size * LEADING))
        for index, text in enumerate(
            texts if fits(size) else [theme.cut(it, size, box.width, most) for it in measured]
        ):
            run = (shape.text_frame.add_paragraph() if index else shape.text_frame.paragraphs[0]).add_run()
            run.text = " ".join(typeface.words(text))
            run.font._element.set("lang", self._language.code)
            run.font.size = Pt(min(size, 14)) if index else None if size == usual else Pt(size)

    def _cover(self) -> Any:
        document = self._document
        under = tuple(filter(None, [document.subtitle, document.fieldwork, document.source]))
        return self._slide(self._template.cover, document.title, under)

    def _logo(self, slide: Any) -> tuple[str, ...]:
        """On our own title slide: a user's template has theirs. Returns any warning."""
        look = self._document.look
        if look.logo is None or look.slides:
            return ()
        if not embed_logo(look.logo).startswith(("data:image/png", "data:image/jpeg", "data:image/gif")):
            return ("The slides have no logo: they can take only a PNG or a JPEG. Give report.logo one of those.",)
        logo = slide.shapes.add_picture(io.BytesIO(look.logo.read_bytes()), slide.shapes.title.left + Pt(7), Pt(40))
        scale = min(Pt(_LOGO[0]) / logo.width, Pt(_LOGO[1]) / logo.height)
        logo.width, logo.height = round(logo.width * scale), round(logo.height * scale)
        return ()

    def _slides(self, topic: Topic) -> list[list[Drawing]]:
        room, theme, exhibit = self._template.room, self._theme, topic.exhibit
        foot = [Words(theme.cut(it, _FOOT, room.width, 3), _FOOT, theme.muted) for it in self._foot(exhibit)]
        under = room._replace(top=room.bottom - self._height(foot, room.width))
        room = room._replace(bottom=under.top - _GAP)
        shared: list[Drawing] = [partial(_write, under, foot, MSO_ANCHOR.BOTTOM)]
        if exhibit is None:
            return [
                [partial(_write, room, page, MSO_ANCHOR.TOP), *shared] for page in self._pages(topic.passages, room)
            ]
        later: list[list[Drawing]] = []
        if topic.passages:
            is_map = isinstance(exhibit, Figure) and isinstance(exhibit.chart, Map)
            above = self._words(topic.passages, 15)
            if not is_map and (height := self._height(above, room.width)) <= 0.17 * room.height:
                beside, room = room._replace(bottom=room.top + height), room._replace(top=room.top + height + _GAP)
                shared.append(partial(_write, beside, above, MSO_ANCHOR.TOP))
            else:
                beside = room._replace(right=room.left + 0.28 * room.width)
                room = room._replace(left=beside.right + 3 * _GAP)
                first, *rest = self._pages(topic.passages, beside)
                shared.append(partial(_write, beside, first, MSO_ANCHOR.TOP))
                if rest:
                    shared.pop()
                    room, later = (
                        room._replace(left=beside.left),
                        self._slides(Topic(topic.title, None, topic.passages)),
                    )
        if not isinstance(exhibit, Cards) and (measure := exhibit.subtitle or exhibit.title) != topic.title:
            words = [Words(theme.cut(measure, _MEASURE, room.width, 2), _MEASURE, theme.muted)]
            line = room._replace(bottom=room.top + self._height(words, room.width))
            room = room._replace(top=line.bottom + _GAP / 2)
            shared.append(partial(_write, line, words, MSO_ANCHOR.TOP))
        return [[*shared[1:], drawing, shared[0]] for drawing in self._drawings(exhibit, room)] + later

    def _foot(self, exhibit: Figure | Table | Cards | None) -> list[str]:
        if exhibit is None or isinstance(exhibit, Cards):
            return [self._document.byline] * bool(self._document.byline)
        notes = [exhibit.note]
        if isinstance(exhibit, Table) and (more := exhibit.length - exhibit.shown_rows):
            notes.append(self._language("render.omitted", count=more) + ".")
        elif isinstance(exhibit, Figure) and isinstance(exhibit.chart, Trends):
            notes = [self._language("slides.one_scale")]
        elif isinstance(exhibit, Figure) and isinstance(exhibit.chart, Map):
            notes = [exhibit.note * bool(exhibit.chart.y), self._language("slides.chief_points")]
        lines = " ".join(filter(None, notes)), " · ".join(filter(None, [exhibit.base, self._document.source]))
        return [it for it in lines if it]

    def _drawings(self, exhibit: Figure | Table | Cards, box: Box) -> list[Drawing]:
        if isinstance(exhibit, Table):
            return table_drawings(exhibit, box, self._theme, self._language)
        if isinstance(exhibit, Cards):
            return card_drawings(exhibit, box, self._theme)
        return _chart_drawings(exhibit.chart, box, self._theme)

    def _words(self, passages: list[Passage], size: float) -> list[Words]:
        main, words = self._theme.legible(self._theme.palette.main), []
        for heading, text in passages:
            words += [Words(heading, size, main, True, before=0.8 * size)] * bool(heading)
            words += [Words(text, size, before=size * (0.15 if heading else 0.8))] * bool(text)
        return words

    def _height(self, words: list[Words], width: float) -> float:
        spaces = sum(it.before for it in words[1:])
        return spaces + sum(self._theme.height(it.text, it.size, width) for it in words)

    def _pages(self, passages: list[Passage], box: Box) -> list[list[Words]]:
        """Large on one slide if they fit, and otherwise small and run on."""
        for size in (20, 18, 16, 15, 14, 13)[2 * (box.width < 400) :]:
            if self._height(words := self._words(passages, size), box.width) <= box.height:
                return [words]
        pages: list[list[Words]] = [[]]
        most = max(int(box.height // (size * LEADING)) - 4, 1)
        for heading, text in passages:
            lines = self._theme.lines(text, size, box.width)
            pieces = (
                [text] if len(lines) <= most else [" ".join(lines[at : at + most]) for at in range(0, len(lines), most)]
            )
            for piece in pieces:
                words = self._words([(self._theme.cut(heading, size, box.width, 3), piece)], size)
                if pages[-1] and self._height(pages[-1] + words, box.width) > box.height:
                    pages.append([])
                pages[-1] += words
        return pages


def _write(box: Box, words: list[Words], anchor: MSO_ANCHOR, canvas: Canvas) -> None:
    canvas.text(box, words, anchor)


def _chart_drawings(chart: Chart, box: Box, theme: Theme) -> list[Drawing]:
    match chart:
        case Map(y=None):
            return row_drawings(along_one_axis(chart), box, theme)
        case Map():
            return [partial(draw_map, chart, box)]
        case Scree():
            shares = enumerate(chart.values[:10].tolist(), 1)
            bars = [Bar(f"{chart.x_title} {axis}", it, highlighted=axis <= chart.kept) for axis, it in shares]
            return row_drawings(Bars(bars), box, theme)
        case Lines():
            return [partial(draw_lines, chart, box)]
        case Trends():
            return panel_drawings(chart, box, theme)
        case Tiles():
            return [partial(draw_tiles, chart, box)]
    assert isinstance(chart, RowChart)
    return row_drawings(chart, box, theme)
