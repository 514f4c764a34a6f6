"""A grid's items, without the question that they share."""

import pytest

from reportgen.text.labels import dropped_stem, shortened

QUESTION = "Is the country spending too much or too little on each of these"
ITEMS = ["Health", "Social care", "Social security"]


@pytest.mark.parametrize("join", ["? - ", " - ", ": ", "? "])
def test_an_item_keeps_its_words_and_none_of_the_punctuation(join):
    full = {item: f"{QUESTION}{join}{item}" for item in ITEMS}
    short = shortened(full, 56)
    assert list(short.values()) == ITEMS
    assert dropped_stem(full.values(), short.values()) == QUESTION + "?" * ("?" in join)
