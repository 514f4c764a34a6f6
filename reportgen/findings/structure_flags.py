"""The flags that say how far the axes and the map can be read."""

from collections.abc import Iterator

import numpy as np

from reportgen.analysis.axes.model import Horseshoe
from reportgen.analysis.results import Results
from reportgen.findings.model import Flag
from reportgen.findings.names import Names, subject_of
from reportgen.findings.nothing import all_passive, what_is_tested
from reportgen.methods.outliers import DOMINANT_CONTRIBUTION, SMALL_MASS
from reportgen.methods.points import Category
from reportgen.text.message import Message, message

ALMOST_ALONE = 0.8
"""The share of an axis from which one variable is said to make it."""
SIZE_CORRELATION = 0.1
_TOLD = 0.05


def no_structure(results: Results, names: Names) -> Iterator[Flag]:
    if all_passive(structure := results.structure):
        yield Flag("no_structure", "serious", [], [message("flag.no_structure.passive")])
    elif not structure.has_structure:
        cause = message(f"flag.no_structure.{what_is_tested(structure)}", p=float(structure.independence[1]["p"]))
        yield Flag("no_structure", "serious", [], [cause, message("flag.no_structure.advice")])


def dominant_row(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    if not (rows := structure.dominant):
        return
    subjects = [row.label or " ".join(filter(None, [row.file, f"line {row.line}"])) for row in rows]
    listed = [names.row(row) for row in rows]
    size = message(
        "flag.dominant_row.size" + ".before" * bool(structure.set_aside),
        row=listed[0],
        share=min(rows[0].contribution, 1.0),
        axis=rows[0].axis,
    )
    # A row may turn an axis while it lies near its middle.
    sentences = [message("flag.dominant_row", count=len(rows), rows=listed), *[size] * (rows[0].contribution >= _TOLD)]
    sentences += set_aside_sentences(names) or [message("flag.dominant_row.advice", count=len(rows))]
    yield Flag("dominant_row", "info" if structure.set_aside else "warning", subjects, sentences)


def set_aside_sentences(names: Names) -> list[Message]:
    structure = names.structure
    if structure.set_aside is None:
        return []
    sentences = [message("aside.done", count=len(structure.dominant))]
    for match in structure.set_aside.matches[:3]:
        shares = float(structure.set_aside.shares_before[match.axis - 1]), float(structure.axes.shares[match.match - 1])
        key = "aside.same" if match.is_same else "aside.gone"
        sentences.append(
            message(key, axis=match.axis, match=match.match, r=match.correlation, before=shares[0], after=shares[1])
        )
    return sentences


def dominant_variable(results: Results, names: Names) -> Iterator[Flag]:
    structure, found = results.structure, []
    for axis in range(structure.described):
        shares: dict[tuple[str, str | None], float] = {}
        for entry in structure.active:
            share = entry.contribution(axis)
            if structure.contingency:
                if isinstance(entry, Category) and entry.share < SMALL_MASS and share >= DOMINANT_CONTRIBUTION:
                    found.append((entry.variable, entry.category, axis + 1, share))
            elif names.traits.ranks_by_contribution or entry.cos2[axis] >= ALMOST_ALONE:
                shares[entry.variable, None] = shares.get((entry.variable, None), 0) + share
        if len(structure.model.coding.variables) > 1:
            found += [(*key, axis + 1, min(share, 1.0)) for key, share in shares.items() if share >= ALMOST_ALONE]
    if found:
        sentences = [
            message("flag.dominant_variable", variable=names.phrase(variable, category), axis=axis, share=share)
            for variable, category, axis, share in found
        ]
        first = any(axis == 1 for _, _, axis, _ in found) and names.traits.ranks_by_contribution
        subjects = list(dict.fromkeys(variable for variable, *_ in found))
        advice = message("flag.dominant_variable.advice")
        yield Flag("dominant_variable", "warning" if first else "info", subjects, [*sentences, advice])


def poorly_represented(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    poor = [it for it in structure.points if it.cos2[:2].sum() < names.traits.readable]
    if poor and structure.has_structure:
        listed = [names.phrase(it.variable, it.category) for it in poor]
        # With one axis kept, no map has the second.
        key = "flag.poorly_represented" + ".line" * (structure.axes.kept == 1)
        sentence = message(key, count=len(poor), points=listed, share=names.traits.readable)
        advice = message("flag.poorly_represented.advice", count=len(poor))
        yield Flag("poorly_represented", "info", list(map(subject_of, poor)), [sentence, advice])


def size_effect(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    if names.traits.has_size_effect and structure.has_structure and len(points := structure.active) > 2:
        signed = [np.copysign(np.sqrt(it.cos2[0]), it.coord[0]) for it in points]
        if min(signed) > SIZE_CORRELATION:
            yield Flag("size_effect", "info", [], [message("flag.size_effect"), message("flag.size_effect.advice")])


def horseshoe_sentence(found: Horseshoe) -> Message:
    axes = [found.curve_of, *(found.and_of or ())]
    return message("flag.horseshoe", axis=found.axis, count=len(axes), axes=axes)


def horseshoe(results: Results, names: Names) -> Iterator[Flag]:
    if (found := results.structure.horseshoes) and results.structure.has_structure:
        sentences = list(map(horseshoe_sentence, found))
        yield Flag(
            "horseshoe", "info", [f"axis {it.axis}" for it in found], [*sentences, message("flag.horseshoe.advice")]
        )


def unstable_axis(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    unstable = [it for it in structure.stability[: structure.described] if it.verdict == "unstable"]
    if unstable:
        axes = [it.axis for it in unstable]
        sentences = [message("flag.unstable_axis", count=len(axes), axes=axes), message("flag.unstable_axis.advice")]
        yield Flag("unstable_axis", "warning" if axes[0] <= 2 else "info", [f"axis {axis}" for axis in axes], sentences)
