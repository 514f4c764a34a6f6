"""A contingency table with waves is told as it stands in the latest one."""

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from reportgen.findings import material
from tests.report.test_claims import said
from tests.report.told import page
from tests.support import run

ROWS, COLUMNS = ["North", "South", "East"], ["TV", "Web", "Yes"]
BEFORE = np.array([[700, 200, 100], [500, 300, 200], [300, 400, 300]])
AFTER = np.array([[50, 750, 200], [300, 500, 200], [600, 300, 200]])


def counted(*waves, **spec):
    data = {"Region": np.array(ROWS * len(waves), dtype=object), **dict(zip(COLUMNS, np.vstack(waves).T, strict=True))}
    data["year"] = np.repeat([str(2020 + at) for at in range(len(waves))], len(ROWS)).astype(object)
    return run(data, method="ca", waves="year", **{"dataset": {"label": "Region"}} | spec)


def crossed(*waves):
    cells = [
        (str(2020 + at), ROWS[row], COLUMNS[column]) for at in range(len(waves)) for row, column in np.ndindex(3, 3)
    ]
    lines = np.repeat(np.array(cells, dtype=object), np.ravel(waves), axis=0)
    data = dict(zip(["year", "Region", "Source"], lines.T, strict=True))
    return run(data, method={"name": "ca", "cross": ["Region", "Source"]}, waves="year")


@pytest.mark.parametrize("build", [counted, crossed])
def test_the_shares_are_those_of_the_latest_wave(build):
    built, shares = build(BEFORE, AFTER), AFTER / AFTER.sum(axis=1, keepdims=True)
    figures = [it for told in page(built, "structure") for it in told.figures]
    known = [*shares.ravel(), *AFTER.sum(axis=0) / AFTER.sum()]
    assert len(figures) > 1
    assert all(np.isclose(it, known).any() for it in figures)
    (table,) = (it for part in built.document.sections for it in part.exhibits() if it.name == "latest_row_profiles")
    printed = dict(zip(table.columns[0].cells, next(it for it in table.columns if it.title == "TV").cells, strict=True))
    assert ([printed[it] for it in ROWS], table.subtitle) == (pytest.approx(shares[:, 0]), "2021")


def test_ticks_are_shares_of_the_base():
    table = counted(BEFORE, AFTER, dataset={"label": "Region", "base": 1000}).interpretation.wave_table
    assert table.quoted == pytest.approx(AFTER / 1000)


@pytest.mark.parametrize("step", [0, 20, 35, 60])
def test_the_latest_wave_is_tested_on_its_own(step):
    after = np.array([[400 + step, 400 - step, 200], [400, 400, 200], [400 - step, 400 + step, 200]])
    assert bool(page(counted(BEFORE, after), "nothing")) == (chi2_contingency(after).pvalue > 0.05)


def test_a_table_too_large_for_that_names_its_wave(monkeypatch):
    monkeypatch.setattr(material, "MOST_CELLS", 4)
    assert "In 2020: " in said(counted(BEFORE, AFTER))


def test_a_column_called_yes_is_named():
    assert "“Yes” is more common than in 2020." in said(counted(BEFORE, BEFORE * [1, 1, 3]))


def test_a_column_that_is_small_in_a_wave_has_no_figures_by_row():
    built = crossed(BEFORE, np.array([[50, 750, 2], [300, 500, 0], [600, 300, 0]]))
    told = {it["category"] for it in built.results["tables"] if it["wave"] == "2021" and it["by"]}
    assert (told, built.interpretation.wave_table.columns) == ({"Web"}, ["Web", "TV + Yes"])
