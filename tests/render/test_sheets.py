"""The topline and the crosstabs of a real build, against pandas and SciPy."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook
from scipy import stats

from reportgen.render.workbook import write_workbook
from reportgen.tables.cells import Cell, Contrast
from reportgen.tables.pairs import Lead, leads_of
from tests import support


@pytest.fixture(scope="module")
def frame():
    random = np.random.default_rng(3)
    team = np.tile(np.repeat(["North", "South", "West", "Yard"], [300, 300, 80, 20]), 2)
    made = {"team": team, "year": np.repeat(["2023", "2024"], 700), "w": random.uniform(0.5, 2, 1400)}
    chance = np.where(team == "North", 0.7, np.where(team == "Yard", 0.99, 0.3))
    made |= {name: np.where(random.random(1400) < chance, "Yes", "No") for name in ("q1", "q2", "q3")}
    return pd.DataFrame(made)


@pytest.fixture(scope="module")
def book(frame):
    spec = {"method": "mca", "variables": ["q*"], "supplementary": {"columns": ["team"]}, "waves": "year"}
    build = support.run({name: frame[name].to_numpy() for name in frame}, dataset={"weight": "w"}, **spec)
    return load_workbook(io.BytesIO(write_workbook(build.document_for(["xlsx"])).content))


def rows_of(sheet):
    return [list(row) for row in sheet.iter_rows(min_row=4, values_only=True)]


def share(rows):
    return np.average(rows.q1 == "Yes", weights=rows.w)


def test_the_sheets_come_in_order_and_each_question_has_its_link(book):
    assert book.sheetnames[:5] == ["Contents", "topline", "crosstabs", "trends", "group_trends"]
    links = [(row[0].hyperlink.location, row[1].value) for row in book["Contents"] if row[0].hyperlink]
    assert [book["crosstabs"][place.partition("!")[2]].value for place, _ in links[-3:]] == ["q1", "q2", "q3"]


def test_the_topline_has_this_wave_the_last_and_the_change_in_points(book, frame):
    titles, *rows = rows_of(book["topline"])
    now, before = (share(frame[frame.year == it]) for it in ("2024", "2023"))
    yes = next(it for it in rows if it[0] == "Yes")
    assert titles[:5] == ["Question", "2024", "95% margin (±)", "2023", "Change"]
    assert [yes[1], *yes[3:5]] == pytest.approx([now, before, 100 * (now - before)])


def test_crosstabs_have_both_bases_letters_and_low_bases(book, frame):
    sheet, latest = book["crosstabs"], frame[frame.year == "2024"]
    titles, letters, _, unweighted, weighted, *rows = (it[:6] for it in rows_of(sheet))
    teams = [own for _, own in latest.groupby("team")]
    assert (titles[1:], letters[2:]) == (["Everyone", "North", "South", "West", "Yard"], [*"ABCD"])
    assert unweighted == ["Unweighted base", 700, 300, 300, 80, 20]
    assert weighted[2:] == pytest.approx([it.w.sum() / latest.w.mean() for it in teams])
    yes = next(at for at, row in enumerate(rows) if row[0] == "Yes")
    assert rows[yes][2:] == pytest.approx([share(it) for it in teams])
    # The yard is highest, but too small to be tested.
    assert [it or "" for it in rows[yes + 1][2:]] == ["B C", "", "", ""]
    assert ['"*"' in cell.number_format for cell in sheet[9 + yes][2:6]] == [False, False, True, True]
    assert sheet.freeze_panes == "B6"


def mean_cell(group, values, variable="x"):
    n, sd = len(values), values.std()
    return Cell(None, variable, None, "by", group, n, values.mean(), sd / np.sqrt(n - 1), n, n - 1, n, sd)


def test_letters_agree_with_a_t_test_and_few_capitals_come_by_chance():
    random, cells, expected = np.random.default_rng(0), [], {}
    for row in range(400):
        groups = dict(zip("abc", random.normal(size=(3, 200)), strict=True))
        cells += [mean_cell(name, values, str(row)) for name, values in groups.items()]
        for high, low in ("ab", "ba", "ac", "ca", "bc", "cb"):
            expected[str(row), high, low] = 2 * stats.ttest_ind(groups[high], groups[low], alternative="greater").pvalue
    leads = leads_of(cells)
    found = {(key[0], key[3], lead.group) for key, own in leads.items() for lead in own}
    assert {it for it, p in expected.items() if p < 0.04} <= found <= {it for it, p in expected.items() if p < 0.05}
    assert len(found) > 30
    assert not any(lead.is_firm for own in leads.values() for lead in own)


def test_two_groups_use_their_own_test_unless_the_rest_holds_others():
    low, high = (mean_cell(name, np.tile([0.0, 1.0], 50) + shift) for name, shift in (("a", 0), ("b", 0.05)))
    exact = replace(low, versus_rest=Contrast(-0.05, 0.01, 0.02, 1e-6, 1e-5))
    assert leads_of([exact, high]) == {high.key: [Lead("a", True)]}
    assert leads_of([replace(low, versus_rest=Contrast(-0.3, 0.01, 0.02, 1e-6, 1e-5)), high]) == {}
