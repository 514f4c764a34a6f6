"""Whole reports, from the examples and from awkward shapes, hold their shape on paper."""

import re
from pathlib import Path

import pytest

from reportgen import pipeline
from reportgen.document.model import Figure, Table
from reportgen.document.scorecard import scorecard
from reportgen.spec.load import load_spec
from reportgen.text.language import Language
from tests.render.checks import gaps, overflowing_boxes, overlapping_labels, pages_of_findings
from tests.report.shapes import SHAPES, build

CONFIGS = sorted((Path(__file__).parents[2] / "configs").glob("*.yaml"))
JARGON = re.compile("eigenvalue|inertia|cos²|v-test|valeur propre|inertie|valeur-test", re.IGNORECASE)


def blocks(document, kind):
    return [block for section in document.sections for block in section.exhibits() if isinstance(block, kind)]


def check(document):
    language = Language(document.language)
    assert [
        it for figure in blocks(document, Figure) for it in overlapping_labels(figure, language, document.look)
    ] == []
    assert overflowing_boxes(document) == []
    assert pages_of_findings(document) == 1
    assert not JARGON.search(repr(document.sections[0]))
    assert all(figure.alt for figure in blocks(document, Figure))
    for kind in (Figure, Table):
        names = [block.name for block in blocks(document, kind)]
        assert len(names) == len(set(names))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_an_example(config, language):
    built = pipeline.run(load_spec(config).model_copy(update={"language": language}))
    check(built.document)
    assert 2 <= len(built.interpretation.findings) <= 5
    assert max(gaps(built.document)[1:-1]) < 0.5
    # French is the longer language.
    assert len(gaps(built.document)) <= 20 + (language == "fr")


@pytest.mark.parametrize("shape", SHAPES)
def test_an_awkward_shape(shape):
    # French is the longer language, and letter the shorter page.
    built = build(*SHAPES[shape](), language="fr", report={"paper": "letter"})
    check(built.document)
    for split in built.analysis.results.splits[:1]:
        check(scorecard(built.context, split))
