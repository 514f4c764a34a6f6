"""A page stays on what the report is about, and ranks only what can be ranked."""

import numpy as np
import pytest

from reportgen.text.refusal import Refusal
from tests.report.test_gaps import HABITS, habits
from tests.report.test_structure import NAMES, measures
from tests.report.told import AGREE, BY_REGION, POLL, Told, band, first, leaves, page, poll, share
from tests.support import in_waves, run

PLACES = ["Most important", "Second", "Third", "Least important"]
VALUES = ["Price", "Speed", "Range", "Staff"]


def ranks(n=1200, seed=0):
    """Price is mostly put first and Staff last. The young care more for Speed."""
    random = np.random.default_rng(seed)
    young, taste = np.arange(n) % 2 == 0, random.normal(size=n)
    wish = random.normal(size=(4, n)) + np.array([1.2 + taste, 0.9 * young, -taste, np.full(n, -1.2)])
    places = 1 + np.argsort(np.argsort(-wish, axis=0), axis=0)
    return dict(zip(VALUES, places, strict=True)) | {"Age": np.where(young, "18-39", "40-79").astype(object)}


def test_the_lowest_average_rank_is_the_top():
    data = ranks()
    level, gap, structure = page(run(data, method="pca", variables=VALUES, supplementary={"columns": ["Age"]}))
    assert (level.keys[0], level["first"], level["last"]) == ("level.rank", "Price", "Staff")
    assert [level["value"], level["least"]] == pytest.approx([data["Price"].mean(), data["Staff"].mean()])
    assert (gap["question"], gap.raw("first").key) == ("Speed", "who.age.high")
    assert gap.raw("more").key.startswith("degree.later")
    assert gap["here"] == pytest.approx(data["Speed"][1::2].mean())
    assert structure.keys[0] == "structure.trade"


def test_ratings_whose_averages_add_up_as_ranks_do_are_no_ranking():
    mood = np.tile([1, 2, 3, 4], 50)
    data = {
        name: np.clip(mood + np.random.default_rng(at).integers(-1, 2, 200), 1, 4) for at, name in enumerate(VALUES)
    }
    data["Price"], data["Staff"] = np.where(np.arange(200) < 8, mood, 4), np.where(np.arange(200) < 8, mood, 1)
    assert sum(it.mean() for it in data.values()) == pytest.approx(10, abs=0.2)
    told = first("level", data, method="pca")
    assert (told.keys[0], told["first"]) == ("level.mean", "Price")


def test_an_item_whose_average_place_falls_has_moved_up():
    before, after = ({name: it for name, it in ranks(seed=at).items() if name in VALUES} for at in (0, 1))
    after["Price"], after["Staff"] = after["Staff"], after["Price"]
    told = first("change", in_waves(before, after), method="pca", waves="year")
    assert (told["question"], told.keys[0]) in [("Staff", "change.rank.up"), ("Price", "change.rank.down")]
    assert told["after"] == pytest.approx(after[told["question"]].mean())


def test_ranks_given_in_words_are_told_by_first_choices():
    data = {name: np.array(PLACES, object)[it - 1] for name, it in ranks().items() if name in VALUES}
    level, *others = page(run(data, method="mca", columns={"*": {"type": "ordinal", "answers": PLACES}}))
    assert set(level["does"]) == {"Price", "Most important"}
    assert level["share"] == pytest.approx(np.mean(data["Price"] == "Most important"))
    assert [it.keys[0] for it in others] in ([], ["structure.trade"])


def test_an_item_that_never_reached_the_top_of_its_scale_is_still_ranked():
    random = np.random.default_rng(0)
    mood = random.normal(size=500)
    data = {name: np.clip(np.round(3 + mood + random.normal(size=500)), 1, 5) for name in ("Aim", "Bid", "Cut", "Dig")}
    data["Ebb"] = np.clip(np.round(2 + mood), 1, 4)
    told = first("level", data, method="pca")
    assert (told["last"], told["least"]) == ("Ebb", pytest.approx(data["Ebb"].mean()))
    assert "Nights stayed" not in first("level", data, method="pca", columns={"Ebb": {"label": "Nights stayed"}}).labels


