"""Simple and multiple correspondence analysis against the tables written out in full."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from tests.support import METHODS, QUESTIONS, answers, build, columns, example, survey

COUNTS = np.array([[30, 12, 5, 9], [14, 25, 11, 3], [6, 13, 28, 17], [2, 9, 12, 40], [11, 11, 10, 6]])


def of_table(counts, **spec):
    names = [f"row {row}" for row in range(len(counts))]
    return build({"name": names} | columns(counts) | spec.pop("more", {}), method="ca", **spec)


def crossed(data, first, second, weights=None):
    given = (data[first] != None) & (data[second] != None)  # noqa: E711
    weights = np.ones(len(given)) if weights is None else weights
    return (dummies(data[first][given]).T * weights[given]) @ dummies(data[second][given])


def dummies(values):
    return (values[:, None] == np.array(sorted(set(values) - {None}), dtype=object)).astype(float)


def residuals(table):
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return (table - expected) / np.sqrt(expected * table.sum())


def inertias(table):
    return np.linalg.svd(residuals(table), compute_uv=False) ** 2


def test_merging_proportional_columns_changes_nothing():
    apart = of_table(np.column_stack([COUNTS, 2 * COUNTS[:, 3]]))
    merged = of_table(COUNTS * [1, 1, 1, 3])
    assert apart["eigenvalues"] == pytest.approx(merged["eigenvalues"])
    assert_allclose(apart.per_row(), merged.per_row())
    assert apart.column("x4")["coord"] == pytest.approx(merged.column("x3")["coord"])


def test_crossing_two_questions_equals_their_table():
    data = survey(blanks=0.1)
    counts = crossed(data, "kind", "q1")
    cross = build(data, method={"name": "ca", "cross": ["kind", "q1"]}, columns={"kind": {"answers": list("ABCD")}})
    table, test = of_table(counts), stats.chi2_contingency(counts)
    assert_allclose(cross.per_row(), table.per_row())
    for built in (cross, table):
        assert built["eigenvalues"] == pytest.approx(inertias(counts)[:2])
        assert built["tests"]["chi2"] == pytest.approx(
            {"statistic": test.statistic, "df": 6, "p": test.pvalue}, rel=1e-9, abs=0
        )


def test_a_weighted_table_is_tested_on_its_effective_size():
    data = survey()
    built, inertia = (
        build(data, **METHODS["ca"], dataset={"weight": "w"}),
        inertias(crossed(data, "kind", "grade", data["w"])),
    )
    assert built["eigenvalues"] == pytest.approx(inertia[:3])
    effective = data["w"].sum() ** 2 / np.square(data["w"]).sum()
    assert built["tests"]["chi2"]["statistic"] == pytest.approx(effective * inertia.sum())


def test_empty_rows_and_columns_are_left_out_and_named():
    built = of_table(np.pad(COUNTS, ((1, 0), (1, 0))))
    assert built["eigenvalues"] == pytest.approx(inertias(COUNTS)[:3])
    assert [note.values["names"] for note in built.build.analysis.table.notes if "empty" in note.key] == [
        ["row 0"],
        ["x0"],
    ]


def test_a_supplementary_copy_of_a_row_or_column_of_counts_lands_on_it():
    counts = np.vstack([COUNTS, 7 * COUNTS[1]])
    built = of_table(counts, more={"copy": 3 * counts[:, 2]}, supplementary={"rows": ["row 5"], "columns": ["copy"]})
    assert built["eigenvalues"] == pytest.approx(inertias(COUNTS)[:3])
    assert_allclose(built.per_row()[5], built.per_row()[1])
    for field in ("coord", "cos2"):
        assert built.column("copy")[field] == pytest.approx(built.column("x2")[field])


def test_a_group_of_a_tables_rows_sits_at_their_joint_profile():
    counts = np.vstack([COUNTS, COUNTS[0] + COUNTS[1]])
    built = of_table(counts, supplementary={"rows": ["row 5"], "groups": {"Two": {"name": ["row 0", "row 1"]}}})
    (group,) = (entry for entry in built["columns"] if entry["category"] == "Two")
    assert group["coord"] == pytest.approx(built.per_row()[5])


def test_cells_have_their_adjusted_residuals():
    expected = stats.contingency.expected_freq(COUNTS)
    rows, masses = (it / COUNTS.sum() for it in stats.contingency.margins(COUNTS))
    adjusted = (COUNTS - expected) / np.sqrt(expected * (1 - rows) * (1 - masses))
    listed = adjusted[2 * stats.norm.sf(np.abs(adjusted)) * 20 < 0.05]
    assert [cell["residual"] for cell in of_table(COUNTS)["contingency"]["cells"]] == pytest.approx(
        sorted(listed, key=lambda it: -abs(it))
    )


@pytest.mark.parametrize("rule", ["bartlett", "parallel"])
def test_tested_rules_find_the_rank_of_a_table(rule):
    first, second = np.array([-2, -1, 0, 1, 2]), np.array([1, -1, 0, -1, 1])
    means = 200 * (1 + 0.1 * np.outer(first, first) + 0.25 * np.outer(second, second))
    assert of_table(np.random.default_rng(0).poisson(means), axes=rule)["axes"]["kept"] == 2


@pytest.mark.parametrize("axes", [1, 4])
def test_shares_against_the_burt_table(axes):
    data = survey()
    indicator = np.hstack([dummies(data[name]) for name in QUESTIONS])
    burt = indicator.T * data["w"] @ indicator
    squares = inertias(burt)[:12]
    adjusted = (6 / 5 * (np.sqrt(squares) - 1 / 6)[np.sqrt(squares) > 1 / 6]) ** 2
    between = np.mean([inertias(crossed(data, *it, data["w"])).sum() for it in itertools.combinations(QUESTIONS, 2)])
    for table, eigenvalues in (("indicator", np.sqrt(squares)), ("burt", squares)):
        built = build(
            data, method={"name": "mca", "table": table}, variables=QUESTIONS, dataset={"weight": "w"}, axes=axes
        )
        assert_allclose(built["eigenvalues"], eigenvalues)
        assert_allclose(built["inertia_percent"], 100 * eigenvalues / eigenvalues.sum())
        assert_allclose(built["benzecri_percent"], 100 * adjusted / adjusted.sum())
        assert_allclose(built["greenacre_percent"], 100 * adjusted / between)


def test_chi2_is_summed_over_pairs_on_the_rows_that_answered_both():
    data = survey(blanks=0.1)
    tests = [stats.chi2_contingency(crossed(data, *pair)) for pair in itertools.combinations(QUESTIONS, 2)]
    found = build(data, **METHODS["mca"], missing="passive")["tests"]["chi2"]
    assert (found["statistic"], found["df"]) == pytest.approx((sum(it.statistic for it in tests), 60))


def test_blank_rare_and_declared_answers_are_passive_and_still_placed():
    data = survey(blanks=0.05)
    data["q0"][:2], data["q1"][:3] = "rare", "at the limit"
    built = build(data, **METHODS["mca"], missing="passive", min_group=1, columns={"q2": {"passive": ["mid"]}})
    passive = {("q0", "rare"), ("q2", "mid")}
    pairs = [(name, level) for name in QUESTIONS for level in set(data[name]) - {None} if (name, level) not in passive]
    indicator = np.column_stack([data[name] == level for name, level in pairs])
    shares = indicator.mean(axis=0)
    values = np.linalg.svd((indicator - shares) / np.sqrt(6 * 300 * shares), compute_uv=False) ** 2
    assert_allclose(built["eigenvalues"], values[values > 1e-10])
    assert [built.column(*it)["role"] for it in (*passive, ("q1", "at the limit"))] == ["passive", "passive", "active"]
    assert_allclose(built.column("q0", "rare")["coord"][:2], built.per_row()[:2, :2].mean(axis=0) / np.sqrt(values[:2]))
    assert built.flags["rare_category"]["subjects"][0] == "q0: rare"


def cut_sizes(values, bins, **spec):
    data = survey(len(values)) | {"v": values}
    built = build(data, method="mca", variables=["q0", "v"], columns={"v": {"bins": bins}} if bins else {}, **spec)
    return {it["category"]: it["n"] for it in built["columns"] if it["variable"] == "v" and it["category"]}


def test_a_limit_is_the_first_value_of_its_group():
    assert cut_sizes(np.arange(100), [30, 45]) == {"Under 30": 30, "30–44": 15, "45 and over": 55}


def test_equal_groups():
    assert list(cut_sizes(np.arange(100), None).values()) == [25] * 4
    assert list(cut_sizes(np.arange(100) / 7, 5).values()) == [20] * 5
    assert list(cut_sizes(np.maximum(np.arange(100) - 59, 0), 4).values()) == [60, 15, 25]


def test_valleys_part_the_hills_and_one_hill_gets_quartiles():
    noise = np.random.default_rng(0).normal(size=1_000)
    hills = noise + np.repeat([0, 9, 20], [500, 300, 200])
    assert list(cut_sizes(hills, "valleys").values()) == [500, 300, 200]
    assert list(cut_sizes(noise, "valleys").values()) == [250] * 4


def test_one_strong_order_bends_into_a_horseshoe_and_two_traits_do_not():
    random = np.random.default_rng(0)
    trait = random.normal(size=600)
    scale = {name: answers(trait + random.normal(size=600) / 3, [-1, -0.3, 0.3, 1], "abcde") for name in QUESTIONS}
    assert build(scale, method="mca").flags["horseshoe"]["subjects"][0] == "axis 2"
    data = survey(600)
    binary = {name: np.where(data[name] == "top", "yes", "no") for name in QUESTIONS}
    assert "horseshoe" not in build(binary, method="mca").flags


def test_famd_of_numbers_alone_is_pca():
    spec = {"dataset": example("cattle", label="animal"), "variables": ["live_weight", "carcass", "fat", "bone"]}
    assert_allclose(build(**spec, method="famd").per_row(), build(**spec, method="pca").per_row())
