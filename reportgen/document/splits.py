"""A short report for each value of the split column, and the page that links them. None names another value."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace

from reportgen.analysis.results import Split
from reportgen.core.distributions import LEVEL
from reportgen.document import maps, series
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import Ellipse, Point, Series
from reportgen.document.model import (
    Block,
    Callout,
    Document,
    Figure,
    Findings,
    KeyFigures,
    Links,
    Paragraph,
    Section,
    Table,
)
from reportgen.document.outline import cover
from reportgen.document.segments import differences_table
from reportgen.findings.axes import axis_finding
from reportgen.findings.names import clipped
from reportgen.findings.splits import split_findings
from reportgen.findings.summary import SMALL_SAMPLE, dated
from reportgen.message import message

INDEX = "index"
_LONGEST_STEM = 60
_RESERVED = {INDEX, "con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def file_stems(values: Sequence[str]) -> list[str]:
    """Names that are safe on every system, and distinct even where letter case is not told apart."""
    taken, stems = set(_RESERVED), []
    for value in values:
        plain = unicodedata.normalize("NFKD", value.casefold()).encode("ascii", "ignore").decode()
        stem = base = re.sub(r"[^a-z0-9]+", "-", plain)[:_LONGEST_STEM].strip("-") or "value"
        number = 1
        while stem in taken:
            number += 1
            stem = f"{base}-{number}"
        taken.add(stem)
        stems.append(stem)
    return stems


def _names_its_values(context: Context) -> bool:
    """Whether the axes are built on the split column, so that describing them would name other values."""
    table = context.analysis.table
    return table.split in (*table.active, table.classes)


def split_report(context: Context, split: Split) -> Document:
    structure, say, whole = context.structure, context.say, context.results.split_whole
    assert whole is not None
    value = clipped(split.value, 60)
    described = 0 if _names_its_values(context) else structure.described
    figures = [
        (say.number(split.n, "count"), say("split.key.rows", subjects=context.subjects, value=value)),
        (say.number(split.share, "percent"), say("split.key.share")),
        (say.number(whole.n, "count"), say("split.key.whole", subjects=context.subjects)),
    ]
    figures[1:1] = [(say.number(split.n_effective, "count"), say("key.effective"))] * context.results.data.weighted
    first: list[Block] = [
        KeyFigures(figures),
        Findings([context.finding(it) for it in split_findings(context.names, split, value, described)]),
    ]
    first += [_map(context, split, value)] if described else []
    small = split.n_effective < SMALL_SAMPLE
    verdict = [message("split.verdict"), *[message("split.verdict.small")] * small]
    first.append(
        Callout(
            "warning" if small else "info",
            say("verdict.label"),
            say("verdict.care" if small else "verdict.solid"),
            say.sentences(verdict),
        )
    )

    lines = split.differences[:PAGE_ROWS]
    table = differences_table(context, "differences", say("split.table", value=value), split, lines, clipped(value, 24))
    sections = [
        Section("findings", say("section.findings"), first),
        Section("differences", say("split.section.answers"), [table]),
    ]
    if described:
        told = [
            context.finding(dated(axis_finding(context.names, axis + 1), context.results)) for axis in range(described)
        ]
        blocks: list[Block] = [
            Paragraph(say("split.axes"), "lead"),
            *(Paragraph(text, heading=head) for head, text in told),
        ]
        columns = [
            context.column("axis", [str(axis + 1) for axis in range(described)]),
            context.column("mean_score", split.coord[:described].tolist(), "fixed"),
            context.column("all", whole.coord[:described].tolist(), "fixed"),
            context.column(
                "v_test", split.v_test[:described].tolist(), "fixed1", marked=(split.p[:described] < LEVEL).tolist()
            ),
        ]
        blocks += [Table("position", say("split.position", value=value), columns, note=say("table.differences.note"))]
        sections.append(
            Section("axes", say("split.section.axes"), [*blocks, Paragraph(say("method.assumptions"), "small")])
        )
    return cover(context, context.analysis.spec.shown_title, _subtitle(context, value), sections)


def _subtitle(context: Context, value: str) -> str:
    label = context.say("name.label", question=context.names.variable(context.analysis.table.split or ""), answer=value)
    waves = context.results.waves
    return (
        context.say("split.subtitle.wave", label=label, wave=context.analysis.latest_wave)
        if waves and context.analysis.latest_wave
        else label
    )


def _map(context: Context, split: Split, value: str) -> Figure:
    plane, whole, layers = maps.planes(context)[0], context.results.split_whole, []
    assert whole is not None
    for tone, (name, rows) in enumerate(((clipped(value, 40), split), (context.say("column.all"), whole))):
        (x, y), shape = series.at(rows.coord, plane), series.shape_on(rows.ellipses, plane)
        point = Point(x, y, name, 2 - tone, 0, context.say("hover.size", n=rows.n))
        layers.append(Series("", "group", [point], tone, ellipses=[] if shape is None else [Ellipse(x, y, shape)]))
    if not context.structure.contingency:
        # Answers give the two averages a scale. On the rows' map, each is at the centre of those who gave it.
        across, up = series.at(1 / context.structure.model.category_scale, plane)
        for layer in maps.plain_answers(context, plane, labelled=10):
            points = [replace(it, x=it.x * across, y=it.y * up, band=0, hover="") for it in layer.points if it.priority]
            layers += [Series(context.say("legend.answers") * (len(layers) == 2), "passive", points)] * bool(points)
    found = maps.figure(
        context, "split", plane, layers, context.say("map.groups.note") * (len(plane) > 1), compact=True
    )
    return replace(found, name="main")


def split_index(context: Context, stems: Sequence[str], formats: Collection[str]) -> Document:
    results, say = context.results, context.say
    links = [
        (split.value, say("hover.size", n=split.n), {it: f"{stem}.{it}" for it in formats})
        for split, stem in zip(results.splits, stems, strict=True)
    ]
    whole = (say("split.index.whole"), "", {it: f"../{context.analysis.spec.name}.{it}" for it in formats})
    blocks: list[Block] = [Links([whole, *links])]
    if skipped := results.withheld_splits:
        blocks.append(
            Paragraph(say("split.index.skipped", size=context.structure.model.min_group, values="; ".join(skipped)))
        )
    variable = context.names.variable(context.analysis.table.split or "")
    return cover(
        context,
        context.analysis.spec.shown_title,
        say("split.index", variable=variable),
        [Section("reports", say("split.index.section"), blocks)],
    )
