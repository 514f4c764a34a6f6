"""Fits a method on some rows, and scores them."""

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
from reportgen.tables.tabulate import tabulate
from reportgen.text.refusal import Problem, Refusal

LARGEST_DECOMPOSITION = 10_000
"""Coded columns; or rows, for a wide table of numbers."""


def fit_rows(sample: Sample, spec: Spec) -> Fit:
    if sample.size.n < 2:
        cause = f"{sample.size.n:.0f} active rows are left, and an analysis needs at least 2."
        remedy = "Check `where`, `supplementary.rows`, blanks, passive answers, the weights and the reference wave."
        raise Refusal(Problem(cause, remedy, file=", ".join(path.name for path in sample.table.files[:3]) or None))
    method = METHODS[spec.method.name]
    cuts = choose_cuts(sample, spec, {}, sample.table.columns)
    sample = with_cuts(sample, cuts)
    (summary,) = tabulate(sample, [*sample.table.active, *filter(None, [sample.table.classes])])
    coding = freeze(sample, summary, spec, spec.rare * method.traits.has_rare_answers, cuts)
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


def score(fit: Fit, shown: int) -> Sample:
    coder, projection = Coder(fit.coding, fit.sample.table), fit.projection.first(shown)
    return fit.sample.scored(lambda rows: projection.scores(coder.block(rows)))
