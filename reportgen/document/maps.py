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
from reportgen.findings import map_titles
from reportgen.methods.points import Category, Group, Role
from reportgen.tables.cells import LOW_BASE
from reportgen.text.labels import clipped
from reportgen.text.message import Message, message

_SHARED_SCALE, _NAMED_ANSWERS, _TOLD_GROUPS = 7, 20, 4
_FRAME = 3.5
"""Standard deviations. A supplementary row further out is left off a map that it would crush."""
_OFF_CENTRE = 0.3
"""Standard deviations. Among rows or answers, a group that is nearer to the centre would only crowd it."""


def figure(
    context: Context,
    kind: str,
    plane: Plane,
    layers: Sequence[Series],
    note: str = "",
    title: Message | None = None,
    **options: Any,
) -> Figure:
    """`map.<kind>` says what is drawn. It is the line under the title, and stands in for a title that is not given."""
    axes, say = [series.map_axis(context, axis) for axis in plane], context.say
    chart = Map(axes[0], axes[1] if len(axes) > 1 else None, list(layers), **options)
    where = say("map.where", count=len(plane), axes=[axis + 1 for axis in plane])
    measured = say(f"map.{kind}", subjects=context.subjects, where=where)
    words = context.opening(title or measured)
    named = [it for it in axes if it.positive]
    ends = [say("map.alt.axis", axis=it.title, negative=it.negative, positive=it.positive) for it in named]
    groups = [point for layer in layers if layer.role == "group" for point in layer.points]
    if any(it.label.endswith(series.LOW_BASE_MARK) for it in groups):
        note = f"{note} {say('table.low_base', limit=LOW_BASE)}".strip()
    has_rows = chart.density is not None or any(layer.role == "row" for layer in layers)
    subtitle = context.fitted(measured)
    if context.is_later_wave and (has_rows or groups) and kind not in ("waves", "moves"):
        key = "reference.groups" if context.structure.contingency or not has_rows else "reference.rows"
        subtitle = say(key, axes=subtitle, wave=context.wave, subjects=context.subjects)
    name = f"{kind}_{'_'.join(str(axis + 1) for axis in plane)}"
    return Figure(name, words, chart, " ".join([f"{words}.", f"{measured}.", *ends]), note, subtitle)


def told_axis(context: Context, plane: Plane) -> int | None:
    """The axis that a map's title is about: on a later plane, the first that the main map does not have."""
    described = sorted(axis for axis in plane if axis < context.structure.described)
    return next(iter([axis for axis in described if axis not in context.planes[0]] or described), None)


def _columns_title(context: Context, plane: Plane, numbers_only: bool = False) -> Message:
    if (axis := told_axis(context, plane)) is None:
        return message("caption.nothing")
    return map_titles.columns_title(context.material, axis, numbers_only)


def _answers(context: Context, role: Role) -> list[Category]:
    # Blanks that were made passive lie far out and say nothing of opinions.
    entries = context.structure.categories(role)
    return [it for it in entries if it.category is not None and not (it.blank and role == "passive")]


def told_groups(context: Context, plane: Plane) -> list[Group]:
    model = context.structure.model
    least = _OFF_CENTRE * model.projection.deviations * model.category_scale
    notable = series.notable_groups(context, plane, _TOLD_GROUPS)
    return [it for it in notable if any(abs(it.coord[axis]) >= least[axis] for axis in plane)]


def circle(context: Context, plane: Plane) -> Figure:
    """Arrows are correlations, unless the analysis keeps the columns' units."""
    structure, is_circle = context.structure, not context.structure.keeps_units
    layers = series.arrows(context, plane, structure.numbers, with_rest=True)
    layers += series.arrows(context, plane, context.description.numbers)
    hidden = len(structure.numbers) - series.MOST_MARKS
    note = context.say("map.hidden_arrows", count=hidden) if hidden > 0 else ""
    if plane != context.planes[0]:
        title = _columns_title(context, plane, numbers_only=True)
    elif structure.described > 1 and not structure.discrimination:
        # The main map has told the first axis.
        title = map_titles.columns_title(context.material, 1, numbers_only=True)
    else:
        title = map_titles.closest_title(context.names)
    kind, bands = "circle" if is_circle else "arrows", series.band_legend(context)
    return figure(context, kind, plane, layers, note, title, circle=is_circle, bands=bands)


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
    """Named rows are told by their extremes, and anonymous ones by the groups that part them most."""
    names, axis = context.names, told_axis(context, plane)
    layers, density = series.row_layers(context, plane, labelled=24, ends_of=axis)
    extras, note = within_frame(context, series.extra_rows(context, plane), plane)
    if names.traits.rows_share_map:
        layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    named = [it for it in context.cloud.dots or () if it.label]
    if axis is None:
        title = message("caption.nothing")
    elif len(named) > 1:
        title = map_titles.range_title(names, axis, [(float(it.coord[axis]), clipped(it.label, 32)) for it in named])
        title = message("caption.range.active", text=title) if context.cloud.extras else title
        layers += series.group_marks(context, at_their_means(context, told_groups(context, plane)), plane)
    elif found := map_titles.strongest_grouping(names, [it for it in plane if it >= axis]):
        link, axis = found
        title = map_titles.overlap_title(names, link, axis)
        own = [it for it in context.description.groups if it.variable == link.variable]
        own.sort(key=lambda it: round(float(it.coord[axis]), 9))
        layers += series.group_marks(
            context, at_their_means(context, own if len(own) <= 3 else [own[0], own[-1]]), plane
        )
    else:
        title = map_titles.share_title(names, plane)
    bands = series.band_legend(context) if density is None else None
    return figure(context, "rows", plane, layers + extras, note, title, density=density, bands=bands)


