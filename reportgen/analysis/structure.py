"""Learns the `Structure` from the active rows."""

from dataclasses import dataclass, replace

from reportgen.analysis.axis_rules import choose_axes
from reportgen.analysis.dominant import find_dominant, none_of
from reportgen.analysis.fitting import Scored, fit_rows, score_and_judge, supplementary_numbers
from reportgen.analysis.groups import Gatherer, Grouping, groupings_of
from reportgen.analysis.horseshoe import find_horseshoes
from reportgen.analysis.leads import choose_leads, with_thirds
from reportgen.analysis.matching import match_axes
from reportgen.analysis.profiles import against_whole, measures_of, profile_of, profiles_by
from reportgen.analysis.results import DESCRIBED_AXES, AxisChoice, Dominant, Lead, Model, Segment, SetAside, Structure
from reportgen.analysis.segments import find_segments, positions_of, with_segments
from reportgen.analysis.settings import effective_min_group, planes_of, settings_of
from reportgen.analysis.supplementary import corrected, place_groups, place_numbers, with_v_tests
from reportgen.coding.sample import Sample, Selector
from reportgen.coding.scheme import Coder
from reportgen.methods.base import Fit
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table

GROUP_LEAD_AXES = 3
"""Groups get plain figures on the first lead at each end of this many axes."""


@dataclass(frozen=True)
class Learnt:
    structure: Structure
    table: Table
    """With its cuts made."""
    remaining: Selector
    """The rows that were not set aside as dominant."""


def variables_of(table: Table) -> dict[str, Column]:
    """How each column is called. The levels are left to the entries, where `min_group` has had its say."""
    return {name: replace(column, levels=(), passive=()) for name, column in table.columns.items()}


def group_leads(leads: list[Lead]) -> list[Lead]:
    firsts = {(lead.axis, lead.side): lead for lead in reversed(leads) if lead.axis <= GROUP_LEAD_AXES}
    return [firsts[end] for end in sorted(firsts)]


def _analyse(active: Sample, spec: Spec) -> tuple[Fit, AxisChoice, Scored]:
    fit = fit_rows(active, spec)
    choice = choose_axes(fit)
    shown = min(max(choice.kept, 2), fit.projection.axes)
    return fit, choice, score_and_judge(fit, shown, min(shown, DESCRIBED_AXES))


def learn(active: Sample, spec: Spec, reference: str) -> Learnt:
    fit, choice, judged = _analyse(active, spec)
    suspects = find_dominant(active, fit, judged.sample, min(choice.kept, DESCRIBED_AXES))
    set_aside, removed = None, suspects if spec.supplementary.rows.dominant else []
    if removed:
        coder, before = Coder(fit.coding, fit.sample.table), fit.projection.first(min(choice.kept, DESCRIBED_AXES))
        old_table, shares = fit.sample.table, choice.shares[: before.axes]
        fit, choice, judged = _analyse(active.where(none_of(removed)), spec)
        old_rows = replace(judged.sample, table=old_table)
        matches = match_axes(old_rows, lambda rows: before.scores(coder.block(rows))) if choice.kept else []
        set_aside = SetAside(shares, matches)
    dominant = [Dominant(it.axis + 1, it.contribution, it.label, it.file, it.line) for it in suspects]
    structure = _describe(fit, choice, judged, reference)
    return Learnt(replace(structure, dominant=dominant, set_aside=set_aside), fit.sample.table, none_of(removed))


def _profile_segments(scored: Sample, variable: str, gatherer: Gatherer, min_group: int) -> list[Segment]:
    names = [*scored.table.active, *supplementary_numbers(scored)]
    parts, whole = profiles_by(scored, variable, gatherer, names, min_group)
    return [Segment(segment=code, **against_whole(part, whole)) for code, part in parts.items()]


def _describe(fit: Fit, choice: AxisChoice, judged: Scored, reference: str) -> Structure:
    spec, table, scored, traits = fit.spec, fit.sample.table, judged.sample, fit.traits
    kept, shown = choice.kept, min(max(choice.kept, 2), fit.projection.axes)
    projection, planes = fit.projection.first(shown), planes_of(spec, kept, shown)
    min_group = effective_min_group(spec, table)
    particulars = fit.particulars(kept, planes)
    if found := particulars.discrimination:
        particulars = replace(particulars, discrimination=found.without_classes_under(min_group))
    contingency = particulars.contingency
    measures = measures_of(fit.tally, table, table.active, 0, extremes=True)
    measures += measures_of(fit.tally, table, supplementary_numbers(scored), min_group, extremes=True)

    active = fit.place_active(shown)
    points = [entry for entry in active if entry.role == "active" and entry.coord is not None]
    leads = []
    if not contingency:
        active = with_v_tests(fit, scored, active, shown)
        leads = choose_leads(points, {it.variable: it for it in measures}, min(shown, DESCRIBED_AXES), traits)
        leads = with_thirds(scored, leads, projection, min_group)
    horseshoes = []
    if traits.can_bend:
        horseshoes = (
            find_horseshoes(points + contingency.rows, None, shown)
            if contingency
            else find_horseshoes(points, scored, shown)
        )

    others = groupings_of(table, min_group)
    if table.classes and traits.classifies:
        others.insert(0, Grouping(table.columns[table.classes], "class", 0))
    segmentation, segments, groupings = None, [], others
    if spec.segments != "none" and kept:
        positions = positions_of(kept, contingency, table)
        segmentation = find_segments(scored, positions, spec, min_group, atoms=contingency is not None)
        scored = with_segments(scored, segmentation, positions)
        groupings = [*others, Grouping(scored.table.columns[segmentation.variable], "supplementary", min_group)]
        # A class keeps its position however small, but not its part in a segment. A table's row is never parted.
        among = [replace(grouping, min_group=min_group) for grouping in others]
        among += [Grouping(table.columns[contingency.row_variable], "class", 0)] if contingency else []
        segments = _profile_segments(scored, segmentation.variable, Gatherer(among, projection, planes), min_group)

    gatherer = Gatherer(groupings, projection, planes, group_leads(leads) if others else ())
    sums = scored.sum(gatherer.sums)
    groups, pooled = place_groups(
        fit, gatherer, sums, min_group, skipped=segmentation.variable if segmentation else None
    )
    numbers, thin = place_numbers(fit, scored, shown, min_group)
    return Structure(
        **vars(particulars),
        method=spec.method.name,
        eigenvalues=fit.reported_eigenvalues,
        inertia_percent=100 * fit.inertia_shares,
        axes=choice,
        columns=active + fit.place_own_columns(shown) + corrected(numbers + groups, kept),
        variables=variables_of(table),
        stability=judged.stability,
        leads=leads,
        horseshoes=horseshoes,
        dominant=[],
        withheld=pooled + thin,
        segments=segments,
        segmentation=segmentation,
        sample=profile_of(gatherer, sums, measures, fit.size.weight),
        reference=reference,
        model=Model(
            fit.coding, projection, fit.category_scale[:shown], fit.optimism[:shown], settings_of(spec), min_group
        ),
    )
