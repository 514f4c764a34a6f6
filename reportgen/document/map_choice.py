"""Draws up the maps that a method calls for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from reportgen.document import maps
from reportgen.document.class_maps import class_map
from reportgen.document.context import Context
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.methods import METHODS
from reportgen.methods.traits import Maps

MAPS: dict[str, Callable[[Context, Plane], Figure]] = {
    "answers": maps.answers_map,
    "biplot": maps.biplot,
    "circle": maps.circle,
    "classes": partial(class_map, regions=True),
    "joint": partial(maps.joint_map, full=True),
    "rows": maps.rows_map,
}


@dataclass(frozen=True)
class Drawn:
    kind: str
    plane: Plane
    figure: Figure


def _called_for(context: Context) -> Maps:
    return METHODS[context.structure.method].maps(context.structure.model.coding)


def main_kind(context: Context) -> str:
    return _called_for(context).main


def main_map(context: Context) -> Drawn:
    kind, plane = main_kind(context), context.planes[0]
    return Drawn(kind, plane, replace(MAPS[kind](context, plane), name="main"))


def plane_maps(context: Context, plane: Plane, with_main: bool) -> list[Drawn]:
    called, is_first = _called_for(context), plane == context.planes[0]
    found = [Drawn(it, plane, MAPS[it](context, plane)) for it in (called.first if is_first else called.later)]
    return [main_map(context), *found] if is_first and with_main else found
