"""What changed since the last wave, and whether the waves can be compared."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.model import Block, Callout, Paragraph, Section, Table, TableColumn
from reportgen.document.trends import trend_figures, waves_table
from reportgen.document.wave_maps import moves_map, waves_map
from reportgen.findings.changes import (
    change_finding,
    movement_sentence,
    not_compared,
    one_each_first,
    real_changes,
    segment_sentence,
)
from reportgen.text.language import Style
from reportgen.text.message import message

_LISTED, _MOVEMENTS = 8, 4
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
        if len(real) > _MOVEMENTS:
            moved.append(message("changes.more_movements", count=len(real) - _MOVEMENTS))
        moved += [segment_sentence(it) for it in comparison.segments if it.is_real]
        blocks += [
            Paragraph(say.sentences(moved), heading=say("changes.on_map")),
            waves_map(context, comparison),
        ]
    trends: list[Block] = [
        *trend_figures(context, comparison),
        waves_table(context),
        *_segment_sizes(context, comparison),
        *_movements(context, comparison),
    ]
    return [Section("changes", say("section.changes"), blocks), Section("trends", say("section.trends"), trends)]


def _comparability(context: Context) -> Callout:
    say, drift = context.say, context.results.drift
    flags = [flag for flag in context.interpretation.flags if flag.code in _WAVE_FLAGS]
    if flags:
        text = say.sentences([*(flag.sentences[0] for flag in flags), message("comparable.see")])
        return Callout(flags[0].severity, say("comparable.label"), say("comparable.no"), text)
    # Where the reference is all the waves, or a number was left blank, a question can differ without a flag.
    for comparison in (context.results.comparison, context.results.long_run):
        if comparison and (skipped := not_compared(context.names, comparison)):
            return Callout("warning", say("comparable.label"), say("comparable.no"), say.sentences(skipped))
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
    columns = [context.column("verdict", [say("changes.real" if it else "changes.noise") for it in marked])]
    for field, title in titles.items():
        if plain:
            column = _plain_column(context, title, lines, field)
        else:
            column = TableColumn(title, known(getattr(it, field) for it in lines), "fixed")
        columns.append(replace(column, marked=marked) if field == "difference" else column)
    return columns


def _plain_column(context: Context, title: str, lines: Sequence[Change], field: str) -> TableColumn:
    """A share changes by points, not by a percentage."""
    column = context.figures(title, [(it.variable or "", it.category, getattr(it, field)) for it in lines])
    if field in ("before", "after"):
        return column
    style: Style = "points" if field == "difference" else "fixed1"
    scaled = known(it.difference if field == "difference" else 100 * it.margin for it in lines)
    if column.texts is None:
        return TableColumn(context.say("column.in_points", title=title), scaled, style)
    texts = list(column.texts)
    for index, (change, value) in enumerate(zip(lines, scaled, strict=True)):
        if change.category is not None and value is not None:
            texts[index] = context.say("column.points", figure=context.say.number(value, style))
    return replace(column, texts=texts)


def _answers(context: Context, comparison: Comparison) -> list[Block]:
    if not (lines := one_each_first(comparison.answers)):
        return []
    labels = [context.label(it) for it in lines]
    columns = [context.column("element", labels), *_change_columns(context, comparison, lines, plain=True)]
    shown = min(
        max(len(real_changes(comparison.answers)), _LISTED),
        len(lines) if context.structure.contingency else len({it.variable for it in lines}),
        2 * _LISTED,
    )
    return [
        Table("changes", context.say("table.changes"), columns, note=context.say("table.changes.note"), shown=shown)
    ]


def _segment_sizes(context: Context, comparison: Comparison) -> list[Block]:
    if not (sizes := comparison.segments):
        return []
    columns = [context.column("segment", [context.label(it) for it in sizes])]
    columns += _change_columns(context, comparison, sizes, plain=True)
    return [Table("segment_sizes", context.say("table.segment_sizes"), columns)]


def _movements(context: Context, comparison: Comparison) -> list[Block]:
    if not (lines := sorted(comparison.movements, key=lambda it: (it.variable is not None, not it.is_real))):
        return []
    say = context.say
    who = [context.label(it) if it.variable else say("column.all") for it in lines]
    columns = [context.column("group", who), context.column("axis", [str(it.axis) for it in lines])]
    columns += _change_columns(context, comparison, lines, plain=False)
    note = say("table.changes.note")
    table = Table("movements", say("table.movements"), columns, stub=2, note=note, shown=PAGE_ROWS // 3)
    return [moves_map(context, comparison), table] if any(it.variable for it in lines) else [table]
