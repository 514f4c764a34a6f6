"""Whether the latest wave, fitted on its own, still gives the reference's axes."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.fitting import fit_rows
from reportgen.analysis.axes.matching import match_axes
from reportgen.analysis.axes.model import AxisMatch, Stability, Structure
from reportgen.analysis.axes.stability import score_and_judge
from reportgen.analysis.waves.model import Drift
from reportgen.coding.scheme import Coder
from reportgen.inference.distributions import LEVEL
from reportgen.spec.model import Spec
from reportgen.table.sample import Sample
from reportgen.text.refusal import Refusal

_SPARE_AXES = 2
_THIN_WAVE = 1.5
_CAUTION = 1.75
"""Widens the 95% angle: several axes are tested, and a small sample overstates the gaps between eigenvalues."""


def find_drift(structure: Structure, latest: Sample, wave: str, spec: Spec) -> Drift | None:
    """Fits the latest wave afresh. None where it is too thin to be fitted."""
    try:
        fit = fit_rows(latest, spec)
        shown = min(structure.described + _SPARE_AXES, fit.projection.axes)
        fresh = score_and_judge(fit, shown, shown)
        independence = next(iter(fit.independence().values()))
    except Refusal:
        return None
    if not shown:
        return Drift(wave, [], structure_lost=True)
    stability = structure.stability[: structure.described]
    coder, projection = Coder(structure.model.coding, latest.table), structure.model.projection.first(len(stability))
    loose = [it.axis for it in stability if it.tied_with]
    matches = match_axes(fresh.sample, lambda rows: projection.scores(coder.block(rows)), fresh.stability, loose)
    error_ratio = math.sqrt(max(structure.sample.n_effective / latest.size.effective, 1))
    chance = float(fit.reported(np.array(fit.chance_eigenvalue)))
    lost = independence["p"] > LEVEL and bool(fresh.stability[0].interval[1] < stability[0].interval[0])
    judged = []
    for match, then in zip(matches, stability, strict=True):
        now = fresh.stability[match.match - 1]
        if now.interval[1] < then.interval[0] and now.interval[0] <= chance < then.interval[0]:
            # The direction is still there, but as noise. Real axes can match only what the noise leaves.
            match = replace(match, fit=min(match.fit, math.sqrt(1 - match.fit**2)), drifted=True)
        judged.append(replace(match, drifted=match.drifted or lost or _has_turned(match, stability, error_ratio)))
    return Drift(wave, judged, lost)


def _has_turned(match: AxisMatch, stability: Sequence[Stability], error_ratio: float) -> bool:
    """Whether it turned more than two samples would. `error_ratio` is the latest wave's over the reference's."""
    own = stability[match.axis - 1]
    if match.is_same or (own.tied_with and (_tie_reaches_noise(stability, match.axis) or error_ratio >= _THIN_WAVE)):
        return False
    # Tied axes are matched together, so their turning among themselves plays no part.
    angle = own.stray_angle if own.tied_with else own.angle
    return math.degrees(math.acos(match.fit)) > _CAUTION * angle * math.hypot(1, error_ratio)


def _tie_reaches_noise(stability: Sequence[Stability], axis: int) -> bool:
    """Whether a chain of ties leads from this axis to one that was not kept."""
    return all(it.axis + 1 in it.tied_with for it in stability[axis - 1 :])
