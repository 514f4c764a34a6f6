"""How a sample was drawn, and so how much its figures would vary from one sample to the next."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.core.parallel import total
from reportgen.inference.distributions import t_95
from reportgen.table.sample import Rows, Sample

Summed: TypeAlias = tuple[Floats, Floats]


class Design:
    """Rows are taken as independent, and weights cost what Kish's effective size says."""

    def __init__(self, sample: Sample) -> None:
        self._size = sample.size

    @property
    def effective(self) -> float:
        """The size of a simple random sample that would be as precise. Tests that assume one take it for n."""
        return self._size.effective

    @property
    def critical(self) -> float:
        """How many standard errors make a 95% margin."""
        return t_95(max(self.effective - 1, 1))

    def summed(self, rows: Rows, influence: Floats) -> Summed:
        """What `covariance` needs of one batch. `influence` is statistics × rows."""
        weighted = influence if rows.weights is None else influence * rows.weights
        return weighted.sum(axis=1), weighted @ influence.T

    def covariance(self, batches: Iterable[Summed]) -> Floats:
        """Of statistics that each vary as the weighted mean of their influence values does."""
        sums, products = (part / self._size.weight for part in total(batches))
        return (products - np.outer(sums, sums)) / max(self.effective - 1, 1e-9)
