"""Strata, clusters, raking targets and the rows outside `where`, against plain pandas."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyreadstat
import pytest

from reportgen.table import limits

DESIGN = {"strata": "s", "cluster": "c"}


def survey(seed, rows=120):
    draw = np.random.default_rng(seed).integers
    columns = {"year": (2020, 2023), "s": (1, 5), "c": (1, 7), "n": (1, 4), "keep": (0, 2), "x": (0, 50), "y": (0, 50)}
    return pd.DataFrame({name: draw(*span, rows) for name, span in columns.items()})


def one_to_one(codes, values):
    return len(set(zip(codes, values, strict=True))) == len(set(codes)) == len(set(values))


def test_codes_are_dense_and_shared_by_files_of_any_format(read):
    frames = [survey(seed) for seed in range(4)]
    frames[0].astype(float).to_csv("w0.csv", index=False)
    frames[1].assign(s=" " + frames[1].s.astype(str)).to_csv("w1.csv", index=False, sep=";")
    frames[2].astype({"s": "category"}).to_parquet("w2.parquet")
    pyreadstat.write_sav(frames[3].astype(float), "w3.sav")
    table, whole = read(None, dataset={"path": "w*", **DESIGN}, waves="file"), pd.concat(frames)
    strata, clusters = table.joined("strata"), table.joined("clusters")
    assert one_to_one(strata, whole.s)
    assert one_to_one(clusters, list(zip(whole.s, whole.c, strict=True)))
    assert (set(strata), set(clusters)) == (set(range(4)), set(range(24)))
    assert table.table.outside is None
    assert not {"s", "c"} & set(table.table.columns)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("as_frame", [False, True])
def test_filtered_rows_stay_in_the_design(read, monkeypatch, seed, as_frame):
    monkeypatch.setattr("reportgen.table.infer.design._FEWEST_MERGED", 5)
    frame = survey(seed)
    frame.loc[(frame.year == 2020) | (frame.c == 6), "keep"] = 0
    frame.to_csv("d.csv", index=False)
    spec = {"data": pa.table(frame) if as_frame else None, "waves": "year", "variables": ["x", "y"]}
    table = read(None, dataset={**DESIGN, "count": "n", "where": {"keep": 1}}, **spec)
    everyone = read(None, dataset=DESIGN, **spec)
    frame = frame.assign(s=everyone.joined("strata"), c=everyone.joined("clusters"), year=frame.year - 2020)
    assert (table.levels("year"), table.joined("clusters")) == (("2021", "2022"), frame.c[frame.keep == 1].tolist())
    outside, expected = table.table.outside, frame[frame.keep == 0].groupby(["year", "s", "c"]).n.sum()
    found = zip(outside.waves, outside.strata, outside.clusters, outside.counts, strict=True)
    assert sorted(found) == [(*key, count) for key, count in expected.items()]


def test_filtered_rows_are_never_refused(read):
    content = (
        "k,s,n,t,x\ny,1,1,5,1\ny,2,2,9,4\nn,,1,5,1\nn,NA,1,5,1\nn,1,many,5,1\nn,1,-1,5,1\nn,3,4,7.5,?\nn,3,2,?,1\n"
    )
    dataset = {"strata": "s", "count": "n", "where": {"k": "y"}}
    outside = read(content, dataset=dataset, waves="t", columns={"t": {"bins": [8]}}).table.outside
    assert sorted(zip(outside.counts, map(str, outside.waves), strict=True)) == [(2, "nan"), (4, "7.5")]
    assert outside.clusters is None
    plain = read(content, dataset={"where": {"k": "y"}}, variables=["x"]).table.outside
    assert (plain.waves, plain.strata, plain.counts.tolist()) == (None, None, [6])


def test_a_filtered_rows_wave_is_named_as_a_kept_one_is(read):
    content = "k,t,x\ny,1,1\ny,Fall,4\nn,2,1\nn,FALL,1\nn,fall,1\nn,,1\n"
    options = {"t": {"answers": {1: "Spring", 2: "Spring"}}}
    outside = read(content, dataset={"where": {"k": "y"}}, waves="t", columns=options).table.outside
    assert dict(zip(outside.waves, outside.counts, strict=True)) == {0: 1, 1: 1, 2: 2}


def test_a_panel_has_more_ids_than_a_vocabulary_holds(read, refused, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SPELLINGS", 20)
    frame = survey(0, 200).assign(id=[f"person {n % 100}" for n in range(200)], year=np.arange(200) // 100)
    spec = {"dataset": {"id": "id", "panel": True}, "waves": "year", "variables": ["x", "y"]}
    table = read(frame.to_csv(index=False), **spec)
    assert one_to_one(table.joined("clusters"), frame.id)
    assert table.batches[0].strata is None
    monkeypatch.setattr(limits, "MAX_CLUSTERS", 99)
    assert "more than 99 clusters" in refused(None, **spec)


@pytest.mark.parametrize("blank", ["", " ", "NA", "-9"])
def test_a_blank_cluster_is_refused_with_its_line(refused, blank):
    content = f"s,c,x\n1,1,1\n1,2,4\n1,{blank},2\n"
    told = refused(content, dataset=DESIGN, columns={"c": {"missing_codes": [-9]}})
    assert 'line 4, column "c": This row\'s cluster is blank' in told


def test_design_columns_may_be_shown_and_are_not_asked_of_other_rows(read, tmp_path):
    (tmp_path / "new.csv").write_text("x\n9\n")
    supplementary = {"columns": ["s"], "rows": {"path": "new.csv"}}
    table = read("s,c,x\nNA,99,1\nEU,99,4\n", dataset={**DESIGN, "missing_codes": [99]}, supplementary=supplementary)
    assert (table["s"], table.table.active) == (["NA", "EU", None], ["x"])
    assert (sorted(table.joined("strata")[:2]), table.joined("clusters")[2]) == ([0, 1], 0)


PEOPLE = "sex,zone,age,w,x,y\n1,a,20,1,1.5,2\n2,B,35,2,2.5,7\n1,c,61,3,0.5,1\n2,a,50,1,4.5,9\n"


def test_raking_targets(read):
    rake = {"SEX": {1: 51, "man": 49}, "zone": {"A": 2, "b": 1, "c": 3, "d": 4}, "age": {"Under 40": 1}}
    columns = {"sex": {"answers": {1: "Woman", 2: "Man"}}, "zone": {"answers": {"b": "BC", "c": "BC"}}}
    table = read(PEOPLE, dataset={"weight": {"rake": rake, "from": "w"}}, columns=columns | {"age": {"bins": [40]}})
    assert table.table.targets == {
        "sex": {"Woman": 51, "Man": 49},
        "zone": {"a": 2, "BC": 4, "d": 4},
        "age": {"Under 40": 1},
    }
    assert (table.table.active, table.table.numeric) == (["x", "y"], ["x", "y", "age"])
    assert (table.joined("weights"), table["zone"]) == ([1, 2, 3, 1], ["a", "BC", "BC", "a"])


def test_a_raking_column_is_still_active_by_default(read):
    table = read(PEOPLE, "famd", {"weight": {"rake": {"sex": {1: 1, 2: 1}, "zone": {"a": 1}}}})
    assert (table.table.active[:2], table.batches[0].weights) == (["sex", "zone"], None)
