"""Waves on one fixed map: their order, what changed, and whether they can be compared."""

import re

import numpy as np
import pytest
import yaml
from numpy.testing import assert_allclose

from reportgen.analysis.waves.order import order_waves
from reportgen.spec.load import spec_from_mapping
from reportgen.text.refusal import Refusal
from tests.support import LOADINGS, METHODS, assert_same, build, columns, in_waves, survey

PLAIN = spec_from_mapping({"method": "pca", "waves": "year"})


@pytest.mark.parametrize(
    "names",
    [
        ["2", "10", "11"],
        ["W2", "W10", "W11"],
        ["T9", "T10", "T11"],
        ["2025-Q4", "2026-Q1", "2026-Q2"],
        ["Q4 2025", "Q1 2026"],
        ["Q4 23", "Q1 26"],
        ["2025-12-31", "2026-01-02"],
        ["31/12/2025", "02/01/2026", "15/01/2026"],
        ["12/31/2025", "01/02/2026", "01/15/2026"],
        ["décembre 2025", "février 2026", "août 2026"],
        ["Nov 25", "Dec 25", "Jan 26"],
        ["March 12", "April 5", "May 20"],
        ["March 28", "April 11"],
        ["Autumn 2025", "Spring 2026", "Autumn 2026"],
        ["before", "during", "after"],
    ],
    ids=" ".join,
)
def test_waves_sort_as_people_expect(names):
    assert order_waves(names[::-1], PLAIN) == names


@pytest.mark.parametrize("names", [["pilot", "main"], ["01/02/2026", "02/01/2026"], ["Winter 2025", "Summer 2025"]])
def test_an_order_that_cannot_be_known_must_be_given(names):
    with pytest.raises(Refusal, match=r"waves\.order"):
        order_waves(names, PLAIN)
    given = spec_from_mapping({"method": "pca", "waves": {"column": "year", "order": names}})
    assert order_waves(names[::-1], given) == names
    assert order_waves(names[1:], PLAIN, history=names[:1]) == names


@pytest.mark.parametrize("spec", METHODS.values(), ids=METHODS)
@pytest.mark.parametrize(("reference", "fitted"), [("first", 0), ("last", 2), ("2021", 1), ("all", None)])
def test_the_reference_alone_fixes_the_axes(spec, reference, fitted):
    parts = [survey(150, seed, blanks=0.03, shift=seed / 2) for seed in range(3)]
    # With no pools, whose names depend on the other waves.
    data, spec = in_waves(*parts), spec | {"dataset": {"weight": "w"}, "min_group": 0}
    built = build(data, **spec, waves={"column": "year", "reference": reference})
    assert_same(built, build(data if fitted is None else parts[fitted], **spec), only=["eigenvalues", "model", "leads"])
    if "variables" in spec:
        means = [
            np.average(built.per_row(), axis=0, weights=data["w"] * (data["year"] == it["wave"]))
            for it in built["waves"]
        ]
        assert_allclose([it["coord"] for it in built["waves"]], means, atol=1e-9)


def test_a_contingency_table_for_each_wave():
    first, second = (
        np.array([[80, 30, 10], [30, 60, 30], [10, 30, 90]]),
        np.array([[40, 30, 70], [30, 60, 30], [10, 30, 90]]),
    )
    data = in_waves(*({"name": np.array(["a", "b", "c"])} | columns(it) for it in (first, second)))
    built = build(data, method="ca", waves="year")
    assert built["eigenvalues"] == pytest.approx(
        build({"name": list("abc")} | columns(first), method="ca")["eigenvalues"]
    )
    assert_allclose(built.per_row()[4:], built.per_row()[1:3])
    assert [it["n"] for it in built["waves"]] == [370, 390]
    assert {it["category"] for it in built["comparison"]["movements"] if it["p_adjusted"] < 0.05} - {None} == {"a"}


def test_only_what_changed_is_listed():
    data = in_waves(survey(600), survey(600, 1), survey(600, 2))
    data["x4"][1200:] += 2
    (change,) = build(data, **METHODS["pca"], waves="year", dataset={"weight": "w"})["changes"]
    before, after = (np.average(data["x4"], weights=data["w"] * (data["year"] == it)) for it in ("2021", "2022"))
    assert (change["variable"], change["difference"]) == ("x4", pytest.approx(after - before))


def renamed(**answers):
    later = survey(seed=1)
    later["q0"] = np.array([answers.get(it, it) for it in later["q0"]], dtype=object)
    return in_waves(survey(), later)


@pytest.mark.parametrize("new", ["topmost", "Yes: #1, {really}"])
def test_the_suggested_line_mends_a_renamed_answer(new):
    spec = METHODS["mca"] | {"waves": "year"}
    built = build(renamed(top=new), **spec)
    assert built.flags["new_category"]["subjects"] == ["q0", new]
    assert built.flags["vanished_category"]["subjects"] == ["q0", "top"]
    assert (built["comparison"]["not_compared"], built["comparison"]["movements"]) == (["q0"], [])
    line = re.search(r"columns: \{.*\}\}\}", built.flags["new_category"]["message"])[0]
    mended = build(renamed(top=new), **spec, **yaml.load(line, yaml.BaseLoader))
    assert mended["mismatches"] == []
    assert_allclose(mended.per_row(), build(renamed(), **spec).per_row(), atol=1e-9)


def test_a_new_answer_is_passive():
    built, blank = (build(renamed(top=it), **METHODS["mca"], waves="year") for it in ("other", None))
    assert_allclose(built.per_row(), blank.per_row(), atol=1e-12)


@pytest.mark.parametrize("method", ["pca", "famd"])
@pytest.mark.parametrize(
    ("loadings", "drifts"),
    [
        pytest.param(LOADINGS, False, id="the same"),
        pytest.param(-LOADINGS, False, id="turned over"),
        pytest.param([[0.65, 0.6, 0.55, 0.55, 0, 0], [0, 0, 0, 0, 0.99, 0.99]], False, id="in another order"),
        pytest.param([[0.9, 0, 0.8, 0, 0.8, 0.8], [0, 0.8, 0, 0.8, 0, 0]], True, id="regrouped"),
        pytest.param(LOADINGS * [[1], [0]], True, id="one trait gone"),
        pytest.param(LOADINGS * 0, True, id="nothing left"),
    ],
)
def test_drift_is_a_change_of_structure(method, loadings, drifts):
    data = in_waves(survey(1_000), survey(1_000, 1, loadings=np.array(loadings)))
    built = build(data, **METHODS[method], axes=2, waves="year")
    assert ("axis_drift" in built.flags) == drifts


def test_axes_that_swap_are_matched():
    loadings = np.array([[0.55, 0.5, 0.45, 0.45, 0, 0], [0, 0, 0, 0, 0.99, 0.99]])
    built = build(in_waves(survey(2_000), survey(2_000, 1, loadings=loadings)), **METHODS["pca"], waves="year")
    assert [(it["match"], it["drifted"]) for it in built["drift"]["matches"]] == [(2, False), (1, False)]


@pytest.mark.parametrize("method", ["ca", "lda"])
def test_classes_that_other_columns_tell_apart_are_drift(method):
    later = survey(1_000, 1)
    later |= {"x0": later["x4"], "x4": later["x0"], "x1": later["x5"], "x5": later["x1"], "x2": later["age"]}
    later["grade"] = np.array([{"a": "b", "b": "a", "c": "d", "d": "c"}[it] for it in later["grade"]], dtype=object)
    assert "axis_drift" in build(in_waves(survey(1_000), later), **METHODS[method], waves="year").flags
