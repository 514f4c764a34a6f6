"""False alarms and coverage, by seeded simulation.

For the figures in docs/methods.md: SAMPLES=2000 pytest -s tests/analysis/test_simulation.py
"""

from functools import partial

import numpy as np
import pytest

from tests.support import (
    EVERY_VARIANT,
    LOADINGS,
    METHODS,
    SAMPLES,
    analysed,
    answers,
    check_rates,
    columns,
    in_waves,
    survey,
)

TIED = np.array([[0.8, 0.8, 0.8, 0, 0, 0], [0, 0, 0, 0.8, 0.8, 0.8]])

WEIGHTS = {"weighted": "w"} | ({"unweighted": None} if EVERY_VARIANT else {})
pytestmark = [pytest.mark.simulation, pytest.mark.parametrize("weight", WEIGHTS.values(), ids=WEIGHTS)]
every_method = pytest.mark.parametrize("method", METHODS)


@pytest.fixture
def check(request):
    return partial(check_rates, request)


def results(data, weight, **spec):
    return analysed(data, **spec, dataset={"weight": weight})


@every_method
def test_noise(check, method, weight):
    def trial(seed):
        data = survey(300, seed, loadings=0 * LOADINGS)
        found = results(data, weight, **METHODS[method], supplementary={"columns": ["age", "region"]})
        (west,) = (it for it in found.columns if it.category == "west")
        return {
            "structure": found.structure.has_structure,
            "v_test": abs(west.v_test[0]) > 1.96 and not weight,
            "any_link": any((it.p < 0.05).any() for it in (*found.description.numbers, *found.description.groups)),
            "dominant": found.structure.dominant,
        }

    check(trial, structure=(0.035, 0.06), v_test=(0 if weight else 0.04, 0.06), any_link=(0, 0.05), dominant=(0, 0.01))


def test_small_gaussian_samples_rarely_have_a_dominant_row(check, weight):
    def trial(seed):
        return {"dominant": results(survey(30, seed), weight, **METHODS["pca"]).structure.dominant}

    check(trial, dominant=(0, 0.02))


@every_method
def test_two_samples_of_one_population(check, method, weight):
    spec = METHODS[method] | {"axes": 2, "supplementary": {"columns": ["region"]}}
    population = results(survey(max(40_000, 300 * SAMPLES), 10**6), None, **spec).structure.eigenvalues

    def trial(seed):
        data = in_waves(survey(400, 2 * seed), survey(400, 2 * seed + 1))
        found = results(data, weight, **spec, waves="year", segments=3)
        first, second = found.structure.stability
        comparison = found.comparison
        return {
            "change": any(
                it.is_real for it in comparison.answers + comparison.groups + comparison.movements + comparison.segments
            ),
            "drift": found.drift.drifted,
            "covered_1": first.interval[0] <= population[0] <= first.interval[1],
            "covered_2": second.interval[0] <= population[1] <= second.interval[1],
            "unstable_1": first.verdict == "unstable",
        }

    check(trial, change=(0, 0.05), drift=(0, 0.02), covered_1=(0.93, 0.98), covered_2=(0.93, 1), unstable_1=(0, 0.01))


def test_a_groups_ellipse_covers_its_true_centre(check, weight):
    def trial(seed):
        found = results(survey(100, seed), weight, **METHODS["pca"], supplementary={"columns": ["region"]})
        model, (west,) = found.structure.model, (it for it in found.columns if it.category == "west")
        # Every column's true mean is 10, in every region.
        gap = west.coord[:2] - (10 - model.coding.centre) @ model.projection.factors[:, :2]
        return {"covered": gap @ np.linalg.solve(west.ellipses["1-2"], gap) <= 1}

    check(trial, covered=(0.94, 0.97))


@pytest.mark.parametrize("method", ["pca", "mca", "famd"])
def test_tied_axes_are_unstable_and_do_not_drift(check, method, weight):
    def trial(seed):
        data = in_waves(*(survey(400, 2 * seed + wave, loadings=TIED) for wave in range(2)))
        found = results(data, weight, **METHODS[method], waves="year")
        return {"unstable": found.structure.stability[0].verdict == "unstable", "drift": found.drift.drifted}

    check(trial, unstable=(0.9, 1), drift=(0, 0.02))


def test_rules_seldom_keep_an_axis_too_many(check, weight):
    def trial(seed):
        random = np.random.default_rng(seed)
        trait, table = random.normal(size=300), random.normal(size=(300, 6))
        data = columns(table + trait[:, None]) | {"w": random.lognormal(0, 0.5, 300)}
        data["kind"] = answers(trait + random.normal(size=300), [-1, 0, 1], "ABCD")
        # Half the classes lean to one grade: a table with one real axis.
        data["grade"] = np.where(random.random(300) < 0.4, data["kind"], "")
        data["grade"] = np.where(np.isin(data["grade"], ["A", "B"]), "a", random.choice(list("abcd"), 300))
        kept = {
            f"{method}_{rule}": count
            for method in ("pca", "lda", "ca")
            for rule, count in results(data, weight, **METHODS[method], axes=1).structure.axes.others.items()
        }
        return {rule: count > 1 for rule, count in kept.items()}

    rules = ["pca_bartlett", "ca_bartlett", "lda_wilks", "lda_rao", "lda_incremental"]
    check(trial, **dict.fromkeys(rules, (0.01, 0.06)))


@pytest.mark.parametrize("classes", [2, 4])
def test_classes_on_many_columns_neither_move_nor_drift(check, classes, weight):
    """Axes fitted on 30 columns and 200 rows take in much noise, which the next wave does not repeat."""

    def trial(seed):
        random = np.random.default_rng(seed)
        kinds, table = random.integers(0, classes, 400), random.normal(size=(400, 30))
        table[:, :classes] += 1.8 * np.eye(classes)[kinds]
        data = columns(table) | {"kind": kinds, "year": np.repeat([1, 2], 200), "w": random.lognormal(0, 0.5, 400)}
        found = results(data, weight, method={"name": "lda", "class": "kind"}, waves="year")
        changes = found.comparison.answers + found.comparison.movements
        return {"change": any(it.is_real for it in changes), "drift": found.drift and found.drift.drifted}

    check(trial, change=(0, 0.05), drift=(0, 0.02))
