import csv
import gzip
import io
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reportgen.text.refusal import Refusal

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
LONG = "a;b\n" + "1;2\n3;5\n" * 150


@pytest.mark.parametrize(
    "content",
    [
        "a,b\n1.5,2\n3,1234.5",
        "a;b\r\n1,5;2\r\n3;1 234,5\r\n",
        "a\tb\r1,5\t2\r3\t1.234,5\r",
        '\ufeffsep=;\n"a";"b"\n1,5;2\n3;1\u202f234,5\n',
        'Results, 2024\n\n A , B \n1.5,2\n\n , \n3,"1,234.5"\n,\n',
        "a,b\n1.5,2,\n3,1234.5,\n",
        "a,b,\n1.5,2\n3,1234.5\n",
        "a,b\n1.5,2\na,b\n3,1234.5\n",
        "a,b\n1.5,2\n3,1234.5\n\nSource: a census,\n",
        'a,b\n1.5%,$2\n3 %,"$1,234.50"\n\x1a',
        "a|b\n1.5|2\n3|1'234.5\n".encode("utf-16"),
        gzip.compress(b"a,b\n1.5,2\n3,1234.5\n", mtime=0),
    ],
)
def test_one_table_in_many_forms(read, content):
    table = read(content, variables=["a", "b"])
    assert (table["a"], table["b"]) == ([1.5, 3], [2, 1234.5])


def test_plain_file_needs_no_note(read):
    table = read("é,b\n1,NA\n2,.\n4,N/A\n3,-7\n")
    assert (table["b"], table.notes) == ([None, None, None, -7], "")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ("1.5,2.25\n3,4\n5,6\n", "header_row: 1"),
        ('a,b\n"1,234",2\n5,6\n', 'line 2, column "a": "1,234" may be'),
        ("a;b\n1.234;2\n5;6\n", "dataset.decimal"),
        ("a;b\n1.5;2\n2.5;3\n2,5;6\n", 'line 4, column "a": "2,5"'),
        ("a,b\n12%,1\n0.3,2\n", "one unit"),
        ("a,b\n$12,1\n€3,2\n", "one unit"),
        ("a,b\n1,2\ninf,3\n4,5\n", "line 3"),
        ("a,b\n1,2,\n3,4,\n5,6,7\n", "line 4"),
        (LONG + "1;2;\n3;4\n", "line 302: This row has 3 cells"),
        (LONG + "1\n", "line 302: This row has 1 cell"),
        (LONG + '1;"2\n', "line 302: A quote"),
        (LONG + "1;12O\n", 'line 302, column "b": "12O"'),
        (LONG + "1;1-2\n", 'line 302, column "b": "1-2"'),
        ('a,b,c\n1,2,"So\n3,4,x\n5,6,said "hi\n7,8,y\n', "line 2: A quote"),
        (gzip.compress(LONG.encode(), mtime=0)[:-9], "cut off"),
        (bytes(range(256)), "format"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_refusal(refused, content, words):
    assert words in refused(content)


def test_the_file_or_the_spec_settles_a_doubt(read):
    assert read("a;b\n1,234;2\n5;6\n", dataset={"decimal": "."})["a"] == [1234, 5]
    assert read("a;b;c\n1,234;2;0,5\n5;6;1\n", variables=["a", "b"])["a"] == [1.234, 5]
    assert read("a;b\n1.234;2\n" + LONG[4:] + "1;0,5\n")["a"][0] == 1234


def test_late_encoding(read, refused):
    assert read((LONG * 1 + "3;2\n" * 20 + "é;1\n").encode("cp1252"), "mca").levels("a") == ("1", "3", "é")
    assert "line 302" in refused((LONG + "é;1\n").encode("cp1252"), "mca", {"encoding": "utf-8"})


def test_late_leading_zero_makes_codes(read):
    table = read("a,b\n" + "".join(f"{n % 20},{n % 7}.5\n" for n in range(300)) + "01,1\n", "famd")
    assert table.levels("a")[:4] == ("0", "01", "1", "2")


@pytest.mark.parametrize(("cell", "value"), [("NA", None), ("n/a", None), (" 2.5 ", 2.5), ('"1,234.5"', 1234.5)])
def test_a_late_odd_cell_among_decimals(read, cell, value):
    rows = "0.25,1.5\n-3.75,2.5\n" * 150
    assert read(f"a,b\n{rows}{cell},1.5\n{rows}")["a"] == [*[0.25, -3.75] * 150, value, *[0.25, -3.75] * 150]


def test_late_257th_answer(read):
    answers = ["x", "y"] * 150 + [f"n{n}" for n in range(300)]
    assert read("a\n" + "\n".join(answers), "mca", columns={"a": {"type": "nominal"}})["a"] == answers


def test_lines_count_quoted_breaks_and_empty_rows(read):
    table = read("a,b,c\n" + "1,2,x\n" * 250 + '3,4,"two\n\nbreaks"\n\n5,6,5" tall\n7,8,y\n', variables=["a", "b"])
    assert (table.lines[-3:], table.keys[-1]) == ([252, 256, 257], "253")


def test_pandas_is_not_imported(tmp_path):
    (tmp_path / "d.csv").write_text("k;a;b\nx ;1,5;u\ny;NA;v\nz;2;u\nw;3;v\n")
    spec = {
        "dataset": {"path": "d.csv", "id": "k", "where": {"k": {"not": "w"}}},
        "method": "famd",
        "supplementary": {"rows": ["x"]},
    }
    script = (
        "import sys; from reportgen.spec.load import *; from reportgen.table.read import read_table;"
        f"read_table(spec_from_mapping({spec})).batches[0].identify(); assert 'pandas' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@SEEDED
@given(st.lists(st.text('ab,;" \n', max_size=40), min_size=2, max_size=30), st.sampled_from([0, csv.QUOTE_ALL]))
def test_rows_are_cut_where_python_cuts_them(read, comments, quoting):
    text = io.StringIO()
    rows = [[n + 0.5, comment, -n] for n, comment in enumerate(comments)]
    csv.writer(text, quoting=quoting).writerows([["x", "comment", "y"], *rows])
    table = read(text.getvalue(), variables=["x", "y"])
    assert (table["x"], table["y"]) == ([row[0] for row in rows], [row[2] for row in rows])


CELLS = st.sampled_from(
    ["", " ", "1", "2", "01", "1.5", "1,5", "1,234", "-3", "NA", "a", "A", "a;b", '"', "5%", "1e999"]
)
SPECS = st.sampled_from(
    [
        {},
        {"dataset": {"id": "a"}},
        {"dataset": {"weight": "b", "missing_codes": ["1", "a"]}},
        {"dataset": {"where": {"a": {"min": 1}, "b": {"not": "a"}}}},
        {"columns": {"b": {"type": "multiple"}}},
        {"columns": {"b": {"bins": 2}, "c": {"answers": {1: "x"}, "passive": "NA"}}},
        {"supplementary": {"columns": ["c"], "rows": ["1"], "groups": {"g": {"a": 1}}}, "waves": "b"},
    ]
)


@settings(SEEDED, max_examples=250)
@given(
    st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=7),
    st.sampled_from(",;\t"),
    st.sampled_from(["pca", "mca", "ca", "famd", {"name": "lda", "class": "c"}]),
    SPECS,
    st.just(b"") | st.binary(max_size=8),
)
def test_any_file_is_read_or_refused(read, rows, separator, method, spec, noise):
    content = "\n".join(map(separator.join, [["a", "b", "c"], *rows])).encode()
    for variant in (content + noise, noise + content):
        with suppress(Refusal):
            read(variant, method, **spec)
