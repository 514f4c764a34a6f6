"""An axis as a writer sees it: which way is up, what lies on each side, and who goes with it."""

from dataclasses import dataclass

import numpy as np

from reportgen.analysis.axes.model import Side
from reportgen.findings.groups import is_notable
from reportgen.findings.labels import Text
from reportgen.findings.loadings import Scored
from reportgen.findings.material import Material
from reportgen.methods.points import Association
from reportgen.text.message import Message, message

STRONG, WEAK = 0.4, 0.25
"""The loading from which a column belongs to an axis, and under which it is an exception."""
_GOES_WITH, _GUIDES = 0.04, 0.5
"""The share of an axis that a supplementary column must account for to be mentioned, and to say which way is up."""
NAMED = 3


@dataclass(frozen=True)
class Direction:
    """An axis, turned so that its heavier side is positive."""

    axis: int
    """From 0."""
    sign: int
    loadings: dict[str, float]
    """The strongest first."""

    @classmethod
    def of(cls, scored: Scored, axis: int) -> "Direction":
        own = scored.loadings[:, axis]
        sign = 1 if round(float((own * np.abs(own)).sum()), 9) >= 0 else -1
        pairs = zip(scored.variables, (sign * own).tolist(), strict=True)
        return cls(axis, sign, dict(sorted(pairs, key=lambda it: -round(abs(it[1]), 9))))

    def turned(self) -> "Direction":
        return Direction(self.axis, -self.sign, {name: -it for name, it in self.loadings.items()})

    def side(self, sign: int, floor: float = STRONG) -> list[str]:
        return [name for name, loading in self.loadings.items() if sign * loading >= floor]

    def end(self, sign: int) -> Side:
        return "positive" if sign * self.sign > 0 else "negative"


def main_direction(material: Material) -> Direction | None:
    """None where most active columns have no order."""
    scored = material.scored
    is_most = len(scored.variables) >= max(0.8 * len(material.structure.model.coding.variables), 2)
    if not (is_most and scored.straight):
        return None
    found = Direction.of(scored, scored.straight[0])
    # Between two sides, a supplementary total or outcome says which is up.
    guides = [it.coord[found.axis] for it in material.names.description.numbers if it.cos2[found.axis] > _GUIDES]
    return found.turned() if guides and guides[0] * found.sign < 0 and found.side(-1) else found


def leaning(material: Material, axis: int, sign: int) -> tuple[str, str, str] | None:
    """The grouping that goes most with an axis, and its groups at the positive end and at the negative one."""
    description = material.results.description
    links = [it for it in description.columns if isinstance(it, Association) and material.may_tell(it.variable)]
    for link in sorted(links, key=lambda it: -round(float(it.eta2[axis]), 9)):
        groups = [it for it in description.groups if it.variable == link.variable and not it.pooled]
        groups = [it for it in groups if is_notable(it, axis)]
        ends = [[it for it in groups if way * sign * it.v_test[axis] > 0] for way in (1, -1)]
        if link.eta2[axis] >= _GOES_WITH and all(ends):
            high, low = (max(own, key=lambda it: it.least_distance(axis)).category for own in ends)
            return link.variable, high, low
    return None


def given_sides(material: Material, direction: Direction) -> tuple[Text, Text] | None:
    """The analyst's names for the negative end and the positive one."""
    low, high = (material.names.given(direction.axis + 1, direction.end(sign)) for sign in (-1, 1))
    return (low, high) if low and high else None


def side_names(material: Material, direction: Direction) -> tuple[Text, Text] | None:
    found = leaning(material, direction.axis, direction.sign)
    if (given := given_sides(material, direction)) or found is None:
        return given
    high, low = (message("structure.leans", group=material.names.group(found[0], it)) for it in found[1:])
    return low, high


def who_takes(material: Material, direction: Direction) -> list[Message]:
    if (found := leaning(material, direction.axis, direction.sign)) is None:
        return []
    (by, high, low), names = found, material.names
    return [message("structure.who.sides", first=names.among(by, high), second=names.among(by, low, again=True))]
