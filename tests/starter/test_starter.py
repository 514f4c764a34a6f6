import csv
from pathlib import Path

import pytest

from reportgen.refusal import Refusal
from reportgen.spec.load import load_spec
from reportgen.starter.scales import scale_order
from reportgen.starter.write import write_starter
from reportgen.table.read import read_table

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "method", "label", "weight", "wave"),
    [
        ("cattle", "pca", "animal", None, None),
        ("mammals", "pca", "species", None, None),
        ("quebec", "ca", "hours", None, None),
        ("ces11", "mca", None, "weight", None),
        ("gss_spending", "mca", None, None, None),
        ("gss_waves", "mca", None, None, "year"),
    ],
)
def test_examples(tmp_path, name, method, label, weight, wave):
    spec = load_spec(write_starter(EXAMPLES / f"{name}.csv", tmp_path / "s.yaml"))
    table = read_table(spec)
    assert (spec.method.name, table.label, spec.dataset.weight, table.wave) == (method, label, weight, wave)


def test_form_export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    question = "Rate this: " + "a very long question, " * 60 + "#1 *"
    scale = ["Strongly disagree", "Disagree", "Agree", "Strongly agree", "Don't know"]
    media = ["TV", "Radio", "TV, Radio", "Web, TV", "Web"]
    with Path("form.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Timestamp", "Your name", question, "Media", "Q3", "Q4", "Gender", "Comments"])
        for n in range(40):
            cells = [scale[n * 3 % 5], media[n // 3 % 5], n % 3, "ab"[n % 2], "FM"[n // 20], f"Note {n}" * (n % 2)]
            writer.writerow([f"3/1/2026 10:{n:02}:00", f"Person {n}", *cells])
    table = read_table(load_spec(write_starter(Path("form.csv"))))
    assert table.active == [question, "Media: Radio", "Media: TV", "Media: Web", "Q3", "Q4"]
    assert (table.columns[question].levels, table.columns[question].passive) == (tuple(scale), ("Don't know",))
    assert (table.label, table.supplementary) == (None, ["Gender"])
    with pytest.raises(Refusal, match="never overwrites"):
        write_starter(Path("form.csv"))


def test_a_faulty_column_is_left_out_with_its_line(tmp_path):
    (tmp_path / "d.csv").write_text("a,b,c\n1.5,2.5,3.5\n2.5,12O,1.5\n4.5,3.5,2.5\n0.5,1.5,9.5\n")
    out = write_starter(tmp_path / "d.csv", tmp_path / "s.yaml")
    assert load_spec(out).variables == ["a", "c"]
    assert 'line 3: "12O"' in out.read_text()


@pytest.mark.parametrize(
    "scale",
    [
        ["Very dissatisfied", "Somewhat dissatisfied", "Neither satisfied nor dissatisfied", "Very satisfied"],
        ["Pas du tout d’accord", "Plutôt pas d’accord", "Plutôt d’accord", "Tout à fait d’accord"],
        ["Jamais", "Rarement", "Parfois", "Souvent", "Toujours"],
        ["Poor", "Fair", "Good", "Very good", "Excellent"],
    ],
)
def test_scales(scale):
    assert scale_order(sorted(scale)) == scale
