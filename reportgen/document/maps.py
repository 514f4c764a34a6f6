"""The maps. Which ones a report has follows from what its results hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.core.arrays import Floats, Integers
from reportgen.core.inference import spread_shape
from reportgen.document import series
from reportgen.document.context import Context
from reportgen.document.figures import Ellipse, Grid, Map, Point, Series
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.findings.names import clipped
from reportgen.methods.parts import Placed

_REGION_CELLS = 700
_OUTLINED_CLASSES = 12
_SHARED_SCALE, _FIRST_LABELS = 5, 18
_FRAME = 3.5
"""Standard deviations. A supplementary row further out is left off a map that it would crush."""


def planes(context: Context) -> list[Plane]:
    return [*context.analysis.planes] or [(0,)]


def figure(
    context: Context, kind: str, plane: Plane, layers: Sequence[Series], note: str = "", **options: Any
) -> Figure:
    """`map.<kind>` is the title's key, and `map.<kind>.alt` that of the alternative text."""
    axes = [series.map_axis(context, axis) for axis in plane]
    chart = Map(axes[0], axes[1] if len(axes) > 1 else None, list(layers), **options)
    where = context.say("map.where", count=len(plane), axes=[axis + 1 for axis in plane])
    title = context.say(f"map.{kind}", subjects=context.subjects, where=where)
    named = [it for it in axes if it.positive]
    ends = [context.say("map.alt.axis", axis=it.title, negative=it.negative, positive=it.positive) for it in named]
    name = f"{kind}_{'_'.join(str(axis + 1) for axis in plane)}"
    return Figure(name, title, chart, " ".join([f"{title}.", *ends]), note)


def _answers(context: Context, role: str) -> list[Placed]:
    # Blanks that were made passive lie far out and say nothing of opinions.
    entries = context.structure.points(role)
    return [it for it in entries if it.category is not None and not (it.blank and role == "passive")]


def _told_groups(context: Context) -> list[Placed]:
    return [group for finding in context.interpretation.findings for group in finding.groups]


def circle(context: Context, plane: Plane) -> Figure:
    """Arrows are correlations, unless the analysis keeps the columns' units."""
    numeric = [it for it in context.structure.points("active") if it.category is None]
    lengths = np.array(
        [[it.coord[0] ** 2, it.cos2[0]] for it in numeric if it.coord is not None and it.cos2 is not None]
    )
    is_circle = bool(np.allclose(lengths[:, 0], lengths[:, 1]))
    layers = series.arrows(context, plane, "active") + series.arrows(context, plane, "supplementary")
    hidden = len(numeric) - series.MOST_ARROWS
    note = context.say("map.hidden_arrows", count=hidden) if hidden > 0 else ""
    return figure(context, "circle" if is_circle else "arrows", plane, layers, note, circle=is_circle)


def _within_frame(context: Context, extras: list[Series], plane: Plane) -> tuple[list[Series], str]:
    projection = context.structure.model.projection
    centre, dots = np.array(series.at(projection.means, plane)), context.cloud.dots or []
    reaches = [float(np.linalg.norm(series.at(dot.coord, plane) - centre)) for dot in dots]
    limit = 2 * max([_FRAME * float(projection.deviations[list(plane)].max()) / 2, *reaches])
    points = [point for layer in extras for point in layer.points]
    far = [point for point in points if np.linalg.norm((point.x, point.y) - centre) > limit]
    if not far:
        return extras, ""
    near = [point for point in points if point not in far]
    named = [point.label for point in far if point.label]
    note = context.say("map.off_frame.named" if named else "map.off_frame", count=len(far), rows=named)
    return [replace(extras[0], points=near)] * bool(near), note


def rows_map(context: Context, plane: Plane) -> Figure:
    layers, density = series.row_layers(context, plane, labelled=30)
    extras, note = _within_frame(context, series.extra_rows(context, plane), plane)
    if context.names.traits.rows_share_map:
        layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    if (context.structure.model.category_scale == 1).all():
        layers += series.group_marks(context, series.notable_groups(context, plane, 12), plane)
    bands = series.band_legend(context) if density is None else None
    return figure(context, "rows", plane, layers + extras, note, density=density, bands=bands)


