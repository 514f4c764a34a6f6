import numpy as np
import pytest

from reportgen.text.refusal import Refusal
from tests.support import METHODS, assert_same, build, in_waves, survey

TARGETS = {"region": {"east": 30, "north": 30, "west": 40}, "q5": {"low": 0.5, "mid": 0.2, "top": 0.3}}


def by_hand(data, weights):
    weights = weights.copy()
    for wave in set(data["year"]):
        own = data["year"] == wave
        for name, targets in [*TARGETS.items()] * 60:
            whole, before = weights[own].sum(), weights.copy()
            for answer, target in targets.items():
                cell = own & (data[name] == answer)
                weights[cell] *= target / sum(targets.values()) * whole / before[cell].sum()
    return weights


@pytest.mark.parametrize("start", [None, "w"])
def test_each_wave_is_raked_and_the_weights_are_then_taken_as_given(start, tiny_batches):
    data, spec = in_waves(survey(), survey(200, 1, shift=1)), METHODS["pca"] | {"waves": "year"}
    weights = by_hand(data, data["w"] if start else np.ones(500))
    given = build(data | {"raked": weights}, **spec, dataset={"weight": "raked"})
    tiny_batches(97)
    raked = build(data, **spec, dataset={"weight": {"rake": TARGETS, "from": start}})
    assert_same(raked, given, only=["eigenvalues", "tables", "waves", "described"])
    latest, sampling = weights[300:] / weights[300:].mean(), raked["described"]["sampling"]
    found = sampling["lowest_weight"], sampling["highest_weight"], sampling["weighting_effect"]
    assert found == pytest.approx((latest.min(), latest.max(), np.mean(latest**2)))


def test_a_column_of_numbers_is_raked_in_its_groups():
    targets = {"age": {"Under 40": 1, "40 and over": 3}}
    spec = {
        "columns": {"age": {"bins": [40]}},
        "dataset": {"weight": {"rake": targets}},
        "tables": {"questions": ["age"]},
    }
    cells = build(survey(), **METHODS["pca"], **spec)["tables"]
    assert [it["value"] for it in cells if it["variable"] == "age"] == pytest.approx([0.25, 0.75])


@pytest.mark.parametrize(
    ("targets", "change", "words"),
    [
        ({"region": TARGETS["region"] | {"south": 9}}, None, 'No row in the wave "2020" has "south"'),
        ({"region": {"east": 1, "west": 1}}, None, '"north" in "region" has no target'),
        ({"region": TARGETS["region"]}, ("region", 400, None), 'blank in 1 of the rows in the wave "2021"'),
        ({"region": TARGETS["region"], "copy": {"east": 8, "north": 1, "west": 1}}, None, "cannot all be met"),
    ],
)
def test_targets_that_do_not_fit_are_refused_with_the_cause(targets, change, words):
    data = in_waves(survey(), survey(seed=1))
    data["copy"] = data["region"].copy()
    if change:
        data[change[0]][change[1]] = change[2]
    with pytest.raises(Refusal, match=words):
        build(data, **METHODS["pca"], waves="year", dataset={"weight": {"rake": targets}})
