"""What the sentences say, against figures worked out from the data."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reportgen import pipeline
from reportgen.document.figures import Map
from reportgen.document.model import Figure
from reportgen.spec.load import load_spec
from reportgen.text.labels import shortened
from reportgen.text.refusal import Refusal
from tests.report.shapes import SHAPES, build, latent
from tests.report.told import leaves, page

ROOT = Path(__file__).parents[2]
CONFIGS = sorted((ROOT / "configs").glob("*.yaml"))


def example(name):
    return pipeline.run(load_spec(ROOT / "configs" / f"{name}.yaml"))


def numbers(value):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "decimals"]
    if isinstance(value, list):
        return [number for item in value for number in numbers(item)]
    return [value] if isinstance(value, float) else []


def test_the_cattle_are_described_in_kilograms():
    means = pd.read_csv(ROOT / "examples/cattle.csv").groupby("breed").mean()
    told = page(example("cattle"), "gap")[0]
    assert (told["first"][0], told["second"], told.raw("here").unit) == ("Charolais", "Zebu", "kg")
    assert [told["here"], told["there"]] == pytest.approx(means[told.cells[0].variable][["Charolais", "Zebu"]].tolist())


def test_a_groups_share_is_that_of_a_plain_crosstab():
    told = page(example("spending"), "gap")[0]
    question = told.cells[0].variable
    survey = pd.read_csv(ROOT / "examples/gss_spending.csv").dropna(subset=question)
    shares = [(survey[question][chosen] == 1).mean() for chosen in (survey.polviews > 4, survey.polviews < 4)]
    assert [told["first"], told["second"], told["does"][0]] == ["Conservative", "Liberal", "want more spent on"]
    assert [told["here"], told["there"]] == pytest.approx(shares)


def test_a_change_is_that_of_the_two_waves_and_the_structure_is_told_of_the_latest():
    shares = pd.read_csv(ROOT / "examples/gss_waves.csv").groupby("year").abany.mean()
    built = example("abortion-waves")
    (told,) = (it for it in page(built, "change") if "change.this.up" in it.keys and it["since"] == "2008")
    assert (told["after"], told["count"]) == (pytest.approx(shares[2018]), round(100 * (shares[2018] - shares[2008])))
    assert "2018" in leaves(page(built, "structure")[0].evidence.caption)


def test_a_tables_figure_is_a_share_of_its_group():
    counts = pd.read_csv(ROOT / "examples/quebec.csv", index_col=0).to_numpy()
    heaviest = counts[-1] / counts.sum(axis=0)
    told = page(example("quebec"))[0]
    assert (told["column"], told["first"][-1], told["second"]) == (
        "Plus de 20 h",
        "Plus de 3 ans",
        "Moins de 3 mois",
    )
    assert [told["here"], told["there"]] == pytest.approx([heaviest[-1], heaviest[0]])


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_every_number_in_a_sentence_is_in_the_results(config):
    results = json.loads(json.dumps(pipeline.run(load_spec(config)).results), parse_int=float)
    # A named row's values come from the data, and medians are rounded. Both have tests of their own.
    told = [it.pop("facts") for it in results["findings"]]
    told = [
        facts
        for facts, it in zip(told, results["findings"], strict=True)
        if it["kind"] != "rows" and "median" not in str(facts)
    ]
    known = np.abs(numbers(results))
    # Tables of counts are quoted by the shares of a row or of all, alone or from one end, and margins in points.
    confusions = map(results.get("discrimination", {}).get, ("confusion", "left_out_confusion"))
    counts = results.get("contingency", {}).get("counts")
    for table in (counts, counts and np.transpose(counts), *confusions):
        if table is not None:
            shares = np.vstack([table, np.sum(table, axis=0)])
            shares /= shares.sum(axis=1, keepdims=True)
            known = np.append(known, [shares, shares.cumsum(axis=1), 1 - shares.cumsum(axis=1)])
    known = np.append(
        known,
        [
            100 * abs(it[key])
            for it in results["changes"] + results.get("long_run", {}).get("answers", [])
            for key in ("margin", "difference")
        ],
    )
    fractions = [number for number in numbers(told) if number != round(number)]
    assert fractions or load_spec(config).dataset.label
    assert [number for number in fractions if not np.isclose(known, abs(number), rtol=1e-9, atol=0).any()] == []


@pytest.mark.parametrize("name", ["cattle", "canada", "quebec", "penguins-mixed", "penguins"])
def test_a_maps_points_are_those_of_the_results(name):
    built = example(name)
    structure, context = built.analysis.results.structure, built.context
    figures = [it for section in built.document.sections for it in section.blocks if isinstance(it, Figure)]
    maps = [it.chart for it in figures if isinstance(it.chart, Map) and it.name.endswith(("main", "_1_2", "_1"))]
    drawn = {it.label: (it.x, it.y) for chart in maps for layer in chart.series for it in layer.points}
    for entry in structure.active:
        # One kept axis is drawn as a line.
        axes = min(structure.axes.kept, 2)
        assert drawn[context.label(entry)][:axes] == pytest.approx(entry.coord[:axes])


def test_noise_is_not_interpreted():
    built = build(*SHAPES["noise"]())
    assert {it.kind for it in page(built)} == {"nothing"}
    sections = [it.name for it in built.document.sections]
    assert sections == ["findings", "answers", "differences", "cautions", "data", "scree", "appendix", "method"]


def test_the_conditioning_rule_carries_its_caution():
    assert "may still be a predictive one" in repr(build(*SHAPES["two_variables"](), axes="conditioning").document)


def test_a_continuum_is_not_called_natural_groups():
    assert "convenient cuts of one continuum" in repr(example("spending").document)


@pytest.mark.parametrize("sign", [1, -1])
def test_anchored_names_follow_their_column_when_the_axis_turns(sign):
    scores, _ = latent(200, 1)
    noise = np.random.default_rng(1).normal(size=(3, 200))
    columns = {
        "a": sign * scores[:, 0] + noise[0] / 9,
        "b": scores[:, 0] + noise[1] / 9,
        "rich": scores[:, 0] + noise[2],
    }
    columns["b"] = columns["b"] * sign
    names = {1: {"positive": "Rich", "negative": "Poor", "anchor": "rich"}}
    built = build({"method": "pca", "report": {"axes": names}}, columns)
    assert built.names.end(1, "positive") == ("Rich" if sign > 0 else "Poor")


def test_names_whose_anchor_left_the_axis_are_refused():
    spec = load_spec(ROOT / "configs/cattle.yaml")
    names = {1: spec.report.axes[2]}
    with pytest.raises(Refusal, match='"live_weight" plays almost no part in axis 1'):
        pipeline.run(spec.model_copy(update={"report": spec.report.model_copy(update={"axes": names})}))


def test_a_grids_questions_are_shortened_to_what_differs():
    stem = "How satisfied are you with each of the following aspects of our service"
    labels = {"a": f"{stem}? [Speed]", "b": f"{stem}? [Price]", "c": "Age", "d": "x" * 200, "e": "x" * 200}
    short = shortened(labels, 56)
    assert [short[key] for key in "abc"] == ["Speed", "Price", "Age"]
    assert len(set(short.values())) == 5


def test_the_analyst_chooses_sections_planes_and_notes():
    _, values = latent(300, 8, 3)
    report = {"sections": ["findings", "planes"], "planes": [[2, 3]], "notes": "Fieldwork ended early."}
    document = build(
        {"method": "pca", "axes": 3, "report": report}, {f"x{at}": it for at, it in enumerate(values)}
    ).document
    assert [section.name for section in document.sections] == ["findings", "planes"]
    assert document.sections[0].blocks[-1].text == "Fieldwork ended early."
