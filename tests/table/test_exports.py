"""What survey tools, spreadsheets and statistics programs add to the answers."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlsxwriter
from odf import opendocument, table

from reportgen.table.infer.missing_codes import outlying_codes
from reportgen.table.infer.totals import subtotals
from reportgen.table.sources.dates import date_writer
from reportgen.text.bands import band_order


def export(header, *columns, rows=24, second=None):
    """Each column's cells repeat down the rows, beside two plain questions."""
    lines = (",".join([*(f'"{one[n % len(one)]}"' for one in columns), "ab"[n % 2], "cde"[n % 3]]) for n in range(rows))
    return "\n".join([f"{header},q1,q2", *([second] if second else ()), *lines])


def qualtrics(header, *columns, **more):
    return export(f"ResponseId,Progress,{header}", ["R_1"], ["100"], *columns, **more)


@pytest.mark.parametrize(
    "header",
    [
        "ResponseId,Progress,Q5_Page Submit,Q6_Browser,Q1_DO_1,FL_4_DO,Q_RelevantIDFraudScore",
        "Respondent ID,Collector ID,Custom Data 1",
        "id,lastpage,seed,interviewtime,groupTime7,q1Time",
        "Antwort ID,Letzte Seite,Start-Sprache,Gesamtzeit",
        "start,username,_Place_altitude,_uuid,_status,_index",
        "record_id,redcap_event_name,intake_complete",
        "#,Response Type,Submit Date (UTC),Network ID,Ending",
        "ID,Start time,Completion time,Total points,Points - q1",
        "Horodateur,q1 [Score]",
    ],
)
def test_a_tools_own_columns_are_no_questions(read, header):
    rows = (f"{'ab'[n % 2]},{'cde'[n % 3]}" + f",{3 + n % 2}" * len(header.split(",")) for n in range(24))
    assert read("\n".join([f"q1,q2,{header}", *rows]), "mca").table.active == ["q1", "q2"]


def test_the_same_headers_are_questions_elsewhere(read):
    assert len(read(export("Status,Seed,Ending", *[["x", "y"]] * 3), "mca").table.active) == 5


@pytest.mark.parametrize(
    "types", [["IP Address", "Survey Preview", "Imported", "Spam"], ["0", "1", "4", "8"], ["16", "17", "0", "2"]]
)
def test_previews_are_left_out_and_counted(read, types):
    text = qualtrics("Status", types)
    found = read(text, "mca")
    assert (found.lines, found["q1"]) == (list(range(2, 26, 2)), ["a"] * 12)
    assert "12 rows are previews" in found.notes
    assert len(read(text, "mca", {"previews": True}).lines) == 24
    assert len(read(text, "mca", {"where": {"Status": types[1]}}).lines) == 6


def test_a_file_of_previews_is_refused_with_the_cause(refused):
    assert "24 of its rows as previews" in refused(qualtrics("Status", ["Survey Preview"]), "mca")


def test_the_questions_may_be_in_any_language(read):
    found = read(qualtrics("Status", ["0"], second="\n回答ID,進捗,回答タイプ,給与,上司"), "mca")
    assert (len(found.lines), found.column("q1").label) == (24, "給与")


def test_a_header_of_thousands_of_lines(read):
    question = '"' + "A line of the question\n" * 3000 + '"'
    found = read(
        qualtrics("a,b,c", *[["x", "y"]] * 3, second=",".join(["Response ID", "Progress", *[question] * 5])), "mca"
    )
    assert (len(found.lines), found.table.active) == (24, ["a", "b", "c", "q1", "q2"])


def test_minus_99_is_an_empty_cell_except_on_a_signed_slider(read):
    columns = ["TV", "-99", "-99"], ["-99", "Web", "-99"], ["1.5", "-99", "2.5"], ["-99", "-40.5", "70"]
    found = read(qualtrics("m_1,m_2,hours,slider", *columns), "famd")
    assert found["m_1"][:3] == ["Yes", "No", None]
    assert (found["hours"][:3], found["slider"][:3]) == ([1.5, None, 2.5], [-99, -40.5, 70])
    assert "what Qualtrics writes" in found.notes


def test_joined_codes_are_ticks_and_do_not_set_the_decimal_mark(read):
    found = read(qualtrics("own,x", ["4,5", "1", "1,4"], ["1.5", "2.25"]), "famd")
    assert (found["own: 4"][:3], found["x"][:2]) == (["Yes", "No", "Yes"], [1.5, 2.25])


def test_decimal_commas_stay_numbers(read):
    assert read(export("x", ["4,5", "1", "1,4"]), "famd")["x"][:3] == [4.5, 1, 1.4]


