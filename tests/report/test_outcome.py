"""A page tells of the outcome that its spec names, and says nothing of it that the rows do not bear out."""

import numpy as np
import pytest
from scipy import stats

from tests.report.test_claims import said
from tests.report.test_structure import NAMES, overall, table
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


@pytest.mark.parametrize(("errors", "kind"), [(2.5, "gap"), (2.1, "nothing"), (1.5, "nothing")])
def test_the_outcome_by_the_first_grouping_has_a_test_of_its_own_and_is_told_either_way(errors, kind):
    data = trial(errors)
    drug, placebo = np.split(data["Pain"], 2)
    assert (stats.ttest_ind(drug, placebo).pvalue < 0.02) == (kind == "gap")
    (told,) = (it for it in page(run(data, **BY_ARM), kind) if it.keys[0] != "structure.none")
    assert [told["here"], told["there"]] == pytest.approx([placebo.mean(), drug.mean()])
    assert (told.keys[0] == "gap.none") == (stats.ttest_ind(drug, placebo).pvalue > 0.05)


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


@pytest.mark.parametrize(("bend", "is_unrelated"), [(0, True), (8, False)])
def test_a_u_shaped_link_is_not_called_no_link(bend, is_unrelated):
    data = overall(2001) | {"Year": np.linspace(-1, 1, 2001)}
    data["Alpha"] += bend * data["Year"] ** 2
    assert abs(np.corrcoef(data["Alpha"], data["Year"])[0, 1]) < 0.05
    told = page(run(data, method="pca", report={"outcome": "Alpha"}), "structure")[0]
    assert ("structure.apart" in told.keys) == is_unrelated


def test_two_classes_that_hardly_overlap_are_told_by_their_averages():
    data = overall(200) | {"Machine": np.resize(["Old", "New"], 200)}
    data["Beta"] += 40 * (data["Machine"] == "New")
    told = page(run(data, method={"name": "lda", "class": "Machine"}))[0]
    assert [told["here"], told["there"]] == pytest.approx([data["Beta"][at::2].mean() for at in (1, 0)])


def test_the_outcomes_companion_on_one_scale_has_its_change_told():
    data = in_waves(poll(), poll(seed=1, Price=0.4, Speed=0.6))
    told = page(run(data, **BY_REGION, waves="year", report={"outcome": "Price"}), "change")[0]
    assert told["does"][0] == "Price"
    assert "Speed" in told.labels


def test_two_items_that_have_little_to_do_with_each_other_are_no_theme():
    """Crime goes with the border, which a rotation leaves out for loading on both sides."""
    links = np.eye(8)
    links[:4, :4] += 0.5 * (1 - np.eye(4))
    for one, other, link in [*((at, 4, -0.4) for at in range(4)), (4, 5, 0.48), (5, 6, 0.18), (6, 7, 0.15)]:
        links[one, other] = links[other, one] = link
    links[:4, 5] = links[5, :4] = -0.08
    values = np.random.default_rng(0).multivariate_normal(np.zeros(8), links, 8000).T
    names = ["Poor", "Welfare", "Nature", "Schools", "Border", "Crime", "Roads", "Pensions"]
    data = dict(zip(names, np.clip(np.round(3 + values), 1, 5), strict=True))
    built = run(data, method="pca", axes=2)
    assert any({"Crime", "Roads"} <= set(it.items) for it in built.analysis.results.structure.told_themes)
    assert not page(built, "structure")[0].keys[0].startswith("themes")


def test_a_bands_currency_keeps_its_capital():
    spec = {"variables": ["Alpha", "Beta"], "columns": {"Beta": {"unit": "US$"}}, "report": {"outcome": "Alpha"}}
    assert "is highest (US$" in said(run(overall(), method="pca", **spec))


def test_named_rows_are_ranked_on_the_average_of_a_few_measures_in_one_unit():
    data = overall(40)
    means = np.mean([*data.values()], axis=0)
    spec = {"dataset": {"label": "name"}, "columns": {"*": {"unit": "years"}}}
    told = page(run(data | {"name": NAMES}, method="pca", **spec), "rows")[0]
    assert [told["top"], told["high"]] == [NAMES[means.argmax()], pytest.approx(means.max())]


def ratings(shift, n=400):
    """Eight ratings from 1 to 10. Only Pain moves, by so many of its people rating it a point higher."""
    random = np.random.default_rng(0)
    values = np.clip(np.round(5.5 + random.normal(size=n) + 1.5 * random.normal(size=(8, n))), 1, 10)
    data = dict(zip(["Pain", *"BCDEFGH"], values, strict=True))
    data["Pain"][np.flatnonzero(data["Pain"] < 10)[:shift]] += 1
    return data


