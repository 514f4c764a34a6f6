"""Decides the coding from the active rows alone."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from reportgen.coding.cuts import Cuts, find_cuts
from reportgen.coding.sample import Sample
from reportgen.coding.scheme import Coding, Variable
from reportgen.coding.tally import Tally
from reportgen.spec.model import Spec
from reportgen.table.model import BLANK
from reportgen.text.language import Language

# An answer exactly at the threshold stays active, whatever the rounding of the weights' sum.
_ROUNDING = 1e-9


def choose_cuts(sample: Sample, spec: Spec, frozen: Mapping[str, Cuts], among: Collection[str]) -> dict[str, Cuts]:
    """The cuts of the columns that are to be cut and still numeric. Those of a baseline are `frozen`."""
    table, language = sample.table, Language(spec.language)
    wanted = [*table.bins, *(table.active if spec.method.cuts_numbers else [])]
    return {
        name: frozen.get(name) or find_cuts(sample, name, table.bins.get(name), language)
        for name in dict.fromkeys(wanted)
        if name in among and table.columns[name].kind == "numeric"
    }


def freeze(sample: Sample, tally: Tally, spec: Spec, rare: float, cuts: dict[str, Cuts]) -> Coding:
    table = sample.table
    active = set(table.active)
    varying = [
        line for line, name in enumerate(tally.numeric) if name in active and tally.highs[line] > tally.lows[line]
    ]
    variables = {
        tally.numeric[line]: Variable(table.columns[tally.numeric[line]], start) for start, line in enumerate(varying)
    }
    means = tally.means[varying].tolist()
    for name in table.active:
        if name not in tally.answers:
            continue
        column, shares = table.columns[name], tally.answers[name][:, 1] / tally.size.weight
        given = {level: share for level, share in zip(column.levels, shares[1:], strict=True) if share > 0}
        blank_counts = bool(spec.missing == "category" and shares[BLANK] > 0)
        if len(given) + blank_counts > 1:
            too_rare = [it for it in given if given[it] < rare - _ROUNDING and it not in column.passive]
            blank_is_active = blank_counts and bool(shares[BLANK] >= rare - _ROUNDING)
            variables[name] = Variable(replace(column, levels=tuple(given)), len(means), too_rare, blank_is_active)
            means += [shares[BLANK], *given.values()]
    return Coding(
        [variables[name] for name in table.active if name in variables],
        np.array(means),
        np.array(means),
        cuts,
        [table.columns[name] for name in table.active if name not in variables],
    )
