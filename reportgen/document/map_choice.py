"""Which maps a report has. That follows from what its results hold."""

from dataclasses import replace

from reportgen.document import maps, series
from reportgen.document.class_maps import class_map
from reportgen.document.context import Context
from reportgen.document.figures import Map
from reportgen.document.model import Figure
from reportgen.document.series import Plane
from reportgen.findings.dating import dated_text, needs_date


def main_map(context: Context) -> Figure:
    structure, plane = context.structure, maps.planes(context)[0]
    if structure.contingency:
        found = maps.joint_map(context, plane, full=False)
    elif structure.discrimination:
        found = class_map(context, plane, regions=False)
    elif structure.model.projection.means.any():
        # Arrows from the origin would mean nothing beside an uncentred cloud, which lies far from it.
        found = maps.rows_map(context, plane)
    else:
        found = maps.biplot(context, plane) if structure.model.coding.numeric else maps.first_look(context, plane)
    assert isinstance(found.chart, Map)
    say, title, layers = context.say, found.title, found.chart.series
    title = say("map.one_way", title=title) if len(plane) > 1 and structure.axes.kept == 1 else title
    if needs_date(context.results) and (structure.reference or context.results.data.from_baseline):
        title = say.word(dated_text(title, context.results))
    if structure.discrimination:
        layers = layers + series.group_marks(
            context, maps.told_groups(context), plane, tone=len(structure.points("class"))
        )
    bands = (say("map.plain_band.0"), say("map.plain_band.1"), say("map.plain_band.2")) if found.chart.bands else None
    return replace(
        found, name="main", title=title, chart=replace(found.chart, series=layers, bands=bands, compact=True)
    )


def plane_maps(context: Context, plane: Plane, first: bool) -> list[Figure]:
    structure = context.structure
    if structure.contingency:
        return [maps.joint_map(context, plane, full=True)]
    if structure.discrimination:
        # The first plane's classes are drawn with their regions, in their own section.
        circle = maps.circle(context, plane)
        return [circle] if first else [circle, class_map(context, plane, regions=False)]
    if structure.model.coding.numeric:
        return [maps.circle(context, plane), maps.rows_map(context, plane)]
    return [maps.answers_map(context, plane), *([maps.rows_map(context, plane)] if first else [])]
