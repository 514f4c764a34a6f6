import re

import pytest
from PIL import Image

from reportgen.document.model import Callout, Paragraph
from reportgen.text.refusal import Refusal
from reportgen.text.resources import TEMPLATES
from tests.render import samples
from tests.render.checks import pages_of_findings, render

EXTENDS = '{% extends "base/report.j2" %}\n'
MANUAL = (samples.ROOT / "docs" / "templates.md").read_text(encoding="utf-8")


def html_of(**look):
    blocks = Paragraph("Plain words."), Callout("info", "Note", "Mind", "this"), samples.summary()
    return render(samples.document(*blocks, **look), ["html", "pdf"])["html"].decode()


def problem_of(**look):
    with pytest.raises(Refusal) as refusal:
        html_of(**look)
    return refusal.value.problems[0]


def test_a_template_overrides_one_block_and_keeps_the_rest(tmp_path):
    (tmp_path / "report.j2").write_text(EXTENDS + "{% block paragraph %}<aside>{{ item.text }}</aside>{% endblock %}")
    (tmp_path / "extra.css.j2").write_text("aside { color: {{ colours.main }} }")
    html = html_of(templates=tmp_path)
    assert "<aside>Plain words.</aside>" in html
    assert "aside { color: #17466e }" in html
    assert "Alternative energy" not in html
    assert "Big cities" in html


def test_the_manual_lists_every_block_and_its_examples_work(tmp_path):
    ours = (TEMPLATES / "report" / "report.j2").read_text(encoding="utf-8")
    assert [name for name in re.findall(r"{% block (\w+)", ours) if f"`{name}`" not in MANUAL] == []
    examples = re.findall(r"```\w+\n{# house/(\S+) #}\n(.*?)```", MANUAL, re.DOTALL)
    assert len(examples) == 2
    for name, text in examples:
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert "Acme Research" in html_of(templates=tmp_path)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("{% if %}", "cannot be read"),
        ("{{ titel }}", "titel"),
        ("{{ 1 / 0 }}", "division"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ sections.clear() }}", "unsafe"),
        ('{% include "../secret.txt" %}', "secret.txt"),
        ('{% include "report.j2" %}', "itself"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_line(tmp_path, mistake, words):
    (tmp_path / "secret.txt").write_text("secret")
    template = tmp_path / "house" / "report.j2"
    template.parent.mkdir()
    template.write_text(EXTENDS + "{% block head %}\n" + mistake + "\n{% endblock %}")
    problem = problem_of(templates=template.parent)
    assert problem.file == str(template)
    assert problem.line == 3 or words == "itself"
    assert words in problem.cause


def test_a_folder_that_is_missing_or_does_nothing_is_refused(tmp_path):
    assert "does not exist" in problem_of(templates=tmp_path / "nowhere").cause
    (tmp_path / "report.html").write_text("")
    assert "report.j2" in problem_of(templates=tmp_path).remedy


@pytest.mark.parametrize(
    "markup", ['<img src="{}">', '<link rel="stylesheet" href="{}">', '<link rel="attachment" href="{}">']
)
def test_a_template_fetches_nothing(tmp_path, markup):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    block = markup.format((tmp_path / "private.png").as_uri())
    (tmp_path / "report.j2").write_text(EXTENDS + "{% block closing %}" + block + "{% endblock %}")
    assert "private.png" in problem_of(templates=tmp_path).cause


def test_an_svg_logo_fetches_nothing(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    image = f'<image href="{(tmp_path / "private.png").as_uri()}" width="9" height="9"/>'
    (tmp_path / "logo.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{image}</svg>')
    assert "private.png" in problem_of(logo=tmp_path / "logo.svg").cause


@pytest.mark.parametrize("size", [(900, 100), (100, 900)])
def test_a_logo_is_embedded_and_leaves_the_findings_on_one_page(tmp_path, size):
    Image.new("RGB", size, "red").save(tmp_path / "logo.png")
    assert '<img class="logo" src="data:image/png;base64,' in html_of(logo=tmp_path / "logo.png")
    assert pages_of_findings(samples.document(sections=[samples.findings(5)], logo=tmp_path / "logo.png")) == 1


@pytest.mark.parametrize(
    ("name", "content"), [("a.png", None), ("a.png", b"\x89PNG\r\n"), ("a.svg", b"<svg"), ("a.svg", b"<p/>")]
)
def test_a_missing_or_broken_logo_is_refused(tmp_path, name, content):
    if content:
        (tmp_path / name).write_bytes(content)
    assert problem_of(logo=tmp_path / name).file == str(tmp_path / name)
