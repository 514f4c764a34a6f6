"""A page tells of the outcome that its spec names, and says nothing of it that the rows do not bear out."""

import numpy as np
import pytest
from scipy import stats

from tests.report.test_claims import said
from tests.report.test_structure import overall, table
from tests.report.told import AGREE, BY_REGION, page, poll, share
from tests.support import in_waves, run

BY_ARM = {"method": "pca", "supplementary": {"columns": ["Arm"]}, "report": {"outcome": "Pain"}}


def trial(errors, n=400):
    """The two arms are so many standard errors apart on the outcome, and level on all else."""
    arm, noise = (
        np.repeat(np.array(["Drug", "Placebo"], dtype=object), n // 2),
        stats.norm.ppf(np.linspace(0.01, 0.99, n // 2)),
    )
    pain = 50 + np.concatenate([noise, noise[::-1] + errors * noise.std(ddof=1) * np.sqrt(4 / n)])
    return {name: np.tile(it, 2) for name, it in overall(n // 2).items()} | {"Pain": pain, "Arm": arm}


@pytest.mark.parametrize(("errors", "kind"), [(2.5, "gap"), (2.1, "nothing")])
def test_the_outcome_by_the_first_grouping_has_a_test_of_its_own_and_is_told_either_way(errors, kind):
    data = trial(errors)
    drug, placebo = np.split(data["Pain"], 2)
    assert (stats.ttest_ind(drug, placebo).pvalue < 0.02) == (kind == "gap")
    (told,) = page(run(data, **BY_ARM), kind)
    assert [told["here"], told["there"]] == pytest.approx([placebo.mean(), drug.mean()])


def test_the_same_gap_is_not_claimed_where_it_was_not_asked_for():
    assert page(run(trial(2.5), **BY_ARM | {"report": {}}), "gap") == []


def test_an_outcome_that_fell_and_came_back_is_not_called_steady():
    waves = [overall(800) | {"Pain": np.linspace(45, 55, 800) - dip} for dip in (0, 3, 0.05, 0)]
    for at, wave in enumerate(waves):
        wave["Alpha"] = wave["Alpha"] + 4 * (at > 0)
    told = page(run(in_waves(*waves), method="pca", waves="year", report={"outcome": "Pain"}), "change")[0]
    assert (told.keys[0], told["wave"], told["value"]) == ("steady.subject.back", "2021", pytest.approx(47))


def test_a_change_in_a_skewed_average_gives_the_median():
    pay = np.random.default_rng(0).lognormal(3, 0.9, 1001)
    data = in_waves(*(overall(1001) | {"Pain": it * pay, "Arm": np.resize(["A", "B"], 1001)} for it in (1, 1.4)))
    told = page(run(data, **BY_ARM, waves="year"), "change")[0]
    assert told.fact("change.median")["value"].value == pytest.approx(1.4 * np.median(pay), rel=0.005)


def test_a_change_says_which_of_three_groups_made_most_of_it():
    earlier, later = poll(6000), poll(6000, seed=1, Speed={"North": 1})
    for data in (earlier, later):
        data["Region"][::3] = "West"
    data = in_waves(earlier, later)
    (told,) = (it for it in page(run(data, **BY_REGION, waves="year")) if "change.most" in it.keys)
    assert (told["among"], told["still_among"]) == ("North", "South")
    assert told.fact("change.most")["after"] == pytest.approx(share(data, "Speed", AGREE, Region="North", year="2021"))


def test_a_still_wave_does_not_chart_the_samples_make_up():
    data = in_waves(poll(400), poll(400, seed=1))
    data["Sex"] = np.where(np.arange(800) % 100 < np.repeat([48, 54], 400), "Boys", "Girls").astype(object)
    spec = BY_REGION | {"variables": ["Price", "Speed", "Sex"], "waves": "year"}
    spec["columns"] = {it: spec["columns"][it] for it in ("Price", "Speed")}
    (told,) = page(run(data, **spec), "steady")
    assert {it.variable for it in told.evidence.changes} == {"Price", "Speed"}


def test_a_band_that_holds_one_value_is_named_by_it():
    data = overall(900)
    data["Premium"] = np.resize([0, 0.2, 0.4], 900)
    data["Alpha"] -= 60 * data["Premium"]
    spec = {"variables": ["Alpha", "Premium"], "columns": {"Premium": {"unit": "$"}}, "report": {"outcome": "Alpha"}}
    (gap,) = page(run(data, method="pca", **spec), "structure")[0].evidence.gaps
    assert [it.group for it in gap.cells] == ["$0", "$0.20", "$0.40"]


def test_a_ranking_names_the_question_that_a_stray_code_kept_out():
    data = {
        name: np.clip(np.round(it / 10 - 2 + at / 4), 1, 5)
        for at, (name, it) in enumerate(overall(E=(0.8, 0), F=(0.8, 0)).items())
    }
    data["E"][0] = 9
    assert "“E” is not ranked" in said(run(data, method="pca"), "level")


def test_a_column_that_leads_with_its_usual_share_does_not_mark_a_row():
    counts = np.array([[550, 50, 50, 350], [50, 550, 50, 350], [50, 50, 550, 350], [217, 217, 216, 350]]) * 4
    built = run(table(["Ashby", "Burton", "Clayford", "Dunham"], ["Foot", "Bike", "Bus", "Car"], counts), method="ca")
    assert page(built)[0].keys[0] == "table.leads.pairs"
    assert "Dunham" not in page(built)[0].labels


def test_a_figure_that_rises_and_falls_by_turns_is_compared_with_the_wave_before_last():
    data = in_waves(*(poll(seed=at, Speed=0.6 * (at % 2)) for at in range(6)))
    told = page(run(data, **BY_REGION, waves="year"), "change")[0]
    assert (told.keys[0], told["wave"]) == ("change.by_turns", "2023")
    assert told["value"] == pytest.approx(share(data, "Speed", AGREE, year="2023"))


def test_a_link_quotes_the_outer_thirds_of_a_number_though_one_is_small():
    data = overall(92)
    data["Beta"] = np.select([data["Beta"] > it for it in np.quantile(data["Beta"], [60 / 92, 28 / 92])], [3, 2], 1)
    (gap,) = page(run(data, method="pca", variables=["Alpha", "Beta"], report={"outcome": "Alpha"}))[0].evidence.gaps
    assert [gap.high.value, gap.low.value] == pytest.approx([data["Alpha"][data["Beta"] == it].mean() for it in (3, 1)])


def test_those_who_cannot_vote_not_voting_is_no_finding():
    random = np.random.default_rng(0)
    registered = random.random(900) < 0.8
    voted, talks = registered & (random.random(900) < 0.7), random.random(900) < 0.5
    columns = {"Voted": voted, "Registered": registered, "Talks": talks ^ (voted & (random.random(900) < 0.6) & ~talks)}
    data = {name: np.where(it, "Yes", "No").astype(object) for name, it in columns.items()}
    cells = [cell for it in page(run(data, method="mca", report={"outcome": "Voted"})) for cell in it.cells]
    assert {"Voted", "Talks"} in [{it.variable, it.by} for it in cells]
    assert {"Voted", "Registered"} not in [{it.variable, it.by} for it in cells]


def test_a_table_says_that_its_small_rows_are_not_drawn():
    counts = np.array([[550, 50, 400], [50, 550, 400], [200, 200, 600], [4, 3, 2]])
    built = run(table(["Ashby", "Burton", "Clayford", "Dunham"], ["Foot", "Bike", "Car"], counts), method="ca")
    assert page(built)[0].evidence.caption.key == "measured.large"
