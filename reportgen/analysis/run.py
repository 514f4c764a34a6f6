"""The whole analysis of one table: the structure, then every wave and split on its axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.analysis.axes.anchors import with_segment_names
from reportgen.analysis.axes.learn import learn, variables_of
from reportgen.analysis.axes.model import Structure
from reportgen.analysis.axes.themes import with_theme_names
from reportgen.analysis.blurring import with_blurred_axes
from reportgen.analysis.derive import derive
from reportgen.analysis.describe.breakdowns import Breakdowns
from reportgen.analysis.describe.cloud import Cloud, NamedRows, cloud_of, named_rows
from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.describe.sample import Described
from reportgen.analysis.results import Results, RowCounts
from reportgen.analysis.roles import LEFT_OUT, Roles, Status
from reportgen.analysis.scales import Scale, with_reliability
from reportgen.analysis.settings import inherit, mapped_planes
from reportgen.analysis.waves.baseline import Baseline
from reportgen.analysis.waves.calendar import calendar_of, choose_reference, in_waves
from reportgen.analysis.waves.history import History
from reportgen.coding.cuts import Cuts
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Sample, Selector, all_of, nobody
from reportgen.tables.disclosure import Policy


@dataclass(frozen=True)
class Analysis:
    spec: Spec
    results: Results
    placement: Placement
    in_latest_wave: Selector | None
    """The rows that are described, where they are not those that fixed the axes."""
    breakdowns: Breakdowns | None
    """None where only a baseline holds the latest wave."""

    @property
    def table(self) -> Table:
        return self.placement.analysed.table

    def cloud(self) -> Cloud:
        """Only figures need it, and it takes more passes over the rows."""
        planes, policy = mapped_planes(self.spec, self.results.structure), Policy.of(self.spec, self.table)
        return cloud_of(self.placement, self.in_latest_wave, self.results.description, planes, policy)

    def named_rows(self) -> NamedRows | None:
        return named_rows(self.placement, self.in_latest_wave)


def analyse(spec: Spec, table: Table, baseline: Baseline | None = None, ignored: Sequence[Column] = ()) -> Analysis:
    """`ignored` are the active columns that the axes are known to leave out."""
    if baseline:
        spec, ignored = inherit(spec, baseline.structure.model), baseline.structure.model.coding.constant
    everyone, early_cuts, scales = derive(table, spec, baseline)
    roles = Roles(everyone, spec, METHODS[spec.method.name].traits, ignored)
    fittable, surveyed = roles.having(Status.SURVEYED), roles.having(Status.SURVEYED, Status.UNCLASSIFIED)
    calendar = calendar_of(everyone.where(surveyed), spec, baseline)
    is_active: Selector
    if baseline:
        learnt, structure, is_active, remaining = None, _refreshed(baseline.structure, everyone.table), nobody, all_of()
    else:
        reference, in_reference = choose_reference(everyone.table, calendar, spec)
        learnt = learn(everyone.where(fittable, in_reference), spec, reference)
        unused, traits = learnt.structure.model.coding.constant, METHODS[spec.method.name].traits
        if unused and not ignored and (Roles(everyone, spec, traits, unused).counts != roles.counts).any():
            # Some rows answered nothing but what the axes leave out.
            return analyse(spec, table, None, unused)
        everyone, remaining = learnt.coded.everyone, learnt.remaining
        structure, is_active = _with_cuts(learnt.structure, early_cuts), all_of(fittable, in_reference, remaining)
    structure, table, surveyed = _named(structure, spec), everyone.table, all_of(surveyed, remaining)
    analysed = everyone.where(roles.having(Status.SURVEYED, Status.UNCLASSIFIED, Status.SUPPLEMENTARY))
    unnamed = Placement(structure, analysed, is_active, surveyed)
    structure = with_segment_names(structure, spec, lambda: learnt.scored if learnt else unnamed.scored.where(surveyed))
    placement = replace(unnamed, structure=structure)
    counts = _count_rows(placement, roles, spec, baseline is not None)

    def interviewed(scored: Sample) -> Sample:
        return scored.everyone.where(lambda rows: ~rows.supplementary & (rows.mass > 0), remaining)

    if learnt and not table.wave:
        rows = interviewed(learnt.scored)
        summary = learnt.summary if rows.length == learnt.scored.length else None
        whole = Described(structure, spec, None, learnt.scored, rows, summary)
        results = Results(structure, whole.description(), counts, table.suspects, whole.cells(against_rest=True))
        return Analysis(spec, _finished(results, whole, scales), placement, None, Breakdowns(whole))

    scored = placement.scored
    history = History(structure, spec, calendar, baseline, scored.where(surveyed), interviewed(scored))
    own, withheld = history.own_waves()
    last = history.latest(own)
    # Where this build only mends an earlier wave, or its wave is withheld, the baseline has the latest.
    description = baseline.description if baseline and last not in own else own[last].description()
    results = Results(structure, description, counts, table.suspects, [], withheld_waves=withheld)
    results = history.added_to(results, own, analysed.where(surveyed, fittable))
    if last not in own:
        return Analysis(spec, replace(results, scales=baseline.scales if baseline else scales), placement, nobody, None)
    in_latest = all_of(surveyed, in_waves(table, [last]))
    return Analysis(spec, _finished(results, own[last], scales), placement, in_latest, Breakdowns(own[last]))


def _finished(results: Results, latest: Described, scales: Sequence[Scale]) -> Results:
    policy = Policy.of(latest.spec, latest.scored.table)
    results = replace(results, scales=[with_reliability(it, latest.interviewed, policy) for it in scales])
    if latest.scored.table.split:
        splits, withheld = latest.splits()
        results = replace(results, splits=splits, split_whole=latest.profile, withheld_splits=withheld)
    return with_blurred_axes(results, policy)


def _with_cuts(structure: Structure, cuts: dict[str, Cuts]) -> Structure:
    coding = replace(structure.model.coding, cuts=cuts | structure.model.coding.cuts)
    return replace(structure, model=replace(structure.model, coding=coding))


def _refreshed(structure: Structure, table: Table) -> Structure:
    """A baseline's structure under today's labels."""
    # Format 1 did not list the segments among the columns, and the chains that it began still do not.
    segments = {it.variable: Column(it.variable, it.variable, "nominal") for it in [structure.segmentation] if it}
    return replace(structure, variables=segments | structure.variables | variables_of(table))


def _named(structure: Structure, spec: Spec) -> Structure:
    names = dict(structure.axes.names)
    for axis, given in spec.report.axes.items():
        names[str(axis)] = names.get(str(axis), {}) | given.model_dump(exclude_none=True)
    return with_theme_names(replace(structure, axes=replace(structure.axes, names=names)), spec)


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
