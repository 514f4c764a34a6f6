"""Nothing leaks and nothing runs, in any file that a build writes."""

import csv
import io
import re
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pypdf
import pytest
from click.testing import CliRunner

from reportgen.cli import main
from tests.report.shapes import HOSTILE, answers, latent

REGIONS = ["Avalon", "Brigadoon", "Camelot"]
SPEC = """
title: Leaks
dataset: {path: data.csv, id: key, where: {key: {not: KEY0007}}}
method: %s
variables: [x0, x1, x2, x3]
supplementary: {columns: [team, region], rows: [KEY0011]}
segments: 3
split: region
"""


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return " ".join(book.read(name).decode() for name in book.namelist())
    return re.sub(r"base64,[\w+/=]+", "", path.read_text(encoding="utf-8"))


def run(folder, frame, spec, formats):
    frame.to_csv(folder / "data.csv", index=False)
    (folder / "s.yaml").write_text(spec)
    result = CliRunner().invoke(
        main, ["build", str(folder / "s.yaml"), "--out", str(folder / "out"), "--format", formats]
    )
    assert result.exit_code == 0, result.output
    return {str(path.relative_to(folder / "out")): path for path in (folder / "out").rglob("*") if path.is_file()}


@pytest.fixture(scope="module", params=["pca", "mca"])
def texts(request, tmp_path_factory):
    scores, values = latent(240, 4)
    values[0, 20] = 60
    frame = pd.DataFrame({f"x{at}": line for at, line in enumerate(values)})
    frame["key"], frame["salary"] = [f"KEY{row:04}" for row in range(240)], "UNUSEDVALUE"
    frame["team"] = ["Tiny"] * 2 + ["Small"] * 12 + ["Large"] * 226
    frame["region"] = answers(scores[:, 0], REGIONS).astype(object)
    frame.loc[:2, "region"] = "Hamlet"
    formats = "html,json,xlsx" + ",pdf" * (request.param == "pca")
    files = run(tmp_path_factory.mktemp("leaks"), frame, SPEC % request.param, formats)
    return {name: text_of(path) for name, path in files.items()}


def test_keys_and_unused_columns_appear_nowhere(texts):
    assert len(texts) > 7
    assert [name for name, text in texts.items() if re.search(r"KEY\d|UNUSEDVALUE|salary", text)] == []


def test_a_small_category_is_pooled_and_never_named(texts):
    assert [name for name, text in texts.items() if "Tiny" in text or "Hamlet" in text] == []
    assert all("Small + Other" in texts[name] for name in ("s.html", "s.xlsx"))


def test_a_values_report_names_no_other_value(texts):
    reported = [it for it in REGIONS if f"s.split/{it.lower()}.html" in texts]
    assert len(reported) == 2
    for region in reported:
        for name in (name for name in texts if name.startswith(f"s.split/{region.lower()}")):
            assert [it for it in REGIONS if it in texts[name]] == [region]


def test_users_text_stays_text(tmp_path):
    _, values = latent(100, 3)
    frame = pd.DataFrame({f"q{at}": answers(line, HOSTILE) for at, line in enumerate(values)})
    frame["name"] = np.append(["=cmd()", "@SUM(1)", "-1+2", "-12"], [f"n{row}" for row in range(96)])
    files = run(tmp_path, frame, "dataset: {path: data.csv, label: name}\nmethod: mca", "html,pdf,xlsx,csv")
    page = text_of(files["s.html"])
    assert "<script>alert" not in page
    assert all(text in page for text in ("&lt;script&gt;alert(1)", "{{ 7*7 }}", "$10 to $20"))
    assert "$10 to $20" in text_of(files["s.pdf"])
    cells = [cell for sheet in openpyxl.load_workbook(files["s.xlsx"]) for row in sheet for cell in row]
    assert "=cmd()" in [cell.value for cell in cells]
    assert [cell.value for cell in cells if cell.data_type == "f"] == []
    keys = [row["id"] for row in csv.DictReader(io.StringIO(text_of(files["s.rows.csv"]).lstrip("\ufeff")))]
    assert keys[:4] == ["'=cmd()", "'@SUM(1)", "'-1+2", "-12"]
