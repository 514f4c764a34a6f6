"""What moved, against each wave's shares and means worked out from the data."""

import numpy as np
import pytest

from tests.report.told import AGREE, BY_REGION, POLL, TOPICS, first, page, poll, share
from tests.support import METHODS, check_rates, in_waves, run, survey

TEN_POINTS = 0.26
"""The shift that moves a net near a half by 10 points."""


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(("shift", "way"), [(0.5, "up"), (-0.5, "down")])
def test_a_change_gives_its_direction_the_new_level_and_the_points(shift, way, weighted):
    data = in_waves(poll(), poll(seed=1, Speed=shift))
    told = first("change", data, **POLL, waves="year", dataset={"weight": "w"} if weighted else {})
    before, after = (share(data, "Speed", AGREE, weighted, year=it) for it in ("2020", "2021"))
    assert told.keys[:2] == [f"change.headline.answer.{way}", f"change.this.{way}"]
    assert (told["does"], told["since"]) == (["Speed", *AGREE], "2020")
    assert (told["after"], told["count"]) == (pytest.approx(after), round(100 * abs(after - before)))


@pytest.mark.parametrize("method", ["mca", "pca"])
def test_where_1_is_the_best_answer_falling_codes_are_a_rise(method):
    scale = ["Hardly any", "Only some", "A great deal"]
    data = in_waves(poll(scale=scale), poll(seed=1, scale=scale, Speed=0.6))
    coded = {name: np.array([3 - scale.index(it) for it in data[name]]) for name in TOPICS} | {"year": data["year"]}
    options = {"type": "ordinal", "answers": dict(enumerate(scale[::-1], 1))}
    spec = {"columns": dict.fromkeys(TOPICS, options), "report": {"topics": {"Confidence": TOPICS}}}
    told = first("change", coded, method=method, waves="year", **spec)
    assert (told.keys[0], told["does"]) == ("change.topic.up", ["Speed", "A great deal"])
    assert told["after"] == pytest.approx(share(data, "Speed", "A great deal", year="2021"))


def test_a_number_is_quoted_by_its_two_means():
    earlier, later = survey(600), survey(600, 1)
    later["x4"] -= 3
    told = first("change", in_waves(earlier, later), **METHODS["pca"], waves="year")
    assert (told.keys[1], told["what"]) == ("change.value.down", "x4")
    assert [told["before"], told["after"]] == pytest.approx([earlier["x4"].mean(), later["x4"].mean()])


def test_waves_that_are_alike_are_called_steady():
    built = run(in_waves(poll(), poll(seed=1)), **POLL, waves="year")
    assert page(built, "change") == []
    assert page(built, "steady")[0]["since"] == "2020"


def test_tiny_waves_are_not_called_steady():
    built = run(in_waves(poll(), poll(25, seed=1)), **POLL, waves="year")
    assert page(built, "change") == page(built, "steady") == []


def test_a_drift_too_slow_to_show_between_two_waves_is_told_over_the_long_run():
    data = in_waves(*(poll(seed=at, Speed=shift) for at, shift in enumerate([0, 0.2, 0.4, 0.6, 0.6])))
    told = first("change", data, **POLL, waves="year")
    assert (told.keys[0], told["since"]) == ("change.headline.answer.up", "2020")
    assert told["after"] == pytest.approx(share(data, "Speed", AGREE, year="2024"))


@pytest.mark.parametrize(("start", "is_record"), [(0, True), (1.2, False)])
def test_a_record_is_one_over_all_the_waves(start, is_record):
    data = in_waves(*(poll(seed=at, Speed=shift) for at, shift in enumerate([start, 0, 0, 0.5])))
    assert ("change.record.up" in first("change", data, **POLL, waves="year").keys) == is_record


