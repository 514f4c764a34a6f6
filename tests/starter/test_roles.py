"""Roles come from the answers first, and from the headers second."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from reportgen.spec.load import load_spec
from reportgen.starter.write import write_starter
from reportgen.table.read import read_table
from reportgen.table.wording import is_no_opinion, scale_order
from reportgen.text.refusal import Refusal

AGREE = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
ROWS = 120


@pytest.fixture
def start(tmp_path):
    """A list of answers is drawn from at random; an array is the column itself."""

    def start(columns, seed=0, **labels):
        random = np.random.default_rng(seed)
        drawn = {name: random.choice(it, ROWS) if isinstance(it, list) else it for name, it in columns.items()}
        if labels:
            pyreadstat.write_sav(pd.DataFrame(drawn), path := tmp_path / "d.sav", **labels)
        else:
            pd.DataFrame(drawn).to_csv(path := tmp_path / "d.csv", index=False)
        out = write_starter(path, tmp_path / "s.yaml")
        return out.read_text(), load_spec(out), read_table(load_spec(out))

    return start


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
    assert start(dict(zip(grid("R", 6), ranks.T, strict=True)) | grid("Q", 4))[2].active == list(grid("Q", 4))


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
