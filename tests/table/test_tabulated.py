"""The columns of `tables`, and questions that a wave did not ask."""

import pytest

from reportgen.table.model import Column

MEDIA = ("TV", "TV;Web", "Web")
SURVEY = "id,q1,q2,q3,team,age,media,gap\n" + "".join(
    f"r{n},{n % 5},{n % 4},{n % 3},{n % 2 + 1},{20 + n * 7 % 23},{MEDIA[n % 3]},{n % 3 * 5}\n" for n in range(30)
)


def test_questions_and_groupings(read):
    table = read(
        SURVEY,
        variables=["q*"],
        segments=2,
        columns={"media": {"type": "multiple"}, "age": {"bins": 2}},
        supplementary={"columns": ["team", "q3"], "groups": {"Young": {"age": {"max": 30}}}},
        tables={"questions": ["media", "q3"], "by": ["segment", "te*", "Young", "age", "q2"]},
    )
    assert (table.table.active, table.table.supplementary) == (["q1"], ["team", "q3"])
    assert table.table.questions == ["media: TV", "media: Web", "q3"]
    assert table.table.by == ["segment", "team", "Young", "age", "q2"]
    assert (table["team"][:3], table.table.numeric) == (["1", "2", "1"], ["q1", "q3", "age"])


def test_tabulated_columns_are_not_active_by_default(read):
    table = read(SURVEY, "mca", {"id": "id"}, tables={"questions": "q*", "by": "team"}).table
    assert (table.active, table.questions) == (["age", "media", "gap"], ["q1", "q2", "q3"])
    assert [read(SURVEY, tables=tables).table.by for tables in ({}, {"by": []})] == [None, []]


def test_an_active_grouping_is_read_as_answers(read):
    table = read(SURVEY, variables=["q1", "q2"], tables={"by": "q1", "questions": "q2"})
    assert (table.column("q1").scale, table.table.active, table.table.questions) == (tuple("01234"), ["q1", "q2"], [])


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"tables": {"by": "age"}}, "`bins`"),
        ({"tables": {"by": "age"}, "columns": {"age": {"type": "numeric"}}}, "`bins`"),
        ({"dataset": {"weight": {"rake": {"age": {20: 1}}}}}, "`bins`"),
        ({"tables": {"by": "media"}, "columns": {"media": {"type": "multiple"}}}, "multiple choice"),
        ({"tables": {"by": "segment"}}, 'no column "segment"'),
        ({"tables": {"by": "team"}, "waves": "team"}, "wave column"),
        ({"tables": {"by": "gap"}, "variables": ["gap", "q1"]}, "not consecutive"),
    ],
)
def test_refusal(refused, spec, words):
    assert words in refused(SURVEY, **spec)


def test_a_column_that_one_wave_lacks(read, refused, tmp_path):
    (tmp_path / "w1.csv").write_text("a,b,g\n1.5,2,x\n2,5,y\n")
    (tmp_path / "w2.csv").write_text("a,c,t\n3,7,u\n4,9.5,v\n")
    spec = {"dataset": {"path": "w*.csv"}, "tables": {"by": "g", "questions": "t"}}
    for variables in (["a", "b", "c"], []):
        table = read(None, waves="file", variables=variables, **spec)
        assert (table["b"], table["c"]) == ([2, 5, None, None], [None, None, 7, 9.5])
        assert (table["g"], table["t"]) == (["x", "y", None, None], [None, None, "u", "v"])
    assert 'no column "b"' in refused(None, variables=["a", "b"], **spec)


KNOWN = [
    Column("q1", "q1", "numeric"),
    Column("q2", "Pay", "numeric"),
    Column("q3", "Trust", "ordinal", ("Low", "High"), scale=("Low", "Mid", "High")),
    *(Column(f"m: {it}", f"Media: {it}", "nominal", ("No", "Yes"), option_of="m") for it in ("Radio", "TV")),
    Column("box_1", "Box", "nominal", ("No", "Yes"), option_of="box"),
]


@pytest.mark.parametrize("variables", [[], ["q*", "m", "box_1"], ["q1", "q2", "q3", "m", "box*"]])
def test_known_columns_that_the_data_lacks(read, refused, variables):
    spec = {"known": KNOWN, "variables": variables, "columns": {"q2": {"label": "Pay"}}}
    table = read("q1,z\n1,a\n2,b\n", "famd", may_lack=True, **spec)
    assert list(table.table.columns.values()) == KNOWN
    assert [table[column.name] for column in KNOWN] == [[1, 2], *[[None, None]] * 5]
    assert 'no column "q2"' in refused(None, "famd", **spec)
    assert 'no column "q1"' in refused("y,z\n1,a\n2,b\n", "famd", may_lack=True, **spec)


@pytest.mark.parametrize(("method", "kind"), [("pca", "numeric"), ("mca", "nominal")])
def test_a_blank_column_is_kept_where_there_are_waves(read, refused, method, kind):
    content = "t,a,b,r,s,g\n1,1,,,,\n2,4,,,,\n"
    spec = {
        "variables": ["a", "b", "r"],
        "columns": {"r": {"type": "ordinal", "answers": ["Low", "High"], "nets": {"Top": "High"}}},
        "tables": {"questions": "s", "by": "g"},
    }
    table = read(content, method, waves="t", **spec)
    assert [table[name] for name in "brsg"] == [[None, None]] * 4
    assert (table.column("b").kind, table.column("r").scale) == (kind, ("Low", "High"))
    assert "blank in every row" in refused(content, method, **spec)
