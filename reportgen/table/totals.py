"""Finds totals by arithmetic: a first or last line that sums all the others."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.table import arrays
from reportgen.table.arrays import Floats, Mask
from reportgen.table.batches import Batches
from reportgen.table.roles import Plan
from reportgen.table.variable import Variable
from reportgen.text.refusal import Refusal

_ROUNDINGS = (1000, 100, 10, 5, 1, 0.1, 0.01, 0.001)
_LARGEST_GAP = 0.02
_FEWEST_SUMMED = 5
_CLOSING_GAP = 0.001


@dataclass(frozen=True)
class TotalRow:
    part: int
    line: int
    label: str


class Counts:
    """The cells of a contingency table, which is small enough to hold whole."""

    def __init__(self, plan: Plan, batches: Batches) -> None:
        self._plan = plan
        self._batches = batches
        numeric = [reading.variable for reading in batches.numeric]
        lines = [line for line, variable in enumerate(numeric) if plan.needs_numbers(variable)]
        lines.sort(key=lambda line: numeric[line].positions[0] or 0)
        self._variables = [numeric[line] for line in lines]
        cells, waves, aside = [], [], []
        for stored, batch in zip(batches.stored, batches, strict=True):
            if stored.part < plan.stacked:
                cells.append(np.nan_to_num(batch.numbers[lines]))
                waves.append(batch.codes.get(plan.wave.name if plan.wave else "", np.zeros(batch.size, np.uint8)))
                aside.append(np.zeros(batch.size, bool) if batch.supplementary is None else batch.supplementary)
        self._cells = np.concatenate(cells, axis=1)
        self._waves = np.concatenate(waves)
        self._aside = np.concatenate(aside)

    def total_rows(self) -> Iterator[TotalRow]:
        for wave in np.unique(self._waves):
            rows = np.flatnonzero(self._waves == wave)
            total = self._total("row", self._cells[:, rows].T, self._aside[rows], lambda at: self._row(rows[at]).label)  # noqa: B023
            if total is not None:
                yield self._row(rows[total])

    def total_column(self) -> Variable | None:
        aside = np.array([not variable.active for variable in self._variables], bool)
        total = self._total("column", self._cells, aside, lambda at: self._variables[at].name)
        return None if total is None else self._variables[total]

    def _total(self, side: str, lines: Floats, aside: Mask, name: Callable[[int], str]) -> int | None:
        spec = self._plan.spec
        declared, active = spec.dataset.totals, np.flatnonzero(~aside)
        if declared not in (None, side, "both") or len(active) < 3:
            return None
        for end in (int(active[-1]), int(active[0])):
            # A total may or may not take in the supplementary lines.
            for summed in (~aside, np.ones_like(aside)):
                others = lines[summed & (np.arange(len(lines)) != end)]
                if not sums_to(others, lines[end]):
                    continue
                if declared is None and np.count_nonzero(others.any(axis=1)) == 2:
                    cause = f'The {side} "{name(end)}" is the sum of the two others, which may be chance.'
                    remedy = "Set `dataset.totals` to row, column or both if the table holds totals, or else to none."
                    raise Refusal(spec.problem(("dataset", "totals"), cause, remedy))
                return end
        # Withheld cells keep a declared total from adding up. It is still the largest line.
        largest = int(active[lines[active].sum(axis=1).argmax()])
        if declared and largest in (active[0], active[-1]) and (lines[active] <= lines[largest]).all():
            return largest
        if declared:
            cause = f"Neither the first nor the last {side} that is analysed can be a total."
            raise Refusal(spec.problem(("dataset", "totals"), cause, "Correct or remove `totals`."))
        return None

    def _row(self, row: int) -> TotalRow:
        for stored in self._batches.stored:
            if row < stored.size:
                (label,) = arrays.texts_of(stored.texts[-1]().slice(row, 1))
                return TotalRow(stored.part, int(stored.lines()[row]), label)
            row -= stored.size
        raise IndexError(row)


def closing_totals(plan: Plan, batches: Batches) -> Iterator[tuple[int, int]]:
    """In a table of cases, the file and line of a last row that sums most of its numeric columns."""
    for part in range(plan.stacked if plan.spec.dataset.totals is None and len(batches.numeric) > 1 else 0):
        indices = [index for index, stored in enumerate(batches.stored) if stored.part == part]
        if sum(batches.stored[index].size for index in indices) <= _FEWEST_SUMMED:
            continue
        tail = np.concatenate([batches[index].numbers[:, -_FEWEST_SUMMED:] for index in indices[-2:]], axis=1)
        last = tail[:, -1]
        needed = max(2, int(np.count_nonzero(np.abs(last) > 0)) // 2 + 1)
        # Spares nearly every file the pass over its rows.
        if np.count_nonzero(np.abs(last) > np.nansum(np.abs(tail[:, -_FEWEST_SUMMED:-1]), axis=1)) < needed:
            continue
        others = sum(np.nansum(batches[index].numbers, axis=1) for index in indices) - last
        if np.count_nonzero(np.abs(others - last) < _CLOSING_GAP * np.abs(last)) >= needed:
            yield part, int(batches.stored[indices[-1]].lines()[-1])


def sums_to(others: Floats, total: Floats) -> bool:
    """Within rounding: each figure may be off by half a unit, but small counts must not pass by that alone."""
    gaps = np.abs(others.sum(axis=0) - total)
    if np.count_nonzero(others.any(axis=1)) < 2 or gaps.sum() > _LARGEST_GAP * total.sum():
        return False
    unit = next((unit for unit in _ROUNDINGS if _are_multiples([others, total], unit)), _ROUNDINGS[-1])
    return bool((gaps <= unit * (len(others) + 1) / 2 + 1e-9 * total).all())


def _are_multiples(parts: Sequence[Floats], unit: float) -> bool:
    return all(np.allclose(part / unit, np.round(part / unit), rtol=0, atol=1e-6) for part in parts)
