"""Keeps a grid of like questions short in the spec, and its items apart."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from reportgen.spec.names import matches
from reportgen.table.sources.model import shortened

_FEWEST_IN_PATTERN = 3


def told_apart(texts: Sequence[str], length: int) -> list[str]:
    """Shortens each text, in the part that it shares with another where the end would otherwise be lost."""
    ordered = sorted(set(texts))
    shared = dict.fromkeys(ordered, 0)
    for pair in pairwise(ordered):
        for text in pair:
            shared[text] = max(shared[text], len(_stem(pair)))
    return [shortened(_without_stem(text, shared[text], length), length) for text in texts]


def _stem(texts: Sequence[str]) -> str:
    alike = takewhile(lambda chars: len(set(chars)) == 1, zip(*texts, strict=False))
    return "".join(chars[0] for chars in alike)


def _without_stem(text: str, shared: int, length: int) -> str:
    head = length // 3
    start = min(text.rfind(" ", 0, shared) + 1 or shared, len(text) - (length - head - 2))
    if len(text) <= length or start <= head + 2:
        return text
    return f"{text[:head].rsplit(' ', 1)[0]} …{text[start:]}"


def pattern_for(names: Sequence[str], headers: Sequence[str]) -> str | None:
    """One that takes these columns and no other."""
    stem = _stem(names)
    if len(names) < _FEWEST_IN_PATTERN or not stem:
        return None
    return f"{stem}*" if set(matches(f"{stem}*", headers)) == set(names) else None
