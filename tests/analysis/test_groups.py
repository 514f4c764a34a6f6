"""Groups, thirds and segments against the rows themselves, and `min_group` throughout the results."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.support import METHODS, build, columns, in_waves, survey, take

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


@pytest.mark.parametrize("method", ROW_METHODS)
def test_thirds_and_group_figures(method):
    data = survey(seed=1, blanks=0.05)
    built = build(data, **METHODS[method], **WEIGHTED, supplementary={"columns": ["region"]})
    weights, third = data["w"], data["w"].sum() / 3
    assert built["leads"]
    for lead in built["leads"]:
        assert lead["overall"] == pytest.approx(figure(data, lead, weights))
        for end, sign in (("negative_third", 1), ("positive_third", -1)):
            # Rows with one score share the place that is left in the third.
            _, ranks = np.unique((sign * built.per_row()[:, lead["axis"] - 1]).round(9), return_inverse=True)
            tied = np.bincount(ranks, weights)
            inside = np.clip((third - np.cumsum(tied) + tied) / tied, 0, 1)[ranks]
            assert lead[end] == pytest.approx(figure(data, lead, weights * inside), rel=1e-3, abs=1e-3)
    west = figure(data, built["leads"][0], weights * (data["region"] == "west"))
    assert built.column("region", "west")["figures"][0] == pytest.approx(west)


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


def with_small_region(data):
    data["region"][:2] = "island"
    return data


def sizes_with_figures(value):
    """The size of everything in the results that has a position, a mean or shares of its own."""
    if isinstance(value, dict):
        is_exempt = value.get("role") in ("active", "passive")
        if "n" in value and value.keys() & {"coord", "mean", "shares"} and not is_exempt:
            yield value["n"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from sizes_with_figures(item)


@pytest.mark.parametrize("spec", METHODS.values(), ids=METHODS)
@pytest.mark.parametrize("latest", [3, 60])
def test_no_small_group_and_no_key_is_anywhere_in_the_results(spec, latest):
    data = in_waves(with_small_region(survey(150, blanks=0.1)), survey(2, 1), with_small_region(survey(latest, 2)))
    data["key"] = [f"secret-{row}" for row in range(len(data["w"]))]
    supplementary = {"columns": ["region", "age"], "groups": {"Eldest": {"age": {"min": 79.5}}}}
    more = {"segments": 6, "waves": {"column": "year", "reference": "all"}, "split": "region", "min_group": 8}
    built = build(data, **spec, **more, dataset={"id": "key"}, supplementary=supplementary)
    assert min(sizes_with_figures(built.json)) >= 8
    assert "secret" not in built.text
    assert "2021" in built.flags["small_group"]["subjects"]


def test_a_small_category_is_pooled_with_the_next_smallest():
    data = with_small_region(survey())
    built = build(data, **METHODS["pca"], supplementary={"columns": ["region"]})
    entries = [it for it in built["columns"] if it["variable"] == "region" and it["category"]]
    assert [it.get("pooled") and sorted(it["pooled"]) for it in entries] == [None, None, ["island", "west"]]
    assert_allclose(entries[-1]["coord"], built.per_row()[np.isin(data["region"], ["island", "west"])].mean(axis=0))


def test_a_withheld_split_cannot_be_worked_out_from_the_others():
    built = build(with_small_region(survey()), **METHODS["pca"], split="region")
    assert built["withheld_splits"] == ["island"]
    assert {it["value"]: "coord" in it for it in built["splits"]} == {"east": True, "north": True, "west": False}
    assert len(built.build.analysis.results.splits) == 3


def test_a_withheld_wave_cannot_be_worked_out_from_the_others():
    data = in_waves(survey(), survey(1, 1), survey(seed=2))
    built = build(data, **METHODS["pca"], waves={"column": "year", "reference": "all"})
    assert built["sample"]["n"] == sum(wave["n"] for wave in built["waves"]) == 600


def test_a_class_of_one_keeps_its_position_but_not_its_values():
    data = survey()
    data["kind"][0] = "alone"
    built = build(data, **METHODS["lda"])
    assert built.column("kind", "alone")["coord"] == pytest.approx(built.per_row()[0])
    assert not [name for name in METHODS["lda"]["variables"] if f"{data[name][0]:.12f}"[:9] in built.text]
