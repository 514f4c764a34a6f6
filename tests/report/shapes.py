"""Seeded tables of awkward shapes, each with its spec."""

import numpy as np
import pyarrow as pa

from reportgen import pipeline
from reportgen.spec.load import spec_from_mapping

SCALE = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"]
HOSTILE = ["<script>alert(1)</script>", "{{ 7*7 }}", "$10 to $20", "=1+1", "_other {x}"]


def build(spec, columns, **changes):
    return pipeline.run(spec_from_mapping(spec | changes), data=pa.table(columns))


def latent(n, width, factors=2, seed=0, noise=1.0):
    random = np.random.default_rng(seed)
    scores = random.normal(size=(n, factors))
    loadings = random.normal(size=(factors, width)) * np.linspace(1.3, 0.8, factors)[:, None]
    return scores, (scores @ loadings + noise * random.normal(size=(n, width))).T


def answers(values, scale=SCALE):
    return np.array(scale)[np.searchsorted(np.quantile(values, np.linspace(0, 1, len(scale) + 1)[1:-1]), values)]


def two_variables():
    _, values = latent(40, 2, 1, noise=0.3)
    return {"method": "pca"}, {"Height": 170 + 9 * values[0], "Weight": 70 + 11 * values[1]}


def many_variables():
    _, values = latent(300, 200, 4)
    return {"method": "pca", "segments": 3}, {f"sensor_{at}": line for at, line in enumerate(values)}


def long_questions():
    scores, values = latent(600, 12)
    stem = "Thinking about the last twelve months and about all that our teams did for you, do you agree that"
    topics = "billing delivery support pricing packaging returns warranty training documentation security design speed"
    columns = {
        f"{stem} our {topic} met the expectations that you had when you first became one of our customers?": answers(
            line
        )
        for topic, line in zip(topics.split(), values, strict=True)
    }
    sector = ["Manufacturing of machinery, equipment and other durable goods for export", "Public services", "Retail"]
    columns["sector"] = answers(scores[:, 0] + scores[:, 1], sector)
    options = {"Thinking*": {"type": "ordinal", "answers": SCALE}}
    return {"method": "mca", "columns": options, "supplementary": {"columns": ["sector"]}, "segments": "auto"}, columns


def sixty_groups():
    scores, values = latent(3000, 6)
    columns = {f"q{at}": answers(line, ["No", "Maybe", "Yes"]) for at, line in enumerate(values)}
    columns["district"] = answers(
        scores[:, 0] + np.random.default_rng(1).normal(size=3000), [f"District {at}" for at in range(60)]
    )
    return {"method": "mca", "supplementary": {"columns": ["district"]}}, columns


def one_axis():
    scores, values = latent(200, 4)
    columns = {f"x{at}": line for at, line in enumerate(values)} | {
        "outcome": np.where(scores[:, 0] > 0.4, "Left", "Stayed")
    }
    return {"method": {"name": "lda", "class": "outcome"}}, columns


def many_classes():
    random = np.random.default_rng(0)
    classes = random.integers(20, size=2500)
    values = 2 * random.normal(size=(8, 20))[:, classes] + random.normal(size=(8, 2500))
    columns = {f"x{at}": line for at, line in enumerate(values)} | {"kind": [f"Kind {it}" for it in classes]}
    return {"method": {"name": "lda", "class": "kind", "rule": "quadratic"}}, columns


def noise():
    values = np.random.default_rng(3).normal(size=(6, 200))
    columns = {f"x{at}": line for at, line in enumerate(values[1:])} | {"group": answers(values[0], ["A", "B"])}
    return {"method": "pca", "supplementary": {"columns": ["group"]}, "segments": 3}, columns


def no_inertia():
    return {"method": "ca"}, {"maths": ["high", "low"], "high in literature": [18, 6], "low in literature": [6, 2]}


def two_by_two():
    return {"method": "ca"}, {"treatment": ["Drug", "Placebo"], "Better": [60, 35], "Same": [40, 65]}


def wide_table():
    random = np.random.default_rng(0)
    counts = random.poisson(20 * np.exp(0.5 * np.outer(random.normal(size=25), random.normal(size=80))))
    columns = {"word": [f"word {at}" for at in range(80)]} | {f"Author {at}": line for at, line in enumerate(counts)}
    return {"method": "ca", "segments": 3}, columns


def hostile_text():
    scores, values = latent(300, 4)
    columns = {f"<b>q{at}</b> {{{at}}}": answers(line, HOSTILE) for at, line in enumerate(values)}
    columns["g"] = answers(scores[:, 0], HOSTILE[:3])
    return {"title": HOSTILE[0], "method": "mca", "supplementary": {"columns": ["g"]}, "split": "g"}, columns


def waves_of_numbers():
    scores, values = latent(2400, 6)
    wave = np.repeat([f"{2022 + at // 4}-Q{at % 4 + 1}" for at in range(12)], 200)
    values[0] += np.where(wave == "2024-Q4", 1.5, 0)
    columns = {f"score {at}": 50 + 10 * line for at, line in enumerate(values)}
    columns |= {
        "wave": wave,
        "region": answers(scores[:, 1], ["North", "South", "East"]),
        "w": np.exp(scores[:, 0] / 4),
    }
    spec = {"dataset": {"weight": "w"}, "method": "pca", "waves": "wave", "segments": 3, "split": "region"}
    return spec | {"supplementary": {"columns": ["region"]}}, columns


def renamed_answer():
    _, values = latent(1200, 5)
    year = np.repeat(["2025", "2026"], 600)
    columns = {f"q{at}": answers(line, ["Poor", "Fair", "Good"]).astype(object) for at, line in enumerate(values)}
    columns["q0"][(year == "2026") & (columns["q0"] == "Good")] = "Very good"
    return {"method": "mca", "waves": "year"}, columns | {"year": year}


def crossed_waves():
    scores, values = latent(2000, 2, 1)
    columns = {
        "age": answers(values[0], ["Young", "Middle", "Old"]),
        "media": answers(values[1], ["TV", "Radio", "Web", "Press"]),
    }
    columns |= {"year": np.tile(["2025", "2026"], 1000), "sex": answers(scores[:, 0], ["F", "M"])}
    spec = {"method": {"name": "ca", "cross": ["age", "media"]}, "waves": "year", "split": "sex"}
    return spec | {"supplementary": {"columns": ["sex"]}}, columns


def uncentred():
    _, values = latent(30, 4)
    columns = {f"x{at}": 100 + line for at, line in enumerate(values)} | {"name": [f"Plot {at}" for at in range(30)]}
    spec = {"dataset": {"label": "name"}, "method": {"name": "pca", "scale": "none"}, "axes": "conditioning"}
    return spec | {"supplementary": {"rows": ["Plot 3"], "groups": {"High": {"x0": {"min": 100}}}}}, columns


SHAPES = {
    shape.__name__: shape
    for shape in (
        two_variables, many_variables, long_questions, sixty_groups, one_axis, many_classes, noise, no_inertia,
        two_by_two, wide_table, hostile_text, waves_of_numbers, renamed_answer, crossed_waves, uncentred,
    )
}  # fmt: skip
