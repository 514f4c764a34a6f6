"""What differs between two waves."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.model import Position
from reportgen.analysis.waves.model import Change, Comparison, Wave
from reportgen.analysis.waves.panel import AXIS
from reportgen.analysis.waves.questionnaire import is_comparable
from reportgen.core.arrays import Floats, Mask
from reportgen.inference.corrections import false_discovery, holm
from reportgen.inference.estimates import Contrasts, Means, compare
from reportgen.tables.cells import Cell, Contrast, Key, contrasts_of, means_of

MATERIAL_SHIFT = 0.05
_PARTS = {"outcome": 4, "answers": 4, "groups": 2, "movements": 1, "segments": 1, "long_run": 2}
"""How the 5% is shared out, so that the many tests of groups do not drown the few of everyone."""


@dataclass(frozen=True)
class Pair:
    """Two waves with their cells, and the errors of their differences where they are not independent."""

    before: Wave
    after: Wave
    cells: Mapping[str, Sequence[Cell]]
    errors: Mapping[Key, float]

    def _compare(self, keys: Sequence[Key], before: Means, after: Means, is_share: Mask | bool = False) -> Contrasts:
        if self.after.clustered and not self.before.clustered:
            # A baseline from before the clusters were declared was most likely drawn as this wave was.
            before = replace(before, se=before.se * np.sqrt(after.design_effect), df=np.minimum(before.df, after.df))
        paired = np.array([self.errors.get(key, math.nan) for key in keys])
        return compare(after, before, is_share, np.where(np.isnan(paired), np.hypot(before.se, after.se), paired))

    def of_cells(self, skipped: Sequence[str], groups: bool) -> list[tuple[Cell, Cell, Contrast]]:
        """An answer that only one wave has is 0% in the other."""
        before, after = (
            {
                it.key: it
                for it in self.cells[wave.wave]
                if it.variable not in skipped and not it.pooled and (groups or not it.by)
            }
            for wave in (self.before, self.after)
        )
        bases = [{(it.variable, it.by, it.group): it for it in own.values() if it.is_share} for own in (before, after)]
        pairs = []
        for key, cell in (after | before).items():
            both = [own.get(key) for own in (before, after)]
            for side, base in enumerate(it.get((cell.variable, cell.by, cell.group)) for it in bases):
                if both[side] is None and base and cell.is_share and not cell.net:
                    both[side] = replace(base, category=cell.category, value=0.0, se=0.0, net=None)
            if both[0] and both[1]:
                pairs.append((both[0], both[1]))
        first, second = (means_of([pair[side] for pair in pairs]) for side in (0, 1))
        found = self._compare(
            [it.key for it, _ in pairs], first, second, np.array([it.is_share for it, _ in pairs], bool)
        )
        contrasts = contrasts_of(found, [min(it.n for it in pair) for pair in pairs])
        return [(*pair, contrast) for pair, contrast in zip(pairs, contrasts, strict=True)]

    def movements(self, structure: Structure) -> list[Change]:
        segment, axes = structure.segmentation and structure.segmentation.variable, structure.described
        known = {
            (it.variable, it.category): it for it in self.before.groups if not it.pooled and it.variable != segment
        }
        moved = self._movements(None, None, self.before, self.after, axes, np.zeros(axes))
        for group in self.after.groups:
            if same := known.get((group.variable, group.category)):
                optimism = structure.model.optimism[:axes] * (group.role == "class")
                # In the wave that the axes were fitted on, classes lie further out than in any other.
                fitted = {self.before.wave: same.coord[:axes], self.after.wave: -group.coord[:axes]}
                shrinkage = optimism * fitted.get(structure.reference, 0)
                moved += self._movements(group.variable, group.category, same, group, axes, shrinkage)
        return moved

    def _movements(
        self,
        variable: str | None,
        category: str | None,
        before: Position,
        after: Position,
        axes: int,
        shrinkage: Floats,
    ) -> list[Change]:
        """A movement from 0 down to minus `shrinkage` is no change."""
        first, second = before.means[:axes], after.means[:axes]
        keys = [(AXIS, str(axis), variable, category) for axis in range(axes)]
        difference = second.value - first.value
        excused = np.clip(difference, np.minimum(-shrinkage, 0), np.maximum(-shrinkage, 0))
        found = self._compare(keys, first, second.shifted(-excused))
        found = replace(found, difference=difference, margin=found.margin + np.abs(shrinkage) * (excused != 0))
        return [
            Change(
                variable,
                category,
                float(first.value[axis]),
                float(second.value[axis]),
                it.difference,
                it.margin,
                it.p,
                axis=axis + 1,
            )
            for axis, it in enumerate(contrasts_of(found, min(before.n, after.n)))
        ]

    def response_shifts(self, names: Sequence[str]) -> list[Change]:
        """The questions whose share of blanks moved."""
        first, second = (wave.blank_shares(names) for wave in (self.before, self.after))
        found = self._compare([("", None, None, None)] * len(names), first, second, is_share=True)
        figures = np.transpose([first.value, second.value, found.difference, found.margin, found.p, holm(found.p)])
        shifts = [Change(name, None, *it) for name, it in zip(names, figures.tolist(), strict=True)]
        return [it for it in shifts if it.is_real and abs(it.difference) >= MATERIAL_SHIFT]


def _change(before: Cell, after: Cell, found: Contrast) -> Change:
    figures = before.value, after.value, found.difference, found.margin, found.p, found.p_adjusted
    return Change(after.variable, after.category, *figures, by=after.by, group=after.group, net=after.net)


def _questions(pair: Pair) -> tuple[list[str], list[str], list[str]]:
    """Those that both waves asked, those of them whose answers differ, and those that only one wave asked."""
    before, after = ({it.variable: it for it in wave.measures if it.n} for wave in (pair.before, pair.after))
    tabulated = {it.variable for wave in (pair.before, pair.after) for it in pair.cells[wave.wave]}
    # An older baseline may not have measured a question that its wave did ask.
    known = {it.variable for it in pair.before.measures} | after.keys()
    names = [name for name in after | before if name in tabulated and name in known]
    asked = [name for name in names if name in before and name in after]
    return (
        asked,
        [it for it in asked if not is_comparable(before[it], after[it])],
        [it for it in names if it not in asked],
    )


def _correct(families: Mapping[str, Sequence[Contrast | Change]]) -> None:
    tests = {name: [it for it in own if it.p is not None] for name, own in families.items()}
    whole = sum(_PARTS[name] for name, own in tests.items() if own)
    for name, own in tests.items():
        for test, p in zip(own, false_discovery([it.p or 0 for it in own], _PARTS[name] / (whole or 1)), strict=True):
            test.p_adjusted = float(p)


def compare_waves(
    latest: Pair, long_run: Pair | None, structure: Structure, outcome: str | None
) -> tuple[Comparison, Comparison | None]:
    """Also gives the latest wave's cells their `versus_previous`. If nothing changed, 5% of builds say otherwise."""
    segment = structure.segmentation.variable if structure.segmentation else None
    asked, altered, not_asked = _questions(latest)
    # A question that changed or went moves every row on the map, though no opinion may have.
    map_holds = {it.name for it in structure.model.coding.variables}.isdisjoint([*altered, *not_asked])
    found = latest.of_cells(altered, groups=True)
    if not (map_holds and structure.has_structure):
        found = [it for it in found if segment is None or segment not in (it[1].variable, it[1].by)]
    movements = latest.movements(structure) if map_holds else []
    _, long_altered, long_not_asked = _questions(long_run) if long_run else ([], [], [])
    families = {
        "answers": [it for it in found if not it[1].by and it[1].variable != segment],
        "groups": [it for it in found if it[1].by],
        "segments": [it for it in found if not it[1].by and it[1].variable == segment],
        "long_run": long_run.of_cells([*long_altered, segment or ""], groups=False) if long_run else [],
    }
    tests = {name: [it[2] for it in own] for name, own in families.items()}
    for name, is_outcome in (("outcome", True), ("answers", False)):
        tests[name] = [test for _, cell, test in families["answers"] if (cell.variable == outcome) == is_outcome]
    _correct(tests | {"movements": movements})
    for _, cell, contrast in found:
        cell.versus_previous = contrast
    changes = {
        name: [_change(*it) for it in own if name != "groups" or it[2].is_real] for name, own in families.items()
    }
    comparison = Comparison(
        latest.before.wave,
        latest.after.wave,
        changes["answers"],
        changes["groups"],
        movements,
        changes["segments"],
        latest.response_shifts(asked),
        altered,
        not_asked,
    )
    if long_run is None:
        return comparison, None
    waves = long_run.before.wave, long_run.after.wave
    return comparison, Comparison(*waves, changes["long_run"], [], [], [], [], long_altered, long_not_asked)
