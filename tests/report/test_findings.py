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

ROOT = Path(__file__).parents[2]
CONFIGS = sorted((ROOT / "configs").glob("*.yaml"))


def example(name):
    return pipeline.run(load_spec(ROOT / "configs" / f"{name}.yaml"))


def page_one(built):
    return " ".join(f"{it['headline']} {it['text']}" for it in built.results["findings"]).replace("\u00a0", " ")


def numbers(value):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "decimals"]
    if isinstance(value, list):
        return [number for item in value for number in numbers(item)]
    return [value] if isinstance(value, float) else []


def test_the_cattle_are_described_in_kilograms():
    cattle = pd.read_csv(ROOT / "examples/cattle.csv", index_col=0)
    weights = cattle.drop(columns="breed")
    scores = np.linalg.svd((weights - weights.mean()) / weights.std(), full_matrices=False)[0][:, 0]
    fat = cattle.fat.iloc[np.argsort(scores * np.corrcoef(scores, cattle.fat)[0, 1])].to_numpy()
    # A third of 23 animals is 7 and two thirds of the next.
    third = np.append(np.ones(7), 2 / 3)
    lean_end, fat_end = np.average(fat[:8], weights=third), np.average(fat[::-1][:8], weights=third)
    meat = cattle.groupby("breed").total_meat.mean()
    text = page_one(example("cattle"))
    assert f"Fat averages {fat_end:.1f} kg in the “Fat” third, compared with {lean_end:.1f} kg in the “Lean”" in text
    assert f"{meat['Charolais']:.1f} kg in the “Charolais” group, compared with {meat['Zebu']:.1f} kg" in text


def test_a_groups_share_is_that_of_a_plain_crosstab():
    survey = pd.read_csv(ROOT / "examples/gss_spending.csv").dropna(subset="natrace")
    right, left = ((survey.natrace[chosen] == 1).mean() for chosen in (survey.polviews > 4, survey.polviews < 4))
    told = f"“Liberal” group, {left:.0%} answer “Too little” on Aid to Black Americans, compared with {right:.0%}"
    assert told in page_one(example("spending"))


def test_a_change_is_that_of_the_two_waves_and_the_rest_is_dated():
    shares = pd.read_csv(ROOT / "examples/gss_waves.csv").groupby("year").abany.mean()
    built = example("abortion-waves")
    assert f"“Allow” on Abortion for any reason rose from {shares[2008]:.0%} to {shares[2018]:.0%}" in page_one(built)
    assert f"rose from {shares[1988]:.0%} to {shares[2018]:.0%}" in page_one(built)
    assert all(it["headline"].startswith("In 1988: ") for it in built.results["findings"][2:])


def test_a_tables_cell_is_a_share_of_its_row():
    assert f"{241 / 1326 * 100:.0f} % relèvent de « Plus de 3 ans », contre {23 / 603 * 100:.0f} %" in page_one(
        example("quebec")
    )


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_every_number_in_a_sentence_is_in_the_results(config):
    results = json.loads(json.dumps(pipeline.run(load_spec(config)).results), parse_int=float)
    told = [it["facts"] for it in results.pop("findings")]
    known = np.abs(numbers(results))
    # Tables of counts are quoted by their rows' shares, and margins in points.
    for table in (results.get("contingency", {}).get("counts"), results.get("discrimination", {}).get("confusion")):
        known = known if table is None else np.append(known, np.divide(table, np.sum(table, axis=1, keepdims=True)))
    known = np.append(
        known,
        [
            100 * abs(it[key])
            for it in results["changes"] + results.get("long_run", {}).get("answers", [])
            for key in ("margin", "difference")
        ],
    )
    fractions = [number for number in numbers(told) if number != round(number)]
    assert fractions
    assert [number for number in fractions if not np.isclose(known, abs(number), rtol=1e-9, atol=0).any()] == []


@pytest.mark.parametrize("name", ["cattle", "canada", "quebec", "penguins-mixed", "penguins"])
def test_a_maps_points_are_those_of_the_results(name):
    built = example(name)
    structure, context = built.analysis.results.structure, built.context
    figures = [it for section in built.document.sections for it in section.blocks if isinstance(it, Figure)]
    maps = [it.chart for it in figures if isinstance(it.chart, Map) and it.name.endswith("_1_2")]
    drawn = {it.label: (it.x, it.y) for chart in maps for layer in chart.series for it in layer.points}
    for entry in structure.active:
        assert drawn[context.label(entry)] == pytest.approx(entry.coord[:2])


def test_noise_is_not_interpreted():
    built = build(*SHAPES["noise"]())
    assert [it["headline"] for it in built.results["findings"]] == ["There is no pattern to interpret."]
    assert [it.name for it in built.document.sections] == [
        "findings",
        "data",
        "scree",
        "cautions",
        "appendix",
        "method",
    ]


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
    assert [section.name for section in document.sections] == ["findings", "plane-2-3"]
    assert document.sections[0].blocks[-1].text == "Fieldwork ended early."
