"""Each claim of page 1 is checked against its simplest rival, on data where the rival is planted."""

import numpy as np
import pytest

from reportgen.document.figures import DotPlot, Map
from reportgen.text.bands import limits_of
from reportgen.text.language import Language
from reportgen.text.message import Amount
from tests.report.shapes import SCALE
from tests.report.test_structure import NAMES, measures, overall, table
from tests.report.told import AGREE, BY_REGION, POLL, TOPICS, Told, first, leaves, page, poll, share
from tests.support import answers, in_waves, run


def said(built, kind=None):
    return " ".join(Language("en").sentences(it.facts) for it in page(built, kind)).replace("\u00a0", " ")


def charts(built):
    return [it.figure for it in built.document.sections[0].blocks[0].findings if it.figure]


def squads(n=1200):
    """Fat follows sex alone, and netball players are nearly all women."""
    random = np.random.default_rng(0)
    sport = random.choice(["Netball", "Rugby"], n)
    women = random.random(n) < np.where(sport == "Netball", 0.95, 0.15)
    data = overall(n) | {"Sport": sport.astype(object), "Sex": np.where(women, "Women", "Men").astype(object)}
    return data | {"Alpha": data["Alpha"] + 20 * women}


def test_a_gap_that_the_groups_make_up_would_give_says_so():
    data = squads()
    spec = {
        "supplementary": {"columns": ["Sport", "Sex"]},
        "report": {"findings": {"pin": [{"question": "Alpha", "by": "Sport"}]}},
    }
    doubt = page(run(data, method="pca", **spec))[0].fact("gap.make_up")
    assert (doubt["by"], doubt["group"]) == ("Sex", "Women")
    assert [doubt["here"], doubt["there"]] == pytest.approx(
        [np.mean(data["Sex"][data["Sport"] == it] == "Women") for it in ("Netball", "Rugby")]
    )


def test_a_gap_between_the_sexes_is_not_put_down_to_what_they_do():
    built = run(squads(), method="pca", supplementary={"columns": ["Sex", "Sport"]})
    assert page(built, "gap")[0]["first"] == "Women"
    assert "gap.make_up" not in page(built, "gap")[0].keys


def test_a_link_that_a_stronger_one_accounts_for_is_named_if_the_title_asks():
    random = np.random.default_rng(0)
    entrants, noise = random.normal(size=40), random.normal(size=(3, 40))
    data = {"Score": 500 - 30 * entrants + 12 * noise[0], "Entrants": 50 + 10 * entrants, "name": NAMES}
    data |= {"Spending": 5 + entrants + 0.8 * noise[1], "Rain": 80 + noise[2]}
    spec = {"title": "Score and spending", "variables": ["Score", "Entrants", "Spending", "Rain"]}
    built = run(data, method="pca", dataset={"label": "name"}, **spec)
    assert np.corrcoef(data["Score"], data["Spending"])[0, 1] < -0.4
    assert "It also goes with “Spending”, but hardly at all once “Entrants” is allowed for." in said(built)
    ends = data["Score"].argmax(), data["Score"].argmin()
    beside = leaves(list(page(built, "rows")[0].fact("rows.beside").values()))
    assert beside == ["Entrants", *data["Entrants"][[*ends]]]


def never_used(data, name, rows, **spec):
    data[name][rows] = "Never used"
    columns = {it: {"type": "ordinal", "answers": [*SCALE, "Never used"], "passive": ["Never used"]} for it in TOPICS}
    return run(data, **BY_REGION | {"columns": columns}, **spec)


def test_a_gap_in_who_opts_out_is_no_gap_in_opinion():
    data = poll(3000)
    built = never_used(data, "Price", (data["Region"] == "North") & (np.arange(3000) % 2 == 0))
    assert share(data, "Price", AGREE, Region="South") - share(data, "Price", AGREE, Region="North") > 0.2
    assert not page(built, "gap")


