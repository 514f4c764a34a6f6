"""Sentences that hold for a usual build, in the builds where they would not."""

import numpy as np
import pytest

from reportgen.document.model import Callout
from tests.report.told import Told, page
from tests.support import METHODS, build, in_waves, labelled, matrix, run, survey


def renamed(data):
    data["q0"][data["q0"] == "top"] = "best"
    return data


def section(document, name):
    return next(it for it in document.sections if it.name == name)


def test_a_first_wave_with_other_answers_is_not_called_comparable():
    data = in_waves(renamed(survey(900)), survey(900, 1, shift=0.7), survey(900, 2, shift=0.7))
    built = run(data, **METHODS["mca"], waves={"column": "year", "reference": "all"})
    (callout,) = (it for it in section(built.document, "changes").blocks if isinstance(it, Callout))
    assert callout.title == "Not entirely."
    left_out = page(built, "change")[0].fact("change.not_compared")
    assert (left_out["before"], left_out["after"]) == ("2020", "2022")
    assert "not the same in every wave" in repr(section(built.document, "trends"))


def test_an_answer_that_the_pooled_reference_holds_is_not_called_passive():
    data = in_waves(survey(), renamed(survey(seed=1)))
    told = build(data, **METHODS["mca"], waves={"column": "year", "reference": "all"}).flags["new_category"]["message"]
    assert "not in the wave before" in told
    assert "passive" not in told


def test_a_pooled_baseline_is_not_said_to_cover_the_new_wave(tmp_path):
    spec = METHODS["pca"] | {"waves": {"column": "year", "reference": "all"}}
    baseline = build(in_waves(survey(), survey(seed=1)), **spec).save(tmp_path / "first.json")
    text = repr(run(labelled(survey(seed=2), year="2022"), **spec, baseline=baseline).document)
    assert "Over all waves:" not in text
    assert "Fitted on all the waves" not in text
    assert "Fitted on the earlier waves; the respondents are those of 2022" in text


def test_dropped_lines_are_not_taken_for_cases():
    data = survey(blanks=0.1) | {"n": np.full(300, 7)}
    built = build(data, **METHODS["pca"], missing="drop", dataset={"count": "n"})
    assert "with all the cases that they stand for" in built.flags["missing_values"]["message"]
    verdict = Told(built.build.interpretation.verdict).fact("verdict.silent")
    assert verdict == {"n": 2100, "share": pytest.approx(np.isnan(matrix(data)).any(axis=1).mean())}


def test_passive_answers_are_not_called_independent():
    built = build(survey(), **METHODS["mca"], missing="passive", columns={"q*": {"passive": ["low", "mid", "top"]}})
    assert page(built.build, "nothing")[0].keys[1:] == ["nothing.passive"]


def test_a_blank_row_or_column_of_a_table_is_worded():
    built = run(survey(blanks=0.2), method={"name": "ca", "cross": ["q0", "q1"]}, missing="category", language="fr")
    assert "(blank)" not in repr(built.document)
