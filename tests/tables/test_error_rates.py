"""False alarms in clustered, panel and weighted samples where nothing differs, by seeded simulation.

For the figures in docs/methods.md: SAMPLES=1000 pytest -s tests/tables/test_error_rates.py
"""

import numpy as np
import pytest

from tests.support import LOADINGS, NUMBERS, QUESTIONS, analysed, answers, check_rates, in_waves

pytestmark = pytest.mark.simulation
SPEC = {
    "variables": QUESTIONS,
    "supplementary": {"columns": ["sex", "area", "minority", "age"]},
    "tables": {"questions": ["rare", "skewed"]},
    "waves": "year",
    "axes": 2,
}
DESIGNS = {
    "weighted": {"weight": "w"},
    "clustered": {"weight": "w", "strata": "stratum", "cluster": "psu"},
    "panel": {"weight": "w", "id": "person", "panel": True},
}
CLUSTERS, SIZE = 40, 20


def tracker(seed, design, loadings=LOADINGS):
    """Two waves of 800. `area` is the same throughout a cluster, and 6% are in the minority."""
    random, n = np.random.default_rng(seed), CLUSTERS * SIZE
    psu, lasting = np.repeat(np.arange(CLUSTERS), SIZE), random.normal(size=(n, 10))

    def people():
        return {
            "sex": random.choice(["f", "m"], n),
            "area": random.permutation(np.arange(CLUSTERS) % 4)[psu].astype(str).astype(object) + " area",
            "minority": random.choice(["few", "most"], n, p=[0.06, 0.94]),
            "age": random.normal(size=n) + random.normal(size=CLUSTERS)[psu] * (design == "clustered"),
            "w": random.lognormal(0, 0.6, n),
        }

    def wave(who):
        shared, part = {
            "weighted": (0, 0),
            "clustered": (random.normal(size=(CLUSTERS, 10))[psu], 0.2),
            "panel": (lasting, 0.7),
        }[design]
        draws = np.sqrt(part) * shared + np.sqrt(1 - part) * random.normal(size=(n, 10))
        values = draws[:, :2] @ loadings + draws[:, 2:8] * np.sqrt(1 - np.square(loadings).sum(axis=0))
        data = {name: answers(it, [-0.6, 0.4], "abc") for name, it in zip(QUESTIONS, values.T, strict=True)}
        data |= dict(zip(NUMBERS, values.T, strict=True))
        data |= {"rare": answers(draws[:, 8], [2.05], ["no", "yes"]), "skewed": np.exp(draws[:, 9])}
        return data | who | {"psu": psu, "stratum": psu % 5, "person": np.arange(n)}

    first = people()
    return in_waves(wave(first), wave(first if design == "panel" else people()))


@pytest.mark.parametrize("design", DESIGNS)
def test_nothing_differs_and_nothing_changed(design, request):
    def trial(seed):
        found = analysed(tracker(seed, design), method="mca", **SPEC, dataset=DESIGNS[design])
        cells = {it.key: it for it in found.tables if it.wave == "2021"}
        comparison, description = found.comparison, found.description
        (area,) = (it for it in description.groups if it.category == "0 area")

        def alarm(contrast):
            return contrast.p is not None and contrast.p < 0.05

        # The groups are alike, so the true centre of each is that of a very large sample.
        gap = area.coord[:2] - truth(found.structure) * found.structure.model.category_scale[:2]
        return {
            "any_change": any(it.is_real for it in comparison.answers + comparison.groups + comparison.movements),
            "any_gap": any(it.versus_rest.is_real for it in cells.values() if it.by),
            "any_link": any((it.p < 0.05).any() for it in (*description.groups, *description.numbers)),
            "change": alarm(cells["q0", "a", None, None].versus_previous),
            "rare_change": alarm(cells["rare", "yes", None, None].versus_previous),
            "rare_gap": alarm(cells["rare", "yes", "minority", "few"].versus_rest),
            "skewed_gap": alarm(cells["skewed", None, "minority", "few"].versus_rest),
            "area_gap": alarm(cells["q0", "a", "area", "0 area"].versus_rest),
            "outside_ellipse": gap @ np.linalg.solve(area.ellipses["1-2"], gap) > 1,
            "outside_interval": not found.structure.stability[0].interval[0]
            <= first
            <= found.structure.stability[0].interval[1],
            "drift": found.drift.drifted,
        }

    def truth(structure):
        coding, shares = structure.model.coding, np.tile([0, 0.274253, 0.381169, 0.344578], 6)
        assert all(it.column.levels == ("a", "b", "c") for it in coding.questions)
        return (shares - coding.centre) @ structure.model.projection.factors[:, :2]

    everyone = in_waves(*(tracker(10**6 + seed, "weighted") for seed in range(40)))
    first = analysed(everyone, method="mca", variables=QUESTIONS).structure.eigenvalues[0]
    events = "any_change any_gap any_link change rare_change rare_gap skewed_gap area_gap outside_ellipse drift"
    check_rates(request, trial, **dict.fromkeys(events.split(), (0, 0.05)), outside_interval=(0.02, 0.08))


@pytest.mark.parametrize("method", ["pca", "mca", "ca", "lda"])
def test_clusters_make_no_structure_out_of_noise(method, request):
    spec = {
        "pca": {"method": "pca", "variables": NUMBERS},
        "mca": {"method": "mca", "variables": QUESTIONS},
        "ca": {"method": {"name": "ca", "cross": ["area", "q0"]}},
        "lda": {"method": {"name": "lda", "class": "area"}, "variables": NUMBERS},
    }[method]

    def trial(seed):
        dataset = DESIGNS["clustered"] | {"where": {"year": "2020"}}
        data = tracker(seed, "clustered", 0 * LOADINGS)
        return {
            "structure": analysed(
                {name: it[:800] for name, it in data.items()}, **spec, dataset=dataset
            ).structure.has_structure
        }

    check_rates(request, trial, structure=(0, 0.06))


def test_a_panel_finds_a_change_that_two_samples_would_miss(request):
    def trial(seed):
        data = tracker(seed, "panel")
        data["x0"][800:] += 0.13
        found = {
            name: analysed(data, method="pca", variables=NUMBERS, waves="year", dataset=DESIGNS[name])
            .comparison.answers[0]
            .p
            < 0.05
            for name in ("panel", "weighted")
        }
        return {"only_as_a_panel": found["panel"] and not found["weighted"]}

    check_rates(request, trial, samples=60, only_as_a_panel=(0.25, 1))
