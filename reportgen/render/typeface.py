"""The one typeface of text and figures: its files, and how much room a text takes in it."""

import io
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from font_source_sans_pro import font_files_ttf
from fontTools.ttLib import TTFont

REGULAR, BOLD = 400, 600
FILES = {REGULAR: Path(font_files_ttf["SourceSansPro"]), BOLD: Path(font_files_ttf["SourceSansProSemibold"])}

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Not \s, which would also break at a no-break space.
_SPACES = re.compile("[ \t\n]+")


class Line(NamedTuple):
    """As a scene's `Text`, for the process that prints, which loads neither NumPy nor the charts."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    weight: int
    upright: bool


Lettering: TypeAlias = dict[str, list[Line]]
"""By the anchor of each figure."""


def printable(text: str) -> str:
    """Control characters become spaces: XML forbids some, and others would turn the text around them backwards."""
    return _UNPRINTABLE.sub(" ", text)


def words(text: str) -> list[str]:
    return [word for word in _SPACES.split(printable(text)) if word]


@cache
def advances(weight: int) -> dict[str, float]:
    """Each character's width, in ems."""
    with TTFont(FILES[weight], lazy=True) as font:
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=20_000)
def _ems(text: str, weight: int) -> float:
    known = advances(weight)
    # Another font will draw what ours lacks: allow for an ideograph.
    return sum(known.get(character, 1.05) for character in text)


def width(text: str, size: float, bold: bool = False) -> float:
    """In points and without kerning, which nearly always shortens a line."""
    return size * _ems(text, BOLD if bold else REGULAR)


def wrap(text: str, size: float, room: float, bold: bool = False, most: int | None = None) -> list[str]:
    """Lines no wider than `room`. Beyond `most` lines, the text is cut short with an ellipsis."""
    lines: list[str] = []
    space, used = width(" ", size, bold), room
    for word in words(text):
        needed = width(word, size, bold)
        if used + space + needed <= room:
            lines[-1] += f" {word}"
            used += space + needed
        else:
            lines += [word] if needed <= room else _break_word(word, size, room, bold)
            used = width(lines[-1], size, bold)
    if most is not None and len(lines) > most:
        rest = " ".join(lines[most - 1 : most + 1])
        lines[most - 1 :] = [_break_word(rest, size, room - size, bold)[0].rstrip() + "…"]
    return lines


def abridge(text: str, size: float, room: float, bold: bool, most: int) -> list[str]:
    """As `wrap`, but a cut is made before the last line: long labels often differ only at their end."""
    lines = wrap(text, size, room, bold)
    if len(lines) <= most:
        return lines
    backwards = wrap(" ".join(lines[most - 1 :])[::-1], size, room - size, bold)
    return [*lines[: most - 1], f"…{backwards[0][::-1]}"]


def clip(text: str, size: float, room: float, bold: bool = False) -> str:
    return "".join(wrap(text, size, room, bold, most=1))


def _break_word(word: str, size: float, room: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for character in word:
        needed = width(character, size, bold)
        if pieces[-1] and used + needed > room:
            pieces.append("")
            used = 0
        pieces[-1] += character
        used += needed
    return pieces


def lacking(text: str) -> list[str]:
    """The visible characters of a text that the typeface does not have."""
    absent = set(text) - advances(REGULAR).keys()
    return sorted(character for character in absent if unicodedata.category(character) not in ("Cc", "Cf", "Zs"))


def is_plain(text: str) -> bool:
    """Whether it can be set glyph after glyph: no other font, no accent to place, nothing unseen."""
    return bool(text) and all(it in advances(REGULAR) and unicodedata.category(it)[0] not in "CM" for it in text)


@cache
def web_font(weight: int) -> bytes:
    """The whole font as WOFF. A subset would be a third of the size, and take ten times as long to make."""
    packed = io.BytesIO()
    with TTFont(FILES[weight], lazy=True, recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(packed, reorderTables=False)
    return packed.getvalue()
