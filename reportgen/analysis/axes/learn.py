"""Learns the `Structure` from the active rows."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.answers import rows_projection, with_v_tests
from reportgen.analysis.axes.artefacts import find_artefacts
from reportgen.analysis.axes.dominant import find_dominant, none_of
from reportgen.analysis.axes.fitting import fit_rows
from reportgen.analysis.axes.horseshoe import find_horseshoes
from reportgen.analysis.axes.markers import choose_markers
from reportgen.analysis.axes.matching import match_axes
from reportgen.analysis.axes.model import DESCRIBED_AXES, AxisChoice, Model, SetAside, Structure, as_given
from reportgen.analysis.axes.rules import choose_axes
from reportgen.analysis.axes.segments import find_segments, positions_of, with_segments
from reportgen.analysis.axes.stability import Scored, score_and_judge
from reportgen.analysis.axes.themes import with_themes
from reportgen.analysis.describe.model import Profile
from reportgen.analysis.describe.positions import Scores
from reportgen.analysis.describe.profiles import supplementary_numbers, whole_measures
from reportgen.analysis.settings import planes_of, settings_of
from reportgen.coding.cuts import with_cuts
from reportgen.coding.scheme import Coder
from reportgen.methods.base import Fit
from reportgen.methods.points import Category, Element
from reportgen.methods.results import Discrimination
from reportgen.spec.model import Spec
from reportgen.table.model import Column, Table
from reportgen.table.sample import Sample, Selector
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy
from reportgen.tables.disclosure.answers import with_pools
from reportgen.tables.tabulate import tabulate


@dataclass(frozen=True)
class Learnt:
    structure: Structure
    coded: Sample
    """The active rows, with their cuts and pooled classes."""
    scored: Sample
    """The same, with their scores and segments."""
    summary: Crosstab
    remaining: Selector
    """The rows that were not set aside as dominant."""


def variables_of(table: Table) -> dict[str, Column]:
    """How each column is called. The levels are left to the entries, where the disclosure policy has had its say."""
    return {name: replace(column, levels=(), declared=()) for name, column in table.columns.items()}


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
    coded, summary = _as_tabulated(active.where(none_of(removed)), fit)
    structure, scored = _structure(fit, choice, judged, replace(coded, scores=judged.sample.scores), summary)
    structure = replace(structure, dominant=[row for row, _ in suspects], set_aside=set_aside, reference=reference)
    return Learnt(structure, coded, scored, summary, none_of(removed))


def _as_tabulated(active: Sample, fit: Fit) -> tuple[Sample, Crosstab]:
    """The fit's rows with their own answers. Rare ones share a place on the axes, but keep their rows in a table."""
    table, coding = active.table, fit.coding
    if fit.sample.derived.keys() <= {*active.derived, *coding.cuts} and not coding.pools:
        return fit.sample, fit.summary
    coded = with_pools(
        with_cuts(active, coding.cuts), {it: coding.pools[it] for it in coding.pools if it == table.classes}
    )
    return coded, tabulate(coded, [*table.active, *filter(None, [table.classes])])[0]


def _structure(
    fit: Fit, choice: AxisChoice, judged: Scored, coded: Sample, summary: Crosstab
) -> tuple[Structure, Sample]:
    spec, table, scored, traits = fit.spec, fit.sample.table, judged.sample, fit.traits
    kept, shown = choice.kept, min(max(choice.kept, 2), fit.projection.axes)
    projection, planes = rows_projection(fit, scored, shown), planes_of(spec, kept, shown)
    policy = Policy.of(spec, table)
    own = fit.results(kept, planes)
    if own.correlations is not None:
        signs = [-1 if table.columns[name].reverse else 1 for name in fit.coding.numeric]
        own = replace(own, correlations=own.correlations * np.outer(signs, signs))
    if found := own.discrimination:
        own = replace(own, discrimination=_without_thin_means(found, fit, policy))

    columns, markers, horseshoes, segmentation = fit.points(shown), [], [], None
    active = [it for it in columns if isinstance(it, Element) and it.role == "active"]
    if not own.contingency:
        columns = with_v_tests(fit, scored, columns, projection)
        markers = choose_markers([as_given(it, table.columns) for it in active], min(shown, DESCRIBED_AXES), traits)
    if traits.can_bend:
        points = [it for it in active if isinstance(it, Category)] + (own.contingency.rows if own.contingency else [])
        horseshoes = find_horseshoes(points, None if own.contingency else scored, shown, fit.design.effective)
    if spec.segments != "none" and kept:
        positions = positions_of(kept, own.contingency, table)
        segmentation = find_segments(
            scored, positions, spec, policy, len(own.contingency.rows) if own.contingency else None
        )
        coded = with_segments(coded, segmentation, positions)

    pools = fit.coding.pools
    measures = whole_measures(fit.summary, table.active, policy)
    measures = [whole_measures(summary, [it.variable], policy)[0] if it.variable in pools else it for it in measures]
    if names := supplementary_numbers(table):
        measures += whole_measures(tabulate(scored, names)[0], names, policy)
    (whole,) = Scores.by(scored, [None], shown, planes)
    structure = Structure(
        **vars(own),
        method=spec.method.name,
        eigenvalues=fit.reported_eigenvalues,
        inertia_percent=100 * fit.inertia_shares,
        axes=choice,
        columns=columns,
        variables=variables_of(coded.table),
        stability=judged.stability,
        markers=markers,
        horseshoes=horseshoes,
        dominant=[],
        unlinked=fit.pairs.unlinked if fit.pairs else None,
        segmentation=segmentation,
        sample=Profile(**whole.position(0), measures=measures, groups=[]),
        reference="",
        model=Model(
            fit.coding,
            projection,
            fit.category_scale[:shown],
            fit.optimism[:shown],
            settings_of(spec),
            policy.min_group,
        ),
    )
    return replace(with_themes(structure, fit), artefacts=find_artefacts(structure, scored, fit.is_complete)), coded


def _without_thin_means(found: Discrimination, fit: Fit, policy: Policy) -> Discrimination:
    """Blanks may leave too few of a class with a value. The between-class covariance would give their mean too."""
    if not (partial := [it for it in fit.coding.numeric if fit.summary.blanks(it).n]):
        return found
    (crosstab,) = tabulate(fit.sample, partial, [found.variable])
    means, counts = found.means.copy(), crosstab.groups.base.n[crosstab.sizes.n > 0]
    for name in partial:
        means[~policy.shown(counts[:, crosstab.spans[name].start]), fit.coding.numeric.index(name)] = np.nan
    return replace(found, means=means, covariances=None if np.isnan(means).any() else found.covariances)
