"""Blanks and declared passive answers shape no axis and no segment."""

import itertools

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from reportgen.core.completion import completed, positive
from reportgen.text.refusal import Refusal
from tests.analysis.questionnaires import NUMBERS, QUESTIONS, SPECS, fielded, gaps_of, questionnaire, without
from tests.support import assert_same, build, in_waves, stack, take

ROW_METHODS = ["pca", "mca", "famd", "lda"]
DESIGNS = ["ballots", "core and modules", "branch", "drop-outs", "scattered"]
every_method = pytest.mark.parametrize("method", SPECS)
row_methods = pytest.mark.parametrize("method", ROW_METHODS)


def keyed(data, method, **more):
    return build(data | {"id": np.arange(len(data["w"]))}, **SPECS[method], dataset={"id": "id", "weight": "w"}, **more)


def cosines(first, second):
    """Of each of the first two axes, between the active points of two builds."""
    points = [(it["variable"], it["category"]) for it in first["columns"] if it["role"] == "active" and "coord" in it]
    a, b = (np.array([built.column(*it)["coord"][:2] for it in points]) for built in (first, second))
    return (a * b).sum(axis=0) / np.linalg.norm(a, axis=0) / np.linalg.norm(b, axis=0)


@every_method
@pytest.mark.parametrize(("seed", "design"), list(enumerate(DESIGNS)))
def test_removing_answers_leaves_the_axes_and_the_segments(method, seed, design):
    data = questionnaire(3000, seed, loadings=(0.8, 0.88), types=True)
    whole, partial = (keyed(it, method, segments=3) for it in (data, without(data, gaps_of(data, design, seed))))
    assert partial["axes"]["kept"] == whole["axes"]["kept"]
    assert (np.abs(cosines(whole, partial)) > 0.97).all()
    assert partial["eigenvalues"][:2] == pytest.approx(whole["eigenvalues"][:2], rel=0.1)
    assert not {"nonresponse_axis", "redundant_variables", "dominant_row"} & partial.flags.keys()
    if method != "ca":
        crossed = pd.crosstab(whole.rows["segment"][partial.rows["id"].astype(int)], partial.rows["segment"])
        assert crossed.max(axis=1).sum() > 0.93 * crossed.sum().sum() and crossed.idxmax(axis=1).nunique() == 3


@row_methods
@pytest.mark.parametrize("design", [*DESIGNS, "branch on an answer"])
def test_partial_rows_are_neither_drawn_in_nor_pushed_aside(method, design):
    data = questionnaire(2000, 1)
    gaps = gaps_of(data, design, 1)
    whole, partial = (keyed(it, method) for it in (data, without(data, gaps)))
    placed = partial.rows["id"].astype(int)
    before, after = whole.per_row()[placed, 0], partial.per_row()[:, 0] * np.sign(cosines(whole, partial)[0])
    some = gaps[placed].any(axis=1)
    assert after[some].std() == pytest.approx(before[some].std(), rel=0.15)
    assert after[some].mean() == pytest.approx(before[some].mean(), abs=0.1 * before.std())
    assert np.abs(after).max() < 1.25 * np.abs(before).max()
    assert partial.per_row("contrib").sum(axis=0) == pytest.approx(100)
    assert (partial.per_row("cos2").sum(axis=1) < 1 + 1e-9).all()
    if method != "lda":
        assert abs(np.average(after, weights=data["w"][placed])) < 1e-9


@every_method
def test_complete_data_is_analysed_as_under_any_other_treatment(method):
    data = questionnaire(300, 0)
    assert_same(keyed(data, method, segments=3), keyed(data, method, segments=3, missing="drop"), but=["model"])


