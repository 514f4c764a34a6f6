"""The explorer of a real build shows what pandas finds in the data."""

import numpy as np
import pandas as pd
import pytest

from reportgen.document.model import ExploredFigure
from reportgen.render.pages.explorer import _whole
from reportgen.text.language import Language
from tests import support

HOSTILE = "</script><b>x"
SPEC = {"method": "famd", "variables": ["q1", "q2", "hours"], "supplementary": {"columns": ["team", "site"]}}


@pytest.fixture(scope="module")
def frame():
    random = np.random.default_rng(5)
    made = {"team": random.choice(["North", HOSTILE], 1500), "site": random.choice([*"ABCDEFGH"], 1500)}
    made |= {"year": np.repeat(["2021", "2022", "2024"], 500), "hours": random.normal(37, 4, 1500).round(1)}
    chance = np.where(made["team"] == "North", 0.7, 0.3)
    return pd.DataFrame(made | {it: np.where(random.random(1500) < chance, "Yes", "No") for it in ("q1", "q2")})


def document_of(frame, formats=("html",), **spec):
    return support.run({it: frame[it].to_numpy() for it in frame}, **SPEC, waves="year", **spec).document_for(formats)


def row_of(page, table, name):
    return page.locator(f".view [data-name={table}] tr", has_text=name).locator("td")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_reader_picks_a_question_and_a_grouping(visit, frame, width):
    page = visit(document_of(frame), width, touch=width < 600)
    page.get_by_role("link", name="This page can be explored").click()
    page.locator("[name=question]").select_option(label="q2")
    page.locator("[name=grouping]").select_option(label="team")
    north = frame[frame.team == "North"].groupby("year").q2
    shares = north.apply(lambda it: (it == "Yes").mean())
    assert row_of(page, "trend", "North").all_inner_texts() == [f"{it:.0%}" for it in shares]
    yes, _, base = row_of(page, "answers", "North").all()
    assert (yes.inner_text(), yes.get_attribute("class")) == (f"{shares['2024']:.0%}", "above")
    assert base.inner_text() == str(north.size()["2024"])
    assert page.locator(".bar-row > span").all_inner_texts() == ["Everyone", HOSTILE, "North"]
    page.locator(".view .spot").last.focus()
    page.keyboard.press("ArrowLeft")
    assert page.locator(".tip").inner_text().splitlines()[:2] == ["North", f"2022 · {shares['2022']:.0%}"]
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_mean_of_many_small_groups_is_marked_and_one_is_followed(visit, frame):
    page = visit(document_of(frame, language="fr"))
    for name, label in (("question", "hours"), ("grouping", "site"), ("followed", "C")):
        page.locator(f"[name={name}]").select_option(label=label)
    mean = frame[(frame.site == "C") & (frame.year == "2024")].hours.mean()
    assert row_of(page, "answers", "C").first.inner_text() == f"{mean:.1f}*".replace(".", ",")
    assert page.locator(".view .key span").all_inner_texts() == ["Ensemble", "C"]


def test_it_is_made_only_for_the_html_and_follows_the_choice_of_sections(frame):
    assert document_of(frame, ["pdf"]).explorer is None
    assert document_of(frame, report={"sections": ["findings"]}).explorer is None
    assert document_of(frame, report={"sections": ["answers", "changes"]}).explorer.groupings == []


def test_a_stored_share_rounds_as_the_report_does():
    figure, say = ExploredFigure("", "", "percent", 0), Language("en")
    for share in [0.125, 0.375, 0.61497, 0.615003, *np.random.default_rng(0).uniform(0.01, 0.99, 2000).tolist()]:
        assert f"{(_whole(share, figure) + 50) // 100}%" == say.number(share, "percent")
    assert [_whole(it, figure) for it in (0, 1e-6, 1 - 1e-6, 1)] == [0, 1, 9999, 10_000]
