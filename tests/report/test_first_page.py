"""Whatever the data, page 1 holds five findings at most, words them in both languages and draws their charts."""

import numpy as np
import pytest

from reportgen.document.front import findings
from reportgen.document.outline import cover
from reportgen.render.pages.sheet import CHART_WIDTH
from reportgen.text.language import Language
from tests.render.checks import overflowing_boxes, overlapping_labels, pages_of_findings
from tests.report.shapes import SCALE
from tests.report.test_awkward import check
from tests.report.told import TOPICS, page, poll
from tests.support import METHODS, answers, in_waves, run, survey

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def random_wave(random, n, blanks):
    data = survey(n, int(random.integers(1000)), blanks, shift=random.choice([0, 0.6]))
    data["region"][: random.choice([0, 2, 12])] = "isle"
    data["x1"] += random.choice([-2, 0, 2]) * (data["region"] == "north")
    data["q1"][(data["region"] == random.choice(["east", "west"])) & (random.random(n) < 0.4)] = "top"
    data["rated"] = answers(data["x0"] + (data["region"] == "east"), [9, 9.7, 10.3, 11], SCALE)
    return data


def random_case(seed):
    random, method = np.random.default_rng(seed), list(METHODS)[seed % len(METHODS)]
    n, blanks, count = random.choice([40, 150, 700]), random.choice([0, 0.05, 0.25]), random.choice([1, 1, 2, 4])
    data = in_waves(*(random_wave(random, n, blanks) for _ in range(count)))
    data["x2"] = random.choice([np.exp, np.round, np.negative, lambda it: 1.0 * (it > 10)])(data["x2"])
    data["name"] = [f"Row {at % n}" for at in range(n * count)]
    spec = METHODS[method] | {"language": str(random.choice(["en", "fr"])), "dataset": {}}
    if method == "lda" and random.random() < 0.5:
        data["kind"] = np.where(data["kind"] == "A", "Left", "Stayed")
    if random.random() < 0.6:
        spec["columns"] = {"q*": {"type": "ordinal", "answers": ["low", "mid", "top"]}} if "q1" in str(spec) else {}
    if random.random() < 0.7:
        spec["supplementary"] = {"columns": ["region", "age"]}
    if method != "ca" and random.random() < 0.4:
        spec["tables"] = {"questions": ["rated"]}
        pins = ["rated", {"question": "rated", "by": "region"}][: random.integers(2 + ("supplementary" in spec))]
        spec["report"] = {"findings": {"pin": pins}}
    if method != "lda" and random.random() < 0.3:
        spec["segments"] = 3
    spec["dataset"] |= {"weight": "w"} if random.random() < 0.5 else {}
    spec["dataset"] |= {"label": "name"} if n == 40 and count == 1 and method != "ca" else {}
    return data, spec | ({"waves": "year"} if count > 1 else {})


def first_page(built):
    return cover(built.context, built.context.spec.shown_title, "", findings(built.context))


def crowded_charts(document):
    language = Language(document.language)
    figures = document.sections[0].exhibits()
    return [fault for it in figures for fault in overlapping_labels(it, language, document.look, CHART_WIDTH)]


@pytest.mark.parametrize("seed", range(60))
def test_random_data(seed):
    data, spec = random_case(seed)
    built = run(data, **spec)
    told = page(built)
    assert 1 <= len(told) <= 5
    for finding in told:
        english, french = (Language(it).sentences(finding.facts) for it in ("en", "fr"))
        check([english, french])
        assert english != french
        assert np.isfinite(finding.figures).all()
    document = first_page(built)
    check(document)
    assert len(list(document.sections[0].exhibits())) == sum(it.evidence is not None for it in told)
    assert crowded_charts(document) == []


@pytest.mark.parametrize("paper", ["A4", "letter"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_five_findings_with_long_labels_fit_one_page(language, paper):
    swing = {"North": 0.6, "South": -0.6}
    data = in_waves(poll(), poll(seed=1), poll(seed=2, Speed=swing, Range=0.5, Staff={"North": 0.7}))
    tail = "of the goods and services that we delivered to your main site over the last twelve months"
    columns = {it: {"type": "ordinal", "answers": SCALE, "label": f"{it} {tail}, as {it} goes"} for it in TOPICS}
    regions = {it: f"{it}ern counties, their islands and the overseas territories" for it in swing}
    columns["Region"] = {"label": "Region in which the head office of the customer is registered", "answers": regions}
    built = run(
        data,
        title="What our customers think of the goods and services that we delivered over the last twelve months",
        method="mca",
        variables=TOPICS,
        columns=columns,
        supplementary={"columns": ["Region"]},
        dataset={"weight": "w"},
        waves="year",
        segments={"count": 4, "names": {"Sceptics": "Price: Strongly disagree"}},
        language=language,
        report={
            "paper": paper,
            "sections": ["findings"],
            "findings": {"pin": ["Price", {"question": "Staff", "by": "Region"}]},
        },
    )
    assert len(page(built)) == 5
    assert pages_of_findings(built.document) == 1
    assert overflowing_boxes(built.document) == crowded_charts(built.document) == []
