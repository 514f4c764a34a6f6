"""Every question by every group, in one wave."""

from collections.abc import Sequence

import numpy as np

from reportgen.analysis.axes.model import Segmentation
from reportgen.analysis.describe.groupings import tabled_groupings
from reportgen.inference.corrections import false_discovery
from reportgen.table.model import Table
from reportgen.table.sample import Sample
from reportgen.tables.cells import Cell, cells_of
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy
from reportgen.tables.tabulate import tabulate


def questions_of(table: Table, segmentation: Segmentation | None, classifies: bool) -> list[str]:
    """The class and the segment count as questions, which gives their sizes in each group and wave."""
    derived = [table.classes if classifies else None, segmentation.variable if segmentation else None]
    return [name for name in dict.fromkeys([*table.active, *table.questions, *derived]) if name and name != table.wave]


def wave_cells(
    sample: Sample,
    everyone: Crosstab,
    questions: Sequence[str],
    segmentation: Segmentation | None,
    policy: Policy,
    wave: str | None,
    against_rest: bool,
) -> list[Cell]:
    """Question by question. `everyone` tabulates the questions, and maybe more, over the whole sample."""
    table, scale = sample.table, sample.size.n / sample.size.weight
    sample, groupings = policy.pool(sample, tabled_groupings(table, segmentation))
    groupings = [it for it in groupings if it.reported]
    crosstabs = tabulate(sample, questions, [it.column.name for it in groupings])
    # An answer that nobody gave in this wave has cells only if it is a point of the scale.
    given = {
        (name, category)
        for at, (name, category) in enumerate(everyone.items)
        if everyone.given.n[at] or at >= len(everyone.items) - everyone.nets or category in table.columns[name].scale
    }
    order, cells = {name: place for place, name in enumerate(questions)}, list[Cell]()
    for grouping, crosstab in zip([None, *groupings], [everyone, *crosstabs], strict=True):
        own = grouping.variable if grouping else None
        wanted = np.array([it in given and it[0] in order and it[0] != own for it in crosstab.items], dtype=bool)
        shown = wanted & policy.allows(crosstab.groups.base.n)
        tested = policy.allows(crosstab.rest.base.n) if grouping and against_rest else None
        cells += cells_of(crosstab, grouping, shown, wave, scale, tested)
    _correct(cells, segmentation.variable if segmentation else None)
    return sorted(cells, key=lambda it: order[it.variable])


def _correct(cells: Sequence[Cell], segment: str | None) -> None:
    """Segments were made from the answers and so differ on them. That must not lower the bar for other groups."""
    for of_segments in (True, False):
        family = [it.versus_rest for it in cells if it.versus_rest and (it.by == segment) == of_segments]
        tested = [it for it in family if it.p is not None]
        for contrast, p in zip(tested, false_discovery([it.p or 0 for it in tested]).tolist(), strict=True):
            contrast.p_adjusted = p
