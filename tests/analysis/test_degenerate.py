"""Whatever the table, a build gives results or a refusal: never a traceback, never a warning from NumPy."""

import numpy as np
import pytest

from reportgen.text.refusal import Refusal
from tests.support import METHODS, NUMBERS, QUESTIONS, build, in_waves, labelled, stack, survey, take

pytestmark = pytest.mark.filterwarnings("error")
every_method = pytest.mark.parametrize("spec", METHODS.values(), ids=METHODS)
RULES = ["elbow", "inertia", "conditioning", "kaiser", 1, 3, 9]


def awkward_table(random):
    n = int(random.choice([2, 3, 5, 8, 14, 30, 90, 90]))
    data = survey(n, int(random.integers(1000)), blanks=random.choice([0, 0, 0.1, 0.5]))
    data["year"] = random.choice(["2020", "2021", "2022", None], n, p=[0.55, 0.38, 0.05, 0.02])
    data["n"] = random.integers(0, 5, n)
    for name in random.choice([*NUMBERS[:3], *QUESTIONS[:3], "age", "region", "kind", "grade"], random.integers(4)):
        values, numeric = data[name], data[name].dtype == float
        match random.integers(6):
            case 0:
                values[:] = values[0]
            case 1:
                values[data["year"] == random.choice(["2020", "2021"])] = np.nan if numeric else None
            case 2:
                values[:] = data["x1" if numeric else "q1"]
            case 3:
                values[0] = 1e6 if numeric else "odd"
            case 4 if numeric:
                values[:] = (data["kind"] == "A") + random.choice([0, 1e-7, 1e-4]) * random.normal(size=n)
            case 5 if numeric:
                values[:] = data["x1"] + 1e-5 * (data["kind"] == "B")
    data["w"][random.random(n) < random.choice([0, 0.3])] = 0
    data["w"][0] *= random.choice([1, 1, 1e4])
    if random.random() < 0.15:
        # Every row in every class: no inertia.
        data = stack(*(labelled(data, kind=kind) for kind in "AB"))
    return data | {f"c{index}": random.poisson(random.choice([0.3, 20]), len(data["w"])) for index in range(4)}


def awkward_spec(random):
    def pick(*choices):
        return choices[random.integers(len(choices))]

    numbers, questions = NUMBERS[: pick(1, 2, 3, 6)], QUESTIONS[: pick(1, 2, 3, 6)]
    lda = {"class": "kind", "rule": pick("linear", "quadratic", "nearest"), "conditioning": pick("ridge", "pca")}
    method, variables, missing, rules = pick(
        ({"name": "pca", "scale": pick("normed", "centred", "none")}, numbers, "iterative", ["parallel", "bartlett"]),
        ({"name": "mca", "table": pick("indicator", "burt")}, [*questions, "x0"], "category", ["parallel"]),
        ({"name": "famd"}, numbers + questions, pick("iterative", "category"), ["parallel"]),
        ({"name": "ca", "cross": pick(["kind", "grade"], ["q0", "q1"], ["x0", "x1"])}, None, "category", ["parallel"]),
        ({"name": "ca"}, ["c0", "c1", "c2"], None, ["parallel", "bartlett"]),
        ({"name": "lda", **lda}, numbers, "iterative", ["holdout", "holdout", "rao", "incremental"]),
    )
    prepared = {"age": pick({}, {"bins": pick(3, "valleys", [40])})}
    if "x0" in method.get("cross", ()):
        prepared |= {"x0": {"bins": 3}, "x1": {"bins": [10]}}
    if variables and "q0" in variables:
        prepared["q0"] = {"passive": pick([], ["low"], ["low", "mid", "top"])}
    is_table = method == {"name": "ca"}
    return {
        "method": method,
        "variables": variables,
        "dataset": {"weight": pick(None, "w"), "count": pick(None, None, "n"), "label": "name" if is_table else None},
        "columns": prepared,
        "missing": pick(None, None, "drop", missing),
        "rare": pick(0, 0.01, 0.45),
        "axes": pick(None, pick(*RULES), pick(*rules)),
        "supplementary": {
            "columns": ["age", *pick([], ["region", "c3"])],
            "rows": pick(None, None, "dominant", {"where": {"region": "west"}}),
            "groups": pick(None, {"Old": {"age": {"min": 60}}}),
        },
        "segments": pick(None, "auto", 4),
        "waves": pick(None, {"column": "year", "reference": pick("first", "last", "all")}),
        "split": pick(None, None, "region"),
        "min_group": pick(0, 1, 5),
    }


