"""Figures of the latest wave that the tables lack, worked out only if a finding needs them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.analysis.describe.groupings import grouping_of, published_groupings
from reportgen.analysis.describe.medians import medians_of
from reportgen.analysis.describe.sample import Described
from reportgen.coding.cuts import Cuts, fifths, thirds, with_cuts
from reportgen.core.arrays import Floats, Mask
from reportgen.core.size import Sizes
from reportgen.table.sample import Rows
from reportgen.tables.cells import Cell, cells_of
from reportgen.tables.disclosure import Policy
from reportgen.tables.disclosure.groups import Published, publish
from reportgen.tables.grouping import Grouping, merged
from reportgen.tables.tabulate import tabulate
from reportgen.text.language import Language

_MOST = 0.8
WITH, WITHOUT = "(these answers)", "(the others)"


def _answered(name: str, rows: Rows) -> Mask:
    return ~rows.blank(name)


class Breakdowns:
    """Any column can make groups here, a number by its thirds.

    The policy judges each new grouping after those of the tables and those asked for before, so all are safe together.
    """

    def __init__(self, latest: Described) -> None:
        self._latest, self._sample = latest, latest.interviewed
        self._policy = Policy.of(latest.spec, self._sample.table)
        self._groupings = {
            it.variable: it for it in published_groupings(self._sample.table, latest.structure.segmentation)
        }
        self._decided: dict[object, Published] = {}
        self._tabulated: dict[object, list[Cell]] = {}
        self.bands: dict[str, Cuts] = {}

    def cells(self, questions: Sequence[str], by: Sequence[str]) -> list[Cell]:
        """For everyone, and for each group that may be published."""
        for name in by:
            if name not in self._groupings:
                self._groupings[name] = self._grouping(name)
        return self._cells(questions, by)

    def halves(
        self, questions: Sequence[str], by: str, answers: Collection[str], left_out: Collection[str]
    ) -> list[Cell]:
        """The same for two groups, `WITH` those who give one of these answers and `WITHOUT` the others.

        Those whose answer is `left_out` make a group of their own.
        """
        name, column = "\0".join(["", "", by, *answers]), self._sample.table.columns[by]
        if name not in self._groupings:
            halves = {WITH: list(answers), WITHOUT: [it for it in column.levels if it not in (*answers, *left_out)]}
            self._sample = merged(self._sample, by, halves, called=name)
            self._groupings[name] = Grouping(name, self._sample.table.columns[name])
        return [replace(it, by=by) for it in self._cells(questions, [name]) if it.by and it.variable != by]

    def _cells(self, questions: Sequence[str], by: Sequence[str]) -> list[Cell]:
        key = len(self._groupings), tuple(questions), tuple(by)
        if key not in self._tabulated:
            self._tabulated[key] = self._tabulate(questions, by)
        return self._tabulated[key]

    def _tabulate(self, questions: Sequence[str], by: Sequence[str]) -> list[Cell]:
        published = self._published(questions)
        groupings = [it for it in published.groupings if it.variable in by]
        everyone, *crosstabs = tabulate(
            self._latest.crossed(published.sample), questions, [None, *(it.column.name for it in groupings)]
        )
        size = everyone.sizes.total()
        scale, wave = size.n / size.weight, self._latest.wave
        cells = list(cells_of(everyone, None, self._policy.allows(everyone.groups.base.n), wave, scale, None))
        for grouping, crosstab in zip(groupings, crosstabs, strict=True):
            shown = np.transpose([published.among(name, grouping.variable) for name, _ in crosstab.items])
            cells += cells_of(crosstab, grouping, shown, wave, scale, crosstab.rest.base.n > 0)
        return [it for it in cells if it.variable != it.by]

    def tally(self, answers: Mapping[str, Collection[str]]) -> Sizes | None:
        """Of those who give one of these answers to none of the questions, to one, and so on.

        It counts those who answered them all, and is None unless they are most of those who answered any.
        """
        levels = {name: self._sample.table.columns[name].levels for name in answers}
        counted = {name: np.array([False, *(it in answers[name] for it in own)]) for name, own in levels.items()}

        def sizes(rows: Rows) -> Floats:
            codes = {name: rows.codes(name) for name in answers}
            answered = np.count_nonzero([*codes.values()], axis=0)
            count = sum((counted[name].take(it) for name, it in codes.items()), np.zeros(rows.size, np.intp))
            return rows.sizes_by(np.where(answered == len(codes), count + 2, answered > 0), len(codes) + 3)

        found = self._sample.sum(sizes)
        whole, some = found[0, 2:].sum(), found[0, 1]
        return Sizes(*found[:, 2:]) if whole >= _MOST * (whole + some) and self._policy.allows(whole) else None

    def spread(self, name: str, low: float, high: float) -> tuple[Cuts, Sizes]:
        """A rating's rows in each band of its scale."""
        cuts = fifths(self._sample, name, (low, high), Language(self._latest.spec.language), self._policy.min_group)
        return cuts, with_cuts(self._sample, {name: cuts}).sizes_by(name)

    def medians(self, variable: str, by: str) -> dict[str | None, float]:
        """By group, and under None for everyone."""
        if by not in self._groupings:
            return {}
        published = self._published([variable])
        (grouping,) = (it for it in published.groupings if it.variable == by)
        hidden = frozenset(np.flatnonzero(~published.among(variable, by)).tolist())
        return medians_of(published.sample, variable, replace(grouping, hidden=hidden), self._policy)

    def _grouping(self, name: str) -> Grouping:
        if self._sample.table.columns[name].kind != "numeric":
            return grouping_of(self._sample.table, name)
        self.bands[name] = thirds(self._sample, name, Language(self._latest.spec.language), self._policy.min_group)
        # Under a name that no file's column has, since the number is still needed as one.
        self._sample = with_cuts(self._sample, {name: self.bands[name]}, prefix="\0\0")
        return Grouping(name, self._sample.table.columns[f"\0\0{name}"])

    def _published(self, questions: Sequence[str]) -> Published:
        whole = {it.variable for it in self._latest.profile.measures if it.answered == 1}
        key = len(self._groupings), tuple(name for name in questions if name not in whole)
        if key not in self._decided:
            bases = {name: partial(_answered, name) for name in key[1]}
            self._decided[key] = publish(self._policy, self._sample, list(self._groupings.values()), bases)
        return self._decided[key]
