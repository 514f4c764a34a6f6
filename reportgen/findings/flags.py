"""The flags that come from the data and the structure. Each check is a function, listed at the end."""

from collections.abc import Callable, Iterator

import numpy as np

from reportgen.analysis.results import Results
from reportgen.findings.model import SEVERITIES, Flag
from reportgen.findings.names import Names, subject_of
from reportgen.findings.wave_flags import WAVE_CHECKS
from reportgen.message import Message, message
from reportgen.methods.outliers import SMALL_LINE, SMALL_LINE_SHARE

ALMOST_ALONE = 0.8
"""The share of an axis from which one variable is said to make it."""
SIZE_CORRELATION = 0.1
RARE_DRIVER, RARE_DRIVER_SHARE = 0.05, 0.25
"""An answer under 5% that makes a quarter of an axis drives it."""
MANY_BLANKS = 0.2
LOW_EXPECTED_CELLS = 0.2
"""Cochran's rule: at most a fifth of the expected counts under 5, and none under 1."""

Check = Callable[[Results, Names], Iterator[Flag]]


def _no_structure(results: Results, names: Names) -> Iterator[Flag]:
    if not results.structure.has_structure:
        name, test = results.structure.independence
        key = "classes" if name == "wilks" else "table" if results.structure.contingency else "variables"
        yield Flag(
            "no_structure",
            "serious",
            [],
            [message(f"flag.no_structure.{key}", p=float(test["p"])), message("flag.no_structure.advice")],
        )


