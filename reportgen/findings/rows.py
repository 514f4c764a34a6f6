"""Named rows: who is at each end, and who stands far apart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from reportgen.analysis.describe.cloud import NamedRows
from reportgen.core.arrays import Floats
from reportgen.findings.directions import STRONG, WEAK, Direction, main_direction
from reportgen.findings.evidence import OnMap, Ranked, Ranking
from reportgen.findings.labels import Text
from reportgen.findings.likeness import closest_to, correlation
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, FIRST, Finding
from reportgen.findings.names import SIDES
from reportgen.text.message import SHORT_TIMES, Amount, Message, length_of, message

_FAR, _FAR_FROM_NEXT = 2.5, 1.0
"""Standard deviations from the median, and from the nearest of the others."""
_MOST_BLANK, _GUIDES, _CENTRAL, _LISTED, _TWO_NAMES = 0.25, 0.5, 0.4, 5, 44
_MOST_APART, _DRAWN, _AT_EACH_END, _MOST_MAPPED, _SUBJECT = 4, 6, 3, 30, 1.3
Measure: TypeAlias = tuple[str, Floats]
"""A column, and each row's value."""


def named_rows_of(material: Material) -> NamedRows | None:
    """If there are enough to be ranked. A bare number takes its column's name."""
    if (rows := material.named_rows) is None or len(rows.labels) < 4:
        return None
    if all(it.isdecimal() for it in rows.labels):
        return replace(rows, labels=[f"{material.spec.dataset.label} {it}" for it in rows.labels])
    return rows


def is_ranked(material: Material, rows: NamedRows, name: str) -> bool:
    """Whether it is a number on which the rows differ, and more than a yes or a no."""
    mean = material.questions.cell(name, None)
    return bool(mean and mean.sd) and name in rows.variables and not material.names.is_indicator(name)


def row_findings(material: Material) -> Iterator[Finding]:
    structure, rows, outcome = material.structure, named_rows_of(material), material.spec.report.outcome
    if rows is None or structure.discrimination:
        return
    if outcome and material.may_tell(outcome) and is_ranked(material, rows, outcome):
        yield _with_unranked(material, replace(range_finding(material, rows, outcome), size=FIRST, needed=True))
    elif structure.has_structure:
        yield _with_unranked(material, _ends(material, rows, main_direction(material)))
    yield from _apart(material, rows)
    if structure.set_aside and (aside := [it.label for it in structure.dominant if it.label]):
        headline = message("rows.aside", count=len(aside), rows=aside)
        yield Finding(headline, [message("rows.aside.detail", count=len(aside))], "rows", FIRST, more="cautions")


def _with_unranked(material: Material, finding: Finding) -> Finding:
    """A supplementary row may lie beyond both ends. Those that dominate have a finding of their own."""
    count = material.results.data.supplementary * (not material.structure.set_aside)
    return replace(finding, sentences=[*finding.sentences, *[message("rows.unranked", count=count)] * bool(count)])


def _ends(material: Material, rows: NamedRows, direction: Direction | None) -> Finding:
    axis = direction.axis if direction else 0
    heavier = sum(float(it.coord[axis]) for it in material.structure.numbers)
    sign = direction.sign if direction else 1 if heavier >= 0 else -1
    # A row with many blanks owes its place to few of its own figures.
    active = rows.values[[it in material.active for it in rows.variables]]
    is_known = np.isnan(active).sum(axis=0) <= _MOST_BLANK * len(active)
    ranked = np.argsort(-(sign * rows.coords[axis]).round(9), kind="stable")
    order = (ranked[is_known[ranked]] if is_known.sum() > 3 else ranked).tolist()
    along = direction.side(1, WEAK) if direction else []
    measures = _telling(material, rows, axis, sign, order)
    is_overall = direction and len(along) >= max(0.7 * len(direction.loadings), 3) and not direction.side(-1, WEAK)
    # A score made of unlike measures, such as fat and fibre, would rank the rows on nothing that a reader knows.
    finding = (_by_average(material, rows, along, len(order)) if is_overall else None) or _opposites(
        material, rows, order, measures, axis, sign
    )
    sentences = [*finding.sentences, *[message("rows.known")] * (len(order) < len(rows.labels) and not finding.topics)]
    # How the subject stands is told before what goes with it.
    size = FIRST if finding.topics and material.declared_subject else 1.0
    return replace(finding, sentences=sentences, kind="rows", size=size, more=finding.more or "structure", needed=True)


