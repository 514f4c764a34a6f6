"""What changed since the last wave, and whether the waves can be compared."""

from collections.abc import Callable, Sequence

import numpy as np

from reportgen.analysis.changes import group_share, position
from reportgen.analysis.profiles import estimates
from reportgen.analysis.results import Change, Comparison, Wave
from reportgen.core.inference import Estimate
from reportgen.document import maps, series
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.figures import Ellipse, Point, Series, Trend, Trends
from reportgen.document.model import Block, Callout, Figure, Paragraph, Section, Table, TableColumn
from reportgen.findings.changes import change_finding, movement_sentence, real_changes, segment_sentence
from reportgen.findings.names import clipped
from reportgen.language import Style
from reportgen.message import message

_LISTED, _MOVEMENTS, _PANELS, _MAPPED_GROUPS = 8, 4, 8, 4
_WAVE_FLAGS = ("new_category", "vanished_category", "axis_drift", "response_shift")


def changes(context: Context) -> list[Section]:
    comparison, say = context.results.comparison, context.say
    if comparison is None:
        return []
    headline = change_finding(context.names, comparison).headline
    lead = [headline, message("changes.method")]
    blocks: list[Block] = [
        Paragraph(say.sentences(lead), "lead"),
        _comparability(context),
        *_answers(context, comparison),
    ]
    if comparison.movements:
        real = [it for it in comparison.movements if it.is_real]
        moved = [movement_sentence(context.names, it) for it in real[:_MOVEMENTS]] or [message("changes.no_movement")]
        moved += [message("changes.more_movements", count=len(real) - _MOVEMENTS)] * (len(real) > _MOVEMENTS)
        moved += [segment_sentence(it) for it in comparison.segments if it.is_real]
        blocks += [
            Paragraph(say.sentences(moved), heading=say("changes.on_map")),
            _map(context, comparison, every_group=False),
        ]
    trends: list[Block] = [*_trends(context, comparison), _waves_table(context), *_movements(context, comparison)]
    return [Section("changes", say("section.changes"), blocks), Section("trends", say("section.trends"), trends)]


def _comparability(context: Context) -> Callout:
    say, drift = context.say, context.results.drift
    flags = [flag for flag in context.interpretation.flags if flag.code in _WAVE_FLAGS]
    if flags:
        text = say.sentences([*(flag.sentences[0] for flag in flags), message("comparable.see")])
        return Callout(flags[0].severity, say("comparable.label"), say("comparable.no"), text)
    sentences = [message("comparable.same_answers")]
    if drift and drift.matches:
        firm = all(match.is_same for match in drift.matches)
        sentences.append(message("comparable.same_axes" if firm else "comparable.unsure", wave=drift.wave))
    return Callout("info", say("comparable.label"), say("comparable.yes"), say.sentences(sentences))


def _change_columns(
    context: Context, comparison: Comparison, lines: Sequence[Change], plain: bool
) -> list[TableColumn]:
    """`plain` lines are answers and means; the others are scores."""
    say, marked = context.say, [it.is_real for it in lines]
    titles = {
        "before": comparison.before,
        "after": comparison.after,
        "difference": say("column.change"),
        "margin": say("column.margin"),
    }
    columns = []
    for field, title in titles.items():
        values, look = [getattr(it, field) for it in lines], marked if field == "difference" else None
        if not plain:
            columns.append(TableColumn(title, values, "fixed", marked=look))
        elif field in ("difference", "margin") and all(it.category is not None for it in lines):
            style: Style = "points" if field == "difference" else "fixed1"
            scaled = values if field == "difference" else [100 * value for value in values]
            columns.append(TableColumn(say("column.in_points", title=title), scaled, style, marked=look))
        else:
            figures = [(it.variable or "", it.category, value) for it, value in zip(lines, values, strict=True)]
            columns.append(context.figures(title, figures, marked=look))
    return [context.column("verdict", [say("changes.real" if it else "changes.noise") for it in marked]), *columns]


