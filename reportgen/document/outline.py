"""The order of the report's sections, and the analyst's choices among them."""

from collections.abc import Callable
from dataclasses import replace

from reportgen.document import appendix, axes, changes, classes, data, front, groups, planes, segments
from reportgen.document.context import Context
from reportgen.document.model import Document, Look, Paragraph, Section
from reportgen.spec.model import SectionName
from reportgen.text.labels import clipped

PARTS: dict[SectionName, tuple[Callable[[Context], list[Section]], ...]] = {
    "findings": (front.findings,),
    "changes": (changes.changes,),
    "data": (data.data,),
    "scree": (axes.scree,),
    "axes": (axes.axes,),
    "planes": (planes.planes,),
    "groups": (classes.classes, groups.groups),
    "segments": (segments.segments,),
    "cautions": (front.cautions,),
    "appendix": (appendix.appendix,),
}


def cover(context: Context, title: str, subtitle: str, sections: list[Section]) -> Document:
    spec = context.spec
    report = spec.report
    logo, templates = (spec.resolve(path) if path else None for path in (report.logo, report.templates))
    source = context.say("cover.source", source=report.source) if report.source else ""
    return Document(
        title, subtitle, source, spec.language, sections, Look(report.colour, report.paper, logo, templates)
    )


def outline(context: Context) -> Document:
    spec, sections = context.spec, []
    for part, builders in PARTS.items():
        if spec.report.sections is not None and part not in spec.report.sections:
            continue
        built = [section for build in builders for section in build(context)]
        if built and (note := spec.report.notes.get(part)):
            built[0] = replace(built[0], blocks=[*built[0].blocks, Paragraph(note, "note", context.say("cover.note"))])
        sections += built
    method = context.say(f"cover.method.{context.structure.method}")
    subtitle = spec.report.subtitle or clipped(context.names.grid_question, 200) or method
    return cover(context, spec.shown_title, subtitle, sections)
