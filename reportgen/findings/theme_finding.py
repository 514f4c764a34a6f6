"""The themes on page 1: how many, what each holds, and how firmly."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from reportgen.analysis.axes.model import Structure, Theme, is_reversed
from reportgen.findings.directions import NAMED
from reportgen.findings.evidence import Parts
from reportgen.findings.labels import Text
from reportgen.findings.likeness import closest_to, correlation
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.one_score import example_of
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, length_of, message

_LOOSE, _INDEPENDENT = 0.3, 0.2
"""The mean correlation within a theme, and the correlation between two."""
_OPPOSED, _NEAREST, _HALF, _TIGHT = 0.4, 0.85, 0.5, 0.55
_MOST, _LONG, _ROOM = 8, 6, 110


def theme_finding(material: Material) -> Finding:
    names, structure = material.names, material.structure
    themes, total = [_core(structure, it) for it in structure.told_themes], len(structure.model.coding.variables)
    link = float(np.mean([_link(structure, it) for it in themes]))
    key = f"themes.headline.{'questions' if names.is_survey else 'measures'}{'.loose' * (link < _LOOSE)}"
    sentences = [message("themes.named", names=[it.name or "" for it in themes])] * all(it.name for it in themes)
    is_brief = length_of([names.variable(item) for it in themes[:2] for item in it.items[:2]]) <= _ROOM
    if not sentences and is_brief:
        sentences = [_pattern(material, it, at) for at, it in enumerate(it for it in themes[:NAMED] if it.items[1:])]
        sentences = sentences[: 2 if length_of(sentences) > 2 * _ROOM else NAMED]
    has_reversed = any(_sides(material, it, total)[1] for it in themes)
    example, cells = _example(material, themes[0]) if length_of(sentences) < _ROOM / 2 else ([], [])
    sentences = [
        *(sentences or [message("themes.within" + ".opposed" * has_reversed)]),
        *example,
        *[message("themes.weak")] * (link < _LOOSE),
    ]
    between = [_between(structure, *pair) for pair in combinations(themes, 2)]
    if max(map(abs, between)) < _INDEPENDENT and link >= _LOOSE and _closest_across(structure, themes) < _LOOSE:
        sentences.append(message("themes.independent"))
    elif len(themes) == 2 and between[0] < -_OPPOSED:
        sentences.append(message("themes.opposed"))
    loose = [it for it in structure.model.coding.numeric if not any(it in own.items for own in themes)]
    sentences += _left_over(material, loose, min(_link(structure, it) for it in themes))
    cards = Parts(
        material.fitted(message("measured.themes")), [_card(material, it, len(themes)) for it in themes[:_MOST]]
    )
    headline = message(key + ".most" * (bool(loose) and link >= _LOOSE), total=total, count=len(themes))
    return Finding(headline, sentences, evidence=cards, more="themes", cells=cells)


def _left_over(material: Material, loose: list[str], weakest: float) -> list[Message]:
    """Two that are closest to each other, and as close as some theme's items, are no strays."""
    numeric, named = material.structure.model.coding.numeric, material.names.in_sentence

    def nearest(name: str) -> str:
        return max((it for it in numeric if it != name), key=lambda it: round(correlation(material, name, it) or 0, 9))

    for one, other in ((it, nearest(it)) for it in loose):
        if other in loose and nearest(other) == one and (correlation(material, one, other) or 0) >= weakest:
            pair = message("themes.pair", first=named(one), second=named(other))
            return [pair] * (length_of(pair) <= _ROOM / 2)
    strays = message("themes.loose", count=len(loose), variables=list(map(named, loose)))
    return [strays] * (0 < length_of(strays) <= _ROOM / 2)


def are_tight(material: Material) -> bool:
    """Whether the analyst has named the themes, or each holds closely together and no outcome has a better claim."""
    structure, outcome = material.structure, material.subject if material.opens_with_outcome else None
    has_claim = outcome and (outcome.name in structure.loose_items or closest_to(material, outcome.name))
    return all(it.name or (_link(structure, it) >= _TIGHT and not has_claim) for it in structure.told_themes)


def is_lopsided(structure: Structure) -> bool:
    """One long theme and a stray pair are better told as one score."""
    longest, following = sorted((_core(structure, it) for it in structure.told_themes), key=lambda it: -len(it.items))[
        :2
    ]
    return len(longest.items) >= _LONG and len(following.items) <= 2 and not following.name


