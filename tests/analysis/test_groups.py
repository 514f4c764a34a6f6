"""Groups and segments against the rows themselves."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.support import METHODS, build, columns, survey, take

WEIGHTED = {"dataset": {"weight": "w"}}
ROW_METHODS = ["pca", "mca", "famd", "lda"]


def answered(values):
    return np.array([value is not None and value == value for value in values])


def v_test(scores, weights, inside):
    contrast = weights * inside / weights[inside].sum() - weights / weights.sum()
    variance = np.average((scores - np.average(scores, axis=0, weights=weights)) ** 2, axis=0, weights=weights)
    return contrast @ scores / np.sqrt(variance * len(weights) / (len(weights) - 1) * (contrast @ contrast))


def figure(data, lead, weights):
    values = data[lead["variable"]]
    given = answered(values)
    return np.average(
        (values if lead["category"] is None else values == lead["category"])[given], weights=weights[given]
    )


@pytest.mark.parametrize("method", ROW_METHODS)
def test_v_tests_eta2_and_correlations_run_over_the_rows_that_answered(method):
    data = survey(blanks=0.1)
    built = build(data, **METHODS[method], **WEIGHTED, supplementary={"columns": ["region", "age"]})
    scores, weights = built.per_row(), data["w"]
    entries = [it for it in built["columns"] if "v_test" in it and not it.get("blank")]
    assert len(entries) >= 3
    for entry in entries:
        values = data[entry["variable"]]
        given = answered(values)
        assert_allclose(entry["v_test"], v_test(scores[given], weights[given], values[given] == entry["category"]))

    given = answered(data["region"])
    root = np.sqrt(weights[given])[:, None]
    centred = (scores[given] - np.average(scores[given], axis=0, weights=weights[given])) * root
    dummies = (data["region"][given, None] == np.array(["east", "north", "west"])) * root
    assert_allclose(built.column("region")["eta2"], 1 - np.linalg.lstsq(dummies, centred)[1] / (centred**2).sum(axis=0))

    given = answered(data["age"])
    covariance = np.cov(data["age"][given], scores[given, 0], aweights=weights[given])
    assert built.column("age")["coord"][0] == pytest.approx(covariance[0, 1] / np.sqrt(np.diag(covariance).prod()))


def blobs(n):
    random = np.random.default_rng(0)
    homes = random.choice(3, n, p=[0.5, 0.3, 0.2])
    return homes, columns(random.normal(size=(n, 4)) + 7 * np.array([[0, 0, 0, 0], [1, 1, 0, 0], [0, 0, 1, 1]])[homes])


@pytest.mark.parametrize("n", [200, 25_000])
def test_natural_groups_are_found_at_any_size(n):
    homes, data = blobs(n)
    built = build(data, method="pca", segments="auto")
    assert built["segmentation"]["separation"] == "natural"
    assert np.mean(built.rows["segment"] == homes + 1) > 0.999
    assert ("on_centres" in built["segmentation"]) == (n > 3_000)


@pytest.mark.parametrize("n", [200, 25_000])
def test_a_continuum_is_called_one_and_cut_alike_in_any_order(n):
    data = survey(n)
    built, backwards = (
        build(it, **METHODS["pca"], segments="auto") for it in (data, take(data, slice(None, None, -1)))
    )
    assert built["segmentation"]["separation"] == "continuum"
    assert built.rows["segment"].tolist() == backwards.rows["segment"][::-1].tolist()


def test_segments_and_splits_are_profiled_against_the_whole():
    data = survey(blanks=0.05)
    built = build(data, **METHODS["famd"], **WEIGHTED, segments=4, split="kind")
    data["segment"] = built.rows["segment"].astype(str)
    parts = [(it, built.rows["segment"] == it["segment"]) for it in built["segments"]]
    parts += [(it, data["kind"] == it["value"]) for it in built["splits"]]
    assert len(parts) == 8
    for part, inside in parts:
        assert part["n"] == inside.sum()
        assert_allclose(part["coord"], np.average(built.per_row(), axis=0, weights=data["w"] * inside))
        assert_allclose(part["v_test"], v_test(built.per_row(), data["w"], inside))
        for it in part["differences"]:
            values = data[it["variable"]]
            given, scores = answered(values), values if it["category"] is None else values == it["category"]
            assert it["value"] == pytest.approx(figure(data, it, data["w"] * inside))
            assert it["v_test"] == pytest.approx(v_test(scores[given], data["w"][given], inside[given]))


def test_a_segment_under_the_minimum_goes_to_its_neighbours():
    _, data = blobs(200)
    data["x0"][:2] += 300
    built = build(data, method={"name": "pca", "scale": "centred"}, axes=3, segments=4)
    assert min(it["n"] for it in built["segments"]) >= 5
    assert (sum(it["n"] for it in built["segments"]), built["segmentation"]["dissolved"]) == (200, 1)
