import pytest

from reportgen.table import limits
from reportgen.table.model import Column

PEOPLE = "id,sex,age,q1,q2,w\nr1,F,20,1,10,1\nr2,M,35,2,30,2\nr3,F,99,3.0,20,0\nr4,M,50,1,40,1.5\n"


def test_roles(read):
    table = read(
        PEOPLE,
        dataset={"id": "ID", "weight": "w", "missing_codes": [99], "where": {"q2": {"min": 20}}},
        variables=["Q*"],
        supplementary={"columns": ["Sex", "age"], "rows": ["r4"], "groups": {"Men": {"sex": "m", "age": {"max": 40}}}},
    )
    assert (table.table.active, table.table.numeric) == (["q1", "q2"], ["q1", "q2", "age"])
    assert (table.keys, table.aside, table.table.rows_filtered) == (["r2", "r3", "r4"], ["r4"], 1)
    assert (table["Sex"], table["age"]) == (["M", "F", "M"], [35, None, 50])
    assert (table.batches[0].codes["Men"].tolist(), table.batches[0].weights.tolist()) == ([1, 2, 2], [2, 0, 1.5])


def test_default_variables(read):
    rows = [f"{n},2026-03-01 10:0{n % 10},{n % 3},{n * n % 7}.5,remark {n},,{'ab'[n % 2]}" for n in range(1, 31)]
    content = "\n".join(["n1,when,q,x,comment,void,kind", *rows])
    assert read(content).table.active == ["q", "x"]
    table = read(content, "famd")
    assert (table.table.active, table.notes) == (["q", "x", "kind"], "")
    assert all(name in table.remarks for name in ("n1", "when", "comment", "void"))


def test_answers_label_order_and_merge(read):
    options = {"answers": {3: "High", 2: "High", 1: "Low", 7: "Absent"}, "passive": [1], "type": "ordinal"}
    table = read("q,r\n1,a\n2.0,b\n3,a\n10,b\n9,a\n,b\n", "mca", columns={"q": options})
    assert table.table.columns["q"] == Column(
        "q", "q", "ordinal", ("High", "Low", "9", "10"), ("Low",), scale=("High", "Absent")
    )
    assert table["q"] == ["Low", "High", "High", "10", "9", None]
    assert read("q,r\n1,a\n2,b\n3,a\n", "mca", {"where": {"q": "High"}}, columns={"q": options}).keys == ["2", "3"]


def test_numbers_in_mca(read, monkeypatch):
    content = "q,x\n" + "".join(f"{(-1, 10, 2, 'NA')[n % 4]},{n * 7 % 40}\n" for n in range(80))
    for spellings in (10_000, 20):
        monkeypatch.setattr(limits, "MAX_SPELLINGS", spellings)
        table = read(content, "mca")
        assert (table.levels("q"), table["x"][:3]) == (("-1", "2", "10"), [0, 7, 14])


def test_suspects(read):
    rows = "".join(f"{n % 5 + 1},{n % 9 + 1},{20 + n},{n % 3 - 1}\n" for n in range(18))
    for method in ("pca", "mca"):
        table = read("a,b,c,d\n" + rows + "99,1,-9,0\n", method)
        assert table.table.suspects == {"a": ["…"], "c": ["…"]}
        assert all(code in table.remarks for code in ("99", "-9"))


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"variables": ["q1", "sex"]}, "holds answers"),
        ({"variables": ["q1", "z*"]}, 'matches "z*"'),
        ({"variables": ["q1"], "supplementary": {"columns": ["q1"]}}, "both active and supplementary"),
        ({"variables": ["age"], "columns": {"age": {"bins": 2}}}, "`bins`"),
        ({"dataset": {"id": "sex"}}, 'line 4, column "sex": "F" is already the key of line 2'),
        ({"dataset": {"count": "w"}}, 'line 5, column "w": "1.5"'),
        ({"dataset": {"where": {"sex": "W"}}}, 'No row has "W"'),
        ({"dataset": {"where": {"age": {"min": 90}}}}, "keeps 1 of the 4"),
        ({"dataset": {"path": "e.csv"}}, 'Did you mean "d.csv"'),
        ({"dataset": {"id": "id"}, "supplementary": {"rows": ["R1"]}}, 'Did you mean "r1"'),
    ],
)
def test_refusal(refused, spec, words):
    assert words in refused(PEOPLE, **spec)


def test_misspelt_answer(read, refused):
    content = "q\nVery satisfied\nNeutral\nNeutral\n"
    assert '"Neutral"?' in refused(content, "mca", columns={"q": {"answers": ["Nuetral", "Very satisfied"]}})
    table = read(content, "mca", columns={"q": {"answers": ["Very dissatisfied", "Neutral"]}})
    assert table.levels("q") == ("Neutral", "Very satisfied")


def test_key_twice_far_apart(refused, monkeypatch):
    monkeypatch.setattr("reportgen.table.keys._SORTED_AT_ONCE", 50)
    rows = "".join(f"a long respondent key {n},{n % 7}\n" for n in [*range(300), 3])
    assert "line 302" in refused("k,x\n" + rows, dataset={"id": "k"})


def test_stacked_and_supplementary_files(read, refused, tmp_path):
    (tmp_path / "w10.csv").write_text("X;k;w\n1,5;a;1\n2;b;1\n")
    (tmp_path / "w2.csv").write_text("k,x,w\na,3.5,2\nb,4,2\n")
    (tmp_path / "new.csv").write_text("k,x\nc,9\n")
    dataset = {"path": "w*.csv", "id": "k", "weight": "w"}
    table = read(None, dataset=dataset, waves="file", supplementary={"rows": {"path": "new.csv"}})
    assert (table["x"], table["file"][:4], table.aside) == ([3.5, 4, 1.5, 2, 9], ["w2", "w2", "w10", "w10"], ["c"])
    assert "set `waves`" in refused(None, dataset=dataset)
    assert 'no column "w"' in refused(None, dataset={"path": ["w2.csv", "new.csv"]}, variables=["x", "w"])


