"""Breaks the rows down by wave or by the values of `split`, on the common axes."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.fitting import supplementary_numbers
from reportgen.analysis.groups import Gatherer, Grouping, groupings_of, pools
from reportgen.analysis.profiles import against_whole, profiles_by
from reportgen.analysis.results import Profile, Results, Split, Structure
from reportgen.analysis.settings import effective_min_group, planes_of
from reportgen.coding.sample import Sample
from reportgen.spec.model import Spec
from reportgen.table.model import BLANK, Table

MOST_FOLLOWED_CLASSES = 60
"""Up to this many classes, or rows of a table, are followed from wave to wave."""


@dataclass(frozen=True)
class Breakdown:
    parts: dict[str, Profile]
    """By level, those that reach `min_group`."""
    withheld: list[str]
    revealing: list[str]
    """The parts whose figures, taken from the whole with the others', would leave those of the withheld."""
    whole: Profile


def data_name(table: Table) -> str:
    """What the rows are called where no column names their wave."""
    return table.files[0].name.partition(".")[0] if table.files else "data"


def break_down(scored: Sample, by: str | None, structure: Structure, spec: Spec) -> Breakdown:
    table = scored.table
    min_group = effective_min_group(spec, table)
    groupings = groupings_of(table, min_group)
    if table.classes and len(table.columns[table.classes].levels) <= MOST_FOLLOWED_CLASSES:
        groupings.insert(0, Grouping(table.columns[table.classes], "class", min_group))
    if structure.segmentation:
        groupings.append(Grouping(table.columns[structure.segmentation.variable], "supplementary", min_group))
    planes = planes_of(spec, structure.axes.kept, structure.shown)
    gatherer = Gatherer([it for it in groupings if it.column.name != by], structure.model.projection, planes)
    names = [name for name in (*table.active, *supplementary_numbers(scored)) if name != by]
    parts, whole = profiles_by(scored, by, gatherer, names, min_group)
    levels = table.columns[by].levels if by else [data_name(table)]
    found = {levels[code - 1]: part for code, part in parts.items() if code != BLANK}
    large = {level: part for level, part in found.items() if part.n >= min_group}
    withheld, revealing = [level for level in found if level not in large], []
    if by and withheld:
        counts = np.array([found[level].n if level in found else 0 for level in levels])
        alone = {
            pool.name
            for pool in pools(Grouping(table.columns[by], "supplementary", min_group), counts)
            if not pool.pooled
        }
        revealing = [level for level in large if level not in alone]
    return Breakdown(large, withheld, revealing, whole)


def with_splits(results: Results, scored: Sample, spec: Spec) -> Results:
    if not scored.length:
        return results
    found = break_down(scored, scored.table.split, results.structure, spec)
    splits = [
        Split(value=value, revealing=value in found.revealing, **against_whole(part, found.whole))
        for value, part in found.parts.items()
    ]
    whole = found.whole if found.whole.n >= effective_min_group(spec, scored.table) else None
    return replace(results, splits=splits, split_whole=whole, withheld_splits=found.withheld)