def _figures(material: Material, rows: NamedRows, order: list[int], measures: Sequence[Measure]) -> list[Message]:
    names, ends = material.names, {"first": rows.labels[order[0]], "second": rows.labels[order[-1]]}
    return [
        message(
            "rows.figures" + ".also" * bool(at),
            variable=names.variable(name),
            here=names.exact(name, float(line[order[0]])),
            there=names.exact(name, float(line[order[-1]])).briefly(),
            **ends,
        )
        for at, (name, line) in enumerate(measures)
    ]


def _by_average(material: Material, rows: NamedRows, along: Sequence[str], known: int) -> Finding | None:
    """For measures that share a scale, unless blanks leave fewer rows with an average than are `known`."""
    # A unit in common is a surer sign than like averages are, so fewer measures will do.
    has_unit = bool(material.structure.variables[along[0]].unit)
    is_alike = material.share_a_scale(along, fewest=3) if has_unit else material.share_a_scale(along)
    if not (is_alike and set(along) <= set(rows.variables)):
        return None
    names, means = material.names, rows.values[[it in along for it in rows.variables]].mean(axis=0).round(9)
    if len(order := _highest_first(means)) != known:
        return None
    taken = list(map(names.in_sentence, along)) if len(along) <= _LISTED else message("rows.measures", count=len(along))
    amount = partial(names.amount, along[0])
    high, low, median = (amount(float(it)) for it in (means[order[0]], means[order[-1]], np.nanmedian(means)))
    sentences = [message("rows.average.detail", measures=taken, high=high, low=low, median=median)]
    measures = [it.name for it in material.asked if it.kind == "mean" and it.name in material.active]
    if left_out := [names.in_sentence(it) for it in measures if it not in along]:
        sentences.append(message("rows.left_out", count=len(left_out), variables=left_out))
    caption = material.latest(message("measured.average", measures=message("rows.measures", count=len(along))))
    printed = means.round(high.decimals)
    top, bottom = ([rows.labels[it] for it in order if printed[it] == printed[order[end]]] for end in (0, -1))
    headline = message(
        "rows.average", count=len(top), top=_at_an_end(material, top), bottom=_at_an_end(material, bottom)
    )
    return Finding(
        headline,
        sentences,
        evidence=Ranking(caption, _bars(material, rows, means, amount, order), Ranked(message("name.median"), median)),
    )


