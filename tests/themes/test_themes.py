import numpy as np
import pandas as pd
import pytest
import yaml
from numpy.testing import assert_allclose

from reportgen.core.rotation import promax, varimax
from reportgen.document.model import Figure, Listing, Table
from reportgen.text.refusal import Refusal
from tests.support import EXAMPLES, analysed, build, columns, example
from tests.themes.batteries import ITEMS, TRAITS, blocks, simple_structure

BFI = {"dataset": example("bfi"), "method": "pca", "variables": ITEMS}


def told(data, **spec):
    return [set(it.items) for it in analysed(data, dataset="x", method="pca", **spec).structure.told_themes]


def criterion(loadings):
    return np.square(loadings / np.linalg.norm(loadings, axis=1, keepdims=True)).var(axis=0).sum()


@pytest.mark.parametrize("seed", range(5))
def test_varimax_finds_the_best_of_all_angles(seed):
    loadings = np.random.default_rng(seed).normal(size=(9, 2))
    turns = ([[np.cos(it), -np.sin(it)], [np.sin(it), np.cos(it)]] for it in np.linspace(0, np.pi / 2, 2000))
    assert criterion(varimax(loadings)) == pytest.approx(max(criterion(loadings @ it) for it in turns), abs=1e-6)


def test_varimax_leaves_a_start_that_is_exactly_the_worst():
    loadings = np.repeat([[0.5, 0.5], [0.5, -0.5]], 3, axis=0)
    assert_allclose(np.sort(np.abs(varimax(loadings))), [[0, 0.5**0.5]] * 6, atol=1e-9)


@pytest.mark.parametrize("axes", [2, 3, 6])
def test_a_rotation_keeps_what_the_axes_explain(axes):
    loadings = np.random.default_rng(axes).normal(size=(20, axes))
    upright, (pattern, links) = varimax(loadings), promax(loadings)
    assert_allclose(upright @ upright.T, loadings @ loadings.T, atol=1e-9)
    assert_allclose(pattern @ links @ pattern.T, loadings @ loadings.T, atol=1e-9)
    assert_allclose(np.diag(links), 1)


def test_each_personality_statement_goes_to_its_trait():
    found = build(**BFI, axes=5).build.analysis.results.structure
    assert sorted(sorted(it.items) for it in found.told_themes) == list(TRAITS.values())
    assert found.loose_items == []


def test_the_default_number_of_axes_also_tells_five_traits():
    themes = build(**BFI).build.analysis.results.structure.told_themes
    assert sorted("".join({item[0] for item in it.items}) for it in themes) == list(TRAITS)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("sizes", "link"), [([2, 2], 0), ([6, 4, 3], 0), ([5, 5, 5], 0.5)])
def test_a_simple_structure_is_told(sizes, link, seed):
    data, starts = simple_structure(sizes, seed, link=link), np.cumsum([0, *sizes])
    expected = [{f"x{at}" for at in range(start, start + size)} for start, size in zip(starts, sizes, strict=False)]
    assert sorted(told(data, axes=len(sizes)), key=min) == sorted(expected, key=min)


@pytest.mark.parametrize("seed", range(5))
def test_nothing_else_is(seed):
    noise = np.random.default_rng(seed).normal(size=(500, 12))
    assert told(columns(noise), axes=3) == []
    assert told(columns(noise[:30]), axes=4) == []
    assert told(simple_structure([10], seed), axes=2) == []
    assert told(simple_structure([6, 6], seed, link=0.85, loading=0.9), axes=2) == []
    assert told(simple_structure([2, 1], seed), axes=2) == []
    assert told(simple_structure([6, 1, 1, 1], seed), axes=3) == []


def test_promax_recovers_the_link_between_traits():
    data = simple_structure([8, 8], n=3000, link=0.5, loading=0.9)
    built = build(data, dataset="x", method={"name": "pca", "rotate": "promax"}, axes=2)
    assert abs(built["themes"][0]["correlations"][1]) == pytest.approx(0.5, abs=0.1)
    assert "theme_correlations" in [it.name for it in blocks(built, "themes", Table)]


def test_a_name_turns_its_theme_on_the_page_and_not_in_the_results():
    built = build(**BFI, axes=5, report={"themes": {"Sociability": "e4"}})
    (stored,) = (it for it in built["themes"] if it.get("name"))
    assert stored["loadings"]["E2"] > 0 > stored["loadings"]["E4"]
    (figure,) = (it for it in blocks(built, "themes", Figure) if it.title.startswith("“Sociability”"))
    assert sorted(it.label for it in figure.chart.rows if it.value < 0) == ["E1 (reversed)", "E2 (reversed)"]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"report": {"themes": {"Calm": "N9"}}}, "not an active column"),
        ({"report": {"themes": {"Calm": "N1", "Mood": "N3"}}}, "land on one theme"),
        ({"report": {"themes": {"Calm": "N1"}}, "axes": 1}, "no themes to name"),
    ],
)
def test_a_name_that_cannot_be_placed_is_refused(spec, cause):
    with pytest.raises(Refusal, match=cause):
        build(**BFI | spec)


def test_a_baseline_hands_on_its_themes_and_their_names(tmp_path):
    spec = {"dataset": "x", "method": "pca", "axes": 2}
    first = build(simple_structure([4, 4]), **spec, report={"themes": {"Drive": "x1"}})
    spec["baseline"], later = first.save(tmp_path / "first.json"), simple_structure([4, 4], seed=1)
    assert build(later, **spec | {"method": {"name": "pca", "rotate": "varimax"}})["themes"] == first["themes"]
    with pytest.raises(Refusal, match="varimax, not promax"):
        build(later, **spec | {"method": {"name": "pca", "rotate": "promax"}})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_printed_scales_build_and_score_the_traits(language):
    spec = BFI | {"axes": 5, "language": language, "report": {"themes": {"A2": "A2"}}}
    lines = yaml.load(blocks(build(**spec), "method", Listing)[0].text, yaml.BaseLoader)
    built = build(**spec | lines)
    assert len(built["scales"]) == 5 and "opposed_item" not in built.flags
    items = pd.read_csv(EXAMPLES / "bfi.csv")[TRAITS["A"]].eval("A1 = 7 - A1")
    assert_allclose(built.rows["A2 (score)"], items.mean(axis=1).where(items.count(axis=1) >= 3))
    assert len(blocks(built, "method", Listing)) == 1


def test_items_in_different_units_are_not_offered_as_a_scale():
    data = {name: values * 10**at for at, (name, values) in enumerate(simple_structure([3, 3]).items())}
    built = build(data, dataset="x", method="pca", axes=2)
    assert built["themes_are_clean"] and len(blocks(built, "method", Listing)) == 1


def test_a_theme_whose_items_are_all_reversed_is_told_by_their_answers():
    data = {name: values * (-1 if name in ("x0", "x4") else 1) for name, values in simple_structure([4, 4]).items()}
    built = build(data, dataset="x", method="pca", axes=2, columns={"x*": {"reverse": True}})
    assert all(bar.value > 0 for figure in blocks(built, "themes", Figure) for bar in figure.chart.rows)
    assert "reverse" not in blocks(built, "method", Listing)[0].text
