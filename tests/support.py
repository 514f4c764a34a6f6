"""Made-up data, a build in one call, and a comparison of whole results."""

import json
import math
import os
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import stats

from reportgen import pipeline
from reportgen.analysis.run import analyse
from reportgen.render.results import results_json
from reportgen.render.rows import row_tables
from reportgen.spec.crossed import adapted
from reportgen.spec.load import spec_from_mapping
from reportgen.table.read import read_table

EXAMPLES = Path(__file__).parents[1] / "examples"
NUMBERS = [f"x{index}" for index in range(6)]
QUESTIONS = [f"q{index}" for index in range(6)]
METHODS = {
    "pca": {"method": "pca", "variables": NUMBERS},
    "ca": {"method": {"name": "ca", "cross": ["kind", "grade"]}},
    "mca": {"method": "mca", "variables": QUESTIONS},
    "famd": {"method": "famd", "variables": NUMBERS[::2] + QUESTIONS[1::2]},
    "lda": {"method": {"name": "lda", "class": "kind"}, "variables": NUMBERS},
}
"""A spec of each method that suits `survey`."""
# With 400 samples, a true rate of 10% fails a limit of 5% three times in four, and one of 15% always does.
SAMPLES = int(os.environ.get("SAMPLES", "400"))
EVERY_VARIANT = "SAMPLES" in os.environ
"""Unless a number of samples is asked for, a simulation runs on its hardest variant alone."""
LOADINGS = np.array([[0.9, 0.85, 0.8, 0.8, 0, 0], [0, 0, 0, 0, 0.8, 0.8]])


class Built:
    """A build's results as a user's program would read them."""

    def __init__(self, build):
        self.build = build
        self.text = results_json(build.results).decode()
        self.json = json.loads(self.text)

    def __getitem__(self, key):
        return self.json[key]

    @property
    def flags(self):
        return {flag["code"]: flag for flag in self["flags"]}

    @property
    def rows(self):
        table = pa.concat_tables(row_tables(self.build.rows))
        return {name: table[name].to_numpy() for name in table.column_names}

    def per_row(self, field="coord"):
        """Rows × axes."""
        return np.column_stack([values for name, values in self.rows.items() if name.startswith(f"{field}_")])

    def column(self, variable, category=None):
        (entry,) = (it for it in self["columns"] if (it["variable"], it["category"]) == (variable, category))
        return entry

    def save(self, path):
        path.write_text(self.text, encoding="utf-8")
        return str(path)


def as_table(data):
    """`data` maps names to arrays, in which NaN and None are blanks."""
    return pa.table({name: pa.array(values, from_pandas=True) for name, values in data.items()})


def run(data=None, **spec):
    return pipeline.run(spec_from_mapping(spec), data=None if data is None else as_table(data))


def analysed(data, **spec):
    """The results alone, with no findings and no report."""
    spec = adapted(spec_from_mapping(spec))
    return analyse(spec, read_table(spec, data=as_table(data))).results


def build(data=None, **spec):
    return Built(run(data, **spec))


def check_rates(request, trial, samples=SAMPLES, **ranges):
    """`trial` maps a seed to events. Each event has the range in which its chance must lie."""
    trials = [trial(seed) for seed in range(samples)]
    counts = {event: sum(bool(it[event]) for it in trials) for event in ranges}
    print(request.node.name, {event: f"{count / samples:.1%}" for event, count in counts.items()})
    for event, (low, high) in ranges.items():
        assert stats.binom.ppf(0.001, samples, low) <= counts[event] <= stats.binom.ppf(0.999, samples, high), event


def example(name, **dataset):
    return {"path": str(EXAMPLES / f"{name}.csv"), **dataset}


def answers(values, limits, labels):
    return np.array(list(labels), dtype=object)[np.digitize(values, limits)]


def survey(n=300, seed=0, blanks=0.0, loadings=LOADINGS, shift=0.0):
    """Two latent traits seen through numbers, answers and classes. `age`, `region` and `w` are unrelated to them."""
    random = np.random.default_rng(seed)
    traits = random.normal(size=(n, len(loadings)))
    traits[:, 0] += shift
    values = traits @ loadings + random.normal(size=(n, 6)) * np.sqrt(1 - np.square(loadings).sum(axis=0))
    data = {name: 10 + (index + 1) * values[:, index] for index, name in enumerate(NUMBERS)}
    data |= {
        name: answers(values[:, index], [-0.6, 0.4], ["low", "mid", "top"]) for index, name in enumerate(QUESTIONS)
    }
    data["age"] = random.uniform(18, 80, n)
    data["region"] = random.choice(["east", "north", "west"], n, p=[0.5, 0.3, 0.2]).astype(object)
    for name in list(data):
        data[name][random.random(n) < blanks] = np.nan if data[name].dtype == float else None
    return data | {
        "kind": answers(traits[:, 0] + random.normal(size=n) / 2, [-0.7, 0, 0.8], "ABCD"),
        "grade": answers(values[:, 0], [-0.8, -0.1, 0.6], "abcd"),
        "w": random.lognormal(0, 0.5, n),
    }


def take(data, rows):
    return {name: np.asarray(values)[rows] for name, values in data.items()}


def stack(*parts):
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def labelled(data, **constants):
    """The same rows, with more columns that hold one value."""
    size = len(next(iter(data.values())))
    return data | {name: np.full(size, value, dtype=object) for name, value in constants.items()}


def in_waves(*parts):
    """Stacked, with a column `year` that counts from 2020."""
    return stack(*(labelled(part, year=str(year)) for year, part in enumerate(parts, 2020)))


def matrix(data, names=NUMBERS):
    return np.column_stack([data[name] for name in names])


def columns(values):
    return {f"x{index}": line for index, line in enumerate(np.transpose(values))}


def differences(first, second, where="", tolerance=1e-7):
    """Where two JSON values differ by more than rounding."""
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first | second:
            yield from differences(first.get(key), second.get(key), f"{where}.{key}", tolerance)
    elif isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        for index, pair in enumerate(zip(first, second, strict=True)):
            yield from differences(*pair, f"{where}[{index}]", tolerance)
    elif isinstance(first, int | float) and isinstance(second, int | float):
        if not math.isclose(first, second, rel_tol=tolerance, abs_tol=tolerance):
            yield f"{where}: {first} and {second}"
    elif first != second:
        yield f"{where}: {str(first)[:200]} and {str(second)[:200]}"


def assert_same(first, second, but=(), only=None):
    keys = only or [key for key in first.json | second.json if key not in ("seal", *but)]
    found = list(differences(*({key: it.json.get(key) for key in keys} for it in (first, second))))
    assert not found, "\n".join(found[:10])
