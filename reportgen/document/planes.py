"""The maps that follow the main one, plane by plane."""

from dataclasses import replace

from reportgen.document.context import Context
from reportgen.document.guides import example, guide
from reportgen.document.map_choice import main_kind, plane_maps
from reportgen.document.model import Block, Paragraph, Section


def planes(context: Context) -> list[Section]:
    if not context.structure.has_structure:
        return []
    say, chosen, kept = context.say, context.planes, context.structure.axes.kept
    if asked := context.spec.report.planes:
        chosen = [plane for plane in chosen if len(plane) == 1 or (plane[0] + 1, plane[1] + 1) in asked]
    follows_main = context.has_part("structure", "axes")
    blocks: list[Block] = []
    guided = {main_kind(context)} if follows_main else set()
    for plane in chosen:
        numbers, drawn = [axis + 1 for axis in plane], plane_maps(context, plane, with_main=not follows_main)
        if drawn and max(plane) >= kept:
            key = "plane.none_kept" if min(plane) >= kept else "plane.not_kept"
            blocks.append(Paragraph(say(key, axes=numbers, axis=max(numbers)), "lead"))
        for one in drawn:
            if min(plane) >= kept:
                blocks.append(one.figure)
            elif one.kind in guided:
                # The reader has been told how to read this kind of map.
                note = f"{say.sentences(example(context, one))} {one.figure.note}".strip()
                blocks.append(replace(one.figure, note=note))
            else:
                blocks += [one.figure, guide(context, one)]
                guided.add(one.kind)
    return [Section("planes", say("section.planes.more" if follows_main else "section.planes"), blocks)] * bool(blocks)
