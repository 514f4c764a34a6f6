"""Learns the `Structure` from the active rows."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.answers import rows_projection, with_v_tests
from reportgen.analysis.axes.artefacts import find_artefacts
from reportgen.analysis.axes.dominant import find_dominant, none_of
from reportgen.analysis.axes.fitting import fit_rows
from reportgen.analysis.axes.horseshoe import find_horseshoes
from reportgen.analysis.axes.markers import choose_markers, with_thirds
from reportgen.analysis.axes.matching import match_axes
from reportgen.analysis.axes.model import DESCRIBED_AXES, AxisChoice, Model, SetAside, Structure
from reportgen.analysis.axes.rules import choose_axes
from reportgen.analysis.axes.segments import find_segments, positions_of, with_segments
from reportgen.analysis.axes.stability import Scored, score_and_judge
from reportgen.analysis.describe.profiles import Describer, measures_of, supplementary_numbers, with_extremes
from reportgen.analysis.describe.sample import followed
from reportgen.analysis.settings import planes_of, settings_of
from reportgen.coding.scheme import Coder
from reportgen.methods.base import Fit
from reportgen.methods.lda import Lda
from reportgen.methods.points import Category, Element
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Sample, Selector
from reportgen.tables.disclosure import EXEMPT, Policy
from reportgen.tables.tabulate import tabulate


@dataclass(frozen=True)
class Learnt:
    structure: Structure
    coded: Sample
    """The active rows, with their cuts."""
    scored: Sample
    """The same, with their scores and segments."""
    remaining: Selector
    """The rows that were not set aside as dominant."""


def variables_of(table: Table) -> dict[str, Column]:
    """How each column is called. The levels are left to the entries, where the disclosure policy has had its say."""
    return {name: replace(column, levels=(), passive=()) for name, column in table.columns.items()}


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
        first, shares = fit.sample, choice.shares[: before.axes]
        fit, choice, judged = _analyse(active.where(none_of(removed)), spec)
        old_rows = replace(judged.sample, table=first.table, derived=first.derived)
        matches = match_axes(old_rows, lambda rows: before.scores(coder.block(rows))) if choice.kept else []
        set_aside = SetAside(shares, matches)
    dominant = [row for row, _ in suspects]
    structure, scored = _structure(fit, choice, judged, reference)
    return Learnt(replace(structure, dominant=dominant, set_aside=set_aside), fit.sample, scored, none_of(removed))


def _structure(fit: Fit, choice: AxisChoice, judged: Scored, reference: str) -> tuple[Structure, Sample]:
    spec, table, scored, traits = fit.spec, fit.sample.table, judged.sample, fit.traits
    kept, shown = choice.kept, min(max(choice.kept, 2), fit.projection.axes)
    projection, planes, policy = (
        rows_projection(fit, scored, shown),
        planes_of(spec, kept, shown),
        Policy.of(spec, table),
    )
    own = fit.results(kept, planes)
    if found := own.discrimination:
        # The means of a class of one would be a respondent's row.
        behind = fit.within.counts if isinstance(fit, Lda) and fit.within else found.sizes[:, None]
        means = np.where(policy.allows(behind), found.means, np.nan)
        own = replace(own, discrimination=replace(found, means=means))

    columns, markers, horseshoes, segmentation = fit.points(shown), [], [], None
    active = [it for it in columns if isinstance(it, Element) and it.role == "active"]
    if not own.contingency:
        columns = with_v_tests(fit, scored, columns, projection)
        markers = choose_markers(active, fit.summary, min(shown, DESCRIBED_AXES), traits)
        markers = with_thirds(scored, markers, projection, policy)
    if traits.can_bend:
        points = [it for it in active if isinstance(it, Category)] + (own.contingency.rows if own.contingency else [])
        horseshoes = find_horseshoes(points, None if own.contingency else scored, shown)
    if spec.segments != "none" and kept:
        positions = positions_of(kept, own.contingency, table)
        segmentation = find_segments(scored, positions, spec, policy, is_table=own.contingency is not None)
        scored = with_segments(scored, segmentation, positions)

    measures = [with_extremes(it, fit.summary) for it in measures_of(fit.summary, 0, table.active, EXEMPT)]
    if names := supplementary_numbers(table):
        (summary,) = tabulate(scored, names)
        measures += [with_extremes(it, summary) for it in measures_of(summary, 0, names, policy)]
    structure = Structure(
        **vars(own),
        method=spec.method.name,
        eigenvalues=fit.reported_eigenvalues,
        inertia_percent=100 * fit.inertia_shares,
        axes=choice,
        columns=columns,
        variables=variables_of(table),
        stability=judged.stability,
        markers=markers,
        horseshoes=horseshoes,
        dominant=[],
        unlinked=fit.pairs.unlinked if fit.pairs else None,
        segmentation=segmentation,
        sample=Describer(shown, planes, policy).profile(scored, followed(scored, segmentation), measures),
        reference=reference,
        model=Model(
            fit.coding,
            projection,
            fit.category_scale[:shown],
            fit.optimism[:shown],
            settings_of(spec),
            policy.min_group,
        ),
    )
    return replace(structure, artefacts=find_artefacts(structure, scored)), scored
