import os
import subprocess
import sys

import pytest

from reportgen.document.model import Paragraph
from reportgen.render.pages import render_pages
from reportgen.render.workers import Workers
from reportgen.text.refusal import Refusal
from tests.render import samples

BOTH = ("html", "pdf")


def test_workers_give_the_same_bytes_and_pass_refusals_on(tmp_path):
    first = samples.document(samples.figure("classes", samples.classes()), samples.summary())
    many = [samples.document(Paragraph(f"Report {number} 𓀀"), language="fr") for number in range(6)]
    with Workers(BOTH) as workers:
        with pytest.raises(Refusal, match="logo"):
            workers.render(samples.document(logo=tmp_path / "absent.png"), BOTH)
        assert workers.render(first, BOTH) == render_pages(first, BOTH)
        assert list(workers.render_many(iter([*many, first]), BOTH)) == [
            render_pages(one, BOTH) for one in [*many, first]
        ]


def test_formats_that_were_not_announced_are_still_rendered():
    document = samples.document(Paragraph("Words."))
    with Workers(["json"]) as workers:
        assert workers.render(document, ["json"]).files == {}
        assert [set(pages.files) for pages in workers.render_many([document] * 3, ["html"])] == [{"html"}] * 3
        assert set(workers.render(document, ["pdf"]).files) == {"pdf"}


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
