"""Prints markup with WeasyPrint, which is loaded only here and only when a PDF is wanted."""

import io
import sys
from contextlib import redirect_stdout
from functools import cache, partial
from typing import Any

from reportgen.render import typeface
from reportgen.text.refusal import Problem, Refusal

_INSTALL = {
    # On Apple Silicon, Homebrew's folder is not one where Python looks for libraries.
    "darwin": 'brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
}
# A pattern, since apt installs nothing if one name is unknown, and Ubuntu 22.04 has no libharfbuzz-subset0.
_INSTALL_ON_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 '?exact-name(libharfbuzz-subset0)' "
    "(on Fedora: sudo dnf install pango)"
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


@cache
def _fonts() -> Any:
    from weasyprint import CSS, URLFetcher
    from weasyprint.text.fonts import FontConfiguration

    fonts = FontConfiguration()
    faces = "".join(
        f'@font-face{{font-family:"Report Sans";font-weight:{weight};src:url("{path.as_uri()}")}}'
        for weight, path in typeface.FILES.items()
    )
    CSS(string=faces, font_config=fonts, url_fetcher=URLFetcher(allowed_protocols={"file"}))
    return fonts


def paginate(markup: bytes) -> Any:
    """WeasyPrint's pages and their boxes."""
    from weasyprint import HTML, URLFetcher

    fetcher = URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    return HTML(string=markup.decode(), url_fetcher=fetcher).render(_fonts(), pdf_tags=True)


def print_pdf(markup: bytes, lettering: typeface.Lettering | None = None) -> bytes:
    require_pango()
    from weasyprint.urls import FatalURLFetchingError

    from reportgen.render.pages.lettering import letter

    try:
        return bytes(paginate(markup).write_pdf(pdf_tags=True, finisher=partial(letter, lettering or {})))
    except FatalURLFetchingError as error:
        cause = f"The logo or a template refers to another file, and a report fetches nothing. {str(error)[:200]}."
        raise Refusal(Problem(cause, "Embed it as a data: address, or take it out.")) from None
