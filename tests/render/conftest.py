import shutil

import pytest

from tests.render import samples
from tests.render.checks import render

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    """Opens a document's HTML in Chromium, by default the sample report's. An error in its script fails the tests."""
    from playwright.sync_api import sync_playwright

    if CHROMIUM is None:
        pytest.skip("there is no Chromium on the PATH")
    folder, errors = tmp_path_factory.mktemp("browser"), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        def open_page(document=None, width=1280, touch=False, **device):
            path = folder / ("own.html" if document else "report.html")
            if document or not path.exists():
                path.write_bytes(render(document or samples.report(), ["html"])["html"])
            page = browser.new_page(
                viewport={"width": width, "height": 740}, is_mobile=touch, has_touch=touch, **device
            )
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(path.as_uri())
            return page

        yield open_page
        browser.close()
    assert errors == []
