"""Nets: several answers counted together."""

from typing import TypeAlias

from reportgen.table.model import Column

Nets: TypeAlias = dict[str, dict[str, float]]
"""For each net, what each of its answers counts for."""
NPS = "NPS"
NPS_GROUPS = {"Promoters": range(9, 11), "Passives": range(7, 9), "Detractors": range(7)}
_SHORTEST_SCALE = 4


def nets_of(column: Column) -> Nets:
    """The spec's own or, for a scale of four points or more, its first two and its last two."""
    nets = {name: dict.fromkeys(answers, 1.0) for name, answers in column.nets.items()}
    if column.nps:
        groups = {name: dict.fromkeys(map(str, points), 1.0) for name, points in NPS_GROUPS.items()}
        return groups | {NPS: groups["Promoters"] | dict.fromkeys(groups["Detractors"], -1.0)} | nets
    if nets or len(column.scale) < _SHORTEST_SCALE:
        return nets
    ends = {" / ".join(pair): dict.fromkeys(pair, 1.0) for pair in (column.scale[:2], column.scale[-2:])}
    return {name: answers for name, answers in ends.items() if name not in column.levels}
