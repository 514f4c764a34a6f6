"""What each axis opposes, for the reader of the maps."""

from reportgen.findings.groups import is_notable, side_of
from reportgen.findings.loadings import is_intensity
from reportgen.findings.names import SIDES, Names
from reportgen.methods.points import Group, Number
from reportgen.text.message import Message, message

_NAMED = 4


def axis_sentences(names: Names, axis: int) -> list[Message]:
    """For an axis counted from 1: what builds each end, then who stands there."""
    return [*_ends(names, axis), *_who(names, axis)]


def _ends(names: Names, axis: int) -> list[Message]:
    """They name no group, so a split value's report may hold them."""
    if is_intensity(names, axis - 1):
        return [message("axis.intensity")]
    return _of_table(names, axis) if names.structure.contingency else _of_columns(names, axis)


def _of_table(names: Names, axis: int) -> list[Message]:
    ends = {side: [it for own in names.table_markers(axis, side) for it in own[:2]] for side in reversed(SIDES)}
    return [
        message("axis.gather", count=len(own), items=names.listed(own), towards=names.towards(axis, side))
        for side, own in ends.items()
        if own
    ]


def _of_columns(names: Names, axis: int) -> list[Message]:
    markers = {side: names.markers(axis, side) for side in SIDES}
    if all(marker.category is None for side in SIDES for marker in markers[side]):
        rising, falling = sorted(SIDES, key=lambda side: (-len(markers[side]), side == "negative"))
        up, down = ([names.in_sentence(marker.variable) for marker in markers[side]] for side in (rising, falling))
        sentences = [message("axis.rise", count=len(up), variables=up, towards=names.towards(axis, rising))]
        return sentences + [message("axis.fall", count=len(down), variables=down)] * bool(down)
    return [
        message("axis.gather", count=len(own), items=names.gathered(own), towards=names.towards(axis, side))
        for side in reversed(SIDES)
        if (own := markers[side])
    ]


def _who(names: Names, axis: int) -> list[Message]:
    description = names.description
    entries: list[Number | Group] = [*description.numbers, *description.classes, *description.groups]
    notable = sorted((it for it in entries if is_notable(it, axis - 1)), key=lambda it: -it.least_distance(axis - 1))
    sentences = []
    for side in reversed(SIDES):
        here = [it for it in notable if side_of(it, axis - 1) == side]
        for key, kind in (("groups", Group), ("numbers", Number)):
            if items := [names.phrase(it.variable, it.category) for it in here if isinstance(it, kind)][:_NAMED]:
                sentences.append(
                    message(f"axis.{key}", count=len(items), items=items, towards=names.towards(axis, side))
                )
    return sentences
