"""Discriminant analysis: the gain over guessing, the class that is found worst, and what tells the classes apart."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.findings.differences import gap_finding, told_gaps
from reportgen.findings.evidence import Loadings, OnMap, Ranked, Ranking
from reportgen.findings.gaps import FEWEST_DESCRIBED, PLAIN, gap_on
from reportgen.findings.links import told_by
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.methods.points import Number
from reportgen.methods.results import Discrimination
from reportgen.text.message import Message, Value, message

_WEAK = 0.25
"""A rule that removes less than this share of the mistakes of guessing is weak."""
_OVERLAP = 2.0
"""The distance between two classes' centres, in standard deviations within a class."""
_DRAWN, _FOUND, _MARKED, _FEW_MISTAKES = 8, 0.8, 3, 2.5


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
    finding = (
        _two_classes(material, found)
        if len(found.classifier.classes) == 2
        else _distances(material, found, structure.accuracy)
    )
    yield replace(finding, kind="structure", more="classes", needed=True)


def _confusion(found: Discrimination, accuracy: dict[str, float]) -> Floats:
    """The one that goes with the accuracy that is quoted."""
    is_left_out = headline_accuracy(accuracy) != "training"
    return found.left_out_confusion if is_left_out and found.left_out_confusion is not None else found.confusion


def _accuracy(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    names, right = material.names, accuracy[headline_accuracy(accuracy)]
    classes = [names.answer(found.variable, it) for it in found.classifier.classes]
    key = "useless" if gain_of(accuracy) <= 0 else "weak" if is_weak(accuracy) else "headline"
    measures = [names.in_sentence(it.variable) for it in _by_strength(material)]
    values: dict[str, Value] = {"share": right, "subjects": names.subjects, "count": len(measures)}
    headline = message(f"accuracy.{key}", variable=names.variable(found.variable), **values)
    guess = classes[int(found.confusion.sum(axis=1).argmax())]
    detail = "accuracy.guess" if key == "headline" else "accuracy.against"
    sentences = [message(detail, share=right, guess=guess, chance=accuracy["largest_class"])]
    sentences += [message("accuracy.measures", variables=measures[:_MARKED])] * (
        key != "headline" and len(measures) > 1
    )
    confusion = _confusion(found, accuracy)
    recall = (np.diag(confusion) / confusion.sum(axis=1)).round(9)
    worst = int(recall.argmin())
    mistakes = confusion[worst] * (np.arange(len(classes)) != worst)
    if mistakes.sum() > _FEW_MISTAKES or recall[worst] < _FOUND:
        key = "never" if recall[worst] == 0 else "worst.two" if len(classes) == 2 else "worst"
        taken = classes[int(mistakes.round(9).argmax())]
        values = {"worst": classes[worst], "share": float(recall[worst]), "taken": taken}
        values["size"] = float(confusion[worst].sum() / confusion.sum())
        sentences.append(message(f"accuracy.{key}", subjects=names.subjects, **values))
    rows = [
        Ranked(classes[at], float(recall[at]), at == worst and recall[at] < 1)
        for at in np.argsort(-recall, kind="stable")
    ]
    evidence = Ranking(material.fitted(message("measured.recall")), rows)
    return Finding(headline, sentences, "accuracy", SIZE, evidence, "classes", needed=True)


def _by_strength(material: Material) -> list[Number]:
    return sorted(material.structure.numbers, key=lambda it: -round(abs(float(it.coord[0])), 9))


def _two_classes(material: Material, found: Discrimination) -> Finding:
    """The rarer class's rate, by the measures that do most to tell it from the other."""
    names = material.names
    numbers = [it for it in _by_strength(material) if material.may_tell(it.variable)] or _by_strength(material)
    strongest = [it.variable for it in numbers[:_MARKED]]
    if material.is_background(found.variable) and found.variable in material.groupings:
        # Nobody becomes less female as their bill grows.
        gaps = told_gaps(material, material.questions, found.variable)
        finding = gap_finding(material, material.questions, gaps) if gaps else None
    else:
        finding = told_by(material, material.subject, strongest) if material.subject else None
    if finding:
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


def _distances(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    """Which class lies apart or which two are most confused, and what marks each class."""
    classes = [material.names.group(found.variable, it) for it in found.classifier.classes]
    centres, confusion = found.classifier.centres[:, : material.structure.axes.kept], _confusion(found, accuracy)
    distances = np.linalg.norm(centres[:, None] - centres, axis=2).round(9) + np.diag([np.inf] * len(classes))
    rates = confusion / confusion.sum(axis=1, keepdims=True)
    # Where none is confused with another, the closest two are named.
    likeness = (rates + rates.T).round(9) * (1 - np.eye(len(classes))) + 1e-12 / (1 + distances)
    first, second = map(int, np.unravel_index(likeness.argmax(), likeness.shape))
    alone = int(distances.min(axis=1).argmax())
    key = "classes.overlap" if distances[first, second] < _OVERLAP else "classes.closest"
    headline, sentences = message(key, first=classes[first], second=classes[second]), _marks(material, found)
    if alone not in (first, second) and rates[alone, alone] >= _FOUND and distances[alone].min() >= _OVERLAP:
        headline, sentences = message("classes.alone", group=classes[alone]), [*sentences[:2], headline]
    elif len(sentences) == len(classes):
        headline = message("classes.marked")
    return Finding(headline, sentences or [message("classes.unmarked")], size=SIZE, evidence=OnMap("classes"))


def _marks(material: Material, found: Discrimination) -> list[Message]:
    """For each class, the measure on which it is plainly above or below all the others. The widest first."""
    names, questions, marks = material.names, material.questions, dict[str | None, tuple[float, Message]]()
    for question in (it for it in material.asked if it.kind == "mean"):
        gap = gap_on(questions, question, None, found.variable, FEWEST_DESCRIBED)
        cells = sorted(gap.cells if gap else [], key=lambda it: it.value)
        for way, (own, following) in (("lowest", cells[:2]), ("highest", cells[:-3:-1])) * (len(cells) > 2):
            size = round(abs(own.value - following.value) / math.hypot(own.se, following.se, 1e-12), 9)
            if size > max(marks.get(own.group, (0,))[0], PLAIN) and gap and not names.is_skewed(question.name):
                values: dict[str, Value] = {"here": names.value(own), "there": names.value(gap.overall)}
                group = names.answer(found.variable, own.group or "")
                marks[own.group] = (
                    size,
                    message(f"classes.{way}", group=group, variable=names.variable(question.name), **values),
                )
    return [it for _, it in sorted(marks.values(), key=lambda it: -it[0])[:_MARKED]]