def _dominant_row(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    if not (rows := structure.dominant):
        return
    subjects = [row.label or " ".join(filter(None, [row.file, f"line {row.line}"])) for row in rows]
    listed = [names.row(row) for row in rows]
    sentences = [
        message("flag.dominant_row", count=len(rows), rows=listed),
        message("flag.dominant_row.size", row=listed[0], share=min(rows[0].contribution, 1.0), axis=rows[0].axis),
    ]
    if structure.set_aside is None:
        yield Flag(
            "dominant_row", "warning", subjects, [*sentences, message("flag.dominant_row.advice", count=len(rows))]
        )
    else:
        yield Flag("dominant_row", "info", subjects, [*sentences, *set_aside_sentences(names)])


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


def _dominant_variable(results: Results, names: Names) -> Iterator[Flag]:
    structure, found = results.structure, []
    points = structure.points("active")
    for axis in range(structure.described):
        shares: dict[tuple[str, str | None], float] = {}
        for entry in points:
            assert entry.contrib is not None and entry.cos2 is not None
            share = float(entry.contrib[axis]) / 100
            if structure.contingency:
                small = (entry.share or 0) < SMALL_LINE and share >= SMALL_LINE_SHARE
                found += [(entry.variable, entry.category, axis + 1, share)] * small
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
        yield Flag(
            "dominant_variable",
            "warning" if first else "info",
            subjects,
            [*sentences, message("flag.dominant_variable.advice")],
        )


def _rare_category(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    rare = [(it.name, level) for it in structure.model.coding.questions for level in it.rare]
    drivers = [
        (entry, axis)
        for entry in structure.points("active")
        if entry.share is not None and entry.share < RARE_DRIVER and names.traits.has_rare_answers
        for axis in range(structure.described)
        if entry.contrib is not None and entry.contrib[axis] >= 100 * RARE_DRIVER_SHARE
    ]
    sentences = [message("flag.rare.passive", count=len(rare), answers=[names.phrase(*it) for it in rare])] * bool(rare)
    for entry, axis in drivers:
        assert entry.contrib is not None
        figures = {"share": entry.share or 0.0, "contribution": float(entry.contrib[axis]) / 100}
        sentences.append(
            message("flag.rare.drives", answer=names.phrase(entry.variable, entry.category), axis=axis + 1, **figures)
        )
    if sentences:
        subjects = [f"{variable}: {level}" for variable, level in rare] + [subject_of(entry) for entry, _ in drivers]
        advice = message("flag.rare.drives.advice" if drivers else "flag.rare.passive.advice")
        yield Flag(
            "rare_category", "warning" if drivers else "info", list(dict.fromkeys(subjects)), [*sentences, advice]
        )


def _poorly_represented(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    points = structure.points("active") + (structure.contingency.rows if structure.contingency else [])
    poor = [it for it in points if it.cos2 is not None and it.cos2[:2].sum() < names.traits.readable]
    if poor and structure.has_structure:
        listed = [names.phrase(it.variable, it.category) for it in poor]
        sentence = message("flag.poorly_represented", count=len(poor), points=listed, share=names.traits.readable)
        yield Flag(
            "poorly_represented",
            "info",
            list(map(subject_of, poor)),
            [sentence, message("flag.poorly_represented.advice", count=len(poor))],
        )


def _size_effect(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    if names.traits.has_size_effect and structure.has_structure and len(points := structure.points("active")) > 2:
        signed = [
            np.copysign(np.sqrt(it.cos2[0]), it.coord[0])
            for it in points
            if it.cos2 is not None and it.coord is not None
        ]
        if min(signed) > SIZE_CORRELATION:
            yield Flag("size_effect", "info", [], [message("flag.size_effect"), message("flag.size_effect.advice")])


def _horseshoe(results: Results, names: Names) -> Iterator[Flag]:
    if (found := results.structure.horseshoes) and results.structure.has_structure:
        sentences = [message("flag.horseshoe", axis=it.axis, first=it.curve_of) for it in found]
        yield Flag(
            "horseshoe", "info", [f"axis {it.axis}" for it in found], [*sentences, message("flag.horseshoe.advice")]
        )


def _unstable_axis(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    unstable = [it for it in structure.stability[: structure.described] if it.verdict == "unstable"]
    if unstable:
        axes = [it.axis for it in unstable]
        sentences = [message("flag.unstable_axis", count=len(axes), axes=axes), message("flag.unstable_axis.advice")]
        yield Flag("unstable_axis", "warning" if axes[0] <= 2 else "info", [f"axis {axis}" for axis in axes], sentences)


def _redundant_variables(results: Results, names: Names) -> Iterator[Flag]:
    if sets := results.structure.redundant:
        sentences = [message("flag.redundant", variables=[names.in_sentence(it) for it in one]) for one in sets[:8]]
        advice = message("flag.redundant.reduced" if results.structure.discrimination else "flag.redundant.advice")
        yield Flag(
            "redundant_variables",
            "info" if results.structure.discrimination else "warning",
            [it for one in sets for it in one],
            [*sentences, advice],
        )


def _constant_variable(results: Results, names: Names) -> Iterator[Flag]:
    if constant := [column.name for column in results.structure.model.coding.constant]:
        listed = [names.in_sentence(name) for name in constant]
        sentences = [message(f"flag.constant{part}", count=len(listed), variables=listed) for part in ("", ".advice")]
        yield Flag("constant_variable", "info", constant, sentences)


def _missing_values(results: Results, names: Names) -> Iterator[Flag]:
    structure, sentences = results.structure, []
    coding = structure.model.coding
    blanks = {it.name: 1 - structure.measures[it.name].answered for it in coding.variables}
    blanks = {name: share for name, share in blanks.items() if structure.measures[name].n < structure.sample.n}
    dropped = results.data.left_out.get("blanks", 0)
    if blanks:
        worst = max(blanks, key=lambda name: round(blanks[name], 9))
        sentences.append(
            message("flag.missing", count=len(blanks), variable=names.in_sentence(worst), share=blanks[worst])
        )
        rule = structure.model.settings["missing"]
        if not blanks.keys().isdisjoint(coding.numeric):
            sentences.append(message("flag.missing.iterative" if coding.imputer else "flag.missing.mean"))
        if any(question.name in blanks for question in coding.questions):
            sentences.append(message("flag.missing.category" if rule == "category" else "flag.missing.passive"))
    if dropped:
        sentences.append(message("flag.missing.dropped", count=dropped))
    if sentences:
        many = max([*blanks.values(), dropped / results.data.read]) >= MANY_BLANKS
        yield Flag(
            "missing_values", "warning" if many else "info", list(blanks), [*sentences, message("flag.missing.advice")]
        )


def _looks_missing(results: Results, names: Names) -> Iterator[Flag]:
    if suspects := results.suspects:
        sentences = [
            message("flag.looks_missing", count=len(values), values=values, variable=names.in_sentence(name))
            for name, values in list(suspects.items())[:6]
        ]
        sentences += [message("flag.looks_missing.more", count=len(suspects) - 6)] * (len(suspects) > 6)
        yield Flag("looks_missing", "warning", list(suspects), [*sentences, message("flag.looks_missing.advice")])


def _low_expected_counts(results: Results, names: Names) -> Iterator[Flag]:
    table = results.structure.contingency
    if table and (table.low_expected_share > LOW_EXPECTED_CELLS or table.lowest_expected < 1):
        sentence = message("flag.low_expected", share=table.low_expected_share, lowest=table.lowest_expected)
        yield Flag("low_expected_counts", "warning", [], [sentence, message("flag.low_expected.advice")])


def _small_group(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    sentences = [
        message("flag.small.pooled", variable=names.in_sentence(it.variable), categories=it.categories)
        if it.pooled
        else message("flag.small.withheld", variable=names.in_sentence(it.variable))
        for it in structure.withheld
    ]
    subjects = [it.variable for it in structure.withheld]
    if structure.segmentation and structure.segmentation.dissolved:
        sentences.append(message("flag.small.segments", count=structure.segmentation.dissolved))
        subjects.append("segments")
    for kind, values in (("waves", results.withheld_waves), ("splits", results.withheld_splits)):
        sentences += [message(f"flag.small.{kind}", count=len(values), values=values)] * bool(values)
        subjects += values
    if sentences:
        rule = message("flag.small", size=max(structure.model.min_group, 1))
        yield Flag(
            "small_group",
            "warning" if results.withheld_waves else "info",
            subjects,
            [rule, *sentences, message("flag.small.advice")],
        )


def _conditioning(results: Results, names: Names) -> Iterator[Flag]:
    if (found := results.structure.discrimination) is None:
        return
    if remedy := found.conditioning:
        cause = message("flag.ill_conditioned", condition=f"{remedy.condition:.1e}", limit=f"{remedy.limit:.1e}")
        done = message(f"flag.ill_conditioned.{remedy.remedy}", count=round(remedy.amount))
        yield Flag("ill_conditioned", "warning", [], [cause, done, message("flag.ill_conditioned.advice")])
    if axes := found.perfect_axes:
        points = results.structure.points("active")
        shown = [axis - 1 for axis in axes if axis <= results.structure.shown]
        alone = [it.variable for it in points if it.cos2 is not None and it.cos2[shown].sum() > 1 - 1e-6]
        sentences = [message("flag.perfect", count=len(axes), axes=axes)]
        sentences += [
            message("flag.perfect.column", count=len(alone), variables=[names.in_sentence(it) for it in alone])
        ] * bool(alone)
        yield Flag("perfect_separation", "warning", alone, [*sentences, message("flag.perfect.advice")])


CHECKS: tuple[Check, ...] = (
    _no_structure,
    *WAVE_CHECKS,
    _dominant_row,
    _unstable_axis,
    _dominant_variable,
    _rare_category,
    _conditioning,
    _looks_missing,
    _low_expected_counts,
    _redundant_variables,
    _missing_values,
    _constant_variable,
    _size_effect,
    _horseshoe,
    _poorly_represented,
    _small_group,
)


def raise_flags(results: Results, names: Names) -> list[Flag]:
    """The most severe first."""
    flags = [flag for check in CHECKS for flag in check(results, names)]
    return sorted(flags, key=lambda flag: SEVERITIES.index(flag.severity))
