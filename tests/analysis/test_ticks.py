"""A contingency table whose cells are shares, percentages or ticks of a base of respondents."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import reportgen
from reportgen.text.refusal import Refusal
from tests.support import build, in_waves

# Small has the larger share of its own ticks on Cheap, and Big the larger share of respondents.
SHARES = np.array([[0.5, 0.8, 0.7, 0.75], [0.3, 0.05, 0.1, 0.05], [0.1, 0.6, 0.2, 0.1], [0.2, 0.1, 0.55, 0.3]])
BRANDS, ATTRIBUTES = ["Big", "Small", "Chic", "Green"], ["Cheap", "Modern", "Healthy", "Local"]


def table(cells):
    return {"brand": np.array(BRANDS, dtype=object)} | dict(zip(ATTRIBUTES, cells.T, strict=True))


@pytest.mark.parametrize("cells", [SHARES, 100 * SHARES + 0.5, np.array([[33, 33, 33, 0], [25, 25, 25, 26]] * 2)])
def test_shares_and_percentages_need_a_base(cells):
    with pytest.raises(Refusal, match=r"dataset\.base"):
        build(table(cells), method="ca")


def test_weighted_counts_go_through_once_they_have_a_unit():
    built = build(table(100 * SHARES + 0.5), method="ca", columns={name: {"unit": "people"} for name in ATTRIBUTES})
    assert built["sample"]["n"] == pytest.approx(100 * SHARES.sum() + 8)


@pytest.mark.parametrize("cells", [SHARES, (100 * SHARES).round(), (600 * SHARES).round()])
def test_every_form_is_analysed_as_its_ticks(cells):
    built, ticks = build(table(cells), method="ca", dataset={"base": 600}), (600 * SHARES).round()
    expected = np.outer(ticks.sum(axis=1), ticks.sum(axis=0)) / ticks.sum()
    assert built["tests"]["chi2"]["statistic"] == pytest.approx(((ticks - expected) ** 2 / expected).sum())
    assert_allclose(built["contingency"]["shares"], SHARES)
    for cell in built["contingency"]["cells"]:
        at = BRANDS.index(cell["row"]), ATTRIBUTES.index(cell["column"])
        assert (cell["share"], cell["expected"]) == pytest.approx((SHARES[at], expected[at] / 600))


def test_a_cell_cannot_pass_the_base():
    with pytest.raises(Refusal, match="more than all the 400"):
        build(table(600 * SHARES), method="ca", dataset={"base": 400})


def test_pooled_waves_each_have_the_base():
    waves = {"column": "year", "reference": "all"}
    data = in_waves(table(SHARES), table(SHARES / 2))
    built = build(data, method="ca", variables=ATTRIBUTES, dataset={"base": 600, "label": "brand"}, waves=waves)
    assert_allclose(built["contingency"]["shares"], 0.75 * SHARES)


def test_the_report_quotes_respondents_and_never_a_total_of_ticks():
    spec = {"method": "ca", "dataset": {"base": 600}, "report": {"subjects": "brands"}}
    result = reportgen.analyse(spec, pd.DataFrame(table(SHARES)))
    assert "80% tick “Modern” for “Big”" in " ".join(result.findings["text"])
    assert_allclose(result.tables["respondent_shares"].iloc[:, 1:], SHARES)
    assert "row_profiles" not in result.tables and f"{600 * SHARES.sum():,.0f}" not in result._repr_html_()
    assert_allclose(result.project(pd.DataFrame(table(SHARES))).filter(like="coord"), result.rows.filter(like="coord"))
