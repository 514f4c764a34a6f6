"""What fieldwork and rating scales do to the axes, and the number of axes of an MCA."""

import numpy as np
import pytest

from tests.analysis.questionnaires import SPECS, fielded, questionnaire, without
from tests.support import analysed, build, in_waves, take

YES_NO, THREE_POINTS, FIVE_POINTS = [0], [-0.5, 0.5], [-1.3, -0.5, 0.4, 1.2]
FLAGS = {"nonresponse_axis", "straight_lining", "extreme_weights"}


def battery(n, sizes, loading, limits, seed=0):
    """So many questions on each trait, with answers from 1."""
    random = np.random.default_rng(seed)
    traits = np.repeat(random.normal(size=(len(sizes), n)), sizes, axis=0)
    values = loading * traits + np.sqrt(1 - loading**2) * random.normal(size=traits.shape)
    return {f"q{at}": 1 + np.digitize(it + random.uniform(-0.3, 0.3), limits) for at, it in enumerate(values)}


@pytest.mark.parametrize("sizes", [[8], [3, 3], [10, 4], [8, 5, 4], [5, 5, 5, 5]])
@pytest.mark.parametrize("seed", range(3))
def test_the_elbow_finds_the_planted_rank_of_yes_no_questions(sizes, seed):
    found = analysed(battery(1000, sizes, 0.78, YES_NO, seed), method="mca").structure
    assert (found.axes.kept, found.horseshoes) == (len(sizes), [])


@pytest.mark.parametrize("traits", [1, 2, 3])
def test_each_five_point_scale_has_its_horseshoe(traits):
    built = build(battery(1500, [6] * traits, 0.83, FIVE_POINTS), method="mca", axes=2 * traits)
    assert built.flags["horseshoe"]["subjects"] == [f"axis {traits + 1 + it}" for it in range(traits)]


def test_an_axis_of_who_answered_is_flagged_where_it_can_arise(tmp_path):
    data = without(questionnaire(900, 0), np.arange(900)[:, None] % 3 == np.zeros(12))
    passive = build(data, **SPECS["mca"], missing="passive")
    assert "nonresponse_axis" in passive.flags and passive["verdict"]["severity"] != "info"
    assert "nonresponse_axis" in build(fielded(900, 0, "ballots"), **SPECS["mca"], missing="category").flags
    assert "nonresponse_axis" in build(data, **SPECS["mca"], baseline=passive.save(tmp_path / "first.json")).flags
    assert "nonresponse_axis" not in build(data, **SPECS["mca"]).flags


@pytest.mark.parametrize("method", ["mca", "pca"])
@pytest.mark.parametrize("answer", [1, 5])
def test_straight_liners_who_make_an_axis_are_flagged(method, answer):
    data = battery(400, [12], 0, FIVE_POINTS)
    lined = {name: np.where(np.arange(400) < 20, answer, it) for name, it in data.items()}
    built = build(lined, method=method)
    assert "20 rows" in built.flags["straight_lining"]["message"] and built["verdict"]["severity"] != "info"


def test_straight_liners_are_found_in_a_later_wave_and_through_blanks():
    first, later = (battery(400, [10], 0.5, FIVE_POINTS, seed) for seed in (0, 1))
    later = {name: np.where(np.arange(400) < 40, 5.0, it) for name, it in later.items()}
    later["q3"][::2] = np.nan
    assert "In 2021" in build(in_waves(first, later), method="pca", waves="year").flags["straight_lining"]["message"]


@pytest.mark.parametrize("method", ["mca", "pca"])
@pytest.mark.parametrize("limits", [YES_NO, THREE_POINTS, FIVE_POINTS])
@pytest.mark.parametrize(("questions", "loading"), [(5, 0.7), (5, 0.9), (12, 0.85)])
def test_the_ends_of_a_real_scale_raise_no_flag(method, limits, questions, loading):
    data = battery(3000, [questions], loading, limits) | {"w": np.random.default_rng(0).lognormal(0, 0.8, 3000)}
    assert not FLAGS & build(data, method=method, dataset={"weight": "w"}).flags.keys()


@pytest.mark.parametrize("method", SPECS)
@pytest.mark.parametrize(("rows", "weight"), [(1, 80), (10, 25)])
def test_a_few_rows_with_much_of_the_weight_are_flagged(method, rows, weight):
    data = questionnaire(400, 0)
    data["w"][:rows] = weight
    built = build(data, **SPECS[method], dataset={"weight": "w"})
    assert "extreme_weights" in built.flags and built["verdict"]["severity"] != "info"
    assert "extreme_weights" not in build(take(data, slice(rows, None)), **SPECS[method], dataset={"weight": "w"}).flags
