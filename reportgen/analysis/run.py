"""The whole analysis of one table: the structure, then every wave and split on its axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.analysis.baseline import Baseline, check_columns
from reportgen.analysis.changes import compare_waves, find_mismatches
from reportgen.analysis.fitting import supplementary_numbers
from reportgen.analysis.groups import Gatherer, Grouping
from reportgen.analysis.matching import find_drift
from reportgen.analysis.profiles import against_whole, profiles_by
from reportgen.analysis.results import Profile, Results, RowCounts, Split, Structure, Wave
from reportgen.analysis.roles import LEFT_OUT, Roles, Status
from reportgen.analysis.segments import positions_of, with_segments
from reportgen.analysis.structure import effective_min_group, groupings_of, learn, planes_of, variables_of
from reportgen.analysis.wave_order import order_waves
from reportgen.coding.cuts import apply_cuts
from reportgen.coding.freeze import choose_cuts
from reportgen.coding.sample import Rows, Sample, Selector
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Mask
from reportgen.methods import METHODS
from reportgen.refusal import Refusal, suggest
from reportgen.spec.model import Spec
from reportgen.table.model import BLANK, Table

MOST_FOLLOWED_CLASSES = 60
"""Up to this many classes, or rows of a table, are followed from wave to wave."""


@dataclass(frozen=True)
class Placement:
    """This build's rows on the axes. Unlike the results, it is personal data."""

    structure: Structure
    analysed: Sample
    is_active: Selector
    is_surveyed: Selector
    """The rows that make up the waves: neither supplementary nor set aside."""

    @cached_property
    def scored(self) -> Sample:
        structure, table = self.structure, self.analysed.table
        coder = Coder(structure.model.coding, table)
        scored = self.analysed.scored(lambda rows: structure.model.projection.scores(coder.block(rows)))
        if structure.segmentation is None:
            return scored
        positions = positions_of(structure.axes.kept, structure.contingency, table)
        return with_segments(scored, structure.segmentation, positions)


@dataclass(frozen=True)
class Analysis:
    spec: Spec
    table: Table
    results: Results
    placement: Placement
    latest_wave: str
    """The latest of this build's own waves; empty without a wave column."""
    in_latest_wave: Selector

    @property
    def planes(self) -> list[tuple[int, int]]:
        return planes_of(self.spec, self.results.structure.axes.kept, self.results.structure.shown)


def _all(*selectors: Selector) -> Selector:
    return lambda rows: np.logical_and.reduce([np.ones(rows.size, bool), *(it(rows) for it in selectors)])


def _nobody(rows: Rows) -> Mask:
    return np.zeros(rows.size, dtype=bool)


def _in_wave(table: Table, name: str) -> Selector:
    column = table.wave
    if column is None or not name:
        return _all()
    levels = table.columns[column].levels
    return (lambda rows: rows.codes(column) == levels.index(name) + 1) if name in levels else _nobody


def analyse(typed: Spec, table: Table, baseline: Baseline | None = None) -> Analysis:
    method = METHODS[typed.method.name]
    spec = method.adapt_spec(typed)
    table = method.adapt_table(table, spec)
    frozen = baseline.structure.model.coding.cuts if baseline else {}
    if baseline:
        check_columns(baseline, table, spec)
    keys = [name for name in (table.wave, table.split, table.classes) if name in table.bins]
    early = table.columns if baseline else keys
    early_cuts = choose_cuts(Sample(table), spec, frozen, early)
    table = apply_cuts(table, early_cuts)

    roles = Roles(table, spec, method.traits)
    surveyed = roles.having(Status.SURVEYED, Status.UNCLASSIFIED)
    history = _history(baseline)
    names = _wave_names(Sample(table, (surveyed,)), spec, history)
    if baseline:
        structure, is_active = _refreshed(baseline.structure, table), _nobody
    else:
        reference = _reference(names, spec) if table.wave else spec.name
        is_active = _all(roles.having(Status.SURVEYED), _in_wave(table, reference))
        active = Sample(table, (is_active,))
        if table.wave and 0 < active.size.n < effective_min_group(spec, table):
            cause = f'The reference wave "{reference}" has fewer rows than `min_group`.'
            raise Refusal(spec.problem(("waves", "reference"), cause, "Choose another reference."))
        learnt = learn(active, spec, reference if table.wave else _stem(table))
        table, is_active, surveyed = learnt.table, _all(is_active, learnt.remaining), _all(surveyed, learnt.remaining)
        coding = replace(learnt.structure.model.coding, cuts=early_cuts | learnt.structure.model.coding.cuts)
        structure = replace(learnt.structure, model=replace(learnt.structure.model, coding=coding))
    structure = _named(structure, spec)

    analysed = Sample(table, (roles.having(Status.SURVEYED, Status.UNCLASSIFIED, Status.SUPPLEMENTARY),))
    placement = Placement(structure, analysed, is_active, surveyed)
    results = Results(structure, _count_rows(placement, roles, spec, baseline is not None), table.suspects)
    latest = next((name for name in reversed(names) if _present(table, name)), "")
    in_latest = _all(surveyed, _in_wave(table, latest))
    if table.wave or baseline:
        results = _with_waves(results, placement, spec, names, history, roles)
    if table.split:
        results = _with_splits(results, placement.scored.where(in_latest), spec)
    return Analysis(typed, table, results, placement, latest, in_latest)


def _present(table: Table, wave: str) -> bool:
    return table.wave is not None and wave in table.columns[table.wave].levels


def _stem(table: Table) -> str:
    return table.files[0].name.partition(".")[0] if table.files else "data"


def _history(baseline: Baseline | None) -> list[Wave]:
    """A baseline that had no waves counts as one, named after its data file."""
    if baseline is None:
        return []
    return baseline.waves or [Wave(wave=baseline.structure.reference, **vars(baseline.structure.sample))]


