"""Page 1 stays true at the edges: zeros, ties, opt-outs, small groups and reversed items."""

import numpy as np
import pytest

from tests.report.shapes import SCALE
from tests.report.test_claims import said
from tests.report.told import AGREE, BY_REGION, POLL, TOPICS, first, leaves, page, poll, share
from tests.support import answers, in_waves, run

QUALITY = ["Poor", "Fair", "Good"]


def ordinal(names, scale=SCALE, **more):
    return {it: {"type": "ordinal", "answers": scale, **more} for it in names}


def with_opt_outs(*given):
    return POLL | {"columns": ordinal(TOPICS) | ordinal(["Price"], passive=list(given))}


def linked(loadings, n=1500):
    random = np.random.default_rng(0)
    trait = random.normal(size=n)
    return {name: it * trait + np.sqrt(1 - it**2) * random.normal(size=n) for name, it in loadings.items()}


def keys(built):
    return [key for it in page(built) for key in it.keys]


@pytest.mark.parametrize("others", [["Overall", "Price"], ["Price", "Speed", "Staff"]])
def test_a_question_that_nobody_rates_well_comes_last_at_zero(others):
    data = linked(dict.fromkeys([*others, "Parking"], 0.8), 200)
    data = {name: answers(it + at / 3, [-0.6, 0.5], QUALITY) for at, (name, it) in enumerate(data.items())}
    data["Parking"][data["Parking"] == "Good"] = "Fair"
    told = first("level", data, method="mca", columns=ordinal(data, QUALITY))
    assert (told.cells[-1].variable, told.cells[-1].value) == ("Parking", 0)


@pytest.mark.parametrize("name", ["Overall", "Web"])
def test_a_battery_of_promoter_scores_is_linked_by_its_promoters(name):
    data = {
        it: np.clip((7.5 + 2 * own).round(), 0, 10) for it, own in linked(dict.fromkeys([name, *TOPICS], 0.8)).items()
    }
    high, _ = first("structure", data, method="mca", columns={it: {"type": "nps"} for it in data}).cells[:2]
    assert high.value == pytest.approx((data[high.variable][data[high.by] >= 9] >= 9).mean())


def test_no_difference_is_not_said_beside_a_small_group_that_lies_far_off():
    data, team = poll(600), np.repeat(["Sales", "Support", "Legal"], [290, 285, 25]).astype(object)
    data |= {"Team": team, "Stays": np.where((np.arange(600) % 5 > 0) & (team != "Legal"), "Yes", "No").astype(object)}
    spec = {"supplementary": {"columns": ["Team"]}, "tables": {"questions": ["Stays"]}, "report": {"outcome": "Stays"}}
    assert "gap.none" not in keys(run(data, **POLL, **spec))


def test_nor_beside_a_gap_that_opt_outs_make():
    data = poll(seed=1)
    data["Price"][(data["Region"] == "North") & (np.arange(1500) % 5 < 3)] = "Never used"
    assert "gap.none" not in keys(run(data, **BY_REGION | with_opt_outs("Never used"), title="Views by region"))


def test_a_link_that_turns_is_not_said_to_vanish():
    size, own, noise, garden = np.random.default_rng(0).normal(size=(4, 2000))
    data = {"Price": size - 0.5 * own + noise / 4, "Area": size, "Rooms": size + 0.6 * own, "Garden": size + 2 * garden}
    assert "structure.explained.turned" in keys(
        run(data, method="pca", title="Price and rooms", report={"outcome": "Price"})
    )


@pytest.mark.parametrize("is_dropped", [False, True])
def test_an_outcome_that_follows_a_column_set_aside_is_not_said_to_go_with_nothing(is_dropped):
    data, (rent, noise) = linked(dict.fromkeys("ABCD", 0.8)), np.random.default_rng(1).normal(size=(2, 1500))
    data |= {"Rent": rent, "Area": rent + 0.4 * noise}
    report = {"outcome": "Rent", "findings": {"drop": ["Area"] * is_dropped}}
    assert "structure.none" not in keys(
        run(data, method="pca", report=report, supplementary={"columns": ["Area"] * (not is_dropped)})
    )


