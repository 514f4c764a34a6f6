"""A table of groups that would fill many pages is cut to an extract."""

import numpy as np
import pandas as pd
import pytest

from reportgen.document.model import Table
from tests.support import run

ANSWERS = np.array(["Red", "Green", "Blue"])


def survey(questions, groupings):
    """Noise, but for the last question, which follows the last grouping."""
    chance = np.random.default_rng(0)
    data = {f"q{it}": ANSWERS[chance.integers(3, size=900)] for it in range(questions)}
    data |= {f"s{it}": np.array([*"ABCD"])[chance.integers(4, size=900)] for it in range(groupings)}
    data[f"q{questions - 1}"][data[f"s{groupings - 1}"] == "A"] = "Green"
    return data


def tables_of(data, language="en"):
    built = run(data, method="mca", variables=["q*"], supplementary={"columns": ["s*"]}, language=language)
    section = next(it for it in built.document.sections if it.name == "differences")
    return [it for it in section.blocks if isinstance(it, Table)]


def test_a_table_of_a_few_pages_is_whole():
    (whole,) = tables_of(survey(12, 6))
    assert (whole.name, whole.shown_rows) == ("differences", whole.length)


@pytest.mark.parametrize(("questions", "groupings"), [(60, 12), (60, 1), (10, 14)])
def test_the_extract_keeps_the_widest_gap_and_the_workbook_keeps_all(questions, groupings):
    data = survey(questions, groupings)
    extract, whole = tables_of(data)
    assert (whole.name, whole.shown_rows, len(whole.columns)) == ("differences", 0, 2 + 4 * groupings)
    assert list(whole.roles).count("heading") == questions
    assert 400 < extract.length * (len(extract.columns) - 2) <= 1500
    assert extract.shown_rows == extract.length
    assert f"Variables shown: {list(extract.roles).count('heading')} of {questions}." in extract.note
    assert f"Groupings shown: {(len(extract.columns) - 2) // 4} of {groupings}." in extract.note

    question, by = f"q{questions - 1}", f"s{groupings - 1}"
    shares = pd.crosstab(data[question], data[by], normalize="columns")
    labels = list(extract.columns[0].cells)
    row = labels.index("Green", labels.index(question))
    shown = {it.title: it.cells[row] for it in extract.columns if it.group == by}
    assert shown == pytest.approx(shares.loc["Green"].to_dict())
