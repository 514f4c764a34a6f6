"""What goes together: the themes with their items, and the scales with their reliability."""

from collections.abc import Sequence
from dataclasses import replace

import yaml

from reportgen.analysis.axes.model import Theme, is_reversed
from reportgen.analysis.axes.themes import LEAST_LOADING
from reportgen.analysis.scales import Scale
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.figures import Bar, Bars
from reportgen.document.model import Block, Figure, Heading, Listing, Paragraph, Section, Table, TableColumn
from reportgen.findings.themes import theme_name, theme_title
from reportgen.spec.names import fold
from reportgen.text.message import Message, message

_DRAWN_THEMES, _DRAWN_ITEMS = 10, 12
_LISTED_ITEMS = 200
_RELIABILITY = (("good", 0.8), ("fair", 0.7), ("modest", 0.6), ("weak", -float("inf")))
_LIKE_SPREADS = 2


def themes(context: Context) -> list[Section]:
    blocks = _themes(context) if context.structure.told_themes else []
    if scales := context.results.scales:
        blocks += [Heading(context.say("scales.heading"))] * bool(blocks) + _scales(context, scales)
    title = context.say("section.themes" if context.structure.told_themes else "scales.heading")
    return [Section("themes", title, blocks)] if blocks else []


def _name(context: Context, theme: Theme) -> str:
    return context.say.word(theme_name(context.names, theme))


def _loading(context: Context, theme: Theme, item: str) -> float:
    """Of the answers as they were given, whatever `reverse` does to their score."""
    return abs(theme.loadings[item]) * (-1 if is_reversed(context.structure, theme, item) else 1)


def _themes(context: Context) -> list[Block]:
    structure, say, told = context.structure, context.say, context.structure.told_themes
    total, loose = len(structure.numbers), structure.loose_items
    lead = [
        message(
            "themes.lead.some" if loose else "themes.lead",
            placed=total - len(loose),
            total=total,
            count=len(told),
            names=[_name(context, it) for it in told],
        ),
        message("themes.meaning"),
    ]
    guide = [message("themes.guide")]
    guide += [message("themes.guide.reversed")] * any(is_reversed(structure, it, x) for it in told for x in it.items)
    guide += [message("themes.guide.made")] * (not all(it.name for it in told))
    blocks: list[Block] = [Paragraph(say.sentences(lead), "lead"), Paragraph(say.sentences(guide))]
    blocks += [theme_figure(context, it, f"theme_{at}") for at, it in enumerate(told[:_DRAWN_THEMES], 1)]
    if loose:
        items = [context.names.variable(it) for it in loose]
        blocks.append(Paragraph(say("themes.unplaced", count=len(items), items=items)))
    return [*blocks, *_correlations(context), _loadings(context)]


def theme_figure(context: Context, theme: Theme, name: str) -> Figure:
    say, called, bars = context.say, _name(context, theme), []
    for item in theme.items[:_DRAWN_ITEMS]:
        label, loading = context.names.variable(item), _loading(context, theme, item)
        bars.append(Bar(say("item.reversed", item=label) if loading < 0 else label, loading))
    measured = say("theme.measured", count=len(theme.items), share=theme.variance / len(theme.loadings))
    hidden = len(theme.items) - len(bars)
    note = say("theme.more", count=hidden) if hidden else ""
    alt = say("theme.alt", name=called, items=[it.label for it in bars])
    reach = max(abs(it.loadings[item]) for it in context.structure.told_themes for item in it.items)
    title = context.opening(theme_title(context.names, theme))
    return Figure(name, title, Bars(bars, "fixed", reach=reach), alt, note, context.fitted(measured))


def _titles(context: Context) -> list[str]:
    """Of every rotated axis, whether or not it is told as a theme."""
    structure = context.structure
    return [
        _name(context, it) if it in structure.told_themes else context.say("theme.untold", axis=axis)
        for axis, it in enumerate(structure.turned_themes, 1)
    ]


def _loadings(context: Context) -> Table:
    structure, say = context.structure, context.say
    placed = [item for theme in structure.told_themes for item in theme.items]
    items = list(dict.fromkeys([*placed, *structure.themes[0].loadings]))
    columns = [context.column("variable", [context.names.variable(it) for it in items])]
    for title, theme in zip(_titles(context), structure.turned_themes, strict=True):
        values = [_loading(context, theme, it) for it in items]
        shade = [max(-1, min(it, 1)) * (abs(it) >= LEAST_LOADING) for it in values]
        columns.append(TableColumn(title, values, "fixed", marked=[it in theme.items for it in items], shade=shade))
    note = say("table.loadings.note", least=LEAST_LOADING)
    return Table("loadings", say("table.loadings"), columns, note=note, shown=PAGE_ROWS)


def _correlations(context: Context) -> list[Block]:
    structure, say = context.structure, context.say
    told = {at: it for at, it in enumerate(structure.turned_themes) if it.items and it.correlations}
    if not told:
        return []
    columns = [context.column("theme", [_name(context, it) for it in told.values()])]
    for own, theme in told.items():
        values = [None if at == own else r for at, r in enumerate(theme.correlations or ()) if at in told]
        columns.append(TableColumn(_name(context, theme), values, "fixed", shade=[it or 0 for it in values]))
    return [Table("theme_correlations", say("table.theme_links"), columns, note=say("table.theme_links.note"))]