def test_a_ranking_is_also_given_without_those_who_opt_out():
    data = poll()
    level, *_ = page(never_used(data, "Price", np.arange(1500) % 3 > 0))
    rated = data["Price"] != "Never used"
    assert (level["does"][0], level["share"]) == ("Price", pytest.approx(np.isin(data["Price"][rated], AGREE).mean()))
    assert level.fact("level.raters.detail")["share"] == pytest.approx(2 / 3)


def test_a_fall_in_use_is_no_fall_in_ratings():
    data = in_waves(poll(3000), poll(3000, 1))
    data["Price"][3000::3] = "Never used"
    data["Price"][:3000:30] = "Never used"
    columns = {it: {"type": "ordinal", "answers": [*SCALE, "Never used"], "passive": ["Never used"]} for it in TOPICS}
    built = run(data, **POLL | {"columns": columns}, waves="year")
    assert any(it.is_real and it.net for it in built.context.results.comparison.answers)
    assert "Fewer" not in said(built, "change")


def test_those_who_say_no_are_not_the_rest_beside_a_maybe():
    data = poll(3000)
    data["Insured"] = answers(np.random.default_rng(1).normal(size=3000), [-0.5, 0.5], ["Yes", "Maybe", "No"])
    data["Price"][(data["Insured"] == "Yes") & (np.arange(3000) % 2 == 0)] = SCALE[-1]
    data["Price"][(data["Insured"] == "No") & (np.arange(3000) % 2 == 0)] = SCALE[0]
    text = said(run(data, **POLL, supplementary={"columns": ["Insured"]}), "gap")
    assert f"against {share(data, 'Price', AGREE, Insured='No'):.0%} of those who answer “No”" in text
    assert "the rest" not in text


def test_questions_with_a_maybe_are_ranked_by_their_yes():
    data = poll(scale=["No", "Maybe", "Yes"], levels=(0.3, 0.1, -0.1, -0.6))
    told = first("level", data, method="mca", variables=TOPICS, columns={it: {"type": "nominal"} for it in TOPICS})
    assert (told["does"], told["share"]) == ("Price", pytest.approx(share(data, "Price", ["Yes"])))


@pytest.mark.parametrize("weighted", [False, True])
def test_the_tally_is_that_of_the_rows_that_answered_every_question(weighted):
    data = poll(levels=(0.5, 0.3, 0.2, 0))
    data["Speed"][:100] = None
    built = run(data, **POLL, **{"dataset": {"weight": "w"}} if weighted else {})
    counts, weights = sum(np.isin(data[it], AGREE) for it in TOPICS)[100:], data["w"][100:] if weighted else None
    told = page(built, "structure")[0].fact("tally.none")
    assert [told["share"], told["none"]] == pytest.approx([np.average(counts == it, weights=weights) for it in (4, 0)])
    assert f"for all 4, and {told['none']:.0%} for none." in said(built)


def test_there_is_no_tally_where_few_answered_every_question():
    data = poll()
    data["Speed"][:600] = None
    assert "tally.none" not in first("structure", data, **POLL).keys


def test_a_peak_in_middle_age_is_not_told_as_the_young():
    data = poll(6000)
    data["Age"] = np.resize(np.array(["18-34", "35-64", "65+"], object), 6000)
    for age, agreeing in (("18-34", 35), ("35-64", 55), ("65+", 15)):
        data["Price"][data["Age"] == age] = np.resize(np.repeat([SCALE[3], SCALE[2]], [agreeing, 100 - agreeing]), 2000)
    text = said(run(data, **POLL, supplementary={"columns": ["Age"]}), "gap")
    assert text.startswith("Those aged 35-64")


