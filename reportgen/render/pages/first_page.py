"""Shares the height of page 1 among the findings' charts."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.document.figures import Chart, Map
from reportgen.document.model import KeyFinding
from reportgen.render.charts import lay_out
from reportgen.render.charts.maps import map_heights
from reportgen.render.charts.scene import WIDTH
from reportgen.render.pages.heights import note_height
from reportgen.render.pages.sheet import CHART_WIDTH, STATEMENT_WIDTH, Type
from reportgen.render.palette import Palette
from reportgen.text.language import Language

_TALLEST = 330.0
_STEPS = np.linspace(3, 0, 241).tolist()


@dataclass(frozen=True)
class Row:
    """A finding, and the heights that its chart can take."""

    finding: KeyFinding
    note: str = ""
    shortened: float = 0
    """With all the rows left out that can be."""
    whole: float = 0
    ideal: float = 0
    most: float = 0

    def chart_height(self, ease: float) -> float:
        """From 3 down to 1, all charts tighten together. From 1 to 0, the tallest lose rows first."""
        if ease < 1:
            return max(self.shortened, min(self.whole, ease * _TALLEST))
        return float(np.interp(ease, (1, 2, 3), (self.whole, self.ideal, self.most)))


def chart_heights(chart: Chart, language: Language, palette: Palette, width: float = CHART_WIDTH) -> list[float]:
    """As the fields of a `Row`."""
    if isinstance(chart, Map):
        least, ideal, most = map_heights(chart, language, palette, width)
        return [least, least, ideal, most]
    lowest, usual, tallest = (lay_out(chart, language, palette, it, width) for it in (0, None, math.inf))
    heights = lowest.height, usual.height - usual.slack, usual.height, tallest.height
    return [max(min(height, _TALLEST), lowest.height) for height in heights]


def share_height(rows: list[Row], room: float, types: dict[str, Type]) -> list[float] | None:
    """The height of each row's chart, or None if the rows cannot fit."""
    texts = [_statement_height(row.finding, types) for row in rows]
    arounds = [_around_chart(row, types) for row in rows]
    room -= len(rows) * (2 * types["key-finding"].inset + 0.5)
    for ease in _STEPS:
        heights = [
            max(text, row.chart_height(ease) + around) for row, text, around in zip(rows, texts, arounds, strict=True)
        ]
        if sum(heights) <= room:
            return [min(height - around, row.most) for row, height, around in zip(rows, heights, arounds, strict=True)]
    return None


def _statement_height(finding: KeyFinding, types: dict[str, Type]) -> float:
    texts = {"key-headline": finding.headline, "key-text": finding.text}
    texts |= {"more": f"{finding.more[0]} : page 00"} if finding.more else {}
    room = STATEMENT_WIDTH if finding.figure else WIDTH
    return sum(types[name].height(text, room) + types[name].after for name, text in texts.items())


def _around_chart(row: Row, types: dict[str, Type]) -> float:
    if not (figure := row.finding.figure):
        return 0
    caption = types["measure"].height(figure.subtitle or figure.title, CHART_WIDTH) + types["measure"].after
    return caption + note_height(row.note, types, CHART_WIDTH)