def at_their_means(context: Context, groups: Sequence[Group]) -> list[Group]:
    """Among an MCA's answers, a group lies further out than the mean of its rows."""
    return [it.stretched(1 / context.structure.model.category_scale) for it in groups]


def biplot(context: Context, plane: Plane) -> Figure:
    structure = context.structure
    layers, density = series.row_layers(context, plane, labelled=6)
    longest = max(float(np.linalg.norm(series.at(it.coord, plane))) for it in structure.numbers)
    reach = 2 * float(structure.model.projection.deviations[list(plane)].max())
    layers += series.arrows(context, plane, structure.numbers, reach / (longest or 1))
    layers += series.marks(context, context.say("legend.categories"), "column", _answers(context, "active"), plane)
    layers += series.group_marks(context, told_groups(context, plane), plane)
    layers = [replace(it, points=[replace(point, band=0) for point in it.points]) for it in layers]
    hidden = len(structure.numbers) - series.MOST_ARROWS
    note = context.say("map.hidden_arrows", count=hidden) if hidden > 0 else ""
    return figure(context, "biplot", plane, layers, note, _columns_title(context, plane), density=density)


def answers_map(context: Context, plane: Plane) -> Figure:
    """The answers that build the plane are named. On a shared scale, each answer has a colour in place of lines."""
    entries, say = _answers(context, "active"), context.say
    named = {context.label(it) for it in series.best(context, entries, plane, _NAMED_ANSWERS)}
    scale = list(dict.fromkeys(it.category or "" for it in entries))
    sets: list[tuple[str, int | None, list[Category]]] = [(say("legend.answers"), None, entries)]
    if is_shared := len(scale) <= min(_SHARED_SCALE, len(entries) / 3):
        # Tone 1 is left to the groups.
        sets = [
            (clipped(name, 24), tone + bool(tone), [it for it in entries if it.category == name])
            for tone, name in enumerate(scale)
        ]
    layers = []
    for name, tone, own in sets:
        for layer in series.marks(context, name, "column", own, plane):
            points = [it if it.label in named else replace(it, priority=0) for it in layer.points]
            layers.append(replace(layer, tone=tone, points=points))
    layers += series.marks(context, say("legend.passive"), "passive", _answers(context, "passive"), plane)
    groups = told_groups(context, plane)
    is_stretched = bool(groups) and bool((context.structure.model.category_scale != 1).any())
    legend = say("legend.groups.stretched") * is_stretched
    layers += series.group_marks(context, groups, plane, name=legend, tone=1 if is_shared else None)
    hidden = sum(max(len(own) - series.MOST_MARKS, 0) for *_, own in sets)
    note = " ".join([say("map.hidden_marks", count=hidden)] * bool(hidden) + [say("map.stretched")] * is_stretched)
    title, bands = _columns_title(context, plane), series.band_legend(context)
    return figure(context, "answers", plane, layers, note, title, bands=bands)


def joint_map(context: Context, plane: Plane, full: bool) -> Figure:
    structure, table = context.structure, context.structure.contingency
    assert table is not None
    rows = context.names.variable(table.row_variable)
    columns = context.names.variable(table.column_variable) or context.say("legend.columns")
    layers = series.marks(context, rows, "row", table.rows, plane, ellipses=full and len(table.rows) <= 15)
    layers += series.marks(context, columns, "column", structure.categories("active"), plane)
    groups = series.notable_groups(context, plane, 8 if full else _TOLD_GROUPS)
    layers += series.group_marks(context, groups, plane, starred=full)
    if full:
        counted = structure.categories("supplementary", "passive")
        layers += series.marks(context, context.say("legend.supplementary_columns"), "passive", counted, plane)
        layers += series.extra_rows(context, plane)
    note = context.say("map.joint.note") if any(layer.ellipses for layer in layers) else ""
    hidden = max(len(table.rows) - series.MOST_MARKS, 0) + max(len(table.columns) - series.MOST_MARKS, 0)
    note = context.say("map.hidden_marks", count=hidden) if hidden else note
    axis = told_axis(context, plane)
    title = message("caption.nothing") if axis is None else map_titles.table_title(context.names, axis)
    return figure(context, "joint", plane, layers, note, title, bands=series.band_legend(context))