def test_a_question_that_is_both_joined_and_split_counts_once(read):
    found = read(export("m,m/TV,m/Web", ["TV Web", "TV", ""], ["1", "1", ""], ["1.0", "0.0", ""]), "famd")
    assert (found.table.active, found["m/Web"][:3]) == (["m/TV", "m/Web", "q1", "q2"], ["Yes", "No", None])


def test_a_ranking_gives_its_first_choice(read):
    found = read(export("r", ["Pay;Team;Hours;", "Team;Hours;Pay;"]), "mca", columns={"r": {"type": "ranking"}})
    assert (found["r"][:2], found.column("r").label) == (["Pay", "Team"], "r (ranked first)")


def test_hundreds_of_write_ins_do_not_refuse_a_multiple_choice(read):
    cells = [f"{'TV' if n % 2 else 'Web'};thing {n}" for n in range(300)]
    found = read(export("m", cells, rows=300), "mca", columns={"m": {"type": "multiple"}})
    assert found.table.active[:3] == ["m: Other", "m: TV", "m: Web"]


def test_units(read):
    found = read(export("x,wait", ["41.6 mm", "39mm", "40"], ["30 min", "2 hours"]), "famd")
    assert (found["x"][:3], found.column("x").unit) == ([41.6, 39, 40], "mm")
    assert found.levels("wait") == ("30 min", "2 hours")


def test_ignore_text_keeps_the_decimal_comma(read):
    found = read(export("x", ["1,5", "twenty", "3"]), "famd", columns={"x": {"type": "numeric", "ignore_text": True}})
    assert found["x"][:3] == [1.5, None, 3]
    assert "not numbers were read as blanks" in found.notes


def test_a_forgotten_weight_is_named(read):
    assert "may hold survey weights" in read(export("wt", ["0.8", "1.2"]), "mca", variables=["q*"]).remarks
    assert "weights" not in read(export("weight", ["61.5", "80"]), "mca", variables=["q*"]).remarks


def test_percentages_in_a_workbook_read_as_shown(read, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "d.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(1, 1, ["share", "sign only", "plain"])
        for row, value in enumerate([0.78, 0.075, 1], 2):
            for column, shown in enumerate(["0.0%", '0.0"%"', "0.00"], 1):
                sheet.write(row, column, value, book.add_format({"num_format": shown}))
    found = read(None, dataset={"path": "d.xlsx"})
    assert (found["share"], found.column("share").unit) == ([78, 7.5, 100], "%")
    assert found["sign only"] == found["plain"] == [0.78, 0.075, 1]


def test_percentages_in_an_open_document(read, tmp_path):
    pd.DataFrame({"plain": [0.5, 0.25, 1.5], "share": [0.78, 0.075, 1]}).to_excel(
        tmp_path / "d.ods", index=False, engine="odf"
    )
    book = opendocument.load(tmp_path / "d.ods")
    for row in book.getElementsByType(table.TableRow)[1:]:
        row.childNodes[1].setAttribute("valuetype", "percentage")
    book.save(tmp_path / "d.ods")
    found = read(None, dataset={"path": "d.ods"})
    assert (found["plain"], found["share"]) == ([0.5, 0.25, 1.5], [78, 7.5, 100])


@pytest.mark.parametrize(
    ("program", "display", "value", "text"),
    [
        ("Stata", "%tq", 264, "2026 Q1"),
        ("Stata", "%tmMon_CCYY", -1, "1959-12"),
        ("Stata", "%tdDD/NN/CCYY", 366, "1961-01-01"),
        ("Stata", "%tc", 86_460_000, "1960-01-02 00:01:00"),
        ("SPSS", "ADATE10", 12_219_379_200, "1970-01-01"),
        ("SPSS", "QYR8", 12_219_379_200, "1970 Q1"),
        ("SPSS", "MOYR8", 12_219_379_200, "1970-01"),
        ("SPSS", "DATE11", 1e20, ""),
        ("SAS", "YYMMDD10", 3653, "1970-01-01"),
    ],
)
def test_dates(program, display, value, text):
    assert date_writer(program, display)(value) == text


def test_measurement_levels_and_latin_1(read, tmp_path):
    frame = pd.DataFrame({"region": [1.0, 2, 3] * 10, "age": [*range(20, 49), 99.0], "x": np.arange(30) / 7})
    levels, labels = {"region": "nominal", "age": "scale", "x": "scale"}, {"age": {99: "Refused"}}
    pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_measure=levels, variable_value_labels=labels)
    found = read(None, "famd", {"path": "d.sav", "encoding": "latin-1"})
    assert [column.kind for column in found.table.columns.values()] == ["nominal", "numeric", "numeric"]


def test_subtotal_rows(read):
    lines = ["a,310,25,90", "b,22,393,138", "ab,332,418,228", "c,294,334,270", "d,52,353,364", "cd,346,687,634"]
    assert read("\n".join(["site,x,y,z", *lines, "all,678,1105,862"]), "ca").keys == list("abcd")


