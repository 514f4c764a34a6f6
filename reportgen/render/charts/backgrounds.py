"""What lies behind the points of a map: the density of the rows, and the regions of the classes."""

from itertools import pairwise

import numpy as np

from reportgen.document.figures import Floats, Grid
from reportgen.render.charts.scene import Areas, Box, Contours, Panel
from reportgen.render.palette import MUTED, Palette, tint

DENSITY_COLOURS = [tint(MUTED, strength) for strength in (0.07, 0.14, 0.22, 0.31, 0.42)]
_ENCLOSED = (0.99, 0.9, 0.7, 0.45, 0.2)
"""The share of the rows inside each contour."""
_CELLS_PER_BLUR = 45
_REGION_TINT = 0.09


def density_extent(grid: Grid) -> Floats:
    """Two corners around all but the most distant rows, which would shrink the rest to a spot."""
    corners = []
    for centres, weights in zip(_centres(grid), (grid.values.sum(axis=0), grid.values.sum(axis=1)), strict=True):
        running = np.cumsum(weights)
        corners.append(centres[np.searchsorted(running, running[-1] * np.array([0.002, 0.998]))])
    return np.column_stack(corners)


def density_contours(grid: Grid, panel: Panel) -> Contours:
    # A margin of empty cells lets the outer contours close.
    margin = max(grid.values.shape) // 12 + 1
    values = np.pad(np.asarray(grid.values, float), margin)
    values = _blur(len(values)) @ values @ _blur(values.shape[1]).T
    falling = np.sort(values, axis=None)[::-1]
    running = np.cumsum(falling)
    levels = np.unique(falling[np.searchsorted(running, running[-1] * np.array(_ENCLOSED))]).tolist()
    x, y = _centres(grid, margin)
    return Contours(panel.x(x), panel.y(y), values, levels, DENSITY_COLOURS[: len(levels)], panel.box)


def density_curve(grid: Grid, panel: Panel, strip: Box) -> Areas:
    """The density along a single axis."""
    weights = _blur(grid.values.shape[1]) @ grid.values.sum(axis=0)
    x = panel.x(_centres(grid)[0])
    curve = np.column_stack([x, strip.bottom - strip.height * weights / (weights.max() or 1)])
    return Areas([np.vstack([(x[0], strip.bottom), curve, (x[-1], strip.bottom)])], DENSITY_COLOURS[2], clip=panel.box)


def plane_regions(grid: Grid, panel: Panel, palette: Palette, strength: float = _REGION_TINT) -> list[Contours]:
    """Tinted by class. Blurring takes the grid's steps out of the borders, and leaves a white seam along them."""
    x, y = _centres(grid)
    columns, rows = _within(x, panel.across), _within(y, panel.up)
    tones = grid.values[rows, columns]
    down, across = (_blur(size, 1.2) for size in tones.shape)
    shapes = []
    for tone in np.unique(tones).tolist():
        share = down @ (tones == tone) @ across.T
        colour = tint(palette.tone(int(tone)), strength)
        shapes.append(Contours(panel.x(x[columns]), panel.y(y[rows]), share, [0.54], [colour], panel.box))
    return shapes


def line_regions(grid: Grid, panel: Panel, palette: Palette) -> list[Areas]:
    tones = grid.values[len(grid.values) // 2]
    edges = panel.x(np.linspace(*grid.extent[:2], len(tones) + 1))
    starts = [0, *(np.flatnonzero(np.diff(tones)) + 1).tolist(), len(tones)]
    return [
        Areas(
            [panel.box._replace(left=edges[start] + 0.5, right=edges[end] - 0.5).corners],
            tint(palette.tone(int(tones[start])), _REGION_TINT),
            clip=panel.box,
        )
        for start, end in pairwise(starts)
    ]


def _within(centres: Floats, limits: tuple[float, float]) -> slice:
    """With a few cells to spare on each side."""
    first, last = np.searchsorted(centres, limits)
    return slice(max(first - 3, 0), last + 3)


def _centres(grid: Grid, margin: int = 0) -> tuple[Floats, Floats]:
    left, right, bottom, top = grid.extent
    rows, columns = grid.values.shape
    return (
        left + (np.arange(-margin, columns + margin) + 0.5) * (right - left) / columns,
        bottom + (np.arange(-margin, rows + margin) + 0.5) * (top - bottom) / rows,
    )


def _blur(size: int, spread: float | None = None) -> Floats:
    """A matrix that averages each cell with its neighbours, by default over a fixed share of the grid."""
    # Importing scipy.ndimage for this would add a quarter of a second to a small report.
    cells = np.arange(size, dtype=float)
    weights = np.exp(-0.5 * (np.subtract.outer(cells, cells) / (spread or max(size / _CELLS_PER_BLUR, 0.7))) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float64)
