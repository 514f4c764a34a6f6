"""Decks of the sample charts, and templates as a user might have them."""

import io
from dataclasses import replace

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.util import Pt

from reportgen.document.model import Section
from reportgen.render.slides.deck import write_slides
from tests.render import samples, survey_samples


def document(charts, *blocks, **options):
    """Three findings, then a slide for each chart and block."""
    first = survey_samples.first_page([*list(survey_samples.charts().values())[:2], None], **options)
    figures = [replace(samples.figure(name, chart), base="Base: 1,563 adults") for name, chart in charts.items()]
    return replace(first, sections=[first.sections[0], Section("answers", "The answers", [*figures, *blocks])])


def usual(**options):
    charts = survey_samples.charts() | samples.charts()
    return document(charts, survey_samples.cards(), survey_samples.crosstab(groupings=2), **options)


def awkward(**options):
    charts = survey_samples.awkward_charts() | samples.awkward_charts()
    blocks = survey_samples.cards(survey_samples.LONG, 3), survey_samples.crosstab(survey_samples.LONG[:5], 1)
    return replace(document(charts, *blocks, sentences=4, **options), title=survey_samples.LONG[0] * 3)


def opened(made):
    return Presentation(io.BytesIO(write_slides(made).content))


def classic(path):
    """4:3, with a slide left in it."""
    deck = Presentation()
    deck.slides.add_slide(deck.slide_layouts[1]).shapes.title.text = "Last year's secret"
    deck.save(path)
    return path


def dark(path):
    """16:9, white on navy, in a broad font, with a footer."""
    deck = Presentation()
    deck.slide_width, master = Pt(960), deck.slide_master
    for shape in [
        it for part in (master, *deck.slide_layouts) for it in part.placeholders if it.element.xpath(".//a:off")
    ]:
        shape.left, shape.width = shape.left * 4 // 3, shape.width * 4 // 3
    master.element.xpath("p:clrMap")[0].attrib.update({"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"})
    master.background.fill.solid()
    master.background.fill.fore_color.rgb = RGBColor(0x10, 0x1C, 0x33)
    list(deck.slide_layouts[5].placeholders)[2].text = "Acme Research"
    theme = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme.blob = theme.blob.replace(b"4F81BD", b"3FC1C9").replace(b"C0504D", b"FFB03B").replace(b"Calibri", b"Verdana")
    deck.save(path)
    return path
