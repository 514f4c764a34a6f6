"""Roles come from the answers first, and from the headers second."""

import numpy as np
import pytest

from reportgen.starter.seriation import seriate
from reportgen.table.wording import is_no_opinion, scale_order
from reportgen.text.refusal import Refusal

AGREE = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
ROWS = 120


def grid(stem, items, answers=AGREE):
    return {f"{stem}_{item}": answers for item in range(1, items + 1)}


def test_a_large_questionnaire_has_one_battery_active(start):
    columns = grid("Q1", 8) | grid("Q2", 14) | grid("Q3", 10) | {"Q4": ["Bus", "Car"], "Q5": ["Male", "Female"]}
    text, spec, table = start(columns)
    assert (spec.method.name, table.active, table.supplementary) == ("pca", list(grid("Q2", 14)), ["Q5"])
    assert table.questions == [*grid("Q1", 8), *grid("Q3", 10), "Q4"]
    assert '8 for pca: ["Q1_*"]' in text


def test_questions_put_to_different_people_are_not_one_battery(start):
    random, half = np.random.default_rng(1), np.arange(ROWS) < 70
    columns = {
        name: np.where(half == (name < "B"), random.choice(AGREE, ROWS), "") for name in grid("A", 5) | grid("B", 4)
    }
    assert start(columns)[2].active == list(grid("A", 5))


def test_ranks_are_not_ratings(start):
    ranks = np.random.default_rng(2).permuted(np.tile(np.arange(1, 7), (ROWS, 1)), axis=1)
    table = start(dict(zip(grid("R", 6), ranks.T, strict=True)) | grid("Q", 4))[2]
    assert (table.active, table.columns["R_1"].nets) == (list(grid("Q", 4)), {"Ranked first": ("1",)})


def test_five_points_are_not_part_of_seven(start):
    seven = [*AGREE[:2], "Somewhat disagree", AGREE[2], "Somewhat agree", *AGREE[3:]]
    table = start(grid("A", 6, seven) | grid("B", 4))[2]
    assert (table.columns["A_1"].scale, table.columns["B_1"].scale) == (tuple(seven), tuple(AGREE))


def test_words_at_the_ends_only(start):
    scale = ["No trust at all", "2", "3", "4", "Complete trust"]
    assert start(grid("Q", 4, scale))[2].columns["Q_1"].scale == tuple(scale)


def test_an_item_keeps_the_numbered_points_that_nobody_gave_it(start):
    scale = ["1 (Strongly disagree)", "2", "3", "4", "5", "6", "7 (Strongly agree)"]
    table = start(grid("Q", 4, scale) | {"Q_5": scale[1:], "Q_6": [*scale[:3], *scale[4:]]})[2]
    assert [table.columns[name].scale for name in table.active] == [tuple(scale)] * 6


def test_labelled_refusals_are_passive_and_unasked_questions_blank(start):
    labels = {-9: "Refused", -1: "Inapplicable", 1: "Poor", 2: "Fair", 3: "Good", 4: "Excellent", 8: "Don't know"}
    columns = grid("Q", 4, list(map(float, labels)))
    column = start(columns, variable_value_labels=dict.fromkeys(columns, labels))[2].columns["Q_1"]
    assert (column.scale, set(column.passive)) == (("Poor", "Fair", "Good", "Excellent"), {"Refused", "Don't know"})
    assert "Inapplicable" not in column.levels


def test_keys_phone_numbers_and_dates_are_no_measures(start):
    serial = np.random.default_rng(3).permutation(ROWS)
    others = {"x1": 2_025_550_100 + 7 * serial, "x2": 20_260_101 + serial % 28, "zip": 10_001 + 31 * serial}
    others |= {"x3": 36_414_583 + 1_011 * (serial % 20), "row_number": 2 * serial}
    table = start(grid("Q", 4) | others)[2]
    assert list(table.columns) == list(grid("Q", 4))


def test_a_doubtful_weight_is_named(start):
    text, spec, table = start(grid("Q", 4) | {"weight": np.linspace(1, 9, ROWS)})
    assert "# weight: weight  # CHECK" in text
    assert (spec.dataset.weight, "weight" in table.columns) == (None, False)


