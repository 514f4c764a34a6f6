"""The figures' words as we write them, against the same words as WeasyPrint and Pango set them."""

import io
import random
import re

import pytest
from pypdf import PdfReader
from weasyprint.formatting_structure.boxes import TextBox

from reportgen.document.figures import Map, MapAxis, Series
from reportgen.document.model import Paragraph
from reportgen.render import typeface
from reportgen.render.pages.pdf import paginate, print_pdf
from reportgen.render.pages.pdf_font import PdfFont
from tests.render import samples
from tests.render.checks import render, walk

LABELS = ["Type AV", "Œuvres « à voir »", "Ωμέγα", "Яблоко", "(a\\b)", "0 > 0 <", "q\u0301", "東京"]


def placed(document):
    """Each page's texts, with where each starts."""
    pages = []
    for page in PdfReader(io.BytesIO(render(document, ["pdf"])["pdf"])).pages:
        starts = []

        def note(operator, operands, cm, tm, starts=starts):
            if operator == b"TJ":
                starts.append((cm[0] * tm[4] + cm[2] * tm[5] + cm[4], cm[1] * tm[4] + cm[3] * tm[5] + cm[5]))

        pages.append((page.extract_text(visitor_operand_before=note), starts))
    return pages


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_the_words_stand_where_weasyprint_would_put_them(tmp_path, paper):
    points = samples.named(LABELS, [(at, at % 3) for at in range(len(LABELS))])
    figure = samples.figure("map", Map(MapAxis("Across"), MapAxis("Upwards"), [Series("", "row", points)]))
    blocks = figure, Paragraph(samples.SENTENCE * 20), figure, figure
    (tmp_path / "extra.css.j2").write_text("")
    ours, theirs = (placed(samples.document(*blocks, paper=paper, templates=it)) for it in (None, tmp_path))
    assert len(ours) > 1
    for (_, starts), (_, expected) in zip(ours, theirs, strict=True):
        assert len(starts) == len(expected)
        assert all(any(start == pytest.approx(it, abs=0.05) for it in expected) for start in starts)
    text = " ".join(text for text, _ in ours)
    assert [text.count(label) for label in [*LABELS[:6], "Upwards"]] == [3] * 7


@pytest.mark.parametrize("weight", list(typeface.FILES))
@pytest.mark.parametrize("letters", ["AVTYWLPavyoer.,’éÀ17%-", "ΑΥΤΛαογ.", "ГТАУлод,"])
def test_the_kerning_is_pangos(weight, letters):
    chance = random.Random(0)
    texts = ["".join(chance.choices(letters, k=8)) for _ in range(30)]
    style = f"font:{weight} 1000px/1px Report Sans;white-space:pre"
    pages = paginate("".join(f'<div style="{style}">{it}</div>' for it in texts).encode()).pages
    expected = [box.width for page in pages for box in walk(page._page_box) if isinstance(box, TextBox)]
    font = PdfFont(weight, letters)
    kerns = [sum(map(int, re.findall(r">(-?\d+)<", font.kerned(it)))) for it in texts]
    assert any(kerns)
    widths = [typeface.width(it, 1000, weight == typeface.BOLD) - kern for it, kern in zip(texts, kerns, strict=True)]
    assert widths == pytest.approx(expected, abs=0.5)


def test_any_plain_character_can_be_embedded():
    plain = "".join(filter(typeface.is_plain, typeface.advances(typeface.REGULAR)))
    labels = [plain[start : start + 12] for start in range(0, len(plain), 12)]
    lines = [typeface.Line(it, 0, 0, 7, "#000000", weight, False) for it in labels for weight in typeface.FILES]
    pdf = print_pdf(b'<html lang="en"><p id="here">.', {"here": lines})
    assert set(plain) <= set(PdfReader(io.BytesIO(pdf)).pages[0].extract_text())
