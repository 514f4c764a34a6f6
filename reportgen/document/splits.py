"""A short report for each value of the split column, and the page that links them. None names another value."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace

from reportgen.analysis.describe.model import Position, Split
from reportgen.document import maps, series
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import Point, Series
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
from reportgen.findings.axes import end_sentences
from reportgen.findings.splits import split_findings
from reportgen.findings.verdict import SMALL_SAMPLE
from reportgen.inference.distributions import LEVEL
from reportgen.text.labels import clipped
from reportgen.text.message import message

INDEX = "index"
_LONGEST_STEM = 60
_PLAIN = re.compile(r"[a-z0-9]+([ ,.&/'’–(_-]+[a-z0-9]+)*[.)]?")
"""Words and what stands between them. A value with anything else, such as "C++", would lose it in its stem."""
_RESERVED = {INDEX, "con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def file_stems(values: Sequence[str]) -> list[str]:
    """Names that are safe on every system. Each follows from its value, so a link never comes to open another's."""
    stems = list(map(_stem, values))
    return [
        _with_digest(stem, value) if stems.count(stem) > 1 else stem for stem, value in zip(stems, values, strict=True)
    ]


def _stem(value: str) -> str:
    unaccented = "".join(it for it in unicodedata.normalize("NFKD", value.casefold()) if not unicodedata.combining(it))
    stem = re.sub(r"[^a-z0-9]+", "-", unaccented.replace("’", ""))[:_LONGEST_STEM].strip("-")
    is_faithful = _PLAIN.fullmatch(unaccented) and len(value) <= _LONGEST_STEM and stem not in _RESERVED
    return stem if is_faithful else _with_digest(stem or "value", value)


def _with_digest(stem: str, value: str) -> str:
    return f"{stem}-{hashlib.sha256(unicodedata.normalize('NFC', value).encode()).hexdigest()[:8]}"


def _names_its_values(context: Context) -> bool:
    """Whether the axes are built on the split column, so that describing them would name other values."""
    table = context.provenance
    return table.split in (*table.active, table.classes)


def _without_its_own_groups(context: Context, split: Split) -> Split:
    """A group that is defined on the split column is made of its values, and is often named after one."""
    spec, table = context.spec, context.provenance
    column = {(name or "").casefold() for name in (spec.split, table.split)}
    labels = {name for name, it in spec.supplementary.groups.items() if column & set(map(str.casefold, it))}
    own = {group for group in table.groups if context.structure.variables[group].label in labels}
    return replace(split, differences=[it for it in split.differences if it.variable not in own])


def split_report(context: Context, split: Split) -> Document:
    split = _without_its_own_groups(context, split)
    say, whole, value = context.say, context.results.split_whole, clipped(split.value, 60)
    assert whole is not None
    described = 0 if _names_its_values(context) else context.structure.described
    findings = Findings([context.finding(it) for it in split_findings(context.names, split, value, described)])
    first: list[Block] = [_key_figures(context, split, whole, value), findings]
    if described:
        first.append(_map(context, split, whole, value))
    lines = split.differences[:PAGE_ROWS]
    table = differences_table(context, "differences", say("split.table", value=value), split, lines, clipped(value, 24))
    sections = [
        Section("findings", say("section.findings"), [*first, _verdict(context, split)]),
        Section("differences", say("split.section.answers"), [table]),
    ]
    if described:
        sections.append(_axes(context, split, whole, value))
    return cover(context, context.spec.shown_title, _subtitle(context, value), sections)


def _key_figures(context: Context, split: Split, whole: Position, value: str) -> KeyFigures:
    say = context.say
    figures = [(say.number(split.n, "count"), say("split.key.rows", subjects=context.subjects, value=value))]
    if context.results.data.weighted:
        figures.append((say.number(split.n_effective, "count"), say("split.key.effective")))
    figures.append((say.number(split.share, "percent"), say("split.key.share")))
    figures.append((say.number(whole.n, "count"), say("split.key.whole", subjects=context.subjects)))
    return KeyFigures(figures)


