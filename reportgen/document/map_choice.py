"""Draws up the maps that a method calls for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reportgen.document import maps
from reportgen.document.class_maps import class_map
from reportgen.document.context import Context
from reportgen.document.figures import Map
from reportgen.document.model import Figure
from reportgen.document.series import Plane, group_marks
from reportgen.methods import METHODS
from reportgen.methods.traits import Maps

MAPS: dict[str, Callable[[Context, Plane], Figure]] = {
    "answers": maps.answers_map,
    "biplot": maps.biplot,
    "circle": maps.circle,
    "classes": partial(class_map, regions=False),
    "first_look": maps.first_look,
    "joint": partial(maps.joint_map, full=False),
    "joint.full": partial(maps.joint_map, full=True),
    "rows": maps.rows_map,
}


def _called_for(context: Context) -> Maps:
    return METHODS[context.structure.method].maps(context.structure.model.coding)


def main_map(context: Context) -> Figure:
    plane = context.planes[0]
    found = MAPS[_called_for(context).main](context, plane)
    assert isinstance(found.chart, Map)
    say, layers = context.say, found.chart.series
    if classes := context.description.classes:
        layers = layers + group_marks(context, maps.told_groups(context), plane, tone=len(classes))
    bands = (say("map.plain_band.0"), say("map.plain_band.1"), say("map.plain_band.2")) if found.chart.bands else None
    return replace(found, name="main", chart=replace(found.chart, series=layers, bands=bands, compact=True))


def plane_maps(context: Context, plane: Plane) -> list[Figure]:
    called = _called_for(context)
    return [MAPS[name](context, plane) for name in (called.first if plane == context.planes[0] else called.later)]
