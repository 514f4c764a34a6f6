"""A legend under or over a chart, flowing in lines."""

from dataclasses import dataclass

import numpy as np

from reportgen.render import typeface
from reportgen.render.charts.scene import NORMAL, WIDTH, Marker, Marks, Scene
from reportgen.render.charts.symbols import Symbol
from reportgen.render.palette import INK

_LINE, _SPACE_ABOVE, _BETWEEN, _BETWEEN_GROUPS = 11.0, 5.0, 11.0, 14.0


@dataclass(frozen=True)
class Arrow:
    symbol: Symbol
    band: int = 0


@dataclass(frozen=True)
class Entry:
    name: str
    key: Marker | Arrow

    @property
    def indent(self) -> float:
        return 20 if isinstance(self.key, Arrow) else 11


class Legend:
    """A group of entries starts a new line unless it fits whole on the current one."""

    def __init__(self, groups: list[list[Entry]], room: float) -> None:
        self._placed: list[tuple[Entry, str, float, int]] = []
        between = _BETWEEN if room == WIDTH else 6
        longest = max(room / 4, 100) - 25 if sum(map(len, groups)) > 12 else room - 25
        x, line = 0.0, 0
        for group in filter(None, groups):
            names = [typeface.clip(entry.name, NORMAL, longest) for entry in group]
            widths = [entry.indent + typeface.width(name, NORMAL) for entry, name in zip(group, names, strict=True)]
            if x and x + sum(widths) + between * (len(group) - 1) > room:
                x, line = 0, line + 1
            for entry, name, width in zip(group, names, widths, strict=True):
                if x + width > room:
                    x, line = 0, line + 1
                self._placed.append((entry, name, x, line))
                x += width + between
            x += _BETWEEN_GROUPS
        self._spare = room - (x - between - _BETWEEN_GROUPS) if line == 0 else 0
        self.height = _SPACE_ABOVE + (line + 1) * _LINE if self._placed else 0

    def draw_above(self, scene: Scene, left: float, least: float = 0) -> float:
        """At the top of the scene, and from `left` if it fits there. Returns where it ends, at `least` or lower."""
        bottom = max(self.height - _SPACE_ABOVE, least)
        self.draw(scene, bottom - self.height, max(min(left - 1.5, self._spare), 0))
        return bottom

    def draw(self, scene: Scene, top: float, left: float = 0) -> None:
        for entry, name, start, line in self._placed:
            x = left + start
            y = top + _SPACE_ABOVE + (line + 0.5) * _LINE
            if isinstance(entry.key, Arrow):
                scene.shapes += entry.key.symbol.arrows(np.array([[x, y]]), np.array([[x + 16, y]]), entry.key.band)
            else:
                scene.shapes.append(Marks(np.array([[x + 4.5, y]]), entry.key))
            scene.write(name, x + entry.indent, y - 4.3, NORMAL, INK)
