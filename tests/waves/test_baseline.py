"""An earlier build's results in place of the earlier data."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from reportgen import pipeline
from reportgen.render.workers import Workers
from reportgen.spec.load import spec_from_mapping
from reportgen.text.refusal import Refusal
from tests.support import METHODS, NUMBERS, as_table, assert_same, build, example, in_waves, labelled, survey, take

SPECS = METHODS | {
    "pca iterative": METHODS["pca"] | {"missing": "iterative"},
    "pca uncentred": METHODS["pca"] | {"method": {"name": "pca", "scale": "none"}},
    "mca cut": {"method": "mca", "variables": ["q0", "q1", "x2", "x4"], "columns": {"age": {"bins": 3}}},
    "lda cut": {"method": {"name": "lda", "class": "x0"}, "variables": NUMBERS[1:], "columns": {"x0": {"bins": 3}}},
    "ca cut": {"method": {"name": "ca", "cross": ["x0", "x1"]}, "columns": {"x0": {"bins": 3}, "x1": {"bins": 4}}},
}
COMMON = {"dataset": {"weight": "w"}, "supplementary": {"columns": ["region", "age"]}, "segments": 3, "waves": "year"}
DATA = in_waves(*(survey(250, seed, blanks=0.04, shift=seed / 2) for seed in range(3)))
PCA = METHODS["pca"] | COMMON


def wave(year):
    return take(DATA, DATA["year"] == str(year))


@pytest.fixture
def baseline(tmp_path):
    return Path(build(wave(2020), **PCA).save(tmp_path / "report.json"))


@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_chained_builds_equal_the_stacked_one(spec, tmp_path):
    spec, path = spec | COMMON | {"split": "region"}, None
    for year in (2020, 2021, 2022):
        chained = build(wave(year), **spec, baseline=path)
        path = chained.save(tmp_path / "baseline.json")
    stacked = build(DATA, **spec)
    assert_same(chained, stacked, but=["data", "flags", "verdict"])
    assert chained.flags.keys() == stacked.flags.keys()
    assert_allclose(chained.per_row(), stacked.per_row()[stacked.rows["wave"] == "2022"], atol=1e-9)


def test_building_a_wave_again_replaces_it(baseline):
    build(labelled(survey(80, 9), year="2021"), **PCA, baseline=baseline).save(baseline)
    build(wave(2022), **PCA, baseline=baseline).save(baseline)
    assert_same(build(wave(2021), **PCA, baseline=baseline), build(DATA, **PCA), only=["waves", "changes"])


def test_without_a_wave_column_the_same_data_replaces_itself(tmp_path):
    path = build(wave(2020), **METHODS["pca"]).save(tmp_path / "baseline.json")
    for _ in range(2):
        built = build(wave(2021), **METHODS["pca"], baseline=path)
        built.save(Path(path))
        assert [it["n"] for it in built["waves"]] == [250, 250]


def test_a_build_may_write_over_its_own_baseline(baseline):
    spec, written = spec_from_mapping(PCA | {"baseline": baseline}), []
    for _ in range(2):
        pipeline.write(pipeline.run(spec, data=as_table(wave(2021))), baseline.parent, ["json"], Workers(["json"]))
        written.append(baseline.read_bytes())
    assert written[0] == written[1]
    assert [it["wave"] for it in json.loads(written[1])["waves"]] == ["2020", "2021"]


def test_its_axes_and_names_come_before_the_reference(tmp_path):
    first = build(wave(2020), **PCA, report={"axes": {1: "size"}})
    later = PCA | {"waves": {"column": "year", "reference": "last"}, "baseline": first.save(tmp_path / "first.json")}
    assert_same(build(wave(2021), **later), first, only=["eigenvalues", "axes", "leads", "model"])


def test_a_tool_may_reformat_it(baseline):
    content = json.loads(baseline.read_text(encoding="utf-8"), parse_int=float) | {"format": 2}
    baseline.write_text(json.dumps(content, indent=2, sort_keys=True))
    assert_same(
        build(wave(2021), **PCA, baseline=baseline), build(take(DATA, slice(500)), **PCA), only=["waves", "changes"]
    )


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[: len(text) // 2], "not whole JSON"),
        (lambda text: "[1, 2]", "not a results file"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "newer than this program"),
        (lambda text: text.replace('"eigenvalues": [', '"eigenvalues": [9, '), "damaged"),
        (lambda text: text.replace('"model":', '"other":'), "damaged"),
    ],
)
def test_a_damaged_or_newer_one_is_refused(baseline, damage, words):
    baseline.write_text(damage(baseline.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(Refusal, match=words):
        build(wave(2021), **PCA, baseline=baseline)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"baseline": "nowhere.json"}, "cannot be read"),
        ({"method": "famd"}, "`method`"),
        ({"method": {"name": "pca", "scale": "centred"}}, "`method`"),
        ({"missing": "drop"}, "`missing`"),
        ({"dataset": {}}, "`dataset.weight`"),
        ({"segments": 4}, "`segments`"),
        ({"min_group": 20}, "`min_group`"),
        ({"variables": NUMBERS[1:]}, '"x0"'),
    ],
)
def test_one_that_does_not_fit_the_spec_is_refused(baseline, change, words):
    with pytest.raises(Refusal, match=words):
        build(wave(2021), **PCA | {"baseline": baseline} | change)


def test_a_missing_question_is_blank(baseline):
    lacking = {name: it for name, it in wave(2021).items() if name != "x3"}
    blank = build(lacking | {"x3": np.full(250, np.nan)}, **PCA, baseline=baseline)
    assert_allclose(build(lacking, **PCA, baseline=baseline).per_row(), blank.per_row())


def test_data_with_none_of_its_questions_is_refused(baseline):
    with pytest.raises(Refusal, match="x3"):
        build({name: it for name, it in wave(2021).items() if name not in NUMBERS}, **PCA, baseline=baseline)


def test_numeric_answers_stay_answers_when_a_wave_has_more_of_them(tmp_path):
    spec = {"method": "mca", "variables": ["q0", "q1", "score"], "waves": "year"}
    first, later = (wave(year) | {"score": np.arange(250) % size} for year, size in ((2020, 11), (2021, 14)))
    built = build(later, **spec, baseline=build(first, **spec).save(tmp_path / "first.json"))
    assert [(it["new"], it["vanished"]) for it in built["mismatches"]] == [(["11", "12", "13"], [])]


def test_the_stored_format_1_still_chains():
    """The fixture holds the waves up to 1998. It must never be written again: users keep such files for years."""
    spec = {"method": "mca", "variables": ["ab*"], "supplementary": {"columns": ["sex", "age"]}, "segments": 3}
    stored = Path(__file__).parents[1] / "fixtures" / "format-1" / "abortion.json"
    chained = build(**spec, waves="year", dataset=example("gss_waves", where={"year": {"min": 1999}}), baseline=stored)
    stacked = build(**spec, waves="year", dataset=example("gss_waves"), missing="passive")
    assert [it["wave"] for it in chained["waves"]] == ["1988", "1998", "2008", "2018"]
    assert_allclose(*([it["coord"] for it in built["waves"]] for built in (chained, stacked)), atol=1e-9)
    assert_same(chained, stacked, only=["eigenvalues", "changes"])


@pytest.mark.parametrize("method", METHODS)
def test_a_released_baseline_with_blanks_places_a_new_wave_where_it_did(method):
    """The fixtures hold two waves, and where the program that wrote them placed a third."""
    folder = Path(__file__).parents[1] / "fixtures" / "format-1"
    spec = {"dataset": {"weight": "w"}, "supplementary": {"columns": ["region", "age"]}, "waves": "year", "segments": 2}
    data = labelled(survey(200, 2, blanks=0.08, shift=0.6), year="2022")
    built = build(data, **METHODS[method], **spec, baseline=folder / f"{method}.json")
    then = json.loads((folder / "next-wave.json").read_text())[method]
    assert [it["wave"] for it in built["waves"]] == ["2020", "2021", "2022"]
    assert_allclose(built["waves"][-1]["coord"], then["coord"], atol=1e-9)
    assert_allclose(built.per_row()[:12], then["rows"], atol=1e-9)
    assert built.rows["segment"][:12].tolist() == then["segments"]
