import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from reportgen.document.figures import Map, Series
from reportgen.document.model import Table, TableColumn
from tests.render import samples, survey_samples
from tests.render.checks import render


def centre(locator):
    locator.evaluate("it => it.scrollIntoView({block: 'center'})")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pasted(page):
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("textarea").last.press("Control+V")
    return [line.split("\t") for line in page.locator("textarea").last.input_value().splitlines()]


def losses():
    columns = [
        TableColumn("Name", ["=cmd()", "b, c", "d", "Total"]),
        TableColumn("Change", [-1234.5, 2, 3, 9999], "fixed", bar=2000),
        TableColumn("Share", [0.254, 0.004, None, 1], "percent", signs=[1, 0, 0, 0]),
    ]
    return Table("losses", "", columns, roles=[None, None, None, "total"])


def test_the_page_loads_its_font_and_asks_for_nothing(visit):
    page, events = visit(), []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", events.append)
    page.reload()
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))") == ["loaded"] * 2
    assert events == [page.url]


def test_a_point_shows_its_figures_on_hover_and_on_focus(visit):
    page = visit()
    spots, tip = page.locator("[data-name=outliers] .spot"), page.locator(".tip")
    page.mouse.move(*centre(spots.first))
    assert tip.inner_text().splitlines() == ["Species 60", "Axis 1: 11.00", "Axis 2: 7.00"]
    page.mouse.move(0, 0)
    assert tip.is_hidden()
    spots.first.focus()
    page.keyboard.press("ArrowRight")
    assert tip.inner_text().startswith("Species 61")


def test_a_table_sorts_by_number_and_goes_back(visit):
    table = visit().locator("[data-name=summary] table")
    names = table.locator("tbody th")
    original = names.all_inner_texts()
    means = dict(zip(original, samples.summary().columns[1].cells, strict=False))
    for expected in (sorted(means, key=means.get, reverse=True), sorted(means, key=means.get), original):
        table.get_by_role("button", name="Mean").click()
        assert names.all_inner_texts() == expected


