"""What the cells of a contingency table are: counts or, of a base of respondents, shares, percentages or ticks."""

from typing import Literal, TypeAlias

import numpy as np

from reportgen.spec.model import Spec
from reportgen.table.model import Table
from reportgen.text.refusal import Refusal

Unit: TypeAlias = Literal["counts", "shares", "percentages", "ticks"]

_LARGEST_TICKED_BASE = 150
"""Beyond this base, whole numbers that never pass 100 are more likely percentages than ticks."""


def unit_of(table: Table, spec: Spec) -> Unit:
    """The columns' own unit decides before the figures do."""
    cells = np.nan_to_num(np.hstack([batch.numbers[: len(table.active)] for batch in table.batches]))
    units, base = {table.columns[name].unit for name in table.active} - {""}, spec.dataset.base
    largest, is_whole = float(cells.max(initial=0)), np.array_equal(cells, cells.round())
    # Rounded percentages add up to about 100, where a quota of 100 is met exactly.
    sums = [(cells.sum(axis=side), cells.shape[side] / 2) for side in (0, 1)]
    near_100 = any(len(it) > 2 and 0 < np.abs(it - 100).max() <= min(slack, 2) for it, slack in sums)
    unit: Unit = "ticks" if base else "counts"
    if "%" in units:
        unit = "percentages"
    elif not units and largest <= 1 and not is_whole:
        unit = "shares"
    elif not units and largest <= 100:
        likely = not is_whole or near_100 or (base and not largest <= base <= _LARGEST_TICKED_BASE)
        unit = "percentages" if likely else unit
    if not base and unit != "counts":
        remedy = (
            "Give the number of respondents under `dataset.base`. "
            'If they are weighted counts, give them a unit, as in `columns: {"*": {unit: people}}`.'
        )
        raise Refusal(spec.problem(("dataset",), f"The cells of this table look like {unit}, not counts.", remedy))
    if base and largest * ticks_in(unit, spec) > base * (1 + 1e-9):
        cause = f"A cell holds {largest:g}, which as {unit} is more than all the {base:g} respondents."
        raise Refusal(spec.problem(("dataset", "base"), cause, "Correct `base`, or remove it if the cells are counts."))
    return unit


def ticks_in(unit: Unit, spec: Spec) -> float:
    """How many ticks a cell of 1 stands for."""
    base = spec.dataset.base or 1
    return {"shares": base, "percentages": base / 100}.get(unit, 1)
