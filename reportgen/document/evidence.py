"""Draws up the chart that stands beside a finding."""

from dataclasses import replace

from reportgen.document import charts, maps, series
from reportgen.document.class_maps import class_map
from reportgen.document.context import Context
from reportgen.document.figures import Bar, Bars, DotPlot, DotRow, Map, MapAxis, StackedBars, StackedRow, Tile, Tiles
from reportgen.document.model import Figure
from reportgen.findings.evidence import (
    Breakdown,
    Course,
    Dots,
    Gaps,
    Levels,
    Loadings,
    Moves,
    OnMap,
    Parts,
    Profiles,
    Ranked,
    Ranking,
    Sides,
)
from reportgen.findings.model import Finding
from reportgen.findings.names import SIDES
from reportgen.text.labels import clipped
from reportgen.text.message import Amount, message

_MOST_BARS, _AT_EACH_END, _MOST_DOTS, _OTHER_NAMES, _TWO_ANSWERS = 18, 3, 4, 4, 30
_FEW_POINTS = 10
"""Of a table's rows or columns, if there are more, only those of the finding are drawn."""


def figure_of(context: Context, finding: Finding, name: str) -> Figure | None:
    title, word = finding.headline, context.say.word
    match evidence := finding.evidence:
        case Levels():
            return charts.battery_figure(context, evidence.battery, name, evidence.told, evidence.kept)
        case Gaps():
            return charts.gaps_figure(context, evidence.gaps, name, title, _MOST_DOTS)
        case Breakdown():
            return charts.breakdown_figure(context, evidence.gaps, name, title)
        case Sides():
            labels = [(it.by or "") if evidence.by_grouping else it.variable for it, _ in evidence.rows]
            dots = [
                DotRow(context.variable(label), [it.value for it in own], None, label == evidence.told)
                for label, own in zip(labels, evidence.rows, strict=True)
            ]
            plot = DotPlot(list(map(word, evidence.groups)), dots, context.style(evidence.rows[0][0]))
            return charts.figure(context, name, title, evidence.caption, plot, cells=sum(evidence.rows, ()))
        case Dots():
            dots = [
                DotRow(
                    word(label),
                    [it.value if isinstance(it, Amount) else it for it in own],
                    None,
                    label in evidence.told,
                )
                for label, own in evidence.rows
            ]
            is_amount = isinstance(evidence.rows[0][1][0], Amount)
            plot = DotPlot(list(map(word, evidence.groups)), dots, "fixed1" if is_amount else "percent")
            return charts.figure(context, name, title, evidence.caption, plot)
        case Profiles():
            stacked = [StackedRow(word(label), shares) for label, shares in evidence.rows]
            chart = StackedBars(list(map(word, evidence.columns)), stacked, evidence.ordered)
            return charts.figure(context, name, title, evidence.caption, chart)
        case Moves():
            return charts.arrows_figure(context, evidence.changes, evidence.comparison, name, title)
        case Course():
            return charts.trend_figure(context, evidence.keys, name, title, evidence.since)
        case Ranking():
            reference = _bar(context, evidence.reference) if evidence.reference else None
            count, is_amount = len(evidence.rows), isinstance(evidence.rows[0].value, Amount)
            at_each_end = count if count <= _MOST_BARS else _AT_EACH_END
            rows = [it for at, it in enumerate(evidence.rows) if it.told or min(at, count - 1 - at) < at_each_end]
            caption = (
                message("measured.some", what=evidence.caption, shown=len(rows), count=count)
                if len(rows) < count
                else None
            )
            bars = charts.bars_of(
                [_bar(context, it) for it in rows],
                "number" if is_amount else "percent",
                reference,
                0 if rows[0].heading else None,
            )
            return charts.figure(context, name, title, caption or evidence.caption, bars)
        case Loadings():
            sides = evidence.sides and (context.opening(evidence.sides[0]), context.opening(evidence.sides[1]))
            bars = Bars([_bar(context, it) for it in evidence.rows], "fixed", sides=sides, figures=evidence.figures)
            return charts.figure(context, name, title, evidence.caption, bars)
        case Parts():
            tiles = Tiles([Tile(word(label), share, word(text)) for label, share, text in evidence.parts])
            return charts.figure(context, name, title, evidence.caption, tiles)
        case OnMap():
            caption = message(f"measured.map.{evidence.kind}", subjects=context.subjects)
            return charts.figure(context, name, title, caption, _map(context, evidence))
    return None


def _bar(context: Context, row: Ranked) -> Bar:
    value, text = (row.value.value, context.brief(row.value)) if isinstance(row.value, Amount) else (row.value, "")
    return Bar(context.say.word(row.label), value, 0, row.told, text, context.say.word(row.heading))


def _map(context: Context, evidence: OnMap) -> Map:
    """With no aids to reading, and few names but those of the finding."""
    plane = context.planes[0]
    if evidence.kind == "rows":
        layers, density = series.row_layers(context, plane, _OTHER_NAMES)
        chart = maps.figure(context, "rows", plane, [replace(it, name="") for it in layers], density=density).chart
    elif evidence.kind == "table":
        chart = maps.joint_map(context, plane, full=False).chart
    else:
        chart = class_map(context, plane, regions=False).chart
    assert isinstance(chart, Map)
    named, layers = {clipped(it.removeprefix(f"{context.spec.dataset.label} "), 32) for it in evidence.named}, []
    table_columns = context.structure.contingency.column_variable if context.structure.contingency else ""
    for layer in chart.series:
        # The legend says which variable a point belongs to.
        prefix = context.say("name.label", question=layer.name, answer="")
        points = [replace(it, label=it.label.removeprefix(prefix)) for it in layer.points]
        points = [replace(it, priority=5) if it.label in named else it for it in points]
        if evidence.kind == "table" and named and len(points) > _FEW_POINTS:
            points = [it for it in points if it.label in named]
        if evidence.kind == "classes" or (evidence.kind == "table" and not context.names.variable(table_columns)):
            layers.append(replace(layer, points=points, name=""))
        else:
            layers.append(replace(layer, points=[replace(it, band=0) for it in points]))
    # A table's own columns say what the ends are, and one measure would misdescribe some of the classes at an end.
    x, *y = (_ends(context, axis) if evidence.kind == "rows" else MapAxis("") for axis in plane)
    # One column cannot name the ends of both axes.
    y = [MapAxis("") if {it.negative, it.positive} & {x.negative, x.positive} - {""} else it for it in y]
    # One answer says too little of the rows that lie along a lesser axis.
    y = [MapAxis("") if context.structure.model.coding.questions else it for it in y]
    return replace(chart, x=x, y=y[0] if y else None, series=layers, bands=None, compact=True)


def _ends(context: Context, axis: int) -> MapAxis:
    """A small map has room for one measure at each end, or two short answers."""
    if axis >= context.structure.described:
        return MapAxis("")
    ends = (
        context.names.end(axis + 1, side, room=_TWO_ANSWERS * bool(context.structure.model.coding.questions))
        for side in SIDES
    )
    return MapAxis("", *("" if it == message("name.the_rest") else context.opening(it) for it in ends))