def test_a_few_words_among_numbers_are_blanked_without_being_quoted(start):
    text, _, table = start(grid("Q", 4) | {"Age": np.array(["ask Zed", *map(str, range(20, 19 + ROWS))])})
    assert "Zed" not in text
    assert table.columns["Age"].kind == "numeric"


def test_a_class_year_is_no_wave(start):
    assert start(grid("Q", 4) | {"year": ["22", "23", "24"]})[1].waves is None


def test_waves_with_no_order_still_build(start):
    assert start(grid("Q", 4) | {"wave": ["Pilot", "Main", "Extra"]})[1].waves is None


@pytest.mark.parametrize("rows", [1, 2])
def test_too_few_rows_are_named_as_the_cause(start, rows):
    with pytest.raises(Refusal, match=f"only {rows} row"):
        start({"a": np.array(["x", "y"][:rows]), "b": np.array(["u", "v"][:rows])})


@pytest.mark.parametrize("seed", range(8))
def test_what_init_writes_builds_and_quotes_no_write_in(start, seed):
    random = np.random.default_rng(seed)
    kinds = [AGREE, ["Yes", "No", ""], ["1", "2", "3", "4"], ["TV", "TV;Web", "Web", "Web;Radio", "Radio"], ["x", ""]]
    columns = {f"q{n}": random.choice(kinds[random.integers(5)], ROWS).astype(object) for n in range(12)}
    for name in random.choice(list(columns), 4):
        columns[name][random.integers(ROWS)] = "Zed said so"
    text, _, table = start(columns)
    assert "Zed" not in text + repr(table.notes)
    assert len(table.active) > 1


@pytest.mark.parametrize(
    "scale",
    [
        ["Very uncomfortable", "Fairly uncomfortable", "Neutral", "Fairly comfortable", "Very comfortable"],
        ["Very unfavourable", "Somewhat unfavourable", "Somewhat favourable", "Very favourable"],
        ["Not at all familiar", "Slightly familiar", "Moderately familiar", "Very familiar", "Extremely familiar"],
        ["Never", "Less than once a month", "Once a month", "A few times a month", "Once a week", "Every day"],
        ["No, not at all rude", "Yes, somewhat rude", "Yes, very rude"],
        ["Mauvais / Bad", "Bon / Good", "Tres bon /Very good"],
        ["strongly_disagree", "disagree", "agree"],
        ["I strongly disagree", "I am neutral about it", "I somewhat agree"],
        ["Not a priority", "Low priority", "Moderate priority", "High priority", "Top priority"],
        ["No gain", "Small gain", "Moderate gain", "Large gain", "Very large gain"],
        ["Much less than I do", "A little less than I do", "About the same as I do", "Much more than I do"],
        ["Never", "Once a year", "Every 6 months", "Every few weeks", "2-3 times a week", "Almost every day", "Daily"],
        ["Less often than monthly", "3-4 times a month", "1-2 times a week", "Several times a day"],
        ["Jamais", "Une fois par mois", "Plusieurs fois par semaine", "Tous les jours"],
        ["Beginner - I am learning", "Intermediate - I get by", "Expert - I teach it"],
        ["Baja", "Media", "Alta", "Muy alta"],
        ["Uncomfortable", "Neutral", "Comfortable"],
        ["gar nicht", "selten", "eher selten", "eher häufig", "sehr häufig"],
        ["Totalmente en desacuerdo", "En desacuerdo", "De acuerdo", "Totalmente de acuerdo"],
        ["Stimme gar nicht zu", "Stimme eher nicht zu", "Stimme eher zu", "Stimme voll zu"],
    ],
)
def test_scales(scale):
    assert scale_order(sorted(scale)) == scale


def test_opt_outs():
    assert all(map(is_no_opinion, ["-9. Refused", "Don't know/No answer", "I'd rather not say", "Keine Angabe"]))
    assert not any(map(is_no_opinion, ["NC", "No", "Prefer to self-describe"]))


