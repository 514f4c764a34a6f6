"""Discriminant analysis: the gain over guessing, the class that is found worst, and what tells the classes apart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.findings.differences import told_gaps
from reportgen.findings.evidence import Loadings, OnMap, Ranked, Ranking
from reportgen.findings.gap_words import gap_finding
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.methods.results import Discrimination
from reportgen.text.message import message

_WEAK = 0.25
"""A rule that removes less than this share of the mistakes of guessing is weak."""
_OVERLAP, _APART = 2.0, 3.0
"""Distances between two classes' centres, in standard deviations within a class."""
_DRAWN, _FOUND, _FLATTERS = 8, 0.85, 0.03


def headline_accuracy(accuracy: dict[str, float]) -> str:
    """Which estimate to quote. Leave-one-out uses every axis, so it may flatter a rule that keeps fewer."""
    return "holdout" if "holdout" in accuracy else min(("leave_one_out", "training"), key=accuracy.__getitem__)


def gain_of(accuracy: dict[str, float]) -> float:
    """The share of the mistakes of guessing that the rule removes."""
    return (accuracy[headline_accuracy(accuracy)] - accuracy["largest_class"]) / max(
        1 - accuracy["largest_class"], 1e-9
    )


def is_weak(accuracy: dict[str, float]) -> bool:
    return gain_of(accuracy) < _WEAK


def class_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if (found := structure.discrimination) is None or structure.accuracy is None or not structure.has_structure:
        return
    yield _accuracy(material, found, structure.accuracy)
    finding = _two_classes(material, found) if len(found.classifier.classes) == 2 else _distances(material, found)
    yield replace(finding, kind="structure", more="classes", needed=True)


def _accuracy(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    names, right = material.names, accuracy[headline_accuracy(accuracy)]
    classes = [names.answer(found.variable, it) for it in found.classifier.classes]
    key = "useless" if gain_of(accuracy) <= 0 else "weak" if is_weak(accuracy) else "headline"
    headline = message(f"accuracy.{key}", variable=names.variable(found.variable), share=right, subjects=names.subjects)
    guess = classes[int(found.confusion.sum(axis=1).argmax())]
    detail = "accuracy.guess" if key == "headline" else "accuracy.against"
    sentences = [message(detail, share=right, guess=guess, chance=accuracy["largest_class"])]
    recall = (np.diag(found.confusion) / found.confusion.sum(axis=1)).round(9)
    worst = int(recall.argmin())
    mistakes = found.confusion[worst] * (np.arange(len(classes)) != worst)
    if recall[worst] < 1:
        key = "never" if recall[worst] == 0 else "worst.two" if len(classes) == 2 else "worst"
        taken = classes[int(mistakes.round(9).argmax())]
        sentences.append(message(f"accuracy.{key}", worst=classes[worst], share=float(recall[worst]), taken=taken))
    rows = [
        Ranked(classes[at], float(recall[at]), at == worst and recall[at] < 1)
        for at in np.argsort(-recall, kind="stable")
    ]
    if accuracy["training"] - right > _FLATTERS:
        sentences.append(message("accuracy.flattering"))
    evidence = Ranking(material.fitted(message("measured.recall")), rows)
    return Finding(headline, sentences, "accuracy", FIRST, evidence, "classes", needed=True)


def _two_classes(material: Material, found: Discrimination) -> Finding:
    names = material.names
    numbers = sorted(material.structure.numbers, key=lambda it: -round(abs(float(it.coord[0])), 9))
    numbers = [it for it in numbers if material.may_tell(it.variable)] or numbers
    # The rarer class is the one that people look for.
    rare = int(found.sizes.argmin())
    sign = 1 if found.classifier.centres[rare, 0] > found.classifier.centres[1 - rare, 0] else -1
    first, second = (names.group(found.variable, found.classifier.classes[at]) for at in (rare, 1 - rare))
    told = [it.variable for it in numbers[:2] if abs(it.coord[0]) > 0.6 * abs(numbers[0].coord[0])]
    variables = [names.in_sentence(it) for it in told]
    headline = message("classes.told_by", count=len(told), variables=variables, first=first, second=second)
    rows = [Ranked(names.variable(it.variable), sign * float(it.coord[0])) for it in numbers[:_DRAWN]]
    sides = message("classes.higher", group=second), message("classes.higher", group=first)
    evidence = Loadings(material.fitted(message("measured.telling")), sorted(rows, key=lambda it: -it.value), sides)  # type: ignore[operator]
    gaps = told_gaps(material, found.variable) if found.variable in material.groupings else []
    gaps = sorted((it for it in gaps if it.question.name in told), key=lambda it: told.index(it.question.name))
    gap = next(filter(None, (gap_finding(material, gaps[at:]) for at in range(len(gaps)))), None)
    finding = gap or Finding(headline, [message("classes.chart")])
    return replace(finding, headline=headline, evidence=evidence, size=FIRST - 1)


def _distances(material: Material, found: Discrimination) -> Finding:
    classes = [material.names.group(found.variable, it) for it in found.classifier.classes]
    centres = found.classifier.centres[:, : material.structure.axes.kept]
    distances = np.linalg.norm(centres[:, None] - centres, axis=2).round(9) + np.diag([np.inf] * len(classes))
    alone = int(distances.min(axis=1).argmax())
    first, second = np.unravel_index(distances.argmin(), distances.shape)
    pair = {"first": classes[first], "second": classes[second]}
    closest = message("classes.overlap" if distances.min() < _OVERLAP else "classes.closest", **pair)
    is_found = found.confusion[alone, alone] >= _FOUND * found.confusion[alone].sum()
    if distances[alone].min() < _APART or alone in (first, second) or not is_found:
        one, other = np.unravel_index(np.where(np.isinf(distances), 0, distances).argmax(), distances.shape)
        headline, sentences = closest, [message("classes.furthest", first=classes[one], second=classes[other])]
    else:
        headline, sentences = message("classes.alone", group=classes[alone]), [closest]
    return Finding(headline, [*sentences, message("classes.map")], size=SIZE, evidence=OnMap("classes"))
