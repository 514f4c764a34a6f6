"""The shared mathematics against plain NumPy and SciPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.cluster import hierarchy

from reportgen.coding import filling
from reportgen.core import clustering, quantiles
from reportgen.core.arrays import first_least
from reportgen.core.block import Block
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.core.parallel import in_order, watching
from reportgen.inference.corrections import false_discovery, holm
from reportgen.inference.distributions import largest_root_tail
from reportgen.inference.estimates import Means, compare


@pytest.mark.parametrize("rows", [7, 5_000, 70_000])
@pytest.mark.parametrize("weighted", [False, True])
def test_a_block_multiplies_like_the_table_that_it_never_builds(rows, weighted):
    random = np.random.default_rng(0)
    sizes = [2, 3, 4, 2, 16, 16, 5] + [300] * (rows < 10_000)
    starts = np.cumsum([0, *sizes])
    positions = [np.append(np.arange(size) + start, NOWHERE) for size, start in zip(sizes, starts, strict=False)]
    codes = [random.integers(0, size + 1, rows).astype(np.min_scalar_type(size)) for size in sizes]
    numbers, shares = random.normal(size=(2, rows)), random.random(starts[-1])
    block = Block(numbers, Indicators(Layout(positions, starts[-1]), codes, rows), shares)
    dummies = np.hstack([code[:, None] == np.arange(size) for code, size in zip(codes, sizes, strict=True)])
    table = np.hstack([numbers.T, dummies - shares])
    weights = random.random(rows) if weighted else None
    heavy = table * weights[:, None] if weighted else table
    factors, groups = random.normal(size=(table.shape[1], 3)), random.integers(0, 4, rows)

    assert_allclose(block.cross(weights), heavy.T @ table, atol=1e-6)
    assert_allclose(block.times(factors), (table @ factors).T, atol=1e-9)
    assert_allclose(block.squares(factors), (table**2 @ factors).T, atol=1e-9)
    assert_allclose(block.sums_by(groups, 4, weights), np.eye(4)[groups].T @ heavy, atol=1e-6)


def test_weighted_ward_is_scipys_on_the_points_written_that_often():
    random = np.random.default_rng(1)
    points, counts = random.normal(size=(60, 3)), random.integers(1, 5, 60)
    merges = clustering.ward(points.T, counts.astype(float))
    tree = hierarchy.ward(np.repeat(points, counts, axis=0))
    assert_allclose([cost for *_, cost in merges], tree[-59:, 2] ** 2 / 2)
    for count in (2, 5, 17):
        ours, theirs = np.repeat(clustering.cut(merges, count), counts), hierarchy.fcluster(tree, count, "maxclust")
        assert len(set(zip(ours, theirs, strict=True))) == count


@pytest.mark.parametrize("sortable", [200_000, 50])
def test_weighted_quantiles_are_exact_in_batches(sortable, monkeypatch):
    monkeypatch.setattr(quantiles, "_SORTABLE", sortable)
    random = np.random.default_rng(2)
    values, weights = np.append(random.lognormal(0, 4, 3_000), np.zeros(1_000)), random.random(4_000)
    shares = np.array([0.1, 0.3, 0.5, 0.99])
    found = quantiles.quantiles(
        lambda: zip(np.split(values, 40), np.split(weights, 40), strict=True), shares, 0, values.max()
    )
    assert found.tolist() == np.quantile(values, shares, weights=weights, method="inverted_cdf").tolist()


def test_holm():
    assert_allclose(holm(np.array([0.01, 0.04, 0.03, 0.005, np.nan])), [0.04, 0.09, 0.09, 0.025, 1])


@pytest.mark.parametrize("shape", [(4, 1), (2, 2), (6, 3), (30, 9)])
def test_the_largest_root_has_its_level(shape):
    roots = np.linalg.svd(np.random.default_rng(3).normal(size=(8_000, *shape)), compute_uv=False)[:, 0] ** 2
    assert largest_root_tail(np.quantile(roots, 0.95), *shape) == pytest.approx(0.05, abs=0.012)


def independent(values):
    return Means.of(
        [len(values), values.mean(), values.var(), values.std() / np.sqrt(len(values) - 1), len(values) - 1]
    )


def test_in_large_simple_samples_shares_compare_as_by_yates_and_means_as_by_student():
    first, second = (independent(1.0 * (np.arange(n) < count)) for count, n in ((1200, 4000), (1930, 6000)))
    expected = stats.chi2_contingency([[1200, 2800], [1930, 4070]]).pvalue
    assert compare(first, second, is_share=True).p == pytest.approx(expected, rel=0.04)
    first, second = np.split(np.random.default_rng(4).normal(size=9000), [3000])
    found = compare(independent(first), independent(second))
    assert found.p == pytest.approx(stats.ttest_ind(first, second).pvalue, rel=0.04)


def test_nobody_in_a_small_group_giving_a_rare_answer_is_no_difference():
    few, rest = independent(np.zeros(40)), independent(1.0 * (np.arange(2000) < 60))
    found = compare(few, rest, is_share=True)
    assert abs(found.difference) > 7 * found.se
    assert found.p > 0.3


def test_false_discovery_is_benjamini_and_hochbergs():
    p = np.random.default_rng(0).random(50) ** 3
    assert false_discovery([*p, np.nan])[:-1] == pytest.approx(stats.false_discovery_control(p))


def test_batches_come_back_in_order():
    assert list(in_order(lambda index: index**2, 50)) == [index**2 for index in range(50)]


@pytest.mark.parametrize("rows", [7, 70_000])
def test_answers_without_a_blank_pack_tighter_and_give_the_same_products(rows):
    random, sizes = np.random.default_rng(0), [1, 2, 2, 3, 16, 16, 7, 1]
    starts = np.cumsum([0, *sizes])
    positions = [np.append(NOWHERE, np.arange(size) + start) for size, start in zip(sizes, starts, strict=False)]
    codes = [random.integers(1, size + 1, rows).astype(np.uint8) for size in sizes]
    answers = Indicators(Layout(positions, starts[-1]), codes, rows)
    table = np.hstack([code[:, None] - 1.0 == np.arange(size) for code, size in zip(codes, sizes, strict=True)]) * 1.0
    factors, groups = random.normal(size=(starts[-1], 3)), random.integers(0, 4, rows)

    assert answers.is_complete
    assert_allclose(answers.burt(None), table.T @ table)
    assert_allclose(answers.times(factors), (table @ factors).T, atol=1e-12)
    assert_allclose(answers.by_group(groups, 4, None), np.eye(4)[groups].T @ table)


def test_the_first_least_is_numpys_argmin_even_on_ties():
    for lines in (1, 2, 5, 300):
        values = np.random.default_rng(lines).choice([0, 1, 2.5, np.inf], (lines, 200))
        assert first_least(values).tolist() == values.argmin(axis=0).tolist()


@pytest.mark.parametrize("remembered", [0, 300, 10**6])
def test_a_row_has_the_same_traits_whichever_rows_came_before(remembered, monkeypatch):
    monkeypatch.setattr(filling, "_REMEMBERED_CELLS", remembered)
    random = np.random.default_rng(remembered)
    roots = random.normal(size=(8, 3, 1))
    information, evidence, gaps = (
        roots @ roots.swapaxes(1, 2),
        random.normal(size=(3, 90)),
        random.random((8, 90)) < 0.2,
    )
    found = [filling.traits_of(evidence[:, run], gaps[:, run], information) for run in np.split(np.arange(90), 6)]
    for row, traits in enumerate(np.hstack(found).T):
        strengths, directions = np.linalg.eigh(information[~gaps[:, row]].sum(axis=0))
        expected = evidence[:, row] @ directions / (1 + strengths)
        steps = expected * (np.maximum(strengths / (1 + strengths), 0.25) ** -0.5 - 1)
        assert_allclose(traits, directions @ (expected + np.clip(steps, -1, 1)), atol=1e-9)


def test_a_watcher_follows_each_pass_and_no_later_one():
    shares = []
    with watching(shares.append):
        list(in_order(str, 4))
        list(in_order(str, 1))
    list(in_order(str, 4))
    assert shares == [0, 0.25, 0.5, 0.75, 1, 0]
