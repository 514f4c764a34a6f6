"""Pieces that are parsed before the spec is understood change nothing that is read, and nothing that is refused."""

import threading

import numpy as np
import pytest

from reportgen.spec.load import spec_from_mapping
from reportgen.spec.tree import parse_tree
from reportgen.table import limits
from reportgen.table.read import read_table
from reportgen.table.sources.parser import HeadStart, Parser
from reportgen.table.sources.text import TextSource, head_start_on
from reportgen.text.refusal import Refusal

ROWS = [f"{row / 8},{row * 7 % 100 - 0.5},{'ab'[row % 2]},{row % 3}" for row in range(600)]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIECE_BYTES", 1000)
    return tmp_path / "d.csv"


def outcome(path, head_start=None, dataset=None, **spec):
    spec = spec_from_mapping({"method": "famd", "dataset": {"path": path, **(dataset or {})}, **spec})
    try:
        table = read_table(spec, head_start=head_start)
    except Refusal as refusal:
        return refusal.problems
    numbers = np.hstack([batch.numbers for batch in table.batches]).tobytes()
    codes = {
        name: [code for it in table.batches for code in it.codes[name].tolist()] for name in table.batches[0].codes
    }
    return table.columns, numbers, codes


def with_head_start(path, **spec):
    """Once every piece has been parsed."""
    done = threading.Event()

    def guesses():
        yield from TextSource(path, None, None, None).guesses()
        done.set()

    with HeadStart(guesses()) as head_start:
        assert done.wait(60)
        return outcome(path, head_start, **spec)


@pytest.mark.parametrize("odd", ["1.5,2.5,a,0", "1.5,n/a,a,0", "1.5,oops,a,0", "1.5,2.5,a", '1.5,2.5,"a\nb",0', ",,,"])
@pytest.mark.parametrize(
    "spec",
    [
        {},
        {"variables": ["y", "q"]},
        {"columns": {"r": {"type": "numeric"}}, "dataset": {"id": "x"}},
        {"dataset": {"header_row": 2}},
        {"dataset": {"separator": ";"}},
    ],
)
def test_a_head_start_changes_no_value_and_no_refusal(path, odd, spec):
    path.write_text("\n".join(["x,y,q,r", *ROWS[:300], odd, *ROWS[300:]]))
    assert with_head_start(path, **spec) == outcome(path, **spec)


def test_a_good_guess_is_not_parsed_again(path, monkeypatch):
    path.write_text("\n".join(["x,y,q,r", *ROWS]))
    parsed, parse = [], Parser.parse
    monkeypatch.setattr(Parser, "parse", lambda self, data: parsed.append(data) or parse(self, data))
    with_head_start(path, variables=["y", "q"])
    assert len(parsed) == len(set(parsed)) > 5


@pytest.mark.parametrize("content", [None, b"\0\xff\xfe" * 2000])
def test_a_file_that_cannot_be_read_is_refused_by_the_reading_proper(path, content):
    if content:
        path.write_bytes(content)
    with head_start_on(path) as head_start:
        assert outcome(path, head_start) == outcome(path)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("dataset: d.csv", "specs/d.csv"),
        ("dataset: {path: [a.csv, b.csv]}", "specs/a.csv"),
        ("dataset: {path: []}", None),
        ("dataset: {path: {a: b}}", None),
        ("- dataset", None),
    ],
)
def test_the_first_file_is_known_before_the_spec_is_validated(text, found):
    first = parse_tree(text, "specs/s.yaml").first_data_file
    assert (first and first.as_posix()) == found
