"""How a series looks. Shape and fill repeat what colour says, for grey printers and colour-blind readers."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.document.figures import Floats, Role, Series
from reportgen.render.charts.scene import Areas, Marker, Shape, Strokes
from reportgen.render.palette import INK, MUTED, WHITE, Palette, tint

# The sizes at which the shapes look equally heavy.
_SIZES = {"o": 4.6, "s": 4.0, "^": 5.0, "D": 3.9, "v": 5.0, "P": 5.2, "X": 5.2, "p": 5.0, "<": 5.0, ">": 5.0}
_SHAPES = list(_SIZES)
_ROLE_SHAPES: dict[Role, str] = {"column": "o", "row": "s", "supplementary": "^", "group": "D", "passive": "v"}


@dataclass(frozen=True)
class Symbol:
    shape: str
    colour: str
    prominent: bool = False
    """The centre of a group, which must stand out from its own rows."""

    def marker(self, band: int = 0, scale: float = 1) -> Marker:
        """Solid, pale or hollow, as the point is shown well, fairly or poorly."""
        size = _SIZES[self.shape] * scale * (1.45 if self.prominent else 1) * (1, 1, 0.85)[band]
        fill = (self.colour, tint(self.colour, 0.45), WHITE)[band]
        return Marker(self.shape, size, fill, INK if self.prominent and not band else self.colour)

    def arrows(self, starts: Floats, ends: Floats, band: int = 0) -> list[Shape]:
        """Thick, thin or dashed, as the point is shown well, fairly or poorly."""
        colour = tint(self.colour, (1, 0.9, 0.7)[band])
        heads = arrowheads(starts, ends, (6, 5, 4.5)[band])
        shafts = [(start, head[[0, 2]].mean(axis=0)) for start, head in zip(starts, heads, strict=True)]
        shapes: list[Shape] = [Strokes(shafts, colour, (1.2, 0.6, 0.6)[band], dashed=band == 2)]
        if self.shape in (_ROLE_SHAPES["column"], _ROLE_SHAPES["row"]):
            return [*shapes, Areas(heads, colour)]
        return [*shapes, Areas(heads, WHITE), Strokes([head[[0, 1, 2, 0]] for head in heads], colour, 0.7)]


def arrowheads(starts: Floats, ends: Floats, length: float, spread: float = 0.36) -> list[Floats]:
    """Triangles whose second corner is the tip."""
    steps = ends - starts
    along = length * steps / np.maximum(np.hypot(*steps.T), length)[:, None]
    across = spread * along[:, ::-1] * (1, -1)
    return list(np.stack([ends - along + across, ends, ends - along - across], axis=1))


def tone_symbol(tone: int, palette: Palette) -> Symbol:
    """Each round of the colours shifts the shapes by one, so that 64 tones all differ."""
    rounds = len(palette.tones)
    return Symbol(_SHAPES[(tone + tone // rounds) % rounds], palette.tone(tone))


def symbols_of(all_series: list[Series], palette: Palette) -> list[Symbol]:
    has_columns = any(series.role == "column" and series.points for series in all_series)
    has_marked_columns = any(series.role == "column" and not series.arrows for series in all_series)
    colours: dict[Role, str] = {
        "column": palette.main,
        "row": MUTED if has_columns else palette.main,
        "supplementary": palette.accent,
        "group": palette.accent,
        "passive": MUTED,
    }
    shapes = _ROLE_SHAPES if has_marked_columns else _ROLE_SHAPES | {"row": "o"}
    names: dict[tuple[Role, bool], list[str]] = {}
    symbols = []
    for series in all_series:
        if series.tone is not None:
            symbols.append(replace(tone_symbol(series.tone, palette), prominent=series.role == "group"))
            continue
        # A second series in one role needs a look of its own, or the legend could not tell them apart.
        seen = names.setdefault((series.role, series.arrows), [])
        if series.name and series.name not in seen:
            seen.append(series.name)
        rank = seen.index(series.name) if series.name else 0
        if rank:
            symbols.append(Symbol(_SHAPES[5 + (rank - 1) % 5], palette.tone(rank + 1)))
        else:
            symbols.append(Symbol(shapes[series.role], colours[series.role]))
    return symbols
