import datetime

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat
import pytest


@pytest.mark.parametrize("name", ["d.xlsx", "d.ods"])
def test_workbook(read, refused, name):
    days = [datetime.datetime(2025, 1, 2), datetime.datetime(2026, 3, 4)] * 2
    frame = pd.DataFrame({"k": [1, 2, 3, 4], "x": [1.234, None, 3, 4], "y": [1.5, "NA", "2", 7], "day": days})
    with pd.ExcelWriter(name) as book:
        pd.DataFrame({"Read me": []}).to_excel(book, sheet_name="Cover", index=False)
        frame.to_excel(book, sheet_name="Data", index=False, startrow=2, startcol=1)
    table = read(None, dataset={"path": name, "id": "k"}, waves="day")
    assert (table["x"], table["y"]) == ([1.234, None, 3, 4], [1.5, None, 2, 7])
    assert (table.levels("day"), table.keys, table.lines) == (("2025-01-02", "2026-03-04"), list("1234"), [4, 5, 6, 7])
    assert 'Did you mean "Data"' in refused(None, dataset={"path": name, "sheet": "Date"})


def test_spss(read, refused):
    pyreadstat.write_sav(
        pd.DataFrame({"q": [2, 1, 9, 3], "age": [30, 99, 41, 52]}),
        "d.sav",
        column_labels={"q": "Trust"},
        variable_value_labels={"q": {1: "Yes", 2: "Other", 3: "Other", 9: "Refused"}, "age": {99: "Refused"}},
        missing_ranges={"q": [9], "age": [99]},
    )
    table = read(None, "famd", {"path": "d.sav"})
    assert (table.levels("q"), table.table.columns["q"].label) == (("Yes", "Other (2)", "Other (3)"), "Trust")
    assert (table["q"][1:3], table["age"]) == (["Yes", None], [30, None, 41, 52])
    assert "type: numeric" in refused(None, "pca", {"path": "d.sav"}, variables=["q"])
    assert read(None, "pca", {"path": "d.sav"}, columns={"q": {"type": "numeric"}})["q"] == [2, 1, None, 3]


@pytest.mark.parametrize(("name", "write"), [("d.dta", pyreadstat.write_dta), ("d.xpt", pyreadstat.write_xport)])
def test_stata_and_sas_in_pieces(read, monkeypatch, name, write):
    monkeypatch.setattr("reportgen.table.sources.labelled._PIECE_CELLS", 4)
    write(pd.DataFrame({"x": [1.5, None, 3, 8], "s": ["a", "b", "", "a"]}), name)
    table = read(None, "famd", {"path": name})
    assert (table["x"], table["s"]) == ([1.5, None, 3, 8], ["a", "b", None, "a"])


def test_parquet_and_arrow(read):
    frame = pd.DataFrame(
        {
            "size": pd.Categorical(["S", "L", None, "S"], ["S", "M", "L"], ordered=True),
            "x": pd.array([1, None, 3, 7], "Int8"),
            "flag": [True, False, True, False],
            "text": ["b", None, "a", "b"],
            "tags": [["a"], [], [], []],
        }
    )
    data = pa.Table.from_pandas(frame)
    pq.write_table(data, "d.parquet", row_group_size=3)
    for table in (read(None, "famd", {"path": "d.parquet"}), read(None, "famd", data=data)):
        assert (table.levels("size"), table.table.columns["size"].kind) == (("S", "L"), "ordinal")
        assert (table["x"], table["text"], table["flag"][0]) == ([1, None, 3, 7], ["b", None, "a", "b"], "true")


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"PAR1\x15\x04", b"$FL2", b"\xd0\xcf\x11\xe0"])
def test_damaged_file(refused, start):
    assert "cannot be read as" in refused(start + bytes(100))


def test_too_many_columns(refused):
    assert "100,000" in refused(",".join(f"c{n}" for n in range(100_001)) + "\n")