def ratings(seed, items, answers):
    """Items that measure one thing, every third the other way round."""
    random = np.random.default_rng(seed)
    scores = (random.normal(size=ROWS) + 0.7 * random.normal(size=(items, ROWS))) * np.resize([1, 1, -1], (items, 1))
    points = np.digitize(scores, np.linspace(-1.5, 1.5, len(answers) - 1))
    return dict(zip(grid("Q", items), np.array(answers)[points], strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_unknown_words_are_ordered_by_how_people_answered(start, seed):
    scale = ("Aldrig", "Sällan", "Ibland", "Ofta", "Alltid")
    text, _, table = start(ratings(seed, 8, scale))
    assert table.columns["Q_1"].scale in (scale, scale[::-1])
    assert "# CHECK: these words are not known" in text


@pytest.mark.parametrize("loyalty", [0, 0.4, 0.8])
def test_no_order_is_invented_for_brands(loyalty):
    for seed in range(40):
        random = np.random.default_rng(seed)
        brands = int(random.integers(4, 7))
        own, *others = random.choice(brands, (7, random.choice([60, 300, 2000])), p=random.dirichlet([4] * brands))
        assert seriate(np.where(random.random(np.shape(others)) < loyalty, own, others), brands) is None


def test_non_use_is_passive_beside_a_rating(start):
    scale = ("Not at all useful", "Somewhat useful", "Very useful")
    column = start(grid("Q", 4, [*scale, "I haven't used this"]))[2].columns["Q_1"]
    assert (column.scale, column.passive) == (scale, ("I haven't used this",))


@pytest.mark.parametrize("typed", ["Very often, with Zed", "Daily with Zed", "Neither does Zed", "Never (ask Zed)"])
def test_a_write_in_that_starts_like_a_point_is_not_quoted(start, typed):
    cells = np.array([typed, *np.resize(["Rarely", "Sometimes", "Often", "Always"], ROWS - 1)])
    text, _, table = start(grid("Q", 4) | {"x": cells})
    assert "Zed" not in text
    assert table.columns["x"].scale == ("Rarely", "Sometimes", "Often", "Always")


def test_a_numbered_list_is_no_scale(start):
    assert start(grid("Q", 4) | {"x": ["1. Bus", "2. Car", "3. Bike", "4. Train"]})[2].columns["x"].kind == "nominal"


@pytest.mark.parametrize(
    ("header", "is_grouping"),
    [
        ("Where do you work?", True),
        ("Which continent do you live in?", True),
        ("How many years of professional experience do you have?", True),
        ("Which of the following best describes your current role?", True),
        ("frequencyGroupStudy", False),
        ("What drives you to think of energy in your role?", False),
        ("How large is your graph?", False),
    ],
)
def test_groupings_say_who_people_are(start, header, is_grouping):
    assert (header in start(grid("Q", 4) | {header: ["a", "b", "c"]})[2].supplementary) == is_grouping


def test_an_age_in_years_makes_groups(start):
    assert start(grid("Q", 4) | {"Age": np.arange(ROWS) // 2 + 18})[1].columns["Age"].bins.groups == 3


def test_consent_and_write_ins_are_no_questions(start):
    others = {
        "Do you consent?": ["Yes"] * 19 + ["No"],
        "If other, which?": np.resize([*"aaaaaaaaaabc", *"d" * 60], ROWS),
    }
    assert list(start(grid("Q", 4) | others)[2].columns) == list(grid("Q", 4))


@pytest.mark.parametrize(("stem", "are_options"), [("Media (tick all that apply)", True), ("Have you seen", False)])
def test_a_grid_of_yes_and_no_is_a_multiple_choice_only_if_asked_so(start, stem, are_options):
    table = start(grid("Q", 4) | {f"{stem} [{item}]": ["Yes", "No"] for item in ("TV", "Web")})[2]
    assert bool(table.columns[f"{stem} [TV]"].option_of) == are_options


def test_a_closed_question_survives_its_many_write_ins(start):
    cells = np.array([*np.resize(["Bus", "Car", "Bike"], 880), *(f"Zed's way {n}" for n in range(120))])
    text, _, table = start(
        {name: np.random.default_rng(n).choice(AGREE, 1000) for n, name in enumerate("abcd")} | {"x": cells}
    )
    assert (table.questions, "Zed" in text) == (["x"], False)


def test_a_row_of_averages_does_not_turn_ratings_into_measures(start):
    ratings = np.random.default_rng(4).integers(1, 6, (4, ROWS))
    table = start({f"Q_{n}": np.append(item, item.mean()) for n, item in enumerate(ratings)})[2]
    assert (table.rows_read, table.columns["Q_1"].scale) == (ROWS, tuple("12345"))
