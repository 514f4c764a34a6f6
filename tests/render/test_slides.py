import io
import re
import shutil
import subprocess
import time
import zipfile
from dataclasses import replace
from itertools import combinations

import pytest
from openpyxl import load_workbook
from pptx import Presentation
from pptx.util import Pt

from reportgen.document.figures import Bar, Bars, DotPlot, DotRow, Line, Lines, StackedBars, StackedRow
from reportgen.document.model import Paragraph, Section, Table, TableColumn
from reportgen.render.charts.scene import Box
from reportgen.render.palette import contrast
from reportgen.render.slides.deck import write_slides
from reportgen.render.slides.template import box_of, open_template
from reportgen.render.slides.theme import Theme
from reportgen.text.refusal import Refusal
from tests.render import decks, samples, survey_samples

LOOKS = {"ours": lambda path: None, "classic": decks.classic, "dark": decks.dark}


def charts_of(deck):
    return [shape.chart for slide in deck.slides for shape in slide.shapes if shape.has_chart]


def text_of(slide):
    return " ".join(slide.element.xpath(".//a:t/text()"))


def deck_of(*blocks, section="answers", **look):
    return decks.opened(samples.document(sections=[Section(section, "A part", list(blocks))], **look))


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist()}


def test_a_finding_has_its_headline_its_text_a_native_chart_and_the_source():
    cover, first, *_ = decks.opened(decks.document({})).slides
    assert "1,563 adults answered" in text_of(cover)
    assert first.shapes.title.text == "Confidence is highest in “The military”, and lowest in “Congress”"
    assert samples.SENTENCE.strip() in text_of(first)
    assert "Source: General Social Survey" in text_of(first)
    (plot,) = next(it.chart for it in first.shapes if it.has_chart).plots
    assert list(plot.categories) == list(survey_samples.CONFIDENCE)
    assert [it.values[0] for it in plot.series] == pytest.approx([0.61, 0.32, 0.07])


def test_a_findings_chart_is_not_shown_twice_and_the_appendix_not_at_all():
    document = survey_samples.first_page([survey_samples.charts()["three answers"]])
    again = next(document.sections[0].exhibits())
    more = [Section("answers", "", [again]), Section("appendix", "", [samples.coordinates()])]
    deck = decks.opened(replace(document, sections=[document.sections[0], *more]))
    assert [it.shapes.title.text[:10] for it in deck.slides] == ["Public spe", "Confidence", "How these "]


def test_a_long_chart_runs_on_with_every_row_at_one_scale():
    bars = survey_samples.awkward_charts()["ninety rows"]
    charts = charts_of(deck_of(samples.figure("long", bars)))
    assert len(charts) > 3
    assert [it for chart in charts for it in chart.plots[0].categories] == [bar.label for bar in bars.rows]
    assert len({chart.value_axis.maximum_scale for chart in charts}) == 1


def test_every_dot_has_its_figure():
    (chart,) = charts_of(deck_of(samples.figure("dots", DotPlot(["A", "B"], [DotRow("x", [0.2, 0.7])]))))
    assert chart._chartSpace.xpath(".//c:dLbl//a:t/text()") == ["20", "70"]


def test_a_list_of_questions_becomes_a_chart_for_each_with_its_base():
    labels = TableColumn("", ["Car?", "Yes", "No", "Base", "Bus?", "Yes", "No", "Base"])
    shares = TableColumn("", [None, 0.3, 0.7, 1200, None, 0.6, 0.4, 900], "percent", bar=1)
    deck = deck_of(Table("answers", "", [labels, shares], roles=["heading", None, None, "base"] * 2))
    assert [it.plots[0].series[0].values for it in charts_of(deck)] == [(0.3, 0.7), (0.6, 0.4)]
    assert (deck.slides[1].shapes.title.text, "Base: 1,200" in text_of(deck.slides[1])) == ("Car?", True)


def test_a_map_holds_no_coordinates_of_anonymous_rows():
    chart = samples.classes()
    (native,) = charts_of(deck_of(samples.figure("classes", chart)))
    named = [point for series in chart.series for point in series.points if point.label]
    assert sum(sum(it is not None for it in series.values) for series in native.series) == len(named) == 3


@pytest.mark.parametrize("text", ["=1+1", "{=1+1}", "https://example.invalid", "010", "<r><t>x</r>", 'a & "b" %s {0}'])
def test_text_stays_text_in_the_charts_and_their_workbooks(text):
    stacked = StackedBars([text, "No\x07"], [StackedRow(text, [0.4, 0.6])])
    charts = stacked, DotPlot([text], [DotRow(text, [0.5])]), Lines([text, "b"], [Line(text, [0.1, 0.2])])
    deck = deck_of(*(replace(samples.figure("f", it), title=text) for it in charts), Paragraph(text, "note"))
    assert deck.slides[1].shapes.title.text == text
    for chart in charts_of(deck):
        sheet = load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob)).active
        cells = [cell for row in sheet for cell in row]
        assert chart.series[0].name == text
        assert text in [cell.value.strip() for cell in cells if cell.data_type == "s"]
        assert [cell for cell in cells if cell.data_type == "f" or cell.hyperlink] == []


