"""What goes together: each axis in words, and the main map with its guide."""

from reportgen.document.context import Context
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Paragraph, Section
from reportgen.findings.axes import axis_sentences

_TOLD = 4


def structure(context: Context) -> list[Section]:
    found, say = context.structure, context.say
    if not found.has_structure:
        return []
    lead = say("structure.lead", count=found.axes.kept)
    blocks: list[Block] = [Paragraph(lead, "lead")]
    for axis in range(1, min(found.described, _TOLD) + 1):
        name = context.names.given(axis, "name")
        title = say("section.axis.named", axis=axis, name=name) if name else context.axis(axis - 1)
        blocks.append(Paragraph(say.sentences(axis_sentences(context.names, axis)), heading=f"{title}."))
    return [Section("structure", say("section.structure"), [*blocks, main_map(context)])]
