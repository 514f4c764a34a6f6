"""Learns the `Structure` from the active rows."""

import json
from dataclasses import dataclass, replace

from reportgen.analysis.axis_rules import choose_axes
from reportgen.analysis.dominant import find_dominant, none_of
from reportgen.analysis.fitting import Scored, fit_rows, score_and_judge, supplementary_numbers
from reportgen.analysis.groups import Gatherer, Grouping
from reportgen.analysis.horseshoe import find_horseshoes
from reportgen.analysis.leads import choose_leads, with_thirds
from reportgen.analysis.matching import match_axes
from reportgen.analysis.profiles import against_whole, measures_of, profile_of, profiles_by
from reportgen.analysis.results import DESCRIBED_AXES, AxisChoice, Dominant, Lead, Model, Segment, SetAside, Structure
from reportgen.analysis.segments import find_segments, positions_of, with_segments
from reportgen.analysis.supplementary import corrected, place_groups, place_numbers, with_v_tests
from reportgen.coding.sample import Sample, Selector
from reportgen.coding.scheme import Coder
from reportgen.methods.base import Fit
from reportgen.refusal import Refusal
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


def effective_min_group(spec: Spec, table: Table) -> int:
    """Named rows are not anonymous, so the minimum holds for them only where the spec asks."""
    return spec.min_group if table.label is None or "min_group" in spec.model_fields_set else 0


def settings_of(spec: Spec) -> dict[str, str]:
    """What changes the meaning of a score, or of a comparison between waves."""
    return {
        "method": json.dumps(spec.method.model_dump(by_alias=True, exclude={"ordered"})),
        "missing": spec.missing if spec.missing in ("iterative", "category", "drop") else "default",
        "rare": str(spec.rare),
        "dataset.weight": "set" if spec.dataset.weight else "not set",
    }


def planes_of(spec: Spec, kept: int, shown: int) -> list[tuple[int, int]]:
    """1–2, then pairs that cover every described axis. A last odd axis is paired with the first."""
    if spec.report.planes is None:
        described = max(min(kept, DESCRIBED_AXES), min(shown, 2))
        pairs = [(axis, axis + 1) for axis in range(0, described - 1, 2)]
        return pairs + [(0, described - 1)] * (described > 1 and described % 2)
    for index, plane in enumerate(spec.report.planes):
        if max(plane) > max(shown, 2):
            cause = f"Axis {max(plane)} is not among the {kept} that were kept."
            raise Refusal(spec.problem(("report", "planes", index), cause, f"Set `axes: {max(plane)}`, or drop it."))
    asked = [(a - 1, b - 1) for a, b in spec.report.planes if max(a, b) <= shown]
    return list(dict.fromkeys([(0, 1)] * (shown > 1) + asked))


def groupings_of(table: Table, min_group: int) -> list[Grouping]:
    groupings = []
    for name in table.supplementary:
        if (column := table.columns[name]).kind != "numeric" and name != table.classes:
            ticked = column.levels[-1] if column.option_of else None
            groupings.append(Grouping(column, "supplementary", min_group, only=ticked))
    for column in (table.columns[name] for name in table.groups):
        groupings.append(Grouping(column, "supplementary", min_group, column.levels[0], column.label))
    return groupings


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


def _describe(fit: Fit, choice: AxisChoice, judged: Scored, reference: str) -> Structure:
    spec, table, scored, traits = fit.spec, fit.sample.table, judged.sample, fit.traits
    kept, shown = choice.kept, min(max(choice.kept, 2), fit.projection.axes)
    projection, planes = fit.projection.first(shown), planes_of(spec, kept, shown)
    min_group = effective_min_group(spec, table)
    particulars = fit.particulars(kept, planes)
    contingency = particulars.contingency
    names = [*table.active, *supplementary_numbers(scored)]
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
        among = others + ([Grouping(table.columns[contingency.row_variable], "class", 0)] if contingency else [])
        parts, whole = profiles_by(scored, segmentation.variable, Gatherer(among, projection, planes), names, min_group)
        segments = [Segment(segment=code, **against_whole(part, whole)) for code, part in parts.items()]

    gatherer = Gatherer(groupings, projection, planes, group_leads(leads) if others else ())
    sums = scored.sum(gatherer.sums)
    groups, pooled = place_groups(fit, gatherer, sums, skipped=segmentation.variable if segmentation else None)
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
        model=Model(fit.coding, projection, fit.category_scale[:shown], settings_of(spec), min_group),
    )
