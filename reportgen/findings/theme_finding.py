"""The themes on page 1: how many, what each holds, and how firmly."""

from itertools import combinations

import numpy as np

from reportgen.analysis.axes.model import Structure, Theme, is_reversed
from reportgen.findings.directions import NAMED
from reportgen.findings.evidence import Parts
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.one_score import example_of
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, length_of, message

_LOOSE, _INDEPENDENT = 0.3, 0.2
"""The mean correlation within a theme, and the correlation between two."""
_MOST, _ROOM = 8, 110


def theme_finding(material: Material) -> Finding:
    names, structure = material.names, material.structure
    themes, total = structure.told_themes, len(structure.model.coding.variables)
    link = float(np.mean([_link(structure, it) for it in themes]))
    key = f"themes.headline.{'questions' if names.is_survey else 'measures'}{'.loose' * (link < _LOOSE)}"
    sentences = [message("themes.named", names=[it.name or "" for it in themes])] * all(it.name for it in themes)
    sets = [
        [names.in_sentence(it) for it in theme.items if not is_reversed(structure, theme, it)][:NAMED]
        for theme in themes
    ]
    if link >= _LOOSE and len(themes) == 2 and all(it[1:] for it in sets) and length_of(sets[0] + sets[1]) <= _ROOM:
        sentences.append(message("themes.two", first=sets[0], second=sets[1]))
    else:
        sentences.append(message("themes.weak" if link < _LOOSE else "themes.within"))

    example, cells = _example(material, themes[0])
    sentences += example
    between = [_between(structure, *pair) for pair in combinations(themes, 2)]
    if max(map(abs, between)) < _INDEPENDENT:
        sentences.append(message("themes.independent"))
    elif len(themes) == 2 and between[0] < 0:
        sentences.append(message("themes.opposed"))
    if 0 < len(loose := structure.loose_items) < NAMED:
        sentences.append(message("themes.loose", count=len(loose), variables=[names.in_sentence(it) for it in loose]))
    cards = Parts(
        material.fitted(message("measured.themes")), [_card(material, it, len(themes)) for it in themes[:_MOST]]
    )
    return Finding(message(key, total=total, count=len(themes)), sentences, evidence=cards, more="themes", cells=cells)


def _card(material: Material, theme: Theme, among: int) -> tuple[Text, None, Text]:
    """Without the analyst's name, it goes by its leading item."""
    items: list[Message] = [
        message(
            "themes.reversed" if is_reversed(material.structure, theme, it) else "name.quoted",
            text=material.names.variable(it),
        )
        for it in theme.items
    ]
    title, rest = (theme.name, items) if theme.name else (items[0], items[1:])
    room = _ROOM if among <= 4 else _ROOM // 2
    shown = max(sum(length_of(rest[:it]) <= room for it in range(1, len(rest) + 1)), 1)
    listed = [*rest[:shown], *[message("format.others", count=len(rest) - shown)] * (len(rest) > shown)]
    return title, None, message("name.list" if theme.name else "themes.with", items=listed) if rest else ""


def _example(material: Material, theme: Theme) -> tuple[list[Message], list[Cell]]:
    asked = {it.name: it for it in material.asked}
    pair = [asked[it] for it in theme.items if it in asked and not is_reversed(material.structure, theme, it)][:2]
    is_alike = len(pair) == 2 and pair[0].quoted == pair[1].quoted
    return example_of(material, pair) if is_alike and material.names.is_survey else ([], [])


def _link(structure: Structure, theme: Theme) -> float:
    """The mean correlation of its leading items, whatever their sign."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    pairs = list(combinations([numeric.index(it) for it in theme.items[:NAMED]], 2))
    return float(np.mean([abs(matrix[it]) for it in pairs])) if matrix is not None and pairs else _LOOSE


def _between(structure: Structure, first: Theme, second: Theme) -> float:
    """The correlation of two themes' plain scores, with each item turned the way that its theme runs."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    if matrix is None:
        return 1.0
    one, other = (
        np.array(
            [(name in it.items) * (-1) ** (name in it.items and is_reversed(structure, it, name)) for name in numeric]
        )
        for it in (first, second)
    )
    return float(one @ matrix @ other / np.sqrt((one @ matrix @ one) * (other @ matrix @ other)))