def test_the_bytes_do_not_depend_on_the_clock(monkeypatch):
    document = decks.document({"classes": samples.classes()})
    first = write_slides(document).content
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert write_slides(document).content == first
    workbook = next(it for name, it in parts_of(first).items() if name.endswith(".xlsx"))
    assert load_workbook(io.BytesIO(workbook)).properties.modified.year == 2000


def test_a_template_gives_its_size_and_colours_and_loses_its_slides(tmp_path):
    content = write_slides(decks.document({}, slides=decks.classic(tmp_path / "a.pptx"))).content
    deck = Presentation(io.BytesIO(content))
    assert (deck.slide_width, deck.slide_height) == (Pt(720), Pt(540))
    assert [it.slide_layout.name for it in deck.slides][:2] == ["Title Slide", "Title Only"]
    assert charts_of(deck)[0].series[0].format.fill.fore_color.theme_color.name == "ACCENT_1"
    assert not any(b"secret" in part for part in parts_of(content).values())


def test_a_dark_template_gets_light_text_and_a_potx_opens(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.potx", "w") as potx:
        for name, part in parts_of(decks.dark(tmp_path / "a.pptx").read_bytes()).items():
            potx.writestr(name, part.replace(b"presentation.main+xml", b"template.main+xml"))
    theme = Theme(open_template(samples.document(slides=tmp_path / "a.potx").look).content)
    assert (theme.paper, theme.ink, theme.palette.main) == ("#101c33", "#ffffff", "#3fc1c9")
    assert contrast(theme.muted, theme.paper) > 4


def test_an_unusable_template_is_refused_with_the_cause(tmp_path):
    def cause(name):
        with pytest.raises(Refusal) as refusal:
            write_slides(samples.document(slides=tmp_path / name))
        return str(refusal.value)

    for name, kept in (("blank.pptx", "Blank"), ("low.pptx", "Section Header")):
        deck = Presentation()
        for layout in [it for it in deck.slide_layouts if it.name != kept]:
            deck.slide_layouts.remove(layout)
        deck.save(tmp_path / name)
    (tmp_path / "text.pptx").write_text("no slides")
    assert "No layout has a title" in cause("blank.pptx")
    assert "No layout leaves room" in cause("low.pptx")
    assert "not a PowerPoint file" in cause("text.pptx")
    assert "cannot be read" in cause("absent.pptx")


def test_french_slides_are_in_french():
    deck = deck_of(samples.figure("f", Bars([Bar("a", 0.004), Bar("b", 0.5)])), language="fr")
    assert charts_of(deck)[0]._chartSpace.xpath(".//c:dLbl//a:t/text()") == ["<1\u00a0%"]
    assert charts_of(deck)[0].series[0].data_labels.number_format == "0\\ %"


@pytest.mark.parametrize(("look", "make"), [("ours", decks.usual), ("classic", decks.awkward), ("dark", decks.awkward)])
def test_nothing_overflows(tmp_path, look, make):
    """By the shapes' own boxes, and then as LibreOffice sets their text."""
    (tmp_path / "deck.pptx").write_bytes(write_slides(make(slides=LOOKS[look](tmp_path / "look.pptx"))).content)
    deck = Presentation(tmp_path / "deck.pptx")
    whole = Box(0, 0, deck.slide_width.pt, deck.slide_height.pt)
    for slide in deck.slides:
        boxes = [box_of(it).grown(-0.1, -0.1) for it in slide.shapes if not it.has_chart]
        assert all(min(box[:2]) >= 0 and box.right <= whole.right and box.bottom <= whole.bottom for box in boxes)
        assert not any(a.meets(b) for a, b in combinations(boxes, 2)), slide.shapes.title.text
    if not (shutil.which("soffice") and shutil.which("pdftotext")):
        pytest.skip("there is no LibreOffice on the PATH")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "pdf", "deck.pptx"], cwd=tmp_path, check=True)
    pages = subprocess.check_output(["pdftotext", "-bbox", "deck.pdf", "-"], cwd=tmp_path, text=True).split("<page")[1:]
    faults = []
    for number, (slide, page) in enumerate(zip(deck.slides, pages, strict=True), 1):
        shapes = [box_of(it).grown(2, 3) for it in slide.shapes]
        for *edges, word in re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<', page):
            box = Box(*map(float, edges))
            if not any(
                it.left <= box.left and it.top <= box.top and box.right <= it.right and box.bottom <= it.bottom
                for it in shapes
            ):
                faults.append((number, word))
    assert faults == []