def biplot(context: Context, plane: Plane) -> Figure:
    structure = context.structure
    layers, density = series.row_layers(context, plane, labelled=6)
    numeric = [it for it in structure.points("active") if it.category is None]
    longest = max(float(np.linalg.norm(series.at(it.coord, plane))) for it in numeric)
    reach = 2 * float(structure.model.projection.deviations[list(plane)].max())
    layers += series.arrows(context, plane, "active", reach / (longest or 1), most=10)
    layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    layers += series.group_marks(context, _told_groups(context), plane)
    layers = [replace(it, points=[replace(point, band=0) for point in it.points]) for it in layers]
    return figure(context, "biplot", plane, layers, context.say("map.biplot.note"), density=density)


def answers_map(context: Context, plane: Plane) -> Figure:
    layers = series.marks(context, context.say("legend.answers"), "column", _answers(context, "active"), plane)
    layers += series.marks(context, context.say("legend.passive"), "passive", _answers(context, "passive"), plane)
    hidden = len(_answers(context, "active")) - series.MOST_MARKS
    note = context.say("map.hidden_marks", count=hidden) if hidden > 0 else ""
    return figure(context, "answers", plane, layers, note, bands=series.band_legend(context))


def plain_answers(context: Context, plane: Plane, labelled: int) -> list[Series]:
    """For a first look: no lines, a colour for each answer of a shared scale, and names on the leads first."""
    entries = _answers(context, "active")
    named = {context.label(it) for it in series.best(context, entries, plane, labelled)}
    scale = list(dict.fromkeys(it.category or "" for it in entries))
    sets: list[tuple[str, int | None, list[Placed]]] = [(context.say("legend.answers"), None, entries)]
    if len(scale) <= min(_SHARED_SCALE, len(entries) / 3):
        # Tone 1 is left to the groups.
        sets = [
            (clipped(name, 24), tone + bool(tone), [it for it in entries if it.category == name])
            for tone, name in enumerate(scale)
        ]
    return [
        replace(
            layer,
            tone=tone,
            paths=[],
            points=[it if it.label in named else replace(it, priority=0) for it in layer.points],
        )
        for name, tone, own in sets
        for layer in series.marks(context, name, "column", own, plane)
    ]


def _first_look(context: Context, plane: Plane) -> Figure:
    layers = plain_answers(context, plane, _FIRST_LABELS)
    layers += series.group_marks(context, _told_groups(context), plane, tone=1 if len(layers) > 1 else None)
    return figure(context, "answers", plane, layers, bands=series.band_legend(context))


def joint_map(context: Context, plane: Plane, full: bool) -> Figure:
    structure, table = context.structure, context.structure.contingency
    assert table is not None
    rows = context.names.variable(table.row_variable)
    columns = context.names.variable(table.column_variable) or context.say("legend.columns")
    layers = series.marks(context, rows, "row", table.rows, plane, ellipses=full and len(table.rows) <= 15)
    layers += series.marks(context, columns, "column", structure.points("active"), plane)
    layers += series.group_marks(
        context, series.notable_groups(context, plane, 8) if full else _told_groups(context), plane
    )
    if full:
        counted = [
            it for it in structure.points("supplementary", "passive") if it.share is not None and it.v_test is None
        ]
        layers += series.marks(context, context.say("legend.supplementary_columns"), "passive", counted, plane)
        layers += series.extra_rows(context, plane)
    note = context.say("map.joint.note") if any(layer.ellipses for layer in layers) else ""
    hidden = max(len(table.rows) - series.MOST_MARKS, 0) + max(len(table.columns) - series.MOST_MARKS, 0)
    note = context.say("map.hidden_marks", count=hidden) if hidden else note
    return figure(context, "joint.full" if full else "joint", plane, layers, note, bands=series.band_legend(context))


