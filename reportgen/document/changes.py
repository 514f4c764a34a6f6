"""What changed since the last wave, and whether the waves can be compared."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.document import charts
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.model import Block, Callout, Figure, Paragraph, Section, Table, TableColumn
from reportgen.document.trends import LISTED, trend_figures, trend_tables, waves_table
from reportgen.document.wave_maps import moves_map, waves_map
from reportgen.findings.change_titles import change_title
from reportgen.findings.change_words import not_compared
from reportgen.findings.moves import one_each, real_changes
from reportgen.tables.cells import TESTED_BASE
from reportgen.text.message import Amount, message

_ARROWS, _GROUP_CHANGES, _GROUP_TRENDS = 10, 14, 2
_WAVE_FLAGS = ("new_category", "vanished_category", "axis_drift", "response_shift")


def changes(context: Context) -> list[Section]:
    comparison, say = context.results.comparison, context.say
    if comparison is None:
        return []
    real = real_changes(context.names, comparison.answers)
    waves = {"before": context.names.wave(comparison.before), "after": context.wave}
    asked = len({it.variable for it in comparison.answers})
    headline = message(
        "changes.some" if real else "changes.none", count=len({it.variable for it in real}), asked=asked, **waves
    )
    blocks: list[Block] = [
        Paragraph(say.sentences([headline, message("changes.method")]), "lead"),
        _comparability(context),
    ]
    if real:
        title = change_title(context.names, real, comparison.before)
        blocks.append(charts.arrows_figure(context, real[:_ARROWS], comparison, "changes", title))
    blocks += _answers(context, comparison)
    trends: list[Block] = [
        *trend_figures(context, comparison),
        *trend_tables(context),
        *_segment_sizes(context, comparison),
    ]
    if comparison.movements and len(context.planes[0]) > 1:
        trends.append(waves_map(context, comparison))
    trends += [waves_table(context), *_movements(context, comparison)]
    parts = (
        ("changes", blocks, comparison.before),
        ("group_changes", _groups(context, comparison), comparison.before),
        ("trends", trends, context.results.waves[0].wave),
    )
    return [
        Section(name, say(f"section.{name}"), _named(context, own, since, comparison.after))
        for name, own, since in parts
        if own
    ]


def _named(context: Context, blocks: list[Block], before: str, after: str) -> list[Block]:
    period = context.say("period", before=context.names.wave(before), after=context.names.wave(after))
    return [replace(it, subtitle=it.subtitle or period) if isinstance(it, Table | Figure) else it for it in blocks]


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


def _verdict(change: Change) -> str:
    """One that is beyond its own margin, but not beyond what so many comparisons would give, is `possible`."""
    if change.p is None:
        return "untested"
    return "real" if change.is_real else "possible" if abs(change.difference) > change.margin else "noise"


def _table(
    context: Context, name: str, comparison: Comparison, stubs: list[TableColumn], changes: Sequence[Change], shown: int
) -> Table:
    say = context.say
    titles = comparison.before, comparison.after, say("column.change"), say("column.margin")
    columns = list(stubs)
    bases = {field: _bases(context, changes, getattr(comparison, field)) for field in ("before", "after")}
    for field, title in zip(("before", "after", "difference", "margin"), titles, strict=True):
        values = known(getattr(it, field) for it in changes)
        if changes[0].axis:
            column = TableColumn(title, values, "fixed")
        elif field in ("before", "after"):
            column = context.figures(title, [(it.variable or "", it.category, getattr(it, field)) for it in changes])
        else:
            column = _in_points(context, title, changes, values, signed=field == "difference")
        if field in bases:
            column = replace(column, low_base=list(map(context.is_low, bases[field])))
        columns.append(replace(column, marked=[it.is_real for it in changes]) if field == "difference" else column)
    columns.append(context.column("verdict", [say(f"changes.{_verdict(it)}") for it in changes]))
    verdicts = set(map(_verdict, changes[:shown]))
    notes = [say(f"table.changes.{it}", limit=TESTED_BASE) for it in ("possible", "untested") if it in verdicts]
    notes.append(context.low_note(n for own in bases.values() for n in own[:shown]))
    period = say("period", before=context.names.wave(comparison.before), after=context.wave)
    return Table(name, say(f"table.{name}"), columns, len(stubs), " ".join(notes).strip(), shown, period)


def _bases(context: Context, changes: Sequence[Change], wave: str) -> list[float]:
    """A position, a segment's size or an answer that nobody gave has no cell, and rests on its whole group."""
    place = context.questions.waves.index(wave)
    whole = context.results.waves[place]
    sizes: dict[tuple[str | None, str | None], float] = {(it.variable, it.category): it.n for it in whole.groups}
    bases = []
    for it in changes:
        cell = None if it.axis else context.questions.trend((it.variable or "", it.category, it.by, it.group))[place]
        group = (it.variable, it.category) if it.axis else (it.by, it.group)
        bases.append(cell.n if cell else sizes.get(group, whole.n))
    return bases