def _ranked(changes: Sequence[Change]) -> list[Change]:
    """The surest change of each variable, then the rest."""
    ranked = sorted(changes, key=lambda it: (float(f"{it.p:.6e}"), it.difference < 0))
    firsts = list({it.variable: it for it in reversed(ranked)}.values())
    chosen = set(firsts)
    return [it for it in ranked if it in chosen] + [it for it in ranked if it not in chosen]


def _answers(context: Context, comparison: Comparison) -> list[Block]:
    if not (lines := _ranked(comparison.answers)):
        return []
    labels = [context.say.word(context.names.label(it.variable or "", it.category)) for it in lines]
    columns = [context.column("element", labels), *_change_columns(context, comparison, lines, plain=True)]
    shown = min(
        max(len(real_changes(comparison.answers)), _LISTED),
        len(lines) if context.structure.contingency else len({it.variable for it in lines}),
        2 * _LISTED,
    )
    return [
        Table("changes", context.say("table.changes"), columns, note=context.say("table.changes.note"), shown=shown)
    ]


def _movements(context: Context, comparison: Comparison) -> list[Block]:
    say = context.say
    blocks: list[Block] = []
    if sizes := comparison.segments:
        columns = [context.column("segment", [say("segment.name", segment=int(it.category or 0)) for it in sizes])]
        blocks.append(
            Table(
                "segment_sizes",
                say("table.segment_sizes"),
                columns + _change_columns(context, comparison, sizes, plain=True),
            )
        )
    if lines := sorted(comparison.movements, key=lambda it: (it.variable is not None, not it.is_real)):
        who = [
            say.word(context.names.label(it.variable, it.category)) if it.variable else say("column.all")
            for it in lines
        ]
        columns = [context.column("group", who), context.column("axis", [str(it.axis) for it in lines])]
        columns += _change_columns(context, comparison, lines, plain=False)
        blocks += [_map(context, comparison, every_group=True)] if any(it.variable for it in lines) else []
        blocks.append(
            Table(
                "movements",
                say("table.movements"),
                columns,
                stub=2,
                note=say("table.changes.note"),
                shown=PAGE_ROWS // 3,
            )
        )
    return blocks


def _map(context: Context, comparison: Comparison, every_group: bool) -> Figure:
    """The whole over all waves, with the groups that really moved; or else the last move of every group."""
    waves, plane, say = context.results.waves, maps.planes(context)[0], context.say
    points = [
        Point(
            *series.at(wave.coord, plane),
            clipped(wave.wave, 24),
            2 + index / len(waves),
            0,
            say("hover.size", n=wave.n),
        )
        for index, wave in enumerate(waves)
    ]
    shapes = [
        (point, series.shape_on(wave.ellipses, plane)) for point, wave in zip(points[-2:], waves[-2:], strict=True)
    ]
    ellipses = [Ellipse(point.x, point.y, shape) for point, shape in shapes if shape is not None]
    whole = Series(
        say("legend.waves"), "column", points, paths=[list(range(len(points)))], directed=True, ellipses=ellipses
    )
    moves = sorted(
        (
            it
            for it in comparison.movements
            if it.variable and (it.axis or 0) - 1 in plane and (every_group or it.is_real)
        ),
        key=lambda it: it.p,
    )
    before, after = ({(it.variable, it.category): it for it in wave.groups} for wave in waves[-2:])
    points, ellipses = [], []
    for key in list(dict.fromkeys((it.variable or "", it.category) for it in moves))[
        : _MAPPED_GROUPS * (4 if every_group else 1)
    ]:
        points.append(Point(*series.at(before[key].coord, plane), band=2))
        points.append(
            Point(
                *series.at(after[key].coord, plane),
                context.label(after[key]),
                1,
                0,
                say("hover.size", n=after[key].n or 0),
            )
        )
        ellipses += [] if every_group else series.ellipses_of([after[key]], plane)
    paths = [[index, index + 1] for index in range(0, len(points), 2)]
    name = say("legend.group_moves", before=comparison.before, after=comparison.after)
    groups = [Series(name, "group", points, paths=paths, directed=True, ellipses=ellipses)] * bool(points)
    if every_group:
        return maps.figure(context, "moves", plane, groups, say("map.moves.note"))
    return maps.figure(context, "waves", plane, [whole, *groups], say("map.waves.note"), compact=True)


