"""What marks the rows of a contingency table, against shares worked out from its counts."""

import numpy as np
import pytest

from tests.report.test_structure import table
from tests.report.told import leaves, page
from tests.support import run

TRAITS = ["Cheap", "Tasty", "Quick", "Healthy", "Classy", "Sweet", "Local"]
BRANDS = ["Acme", "Bolt", "Cork", "Dune", "Echo"]
IMAGE = np.array(
    [
        [300, 60, 200, 40, 20, 60, 50],
        [280, 70, 210, 40, 20, 60, 50],
        [40, 90, 50, 260, 60, 40, 60],
        [20, 100, 20, 30, 420, 50, 40],
        [60, 200, 60, 40, 70, 190, 50],
    ]
)


def told_of(data, **spec):
    return {it.keys[0]: it for it in page(run(data, method="ca", axes=2, **spec))}


def test_a_row_stands_out_only_for_a_column_on_which_it_is_the_highest():
    shares = IMAGE / IMAGE.sum(axis=1, keepdims=True)
    told = told_of(table(BRANDS, TRAITS, IMAGE))["table.sides"]
    assert len(told.sentences) == 2
    for values in (it.values for it in told.sentences):
        row, column = BRANDS.index(*leaves(values["row"])), TRAITS.index(*leaves(values["column"]))
        assert values["here"] == pytest.approx(shares[row, column]) == pytest.approx(shares[:, column].max())
        assert values["there"] == pytest.approx(IMAGE[:, column].sum() / IMAGE.sum())


def test_the_map_names_the_two_rows_that_are_most_alike_and_the_most_distinct():
    told = told_of(table(BRANDS, TRAITS, IMAGE))["table.likeness"]
    assert ({told["first"], told["second"]}, told["alone"]) == ({"Acme", "Bolt"}, "Dune")


def test_brands_are_described_by_their_traits_whichever_side_they_are_on():
    turned = told_of(table(TRAITS, BRANDS, IMAGE.T), report={"table_columns": "Brands"})["table.higher"]
    assert (turned["column"], turned["first"], turned["here"]) == ("Classy", "Dune", pytest.approx(420 / 680))


def test_years_are_told_as_a_rise_or_a_fall_with_where_it_ended():
    counts = np.array([[660, 240, 100], [400, 400, 200], [130, 570, 300], [330, 420, 250]])
    data = table(["2001", "2002", "2003", "2004"], ["Film", "Press", "Law"], counts)
    assert "table.course.down" not in told_of(data, columns={"name": {"label": "Year of birth"}})
    told = told_of(data, columns={"name": {"label": "Year"}})["table.course.down"]
    assert (told["column"], told["first"], told["second"]) == ("Film", "2001", "2003")
    assert [told["before"], told["after"], told["share"]] == pytest.approx([0.66, 0.13, 0.33])


def test_the_largest_row_is_told_where_the_counts_are_of_things():
    counts = np.array([[900, 500, 100], [200, 100, 200], [100, 300, 100]])
    told = told_of(
        table(["Wiring", "Arson", "Candles"], ["Small", "Large", "Total loss"], counts), report={"subjects": "fires"}
    )
    shares = counts.sum(axis=1) / counts.sum()
    assert (told["table.largest"]["row"], told["table.largest"]["share"]) == ("Wiring", pytest.approx(shares[0]))


def test_a_column_that_runs_the_same_way_is_not_called_the_reverse():
    counts = np.array([[800, 100, 50, 50], [400, 200, 90, 310], [200, 400, 300, 100], [10, 500, 460, 30]])
    scale = {"type": "ordinal", "answers": ["Never", "Rarely", "Weekly", "Daily"]}
    data = {"Age": np.repeat(["18-24", "25-34", "35-64", "65+"], 4), "Use": scale["answers"] * 4, "n": counts.ravel()}
    built = run(data, method={"name": "ca", "cross": ["Age", "Use"]}, dataset={"count": "n"}, columns={"Use": scale})
    told = page(built)[0]
    assert (told["column"], told["here"]) == ("Never", pytest.approx(0.8))
    assert {"Weekly", "Daily"} < set(leaves(told.fact("table.reverse")["column"]))


def test_of_three_level_columns_none_is_the_commonest():
    counts = np.array([[300, 100, 51], [100, 250, 100], [55, 103, 300]])
    assert "table.commonest" not in told_of(table(["Ash", "Elm", "Oak"], ["Web", "Radio", "Press"], counts))


YEARS = [str(it) for it in range(1970, 2010, 10)]
MEDIA = np.array([[700, 100, 50], [550, 250, 50], [300, 450, 100], [100, 200, 550]])


def over_the_years(counts):
    return told_of(table(YEARS, TRAITS, np.hstack([counts, np.full((4, 4), 30)])))


def test_a_leaders_run_gives_its_first_share_and_then_its_last():
    run_of = over_the_years(MEDIA)["table.sides"].sentences[0].values
    assert [run_of["start"], run_of["end"]] == pytest.approx([700 / 970, 550 / 970])


def test_no_column_leads_where_two_are_level():
    level = np.where(MEDIA == 450, 300, MEDIA)
    assert all("table.leads.run" not in it.keys for it in over_the_years(level).values())


def test_of_two_columns_only_one_is_told():
    data = {"Year": YEARS, "Yes": np.array([900, 700, 400, 100]), "No": np.array([100, 300, 600, 950])}
    assert sum(it.keys[0].startswith("table.course") for it in page(run(data, method="ca"))) == 1
