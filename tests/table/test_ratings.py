"""Ordinal scales, NPS questions and nets."""

import pandas as pd
import pyarrow as pa
import pyreadstat
import pytest

from reportgen.table.model import Column
from reportgen.text.refusal import Refusal

AGREE = {1: "Never", 2: "Seldom", 3: "Often", 4: "Always", 8: "Unsure"}


def cells(*values):
    return "q,x\n" + "".join(f"{value},{n}.5\n" for n, value in enumerate(values))


@pytest.mark.parametrize("method", ["pca", "mca"])
def test_a_scale_keeps_the_points_that_nobody_gave(read, method):
    nets = {"High": ["often", 4], "Low": 1}
    options = {"type": "ordinal", "answers": AGREE, "passive": [8], "nets": nets}
    table = read(cells(4, 2, "", 2), method, variables="q", columns={"q": options})
    assert (table["q"], table.table.numeric) == (["Always", "Seldom", None, "Seldom"], [])
    assert table.column("q").scale == ("Never", "Seldom", "Often", "Always")
    assert table.column("q").nets == {"High": ("Often", "Always"), "Low": ("Never",)}


def test_a_scale_from_the_file(read):
    labels = {"q": {**AGREE, 9: "Refused"}}
    frame = pd.DataFrame({"q": [3, 1, 9]})
    pyreadstat.write_sav(frame, "d.sav", variable_value_labels=labels, variable_measure={"q": "ordinal"})
    options = {"q": {"passive": "Unsure", "nets": {"High": [3, "Always"]}}}
    column = read(None, "pca", {"path": "d.sav", "missing_codes": 9}, variables="q", columns=options).column("q")
    assert (column.scale, column.nets) == (("Never", "Seldom", "Often", "Always"), {"High": ("Often", "Always")})
    data = pa.table(pd.DataFrame({"q": pd.Categorical(["S", "L"], ["S", "M", "L"], ordered=True), "x": [1.5, 2]}))
    assert read(None, data=data, variables=["q"]).column("q").scale == ("S", "M", "L")
    assert read(None, data=data).table.active == ["x"]


def test_a_scale_labelled_at_its_ends(read):
    options = {"type": "ordinal", "answers": {1: "Not at all", 5: "Very"}}
    column = read(cells(5, 2, 3, 1, 4, 99), "mca", columns={"q": options}).column("q")
    assert column.scale == ("Not at all", "2", "3", "4", "Very")
    assert column.levels == (*column.scale, "99")


def test_na_is_no_point_of_a_scale(read):
    assert read(cells(1, 10, "NA", 2), columns={"q": {"type": "ordinal"}}).column("q").scale == ("1", "2", "10")


def test_a_baselines_scale_stands(read):
    known = [Column("q", "q", "ordinal", ("Low", "High"), scale=("Low", "Mid", "High"))]
    for method in ("pca", {"name": "lda", "class": "x"}):
        column = read(cells("high", "Mid", "Other"), method, known=known).column("q")
        assert (column.kind, column.levels, column.scale) == ("ordinal", ("Mid", "High", "Other"), known[0].scale)
    older = [Column("q", "q", "ordinal", ("1", "2", "3"))]
    assert read(cells(2, 3), "mca", known=older).column("q").scale == ("1", "2", "3")


def test_nps(read):
    values = ["10 - Extremely likely", "Not at all likely (0)", "7.0", "NA", "", 99, 9]
    table = read(cells(*values), columns={"q": {"type": "nps", "missing_codes": 99}})
    assert table["q"] == ["10", "0", "7", None, None, None, "9"]
    column = table.column("q")
    assert (column.kind, column.nps, column.nets) == ("ordinal", True, {})
    assert column.levels == column.scale == tuple(map(str, range(11)))
    assert read(cells(3), known=[column]).column("q") == column


def test_nps_stored_from_1_to_11(read):
    labels = {"q": {code: str(code - 1) for code in range(1, 12)}}
    pyreadstat.write_sav(pd.DataFrame({"q": [1, 11, 8]}), "d.sav", variable_value_labels=labels)
    assert read(None, "mca", {"path": "d.sav"}, columns={"q": {"type": "nps"}})["q"] == ["0", "10", "7"]


@pytest.mark.parametrize("value", [11, -1, 7.5, "Unsure", "Refused (-9)"])
def test_nps_refuses_other_values(refused, value):
    assert f'line 3, column "q": "{value}" is not a whole' in refused(cells(1, value), columns={"q": {"type": "nps"}})


@pytest.mark.parametrize(
    ("values", "options", "words"),
    [
        ((1, 2, 3), {"nets": {"Top": [3]}}, "is numeric, so it has no answers"),
        ((1, 2, 3), {"type": "ordinal", "nets": {"Top": [3, 4]}}, 'has no answer "4"'),
        ((1, 2, 3), {"type": "ordinal", "answers": AGREE, "nets": {"always": [3, 4]}}, "named like an answer"),
        (("Good", "Poor", "Fair"), {"type": "ordinal"}, "nothing gives that order"),
        ((1, 2, "Dunno"), {"type": "ordinal", "answers": AGREE}, 'line 4, column "q": "Dunno" has no place'),
        ((1, 2, 3, 99), {"type": "ordinal"}, '"99" has no place'),
    ],
)
def test_refusal(refused, values, options, words):
    assert words in refused(cells(*values), columns={"q": options})


def test_a_common_answer_in_the_place_of_a_listed_point_is_refused(read):
    """Left outside the scale, "Great deal" would be missing from its net."""
    data = cells("Great deal", "A lot", "A little", "None at all", "Don't know")
    listed = {it: it for it in ("A great deal", "A lot", "A little", "None at all")}
    with pytest.raises(Refusal, match=r'no answer "A great deal".*"Great deal"'):
        read(data, "mca", variables="q", columns={"q": {"type": "ordinal", "answers": listed}})
    merged = {"type": "ordinal", "answers": listed | {"Great deal": "A great deal"}}
    assert read(data, "mca", variables="q", columns={"q": merged})["q"][0] == "A great deal"
