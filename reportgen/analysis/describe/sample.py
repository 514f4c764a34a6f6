"""Describes one sample on fitted axes: its profile, its supplementary columns, its segments and its splits."""

from reportgen.analysis.axes.model import Segmentation, Structure
from reportgen.analysis.describe.model import Description, Profile, Segment, Split
from reportgen.analysis.describe.profiles import (
    Describer,
    measured,
    measures_of,
    supplementary_groupings,
    supplementary_numbers,
)
from reportgen.analysis.describe.supplementary import corrected, place_groups, place_numbers
from reportgen.analysis.settings import planes_of
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.sample import Sample
from reportgen.tables.disclosure import EXEMPT, Grouping, Policy, Withheld, withheld
from reportgen.tables.tabulate import tabulate

MOST_FOLLOWED_CLASSES = 60
"""Up to this many classes, or rows of a table, are followed from wave to wave."""


def _describer(structure: Structure, scored: Sample, spec: Spec) -> Describer:
    planes = planes_of(spec, structure.axes.kept, structure.shown)
    return Describer(structure.shown, planes, Policy.of(spec, scored.table))


def _classes(scored: Sample) -> list[Grouping]:
    table = scored.table
    return [Grouping(table.classes, table.columns[table.classes], "class")] if table.classes else []


def followed(scored: Sample, segmentation: Segmentation | None) -> list[Grouping]:
    classes = [it for it in _classes(scored) if len(it.column.levels) <= MOST_FOLLOWED_CLASSES]
    segments = [segmentation.variable] if segmentation else []
    return classes + supplementary_groupings(scored.table) + [Grouping(it, scored.table.columns[it]) for it in segments]


def profile(structure: Structure, scored: Sample, spec: Spec, by: str | None = None) -> Profile:
    describer, table = _describer(structure, scored, spec), scored.table
    groupings = [it for it in followed(scored, structure.segmentation) if it.variable not in (table.wave, by)]
    names = [name for name in measured(table) if name not in (table.wave, by)]
    return describer.profile(scored, groupings, measures_of(tabulate(scored, names)[0], 0, names, describer.policy))


def describe(structure: Structure, scored: Sample, spec: Spec) -> Description:
    describer, table = _describer(structure, scored, spec), scored.table
    policy = describer.policy
    scored, groupings = policy.pool(scored, supplementary_groupings(table))
    # A class keeps its position however small.
    scored, classes = EXEMPT.pool(scored, _classes(scored))
    placed = classes * METHODS[structure.method].traits.classifies + [it for it in groupings if it.reported]
    scores = describer.scores(scored, [it.column.name for it in placed])
    groups = place_groups(structure, scored, placed, scores, policy)

    names = supplementary_numbers(table)
    numbers, hidden = [], withheld(groupings)
    if names:
        (summary,) = tabulate(scored, names)
        thin = [name for name, n in zip(names, summary.whole.base.n, strict=True) if not policy.allows(n)]
        numbers = place_numbers(structure, scored, [it for it in names if it not in thin], summary)
        hidden += [Withheld(name, [], pooled=False) for name in thin]

    segments = []
    if structure.segmentation:
        found = describer.subsamples(scored, structure.segmentation.variable, classes + groupings)
        segments = [Segment(segment=at + 1, **fields) for at, fields in found.items()]
    return Description(corrected([*numbers, *groups], structure.axes.kept), segments, hidden)


def describe_splits(structure: Structure, scored: Sample, spec: Spec) -> tuple[list[Split], Profile | None, list[str]]:
    """The values of `split` that may have a report, their whole, and the values that may not."""
    describer, by = _describer(structure, scored, spec), scored.table.split or ""
    policy, levels = describer.policy, scored.table.columns[by].levels
    scored, groupings = policy.pool(scored, followed(scored, structure.segmentation))
    found, counts = describer.subsamples(scored, by, groupings), scored.sizes_by(by).n
    small = [levels[at] for at in found if not policy.allows(counts[at])]
    alone = {pool[0] for pool in policy.pools(counts) if len(pool) == 1}
    splits = [
        Split(value=levels[at], revealing=bool(small) and at not in alone, **fields)
        for at, fields in found.items()
        if levels[at] not in small
    ]
    whole = profile(structure, scored, spec, by)
    return splits, whole if policy.allows(whole.n) else None, small