def _wave_names(surveyed: Sample, spec: Spec, history: Sequence[Wave]) -> list[str]:
    """The baseline's waves and this table's, oldest first."""
    table, earlier = surveyed.table, [wave.wave for wave in history]
    if not surveyed.length and (table.wave or history):
        cause = "No row is left to make a wave."
        raise Refusal(spec.problem(("waves",), cause, "Check the wave column, `where` and `supplementary.rows`."))
    if table.wave is None:
        return earlier
    column = table.columns[table.wave]
    counts = surveyed.sum(lambda rows: np.bincount(rows.codes(column.name), minlength=len(column.levels) + 1))
    present = [level for level, count in zip(column.levels, counts[1:], strict=True) if count]
    labelled = column.kind == "ordinal" or bool((options := spec.columns.get(column.name)) and options.answers)
    return order_waves(present, spec, earlier, column.levels if labelled else ())


def _reference(names: Sequence[str], spec: Spec) -> str:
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


def _refreshed(structure: Structure, table: Table) -> Structure:
    """A baseline's structure under today's labels."""
    return replace(structure, variables=structure.variables | variables_of(table))


def _named(structure: Structure, spec: Spec) -> Structure:
    names = dict(structure.axes.names)
    for axis, given in spec.report.axes.items():
        names[str(axis)] = names.get(str(axis), {}) | given.model_dump(exclude_none=True)
    return replace(structure, axes=replace(structure.axes, names=names))


def _count_rows(placement: Placement, roles: Roles, spec: Spec, from_baseline: bool) -> RowCounts:
    table = placement.analysed.table
    active = placement.analysed.where(placement.is_active).length
    surveyed = placement.analysed.where(placement.is_surveyed).length if table.wave or from_baseline else active
    left_out = {"where": table.rows_filtered} | {it.name.lower(): int(roles.counts[it]) for it in LEFT_OUT}
    counts = active, surveyed - active, placement.analysed.length - surveyed
    if spec.method.reads_counts:
        # The analysis has a line for each cell, which are not the user's rows.
        contingency = placement.structure.contingency
        counts, left_out = (
            (len(contingency.rows) * bool(active) if contingency else 0, 0, 0),
            {"where": table.rows_filtered},
        )
    reasons = {reason: count for reason, count in left_out.items() if count}
    return RowCounts(
        table.rows_read, *counts, reasons, bool(spec.dataset.weight), bool(spec.dataset.count), from_baseline
    )


def _profiles(
    scored: Sample, by: str | None, structure: Structure, spec: Spec
) -> tuple[dict[str, Profile], list[str], Profile]:
    """By level, the profiles that may be reported; the levels that may not; and the whole."""
    table = scored.table
    min_group = effective_min_group(spec, table)
    groupings = groupings_of(table, min_group)
    if table.classes and len(table.columns[table.classes].levels) <= MOST_FOLLOWED_CLASSES:
        groupings.insert(0, Grouping(table.columns[table.classes], "class", min_group))
    if structure.segmentation:
        groupings.append(Grouping(table.columns[structure.segmentation.variable], "supplementary", min_group))
    planes = planes_of(spec, structure.axes.kept, structure.shown)
    gatherer = Gatherer([it for it in groupings if it.column.name != by], structure.model.projection, planes)
    names = [name for name in (*table.active, *supplementary_numbers(scored)) if name != by]
    parts, whole = profiles_by(scored, by, gatherer, names, min_group)
    levels = table.columns[by].levels if by else [_stem(table)]
    found = {levels[code - 1]: part for code, part in parts.items() if code != BLANK}
    small = [level for level, part in found.items() if part.n < min_group]
    return {level: part for level, part in found.items() if level not in small}, small, whole


def _with_waves(
    results: Results, placement: Placement, spec: Spec, names: list[str], history: list[Wave], roles: Roles
) -> Results:
    structure, surveyed = results.structure, placement.scored.where(placement.is_surveyed)
    table = surveyed.table
    profiles, small, _ = _profiles(surveyed, table.wave, structure, spec)
    if table.wave is None:
        profiles = {_unlabelled_name(name, profile, history): profile for name, profile in profiles.items()}
        names = list(dict.fromkeys([*names, *profiles]))
    # A wave's share of the stacked rows would depend on which waves happen to be stacked.
    fresh = {name: Wave(wave=name, **vars(profile) | {"share": 1.0}) for name, profile in profiles.items()}
    known = {wave.wave: wave for wave in history} | fresh
    waves = [known[name] for name in names if name in known]
    results = replace(results, waves=waves, withheld_waves=small)

    others = [wave for wave in waves if wave.wave in fresh and (history or wave.wave != structure.reference)]
    if structure.reference or history:
        mismatches = find_mismatches(structure.sample, others, table.columns, True)
    else:
        mismatches = find_mismatches(waves[-2], waves[-1:], table.columns, False) if len(waves) > 1 else []
    results = replace(results, mismatches=mismatches)
    if len(waves) < 2:
        return results
    results = replace(results, comparison=compare_waves(waves[-2], waves[-1], structure))
    latest = waves[-1].wave
    if structure.has_structure and latest in fresh and latest != structure.reference:
        rows = Sample(table, (placement.is_surveyed, roles.having(Status.SURVEYED), _in_wave(table, latest)))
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


def _with_splits(results: Results, scored: Sample, spec: Spec) -> Results:
    parts, small, whole = _profiles(scored, scored.table.split, results.structure, spec)
    splits = [Split(value=value, **against_whole(part, whole)) for value, part in parts.items()]
    return replace(results, splits=splits, split_whole=whole, withheld_splits=small)
