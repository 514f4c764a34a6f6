"""The user's logo, checked and embedded."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from reportgen.render.artwork.svg import data_address
from reportgen.text.refusal import Problem, Refusal

_OUTSIDE = re.compile(
    r"""(?:<(?:\w+:)?(?:image|use)\b[^>]*?href\s*=\s*["']|url\(\s*["']?+)(?!#|data:|&quot;)([^"')]+)"""
)
_REMEDY = "Give report.logo the path of a PNG, JPEG or SVG file."


def embed_logo(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Refusal(Problem(f"The logo cannot be read: {error.strerror}.", _REMEDY, str(path))) from None
    # WeasyPrint is not allowed to fetch it, and would leave the logo out without a word.
    if path.suffix.lower() == ".svg" and (outside := _OUTSIDE.search(content.decode(errors="replace"))):
        cause = f'The logo refers to "{outside[1][:200]}", and a report fetches nothing.'
        raise Refusal(Problem(cause, "Embed that file in the logo, or use a PNG.", str(path)))
    try:
        return data_address(content, _svg_type(content) if path.suffix.lower() == ".svg" else _picture_type(content))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        line = error.position[0] if isinstance(error, ElementTree.ParseError) else None
        raise Refusal(Problem("The logo is damaged, or is not a picture.", _REMEDY, str(path), line)) from None


def _svg_type(content: bytes) -> str:
    if ElementTree.fromstring(content).tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError("not SVG")
    return "image/svg+xml"


def _picture_type(content: bytes) -> str:
    with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
        picture.load()
        return Image.MIME[str(picture.format)]
