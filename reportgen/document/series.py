"""The layers that maps are made of: columns, answers, groups and rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias, TypeVar

import numpy as np

from reportgen.analysis.describe.cloud import Dot
from reportgen.analysis.describe.model import GroupPosition, Position, Subsample
from reportgen.core.arrays import Floats
from reportgen.document.context import Context
from reportgen.document.figures import Ellipse, Grid, MapAxis, Point, Role, Series
from reportgen.findings.groups import is_notable
from reportgen.findings.map_titles import NAMED_MARKERS
from reportgen.findings.names import SIDES
from reportgen.methods.points import Category, Element, Group, Number, plane_key
from reportgen.text.labels import clipped

Plane: TypeAlias = tuple[int, ...]
"""Two axes counted from 0, or the only one."""

P = TypeVar("P", bound=Element)

MOST_ARROWS = 12
MOST_MARKS = 600
LOW_BASE_MARK = "*"
_ROOM_FOR_END = 34
"""Letters. Beyond them an end is named by one column, so that its name keeps to one line."""
_MOST_PATHS = 4
"""With more ordered questions than this, only those that build the map are joined."""


def at(coord: Floats, plane: Plane, scale: float = 1) -> tuple[float, float]:
    return float(coord[plane[0]]) * scale, float(coord[plane[1]]) * scale if len(plane) > 1 else 0.0


def quality(cos2: Floats, plane: Plane) -> float:
    return sum(map(cos2.item, plane))


def map_axis(context: Context, axis: int) -> MapAxis:
    name, share = context.names.given(axis + 1, "name"), float(context.structure.axes.shares[axis])
    title = context.say("map.axis.named" if name else "map.axis", axis=axis + 1, share=share, name=name or "")
    if axis >= context.structure.axes.kept:
        return MapAxis(context.say("map.axis.not_kept", axis=axis + 1, share=share))
    if axis >= context.structure.described:
        return MapAxis(title)
    negative, positive = (context.opening(context.names.end(axis + 1, side, _ROOM_FOR_END)) for side in SIDES)
    return MapAxis(title, negative, positive)


def band_legend(context: Context) -> tuple[str, str, str]:
    well, fairly = context.names.traits.bands
    first, second, third = (context.say(f"map.band.{it}", well=well, fairly=fairly) for it in range(3))
    return first, second, third


def _point(context: Context, label: str, item: Element | Dot, plane: Plane, priority: float, scale: float = 1) -> Point:
    shown, (x, y) = quality(item.cos2, plane), at(item.coord, plane)
    band = sum(shown < limit for limit in context.names.traits.bands)
    if not label:
        return Point(x * scale, y * scale, band=band)
    lines = [context.say("hover.axis", axis=axis + 1, value=value) for axis, value in zip(plane, (x, y), strict=False)]
    lines.append(context.say("hover.shown", share=shown))
    if isinstance(item, Number | Category | Group) and item.n is not None:
        lines.append(context.say("hover.size", n=item.n))
    return Point(x * scale, y * scale, label, max(priority, 1e-9), band, "\n".join(lines))


def importance(context: Context, entry: Element, plane: Plane) -> float:
    """From 0 to 1: how much of the plane a point builds or, if it builds none, how well it is shown."""
    if entry.contrib is None or not context.names.traits.ranks_by_contribution:
        return quality(entry.cos2, plane) * (1 if entry.role == "active" else 0.02)
    shares = {axis: max(context.structure.axes.shares.item(axis), 1e-3) for axis in plane}
    return sum(abs(entry.contribution(axis)) * share for axis, share in shares.items()) / sum(shares.values())


def best(context: Context, entries: Sequence[P], plane: Plane, most: int) -> list[P]:
    """In their own order. The ends' markers come first, so that a map shows what its ends are named after."""
    ends = [context.names.markers(axis + 1, side) for axis in plane for side in SIDES]
    ranks = {(it.variable, it.category): rank for rank in (3, 2, 1, 0) for end in ends for it in end[rank : rank + 1]}

    def order(index: int) -> tuple[int, float]:
        entry = entries[index]
        return ranks.get((entry.variable, entry.category), 4), -round(importance(context, entry, plane), 9)

    return [entries[index] for index in sorted(sorted(range(len(entries)), key=order)[:most])]


def arrows(
    context: Context, plane: Plane, numeric: Sequence[Number], scale: float = 1, with_rest: bool = False
) -> list[Series]:
    """For those that matter most here. The rest may be drawn as bare points, which give their names on hover."""
    if not numeric:
        return []
    role, drawn = numeric[0].role, best(context, numeric, plane, MOST_ARROWS)
    points = [_point(context, context.label(it), it, plane, 1 + importance(context, it, plane), scale) for it in drawn]
    kind: Role = "column" if role == "active" else "supplementary"
    layers = [Series(context.say(f"legend.{role}_variables"), kind, points, arrows=True)]
    if with_rest and len(numeric) > len(drawn):
        rest = [it for it in best(context, numeric, plane, MOST_MARKS) if all(it is not other for other in drawn)]
        dots = [replace(_point(context, context.label(it), it, plane, 0, scale), priority=0) for it in rest]
        layers.append(Series(context.say("legend.other_variables"), "passive", dots))
    return layers


def _is_marker(context: Context, entry: Element) -> bool:
    return any((it.variable, it.category) == (entry.variable, entry.category) for it in context.structure.markers)


