"""What a page leaves out is on its charts, or in the workbook."""

import numpy as np
import pytest

from reportgen.text.language import Language
from reportgen.text.message import message
from tests import support


def exhibits(shares, questions):
    random = np.random.default_rng(5)
    data = {f"q{it}": random.choice(["cat", "dog", "fish", "bird"], 2000, p=shares) for it in range(questions)}
    document = support.run(data, method="mca", axes=2).document
    return {it.name: it for section in document.sections for it in section.exhibits()}


@pytest.mark.parametrize(("shares", "rows"), [([0.4, 0.3, 0.2, 0.1], 0), ([0.5, 0.3, 0.185, 0.015], 4)])
def test_a_grid_is_printed_only_where_its_chart_lacks_a_share(shares, rows):
    found = exhibits(shares, 4)
    assert (found["answers_1"].length, found["answers_1"].shown_rows) == (4, rows)
    assert ("2,000 for each question" in found["battery_1"].note) == (not rows)


def test_a_long_appendix_prints_the_columns_that_contribute_most():
    found = exhibits([0.4, 0.3, 0.2, 0.1], 20)
    page, whole = found["columns_first_axes"], found["columns"]
    labels, _, first, _, _, second, _ = (it.cells for it in whole.columns)
    ranked = [labels[row] for row in np.argsort(-np.maximum(first, second))]
    assert (page.columns[0].cells, page.shown_rows, whole.length) == (ranked, 24, 80)


def test_french_has_no_capital_after_a_date_and_its_colon():
    text, say = message("flag.heavy.advice"), Language("fr")
    sentence = say.word(text)
    assert sentence[0].isupper()
    assert say("dated.all", text=text).endswith(f" {sentence[0].lower()}{sentence[1:]}")
    assert say("dated.all", text=message("scorecard.above", what="Paris")).endswith(
        "Paris est plus élevée ici qu’ailleurs."
    )
