"""Discriminant analysis: the gain over guessing, the class that is found worst, and what tells the classes apart."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.findings.differences import gap_finding, told_gaps
from reportgen.findings.evidence import Breakdown, Gap, Loadings, OnMap, Ranked, Ranking
from reportgen.findings.gap_shape import slope
from reportgen.findings.gap_words import both_figures, gap_figures
from reportgen.findings.gaps import FEWEST_DESCRIBED, PLAIN, gap_on
from reportgen.findings.group_words import as_subject
from reportgen.findings.links import told_by
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.inference.distributions import Z_95
from reportgen.methods.points import Number
from reportgen.methods.results import Discrimination
from reportgen.tables.cells import Cell
from reportgen.text.background import is_given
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
    is_two = len(found.classifier.classes) == 2
    # A few classes that overlap are better told by their rates than by their distances.
    is_blurred = is_weak(structure.accuracy) and len(found.classifier.classes) <= _MARKED
    finding = _rates(material, found) if is_two or is_blurred else None
    finding = finding or (_loadings(material, found) if is_two else _distances(material, found, structure.accuracy))
    yield replace(finding, kind="structure", more="classes", needed=True)


def _confusion(found: Discrimination, accuracy: dict[str, float]) -> Floats:
    """The one that goes with the accuracy that is quoted."""
    is_left_out = headline_accuracy(accuracy) != "training"
    return found.left_out_confusion if is_left_out and found.left_out_confusion is not None else found.confusion


def _accuracy(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    names, right = material.names, accuracy[headline_accuracy(accuracy)]
    classes = [names.answer(found.variable, it) for it in found.classifier.classes]
    key = "useless" if gain_of(accuracy) <= 0 else "weak" if is_weak(accuracy) else "headline"
    key = "modest" if key == "weak" and gain_of(accuracy) > _WEAK / 2 else key
    values: dict[str, Value] = {"share": right, "subjects": names.subjects, "count": len(material.structure.numbers)}
    headline = message(f"accuracy.{key}", variable=names.variable(found.variable), **values)
    guess = classes[int(found.confusion.sum(axis=1).argmax())]
    detail = "accuracy.guess" if key == "headline" else "accuracy.against"
    sentences = [message(detail, share=right, guess=guess, chance=accuracy["largest_class"])]
    confusion = _confusion(found, accuracy)
    recall = (np.diag(confusion) / confusion.sum(axis=1)).round(9)
    worst = int(recall.argmin())
    mistakes = confusion[worst] * (np.arange(len(classes)) != worst)
    if mistakes.sum() > _FEW_MISTAKES or recall[worst] < _FOUND:
        key = "never" if recall[worst] == 0 else "worst.two" if len(classes) == 2 else "worst"
        taken = classes[int(mistakes.round(9).argmax())]
        values = {"worst": classes[worst], "share": float(recall[worst]), "taken": taken}
        sentences.append(message(f"accuracy.{key}", subjects=names.subjects, **values))
    rows = [
        Ranked(classes[at], float(recall[at]), at == worst and recall[at] < 1)
        for at in np.argsort(-recall, kind="stable")
    ]
    evidence = Ranking(material.fitted(message("measured.recall")), rows)
    # A rule that works answers the report's question. Of two classes, what tells them apart comes first.
    size = SIZE if is_weak(accuracy) or len(classes) == 2 else FIRST
    return Finding(headline, sentences, "accuracy", size, evidence, "classes", needed=True)


def _by_strength(material: Material) -> list[Number]:
    numbers = sorted(material.structure.numbers, key=lambda it: -round(abs(float(it.coord[0])), 9))
    return [it for it in numbers if material.may_tell(it.variable)] or numbers


def _rates(material: Material, found: Discrimination) -> Finding | None:
    """One class's rate, by the measures that do most to tell the classes apart."""
    names, strongest = material.names, [it.variable for it in _by_strength(material)[:_MARKED]]
    if is_given(names.variable(found.variable)) and found.variable in material.groupings:
        # Nobody becomes less female as their bill grows.
        gaps = told_gaps(material, material.questions, found.variable)
        finding = gap_finding(material, material.questions, gaps) if gaps else None
    else:
        finding = told_by(material, material.subject, strongest) if material.subject else None
        finding = finding and _as_traits(material, finding)
    return finding and replace(finding, size=FIRST - 1)


def _loadings(material: Material, found: Discrimination) -> Finding:
    """Where two classes are too small for rates."""
    names, numbers = material.names, _by_strength(material)
    rare = int(found.sizes.argmin())
    sign = 1 if found.classifier.centres[rare, 0] > found.classifier.centres[1 - rare, 0] else -1
    first, second = (names.group(found.variable, found.classifier.classes[at]) for at in (rare, 1 - rare))
    headline = message("classes.told_by", variable=names.variable(numbers[0].variable), first=first, second=second)
    loadings = sorted(((sign * float(it.coord[0]), it.variable) for it in numbers[:_DRAWN]), reverse=True)
    sides = message("classes.higher", group=second), message("classes.higher", group=first)
    rows = [Ranked(names.variable(name), it) for it, name in loadings]
    evidence = Loadings(material.fitted(message("measured.telling")), rows, sides)
    return Finding(headline, [message("classes.chart")], size=FIRST - 1, evidence=evidence)


