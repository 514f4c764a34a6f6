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
