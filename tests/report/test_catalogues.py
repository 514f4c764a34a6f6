import ast
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import reportgen
from reportgen.spec.model import FlagCode
from reportgen.text.language import Language, catalogue
from reportgen.text.message import Amount, message

EN, FR = catalogue("en"), catalogue("fr")


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def fields(entry):
    return {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name} - {"count"}


def test_the_languages_have_the_same_messages_and_fields():
    assert EN.keys() == FR.keys()
    # French has one phrase for every verb, where English echoes each.
    assert [key for key in EN if fields(EN[key]) != fields(FR[key])] == ["does.so"]


@pytest.mark.parametrize("entries", [EN, FR])
def test_a_plural_has_both_forms(entries):
    assert [key for key, it in entries.items() if isinstance(it, dict) and it.keys() != {"one", "other"}] == []


def test_french_punctuation_cannot_start_a_line():
    assert [key for key, it in FR.items() if any(re.search(r" [:;?!%»]|« ", form) for form in forms(it))] == []


def test_every_key_that_the_code_spells_out_exists():
    missing = []
    for path in Path(reportgen.__file__).parent.rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            key = getattr(call.args[0], "value", None) if call.args else None
            if name in ("message", "say") and isinstance(key, str) and re.fullmatch(r"[\w.]+", key) and key not in EN:
                missing.append(key)
    assert missing == []


def test_every_flag_has_a_title():
    assert [code for code in get_args(FlagCode) if f"title.{code}" not in EN] == []


def test_numbers_follow_the_language():
    en, fr = Language("en"), Language("fr")
    assert (en.number(-1234.5, "fixed"), fr.number(-1234.5, "fixed")) == ("−1,234.50", "−1\u00a0234,50")
    assert (en.number(0.256, "percent"), fr.number(0.256, "percent")) == ("26%", "26\u00a0%")
    assert fr.format_field(Amount(6.54, 1, "kg"), "") == "6,5\u00a0kg"


def test_rounding_never_turns_a_few_into_none_or_nearly_all_into_all():
    written = [Language("en").number(share, "percent").replace("\u00a0", "") for share in (0, 0.001, 0.999, 1)]
    assert written == ["0%", "under1%", "over99%", "100%"]


def test_a_sentence_opens_with_a_capital_unless_the_word_is_the_users():
    say, mean = Language("en"), message("quantity.mean", question="pH")
    assert say.sentences([message("level.value", what=mean, value=7)]).startswith("The average")
    assert say.sentences([message("level.value", what="pH", value=7)]).startswith("pH is")
