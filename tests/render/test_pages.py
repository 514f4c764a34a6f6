import io
import re
import subprocess
import sys
from dataclasses import replace
from html import escape

import pytest
from pypdf import PdfReader

from reportgen.document.figures import Map, MapAxis, Series
from reportgen.document.model import Callout, Heading, Links, Listing, Paragraph, Section, Table, TableColumn
from reportgen.render.formats import write_document
from reportgen.render.pages.flow import Piece, adjustments
from tests.render import samples
from tests.render.checks import gaps, overflowing_boxes, pages_of_findings, render


@pytest.fixture(scope="module")
def report():
    return samples.report()


@pytest.fixture(scope="module")
def pages(report):
    return render(report, ["html", "pdf"])


def texts_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def printed(document):
    return texts_of(render(document, ["pdf"])["pdf"])


def test_a_report_keeps_within_its_margins_and_fills_its_pages(report):
    assert overflowing_boxes(report) == []
    assert pages_of_findings(report) == 1
    assert max(gaps(report)[2:-1]) < 0.4


def test_the_pdf_is_tagged_titled_and_bookmarked(pages):
    reader = PdfReader(io.BytesIO(pages["pdf"]))
    assert reader.metadata.title == "Public spending priorities"
    assert reader.root_object["/Lang"] == "en"
    assert [mark.title for mark in reader.outline if not isinstance(mark, list)][:3] == [
        "Key findings",
        "Contents",
        "The data",
    ]

    def alternatives(node):
        node = node.get_object()
        if isinstance(node, dict):
            yield node.get("/Alt")
            for child in node.get("/K", []):
                yield from alternatives(child)

    assert "A picture of the main map." in set(alternatives(reader.root_object["/StructTreeRoot"]))
    fonts = {font.get_object()["/BaseFont"] for page in reader.pages for font in page["/Resources"]["/Font"].values()}
    assert all("Report-Sans" in font for font in fonts)


def test_contents_and_running_heads_give_the_right_pages(pages):
    texts = texts_of(pages["pdf"])
    reader = PdfReader(io.BytesIO(pages["pdf"]))
    marks = [mark for mark in reader.outline if not isinstance(mark, list) and mark.title != "Contents"]
    contents = reader.pages[1].extract_text(extraction_mode="layout")
    assert len(marks) == 5
    for mark in marks:
        assert re.search(rf"{mark.title} +{reader.get_destination_page_number(mark) + 1}\b", contents)
    assert f"Page 2 of {len(texts)}" in texts[1]
    assert all("Public spending priorities" in text for text in texts)


@pytest.mark.parametrize("first_run", range(30, 50, 3))
def test_a_table_that_runs_on_says_in_the_running_head_what_its_rows_hold(report, first_run):
    labels = [
        "% too little",
        *(f"Less {it}" for it in range(first_run)),
        "% too much",
        *(f"More {it}" for it in range(60)),
    ]
    roles = ["heading" if it.startswith("%") else None for it in labels]
    table = Table(
        "long", "Spending", [TableColumn("Area", labels), TableColumn("All", [1] * len(labels), "count")], roles=roles
    )
    after = Section("after", "Afterwards", [Paragraph("Word. " * 2500)])
    texts = printed(replace(report, sections=[Section("long", "Shares", [table]), after]))
    running_on = [(it, row[0]) for it in texts[1:] if (row := re.findall(r"(Less|More) \d", it))]
    assert running_on
    for text, first_row in running_on:
        assert f"Table 1 · % too {'little' if first_row == 'Less' else 'much'}" in text
    assert "Table 1" not in texts[-1]


def test_the_html_is_the_same_alone_and_needs_no_network(report, pages):
    assert render(report, ["html"]) == {"html": pages["html"]}
    addresses = re.findall(r'(?:src="|href="|url\()([^")]*)', pages["html"].decode())
    assert {address for address in addresses if not address.startswith(("data:", "#"))} == {"north.html", "north.pdf"}


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize(("count", "sentences"), [(3, 1), (5, 2), (5, 4)])
def test_the_findings_fit_one_page(paper, count, sentences):
    findings = samples.findings(count, sentences)
    findings.blocks.append(Paragraph(samples.SENTENCE * 2, "note", "Note."))
    title = "Les priorités des Américains en matière de dépenses publiques, de 1988 à 2018"
    document = samples.document(Paragraph("Next."), sections=[findings], language="fr", title=title, paper=paper)
    assert pages_of_findings(document) == 1
    assert overflowing_boxes(document) == []
    assert gaps(document)[0] < 0.12


