"""How wide a table's columns are. Measuring here spares WeasyPrint from laying each cell out three times."""

import math
from itertools import groupby
from typing import NamedTuple

from reportgen.render import typeface
from reportgen.render.charts.scene import WIDTH
from reportgen.render.pages.sheet import TYPES

PADDING = 8.0
_SIZE = TYPES["cell"].size
_SPARKLINE = 58.0
_NARROW_TEXT, _WIDE_STUB = 95.0, 0.42 * WIDTH
_NEARLY_FULL = 0.72 * WIDTH


class Extent(NamedTuple):
    least: float
    natural: float
    """The width at which only a long title wraps."""
    most: float
    """Any wider, and a row is hard to follow across the table."""


def extent_of(title: str, texts: list[str], is_text: bool, has_sparklines: bool, marks: float) -> Extent:
    longest = max((typeface.width(text, _SIZE, not is_text) for text in texts), default=0)
    longest = max(longest + marks, _SPARKLINE * has_sparklines, 10)
    whole_title = typeface.width(title, _SIZE, True)
    longest_word = max((typeface.width(word, _SIZE, True) for word in typeface.words(title)), default=0)
    # A title may take about three lines before it widens its column.
    wrapped_title = min(max(longest_word, whole_title / 2.6), 78)
    least = max(min(longest, _NARROW_TEXT) if is_text else longest, wrapped_title)
    natural = max(least, longest, whole_title if whole_title < 62 else min(0.62 * whole_title, 110))
    slack = PADDING + 0.6
    return Extent(least + slack, natural + slack, natural + slack + 20)


def cut_into_parts(stub: list[Extent], body: list[tuple[str, list[Extent]]]) -> list[slice]:
    """The columns of each part, in parts of about one size. Columns under one header stay together if they can."""
    needs = [sum(extent.least for extent in extents) for _, extents in body]
    if sum(extent.least for extent in stub) + sum(needs) <= WIDTH:
        return [slice(None)]
    room = WIDTH - min(sum(extent.natural for extent in stub), max(_WIDE_STUB, sum(extent.least for extent in stub)))
    units: list[list[int]] = []
    for group, members in groupby(range(len(body)), lambda index: body[index][0]):
        run = list(members)
        units += [run] if group and sum(needs[index] for index in run) <= room else [[index] for index in run]

    def pack(limit: float) -> list[slice]:
        starts, used = [], math.inf
        for unit in units:
            need = sum(needs[index] for index in unit)
            if used + need > limit:
                starts.append(unit[0])
                used = 0
            used += need
        return [slice(start, end) for start, end in zip(starts, [*starts[1:], None], strict=False)]

    # Narrowing the parts for as long as that adds none evens them out.
    parts = pack(room)
    while room > 20 and len(narrower := pack(room := room - 10)) == len(parts):
        parts = narrower
    return parts or [slice(None)]


def share_out(extents: list[Extent]) -> list[float]:
    least, natural, most = (list(widths) for widths in zip(*extents, strict=True))
    if sum(least) >= WIDTH:
        return [width * WIDTH / sum(least) for width in least]
    if sum(natural) >= WIDTH:
        return _between(least, natural)
    # A table just short of the full width looks like a mistake.
    return _between(natural, most) if sum(most) >= _NEARLY_FULL else most


def _between(narrow: list[float], wide: list[float]) -> list[float]:
    share = (WIDTH - sum(narrow)) / (sum(wide) - sum(narrow))
    return [low + share * (high - low) for low, high in zip(narrow, wide, strict=True)]