def _as_traits(material: Material, finding: Finding) -> Finding:
    """A headline about the class itself: “Bad” loans tend to be lower on “Income”."""
    names, gaps = material.names, finding.evidence.gaps[:2] if isinstance(finding.evidence, Breakdown) else []
    slopes = [slope(names, it) for it in gaps]
    if not slopes or not slopes[0]:
        return finding
    ways = {
        way: [names.in_sentence(it.by) for it, own in zip(gaps, slopes, strict=True) if own == way] for way in (1, -1)
    }
    traits = [
        message(f"classes.trait.{'higher' if way > 0 else 'lower'}", variables=ways[way])
        for way in (slopes[0], -slopes[0])
        if ways[way]
    ]
    who = as_subject(names.among(gaps[0].question.name, gaps[0].overall.category or ""))
    headline = message("classes.traits", who=who, traits=traits)
    sentences = [gap_figures(names, gaps[0], headline), *finding.sentences[1:]]
    return replace(finding, headline=headline, sentences=sentences)


def _distances(material: Material, found: Discrimination, accuracy: dict[str, float]) -> Finding:
    """What marks each class, on the map where it parts them; otherwise the two that are most alike."""
    names, classes, kept = material.names, found.classifier.classes, material.structure.axes.kept
    centres, confusion = found.classifier.centres, _confusion(found, accuracy)
    distances = np.linalg.norm(centres[:, None] - centres, axis=2).round(9) + np.diag([np.inf] * len(classes))
    rates = confusion / confusion.sum(axis=1, keepdims=True)
    # Mistakes would not do: a large class draws them from all the others, however far.
    first, second = map(int, np.unravel_index(distances.argmin(), distances.shape))
    alone, marks = int(distances.min(axis=1).argmax()), _marks(material, found)
    headline = message(
        "classes.closest",
        first=names.group(found.variable, classes[first]),
        second=names.group(found.variable, classes[second]),
    )
    if alone not in (first, second) and rates[alone, alone] >= _FOUND and distances[alone].min() >= _OVERLAP:
        if kept > 1:
            standing = message("classes.alone", group=names.group(found.variable, classes[alone]))
            return Finding(standing, [*marks[:2], headline], size=SIZE, evidence=OnMap("classes"))
    elif len(marks) == len(classes) and kept > 1:
        return Finding(message("classes.marked"), marks, size=SIZE, evidence=OnMap("classes"))
    return _between(material, found, headline, {classes[first], classes[second]})


def _by_class(material: Material, found: Discrimination) -> list[Gap]:
    measures = (it for it in material.asked if it.kind == "mean" and not material.names.is_skewed(it.name))
    return list(
        filter(None, (gap_on(material.questions, it, None, found.variable, FEWEST_DESCRIBED) for it in measures))
    )


def _errors_apart(one: Cell, other: Cell) -> float:
    return round(abs(one.value - other.value) / math.hypot(one.se, other.se, 1e-12), 9)


def _between(material: Material, found: Discrimination, headline: Message, pair: set[str]) -> Finding:
    """The measure on which two like classes still differ most."""
    names, gaps = material.names, list[Gap]()
    for gap in _by_class(material, found):
        if len(own := sorted((it for it in gap.cells if it.group in pair), key=lambda it: -it.value)) == 2:
            gaps.append(replace(gap, high=own[0], low=own[1], size=_errors_apart(own[0], own[1])))
    if not gaps:
        return Finding(headline, [message("classes.map")], size=SIZE, evidence=OnMap("classes"))
    gap = max(gaps, key=lambda it: it.size)
    key = "classes.telling" if gap.size > Z_95 else "classes.untold"
    sentence = message(key, variable=names.variable(gap.question.name), **both_figures(names, gap))
    return Finding(
        headline, [sentence], size=SIZE, evidence=Breakdown([gap]), cells=[it for it in (gap.high, gap.low) if it]
    )


def _marks(material: Material, found: Discrimination) -> list[Message]:
    """For each class, the measure on which it is plainly above or below all the others. The widest first."""
    names, marks = material.names, dict[str | None, tuple[float, Message]]()
    # The widest gap has a finding of its own.
    told = [it.question for it in told_gaps(material, material.questions, found.variable)[:1]]
    for gap in (it for it in _by_class(material, found) if it.question not in told):
        cells = sorted(gap.cells, key=lambda it: it.value)
        for way, (own, following) in (("lowest", cells[:2]), ("highest", cells[:-3:-1])) * (len(cells) > 2):
            if (size := _errors_apart(own, following)) > max(marks.get(own.group, (0,))[0], PLAIN):
                values: dict[str, Value] = {"here": names.value(own), "there": names.value(gap.overall)}
                values |= {
                    "group": names.answer(found.variable, own.group or ""),
                    "variable": names.variable(own.variable),
                }
                marks[own.group] = size, message(f"classes.{way}", **values)
    return [it for _, it in sorted(marks.values(), key=lambda it: -it[0])[:_MARKED]]