def _opposites(
    material: Material, rows: NamedRows, order: list[int], measures: Sequence[Measure], axis: int, sign: int
) -> Finding:
    """On the map where the rows are few enough to be named. Otherwise one measure's own range comes first."""
    names, each = material.names, min(_AT_EACH_END, len(order) // 2)
    top, bottom = ([rows.labels[it] for it in own[:each]] for own in (order, order[::-1]))
    headline, sentences = (
        message("rows.opposite", top=top[0], bottom=bottom[0]),
        _figures(material, rows, order, measures),
    )
    lines, subject = dict(zip(rows.variables, rows.values, strict=True)), material.declared_subject
    central = {it.variable for it in material.structure.numbers if it.cos2[axis] > _CENTRAL}
    if material.opens_with_outcome and len(order) > _MOST_MAPPED and any(map(material.is_subject, central)):
        subject = material.subject
    is_few = material.structure.described > 1 and len(rows.labels) == len(order) <= _MOST_MAPPED
    if not measures or (is_few and not (subject and subject.name in lines)):
        if not measures:
            first, second = (names.quoted_end(axis + 1, it) for it in SIDES[::-sign])
            sentences = [message("rows.leans", top=top[0], bottom=bottom[0], first=first, second=second)]
        alike = [message("rows.alike", top=top[1:], bottom=bottom[1:], first=top[0], second=bottom[0])] * (each > 2)
        alone = _alone(material, rows, measures[0], order) if measures else []
        sentences = [sentences[0], *alone] if alone else [*sentences, *alike]
        return Finding(headline, sentences, evidence=OnMap("rows", [*top, *bottom]))
    return range_finding(material, rows, subject.name if subject and subject.name in lines else measures[0][0])


def range_finding(material: Material, rows: NamedRows, name: str) -> Finding:
    """Who is highest on one measure, and who lowest."""
    names, lines = material.names, dict(zip(rows.variables, rows.values, strict=True))
    ranked = _highest_first(lines[name])
    ends = ranked[0], ranked[-1]
    high, low = (names.exact(name, float(lines[name][it])) for it in ends)
    top, bottom = ([rows.labels[it] for it in ranked if lines[name][it] == lines[name][end]] for end in ends)
    median = names.exact(name, float(np.nanmedian(lines[name])))
    figures = message("rows.range.detail", high=high, low=low.briefly(), median=median.briefly())
    highest, lowest = (_at_an_end(material, it) for it in (top, bottom))
    key = "rows.range" + ".top" * (lowest.key == "rows.tied" != highest.key)
    bars = _bars(material, rows, lines[name], partial(names.exact, name), ranked)
    evidence = Ranking(material.latest(names.in_sentence(name)), bars, Ranked(message("name.median"), median))
    return Finding(
        message(key, variable=names.variable(name), top=highest, bottom=lowest, count=len(top)),
        [figures, *_beside(material, rows, name, ends) * (len(top) == len(bottom) == 1)],
        "rows",
        evidence=evidence,
        more="answers",
        topics=frozenset([("range", name)]),
    )


def _at_an_end(material: Material, labels: list[str]) -> Message:
    """Where many share it, none of them is named."""
    if not labels[1:] or (not labels[2:] and length_of(labels) <= _TWO_NAMES):
        return message("name.list", items=[message("name.quoted", text=it) for it in labels])
    return message("rows.tied", count=len(labels), subjects=material.names.subjects)


def _alone(material: Material, rows: NamedRows, measure: Measure, order: list[int]) -> list[Message]:
    """The two ends of an axis would be taken for those of the measure that is quoted."""
    (name, line), ranked = measure, _highest_first(measure[1])
    if {line[ranked[0]], line[ranked[-1]]} == {line[order[0]], line[order[-1]]}:
        return []
    high, low = (material.names.exact(name, line.item(ranked[at])) for at in (0, -1))
    top, bottom = (
        next(it for it in (order[0], order[-1], end) if line[it] == line[end]) for end in (ranked[0], ranked[-1])
    )
    ends = {"top": rows.labels[top], "bottom": rows.labels[bottom]}
    return [message("rows.alone", variable=material.names.variable(name), high=high, low=low.briefly(), **ends)]


def _beside(material: Material, rows: NamedRows, name: str, ends: tuple[int, int]) -> list[Message]:
    """How the two ends stand on the measure that goes most closely with it, and may be the reason."""
    lines = dict(zip(rows.variables, rows.values, strict=True))
    if (other := closest_to(material, name)) is None or other not in lines:
        return []
    first, last = (float(lines[other][it]) for it in ends)
    if not (first - last) * (correlation(material, name, other) or 0) > 0:
        return []
    figures = {"here": material.names.exact(other, first), "there": material.names.exact(other, last).briefly()}
    return [message("rows.beside", variable=material.names.variable(other), **figures)]


def _telling(material: Material, rows: NamedRows, axis: int, sign: int, order: list[int]) -> list[Measure]:
    """The measure that follows the axis most closely, and the one that most runs against it, or else the next."""
    numbers = [it for it in material.structure.numbers if it.variable in rows.variables]
    # A total or an outcome says best what the two ends mean.
    guides = [
        it for it in material.names.description.numbers if it.variable in rows.variables and it.cos2[axis] > _GUIDES
    ]
    lines = dict(zip(rows.variables, rows.values, strict=True))
    steps = {name: line[order[0]] - line[order[-1]] for name, line in lines.items() if material.may_tell(name)}
    numbers = [it for it in numbers if steps.get(it.variable, 0) * sign * it.coord[axis] > 0]
    numbers.sort(key=lambda it: -round(float(it.cos2[axis]) * (_SUBJECT if material.is_subject(it.variable) else 1), 9))
    against = [it for it in numbers if it.coord[axis] * numbers[0].coord[axis] < 0 and it.cos2[axis] > STRONG**2]
    told = dict.fromkeys(
        it.variable
        for it in [
            *(it for it in guides[:1] if not np.isnan(steps.get(it.variable, np.nan))),
            *numbers[:1],
            *against,
            *numbers[1:],
        ]
    )
    return [(name, lines[name]) for name in told][:2]


def _highest_first(line: Floats) -> list[int]:
    """The rows that have a value."""
    return [it for it in np.argsort(-line, kind="stable").tolist() if not np.isnan(line[it])]


def _bars(
    material: Material, rows: NamedRows, line: Floats, amount: Callable[[float], Amount], order: list[int]
) -> list[Ranked]:
    """The first few rows of an order, and the last few. Of more that share an end, none is singled out."""
    each, bars = min(_AT_EACH_END, len(order) // 2), list[Ranked]()
    for end, run, last in (("highest", order[:each], order[0]), ("lowest", order[-each:], order[-1])):
        named: list[tuple[Text, int]] = [(rows.labels[it], it) for it in run]
        if (count := int(np.count_nonzero(line == line[last]))) > each:
            named = [(message("rows.tied", count=count, subjects=material.names.subjects), last)]
        heading = message(f"rows.range.{end}")
        bars += [
            Ranked(label, amount(line.item(it)), heading="" if at else heading) for at, (label, it) in enumerate(named)
        ]
    return bars


def _apart(material: Material, rows: NamedRows) -> Iterator[Finding]:
    """The few rows that lie beyond a clear gap on some measure. The widest such gap is told."""
    names, found = material.names, []
    for variable, line in zip(rows.variables, rows.values, strict=True):
        known = np.flatnonzero(~np.isnan(line))
        if (
            len(known) < 10
            or variable not in material.active
            or not material.may_tell(variable)
            or len(np.unique(line[known])) < 5
        ):
            continue
        for sign in (1, -1):
            order = known[np.argsort(-sign * line[known], kind="stable")]
            scores = sign * (line[order] - np.median(line[known])) / line[known].std()
            steps = (scores[:_MOST_APART] - scores[1 : _MOST_APART + 1]) * (scores[:_MOST_APART] >= _FAR)
            if steps.max() >= _FAR_FROM_NEXT:
                found.append(
                    (round(float(steps.max()), 9), variable, line, order.tolist(), int(steps.argmax()) + 1, sign)
                )
    if not found:
        return
    step, variable, line, order, count, sign = max(found, key=lambda it: it[0])
    # The longest bar of a race is not its winner.
    is_time = sign > 0 and material.structure.variables[variable].unit in SHORT_TIMES
    way = "longer" if is_time else "above" if sign > 0 else "below"
    apart, middle = [rows.labels[it] for it in order[:count]], float(np.nanmedian(line))
    headline = message(f"rows.{way}", count=count, rows=apart, variable=names.variable(variable))
    first, *others = (names.exact(variable, float(line[it])) for it in order[: count + 1])
    values, typical = [first, *(it.briefly() for it in others)], names.median(variable, middle).briefly()
    following = {"next": values[-1], "median": typical}
    sentences: list[Message] = [message("rows.apart", count=count, values=values[:-1], **following)]
    bars = [
        Ranked(rows.labels[it], names.exact(variable, float(line[it])), at < count)
        for at, it in enumerate(order[:_DRAWN])
    ]
    caption = message(f"measured.{'highest' if sign > 0 else 'lowest'}", question=names.variable(variable))
    evidence = Ranking(material.latest(caption), bars, Ranked(message("name.median"), names.median(variable, middle)))
    is_aside = material.declared_subject is not None and not material.is_subject(variable)
    yield Finding(
        headline,
        sentences,
        "rows",
        FILLER if is_aside else min(step / 12, 0.5),
        evidence,
        "answers",
        topics=frozenset([("range", variable)]),
    )
