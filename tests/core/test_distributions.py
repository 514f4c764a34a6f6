"""Tail probabilities and critical values, against SciPy's."""

import numpy as np
import pytest
from scipy import stats

from reportgen.inference.distributions import chi2_95, chi2_tail, f_tail, normal_two_sided, t_critical, t_tails

pytestmark = pytest.mark.filterwarnings("error")


def spread(seed, low, high, size=2000):
    return np.exp(np.random.default_rng(seed).uniform(np.log(low), np.log(high), size))


def test_student_tails_keep_their_digits_far_out():
    t, df = spread(0, 1e-4, 1e3, 20_000), spread(1, 1, 1e9, 20_000)
    np.testing.assert_allclose(t_tails(-t, df), 2 * stats.t.sf(t, df), rtol=1e-9, atol=1e-290)


def test_student_tails_near_zero_and_under_one_degree_of_freedom():
    t, df = spread(0, 1e-6, 1e15), spread(1, 1e-6, 2)
    np.testing.assert_allclose(t_tails(t, df), 2 * stats.t.sf(t, df), rtol=1e-6)


def test_student_at_the_edges():
    found = t_tails([0, np.inf, np.nan, 3, 3, 1.959963984540054], [5, 5, 5, 0, np.nan, np.inf])
    np.testing.assert_allclose(found, [1, 0, np.nan, 1, 1, 0.05], rtol=1e-12, atol=1e-300)
    assert t_tails(np.ones((2, 3)), 4).shape == (2, 3)
    assert t_tails([], []).shape == t_critical([]).shape == (0,)
    assert np.isnan(t_critical([0, -1, np.nan])).all()
    assert t_critical(1e-9) > 1e60


@pytest.mark.parametrize(("low", "high", "tolerance"), [(0.05, 1, 1e-5), (1, 1e12, 1e-11)])
def test_critical_values_of_student(low, high, tolerance):
    df = spread(2, low, high)
    np.testing.assert_allclose(t_critical(df), stats.t.isf(0.025, df), rtol=tolerance)


@pytest.mark.parametrize(("most", "tolerance"), [(1e3, 1e-10), (1e7, 1e-6)])
def test_chi_square_and_f_tails(most, tolerance):
    df, other, p = spread(3, 0.2, most, 400), spread(4, 0.5, most, 400), spread(5, 1e-40, 1, 400)
    p[::2] = np.linspace(0.001, 0.999, 200)
    chi2 = stats.chi2.isf(p, df)
    np.testing.assert_allclose(list(map(chi2_tail, chi2, df)), stats.chi2.sf(chi2, df), rtol=tolerance)
    np.testing.assert_allclose(
        list(map(f_tail, chi2 / df, df, other)), stats.f.sf(chi2 / df, df, other), rtol=tolerance
    )


def test_chi_square_and_f_at_the_edges():
    edges, expected = [-1, 0, 1e300, np.inf, np.nan], [1, 1, 0, 0, np.nan]
    np.testing.assert_array_equal([chi2_tail(it, 3) for it in edges], expected)
    np.testing.assert_array_equal([f_tail(it, 3, 8) for it in edges], expected)
    assert chi2_tail(5, 0) == f_tail(5, 0, 3) == 1


def test_critical_values_of_chi_square_and_normal_tails():
    df, z = [1, 2, 3, 7.5, 40, 10_000], np.linspace(-30, 30, 60).reshape(6, 10)
    np.testing.assert_allclose(list(map(chi2_95, df)), stats.chi2.isf(0.05, df), rtol=1e-11)
    np.testing.assert_allclose(normal_two_sided(z), 2 * stats.norm.sf(np.abs(z)), rtol=1e-11)