def test_a_question_quoted_by_its_bad_end_still_goes_with_the_others():
    data, grades = poll(), ["Very bad", "Bad", "Fair", "Good", "Very good"]
    mood = sum(np.array([SCALE.index(it) for it in data[name]]) for name in TOPICS)
    data["Economy"] = answers(mood + np.random.default_rng(0).normal(size=1500), [6, 12, 15, 16], grades)
    columns = POLL["columns"] | {"Economy": {"type": "ordinal", "answers": grades}}
    told = first("structure", data, method="pca", variables=[*TOPICS, "Economy"], columns=columns)
    assert share(data, "Economy", grades[:2]) > 0.6
    assert (told.keys[0], min(it.value for it in told.evidence.rows) > 0) == ("structure.all.questions", True)


def test_a_tie_for_first_names_both():
    ratings = np.random.default_rng(0).integers(1, 8, 400)
    data = {
        "Kind": ratings,
        "Warm": np.roll(ratings, 1),
        "Calm": np.minimum(ratings, 4),
        "Loud": np.minimum(ratings, 2),
    }
    data["Calm"][0] = data["Loud"][0] = 7
    told = first("level", data, method="pca")
    assert (set(told["first"]), told["last"]) == ({"Kind", "Warm"}, "Loud")


def test_labels_that_cross_two_lists_are_ranked_by_each():
    random, mood = np.random.default_rng(0), np.random.default_rng(1).normal(size=900)
    places, acts = {"Bus": 0.3, "Shop": -0.3, "Train": 0}, {"curse": 0.8, "scold": 0, "shout": -0.8}
    data = {
        f"{place}: {act}": answers(mood + one + other + random.normal(size=900), [0], ["No", "Yes"])
        for place, one in places.items()
        for act, other in acts.items()
    }
    told = first("level", data, method="mca")
    curse, shout = (np.mean([data[f"{it}: {act}"] == "Yes" for it in places]) for act in ("curse", "shout"))
    assert (told["first"], told["last"], [told["high"], told["low"]]) == (
        "curse",
        "shout",
        pytest.approx([curse, shout]),
    )
    assert [told.fact("grid.ends.also")[it] for it in ("first", "last")] == ["Bus", "Shop"]


def test_named_rows_are_ranked_on_a_real_total_and_not_on_a_score():
    data = measures(40, Beer=(0.8, 0), Wine=(0.8, 0), Gin=(0.8, 0))
    data["Alcohol"] = 5 * data["Beer"] + data["Wine"] + data["Gin"]
    told = first(
        "rows", data | {"name": NAMES}, method="pca", dataset={"label": "name"}, supplementary={"columns": ["Alcohol"]}
    )
    assert (told["variable"], told["top"]) == ("Alcohol", NAMES[data["Alcohol"].argmax()])


def trees(*centres, n=200):
    values = np.repeat(centres, n, axis=0) + np.random.default_rng(0).normal(size=(3 * n, 3))
    data = dict(zip(["Alpha", "Beta", "Gamma"], values.T, strict=True)) | {"Tree": np.repeat(["Elm", "Oak", "Yew"], n)}
    return data | {"Soil": np.resize(["Clay", "Sand"], 3 * n)}


LDA = {"method": {"name": "lda", "class": "Tree"}, "variables": ["Alpha", "Beta", "Gamma"]}


def test_a_class_midway_is_not_called_like_one_of_its_neighbours():
    data = trees([0, 0, 0], [2.5, 1, 1], [5, 2, 2])
    told = first("structure", data, **LDA)
    assert (told.keys[0], told["group"]) == ("classes.between", "Oak")
    assert told["value"] == pytest.approx(data[told["what"]][200:400].mean())


def test_no_class_is_found_worst_by_a_hair_and_the_rule_says_what_it_leaves_out():
    data, spec = trees([2, 0, 0], [0, 2, 0], [0, 0, 2]), LDA | {"supplementary": {"columns": ["Soil"]}}
    assert page(run(data, **spec), "accuracy")[0].keys[2:] == ["accuracy.range"]
    pin = {"question": LDA["method"]["class"], "by": "Soil"}
    built = run(data, **spec, report={"findings": {"pin": [pin]}})
    assert "“Soil” was not tried in the rule." in said(built)


