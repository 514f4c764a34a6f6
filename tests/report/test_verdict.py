"""How far to trust page 1: the margin, the base, and the one thing to beware of."""

import numpy as np
import pytest

from tests.report.told import AGREE, BY_REGION, POLL, Told, page, poll, share
from tests.support import METHODS, NUMBERS, run, survey


def verdict(data, **spec):
    return Told(run(data, **spec).interpretation.verdict)


def points(n):
    return round(100 * 1.96 * 0.5 / np.sqrt(n))


@pytest.mark.parametrize("n", [150, 600, 2400])
def test_the_margin_is_that_of_a_share_near_a_half(n):
    told = verdict(poll(n), **POLL)
    assert (told.severity, told["count"], told.keys[-1]) == ("info", points(n), "verdict.no_cause")


def test_weights_widen_the_margin():
    data = poll(600) | {"w": np.tile([1, 1, 1, 9], 150)}
    kish = data["w"].sum() ** 2 / np.square(data["w"]).sum()
    assert verdict(data, **POLL, dataset={"weight": "w"})["count"] == points(kish) > points(600)


def test_a_small_group_that_is_quoted_has_its_own_margin_and_its_base():
    data = poll(Speed={"North": 1.5})
    north = np.flatnonzero(data["Region"] == "North")
    data = {name: np.delete(line, north[60:]) for name, line in data.items()}
    told = verdict(data, **BY_REGION)
    own = share(data, "Speed", AGREE, Region="North")
    assert told["high"] == pytest.approx(200 * np.sqrt(own * (1 - own) / 60), abs=1)
    assert (told["group"], told["n"]) == ("North", 60)


def test_a_small_sample_is_a_warning_but_named_rows_are_no_sample():
    data = survey(40) | {"name": [f"Athlete {at}" for at in range(40)]}
    sample, named = (verdict(data, **METHODS["pca"], dataset=it) for it in ({}, {"label": "name"}))
    assert (sample.severity, sample.keys[-1]) == ("warning", "verdict.small")
    assert (named.keys[0], named["n"]) == ("verdict.census", 40)
    assert "verdict.small" not in named.keys


def test_a_rule_that_barely_beats_guessing_is_not_trusted():
    data = survey(2000)
    data["kind"] = np.where(data["x0"] + np.random.default_rng(1).normal(0, 3, 2000) > 12, "Left", "Stayed")
    built = run(data, **METHODS["lda"])
    told, accuracy = Told(built.interpretation.verdict), page(built, "accuracy")[0]
    assert (told.severity, told.keys[-1]) == ("warning", "verdict.weak_rule")
    assert accuracy.keys[0] in ("accuracy.weak", "accuracy.useless")
    assert accuracy["chance"] == pytest.approx(np.mean(data["kind"] == "Stayed"))


def test_noise_is_a_serious_doubt():
    data = dict(zip(NUMBERS, np.random.default_rng(0).normal(size=(6, 300)), strict=True))
    told = verdict(data, method="pca")
    assert (told.severity, told.keys[-1]) == ("serious", "verdict.no_structure")


def test_a_tables_margins_are_those_of_its_largest_and_smallest_rows():
    told = verdict({"name": ["Young", "Senior"], "Web": [700, 30], "Press": [300, 70]}, method="ca")
    assert (told["low"], told["count"]) == (points(1000), points(100))


def test_a_page_without_percentages_gives_no_margin_for_them():
    random = np.random.default_rng(0)
    values = random.normal(size=400) + 0.6 * random.normal(size=(4, 400))
    data = dict(zip(["Alpha", "Beta", "Gamma", "Delta"], values, strict=True)) | {"Sex": ["Male", "Female"] * 200}
    assert verdict(data, method="pca", supplementary={"columns": ["Sex"]}).keys[0] == "verdict.base"
