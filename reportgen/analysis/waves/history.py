"""Describes each wave on the axes, after those of the baseline, and compares the last two."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.artefacts import find_artefacts
from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.model import Profile
from reportgen.analysis.describe.sample import Described
from reportgen.analysis.results import Results
from reportgen.analysis.waves.baseline import Baseline
from reportgen.analysis.waves.calendar import Calendar, data_name, in_waves
from reportgen.analysis.waves.changes import Pair, compare_waves
from reportgen.analysis.waves.drift import find_drift
from reportgen.analysis.waves.model import Wave
from reportgen.analysis.waves.panel import paired_errors
from reportgen.analysis.waves.questionnaire import find_mismatches
from reportgen.spec.model import Spec
from reportgen.table.sample import Sample
from reportgen.tables.cells import Cell
from reportgen.tables.disclosure import Policy


@dataclass(frozen=True)
class History:
    """This build's rows in all their waves, with the baseline's waves."""

    structure: Structure
    spec: Spec
    calendar: Calendar
    baseline: Baseline | None
    scored: Sample
    interviewed: Sample

    def own_waves(self) -> tuple[dict[str, Described], list[str]]:
        """Those that may be published, oldest first, and the names of the others."""
        table, policy = self.scored.table, Policy.of(self.spec, self.scored.table)
        sizes = self.calendar.sizes or {data_name(table): self.scored.size.n}
        waves = {}
        for name in self.calendar.names if table.wave else sizes:
            if policy.allows(sizes.get(name, 0)):
                own = in_waves(table, [name])
                wave = Described(self.structure, self.spec, name, self.scored.where(own), self.interviewed.where(own))
                if table.wave is None:
                    wave = replace(wave, wave=_unlabelled_name(name, wave.profile, self.calendar.history))
                waves[wave.wave or ""] = wave
        return waves, [name for name, n in sizes.items() if not policy.allows(n)]

    def latest(self, own: dict[str, Described]) -> str:
        """The last wave that is published."""
        published = {*own, *(it.wave for it in self.calendar.history)}
        return [name for name in dict.fromkeys([*self.calendar.names, *own]) if name in published][-1]

    def added_to(self, results: Results, own: dict[str, Described], fittable: Sample) -> Results:
        """`fittable` holds the rows that could be active, were their wave the reference."""
        structure, history, table = self.structure, self.calendar.history, self.scored.table
        known = {it.wave: it for it in history} | {
            name: Wave(wave=name, clustered=it.is_clustered, **vars(it.profile)) for name, it in own.items()
        }
        waves = [known[name] for name in dict.fromkeys([*self.calendar.names, *own]) if name in known]
        cells: dict[str, list[Cell]] = {wave.wave: [] for wave in waves}
        for cell in self.baseline.tables if self.baseline else ():
            name = cell.wave or history[0].wave
            cells[name].append(
                replace(
                    cell,
                    wave=name,
                    versus_previous=None,
                    versus_rest=cell.versus_rest if name == waves[-1].wave else None,
                )
            )
        cells |= {name: wave.cells(against_rest=name == waves[-1].wave) for name, wave in own.items()}

        others = [wave for wave in waves if wave.wave in own and (history or wave.wave != structure.reference)]
        if structure.reference or history:
            mismatches = find_mismatches(structure.sample, others, table.columns, structure.model.coding)
        else:
            mismatches = find_mismatches(waves[-2], waves[-1:], table.columns, None) if len(waves) > 1 else []
        tables = [cell for wave in waves for cell in cells[wave.wave]]
        results = replace(results, tables=tables, waves=waves, mismatches=mismatches)
        if len(waves) < 2:
            return results

        def since(before: Wave) -> Pair:
            is_paired = self.spec.dataset.panel and table.wave and own.keys() >= {before.wave, latest}
            errors = paired_errors(before.wave, own[latest], self.scored, self.interviewed) if is_paired else {}
            return Pair(before, waves[-1], cells, errors)

        latest, drift = waves[-1].wave, None
        pairs = since(waves[-2]), since(waves[0]) if len(waves) > 2 else None
        comparison, long_run = compare_waves(*pairs, structure, self.spec.report.outcome)
        if latest in own and latest != structure.reference:
            results = replace(results, latest_artefacts=find_artefacts(structure, own[latest].scored))
        if structure.has_structure and latest in own and latest != structure.reference:
            drift = find_drift(structure, fittable.where(in_waves(table, [latest])), latest, self.spec)
        return replace(results, comparison=comparison, long_run=long_run, drift=drift)


def _unlabelled_name(stem: str, new: Profile, history: Sequence[Wave]) -> str:
    """Without a wave column, data that was built before replaces itself, and other data is a new wave."""
    for wave in history:
        same = wave.n == new.n and np.allclose([wave.coord, wave.variances], [new.coord, new.variances])
        if same:
            return wave.wave
    taken = {wave.wave for wave in history}
    return next(name for name in (stem, *(f"{stem} ({it + 2})" for it in range(len(taken)))) if name not in taken)