def test_a_class_has_one_colour_on_the_dots_and_on_the_map():
    data = trees([0, 0, 0], [1, 1, 0.5], [7, 6, -3])
    built = run(data, **LDA, axes=2, columns={"Alpha": {"unit": "cm"}, "Beta": {"unit": "cm"}})
    dots, map_ = (next(it.chart for it in charts(built) if isinstance(it.chart, kind)) for kind in (DotPlot, Map))
    assert dots.groups == ["Elm", "Oak", "Yew"]
    assert {it.points[0].label: it.tone for it in map_.series if it.role == "group"} == {"Elm": 0, "Oak": 2, "Yew": 1}


def test_a_chart_that_leaves_groups_out_says_so_and_keeps_the_ends():
    data = overall(2400) | {"Job": np.resize([f"Trade {it}" for it in "ABCDEFGHIJKLMNOPQRST"], 2400)}
    data["Alpha"] += 2 * (np.arange(2400) % 20)
    figure = charts(run(data, method="pca", supplementary={"columns": ["Job"]}))[0]
    means = {it: data["Alpha"][data["Job"] == it].mean() for it in set(data["Job"])}
    assert figure.subtitle.endswith("(16 of 20 shown)")
    assert [figure.chart.rows[at].label for at in (0, -1)] == [end(means, key=means.get) for end in (max, min)]


def test_a_change_that_came_early_says_when():
    built = run(in_waves(*(poll(seed=at, Price=-1.0 * bool(at)) for at in range(5))), **POLL, waves="year")
    assert page(built, "change")[0].fact("change.early")["wave"] == "2021"


def test_the_verdict_gives_no_margin_in_points_for_a_page_of_averages():
    data = squads() | {"Smokes": np.resize(["Yes", "No"], 1200)}
    spec = {"title": "Alpha", "dataset": {"weight": "w"}, "supplementary": {"columns": ["Sex"]}}
    built = run(data | {"w": np.ones(1200)}, method="famd", variables=["Alpha", "Beta", "Gamma", "Smokes"], **spec)
    assert not any(cell.is_share for it in page(built) for cell in it.cells)
    assert Told(built.interpretation.verdict).keys[:2] == ["verdict.base", "verdict.mean.group"]


def test_an_overall_verdict_beside_the_axes_is_the_subject():
    data = poll()
    data["Overall verdict"] = np.where(
        np.isin(data["Price"], AGREE) ^ (np.arange(1500) % 7 == 0), "Satisfied", "Dissatisfied"
    )
    text = said(run(data, **POLL, supplementary={"columns": ["Overall verdict"]}))
    assert f"{np.mean(data['Overall verdict'] == 'Satisfied'):.0%} are satisfied overall." in text


def test_a_column_that_several_rows_lack_is_set_against_the_whole():
    counts = np.array([[60, 10, 30], [0, 70, 50], [0, 50, 60], [0, 55, 65]])
    told = page(run(table(["Ash", "Bur", "Dun", "Elm"], ["Long", "Short", "Jump"], counts), method="ca"))[0]
    assert (told.keys[0], told["here"], told["there"]) == ("table.range", 0.6, pytest.approx(60 / counts.sum()))


@pytest.mark.parametrize(
    ("band", "limits"),
    [
        ("$75-100k", ("$75k", "$100k")),
        ("1,000 to 10,000", ("1,000", "10,000")),
        ("$10,000 - $19,999", ("$10,000", "$19,999")),
        ("2 to 3 hours", ("2 hours", "3 hours")),
        ("6 months to 2 years", ("6 months", "2 years")),
        ("Under 5", None),
    ],
)
def test_a_bands_limits_keep_its_sign_and_its_unit(band, limits):
    assert limits_of(band) == limits


