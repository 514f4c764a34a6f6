"""Each active column's correlation with the axes, read from its low end to its high one."""

from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.findings.names import Names
from reportgen.methods.points import Association
from reportgen.text.polarity import is_negative

_STRAIGHT = 0.55
"""The share of an axis's links that must follow the scales' order. The rest sets ends against middles."""


@dataclass(frozen=True)
class Scored:
    """The active columns that run from low to high: numbers, scales, and like yes-or-no questions."""

    variables: list[str]
    loadings: Floats
    """Variables × axes."""
    straight: list[int]
    """The described axes, from 0, that follow the scales, the strongest first."""

    def weight(self, axis: int) -> float:
        return float(np.square(self.loadings[:, axis]).sum())


def scored_columns(names: Names) -> Scored:
    structure, questions = names.structure, names.questions
    found = {it.variable: (np.copysign(np.sqrt(it.cos2), it.coord), it.cos2) for it in structure.numbers}
    links = {it.variable: it.eta2 for it in structure.columns if isinstance(it, Association)}
    answers = {(it.variable, it.category): it for it in structure.categories("active")}
    for battery in questions.batteries:
        if battery.kind != "scale" and not (battery.kind in ("binary", "option") and len(battery.questions) > 2):
            continue
        # The battery's answers have the leading end first, but for an option's.
        order = battery.answers[:: 1 if battery.kind == "option" else -1]
        # A lone question may be quoted by its bad end, which is still its low one.
        order = order[:: -1 if is_negative(order[-1]) and not is_negative(order[0]) else 1]
        for name in (it.name for it in battery.questions):
            if name in found:
                is_turned = order != questions.all[name].answers
                found[name] = (-1) ** is_turned * found[name][0], found[name][1]
            elif len(own := [(rank, answers[name, it]) for rank, it in enumerate(order) if (name, it) in answers]) > 1:
                table = np.array([[rank, *it.coord] for rank, it in own])
                spreads = np.cov(table.T, aweights=[it.share for _, it in own], ddof=0)
                along = spreads[0, 1:] / np.sqrt(np.maximum(spreads[0, 0] * spreads.diagonal()[1:], 1e-300))
                found[name] = along * np.sqrt(links[name]), links[name]
    if not found:
        return Scored([], np.zeros((0, structure.shown)), [])
    loadings, whole = (np.array(it) for it in zip(*found.values(), strict=True))
    weights = np.square(loadings).sum(axis=0)
    straight = [it for it in _sound_axes(names) if weights[it] > _STRAIGHT * whole[:, it].sum()]
    return Scored(list(found), loadings, sorted(straight, key=lambda it: (-round(weights[it], 9), it)))


def _sound_axes(names: Names) -> list[int]:
    spoilt = {it.axis - 1 for it in (names.structure.artefacts.nonresponse if names.structure.artefacts else ())}
    return [it for it in range(names.structure.described) if it not in spoilt]


def meaningful_axes(names: Names) -> list[int]:
    """The described axes, from 0, but those that only tell who answered, or how strongly."""
    horseshoes = {it.axis - 1 for it in names.structure.horseshoes}
    sound = _sound_axes(names)
    return [it for it in sound if it not in horseshoes and not is_intensity(names, it)] or sound


def is_intensity(names: Names, axis: int) -> bool:
    """Whether, on most rating scales, the axis (from 0) sets both extremes against the middle."""
    structure, scales = names.structure, dict[str, list[float]]()
    for entry in structure.categories("active", "passive"):
        if names.kind(entry.variable, entry.category) == "answer":
            scales.setdefault(entry.variable, []).append(float(entry.coord[axis]))
    bent = [
        np.sign(coords[0])
        for name, coords in scales.items()
        if structure.variables[name].kind == "ordinal" and len(coords) > 2
        if coords[0] * coords[-1] > 0 > coords[0] * float(np.median(coords[1:-1]))
    ]
    return bool(abs(sum(bent)) >= max(0.7 * len(structure.model.coding.variables), 3))
