"""What the rows' scores say of the active answers: their tests, and the place of those that set no column."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import ratio
from reportgen.core.projection import Projection
from reportgen.core.size import Sizes
from reportgen.inference.estimates import v_test
from reportgen.methods.base import Fit
from reportgen.methods.points import Category, Entry
from reportgen.table.sample import Sample
from reportgen.tables.tabulate import tabulate_values


def rows_projection(fit: Fit, scored: Sample, shown: int) -> Projection:
    """With the spread that the rows really have, which gaps make differ a little from the eigenvalues."""
    projection = fit.projection.first(shown)
    if not (fit.has_gaps and shown):
        return projection
    (found,) = tabulate_values(scored, lambda rows: rows.scores, shown)
    means = projection.means if fit.coding.is_centred else found.whole.value
    return replace(projection, mean_squares=found.whole.variance + found.whole.value**2, means=means)


def with_v_tests(fit: Fit, scored: Sample, entries: Sequence[Entry], projection: Projection) -> list[Entry]:
    """Tests each active answer against the rows that answered its question, and the blanks against all."""
    summary, shown, scale = fit.summary, projection.axes, fit.category_scale[: projection.axes]
    questions = {it.name: it for it in fit.coding.questions}
    partial = [name for name, it in questions.items() if summary.blanks(name).n and not it.blank_is_active]
    partial = list(questions) if fit.has_gaps else partial
    answered = dict(zip(partial, tabulate_values(scored, lambda rows: rows.scores, shown, partial), strict=True))

    def tested(answer: Category) -> Category:
        found, centre = answered.get(answer.variable), answer.coord / scale
        if answer.blank:
            own = Sizes(*np.array(list(vars(summary.blanks(answer.variable)).values())))
            if found and fit.has_gaps:
                centre = -found.whole.value * found.whole.base.weight / own.weight
        else:
            place = summary.places[answer.variable, answer.category]
            own, at = summary.given[place], place - summary.spans[answer.variable].start
            centre = found.groups.value[at] if found else centre
        if fit.has_gaps and not answer.share:
            # A gap is in no matrix: it stands at its rows' centre, and its cos² is a squared correlation.
            share = float(own.weight) / fit.size.weight
            cos2 = ratio(centre**2 * share, (1 - share) * projection.mean_squares)
            answer = replace(answer, coord=centre * scale, cos2=np.minimum(cos2, 1), share=share)
        if found and not answer.blank:
            return replace(answer, v_test=found.v_tests[at])
        return replace(answer, v_test=v_test(centre, projection.mean_squares, own, summary.sizes))

    return [tested(it) if isinstance(it, Category) else it for it in entries]
