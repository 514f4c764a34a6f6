"""PCA, the axis rules, dominant rows and the filling of blanks."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg, stats

from reportgen.analysis.axes.rules import elbow
from reportgen.text.refusal import Refusal
from tests.support import METHODS, NUMBERS, build, columns, example, matrix, survey

MAMMALS = {"dataset": example("mammals", label="species"), "method": "pca"}
CATTLE = {"dataset": example("cattle", label="animal"), "method": "pca"}


def with_spectrum(eigenvalues, n=200):
    """Columns whose covariance has exactly these eigenvalues."""
    random = np.random.default_rng(0)
    noise = random.normal(size=(n, len(eigenvalues)))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0] * np.sqrt(n * np.array(eigenvalues))
    return columns(scores @ stats.ortho_group.rvs(len(eigenvalues), random_state=0))


@pytest.mark.parametrize("scale", ["normed", "centred", "none"])
def test_a_full_metric_gives_axes_factors_and_components(scale):
    data, root = survey(80), np.random.default_rng(0).normal(size=(6, 6))
    metric, weights, table = root @ root.T + np.eye(6), data["w"] / data["w"].sum(), matrix(data)
    table = table - (weights @ table) * (scale != "none")
    table = table / np.sqrt(weights @ table**2) if scale == "normed" else table
    covariance = table.T * weights @ table
    method = {"name": "pca", "scale": scale, "metric": metric.tolist()}
    built = build(data, method=method, variables=NUMBERS, dataset={"weight": "w"}, axes=6)

    eigenvalues = linalg.eigvalsh(covariance, np.linalg.inv(metric))[::-1]
    axes, factors = (np.array(built["principal"][key]) for key in ("axes", "factors"))
    assert_allclose(built["eigenvalues"], eigenvalues)
    assert_allclose(covariance @ metric @ axes, axes * eigenvalues, atol=1e-7)
    assert_allclose(axes.T @ metric @ axes, np.eye(6), atol=1e-9)
    assert_allclose(factors, metric @ axes, atol=1e-9)
    assert_allclose(built.per_row(), table @ factors, atol=1e-8)
    assert_allclose(built.per_row("cos2").sum(axis=1), 1)


@pytest.mark.parametrize(
    ("metric", "words"),
    [([[1, 2], [0, 1]], "not symmetric"), ([[1, 2], [2, 1]], "positive definite"), ([1, 2, 3], "does not fit")],
)
def test_a_bad_metric_is_refused(metric, words):
    with pytest.raises(Refusal, match=words):
        build(survey(), method={"name": "pca", "metric": metric}, variables=NUMBERS[:2])


def test_forty_rows_by_twenty_thousand_columns():
    random = np.random.default_rng(0)
    table = random.normal(size=(40, 20_000)) + np.outer(random.normal(size=40), random.normal(size=20_000))
    built = build(columns(table), method="pca", axes="bartlett")
    left, values, _ = np.linalg.svd(stats.zscore(table), full_matrices=False)
    assert_allclose(built["eigenvalues"], values[:39] ** 2 / 40)
    assert_allclose(np.abs(built.per_row()[:, 0]), np.abs(left[:, 0] * values[0]))
    assert built.column("x7")["coord"][0] == pytest.approx(np.corrcoef(table[:, 7], built.per_row()[:, 0])[0, 1])
    assert built["axes"]["kept"] <= 2


@pytest.mark.parametrize(
    ("values", "kept"), [([10, 8, 1, 0.8, 0.5], 2), ([10, 9.8, 9, 1], 3), ([3, 2, 1], 1), ([5, 1], 1), ([2], 1)]
)
def test_the_elbow(values, kept):
    assert elbow(np.array(values, dtype=float)) == kept


@pytest.mark.parametrize(
    ("rule", "kept"),
    [
        ("elbow", 2),
        (4, 4),
        (40, 6),
        ("inertia", 3),
        ({"rule": "inertia", "threshold": 0.8}, 2),
        ({"rule": "inertia", "threshold": 1}, 6),
        ({"rule": "conditioning", "max_ratio": 5}, 3),
        ("conditioning", 6),
        ("kaiser", 2),
        ("bartlett", 3),
    ],
)
def test_each_rule_on_a_known_spectrum(rule, kept):
    data = with_spectrum([50, 30, 11, 3, 3, 3])
    assert build(data, method={"name": "pca", "scale": "centred"}, axes=rule)["axes"]["kept"] == kept


@pytest.mark.parametrize("n", [300, 5_000])
@pytest.mark.parametrize("weight", [None, "w"])
def test_parallel_analysis_finds_the_two_traits(n, weight):
    assert build(survey(n), **METHODS["pca"], axes="parallel", dataset={"weight": weight})["axes"]["kept"] == 2


def test_parallel_analysis_on_a_wide_table():
    random = np.random.default_rng(0)
    table = random.normal(size=(30, 200)) + random.normal(size=(30, 3)) @ random.normal(size=(3, 200))
    assert build(columns(table), method="pca", axes="parallel")["axes"]["kept"] == 3


def test_bartletts_sphericity():
    data = survey(60)
    statistic = -(59 - 17 / 6) * np.linalg.slogdet(np.corrcoef(matrix(data).T))[1]
    expected = {"statistic": statistic, "df": 15, "p": stats.chi2.sf(statistic, 15)}
    assert build(data, **METHODS["pca"])["tests"]["sphericity"] == pytest.approx(expected, rel=1e-9, abs=0)


def test_both_elephants_and_man_are_dominant_and_no_cattle():
    subjects = build(**MAMMALS, axes="inertia").flags["dominant_row"]["subjects"]
    assert {"Africanelephant", "Asianelephant", "Man"} <= set(subjects)
    assert "dominant_row" not in build(**CATTLE).flags


def test_setting_dominant_rows_aside_equals_naming_them():
    aside = build(**MAMMALS, missing="mean", axes=3, supplementary={"rows": "dominant"})
    named = build(**MAMMALS, missing="mean", axes=3, supplementary={"rows": aside.flags["dominant_row"]["subjects"]})
    assert aside["eigenvalues"] == pytest.approx(named["eigenvalues"])
    assert_allclose(aside.per_row(), named.per_row())
    assert aside.rows["role"].tolist() == named.rows["role"].tolist()
    assert aside["set_aside"]["shares_before"][0] == pytest.approx(0.476, abs=5e-4)


def test_a_far_row_among_very_many_is_not_dominant():
    data = survey(20_000)
    data["x0"][0] += 25
    assert build(data, **METHODS["pca"])["dominant"] == []


@pytest.mark.parametrize(
    ("axes", "eigenvalues", "elephant"),
    [
        (2, [5.366822777, 2.190904246, 0.975759992, 0.571993596], [-2.432815199, 0.229028875]),
        (3, [5.008671097, 2.449091119, 1.238854978, 0.526419325], [5.42289954, 5.97357316]),
    ],
)
def test_iterative_filling_is_missmdas(axes, eigenvalues, elephant):
    """The figures are those of missMDA's imputePCA, run to convergence, then FactoMineR's PCA."""
    built = build(**MAMMALS, missing="iterative", axes=axes)
    assert_allclose(built["eigenvalues"][:4], eigenvalues, rtol=1e-5)
    row = np.array([[6654, 5712, np.nan, np.nan, 3.3, 38.6, 645, 3, 5, 3]]).T
    filled = built.build.analysis.results.structure.model.coding.imputer.fill(row)
    assert_allclose(filled[2:4, 0], elephant, atol=1e-3)


def test_redundant_columns_are_named_set_by_set():
    data = survey()
    data |= {"sum": data["x0"] + 2 * data["x1"], "copy": -data["x5"]}
    built = build(data, method="pca", variables=[*NUMBERS, "sum", "copy"])
    assert (built["redundant"], len(built["eigenvalues"])) == ([["x0", "x1", "sum"], ["x5", "copy"]], 6)
