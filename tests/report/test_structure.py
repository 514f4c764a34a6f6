"""What goes together, named rows, tables and classes, on planted data."""

from pathlib import Path

import numpy as np
import pytest

from reportgen import pipeline
from reportgen.spec.load import load_spec
from reportgen.spec.model import Axes
from tests.report.shapes import SCALE
from tests.report.told import AGREE, POLL, TOPICS, band, first, leaves, page, poll, share
from tests.support import METHODS, answers, in_waves, run, survey

NAMES = np.array(
    [
        f"{start}{end}"
        for start in ("Ash", "Bur", "Clay", "Dun", "Elm", "Fern", "Glen", "Hart")
        for end in ("by", "ford", "ham", "ley", "ton")
    ],
    dtype=object,
)


def measures(n=500, seed=0, **loadings):
    """Each measure's loadings on two traits."""
    random = np.random.default_rng(seed)
    traits = random.normal(size=(2, n))
    return {
        name: 50 + 10 * (np.dot(own, traits) + np.sqrt(1 - np.dot(own, own)) * random.normal(size=n))
        for name, own in loadings.items()
    }


def overall(n=500, **others):
    return measures(n, **dict.fromkeys(["Alpha", "Beta", "Gamma", "Delta"], (0.85, 0)), **others)


def test_one_strong_axis_is_one_score_with_its_exception():
    data = overall(Loner=(0, 0))
    told = first("structure", data, method="pca")
    assert (told.keys[0], told["count"], told["total"]) == ("structure.most.measures", 4, 5)
    assert leaves(told.fact("structure.exception")["variables"]) == ["Loner"]
    values, vectors = np.linalg.eigh(np.corrcoef(list(data.values())))
    loadings = np.sqrt(values[-1]) * vectors[:, -1] * np.sign(vectors[0, -1])
    assert {it.label: it.value for it in told.evidence.rows} == pytest.approx(dict(zip(data, loadings, strict=True)))


@pytest.mark.parametrize("weighted", [False, True])
def test_a_battery_goes_together_in_the_rates_of_those_who_agree_with_its_leader(weighted):
    data = poll()
    data["Range"][::7] = None
    told = first("structure", data, **POLL, dataset={"weight": "w"} if weighted else {})
    assert (told.keys[0], told.raw("rest").key) == ("structure.overall.answer", "name.others")
    rates = told.raw("text").values
    leader = leaves(rates["does"])[0]
    data["Side"] = np.where(np.isin(data[leader], AGREE), "for", np.where(np.equal(data[leader], None), "", "not"))
    drawn = {high.variable: [high.value, low.value] for high, low in told.evidence.rows}
    assert drawn.keys() == set(TOPICS) - {leader}
    for name, own in drawn.items():
        assert own == pytest.approx([share(data, name, AGREE, weighted, Side=it) for it in ("for", "not")])
    assert [rates["here"], rates["there"]] == drawn[rates["question"]]


def test_statements_that_are_worded_the_other_way_make_a_second_set():
    links = dict.fromkeys(["Calm", "Rested", "Content", "Safe"], (0.8, 0)) | dict.fromkeys(
        ["Tense", "Upset"], (-0.7, 0)
    )
    told = first("structure", ticks(**links), method="mca")
    assert (told.raw("more").key, told["does"] in ("Tense", "Upset")) == ("degree.less", True)
    assert told["here"] < told["there"]
    assert {high.variable for high, low in told.evidence.rows if high.value < low.value} == {"Tense", "Upset"}


def test_a_horseshoe_does_not_hide_the_sides_that_people_take():
    spec = load_spec(Path(__file__).parents[2] / "configs/confidence.yaml")
    built = pipeline.run(spec)
    assert (spec.axes, built.results["axes"]["rule"], built.results["axes"]["kept"]) == (None, "past_horseshoe", 3)
    told = page(built, "structure")[0]
    who, sides = (told.fact(f"structure.{it}.sides") for it in ("who", "beyond"))
    takers = {leaves(who[it])[0]: leaves(sides[it]) for it in ("first", "second")}
    assert "The press" in takers["Democrats"]
    assert "Executive branch" in takers["Republicans"]
    assert pipeline.run(spec.model_copy(update={"axes": Axes(rule="elbow")})).results["axes"]["kept"] == 2


