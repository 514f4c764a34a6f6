"""What charts with a line for each row share: the labels, the spacing, and the rows left out for want of room."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, Protocol, TypeVar

from reportgen.render import typeface
from reportgen.render.charts.scene import LEADING, SMALL, Scene
from reportgen.render.palette import INK, MUTED
from reportgen.text.language import Language

GAP = 5.0
"""Between the labels and the marks."""
_TALLEST = 560.0
"""With its title and its note, such a chart still fits a page."""
_FEWEST = 4
_OMISSION, _HEADING = 11.0, 12.0


class Labelled(Protocol):
    @property
    def label(self) -> str: ...


class Pitch(NamedTuple):
    """From one row to the next."""

    least: float
    ideal: float
    most: float


R = TypeVar("R", bound=Labelled)


class Rows(Generic[R]):
    def __init__(self, scene: Scene, rows: Sequence[R], room: float | None = None) -> None:
        """Wraps the labels to `room`, which by default leaves the marks over half of the width."""
        self._scene, self._rows = scene, rows
        self._bold = [getattr(row, "highlighted", False) for row in rows]
        self._headings = [getattr(row, "heading", "") for row in rows]
        self._labels = [
            typeface.abridge(row.label, scene.size, room or 0.44 * scene.width, bold, 2 if scene.is_narrow else 3)
            for row, bold in zip(rows, self._bold, strict=True)
        ]
        widths = (
            typeface.width(line, scene.size, bold)
            for lines, bold in zip(self._labels, self._bold, strict=True)
            for line in lines
        )
        self.left = max(widths, default=0) + GAP
        """Where the marks may start."""
        self.pitch = self.bottom = 0.0
        self.borders: list[float] = []
        """The top of each row that is shown."""

    def place(
        self, top: float, foot: float, height: float | None, pitch: Pitch, language: Language
    ) -> list[tuple[int, R, float]]:
        """Each row that is shown, with its position and its middle. Sets the scene's height."""
        scene = self._scene
        headed = _HEADING * sum(map(bool, self._headings))
        room = min(_TALLEST if height is None else height, _TALLEST) - top - foot - headed
        needs = [max(pitch.least, len(lines) * scene.size * LEADING + 2) for lines in self._labels]
        shown = list(range(len(needs))) if headed else self._shown(needs, room)
        tight, count, skips = _height(shown, needs), max(len(shown), 1), _skips(shown)
        extra = min(max(room - tight, 0) / count, (pitch.ideal if height is None else pitch.most) - pitch.least)
        # Rows are evenly spaced where there is room for it.
        even = max(needs, default=0)
        if not skips and even * count <= min(room, 1.35 * tight):
            needs, extra = [even] * len(needs), min(extra, room / count - even)
        placed, y = [], top
        for index in shown:
            if heading := typeface.clip(self._headings[index], scene.size, scene.width, True):
                scene.label(heading, 0, y + 0.58 * _HEADING, MUTED, align="left", bold=True, backed=True)
                y += _HEADING
            placed.append((index, self._rows[index], y + (needs[index] + extra) / 2))
            self.borders.append(y)
            y += needs[index] + extra
            if index in skips:
                words = language("render.omitted", count=skips[index])
                scene.label(words, scene.width / 2, y + _OMISSION / 2, MUTED, size=SMALL, align="centre", backed=True)
                y += _OMISSION
        self.pitch, self.bottom = min(needs, default=0) + extra, max(y, top + 1)
        scene.height, scene.slack = self.bottom + foot, y - top - tight - headed
        return placed

    def write_label(self, index: int, y: float, x: float | None = None, after: bool = False) -> None:
        """Before `x`, or after it. By default, before the marks."""
        x = (self.left if x is None else x) + (GAP if after else -GAP)
        self._scene.label(self._labels[index], x, y, INK, align="left" if after else "right", bold=self._bold[index])

    def _shown(self, needs: list[float], room: float) -> list[int]:
        """The two ends, then the highlighted and kept rows, then the others from the ends inwards."""
        count = len(needs)
        depths = [min(index, count - 1 - index) for index in range(count)]
        kept = [bold or getattr(row, "kept", False) for row, bold in zip(self._rows, self._bold, strict=True)]
        ranked = sorted(range(count), key=lambda index: (depths[index] > 0, not kept[index], depths[index]))
        most = min(count, int(_TALLEST / min(needs, default=1)))
        fewest = count if count <= _FEWEST + 1 else _FEWEST
        choices = [sorted(ranked[:size]) for size in range(most, fewest - 1, -1)]
        # The fullest choice that fits, or else the lowest.
        return min(choices, key=lambda shown: max(_height(shown, needs), room + 0.01))


def _skips(shown: list[int]) -> dict[int, int]:
    """How many rows are left out after each row."""
    return {index: following - index - 1 for index, following in pairwise(shown) if following > index + 1}


def _height(shown: list[int], needs: list[float]) -> float:
    return sum(needs[index] for index in shown) + _OMISSION * len(_skips(shown))