@pytest.mark.parametrize(
    ("amount", "written"),
    [
        (Amount(2.41, 2, "1,000 lb").briefly(), "2,410 lb"),
        (Amount(15.3, 1, "thousand dollars"), "15,300 dollars"),
        (Amount(3.2, 1, "$"), "$3.20"),
    ],
)
def test_amounts_are_written_as_people_write_them(amount, written):
    assert Language("en").format_field(amount, "").replace("\u00a0", " ") == written


def test_a_rated_outcome_opens_with_its_average_and_its_spread():
    data = overall(600)
    data["Happiness"] = np.clip(np.round((data["Alpha"] - 20) / 5), 0, 10)
    told = page(run(data, method="pca", report={"outcome": "Happiness"}))[0]
    score, spread = data["Happiness"], told.fact("level.spread")
    assert told["value"] == pytest.approx(score.mean())
    assert [spread["high"], spread["low"]] == pytest.approx(
        [np.mean(score >= spread["top"].value), np.mean(score < spread["foot"].value)]
    )


def test_the_net_promoter_score_opens_the_page():
    data = poll()
    data["Recommend"] = np.random.default_rng(0).binomial(10, 0.8, 1500)
    spec = POLL | {"columns": POLL["columns"] | {"Recommend": {"type": "nps"}}, "tables": {"questions": ["Recommend"]}}
    told = page(run(data, **spec))[0]
    promoters, detractors = np.mean(data["Recommend"] >= 9), np.mean(data["Recommend"] <= 6)
    assert told.figures == pytest.approx([100 * (promoters - detractors), promoters, 9, 10, detractors, 0, 6])


def test_a_table_of_proportional_rows_has_no_axis_and_still_a_page():
    built = run(table(["Ashby", "Burton"], ["Foot", "Bus"], [[200, 100], [400, 200]]), method="ca")
    assert "nothing" in {it.kind for it in page(built)}


def test_no_band_of_a_score_gives_away_its_one_outlier():
    data = overall(400)
    data["Score"] = np.clip(np.round(data["Alpha"] + 30), 61, 100)
    data["Score"][0] = 3
    bars = page(run(data, method="pca", report={"outcome": "Score"}))[0].evidence.rows
    assert {it.label: it.value for it in bars} == pytest.approx(
        {"Under 80": np.mean(data["Score"] < 80), "80 and over": np.mean(data["Score"] >= 80)}
    )


def test_no_third_is_named_by_one_persons_minimum():
    data = {name: np.clip(np.round(it / 10 + 3.6), 8, 10) for name, it in overall(400).items()}
    for values in data.values():
        values[0] = 2
    built = run(data, method="pca", report={"outcome": "Alpha"})
    groups = {cell.group for it in page(built) for cell, _ in it.statement.figures if cell.by}
    assert groups == {"Under 9", "9 and over"}


@pytest.mark.parametrize("raters", [0, 2])
def test_a_service_that_hardly_anybody_used_is_not_ranked(raters):
    told = page(never_used(poll(), "Staff", slice(raters, None)), "level")[0]
    assert "Staff" not in [it.label for it in told.evidence.rows]
    assert told.fact("level.raters.few")["count"] == 1


def test_a_pinned_gap_in_who_opts_out_is_not_called_chance():
    data = poll(3000)
    pin = {"findings": {"pin": [{"question": "Price", "by": "Region"}]}}
    built = never_used(data, "Price", (data["Region"] == "North") & (np.arange(3000) % 3 > 0), report=pin)
    assert page(built)[0].keys[::2] == ["pin.opt_outs", "pin.opt_outs.detail"]


def test_a_leap_in_who_opts_out_is_not_called_little_change():
    built = never_used(in_waves(poll(3000), poll(3000, 1)), "Price", np.r_[0:3000:30, 3000:6000:2], waves="year")
    told = page(built, "change")[0]
    assert (told.keys[0], told["after"]) == ("change.headline.answer.up", pytest.approx(0.5))


