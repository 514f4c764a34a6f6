import tracemalloc

import numpy as np
import pytest

import reportgen
from reportgen.document.class_maps import class_map
from reportgen.document.model import Cards, Paragraph, Table
from reportgen.text.refusal import Refusal
from tests.support import analysed, build, columns, example, in_waves
from tests.themes.batteries import blobs, blocks

PCA = {"dataset": "x", "method": {"name": "pca", "scale": "centred"}, "variables": ["x*"], "axes": 2}
THREE = [(0, 0), (9, 0), (0, 9)]
NAMED = {"count": 3, "names": {"East": "x0", "North": "x2"}}


def cards(built):
    return {it.title: it for block in blocks(built, "segments", Cards) for it in block.cards}


def words(built):
    return " ".join(it.text for it in blocks(built, "segments", Paragraph))


@pytest.mark.parametrize("sizes", [(300, 200, 100), (100, 200, 300)])
def test_a_name_follows_its_anchor_whatever_the_sizes(sizes):
    data = blobs(THREE, sizes)
    built = build(data, **PCA, segments=NAMED)
    assert list(built.rows["segment_name"][sizes[0] :]) == ["East"] * sizes[1] + ["North"] * sizes[2]
    assert cards(built)["East"].size == "33% of cases"
    assert {"East", "North"} < {it.title for it in blocks(built, "segments", Table)[0].columns}


def test_an_anchor_may_be_an_answer_a_net_a_rating_or_a_scale():
    data = blobs(THREE, (300, 200, 100))
    data["mood"] = np.repeat(list("142"), (300, 200, 100)).astype(object)
    options = {"mood": {"type": "ordinal", "answers": list("1234"), "nets": {"Middling": ["2", "3"]}}}
    spec = PCA | {"columns": options, "tables": {"questions": ["mood"]}, "scales": {"S": ["x2", "x3"]}}
    for anchor, number in {"mood: 1": "1", "MOOD": "2", "mood: middling": "3", "S": "3"}.items():
        found = analysed(data, **spec, segments={"count": 3, "names": {"It": anchor}}).structure.segmentation
        assert found.names == {number: "It"}


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"East": "x0", "Right": "x1"}, "land on one segment"),
        ({"East": "x9"}, "not a column"),
        ({"East": "side"}, "in no order"),
        ({"East": "same: yes"}, "No one segment"),
    ],
)
def test_a_name_that_cannot_be_placed_is_refused(names, cause):
    data = blobs(THREE, (100, 100, 100)) | {"side": np.tile(["a", "b"], 150), "same": np.tile(["yes", "no"], 150)}
    with pytest.raises(Refusal, match=cause):
        analysed(data, **PCA, supplementary={"columns": ["side", "same"]}, segments={"count": 3, "names": names})


def test_a_baseline_hands_on_its_names_and_the_card_gives_the_trend(tmp_path):
    first = build(in_waves(blobs(THREE, (300, 200, 100))), **PCA, segments=NAMED, waves="year")
    later = blobs(THREE, (300, 100, 200), seed=1) | {"year": np.full(600, "2021")}
    spec = PCA | {"waves": "year", "baseline": first.save(tmp_path / "first.json")}
    assert cards(build(later, **spec))["East"].size == "17% of respondents, down from 33% in 2020"
    renamed = build(later, **spec, segments={"count": 3, "names": {"Orient": "x1"}})
    assert renamed["segmentation"]["names"] == {"2": "Orient", "3": "North"}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("size", "distance"), [(6, 25), (20, 15), (150, 7)])
def test_a_small_far_segment_stands_clear(size, distance, seed):
    data = blobs([(0, 0), (2, 0), (1, distance)], (500, 500, size), seed)
    built = build(data, **PCA, segments={"count": 3, "names": {"Far": "x2"}})
    assert built["segmentation"]["clear"] == [3]
    assert "“Far” stands clear" in words(built) and "continuum" not in words(built)


def test_two_pairs_of_segments_are_no_continuum():
    built = build(blobs([(0, 0), (0, 2), (12, 0), (12, 2)], [300] * 4), **PCA, segments=4)
    assert built["segmentation"]["clear"] == [] and "A gap lies between" in words(built)


@pytest.mark.parametrize("n", [25, 100, 2000])
def test_one_cloud_is_a_continuum(n):
    found = [analysed(blobs([(0, 0)], [n], seed), **PCA, segments=3).structure.segmentation for seed in range(15)]
    assert sum(it.separation != "continuum" for it in found) <= 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_made_names_are_distinct_and_true(language):
    built = build(blobs([(0, 0)], [2000]), **PCA, segments=14, language=language)
    assert len(cards(built)) == len(set(built.rows["segment_name"])) == 14
    data = blobs(THREE, (300, 200, 100))
    made = build(data, **PCA, segments=3).rows["segment_name"]
    assert made[300] in ("x0: high", "x1: high") and made[-1] in ("x2: very high", "x3: very high")


def test_a_card_gives_shares_against_everyone_and_who_is_in_it():
    data = blobs(THREE, (300, 200, 100))
    data |= {"likes": np.repeat(["tea", "coffee", "tea"], (300, 200, 100)), "town": np.tile(["Ayr", "Ely"], 300)}
    data["town"][300:460] = "Ely"
    spec = PCA | {"supplementary": {"columns": ["town"]}, "tables": {"questions": ["likes"], "by": ["town"]}}
    east = cards(build(data, **spec, segments=NAMED))["East"]
    assert ("likes: coffee", "100%", "33%") in [(it.label, it.text, it.overall_text) for it in east.traits]
    assert "“town: Ely” (90%, against 63% overall)" in east.text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_withheld_segments_are_said_to_be(language, tmp_path):
    data = blobs(THREE, (300, 200, 100)) | {"team": np.repeat(["a", "b", "c"], (301, 199, 100))}
    spec = PCA | {"supplementary": {"columns": ["team"]}, "segments": NAMED, "language": language}
    built = build(data, **spec)
    assert len(cards(built)) == len(built["segments"]) < 3
    assert ("withheld" if language == "en" else "masqués") in words(built)
    assert reportgen.Result(built.build, None).write(tmp_path, "html")


def test_the_segments_of_a_table_are_named_by_its_columns():
    spec = {"dataset": example("quebec"), "method": "ca", "segments": 2}
    plain = build(**spec)
    first = plain["contingency"]["columns"][0]
    assert all(card.traits for card in cards(plain).values())
    named = build(**spec | {"segments": {"count": 2, "names": {"New": first}}})
    assert cards(named)["New"].traits[0].share > cards(named)["New"].traits[0].overall
    assert first in [it.label for it in cards(named)["New"].traits]


def test_the_class_map_takes_no_memory_for_each_class():
    random = np.random.default_rng(0)
    values = np.repeat(random.normal(size=(600, 3)) * 5, 6, axis=0) + random.normal(size=(3600, 3))
    data = columns(values) | {"kind": np.repeat([f"k{it}" for it in range(600)], 6)}
    context = build(data, dataset="x", method={"name": "lda", "class": "kind"}).build.context
    tracemalloc.start()
    regions = class_map(context, (0, 1), regions=True).chart.regions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 60e6 and len(np.unique(regions.values)) > 300
