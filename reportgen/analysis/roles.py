"""Which rows are analysed, and as what."""

from collections.abc import Collection, Sequence
from enum import IntEnum

import numpy as np

from reportgen.coding.scheme import gaps_in, skips_blanks
from reportgen.core.arrays import Mask
from reportgen.methods.traits import Traits
from reportgen.spec.model import Spec
from reportgen.table.model import Column
from reportgen.table.sample import Rows, Sample, Selector, nobody
from reportgen.table.spool import Spool


class Status(IntEnum):
    """Where several apply, the last does."""

    SURVEYED = 0
    UNCLASSIFIED = 1
    UNANSWERED = 2
    """It gave no active answer, so it has no place on the axes. It may have answered other questions."""
    NO_WAVE = 3
    SUPPLEMENTARY = 4
    BLANKS = 5
    ZERO_WEIGHT = 6


LEFT_OUT = (Status.UNANSWERED, Status.NO_WAVE, Status.BLANKS, Status.ZERO_WEIGHT)


def _unanswered(rows: Rows, names: Sequence[str], spec: Spec) -> Mask:
    """Each column is read only for the rows that have answered none before it."""
    silent = rows
    for name in names:
        if not (gaps := gaps_in(silent, name, spec.method.scores_ratings)).any():
            return nobody(rows)
        silent = silent.where(gaps)
    return np.isin(rows.positions, silent.positions)


class Roles:
    def __init__(self, sample: Sample, spec: Spec, traits: Traits, ignored: Collection[Column] = ()) -> None:
        """An answer to one of the `ignored` columns, which the axes leave out, does not place a row."""
        table, spool = sample.table, Spool()
        names = {column.name for column in ignored}
        placing = [name for name in table.active if name not in names]

        def status_of(rows: Rows) -> np.typing.NDArray[np.uint8]:
            status = np.zeros(rows.size, dtype=np.uint8)
            unplaced = _unanswered(rows, placing, spec) if skips_blanks(spec) else nobody(rows)
            if table.classes and skips_blanks(spec) and not traits.classifies:
                unplaced |= gaps_in(rows, table.classes, is_rating=False)
            elif table.classes:
                status[rows.blank(table.classes)] = Status.UNCLASSIFIED if traits.classifies else Status.BLANKS
            status[unplaced] = Status.UNANSWERED
            if table.wave:
                status[rows.blank(table.wave) & (status < Status.NO_WAVE)] = Status.NO_WAVE
            status[rows.supplementary & (status < Status.SUPPLEMENTARY)] = Status.SUPPLEMENTARY
            status[unplaced & (status == Status.SUPPLEMENTARY)] = Status.BLANKS
            if spec.missing == "drop":
                for name in table.active:
                    blank = gaps_in(rows, name, is_rating=True) if spec.method.scores_ratings else rows.blank(name)
                    status[blank] = Status.BLANKS
            if rows.weights is not None:
                status[(rows.weights == 0) & (status != Status.SUPPLEMENTARY)] = Status.ZERO_WEIGHT
            return status

        self._statuses = {rows.index: spool.keep(status_of(rows)) for rows in sample}
        self._counts = {index: np.bincount(read(), minlength=len(Status)) for index, read in self._statuses.items()}
        self.counts = sum(self._counts.values(), np.zeros(len(Status), int))

    def having(self, *statuses: Status) -> Selector:
        wanted = np.isin(np.arange(len(Status)), statuses)

        def chosen(rows: Rows) -> Mask:
            if not self._counts[rows.index][~wanted].any():
                return np.ones(rows.size, dtype=bool)
            return wanted.take(rows.take(self._statuses[rows.index]()))

        return chosen
