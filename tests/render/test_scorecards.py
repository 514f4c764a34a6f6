"""A unit's scorecard, against pandas on a staff survey with known gaps."""

import io
import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

from reportgen.document.scorecard import scorecard
from reportgen.document.splits import split_index
from tests import support
from tests.render.checks import overflowing_boxes, render

UNITS = {"Avalon": 400, "Brigadoon": 400, "Camelot": 400, "Dunwich": 20}
SCALE = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"]
ITEMS = ["pay", "manager", "tools", "growth", "pride"]


@pytest.fixture(scope="module")
def frame():
    random = np.random.default_rng(11)
    unit = np.tile(np.repeat([*UNITS], [*UNITS.values()]), 3)
    year = np.repeat(["2022", "2023", "2024"], len(unit) // 3)
    mood, here = random.normal(size=len(unit)), unit == "Avalon"
    shifts = {"pay": 1.0 * here, "manager": -1.0 * here * (year == "2024")}
    made = {"unit": unit, "year": year, "sex": np.where(random.random(len(unit)) < 0.2 + 0.6 * here, "Male", "Female")}
    for item in ITEMS:
        score = 0.6 * mood + random.normal(size=len(unit)) + shifts.get(item, 0)
        made[item] = np.array(SCALE)[np.digitize(score, [-1.3, -0.6, 0.1, 1.1])]
    return pd.DataFrame(made)


def cards_of(frame, **more):
    spec = {"method": "mca", "variables": ITEMS, "columns": {it: {"type": "ordinal", "answers": SCALE} for it in ITEMS}}
    spec |= {"title": "Staff", "supplementary": {"columns": ["sex", "unit"]}, "split": "unit", "waves": "year"}
    build = support.run({it: frame[it].to_numpy() for it in frame}, **spec, scales={"Engagement": ITEMS[2:]}, **more)
    return build, {it.value: scorecard(build.context, it) for it in build.analysis.results.splits}


@pytest.fixture(scope="module")
def cards(frame):
    return cards_of(frame)[1]


def agreeing(rows):
    return rows[ITEMS].isin(SCALE[3:]).mean()


def test_every_question_is_sorted_against_the_whole_and_the_last_wave(cards, frame):
    (table,) = cards["Avalon"].sections[1].blocks
    labels, own, whole, gap, before, change, base = (list(it.cells)[1:6] for it in table.columns)
    now, then = (agreeing(frame[(frame.unit == "Avalon") & (frame.year == it)]) for it in ("2024", "2023"))
    everyone = agreeing(frame[frame.year == "2024"])
    assert labels == now.sort_values(ascending=False).index.tolist()
    for found, expected in zip(
        (own, whole, gap, before, change), (now, everyone, now - everyone, then, now - then), strict=True
    ):
        assert found == pytest.approx(expected[labels].tolist())
    assert base == [400] * 5
    assert "Engagement" in table.columns[0].cells


def test_findings_are_about_the_questions(cards):
    high, low, change, _ = cards["Avalon"].sections[0].blocks[0].findings
    assert high.headline.endswith("“pay” is higher here than elsewhere")
    assert low.headline.endswith("“manager” is lower here than elsewhere")
    assert change.headline.endswith("“manager” is down since 2023")
    assert "Male" not in repr(cards["Avalon"])


def test_a_small_unit_claims_nothing(cards):
    found, verdict = cards["Dunwich"].sections[0].blocks
    assert [it.headline[:16] for it in found.findings[:2]] == ["Too few answered"] * 2
    assert verdict.severity == "warning"


def test_no_format_names_another_unit(cards):
    files = render(cards["Avalon"], ["html", "pdf", "xlsx", "pptx"])
    pages = PdfReader(io.BytesIO(files["pdf"])).pages
    texts = [re.sub(r"base64,[\w+/=]+", "", files["html"].decode()), " ".join(it.extract_text() for it in pages)]
    for name in ("xlsx", "pptx"):
        with zipfile.ZipFile(io.BytesIO(files[name])) as package:
            texts.append(" ".join(package.read(it).decode() for it in package.namelist() if it.endswith(".xml")))
    assert [[it for it in UNITS if it in text] for text in texts] == [["Avalon"]] * 4
    assert "<title>Avalon: Staff</title>" in texts[0]
    assert 2 <= len(pages) <= 4


def test_a_scorecard_does_not_depend_on_how_the_others_are_divided(cards, frame):
    """So it shows no figure of theirs."""
    swapped = frame.copy()
    others = frame.unit.isin(["Brigadoon", "Camelot"])
    swapped.loc[others, "unit"] = np.resize(["Brigadoon", "Camelot"], others.sum())
    figures = [re.findall(r"-?\d+\.\d+(?:e-\d+)?", repr(it["Avalon"])) for it in (cards, cards_of(swapped)[1])]
    assert [*map(float, figures[0])] == pytest.approx([*map(float, figures[1])])


def test_the_french_scorecard_fits_and_the_index_links_each_name(frame):
    build, cards = cards_of(frame, language="fr")
    assert overflowing_boxes(cards["Avalon"]) == []
    index = render(split_index(build.context, [it.lower() for it in cards], ["html", "pdf"]), ["html"])["html"]
    assert b'<a href="avalon.html"><b>Avalon</b></a>' in index


def test_one_answer_being_higher_does_not_hide_that_another_is_lower(frame):
    travel = np.where(frame.unit == "Avalon", "Car", np.resize(["Car", "Bus", "Train"], len(frame)))
    data = {"travel": travel, "unit": frame.unit.to_numpy()} | {it: frame[it].to_numpy() for it in ITEMS[2:]}
    build = support.run(data, method="mca", variables=["travel", *ITEMS[2:]], split="unit")
    first = scorecard(build.context, build.analysis.results.splits[0]).sections[0].blocks[0].findings[0]
    assert first.text.startswith("100% answer “Car”")
    assert "clearly lower" not in first.text


def test_a_long_scorecard_keeps_leading_answers_and_those_that_differ():
    random, unit = np.random.default_rng(3), np.repeat(["Avalon", "Camelot"], 1500)
    pets = ["cat", "dog", "fish", "bird"]
    data = {f"pet{it}": random.choice(pets, len(unit), p=[0.5, 0.25, 0.15, 0.1]) for it in range(20)}
    data["pet7"][:1500] = random.choice(pets, 1500, p=[0.5, 0.25, 0.05, 0.2])
    build = support.run(data | {"unit": unit}, method="mca", variables=["pet*"], split="unit")
    page, whole = scorecard(build.context, build.analysis.results.splits[0]).sections[1].blocks
    shares = dict(zip(page.columns[0].cells[1:], page.columns[1].cells[1:], strict=True))
    wanted = [*((name, "cat") for name in data), ("pet7", "fish"), ("pet7", "bird")]
    assert shares == pytest.approx({f"{name}: {pet}": np.mean(data[name][:1500] == pet) for name, pet in wanted})
    assert (whole.name, whole.length, whole.shown) == ("scorecard", 100, 0)


def test_a_note_explains_only_the_marks_that_a_table_has(cards):
    assert ["▲" in cards[it].sections[1].blocks[0].note for it in ("Avalon", "Dunwich")] == [True, False]


def test_a_scorecard_opens_with_the_outcome(frame):
    latest = frame[frame.year == "2024"]
    here, everyone = agreeing(latest[latest.unit == "Avalon"])["pride"], agreeing(latest)["pride"]
    cards = cards_of(frame, report={"outcome": "pride"})[1]
    alike, high, *_ = cards["Avalon"].sections[0].blocks[0].findings
    assert re.findall(r"\d+%", alike.headline) == [f"{here:.0%}", f"{everyone:.0%}"]
    assert "“pride”" in alike.headline
    assert "“pay”" in high.headline
    assert cards["Dunwich"].sections[0].blocks[0].findings[0].text.startswith("Too few answered")


def test_an_outcome_that_stands_out_is_told_first_and_once(frame):
    low, high, *_ = cards_of(frame, report={"outcome": "manager"})[1]["Avalon"].sections[0].blocks[0].findings
    assert low.headline.endswith("“manager” is lower here than elsewhere")
    assert high.headline.endswith("“pay” is higher here than elsewhere")


def test_no_question_is_called_the_highest_where_two_are_level(frame):
    tied = frame.assign(tools=frame.pay)
    headlines = [it.headline for it in cards_of(tied)[1]["Avalon"].sections[0].blocks[0].findings]
    shares = agreeing(tied[(tied.year == "2024") & (tied.unit == "Avalon")])
    assert headlines[-1].endswith(f"from {shares.max():.0%} down to {shares.min():.0%}")
