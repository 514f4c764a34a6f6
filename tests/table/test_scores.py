"""Scales, reversed items and logarithms."""

import pyarrow as pa
import pytest

ITEMS = "a1,a2,a3,size,kind\n1,5,Low,0.5,u\n3,2,High,20,v\n2,4,Mid,300,u\n5,1,Low,-9,v\n"
RATING = {"type": "ordinal", "answers": ["Low", "Mid", "High"]}


def test_items_are_read_whether_or_not_they_are_active(read):
    spec = {"scales": {"Warmth": ["a*", "a1"]}, "columns": {"a2": {"reverse": True}, "a3": RATING | {"reverse": True}}}
    table = read(ITEMS, variables=["size"], **spec)
    assert (table.table.scales, table.table.active) == ({"Warmth": ["a1", "a2", "a3"]}, ["size"])
    assert [table.column(name).reverse for name in ("a1", "a2", "a3")] == [False, True, True]
    assert (table["a2"], table.column("a3").scale) == ([5, 2, 4, 1], ("Low", "Mid", "High"))
    assert read(None, **spec).table.active == ["a1", "a2", "a3", "size"]
    assert read(None, variables=["a*"], **spec).table.active == ["a1", "a2", "a3"]


def test_an_item_that_no_wave_asked(read):
    table = read("t,a,b,c\n1,1,,2\n2,4,,5\n", waves="t", variables="c", scales={"S": ["a", "b"]})
    assert (table.column("b").kind, table["b"]) == ("numeric", [None, None])


@pytest.mark.parametrize("method", ["pca", "mca"])
def test_a_logarithm_needs_positive_values(read, refused, method):
    columns = {"size": {"transform": "log"}}
    assert 'line 5, column "size": "-9" has no logarithm' in refused(ITEMS, method, columns=columns)
    for dataset in ({"missing_codes": -9}, {"where": {"a1": {"max": 3}}}):
        table = read(ITEMS, method, dataset, columns=columns)
        assert (table["size"][:3], table.column("size").transform) == ([0.5, 20, 300], "log")
    assert "line 2" in refused(None, method, data=pa.table({"size": [3, 0, 2]}), columns=columns)


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"scales": {"S": ["a1"]}}, "two items"),
        ({"scales": {"S": ["a1", "a9"]}}, 'no column "a9"'),
        ({"scales": {"Size": ["a1", "a2"]}}, "named like a column"),
        ({"scales": {"S": ["a1", "kind"]}}, "cannot be an item"),
        ({"scales": {"S": ["a1", "a2"]}, "columns": {"a2": {"bins": 2}}}, "cannot be an item"),
        ({"scales": {"S": ["a1", "a3"]}, "columns": {"a3": {"type": "ordinal"}}}, "nothing gives that order"),
        ({"columns": {"kind": {"reverse": True}}}, "cannot be reversed"),
        ({"columns": {"a1": {"type": "ordinal", "transform": "log"}}}, "no logarithm"),
        ({"columns": {"kind": {"transform": "log"}}}, "is not a number"),
    ],
)
def test_refusal(refused, spec, words):
    assert words in refused(ITEMS, "famd", **spec)
