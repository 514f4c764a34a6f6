"""Decides the coding from the active rows alone."""

from dataclasses import replace

import numpy as np

from reportgen.coding.cuts import Cuts
from reportgen.coding.scheme import Coding, Variable
from reportgen.spec.model import Spec
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Crosstab

# An answer exactly at the threshold stays active, whatever the rounding of the weights' sum.
_ROUNDING = 1e-9


def freeze(sample: Sample, summary: Crosstab, spec: Spec, rare: float, cuts: dict[str, Cuts]) -> Coding:
    """`summary` tabulates the active columns over the whole sample."""
    table = sample.table
    numeric = [summary.places[name, None] for name in table.active if table.columns[name].kind == "numeric"]
    varying = [at for at in numeric if summary.highs[at] > summary.lows[at]]
    columns = [table.columns[summary.items[at][0]] for at in varying]
    variables = {column.name: Variable(column, start) for start, column in enumerate(columns)}
    means = summary.whole.value[varying].tolist()
    for name in table.active:
        if (column := table.columns[name]).kind == "numeric":
            continue
        shares = summary.given.weight[summary.spans[name]] / sample.size.weight
        given = {level: share for level, share in zip(column.levels, shares, strict=False) if share > 0}
        blank = summary.blanks(name).weight / sample.size.weight
        blank_counts = spec.missing == "category" and blank > 0
        if len(given) + blank_counts > 1:
            too_rare = [it for it in given if given[it] < rare - _ROUNDING and it not in column.passive]
            blank_is_active = blank_counts and blank >= rare - _ROUNDING
            variables[name] = Variable(replace(column, levels=tuple(given)), len(means), too_rare, blank_is_active)
            means += [blank, *given.values()]
    ordered = [variables[name] for name in table.active if name in variables]
    constant = [table.columns[name] for name in table.active if name not in variables]
    return Coding(ordered, np.array(means), np.array(means), cuts, constant)