def test_totals_out_of_different_maxima_are_not_ranked():
    data = measures(**dict.fromkeys(["Aim", "Bid", "Cut", "Dig", "Ebb"], (0.8, 0)))
    data = {name: np.round(it / (3 + (name == "Aim") * 2)) for name, it in data.items()}
    assert page(run(data, method="pca"), "level") == []


def towns():
    """Pay goes with rents, but heat does most to make the first axis."""
    data = measures(40, Pay=(0.7, 0.5), Heat=(0.95, 0), Rain=(-0.9, 0), Rent=(0.6, 0.7))
    return data | {"Pay": 400 * data["Pay"], "name": NAMES}


@pytest.mark.parametrize(
    ("title", "label"), [("What towns earn", "Median earnings"), ("Road deaths and drink", "Road deaths")]
)
def test_a_title_names_its_subject_by_the_stems_of_its_words(title, label):
    data, labels = towns(), {"Pay": {"label": label}, "Heat": {"label": "Night-time road deaths"}}
    told = page(run(data, method="pca", dataset={"label": "name"}, title=title, columns=labels))[0]
    assert (told["variable"], told["top"]) == (label, NAMES[data["Pay"].argmax()])


def test_rows_that_share_an_end_are_counted():
    data = towns()
    data["Pay"] = np.maximum(data["Pay"], np.sort(data["Pay"])[3])
    told = page(run(data, method="pca", dataset={"label": "name"}, title="Pay"))[0]
    assert (told.raw("bottom").key, told.raw("bottom").values["count"]) == ("rows.tied", 4)


def test_named_rows_change_however_few_they_are():
    before = {name: it[:20] for name, it in towns().items()}
    after = before | {"Rent": before["Rent"] - 15}
    told = first("change", in_waves(before, after), method="pca", dataset={"label": "name"}, waves="year")
    assert (told["what"], told.keys[0]) == ("Rent", "change.headline.down")
    assert [told["before"], told["after"]] == pytest.approx([before["Rent"].mean(), after["Rent"].mean()])


def test_a_number_that_the_title_names_gets_its_overall_level():
    data = measures(Stay=(0.8, 0), Cost=(0.7, 0), Wait=(-0.6, 0))
    told = first("structure", data, method="pca", title="Length of stay")
    assert told.fact("gap.overall")["value"].value == pytest.approx(data["Stay"].mean())
    high = told.cells[0]
    assert told["here"] == pytest.approx(data["Stay"][band(data, high.by, high.group)].mean())


def test_the_most_alike_classes_are_the_nearest_and_not_the_most_mistaken():
    """The large class draws most of the others' mistakes."""
    sizes = [900, 150, 150]
    centres = np.repeat([[0, 0], [3, 0], [3, 1.2]], sizes, axis=0)
    values = centres + np.random.default_rng(0).normal(size=centres.shape)
    data = {"Alpha": values[:, 0], "Beta": values[:, 1], "Kind": np.repeat(["Well", "Mild", "Grave"], sizes)}
    closest = first("structure", data, method={"name": "lda", "class": "Kind"}).fact("classes.closest")
    assert {closest["first"], closest["second"]} == {"Mild", "Grave"}


def test_other_is_not_the_group_that_a_gap_is_told_by():
    data = poll(3000, Speed={"North": 0.7})
    data["Region"][np.flatnonzero(np.isin(data["Speed"], ["Strongly disagree"]))[:150]] = "Other"
    told = first("gap", data, **POLL, supplementary={"columns": ["Region"]})
    assert {it.group for it in told.cells} == {"North", "South"}


@pytest.mark.parametrize(("women", "is_told"), [(0.5, False), (0.7, True)])
def test_a_sample_whose_make_up_shifts_is_the_thing_to_beware_of(women, is_told):
    waves = [poll(seed=at) for at in (0, 1)]
    for wave, part in zip(waves, (0.5, women), strict=True):
        wave["Sex"] = np.where(np.arange(1500) < 1500 * part, "Women", "Men").astype(object)
    waves[1]["Sex"][np.arange(1500) % 10 < 3] = None
    built = run(in_waves(*waves), **POLL, supplementary={"columns": ["Sex"]}, waves="year")
    told = Told(built.interpretation.verdict)
    assert ("verdict.make_up" in told.keys) == is_told
    if is_told:
        assert abs(told["after"] - told["before"]) == pytest.approx(0.2)


