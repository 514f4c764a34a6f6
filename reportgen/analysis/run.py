"""The whole analysis of one table: the structure, then every wave and split on its axes."""

from dataclasses import dataclass, replace

from reportgen.analysis.baseline import Baseline, check_columns
from reportgen.analysis.breakdown import with_splits
from reportgen.analysis.placement import Placement
from reportgen.analysis.results import Results, RowCounts, Structure
from reportgen.analysis.roles import LEFT_OUT, Roles, Status
from reportgen.analysis.settings import planes_of
from reportgen.analysis.structure import learn, variables_of
from reportgen.analysis.waves import calendar_of, choose_reference, in_waves, with_waves
from reportgen.coding.cuts import Cuts, apply_cuts
from reportgen.coding.freeze import choose_cuts
from reportgen.coding.sample import Sample, Selector, all_of, nobody
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.model import Table

__all__ = ["Analysis", "Placement", "analyse"]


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


def analyse(typed: Spec, table: Table, baseline: Baseline | None = None) -> Analysis:
    method = METHODS[typed.method.name]
    spec = method.adapt_spec(typed)
    table = method.adapt_table(table, spec)
    if baseline:
        check_columns(baseline, table, spec)
    early_cuts = _early_cuts(table, spec, baseline)
    table = apply_cuts(table, early_cuts)

    roles = Roles(table, spec, method.traits)
    fittable, surveyed = roles.having(Status.SURVEYED), roles.having(Status.SURVEYED, Status.UNCLASSIFIED)
    calendar = calendar_of(Sample(table, (surveyed,)), spec, baseline)
    is_active: Selector
    if baseline:
        structure, is_active = _refreshed(baseline.structure, table), nobody
    else:
        reference, in_reference = choose_reference(table, calendar, spec)
        is_active = all_of(fittable, in_reference)
        learnt = learn(Sample(table, (is_active,)), spec, reference)
        table, structure = learnt.table, _with_cuts(learnt.structure, early_cuts)
        is_active, surveyed = all_of(is_active, learnt.remaining), all_of(surveyed, learnt.remaining)
    structure = _named(structure, spec)

    analysed = Sample(table, (roles.having(Status.SURVEYED, Status.UNCLASSIFIED, Status.SUPPLEMENTARY),))
    placement = Placement(structure, analysed, is_active, surveyed)
    results = Results(structure, _count_rows(placement, roles, spec, baseline is not None), table.suspects)
    in_latest = all_of(surveyed, in_waves(table, [calendar.latest]))
    if table.wave or baseline:
        results = with_waves(results, placement, calendar, spec, fittable)
    if table.split:
        results = with_splits(results, placement.scored.where(in_latest), spec)
    return Analysis(typed, table, results, placement, calendar.latest, in_latest)


def _early_cuts(table: Table, spec: Spec, baseline: Baseline | None) -> dict[str, Cuts]:
    """The cuts that do not wait for a fit: a baseline's, and those of the columns that say which rows to fit."""
    if not (baseline or table.bins):
        return {}
    own = Sample(table, (lambda rows: ~rows.supplementary,))
    sample = own if own.length else Sample(table)
    if baseline:
        return choose_cuts(sample, spec, baseline.structure.model.coding.cuts, table.columns)
    return choose_cuts(sample, spec, {}, [name for name in (table.wave, table.split) if name])


def _with_cuts(structure: Structure, cuts: dict[str, Cuts]) -> Structure:
    coding = replace(structure.model.coding, cuts=cuts | structure.model.coding.cuts)
    return replace(structure, model=replace(structure.model, coding=coding))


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
