"""A section for each plane: its maps, each with a guide that reads one real point aloud."""

import math
from collections.abc import Sequence

from reportgen.analysis.describe.cloud import Dot
from reportgen.document import series
from reportgen.document.context import Context
from reportgen.document.figures import Map
from reportgen.document.map_choice import plane_maps
from reportgen.document.model import Block, Figure, Paragraph, Section
from reportgen.document.series import Plane
from reportgen.findings.labels import Text
from reportgen.methods.points import Element
from reportgen.text.message import Message, message


def planes(context: Context) -> list[Section]:
    if not context.structure.has_structure:
        return []
    chosen = context.planes
    if asked := context.spec.report.planes:
        chosen = [plane for plane in chosen if len(plane) == 1 or (plane[0] + 1, plane[1] + 1) in asked]
    return [_plane(context, plane) for plane in chosen]


def _plane(context: Context, plane: Plane) -> Section:
    say, numbers = context.say, [axis + 1 for axis in plane]
    blocks: list[Block] = []
    none_kept = min(plane) >= context.structure.axes.kept
    if none_kept:
        blocks.append(Paragraph(say("plane.none_kept", axes=numbers), "lead"))
    elif max(plane) >= context.structure.axes.kept:
        blocks.append(Paragraph(say("plane.not_kept", axis=max(numbers)), "lead"))
    for figure in plane_maps(context, plane):
        blocks.append(figure)
        if not none_kept:
            blocks.append(Paragraph(say.sentences(_guide(context, figure, plane)), "guide", say("guide.heading")))
    name = "-".join(["plane", *map(str, numbers)])
    return Section(name, say("section.plane", count=len(plane), axes=numbers), blocks)


def _position(context: Context, key: str, element: Text, point: Element | Dot, plane: Plane) -> Message:
    coord, cos2 = point.coord, point.cos2
    axis = max(plane, key=lambda it: (it < context.structure.described, cos2[it]))
    if key == "row" and axis >= context.structure.described:
        # Such an axis has no named ends.
        key, element = "mark", message("name.quoted", text=element)
    centre = context.structure.model.projection.means[axis] if key == "row" else 0
    end = context.names.side(axis + 1, "positive" if coord[axis] > centre else "negative")
    figures = {"value": float(coord[axis]), "share": series.quality(cos2, plane)}
    return message(f"guide.point.{key}", element=element, axis=axis + 1, end=end, **figures)


def _clearest(context: Context, key: str, entries: Sequence[Element], plane: Plane) -> list[Message]:
    if not entries:
        return []
    best = max(entries, key=lambda it: series.importance(context, it, plane) * series.quality(it.cos2, plane))
    return [_position(context, key, context.phrase(best), best, plane)]


def _guide(context: Context, figure: Figure, plane: Plane) -> list[Message]:
    kind, structure = figure.name.partition("_")[0], context.structure
    active = structure.active
    sentences = [message(f"guide.{kind}", subjects=context.subjects)]
    if isinstance(figure.chart, Map) and any(layer.paths for layer in figure.chart.series):
        sentences.append(message("guide.paths"))
    if kind in ("circle", "arrows"):
        sentences += _clearest(context, kind, [it for it in active if it.category is None], plane)
        if structure.discrimination:
            sentences.append(message("guide.oblique"))
    elif kind == "rows":
        if context.cloud.dots is None:
            sentences = [message("guide.density", subjects=context.subjects)]
        if named := [dot for dot in context.cloud.dots or () if dot.label]:
            dot = max(named, key=lambda it: series.quality(it.cos2, plane) * math.hypot(*series.at(it.coord, plane)))
            sentences.append(_position(context, "row", dot.label, dot, plane))
        elif context.names.traits.rows_share_map:
            sentences += _clearest(context, "mark", [it for it in active if it.category is not None], plane)
    elif kind == "classes":
        sentences += _clearest(context, "mark", context.description.classes, plane)
    else:
        sentences += _clearest(context, "mark", structure.contingency.rows if structure.contingency else active, plane)
    return sentences
