"""What goes together: each axis in words, and the main map with its guide."""

from heapq import nlargest

from reportgen.analysis.axes.model import SIGNS, Side
from reportgen.document.context import Context
from reportgen.document.guides import guide
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Definitions, Paragraph, Section
from reportgen.findings.axes import axis_sentences

_FURTHEST = 5


def structure(context: Context) -> list[Section]:
    found, say = context.structure, context.say
    if not found.has_structure:
        return []
    axes = [
        (
            context.named_axis(axis),
            say.sentences(axis_sentences(context.material, axis + 1, _rows_at_ends(context, axis))),
        )
        for axis in range(found.described)
    ]
    main = main_map(context)
    lead = Paragraph(say("structure.lead", count=found.axes.kept), "lead")
    blocks: list[Block] = [lead, Definitions(axes), main.figure, guide(context, main)]
    return [Section("structure", say("section.structure"), blocks)]


def _rows_at_ends(context: Context, axis: int) -> dict[Side, list[str]]:
    if context.structure.contingency:
        return {}
    dots = [dot for dot in context.cloud.dots or () if dot.label and dot.cos2[axis] >= context.names.traits.readable]
    centre, ends = context.structure.model.projection.means[axis], {}
    for side, sign in SIGNS.items():
        beyond = [dot for dot in dots if (dot.coord[axis] - centre) * sign > 0]
        ends[side] = [dot.label for dot in nlargest(_FURTHEST, beyond, key=lambda it: abs(it.coord[axis] - centre))]
    return ends
