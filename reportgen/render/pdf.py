"""Prints markup with WeasyPrint, which is loaded only here and only when a PDF is wanted."""

import gc
import io
import os
import sys
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from reportgen.render import typeface
from reportgen.text.refusal import Problem, Refusal

_INSTALL = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
}
_INSTALL_ON_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (on Fedora: sudo dnf install pango)"
)


def require_pango() -> None:
    """Loads WeasyPrint, or says what to install."""
    try:
        # WeasyPrint prints advice of its own before it fails.
        with redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        line = _INSTALL.get(sys.platform, _INSTALL_ON_LINUX)
        remedy = f"Install it with: {line}. Meanwhile, --format html still works."
        raise Refusal(Problem("A PDF needs the Pango library, which was not found.", remedy)) from None


class Printer:
    """WeasyPrint with our fonts loaded. They are in a temporary folder for as long as the printer lives."""

    def __init__(self) -> None:
        require_pango()
        from weasyprint import CSS, URLFetcher
        from weasyprint.text.fonts import FontConfiguration

        self._fonts = FontConfiguration()
        # WeasyPrint removes that folder when the fonts are collected, which its caches can put off for ever.
        weakref.finalize(self, self._fonts.__del__)
        faces = "".join(
            f'@font-face{{font-family:"Report Sans";font-weight:{weight};src:url("{path.as_uri()}")}}'
            for weight, path in typeface.FILES.items()
        )
        CSS(string=faces, font_config=self._fonts, url_fetcher=URLFetcher(allowed_protocols={"file"}))

    def lay_out(self, markup: str) -> Any:
        """WeasyPrint's pages and their boxes."""
        from weasyprint import HTML, URLFetcher

        fetcher = URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
        return HTML(string=markup, url_fetcher=fetcher).render(self._fonts, pdf_tags=True)

    def print(self, markup: str) -> bytes:
        from weasyprint.urls import FatalURLFetchingError

        try:
            with _steady_process():
                return bytes(self.lay_out(markup).write_pdf(pdf_tags=True))
        except FatalURLFetchingError as error:
            cause = f"The logo or a template refers to another file, and a report fetches nothing. {str(error)[:200]}."
            raise Refusal(Problem(cause, "Embed it as a data: address, or take it out.")) from None


@contextmanager
def _steady_process() -> Iterator[None]:
    """No date in the fonts that fontTools subsets, and no collection of garbage, which would cost 15%."""
    collecting, dated = gc.isenabled(), "SOURCE_DATE_EPOCH" in os.environ
    gc.disable()
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not dated:
            os.environ.pop("SOURCE_DATE_EPOCH", None)
        if collecting:
            gc.enable()
