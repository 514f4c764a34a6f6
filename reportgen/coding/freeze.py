"""Decides the coding from the active rows alone."""

from dataclasses import replace

import numpy as np

from reportgen.coding.cuts import Cuts
from reportgen.coding.scheme import Coding, Variable, skips_blanks, transformed
from reportgen.spec.model import Spec
from reportgen.table.model import Column
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.tabulate import tabulate_values

# An answer exactly at the threshold stays active, whatever the rounding of the weights' sum.
_ROUNDING = 1e-9

_Coded = tuple[Variable, list[float]] | None
"""A variable and the means of its coded columns; None where it does not vary."""


def freeze(sample: Sample, summary: Crosstab, spec: Spec, rare: float, cuts: dict[str, Cuts]) -> Coding:
    """`summary` tabulates the active columns over the whole sample."""
    columns = [sample.table.columns[name] for name in sample.table.active]
    variables: dict[str, Variable] = {}
    means: list[float] = []
    for column in sorted(columns, key=lambda it: it.kind != "numeric" and not spec.method.scores_ratings):
        if column.kind == "numeric":
            coded = _number(column, summary, sample)
        elif spec.method.scores_ratings:
            coded = _rating(column, summary)
        else:
            coded = _question(column, summary, spec, rare)
        if coded:
            variables[column.name] = replace(coded[0], start=len(means))
            means += coded[1]
    ordered = [variables[it.name] for it in columns if it.name in variables]
    constant = [it for it in columns if it.name not in variables]
    return Coding(ordered, np.array(means), np.array(means), cuts, constant, skips_blanks=skips_blanks(spec))


def _number(column: Column, summary: Crosstab, sample: Sample) -> _Coded:
    at = summary.places[column.name, None]
    if column.transform or column.reverse:
        (summary,), at = tabulate_values(sample, lambda rows: transformed(rows, column)[None], 1), 0
    return (Variable(column, 0), [summary.whole.value[at]]) if summary.highs[at] > summary.lows[at] else None


def _given(column: Column, summary: Crosstab) -> dict[str, float]:
    """The answers that were given, each with its share of all the rows."""
    shares = summary.given.weight[summary.spans[column.name]] / summary.sizes.weight[0]
    return {level: share for level, share in zip(column.levels, shares, strict=False) if share > 0}


def _rating(column: Column, summary: Crosstab) -> _Coded:
    given, points = _given(column, summary), column.scale[::-1] if column.reverse else column.scale
    scores = {score: given[level] for score, level in enumerate(points, 1) if level in given}
    if len(scores) < 2:
        return None
    mean = np.average(list(scores), weights=list(scores.values()))
    return Variable(replace(column, levels=tuple(given)), 0, is_rating=True), [float(mean)]


def _question(column: Column, summary: Crosstab, spec: Spec, rare: float) -> _Coded:
    given, blank = _given(column, summary), summary.blanks(column.name).weight / summary.sizes.weight[0]
    blank_counts = spec.missing == "category" and blank > 0
    if skips_blanks(spec):
        answered = {level: share for level, share in given.items() if level not in column.passive}
        given, blank = {level: answered.get(level, 0) / (sum(answered.values()) or 1) for level in given}, 0
    if np.count_nonzero(list(given.values())) + blank_counts < 2:
        return None
    too_rare = [it for it in given if given[it] < rare - _ROUNDING and it not in column.passive]
    blank_is_active = bool(blank_counts and blank >= rare - _ROUNDING)
    return Variable(replace(column, levels=tuple(given)), 0, too_rare, blank_is_active), [blank, *given.values()]
