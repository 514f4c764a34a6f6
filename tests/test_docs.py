"""The manual's specs and commands run, its reference follows the schema, and its links lead somewhere."""

import re
import shlex
from pathlib import Path
from typing import get_args

import pytest
import yaml
from click.testing import CliRunner

from reportgen.cli import main
from reportgen.spec import findings, methods, model
from reportgen.spec.load import spec_from_mapping

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
OPTIONS = [methods.PcaOptions, methods.CaOptions, methods.McaOptions, methods.FamdOptions, methods.LdaOptions]
SECTIONS = {
    "Spec": [model.Spec],
    "`dataset`": [model.Dataset],
    "A condition": [model.Match],
    "`method`": OPTIONS,
    "`columns`": [model.ColumnOptions],
    "`supplementary`": [model.Supplementary],
    "`dataset.weight`": [model.Raking],
    "`tables`": [model.Tables],
    "`segments`": [model.Segments],
    "`axes`": [model.Axes],
    "`waves`": [model.Waves],
    "`report`": [model.Report],
    "`report.findings`": [findings.FindingChoices],
    "`report.axes`": [model.AxisNames],
}


def code_blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def first_cells(text):
    return re.findall(r"^\| `(\w+)` \|", text, re.MULTILINE)


def succeed(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, f"{arguments}: {result.output}"


@pytest.mark.parametrize("page", [page for page in PAGES if code_blocks(page)], ids=lambda page: page.name)
def test_a_pages_specs_and_commands_run(page, tmp_path, monkeypatch):
    """A spec that opens with its file's name is written and checked; any other is a part of one."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "survey.csv").symlink_to(ROOT / "examples/ces11_small.csv")
    for language, text in code_blocks(page):
        if language == "yaml" and (named := re.match(r"# (\S+\.yaml)\n", text)):
            Path(named[1]).write_text(text, encoding="utf-8")
            succeed("check", named[1])
        elif language == "yaml":
            assert spec_from_mapping({"method": "famd"} | yaml.load(text, yaml.BaseLoader))
        elif language in ("", "sh"):
            for line in re.findall(r"^reportgen (.*)", text, re.MULTILINE):
                succeed(*shlex.split(line, comments=True))


@pytest.mark.parametrize("title", SECTIONS)
def test_the_reference_lists_the_keys_of_the_schema(title):
    text = (ROOT / "docs/spec.md").read_text(encoding="utf-8")
    section = re.search(rf"^#+ {re.escape(title)}\n(.*?)(?=^#)", text, re.MULTILINE | re.DOTALL)[1]
    fields = [it.alias or name for kind in SECTIONS[title] for name, it in kind.model_fields.items()]
    assert set(first_cells(section)) == set(fields)


def test_every_flag_is_documented():
    assert sorted(first_cells((ROOT / "docs/flags.md").read_text(encoding="utf-8"))) == sorted(get_args(model.FlagCode))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
