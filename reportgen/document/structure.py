"""What goes together: each axis in words, and the main map with its guide."""

from reportgen.document.context import Context
from reportgen.document.map_choice import main_map
from reportgen.document.model import Block, Definitions, Paragraph, Section
from reportgen.findings.axes import axis_sentences

_TOLD = 4


def structure(context: Context) -> list[Section]:
    found, say = context.structure, context.say
    if not found.has_structure:
        return []
    lead = say("structure.lead", count=found.axes.kept)
    axes = []
    for axis in range(1, min(found.described, _TOLD) + 1):
        name = context.names.given(axis, "name")
        title = say("section.axis.named", axis=axis, name=name) if name else context.axis(axis - 1)
        axes.append((title, say.sentences(axis_sentences(context.names, axis))))
    blocks: list[Block] = [Paragraph(lead, "lead"), Definitions(axes), main_map(context)]
    return [Section("structure", say("section.structure"), blocks)]