def test_measures_that_run_against_each_other_are_told_by_the_means_of_thirds():
    data = measures(Alpha=(0.9, 0), Beta=(0.6, 0), Gamma=(-0.85, 0), Loner=(0, 0))
    told = first("structure", data, method="pca")
    assert (told.raw("more").key, told["what"], told["by"]) == ("degree.lower.far", "Alpha", "Gamma")
    assert told["here"] < told["there"]
    for gap in told.evidence.gaps:
        assert [it.value for it in gap.cells] == pytest.approx(
            [data["Alpha"][band(data, gap.by, it.group)].mean() for it in gap.cells]
        )
    assert leaves(told.fact("structure.apart")["variables"]) == ["Loner"]


def test_a_supplementary_outcome_is_told_by_the_measures_that_it_follows():
    data = overall(Score=(0.7, 0))
    told = first("gap", data, method="pca", supplementary={"columns": ["Score"]})
    high = told.cells[0]
    assert (told.keys[0], told["what"]) == ("gap.value.slope", "Score")
    assert told["here"] == pytest.approx(data["Score"][band(data, high.by, high.group)].mean())


def test_two_blocks_are_two_themes():
    blocks = ["Alpha", "Beta", "Gamma"], ["Delta", "Kappa", "Omega"]
    data = measures(**dict.fromkeys(blocks[0], (0.85, 0)), **dict.fromkeys(blocks[1], (0, 0.8)))
    told = first("structure", data, method="pca")
    assert (told["total"], told["count"]) == (6, 2)
    assert [{*leaves(title), *leaves(text)} for title, _, text in told.evidence.parts] == list(map(set, blocks))
    assert "themes.independent" in told.keys


def test_unrelated_measures_have_no_structure():
    built = run(measures(**dict.fromkeys(["Alpha", "Beta", "Gamma"], (0, 0))), method="pca", segments=3)
    assert [it.kind for it in page(built)] == ["nothing"]


def test_a_chart_from_the_fit_names_the_wave_of_the_fit():
    told = first("structure", in_waves(overall(), overall()), method="pca", waves="year")
    assert "2020" in leaves(told.evidence.caption)


def test_the_segments_shares_are_those_of_the_rows():
    data = overall()
    data = {name: line + 80 * (np.arange(500) < 60) for name, line in data.items()}
    told = first("segments", data, method="pca", segments=2)
    assert [share for _, share, _ in told.evidence.parts] == pytest.approx([0.88, 0.12])
    assert "segments.gradual" not in told.keys


def test_named_rows_at_each_end_are_those_of_the_first_component():
    data = overall(28)
    values = np.array(list(data.values())).T
    scores = np.linalg.svd((values - values.mean(0)) / values.std(0))[0][:, 0]
    order = np.argsort(scores * np.corrcoef(scores, data["Alpha"])[0, 1])
    told = first("rows", data | {"name": NAMES[:28]}, method="pca", dataset={"label": "name"}, axes=2)
    assert told.evidence.named == list(NAMES[order[[-1, -2, -3, 0, 1, 2]]])
    assert (told["top"], told["bottom"]) == tuple(NAMES[order[[-1, 0]]])
    assert [told["here"], told["there"]] == pytest.approx(data[told["variable"]][order[[-1, 0]]])


@pytest.mark.parametrize(("value", "key"), [(140, "rows.above"), (-40, "rows.below")])
def test_a_named_row_far_from_the_rest_is_told_with_the_next_and_the_median(value, key):
    data = overall(40, Loner=(0, 0))
    following = (np.max if value > 0 else np.min)(np.delete(data["Loner"], 7))
    data["Loner"][7] = value
    built = run(data | {"name": NAMES}, method="pca", dataset={"label": "name"})
    (told,) = (it for it in page(built, "rows") if it.keys[0] == key)
    assert (told["rows"], told["variable"], told["values"]) == (NAMES[7], "Loner", value)
    assert told["next"] == pytest.approx(following)
    assert told["median"] == pytest.approx(np.median(data["Loner"]), abs=0.05)


def test_rows_without_a_label_are_not_named():
    data = overall(40)
    data["Alpha"][7] = 200
    assert page(run(data | {"key": NAMES}, method="pca", dataset={"id": "key"}), "rows") == []