@pytest.mark.parametrize("seed", range(20))
def test_subtotals_are_found_and_not_invented(seed):
    random = np.random.default_rng(seed)
    lines = random.poisson(random.choice([3, 30, 300]), (12, random.integers(4, 9))).astype(float)
    assert subtotals(lines) == []
    lines += 50
    assert subtotals(np.vstack([lines, lines[2:5].sum(axis=0), lines[0::2].sum(axis=0)])) == [12, 13]


@pytest.mark.parametrize(
    ("values", "codes"), [([-3, 0, 10, 60], [-3]), ([-1, 0, 20, 500], [-1]), ([-3, -2, -1, 0, 1, 2, 3, 14], [])]
)
def test_a_negative_code_among_amounts(values, codes):
    assert outlying_codes([np.array(values, float)]) == codes


@pytest.mark.parametrize(
    "bands",
    [
        ["Less than 50", "50 - 99", "100 - 199", "200 and above"],
        ["Under $25,000", "$25,000 to $49,999", "$100,000+"],
        ["None", "Less than 6 months", "6-12 months", "1-2 years", "More than 2 years"],
        ["Moins de 18 ans", "18 à 24 ans", "65 ans et plus"],
        ["[5,15]", "(15,25]", "(25,100]", "(100,200]"],
        ["0", "1", "2", "3 or more"],
        ["2", "3", "4", "5", "6", "7 (Strongly agree)"],
        ["18 - 24 years", "25 - 64 years", "65 and older"],
        ["1 - 100K triples", "100K - 1M triples", "> 1M triples"],
        ["Below 25,000", "25,000-1,00,000", "More than 1,00,000"],
        ["Before 08:00", "08:00 - 10:00", "10:01 - 12:00"],
        ["<10k", "10k-50k", ">50k"],
        ["Not at all (1)", "2", "3", "Fully (4)"],
    ],
)
def test_bands(bands):
    assert band_order(sorted(bands)) == band_order(sorted(bands, reverse=True)) == bands


@pytest.mark.parametrize("method", ["famd", "mca"])
def test_a_total_under_tick_boxes_is_no_respondent(read, method):
    text = export("_uuid,_index,m,m/TV,m/Web", ["u"], ["7"], ["TV Web", "TV", "Web"], ["1", "1", "0"], ["1", "0", "1"])
    found = read(text + "\nTotal,168,,16,16,,", method)
    assert (found.table.active, len(found.lines)) == (["m/TV", "m/Web", "q1", "q2"], 24)
    assert found["m/Web"][:3] == ["Yes", "No", "Yes"]
    assert "last row is the total" in found.notes


@pytest.mark.parametrize(
    ("last", "rows"), [("60,,", 24), ("60,Total,", 24), (",Total,", 24), ("60,a,c", 25), ("59,,", 25)]
)
def test_one_sum_is_a_total_only_in_a_row_without_answers(read, last, rows):
    assert len(read(export("x", ["1", "2", "3", "4"]) + f"\n{last}", "famd").lines) == rows


@pytest.mark.parametrize("seed", range(10))
def test_no_total_is_invented_among_rare_ticks(read, seed):
    cells = np.random.default_rng(seed).poisson(0.25, (9, 12))
    assert len(read(pd.DataFrame(cells).add_prefix("q").to_csv(index=False), "mca").lines) == 9


@pytest.mark.parametrize("second", ["Pay is fair,I feel safe,I will stay,,", "Pay?,Safe?,Stay?,Sex?,Team?"])
def test_a_row_of_questions_from_any_tool(read, second):
    found = read(export("x,y,z", ["1", "2"], ["2", "3", "4"], ["5", "1"], second=second), "famd")
    assert (len(found.lines), found.column("x").label, found["y"][:2]) == (24, second.split(",")[0], [2, 3])


def test_a_respondent_who_types_words_is_no_row_of_questions(read):
    found = read(export("x,y,z", ["1", "2"], ["2", "3"], ["5", "1"], second="no idea,no idea,no idea,a,c"), "mca")
    assert len(found.lines) == 25


@pytest.mark.parametrize("path", ["d.csv", "d.xlsx"])
def test_exports_joined_end_to_end(read, tmp_path, path):
    ids = ",".join(f'"{{""ImportId"":""QID{n}""}}"' for n in range(5))
    text = qualtrics("x", ["u", "v"], second=f"Response ID,Progress,Pay,Boss,Team\n{ids}")
    (tmp_path / "d.csv").write_text(f"{text}\n{text}")
    pd.read_csv(tmp_path / "d.csv", header=None).to_excel(tmp_path / "d.xlsx", header=False, index=False)
    found = read(None, "mca", {"path": path})
    assert (len(found.lines), found.levels("x")) == (48, ("u", "v"))