def _verdict(context: Context, split: Split) -> Callout:
    say, overall, doubts = context.say, context.interpretation.verdict, []
    if context.structure.has_structure and overall.severity != "info":
        # The axes and the data are those of the main report, and so are its doubts.
        doubts.append(overall.sentences[-1])
    if split.n_effective < SMALL_SAMPLE:
        doubts.append(message("split.verdict.small"))
    text = say.sentences([*doubts, message("verdict.no_cause")])
    return Callout("warning" if doubts else "info", say("verdict.label"), say("split.verdict"), text)


def _axes(context: Context, split: Split, whole: Position, value: str) -> Section:
    say, count = context.say, context.structure.described
    blocks: list[Block] = [Paragraph(say("split.axes"), "lead")]
    for axis in range(1, count + 1):
        headline, text = context.axis(axis - 1), context.say.sentences(end_sentences(context.names, axis))
        blocks.append(Paragraph(text, heading=headline))
    columns = [
        context.column("axis", [str(axis + 1) for axis in range(count)]),
        context.column("mean_score", split.coord[:count].tolist(), "fixed"),
        context.column("all", whole.coord[:count].tolist(), "fixed"),
        context.column("v_test", split.v_test[:count].tolist(), "fixed1", marked=(split.p[:count] < LEVEL).tolist()),
    ]
    blocks.append(Table("position", say("split.position", value=value), columns, note=say("table.differences.note")))
    return Section("axes", say("split.section.axes"), [*blocks, Paragraph(context.assumptions, "small")])


def _subtitle(context: Context, value: str) -> str:
    label = context.say("name.label", question=context.names.variable(context.provenance.split or ""), answer=value)
    if context.provenance.wave and context.description.wave:
        return context.say("split.subtitle.wave", label=label, wave=context.description.wave)
    return label


def _map(context: Context, split: Split, whole: Position, value: str) -> Figure:
    plane, layers = context.planes[0], []
    for tone, (name, rows) in enumerate(((clipped(value, 40), split), (context.say("column.all"), whole))):
        point = Point(*series.at(rows.coord, plane), name, 2 - tone, 0, context.say("hover.size", n=rows.n))
        layers.append(Series("", "group", [point], tone, ellipses=series.ellipses_of([rows], plane)))
    if not context.structure.contingency:
        # Answers give the two averages a scale. On the rows' map, each is at the centre of those who gave it.
        across, up = series.at(1 / context.structure.model.category_scale, plane)
        named = [it for layer in maps.plain_answers(context, plane, labelled=10) for it in layer.points if it.priority]
        if points := [replace(it, x=it.x * across, y=it.y * up, band=0, hover="") for it in named]:
            layers.append(Series(context.say("legend.answers"), "passive", points))
    note = context.say("map.groups.note") if len(plane) > 1 else ""
    return replace(maps.figure(context, "split", plane, layers, note, compact=True), name="main")


def split_index(context: Context, stems: Sequence[str], formats: Collection[str]) -> Document:
    results, say = context.results, context.say
    links = [
        (split.value, say("hover.size", n=split.n), {it: f"{stem}.{it}" for it in formats})
        for split, stem in zip(results.splits, stems, strict=True)
    ]
    whole = (say("split.index.whole"), "", {it: f"../{context.spec.name}.{it}" for it in formats})
    blocks: list[Block] = [Links([whole, *links])]
    if skipped := results.withheld_splits:
        blocks.append(
            Paragraph(say("split.index.skipped", size=context.structure.model.min_group, values="; ".join(skipped)))
        )
    variable = context.names.variable(context.provenance.split or "")
    return cover(
        context,
        context.spec.shown_title,
        say("split.index", variable=variable),
        [Section("reports", say("split.index.section"), blocks)],
    )
