"""Supplementary groups and variables: their sizes, their positions and how sure those are."""

from collections.abc import Sequence

from reportgen.document import maps, series
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import Point, Series
from reportgen.document.model import Block, Figure, Section, Table, TableColumn
from reportgen.findings.groups import is_notable
from reportgen.findings.map_titles import groups_title
from reportgen.methods.points import Group, Number
from reportgen.text.labels import clipped

_ALL_GROUPS, _MAPPED_GROUPS = 6, 10


def groups(context: Context) -> list[Section]:
    structure, say = context.structure, context.say
    categories, numbers = context.description.groups, context.description.numbers
    if not (categories or numbers) or not structure.has_structure:
        return []
    blocks: list[Block] = []
    if categories:
        blocks += [_map(context, categories), *_group_tables(context, categories)]
    if numbers:
        columns = [
            context.column("variable", [context.label(it) for it in numbers]),
            context.column("n", [it.n for it in numbers], "count"),
        ]
        columns += by_axis(context, numbers, "coord", "coord")
        blocks.append(
            Table(
                "supplementary_variables",
                say("table.supplementary"),
                columns,
                note=say("table.supplementary.note"),
                shown=PAGE_ROWS,
            )
        )
    return [Section("groups", say("section.groups"), blocks)]


def _map(context: Context, entries: list[Group]) -> Figure:
    """Where groups are many, those that sit at the average would only hide the others."""
    say = context.say
    plane = max(
        context.planes,
        key=lambda it: max((is_notable(entry, axis), entry.least_distance(axis)) for entry in entries for axis in it),
    )
    drawn = series.notable_groups(context, plane, _MAPPED_GROUPS) if len(entries) > _ALL_GROUPS else entries
    if len(drawn) < _ALL_GROUPS // 2:
        drawn = sorted(entries, key=lambda it: -round(max(abs(it.v_test[axis]) for axis in plane), 9))[:_ALL_GROUPS]
    variables = list(dict.fromkeys(it.variable for it in drawn))
    layers = []
    for tone, variable in enumerate(variables):
        own = maps.at_their_means(context, [it for it in drawn if it.variable == variable])
        name = clipped(context.names.variable(variable), 30)
        layers += series.group_marks(context, own, plane, True, name, tone if len(variables) > 1 else None)
    if context.results.waves:
        # The centre is the reference's average, from which the whole may since have moved.
        whole = series.at(context.description.profile.coord, plane)
        layers.append(Series("", "passive", [Point(*whole, say("map.whole", wave=context.wave), 1)]))
    notes = [say("map.groups.note")] if len(plane) > 1 else []
    if len(entries) > len(drawn):
        notes.append(say("map.hidden_groups", count=len(entries) - len(drawn)))
    return maps.figure(context, "groups", plane, layers, " ".join(notes), groups_title(context.names, drawn, plane))


def by_axis(context: Context, entries: Sequence[Number | Group], field: str, key: str) -> list[TableColumn]:
    return [
        TableColumn(
            context.axis(axis),
            [float(getattr(it, field)[axis]) for it in entries],
            "fixed1" if field == "v_test" else "fixed",
            context.say(f"column.{key}"),
            [is_notable(it, axis) for it in entries],
        )
        for axis in range(context.structure.described)
    ]


def _group_tables(context: Context, entries: list[Group]) -> list[Block]:
    say = context.say
    names = context.column("group", [context.label(it) for it in entries])
    columns = [
        names,
        context.column("n", [it.n for it in entries], "count", low_base=[context.is_low(it.n) for it in entries]),
        context.column("share", [it.share for it in entries], "percent"),
    ]
    columns += by_axis(context, entries, "v_test", "v_test")
    note = f"{say('table.groups.note')} {context.low_note(it.n for it in entries)}".strip()
    return [Table("groups", say("table.groups"), columns, note=note, shown=PAGE_ROWS)]
