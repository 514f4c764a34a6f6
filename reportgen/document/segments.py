"""Segments: their sizes, their map and tree, and what sets each apart."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.model import Segmentation
from reportgen.analysis.describe.model import Difference, Segment, Subsample
from reportgen.core.clustering import nearest
from reportgen.document import maps, series
from reportgen.document.class_maps import regions_of
from reportgen.document.context import Context
from reportgen.document.figures import Grid, Point, Series, Tree
from reportgen.document.model import Block, Figure, Heading, Paragraph, Section, Table
from reportgen.findings.groups import distinctive
from reportgen.inference.distributions import LEVEL
from reportgen.text.message import message

_TRAITS = 6
_PROFILED = 12


def segments(context: Context) -> list[Section]:
    structure, found, say = context.structure, context.structure.segmentation, context.say
    if found is None or not structure.has_structure or len(context.description.segments) < 2:
        return []
    lead = [
        message(
            "segments.chosen" if found.chosen else "segments.asked",
            count=len(context.description.segments),
            subjects=context.subjects,
        ),
        message(f"segments.separation.{found.separation}"),
        message("segments.explained", share=found.explained, count=structure.axes.kept),
    ]
    method = [message("segments.method")]
    if found.on_centres:
        method.append(message("segments.on_centres", count=found.on_centres))
    names = [say("segment.name", segment=it.segment) for it in context.description.segments]
    tree = Tree(found.merges, [leaf - 1 for leaf in found.leaves], names, found.cut, say("tree.y"))
    blocks: list[Block] = [
        Paragraph(say.sentences(lead), "lead"),
        _map(context, found, names),
        Figure("tree", say("figure.tree", count=len(names)), tree, say("figure.tree.alt"), say.sentences(method)),
    ]
    for name, segment in zip(names, context.description.segments, strict=True):
        title = say("segment.title", name=name, share=segment.share, n=segment.n, subjects=context.subjects)
        traits = distinctive(context.names, segment, _TRAITS)
        table = differences_table(context, f"segment_{segment.segment}", title, segment, traits, say("column.segment"))
        if segment.segment > _PROFILED:
            blocks.append(replace(table, shown=0))
        elif traits:
            notes = _members(context, segment)
            if segment.segment == 1:
                notes.append(table.note)
            blocks.append(replace(table, note=" ".join(notes)))
        else:
            blocks += [Heading(title), Paragraph(say("segment.average")), table]
    return [Section("segments", say("section.segments"), blocks)]


def _members(context: Context, segment: Segment) -> list[str]:
    """The named rows nearest to the segment's centre."""
    kept, dots = context.structure.axes.kept, context.cloud.dots or ()
    own = [dot for dot in dots if dot.label and dot.segment == segment.segment]
    own.sort(key=lambda dot: round(float(np.linalg.norm((dot.coord - segment.coord)[:kept])), 9))
    return [context.say("segment.members", count=len(own), rows=[dot.label for dot in own])] if own else []


def differences_table(
    context: Context, name: str, title: str, part: Subsample, first: Sequence[Difference], heading: str
) -> Table:
    """The page shows `first`; the workbook has the rest after them."""
    say, chosen = context.say, set(first)
    lines = [*first, *(it for it in part.differences if it not in chosen)]
    values = [it.v_test for it in lines]
    columns = [
        context.column("element", [context.label(it) for it in lines]),
        context.figures(heading, [(it.variable, it.category, it.value) for it in lines]),
        context.figures(say("column.all"), [(it.variable, it.category, it.overall) for it in lines]),
        context.column(
            "v_test", values, "fixed1", bar=max(map(abs, values), default=0) or 1, marked=[it.p < LEVEL for it in lines]
        ),
    ]
    return Table(name, title, columns, note=say("table.differences.note"), shown=len(first))


def _map(context: Context, found: Segmentation, names: list[str]) -> Figure:
    plane, dots, layers = context.planes[0], context.cloud.dots, []
    # With two axes at most, the segments' borders lie on this very map.
    flat = found.centres.shape[1] <= 2 and dots is None
    for tone, (name, segment) in enumerate(zip(names, context.description.segments, strict=True)):
        own = [dot for dot in dots or () if dot.segment == segment.segment]
        points = [replace(point, band=1) for point in series.dot_points(context, own, plane, labelled=3)]
        if points:
            layers.append(Series(name, "row", points, tone))
        x, y = series.at(segment.coord, plane)
        outline = series.outline_of(segment, plane) if dots is None and not flat else []
        label = context.say("segment.label", name=name, share=segment.share)
        hover = context.say("hover.size", n=segment.n)
        layers.append(Series("", "group", [Point(x, y, label, 1 + segment.share, 0, hover)], tone, ellipses=outline))
    density = Grid(*context.cloud.densities[plane]) if dots is None else None
    note = context.say("map.segments.note") if any(layer.ellipses for layer in layers) else ""
    regions = regions_of(context, plane, lambda it: nearest(it, found.centres), found.centres) if flat else None
    return maps.figure(context, "segments", plane, layers, note, density=density, regions=regions)
