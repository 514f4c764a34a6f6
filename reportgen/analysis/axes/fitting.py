"""Fits a method on some rows, and scores them."""

from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.rules import elbow
from reportgen.coding.cuts import choose_cuts, with_cuts
from reportgen.coding.freeze import freeze
from reportgen.coding.moments import scatter_of, with_imputer
from reportgen.coding.scheme import Coder
from reportgen.methods import METHODS
from reportgen.methods.association import correlations
from reportgen.methods.base import Fit
from reportgen.spec.model import Spec
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy, Pools
from reportgen.tables.disclosure.answers import pools_for_axes, with_pools, without_thin_questions
from reportgen.tables.tabulate import tabulate
from reportgen.text.refusal import Problem, Refusal

LARGEST_DECOMPOSITION = 10_000
"""Coded columns; or rows, for a wide table of numbers."""


def fit_rows(sample: Sample, spec: Spec) -> Fit:
    policy = Policy.of(spec, sample.table)
    policy.require(sample.size.n, spec)
    if sample.size.n < 2:
        cause = f"{sample.size.n:.0f} active rows are left, and an analysis needs at least 2."
        remedy = "Check `where`, `supplementary.rows`, blanks, passive answers, the weights and the reference wave."
        raise Refusal(Problem(cause, remedy, file=", ".join(path.name for path in sample.table.files[:3]) or None))
    method = METHODS[spec.method.name]
    cuts = choose_cuts(sample, spec, {}, sample.table.columns)
    sample, summary, pools = _publishable(with_cuts(sample, cuts), spec, policy)
    coding = replace(freeze(sample, summary, spec, spec.rare * method.traits.has_rare_answers, cuts), pools=pools)
    size = len(coding.means) if coding.questions else min(len(coding.means), sample.length)
    if size > LARGEST_DECOMPOSITION:
        cause = f"The analysis would decompose a matrix of {size:,} rows, and the limit is {LARGEST_DECOMPOSITION:,}."
        raise Refusal(spec.problem(("variables",), cause, "Use fewer variables, or merge answers."))
    numbers = [it for it in coding.variables if it.is_numeric]
    is_wide = coding.skips_blanks and not coding.questions and sample.length < len(numbers)
    has_blanks = len(numbers) > 1 and not all(it.is_complete(summary) for it in numbers)
    if has_blanks and (spec.missing == "iterative" or is_wide):
        rank = spec.axis_rule.count or max(elbow(correlations(scatter_of(sample, coding), coding).eigen()[0]), 1)
        coding = with_imputer(sample, coding, rank)
    return method(spec, sample, coding, summary)


def _publishable(sample: Sample, spec: Spec, policy: Policy) -> tuple[Sample, Crosstab, dict[str, Pools]]:
    """The rows as the axes may know them, with their summary. Mostly they are as they came."""
    table = sample.table
    names = [*table.active, *filter(None, [table.classes])]
    (summary,) = tabulate(sample, names)
    if not policy.protects:
        return sample, summary, {}
    by_wave = summary
    if table.wave and np.count_nonzero(sample.sizes_by(table.wave).n) > 1:
        (by_wave,) = tabulate(sample, table.active, [table.wave])
    scored = not (spec.method.takes_answers or spec.method.own_variables or spec.method.reads_counts)
    pools = pools_for_axes(table, summary, policy, ratings=scored)
    known = with_pools(without_thin_questions(sample, by_wave, policy), pools)
    if table.classes in pools and np.count_nonzero(known.sizes_by(table.classes or "").n) < 2:
        cause = f'Once its categories under `min_group` are pooled, "{table.classes}" has only one.'
        raise Refusal(
            spec.problem(("min_group",), cause, "If the rows are not people, name them with `dataset.label`.")
        )
    return known, summary if known is sample else tabulate(known, names)[0], pools


def score(fit: Fit, shown: int) -> Sample:
    coder, projection = Coder(fit.coding, fit.sample.table), fit.projection.first(shown)
    return fit.sample.scored(lambda rows: projection.scores(coder.block(rows)))