def test_a_sure_change_that_opt_outs_made_is_not_called_chance():
    waves = [poll(seed=it) for it in (1, 2, 3)]
    for wave, count in zip(waves, (30, 750, 750), strict=True):
        wave["Price"][:count] = "Never used"
    assert "steady.longer" not in keys(run(in_waves(*waves), **with_opt_outs("Never used"), waves="year"))


def test_a_leap_that_two_opt_outs_share_is_no_little_change():
    waves = [poll(seed=it) for it in (1, 2)]
    for wave, count in zip(waves, (15, 375), strict=True):
        wave["Price"][:count], wave["Price"][-count:] = "Never used", "Don't know"
    told = first("change", in_waves(*waves), **with_opt_outs("Never used", "Don't know"), waves="year")
    assert [told["before"], told["after"]] == pytest.approx([0.01, 0.25])


def test_a_reversed_item_is_ranked_by_the_strength_of_its_link():
    data = linked({"Overall": 0.9, "Price": 0.6, "Speed": 0.5, "Staff": 0.3, "Too slow": -0.92})
    data = {name: answers(it, [-1.2, -0.5, 0, 0.9], SCALE) for name, it in data.items()}
    told = first("structure", data, method="mca", columns=ordinal(data))
    assert leaves(told.raw("drivers"))[0] == leaves(told.fact("drivers.opposed")["items"])[0] == "Too slow"
    assert told.fact("drivers.last")["question"] == "Staff"


def test_a_well_liked_item_is_ranked_though_it_uses_only_the_top_of_the_scale():
    data = {name: np.clip((5 + 2 * it).round(), 0, 10) for name, it in linked(dict.fromkeys(TOPICS, 0.7)).items()}
    data["Web"] = np.clip(data["Price"] + 3, 6, 10)
    assert first("level", data, method="pca")["first"] == "Web"


def test_an_end_of_a_scale_is_not_called_its_middle():
    scale = ["Never", "Monthly", "Weekly", "Daily"]
    data = poll() | {"Bus": np.repeat(scale, [900, 300, 200, 100]).astype(object)}
    spec = POLL | {"columns": ordinal(TOPICS) | ordinal(["Bus"], scale, nets={"Rides": scale[1:]})}
    assert "level.middle" not in keys(run(data, **spec, tables={"questions": ["Bus"]}, report={"outcome": "Bus"}))


def test_an_overall_rating_has_the_base_of_the_ranking_beside_it():
    data, names = poll(), ["Overall", *TOPICS[1:]]
    data["Overall"] = data.pop("Price")
    for at, name in enumerate(names):
        data[name][at * 300 :][:600] = "Never used"
    told = first("level", data, method="mca", variables=names, columns=ordinal(names, passive=["Never used"]))
    overall = told.fact("level.raters.overall")["text"].values["share"]
    assert overall == pytest.approx(np.isin(data["Overall"][600:], AGREE).mean())


def test_items_that_print_alike_are_not_both_highest_and_lowest():
    data = linked(dict.fromkeys(TOPICS, 0.6), 20000)
    data = {name: np.clip((3.035 - 0.023 * at + it).round(), 1, 5) for at, (name, it) in enumerate(data.items())}
    assert first("level", data, method="pca").keys == ["level.narrow.same"]


def test_a_grid_of_noise_is_not_ranked():
    data = linked(
        {f"{way}: {what}": 0.6 for way in ("Shop", "Phone", "Web") for what in ("speed", "price", "help")}, 300
    )
    told = first("level", {name: np.clip((3 + it).round(), 1, 5) for name, it in data.items()}, method="pca")
    assert told.keys[0] == "level.alike"


def test_nor_are_ratings_that_only_opt_outs_set_apart():
    data = poll(300, levels=(0, 0, 0, 0))
    data["Price"][:240] = "Never used"
    assert first("level", data, **with_opt_outs("Never used")).keys[0] == "level.raters.alike"


def test_what_rose_over_the_long_run_says_since_when():
    steps = [(-1.2, -0.5), (-0.8, 0), (-0.5, 0), (-0.2, 0), (0.1, 0)]
    waves = [poll(4000, seed, Price=price, Speed=other, Range=other) for seed, (price, other) in enumerate(steps)]
    text = said(run(in_waves(*waves), **POLL, waves="year"), "change")
    assert f"it was {share(waves[-2], 'Price', AGREE):.0%}. Since 2020, it also rose for" in text


