"""Discriminant analysis: what tells the classes apart."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.findings.accuracy import FOUND, accuracy_finding, confusion_of, gain_of, is_weak
from reportgen.findings.differences import gap_finding, told_gaps
from reportgen.findings.evidence import Breakdown, Gap, Loadings, OnMap, Ranked
from reportgen.findings.gap_shape import slope
from reportgen.findings.gap_words import both_figures, figure_of, gap_figures
from reportgen.findings.gaps import FEWEST_DESCRIBED, PLAIN, gap_on, is_plain
from reportgen.findings.group_words import as_subject
from reportgen.findings.links import told_by
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.structure import SIZE
from reportgen.inference.distributions import Z_95
from reportgen.methods.points import Number
from reportgen.methods.results import Discrimination
from reportgen.tables.cells import Cell
from reportgen.text.background import is_given, is_place, names_kinds
from reportgen.text.message import Message, Value, labels_of, message

_OVERLAP = 2.0
"""The distance between two classes' centres, in standard deviations within a class."""
_CLEARLY, _IN_LINE = 1.25, 0.85
"""How many times another a distance must be to be called larger, and the share of a detour that the direct way is."""
_APART = 0.7
"""The share of the mistakes of guessing that the rule removes."""
_DRAWN, _MARKED = 8, 3


def class_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if (found := structure.discrimination) is None or structure.accuracy is None or not structure.has_structure:
        return
    yield accuracy_finding(material, found, structure.accuracy)
    is_two = len(found.classifier.classes) == 2
    finding = (
        (_rates(material, found) or _loadings(material, found))
        if is_two
        else _distances(material, found, structure.accuracy)
    )
    yield replace(finding, kind="structure", more="classes", needed=True)


def _by_strength(material: Material) -> list[Number]:
    numbers = sorted(material.structure.numbers, key=lambda it: -round(abs(float(it.coord[0])), 9))
    return [it for it in numbers if material.may_tell(it.variable)] or numbers


def _rates(material: Material, found: Discrimination) -> Finding | None:
    """One class's rate, by the measures that do most to tell the classes apart."""
    names, strongest = material.names, [it.variable for it in _by_strength(material)[:_MARKED]]
    # Nobody becomes less female as their bill grows, and classes that hardly overlap are best told by their averages.
    is_apart = material.structure.accuracy is not None and gain_of(material.structure.accuracy) > _APART
    is_kind = is_given(label := names.variable(found.variable)) or names_kinds(label) or is_place(label)
    if (is_apart or is_kind) and found.variable in material.groupings:
        gaps = told_gaps(material, material.questions, found.variable)
        finding = gap_finding(material, material.questions, gaps) if gaps else None
    else:
        finding = told_by(material, material.subject, strongest) if material.subject else None
        finding = finding and _with_others(material, found, _as_traits(material, finding))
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