def table(rows, columns, counts):
    return {"name": rows} | dict(zip(columns, np.transpose(counts), strict=True))


def test_a_table_opens_with_its_widest_range_of_row_percentages():
    counts = np.array([[630, 200, 170], [400, 310, 290], [95, 215, 190]])
    told = page(run(table(["Young", "Adult", "Senior"], ["Web", "Radio", "Press"], counts), method="ca"))[0]
    assert (told["column"], told["first"], told["second"]) == ("Web", "Young", "Senior")
    assert [told["here"], told["there"], told["overall"]] == pytest.approx([0.63, 0.19, 1125 / 2500])


def test_a_square_table_tells_its_diagonal():
    jobs, counts = ["Professional", "Clerical", "Manual"], np.array([[39, 41, 20], [30, 400, 270], [10, 300, 890]])
    told = first("structure", table(jobs, jobs, counts), method="ca")
    assert [told["share"], told["chance"]] == pytest.approx([1329 / 2000, counts.sum(0) @ counts.sum(1) / 2000**2])
    assert [told["here"], told["there"]] == pytest.approx([0.39, 79 / 2000])
    assert "Professional" in leaves(told.raw("row"))


def test_a_diagonal_is_told_and_drawn_by_rows_of_a_fair_size():
    kinds, counts = list(NAMES[:16]), np.diag([20] * 13 + [300] * 3)
    counts[13:, 13:] += 300
    counts[np.arange(13), np.arange(1, 14)] += 1
    told = first("structure", table(kinds, kinds, counts), method="ca")
    assert set(leaves(told.raw("row"))) & set(kinds[13:])
    assert told["here"] == pytest.approx(0.5)


def test_only_a_measure_is_said_to_be_left_out_of_an_average():
    random = np.random.default_rng(0)
    trait = random.normal(size=len(NAMES))
    data = {f"{it} (%)": (50 + 10 * trait + 3 * random.normal(size=len(NAMES))).round() for it in "ABCDEFGH"}
    told = first("rows", {"Town": NAMES, **data, "Coast": ["Yes", "No"] * 20}, method="famd", dataset={"label": "Town"})
    assert told["high"] == pytest.approx(np.mean(list(data.values()), axis=0).max())
    assert "rows.left_out" not in told.keys


def test_an_ordered_tables_middle_column_is_not_its_range():
    scale = ["Poor", "Fair", "Good"]
    counts = np.array([[100, 800, 100], [500, 100, 400], [250, 400, 350]])
    data = {"Shop": np.repeat(["Leeds", "York", "Hull"], 3), "Rating": scale * 3, "n": counts.ravel()}
    spec = {"dataset": {"count": "n"}, "columns": {"Rating": {"type": "ordinal", "answers": scale}}}
    told = page(run(data, method={"name": "ca", "cross": ["Shop", "Rating"]}, **spec))[0]
    assert (told["column"], told["here"], told["there"]) == ("Poor", pytest.approx(0.5), pytest.approx(0.1))


def left_out_guesses(values, classes):
    """Linear discriminant analysis refitted without each row in turn, with the whole sample's priors."""
    labels, sizes = np.unique(classes, return_counts=True)
    for row in range(len(values)):
        rest, own = np.delete(values, row, axis=0), np.delete(classes, row)
        centres = np.array([rest[own == it].mean(axis=0) for it in labels])
        within = rest - centres[np.searchsorted(labels, own)]
        gaps = values[row] - centres
        distances = (gaps @ np.linalg.inv(within.T @ within / (len(rest) - len(labels))) * gaps).sum(axis=1)
        yield labels[np.argmin(distances - 2 * np.log(sizes))]