@pytest.mark.parametrize(("report", "is_told"), [({"outcome": "Pain"}, True), ({}, False)])
def test_a_change_in_the_outcome_is_not_drowned_by_the_other_tests(report, is_told):
    before, after = ratings(0), ratings(135)
    assert 0.05 / 8 < stats.ttest_ind(before["Pain"], after["Pain"]).pvalue < 0.02
    built = run(in_waves(before, after), method="pca", waves="year", report=report)
    assert [it.keys[0] for it in page(built, "change")] == ["change.headline.slightly.up"] * is_told


def test_an_outcome_among_like_ratings_opens_the_page():
    data = ratings(0)
    told = page(run(data, method="pca", report={"outcome": "C"}))[0]
    assert (told["question"], told["value"], told["total"]) == ("C", pytest.approx(data["C"].mean()), 7)
    assert told["first"][0] == max(data.keys() - {"C"}, key=lambda it: data[it].mean())


def test_where_nothing_moved_the_chart_is_of_the_outcome():
    built = run(in_waves(*map(ratings, (0, 5, 10))), method="pca", waves="year", report={"outcome": "C"})
    (told,) = page(built, "steady")
    assert (told["what"], told.evidence.keys) == ("C", [("C", None, None, None)])


@pytest.mark.parametrize(("own_effect", "is_doubted"), [(0, True), (8, False)])
def test_a_gap_that_two_wider_ones_give_between_them_is_doubted(own_effect, is_doubted):
    random, n = np.random.default_rng(0), 6000
    remote = random.random(n) < 0.3
    rich, years = random.random(n) < 0.45 + 0.12 * remote, random.normal(10 + remote, 3)
    data = {
        "Pay": 50 + 30 * rich + 4 * years + own_effect * remote + random.normal(0, 5, n),
        "Years": years,
        "Country": np.where(rich, "Norway", "Spain").astype(object),
    }
    data["Desk"] = np.where(remote, "Home", "Office").astype(object)
    spec = {"variables": ["Pay", "Years", "Country"], "tables": {"by": ["Desk"]}, "report": {"outcome": "Pay"}}
    (told,) = page(run(data, method="famd", supplementary={"columns": ["Desk"]}, **spec), "gap")
    assert any(it.startswith(("gap.make_up", "gap.goes_with")) for it in told.keys) == is_doubted


def test_an_outcome_that_goes_with_nothing_says_so():
    data = overall() | {"Pain": np.random.default_rng(5).normal(size=500)}
    (told,) = page(run(data, method="pca", report={"outcome": "Pain"}), "nothing")
    links = {it: np.corrcoef(data["Pain"], data[it])[0, 1] for it in data.keys() - {"Pain"}}
    assert {it.label: it.value for it in told.evidence.rows} == pytest.approx(links)
    assert told["closest"] == max(links, key=lambda it: abs(links[it]))


def test_a_gap_is_not_dropped_because_an_opinion_follows_it():
    random, n = np.random.default_rng(0), 3000
    faculty = random.random(n) < 0.4
    hurt = random.random(n) < 0.15 + 0.35 * faculty
    again, informed = (random.random(n) < 0.9 - it * hurt for it in (0.55, 0.3))
    data = {
        name: np.where(it, "Yes", "No").astype(object) for name, it in zip("ABC", (again, hurt, informed), strict=True)
    }
    data["Role"] = np.where(faculty, "Faculty", "Office").astype(object)
    built = run(data, method="mca", supplementary={"columns": ["Role"]}, report={"outcome": "A"})
    assert "Role" in [it.evidence.gaps[0].by for it in page(built, "gap")]


def test_a_link_that_one_named_row_makes_is_not_told():
    random = np.random.default_rng(1)
    data = overall(40) | {"Pain": random.normal(size=40), "name": np.array([f"Town {it}" for it in range(40)])}
    data["Pain"][0], data["Alpha"][0] = 9, data["Alpha"].mean() + 4 * data["Alpha"].std()
    assert (
        np.corrcoef(data["Pain"], data["Alpha"])[0, 1]
        > 0.35
        > 0.2
        > np.corrcoef(data["Pain"][1:], data["Alpha"][1:])[0, 1]
    )
    built = run(data, method="pca", dataset={"label": "name"}, report={"outcome": "Pain"})
    assert [it.keys for it in page(built, "nothing")] == [["structure.none", "structure.none.one"]]
    assert not any(it.keys[0].startswith("gap.") for it in page(built))


def test_a_large_change_is_not_told_under_the_headline_that_the_outcome_stood_still():
    data = in_waves(poll(3000), poll(3000, Speed=0.6))
    built = run(data, **BY_REGION, waves="year", report={"outcome": "Price"})
    assert [it["what"][0] for it in page(built, "steady")] == ["Price"]
    assert [it["does"][0] for it in page(built, "change")] == ["Speed"]
