"""Checks, on the latest wave, that what shares an axis really goes together, and puts one pair in plain figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from reportgen.analysis.describe.links import Links
from reportgen.core.arrays import Floats
from reportgen.findings.material import Material
from reportgen.tables.cells import LOW_BASE
from reportgen.tables.nets import nets_of
from reportgen.text.message import Message, message

_LINKED, _LOOSE = 0.2, 0.25
"""The correlation that two columns must reach to be named together, and under which their link is called weak."""
CHECKED, _NEARLY_ALL = 6, 0.85


@dataclass(frozen=True)
class Trait:
    variable: str
    category: str | None
    """An answer or a net; None for a number."""
    sign: int = 1
    """−1 for one that runs against the others."""


@dataclass(frozen=True)
class Pairs:
    material: Material
    traits: Sequence[Trait]
    """The strongest first."""

    @cached_property
    def _links(self) -> Links | None:
        traits = [(it.variable, None if it.category is None else self._answers(it)) for it in self.traits]
        return self.material.source.links(traits) if traits else None

    def _answers(self, trait: Trait) -> list[str]:
        net = nets_of(self.material.structure.variables[trait.variable]).get(trait.category or "")
        return [it for it, score in net.items() if score > 0] if net else [trait.category or ""]

    @cached_property
    def _agreements(self) -> Floats | None:
        """The fit has the correlations of numbers. Those of answers take a pass over the rows."""
        structure, signs = self.material.structure, np.array([it.sign for it in self.traits], dtype=np.float64)
        numeric = structure.model.coding.numeric
        if structure.correlations is not None and all(it.category is None for it in self.traits):
            places = [numeric.index(it.variable) for it in self.traits]
            own: Floats = structure.correlations[np.ix_(places, places)]
            return own * signs * signs[:, None]
        return None if self._links is None else self._links.correlations * np.outer(signs, signs)

    @cached_property
    def _kept(self) -> list[int]:
        """Two columns may share an axis and still be unrelated. The largest set in which every pair is linked."""
        matrix, count = self._agreements, len(self.traits)
        if matrix is None:
            return list(range(count))

        def grown(start: int) -> list[int]:
            kept = [start]
            for at in range(count):
                kept += [at] * bool(at != start and (matrix[at, kept] > _LINKED).all())
            return sorted(kept)

        return max(map(grown, range(min(count, CHECKED))), key=len, default=[])

    @property
    def linked(self) -> list[Trait]:
        return [self.traits[it] for it in self._kept]

    @property
    def all_agree(self) -> bool:
        """Whether nearly every pair is linked, if only a little, as an overall score needs."""
        matrix = self._agreements
        return matrix is None or bool(np.mean(matrix[np.triu_indices(len(matrix), 1)] > _LINKED / 2) >= _NEARLY_ALL)

    @property
    def topics(self) -> frozenset[object]:
        """A gap by a yes-or-no question would give the very figures of a pair that is told."""
        questions = self.material.questions.all
        pairs = permutations([it.variable for it in self.linked[:3] if it.category and it.variable in questions], 2)
        return frozenset(frozenset(it) for it in pairs if questions[it[0]].kind == "binary")

    def caveat(self) -> list[Message]:
        matrix, first = self._agreements, self._kept[:3]
        is_loose = matrix is not None and np.mean([matrix[it] for it in permutations(first, 2)]) < _LOOSE
        return [message("structure.loose")] * bool(is_loose)

    def example(self) -> list[Message]:
        """Rounded, and on large bases only, since the disclosure rules have not seen these figures."""
        names = self.material.names
        for first, second in permutations(self._kept[:3], 2):
            one, other = self.traits[first], self.traits[second]
            if one.category is None or other.category is None or (links := self._links) is None:
                continue
            if links.bases[first, second] >= LOW_BASE and self.material.may_tell(one.variable, other.variable):
                here, there = (round(float(it[first, second]), 2) for it in (links.among, links.elsewhere))
                does = [names.does(it.variable, it.category or "") for it in (one, other)]
                return [message("structure.example", first=does[0], second=does[1], here=here, there=there)]
        return []
