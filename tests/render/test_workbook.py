import io
import time
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from reportgen.document.model import Table, TableColumn
from reportgen.render.workbook import write_workbook
from tests.render import samples


def book_of(*blocks, **options):
    return load_workbook(io.BytesIO(write_workbook(samples.document(*blocks, **options)).content))


def test_tables_are_whole_with_real_numbers_and_marks():
    table = replace(samples.coordinates(), shown=0)
    sheet, shares = book_of(table)["coordinates"], table.columns[3]
    cells = sheet["D"][4:]
    assert [cell.value for cell in sheet["D"][2:4]] == [None, "Contrib."]
    assert [cell.value for cell in cells] == pytest.approx(shares.cells)
    assert [cell.font.bold for cell in cells] == shares.marked
    assert {cell.number_format for cell in cells} == {"0.0%"}
    assert sheet.freeze_panes == "C5"


def test_the_first_sheet_links_to_the_findings_and_the_tables_which_link_back():
    first, findings, table = book_of(samples.summary(), sections=[samples.findings()], language="fr").worksheets
    texts = [cell.value for row in findings for cell in row]
    assert (first.title, table["A3"].hyperlink.location) == ("Sommaire", "Sommaire!A1")
    assert {"Public spending priorities", "People differ most in how much they want spent"} <= set(texts)
    assert [cell.hyperlink.location for cell in first["A"] if cell.hyperlink] == ["findings!A1", "summary!A1"]


@pytest.mark.parametrize("text", ["=1+1", "{=1+1}", "https://example.invalid", "@SUM(1)", "010", "<r><t>x</r>"])
def test_text_stays_text(text):
    sheet = book_of(Table("t", text, [TableColumn(text, [text])]))["t"]
    assert [(sheet[at].value.strip(), sheet[at].data_type, sheet[at].hyperlink) for at in ("A1", "A4", "A5")] == [
        (text, "s", None)
    ] * 3


def test_points_are_as_on_the_page_and_what_is_not_a_number_is_blank():
    column = TableColumn("Change", [0.034, float("nan"), None, float("inf"), -0.1], "points")
    values = [cell.value for cell in book_of(Table("t", "", [column]))["t"]["A"][4:]]
    assert values == [pytest.approx(3.4), None, None, None, -10]


def test_sheet_names_are_safe_and_unique():
    names = ["a/b:c", "A b c", "'", "x" * 40, "x" * 41, "Contents", "History"]
    titles = book_of(*(Table(name, "", [TableColumn("c", ["v"])]) for name in names)).sheetnames
    assert titles == ["Contents", "a b c", "A b c 2", "_", "x" * 31, "x" * 29 + " 2", "Contents 2", "History 2"]


def test_the_bytes_do_not_depend_on_the_clock(monkeypatch):
    document = samples.document(samples.summary())
    first = write_workbook(document).content
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert write_workbook(document).content == first
    assert load_workbook(io.BytesIO(first)).properties.modified.year == 2000


def test_a_crosstab_keeps_its_numbers_and_shows_its_marks_through_their_format():
    cells = [None, 0.4, 0.2, 3.25, 80]
    column = TableColumn("Men", cells, "percent", signs=[0, 1, -1, 0, 0], low_base=[False, False, True, False, False])
    stub = TableColumn("", ["Question", "Yes", "Net", "Mean", "Base"])
    roles, styles = ["heading", None, "net", None, "base"], [None, None, None, "fixed", None]
    sheet = book_of(Table("t", "", [stub, column], roles=roles, row_styles=styles))["t"]
    assert [cell.value for cell in sheet["B"][4:]] == cells
    assert [cell.number_format for cell in sheet["B"][5:]] == ['0%_*"▲"', '0%"*""▼"', "#,##0.00_*_▲", "#,##0_*_▲"]
    assert [cell.font.bold for cell in sheet["A"][4:]] == [True, False, True, False, False]