def are_borne_out(structure: Structure) -> bool:
    """A rotation may pair two items that have far less to do with each other than with one that it leaves out."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    if matrix is None:
        return True
    links = np.abs(matrix - np.eye(len(matrix)))
    themes = [list(map(numeric.index, it.items)) for it in structure.told_themes if not it.name]
    return all(links[at, own].max() >= _HALF * links[at].max() for own in themes for at in own[:2])


def _core(structure: Structure, theme: Theme) -> Theme:
    """Without the items that have much more to do with some other item than with any of this theme's."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    if matrix is None or theme.name:
        return theme
    links, own = np.abs(matrix - np.eye(len(matrix))), [numeric.index(it) for it in theme.items]
    kept = [numeric[at] for at in own if at in own[:2] or links[at, own].max() >= _NEAREST * links[at].max()]
    # A long theme is named by its first few, so the second is the one that is least like the first.
    if len(kept) > _LONG:
        far = min(kept[1 : len(kept) - len(kept) // 4], key=lambda it: round(links[own[0], numeric.index(it)], 9))
        kept.insert(1, kept.pop(kept.index(far)))
    return replace(theme, items=kept)


def _sides(material: Material, theme: Theme, most: int) -> tuple[list[Message], list[Message]]:
    """Of the first few after its leading item, those that go with it and those that go against it."""
    first, *rest = ((it, is_reversed(material.structure, theme, it)) for it in theme.items)
    along, against = (
        [material.names.in_sentence(name) for name, way in rest[:most] if (way == first[1]) == side]
        for side in (True, False)
    )
    # Left unnamed, an item that runs the other way would be taken to go with the others.
    return along, against or [material.names.in_sentence(name) for name, way in rest if way != first[1]][:1]


def _pattern(material: Material, theme: Theme, at: int) -> Message:
    """Its leading items, in a sentence."""
    labels = list(map(material.names.variable, theme.items))
    stems, turned = (
        {it.partition(": ")[:2] for it in labels},
        {is_reversed(material.structure, theme, it) for it in theme.items},
    )
    others = (material.names.variable(it) for it in material.active if it not in theme.items)
    if len(stems) == len(turned) == 1 < len(labels) and not any(it.startswith("".join(min(stems))) for it in others):
        return message("themes.about", theme=message(f"themes.ordinal.{at + 1}"), count=len(labels), stem=min(stems)[0])
    most = max(sum(length_of(labels[:it]) <= 0.7 * _ROOM for it in (2, 3, 4)), 1)
    most += len(labels) == most + 2 and len(labels[-1]) < _ROOM / 5
    along, against = _sides(material, theme, most)
    every_along, every_against = _sides(material, theme, len(labels))
    along, against = (
        [*own, *[message("format.others", count=len(every) - len(own))] * (len(every) > len(own))]
        for own, every in ((along, every_along), (against, every_against))
    )
    items = [material.names.in_sentence(theme.items[0]), *along]
    key = ".opposed" * bool(against) + ".alone" * (not items[1:])
    return message(f"themes.joins{key}", theme=message(f"themes.ordinal.{at + 1}"), items=items, against=against)


def _links(material: Material, theme: Theme, most: int) -> Message:
    along, against = _sides(material, theme, most)
    key = "both" if along and against else "with" if along else "against"
    links = message(f"themes.links.{key}", along=along, against=against)
    more = len(theme.items) - 1 - len(along) - len(against)
    return message("themes.links.more", links=links, count=more) if more > 0 else links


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
    pair = [asked[it] for it in _strongest(theme) if it in asked and not is_reversed(material.structure, theme, it)][:2]
    is_alike = len(pair) == 2 and pair[0].quoted == pair[1].quoted
    return example_of(material, pair) if is_alike and material.names.is_survey else ([], [])


def _strongest(theme: Theme) -> list[str]:
    return sorted(theme.items, key=lambda it: -round(abs(theme.loadings[it]), 9))


def _link(structure: Structure, theme: Theme) -> float:
    """The mean correlation of its leading items, whatever their sign."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    pairs = list(combinations(map(numeric.index, _strongest(theme)[:NAMED]), 2))
    return float(np.mean([abs(matrix[it]) for it in pairs])) if matrix is not None and pairs else _LOOSE


def _closest_across(structure: Structure, themes: list[Theme]) -> float:
    """The largest correlation between items of two themes, whatever its sign."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    places = [list(map(numeric.index, it.items)) for it in themes]
    return 1 if matrix is None else max(np.abs(matrix[np.ix_(*it)]).max() for it in combinations(places, 2))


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
