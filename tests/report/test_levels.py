"""What people answer now, against shares and means worked out from the data."""

import numpy as np
import pytest

from tests.report.shapes import SCALE
from tests.report.told import AGREE, DISAGREE, POLL, TOPICS, first, page, poll, share
from tests.support import in_waves, run


@pytest.mark.parametrize("weighted", [False, True])
def test_a_battery_opens_the_page_with_its_highest_and_lowest_net(weighted):
    data = poll()
    data["Price"][:200] = None
    told = page(run(data, **POLL, dataset={"weight": "w"} if weighted else {}))[0]
    assert (told.kind, told["does"], told["last"]) == ("level", ["Price", *AGREE], "Staff")
    assert told["share"] == pytest.approx(share(data, "Price", AGREE, weighted))
    last = told.fact("level.opposite")
    assert told["least"] == pytest.approx(share(data, "Staff", AGREE, weighted))
    assert last["share"] == pytest.approx(share(data, "Staff", DISAGREE, weighted))
    assert [it.name for it in told.evidence.battery.questions] == TOPICS


def test_a_short_scale_is_quoted_by_its_end_though_its_middle_is_commonest():
    scale = ["Poor", "Fair", "Good"]
    data = poll(scale=scale)
    told = first("level", data, **POLL | {"columns": {it: {"type": "ordinal", "answers": scale} for it in TOPICS}})
    assert share(data, "Price", "Fair") > share(data, "Price", "Good") == pytest.approx(told["share"])
    assert "Fair" not in told.labels


def test_codes_that_run_from_best_to_worst_rank_the_questions_the_same_way():
    data = poll()
    coded = {name: np.array([5 - SCALE.index(it) for it in data[name]]) for name in TOPICS}
    options = {"type": "ordinal", "answers": dict(enumerate(SCALE[::-1], 1))}
    for method in ("mca", "pca"):
        told = first("level", coded, method=method, columns={"*": options})
        assert (told["last"], set(told["does"])) == ("Staff", {"Price", *AGREE})
        assert told["share"] == pytest.approx(share(data, "Price", AGREE))


def test_questions_that_are_level_are_not_ranked():
    assert first("level", poll(levels=[0] * 4), **POLL).keys[0] == "level.alike"


def test_the_analysts_own_net_leads():
    data = poll()
    options = {"type": "ordinal", "answers": SCALE, "nets": {"Not against": SCALE[2:]}}
    told = first("level", data, **POLL | {"columns": dict.fromkeys(TOPICS, options)})
    assert (told["does"], told["share"]) == (["Price", "Not against"], pytest.approx(share(data, "Price", SCALE[2:])))


def test_the_level_is_that_of_the_latest_wave():
    data = in_waves(poll(), poll(seed=1, levels=(-0.6, 0.2, -0.1, 0.7)))
    told = first("level", data, **POLL, waves="year")
    assert (told["does"][0], told["last"]) == ("Staff", "Price")
    assert told["share"] == pytest.approx(share(data, "Staff", AGREE, year="2021"))


def test_a_net_promoter_score_is_promoters_less_detractors():
    data = poll() | {"Recommend": np.random.default_rng(0).binomial(10, 0.8, 1500)}
    spec = POLL | {"columns": POLL["columns"] | {"Recommend": {"type": "nps"}}, "tables": {"questions": ["Recommend"]}}
    (told,) = (it for it in page(run(data, **spec), "level") if "Recommend" in it.labels)
    assert told["value"] == pytest.approx(100 * np.mean((data["Recommend"] > 8) * 1 - (data["Recommend"] < 7)))


def test_the_parts_of_a_whole_are_ranked_and_their_links_are_not_passed_off_as_a_discovery():
    parts = np.random.default_rng(0).dirichlet([2, 6, 3, 1], 500).T
    built = run(dict(zip(["Fuel", "Food", "Rent", "Fun"], 100 * parts, strict=True)), method="pca")
    level, *_, structure = page(built)
    assert (level["question"], level["share"]) == ("Food", pytest.approx(parts[1].mean()))
    assert structure.keys[-1] == "structure.parts"


def test_a_list_of_rare_things_says_how_many_have_any():
    random = np.random.default_rng(0)
    has = random.random((6, 2000)) < np.linspace(0.02, 0.2, 6)[:, None] * random.uniform(0, 2, 2000)
    data = {f"Ache {at}": np.where(it, "Yes", "No").astype(object) for at, it in enumerate(has)}
    data["w"] = random.lognormal(0, 0.5, 2000)
    data["Ache 0"][:100] = None
    told = first("level", data, method="mca", variables=["Ache*"], dataset={"weight": "w"})
    assert told.fact("level.share")["share"] == pytest.approx(
        np.average(has.any(axis=0)[100:], weights=data["w"][100:])
    )


def test_in_a_whole_questionnaire_the_active_battery_opens_the_page_and_no_lone_question_is_news():
    random, data = np.random.default_rng(0), poll()
    lone = {f"Fact {at}": random.choice([f"a{at}", f"b{at}", f"c{at}"], 1500).astype(object) for at in range(6)}
    data |= lone | {
        "Uses": random.choice(
            ["Web", "App", "Web;App", "Web;Other", "Shop"], 1500, p=[0.5, 0.2, 0.2, 0.02, 0.08]
        ).astype(object)
    }
    spec = POLL | {"method": "pca", "columns": POLL["columns"] | {"Uses": {"type": "multiple"}}}
    built = run(data, **spec, tables={"questions": [*lone, "Uses"]})
    opening, options = page(built, "level")
    assert (built.names.is_survey, opening["does"][0]) == (True, "Price")
    assert "Shop" in options["last"]