def test_a_phone_needs_no_sideways_scrolling_and_can_tap_a_point(visit):
    page = visit(width=360, touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    spot = page.locator("[data-name=waves] .spot").first
    page.touchscreen.tap(*centre(spot))
    assert page.locator(".tip").inner_text().startswith("2018")
    page.locator("[data-name=waves]").get_by_role("button", name="Enlarge").tap()
    assert page.locator("[data-name=waves] svg").bounding_box()["width"] > 700
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_labels_do_not_overlap_in_the_browser(visit):
    page = visit()
    overlaps = """drawings => document.fonts.ready.then(() => drawings.flatMap(drawing => {
        const texts = [...drawing.querySelectorAll("text:not([transform])")].map(text => {
            const [x, y] = [text.x, text.y].map(at => at.baseVal[0].value), size = text.getAttribute("font-size");
            return {text: text.textContent, x, y, right: x + text.getComputedTextLength(), top: y - 0.9 * size};
        });
        return texts.flatMap((a, index) => texts.slice(index + 1)
            .filter(b => a.x < b.right && b.x < a.right && a.top < b.y && b.top < a.y).map(b => a.text + b.text));
    }))"""
    assert page.locator("svg.drawing").evaluate_all(overlaps) == []


def test_findings_stand_beside_their_charts_and_stack_on_a_phone(visit):
    document = survey_samples.first_page([*survey_samples.charts().values()][:4])
    document.sections[1].blocks.append(survey_samples.cards())
    for width in (1280, 360):
        page = visit(document, width)
        text, chart = (page.locator(name).first.bounding_box() for name in (".key-text", ".evidence svg"))
        assert (chart["y"] > text["y"] + text["height"]) == (width == 360) == (chart["x"] < text["x"] + text["width"])
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_sorting_leaves_the_base_in_its_place(visit):
    columns = [TableColumn("", ["a", "b", "c", "Base"]), TableColumn("Share", [0.1, 0.3, 0.2, 900], "percent")]
    table = Table("t", "", columns, roles=[None, None, None, "base"])
    page = visit(samples.document(table))
    page.get_by_role("button", name="Share").click()
    assert page.locator("tbody td").all_inner_texts() == ["30%", "20%", "10%", "900"]


def test_a_templates_script_does_not_run(visit, tmp_path):
    script = "<script>document.title = 'ran'</script>"
    (tmp_path / "report.j2").write_text('{% extends "base/report.j2" %}{% block closing %}' + script + "{% endblock %}")
    assert visit(samples.document(templates=tmp_path)).title() == "Public spending priorities"


def test_a_table_is_copied_as_numbers_by_its_button_or_by_selecting_it(visit):
    page = visit(samples.document(losses()))
    expected = [
        ["Name", "Change", "Share"],
        ["'=cmd()", "-1234.5", "25.4%"],
        ["b, c", "2", "0.4%"],
        ["d", "3", ""],
        ["Total", "9999", "100%"],
    ]
    page.get_by_role("button", name="Copy").click()
    assert pasted(page) == expected
    page.evaluate("document.activeElement.blur(); getSelection().selectAllChildren(document.querySelector('tbody'))")
    page.keyboard.press("Control+C")
    assert pasted(page) == expected[1:]


@pytest.mark.parametrize(("locale", "line"), [("en-GB", '"b, c",2,0.4%'), ("fr-FR", "b, c;2;0,4%")])
def test_a_table_is_saved_as_the_readers_spreadsheet_expects(visit, locale, line):
    page = visit(samples.document(losses()), locale=locale)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as CSV").click()
    assert saved.value.suggested_filename == "losses.csv"
    assert saved.value.path().read_text(encoding="utf-8-sig").splitlines()[2] == line


def test_a_table_in_parts_is_copied_whole_however_it_is_sorted(visit):
    table = survey_samples.crosstab()
    page = visit(samples.document(table))
    page.locator("table").last.get_by_role("button").last.click()
    page.get_by_role("button", name="Copy").click()
    groups, titles, heading, first, *_ = pasted(page)
    assert page.locator("table").count() > 1
    assert list(zip(groups, titles, strict=True)) == [(it.group, it.title) for it in table.columns]
    assert heading == ["Space"] + [""] * 30
    assert [float(it[:-1]) / 100 for it in first[1:]] == pytest.approx(
        [it.cells[1] for it in table.columns[1:]], abs=1e-6
    )


def test_a_total_is_not_sorted_among_the_rows(visit):
    page = visit(samples.document(losses()))
    page.get_by_role("button", name="Change").click()
    assert page.locator("tbody th").all_inner_texts() == ["d", "b, c", "=cmd()", "Total"]


def test_a_long_table_unfolds_in_place_and_sorts_all_its_rows(visit):
    columns = [TableColumn("Row", [f"r{n}" for n in range(40)]), TableColumn("Size", range(40), "count")]
    page = visit(samples.document(Table("t", "", columns, shown=5)))
    names = page.locator("tbody th:visible")
    assert "workbook" not in page.inner_text("main")
    page.get_by_role("button", name="Size").click()
    assert names.all_inner_texts() == ["r39", "r38", "r37", "r36", "r35"]
    page.get_by_role("button", name="Show the other rows (35)").click()
    assert names.count() == 40


@pytest.mark.parametrize("has_workbook", [True, False])
def test_paper_points_to_a_workbook_only_if_there_is_one(has_workbook):
    document = replace(samples.document(replace(samples.coordinates(), shown=5)), has_workbook=has_workbook)
    text = PdfReader(io.BytesIO(render(document, ["pdf"])["pdf"])).pages[0].extract_text()
    assert ("are in the workbook" in text, "“xlsx” format" in text) == (has_workbook, not has_workbook)


@pytest.mark.parametrize("width", [360, 667, 768, 844, 1280])
def test_no_column_is_hidden_without_a_sign_and_names_stay_in_view(visit, width):
    page = visit(samples.document(samples.coordinates(8), survey_samples.crosstab()), width)
    page.wait_for_selector("[data-fits]")
    signs = "all => all.map(it => [it.scrollWidth > it.offsetWidth + 1, it.previousElementSibling.textContent !== ''])"
    assert all(hidden == said for hidden, said in page.locator(".scroller").evaluate_all(signs))
    assert page.evaluate("document.documentElement.scrollWidth") == width
    scroller = page.locator(".scroller").first
    scroller.evaluate("it => { it.scrollIntoView(); it.scrollTo(500, 300); if (!it.scrollTop) scrollBy(0, 300); }")
    assert 0 <= scroller.locator("thead").bounding_box()["y"] + 1 < 30
    assert scroller.locator("tbody th").nth(40).bounding_box()["x"] >= 0


def test_a_narrow_window_keeps_a_way_to_each_section_and_to_the_top(visit):
    page = visit(width=768, touch=True)
    page.locator(".contents a").last.tap()
    jump = page.locator(".way select")
    jump.select_option(index=1)
    page.wait_for_function("() => location.hash === '#section-2'")
    page.get_by_role("button", name="Top").tap()
    page.wait_for_function("() => scrollY === 0")
    jump.wait_for(state="hidden")


def test_a_printed_table_keeps_its_titles_on_each_page_and_its_last_column(visit):
    table = samples.coordinates(4, samples.TOPICS * 2)
    last = replace(table.columns[-1], title="Final", cells=[987.65] * table.length, style="fixed")
    page = visit(samples.document(replace(table, columns=[*table.columns[:-1], last])))
    printed = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "1in"))
    texts = [it.extract_text() for it in PdfReader(io.BytesIO(printed)).pages]
    assert sum(text.count("987.65") for text in texts) == table.length
    assert [("Final" in text, "Copy" in text) for text in texts if "987.65" in text][:3] == [(True, False)] * 3
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 600, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 600


def test_a_tap_on_a_point_selects_it_and_not_its_neighbour(visit):
    places = [(-3, -2), (3, 2), *((0.07 * n, 0.05 * (n % 2)) for n in range(6))]
    chart = Map(samples.X, samples.Y, [Series("", "row", samples.named([f"P{n}" for n in range(8)], places))])
    page = visit(samples.document(samples.figure("near", chart)), 360, touch=True)
    for spot in page.locator(".spot").all():
        page.touchscreen.tap(*centre(spot))
        assert page.locator(".tip b").inner_text() == spot.get_attribute("aria-label").split("\n")[0]


def test_an_enlarged_figure_shows_its_points_and_offers_to_close(visit):
    figure = visit(width=360, touch=True).locator("[data-name=outliers]")
    figure.get_by_role("button", name="Enlarge").tap()
    places = figure.locator(".spot").evaluate_all("all => all.map(it => it.getBoundingClientRect().x)")
    assert sum(0 < x < 360 for x in places) > 40
    figure.get_by_role("button", name="Close").tap()
    assert figure.locator("svg").bounding_box()["width"] < 360


def test_a_point_of_a_small_trend_has_a_tooltip(visit):
    page = visit()
    page.mouse.move(*centre(page.locator("[data-name=trends] .spot").first))
    assert page.locator(".tip").inner_text().splitlines()[:2] == ["Space: Too little", "1988"]