def class_map(context: Context, plane: Plane, regions: bool) -> Figure:
    structure, found, dots = context.structure, context.structure.discrimination, context.cloud.dots
    assert found is not None
    levels, layers = context.analysis.table.columns[found.variable].levels, []
    crowded = len(found.classifier.classes) > _OUTLINED_CLASSES
    for tone, centre in enumerate(structure.points("class")):
        name, (x, y) = (
            context.say.word(context.names.answer(found.variable, centre.category or "")),
            series.at(centre.coord, plane),
        )
        own = [dot for dot in dots or () if dot.class_code and levels[dot.class_code - 1] == centre.category]
        points = [replace(point, band=1) for point in series.dot_points(context, own, plane, labelled=0)]
        layers += [Series(name, "row", points, tone)] * bool(points)
        shape = series.shape_on(centre.ellipses, plane)
        outline = [] if shape is None or crowded else [Ellipse(x, y, spread_shape(shape, centre.n_effective or 0))]
        hover = context.say("hover.size", n=centre.n or 0)
        layers.append(
            Series("", "group", [Point(x, y, name, 1 + (centre.share or 0), 0, hover)], tone, ellipses=outline)
        )
    density = Grid(*context.cloud.density(plane)) if dots is None else None
    if not regions:
        note = context.say("map.classes.note") if len(plane) > 1 and not crowded else ""
        return figure(context, "classes", plane, layers, note, density=density)
    extras, off_frame = _within_frame(context, series.extra_rows(context, plane), plane)
    key = "map.regions.note" if structure.axes.kept <= 2 else "map.regions.note.partial"
    note = f"{context.say(key)} {off_frame}".strip()
    rule = found.classifier.first(2)
    grid = regions_of(context, plane, rule.predict, rule.centres)
    return figure(context, "regions", plane, layers + extras, note, density=density, regions=grid)


def regions_of(context: Context, plane: Plane, assign: Callable[[Floats], Integers], centres: Floats) -> Grid:
    """Which tone each place on the first plane is given, over more ground than any frame shows."""
    projection = context.structure.model.projection.first(2)
    reach = 2 * float(np.abs(centres[:, :2] - projection.means[: centres.shape[1]]).max()) + 8 * float(
        projection.deviations.max()
    )
    (x, y), line = series.at(projection.means, plane), np.linspace(-reach, reach, _REGION_CELLS)
    xs, ys = np.meshgrid(x + line, y + line if len(plane) > 1 else np.zeros(1))
    tones = assign(np.array([xs.ravel(), ys.ravel()])[: centres.shape[1]])
    return Grid(tones.reshape(xs.shape).astype(np.intp), (x - reach, x + reach, y - reach, y + reach))


def main_map(context: Context) -> Figure:
    structure, plane = context.structure, planes(context)[0]
    if structure.contingency:
        found = joint_map(context, plane, full=False)
    elif structure.discrimination:
        found = class_map(context, plane, regions=False)
    elif structure.model.projection.means.any():
        # Arrows from the origin would mean nothing beside an uncentred cloud, which lies far from it.
        found = rows_map(context, plane)
    else:
        found = biplot(context, plane) if structure.model.coding.numeric else _first_look(context, plane)
    assert isinstance(found.chart, Map)
    say, title, layers = context.say, found.title, found.chart.series
    title = say("map.one_way", title=title) if len(plane) > 1 and structure.axes.kept == 1 else title
    if len(context.results.waves) > 1 and structure.reference:
        title = say("dated.wave", wave=structure.reference, text=title)
    if structure.discrimination:
        layers = layers + series.group_marks(context, _told_groups(context), plane, tone=len(structure.points("class")))
    bands = (say("map.plain_band.0"), say("map.plain_band.1"), say("map.plain_band.2")) if found.chart.bands else None
    return replace(
        found, name="main", title=title, chart=replace(found.chart, series=layers, bands=bands, compact=True)
    )


def plane_maps(context: Context, plane: Plane, first: bool) -> list[Figure]:
    structure = context.structure
    if structure.contingency:
        return [joint_map(context, plane, full=True)]
    if structure.discrimination:
        return [circle(context, plane), *([] if first else [class_map(context, plane, regions=False)])]
    if structure.model.coding.numeric:
        return [circle(context, plane), rows_map(context, plane)]
    return [answers_map(context, plane), *([rows_map(context, plane)] if first else [])]
