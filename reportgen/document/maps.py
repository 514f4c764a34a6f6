"""The maps of variables, answers and rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.document import series
from reportgen.document.context import Context
from reportgen.document.figures import Map, Series
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.methods.points import Category, Group, Role
from reportgen.text.labels import clipped

_SHARED_SCALE, _FIRST_LABELS, _TOLD_GROUPS = 5, 18, 4
_FRAME = 3.5
"""Standard deviations. A supplementary row further out is left off a map that it would crush."""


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
    has_rows = chart.density is not None or any(layer.role == "row" for layer in layers)
    name = f"{kind}_{'_'.join(str(axis + 1) for axis in plane)}"
    found = Figure(name, title, chart, " ".join([f"{title}.", *ends]), note)
    if not context.results.waves or not (has_rows or any(layer.role == "group" for layer in layers)):
        return context.of_reference(found)
    if kind in ("waves", "moves"):
        return found
    axes_of = context.of_reference(found).subtitle
    key = "reference.groups" if context.structure.contingency or not has_rows else "reference.rows"
    return replace(
        found, subtitle=context.say(key, axes=axes_of, wave=context.description.wave or "", subjects=context.subjects)
    )


def _answers(context: Context, role: Role) -> list[Category]:
    # Blanks that were made passive lie far out and say nothing of opinions.
    entries = context.structure.categories(role)
    return [it for it in entries if it.category is not None and not (it.blank and role == "passive")]


def told_groups(context: Context) -> list[Group]:
    return series.notable_groups(context, context.planes[0], _TOLD_GROUPS)


def circle(context: Context, plane: Plane) -> Figure:
    """Arrows are correlations, unless the analysis keeps the columns' units."""
    numeric, is_circle = context.structure.numbers, not context.structure.keeps_units
    layers = series.arrows(context, plane, numeric) + series.arrows(context, plane, context.description.numbers)
    hidden = len(numeric) - series.MOST_ARROWS
    note = context.say("map.hidden_arrows", count=hidden) if hidden > 0 else ""
    return figure(context, "circle" if is_circle else "arrows", plane, layers, note, circle=is_circle)


def within_frame(context: Context, extras: list[Series], plane: Plane) -> tuple[list[Series], str]:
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
    return [replace(extras[0], points=near)] if near else [], note


def rows_map(context: Context, plane: Plane) -> Figure:
    layers, density = series.row_layers(context, plane, labelled=30)
    extras, note = within_frame(context, series.extra_rows(context, plane), plane)
    if context.names.traits.rows_share_map:
        layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    if (context.structure.model.category_scale == 1).all():
        layers += series.group_marks(context, series.notable_groups(context, plane, 12), plane)
    bands = series.band_legend(context) if density is None else None
    return figure(context, "rows", plane, layers + extras, note, density=density, bands=bands)


def biplot(context: Context, plane: Plane) -> Figure:
    structure = context.structure
    layers, density = series.row_layers(context, plane, labelled=6)
    longest = max(float(np.linalg.norm(series.at(it.coord, plane))) for it in structure.numbers)
    reach = 2 * float(structure.model.projection.deviations[list(plane)].max())
    layers += series.arrows(context, plane, structure.numbers, reach / (longest or 1), most=10)
    layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    layers += series.group_marks(context, told_groups(context), plane)
    layers = [replace(it, points=[replace(point, band=0) for point in it.points]) for it in layers]
    return figure(context, "biplot", plane, layers, context.say("map.biplot.note"), density=density)


def answers_map(context: Context, plane: Plane) -> Figure:
    layers = series.marks(context, context.say("legend.answers"), "column", _answers(context, "active"), plane)
    layers += series.marks(context, context.say("legend.passive"), "passive", _answers(context, "passive"), plane)
    hidden = len(_answers(context, "active")) - series.MOST_MARKS
    note = context.say("map.hidden_marks", count=hidden) if hidden > 0 else ""
    return figure(context, "answers", plane, layers, note, bands=series.band_legend(context))


def plain_answers(context: Context, plane: Plane, labelled: int) -> list[Series]:
    """For a first look: no lines, a colour for each answer of a shared scale, and names on the markers first."""
    entries = _answers(context, "active")
    named = {context.label(it) for it in series.best(context, entries, plane, labelled)}
    scale = list(dict.fromkeys(it.category or "" for it in entries))
    sets: list[tuple[str, int | None, list[Category]]] = [(context.say("legend.answers"), None, entries)]
    if len(scale) <= min(_SHARED_SCALE, len(entries) / 3):
        # Tone 1 is left to the groups.
        sets = [
            (clipped(name, 24), tone + bool(tone), [it for it in entries if it.category == name])
            for tone, name in enumerate(scale)
        ]
    layers = []
    for name, tone, own in sets:
        for layer in series.marks(context, name, "column", own, plane):
            points = [it if it.label in named else replace(it, priority=0) for it in layer.points]
            layers.append(replace(layer, tone=tone, paths=[], points=points))
    return layers


def first_look(context: Context, plane: Plane) -> Figure:
    layers = plain_answers(context, plane, _FIRST_LABELS)
    layers += series.group_marks(context, told_groups(context), plane, tone=1 if len(layers) > 1 else None)
    return figure(context, "answers", plane, layers, bands=series.band_legend(context))


def joint_map(context: Context, plane: Plane, full: bool) -> Figure:
    structure, table = context.structure, context.structure.contingency
    assert table is not None
    rows = context.names.variable(table.row_variable)
    columns = context.names.variable(table.column_variable) or context.say("legend.columns")
    layers = series.marks(context, rows, "row", table.rows, plane, ellipses=full and len(table.rows) <= 15)
    layers += series.marks(context, columns, "column", structure.categories("active"), plane)
    layers += series.group_marks(
        context, series.notable_groups(context, plane, 8) if full else told_groups(context), plane
    )
    if full:
        counted = structure.categories("supplementary", "passive")
        layers += series.marks(context, context.say("legend.supplementary_columns"), "passive", counted, plane)
        layers += series.extra_rows(context, plane)
    note = context.say("map.joint.note") if any(layer.ellipses for layer in layers) else ""
    hidden = max(len(table.rows) - series.MOST_MARKS, 0) + max(len(table.columns) - series.MOST_MARKS, 0)
    note = context.say("map.hidden_marks", count=hidden) if hidden else note
    return figure(context, "joint.full" if full else "joint", plane, layers, note, bands=series.band_legend(context))
