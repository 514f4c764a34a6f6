"""Discriminant analysis against refits in plain NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from tests.support import METHODS, NUMBERS, build, columns, matrix, survey


def lda(data, variables=NUMBERS, spec=None, **options):
    return build(data, method={"name": "lda", "class": "kind", **options}, variables=variables, **(spec or {}))


def costs(table, kinds, weights, rule, priors, points):
    """Classes × points: −2 log of prior times density, from the definitions."""
    classes = sorted(set(kinds))
    centres = [np.average(table[kinds == it], axis=0, weights=weights[kinds == it]) for it in classes]
    own = [np.cov(table[kinds == it].T, aweights=weights[kinds == it], bias=True) for it in classes]
    pooled = np.average(own, axis=0, weights=[weights[kinds == it].sum() for it in classes])
    lines = []
    for name, centre, prior, alone in zip(classes, centres, priors, own, strict=True):
        n = np.sum(kinds == name)
        covariance = {
            "linear": pooled * len(table) / (len(table) - len(classes)),
            "quadratic": alone * n / (n - 1),
            "nearest": np.cov(table.T, aweights=weights, bias=True),
        }[rule]
        distances = ((points - centre) @ np.linalg.inv(covariance) * (points - centre)).sum(axis=1)
        lines.append(distances + np.linalg.slogdet(covariance)[1] - 2 * np.log(prior) * (rule != "nearest"))
    return np.array(lines)


@pytest.mark.parametrize("rule", ["linear", "quadratic", "nearest"])
@pytest.mark.parametrize("weight", [None, "w"])
@pytest.mark.parametrize("seed", range(3))
def test_leave_one_out_equals_real_refits(rule, weight, seed):
    data = survey(70, seed)
    # The quadratic rule works on the axes, which three columns fill exactly.
    names = NUMBERS[:3] if rule == "quadratic" else NUMBERS
    table, kinds, weights = matrix(data, names), data["kind"], data["w"] if weight else np.ones(70)
    priors = [weights[kinds == it].sum() for it in "ABCD"]
    right = []
    for row, others in enumerate(~np.eye(70, dtype=bool)):
        found = costs(table[others], kinds[others], weights[others], rule, priors, table[[row]])
        right.append("ABCD"[found.argmin()] == kinds[row])
    built = lda(data, names, {"dataset": {"weight": weight}}, rule=rule)
    assert built["accuracy"]["leave_one_out"] == pytest.approx(np.average(right, weights=weights))


@pytest.mark.parametrize("rule", ["linear", "quadratic"])
@pytest.mark.parametrize("priors", ["proportional", "equal"])
def test_rows_with_a_blank_class_are_classified(rule, priors):
    data = survey(200)
    data["kind"][:20] = None
    table, kinds, weights = matrix(data, NUMBERS[:3]), data["kind"][20:], data["w"][20:]
    shares = [weights[kinds == it].sum() if priors == "proportional" else 1 for it in "ABCD"]
    expected = special.softmax(-costs(table[20:], kinds, weights, rule, shares, table) / 2, axis=0)
    rows = lda(data, NUMBERS[:3], {"dataset": {"weight": "w"}, "axes": 3}, rule=rule, priors=priors).rows
    assert_allclose([rows[f"probability({it})"] for it in "ABCD"], expected, atol=1e-6)
    assert rows["predicted"].tolist() == ["ABCD"[it] for it in expected.argmax(axis=0)]
    assert set(rows["role"][:20]) == {"supplementary"}


def test_total_covariance_is_between_plus_within_and_scores_have_unit_variance_within():
    data = survey()
    built = lda(data)
    table, scores = matrix(data), built.per_row()
    within = sum(np.cov(table[data["kind"] == it].T, bias=True) * np.mean(data["kind"] == it) for it in "ABCD")
    found = built["discrimination"]["covariances"]
    assert_allclose(found["within"], within)
    assert_allclose(found["between"], np.cov(table.T, bias=True) - within)
    squares = sum(scores[data["kind"] == it].var(axis=0) * np.sum(data["kind"] == it) for it in "ABCD")
    assert_allclose(squares / (300 - 4), 1)


def test_a_ridge_keeps_the_weak_direction_that_a_reduction_throws_away():
    data, kinds = survey(), np.tile(["A", "B"], 150)
    data |= {"kind": kinds, "x1": data["x0"] + 2e-4 * (kinds == "A") + 2e-6 * data["x5"]}
    ridge, reduced = (lda(data, ["x0", "x1", "x4"], conditioning=it) for it in ("ridge", "pca"))
    assert ridge["accuracy"]["leave_one_out"] > 0.95
    assert reduced["accuracy"]["training"] < 0.6
    assert "ill_conditioned" in ridge.flags.keys() & reduced.flags.keys()
    amount = ridge["discrimination"]["conditioning"]["amount"]
    correlations = np.corrcoef(matrix(data, ["x0", "x1", "x4"]).T)
    assert np.linalg.cond(correlations + amount * np.eye(3)) == pytest.approx(1e8, rel=1e-4)


def test_units_and_redundant_columns_do_not_matter():
    data = survey()
    changed = data | {
        "x0": data["x0"] * 1e9,
        "x1": data["x1"] * 1e-9,
        "x2": data["x2"] + 1e6,
        "sum": data["x3"] + data["x4"],
    }
    plain, built = lda(data), lda(changed, [*NUMBERS, "sum"])
    assert_allclose(built.per_row(), plain.per_row(), atol=1e-6)
    assert built["accuracy"] == pytest.approx(plain["accuracy"])
    assert built["tests"]["wilks"] == pytest.approx(plain["tests"]["wilks"])
    assert built.flags["redundant_variables"]["subjects"] == ["x3", "x4", "sum"]
    assert "ill_conditioned" not in built.flags


@pytest.mark.parametrize("rule", ["linear", "quadratic", "nearest"])
def test_a_column_that_separates_perfectly(rule):
    data = survey() | {"kind": np.tile(["A", "B"], 150), "x0": np.tile([3.0, 7.0], 150)}
    built = lda(data, rule=rule)
    assert built["eigenvalues"] == pytest.approx([1])
    assert (built["accuracy"]["training"], built["accuracy"]["leave_one_out"]) == (1, 1)
    assert built.flags["perfect_separation"]["subjects"] == ["x0"]


@pytest.mark.parametrize("rule", ["wilks", "rao", "incremental", "holdout"])
def test_each_rule_finds_that_the_classes_lie_in_a_plane(rule, tiny_batches):
    kinds = np.tile(np.arange(5), 120)
    table = np.random.default_rng(1).normal(size=(600, 6))
    table[:, :2] += 2.5 * np.column_stack([np.cos(kinds * 1.26), np.sin(kinds * 1.26)])
    data = columns(table) | {"kind": kinds}
    built = build(data, **METHODS["lda"], axes=rule)
    assert built["axes"]["kept"] == 2
    tiny_batches()
    assert build(data, **METHODS["lda"], axes=rule)["accuracy"] == pytest.approx(built["accuracy"])
