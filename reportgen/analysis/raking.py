"""Rakes the weights, in each wave, until the sample matches the population's targets."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats, count_by, ratio
from reportgen.spec.model import Spec
from reportgen.table.model import Column
from reportgen.table.sample import WEIGHTS, Rows, Sample
from reportgen.text.refusal import Problem, Refusal, suggest

_TOLERANCE = 1e-10
_MOST_ROUNDS = 2_000
_KEY = "dataset", "weight", "rake"


def raked(everyone: Sample, spec: Spec) -> Sample:
    """Each wave keeps its total weight. Supplementary rows take no part."""
    table = everyone.table
    if not table.targets:
        return everyone
    columns, waves = (
        [table.columns[name] for name in table.targets],
        table.columns[table.wave].levels if table.wave else (),
    )
    shape = [len(waves) + 1, *(len(it.levels) + 1 for it in columns)]

    def codes(rows: Rows) -> list[np.typing.NDArray[np.integer]]:
        own = rows.codes(table.wave) if table.wave else np.zeros(rows.size, np.uint8)
        return [own, *(rows.codes(it.name) for it in columns)]

    def cells(rows: Rows) -> dict[int, Floats]:
        keys, homes = np.unique(np.ravel_multi_index(codes(rows), shape), return_inverse=True)
        sums = np.transpose([count_by(homes, len(keys), it) for it in (rows.counts, rows.mass)])
        return dict(zip(keys.tolist(), sums, strict=True))

    if np.prod(shape, dtype=float) >= 2**63:
        raise Refusal(spec.problem(_KEY, "There are too many columns to rake on.", "Use fewer, or merge answers."))
    if not (own := everyone.where(lambda rows: ~rows.supplementary & (rows.mass > 0))).length:
        return everyone
    found = own.sum(cells)
    (in_wave, *crossed), (counts, weights) = np.unravel_index(list(found), shape), np.transpose(list(found.values()))
    factors = [np.ones((shape[0], size)) for size in shape[1:]]
    for wave in np.unique(in_wave[in_wave > 0] if waves else in_wave).tolist():
        here, where = in_wave == wave, f' in the wave "{waves[wave - 1]}"' if waves else ""
        margins = [count_by(it[here], size, counts[here]) for it, size in zip(crossed, shape[1:], strict=True)]
        pairs = zip(columns, margins, strict=True)
        if problems := [
            it for one, margin in pairs for it in _unmatched(one, table.targets[one.name], margin, where, spec)
        ]:
            raise Refusal(*problems)
        targets = [np.array([0, *(table.targets[it.name].get(level, 0) for level in it.levels)]) for it in columns]
        if not _fit([it[here] for it in crossed], weights[here], targets, [it[wave] for it in factors]):
            cause = f"The targets cannot all be met{where}: some of their answers are given by the same rows alone."
            raise Refusal(spec.problem(_KEY, cause, "Check the targets against each other, or merge rare answers."))

    def weights_of(rows: Rows) -> Floats:
        wave, *answers = codes(rows)
        weights: Floats = rows.copy_weights * np.prod(
            [it[wave, at] for it, at in zip(factors, answers, strict=True)], 0
        )
        return weights

    weighted = everyone.with_columns([(Column(WEIGHTS, "", "numeric"), weights_of)])
    return replace(weighted, table=table)


def _unmatched(column: Column, targets: dict[str, float], counts: Floats, where: str, spec: Spec) -> Iterator[Problem]:
    key, given = (*_KEY, column.name), {it: n for it, n in zip(column.levels, counts[1:], strict=True) if n}
    for answer in (it for it in targets if it not in given):
        remedy = f"{suggest(answer, given)} If it is only rare, merge it with another under `answers`."
        yield spec.problem(key, f'No row{where} has "{answer}" in "{column.name}", which has a target.', remedy.strip())
    for answer in (it for it in given if it not in targets):
        cause = f'"{answer}" in "{column.name}" has no target, and {given[answer]:,.0f} of the rows{where} have it.'
        yield spec.problem(key, cause, "Give it one, or merge it with another answer under `answers`.")
    if counts[0]:
        cause = f'"{column.name}" is blank in {counts[0]:,.0f} of the rows{where}, which so have no target.'
        yield spec.problem(key, cause, "Fill them in, or leave them out with `dataset.where`.")


def _fit(
    codes: list[np.typing.NDArray[np.intp]], weights: Floats, targets: list[Floats], factors: list[Floats]
) -> bool:
    """Iterative proportional fitting of the crossed cells. Fills `factors` in, and says whether it converged."""
    targets = [it / it.sum() * weights.sum() for it in targets]
    for _ in range(_MOST_ROUNDS):
        worst = 0.0
        for own, target, factor in zip(codes, targets, factors, strict=True):
            step = ratio(target, count_by(own, len(target), weights), 1.0)
            weights, worst = weights * step[own], max(worst, float(np.abs(step - 1).max()))
            factor *= step
        if worst < _TOLERANCE:
            return True
        if max(it.max() for it in factors) > 1e30:
            break
    return False
