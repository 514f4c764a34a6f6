"""The themes on page 1: how many, what each holds, and how firmly."""

from itertools import combinations

import numpy as np

from reportgen.analysis.axes.model import Structure, Theme, is_reversed
from reportgen.findings.directions import NAMED
from reportgen.findings.evidence import Loadings, Ranked
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.text.message import message

_CLOSE, _LOOSE = 0.45, 0.3
"""Mean correlations within the themes."""


def theme_finding(material: Material) -> Finding:
    names, structure = material.names, material.structure
    themes = structure.told_themes
    total = len(structure.model.coding.variables)
    kind = "questions" if names.is_survey else "measures"
    link = float(np.mean([_link(structure, it) for it in themes]))
    strength = "close" if link >= _CLOSE else "some" if link >= _LOOSE else "weak"
    key = f"themes.headline.{kind}{'.loose' * (strength == 'weak')}"
    headline = message(key, total=total, count=len(themes))
    held = [
        [
            message("themes.reversed" if is_reversed(structure, it, name) else "name.quoted", text=names.variable(name))
            for name in it.items[:NAMED]
        ]
        for it in themes
    ]
    more = [[message("format.others", count=len(it.items) - NAMED)] * (len(it.items) > NAMED) for it in themes]
    sentences = [
        message("themes.holds", number=at + 1, variables=own + more[at])
        for at, own in enumerate(held)
        if len(held) <= NAMED
    ]
    if all(it.name for it in themes):
        sentences = [message("themes.named", names=[it.name or "" for it in themes])]
    elif len(held) > NAMED:
        sentences.append(message("themes.led", variables=[own[0] for own in held]))
    sentences.append(message(f"themes.{strength}"))
    if len(themes) == 2 and abs(between := _between(structure, *themes)) < _LOOSE / 2:
        sentences.append(message("themes.independent"))
    elif len(themes) == 2 and between < 0:
        sentences.append(message("themes.opposed"))

    if 0 < len(loose := structure.loose_items) <= NAMED:
        sentences.append(message("themes.loose", count=len(loose), variables=[names.in_sentence(it) for it in loose]))
    rows = [
        Ranked(
            names.variable(name),
            abs(it.loadings[name]) * (-1) ** is_reversed(structure, it, name),
            heading=(it.name or message("themes.heading", number=number)) if name == it.items[0] else "",
        )
        for number, it in enumerate(themes, 1)
        for name in it.items[: NAMED if len(themes) <= NAMED else 2 if len(themes) < 6 else 1]
    ]
    evidence = Loadings(material.fitted(message("measured.themes")), rows, figures=True)
    return Finding(headline, sentences, evidence=evidence, more="themes")


def _link(structure: Structure, theme: Theme) -> float:
    """The mean correlation of its leading items, whatever their sign."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    pairs = list(combinations([numeric.index(it) for it in theme.items[:NAMED]], 2))
    return float(np.mean([abs(matrix[it]) for it in pairs])) if matrix is not None and pairs else _LOOSE


def _between(structure: Structure, first: Theme, second: Theme) -> float:
    """The mean correlation of the leading items of two themes, each turned the way that its theme runs."""
    matrix, numeric = structure.correlations, structure.model.coding.numeric
    one, other = (
        [(numeric.index(name), (-1) ** is_reversed(structure, it, name)) for name in it.items[:NAMED]]
        for it in (first, second)
    )
    return 1.0 if matrix is None else float(np.mean([matrix[a, b] * x * y for a, x in one for b, y in other]))
