"""How a name or a pattern in a spec finds its columns."""

import unicodedata
from collections.abc import Iterable

_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\ufeff"))


def tidy(text: str) -> str:
    """Without stray spaces, and with accents composed as most systems write them."""
    visible = text if text.isprintable() else text.translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def fold(text: str) -> str:
    """What is left of a header or an answer once case and spaces no longer count."""
    return tidy(text).casefold()


def matches(pattern: str, names: Iterable[str]) -> list[str]:
    """The names that fit as typed or, where none does, whatever their case and spaces. Only `*` is special."""
    names = list(names)
    exact, loose = pattern.split("*"), fold(pattern).split("*")
    return [name for name in names if _fits(exact, name)] or [name for name in names if _fits(loose, fold(name))]


def _fits(parts: list[str], name: str) -> bool:
    """Not a regular expression, which many stars would make backtrack for ever."""
    if len(parts) == 1:
        return name == parts[0]
    position, end = len(parts[0]), len(name) - len(parts[-1])
    if position > end or not name.startswith(parts[0]) or not name.endswith(parts[-1]):
        return False
    for part in parts[1:-1]:
        if (position := name.find(part, position, end)) < 0:
            return False
        position += len(part)
    return True
