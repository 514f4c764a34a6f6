"""A section for each plane, with the maps that follow the main one."""

from reportgen.document.context import Context
from reportgen.document.guides import guide
from reportgen.document.map_choice import plane_maps
from reportgen.document.model import Block, Paragraph, Section
from reportgen.document.series import Plane


def planes(context: Context) -> list[Section]:
    if not context.structure.has_structure:
        return []
    chosen = context.planes
    if asked := context.spec.report.planes:
        chosen = [plane for plane in chosen if len(plane) == 1 or (plane[0] + 1, plane[1] + 1) in asked]
    guided: set[str] = set()
    return [section for plane in chosen for section in _plane(context, plane, guided)]


def _plane(context: Context, plane: Plane, guided: set[str]) -> list[Section]:
    """`guided` holds the kinds of map that the reader has already been told how to read."""
    say, numbers = context.say, [axis + 1 for axis in plane]
    if not (drawn := plane_maps(context, plane)):
        return []
    blocks: list[Block] = []
    none_kept = min(plane) >= context.structure.axes.kept
    if none_kept:
        blocks.append(Paragraph(say("plane.none_kept", axes=numbers), "lead"))
    elif max(plane) >= context.structure.axes.kept:
        blocks.append(Paragraph(say("plane.not_kept", axis=max(numbers)), "lead"))
    for one in drawn:
        blocks += [one.figure, *([] if none_kept else guide(context, one, one.kind not in guided))]
        guided.add(one.kind)
    name = "-".join(["plane", *map(str, numbers)])
    return [Section(name, say("section.plane", count=len(plane), axes=numbers), blocks)]