def test_the_checks_see_what_does_not_fit(tmp_path):
    assert pages_of_findings(samples.document(sections=[samples.findings(30)])) > 1
    (tmp_path / "extra.css.j2").write_text("table { margin-left: 300pt }")
    assert overflowing_boxes(samples.document(samples.summary(), templates=tmp_path))


def test_sections_follow_the_contents_in_their_own_order():
    others = [Section(name, name.title(), [Paragraph(f"Of {name}.")]) for name in ("data", "axes", "changes", "groups")]
    _, second = printed(samples.document(sections=[samples.findings(), *others]))
    assert second.index("CONTENTS") < second.index("Of data.") < second.index("Of changes.")


def test_a_wide_table_is_cut_into_parts_that_repeat_the_stub():
    document = samples.document(samples.coordinates(12, ["x" * 200, "Parks", "many words " * 20]))
    assert overflowing_boxes(document) == []
    text = " ".join(printed(document))
    assert all(f"Axis {axis}" in text for axis in range(1, 13))
    assert text.count("Parks") > 2


def test_a_long_table_repeats_its_header_and_says_what_it_leaves_out():
    long = replace(samples.coordinates(1, [f"Q{n}" for n in range(40)]), shown=90)
    texts = printed(samples.document(long, replace(samples.summary(), shown=0)))
    assert len(texts) > 1
    assert all("Contrib." in text for text in texts)
    assert "30 more rows are not shown" in texts[-1]
    assert not any("Q30" in text or "The variables" in text for text in texts)


def test_a_map_gives_way_rather_than_leave_a_gap():
    text, chart = Piece(50), Piece(400, shrink=120, stretch=20)
    changes = adjustments([text] * 7 + [chart] + [text] * 20, 700)
    assert -60 < changes[7] <= -50
    assert changes[:7] == [0] * 7


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", "{{ 7*7 }}", "$10 to $20", "_other", '"};</style>\\'])
def test_users_text_stays_text(text):
    chart = Map(MapAxis(text, text), MapAxis("y"), [Series(text, "row", samples.named([text], [(1, 1)]))])
    table = Table(text, text, [TableColumn(text, [text]), TableColumn(text, [text], group=text)])
    blocks = [samples.figure(text, chart), table, Heading(text), Listing(text), Callout("info", "x", text, text)]
    files = render(samples.document(*blocks, title=text), ["html", "pdf"])
    html = files["html"].decode()
    assert html.count(escape(text).replace("&quot;", "&#34;")) >= 16
    assert html.count("<script") == html.count("</style") == 1
    assert " ".join(texts_of(files["pdf"])).count(text) >= 14


def test_control_characters_become_spaces():
    chart = Map(MapAxis("a\x00b"), None, [Series("", "row", samples.named(["c\x1bd"], [(1, 0)]))])
    pages = render(samples.document(samples.figure("map", chart), Paragraph("e\x08\u202ef")), ["html", "pdf"])
    assert all(text in texts_of(pages["pdf"])[0] for text in ("a b", "c d", "e f"))
    assert not re.search(b"[\x00-\x08\x1b]", pages["html"])


def test_links_stay_relative():
    html = render(samples.document(Links([("a", "", {"html": "javascript:x#1.html"})])), ["html"])["html"]
    assert b'href="javascript%3Ax%231.html"' in html


def test_characters_that_the_font_lacks_are_named(report):
    assert dict(write_document(report, ["html"]))["html"].warnings == ()
    (warning,) = dict(write_document(samples.document(Paragraph("χ² 𓀀")), ["html"]))["html"].warnings
    assert "𓀀 (U+13000)" in warning
    assert "χ" not in warning


def test_html_needs_no_pango_and_pdf_says_what_to_install():
    program = """
import sys, cffi
def missing(self, name, *flags): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = missing
from reportgen.render.formats import convert, write_document
assert not {"numpy", "matplotlib", "jinja2"} & set(sys.modules)
from reportgen.text.refusal import Refusal
from tests.render import samples
assert dict(write_document(samples.document(samples.summary()), ["html"]))["html"].content
try:
    list(convert(write_document(samples.document(), ["pdf"])))
except Refusal as refusal:
    print(refusal)
"""
    said = subprocess.run([sys.executable, "-c", program], check=True, cwd=samples.ROOT, capture_output=True, text=True)
    assert said.stdout.startswith("A PDF needs the Pango library")
    assert "--format html" in said.stdout


def test_weasyprint_has_no_complaint(caplog):
    figures = [samples.figure(name, chart) for name, chart in samples.awkward_charts().items() if name != "crowd"]
    render(samples.document(*figures, samples.summary(), sections=[samples.findings()]), ["pdf"])
    assert [record.getMessage()[:200] for record in caplog.records if record.name == "weasyprint"] == []
