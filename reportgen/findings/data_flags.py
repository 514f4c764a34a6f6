"""The flags that come from the data: blanks, repeats, and rare or small groups."""

from collections.abc import Collection, Iterator
from itertools import chain, product

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.results import Results
from reportgen.findings.dating import dated_text, needs_date
from reportgen.findings.model import Flag, Severity
from reportgen.findings.names import Names, subject_of
from reportgen.spec.listing import HIDDEN
from reportgen.tables.disclosure import Withheld
from reportgen.text.message import Message, message

RARE_DRIVER, RARE_DRIVER_SHARE = 0.05, 0.25
"""An answer under 5% that makes a quarter of an axis drives it."""
MANY_BLANKS = 0.2
LOW_EXPECTED_CELLS = 0.2
"""Cochran's rule: at most a fifth of the expected counts under 5, and none under 1."""

_MOST_SUSPECTS, _MOST_REDUNDANT = 6, 8


def rare_category(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    rare = [(it.name, level) for it in structure.model.coding.questions for level in it.rare]
    sentences, subjects = [], [f"{variable}: {level}" for variable, level in rare]
    if rare:
        sentences.append(message("flag.rare.passive", count=len(rare), answers=[names.phrase(*it) for it in rare]))
    small = [it for it in structure.categories("active") if it.share < RARE_DRIVER and names.traits.has_rare_answers]
    for it, axis in product(small, range(structure.described)):
        if it.contribution(axis) >= RARE_DRIVER_SHARE:
            answer, figures = names.phrase(it.variable, it.category), {"contribution": it.contribution(axis)}
            sentences.append(message("flag.rare.drives", answer=answer, axis=axis + 1, share=it.share, **figures))
            subjects.append(subject_of(it))
    if sentences:
        drives = len(subjects) > len(rare)
        sentences.append(message("flag.rare.drives.advice" if drives else "flag.rare.passive.advice"))
        yield Flag("rare_category", "warning" if drives else "info", list(dict.fromkeys(subjects)), sentences)


def redundant_variables(results: Results, names: Names) -> Iterator[Flag]:
    if sets := results.structure.redundant:
        sentences = [
            message("flag.redundant", variables=[names.in_sentence(it) for it in one]) for one in sets[:_MOST_REDUNDANT]
        ]
        reduced = results.structure.discrimination is not None
        sentences.append(message("flag.redundant.reduced" if reduced else "flag.redundant.advice"))
        yield Flag("redundant_variables", "info" if reduced else "warning", list(chain(*sets)), sentences)


def constant_variable(results: Results, names: Names) -> Iterator[Flag]:
    structure, pooled = results.structure, results.structure.model.coding.pools
    constant = [it.name for it in structure.model.coding.constant if it.name not in pooled]
    if constant := [name for name in constant if structure.measures[name].n]:
        listed = [names.in_sentence(name) for name in constant]
        sentences = [message(f"flag.constant{part}", count=len(listed), variables=listed) for part in ("", ".advice")]
        yield Flag("constant_variable", "info", constant, sentences)


def _treatments(structure: Structure, blanks: Collection[str]) -> list[Message]:
    coding, keys = structure.model.coding, []
    if any(name in blanks for name in coding.numeric):
        keys.append("iterative" if coding.imputer else "observed" if coding.skips_blanks else "mean")
    if any(question.name in blanks for question in coding.questions):
        as_category = structure.model.settings["missing"] == "category"
        keys.append("observed" if coding.skips_blanks else "category" if as_category else "passive")
    return [message(f"flag.missing.{key}") for key in dict.fromkeys(keys)]


def missing_values(results: Results, names: Names) -> Iterator[Flag]:
    structure, data, sentences = results.structure, results.data, []
    coding = structure.model.coding
    blanks = {it.name: 1 - structure.measures[it.name].answered for it in coding.variables}
    blanks = {name: share for name, share in blanks.items() if structure.measures[name].n < structure.sample.n}
    if blanks:
        worst = max(blanks, key=lambda name: round(blanks[name], 9))
        extent = message("flag.missing", count=len(blanks), variable=names.in_sentence(worst), share=blanks[worst])
        sentences += [
            dated_text(extent, results, names) if needs_date(results) else extent,
            *_treatments(structure, blanks),
        ]
    if pairs := structure.unlinked:
        first, second = map(names.in_sentence, pairs.example)
        sentences.append(message("flag.missing.unlinked", count=pairs.count, first=first, second=second))
    if unasked := [it.name for it in coding.constant if not structure.measures[it.name].n]:
        sentences.append(
            message("flag.missing.unasked", count=len(unasked), variables=list(map(names.in_sentence, unasked)))
        )
    worst_share = max(blanks.values(), default=0)
    for reason, key in (("blanks", "dropped"), ("unanswered", "crossed" if structure.contingency else "unanswered")):
        if count := data.left_out.get(reason):
            loss = message(f"flag.missing.{key}{'.counted' * data.counted}", count=count)
            # The verdict quotes the first sentence, which must be the gravest.
            sentences.insert(0 if count / data.read > worst_share else len(sentences), loss)
            worst_share = max(worst_share, count / data.read)
    if sentences:
        advice = [message("flag.missing.advice")] * bool(worst_share)
        severity: Severity = "warning" if worst_share >= MANY_BLANKS else "info"
        yield Flag("missing_values", severity, [*blanks, *unasked], sentences + advice)


def looks_missing(results: Results, names: Names) -> Iterator[Flag]:
    if suspects := results.suspects:
        sentences = [
            message(
                "flag.looks_missing" + ".rare" * (values == [HIDDEN]),
                count=len(values),
                values=values,
                variable=names.in_sentence(name),
            )
            for name, values in list(suspects.items())[:_MOST_SUSPECTS]
        ]
        if len(suspects) > _MOST_SUSPECTS:
            sentences.append(message("flag.looks_missing.more", count=len(suspects) - _MOST_SUSPECTS))
        yield Flag("looks_missing", "warning", list(suspects), [*sentences, message("flag.looks_missing.advice")])


def low_expected_counts(results: Results, names: Names) -> Iterator[Flag]:
    table = results.structure.contingency
    if table and (table.low_expected_share > LOW_EXPECTED_CELLS or table.lowest_expected < 1):
        sentence = message("flag.low_expected", share=table.low_expected_share, lowest=table.lowest_expected)
        yield Flag("low_expected_counts", "warning", [], [sentence, message("flag.low_expected.advice")])


def small_group(results: Results, names: Names) -> Iterator[Flag]:
    structure = results.structure
    pools = structure.model.coding.pools
    grouped = [name for name in pools if structure.contingency or structure.discrimination]
    withheld = [Withheld(name, [it for own in pools[name].values() for it in own], pooled=True) for name in grouped]
    withheld += results.description.withheld
    sentences = [
        message(
            f"flag.small.{'pooled' if it.pooled else 'hidden' if it.categories else 'withheld'}",
            variable=names.in_sentence(it.variable),
            categories=it.categories,
        )
        for it in withheld
    ]
    if answers := [names.in_sentence(name) for name in pools if name not in grouped]:
        sentences.append(message("flag.small.axes", variables=answers))
    subjects = list(dict.fromkeys([*pools, *(it.variable for it in withheld)]))
    if structure.segmentation and structure.segmentation.dissolved:
        sentences.append(message("flag.small.segments", count=structure.segmentation.dissolved))
        subjects.append("segments")
    for kind, values in (("waves", results.withheld_waves), ("splits", results.withheld_splits)):
        if values:
            sentences.append(message(f"flag.small.{kind}", count=len(values), values=values))
            subjects += values
    if sentences:
        rule = message("flag.small", size=max(structure.model.min_group, 1))
        sentences = [rule, *sentences, message("flag.small.advice")]
        yield Flag("small_group", "warning" if results.withheld_waves else "info", subjects, sentences)


def ill_conditioned(results: Results, names: Names) -> Iterator[Flag]:
    if (found := results.structure.discrimination) and (remedy := found.conditioning):
        cause = message("flag.ill_conditioned", condition=f"{remedy.condition:.1e}", limit=f"{remedy.limit:.1e}")
        done = message(f"flag.ill_conditioned.{remedy.remedy}", count=round(remedy.amount))
        yield Flag("ill_conditioned", "warning", [], [cause, done, message("flag.ill_conditioned.advice")])


def perfect_separation(results: Results, names: Names) -> Iterator[Flag]:
    if (found := results.structure.discrimination) and (axes := found.perfect_axes):
        points = results.structure.active
        shown = [axis - 1 for axis in axes if axis <= results.structure.shown]
        alone = [it.variable for it in points if it.cos2[shown].sum() > 1 - 1e-6]
        sentences = [message("flag.perfect", count=len(axes), axes=axes)]
        if alone:
            variables = [names.in_sentence(it) for it in alone]
            sentences.append(message("flag.perfect.column", count=len(alone), variables=variables))
        yield Flag("perfect_separation", "warning", alone, [*sentences, message("flag.perfect.advice")])