def test_known_columns(read, refused):
    known = [
        Column("q", "q", "nominal", ("No", "Yes")),
        Column("x", "x", "numeric"),
        Column("r", "r", "ordinal", ("1", "2")),
        *(Column(f"m: {option}", option, "nominal", ("No", "Yes"), option_of="m") for option in ("Radio", "TV")),
    ]
    table = read("m,x,q,r,other\nTV,1,YES,NA,z\n", "mca", known=known)
    assert [table[name] for name in table.table.active] == [["Yes"], [1], [None], ["No"], ["Yes"]]
    assert 'no column "x"' in refused("m,q,r\nTV,Yes,1\n", "mca", known=known)


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        (["TV;Radio;", "TV;", "Papers, daily;"], ["Papers, daily", "Radio", "TV"]),
        (["TV, Papers, daily", "Papers, daily", "Radio, TV", "TV"], ["Papers, daily", "Radio", "TV"]),
        (["TV,Papers, Books", "Radio,TV", "TV"], ["Papers, Books", "Radio", "TV"]),
        (["TV, Web (Blogs, News)", "TV"], ["TV", "Web (Blogs, News)"]),
        (["tv radio", "radio", "web_site tv"], ["radio", "tv", "web_site"]),
        (["1,3", "2", "1,2,10"], ["1", "2", "3", "10"]),
    ],
)
def test_options_in_one_cell(read, cells, options):
    content = "m,q\n" + "".join(f'"{cell}",a\n' for cell in [*cells, ""])
    table = read(content, "mca", variables=["m"], columns={"m": {"type": "multiple"}})
    assert table.table.active == [f"m: {option}" for option in options]
    assert table[f"m: {options[0]}"] == [*("Yes" if options[0] in cell else "No" for cell in cells), None]


def test_surveymonkey_tick_boxes(read):
    content = "Respondent ID,Media?,,Sex\n,TV,Radio,Response\n1,TV,,F\n2,,Radio,M\n3,TV,Radio,\n"
    table = read(content, "mca", language="fr")
    assert table.table.active == ["Media? - TV", "Media? - Radio", "Sex"]
    assert (table["Media? - TV"], table["Sex"]) == (["Oui", "Non", "Oui"], ["F", "M", None])


TABLE = "r,a,b,c,All\nx,10,20,31,61\ny,5,,9,14\nz,7,8,2,17\n,22,28,43,92\n"


def test_totals(read):
    table = read(TABLE, "ca")
    assert (table.table.active, table.keys, table["b"]) == (["a", "b", "c"], ["x", "y", "z"], [20, None, 8])
    assert read(TABLE, "ca", {"where": {"r": {"not": "y"}}}).keys == ["x", "z"]


def test_totals_in_each_wave(read):
    rows = TABLE.replace("\n,", "\nSum,").splitlines()[1:]
    content = "\n".join(["year,r,a,b,c,All", *(f"{year},{row}" for year in (1, 2) for row in rows)])
    assert read(content, "ca", waves="year").keys == ["x", "y", "z"] * 2


def test_a_sum_of_two_needs_the_spec(read, refused):
    content = "r,a,b\nx,1,20\ny,2,30\nz,3,50\n"
    assert "dataset.totals" in refused(content, "ca")
    assert [len(read(content, "ca", {"totals": totals}).keys) for totals in ("none", "row")] == [3, 2]


def test_percentages_need_a_base(read, refused):
    assert "`dataset.base`" in refused("r,a,b\nx,10%,90%\ny,40%,60%\n", "ca")
    table = read(None, "ca", {"base": 600})
    assert (table["a"], table.column("a").unit) == ([10, 40], "%")


def test_total_under_a_table_of_cases(read):
    content = "k,x,y\na,1.5,3\nb,2,9\nc,4,1\nd,1,\ne,3,2\nf,2,2\ng,1,5\nTotal,14.5,22\n"
    assert read(content, dataset={"id": "k"}).keys == list("abcdefg")
    assert read(content, dataset={"id": "k", "totals": "none"}).keys[-1] == "Total"


def test_row_names_are_not_active(read):
    assert read("rownames,x,y\n1978.1,1,5\n1978.2,4,2\n1982.1,3,3\n").table.active == ["x", "y"]


def test_row_names_without_a_header_name_r(refused):
    assert "col.names = NA" in refused("x,y\nOhio,1,5\nIowa,4,2\nUtah,3,3\n")


def test_made_answers_are_in_the_language_of_the_report(read):
    spec = {"columns": {"m": {"type": "multiple"}}, "supplementary": {"groups": {"G": {"q": "a"}}}}
    table = read('q,m\na,TV\nb,"TV;Web"\na,Web\n', "mca", language="fr", **spec)
    assert (table.levels("m: TV"), table.levels("G")) == (("Non", "Oui"), ("Dedans", "Dehors"))


def test_a_full_stop_or_wide_letters_make_no_new_answer(read):
    table = read("q,r\nYes,10²\nYes,102\nYes.,a\n\uff2e\uff4f,a\nNo,a\nNo,a\n", "mca")
    assert (table["q"], len(table.levels("r"))) == (["Yes"] * 3 + ["No"] * 3, 3)
    assert "were merged" in table.notes