def _in_points(
    context: Context, title: str, changes: Sequence[Change], values: list[float | None], signed: bool
) -> TableColumn:
    """A share changes by points, and a mean in its own unit."""
    say = context.say
    if all(it.category is not None for it in changes):
        scaled = [value if signed or value is None else 100 * value for value in values]
        return TableColumn(say("column.in_points", title=title), scaled, "points" if signed else "fixed1")
    texts: list[str | None] = []
    for change, value in zip(changes, values, strict=True):
        if value is None:
            texts.append(None)
        else:
            amount = Amount(100 * value, 1, say("unit.points"))
            if change.category is None:
                amount = context.names.amount(change.variable or "", change.after)
                amount = replace(amount, value=value, decimals=amount.decimals + 1)
            texts.append("+" * (signed and value > 0) + say.format_field(amount, ""))
    return TableColumn(title, values, "number", texts=texts)


def _answers(context: Context, comparison: Comparison) -> list[Block]:
    """The page has a figure for each question; the workbook has the others after them."""
    first = one_each(context.names, comparison.answers)
    told = set(map(id, first))
    if not (changes := first + [it for it in comparison.answers if id(it) not in told]):
        return []
    shown = min(len(first), max(sum(it.is_real for it in first), LISTED), PAGE_ROWS)
    labels = context.column("element", [context.label(it) for it in changes])
    return [_table(context, "changes", comparison, [labels], changes, shown or LISTED)]


def _groups(context: Context, comparison: Comparison) -> list[Block]:
    say, questions = context.say, context.questions
    if not any(cell.by in questions.groupings and cell.versus_previous for cell in questions.latest.values()):
        return []
    changes = real_changes(context.names, [it for it in comparison.groups if it.by in questions.groupings])
    lead = message("changes.groups.some" if changes else "changes.groups.none", count=len(changes))
    blocks: list[Block] = [Paragraph(say.sentences([lead]), "lead")]
    if not changes:
        return blocks
    firsts: dict[str | None, Change] = {}
    for change in changes:
        firsts.setdefault(change.variable, change)
    for number, first in enumerate(list(firsts.values())[:_GROUP_TRENDS], 1):
        by, variable = first.by or "", first.variable or ""
        moved = [it.group for it in changes if (it.variable, it.by) == (variable, by)]
        groups = questions.groups[by] if len(questions.groups[by]) <= 4 else moved[:4]
        title = change_title(context.names, [first], comparison.before)
        keys = [(variable, first.category, by, group) for group in groups]
        figure = charts.trend_figure(context, keys, f"group_trend_{number}", title, comparison.before)
        blocks.append(context.with_low_groups(figure, (cell for key in keys for cell in questions.trend(key))))
    groups_of = [say.word(context.names.label(it.by or "", it.group)) for it in changes]
    stubs = [context.column("element", [context.label(it) for it in changes]), context.column("group", groups_of)]
    return [*blocks, _table(context, "group_changes", comparison, stubs, changes, _GROUP_CHANGES)]


def _segment_sizes(context: Context, comparison: Comparison) -> list[Block]:
    if not (sizes := comparison.segments):
        return []
    labels = context.column("segment", [context.label(it) for it in sizes])
    return [_table(context, "segment_sizes", comparison, [labels], sizes, PAGE_ROWS)]


def _movements(context: Context, comparison: Comparison) -> list[Block]:
    if not (moves := sorted(comparison.movements, key=lambda it: (it.variable is not None, not it.is_real))):
        return []
    who = [context.label(it) if it.variable else context.say("column.everyone") for it in moves]
    stubs = [context.column("group", who), context.column("axis", [str(it.axis) for it in moves])]
    shown = min(sum(it.is_real or not it.variable for it in moves), PAGE_ROWS // 3)
    table = _table(context, "movements", comparison, stubs, moves, shown)
    return [moves_map(context, comparison), table] if any(it.variable for it in moves) else [table]
