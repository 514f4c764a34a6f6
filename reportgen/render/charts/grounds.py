"""What lies behind the points of a map: the density of the rows, and the regions of the classes."""

import numpy as np

from reportgen.document.figures import Floats, Grid
from reportgen.render.palette import MUTED, Palette, channels, tint
from reportgen.render.scene import Areas, Box, Contours, Panel, Pixels

DENSITY_COLOURS = [tint(MUTED, strength) for strength in (0.07, 0.14, 0.22, 0.31, 0.42)]
_ENCLOSED = (0.99, 0.9, 0.7, 0.45, 0.2)
"""The share of the rows inside each contour."""
_CELLS_PER_BLUR = 45


def density_reach(grid: Grid) -> Floats:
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
    values = _blur(len(values)) @ values @ _blur(values.shape[1])
    falling = np.sort(values, axis=None)[::-1]
    running = np.cumsum(falling)
    levels = np.unique(falling[np.searchsorted(running, running[-1] * np.array(_ENCLOSED))]).tolist()
    x, y = _centres(grid, margin)
    return Contours(panel.x(x), panel.y(y), values, levels, DENSITY_COLOURS[: len(levels)], panel.box)


def density_curve(grid: Grid, panel: Panel, lane: Box) -> Areas:
    """The density along a single axis."""
    weights = _blur(grid.values.shape[1]) @ grid.values.sum(axis=0)
    x = panel.x(_centres(grid)[0])
    curve = np.column_stack([x, lane.bottom - lane.height * weights / (weights.max() or 1)])
    return Areas([np.vstack([(x[0], lane.bottom), curve, (x[-1], lane.bottom)])], DENSITY_COLOURS[2], clip=panel.box)


def regions(grid: Grid, panel: Panel, palette: Palette, one_axis: bool) -> Pixels:
    """Tinted by class, with a white seam where two classes meet."""
    left, right, bottom, top = grid.extent
    box = panel.box
    rows, columns = grid.values.shape
    x = np.linspace(*panel.across, round(2 * box.width))
    y = np.linspace(*panel.up[::-1], 1 if one_axis else round(2 * box.height))
    column = np.floor((x - left) / (right - left) * columns).astype(int)
    row = np.array([rows // 2]) if one_axis else np.floor((y - bottom) / (top - bottom) * rows).astype(int)
    tones = np.asarray(grid.values, int)[np.ix_(row.clip(0, rows - 1), column.clip(0, columns - 1))]
    # Nothing is known beyond the grid.
    tones[(row < 0) | (row >= rows)] = tones[:, (column < 0) | (column >= columns)] = -1
    seam = (np.diff(tones, axis=0, prepend=tones[:1]) != 0) | (np.diff(tones, axis=1, prepend=tones[:, :1]) != 0)
    tints = [channels(tint(palette.tone(tone), 0.1)) for tone in range(tones.max() + 1)]
    return Pixels(np.array([*tints, (255, 255, 255)], np.uint8)[np.where(seam, -1, tones)], box)


def _centres(grid: Grid, margin: int = 0) -> tuple[Floats, Floats]:
    left, right, bottom, top = grid.extent
    rows, columns = grid.values.shape
    return (
        left + (np.arange(-margin, columns + margin) + 0.5) * (right - left) / columns,
        bottom + (np.arange(-margin, rows + margin) + 0.5) * (top - bottom) / rows,
    )


def _blur(size: int) -> Floats:
    cells = np.arange(size, dtype=float)
    distances: Floats = np.subtract.outer(cells, cells) / max(size / _CELLS_PER_BLUR, 0.7)
    return np.exp(-0.5 * distances**2)
