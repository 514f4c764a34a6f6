"""The order of the report's sections, and the analyst's choices among them."""

from collections.abc import Callable
from dataclasses import replace

from reportgen.document import (
    answers,
    appendix,
    axes,
    changes,
    classes,
    data,
    differences,
    front,
    groups,
    planes,
    segments,
    structure,
    themes,
)
from reportgen.document.context import Context
from reportgen.document.model import Document, Figure, Look, Paragraph, Section, Table
from reportgen.spec.model import SectionName

Builder = Callable[[Context], list[Section]]
PARTS: list[tuple[Builder, tuple[SectionName, ...], bool]] = [
    (front.findings, ("findings",), True),
    (answers.answers, ("answers", "data"), True),
    (changes.changes, ("changes",), True),
    (differences.differences, ("differences", "groups"), True),
    (themes.themes, ("structure", "axes"), False),
    (classes.classes, ("groups",), False),
    (structure.structure, ("structure", "axes"), False),
    (planes.planes, ("planes",), False),
    (groups.groups, ("groups",), True),
    (segments.segments, ("segments",), True),
    (front.cautions, ("cautions",), False),
    (data.data, ("data",), False),
    (axes.scree, ("scree",), False),
    (axes.axes, ("axes",), False),
    (appendix.appendix, ("appendix",), False),
]
"""Each part, the names that ask for it under `report.sections`, and whether it is about the latest wave."""


def cover(context: Context, title: str, subtitle: str, sections: list[Section]) -> Document:
    spec = context.spec
    report = spec.report
    files = (spec.resolve(path) if path else None for path in (report.logo, report.templates, report.slides))
    source = context.say("cover.source", source=report.source) if report.source else ""
    return Document(title, subtitle, source, spec.language, sections, Look(report.colour, report.paper, *files))


def outline(context: Context) -> Document:
    spec, sections, notes = context.spec, [], dict(context.spec.report.notes)
    # A table of counts is itself the answers, and comes before its maps.
    first = (front.findings, answers.answers, data.data) if context.structure.contingency else ()
    for build, names, is_latest in sorted(PARTS, key=lambda part: part[0] not in first):
        if not context.has_part(*names):
            continue
        date = context.of_latest if is_latest else context.of_reference
        built = [
            replace(it, blocks=[date(block) if isinstance(block, Table | Figure) else block for block in it.blocks])  # type: ignore[type-var]
            for it in build(context)
        ]
        if built and (note := notes.pop(names[0], None)):
            built[0] = replace(built[0], blocks=[*built[0].blocks, Paragraph(note, "note", context.say("cover.note"))])
        sections += built
    subtitle = spec.report.subtitle or front.subtitle(context)
    return replace(cover(context, spec.shown_title, subtitle, sections), fieldwork=front.fieldwork(context))
