"""Segments: a card for each, all of them side by side, and their map. Their tree goes with the method."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from reportgen.analysis.axes.model import Segmentation
from reportgen.analysis.describe.model import Difference, Subsample
from reportgen.core.clustering import nearest
from reportgen.document import maps, series
from reportgen.document.class_maps import regions_of
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.differences import Row, crosstab, summary_rows
from reportgen.document.figures import Grid, Point, Series, Tree
from reportgen.document.model import Block, Cards, Figure, Heading, Paragraph, Section, Table, TableColumn
from reportgen.document.segment_cards import card
from reportgen.findings.segment_traits import segment_traits
from reportgen.findings.segments import segment_name, separation, separation_title
from reportgen.inference.distributions import LEVEL
from reportgen.text.message import message


def segments(context: Context) -> list[Section]:
    structure, found, say = context.structure, context.structure.segmentation, context.say
    if found is None or not structure.has_structure or len(found.centres) < 2:
        return []
    shown = context.description.segments
    lead = [
        message(
            "segments.chosen" if found.chosen else "segments.asked", count=len(found.centres), subjects=context.subjects
        )
    ]
    if absent := len(found.centres) - len(shown):
        lead.append(message("segments.absent" if shown else "segments.absent.all", count=absent))
    if not shown:
        return [Section("segments", say("section.segments"), [Paragraph(say.sentences(lead), "lead")])]
    lead += [message("segments.made")] * (not all(str(it.segment) in found.names for it in shown))
    cards = Cards([card(context, it) for it in shown], (say("segment.this"), context.everyone))
    blocks: list[Block] = [
        Paragraph(say.sentences(lead), "lead"),
        cards,
        *_side_by_side(context, found),
        Heading(say("segments.separation")),
        Paragraph(say.sentences(separation(context.names))),
        _map(context, found),
    ]
    for segment in shown:
        name = _name(context, segment.segment)
        title = say("segment.title", name=name, share=segment.share, n=segment.n, subjects=context.subjects)
        blocks.append(
            differences_table(context, f"segment_{segment.segment}", title, segment, [], say("column.segment"))
        )
    return [Section("segments", say("section.segments"), blocks)]


def method(context: Context) -> list[Block]:
    found, say = context.structure.segmentation, context.say
    if found is None or not context.structure.has_structure or len(found.centres) < 2:
        return []
    about = [message("segments.method")]
    about += [message("segments.on_centres", count=found.on_centres)] if found.on_centres else []
    names = [_name(context, number + 1) for number in range(len(found.centres))]
    tree = Tree(found.merges, [leaf - 1 for leaf in found.leaves], names, found.cut, say("tree.y"))
    title = say("segments.explained", share=found.explained, count=context.structure.axes.kept)
    measured = context.fitted(say("figure.tree", count=len(names)))
    return [Figure("tree", title, tree, say("figure.tree.alt"), say.sentences(about), measured)]


def _name(context: Context, number: int) -> str:
    return context.say.word(segment_name(context.names, number))


def _side_by_side(context: Context, found: Segmentation) -> list[Block]:
    title, by = context.say("table.segments"), found.variable
    if table := context.structure.contingency:
        # A table of counts has no cells by group.
        shares = [
            {it.category: it for it in segment.differences if it.variable == table.column_variable}
            for segment in context.description.segments
        ]
        lines = [shares[0][it] for it in table.columns if all(it in own for own in shares)]
        columns = [context.column("element", [context.label(it) for it in lines])]
        columns.append(context.column("all", [it.overall for it in lines], "percent"))
        for segment, own in zip(context.description.segments, shares, strict=True):
            columns.append(
                TableColumn(_name(context, segment.segment), [own[it.category].value for it in lines], "percent")
            )
        return [Table("segments", title, columns, shown=PAGE_ROWS)] if lines else []
    if by not in context.questions.groups:
        return []
    whole = crosstab(context, "segments", title, _rows(context, by), [by])
    return [replace(whole, columns=[replace(it, group="") for it in whole.columns])]


def _rows(context: Context, by: str) -> list[Row]:
    """Each battery's leading figure, theme by theme; then its other end, if that is what sets a segment apart."""
    *rows, base = summary_rows(context, [by])
    told = {
        it.key[:2] for part in context.description.segments for it in segment_traits(context.names, part.segment, 1)
    }
    for battery in (it for it in context.questions.batteries if it.kind == "scale"):
        first = battery.questions[0]
        for figure in first.quoted[1:]:
            if any((it.name, figure) in told for it in battery.questions):
                heading = context.names.measured(first.name, figure, alone=True)
                rows.append((context.say.sentences([heading]), "heading", None, None))
                rows += [(context.variable(it.name), None, it.name, figure) for it in battery.questions]
    items = [item for theme in context.structure.told_themes for item in theme.items]
    places: dict[str | None, int] = {item: place for place, item in enumerate(items)}
    runs = (list(run) for _, run in groupby(rows, key=lambda row: row[1]))
    return [*(row for run in runs for row in sorted(run, key=lambda it: places.get(it[2], len(places)))), base]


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


def _map(context: Context, found: Segmentation) -> Figure:
    plane, dots, layers = context.planes[0], context.cloud.dots, []
    # With two axes at most, the segments' borders lie on this very map.
    flat = found.centres.shape[1] <= 2 and dots is None
    for segment in context.description.segments:
        tone, name = segment.segment - 1, _name(context, segment.segment)
        own = [dot for dot in dots or () if dot.segment == segment.segment]
        points = [replace(point, band=1) for point in series.dot_points(context, own, plane, labelled=3)]
        if points:
            layers.append(Series("", "row", points, tone))
        x, y = series.at(segment.coord, plane)
        outline = series.outline_of(segment, plane) if dots is None and not flat else []
        label = context.say("segment.label", name=name, share=segment.share)
        hover = context.say("hover.size", n=segment.n)
        layers.append(Series("", "group", [Point(x, y, label, 1 + segment.share, 0, hover)], tone, ellipses=outline))
    density = Grid(*context.cloud.densities[plane]) if dots is None else None
    notes = [context.say("map.segments.note")] * any(layer.ellipses for layer in layers)
    notes += [context.say("map.segments.partial", count=found.centres.shape[1])] * (found.centres.shape[1] > 2)
    notes += [context.say("map.segments.tints")] * flat
    regions = regions_of(context, plane, lambda it: nearest(it, found.centres), found.centres) if flat else None
    title = separation_title(context.names)
    return maps.figure(context, "segments", plane, layers, " ".join(notes), title, density=density, regions=regions)
