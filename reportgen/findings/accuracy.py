"""Discriminant analysis: the gain over guessing, what the rule is made of, and the class that it finds worst."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.findings.evidence import Ranked, Ranking
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.methods.results import Discrimination
from reportgen.text.background import asks_to_predict
from reportgen.text.message import Message, Value, length_of, message

_WEAK = 0.25
"""A rule that removes less than this share of the mistakes of guessing is weak."""
FOUND, _FEW_MISTAKES, _WORSE = 0.8, 2.5, 2.0
"""`_WORSE` is in standard errors: how far the class that is found worst must lie under the next."""
_AS_OFTEN, _ROOM = 0.8, 120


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


def confusion_of(found: Discrimination, accuracy: dict[str, float]) -> Floats:
    """The one that goes with the accuracy that is quoted."""
    is_left_out = headline_accuracy(accuracy) != "training"
    return found.left_out_confusion if is_left_out and found.left_out_confusion is not None else found.confusion


def accuracy_finding(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    names, right = material.names, accuracy[headline_accuracy(accuracy)]
    classes = [names.answer(found.variable, it) for it in found.classifier.classes]
    key = "useless" if gain_of(accuracy) <= 0 else "weak" if is_weak(accuracy) else "headline"
    key = "modest" if key == "weak" and gain_of(accuracy) > _WEAK / 2 else key
    values: dict[str, Value] = {"share": right, "subjects": names.subjects, "count": len(material.structure.numbers)}
    headline = message(f"accuracy.{key}", variable=names.variable(found.variable), **values)
    guess = classes[int(found.confusion.sum(axis=1).argmax())]
    detail = "accuracy.guess" if key == "headline" else "accuracy.against"
    confusion = confusion_of(found, accuracy)
    recall = (np.diag(confusion) / confusion.sum(axis=1)).round(9)
    worst = _worst(material, found, confusion, recall)
    sentences = [message(detail, share=right, guess=guess, chance=accuracy["largest_class"]), *worst]
    sentences += _made_of(material, is_weak(accuracy))
    named = [it.values.get("worst") for it in worst]
    rows = [Ranked(classes[at], float(recall[at]), classes[at] in named) for at in np.argsort(-recall, kind="stable")]
    evidence = Ranking(material.fitted(message("measured.recall")), rows)
    # A rule that works answers the report's question. Of two classes, what tells them apart comes first.
    is_lesser = (is_weak(accuracy) or len(classes) == 2) and not asks_to_predict(material.spec.title or "")
    size = SIZE if is_lesser else FIRST
    return Finding(headline, sentences, "accuracy", size, evidence, "classes", needed=True)


def _worst(material: Material, found: Discrimination, confusion: Floats, recall: Floats) -> list[Message]:
    """A class is singled out only if it is plainly found less often than the next, or never."""
    names, (worst, following, *others) = material.names, np.argsort(recall, kind="stable").tolist()
    classes = [names.answer(found.variable, it) for it in found.classifier.classes]
    mistakes = confusion * (1 - np.eye(len(classes)))
    if mistakes[worst].sum() <= _FEW_MISTAKES and recall[worst] >= FOUND:
        return []
    variances = (recall * (1 - recall) / found.sizes)[[worst, following]]
    if others and recall[worst] and recall[following] - recall[worst] < _WORSE * np.sqrt(variances.sum()):
        own, taken = np.unravel_index(mistakes.round(9).argmax(), mistakes.shape)
        ends = {"low": recall.item(worst), "high": float(recall.max())}
        return [message("accuracy.range", first=classes[own], taken=classes[taken], **ends)]
    key = "never" if recall[worst] == 0 else "worst" if others else "worst.two"
    second, first = np.sort(mistakes[worst])[-2:].tolist()
    key += ".spread" * (bool(others) and second > _AS_OFTEN * first)
    values: dict[str, Value] = {"worst": classes[worst], "taken": classes[int(mistakes[worst].round(9).argmax())]}
    return [message(f"accuracy.{key}", subjects=names.subjects, share=recall.item(worst), **values)]


def _made_of(material: Material, is_poor: bool) -> list[Message]:
    used = [material.names.in_sentence(it.variable) for it in material.structure.numbers]
    return [message("accuracy.uses", variables=used)] * (is_poor and length_of(used) <= _ROOM)


def with_left_out(material: Material, finding: Finding, page: Sequence[Finding]) -> Finding:
    """Where the page charts the classes by other columns, a reader would take those to be in the rule."""
    charted = {cell.by for it in page for cell, _ in it.figures}
    others = [material.names.in_sentence(it) for it in material.asked_for if it in charted]
    if finding.kind != "accuracy" or not others:
        return finding
    own = [it for it in finding.sentences if it.key != "accuracy.uses"]
    return replace(finding, sentences=[*own, message("accuracy.leaves_out", variables=others, count=len(others))])