def test_surveymonkey_saved_again_by_pandas(read):
    second = "Response,Web,TV,Response,Response"
    found = read(export("Pay,Media,Unnamed: 2", ["u", "v"], ["Web", ""], ["TV", "TV", ""], second=second), "mca")
    assert (len(found.lines), found.table.active[:3]) == (24, ["Pay", "Media - Web", "Media - TV"])


def test_a_numbered_kobo_question_is_a_question(read):
    found = read(export("_uuid,_index,_1_Safe", ["u"], ["1"], ["yes", "no", "n/a"]), "mca")
    assert found["_1_Safe"][:3] == ["yes", "no", None]


def test_a_write_in_does_not_cut_an_option_at_its_commas(read):
    cells = ["Car, SUV, truck"] * 150 + ["Car, SUV, truck, Bike", "Bike"] * 20 + ["SUV", "Bike, truck"]
    found = read(export("m", cells, rows=len(cells)), "mca", columns={"m": {"type": "multiple"}})
    assert found["m: Car, SUV, truck"].count("Yes") == 170


@pytest.mark.parametrize("names", [["Windows 7", "Windows 10"], ["10-100 MB", "100 MB - 1 GB", "1-10 GB"]])
def test_numbers_that_make_no_bands(names):
    assert band_order(names) == []


def test_a_write_in_is_no_band():
    bands = ["0-4 cats", "5-9 cats", "10-14 cats", "15-19 cats", "20+ cats"]
    assert band_order([*bands, "3-4 cats and Zed"]) == bands


def test_questions_over_items_from_any_tool(read):
    found = read(
        export("k,Media,,,", ["u", "v"], *[["x", "", ""], ["", "x", ""]] * 2, second=",TV,Web,Radio,Press,,"), "mca"
    )
    assert (len(found.lines), found["Media - Web"][:3]) == (24, ["No", "Yes", None])


def test_options_named_after_a_colon_are_one_question(read):
    header = "Your roles: Teacher&nbsp;,Your roles: Student (BA/MA)"
    found = read(export(header, ["Teacher", "", ""], ["", "Student (BA/MA)", ""]), "mca")
    assert found["Your roles: Student (BA/MA)"][:3] == ["No", "Yes", None]


def test_a_missing_code_alone_beside_the_ticks_means_not_ticked(read):
    text = export("m_1,m_2", ["TV", "NA", "NA"], ["Web", "Web", "NA"])
    found = read(text, "mca", {"missing_codes": ["NA"]}, columns={"m_*": {"type": "multiple"}})
    assert found["m_1"][:3] == ["Yes", "No", None]


def test_options_may_stand_before_their_joined_question(read):
    found = read(export("m/TV,m/Web,m", ["1", "1"], ["1", "0"], ["TV Web", "TV"]), "famd")
    assert found.table.active == ["m/TV", "m/Web", "q1", "q2"]


def test_a_row_of_units_is_skipped_and_a_row_of_blanks_is_not(read):
    found = read(export("x,y", ["1.5", "2"], ["3", "4.5"], second="(mm),kg,,"), "famd")
    assert (found["x"][:2], "only describes them" in found.notes) == ([1.5, 2], True)
    assert len(read(export("x,y", ["1.5", "2"], ["3", "4.5"], second="NA,NA,,"), "famd").lines) == 25


def test_curly_punctuation_makes_no_second_answer(read):
    found = read(export("x", ["5 - 9", "5 - 9", "5 – 9", "Don't", "Don't", "Don’t"]), "mca")
    assert set(found.levels("x")) == {"5 - 9", "Don't"}


def test_one_final_semicolon_does_not_change_the_separator(read):
    cells = [*(f"{one}, {two}" for one in "ABC" for two in "DEF"), *"ABCDEF", "Fish &amp;"]
    assert "m: A" in read(export("m", cells), "mca", columns={"m": {"type": "multiple"}}).table.active


def test_a_lone_option_is_not_ticked_by_all(read):
    found = read(export("Media: TV", ["TV", ""]), "mca", columns={"Media: TV": {"type": "multiple"}})
    assert found["Media: TV"][:2] == ["Yes", "No"]


def test_kobos_ticks_may_be_true_and_false(read):
    found = read(
        export("_uuid,_index,m/TV,m/Web", ["u"], ["1"], ["True", "False", "n/a"], ["False", "True", "n/a"]), "mca"
    )
    assert found["m/TV"][:3] == ["Yes", "No", None]


@pytest.mark.parametrize("method", ["famd", "mca"])
@pytest.mark.parametrize(("last", "rows"), [("2.5,3.33,,", 24), ("2.5,3.33,a,c", 24), ("1.5,2.5,a,c", 25)])
def test_a_row_of_averages_is_no_respondent(read, method, last, rows):
    assert len(read(export("x,y", ["1", "2", "3", "4"], ["1", "4", "5"]) + f"\n{last}", method).lines) == rows
