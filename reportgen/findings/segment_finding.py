"""The segments on page 1: each one's name, size and trait, and the one that stands out."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np

from reportgen.findings.evidence import Parts
from reportgen.findings.gap_words import both_figures
from reportgen.findings.gaps import in_deviations, is_plain, widest_gaps
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, Finding
from reportgen.findings.questions import Question
from reportgen.findings.segment_traits import segment_traits
from reportgen.findings.segments import naming_trait, naming_traits, segment_name
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, Value, length_of, message

_SIZE, _MOST, _TOLD, _ROOM = 0.4, 8, 2, 60
Trait: TypeAlias = tuple[Cell, Cell]
"""A segment's figure, and everyone's."""


def segment_findings(material: Material) -> Iterator[Finding]:
    names, found, segments = material.names, material.structure.segmentation, material.results.description.segments
    if found is None or len(segments) < 2 or not material.structure.has_structure:
        return
    # Cuts through a continuum, at a number that nobody chose, are no news.
    if not found.clear and not found.names and material.spec.segments == "auto":
        return
    traits = {it.segment: _traits(material, it.segment) for it in segments}
    largest, clear = max(segments, key=lambda it: it.share), [it for it in segments if it.segment in found.clear]

    def lead(number: int) -> float:
        return round(sum(in_deviations(own.value - whole.value, whole) for own, whole in traits[number]), 9)

    striking = max([it for it in clear if it is not largest] or segments, key=lambda it: lead(it.segment))
    key = "distinct" if len(clear) == len(segments) else "one_clear" if striking.segment in found.clear else "gradual"
    values: dict[str, Value] = {"subjects": names.subjects, "count": len(segments), "share": striking.share}
    name = segment_name(names, striking.segment)
    key_of_name = "segments.striking" + ".named" * (str(striking.segment) in found.names)
    sentences = [message(key_of_name, name=name, **values)] * (key != "one_clear" or key_of_name.endswith("named"))
    sentences += [_trait(material, *it) for it in traits[striking.segment][:1]]
    sentences += _who(material, striking.segment) + _moves(material)
    sentences += [message("segments.gradual")] * (found.separation == "continuum")
    parts = [
        (segment_name(names, it.segment), it.share, _words(material, it.segment, traits[it.segment])) for it in segments
    ]
    evidence = Parts(material.latest(message("measured.segments")), sorted(parts, key=lambda it: -it[1])[:_MOST])

    headline, needed = message(f"segments.headline.{key}", **values), bool(found.names or (clear and len(segments) > 2))
    quoted = [own for own, _ in traits[striking.segment][:1]]
    size = _SIZE if found.clear or all(_reads_well(material, it.segment) for it in segments) else FILLER
    yield Finding(headline, sentences, "segments", size, evidence, "segments", quoted, needed=needed)


def _reads_well(material: Material, number: int) -> bool:
    """A name that was made of a "No" or of a middle answer tells a manager little."""
    asked = material.questions.all
    return all(name not in asked or it in asked[name].quoted for name, it in naming_traits(material.names, number))


def _trait(material: Material, own: Cell, whole: Cell) -> Message:
    names, (variable, category) = material.names, own.key[:2]
    figures = {"here": names.value(own), "there": names.value(whole)}
    if own.is_share and names.is_asked(variable, category):
        return message("segments.does", does=names.does(variable, category or ""), **figures)
    return message("segments.trait", what=names.quantity(variable, category), **figures)


def _traits(material: Material, number: int) -> list[Trait]:
    """The one that it is named for comes first."""
    names, questions = material.names, material.questions
    named = naming_trait(names, number)
    cells = [questions.cell(*named, questions.segment, str(number))] if named else []
    cells += sorted(segment_traits(names, number, _MOST), key=lambda it: names.is_skewed(it.variable))
    found: dict[str, Trait] = {}
    for cell in filter(None, cells):
        if material.may_tell(cell.variable) and (overall := questions.cell(cell.variable, cell.category)):
            found.setdefault(cell.variable, (cell, overall))
    return list(found.values())[:_TOLD]


def _who(material: Material, number: int) -> list[Message]:
    """The grouping, among those that did not make the segments, in which its share differs most."""
    names, segment = material.names, Question(material.questions.segment or "", "nominal", quoted=(str(number),))
    gaps = [
        gap
        for by in material.groupings
        if by not in material.active
        for gap in widest_gaps(material.questions, by, [segment])
    ]
    gap = max((it for it in gaps if it.low and is_plain(it.high, it.low)), key=lambda it: it.size, default=None)
    return [message("segments.who", **both_figures(names, gap))] if gap else []


def _words(material: Material, number: int, traits: Sequence[Trait]) -> Text:
    """Its most typical members where rows have names, or else its traits in figures."""
    names, rows, found = material.names, material.named_rows, material.structure.segmentation
    if rows and found:
        distances = np.linalg.norm(rows.coords[: found.centres.shape[1]].T[:, None] - found.centres, axis=2).round(9)
        own = sorted(np.flatnonzero(distances.argmin(axis=1) == number - 1), key=lambda at: distances[at, number - 1])
        return message("segments.tile.members", rows=[rows.labels[at] for at in own[:2]]) if own else ""
    parts = [
        message(
            "segments.tile" + ".share" * own.is_share,
            label=names.figure_label(*own.key[:2]),
            here=names.value(own),
            there=names.value(whole),
        )
        for own, whole in traits
    ]
    return (
        message("segments.tile.both", first=parts[0], second=parts[1])
        if parts[1:] and length_of(parts) <= _ROOM
        else next(iter(parts), "")
    )


def _moves(material: Material) -> list[Message]:
    comparison = material.results.comparison
    moved = (
        sorted((it for it in comparison.segments if it.is_real), key=lambda it: -abs(it.difference))
        if comparison
        else []
    )
    return [
        message(
            f"segments.{'grew' if it.difference > 0 else 'shrank'}",
            name=material.names.label(it.variable or "", it.category),
            before=it.before,
            after=it.after,
            since=material.names.wave(comparison.before) if comparison else "",
        )
        for it in moved[:1]
    ]
