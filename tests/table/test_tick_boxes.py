"""Who ticked nothing has not said no."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

MULTIPLE = {"columns": {"m_*": {"type": "multiple"}}}


def boxes(seed):
    return pd.DataFrame(np.random.default_rng(seed).random((60, 4)) < 0.3, columns=["m_a", "m_b", "m_c", "m_d"])


def written(ticks, yes="x", no=""):
    return ticks.map(lambda tick: yes if tick else no).assign(q=["u", "v"] * 30).to_csv(index=False)


@pytest.mark.parametrize("variables", [["m_*"], ["m_a", "m_b"], ["m_c"]])
@pytest.mark.parametrize(("yes", "no", "spec"), [("x", "", {}), ("Checked", "Unchecked", {}), ("1", "0", MULTIPLE)])
def test_a_row_without_a_tick_is_blank(read, variables, yes, no, spec):
    ticks = boxes(len(variables))
    table, answered = read(written(ticks, yes, no), "mca", variables=variables, **spec), ticks.any(axis=1)
    for name in table.table.active:
        assert table[name] == np.where(answered, np.where(ticks[name], "Yes", "No"), None).tolist()
    assert f"{(~answered).sum()} rows ticked nothing in “m”" in table.notes


def test_yes_or_no_questions_and_a_lone_box_keep_their_noes(read):
    ticks = boxes(0)
    assert None not in read(written(ticks, "Yes", "No"), "mca")["m_a"]
    lone = read(written(ticks[["m_a"]]), "mca")
    assert (set(lone["m_a"]), lone.column("m_a").needs_tick) == ({"Yes", "No"}, False)


def test_a_yes_or_no_question_is_no_option_of_its_neighbour(read):
    assert read("q_1,q_2\nYes,x\nNo,\nYes,\n", "mca")["q_2"] == ["Yes", "No", "No"]


def test_a_baseline_is_followed(read):
    ticks = boxes(0)
    first = read(written(ticks), "mca", variables=["m_a", "m_b"])
    known = list(first.table.columns.values())
    assert read(None, "mca", known=known)["m_a"] == first["m_a"]
    older = [replace(column, needs_tick=False) for column in known]
    assert read(None, "mca", known=older)["m_a"] == np.where(ticks.m_a, "Yes", "No").tolist()


def test_a_write_in_is_an_answer(read):
    rows = "1,TV,,\n2,,Radio,\n3,,,Podcasts\n4,,,\n5,,,Friends\n6,,,Books\n"
    table = read("Respondent ID,Media?,,\n,TV,Radio,Other\n" + rows, "mca", variables=["*TV", "*Radio"])
    assert table["Media? - TV"] == ["Yes", "No", "No", None, "No", "No"]
    assert "One row ticked nothing" in table.notes


def test_options_in_one_cell(read):
    table = read("m,q\nTV;Web,a\n,a\nWeb,b\n,b\n", "mca", columns={"m": {"type": "multiple"}})
    assert table["m: TV"] == ["Yes", None, "No", None]
    assert "2 rows ticked nothing" in table.notes


@pytest.mark.parametrize(
    ("yes", "no", "is_declared"),
    [("x", "", False), ("1", "", False), ("Checked", "Unchecked", False), ("Yes", "No", True)],
)
@pytest.mark.parametrize(
    "questions",
    [
        {"gain": ["cost_of_staff", "cost_of_rent", "control", "speed_of_work", "speed_of_delivery"]},
        {"gain": ["cost_of_staff", "cost_of_rent", "team_spirit", "less_risk"]},
        {"why_left": ["low_pay", "low_morale", "long_hours"]},
        {"q_media": ["tv", "radio"], "q_food": ["rice", "fish"]},
        {"used": ["social_media", "social_clubs", "tv"], "trusted": ["social_media", "social_clubs", "tv"]},
        {"why": ["price", "speed", "staff"], "why_not": ["price", "speed", "staff"]},
        {"src": ["tv", "radio", "channel_4", "e-mail", "social media"]},
        {"Q5_1": ["1", "2"], "Q5_2": ["1", "2", "3"]},
    ],
)
def test_options_whose_names_have_several_words_are_one_question(read, questions, yes, no, is_declared):
    names = {f"{question}_{it}": question for question, options in questions.items() for it in options}
    ticks = pd.DataFrame(np.random.default_rng(0).random((60, len(names))) < 0.3, columns=list(names))
    spec = {"columns": {it: {"type": "multiple"} for it in names}} if is_declared else {}
    table = read(written(ticks, yes, no), "mca", **spec)
    for name, question in names.items():
        answered = ticks[[it for it in names if names[it] == question]].any(axis=1)
        assert table.column(name).option_of == question
        assert table[name] == np.where(answered, np.where(ticks[name], "Yes", "No"), None).tolist()


def named(*names):
    return pd.DataFrame(np.random.default_rng(0).random((60, len(names))) < 0.3, columns=list(names))


def test_a_pattern_makes_one_question_of_its_columns_even_of_those_that_are_not_used(read):
    ticks = named("m_paid_tv", "m_paid_web", "m_paid_press", "m_word_of_mouth")
    table = read(written(ticks, "1", "0"), "mca", variables=["m_paid_*"], **MULTIPLE)
    assert [it is not None for it in table["m_paid_tv"]] == ticks.any(axis=1).tolist()


def test_a_pattern_may_cover_several_questions(read):
    ticks = named("m_media_tv", "m_media_web", "m_food_rice", "m_food_fish")
    table = read(written(ticks, "1", "0"), "mca", **MULTIPLE)
    assert [table.column(it).option_of for it in ticks] == ["m_media", "m_media", "m_food", "m_food"]


def test_lone_boxes_that_share_a_word_are_no_question(read):
    table = read(written(named("is_union_member", "is_line_manager")), "mca")
    assert None not in table["is_union_member"]


@pytest.mark.parametrize("other", [{"m_was_shown": "1"}, {"m_other_text": ["Books", *[""] * 59]}, {"m_new_thing": ""}])
def test_a_neighbour_that_is_no_box_is_no_option(read, other):
    ticks = named("m_tv", "m_web", "m_press")
    text = ticks.map(lambda tick: "1" if tick else "").assign(q="u", **other).to_csv(index=False)
    table = read(text, "mca", variables=list(ticks))
    assert [it is not None for it in table["m_tv"]] == ticks.any(axis=1).tolist()


def test_a_baseline_keeps_the_unused_options_in_their_question(read):
    ticks = named("gain_cost_of_staff", "gain_cost_of_rent", "gain_control", "gain_speed")
    first = read(written(ticks), "mca", variables=["gain_cost_*"])
    assert [it is not None for it in first["gain_cost_of_rent"]] == ticks.any(axis=1).tolist()
    later = read(None, "mca", known=list(first.table.columns.values()))
    assert later["gain_cost_of_rent"] == first["gain_cost_of_rent"]
