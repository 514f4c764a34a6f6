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
_OPPOSED = 0.4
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
    is_two = (
        link >= _LOOSE and len(themes) == 2 and all(it[1:] for it in sets) and length_of(sets[0] + sets[1]) <= _ROOM
    )
    example, cells = ([], []) if is_two else _example(material, themes[0])
    if is_two:
        sentences.append(message("themes.two", first=sets[0], second=sets[1]))
    elif link < _LOOSE or example:
        sentences += [message("themes.weak" if link < _LOOSE else "themes.within"), *example]
    else:
        sentences += [
            message("themes.one", first=names.variable(it.items[0]), links=_links(material, it, NAMED + 1))
            for it in themes[:2]
            if it.items[1:]
        ]
    between = [_between(structure, *pair) for pair in combinations(themes, 2)]
    if max(map(abs, between)) < _INDEPENDENT:
        sentences.append(message("themes.independent"))
    elif len(themes) == 2 and between[0] < -_OPPOSED:
        sentences.append(message("themes.opposed"))
    if 0 < len(loose := structure.loose_items) < NAMED:
        sentences.append(message("themes.loose", count=len(loose), variables=[names.in_sentence(it) for it in loose]))
    cards = Parts(
        material.fitted(message("measured.themes")), [_card(material, it, len(themes)) for it in themes[:_MOST]]
    )
    return Finding(message(key, total=total, count=len(themes)), sentences, evidence=cards, more="themes", cells=cells)


def _links(material: Material, theme: Theme, most: int) -> Message:
    """What goes with its leading item, and what goes against it."""
    first, *rest = ((it, is_reversed(material.structure, theme, it)) for it in theme.items)
    along, against = (
        [material.names.in_sentence(name) for name, way in rest[:most] if (way == first[1]) == side]
        for side in (True, False)
    )
    key = "both" if along and against else "with" if along else "against"
    links = message(f"themes.links.{key}", along=along, against=against)
    return message("themes.links.more", links=links, count=len(rest) - most) if rest[most:] else links


def _card(material: Material, theme: Theme, among: int) -> tuple[Text, None, Text]:
    """Without the analyst's name, it goes by its leading item."""
    labels = list(map(material.names.variable, theme.items))[not theme.name :]
    room = _ROOM if among <= 4 else _ROOM // 2
    shown = max(sum(length_of(labels[:it]) <= room for it in range(1, len(labels) + 1)), 1)
    if not theme.name:
        return (
            material.names.in_sentence(theme.items[0]),
            None,
            message("themes.with", links=_links(material, theme, shown)) if labels else "",
        )
    items = [
        message("themes.reversed" if is_reversed(material.structure, theme, name) else "name.quoted", text=label)
        for name, label in zip(theme.items[:shown], labels, strict=False)
    ]
    return (
        theme.name,
        None,
        message(
            "name.list", items=[*items, *[message("format.others", count=len(labels) - shown)] * (len(labels) > shown)]
        ),
    )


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
