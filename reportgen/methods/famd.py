"""Factor analysis of mixed data: a numeric column and a question weigh the same on any one axis."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property

import numpy as np

from reportgen.core.arrays import ratio
from reportgen.inference.estimates import ChiSquare
from reportgen.methods.association import (
    chi2_with_gaps,
    correlations,
    pairwise_chi2,
    redundant_sets,
    sphericity,
    storable,
    with_copies,
)
from reportgen.methods.base import Fit
from reportgen.methods.results import MethodResults, Tests
from reportgen.methods.traits import Traits


class Famd(Fit):
    traits = Traits(bands=(0.7, 0.4), readable=0.2, rows_share_map=True)

    def solve(self) -> None:
        self.require_variables(2)
        self.scatter = self.covariance()
        self.solve_under(np.sqrt(ratio(self.average_eigenvalue, self.coding.spreads(self.scatter))))
        self.freeze_filler(self.scatter, is_standard=True)

    @property
    def average_eigenvalue(self) -> float:
        """What each variable weighs."""
        return 1.0

    @cached_property
    def _chi2(self) -> tuple[ChiSquare, list[list[str]]] | None:
        """With the variables that copy each other. None for complete numbers, which have a better test."""
        if self.pairs:
            return chi2_with_gaps(self.pairs)
        return pairwise_chi2(self.scatter, self.coding, self.design.effective) if self.coding.questions else None

    def independence(self) -> Tests:
        if self._chi2:
            return {"chi2": asdict(self._chi2[0])}
        return sphericity(correlations(self.scatter, self.coding), self.design.effective)

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        correlation = correlations(self.scatter, self.coding)
        redundant = redundant_sets(correlation, self.coding.numeric, self.size.n)
        redundant = with_copies(redundant, self._chi2[1] if self._chi2 else [])
        return MethodResults(tests=self.independence(), correlations=storable(correlation), redundant=redundant)
