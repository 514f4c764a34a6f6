"""Describes one wave on fitted axes: its profile, its tables, its supplementary columns, its segments and splits."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.groupings import (
    class_groupings,
    followed_groupings,
    grouping_of,
    supplementary_groupings,
    tabled_groupings,
)
from reportgen.analysis.describe.model import Description, Profile, Sampling, Segment, Split
from reportgen.analysis.describe.profiles import Describer, measured, measures_of, supplementary_numbers, with_extremes
from reportgen.analysis.describe.supplementary import corrected, place_groups, place_numbers
from reportgen.analysis.describe.tables import questions_of, wave_cells
from reportgen.analysis.settings import planes_of
from reportgen.core.arrays import Floats, Integers
from reportgen.inference.design import Design
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.model import BLANK
from reportgen.table.sample import Rows, Sample
from reportgen.tables.cells import Cell
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import EXEMPT, Grouping, Policy, Withheld, withheld
from reportgen.tables.tabulate import tabulate, tabulate_values


@dataclass(frozen=True)
class Described:
    """One wave's rows, or all of them where there are no waves. Each part is worked out when it is asked for."""

    structure: Structure
    spec: Spec
    wave: str | None
    scored: Sample
    """Those that are on the axes."""
    interviewed: Sample
    """Those, and the ones that their blanks keep off the axes. The tables count them all."""
    fitted: Crosstab | None = None
    """The fit's own summary, where it was made on these very rows."""

    @cached_property
    def _describer(self) -> Describer:
        planes = planes_of(self.spec, self.structure.axes.kept, self.structure.shown)
        return Describer(self.structure.shown, planes, Policy.of(self.spec, self.scored.table))

    @property
    def questions(self) -> list[str]:
        classifies = METHODS[self.structure.method].traits.classifies
        return questions_of(self.interviewed.table, self.structure.segmentation, classifies)

    @cached_property
    def _everyone(self) -> Crosstab:
        names = list(dict.fromkeys([*self.questions, *measured(self.interviewed.table)]))
        if self.fitted and self.fitted.spans.keys() >= set(names):
            return self.fitted
        return tabulate(self.interviewed, names)[0]

    @cached_property
    def profile(self) -> Profile:
        table, describer = self.scored.table, self._describer
        measures = measures_of(self._everyone, 0, measured(table), describer.policy)
        if self.wave is not None and (
            partial := [it.variable for it in measures if self._everyone.blanks(it.variable).n]
        ):

            def blanks(rows: Rows) -> Floats:
                return np.array([rows.blank(name) for name in partial], dtype=np.float64)

            errors = dict(
                zip(partial, tabulate_values(self.interviewed, blanks, len(partial))[0].whole.se, strict=True)
            )
            measures = [replace(it, answered_se=float(errors.get(it.variable, 0))) for it in measures]
        if self.fitted:
            return replace(self.structure.sample, measures=measures)
        return describer.profile(self.scored, followed_groupings(table, self.structure.segmentation), measures)

    @property
    def is_clustered(self) -> bool:
        return self._everyone.is_clustered

    def cells(self, against_rest: bool) -> list[Cell]:
        policy, segmentation = self._describer.policy, self.structure.segmentation
        return wave_cells(
            self.interviewed, self._everyone, self.questions, segmentation, policy, self.wave, against_rest
        )

    def description(self) -> Description:
        structure, describer, table = self.structure, self._describer, self.scored.table
        policy = describer.policy
        scored, groupings = policy.pool(
            self.scored, [it for it in supplementary_groupings(table) if it.variable != table.wave]
        )
        # A class keeps its position however small.
        scored, classes = EXEMPT.pool(scored, class_groupings(table))
        placed = classes * METHODS[structure.method].traits.classifies + [it for it in groupings if it.reported]
        groups = place_groups(
            structure, scored, placed, describer.scores(scored, [it.column.name for it in placed]), policy
        )
        numbers = place_numbers(structure, scored, supplementary_numbers(table), self.profile.coord)
        hidden = withheld(groupings) + [
            Withheld(it.variable, [], False) for it in numbers if not policy.allows(it.n or 0)
        ]
        numbers = [it for it in numbers if policy.allows(it.n or 0)]
        segments = []
        if structure.segmentation:
            found = describer.subsamples(
                scored, grouping_of(table, structure.segmentation.variable), classes + groupings
            )
            segments = [Segment(segment=at + 1, **fields) for at, fields in found.items()]
        own = {it.variable for it in groupings}
        tabled = [it for it in tabled_groupings(table, None) if it.variable not in own]
        hidden += withheld(policy.pool(self.interviewed, tabled)[1])
        profile = replace(self.profile, measures=[with_extremes(it, self._everyone) for it in self.profile.measures])
        columns = corrected([*numbers, *groups], structure.axes.kept)
        return Description(columns, segments, hidden, self.wave, profile, self._sampling())

    def _sampling(self) -> Sampling:
        sample, size = self.interviewed, self.interviewed.size
        bounds = np.array(list(sample.map(lambda rows: (rows.copy_weights.min(), rows.copy_weights.max()))))
        low, high = np.array([bounds.min(), bounds.max()]) * size.n / size.weight
        return Sampling(size.n, size.n / size.effective, float(low), float(high), *Design(sample).count_units())

    def splits(self) -> tuple[list[Split], Profile | None, list[str]]:
        """The values of `split` that may have a report, their whole, and the values that may not."""
        describer, table = self._describer, self.scored.table
        by, policy = table.columns[table.split or ""], describer.policy

        def codes(rows: Rows) -> Integers:
            return np.where(rows.codes(by.name) == BLANK, np.uint16(len(by.levels) + 1), rows.codes(by.name))

        # Rows where the column is blank belong to the whole, and so to the rest.
        column = replace(by, name="\0split", levels=(*by.levels, ""))
        scored = self.scored.with_columns([(column, codes)])
        scored, groupings = policy.pool(scored, followed_groupings(table, self.structure.segmentation))
        found, counts = describer.subsamples(scored, Grouping(by.name, column), groupings), scored.sizes_by(by.name).n
        small = [it for it, n in zip(by.levels, counts, strict=True) if n and not policy.allows(n)]
        alone = {pool[0] for pool in policy.pools(counts) if len(pool) == 1}
        splits = [
            Split(value=value, revealing=bool(small) and at not in alone, **found[at])
            for at, value in enumerate(by.levels)
            if policy.allows(counts[at])
        ]
        whole = replace(self.profile, groups=[it for it in self.profile.groups if it.variable != by.name])
        return splits, whole if policy.allows(whole.n) else None, small
