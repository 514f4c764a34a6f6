"""Places on the axes what did not shape them, and tests each position."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.positions import Scores
from reportgen.coding.scheme import Coder, transformed
from reportgen.core.arrays import Floats, ratio
from reportgen.inference.corrections import holm
from reportgen.inference.estimates import Means, correlation_p
from reportgen.methods.points import Association, Group, Number
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample
from reportgen.tables.grouping import Grouping
from reportgen.tables.tabulate import tabulate_values


def place_groups(
    structure: Structure, scored: Sample, groupings: Sequence[Grouping], scores: Sequence[Scores]
) -> list[Group | Association]:
    """Each grouping's categories, then its η². A blank leaves a row out of that grouping's figures only."""
    model, by = structure.model, [it.column.name for it in groupings]
    # Where categories are stretched away from their centres, as in MCA, cos² is a squared correlation.
    is_barycentric = (model.category_scale == 1).all()
    centres = _coded_centres(structure, scored, by) if is_barycentric and by else {}
    placed: list[Group | Association] = []
    for index, (grouping, found) in enumerate(zip(groupings, scores, strict=True)):
        means, whole = found.crosstab.groups[:, : found.axes], found.crosstab.whole[: found.axes]
        shares = ratio(means.base.weight, whole.base.weight)
        between = ratio(shares * np.nan_to_num(means.value - whole.value) ** 2, whole.variance)
        cos2 = model.projection.place(centres[by[index]])[1] if centres else ratio(between, 1 - shares)
        for at, name in grouping.reported.items():
            position = found.position(at)
            placed.append(
                Group(
                    variable=grouping.variable,
                    category=name,
                    role=grouping.role,
                    coord=position["coord"],
                    cos2=cos2[at],
                    n=position["n"],
                    n_effective=position["n_effective"],
                    share=position["share"],
                    v_test=found.v_tests[at],
                    p=found.p[at],
                    spreads=found.spreads(at) if grouping.role == "class" else {},
                    ellipses=position["ellipses"],
                    pooled=grouping.pooled.get(name),
                ).stretched(model.category_scale)
            )
        # With the others' positions, η² would give those of two withheld groups.
        if not found.crosstab.sizes.n[list(grouping.hidden)].any():
            placed.append(Association(variable=grouping.variable, role=grouping.role, eta2=between.sum(axis=0)))
    return placed


def _coded_centres(structure: Structure, sample: Sample, by: Sequence[str]) -> dict[str, Floats]:
    """Each group's centre in the whole coded space, of which cos² says how much an axis shows."""
    coder, columns = Coder(structure.model.coding, sample.table), sample.table.columns

    def sums(rows: Rows) -> dict[str, Floats]:
        block = coder.block(rows)
        return {it: block.sums_by(rows.codes(it), len(columns[it].levels) + 1, rows.weights)[1:] for it in by}

    return {name: ratio(it, sample.sizes_by(name).weight[:, None]) for name, it in sample.sum(sums).items()}


def place_numbers(structure: Structure, scored: Sample, names: Sequence[str], centre: Floats) -> list[Number]:
    """Supplementary numeric columns, each on the rows that have a value. `centre` is the sample's mean score."""
    if not names:
        return []
    columns = [replace(scored.table.columns[it], reverse=False) for it in names]
    (summary,) = tabulate_values(scored, lambda rows: np.array([transformed(rows, it) for it in columns]), len(names))
    return [_number(structure, scored, it, summary.whole[at], centre) for at, it in enumerate(columns)]


def _number(structure: Structure, scored: Sample, column: Column, own: Means, centre: Floats) -> Number:
    def values(rows: Rows) -> Floats:
        """Blank where the number is."""
        centred = transformed(rows, column) - own.value
        return np.vstack([(rows.scores - centre[:, None]) * centred, rows.scores + 0 * centred])

    found = tabulate_values(scored, values, 2 * len(centre))[0].whole
    products, scores = found[: len(centre)], found[len(centre) :]
    correlations = np.clip(ratio(products.value, np.sqrt(own.variance * scores.variance)), -1, 1)
    coord, cos2 = correlations * (np.sqrt(own.variance) if structure.keeps_units else 1), correlations**2
    if not structure.model.coding.is_centred:
        coord = ratio(products.value + own.value * scores.value, np.sqrt(scores.variance + scores.value**2))
        cos2 = ratio(coord**2, own.variance + own.value**2)
    p = correlation_p(correlations, own.base.effective / products.design_effect, products.df)
    return Number(variable=column.name, role="supplementary", coord=coord, cos2=cos2, n=float(own.base.n), p=p)


def corrected(entries: Sequence[Number | Group | Association], kept: int) -> list[Number | Group | Association]:
    """Corrects the p-values over all the entries and all the kept axes."""
    tested = [it.p[:kept] for it in entries if not isinstance(it, Association) and it.p is not None]
    adjusted = iter(holm(np.array(tested)))
    return [it if isinstance(it, Association) else replace(it, p=next(adjusted)) for it in entries]
