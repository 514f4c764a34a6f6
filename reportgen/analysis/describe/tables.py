"""Every question by every group, in one wave."""

from collections.abc import Sequence

import numpy as np

from reportgen.analysis.axes.model import Segmentation
from reportgen.core.arrays import Mask
from reportgen.inference.corrections import false_discovery
from reportgen.table.model import Table
from reportgen.tables.cells import Cell, cells_of
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.grouping import Grouping
from reportgen.text.background import is_verdict

Shown = tuple[Grouping | None, Crosstab, Mask]
"""A grouping, or None for everyone; its crosstab; and which of its figures are published, groups × items."""


def asked_in(table: Table) -> list[str]:
    """An overall verdict is a question, even where the spec lists it only to set it beside the axes."""
    verdicts = [it for it in table.supplementary if is_verdict(table.columns[it].label)]
    return [*table.active, *table.questions, *verdicts]


def questions_of(table: Table, segmentation: Segmentation | None, classifies: bool) -> list[str]:
    """The class and the segment count as questions, which gives their sizes in each group and wave."""
    derived = [table.classes if classifies else None, segmentation.variable if segmentation else None]
    return [name for name in dict.fromkeys([*asked_in(table), *derived]) if name and name != table.wave]


def wave_cells(
    table: Table,
    crosstabs: Sequence[Shown],
    questions: Sequence[str],
    segment: str | None,
    wave: str | None,
    tested: bool,
) -> list[Cell]:
    """Question by question. The first crosstab is everyone's. `tested` sets each group against the rest."""
    everyone = crosstabs[0][1]
    size, nets = everyone.sizes.total(), len(everyone.items) - everyone.nets
    # An answer that nobody gave in this wave has cells only if it is a point of the scale.
    given = {
        (name, category)
        for at, (name, category) in enumerate(everyone.items)
        if everyone.given.n[at] or at >= nets or category in table.columns[name].scale
    }
    order, cells = {name: place for place, name in enumerate(questions)}, list[Cell]()
    for grouping, crosstab, shown in crosstabs:
        own = grouping.variable if grouping else None
        wanted = np.array([it in given and it[0] in order and it[0] != own for it in crosstab.items], dtype=bool)
        against = crosstab.rest.base.n > 0 if grouping and tested else None
        cells += cells_of(crosstab, grouping, shown & wanted, wave, size.n / size.weight, against)
    _correct(cells, segment)
    return sorted(cells, key=lambda it: order[it.variable])


def _correct(cells: Sequence[Cell], segment: str | None) -> None:
    """Segments were made from the answers and so differ on them. That must not lower the bar for other groups."""
    for of_segments in (True, False):
        family = [it.versus_rest for it in cells if it.versus_rest and (it.by == segment) == of_segments]
        tested = [it for it in family if it.p is not None]
        for contrast, p in zip(tested, false_discovery([it.p or 0 for it in tested]).tolist(), strict=True):
            contrast.p_adjusted = p
