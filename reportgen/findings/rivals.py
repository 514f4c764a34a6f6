"""A battery that asks the same things of two rivals, such as two candidates, or of importance and satisfaction."""

import re
from collections import defaultdict
from collections.abc import Sequence

from reportgen.findings.evidence import Dots
from reportgen.findings.gaps import in_deviations
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.tables.cells import Cell
from reportgen.text.message import message

_SPLITS = (
    r"(?P<rival>.+?)(: | [-–] )(?P<item>.+)",
    r"(?P<item>.+)(: | [-–] )(?P<rival>.+)",
    r"(?P<rival>\S+) (?P<item>.+)",
)
_FEWEST, _MOST, _TOLD, _SURE = 3, 10, 2, 2.0


def _pairs(material: Material, cells: Sequence[Cell]) -> tuple[list[str], dict[str, list[Cell]]]:
    """The two rivals, and each item's cell for both. Nothing unless every label is one of these."""
    for pattern in _SPLITS:
        table: dict[str, dict[str, Cell]] = defaultdict(dict)
        for cell in cells:
            if found := re.fullmatch(pattern, material.names.variable(cell.variable)):
                table[found["rival"]][found["item"]] = cell
        if (
            len(table) == 2
            and len(cells) == 2 * len(items := set.intersection(*map(set, table.values()))) >= 2 * _FEWEST
        ):
            return sorted(table), {it: [table[rival][it] for rival in sorted(table)] for it in sorted(items)}
    return [], {}


def rivals_finding(material: Material, cells: Sequence[Cell]) -> Finding | None:
    names, (rivals, pairs) = material.names, _pairs(material, cells)

    def lead(item: str, side: int) -> float:
        """The same people give both answers, and no link between them makes the error larger than this sum."""
        one, other = pairs[item][:: -1 if side else 1]
        return round(in_deviations(max(one.value - other.value - _SURE * (one.se + other.se), 0), one), 9)

    won = {side: sorted((it for it in pairs if lead(it, side)), key=lambda it: -lead(it, side)) for side in (0, 1)}
    if not (sides := sorted((it for it in won if won[it]), key=lambda it: -len(won[it]))):
        return None
    first, last = sides[0], sides[-1]
    words = {"first": rivals[first], "second": rivals[1 - first], "item": won[first][0], "other": won[last][0]}
    headline = message("rivals.both" if sides[1:] else "rivals.one", count=len(won[first]), total=len(pairs), **words)
    sentences = [
        message(
            "rivals.ahead",
            rival=rivals[side],
            items=[
                message(
                    "rivals.item", item=it, here=names.value(pairs[it][side]), there=names.value(pairs[it][1 - side])
                )
                for it in won[side][: _TOLD + 1]
            ],
        )
        for side in sides
    ]
    order = sorted(pairs, key=lambda it: -round(abs(pairs[it][0].value - pairs[it][1].value), 9))[:_MOST]
    order.sort(key=lambda it: round(pairs[it][1 - first].value - pairs[it][first].value, 9))
    caption = names.measured(*cells[0].key[:2], alone=True)
    caption = caption if len(order) == len(pairs) else message("measured.part", what=caption)
    rows = [(it, [names.value(cell) for cell in pairs[it]]) for it in order]
    evidence = Dots(material.latest(caption), rivals, rows, [won[it][0] for it in sides])
    return Finding(headline, sentences, "level", evidence=evidence, more="answers", cells=pairs[won[first][0]])
