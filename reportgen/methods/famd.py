"""Factor analysis of mixed data: a numeric column and a question weigh the same on any one axis."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property

import numpy as np

from reportgen.coding.moments import scatter_of
from reportgen.core.arrays import ratio
from reportgen.inference.estimates import ChiSquare
from reportgen.methods.association import correlations, pairwise_chi2, redundant_sets, sphericity, storable
from reportgen.methods.base import Fit
from reportgen.methods.results import MethodResults, Tests
from reportgen.methods.traits import Traits


class Famd(Fit):
    traits = Traits(bands=(0.7, 0.4), readable=0.2, rows_share_map=True)

    def solve(self) -> None:
        self.require_variables(2)
        self.scatter = scatter_of(self.sample, self.coding)
        numeric = len(self.coding.numeric)
        spreads = np.append(self.scatter.diagonal[:numeric], self.coding.means[numeric:])
        self.solve_under(np.sqrt(ratio(self.coding.active * self.average_eigenvalue, spreads)))

    @property
    def average_eigenvalue(self) -> float:
        """What each variable weighs."""
        return 1.0

    @cached_property
    def _pairs(self) -> tuple[ChiSquare, list[list[str]]]:
        return pairwise_chi2(self.scatter, self.coding, self.design.effective)

    def independence(self) -> Tests:
        if self.coding.questions:
            return {"chi2": asdict(self._pairs[0])}
        return sphericity(correlations(self.scatter, self.coding), self.design.effective)

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        correlation = correlations(self.scatter, self.coding)
        redundant = redundant_sets(correlation, self.coding.numeric, self.size.n)
        redundant += self._pairs[1] if self.coding.questions else []
        return MethodResults(tests=self.independence(), correlations=storable(correlation), redundant=redundant)