def builds_and_chains(seed, folder):
    """False where the input is refused."""
    random = np.random.default_rng(seed)
    spec = awkward_spec(random)
    try:
        for _ in range(2):
            data = awkward_table(random)
            built = build(data | {"name": [f"row {row}" for row in range(len(data["w"]))]}, **spec)
            assert all(value > 0 for value in built["eigenvalues"])
            assert len(built.rows["id"]) > 0
            spec["baseline"] = built.save(folder / "baseline.json")
    except Refusal as refusal:
        assert "damaged" not in str(refusal)
    return "baseline" in spec


def test_random_specs_on_awkward_tables(tmp_path):
    assert sum(builds_and_chains(seed, tmp_path) for seed in range(120)) > 40


def test_two_rows_make_one_axis():
    built = build({"a": [1.0, 2.0], "b": [5.0, 3.0]}, method="pca", segments="auto", min_group=1)
    assert built["eigenvalues"] == pytest.approx([2])
    assert "no_structure" in built.flags


@pytest.mark.parametrize("method", ["ca", "lda"])
def test_no_inertia_with_everything_else_asked_for(method, tmp_path):
    wave = stack(*(labelled(survey(40), kind=kind) for kind in "AB"))
    spec = METHODS[method] | {"supplementary": {"columns": ["age", "region"]}, "segments": 3, "waves": "year"}
    built = build(in_waves(wave, wave), **spec, split="region")
    chained = build(labelled(wave, year="2022"), **spec, baseline=built.save(tmp_path / "first.json"))
    for it in (built, chained):
        assert (it["eigenvalues"], it["changes"], len(it.rows["id"]) > 0) == ([], [], True)
        assert "no_structure" in it.flags


def test_questions_whose_answers_are_all_passive_leave_no_axis():
    spec = METHODS["mca"] | {"columns": {"q*": {"passive": ["low", "mid", "top"]}}}
    assert build(survey(), **spec, missing="passive")["eigenvalues"] == []
    with pytest.raises(Refusal, match="passive answers"):
        build(survey(), **spec)


def test_constant_columns_are_named():
    data = survey() | {"x0": np.full(300, 0.1)}
    assert build(data, **METHODS["pca"]).flags["constant_variable"]["subjects"] == ["x0"]
    with pytest.raises(Refusal, match=r'do not vary.*"x0"'):
        build(data, method="pca", variables=["x0", "x1"])


@every_method
def test_a_row_without_weight_is_as_good_as_absent(spec):
    data = survey()
    data["w"][:50] = 0
    built, without = (build(it, **spec, dataset={"weight": "w"}) for it in (data, take(data, slice(50, None))))
    assert built["eigenvalues"] == pytest.approx(without["eigenvalues"])
    assert (built["sample"]["n"], built["data"]["left_out"]) == (250, {"zero_weight": 50})


@every_method
def test_a_wave_of_one_row_shows_no_change(spec):
    built = build(in_waves(survey(), survey(1)), **spec, waves="year", min_group=0)
    assert ([wave["n"] for wave in built["waves"]], built["changes"]) == ([300, 1], [])
    assert "axis_drift" not in built.flags


@pytest.mark.parametrize(("method", "name", "blank"), [("pca", "x0", np.nan), ("mca", "q0", None)])
def test_a_question_that_a_wave_left_blank_is_not_compared(method, name, blank):
    later = survey(seed=1)
    later[name][:] = blank
    comparison = build(in_waves(survey(), later), **METHODS[method], waves="year")["comparison"]
    assert (comparison["not_asked"], comparison["movements"]) == ([name], [])
