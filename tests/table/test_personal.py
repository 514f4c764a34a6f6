import pytest

from reportgen.spec.listing import spec_listing
from reportgen.spec.load import spec_from_mapping


def survey(header, cells):
    rows = (f'{"ab"[n % 2]},{"cde"[n % 3]},"{cells[n % len(cells)]}"' for n in range(60))
    return "\n".join([f"q1,q2,{header}", *rows])


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Name", ["Xolani Dube", "Tuva Berg", "Qiu Yan"]),
        ("Nachname", ["Huber", "Maier", "Vogel"]),
        ("Фамилия", ["Иванов", "Петров"]),
        ("Manager", ["Alice Martin", "Bruno Okafor", "Tuva Berg"]),
        ("q3", ["a@example.org", "b@example.org"]),
        ("q3", ["192.0.2.1", "192.0.2.7"]),
        ("q3", ["(202) 555-0100", "202-555-0101"]),
        ("q3", ["12 Example Street", "4 rue des Exemples"]),
        ("q3", ["45.50123 -73.55412 0 5", "45.51123 -73.56412 0 5"]),
        ("Téléphone", ["2025550100", "2025550101"]),
        ("home_latitude", ["45.501", "45.613"]),
    ],
)
def test_personal_data_needs_its_full_name(read, header, cells):
    text = survey(header, cells)
    for chosen in ({}, {"variables": ["*"]}):
        table = read(text, "mca", **chosen)
        assert table.table.active == ["q1", "q2"]
        assert "personal data" in table.remarks
    assert header in read(text, "mca", variables=["q1", header]).table.active


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Phone", ["Yes", "No"]),
        ("Phone", ["1", "2", "3"]),
        ("Phone", ["Never", "Often", "Always"]),
        ("Which phone do you use?", ["Android", "iPhone"]),
        ("Brand name", ["Acme", "Globex"]),
        ("State", ["Georgia", "Virginia", "New York"]),
    ],
)
def test_questions_about_channels_and_things_are_kept(read, header, cells):
    assert header in read(survey(header, cells), "mca").table.active


def test_declared_answers_and_options(read):
    text = "q,m,b_1,b_2\n" + "a,TV;Web,x,\nb,Web,,x\n" * 6 + "own words,TV;my thing,x,x\n"
    table = read(text, "mca", columns={"q": {"answers": ["a", "b"]}, "m": {"type": "multiple", "answers": ["TV"]}})
    assert (table.column("q").declared, table.column("b_1").declared) == (("a", "b"), ("No", "Yes"))
    assert [name for name, column in table.table.columns.items() if column.declared_option] == ["m: TV", "b_1", "b_2"]
    assert "my thing" in table.remarks
    assert "my thing" not in table.notes


def test_the_listing_hides_what_the_spec_merges_or_blanks():
    columns = {"q": {"answers": {"Zed drives me": "Car", "1": "Bus"}, "missing_codes": ["ask Zed", "99"]}}
    dataset = {"path": "d.csv", "where": {"Last name": {"not": "Zed"}}}
    listing = spec_listing(spec_from_mapping({"dataset": dataset, "method": "mca", "columns": columns}))
    assert "Zed" not in listing
    assert all(text in listing for text in ("Car", "1: Bus", "99"))
