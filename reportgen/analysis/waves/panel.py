"""Standard errors of changes where the same clusters, or people, are in both waves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.analysis.describe.groupings import followed_groupings, tabled_groupings
from reportgen.analysis.describe.sample import Described
from reportgen.analysis.waves.calendar import in_waves
from reportgen.core.arrays import Integers
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample
from reportgen.tables.cells import Key
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.grouping import Grouping
from reportgen.tables.tabulate import tabulate, tabulate_values

AXIS = "\0axis"


def paired_errors(before: str, after: Described, scored: Sample, interviewed: Sample) -> dict[Key, float]:
    """By cell. A position's key has `AXIS` for its variable, and the axis from 0 for its category."""
    table, segmentation = scored.table, after.structure.segmentation
    both, is_after = in_waves(table, [before, after.wave or ""]), in_waves(table, [after.wave or ""])

    def codes(name: str | None, rows: Rows) -> Integers:
        groups = rows.codes(name).astype(np.int32) if name else np.ones(rows.size, np.int32)
        return (2 * groups - 1 + is_after(rows)) * (groups > 0)

    def by_wave(sample: Sample, groupings: Sequence[Grouping]) -> tuple[Sample, list[str]]:
        """Each group twice, so that its rest is itself in the other wave."""
        everyone = Column("", "", "nominal", ("",))
        columns = [
            replace(it, name=f"\0waves {it.name}", levels=it.levels * 2)
            for it in (everyone, *(it.column for it in groupings))
        ]
        computed = [partial(codes, name) for name in (None, *(it.variable for it in groupings))]
        return sample.where(both).with_columns(zip(columns, computed, strict=True)), [it.name for it in columns]

    tabled, followed = tabled_groupings(table, segmentation), followed_groupings(table, segmentation)
    sample, by = by_wave(interviewed, tabled)
    errors = _by_key(tabulate(sample, after.questions, by, in_pairs=True), tabled)
    sample, by = by_wave(scored, followed)
    on_axes = _by_key(tabulate_values(sample, lambda rows: rows.scores, after.structure.shown, by, True), followed)
    return errors | {(AXIS, axis, by, group): se for (axis, _, by, group), se in on_axes.items()}


def _by_key(crosstabs: Sequence[Crosstab], groupings: Sequence[Grouping]) -> dict[Key, float]:
    return {
        (*item, grouping.variable if grouping else None, group): se
        for grouping, crosstab in zip([None, *groupings], crosstabs, strict=True)
        for at, group in (grouping.reported if grouping else {0: None}).items()
        for item, se in zip(crosstab.items, crosstab.rest_se[2 * at].tolist(), strict=True)
    }
