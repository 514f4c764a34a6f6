"""Ordinal columns in PCA and discriminant analysis: numbers on the axes, and answers everywhere else."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import reportgen
from tests.support import NUMBERS, assert_same, build, in_waves, survey, take

SCALE = ["Never", "Seldom", "Sometimes", "Often", "Always"]
RATED = NUMBERS[1:]
COLUMNS = {name: {"type": "ordinal", "answers": SCALE, "passive": ["Unsure"]} for name in RATED}
SPECS = {"pca": {"method": "pca"}, "lda": {"method": {"name": "lda", "class": "kind"}}}


def rated(seed=0, unused=None):
    """The same survey twice: with scores from 1 to 5, and with their labels."""
    scores = survey(300, seed)
    for name in RATED:
        scores[name] = 1.0 + np.digitize((scores[name] - 10) / scores[name].std(), [-1.1, -0.4, 0.3, 1])
        scores[name][scores[name] == unused] = 1
    labels = scores | {name: np.array(SCALE, dtype=object)[scores[name].astype(int) - 1] for name in RATED}
    scores["x1"][:20], labels["x1"][:20] = np.nan, "Unsure"
    return scores, labels


@pytest.mark.parametrize("missing", [None, "mean", "iterative"])
@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_a_rating_is_scored_by_its_place_in_the_scale(spec, missing):
    scores, labels = rated(unused=2)
    spec = spec | {"variables": NUMBERS, "missing": missing}
    numbers, ratings = build(scores, **spec), build(labels, **spec, columns=COLUMNS)
    assert_same(numbers, ratings, only=["eigenvalues", "stability", "tests", "accuracy"])
    assert_allclose(ratings.column("x1")["coord"], numbers.column("x1")["coord"])
    assert_allclose(ratings.per_row(), numbers.per_row(), atol=1e-9)


@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_no_mean_of_codes_is_given(spec):
    spec = spec | {"variables": NUMBERS, "supplementary": {"columns": ["region"]}, "segments": 2, "columns": COLUMNS}
    built = build(rated()[1], **spec)
    measures = [it for it in built["sample"]["measures"] if it["variable"] in RATED]
    assert len(measures) == 5 and all("mean" not in it and set(SCALE) <= set(it["shares"]) for it in measures)
    tables = reportgen.analyse(spec, pd.DataFrame(rated()[1])).tables
    assert "Sometimes" in tables["answers_1"].columns
    assert "class_means" not in tables or len(tables["class_means"]) == 1


def test_a_baseline_and_new_rows_score_alike_when_a_point_is_unused(tmp_path):
    scores, labels = (in_waves(*pair) for pair in zip(rated(unused=2), rated(1, unused=3), strict=True))
    spec = {"method": "pca", "variables": NUMBERS, "waves": "year"}
    expected = build(scores, **spec).per_row()[300:]
    first, later = take(labels, slice(300)), take(labels, slice(300, None))
    spec["columns"] = COLUMNS
    chained = build(later, **spec, baseline=build(first, **spec).save(tmp_path / "first.json"))
    assert_allclose(chained.per_row(), expected, atol=1e-9)
    projected = reportgen.analyse(spec, pd.DataFrame(first)).project(pd.DataFrame(later))
    assert_allclose(projected.filter(like="coord"), expected, atol=1e-9)
