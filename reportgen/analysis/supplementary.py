"""Places what did not shape the axes, and tests every category's position."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.fitting import supplementary_numbers
from reportgen.analysis.groups import Gatherer, Grouping, Pool, pools, reported, withheld
from reportgen.analysis.results import Withheld
from reportgen.coding.sample import Rows, Sample
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, ratio
from reportgen.core.distributions import holm, normal_two_sided, t_two_sided
from reportgen.core.inference import Size, v_test
from reportgen.methods.base import Fit
from reportgen.methods.parts import Placed
from reportgen.table.model import BLANK


def tested_against(group: Placed, whole: Placed, share: float) -> Floats:
    assert group.coord is not None and whole.coord is not None and whole.variances is not None
    gap = group.coord - whole.coord
    return v_test(gap, whole.variances, share, group.n_effective or 0, whole.n_effective or 0, whole.n or 0)


def place_groups(
    fit: Fit, gatherer: Gatherer, sums: Floats, min_group: int, skipped: str | None
) -> tuple[list[Placed], list[Withheld]]:
    """Each grouping's categories, then its η². A blank leaves a row out of that grouping's figures only."""
    placed: list[Placed] = []
    hidden = []
    chosen = [(grouping, lines) for grouping, lines in gatherer.by_grouping(sums) if grouping.column.name != skipped]
    coded = _coded_sums(fit, [grouping for grouping, _ in chosen]) if fit.categories_are_centres and chosen else {}
    scale = fit.category_scale[: gatherer.projection.axes]
    for grouping, lines in chosen:
        name, found = grouping.column.name, pools(grouping, lines[:, 0])
        hidden.append(withheld(grouping, found))
        if not reported(grouping, found):
            continue
        answered = lines.sum(axis=0)
        whole = gatherer.centre(answered, answered[1])
        assert whole.coord is not None and whole.variances is not None
        between = np.zeros_like(whole.coord)
        for pool in found:
            line = lines[pool.levels].sum(axis=0)
            group = gatherer.centre(line, answered[1], name, grouping.role)
            assert group.coord is not None and group.share is not None
            gap = group.share * (group.coord - whole.coord) ** 2
            between += gap
            if pool in reported(grouping, found):
                cos2 = (
                    _cos2_of_centre(gatherer, coded[name], pool, line[1])
                    if coded
                    else ratio(gap, (1 - group.share) * whole.variances)
                )
                placed.append(
                    replace(
                        group,
                        category=pool.name,
                        pooled=pool.pooled,
                        coord=group.coord * scale,
                        cos2=cos2,
                        v_test=tested_against(group, whole, group.share),
                        variances=None,
                        ellipses=_scaled(group.ellipses or {}, scale),
                        figures=gatherer.figures(line, min_group),
                    )
                )
        placed.append(Placed(name, None, grouping.role, eta2=ratio(between, whole.variances)))
    return placed, [it for it in hidden if it]


def _scaled(ellipses: dict[str, Floats], scale: Floats) -> dict[str, Floats]:
    scales = {plane: scale[[int(axis) - 1 for axis in plane.split("-")]] for plane in ellipses}
    return {plane: shape * np.outer(scales[plane], scales[plane]) for plane, shape in ellipses.items()}


def _coded_sums(fit: Fit, groupings: Sequence[Grouping]) -> dict[str, Floats]:
    coder = Coder(fit.coding, fit.sample.table)

    def sums(rows: Rows) -> dict[str, Floats]:
        block = coder.block(rows)
        columns = [grouping.column for grouping in groupings]
        return {it.name: block.sums_by(rows.codes(it.name), len(it.levels) + 1, rows.weights)[1:] for it in columns}

    return fit.sample.sum(sums)


def _cos2_of_centre(gatherer: Gatherer, coded: Floats, pool: Pool, weight: float) -> Floats:
    _, cos2 = gatherer.projection.place(coded[pool.levels].sum(axis=0, keepdims=True) / weight)
    return np.ravel(cos2)


def place_numbers(fit: Fit, scored: Sample, shown: int, min_group: int) -> tuple[list[Placed], list[Withheld]]:
    """Supplementary numeric columns, each on the rows that have a value."""
    names, tally = supplementary_numbers(scored), fit.tally
    if not names:
        return [], []
    lines = [tally.numeric.index(name) for name in names]
    means, variances = tally.means[lines, None], tally.variances[lines, None]

    def moments(rows: Rows) -> Floats:
        centred = rows.numbers(names) - means
        given, weighted = ~np.isnan(centred), (rows.scores * rows.mass).T
        return np.array([np.where(given, centred, 0) @ weighted, given @ weighted, given @ (weighted * rows.scores.T)])

    products, score_means, squares = ratio(scored.sum(moments), tally.answered[lines, 1, None])
    correlations = np.clip(ratio(products, np.sqrt(variances * np.maximum(squares - score_means**2, 0))), -1, 1)
    coords, cos2 = correlations * (np.sqrt(variances) if fit.columns_keep_units else 1), correlations**2
    if (fit.coding.centre != fit.coding.means).any():
        coords = ratio(products + means * score_means, np.sqrt(squares))
        cos2 = ratio(coords**2, variances + means**2)
    placed, hidden = [], []
    for index, name in enumerate(names):
        size = Size(*tally.answered[lines[index]].tolist())
        if size.n < max(min_group, 1):
            hidden.append(Withheld(name, [], pooled=False))
            continue
        df = size.effective - 2
        students = np.sqrt(ratio(max(df, 0) * correlations[index] ** 2, 1 - correlations[index] ** 2, 1e30))
        p = np.array([t_two_sided(student, df) for student in students[:shown]])
        placed.append(Placed(name, None, "supplementary", coords[index], cos2[index], p=p, n=size.n))
    return placed, hidden


def corrected(entries: Sequence[Placed], kept: int) -> list[Placed]:
    """Gives each supplementary element its p-values, corrected over all of them and all the kept axes."""
    raw = {
        index: normal_two_sided(entry.v_test) if entry.v_test is not None else entry.p
        for index, entry in enumerate(entries)
    }
    tested = {index: p[:kept] for index, p in raw.items() if p is not None}
    adjusted = dict(zip(tested, holm(np.array(list(tested.values()))), strict=True))
    return [replace(entry, p=adjusted.get(index)) for index, entry in enumerate(entries)]


def with_v_tests(fit: Fit, scored: Sample, entries: Sequence[Placed], shown: int) -> list[Placed]:
    """Tests each active answer against the rows that answered its question, and the blanks against all."""
    projection, answers = fit.projection.first(shown), fit.tally.answers
    questions = fit.coding.questions
    skipped = [it.name for it in questions if answers[it.name][BLANK, 0] and not it.blank_is_active]

    def blank_sums(rows: Rows) -> Floats:
        weighted = rows.scores * rows.mass
        lines = np.vstack([weighted, weighted * rows.scores]).T
        return np.array([lines[np.flatnonzero(rows.codes(name) == BLANK)].sum(axis=0) for name in skipped])

    blanks = dict(zip(skipped, scored.sum(blank_sums), strict=True)) if skipped else {}
    codes = {
        it.name: {level: code for code, level in enumerate(scored.table.columns[it.name].levels, 1)} for it in questions
    }
    tested = []
    for entry in entries:
        if entry.variable in codes and entry.coord is not None and entry.category is not None:
            sizes = answers[entry.variable]
            whole, mean, variance = fit.size, np.zeros(shown), projection.mean_squares
            if entry.variable in blanks and not entry.blank:
                whole = Size(*sizes[1:].sum(axis=0).tolist())
                sums, squares = np.split(blanks[entry.variable], 2)
                mean = -sums / whole.weight
                variance = (variance * fit.size.weight - squares) / whole.weight - mean**2
            own = Size(*sizes[BLANK if entry.blank else codes[entry.variable][entry.category]].tolist())
            gap = entry.coord / fit.category_scale[:shown] - mean
            values = v_test(gap, variance, own.weight / whole.weight, own.effective, whole.effective, whole.n)
            entry = replace(entry, v_test=values)
        tested.append(entry)
    return tested
