"""Places each wave on the axes, after those of the baseline, and compares the last two."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.artefacts import find_artefacts
from reportgen.analysis.describe.model import Profile
from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.describe.sample import profile
from reportgen.analysis.results import Results
from reportgen.analysis.waves.calendar import Calendar, data_name, in_waves
from reportgen.analysis.waves.changes import compare_waves, find_mismatches
from reportgen.analysis.waves.drift import find_drift
from reportgen.analysis.waves.model import Wave
from reportgen.spec.model import Spec
from reportgen.table.sample import Selector
from reportgen.tables.disclosure import Policy


def with_waves(results: Results, placement: Placement, calendar: Calendar, spec: Spec, fittable: Selector) -> Results:
    """`fittable` selects the rows that could be active, were their wave the reference."""
    structure, surveyed = results.structure, placement.scored.where(placement.is_surveyed)
    table, names, history = surveyed.table, calendar.names, calendar.history
    policy, sizes = Policy.of(spec, table), calendar.sizes or {data_name(table): surveyed.size.n}
    withheld = [name for name, n in sizes.items() if n and not policy.allows(n)]
    shown = [name for name, n in sizes.items() if policy.allows(n)]
    profiles = {name: profile(structure, surveyed.where(in_waves(table, [name])), spec) for name in shown}
    if table.wave is None:
        profiles = {_unlabelled_name(name, found, history): found for name, found in profiles.items()}
        names = list(dict.fromkeys([*names, *profiles]))
    fresh = {name: Wave(wave=name, **vars(found)) for name, found in profiles.items()}
    known = {wave.wave: wave for wave in history} | fresh
    waves = [known[name] for name in names if name in known]

    others = [wave for wave in waves if wave.wave in fresh and (history or wave.wave != structure.reference)]
    if structure.reference or history:
        mismatches = find_mismatches(structure.sample, others, table.columns, any_new=True)
    else:
        mismatches = find_mismatches(waves[-2], waves[-1:], table.columns, any_new=False) if len(waves) > 1 else []
    results = replace(results, waves=waves, withheld_waves=withheld, mismatches=mismatches)
    if len(waves) < 2:
        return results
    long_run = compare_waves(waves[0], waves[-1], structure) if len(waves) > 2 else None
    results = replace(results, comparison=compare_waves(waves[-2], waves[-1], structure), long_run=long_run)
    latest = waves[-1].wave
    if latest in fresh and latest != structure.reference:
        results = replace(
            results, latest_artefacts=find_artefacts(structure, surveyed.where(in_waves(table, [latest])))
        )
    if structure.has_structure and latest in fresh and latest != structure.reference:
        rows = placement.analysed.where(placement.is_surveyed, fittable, in_waves(table, [latest]))
        results = replace(results, drift=find_drift(structure, rows, latest, spec))
    return results


def _unlabelled_name(stem: str, new: Profile, history: Sequence[Wave]) -> str:
    """Without a wave column, data that was built before replaces itself, and other data is a new wave."""
    for wave in history:
        same = wave.n == new.n and np.allclose([wave.coord, wave.variances], [new.coord, new.variances])
        if same:
            return wave.wave
    taken = {wave.wave for wave in history}
    return next(name for name in (stem, *(f"{stem} ({it + 2})" for it in range(len(taken)))) if name not in taken)
