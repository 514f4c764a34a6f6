"""The whole analysis of one table: the structure, then every wave and split on its axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.analysis.axes.learn import learn, variables_of
from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.cloud import Cloud, cloud_of
from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.describe.sample import describe, describe_splits
from reportgen.analysis.results import Results, RowCounts
from reportgen.analysis.roles import LEFT_OUT, Roles, Status
from reportgen.analysis.settings import inherit, planes_of
from reportgen.analysis.waves.baseline import Baseline, check_columns
from reportgen.analysis.waves.calendar import calendar_of, choose_reference, in_waves
from reportgen.analysis.waves.history import with_waves
from reportgen.coding.cuts import Cuts, choose_cuts, with_cuts
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Sample, Selector, all_of, nobody


@dataclass(frozen=True)
class Analysis:
    spec: Spec
    results: Results
    placement: Placement
    latest_wave: str
    """The latest of this build's own waves; empty without a wave column."""
    in_latest_wave: Selector

    @property
    def table(self) -> Table:
        return self.placement.analysed.table

    def cloud(self) -> Cloud:
        """Only figures need it, and it takes more passes over the rows."""
        structure = self.results.structure
        planes = planes_of(self.spec, structure.axes.kept, structure.shown)
        return cloud_of(
            self.placement, self.in_latest_wave if self.results.data.from_baseline else None, planes or [(0,)]
        )


def analyse(spec: Spec, table: Table, baseline: Baseline | None = None, ignored: Sequence[Column] = ()) -> Analysis:
    """`ignored` are the active columns that the axes are known to leave out."""
    method = METHODS[spec.method.name]
    if baseline:
        spec, ignored = inherit(spec, baseline.structure.model), baseline.structure.model.coding.constant
    everyone = method.adapt_rows(Sample(table), spec)
    if baseline:
        check_columns(baseline, everyone.table, spec)
    early_cuts = _early_cuts(everyone, spec, baseline)
    everyone = with_cuts(everyone, early_cuts)

    roles = Roles(everyone, spec, method.traits, ignored)
    fittable, surveyed = roles.having(Status.SURVEYED), roles.having(Status.SURVEYED, Status.UNCLASSIFIED)
    calendar = calendar_of(everyone.where(surveyed), spec, baseline)
    is_active: Selector
    if baseline:
        structure, is_active = _refreshed(baseline.structure, everyone.table), nobody
        description = baseline.description
    else:
        reference, in_reference = choose_reference(everyone.table, calendar, spec)
        is_active = all_of(fittable, in_reference)
        learnt = learn(everyone.where(is_active), spec, reference)
        unused = learnt.structure.model.coding.constant
        if unused and not ignored and (Roles(everyone, spec, method.traits, unused).counts != roles.counts).any():
            # Some rows answered nothing but what the axes leave out.
            return analyse(spec, table, None, unused)
        everyone = learnt.coded.everyone
        structure, description = (
            _with_cuts(learnt.structure, early_cuts),
            describe(learnt.structure, learnt.scored, spec),
        )
        is_active, surveyed = all_of(is_active, learnt.remaining), all_of(surveyed, learnt.remaining)
    structure, table = _named(structure, spec), everyone.table

    analysed = everyone.where(roles.having(Status.SURVEYED, Status.UNCLASSIFIED, Status.SUPPLEMENTARY))
    placement = Placement(structure, analysed, is_active, surveyed)
    results = Results(structure, description, _count_rows(placement, roles, spec, baseline is not None), table.suspects)
    in_latest = all_of(surveyed, in_waves(table, [calendar.latest]))
    if table.wave or baseline:
        results = with_waves(results, placement, calendar, spec, fittable)
    if table.split and (latest := placement.scored.where(in_latest)).length:
        splits, whole, withheld = describe_splits(structure, latest, spec)
        results = replace(results, splits=splits, split_whole=whole, withheld_splits=withheld)
    return Analysis(spec, results, placement, calendar.latest, in_latest)


def _early_cuts(everyone: Sample, spec: Spec, baseline: Baseline | None) -> dict[str, Cuts]:
    """The cuts that do not wait for a fit: a baseline's, and those of the columns that say which rows to fit."""
    table = everyone.table
    if not (baseline or table.bins):
        return {}
    own = everyone.where(lambda rows: ~rows.supplementary)
    sample = own if own.length else everyone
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
        # The analysis has a row for each cell, which are not the user's rows.
        contingency = placement.structure.contingency
        counts, left_out = (
            (len(contingency.rows) * bool(active) if contingency else 0, 0, 0),
            {"where": table.rows_filtered},
        )
    reasons = {reason: count for reason, count in left_out.items() if count}
    return RowCounts(
        table.rows_read, *counts, reasons, bool(spec.dataset.weight), bool(spec.dataset.count), from_baseline
    )
