"""Splits the cells of a multiple-choice question into its options, which may themselves hold the separator."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from reportgen.spec.names import fold

_MOST_FRAGMENTS = 30
_STRAYS = 0.01


def split_options(counts: Mapping[str, int], listed: Iterable[str] = ()) -> dict[str, list[str]]:
    """The options in each cell, given how many rows have each cell. Those `listed` are never cut."""
    listed = list(listed)
    separator = _separator(_without(counts, listed))
    by_cell = {cell: _fragments(cell, separator) for cell in counts}
    whole = {_folded(_fragments(option, separator)) for option in listed}
    glued = _glued(by_cell, counts, whole) if separator in (", ?", " ") else set()
    return {cell: _joined(fragments, whole, glued) for cell, fragments in by_cell.items()}


def find_separator(cells: Iterable[str]) -> str | None:
    """A regular expression, or None where no cell holds two options."""
    separator = _separator(cells := list(cells))
    return separator if any(len(_fragments(cell, separator)) > 1 for cell in cells) else None


def _without(cells: Iterable[str], listed: Sequence[str]) -> list[str]:
    """The cells with each listed option reduced to a word, so that its own punctuation does not count."""
    if not listed:
        return list(cells)
    options = "|".join(map(re.escape, sorted(filter(None, listed), key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{options})(?!\w)", re.IGNORECASE)
    return [pattern.sub("x", cell) for cell in cells]


def _separator(cells: Iterable[str]) -> str:
    """Microsoft Forms uses semicolons, Qualtrics a bare comma, Google Forms a comma and a space, Kobo a space."""
    cells = list(cells)
    semicolons, bars, commas = (sum(mark in cell for cell in cells) for mark in ";|,")
    # A stray semicolon in somebody's own words does not outweigh the commas.
    if 5 * max(semicolons, bars) > commas or 2 * sum(cell.endswith(";") for cell in cells) > len(cells):
        return " ?; ?" if semicolons >= bars else r" ?\| ?"
    if all(re.fullmatch(r"[0-9, ]+", cell) for cell in cells) and commas:
        return " ?, ?"
    bare = r",(?! )(?![0-9]{3}\b)"
    if 5 * sum(re.search(bare, cell) is not None for cell in cells) > commas:
        return bare
    return " " if all(re.fullmatch(r"[a-z0-9_ ]+", cell) for cell in cells) else ", ?"


def _fragments(cell: str, separator: str) -> list[tuple[str, str]]:
    """The cell's pieces, each with the separator before it. Brackets and numbers such as 1,000 stay whole."""
    first, *rest = re.split(f"({separator})", cell)
    fragments = [("", first)]
    for mark, text in zip(rest[::2], rest[1::2], strict=True):
        before, last = fragments[-1]
        in_number = separator == ", ?" and mark == "," and last[-1:].isdigit() and text[:1].isdigit()
        if in_number or (last.count("(") > last.count(")") and cell.count("(") == cell.count(")")):
            fragments[-1] = before, last + mark + text
        else:
            fragments.append((mark, text))
    return [(mark, text.strip()) for mark, text in fragments if text.strip()]


def _folded(fragments: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    return tuple(fold(text) for _, text in fragments)


def _glued(
    by_cell: Mapping[str, list[tuple[str, str]]], counts: Mapping[str, int], whole: set[tuple[str, ...]]
) -> set[tuple[str, str]]:
    """Pairs that belong to one option: but for a stray write-in, the second never comes without the first before it."""
    pairs, rows = Counter[tuple[str, str]](), Counter[str]()
    for cell, fragments in by_cell.items():
        for pair in pairwise(["", *(text for _, text in fragments), ""]):
            pairs[pair] += counts[cell]
            rows[pair[1]] += counts[cell]
    openers = [second for first, second in pairs if not first]
    capitals = sum(text[:1].isupper() for text in openers) * 2 > len(openers)
    glued = set()
    for (first, second), count in pairs.items():
        is_free = first and second and whole.isdisjoint([(fold(first),), (fold(second),)])
        if is_free and count >= (1 - _STRAYS) * rows[second]:
            inseparable = count >= max(3, (1 - _STRAYS) * rows[first]) and not second.isdigit()
            if inseparable or (capitals and second[0].islower() and pairs[first, ""] <= _STRAYS * rows[first]):
                glued.add((first, second))
    return glued


def _joined(fragments: list[tuple[str, str]], whole: set[tuple[str, ...]], glued: set[tuple[str, str]]) -> list[str]:
    options, start, folded = [], 0, _folded(fragments) if whole else ()
    while start < len(fragments):
        ends = range(min(len(folded), start + _MOST_FRAGMENTS), start, -1)
        if (end := next((end for end in ends if folded[start:end] in whole), None)) is None:
            end = start + 1
            while end < len(fragments) and (fragments[end - 1][1], fragments[end][1]) in glued:
                end += 1
        options.append(fragments[start][1] + "".join(mark + text for mark, text in fragments[start + 1 : end]))
        start = end
    return options