def test_a_move_of_the_middle_answers_alone_is_no_headline():
    scale = list("abcdefg")
    earlier, later = poll(scale=scale), poll(scale=scale)
    later["Price"][later["Price"] == "e"] = "d"
    columns = {it: {"type": "ordinal", "answers": scale} for it in POLL["variables"]}
    built = run(in_waves(earlier, later), **POLL | {"columns": columns}, waves="year")
    assert not any(key.startswith("change.headline") for it in page(built) for key in it.keys)


def swinging(seed, shift=TEN_POINTS):
    return in_waves(poll(seed=2 * seed), poll(seed=2 * seed + 1, Speed={"North": shift, "South": -shift}))


def test_a_swing_that_cancels_overall_is_found():
    data = swinging(0, 0.45)
    built = run(data, **BY_REGION, waves="year")
    told = page(built, "change")[0]
    assert (told.keys[0], told["question"]) == ("swing.apart", "Speed")
    for way, region in (("up", "North"), ("down", "South")):
        assert told[f"{way}_group"] == region
        assert [told[f"{way}_before"], told[f"{way}_after"]] == pytest.approx(
            [share(data, "Speed", AGREE, Region=region, year=it) for it in ("2020", "2021")]
        )
    assert told.fact("swing.hidden")["after"] == pytest.approx(share(data, "Speed", AGREE, year="2021"))
    assert [it.keys[0] for it in page(built, "steady")] == ["steady.overall"]
    (more,) = (it for it in built.document.sections if it.name == told.more)
    assert [it.name for it in more.exhibits()] == ["group_trend_1", "group_changes"]


@pytest.mark.parametrize(
    ("after", "key"),
    [(-0.5, "swing.places"), (0, "swing.closer"), (1, "swing.apart")],
)
def test_a_swing_says_where_it_leaves_the_two_groups(after, key):
    waves = (poll(seed=at, Speed={"North": it, "South": -it}) for at, it in enumerate([0.5, after]))
    assert first("change", in_waves(*waves), **BY_REGION, waves="year").keys[0] == key


@pytest.mark.simulation
def test_a_swing_of_ten_points_each_way_is_nearly_always_found(request):
    def trial(seed):
        found = page(run(swinging(seed), **BY_REGION, waves="year"), "change")
        swings = [it for it in found if it.keys[0].startswith("swing.") and "Speed" in it.labels]
        return {"either_group": swings, "both_groups": any("swing.detail" in it.keys for it in swings)}

    check_rates(request, trial, samples=100, either_group=(0.9, 1), both_groups=(0.8, 1))


def test_of_two_mirrored_nets_a_swing_tells_the_leading_one():
    scale = ["Strongly disagree", "Disagree", "Agree", "Strongly agree"]
    waves = (poll(seed=at, scale=scale, Speed={"North": it, "South": -it}) for at, it in enumerate([0, 0.5]))
    spec = BY_REGION | {"columns": {it: {"type": "ordinal", "answers": scale} for it in BY_REGION["variables"]}}
    assert first("change", in_waves(*waves), **spec, waves="year")["up_group"] == "North"


def test_two_of_many_groups_are_not_told_as_a_pair():
    data = in_waves(poll(8000), poll(8000, seed=1, Speed={"North": 0.6, "South": -0.6}))
    data["Region"][::2] = np.resize(["East", "West", "Isle"], 8000)
    (told,) = (it for it in page(run(data, **BY_REGION, waves="year")) if "swing.detail" in it.keys)
    assert (told.keys[0], told["up_among"], told["down_among"]) == ("swing.ways", "North", "South")


def test_a_long_run_change_says_which_group_made_it():
    data = in_waves(*(poll(6000, seed=at, Speed={"North": it}) for at, it in enumerate([0, 0.9, 0.9])))
    told = first("change", data, **BY_REGION, waves="year").fact("change.only_some")
    assert [told["before"], told["after"]] == pytest.approx(
        [share(data, "Speed", AGREE, Region="North", year=it) for it in ("2020", "2022")]
    )