def test_classes_are_told_by_their_widest_gap_the_gain_over_guessing_and_the_class_found_worst():
    classes = np.repeat(["Oak", "Elm", "Yew"], [150, 60, 90])
    centres = np.repeat([[0, 0, 0], [1.5, 0, 0], [0, 7, 0]], [150, 60, 90], axis=0)
    values = centres + np.random.default_rng(0).normal(size=(300, 3))
    data = dict(zip(["Alpha", "Beta", "Gamma"], values.T, strict=True)) | {"Tree": classes}
    accuracy, gap, *others = page(run(data, method={"name": "lda", "class": "Tree"}, axes=2))
    assert (gap["what"], gap["first"]) == ("Beta", "Yew")
    right = np.array(list(left_out_guesses(values, classes))) == classes
    assert (accuracy.kind, accuracy["guess"], accuracy["chance"]) == ("accuracy", "Oak", pytest.approx(0.5))
    assert accuracy["share"] == pytest.approx(right.mean())
    assert (accuracy["worst"], accuracy["taken"]) == ("Elm", "Oak")
    assert {it.label: it.value for it in accuracy.evidence.rows} == pytest.approx(
        {it: right[classes == it].mean() for it in set(classes)}
    )
    (structure,) = (it for it in others if it.kind == "structure")
    assert (structure["group"], {structure["first"], structure["second"]}) == ("Yew", {"Oak", "Elm"})


def test_two_classes_are_told_apart_by_the_planted_measure():
    data = overall(Loner=(0, 0))
    data["Outcome"] = np.where(np.arange(500) < 150, "Left", "Stayed")
    data["Loner"][:150] -= 20
    told = first("structure", data, method={"name": "lda", "class": "Outcome"})
    assert (told["who"], told["traits"], told.raw("traits")[0].key) == ("Left", "Loner", "classes.trait.lower")
    assert told.fact("gap.overall.class")["share"] == pytest.approx(0.3)
    rates = [np.mean(data["Outcome"][band(data, "Loner", it.group)] == "Left") for it in told.cells[:2]]
    assert [told["here"], told["there"]] == pytest.approx(rates)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_tells_its_structure(method):
    assert page(run(survey(), **METHODS[method]), "structure")


def ticks(n=2000, **links):
    """Yes-or-no questions, each with its loadings on two traits."""
    return {name: np.where(values > 52, "Yes", "No").astype(object) for name, values in measures(n, **links).items()}


def test_a_pair_that_goes_together_is_given_in_weighted_rates():
    data = ticks(Tea=(0.9, 0), Cake=(0.8, 0), Jam=(0.7, 0)) | {"w": np.random.default_rng(1).lognormal(0, 0.5, 2000)}
    told = first("structure", data, method="mca", variables=["Tea", "Cake", "Jam"], dataset={"weight": "w"})
    (gap, *_) = told.evidence.gaps
    rates = [share(data, "Tea", "Yes", True, **{gap.by: it}) for it in ("Yes", "No")]
    assert (gap.question.name, gap.by, [told["here"], told["there"]]) == ("Tea", "Cake", pytest.approx(rates))


def test_answers_that_share_an_axis_but_are_unrelated_are_not_told_together():
    data = ticks(Left=(0.9, 0), Hub=(0.7, 0.7), Right=(0, 0.9))
    assert "Right" not in first("structure", data, method="mca", axes=1).labels


def test_a_table_whose_columns_say_who_people_are_is_read_down_its_columns():
    counts = np.array([[630, 200, 170], [400, 310, 290], [95, 215, 190]])
    data = table(["Money", "Health", "Work"], ["Primary", "Secondary", "Higher"], counts)
    told = page(run(data, method="ca", report={"table_columns": "Education"}))[0]
    assert (told["column"], told["first"], told["second"]) == ("Money", "Primary", "Higher")
    assert [told["here"], told["there"]] == pytest.approx([630 / 1125, 170 / 650])


def test_a_tiny_value_among_huge_ones_is_not_written_as_zero():
    data = measures(40, Alpha=(0.9, 0), Beta=(-0.9, 0), Gamma=(0.8, 0))
    data["Alpha"] = 1000 * (data["Alpha"] - data["Alpha"].min()) + 0.005
    built = run(data | {"name": NAMES}, method="pca", dataset={"label": "name"}, title="Alpha")
    assert "down to 0.005." in next(it["text"] for it in built.results["findings"] if it["kind"] == "rows")


@pytest.mark.parametrize(("lead", "leaders"), [(10, 2), (150, 1)])
def test_a_column_is_the_commonest_only_if_it_leads_by_more_than_chance(lead, leaders):
    counts = np.array([[300 + lead, 100, 50], [200, 200, 50], [100, 300, 50]])
    assert (
        first("level", table(["Ash", "Elm", "Oak"], ["Web", "Radio", "Press"], counts), method="ca")["count"] == leaders
    )


