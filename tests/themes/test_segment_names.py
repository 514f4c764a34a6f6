"""A name that the report makes up is true of most of the segment's members."""

import numpy as np
import pytest

from tests.report.told import POLL, poll
from tests.support import build, columns, survey
from tests.themes.batteries import blobs

SIDES = {"high": 1, "very high": 1, "above average": 1, "low": -1, "very low": -1, "below average": -1}


def claims(built):
    """Each segment's rows, with each column and answer of its name."""
    names = built.rows["segment_name"]
    return [
        (names == name, *part.split(": ")) for name in set(names) for part in name.split("; ") if ": " in part
        if not name.endswith(")")
    ]  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_a_level_holds_for_most_members_even_of_skewed_numbers(seed):
    random = np.random.default_rng(seed)
    data = columns(np.exp(0.6 * (random.normal(size=(400, 2)) @ random.normal(size=(2, 5)))) + random.random((400, 5)))
    told = [it for it in claims(build(data, method="pca", axes=2, segments=5)) if it[2] in SIDES]
    assert told
    for rows, column, level in told:
        holds = {name: np.mean(SIDES[level] * (it[rows] - it.mean()) > 0) >= 0.5 for name, it in data.items()}
        assert np.mean([*holds.values()]) > 0.5 if column == "Most measures" else holds[column]


@pytest.mark.parametrize("seed", range(6))
def test_an_answer_is_that_of_most_members(seed):
    data = {name: it for name, it in survey(500, seed).items() if name.startswith("q")}
    told = claims(build(data, method="mca", axes=3, segments=6))
    assert told
    for rows, column, answer in told:
        plain = answer.removeprefix("more often ")
        shares = {name: np.mean(it[rows] == plain) for name, it in data.items()}
        if column == "Most questions":
            assert np.median([*shares.values()]) > 0.5
        else:
            assert shares[column] > (0.5 if plain == answer else np.mean(data[column] == plain))


def test_a_segment_that_agrees_with_everything_is_not_named_after_one_question():
    names = set(build(poll(levels=(0, 0, 0, 0)), **POLL, axes=1, segments=2).rows["segment_name"])
    assert names == {"Most questions: Agree", "Most questions: Disagree"}


def test_a_trait_that_two_segments_share_names_neither_alone():
    data = blobs([(0, 0), (9, 0), (9, 4)], (300, 200, 100))
    built = build(data, method={"name": "pca", "scale": "centred"}, variables=["x*"], axes=2, segments=3)
    assert built.rows["segment_name"][-1].startswith(("x2: ", "x3: ", "Most measures"))
    assert len(set(built.rows["segment_name"])) == 3