def _trend(title: str, waves: Sequence[Wave], estimate: Callable[[Wave], Estimate | None]) -> Trend:
    found = [estimate(wave) for wave in waves]
    values, margins = np.array([(it.value, it.margin) if it else (np.nan, np.nan) for it in found]).T
    return Trend(title, values, margins)


def _trends(context: Context, comparison: Comparison) -> list[Block]:
    structure, waves, say = context.structure, context.results.waves, context.say
    names = [clipped(wave.wave, 16) for wave in waves]

    def answer(change: Change) -> Callable[[Wave], Estimate | None]:
        def estimate(wave: Wave) -> Estimate | None:
            measure = next((it for it in wave.measures if it.variable == change.variable), None)
            found = estimates(measure).get(change.category) if measure else None
            if found is None or change.category is not None:
                return found
            # Means in different units share one scale as gaps from the reference.
            reference = structure.measures[change.variable or ""]
            spread = reference.sd or 1
            return Estimate((found.value - (reference.mean or 0)) / spread, found.variance / spread**2, found.effective)

        return estimate

    def on_axis(axis: int) -> Callable[[Wave], Estimate]:
        return lambda wave: position(wave, axis)

    def in_segment(change: Change) -> Callable[[Wave], Estimate | None]:
        return lambda wave: group_share(wave, change.variable or "", change.category)

    def panels(of_shares: bool) -> list[Trend]:
        lines = _ranked([it for it in comparison.answers if (it.category is not None) == of_shares])
        lines = lines[: min(_PANELS, max(len({it.variable for it in lines}), len(lines) * bool(structure.contingency)))]
        return [
            _trend(say.word(context.names.label(it.variable or "", it.category)), waves, answer(it)) for it in lines
        ]

    ends = [
        say("trend.axis", axis=axis + 1, end=context.names.end(axis + 1, "positive"))
        for axis in range(min(structure.described, 4))
    ]
    sets: list[tuple[str, Style, list[Trend]]] = [
        ("answers", "percent", panels(of_shares=True)),
        ("means", "fixed", panels(of_shares=False)),
        ("axes", "fixed", [_trend(title, waves, on_axis(axis)) for axis, title in enumerate(ends)]),
        (
            "segments",
            "percent",
            [
                _trend(say("segment.name", segment=int(it.category or 0)), waves, in_segment(it))
                for it in comparison.segments[:12]
            ],
        ),
    ]
    return [
        Figure(f"trend_{key}", say(f"trend.{key}"), Trends(names, drawn, style), say(f"trend.{key}"), say("trend.note"))
        for key, style, drawn in sets
        if drawn
    ]


def _waves_table(context: Context) -> Table:
    waves, say = context.results.waves, context.say
    columns = [
        context.column("wave", [wave.wave for wave in waves]),
        context.column("n", [wave.n for wave in waves], "count"),
    ]
    if context.results.data.weighted:
        columns.append(context.column("effective", [wave.n_effective for wave in waves], "count"))
    for axis in range(context.structure.described):
        found = [position(wave, axis) for wave in waves]
        columns.append(context.column("mean_score", [it.value for it in found], "fixed", group=context.axis(axis)))
        columns.append(context.column("margin", [it.margin for it in found], "fixed", group=context.axis(axis)))
    return Table("waves", say("table.waves"), columns, shown=PAGE_ROWS)
