"""The columns that put rows in groups."""

from collections import Counter
from itertools import islice

from reportgen.analysis.axes.model import Segmentation
from reportgen.methods.counts import Cells
from reportgen.table.model import Table
from reportgen.tables.grouping import Grouping

MOST_FOLLOWED_CLASSES = 60
"""Up to this many classes, or rows of a table, are tabulated and followed from wave to wave."""
_BATTERY, _MOST_KINDS, _MOST_ACTIVE = 3, 12, 6


def grouping_of(table: Table, name: str) -> Grouping:
    column = table.columns[name]
    if name in table.groups:
        return Grouping(name, column, only=column.levels[0], shown_as=column.label)
    role = "class" if name == table.classes else "supplementary"
    return Grouping(name, column, role, only=column.levels[-1] if column.option_of else None)  # type: ignore[arg-type]


def supplementary_groupings(table: Table) -> list[Grouping]:
    names = [it for it in table.supplementary if it != table.classes and table.columns[it].kind != "numeric"]
    return [grouping_of(table, name) for name in (*names, *table.groups) if name != table.wave]


def class_groupings(table: Table) -> list[Grouping]:
    return [grouping_of(table, table.classes)] if table.classes else []


def followed_groupings(table: Table, segmentation: Segmentation | None) -> list[Grouping]:
    """Those whose positions are compared from wave to wave."""
    classes = [it for it in class_groupings(table) if len(it.column.levels) <= MOST_FOLLOWED_CLASSES]
    segments = [grouping_of(table, segmentation.variable)] if segmentation else []
    return [it for it in classes + supplementary_groupings(table) + segments if it.variable != table.wave]


def active_groupings(table: Table) -> list[Grouping]:
    """Active columns that sort the rows into kinds, as opposed to the questions of a battery."""
    columns = [table.columns[name] for name in table.active] * (not table.classes)
    # Like questions need only share most answers: one may lack an answer, or have a stray one.
    sets = Counter(frozenset(it.levels) for it in columns)

    def is_in_battery(own: set[str]) -> bool:
        return sum(count for it, count in sets.items() if 2 * len(own & it) > len(own | it)) >= _BATTERY

    kinds = (it for it in columns if it.kind != "numeric" and 1 < len(it.levels) <= _MOST_KINDS)
    kinds = (it for it in kinds if not (it.option_of or it.nps or is_in_battery(set(it.levels))))
    return [grouping_of(table, it.name) for it in islice(kinds, _MOST_ACTIVE)]


def told_groupings(table: Table, segmentation: Segmentation | None) -> list[Grouping]:
    """Those of `tables.by`, or its default. A table of counts is its own crosstab."""
    if table.by is None:
        return [] if isinstance(table, Cells) else followed_groupings(table, segmentation) + active_groupings(table)
    names = [name if name in table.columns else segmentation and segmentation.variable for name in table.by]
    return [grouping_of(table, name) for name in names if name and name != table.wave]


def tabled_groupings(table: Table, segmentation: Segmentation | None) -> list[Grouping]:
    """The segments and the split have cells too, for their own part and their own reports."""
    segments = [grouping_of(table, segmentation.variable)] if segmentation and not isinstance(table, Cells) else []
    return _distinct(*told_groupings(table, segmentation), *segments, *_split(table))


def published_groupings(table: Table, segmentation: Segmentation | None) -> list[Grouping]:
    """All that have figures anywhere. Where their groups are too alike to be published together, the first stay."""
    told = told_groupings(table, None)
    segments = [grouping_of(table, segmentation.variable)] if segmentation else []
    return _distinct(*class_groupings(table), *_split(table), *told, *supplementary_groupings(table), *segments)


def _split(table: Table) -> list[Grouping]:
    return [grouping_of(table, table.split)] if table.split else []


def _distinct(*groupings: Grouping) -> list[Grouping]:
    return list({it.variable: it for it in groupings}.values())