def _with_others(material: Material, found: Discrimination, finding: Finding) -> Finding:
    """Where one measure is drawn alone, the others that differ too, or a weak rule would seem to dismiss them."""
    if not isinstance(finding.evidence, Breakdown) or finding.evidence.gaps[1:]:
        return finding
    told = finding.evidence.gaps[0]
    gaps = [it for it in _by_class(material, found) if it.question.name != told.by and it.low]
    gaps = sorted((it for it in gaps if is_plain(it.high, it.low or it.high, 2.5)), key=lambda it: -it.size)[:_MARKED]
    sides = {
        way: [
            material.names.in_sentence(it.question.name)
            for it in gaps
            if (it.high.group == told.overall.category) == own
        ]
        for way, own in (("higher", True), ("lower", False))
    }
    traits = [message(f"classes.trait.{way}", variables=own) for way, own in sides.items() if own]
    who = as_subject(material.names.among(found.variable, told.overall.category or ""))
    also = [message("classes.also", who=who, traits=traits)] * bool(traits)
    return replace(finding, sentences=[*finding.sentences, *also])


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
    classes, kept, confusion = found.classifier.classes, material.structure.axes.kept, confusion_of(found, accuracy)
    centres, named = found.classifier.centres, [material.names.group(found.variable, it) for it in classes]
    # Mistakes would not do: a large class draws them from all the others, however far.
    distances = np.linalg.norm(centres[:, None] - centres, axis=2).round(9) + np.diag([np.inf] * len(classes))
    first, second = map(int, np.unravel_index(distances.argmin(), distances.shape))
    nearest, following = np.sort(distances[np.triu_indices(len(classes), 1)])[:2]
    is_closest = following >= _CLEARLY * nearest
    pair = message("classes.closest" if is_closest else "classes.close", first=named[first], second=named[second])
    gaps, marks = distances.min(axis=1), _marks(material, found)
    alone, is_told = int(gaps.argmax()), bool(is_closest or nearest < _OVERLAP)
    is_apart = gaps[alone] >= max(_OVERLAP, _CLEARLY * np.sort(gaps)[-2])
    if kept > 1 and is_apart and confusion[alone, alone] >= FOUND * confusion[alone].sum():
        standing = message("classes.alone", group=named[alone])
        marks.sort(key=lambda it: it.values["group"] != material.names.answer(found.variable, classes[alone]))
        return Finding(standing, [*marks[:2], *[pair] * is_told], size=SIZE, evidence=OnMap("classes"))
    middle = int(np.where(np.isinf(distances), 0, distances).sum(axis=1).argmin())
    if len(classes) == _MARKED and not is_closest:
        one, other = (it for it in range(_MARKED) if it != middle)
        if distances[one, other] >= _IN_LINE * (nearest + following):
            headline = message("classes.between", group=named[middle], first=named[one], second=named[other])
            return _in_between(material, found, headline, classes[middle])
    if kept > 1 and (len(marks) == len(classes) or (marks[1:] and not is_told)):
        first_two = {
            f"{key}{at}": it.values[key] for at, it in enumerate(marks[:2], 1) for key in ("group", "variable")
        }
        return Finding(message("classes.marked", **first_two), marks, size=SIZE, evidence=OnMap("classes"))
    pair = pair if is_told else message("classes.distinct")
    finding = _two_apart(material, found, pair, {classes[first], classes[second]})
    return replace(finding, evidence=OnMap("classes")) if kept > 1 and not is_weak(accuracy) else finding


def _by_class(material: Material, found: Discrimination) -> list[Gap]:
    measures = (it for it in material.asked if it.kind == "mean" and not material.names.is_skewed(it.name))
    return list(
        filter(None, (gap_on(material.questions, it, None, found.variable, FEWEST_DESCRIBED) for it in measures))
    )


def _errors_apart(one: Cell, other: Cell) -> float:
    return round(abs(one.value - other.value) / math.hypot(one.se, other.se, 1e-12), 9)


def _two_apart(material: Material, found: Discrimination, headline: Message, pair: set[str]) -> Finding:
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


def _in_between(material: Material, found: Discrimination, headline: Message, middle: str) -> Finding:
    """The measure on which one class lies most plainly between the other two."""
    names, gaps = material.names, list[Gap]()
    for gap in _untold(material, found):
        if len(own := sorted(gap.cells, key=lambda it: -it.value)) == _MARKED and own[1].group == middle:
            size = min(_errors_apart(own[1], it) for it in own[::2])
            gaps.append(replace(gap, high=own[0], low=own[2], size=size, cells=own))
    if (widest := max(gaps, key=lambda it: it.size, default=None)) is None:
        return Finding(headline, [message("classes.map")], size=SIZE, evidence=OnMap("classes"))
    what, value = names.quantity(widest.question.name, None), figure_of(names, widest, widest.cells[1])
    sentence = message("classes.between.detail", what=what, value=value, **both_figures(names, widest))
    return Finding(headline, [sentence], size=SIZE, evidence=Breakdown([widest]), cells=widest.cells)


def _untold(material: Material, found: Discrimination) -> list[Gap]:
    """The widest gap has a finding of its own, which may quote a second measure."""
    gaps = told_gaps(material, material.questions, found.variable)
    widest = gap_finding(material, material.questions, gaps) if gaps else None
    told = labels_of([widest.headline, *widest.sentences]) if widest else []
    return [it for it in _by_class(material, found) if material.names.variable(it.question.name) not in told]


def _marks(material: Material, found: Discrimination) -> list[Message]:
    """For each class, the measure on which it is plainly above or below all the others. The widest first."""
    names, marks = material.names, dict[str | None, tuple[float, Message]]()
    for gap in _untold(material, found):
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