def test_a_pinned_opt_out_is_told_once():
    data = poll()
    data["Price"][:450] = "Don't know"
    pin = {"findings": {"pin": [{"question": "Price", "answer": "Don't know"}]}}
    told = page(run(data, **with_opt_outs("Don't know"), report=pin))[0]
    assert (told["share"], "level.opt_out" in told.keys) == (pytest.approx(0.3), False)


def test_rows_that_share_an_end_are_counted_and_not_picked_from():
    data = linked({"Fibre": 0.8, "Iron": 0.8, "Salt": 0.8}, 30) | {
        "name": np.array([f"N{it}" for it in range(30)], object)
    }
    data["Fibre"] = np.maximum(data["Fibre"], 0).round(2)
    told = first("rows", data, method="pca", dataset={"label": "name"}, report={"outcome": "Fibre"})
    assert leaves(told.evidence.rows[-1].label)[0] == (data["Fibre"] == 0).sum()


def test_a_table_whose_kinds_carry_a_prefix_has_its_diagonal_told():
    jobs, counts = ["farmer", "clerk", "owner", "worker"], np.full((4, 4), 20) + 100 * np.eye(4, dtype=int)
    data = {"Wife": np.array([f"Wife: {it}" for it in jobs], object)}
    data |= {f"Husband: {it}": counts[:, at] for at, it in enumerate(jobs)}
    told = page(run(data, method="ca", dataset={"label": "Wife"}))[0]
    assert [told["share"], told["chance"]] == pytest.approx([counts.trace() / counts.sum(), 0.25])


def test_a_leap_within_a_net_is_no_little_change():
    scale = ["Never", "Sometimes", "Often"]
    waves = [poll(600, seed, scale=scale) for seed in (0, 0)]
    waves[1]["Price"][np.flatnonzero(waves[1]["Price"] == "Sometimes")[:90]] = "Often"
    spec = {"variables": TOPICS, "columns": ordinal(TOPICS, scale, nets={"Ever": scale[1:]}), "waves": "year"}
    assert "change.little" not in keys(run(in_waves(*waves), method="mca", **spec))


def yes_or_no(labels, n=2000):
    values = linked(dict.fromkeys(labels, 0.7), n)
    return {name: answers(it + 0.8 - at / 3, [0], ["No", "Yes"]) for at, (name, it) in enumerate(values.items())}


@pytest.mark.parametrize(("n", "seed"), [(150, 0), (150, 1), (400, 2), (400, 3), (1000, 4), (1000, 5)])
def test_no_unrelated_item_is_named_as_going_with_the_verdict(n, seed):
    random, unrelated = np.random.default_rng(seed), ["Range", "Staff", "Parking", "Website", "Hours"]
    data = linked({"Overall": 0.8, "Price": 0.7, "Speed": 0.7} | dict.fromkeys(unrelated, 0), n)
    data = {name: answers(it + 0.6 * random.normal(), [-1, -0.3, 0.3, 1], SCALE) for name, it in data.items()}
    for told in page(run(data, method="mca", columns=ordinal(data)), "structure"):
        assert told.keys[0] not in ("drivers.alike", "drivers.least")
        assert set(leaves(told.headline)).isdisjoint(unrelated)


def test_a_noun_among_verbs_is_not_conjugated():
    labels = ["Savings account", "Owns a car", "Has a garden", "Has a mortgage", "Owns a bike", "Kids at home"]
    assert "“Savings account”, against" in said(run(yes_or_no(labels), method="mca"))
    labels = ["Focuses on one task", "Has a plan", "Owns a diary", "Has a routine", "Aches after work"]
    assert "% focus on one task, and " in said(run(yes_or_no(labels), method="mca"))


