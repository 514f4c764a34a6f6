"""The segments on page 1: each one's name, size and trait, and the one that stands out."""

from collections.abc import Iterator

import numpy as np

from reportgen.findings.evidence import Parts, Text
from reportgen.findings.gaps import in_deviations
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.segments import naming_trait, segment_name, segment_traits
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, message

_SIZE, _MOST = 0.4, 8


def segment_findings(material: Material) -> Iterator[Finding]:
    names, found, segments = material.names, material.structure.segmentation, material.results.description.segments
    if found is None or len(segments) < 2 or not material.structure.has_structure:
        return
    traits = {it.segment: _trait(material, it.segment) for it in segments}
    largest, clear = max(segments, key=lambda it: it.share), [it for it in segments if it.segment in found.clear]

    def lead(number: int) -> float:
        pair = traits[number]
        return in_deviations(pair[0].value - pair[1].value, pair[1]) if pair else 0

    striking = max([it for it in clear if it is not largest] or segments, key=lambda it: round(lead(it.segment), 9))
    key = "distinct" if len(clear) == len(segments) else "one_clear" if striking.segment in found.clear else "gradual"
    headline = message(f"segments.headline.{key}", subjects=names.subjects, count=len(segments), share=striking.share)
    sentences = [
        message(
            "segments.largest", name=segment_name(names, largest.segment), share=largest.share, subjects=names.subjects
        )
    ]
    if pair := traits[striking.segment]:
        if striking is not largest:
            key = "segments.clear" if key == "one_clear" else "segments.striking"
            sentences.append(message(key, name=segment_name(names, striking.segment), share=striking.share))
        sentences.append(_figures(material, *pair))
    sentences += [message("segments.gradual")] * (found.separation == "continuum") + _moves(material)
    parts = [
        (segment_name(names, it.segment), it.share, _words(material, it.segment, traits[it.segment])) for it in segments
    ]
    evidence = Parts(material.latest(message("measured.segments")), sorted(parts, key=lambda it: -it[1])[:_MOST])
    yield Finding(headline, sentences, "segments", _SIZE, evidence, "segments", needed=True)


def _trait(material: Material, number: int) -> tuple[Cell, Cell] | None:
    """Its leading trait, and the same figure for everyone."""
    names = material.names
    named = naming_trait(names, number)
    cells = [material.questions.cell(*named, material.questions.segment, str(number))] if named else []
    cells += sorted(segment_traits(names, number, _MOST), key=lambda it: names.is_skewed(it.variable))
    cell = next((it for it in cells if it and material.may_tell(it.variable)), None)
    overall = cell and material.questions.cell(cell.variable, cell.category)
    return (cell, overall) if cell and overall else None


def _figures(material: Material, cell: Cell, overall: Cell) -> Message:
    names = material.names
    figures = {"here": names.value(cell), "there": names.value(overall)}
    if cell.is_share:
        return message("segments.share", does=names.does(cell.variable, cell.category or ""), **figures)
    return message("segments.value", what=names.quantity(cell.variable, cell.category), **figures)


def _words(material: Material, number: int, pair: tuple[Cell, Cell] | None) -> Text:
    """Its most typical members where rows have names, or else its trait in figures."""
    names, rows, found = material.names, material.named_rows, material.structure.segmentation
    if rows and found:
        distances = np.linalg.norm(rows.coords[: found.centres.shape[1]].T[:, None] - found.centres, axis=2).round(9)
        own = sorted(np.flatnonzero(distances.argmin(axis=1) == number - 1), key=lambda at: distances[at, number - 1])
        return message("segments.tile.members", rows=[rows.labels[at] for at in own[:2]]) if own else ""
    if pair is None:
        return ""
    cell, overall = pair
    is_named = cell.key[:2] == naming_trait(names, number)
    key = "segments.tile" + (".share" if cell.is_share else ".mean") * is_named
    label = names.figure_label(cell.variable, cell.category)
    return message(key, label=label, here=names.value(cell), there=names.value(overall))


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
