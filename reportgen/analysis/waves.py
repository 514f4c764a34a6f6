"""A periodic survey: which waves there are, which fixes the axes, and where each stands on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.baseline import Baseline
from reportgen.analysis.breakdown import break_down, data_name
from reportgen.analysis.changes import compare_waves, find_mismatches
from reportgen.analysis.matching import find_drift
from reportgen.analysis.placement import Placement
from reportgen.analysis.results import Profile, Results, Wave
from reportgen.analysis.settings import effective_min_group
from reportgen.analysis.wave_order import order_waves
from reportgen.coding.sample import Sample, Selector, all_of
from reportgen.core.arrays import count_by
from reportgen.spec.model import Spec
from reportgen.table.model import Table
from reportgen.text.refusal import Refusal, suggest


@dataclass(frozen=True)
class Calendar:
    names: list[str]
    """The baseline's waves and this table's, oldest first."""
    sizes: dict[str, float]
    """The rows of this table's waves."""
    history: list[Wave]

    @property
    def latest(self) -> str:
        """Of this table's waves; empty without a wave column."""
        return next((name for name in reversed(self.names) if name in self.sizes), "")


def calendar_of(surveyed: Sample, spec: Spec, baseline: Baseline | None) -> Calendar:
    table, history = surveyed.table, _history(baseline)
    earlier = [wave.wave for wave in history]
    if (table.wave or history) and not surveyed.length:
        cause = "No row is left to make a wave."
        raise Refusal(spec.problem(("waves",), cause, "Check the wave column, `where` and `supplementary.rows`."))
    if table.wave is None:
        return Calendar(earlier, {}, history)
    column = table.columns[table.wave]
    counts = surveyed.sum(lambda rows: count_by(rows.codes(column.name), len(column.levels) + 1, rows.counts))
    sizes = {level: count for level, count in zip(column.levels, counts[1:].tolist(), strict=True) if count}
    labelled = column.kind == "ordinal" or bool((options := spec.columns.get(column.name)) and options.answers)
    return Calendar(order_waves(list(sizes), spec, earlier, column.levels if labelled else ()), sizes, history)


def _history(baseline: Baseline | None) -> list[Wave]:
    """A baseline that had no waves counts as one, named after its data file."""
    if baseline is None:
        return []
    return baseline.waves or [Wave(wave=baseline.structure.reference, **vars(baseline.structure.sample))]


def in_waves(table: Table, names: Sequence[str]) -> Selector:
    """Every row, where the table has no wave column."""
    if (column := table.wave) is None:
        return all_of()
    wanted = np.array([False, *(level in names for level in table.columns[column].levels)])
    return lambda rows: wanted.take(rows.codes(column))


def choose_reference(table: Table, calendar: Calendar, spec: Spec) -> tuple[str, Selector]:
    """The name of the rows that fix the axes, and those rows."""
    if table.wave is None:
        return data_name(table), all_of()
    name = _reference(calendar.names, spec)
    # Were a withheld wave part of the reference, the reference less the other waves would give it away.
    large = [it for it, n in calendar.sizes.items() if name in ("", it) and n >= effective_min_group(spec, table)]
    if not large:
        cause = f'The reference wave "{name}" has' if name else "Every wave has"
        problem = spec.problem(
            ("waves", "reference"),
            f"{cause} fewer rows than `min_group`.",
            "Check the wave column, or choose another reference.",
        )
        raise Refusal(problem)
    return name, in_waves(table, large)


def _reference(names: Sequence[str], spec: Spec) -> str:
    """Empty for all the waves together."""
    assert spec.waves is not None
    typed = spec.waves.reference
    options = spec.columns.get(spec.waves.column)
    label = (options.answers or {}).get(typed, typed) if options else typed
    choices = {"first": names[0], "last": names[-1], "all": ""} | {name.casefold(): name for name in names}
    if label in names:
        return label
    if (found := choices.get(label.strip().casefold())) is None:
        remedy = suggest(typed, [*names, "first", "last", "all"])
        raise Refusal(spec.problem(("waves", "reference"), f'No wave is called "{typed}".', remedy))
    return found


def with_waves(results: Results, placement: Placement, calendar: Calendar, spec: Spec, fittable: Selector) -> Results:
    """`fittable` selects the rows that could be active, were their wave the reference."""
    structure, surveyed = results.structure, placement.scored.where(placement.is_surveyed)
    table, names, history = surveyed.table, calendar.names, calendar.history
    found = break_down(surveyed, table.wave, structure, spec)
    profiles = found.parts
    if table.wave is None:
        profiles = {_unlabelled_name(name, profile, history): profile for name, profile in profiles.items()}
        names = list(dict.fromkeys([*names, *profiles]))
    # A wave's share of the stacked rows would depend on which waves happen to be stacked.
    fresh = {name: Wave(wave=name, **vars(replace(profile, share=1.0))) for name, profile in profiles.items()}
    known = {wave.wave: wave for wave in history} | fresh
    waves = [known[name] for name in names if name in known]

    others = [wave for wave in waves if wave.wave in fresh and (history or wave.wave != structure.reference)]
    if structure.reference or history:
        mismatches = find_mismatches(structure.sample, others, table.columns, any_new=True)
    else:
        mismatches = find_mismatches(waves[-2], waves[-1:], table.columns, any_new=False) if len(waves) > 1 else []
    results = replace(results, waves=waves, withheld_waves=found.withheld, mismatches=mismatches)
    if len(waves) < 2:
        return results
    long_run = compare_waves(waves[0], waves[-1], structure) if len(waves) > 2 else None
    results = replace(results, comparison=compare_waves(waves[-2], waves[-1], structure), long_run=long_run)
    latest = waves[-1].wave
    if structure.has_structure and latest in fresh and latest != structure.reference:
        rows = Sample(table, (placement.is_surveyed, fittable, in_waves(table, [latest])))
        results = replace(results, drift=find_drift(structure, rows, latest, spec))
    return results


def _unlabelled_name(stem: str, profile: Profile, history: Sequence[Wave]) -> str:
    """Without a wave column, data that was built before replaces itself, and other data is a new wave."""
    for wave in history:
        same = wave.n == profile.n and np.allclose([wave.coord, wave.variances], [profile.coord, profile.variances])
        if same:
            return wave.wave
    taken = {wave.wave for wave in history}
    return next(name for name in (stem, *(f"{stem} ({it + 2})" for it in range(len(taken)))) if name not in taken)