def _scales(context: Context, scales: Sequence[Scale]) -> list[Block]:
    say, alphas = context.say, known(it.alpha for it in scales)
    means = [context.questions.cell(it.name, None) for it in scales]
    low = [bool(it and context.is_low(it.n)) for it in means]
    note = f"{say('table.scales.note')} {context.low_note(it.n for it in means if it)}".strip()
    grades = [
        None if alpha is None else say(f"scale.{next(key for key, least in _RELIABILITY if round(alpha, 2) >= least)}")
        for alpha in alphas
    ]
    columns = [
        context.column("scale", [context.names.variable(it.name) for it in scales]),
        context.column("reliability", grades),
        context.column("alpha", alphas, "fixed"),
        context.column("items", [len(it.items) for it in scales], "count"),
        context.column("reversed", [sum(item.reverse for item in it.items) for it in scales], "count"),
        context.column("mean", [it.value if it else None for it in means], "fixed"),
        context.column("scored", [it.n if it else None for it in means], "count", low_base=low),
    ]
    lead = [message("scales.lead", count=len(scales)), *_range(scales)]
    blocks: list[Block] = [
        Paragraph(say.sentences(lead), "body" if context.structure.told_themes else "lead"),
        context.of_latest(Table("scales", say("table.scales"), columns, note=note)),
    ]
    warnings = [it for flag in context.interpretation.flags if flag.code == "opposed_item" for it in flag.sentences]
    blocks += [Paragraph(say.sentences(warnings))] * bool(warnings)
    return [*blocks, context.of_latest(replace(_items(context, scales), shown=PAGE_ROWS * bool(warnings)))]


def _range(scales: Sequence[Scale]) -> list[Message]:
    """What a high score means, where all the items are rated alike."""
    points, *others = {item.points for it in scales for item in it.items}
    if others or not points:
        return []
    return [message("scales.range", low=points[0], high=points[-1], points=len(points))]


def _items(context: Context, scales: Sequence[Scale]) -> Table:
    say, items = context.say, [item for it in scales for item in it.items]
    labels = [context.names.variable(it.variable) for it in items]
    labels = [say("item.reversed", item=text) if it.reverse else text for it, text in zip(items, labels, strict=True)]
    columns = [
        context.column("scale", [context.names.variable(it.name) for it in scales for _ in it.items]),
        context.column("item", labels),
        context.column("with_rest", known(it.with_rest for it in items), "fixed", marked=[it.opposed for it in items]),
        context.column("alpha_without", known(it.alpha_without for it in items), "fixed"),
    ]
    return Table("scale_items", say("table.scale_items"), columns, stub=2)


def method(context: Context) -> list[Block]:
    columns = context.structure.variables
    logged = [context.names.variable(it) for it in context.structure.model.coding.numeric if columns[it].transform]
    return [Paragraph(context.say("method.logged", variables=logged))] * bool(logged) + _rotation(context)


def _rotation(context: Context) -> list[Block]:
    """How the themes were found, and the lines of a spec that would score them."""
    structure, say = context.structure, context.say
    if not structure.themes or not structure.has_structure:
        return []
    rotation = "promax" if structure.themes[0].correlations else "varimax"
    about = [message(f"themes.method.{rotation}", count=len(structure.themes))]
    if not structure.told_themes:
        about += [message("themes.method.unclean")] + [message("themes.method.unnamed")] * any(
            it.name for it in structure.themes
        )
        return [Paragraph(say.sentences(about)), context.of_reference(replace(_loadings(context), shown=0))]
    about.append(message("themes.method.rule", least=LEAST_LOADING))
    blocks: list[Block] = [Heading(say("themes.method")), Paragraph(say.sentences(about))]
    declared = [{item.variable for item in it.items} for it in context.results.scales]
    wanted = [it for it in structure.told_themes if set(it.items) not in declared and len(it.items) <= _LISTED_ITEMS]
    if alike := [it for it in wanted if _share_a_unit(context, it.items)]:
        blocks += [Paragraph(say("themes.method.lines")), Listing(scale_lines(context, alike))]
    if mixed := [_name(context, it) for it in wanted if it not in alike]:
        blocks.append(Paragraph(say("themes.method.units", count=len(mixed), names=mixed)))
    return blocks


def _share_a_unit(context: Context, items: Sequence[str]) -> bool:
    """Otherwise their mean would be that of the one with the largest numbers."""
    columns = [context.structure.variables[it] for it in items]
    if len({(len(it.scale), it.unit) for it in columns}) > 1 or any(it.transform for it in columns):
        return False
    measures = [context.structure.measures[it] for it in items]
    spreads, means = [it.sd or 0 for it in measures], [it.mean or 0 for it in measures]
    return max(spreads) <= _LIKE_SPREADS * min(spreads) and max(means) - min(means) <= 3 * max(spreads)


def scale_lines(context: Context, chosen: Sequence[Theme]) -> str:
    structure, scales = context.structure, dict[str, list[str]]()
    taken = {*map(fold, structure.variables), *map(fold, context.spec.supplementary.groups)}
    for theme in chosen:
        name = _name(context, theme)
        while fold(name) in taken or name in scales:
            name = context.say("scale.of", name=name)
        scales[name] = theme.items
    turned = {
        item: {"reverse": is_reversed(structure, theme, item)}
        for theme in chosen
        # Items that the spec reverses all together already run one way.
        if any(theme.loadings[it] > 0 for it in theme.items)
        for item in theme.items
        if theme.loadings[item] < 0
    }
    lines = {"scales": scales} | ({"columns": turned} if turned else {})
    return yaml.safe_dump(lines, default_flow_style=None, sort_keys=False, allow_unicode=True, width=80)
