"""Places on the axes what did not shape them, and tests each position."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.positions import Scores
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, ratio
from reportgen.inference.corrections import holm
from reportgen.inference.distributions import normal_two_sided
from reportgen.inference.estimates import correlation_p
from reportgen.methods.points import Association, Group, Number
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Grouping, Policy
from reportgen.tables.tabulate import tabulate


def place_groups(
    structure: Structure, scored: Sample, groupings: Sequence[Grouping], scores: Sequence[Scores], policy: Policy
) -> list[Group | Association]:
    """Each grouping's categories, then its η². A blank leaves a row out of that grouping's figures only."""
    model, markers, by = structure.model, structure.first_markers, [it.column.name for it in groupings]
    # Where categories are stretched away from their centres, as in MCA, cos² is a squared correlation.
    is_barycentric = (model.category_scale == 1).all()
    centres = _coded_centres(structure, scored, by) if is_barycentric and by else {}
    marked = tabulate(scored, list(dict.fromkeys(it.variable for it in markers)), by) if markers else []
    placed: list[Group | Association] = []
    for index, (grouping, found) in enumerate(zip(groupings, scores, strict=True)):
        means, whole = found.crosstab.groups[:, : found.axes], found.crosstab.whole[: found.axes]
        shares = ratio(means.base.weight, whole.base.weight)
        between = ratio(shares * np.nan_to_num(means.value - whole.value) ** 2, whole.variance)
        cos2 = model.projection.place(centres[by[index]])[1] if centres else ratio(between, 1 - shares)
        figures = np.transpose([policy.withhold(marked[index].of(it.variable, it.category)).value for it in markers])
        for at, name in grouping.reported.items():
            position = found.position(at)
            placed.append(
                Group(
                    variable=grouping.variable,
                    category=name,
                    role=grouping.role,
                    coord=position["coord"] * model.category_scale,
                    cos2=cos2[at],
                    n=position["n"],
                    n_effective=position["n_effective"],
                    share=position["share"],
                    v_test=found.v_tests[at],
                    p=normal_two_sided(found.v_tests[at]),
                    ellipses=_scaled(position["ellipses"], model.category_scale),
                    pooled=grouping.pooled.get(name),
                    figures=figures[at] if markers else None,
                )
            )
        placed.append(Association(variable=grouping.variable, role=grouping.role, eta2=between.sum(axis=0)))
    return placed


def _scaled(ellipses: dict[str, Floats], scale: Floats) -> dict[str, Floats]:
    scales = {plane: scale[[int(axis) - 1 for axis in plane.split("-")]] for plane in ellipses}
    return {plane: shape * np.outer(scales[plane], scales[plane]) for plane, shape in ellipses.items()}


def _coded_centres(structure: Structure, sample: Sample, by: Sequence[str]) -> dict[str, Floats]:
    """Each group's centre in the whole coded space, of which cos² says how much an axis shows."""
    coder, columns = Coder(structure.model.coding, sample.table), sample.table.columns

    def sums(rows: Rows) -> dict[str, Floats]:
        block = coder.block(rows)
        return {it: block.sums_by(rows.codes(it), len(columns[it].levels) + 1, rows.weights)[1:] for it in by}

    return {name: ratio(it, sample.sizes_by(name).weight[:, None]) for name, it in sample.sum(sums).items()}


def place_numbers(structure: Structure, scored: Sample, names: Sequence[str], summary: Crosstab) -> list[Number]:
    """Supplementary numeric columns, each on the rows that have a value. `summary` has their means."""
    if not names:
        return []
    own, model = summary.whole[[summary.places[name, None] for name in names]], structure.model
    means, variances = own.value[:, None], own.variance[:, None]

    def moments(rows: Rows) -> Floats:
        centred = rows.numbers(names) - means
        given, weighted = ~np.isnan(centred), (rows.scores * rows.mass).T
        return np.array([np.where(given, centred, 0) @ weighted, given @ weighted, given @ (weighted * rows.scores.T)])

    products, score_means, squares = ratio(scored.sum(moments), own.base.weight[:, None])
    correlations = np.clip(ratio(products, np.sqrt(variances * np.maximum(squares - score_means**2, 0))), -1, 1)
    coords, cos2 = correlations * (np.sqrt(variances) if structure.keeps_units else 1), correlations**2
    if not model.coding.is_centred:
        coords = ratio(products + means * score_means, np.sqrt(squares))
        cos2 = ratio(coords**2, variances + means**2)
    return [
        Number(
            variable=name,
            role="supplementary",
            coord=coords[at],
            cos2=cos2[at],
            n=float(own.base.n[at]),
            p=np.array([correlation_p(it, float(own.base.effective[at])) for it in correlations[at]]),
        )
        for at, name in enumerate(names)
    ]


def corrected(entries: Sequence[Number | Group | Association], kept: int) -> list[Number | Group | Association]:
    """Corrects the p-values over all the entries and all the kept axes."""
    tested = [it.p[:kept] for it in entries if not isinstance(it, Association) and it.p is not None]
    adjusted = iter(holm(np.array(tested)))
    return [it if isinstance(it, Association) else replace(it, p=next(adjusted)) for it in entries]