@row_methods
def test_a_row_with_no_active_answer_is_left_out_and_counted(method):
    data, gaps = questionnaire(400, 0), np.arange(400)[:, None] >= np.full(12, 300)
    built, asked = keyed(without(data, gaps), method, segments=2), keyed(take(data, slice(300)), method, segments=2)
    assert (built["data"]["left_out"], built["sample"]["n"]) == ({"unanswered": 100}, 300)
    assert_same(built, asked, only=["eigenvalues", "segmentation", "tests"])
    assert_allclose(built.per_row(), asked.per_row())


def test_an_answer_to_a_constant_question_places_nobody():
    data = without(questionnaire(400, 0), np.arange(400)[:, None] >= np.full(12, 300))
    built = build(data | {"consent": np.full(400, "Yes", object)}, method="mca", variables=[*QUESTIONS, "consent"])
    assert built["sample"]["n"] == 300


@pytest.mark.parametrize("method", ["mca", "famd"])
def test_a_declared_passive_answer_is_a_blank_that_keeps_its_place(method):
    data = fielded(600, 0, "scattered")
    unsure = data | {name: np.where(pd.isna(data[name]), "Unsure", data[name]) for name in QUESTIONS}
    blank, built = keyed(data, method), keyed(unsure, method, columns={"q*": {"passive": ["Unsure"]}})
    assert_same(blank, built, only=["eigenvalues", "stability", "tests"])
    assert_allclose(blank.per_row(), built.per_row(), atol=1e-9)
    rows = unsure["q01"] == "Unsure"
    centre = np.average(built.per_row()[rows], axis=0, weights=data["w"][rows])
    centre /= np.sqrt(built["eigenvalues"][:2]) if method == "mca" else 1
    assert_allclose(built.column("q01", "Unsure")["coord"], centre)
    assert_allclose(blank.column("q01", "(blank)")["coord"], centre)


def test_a_crossed_table_leaves_out_passive_answers_on_both_sides():
    data = questionnaire(600, 0)
    data["kind"][:40], data["grade"][30:90] = "Unsure", "Unsure"
    built = build(data, **SPECS["ca"], columns={name: {"passive": ["Unsure"]} for name in ("kind", "grade")})
    assert built["eigenvalues"] == pytest.approx(build(take(data, slice(90, None)), **SPECS["ca"])["eigenvalues"])


def test_pca_takes_each_correlation_on_the_rows_that_answered_both():
    data = fielded(500, 0, "scattered")
    built, frame = build(data, **SPECS["pca"]), pd.DataFrame(data)[NUMBERS]
    assert_allclose(built["correlations"], frame.corr(), atol=1e-12)
    assert_allclose(built["eigenvalues"], np.linalg.eigvalsh(frame.corr())[::-1])
    answered = frame.notna().astype(int)
    statistic = np.triu((answered.T @ answered - 1) * frame.corr() ** 2, 1).sum()
    assert built["tests"]["chi2"]["statistic"] == pytest.approx(statistic)


def test_each_pair_of_questions_is_tested_on_its_own_rows():
    data = fielded(500, 0, "drop-outs")
    tables = [pd.crosstab(data[a], data[b]).to_numpy() for a, b in itertools.combinations(QUESTIONS, 2)]
    expected = sum(stats.chi2_contingency(it, correction=False).statistic * (1 - 1 / it.sum()) for it in tables)
    found = build(data, **SPECS["mca"])["tests"]["chi2"]
    assert (found["statistic"], found["df"]) == pytest.approx((expected, 66))


def test_class_means_are_those_of_the_observed_values():
    data = fielded(500, 0, "scattered")
    data["x03"][data["kind"] == "B"] = np.nan
    means = np.array(build(data, **SPECS["lda"])["discrimination"]["means"], dtype=float)
    assert_allclose(means, pd.DataFrame(data).groupby("kind")[NUMBERS].mean())


def test_leave_one_out_accuracy_is_that_of_real_refits():
    data = fielded(90, 0, "scattered", loadings=(0.5, 0.5))
    spec, hits = SPECS["lda"] | {"axes": 2, "min_group": 1}, 0
    for row in range(90):
        hidden = data | {"kind": np.where(np.arange(90) == row, None, data["kind"])}
        hits += build(hidden, **spec).rows["predicted"][row] == data["kind"][row]
    assert build(data, **spec)["accuracy"]["leave_one_out"] == pytest.approx(hits / 90, abs=0.05)


