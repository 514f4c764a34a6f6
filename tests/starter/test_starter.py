import csv
from pathlib import Path

import pytest

from reportgen.spec.load import load_spec
from reportgen.starter.write import write_starter
from reportgen.table.read import read_table
from reportgen.table.wording import scale_order
from reportgen.text.refusal import Refusal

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
    (tmp_path / "d.csv").write_text("a,b,c\n1.5,2.5,3.5\n2.5,12O,1.5\n4.5,3.5,2.5\n0.5,1.5,9.5\n3.5,0.5,4.5\n")
    out = write_starter(tmp_path / "d.csv", tmp_path / "s.yaml")
    assert load_spec(out).variables == ["a", "c"]
    assert "line 3: A cell is not a number" in out.read_text()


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


def start(tmp_path, header, rows):
    """The text of the first spec for these rows, and what it reads."""
    with (tmp_path / "d.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    out = write_starter(tmp_path / "d.csv", tmp_path / "s.yaml")
    spec = load_spec(out)
    return out.read_text(), spec, read_table(spec)


@pytest.mark.parametrize("header", ["rownames", "", "Unnamed: 0"])
@pytest.mark.parametrize(
    ("names", "role"),
    [
        (["Ohio", "Iowa", "Utah", "Maine", "Texas", "Idaho"], "label"),
        (["R1", "R2", "R3", "R4", "R5", "R6"], "id"),
        (["1978.1", "1978.2", "1978.3", "1982.1", "1982.2", "1982.3"], "id"),
        (["1978.1", "1978.2", "1978.1", "1982.1", "1982.2", "1982.3"], None),
    ],
)
def test_row_names(tmp_path, header, names, role):
    rows = [[name, n + 0.5, n * n % 5 + 0.5] for n, name in enumerate(names)]
    _, spec, table = start(tmp_path, [header, "x", "y"], rows)
    assert table.active == ["x", "y"]
    assert (bool(spec.dataset.label), bool(spec.dataset.id)) == (role == "label", role == "id")


def test_the_row_names_of_a_survey_stay_anonymous(tmp_path):
    names = [first + second for first in ("Ka", "Lo", "Mi", "Nu", "Pe") for second in ("ra", "no", "li", "su")]
    rows = [[name, "ab"[n % 2], "cde"[n % 3]] for n, name in enumerate(names)]
    assert start(tmp_path, ["rownames", "q", "r"], rows)[2].label is None


@pytest.mark.parametrize("zones", [("North", "South", "West"), ("AF", "EU", "NA")])
def test_na_is_a_blank_unless_it_is_a_code(tmp_path, zones):
    scale = ["Never", "Sometimes", "Always", "NA"]
    rows = [[scale[n % 4], zones[n % 3], "NA" if n % 5 else f"2026-01-{n + 1:02}"] for n in range(24)]
    text, spec, table = start(tmp_path, ["q", "zone", "when"], rows)
    assert (table.columns["q"].levels, table.columns["zone"].levels) == (tuple(scale[:3]), zones)
    assert bool(spec.dataset.missing_codes) == ("NA" not in zones)
    assert "when: timestamp" in text


def test_the_sample_design_is_not_analysed(tmp_path):
    header = ["rownames", "idno", "dweight", "pspwght", "psu", "birthweight", "q", "r", "s"]
    rows = [
        [n + 1, 500 + 7 * n, 0.5 + n / 40, 1.5 - n / 40, 100 + n // 2, 3000 + n * n, n % 2, n % 3, n % 4]
        for n in range(40)
    ]
    _, spec, table = start(tmp_path, header, rows)
    assert (spec.dataset.weight, spec.dataset.cluster) == ("pspwght", "psu")
    assert {*table.active, *table.supplementary} == {"birthweight", "q", "r", "s"}


@pytest.mark.parametrize(
    ("header", "blank", "expected"),
    [
        (["VSTRAT", "vpsu"], None, ("VSTRAT", "vpsu")),
        (["stratum", "psu"], 1, ("stratum", None)),
        (["stratum", "psu"], 0, (None, None)),
        (["stratum", "cluster"], None, ("stratum", None)),
        (["stratum", "depth"], None, (None, None)),
    ],
)
def test_strata_and_clusters(tmp_path, header, blank, expected):
    rows = [[n // 8, n % 2, n % 3, n % 4, n % 5] for n in range(40)]
    if blank is not None:
        rows[9][blank] = "NA"
    dataset = start(tmp_path, [*header, "q", "r", "s"], rows)[1].dataset
    assert (dataset.strata, dataset.cluster) == expected


@pytest.mark.parametrize(("other", "expected"), [("Shop", '"Q1_*"'), ("Q1_shop", "*scale1")])
def test_a_grid_lists_its_answers_once(tmp_path, other, expected):
    scale = ("Never", "Rarely", "Sometimes", "Often")
    rows = [[scale[n % 4], scale[n // 2 % 4], scale[n // 3 % 4], "ab"[n % 2]] for n in range(24)]
    text, _, table = start(tmp_path, ["Q1_1", "Q1_2", "Q1_3", other], rows)
    assert expected in text
    assert text.count("Rarely") == 1
    assert [column.levels for column in table.columns.values()] == [scale, scale, scale, ("a", "b")]


@pytest.mark.parametrize("tail", ["", ", as far as you can remember it" * 4])
def test_comments_keep_the_item_of_a_grid(tmp_path, tail):
    stem = "Thinking of your last visit to one of our shops, how satisfied were you with each of the following? - "
    items = ["Parking", "Staff"]
    rows = [[n % 2, n % 3, f"k{n}", *(f"remark {n}" for _ in items)] for n in range(30)]
    text, _, _ = start(tmp_path, ["q", "r", "key", *(stem + item + tail for item in items)], rows)
    comments = text.partition("# Left out:\n")[2].splitlines()[:2]
    for item, comment in zip(items, comments, strict=True):
        assert item in comment
        assert len(comment) <= 80


def test_bare_codes_come_with_the_way_to_name_them(tmp_path):
    text, _, _ = start(tmp_path, ["q", "r"], [[1 + n % 3, n % 2] for n in range(12)])
    assert "#     answers: {1: ..., 2: ..., 3: ...}" in text


def test_the_row_names_of_a_contingency_table_get_a_label(tmp_path):
    _, spec, _ = start(tmp_path, ["rownames", "a", "b"], [["x", 30, 45], ["y", 52, 18], ["z", 21, 70]])
    assert (spec.method.name, spec.columns["rownames"].label) == ("ca", "the rows")


def test_a_battery_of_ratings_is_scored_without_quoting_a_write_in(tmp_path):
    scale = ("Never", "Rarely", "Sometimes", "Often")
    rows = [[scale[n // step % 4] for step in (1, 2, 3, 5)] for n in range(40)]
    rows[7][1] = "Ask Zed"
    text, spec, table = start(tmp_path, ["a", "b", "c", "d"], rows)
    assert "Zed" not in text
    assert spec.method.name == "pca"
    assert [table.columns[name].scale for name in table.active] == [scale] * 4