def test_a_panel_that_shrinks_says_so():
    waves = [poll(600) | {"id": np.arange(600)}, poll(400, seed=1) | {"id": np.arange(400)}]
    built = run(in_waves(*waves), **POLL, dataset={"id": "id", "panel": True}, waves="year")
    assert leaves(Told(built.interpretation.verdict).fact("verdict.dropout")["n"]) == [400]


def test_a_group_that_is_pooled_first_does_not_stop_its_groupings_trend():
    waves = [poll(seed=0), poll(seed=1, Staff={"North": 1})]
    for wave in waves:
        wave["Region"][:6] = ["Atoll"] * 3 + ["Bay"] * 3
    built = run(in_waves(*waves), **POLL, supplementary={"columns": ["Region"]}, waves="year")
    assert "group_trend_1" in [it.name for section in built.document.sections for it in section.exhibits()]


def test_shorter_times_with_higher_scores_are_one_pattern_and_no_trade():
    data = measures(Jump=(0.9, 0), Throw=(0.8, 0), Vault=(0.8, 0), Sprint=(-0.85, 0), Hurdles=(-0.85, 0))
    units = {it: {"unit": "s" if it in ("Sprint", "Hurdles") else "m"} for it in data}
    assert first("structure", data, method="pca", columns=units).keys[:2] == [
        "structure.all.measures",
        "structure.overall.times",
    ]
    told = first("structure", data, method="pca")
    assert (told.keys[0], set(told["low"])) == ("structure.two_sides", {"Sprint", "Hurdles", 2})


@pytest.mark.parametrize(("south", "is_told"), [(0, True), (0.9, False)])
def test_a_change_that_is_one_groups_doing_says_so(south, is_told):
    data = in_waves(poll(3000), poll(3000, seed=1, Speed={"North": 0.9, "South": south}))
    (told,) = (it for it in page(run(data, **BY_REGION, waves="year"), "change") if "change.this.up" in it.keys)
    assert ("change.only_some" in told.keys) == is_told
    if is_told:
        assert (told["among"], told["still_among"]) == ("North", "South")
        assert told["still_after"] == pytest.approx(share(data, "Speed", AGREE, Region="South", year="2021"))


def test_an_unweighted_total_over_uneven_countries_says_which_makes_most_of_it():
    data = poll() | {"Country": np.repeat(["Peru", "Chile"], [1200, 300]).astype(object)}
    told = Told(run(data, **POLL, supplementary={"columns": ["Country"]}).interpretation.verdict)
    assert (told["group"], told["share"]) == ("Peru", pytest.approx(0.8))


def test_yes_or_no_facts_among_numbers_are_no_battery():
    random = np.random.default_rng(0)
    pay = random.normal(size=2000)
    facts = ["Feels well", "Has health insurance", "Is married", "Owns a home", "Is self-employed"]
    data = {
        it: np.where(pay + random.normal(at - 2, 1, 2000) < 0, "Yes", "No").astype(object)
        for at, it in enumerate(facts)
    }
    told = page(
        run(data | {"Pay": pay, "Sex": np.tile(["Women", "Men"], 1000)}, method="famd", title="Health insurance")
    )[0]
    assert (told.cells[0].variable, told["share"]) == (facts[1], pytest.approx(np.mean(data[facts[1]] == "Yes")))


@pytest.mark.parametrize("is_active", [True, False])
def test_the_specs_outcome_is_the_subject_whatever_the_title_says(is_active):
    data = habits()
    spec = {
        "variables": ["Married", "Smokes", *["Drinks"] * is_active],
        "tables": {"questions": ["Drinks"] * (not is_active)},
    }
    told = page(run(data, **HABITS | spec, title="Who smokes", report={"outcome": "Drinks"}))
    assert [it.cells[0].variable for it in told[:2]] == ["Drinks", "Drinks"]
    assert told[0]["share"] == pytest.approx(np.mean(data["Drinks"] == "Yes"))


def test_an_outcome_that_is_no_question_is_refused():
    with pytest.raises(Refusal, match=r'"Drink" is not an active column.*Drinks'):
        run(habits(), **HABITS, report={"outcome": "Drink"})
