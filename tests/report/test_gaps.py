"""Who differs, against crosstabs, means and medians worked out from the data."""

import numpy as np
import pytest

from tests.report.shapes import SCALE
from tests.report.told import AGREE, BY_REGION, DISAGREE, band, first, leaves, page, poll, share
from tests.support import NUMBERS, run, survey

BY_SIDE = {"method": "pca", "variables": [*NUMBERS, "Spend"], "supplementary": {"columns": ["Side"]}}


def sides(n=800):
    return survey(n) | {"Side": np.tile(["Town", "Country"], n // 2).astype(object)}


@pytest.mark.parametrize("weighted", [False, True])
def test_the_widest_gap_is_told_with_each_groups_net(weighted):
    data = poll(Speed={"North": 0.9}, Range={"South": 0.3})
    data["Speed"][::9] = None
    told = first("gap", data, **BY_REGION, dataset={"weight": "w"} if weighted else {})
    assert (told["does"][0], told["first"], told["second"]) == ("Speed", "North", "South")
    assert told["does"][1:] == AGREE
    assert [told["here"], told["there"]] == pytest.approx(
        [share(data, "Speed", AGREE, weighted, Region=it) for it in ("North", "South")]
    )


def test_a_second_gap_that_runs_the_other_way_says_so():
    data = poll(Speed={"North": 0.9}, Range={"South": 0.6})
    also = first("gap", data, **BY_REGION).fact("gap.also.reversed")
    assert leaves(also["what"]) == ["Range"]
    assert [also["here"], also["there"]] == pytest.approx(
        [share(data, "Range", AGREE, Region=it) for it in ("North", "South")]
    )


def test_groups_that_are_alike_have_no_finding():
    assert page(run(poll(), **BY_REGION), "gap") == []


def test_a_middle_answer_is_never_quoted_alone():
    """The north has fewer who agree, and more who agree at all: “Agree” alone would say the reverse of the truth."""
    data = poll()
    for region, counts in (("North", [2, 3, 5, 5, 85]), ("South", [8, 10, 12, 60, 10])):
        rows = data["Region"] == region
        data["Speed"][rows] = np.resize(np.repeat(SCALE, counts), rows.sum())
    built = run(data, **BY_REGION)
    told = page(built, "gap")[0]
    assert (told["first"], told["here"]) == ("North", pytest.approx(share(data, "Speed", AGREE, Region="North")))
    quoted = {cell.category for it in page(built) for cell in it.cells if cell.variable in data}
    assert quoted <= {" / ".join(AGREE), " / ".join(DISAGREE)}


def test_an_even_number_is_quoted_by_its_mean():
    data = sides()
    data["Spend"] = np.random.default_rng(1).normal(50, 10, 800) + 12 * (data["Side"] == "Town")
    told = first("gap", data, **BY_SIDE)
    assert (told["first"], told["second"]) == (["Side", "Town"], ["Side", "Country"])
    assert [told["here"], told["there"]] == pytest.approx([data["Spend"][at::2].mean() for at in (0, 1)])


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("unit", [1e-3, 1, 1e4])
def test_a_skewed_number_is_quoted_by_its_median(weighted, unit, tiny_batches):
    tiny_batches(300)
    data = sides()
    data["Spend"] = unit * np.random.default_rng(1).lognormal(3 + 1.2 * (data["Side"] == "Town"), 1.2)
    data["Spend"][:40] = np.nan
    # Whole weights, so that numpy's plain median of the repeated rows is the answer.
    data["w"] = 1 + 3 * (data["Spend"] > 40 * unit) * weighted
    told = first("gap", data, **BY_SIDE, dataset={"weight": "w"} if weighted else {})
    medians = [np.nanmedian(np.repeat(data["Spend"][at::2], data["w"][at::2])) for at in (0, 1)]
    assert told.facts[1].values["what"].key == "quantity.this.median"
    assert [told["here"], told["there"]] == pytest.approx([float(f"{it:.3g}") for it in medians])
    assert [it.value for it in told.evidence.gaps[0].cells][::-1] == pytest.approx(medians, rel=1e-3)


@pytest.mark.parametrize("weighted", [False, True])
def test_zeros_and_ones_are_quoted_as_percentages(weighted):
    data = sides()
    data["Spend"] = np.random.default_rng(1).binomial(1, np.where(data["Side"] == "Town", 0.6, 0.2)).astype(float)
    data["Spend"][:40] = np.nan
    told = first("gap", data, **BY_SIDE, dataset={"weight": "w"} if weighted else {})
    town = np.average(data["Spend"][40::2], weights=data["w"][40::2] if weighted else None)
    assert (told["here"], told.raw("here").unit) == (pytest.approx(100 * town), "%")


def test_an_active_nominal_column_is_set_against_a_measure():
    data = sides()
    data["Spend"] = np.random.default_rng(1).normal(50, 10, 800) + 25 * (data["Side"] == "Country")
    told = first("gap", data, method="famd", variables=[*NUMBERS, "Spend", "Side"])
    assert (told["what"], told["first"]) == ("Spend", ["Side", "Country"])
    assert told["here"] == pytest.approx(data["Spend"][1::2].mean())


def test_a_handful_of_people_do_not_make_the_widest_gap():
    data = poll(Speed={"North": 0.6})
    data["Region"][np.flatnonzero(data["Staff"] == SCALE[-1])[:12]] = "Isles"
    told = first("gap", data, **BY_REGION, min_group=5)
    assert (told["does"][0], told["first"], told["second"]) == ("Speed", "North", "South")


def habits(n=3000, seed=0):
    """Smoking goes a little with age and region. Marriage goes far more with age, as it always does."""
    random = np.random.default_rng(seed)
    age, north = random.uniform(18, 80, n), random.random(n) < 0.5
    smokes = random.random(n) < 0.5 - age / 200 + 0.1 * north
    columns = {
        "Married": random.random(n) < age / 70 - 0.2,
        "Smokes": smokes,
        "Drinks": random.random(n) < 0.3 + 0.3 * smokes,
    }
    data = {name: np.where(it, "Yes", "No").astype(object) for name, it in columns.items()}
    groups = {"Region": np.where(north, "North", "South"), "Hand": random.choice(["Left", "Right"], n)}
    return data | {"Age": age} | {name: it.astype(object) for name, it in groups.items()}


HABITS = {
    "method": "mca",
    "variables": ["Married", "Smokes", "Drinks"],
    "supplementary": {"columns": ["Age", "Region", "Hand"]},
}


def test_the_subject_comes_before_the_obvious_and_is_broken_down_by_each_grouping():
    data = habits()
    (told,) = (it for it in page(run(data, **HABITS), "gap") if it.cells[0].variable != "Drinks")
    assert [(it.question.name, it.by) for it in told.evidence.gaps] == [("Smokes", "Age"), ("Smokes", "Region")]
    for cell in told.evidence.gaps[0].cells:
        rows = band(data, "Age", cell.group)
        assert (cell.n, cell.value) == (rows.sum(), pytest.approx(np.mean(data["Smokes"][rows] == "Yes")))
        assert 0.3 < rows.mean() < 0.37
    assert leaves(told.fact("gap.none.by")["by"]) == ["Hand"]


def test_the_title_says_which_column_is_the_subject():
    assert first("structure", habits(), **HABITS, title="Who drinks").cells[0].variable == "Drinks"


def test_a_tie_for_the_top_is_not_called_the_highest():
    data = sides(3000)
    data["Side"] = np.tile(["East", "West", "North", "South"], 750).astype(object)
    data["Spend"] = np.tile([60, 60.01, 50, 40], 750) + np.repeat(np.random.default_rng(1).normal(0, 10, 750), 4)
    assert first("gap", data, **BY_SIDE).keys[0] == "gap.value.lowest"


def test_a_second_question_is_not_said_to_go_the_same_way_where_a_third_group_is_its_extreme():
    data = sides(900)
    data["Side"] = np.tile(["East", "West", "North"], 300).astype(object)
    noise = np.random.default_rng(1).normal(0, 10, (2, 900))
    data |= {"Spend": np.tile([80, 40, 60], 300) + noise[0], "x0": np.tile([50, 42, 70], 300) + noise[1]}
    told = first("gap", data, **BY_SIDE, title="Spend")
    assert (told["what"], told["first"][-1], told["second"][-1], told.keys[2:]) == ("Spend", "East", "West", [])


def test_a_slope_on_the_subject_is_found_and_never_called_chance():
    data = {name: it[:400] for name, it in habits().items()}
    data["Grade"] = np.repeat(["A", "B", "C", "D", "E"], 80).astype(object)
    data["Smokes"] = np.where(np.arange(400) % 80 < np.repeat([14, 19, 25, 30, 35], 80), "Yes", "No").astype(object)
    spec = HABITS | {
        "supplementary": {"columns": ["Grade"]},
        "columns": {"Grade": {"type": "ordinal", "answers": list("ABCDE")}},
    }
    told = first("gap", data, **spec)
    assert [told["here"], told["there"]] == pytest.approx([35 / 80, 14 / 80])


@pytest.mark.parametrize(("own", "drawn"), [(0, ["Chocolate"]), (12, ["Chocolate", "Bar"])])
def test_a_gap_that_the_first_grouping_accounts_for_is_not_told_beside_it(own, drawn):
    random = np.random.default_rng(0)
    chocolate = random.random(2000) < 0.5
    bar = random.random(2000) < np.where(chocolate, 0.6, 0.05)
    data = {name: np.where(it, "Yes", "No").astype(object) for name, it in (("Chocolate", chocolate), ("Bar", bar))}
    data["Sales"] = random.normal(40, 8, 2000) + 25 * chocolate + own * bar
    told = first("structure", data, method="famd", title="What makes sales")
    assert [it.by for it in told.evidence.gaps] == drawn


def test_the_one_question_that_runs_against_the_rest_does_not_stand_for_a_group():
    shifts = {"Price": 0.6, "Speed": 0.6, "Range": 0.6, "Staff": -0.7}
    data = poll(8000, levels=(0,) * 4, **{name: {"North": it} for name, it in shifts.items()})
    assert first("gap", data, **BY_REGION)["first"] == "North"


def test_a_handful_of_a_large_sample_is_not_quoted_as_an_end():
    data = poll(2000, Speed={"North": 0.8})
    data["Region"][:12], data["Speed"][:12] = "Isle", SCALE[0]
    told = first("gap", data, **BY_REGION)
    assert (told["first"], told["second"]) == ("North", "South")


def test_a_smaller_group_that_is_plainly_the_highest_is_named():
    random = np.random.default_rng(0)
    side = np.repeat(np.array([f"Land {it}" for it in "ABCDEFG"], dtype=object), [200] * 6 + [40])
    data = survey(len(side)) | {"Side": side}
    data["Spend"] = 50 + random.normal(size=len(side)) + 0.6 * (side == "Land A") + 2 * (side == "Land G")
    told = first("gap", data, **BY_SIDE)
    assert (told["first"][-1], told["here"]) == ("Land G", pytest.approx(data["Spend"][-40:].mean()))
