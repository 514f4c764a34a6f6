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


def test_a_tick_counts_in_an_unused_option_of_several_words(read):
    ticks = boxes(0).set_axis(["m_tv", "m_radio", "m_social_media", "m_word_of_mouth"], axis=1)
    used = {it: {"type": "multiple"} for it in ("m_tv", "m_radio")}
    table = read(written(ticks, "1", "0"), "mca", variables=list(used), columns=used)
    assert [it is not None for it in table["m_tv"]] == ticks.any(axis=1).tolist()
