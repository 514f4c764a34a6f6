"""Long labels made short enough for a page, yet still distinct."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from os.path import commonprefix

LONGEST_LABEL, LONGEST_ANSWER = 56, 40
_SHARED_STEM = 16
_ITEM_MARKS = "-–:?"
"""What stands between a grid's question and its item."""
_BAND_IN_FRENCH = {
    r"\s*\b(ans|years)\b": "",
    r"\s*(\+|\b(and|or) (over|older|up|more))$": " et plus",
    r" (and|or) (under|younger|less)$": " et moins",
    r"^(under|(less|younger) than)\b": "moins de",
    r"^(over|(more|older) than)\b": "plus de",
    r"(?<=\d) to (?=\d)": " à ",
}


def in_mid_sentence(band: str) -> str:
    """Turns "Under 30" into "under 30", and leaves "US$30 and over" alone."""
    return band[:1].lower() + band[1:] if band[1:2].islower() else band


def clipped(text: str, limit: int) -> str:
    # A no-break space holds a number together.
    text = re.sub(r"[^\S\u00a0]+", " ", text).strip()
    if len(text) <= limit:
        return text
    head = text[:limit].rpartition(" ")[0]
    return (head if len(head) > limit / 2 else text[: limit - 1]).rstrip(" ,;:-") + "…"


def excerpt(text: str, length: int = 60) -> str:
    """The start of a cell or a header as it stands in the file, on one printable line, to quote in a message."""
    text = "".join(char if char.isprintable() else " " for char in text[: length + 1])
    return text if len(text) <= length else text[: length - 1] + "…"


def shared_start(texts: Sequence[str]) -> str:
    return commonprefix(texts)  # noqa: RUF071 (these are not paths)


def _up_to_item(stem: str) -> str:
    """Items may share their first word too, and keep it."""
    question = re.fullmatch(rf"(.{{{_SHARED_STEM},}}[{_ITEM_MARKS}]) \w.{{0,{_SHARED_STEM}}}", stem)
    return question[1] if question else stem


def _ellipsis(stem: str) -> str:
    """Marks a cut, unless it falls between a question and its item."""
    return "" if stem[-1:] in _ITEM_MARKS else "…"


def _without_shared(labels: Mapping[str, str], limit: int) -> dict[str, str]:
    """Long labels without the opening words that they share with their like."""
    ranked, rests = sorted(labels, key=labels.__getitem__), {}
    for index, key in enumerate(ranked):
        if len(text := labels[key]) > limit:
            stems = [shared_start([text, labels[it]]) for it in ranked[max(index - 1, 0) : index + 2] if it != key]
            stems = [stem.rpartition(" ")[0] for stem in stems if len(stem) >= _SHARED_STEM and stem != text]
            if stems:
                stem = _up_to_item(min(stems, key=len))
                rests[key] = _ellipsis(stem) + text[len(stem) :].strip()
    return rests


def shortened(labels: Mapping[str, str], limit: int) -> dict[str, str]:
    """Short labels that stay distinct. A grid's questions share opening and closing words, which go first."""
    short = dict(labels)
    if long := {key: text for key, text in labels.items() if len(text) > limit}:
        long |= _without_shared(long, limit)
        backwards = _without_shared({key: text[::-1] for key, text in long.items()}, limit)
        for key, text in (long | {key: text[::-1] for key, text in backwards.items()}).items():
            item = re.fullmatch(r"…?\[(.+)\]", text)
            short[key] = clipped(item[1] if item else text, limit)
    repeats, seen = Counter(short.values()), Counter[str]()
    for key, text in short.items():
        if repeats[text] > 1 and text:
            seen[text] += 1
            short[key] = f"{text} ({key if len(key) <= 20 else seen[text]})"
    return short


def dropped_stem(full: Iterable[str], short: Iterable[str]) -> str:
    """The opening words that all the full labels share, if every short one leaves them out."""
    labels = list(full)
    stem = _up_to_item(shared_start(labels).rpartition(" ")[0])
    if len(labels) < 2 or len(stem) < _SHARED_STEM or any(label.startswith(stem) for label in short):
        return ""
    return stem.rstrip(" -–:") + _ellipsis(stem)


def folded(first: str, second: str) -> list[str]:
    """Two answers of a scale as the halves of one name: "Very" or "somewhat important"."""
    one, other = first.split(), second.split()
    if {*map(str.casefold, other)} < {*map(str.casefold, one)} and len(other) == 1:
        one, other = other, one
    shared = sum(one[-it:] == other[-it:] for it in range(1, min(len(one), len(other))))
    one = one[: len(one) - shared] if one[: len(one) - shared] != ["Not"] else one
    second = " ".join(other)
    return [" ".join(one), second.lower() if second[1:].islower() and other[0] != "I" else second]


def in_years(band: str) -> str:
    """In French: "60 et plus", "60 and over" and "60+" become "60 ans et plus"."""
    for pattern, words in _BAND_IN_FRENCH.items():
        band = re.sub(pattern, words, band, flags=re.I)
    return re.sub(r"(.*\d)", "\\1\u00a0ans", band)
