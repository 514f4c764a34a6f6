"""Which rows are analysed, and as what."""

from enum import IntEnum

import numpy as np

from reportgen.core.arrays import Mask
from reportgen.methods.traits import Traits
from reportgen.spec.model import Spec
from reportgen.table.sample import Rows, Sample, Selector
from reportgen.table.spool import Spool


class Status(IntEnum):
    """Where several apply, the last does."""

    SURVEYED = 0
    UNCLASSIFIED = 1
    NO_WAVE = 2
    SUPPLEMENTARY = 3
    BLANKS = 4
    ZERO_WEIGHT = 5


LEFT_OUT = (Status.NO_WAVE, Status.BLANKS, Status.ZERO_WEIGHT)


class Roles:
    def __init__(self, sample: Sample, spec: Spec, traits: Traits) -> None:
        table, spool = sample.table, Spool()

        def status_of(rows: Rows) -> np.typing.NDArray[np.uint8]:
            status = np.zeros(rows.size, dtype=np.uint8)
            if table.classes:
                status[rows.blank(table.classes)] = Status.UNCLASSIFIED if traits.classifies else Status.BLANKS
            if table.wave:
                status[rows.blank(table.wave) & (status < Status.NO_WAVE)] = Status.NO_WAVE
            status[rows.supplementary & (status < Status.SUPPLEMENTARY)] = Status.SUPPLEMENTARY
            if spec.missing == "drop":
                for name in table.active:
                    status[rows.blank(name)] = Status.BLANKS
            if rows.weights is not None:
                status[(rows.weights == 0) & (status != Status.SUPPLEMENTARY)] = Status.ZERO_WEIGHT
            return status

        self._statuses = dict(sample.map(lambda rows: (rows.index, spool.keep(status_of(rows)))))
        self._counts = {index: np.bincount(read(), minlength=len(Status)) for index, read in self._statuses.items()}
        self.counts = sum(self._counts.values(), np.zeros(len(Status), int))

    def having(self, *statuses: Status) -> Selector:
        wanted = np.isin(np.arange(len(Status)), statuses)

        def chosen(rows: Rows) -> Mask:
            if not self._counts[rows.index][~wanted].any():
                return np.ones(rows.size, dtype=bool)
            return wanted.take(rows.take(self._statuses[rows.index]()))

        return chosen
