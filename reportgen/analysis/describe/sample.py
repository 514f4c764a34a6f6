"""Describes one wave on fitted axes: its profile, its tables, its supplementary columns, its segments and splits."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.groupings import (
    class_groupings,
    followed_groupings,
    published_groupings,
    supplementary_groupings,
    tabled_groupings,
    told_groupings,
)
from reportgen.analysis.describe.model import Description, GroupPosition, Profile, Sampling, Segment, Split
from reportgen.analysis.describe.positions import Scores
from reportgen.analysis.describe.profiles import (
    common_scale,
    measured,
    subsamples,
    supplementary_numbers,
    whole_measures,
)
from reportgen.analysis.describe.supplementary import corrected, place_groups, place_numbers
from reportgen.analysis.describe.tables import Shown, questions_of, wave_cells
from reportgen.analysis.scales import bounds_of
from reportgen.analysis.settings import planes_of
from reportgen.core.arrays import Floats, Mask
from reportgen.inference.design import Design
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.sample import Rows, Sample, all_of
from reportgen.tables.cells import Cell
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy, Withheld
from reportgen.tables.disclosure.groups import ON_AXES, Published, publish
from reportgen.tables.grouping import merged
from reportgen.tables.tabulate import tabulate, tabulate_values


def _answered(name: str, rows: Rows) -> Mask:
    return ~rows.blank(name)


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
    def _policy(self) -> Policy:
        return Policy.of(self.spec, self.scored.table)

    @cached_property
    def questions(self) -> list[str]:
        classifies = METHODS[self.structure.method].traits.classifies
        return questions_of(self.interviewed.table, self.structure.segmentation, classifies)

    @cached_property
    def _variables(self) -> list[str]:
        return list(dict.fromkeys([*self.questions, *measured(self.interviewed.table)]))

    @cached_property
    def _everyone(self) -> Crosstab:
        if self.fitted and self.fitted.spans.keys() >= set(self._variables):
            return self.fitted
        return tabulate(self.interviewed, self._variables)[0]

    @property
    def is_clustered(self) -> bool:
        return self._everyone.is_clustered

    @cached_property
    def _partial(self) -> list[str]:
        return [name for name in self._variables if self._everyone.blanks(name).n]

    @cached_property
    def _published(self) -> Published:
        bases = {ON_AXES: all_of(*self.scored.selectors)} | {it: partial(_answered, it) for it in self._partial}
        groupings = published_groupings(self.interviewed.table, self.structure.segmentation)
        return publish(self._policy, self.interviewed, groupings, bases)

    @cached_property
    def _placed(self) -> Sample:
        """`scored`, with the pooled columns."""
        return self._published.sample.everyone.where(*self.scored.selectors)

    @cached_property
    def _scores(self) -> dict[str | None, Scores]:
        """By each grouping, and for everyone unless the fit has done that."""
        columns: dict[str | None, str | None] = {} if self.fitted else {None: None}
        columns |= {it.variable: it.column.name for it in self._published.groupings}
        planes = planes_of(self.spec, self.structure.axes.kept, self.structure.shown)
        return dict(
            zip(columns, Scores.by(self._placed, [*columns.values()], self.structure.shown, planes), strict=True)
        )

    def crossed(self, sample: Sample) -> Sample:
        """For figures by group. A crossed table's columns are groups too, so this wave's small ones are pooled."""
        if (table := self.structure.contingency) is None or not self._policy.protects:
            return sample
        name = table.column_variable
        pools = self._policy.pools(sample.table.columns[name], sample.sizes_by(name).n)
        return merged(sample, name, pools) if pools else sample

    @cached_property
    def _crosstabs(self) -> dict[str | None, Shown]:
        """Those of the tables, and of the segments."""
        published, everyone, segmentation = self._published, self._everyone, self.structure.segmentation
        wanted = {it.variable for it in tabled_groupings(self.scored.table, segmentation)}
        groupings = [
            it for it in published.groupings if it.variable in (*wanted, segmentation and segmentation.variable)
        ]
        crosstabs = tabulate(self.crossed(published.sample), self._variables, [it.column.name for it in groupings])
        found: dict[str | None, Shown] = {None: (None, everyone, self._policy.allows(everyone.groups.base.n))}
        for grouping, crosstab in zip(groupings, crosstabs, strict=True):
            shown = {name: published.among(name, grouping.variable) for name in self._variables}
            found[grouping.variable] = grouping, crosstab, np.transpose([shown[name] for name, _ in crosstab.items])
        return found

    @cached_property
    def profile(self) -> Profile:
        table = self.scored.table
        measures = whole_measures(self._everyone, measured(table), self._policy)
        shared = common_scale(table, self._everyone) if self._policy.allows(self.scored.size.n) else {}
        measures = [
            replace(it, bounds=bounds_of(table, it.variable) or shared.get(it.variable) or it.bounds) for it in measures
        ]
        if self.wave is not None and self._partial:

            def blanks(rows: Rows) -> Floats:
                return np.array([rows.blank(name) for name in self._partial], dtype=np.float64)

            (found,) = tabulate_values(self.interviewed, blanks, len(self._partial))
            errors = dict(zip(self._partial, found.whole.se.tolist(), strict=True))
            measures = [replace(it, answered_se=errors.get(it.variable)) for it in measures]
        followed = [
            self._published.on_axes[it.variable] for it in followed_groupings(table, self.structure.segmentation)
        ]
        groups = [
            GroupPosition(
                variable=it.variable,
                category=name,
                role=it.role,
                pooled=it.pooled.get(name),
                **self._scores[it.variable].position(at),
            )
            for it in followed
            for at, name in it.reported.items()
        ]
        if self.fitted:
            return replace(self.structure.sample, measures=measures, groups=groups)
        return Profile(**self._scores[None].position(0), measures=measures, groups=groups)

    def cells(self, against_rest: bool) -> list[Cell]:
        table, segmentation = self.scored.table, self.structure.segmentation
        crosstabs = [
            self._crosstabs[it] for it in (None, *(it.variable for it in tabled_groupings(table, segmentation)))
        ]
        segment = segmentation.variable if segmentation else None
        return wave_cells(table, crosstabs, self.questions, segment, self.wave, against_rest)

    def description(self) -> Description:
        structure, table, on_axes = self.structure, self.scored.table, self._published.on_axes
        classes = class_groupings(table) * METHODS[structure.method].traits.classifies
        placed = [on_axes[it.variable] for it in (*classes, *supplementary_groupings(table))]
        placed = [it for it in placed if it.reported]
        groups = place_groups(structure, self._placed, placed, [self._scores[it.variable] for it in placed])
        numbers = place_numbers(structure, self.scored, supplementary_numbers(table), self.profile.coord)
        numbers = [it for it in numbers if self._policy.allows(it.n or 0)]
        thin = [Withheld(it.variable, [], False) for it in self.profile.measures if self._policy.is_too_few(it.n)]
        found = self._subsamples(structure.segmentation.variable) if structure.segmentation else {}
        return Description(
            corrected([*numbers, *groups], structure.axes.kept),
            [Segment(segment=int(name), **fields) for name, fields in found.items()],
            self._published.withheld + thin,
            self.wave,
            self.profile,
            self._sampling(),
            [it.variable for it in told_groupings(table, structure.segmentation)],
        )

    def _subsamples(self, by: str) -> dict[str, dict[str, Any]]:
        """By name. A pool is neither a segment nor a value of the split."""
        table, on_axes = self.scored.table, self._published.on_axes
        names, grouping = [name for name in measured(table) if name != by], on_axes[by]
        others = [it for it in on_axes.values() if it.variable not in (by, *names) and it.reported]
        others = [it for it in others if it.variable != table.split or it.variable in table.supplementary]
        members = tabulate(self._placed, [it.column.name for it in others], [grouping.column.name] * bool(others))
        _, crosstab, shown = self._crosstabs[by]
        found = subsamples(
            grouping, self._scores[by], (crosstab, shown, names), (members[0], others) if others else None
        )
        return {name: found[at] for at, name in grouping.reported.items() if name not in grouping.pooled}

    def _sampling(self) -> Sampling:
        sample, size = self.interviewed, self.interviewed.size
        bounds = np.array([(rows.copy_weights.min(), rows.copy_weights.max()) for rows in sample])
        low, high = np.array([bounds.min(), bounds.max()]) * size.n / size.weight
        return Sampling(size.n, size.n / size.effective, float(low), float(high), *Design(sample).count_units())

    def splits(self) -> tuple[list[Split], list[str]]:
        """The values of `split` that may have a report, and those that may not."""
        by = self.scored.table.columns[self.scored.table.split or ""]
        found, counts = self._subsamples(by.name), self.interviewed.sizes_by(by.name).n
        withheld = [value for value, n in zip(by.levels, counts, strict=True) if n and value not in found]
        return [Split(value=value, **fields) for value, fields in found.items()], withheld