def _paths(context: Context, entries: Sequence[Category], plane: Plane) -> list[list[int]]:
    """The places of each ordered question's answers."""
    table, paths = context.structure.contingency, dict[str, list[int]]()
    for index, entry in enumerate(entries):
        variable = table.column_variable if table and entry.category is None else entry.variable
        if context.structure.variables[variable].kind == "ordinal" and not entry.blank:
            paths.setdefault(variable, []).append(index)
    long = [path for path in paths.values() if len(path) > 2]
    long.sort(key=lambda path: -sum(importance(context, entries[index], plane) for index in path))
    return long[:_MOST_PATHS]


def marks(
    context: Context, name: str, role: Role, entries: Sequence[Category], plane: Plane, ellipses: bool = False
) -> list[Series]:
    """Answers, or the lines of a contingency table. Ordered ones are joined."""
    entries = best(context, entries, plane, MOST_MARKS)
    # Those that name an end, or that a title may name, are labelled first.
    first = {id(it) for it in best(context, entries, plane, 2 * NAMED_MARKERS * len(plane)) if _is_marker(context, it)}
    points = [
        _point(context, context.label(it), it, plane, (id(it) in first) + importance(context, it, plane))
        for it in entries
    ]
    shapes = ellipses_of(entries, plane) if ellipses else []
    paths = _paths(context, entries, plane) if role in ("row", "column") else []
    return [Series(name, role, points, paths=paths, ellipses=shapes)] if points else []


def ellipses_of(entries: Sequence[Category | Group | Position], plane: Plane) -> list[Ellipse]:
    key = plane_key(plane)
    return [Ellipse(*at(it.coord, plane), it.ellipses[key]) for it in entries if it.ellipses and key in it.ellipses]


def outline_of(rows: Group | Subsample, plane: Plane) -> list[Ellipse]:
    """The ellipse that would hold 95% of the rows, were they Gaussian."""
    shape = rows.spreads.get(plane_key(plane))
    return [] if shape is None else [Ellipse(*at(rows.coord, plane), shape)]


def notable_groups(context: Context, plane: Plane, most: int) -> list[Group]:
    notable = [it for it in context.description.groups if any(is_notable(it, axis) for axis in plane)]
    return sorted(notable, key=lambda it: -max(map(it.least_distance, plane)))[:most]


def with_base(context: Context, group: Group | GroupPosition) -> str:
    return context.label(group) + LOW_BASE_MARK * context.is_low(group.n)


def group_marks(
    context: Context,
    entries: Sequence[Group],
    plane: Plane,
    ellipses: bool = False,
    name: str = "",
    tone: int | None = None,
    starred: bool = True,
) -> list[Series]:
    """The surest few are labelled before the answers, and the others after."""
    labels = [with_base(context, it) if starred else context.label(it) for it in entries]
    points = [
        _point(context, label, it, plane, (2.5 if rank < 4 else 0.02) / (1 + rank / 100))
        for rank, (label, it) in enumerate(zip(labels, entries, strict=True))
    ]
    # A group is judged by its test, not by its cos².
    points = [replace(point, band=0) for point in points]
    shapes = ellipses_of(entries, plane) if ellipses else []
    return [Series(name or context.say("legend.groups"), "group", points, tone, ellipses=shapes)] if points else []


def dot_points(context: Context, dots: Sequence[Dot], plane: Plane, labelled: int, urgency: float = 0.5) -> list[Point]:
    """The `labelled` rows furthest from the centre may carry their names; the rest show them on hover."""
    if (grain := context.cloud.grain) is not None:
        # Each is drawn anywhere in its cell, and in an order of this plane's own, so that two maps cannot be matched.
        random = np.random.default_rng(plane)
        shaken = [replace(it, coord=it.coord + grain * (random.random(len(grain)) - 0.5)) for it in dots]
        dots = sorted(shaken, key=lambda it: at(it.coord, plane))
    centre = np.array(at(context.structure.model.projection.means, plane))
    reach = np.array([np.linalg.norm(at(dot.coord, plane) - centre) for dot in dots])
    ranks = np.argsort(np.argsort(-reach, kind="stable"))
    dominant = {row.label for row in context.structure.dominant}
    points = []
    for dot, rank in zip(dots, ranks.tolist(), strict=True):
        it = _point(
            context, clipped(dot.label, 32), dot, plane, 3 if dot.label in dominant else urgency / (1 + rank / 100)
        )
        points.append(it if rank < labelled or dot.label in dominant else replace(it, priority=0))
    return points


def row_layers(
    context: Context, plane: Plane, labelled: int, ends_of: int | None = None
) -> tuple[list[Series], Grid | None]:
    """The two rows at the ends of the axis `ends_of` are labelled before all others."""
    if (dots := context.cloud.dots) is None:
        return [], Grid(*context.cloud.densities[plane])
    points = dot_points(context, dots, plane, labelled)
    if ends_of is not None:
        named = sorted((it for it in points if it.label), key=lambda it: round((it.x, it.y)[plane.index(ends_of)], 9))
        points = [replace(it, priority=4) if it in named[:1] + named[-1:] else it for it in points]
    return [Series(context.say("legend.rows", subjects=context.subjects), "row", points)] if points else [], None


def extra_rows(context: Context, plane: Plane) -> list[Series]:
    points = dot_points(context, context.cloud.extras, plane, labelled=30, urgency=0.95)
    return [Series(context.say("legend.supplementary_rows"), "supplementary", points)] if points else []
