"""The illustrated first page, cards and crosstabs, on paper."""

import io
from dataclasses import replace
from html import escape

import pytest
from pypdf import PdfReader

from reportgen.document.figures import ArrowRow, Arrows, Bar, Bars, DotPlot, DotRow, Line, Lines
from reportgen.document.model import Card, Cards, KeyFinding, KeyFindings, Paragraph, Section, TableColumn, Trait
from reportgen.render.pages.outline import outline_of
from reportgen.render.pages.tables import fit_table
from reportgen.render.palette import palette_of
from reportgen.text.language import Language
from tests.render import samples, survey_samples
from tests.render.checks import gaps, overflowing_boxes, pages_of_findings, render
from tests.render.survey_samples import first_page

EASY, AWKWARD = ([*it.values()] for it in (survey_samples.charts(), survey_samples.awkward_charts()))
PAGES = {
    "easy": EASY[:4],
    "five": EASY[4:9],
    "long": AWKWARD[:5],
    "tangled": AWKWARD[5:8] + AWKWARD[10:12],
    "maps": [samples.answers_map(), samples.classes(), samples.circle(), None, samples.charts()["trends"]],
}


def printed(document):
    pdf = PdfReader(io.BytesIO(render(document, ["pdf"])["pdf"]))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(("paper", "language", "sentences"), [("A4", "en", 1), ("letter", "fr", 2)])
def test_the_findings_and_their_charts_fill_one_page(name, paper, language, sentences):
    title = "Les priorités des Américains en matière de dépenses publiques, de 1988 à 2018"
    document = first_page(PAGES[name], sentences, paper=paper, language=language, title=title)
    assert pages_of_findings(document) == 1
    assert overflowing_boxes(document) == []
    assert gaps(document)[0] < 0.15


def test_rows_are_left_out_before_the_text_shrinks():
    outline = outline_of(first_page([survey_samples.awkward_charts()["ninety rows"]] * 4))
    assert outline.first_page_scale == 1
    assert all(any("not shown" in it.text for it in row.figure.texts) for row in outline.findings.blocks[0].rows)


@pytest.mark.parametrize(("language", "link"), [("en", "All the answers: page 2"), ("fr", "All the answers : page 2")])
def test_page_one_says_who_answered_and_where_there_is_more(language, link):
    document = first_page(EASY[:3], language=language)
    findings = document.sections[0].blocks[0].findings
    findings[0] = replace(findings[0], more=("Nowhere", "absent"))
    first = printed(document)[0]
    assert first.count(link) == 2
    assert "Nowhere" not in first and "Figure" not in first
    assert "1,563 adults answered · Source" in first and "Congress" in first


def test_the_findings_keep_their_bookmark():
    marks = PdfReader(io.BytesIO(render(first_page(EASY[:3]), ["pdf"])["pdf"])).outline
    assert [mark.title for mark in marks] == ["Key findings", "The body"]


def test_a_section_yields_the_figures_beside_its_findings():
    section = first_page([EASY[0], None, EASY[1]]).sections[0]
    section.blocks.append(samples.summary())
    assert [it.name for it in section.exhibits()] == ["chart 0", "chart 2", "summary"]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("{% block findings %}{% for a, b in item.items %}[{{ a[:4] }}|{{ b[:5] }}]{% endfor %}", "[Conf|Among]"),
        ("{% block figure %}[{{ section.name }}|{{ item.title[:8] }}]{{ super() }}", "[findings|% giving]"),
    ],
)
def test_a_users_blocks_reach_the_illustrated_findings(tmp_path, block, expected):
    (tmp_path / "report.j2").write_text('{% extends "base/report.j2" %}' + block + "{% endblock %}")
    assert render(first_page(EASY[:3], templates=tmp_path), ["html"])["html"].decode().count(expected) == 3


def test_a_card_is_never_split():
    document = samples.document(Paragraph(samples.SENTENCE * 9), survey_samples.cards(survey_samples.LONG, 7))
    assert overflowing_boxes(document) == []
    pages = printed(document)
    assert len(pages) > 1
    assert [page.count("24% of adults") for page in pages] == [page.count("More often") for page in pages]


def test_each_part_of_a_wide_crosstab_has_its_questions_and_bases():
    document = samples.document(survey_samples.crosstab([survey_samples.LONG[0] * 3, "Parks"]))
    assert overflowing_boxes(document) == []
    pages = printed(document)
    text = " ".join(pages)
    assert all(f"Grouping {number}" in text for number in range(1, 7))
    assert text.count("Parks") - text.count("· Parks") == text.count("(continued)") + 1 == 6
    assert all(page.count("Too much") == page.count("Base") for page in pages)
    table = document.sections[0].blocks[0]
    assert text.count("▲") == 1 + sum(it.signs.count(1) for it in table.columns[1:])
    assert text.count("*") == 1 + sum(sum(it.low_base) for it in table.columns[1:])


@pytest.mark.parametrize("text", ["<b>x</b>", "{{7*7}}", "$1 to $2", '"};</style>'])
def test_users_text_stays_text(text):
    charts = [
        survey_samples.stacked([text, text], [text], [text]),
        Bars([Bar(text, 0.5, text=text)], reference=Bar(text, 0.2), sides=(text, text)),
        DotPlot([text], [DotRow(text, [0.5])]),
        Lines([text], [Line(text, [0.5])]),
        Arrows([ArrowRow(text, 0.2, 0.4)], change_title=text),
    ]
    findings = [KeyFinding(text, text, replace(samples.figure("", it), subtitle=text), (text, "body")) for it in charts]
    cards = Cards([Card(text, text, [Trait(text, 0.5, float("nan"), text, text)], text)], (text, text))
    front = Section("findings", "Findings", [KeyFindings(findings)])
    document = replace(samples.document(cards, sections=[front]), fieldwork=text)
    html = render(document, ["html"])["html"].decode()
    assert html.count(escape(text).replace("&quot;", "&#34;")) >= 44
    assert "<b>x" not in html and html.count("</style") == 1
    assert " ".join(printed(document)).count(text) >= 43


def test_each_part_of_a_heat_table_repeats_everyone_and_a_base_has_no_bar():
    table = survey_samples.crosstab()
    everyone = TableColumn("Everyone", table.columns[1].cells, "percent", bar=1)
    table = replace(table, columns=[table.columns[0], everyone, *table.columns[1:]])
    parts = fit_table(table, Language("en"), palette_of("#17466e"))
    assert len(parts) > 1
    assert all(part.headers[1].text == "Everyone" for part in parts)
    assert [bool(row.cells[2].bar) for row in parts[0].rows[:6]] == [False, True, True, True, True, False]
