"""Named rows: who is at each end, and who stands far apart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from reportgen.analysis.describe.cloud import NamedRows
from reportgen.core.arrays import Floats
from reportgen.findings.directions import STRONG, WEAK, Direction, main_direction
from reportgen.findings.evidence import Evidence, OnMap, Ranked, Ranking
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.text.message import Message, message

_FAR, _FAR_FROM_NEXT = 2.5, 1.0
"""Standard deviations from the median, and from the nearest of the others."""
_SHORT_TIMES = ("ms", "s", "sec", "seconds", "min", "minutes")
_MOST_BLANK, _GUIDES, _LISTED = 0.25, 0.5, 5
_MOST_APART, _DRAWN, _AT_EACH_END, _MOST_MAPPED, _SUBJECT = 4, 6, 3, 30, 1.3


def row_findings(material: Material) -> Iterator[Finding]:
    structure, rows = material.structure, material.named_rows
    if rows is None or len(rows.labels) < 4 or structure.discrimination:
        return
    if all(it.isdecimal() for it in rows.labels):
        rows = replace(rows, labels=[f"{material.spec.dataset.label} {it}" for it in rows.labels])
    if structure.has_structure:
        yield _ends(material, rows, main_direction(material))
    yield from _apart(material, rows)
    if structure.set_aside and (aside := [it.label for it in structure.dominant if it.label]):
        headline = message("rows.aside", count=len(aside), rows=aside)
        yield Finding(headline, [message("rows.aside.detail", count=len(aside))], "rows", FIRST, more="cautions")


def _ends(material: Material, rows: NamedRows, direction: Direction | None) -> Finding:
    names, axis = material.names, direction.axis if direction else 0
    heavier = sum(float(it.coord[axis]) for it in material.structure.numbers)
    sign = direction.sign if direction else 1 if heavier >= 0 else -1
    # A row with many blanks owes its place to few of its own figures.
    active = rows.values[[it in material.active for it in rows.variables]]
    is_known = np.isnan(active).sum(axis=0) <= _MOST_BLANK * len(active)
    ranked = np.argsort(-(sign * rows.coords[axis]).round(9), kind="stable")
    order = (ranked[is_known[ranked]] if is_known.sum() > 3 else ranked).tolist()
    each = min(_AT_EACH_END, len(order) // 2)
    top, bottom = ([rows.labels[it] for it in own[:each]] for own in (order, order[::-1]))
    along = direction.side(1, WEAK) if direction else []
    is_overall = bool(
        direction and len(along) >= max(0.7 * len(direction.loadings), 3) and not direction.side(-1, WEAK)
    )
    measures = _telling(material, rows, axis, sign, order)
    sentences = [
        message(
            "rows.figures" + ".also" * bool(at),
            variable=names.variable(name),
            here=names.exact(name, float(line[order[0]])),
            there=names.exact(name, float(line[order[-1]])).briefly(),
            first=top[0],
            second=bottom[0],
        )
        for at, (name, line) in enumerate(measures)
    ]
    if is_overall:
        headline = message("rows.overall", top=top[0], bottom=bottom[0])
        taken = (
            list(map(names.in_sentence, along)) if len(along) <= _LISTED else message("rows.measures", count=len(along))
        )
        sentences = [message("rows.overall.detail", measures=taken), *sentences[:1]]
        for name, line in measures[:1]:
            if (best := int(np.nanargmax(line))) != order[0] and line[best] > line[order[0]] > line[order[-1]]:
                value = names.exact(name, float(line[best])).briefly()
                sentences.append(message("rows.alone", row=rows.labels[best], value=value))
    else:
        headline = message("rows.opposite", top=top[0], bottom=bottom[0])
        sentences += [message("rows.alike", count=each - 1, top=top[1:], bottom=bottom[1:])] * (each > 2)
    sentences += [message("rows.known")] * (len(order) < len(rows.labels))
    evidence: Evidence = OnMap("rows", [*top, *bottom])
    is_plane = material.structure.described > 1 and len(rows.labels) == len(order) <= _MOST_MAPPED
    if measures and (is_overall or not is_plane):
        headings = (
            [message("rows.highest"), message("rows.lowest")]
            if is_overall
            else [message("rows.like", row=it[0]) for it in (top, bottom)]
        )
        evidence = _values(material, rows, *measures[0], zip(headings, (order[:each], order[-each:]), strict=True))
    return Finding(headline, sentences, "rows", 1.0, evidence, "structure", needed=True)


def _telling(material: Material, rows: NamedRows, axis: int, sign: int, order: list[int]) -> list[tuple[str, Floats]]:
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


def _values(
    material: Material, rows: NamedRows, name: str, line: Floats, runs: Iterable[tuple[Message, list[int]]]
) -> Ranking:
    names = material.names
    bars = [
        Ranked(rows.labels[it], names.exact(name, float(line[it])), heading=heading if it == known[0] else "")
        for heading, run in runs
        for known in [[it for it in run if not np.isnan(line[it])]]
        for it in known
    ]
    median = Ranked(message("name.median"), names.median(name, float(np.nanmedian(line))))
    return Ranking(material.latest(names.in_sentence(name)), bars, median)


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
    is_time = sign > 0 and material.structure.variables[variable].unit in _SHORT_TIMES
    way = "longer" if is_time else "above" if sign > 0 else "below"
    apart, middle = [rows.labels[it] for it in order[:count]], float(np.nanmedian(line))
    headline = message(f"rows.{way}", count=count, rows=apart, variable=names.variable(variable))
    first, *others = (names.exact(variable, float(line[it])) for it in order[: count + 1])
    values, typical = [first, *(it.briefly() for it in others)], names.median(variable, middle).briefly()
    following = {"next": values[-1], "row": rows.labels[order[count]], "median": typical}
    sentences: list[Message] = [message("rows.apart", count=count, values=values[:-1], **following)]
    bars = [
        Ranked(rows.labels[it], names.exact(variable, float(line[it])), at < count)
        for at, it in enumerate(order[:_DRAWN])
    ]
    caption = message(f"measured.{'highest' if sign > 0 else 'lowest'}", question=names.variable(variable))
    evidence = Ranking(material.latest(caption), bars, Ranked(message("name.median"), names.median(variable, middle)))
    yield Finding(headline, sentences, "rows", min(step / 5, 0.5), evidence, "answers")
