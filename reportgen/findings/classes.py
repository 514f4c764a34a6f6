"""Discriminant analysis: the gain over guessing, the class that is found worst, and what tells the classes apart."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.findings.evidence import Loadings, OnMap, Ranked, Ranking
from reportgen.findings.gaps import is_plain
from reportgen.findings.links import told_by
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.methods.results import Discrimination
from reportgen.text.message import Message, Value, message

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
        values: dict[str, Value] = {"worst": classes[worst], "share": float(recall[worst]), "taken": taken}
        sentences.append(message(f"accuracy.{key}", subjects=names.subjects, **values))
    rows = [
        Ranked(classes[at], float(recall[at]), at == worst and recall[at] < 1)
        for at in np.argsort(-recall, kind="stable")
    ]
    if accuracy["training"] - right > _FLATTERS:
        sentences.append(message("accuracy.flattering", share=accuracy["training"], subjects=names.subjects))
    evidence = Ranking(material.fitted(message("measured.recall")), rows)
    return Finding(headline, sentences, "accuracy", FIRST, evidence, "classes", needed=True)


def _two_classes(material: Material, found: Discrimination) -> Finding:
    """The rarer class's rate, by the measures that do most to tell it from the other."""
    names = material.names
    numbers = sorted(material.structure.numbers, key=lambda it: -round(abs(float(it.coord[0])), 9))
    numbers = [it for it in numbers if material.may_tell(it.variable)] or numbers
    if material.subject and (finding := told_by(material, material.subject, [it.variable for it in numbers][:3])):
        return replace(finding, size=FIRST - 1)
    rare = int(found.sizes.argmin())
    sign = 1 if found.classifier.centres[rare, 0] > found.classifier.centres[1 - rare, 0] else -1
    first, second = (names.group(found.variable, found.classifier.classes[at]) for at in (rare, 1 - rare))
    headline = message("classes.told_by", variable=names.variable(numbers[0].variable), first=first, second=second)
    loadings = sorted(((sign * float(it.coord[0]), it.variable) for it in numbers[:_DRAWN]), reverse=True)
    sides = message("classes.higher", group=second), message("classes.higher", group=first)
    rows = [Ranked(names.variable(name), it) for it, name in loadings]
    evidence = Loadings(material.fitted(message("measured.telling")), rows, sides)
    return Finding(headline, [message("classes.chart")], size=FIRST - 1, evidence=evidence)


def _distances(material: Material, found: Discrimination) -> Finding:
    """Which class lies apart and which two are most alike, and what still tells those two apart."""
    classes = [material.names.group(found.variable, it) for it in found.classifier.classes]
    centres = found.classifier.centres[:, : material.structure.axes.kept]
    distances = np.linalg.norm(centres[:, None] - centres, axis=2).round(9) + np.diag([np.inf] * len(classes))
    nearest, (first, second) = distances.min(axis=1), map(int, np.unravel_index(distances.argmin(), distances.shape))
    alone, pair = int(nearest.argmax()), {"first": classes[first], "second": classes[second]}
    headline = message("classes.overlap" if distances.min() < _OVERLAP else "classes.closest", **pair)
    sentences = [_telling(material, found, first, second)]
    is_found = found.confusion[alone, alone] >= _FOUND * found.confusion[alone].sum()
    if alone not in (first, second) and is_found and nearest[alone] >= min(_APART, 2 * distances.min()):
        headline, sentences = message("classes.alone", group=classes[alone]), [headline, *sentences]
    return Finding(headline, sentences, size=SIZE, evidence=OnMap("classes"))


def _telling(material: Material, found: Discrimination, *pair: int) -> Message:
    names, questions = material.names, material.questions
    measures = [it for it in material.asked if it.kind == "mean" and not names.is_skewed(it.name)]
    cells = [
        [questions.cell(it.name, None, found.variable, found.classifier.classes[at]) for at in pair] for it in measures
    ]
    plain = [(one, other) for one, other in cells if one and other and is_plain(one, other)]
    if not plain:
        return message("classes.untold" if len(measures) + 1 >= len(material.asked) else "classes.map")
    one, other = max(
        plain, key=lambda it: round(abs(it[0].value - it[1].value) / math.hypot(it[0].se, it[1].se, 1e-12), 9)
    )
    figures = {"here": names.value(one), "there": names.value(other)}
    return message("classes.telling", variable=names.variable(one.variable), **figures)