def test_a_link_that_a_stronger_one_explains_is_not_told():
    random = np.random.default_rng(0)
    entry, pay, score, size, noise = random.normal(size=(5, 800))
    data = {"Score": -entry + 0.5 * size + 0.4 * score, "Entry": entry, "Pay": entry + 0.8 * pay, "Size": size}
    assert np.corrcoef(data["Score"], data["Pay"])[0, 1] < -0.5
    told = first("structure", data | {"Noise": noise}, method="pca", title="Score")
    assert [it.by for it in told.evidence.gaps] == ["Entry", "Size"]


def test_weakly_linked_answers_are_not_called_one_attitude():
    random = np.random.default_rng(0)
    values = 0.4 * random.normal(size=4000) + 0.92 * random.normal(size=(4, 4000))
    data = {name: answers(it, np.linspace(-1, 1, 4), SCALE) for name, it in zip(TOPICS, values, strict=True)}
    assert first("structure", data, **POLL).keys[-1] == "structure.loosely"


def test_a_loose_score_names_its_closest_and_loosest_measures():
    data = measures(3000, Alpha=(0.85, 0), Beta=(0.6, 0), Gamma=(0.6, 0), Delta=(0.55, 0), Loose=(0.35, 0))
    ends = first("structure", data, method="pca").fact("structure.uneven")
    assert leaves([ends["first"], ends["last"]]) == ["Alpha", "Loose"]


def test_an_answer_that_holds_its_question_stands_alone():
    data = overall()
    data["Labour force"] = np.where(data["Alpha"] > 50, "In the labour force", "Not in the labour force")
    built = run(data, method={"name": "lda", "class": "Labour force"})
    assert "labour force”" in built.results["findings"][0]["headline"]
    assert not any("Labour force:" in it["headline"] + it["text"] for it in built.results["findings"])


def test_named_rows_on_one_scale_are_ranked_by_their_plain_average():
    random = np.random.default_rng(0)
    marks = 11 + 2 * random.normal(size=40) + random.normal(size=(6, 40))
    data = {f"Subject {at}": it for at, it in enumerate(marks)} | {"name": NAMES}
    told, means = first("rows", data, method="pca", dataset={"label": "name"}), marks.mean(axis=0)
    assert (told["top"], told["bottom"]) == (NAMES[means.argmax()], NAMES[means.argmin()])
    assert [it.value.value for it in told.evidence.rows] == pytest.approx(np.sort(means)[[-1, -2, -3, 2, 1, 0]])


def test_a_table_whose_rows_have_different_leaders_is_told_by_them():
    counts = np.array([[150, 20, 10], [100, 50, 30], [10, 160, 10], [10, 20, 150], [60, 62, 58]])
    data = table(["Laundry", "Meals", "Repairs", "Holidays", "Dishes"], ["Wife", "Husband", "Both"], counts)
    told = page(run(data, method="ca"))[0]
    owned = {leaves(it.values["column"])[0]: leaves(it) for it in told.sentences}
    assert owned["Wife"] == ["Wife", "Laundry", pytest.approx(150 / 180), "Meals", pytest.approx(100 / 180)]
    assert [it for column in ("Husband", "Both") for it in owned[column] if it in data["name"]] == [
        "Repairs",
        "Holidays",
    ]
    assert owned["Husband"][-2:] + owned["Both"][-2:] == pytest.approx([160 / 180, 312 / 900, 150 / 180, 258 / 900])


def test_themes_whose_scores_go_together_are_not_called_unrelated():
    """Their items correlate by only 0.19, and their plain scores by 0.27."""
    random = np.random.default_rng(0)
    traits = random.multivariate_normal([0, 0], [[1, 0.3], [0.3, 1]], 4000).T
    data = {f"{'AB'[at % 2]}{at}": 0.8 * traits[at % 2] + 0.6 * random.normal(size=4000) for at in range(12)}
    told = first("structure", data, method="pca", axes=2)
    assert told.keys[0].startswith("themes.headline")
    assert "themes.independent" not in told.keys
