"""How a name or a pattern in a spec finds its columns."""

import re
import unicodedata
from collections.abc import Iterable

from reportgen.text.spelling import plain

_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\ufeff"))


def tidy(text: str) -> str:
    """Without stray spaces, and with accents composed as most systems write them."""
    visible = text if text.isprintable() else text.translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def fold(text: str) -> str:
    """A header or an answer in the form used to compare it: tidied, and in lower case."""
    return tidy(text).casefold()


def words(header: str) -> str:
    """Its plain words, with one space between them, however they were joined."""
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", header)).strip()


def matches(pattern: str, names: Iterable[str]) -> list[str]:
    """The names that fit as typed or, where none does, whatever their case and spaces. Only `*` is special."""
    names = list(names)
    exact, loose = pattern.split("*"), fold(pattern).split("*")
    return [name for name in names if _fits(exact, name)] or [name for name in names if _fits(loose, fold(name))]


def _fits(literals: list[str], name: str) -> bool:
    """`literals` are the texts between the stars. A regular expression could backtrack without end."""
    if len(literals) == 1:
        return name == literals[0]
    position, end = len(literals[0]), len(name) - len(literals[-1])
    if position > end or not name.startswith(literals[0]) or not name.endswith(literals[-1]):
        return False
    for literal in literals[1:-1]:
        if (position := name.find(literal, position, end)) < 0:
            return False
        position += len(literal)
    return True
