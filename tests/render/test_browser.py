import shutil

import pytest
from playwright.sync_api import sync_playwright

from reportgen.document.model import Table, TableColumn
from tests.render import samples, survey_samples
from tests.render.checks import render

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on the PATH")


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    report = tmp_path_factory.mktemp("browser") / "report.html"
    report.write_bytes(render(samples.report(), ["html"])["html"])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        def open_page(path=report, **device):
            page = browser.new_page(**device)
            page.goto(path.as_uri())
            return page

        yield open_page
        browser.close()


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
    spots.first.hover()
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
    page = visit(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    spot = page.locator("[data-name=waves] .spot").first
    spot.scroll_into_view_if_needed()
    spot.tap()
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


def test_findings_stand_beside_their_charts_and_stack_on_a_phone(visit, tmp_path):
    document = survey_samples.first_page([*survey_samples.charts().values()][:4])
    document.sections[1].blocks.append(survey_samples.cards())
    (tmp_path / "first.html").write_bytes(render(document, ["html"])["html"])
    for width in (1280, 360):
        page = visit(tmp_path / "first.html", viewport={"width": width, "height": 740})
        text, chart = (page.locator(name).first.bounding_box() for name in (".key-text", ".evidence svg"))
        assert (chart["y"] > text["y"] + text["height"]) == (width == 360) == (chart["x"] < text["x"] + text["width"])
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_sorting_leaves_the_base_in_its_place(visit, tmp_path):
    columns = [TableColumn("", ["a", "b", "c", "Base"]), TableColumn("Share", [0.1, 0.3, 0.2, 900], "percent")]
    table = Table("t", "", columns, roles=[None, None, None, "base"])
    (tmp_path / "base.html").write_bytes(render(samples.document(table), ["html"])["html"])
    page = visit(tmp_path / "base.html")
    page.get_by_role("button", name="Share").click()
    assert page.locator("tbody td").all_inner_texts() == ["30%", "20%", "10%", "900"]


def test_a_templates_script_does_not_run(visit, tmp_path):
    script = "<script>document.title = 'ran'</script>"
    (tmp_path / "report.j2").write_text('{% extends "base/report.j2" %}{% block closing %}' + script + "{% endblock %}")
    (tmp_path / "own.html").write_bytes(render(samples.document(templates=tmp_path), ["html"])["html"])
    assert visit(tmp_path / "own.html").title() == "Public spending priorities"
