import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import matplotlib.figure
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import reportgen
from reportgen.document.model import Figure, Table

ROOT = Path(__file__).parents[1]
CONFIGS = sorted((ROOT / "configs").glob("*.yaml"))
MEASURES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
QUESTIONS = ["abortion", "importance", "education", "urban"]
LDA = {"method": {"name": "lda", "class": "species"}, "variables": MEASURES}


def example(name, **options):
    return pd.read_csv(ROOT / "examples" / f"{name}.csv", **options)


def python(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def places(frame):
    return frame.filter(regex="^(coord|cos2|segment|predicted|probability)")


@pytest.fixture(scope="module")
def penguins():
    return reportgen.analyse(LDA, example("penguins"))


def test_it_writes_the_same_bytes_as_the_command(tmp_path):
    spec, formats = ROOT / "configs/cattle.yaml", "html,pdf,json,xlsx,csv"
    command = [sys.executable, "-m", "reportgen", "build", spec, "--out", tmp_path / "command", "--format", formats]
    subprocess.run(command, check=True)
    result = reportgen.analyse(spec)
    files = result.write(tmp_path / "api", formats.split(","))
    assert len(files) == 5
    for file in files:
        assert file.read_bytes() == (tmp_path / "command" / file.name).read_bytes(), file.name
    assert result.results == json.loads((tmp_path / "api/cattle.json").read_bytes())


def test_a_dataframe_gives_the_published_eigenvalues():
    result = reportgen.analyse({"method": "pca"}, example("cattle", index_col="animal"))
    assert result.eigenvalues["eigenvalue"].round(4).tolist() == [2.9914, 1.6125, 1.0387, 0.2487, 0.0758, 0.0329]
    assert result.eigenvalues["cumulative_percent"].iloc[-1] == pytest.approx(100)
    assert result.columns["contrib_1"].sum() == pytest.approx(100)
    assert result.rows["coord_1"].var(ddof=0) == pytest.approx(2.9914, abs=1e-4)
    assert "breed" in result.notes[0]


@pytest.mark.parametrize("spec", CONFIGS, ids=lambda path: path.stem)
def test_every_table_and_figure_is_there_by_name(spec):
    result = reportgen.analyse(spec)
    blocks = list(result._blocks())
    assert list(result.tables) == [block.name for block in blocks if isinstance(block, Table)]
    assert list(result.figures) == [block.name for block in blocks if isinstance(block, Figure)]
    for table in (*result.tables.values(), result.eigenvalues, result.columns, result.rows, result.findings):
        assert len(table) and len(table.columns) > 1
    assert result.flags["code"].tolist() == [flag["code"] for flag in result.results["flags"]]
    assert isinstance(next(iter(result.figures.values())), matplotlib.figure.Figure)


@pytest.mark.parametrize(
    ("data", "spec", "active"),
    [
        ("mammals", {"method": "pca", "dataset": {"label": "species"}, "variables": ["*_wt", "*dreaming"]}, None),
        ("mammals", {"method": "pca", "variables": ["*_wt", "*dreaming", "danger"], "missing": "iterative"}, None),
        ("penguins", LDA | {"waves": "year", "supplementary": {"columns": ["island"]}}, MEASURES),
        ("penguins", {"method": "famd", "variables": [*MEASURES, "sex"], "segments": 3}, [*MEASURES, "sex"]),
        ("penguins", {"method": "mca", "variables": [*MEASURES, "year"]}, [*MEASURES, "year"]),
        (
            "ces11",
            {
                "method": "mca",
                "dataset": {"id": "id", "weight": "weight", "where": {"gender": "Female"}},
                "variables": QUESTIONS,
                "columns": {
                    "abortion": {"answers": {"No": "Against", "Yes": "For"}},
                    "education": {"passive": ["higher"]},
                    "prov*": {"label": "Province"},
                },
                "supplementary": {"columns": ["province"], "groups": {"West": {"province": ["BC", "AB"]}}},
                "split": "province",
            },
            QUESTIONS,
        ),
    ],
)
def test_a_row_is_projected_where_it_was_analysed_whatever_comes_with_it(data, spec, active):
    frame = example(data).rename(index=lambda number: f"row {number}")
    result = reportgen.analyse(spec, frame)
    new, expected = frame.loc[result.rows.index, active or frame.columns], places(result.rows)
    assert_frame_equal(result.project(new), expected)
    assert_frame_equal(result.project(new.iloc[::-7]), expected.iloc[::-7])
    assert_frame_equal(result.project(new.iloc[0]), expected.iloc[:1])
    np.testing.assert_allclose(result.project(new.iloc[3].to_dict())["coord_1"], expected["coord_1"].iloc[3])


def test_a_table_of_counts_takes_its_row_names_from_the_index():
    counts = example("quebec", index_col="hours")
    result = reportgen.analyse({"method": "ca", "columns": {"1-2 years": {"label": "Recent"}}}, counts)
    assert result.eigenvalues["inertia_percent"].round().tolist()[:2] == [87, 7]
    assert result.rows.index.tolist() == counts.index.tolist()
    assert_frame_equal(result.project(counts * 3), places(result.rows), check_names=False)
    assert result.project(counts.iloc[2])["coord_1"].item() == pytest.approx(result.rows["coord_1"].iloc[2])


def test_crossed_questions_equal_their_crosstab():
    survey = example("ces11")
    crossed = reportgen.analyse({"method": {"name": "ca", "cross": ["province", "education"]}}, survey)
    counted = reportgen.analyse({"method": "ca"}, pd.crosstab(survey["province"], survey["education"]))
    assert_frame_equal(crossed.eigenvalues, counted.eigenvalues)
    assert_frame_equal(crossed.project(survey[survey["province"] == "QC"]), places(crossed.rows.loc[["QC"]]))


def test_classify(penguins):
    frame = example("penguins")
    classes = penguins.classify(frame[MEASURES])
    accuracy = (classes["predicted"] == frame["species"]).mean()
    assert accuracy == pytest.approx(penguins.results["accuracy"]["training"])
    np.testing.assert_allclose(classes.drop(columns="predicted").sum(axis=1), 1)
    assert_frame_equal(penguins.classify(frame.assign(species="Emperor")), classes)


def test_a_blank_in_a_new_row_follows_the_spec():
    frame, new = example("penguins"), example("penguins").head(2).astype({"body_mass_g": float})
    new.loc[0, "body_mass_g"] = np.nan
    spec = {"method": "pca", "variables": MEASURES}
    observed = reportgen.analyse(spec, frame)
    assert observed.project(new)["coord_1"][0] == pytest.approx(observed.rows["coord_1"][0], abs=0.3)
    filled = reportgen.analyse(spec | {"missing": "mean"}, frame)
    assert_frame_equal(filled.project(new), filled.project(new.fillna(frame["body_mass_g"].mean())))
    assert_frame_equal(filled.project(new.loc[0].to_dict() | {"body_mass_g": None}), filled.project(new.head(1)))
    dropping = reportgen.analyse(spec | {"missing": "drop"}, frame)
    assert dropping.project(new)["coord_1"].isna().tolist() == [True, False]
    with pytest.raises(reportgen.Refusal, match="blanks"):
        dropping.project(new.head(1))


def test_a_new_answer_is_passive_and_not_silent():
    survey = example("ces11_small")
    result, row = reportgen.analyse({"method": "mca"}, survey), survey.iloc[0].to_dict()
    with pytest.warns(UserWarning, match='"urban".*"suburban"'):
        placed = result.project(row | {"urban": "suburban"})
    assert_frame_equal(placed, result.project(row | {"urban": None}))


def test_a_multiple_choice_is_projected_with_all_its_options():
    survey = example("ces11_small")
    survey["media"] = np.random.default_rng(0).choice(["TV", "TV; Radio", "Radio; Web", "Web"], len(survey))
    result = reportgen.analyse({"method": "mca", "columns": {"media": {"type": "multiple"}}}, survey)
    for row in range(6):
        assert_frame_equal(result.project(survey.iloc[[row]]), places(result.rows).iloc[[row]])


def test_refusals(penguins, tmp_path):
    frame = example("penguins")
    with pytest.raises(reportgen.Refusal, match='Did you mean "body_mass_g"') as refused:
        reportgen.analyse({"method": "pca", "variables": ["year", "body_mas_g"]}, frame)
    assert isinstance(refused.value.problems[0], reportgen.Problem)
    with pytest.raises(reportgen.Refusal, match="no data"):
        reportgen.analyse({"method": "pca"})
    with pytest.raises(reportgen.Refusal, match="no rows"):
        reportgen.analyse({"method": "pca"}, frame.head(0))
    with pytest.raises(reportgen.Refusal, match='no column "body_mass_g"'):
        penguins.project(frame[MEASURES[:3]])
    with pytest.raises(reportgen.Refusal, match="no classes"):
        reportgen.analyse({"method": "pca"}, frame).classify(frame)
    with pytest.raises(reportgen.Refusal, match='no format "docx"'):
        penguins.write(tmp_path, "docx")
    with pytest.raises(TypeError, match="DataFrame"):
        reportgen.analyse({"method": "pca"}, "penguins.csv")


def test_rows_keep_the_callers_index():
    frame = example("penguins").set_index(["island", "year"])
    spec = {"method": "pca", "dataset": {"where": {"sex": "male"}}, "supplementary": {"columns": ["island"]}}
    result = reportgen.analyse(spec, frame)
    assert result.rows.index.equals(frame.index[frame["sex"] == "male"])
    assert set(result.columns["variable"]) == {*MEASURES, "island"}


def test_the_index_names_rows_only_when_the_spec_says_so():
    frame = example("mammals", index_col="name").rename_axis(None)
    assert "elephant" not in json.dumps(reportgen.analyse({"method": "pca"}, frame).results)
    spec = {"method": "pca", "dataset": {"label": "index"}, "supplementary": {"rows": ["Asian elephant"]}}
    result = reportgen.analyse(spec, frame)
    assert result.rows.loc["Asian elephant", "role"] == "supplementary"
    assert "African elephant" in result.flags.set_index("code").loc["dominant_row", "subjects"]


def test_supplementary_rows_of_a_file_follow_those_of_the_dataframe(tmp_path):
    frame = example("mammals", index_col="name")
    frame.tail(2).to_csv(tmp_path / "more.csv")
    spec = {"method": "pca", "dataset": {"id": "name"}, "supplementary": {"rows": {"path": tmp_path / "more.csv"}}}
    assert reportgen.analyse(spec, frame.head(-2)).rows.index.tolist() == frame.index.tolist()


@pytest.mark.parametrize(
    "dress",
    [
        lambda frame: frame.convert_dtypes(),
        lambda frame: frame.convert_dtypes(dtype_backend="pyarrow"),
        lambda frame: frame.astype(object),
        lambda frame: frame.astype({"island": "category", "sex": "category"}),
        lambda frame: frame.astype({"body_mass_g": "Sparse[float]", "flipper_length_mm": "float32"}),
        lambda frame: frame.assign(sex=frame["sex"] == "male"),
        lambda frame: frame.assign(sex=(frame["sex"] == "male").astype("boolean")),
        lambda frame: frame.assign(sex=frame["sex"].astype(object).replace("male", 1)),
        lambda frame: frame.assign(
            bill_depth_mm=[str(it) if at % 2 else it for at, it in enumerate(frame["bill_depth_mm"])]
        ),
        lambda frame: frame.set_axis(range(frame.shape[1]), axis=1),
        lambda frame: frame.set_axis(pd.MultiIndex.from_product([["bird"], frame.columns]), axis=1),
        lambda frame: frame.set_axis(pd.date_range("2020", periods=len(frame))),
        lambda frame: frame.set_axis([0] * len(frame)),
    ],
)
def test_dataframes_as_people_have_them(dress):
    plain = example("penguins")[["island", "sex", *MEASURES]]
    plain.loc[::9, ["island", "body_mass_g"]] = np.nan
    dressed = dress(plain)
    before = dressed.copy(deep=True)
    result = reportgen.analyse({"method": "famd"}, dressed)
    assert_frame_equal(result.eigenvalues, reportgen.analyse({"method": "famd"}, plain).eigenvalues)
    assert_frame_equal(result.project(dressed.head(12)), places(result.rows).head(12), check_freq=False)
    assert_frame_equal(dressed, before)


def test_integer_names_booleans_and_intervals_in_a_spec():
    frame = example("penguins")
    data = frame[MEASURES].set_axis(range(4), axis=1)
    data = data.assign(male=frame["sex"] == "male", size=pd.cut(frame["body_mass_g"], [0, 900, 4000, 10_000]))
    spec = {"method": "pca", "variables": [0, 1, 2], "dataset": {"where": {"male": True}}}
    result = reportgen.analyse(spec | {"supplementary": {"columns": ["size"]}}, data)
    assert len(result.rows) == data["male"].sum()
    assert result.columns["category"].dropna().tolist() == ["(900, 4000]", "(4000, 10000]"]
    as_numbers = {"method": "pca", "variables": [0, 1, "male"], "columns": {"male": {"type": "numeric"}}}
    expected = reportgen.analyse(as_numbers, data.astype({"male": int})).eigenvalues
    assert_frame_equal(reportgen.analyse(as_numbers, data).eigenvalues, expected)


def test_floats_among_objects_are_not_taken_for_thousands():
    frame = example("penguins")[MEASURES].assign(body_mass_g=lambda it: (it["body_mass_g"] + 1) / 1000)
    mixed = frame.astype(object)
    mixed.loc[0, "body_mass_g"], frame.loc[0, "body_mass_g"] = "n/a", np.nan
    spec = {"method": {"name": "pca", "scale": "centred"}}
    assert_frame_equal(reportgen.analyse(spec, mixed).eigenvalues, reportgen.analyse(spec, frame).eigenvalues)


def test_a_later_change_to_the_dataframe_does_not_reach_the_result():
    frame = example("penguins")[MEASURES].astype(float)
    expected = reportgen.analyse({"method": "pca"}, frame.copy()).rows
    result = reportgen.analyse({"method": "pca"}, frame)
    frame.iloc[:, :] = 0.0
    assert_frame_equal(result.rows, expected)


def test_a_notebook_gets_one_frame_and_none_of_the_reports_styles(penguins):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(penguins._repr_html_())
    ((tag, attributes),) = tags
    assert tag == "iframe" and "allow-same-origin" not in attributes["sandbox"]
    assert "Gentoo" in attributes["srcdoc"] and '<base href="about:srcdoc">' in attributes["srcdoc"]


def test_importing_loads_nothing_heavy(tmp_path):
    loaded = python("import sys, reportgen; reportgen.Refusal; print(*sys.modules)", tmp_path).stdout.split()
    assert not {"numpy", "pandas", "pyarrow", "pydantic", "matplotlib", "click"} & set(loaded)


UNTOUCHED = """
import gc, logging, os, random, signal, sys, tempfile, threading
import matplotlib, numpy as np, pandas as pd, pyarrow, scipy.linalg

matplotlib.rcParams.update({"font.size": 31, "svg.hashsalt": "mine"})
frame = pd.DataFrame(np.random.default_rng(0).normal(size=(200_000, 4)).cumsum(axis=1))
environment = dict(os.environ)
import reportgen
reportgen.analyse
assert dict(os.environ) == environment, set(os.environ) - set(environment)
from threadpoolctl import threadpool_info, threadpool_limits
threadpool_limits(3)

def state():
    return {
        "gc": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "matplotlib": (dict(dict.items(matplotlib.rcParams)), "matplotlib.pyplot" in sys.modules),
        "environment": (dict(os.environ), os.getcwd(), tempfile.gettempdir(), list(sys.path)),
        "logging": (logging.root.level, list(logging.root.handlers), logging.root.manager.disable),
        "threads": ([it["num_threads"] for it in threadpool_info()], pyarrow.cpu_count(), threading.active_count()),
        "numbers": (np.geterr(), np.random.get_state()[1].tolist(), random.getstate()),
        "signals": [signal.getsignal(it) for it in (signal.SIGINT, signal.SIGTERM)],
    }

before = state()
result = reportgen.analyse({"method": "pca", "segments": 3}, frame)
assert len(result._build.analysis.table.batches) > 1
result.rows, result.project(frame), dict(result.tables), dict(result.figures), result._repr_html_()
result.write("out", "html,pdf,json,xlsx,parquet")
after = state()
assert after == before, [key for key in before if before[key] != after[key]]
"""


def test_the_callers_process_is_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.delenv("KMP_DUPLICATE_LIB_OK", raising=False)
    done = python(UNTOUCHED, tmp_path)
    assert done.stdout == done.stderr == ""


def test_the_examples_of_the_manual_run(tmp_path):
    for folder in ("examples", "configs"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(blocks) > 4
    python("\n".join(blocks), tmp_path)
    assert (tmp_path / "reports/report.pdf").read_bytes().startswith(b"%PDF")


def test_a_script_that_only_writes_files_loads_neither_pandas_nor_scipy(tmp_path):
    (tmp_path / "d.csv").write_text(
        "a,b,c\n" + "".join(f"{it % 7}.5,{it % 5}.5,{it * it % 11}.5\n" for it in range(60))
    )
    script = (
        "import sys, reportgen\n"
        "reportgen.analyse({'method': 'pca', 'dataset': 'd.csv'}).write('out', 'json')\n"
        "print({'pandas', 'scipy'} & set(sys.modules))"
    )
    found = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert found.stdout.strip() == "set()"
