"""The maps of how the whole and its groups moved from wave to wave."""

from dataclasses import replace

from reportgen.analysis.waves.model import Comparison
from reportgen.document import maps, series
from reportgen.document.context import Context
from reportgen.document.figures import Point, Series
from reportgen.document.model import Figure
from reportgen.findings.change_titles import movement_title, surest_first
from reportgen.text.labels import clipped

_REAL_MOVES, _OTHER_MOVES = 6, 3


def waves_map(context: Context, comparison: Comparison) -> Figure:
    """The whole over all waves."""
    plane, waves, say = context.planes[0], context.results.waves, context.say
    points = [
        Point(*series.at(it.coord, plane), clipped(it.wave, 24), 2 + index / len(waves), 0, say("hover.size", n=it.n))
        for index, it in enumerate(waves)
    ]
    path, ellipses = list(range(len(points))), series.ellipses_of(waves[-2:], plane)
    whole = Series("", "column", points, paths=[path], directed=True, ellipses=ellipses)
    note = context.across_waves(say("map.waves.note" if ellipses else "map.zoomed"))
    found = maps.figure(context, "waves", plane, [whole], note, movement_title(context.names, comparison, plane))
    return _over(context, found, waves[0].wave)


def moves_map(context: Context, comparison: Comparison) -> Figure:
    """The last move of the groups that really moved or, if none did, of those that come nearest to it."""
    moves, say = surest_first([it for it in comparison.movements if it.variable]), context.say
    plane = next((it for it in context.planes if (moves[0].axis or 0) - 1 in it), context.planes[0])
    moves = [it for it in moves if (it.axis or 0) - 1 in plane]
    real = [it for it in moves if it.is_real]
    groups = list(dict.fromkeys((it.variable or "", it.category or "") for it in real or moves))
    drawn, points = groups[: _REAL_MOVES if real else _OTHER_MOVES], []
    before, after = ({(it.variable, it.category): it for it in wave.groups} for wave in context.results.waves[-2:])
    for key in drawn:
        label = series.with_base(context, min(before[key], after[key], key=lambda it: it.n))
        hover = say("hover.size", n=after[key].n)
        points.append(Point(*series.at(before[key].coord, plane), band=2))
        points.append(Point(*series.at(after[key].coord, plane), label, 1, 0, hover))
    paths = [[index, index + 1] for index in range(0, len(points), 2)]
    notes = [say("map.moves.note" if real else "map.moves.note.none", before=context.names.wave(comparison.before))]
    if real and len(groups) > len(drawn):
        notes.append(say("map.hidden_groups", count=len(groups) - len(drawn)))
    title = movement_title(context.names, comparison, plane, of_groups=True)
    layers = [Series("", "group", points, paths=paths, directed=True)]
    return _over(context, maps.figure(context, "moves", plane, layers, " ".join(notes), title), comparison.before)


def _over(context: Context, figure: Figure, since: str) -> Figure:
    period = context.say("map.period", what=figure.subtitle, before=context.names.wave(since), after=context.wave)
    return replace(figure, subtitle=period)
