"""The maps of how the whole and its groups moved from wave to wave."""

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.document import maps, series
from reportgen.document.context import Context
from reportgen.document.figures import Point, Series
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.text.labels import clipped

_REAL_MOVES, _ALL_MOVES = 4, 8


def waves_map(context: Context, comparison: Comparison) -> Figure:
    """The whole over all waves, with the groups that really moved."""
    plane = context.planes[0]
    moved = _groups([it for it in comparison.movements if it.is_real], plane)[:_REAL_MOVES]
    layers = [_whole(context, plane), *_last_moves(context, moved, plane, ellipses=True)]
    return maps.figure(
        context, "waves", plane, layers, context.across_waves(context.say("map.waves.note")), compact=True
    )


def moves_map(context: Context, comparison: Comparison) -> Figure:
    """The last move of the groups that moved most surely."""
    plane, note = context.planes[0], context.say("map.moves.note")
    groups = _groups(comparison.movements, plane)
    if len(groups) > _ALL_MOVES:
        note = f"{note} {context.say('map.hidden_groups', count=len(groups) - _ALL_MOVES)}"
    return maps.figure(context, "moves", plane, _last_moves(context, groups[:_ALL_MOVES], plane, ellipses=False), note)


def _groups(movements: list[Change], plane: Plane) -> list[tuple[str, str]]:
    """Those whose move on this plane is surest come first."""
    on_plane = sorted(
        (it for it in movements if (it.axis or 0) - 1 in plane), key=lambda it: 1 if it.p is None else it.p
    )
    return list(dict.fromkeys((it.variable, it.category) for it in on_plane if it.variable and it.category))


def _whole(context: Context, plane: Plane) -> Series:
    waves, say = context.results.waves, context.say
    points = [
        Point(*series.at(it.coord, plane), clipped(it.wave, 24), 2 + index / len(waves), 0, say("hover.size", n=it.n))
        for index, it in enumerate(waves)
    ]
    path, ellipses = list(range(len(points))), series.ellipses_of(waves[-2:], plane)
    return Series(say("legend.waves"), "column", points, paths=[path], directed=True, ellipses=ellipses)


def _last_moves(context: Context, groups: list[tuple[str, str]], plane: Plane, ellipses: bool) -> list[Series]:
    if not groups:
        return []
    waves, points = context.results.waves[-2:], []
    before, after = ({(it.variable, it.category): it for it in wave.groups} for wave in waves)
    for key in groups:
        hover = context.say("hover.size", n=after[key].n)
        points.append(Point(*series.at(before[key].coord, plane), band=2))
        points.append(Point(*series.at(after[key].coord, plane), context.label(after[key]), 1, 0, hover))
    paths = [[index, index + 1] for index in range(0, len(points), 2)]
    shapes = series.ellipses_of([after[key] for key in groups], plane) if ellipses else []
    name = context.say("legend.group_moves", before=waves[0].wave, after=waves[1].wave)
    return [Series(name, "group", points, paths=paths, directed=True, ellipses=shapes)]