def test_the_alphabet_does_not_order_diplomas():
    data, rates = (
        yes_or_no(["Owns a car", "Has a pet", "Has a garden"]),
        {"Bachelor": 0.8, "Master": 0.5, "Primary": 0.3},
    )
    random = np.random.default_rng(1)
    data["Education"] = random.choice(list(rates), 2000).astype(object)
    data["Owns a car"] = answers([rates[it] for it in data["Education"]] - random.random(2000), [0], ["No", "Yes"])
    built = run(data, method="mca", supplementary={"columns": ["Education"]}, report={"outcome": "Owns a car"})
    assert "“Bachelor” group" in said(built)
    assert "educated" not in said(built)


def test_a_topic_is_not_said_of_a_reversed_item():
    columns = ordinal(TOPICS) | ordinal(["Price"], reverse=True)
    assert "Morale" not in said(run(poll(), **POLL | {"columns": columns}, report={"topics": {"Morale": TOPICS}}))


def pupils():
    marks = np.array([18, 18, 18, 15, 14, 12, 11, 10, 9, 8, 7, 3])
    subjects = {it: marks + np.tile(np.roll([1, -1, 0], at), 4) for at, it in enumerate("ABCDEF")}
    return {"name": np.array([f"Pupil {it}" for it in "abcdefghijkl"], dtype=object), **subjects}


def test_rows_that_share_the_highest_average_are_counted():
    assert "3 cases have the highest average, and “Pupil l”" in said(
        run(pupils(), method="pca", dataset={"label": "name"})
    )


def test_a_ranking_says_that_a_supplementary_row_is_not_in_it():
    built = run(pupils(), method="pca", dataset={"label": "name"}, supplementary={"rows": ["Pupil a"]})
    assert "One that was set aside is not ranked." in said(built)


def test_those_who_only_opt_out_have_answered():
    data = poll()
    for name in TOPICS:
        data[name][:20] = "Don't know"
    built = run(data, **POLL | {"columns": ordinal(TOPICS, passive=["Don't know"])})
    assert built.document.fieldwork.startswith("1,500 ")


def test_the_parts_of_a_whole_are_weighed_in_their_unit():
    random, is_new = np.random.default_rng(0), np.arange(40) % 2
    food, phone = 15 + 12 * is_new + random.normal(0, 4, 40), 3 + 2 * is_new + random.normal(0, 0.2, 40)
    rent = 25 + random.normal(0, 3, 40)
    data = {"Food": food, "Phone": phone, "Rent": rent, "Leisure": (100 - food - phone - rent) / 2}
    data |= {"Travel": data["Leisure"] + (noise := random.normal(0, 3, 40)), "Leisure": data["Leisure"] - noise}
    data |= {"Kind": np.where(is_new, "New", "Old").astype(object), "name": np.arange(40).astype(str).astype(object)}
    told = first("gap", data, method="pca", dataset={"label": "name"}, supplementary={"columns": ["Kind"]})
    assert told.cells[0].variable == "Food"


def test_a_phrase_for_yes_words_the_options_where_nothing_else_has_that_answer():
    data = yes_or_no(["m_tv", "m_radio", "m_web", "m_press"])
    built = run(data, method="mca", columns={"m_*": {"type": "multiple"}}, report={"phrases": {"Yes": "get news from"}})
    assert "% get news from “m_tv”" in said(built)


def test_a_net_of_the_analysts_gives_its_parts():
    data = poll()
    nets = ordinal(["Price"], nets={"Content": AGREE}) | ordinal(TOPICS[1:])
    told = first("level", data, **POLL | {"columns": nets}, report={"outcome": "Price"})
    parts = [it for it in leaves(told.fact("level.net")["items"]) if not isinstance(it, str)]
    assert parts == pytest.approx([share(data, "Price", [it]) for it in AGREE])


@pytest.mark.parametrize(("count", "is_flagged"), [(2, False), (200, True)])
def test_a_point_of_a_rating_that_the_reference_lacks_has_its_place(count, is_flagged):
    before, after = poll(), poll(seed=1)
    for wave in before, after:
        wave["Price"][wave["Price"] == SCALE[0]] = SCALE[1]
    after["Price"][:count] = SCALE[0]
    flags = run(in_waves(before, after), **POLL | {"method": "pca"}, waves="year").results["flags"]
    said_of = [it["message"] for it in flags if it["code"] == "new_category"]
    assert bool(said_of) == is_flagged
    assert "blank" not in "".join(said_of)


