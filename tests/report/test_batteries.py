"""Batteries that are more than a list: two rivals, an overall verdict, and a gap that runs through them."""

import numpy as np
import pytest

from tests.report.shapes import SCALE
from tests.report.told import AGREE, first, leaves, page, share
from tests.support import answers, in_waves, run

RATED = {"method": "mca", "columns": {"*": {"type": "ordinal", "answers": SCALE}}}


def rated(levels, n=2000, seed=0, shift=0):
    random = np.random.default_rng(seed)
    mood = 0.7 * random.normal(size=n) + shift
    return {
        name: answers(mood + 0.7 * random.normal(size=n) + it, [-1, -0.3, 0.3, 1], SCALE) for name, it in levels.items()
    }


@pytest.mark.parametrize("label", ["{rival}: {item}", "{item} - {rival}", "{rival} {item}"])
def test_two_rivals_are_compared_item_by_item(label):
    levels = {"Acme": {"cheap": 0.6, "fast": -0.4, "kind": 0}, "Bolt": {"cheap": 0, "fast": 0.4, "kind": 0}}
    data = rated(
        {label.format(rival=rival, item=item): it for rival, own in levels.items() for item, it in own.items()}
    )
    told = first("level", data, **RATED)
    assert {(told["first"], told["item"]), (told["second"], told["other"])} == {("Acme", "cheap"), ("Bolt", "fast")}
    assert "kind" not in told.labels
    for item, values in told.evidence.rows:
        assert values == pytest.approx([share(data, label.format(rival=it, item=item), AGREE) for it in levels])


def test_rivals_that_are_level_have_no_winner():
    data = rated(
        {f"{rival}: {item}": it for rival in ("Acme", "Bolt") for item, it in (("a", 0.5), ("b", 0), ("c", -0.5))}
    )
    assert not first("level", data, **RATED).keys[0].startswith("rivals")


def verdicts():
    data = rated({"Price": -0.5, "Speed": 0, "Range": 0.2, "Staff": 0.5})
    speed = np.array([SCALE.index(it) for it in data["Speed"]])
    data["Overall"] = answers(speed + np.random.default_rng(1).normal(size=2000), [-1, 0, 1, 2], SCALE)
    return data


def test_an_overall_verdict_opens_the_page_and_is_not_ranked_among_its_causes():
    data = verdicts()
    told = page(run(data, **RATED))[0]
    assert (told["does"][0], told["share"]) == ("Overall", pytest.approx(share(data, "Overall", AGREE)))
    assert (told["first"][0], told["last"][0]) == ("Staff", "Price")


def test_an_overall_verdict_is_split_by_each_question_in_turn():
    data = verdicts()
    (told,) = (it for it in page(run(data, **RATED)) if it.keys[0] == "drivers.headline")
    assert leaves(told.raw("drivers"))[0] == "Speed"
    assert len(told.evidence.rows) == 4
    for high, low in told.evidence.rows:
        data["Side"] = np.isin(data[high.by], AGREE)
        assert [high.value, low.value] == pytest.approx(
            [share(data, "Overall", AGREE, Side=it) for it in (True, False)]
        )


@pytest.mark.parametrize("widest", [0, 1.5])
def test_a_gap_on_nearly_all_the_questions_is_told_as_one_unless_a_question_stands_out(widest):
    north = np.arange(2000) % 2 == 0
    names = [f"Item {it}" for it in "ABCDEFGH"]
    data = rated(dict.fromkeys(names, 0) | {"Item A": widest * north, "Item H": -0.8 * north}, shift=0.5 * north)
    data["Region"] = np.where(north, "North", "South").astype(object)
    spec = RATED | {
        "columns": {"Item*": RATED["columns"]["*"]},
        "variables": names,
        "supplementary": {"columns": ["Region"]},
    }
    told = first("gap", data, **spec)
    assert sum(share(data, it, AGREE, Region="North") > share(data, it, AGREE, Region="South") for it in names) == 7
    if widest:
        assert (told.fact("gap.broad")["count"], told.fact("gap.broad")["total"], told["does"][0]) == (7, 8, "Item A")
    else:
        assert (told["first"], told.raw("does").values["question"].key) == ("North", "name.most_items")


def test_the_samples_make_up_is_not_told_beside_what_people_do():
    def wave(seed, voted, married):
        random = np.random.default_rng(seed)
        is_married = random.random(4000) < married
        columns = {"Voted": random.random(4000) < voted + 0.2 * is_married, "Married": is_married}
        columns["Volunteers"] = random.random(4000) < 0.2 + 0.1 * is_married
        return {name: np.where(it, "Yes", "No").astype(object) for name, it in columns.items()}

    told = first("change", in_waves(wave(0, 0.4, 0.6), wave(1, 0.55, 0.45)), method="mca", waves="year")
    assert (told["does"], "Married" in told.labels) == ("say they voted", False)


@pytest.mark.parametrize("label", ["Global warming", "Overalls", "General election", "Politicians in general"])
def test_other_labels_are_no_overall_verdict(label):
    data = verdicts()
    data[label] = data.pop("Overall")
    assert not any(it.keys[0].startswith("drivers") for it in page(run(data, **RATED)))


def test_questions_that_go_equally_with_the_verdict_are_not_ranked():
    data = rated(dict.fromkeys(["Price", "Speed", "Range", "Overall"], 0))
    assert first("structure", data, **RATED).keys[0] == "drivers.each"


def contest(third=0.05):
    random, names = np.random.default_rng(0), ["Reds", "Blues", "Greens", "No difference"]
    side, data = random.normal(size=2000), {}
    for issue, lead in {"Tax": -0.5, "Health": 0.6, "Schools": 0.4, "Roads": 0, "Air": 0.3}.items():
        chosen = np.where(side + 0.5 * random.normal(size=2000) + lead > 0, *names[:2]).astype(object)
        draw = random.random(2000)
        data[issue] = np.where(
            draw < (third if issue == "Air" else 0.05), names[2], np.where(draw > 0.8, names[3], chosen)
        )
    return data


def test_a_contest_says_who_leads_on_each_question():
    data = contest()
    told, *others = page(run(data, method="mca"))
    assert (told.keys[0], told["first"], told["count"], told["lost"]) == ("contest.both", "Reds", 3, 1)
    drawn = dict(told.evidence.rows)
    assert drawn == {it: pytest.approx([np.mean(data[it] == own) for own in told.evidence.groups]) for it in data}
    assert [it.keys[0] for it in others if it.kind == "structure"] == ["gap.likely"]


def test_a_contest_is_not_told_between_two_where_a_third_leads():
    assert not any(it.keys[0].startswith("contest") for it in page(run(contest(0.5), method="mca")))


@pytest.mark.parametrize("given", [["Stay the same", "Rise", "Fall"], ["Neither", "Agree", "Disagree"]])
def test_no_contest_hides_what_most_answer_or_stands_for_a_scale(given):
    shares = [0.7, 0.2, 0.1] if "Rise" in given else [0.2, 0.6, 0.2]
    data = {it: np.random.default_rng(at).choice(given, 900, p=shares).astype(object) for at, it in enumerate("ABCD")}
    assert not any(it.keys[0].startswith("contest") for it in page(run(data, method="mca")))
