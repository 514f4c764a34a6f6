import io
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from reportgen.document.model import Paragraph
from reportgen.render.formats import WRITERS, Output, Writer, choose_formats, document_formats
from reportgen.render.workers import Workers
from reportgen.text.refusal import Refusal
from tests.render import samples
from tests.render.checks import render

BOTH = ("html", "pdf")


def test_workers_give_the_same_bytes_and_pass_refusals_on(tmp_path):
    first = samples.document(samples.figure("classes", samples.classes()), samples.summary())
    many = [samples.document(Paragraph(f"Report {number} 𓀀"), language="fr") for number in range(6)]
    with Workers(BOTH) as workers:
        with pytest.raises(Refusal, match="logo"):
            workers.render(samples.document(logo=tmp_path / "absent.png"), BOTH)
        alone = [workers.render(one, BOTH) for one in [*many, first]]
        assert list(workers.render_many([*many, first], BOTH)) == alone
    assert alone[-1]["html"].content == render(first, ["html"])["html"]
    assert alone[-1]["pdf"].content.startswith(b"%PDF")


@pytest.mark.parametrize("count", [1, 2])
def test_the_callers_own_work_is_done_once_before_the_reports_come(count):
    done = []
    with Workers(BOTH) as workers:
        for outputs in workers.render_many([samples.document()] * count, BOTH, lambda: done.append("own")):
            done.append(outputs["pdf"].content[:4])
    assert done == ["own", *[b"%PDF"] * count]


def test_a_pdf_left_half_printed_is_not_taken_for_the_next(tmp_path):
    (tmp_path / "extra.css.j2").write_text('{% if format == "html" %}{{ mistake }}{% endif %}')
    with Workers(BOTH) as workers:
        with pytest.raises(Refusal, match="mistake"):
            workers.render(samples.document(title="First", templates=tmp_path), BOTH)
        outputs = workers.render(samples.document(title="Second"), BOTH)
    assert list(outputs) == list(BOTH)
    assert PdfReader(io.BytesIO(outputs["pdf"].content)).metadata.title == "Second"


def test_a_new_format_is_a_writer_and_an_entry(monkeypatch):
    monkeypatch.setattr("reportgen.render.workbook.write_title", lambda it: Output(it.title.encode()), raising=False)
    monkeypatch.setitem(WRITERS, "txt", Writer("txt", "workbook:write_title"))
    formats = document_formats(choose_formats("json,txt"))
    assert render(samples.document(title="Plain"), formats) == {"txt": b"Plain"}


def test_a_fault_in_a_worker_is_raised_with_its_traceback():
    with Workers(["html"]) as workers, pytest.raises(RuntimeError, match="Traceback"):
        workers.render(samples.document(language="zz"), ["html"])


def test_a_killed_parent_leaves_no_process_and_no_file(tmp_path):
    program = """
import sys
from reportgen.render.workers import Workers
with Workers(["pdf"]) as workers:
    assert "numpy" not in sys.modules
    from tests.render import samples
    workers.render(samples.document(), ["pdf"])
    print("ready", flush=True)
    workers.render(samples.report(), ["pdf"])
"""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    parent = subprocess.Popen([sys.executable, "-c", program], cwd=samples.ROOT, env=environment, **pipes)
    assert parent.stdout.readline().strip() == b"ready"
    assert list(tmp_path.iterdir())
    parent.kill()
    # The workers share the parent's standard error, which closes only when the last of them has ended.
    assert parent.communicate(timeout=60)[1] == b""
    assert list(tmp_path.iterdir()) == []
