"""The page's one script, with the words and the figures that it needs."""

from jinja2.utils import htmlsafe_json_dumps

from reportgen.document.model import Document
from reportgen.render.pages.explorer import explorer_data
from reportgen.render.palette import palette_of
from reportgen.tables.cells import LOW_BASE, TESTED_BASE
from reportgen.text.language import Language, catalogue
from reportgen.text.resources import TEMPLATES

_SHARED = {"contents": "render.contents", "enlarge": "render.enlarge", "percent": "format.percent"}
_SHARED |= {name: f"column.{name}" for name in ("everyone", "group", "base")}
_SHARED |= {"answers": "measured.answers", "base_of": "slides.base"}


def script_of(document: Document) -> str:
    language, entries = Language(document.language), catalogue(document.language)
    # The script fills in the fields of these itself.
    words = {name: entries[key] for name, key in _SHARED.items()}
    words |= {key.removeprefix("script."): it for key, it in entries.items() if key.startswith("script.")}
    words |= {
        "low_base": language("table.low_base", limit=LOW_BASE),
        "versus_rest": language("table.differences.signs", limit=TESTED_BASE),
    }
    explorer = document.explorer and explorer_data(document.explorer, palette_of(document.look.colour))
    data = htmlsafe_json_dumps({"words": words, "explorer": explorer}, separators=(",", ":"), ensure_ascii=False)
    files = ["report.js", "tables.js", *["explorer.js"] * bool(explorer)]
    sources = ((TEMPLATES / name).read_text(encoding="utf-8") for name in files)
    return "\n".join(['"use strict";', f"const REPORT = {data};", *sources])
