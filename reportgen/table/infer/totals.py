"""Finds totals by arithmetic: a first or last row or column that sums all the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats, Integers
from reportgen.table import arrays
from reportgen.table.batches import Batches
from reportgen.table.plan.model import Plan
from reportgen.table.plan.variable import Variable
from reportgen.text.refusal import Refusal

_ROUNDINGS = (1000, 100, 10, 5, 1, 0.1, 0.01, 0.001)
_LARGEST_GAP = 0.02
_MOST_LINES = 500
_WIDEST_STEP = 4
_DIGITS_OF_PROOF = 6


@dataclass(frozen=True)
class TotalRow:
    file: int
    line: int
    label: str


class ContingencyTable:
    """The cells of a contingency table, which is small enough to hold whole."""

    def __init__(self, plan: Plan, batches: Batches) -> None:
        self._plan = plan
        self._batches = batches
        numeric = [typed_column.variable for typed_column in batches.numeric]
        counted = [at for at, variable in enumerate(numeric) if plan.needs_numbers(variable)]
        counted.sort(key=lambda at: numeric[at].positions[0] or 0)
        self._variables = [numeric[at] for at in counted]
        cells, waves, supplementary = [], [], []
        for stored, batch in zip(batches.stored, batches, strict=True):
            if stored.file < plan.stacked:
                cells.append(np.nan_to_num(batch.numbers[counted]))
                waves.append(batch.codes.get(plan.wave.name if plan.wave else "", np.zeros(batch.size, np.uint8)))
                supplementary.append(np.zeros(batch.size, bool) if batch.supplementary is None else batch.supplementary)
        self._cells = np.concatenate(cells, axis=1)
        self._waves = np.concatenate(waves)
        self._supplementary = np.concatenate(supplementary)

    def total_rows(self) -> Iterator[TotalRow]:
        for wave in np.unique(self._waves):
            rows = np.flatnonzero(self._waves == wave)
            total = self._total("row", rows)
            if total is not None:
                yield self._row(rows[total])

    def total_column(self) -> Variable | None:
        total = self._total("column", np.arange(len(self._variables)))
        return None if total is None else self._variables[total]

    def subtotal_rows(self) -> Iterator[TotalRow]:
        for wave in np.unique(self._waves) if self._plan.spec.dataset.totals != "none" else ():
            rows = np.flatnonzero((self._waves == wave) & ~self._supplementary)
            yield from (self._row(rows[at]) for at in subtotals(self._cells[:, rows].T))

    def subtotal_columns(self) -> list[Variable]:
        active = [at for at, variable in enumerate(self._variables) if variable.active]
        found = subtotals(self._cells[active]) if self._plan.spec.dataset.totals != "none" else []
        return [self._variables[active[at]] for at in found]

    def _total(self, side: str, among: Integers) -> int | None:
        """The position in `among` of the row or column that is the total of the others."""
        if side == "row":
            cells, supplementary = self._cells[:, among].T, self._supplementary[among]
        else:
            cells, supplementary = self._cells, np.array([not variable.active for variable in self._variables], bool)
        spec = self._plan.spec
        declared, active = spec.dataset.totals, np.flatnonzero(~supplementary)
        if declared not in (None, side, "both") or len(active) < 3:
            return None
        for end in (int(active[-1]), int(active[0])):
            # A total may or may not include the supplementary rows.
            for summed in (~supplementary, np.ones_like(supplementary)):
                others = cells[summed & (np.arange(len(cells)) != end)]
                if not sums_to(others, cells[end]):
                    continue
                if declared is None and np.count_nonzero(others.any(axis=1)) == 2:
                    name = self._row(among[end]).label if side == "row" else self._variables[end].name
                    cause = f'The {side} "{name}" is the sum of the two others, which may be chance.'
                    remedy = "Set `dataset.totals` to row, column or both if the table holds totals, or else to none."
                    raise Refusal(spec.problem(("dataset", "totals"), cause, remedy))
                return end
        # Withheld cells keep a declared total from adding up. It is still the largest row.
        largest = int(active[cells[active].sum(axis=1).argmax()])
        if declared and largest in (active[0], active[-1]) and (cells[active] <= cells[largest]).all():
            return largest
        if declared:
            cause = f"Neither the first nor the last {side} that is analysed can be a total."
            raise Refusal(spec.problem(("dataset", "totals"), cause, "Correct or remove `totals`."))
        return None

    def _row(self, row: int) -> TotalRow:
        for stored in self._batches.stored:
            if row < stored.size:
                (label,) = arrays.texts_of(stored.texts[-1]().slice(row, 1))
                return TotalRow(stored.file, int(stored.lines()[row]), label)
            row -= stored.size
        raise IndexError(row)


def subtotals(lines: Floats) -> list[int]:
    """The lines that are exactly the sum of some evenly spaced others, but not of them all."""
    if not 3 < len(lines) <= _MOST_LINES:
        return []
    sums, kept = lines.sum(axis=1), list(range(len(lines)))
    for line in np.argsort(sums, kind="stable").tolist():
        # Small counts add up by chance.
        if np.log10(lines[line].clip(0) + 1).sum() >= _DIGITS_OF_PROOF:
            others = np.array([other for other in kept if other != line])
            for run in _runs_adding_to(sums[line], sums, others):
                parts = lines[run]
                is_part = len(run) < len(others) and np.count_nonzero(parts.any(axis=1)) > 1
                if is_part and np.allclose(parts.sum(axis=0), lines[line], rtol=1e-9, atol=0):
                    kept.remove(line)
                    break
    return sorted(set(range(len(lines))) - set(kept))


def _runs_adding_to(total: float, sums: Floats, among: Integers) -> Iterator[Integers]:
    for spaced in (among[first::step] for step in range(1, _WIDEST_STEP + 1) for first in range(step)):
        running = np.concatenate([[0], sums[spaced].cumsum()])
        ends = np.searchsorted(running, running + total * (1 - 1e-9)).clip(max=len(spaced))
        for start in np.flatnonzero(np.abs(running[ends] - running - total) <= 1e-9 * total):
            yield spaced[start : ends[start]]


def sums_to(others: Floats, total: Floats) -> bool:
    """Within rounding: each figure may be off by half a unit, but small counts must not pass by that alone."""
    gaps = np.abs(others.sum(axis=0) - total)
    if np.count_nonzero(others.any(axis=1)) < 2 or gaps.sum() > _LARGEST_GAP * total.sum():
        return False
    cells = np.vstack([others, total])
    units = (unit for unit in _ROUNDINGS if np.allclose(cells / unit, np.round(cells / unit), rtol=0, atol=1e-6))
    unit = next(units, _ROUNDINGS[-1])
    return bool((gaps <= unit * (len(others) + 1) / 2 + 1e-9 * total).all())
