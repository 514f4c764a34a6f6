"""Whatever the table and the spec, every report is built, and its words hold no trace of a missing value."""

import re
from dataclasses import fields, is_dataclass

import numpy as np
import pyarrow as pa
import pytest

from reportgen import pipeline
from reportgen.document.figures import Ellipse, Point
from reportgen.document.model import Figure, Listing, Table, TableColumn
from reportgen.document.scorecard import scorecard
from reportgen.document.splits import split_index
from reportgen.render.results import results_json
from reportgen.spec.load import spec_from_mapping
from reportgen.text.refusal import Refusal
from tests.analysis.test_degenerate import awkward_spec, awkward_table
from tests.render.checks import render
from tests.report.told import page
from tests.support import run, survey

pytestmark = pytest.mark.filterwarnings("error")
BROKEN = re.compile(r"\b(nan|None|inf)\b|“”|«\s*»|\((blank)?\)|(^|\s)–(\s|%|\.|$)| [,.](\s|$)|\S  +\S|^ | $")


def given(options):
    if not isinstance(options, dict):
        return options
    return {key: given(value) for key, value in options.items() if value is not None}


def random_spec(random):
    spec = awkward_spec(random)
    spec["language"] = str(random.choice(["en", "fr"]))
    spec["split"] = [None, "region", "region", "kind", "q0"][random.integers(5)]
    if random.random() < 0.3:
        spec["axes"] = int(random.choice([2, 4, 12]))
        spec["report"] = {"planes": [[[2, 1]], [[3, 1], [1, 2]], None][random.integers(3)]}
    if random.random() < 0.2:
        spec["dataset"]["label"] = "name"
    return given(spec)


def random_table(random, years):
    """Half of them are large enough to have a structure, changes and splits."""
    if random.random() < 0.5:
        data = awkward_table(random)
    else:
        n = int(random.choice([150, 400]))
        data = survey(n, int(random.integers(1000)), blanks=random.choice([0, 0.05, 0.3]))
        data["year"] = random.choice(years, n, p=[0.4, 0.3, 0.005, 0.295])
        data["n"] = random.integers(0, 5, n)
        data["kind"][: random.choice([0, 3])] = "Tiny"
        data["region"][-2:] = "isle"
        late = data["year"] == years[-1]
        data["x1"][late] += random.choice([0, 3])
        data["q1"][late & (random.random(n) < random.choice([0, 0.6]))] = "top"
        data["q0"][(data["year"] == random.choice(years)) & (data["q0"] == "low")] = random.choice(["low", "new"])
        data["q2"][(data["q1"] == "low") & (random.random() < 0.3)] = None
        data |= {f"c{at}": random.poisson(5 + 20 * (data["kind"] == kind)) for at, kind in enumerate("ABCA")}
        data["c0"][0] = data["c1"][0] = data["c2"][0] = 0
    data["name"] = [f"row {row}" for row in range(len(data["w"]))]
    return pa.table({name: pa.array(values, from_pandas=True) for name, values in data.items()})


def parts(value):
    yield value
    if is_dataclass(value) and not isinstance(value, Listing):
        value = [getattr(value, it.name) for it in fields(value)]
    if isinstance(value, list | tuple):
        for item in value:
            yield from parts(item)


def check(document):
    for part in parts(document):
        if isinstance(part, str):
            assert not BROKEN.search(part), part
        elif isinstance(part, Point | Ellipse):
            assert np.isfinite([part.x, part.y]).all()
        elif isinstance(part, Table):
            assert len({len(column.cells) for column in part.columns}) == 1, part.name
        elif isinstance(part, TableColumn):
            assert not any(isinstance(cell, float) and np.isnan(cell) for cell in part.cells), part.title
    names = [(type(it), it.name) for it in parts(document) if isinstance(it, Figure | Table)]
    assert len(names) == len(set(names))


def documents(seed, folder):
    """Those of a first build, then those of a second that takes it as its baseline."""
    random = np.random.default_rng(seed)
    spec = random_spec(random)
    for years in (["2019", "2020", "2021", "2022"], ["2023", "2024", "2025", "2026"]):
        try:
            built = pipeline.run(spec_from_mapping(spec), data=random_table(random, years))
        except Refusal:
            return
        results, splits = built.results, built.analysis.results.splits
        for told in (*results["findings"], results["verdict"], *results["flags"]):
            check([told.get(key) for key in ("headline", "text", "message")])
        yield built.document
        for split in splits:
            report = scorecard(built.context, split)
            others = {"east", "north", "west", "isle"} - {split.value} if spec["split"] == "region" else ()
            assert [it for it in others if re.search(rf"\b{it}\b", repr(report))] == []
            yield report
        if splits:
            yield split_index(built.context, [it.value for it in splits], ["html"])
        (folder / "baseline.json").write_bytes(results_json(results))
        spec["baseline"] = str(folder / "baseline.json")
        if random.random() < 0.3:
            spec.pop("waves", None)


@pytest.mark.parametrize("seed", range(100))
def test_a_random_spec_on_an_awkward_table(seed, tmp_path):
    for document in documents(seed, tmp_path):
        check(document)
        if seed % 25 == 0:
            render(document, ["html"])


@pytest.mark.parametrize("reference", ["first", "all"])
def test_a_contingency_table_in_waves_with_an_empty_row(reference):
    random = np.random.default_rng(0)
    counts = random.poisson(30 * np.exp(np.outer([-1, 0, 0.5, 1], np.tile([-1, -0.3, 0.4, 1, 0], 3))))
    counts[:, 4::5] = 0
    counts[0, 10:] *= 3
    data = {"name": list("ABCDE") * 3, "year": np.repeat(["2020", "2021", "2022"], 5)}
    data |= {f"c{at}": line for at, line in enumerate(counts)}
    waves = {"column": "year", "reference": reference}
    built = run(data, method="ca", dataset={"label": "name"}, waves=waves, supplementary={"columns": ["c3"]})
    check(built.document)
    told = page(built, "change")[0]
    assert (told.keys[0], "c0" in told.labels) == ("change.headline.share.up", True)
    assert told["after"] == pytest.approx(counts[0, 10:].sum() / counts[:3, 10:].sum())
