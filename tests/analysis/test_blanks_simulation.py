"""False alarms and coverage on data with gaps, by seeded simulation.

For the figures in docs/blanks.md: SAMPLES=400 pytest -s tests/analysis/test_blanks_simulation.py
"""

import os

import numpy as np
import pytest
from scipy import stats

from tests.analysis.questionnaires import SPECS, fielded, questionnaire
from tests.support import EVERY_VARIANT, analysed

SAMPLES = int(os.environ.get("SAMPLES", "200"))
pytestmark = pytest.mark.simulation
every_design = pytest.mark.parametrize("design", ["ballots", *["core and modules", "drop-outs"] * EVERY_VARIANT])
every_method = pytest.mark.parametrize("method", ["pca", "mca", "famd", "lda"])


@pytest.fixture
def check(request):
    """Takes a trial that maps a seed to events, and for each event the range in which its chance must lie."""

    def check(trial, **ranges):
        trials = [trial(seed) for seed in range(SAMPLES)]
        counts = {event: sum(bool(it[event]) for it in trials) for event in ranges}
        print(request.node.name, {event: f"{count / SAMPLES:.1%}" for event, count in counts.items()})
        for event, (low, high) in ranges.items():
            assert stats.binom.ppf(0.001, SAMPLES, low) <= counts[event] <= stats.binom.ppf(0.999, SAMPLES, high), event

    return check


def structure_of(data, method, **more):
    return analysed(data, **SPECS[method], dataset={"weight": "w"}, **more).structure


@every_design
@every_method
def test_noise(check, method, design):
    def trial(seed):
        # Discriminant analysis must hold its level among correlated columns.
        data = fielded(600, seed, design, loadings=(0.8, 0.8) if method == "lda" else (0, 0))
        found = structure_of(data | {"kind": np.random.default_rng([seed, 2]).permutation(data["kind"])}, method)
        return {"structure": found.has_structure, "dominant": found.dominant}

    check(trial, structure=(0.03, 0.06), dominant=(0, 0.01))


@every_design
@every_method
def test_intervals(check, method, design):
    truth = structure_of(questionnaire(200_000, 0), method).eigenvalues

    def trial(seed):
        found = structure_of(fielded(600, seed + 1, design), method)
        first, second = (low <= truth[it.axis - 1] <= high for it in found.stability[:2] for low, high in [it.interval])
        return {"first": first, "second": second, "flagged": found.artefacts.nonresponse or found.dominant}

    check(trial, first=(0.92, 0.99), second=(0.92, 0.99), flagged=(0, 0.01))


@every_design
@pytest.mark.parametrize("method", ["pca", "mca"])
def test_tied_axes_are_called_unstable(check, method, design):
    def trial(seed):
        found = structure_of(fielded(600, seed, design, trait_of=np.arange(12) % 2), method)
        return {"unstable": found.stability[0].verdict == "unstable"}

    check(trial, unstable=(0.92, 0.99))


@every_design
@pytest.mark.parametrize("rule", ["parallel", "bartlett"])
def test_a_second_axis_is_seldom_kept_where_there_is_one(check, rule, design):
    def trial(seed):
        data = fielded(400, seed, design, loadings=(0.6, 0.6), trait_of=np.zeros(12, int))
        return {"second": structure_of(data, "pca", axes={"rule": rule}).axes.kept > 1}

    check(trial, second=(0, 0.07))
