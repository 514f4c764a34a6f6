"""Multiple correspondence analysis. A passive answer has no weight in the distance (specific MCA)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from reportgen.core.arrays import Floats, ratio
from reportgen.methods.famd import Famd
from reportgen.methods.results import MethodResults
from reportgen.methods.traits import Traits
from reportgen.spec.methods import McaOptions


class Mca(Famd):
    """Mixed analysis of questions alone, each weighing 1/Q, with its own shares and its own scale for answers."""

    # An answer's cos² is a squared correlation with a 0/1 column, which seldom comes near 1.
    traits = Traits(bands=(0.3, 0.1), readable=0.1, can_bend=True, respondents=True)

    def solve(self) -> None:
        assert isinstance(self.spec.method, McaOptions)
        self.is_burt = self.categories_are_centres = self.spec.method.table == "burt"
        self.questions = len(self.coding.questions)
        super().solve()

    def reported(self, eigenvalues: Floats) -> Floats:
        return eigenvalues**2 if self.is_burt else eigenvalues

    @property
    def average_eigenvalue(self) -> float:
        return 1 / self.questions

    def _adjusted(self, eigenvalues: Floats) -> Floats:
        """Benzécri's values: what is left once each question's link with itself is taken out."""
        excess = eigenvalues - 1 / self.questions
        adjusted: Floats = np.square(np.where(excess > 1e-12, excess, 0) * self.questions / (self.questions - 1))
        return adjusted

    @property
    def rule_values(self) -> Floats:
        adjusted = self._adjusted(self.eigenvalues)
        return adjusted[adjusted > 0]

    @property
    def elbow_values(self) -> Floats:
        """Yes/no questions on a few clear traits leave no small value to make the floor, so null ones join them.

        That is one value for each such question, and fewer as questions have more answers.
        """
        fewest = round(self.questions**2 / len(self.eigenvalues))
        return self._adjusted(self.eigenvalues)[: max(len(self.rule_values), fewest)]

    @cached_property
    def _inertia_between_questions(self) -> float:
        whitened = self.scatter.whitened(self.projection.whitener).values
        own = sum(np.square(whitened[it.span, it.span]).sum() for it in self.coding.questions)
        return float((np.square(whitened).sum() - own) * self.questions / (self.questions - 1))

    def shares(self, eigenvalues: Floats) -> Floats:
        """Greenacre's: Benzécri's add up to 100% and so flatter the map."""
        return np.minimum(ratio(self._adjusted(eigenvalues), self._inertia_between_questions), 1)

    @property
    def category_scale(self) -> Floats:
        return np.ones_like(self.eigenvalues) if self.is_burt else self.eigenvalues**-0.5

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        return replace(
            super().results(kept, planes),
            benzecri_percent=100 * ratio(self.rule_values, self.rule_values.sum()),
            greenacre_percent=100 * self.shares(self.eigenvalues)[: len(self.rule_values)],
        )