def test_a_change_had_not_come_early_if_it_went_away_again():
    data = in_waves(*(poll(3000, Speed=it) for it in (0, 0.6, 0.05, 0, 0.1, 0.55, 0.6)))
    assert "change.early" not in page(run(data, **POLL, waves="year"), "change")[0].keys


@pytest.mark.parametrize("band", ["-5 to 5", "$500-1k"])
def test_a_band_whose_ends_share_no_unit_or_sign_has_no_limits(band):
    assert limits_of(band) is None


def test_a_link_is_not_led_by_the_few_who_tick_everything():
    random, n = np.random.default_rng(0), 2500
    everything, malt = random.random(n) < 0.012, random.random(n) < 0.25
    rates = {f"Rare {at}": 0.004 for at in range(6)} | {f"Malt {at}": np.where(malt, 0.5, 0.05) for at in range(2)}
    data = {
        name: np.where(everything | (random.random(n) < it), "Yes", "No").astype(object) for name, it in rates.items()
    }
    told = first("structure", data, method="mca")
    assert {told.cells[0].by, told.cells[0].variable} & {"Malt 0", "Malt 1"}
    assert told.cells[0].n > 200


def test_a_link_that_a_wider_gap_of_the_page_would_give_says_so():
    random, n = np.random.default_rng(0), 600
    east = random.random(n) < 0.3
    data = {"Vote": 8 + 20 * east + random.normal(0, 2, n), "Region": np.where(east, "East", "West").astype(object)}
    data |= {it: 74 - 4 * east + random.normal(0, 3, n) for it in ("Turnout", "Income", "Owners")}
    spec = {"supplementary": {"columns": ["Region"]}, "report": {"outcome": "Vote"}}
    assert first("structure", data, method="pca", **spec).fact("gap.make_up")["by"] == "Region"


def test_a_feature_that_only_comes_with_size_is_not_told_beside_it():
    random, n = np.random.default_rng(0), 2000
    area = random.normal(70, 20, n)
    extras = {"Balcony": area + random.normal(0, 15, n) > 85, "Garden": random.random(n) < 0.4}
    data = {"Rent": 8 * area + 150 * extras["Garden"] + random.normal(0, 60, n), "Area": area}
    data |= {name: np.where(it, "Yes", "No").astype(object) for name, it in extras.items()}
    told = first("structure", data, method="famd", axes=3, report={"outcome": "Rent"})
    assert [it.by for it in told.evidence.gaps] == ["Area", "Garden"]


def test_a_short_battery_is_drawn_whole_where_groups_differ_on_part_of_it():
    told = first("gap", poll(Price={"North": 1}, Speed={"North": 1}), **BY_REGION)
    assert {it.question.name for it in told.evidence.gaps} == set(TOPICS)


def test_an_outcome_on_the_batterys_scale_is_told_once_and_then_by_what_goes_with_it():
    data = poll()
    level, link = page(run(data, **POLL, report={"outcome": "Speed"}))
    assert level["share"] == pytest.approx(share(data, "Speed", AGREE))
    assert (level["first"][0], level["last"][0]) == ("Price", "Staff")
    assert link.keys[0].startswith("drivers.")


def test_an_answer_that_a_small_wave_missed_by_chance_is_no_change_of_questionnaire():
    waves = [poll(100, seed, levels=(0.9,) * 4) for seed in range(3)]
    for at, wave in enumerate(waves):
        wave["Price"][wave["Price"] == SCALE[0]] = SCALE[1]
        wave["Price"][: 2 * bool(at)] = SCALE[0]
    built = run(in_waves(*waves), **POLL, waves={"column": "year", "reference": "first"})
    assert "new_category" in [it.code for it in built.interpretation.flags]
    assert "verdict.new_category" not in Told(built.interpretation.verdict).keys