def test_pairs_never_asked_together_are_completed_and_named():
    loadings = np.array([[0.8, 0], [0, 0.8], [0.8, 0], [0, 0.8]] * 3)
    truth, block = loadings @ loadings.T + 0.36 * np.eye(12), np.arange(12) // 4
    assert_allclose(completed(truth, block[:, None] * block != 2, 1.0), truth, atol=0.01)
    message = build(fielded(600, 0, "core and modules"), **SPECS["pca"]).flags["missing_values"]["message"]
    assert "16 pairs of questions" in message


def test_correlations_that_contradict_each_other_are_made_a_matrix():
    repaired = positive(np.array([[1, 0.9, -0.9], [0.9, 1, 0.9], [-0.9, 0.9, 1]]), np.eye(3, dtype=bool))
    assert np.linalg.eigvalsh(repaired)[0] > 0 and np.diag(repaired) == pytest.approx(1)


def test_a_question_that_a_handful_answered_makes_no_axis():
    data = questionnaire(1000, 0)
    data["x11"][6:] = np.nan
    built = build(data, **SPECS["pca"], min_group=1)
    assert built["axes"]["kept"] <= 3 and max(built.column("x11")["contrib"][:2]) < 1


@row_methods
def test_counts_are_copies_and_order_is_nothing(method):
    data = fielded(300, 0, "ballots")
    spec = SPECS[method] | {"segments": 2}
    counted = build(data | {"n": np.where(np.arange(300) < 100, 2, 1)}, **spec, dataset={"count": "n"})
    copied = build(take(stack(data, take(data, slice(100))), slice(None, None, -1)), **spec)
    assert_same(counted, copied, only=["eigenvalues", "columns", "stability", "tests", "accuracy"])


@row_methods
def test_a_question_added_later_is_not_asked_and_one_dropped_leaves_the_rest(method):
    first, later = (questionnaire(600, seed) for seed in (0, 1))
    added, dropped = (np.tile(np.arange(12) == item, (600, 1)) for item in (11, 0))
    whole = build(in_waves(without(first, added), later), **SPECS[method], waves="year")
    built = build(in_waves(without(first, added), without(later, dropped)), **SPECS[method], waves="year")
    assert not {"constant_variable", "axis_drift", "nonresponse_axis"} & built.flags.keys()
    assert "was not asked" in built.flags["missing_values"]["message"]
    assert [it["n"] for it in built["waves"]] == [600, 600]
    assert np.corrcoef(whole.per_row()[600:, 0], built.per_row()[600:, 0])[0, 1] > 0.95


def test_a_spec_that_names_no_treatment_takes_its_baselines(tmp_path):
    data, spec = in_waves(*(fielded(300, seed, "drop-outs") for seed in (0, 1))), SPECS["mca"] | {"waves": "year"}
    path = build(take(data, slice(300)), **spec, missing="passive").save(tmp_path / "first.json")
    later = take(data, slice(300, None))
    assert_allclose(
        build(later, **spec, baseline=path).per_row(), build(data, **spec, missing="passive").per_row()[300:]
    )
    with pytest.raises(Refusal, match="mean or passive, not observed"):
        build(later, **spec, baseline=path, missing="observed")


def test_holdout_does_not_depend_on_the_order_of_the_rows():
    data, spec = fielded(400, 0, "scattered"), SPECS["lda"] | {"axes": {"rule": "holdout"}}
    shuffled = take(data, np.random.default_rng(0).permutation(400))
    assert_same(build(data, **spec), build(shuffled, **spec), only=["axes", "accuracy"])
    assert len({build(data, **spec, seed=seed)["accuracy"]["holdout"] for seed in range(3)}) > 1
