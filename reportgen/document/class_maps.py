"""The map of the classes, and the regions that a rule assigns to each."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats, Integers, in_cache
from reportgen.document import series
from reportgen.document.context import Context
from reportgen.document.figures import Grid, Point, Series, group_tone
from reportgen.document.maps import figure, told_axis, within_frame
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.findings.map_titles import classes_title, range_title
from reportgen.text.message import Message, message

_REGION_CELLS = 700
_OUTLINED_CLASSES = 12


def class_map(context: Context, plane: Plane, regions: bool) -> Figure:
    structure, found, dots = context.structure, context.structure.discrimination, context.cloud.dots
    assert found is not None
    layers = []
    crowded = len(found.classifier.classes) > _OUTLINED_CLASSES
    # The latest wave may lack a class of the rule's, or have a new one.
    order = list(dict.fromkeys([*found.classifier.classes, *(it.category for it in context.description.classes)]))
    tones = [group_tone(at, len(order)) for at in range(len(order))]
    for centre in context.description.classes:
        tone = tones[order.index(centre.category)]
        name, (x, y) = context.answer(found.variable, centre.category), series.at(centre.coord, plane)
        own = [dot for dot in dots or () if dot.true_class == centre.category]
        points = [replace(point, band=1) for point in series.dot_points(context, own, plane, labelled=0)]
        if points:
            layers.append(Series(name, "row", points, tone))
        outline = [] if crowded else series.outline_of(centre, plane)
        hover = context.say("hover.size", n=centre.n)
        label = name + series.LOW_BASE_MARK * (regions and context.is_low(centre.n))
        layers.append(Series("", "group", [Point(x, y, label, 1 + centre.share, 0, hover)], tone, ellipses=outline))
    density = Grid(*context.cloud.densities[plane]) if dots is None else None
    note = context.say("map.classes.note") if len(plane) > 1 and not crowded else ""
    if not regions or plane != context.planes[0]:
        return figure(context, "classes", plane, layers, note, _ends_title(context, plane), density=density)
    extras, off_frame = within_frame(context, series.extra_rows(context, plane), plane)
    key = "map.regions.note" if structure.axes.kept <= 2 else "map.regions.note.partial"
    note = f"{note} {context.say(key)} {off_frame}".strip()
    rule = found.classifier.first(2)
    grid = regions_of(context, plane, lambda places: np.take(tones, rule.predict(places)), rule.centres)
    title = classes_title(context.names)
    return figure(context, "regions", plane, layers + extras, note, title, density=density, regions=grid)


def _ends_title(context: Context, plane: Plane) -> Message:
    if (axis := told_axis(context, plane)) is None or len(classes := context.description.classes) < 2:
        return message("caption.nothing")
    placed = [(float(it.coord[axis]), context.names.group(it.variable, it.category)) for it in classes]
    return range_title(context.names, axis, placed)


def regions_of(context: Context, plane: Plane, assign: Callable[[Floats], Integers], centres: Floats) -> Grid:
    """Which tone each place on the first plane is given, over more ground than any frame shows."""
    projection = context.structure.model.projection.first(2)
    furthest = float(np.abs(centres[:, :2] - projection.means[: centres.shape[1]]).max())
    reach = 2 * furthest + 8 * float(projection.deviations.max())
    (x, y), line = series.at(projection.means, plane), np.linspace(-reach, reach, _REGION_CELLS)
    xs, ys = np.meshgrid(x + line, y + line if len(plane) > 1 else np.zeros(1))
    places = np.array([xs.ravel(), ys.ravel()])[: centres.shape[1]]
    # A rule scores each place against every class, so it is given a few places at a time.
    tones = np.concatenate([assign(places[:, run]) for run in in_cache(xs.size, len(centres))])
    return Grid(tones.reshape(xs.shape).astype(np.intp), (x - reach, x + reach, y - reach, y + reach))