def test_a_phrase_for_statements_loses_its_that_before_a_pronoun():
    text = said(run(poll(), **POLL, report={"phrases": {"Agree or Strongly agree": "believe that"}}))
    assert "% believe that “Price”" in text
    assert "who believe one of these" in text


def test_a_large_move_since_the_first_wave_is_not_headed_by_a_still_outcome():
    data = in_waves(*(poll(4000, seed=at, Speed=it) for at, it in enumerate([0.5, 0, 0])))
    (told,) = page(run(data, **POLL, waves="year", report={"outcome": "Staff"}), "change")
    assert (told["does"][0], told.keys[-1]) == ("Speed", "steady.subject")


def test_a_theme_whose_labels_start_alike_goes_by_that_start():
    random = np.random.default_rng(0)
    data = {
        f"{name}: {it}": answers(0.8 * trait + 0.6 * random.normal(size=800), [-1, -0.3, 0.3, 1], SCALE)
        for name, trait in zip(["Acme", "Bolt"], random.normal(size=(2, 800)), strict=True)
        for it in TOPICS
    }
    assert "holds the 4 items on “Bolt”." in said(run(data, method="pca", columns=ordinal(data)))


def test_independent_ticks_are_not_said_to_keep_each_other_out():
    ticks = {f"m_{it}": np.random.default_rng(at).random(3000) < 0.3 for at, it in enumerate(["tv", "web", "press"])}
    data = {name: np.where(it, "Yes", "No").astype(object) for name, it in ticks.items()}
    assert "less likely" not in said(run(data, method="mca", columns={"m_*": {"type": "multiple"}}))


def test_a_phrase_outlasts_the_pooling_of_its_group():
    data = poll() | {"Team": np.repeat(["Sales", "Ops", "IT", "Legal"], [800, 500, 197, 3]).astype(object)}
    spec = {"supplementary": {"columns": ["Team"]}, "report": {"phrases": {"Team: IT": "work in IT"}}}
    assert "IT" in run(data, **POLL, **spec).analysis.results.description.withheld[0].categories


def test_a_theme_takes_the_topic_that_only_its_items_have():
    traits, random = np.random.default_rng(0).normal(size=(2, 800)), np.random.default_rng(1)
    data = {
        f"{name}{at}": it + random.normal(size=800) for name, it in zip("ab", traits, strict=True) for at in range(4)
    }
    for topics, names in (({"Hope": "a*", "Fear": "b*"}, {"Hope", "Fear"}), ({"Mood": "*"}, {None})):
        built = run(data, method="pca", axes=2, report={"topics": topics})
        assert {it.name for it in built.analysis.results.structure.themes} == names


def test_a_nearly_exact_link_of_named_rows_is_told_before_a_weak_one():
    fat, other = np.random.default_rng(0).normal(size=(2, 30))
    data = {"Energy": 200 + 60 * fat + 6 * other, "Fat": 20 + 6 * fat, "Calcium": 30 - fat + 4 * other[::-1]}
    data["name"] = np.array([f"Food {it}" for it in range(30)], dtype=object)
    told = first("structure", data, method="pca", dataset={"label": "name"}, report={"outcome": "Energy"})
    assert told.cells[0].by == "Fat"


def test_all_the_rows_of_a_chart_leave_out_the_same_opt_outs():
    data, names = poll(), ["Overall", *TOPICS[1:]]
    data["Overall"] = data.pop("Price")
    for name, count in zip(names[1:], (600, 100, 30), strict=True):
        data[name][:count] = "Never used"
    built = run(data, method="mca", variables=names, columns=ordinal(names, passive=["Never used"]))
    for _, rest in page(built, "structure")[0].evidence.rows:
        lower = ~np.isin(data[rest.by], [*AGREE, "Never used"])
        assert rest.value == pytest.approx(np.isin(data["Overall"][lower], AGREE).mean())


def test_a_step_of_one_person_is_no_rise_at_each_wave():
    *earlier, last = (poll(Price=it) for it in (-0.8, -0.4, 0, 0))
    last["Price"][np.flatnonzero(last["Price"] == SCALE[0])[0]] = SCALE[-1]
    assert "at each wave" not in said(run(in_waves(*earlier, last), **POLL, waves="year"))
