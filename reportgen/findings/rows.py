"""Named rows: who is at each end, and who stands far apart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.analysis.describe.cloud import NamedRows
from reportgen.findings.directions import WEAK, Direction, main_direction
from reportgen.findings.evidence import Evidence, Loadings, OnMap, Ranked, Ranking
from reportgen.findings.material import Material
from reportgen.findings.model import FIRST, Finding
from reportgen.findings.names import SIDES
from reportgen.text.message import Message, message

_FAR, _FAR_FROM_NEXT = 2.5, 0.7
"""Standard deviations from the median, and from the nearest of the others."""
_SHORT_UNIT, _MOST_BLANK = 4, 0.25
_MOST_APART, _DRAWN, _AT_EACH_END, _ROOM, _MOST_MAPPED = 4, 6, 3, 64, 70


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
    is_known = np.isnan(rows.values).sum(axis=0) <= _MOST_BLANK * len(rows.values)
    ranked = np.argsort(-(sign * rows.coords[axis]).round(9), kind="stable")
    order = (ranked[is_known[ranked]] if is_known.sum() > 3 else ranked).tolist()
    is_short = sum(len(rows.labels[it]) for it in (*order[:2], *order[-2:])) <= _ROOM
    count = 2 if len(order) > 8 and is_short else 1
    top, bottom = ([rows.labels[it] for it in own] for own in (order[:count], order[::-1][:count]))
    along = direction.side(1, WEAK) if direction else []
    ends = [names.quoted_end(axis + 1, side) for side in SIDES[::-sign]]
    is_overall = bool(
        direction and len(along) >= max(0.7 * len(direction.loadings), 3) and not direction.side(-1, WEAK)
    )
    if is_overall:
        headline = message("rows.overall", count=count, top=top, bottom=bottom)
        sentences = [message("rows.overall.detail", count=len(along))]
    else:
        headline = message("rows.opposite", count=count, top=top, bottom=bottom)
        sentences = [message("rows.ends", first=ends[0], second=ends[1])]
    numbers = [
        it for it in material.structure.numbers if it.variable in rows.variables and material.may_tell(it.variable)
    ]
    numbers.sort(key=lambda it: -round(float(it.cos2[axis]), 9))
    first, last, told = order[0], order[-1], []
    for number in numbers:
        line = rows.values[rows.variables.index(number.variable)]
        if (line[first] - line[last]) * sign * number.coord[axis] > 0:
            here, there = (names.exact(number.variable, float(line[it])) for it in (first, last))
            ends_of = {"first": rows.labels[first], "second": rows.labels[last]}
            told.append(
                message("rows.figures", variable=names.variable(number.variable), here=here, there=there, **ends_of)
            )
    sentences = [*sentences, *told[:1], *[message("rows.known")] * (len(order) < len(rows.labels))]
    evidence: Evidence = OnMap("rows", [*top, *bottom])
    if is_overall or material.structure.axes.kept == 1 or len(order) > _MOST_MAPPED or len(order) < len(rows.labels):
        scores = sign * (rows.coords[axis] - rows.coords[axis].mean())
        shown = dict.fromkeys([*order[:_AT_EACH_END], *order[-_AT_EACH_END:]])
        bars = [Ranked(rows.labels[it], float(scores[it])) for it in shown]
        low, high = (
            (message(f"rows.{it}") for it in ("lower", "higher"))
            if is_overall
            else (names.end(axis + 1, side, 0) for side in SIDES[::sign])
        )
        evidence = Loadings(material.latest(message("measured.ends", count=len(rows.labels))), bars, (low, high))
    return Finding(headline, sentences, "rows", 1.0, evidence, "structure", needed=True)


def _apart(material: Material, rows: NamedRows) -> Iterator[Finding]:
    """The few rows that lie beyond a clear gap on some measure. The widest such gap is told."""
    names, found = material.names, []
    for variable, line in zip(rows.variables, rows.values, strict=True):
        known = np.flatnonzero(~np.isnan(line))
        if len(known) < 10 or not material.may_tell(variable) or len(np.unique(line[known])) < 5:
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
    found.sort(key=lambda it: -it[0])
    step, variable, line, order, count, sign = found[0]
    apart, middle = [rows.labels[it] for it in order[:count]], float(np.nanmedian(line))
    headline = message(
        f"rows.{'above' if sign > 0 else 'below'}", count=count, rows=apart, variable=names.variable(variable)
    )
    values = [names.exact(variable, float(line[it])) for it in order[: count + 1]]
    typical = names.median(variable, middle)
    if len(typical.unit) > _SHORT_UNIT:
        # It is said once.
        values[1:], typical = [replace(it, unit="") for it in values[1:]], replace(typical, unit="")
    following = {"next": values[-1], "row": rows.labels[order[count]], "median": typical}
    sentences: list[Message] = [message("rows.apart", count=count, values=values[:-1], **following)]
    for _, other, values_of, others, _, way in found[1:]:
        if others[0] not in order[:count]:
            figure, typical = (
                names.exact(other, float(values_of[others[0]])),
                names.median(other, float(np.nanmedian(values_of))),
            )
            key = f"rows.also.{'above' if way > 0 else 'below'}"
            sentences.append(
                message(key, row=rows.labels[others[0]], variable=names.variable(other), value=figure, median=typical)
            )
            break
    bars = [
        Ranked(rows.labels[it], names.exact(variable, float(line[it])), at < count)
        for at, it in enumerate(order[:_DRAWN])
    ]
    caption = message(f"measured.{'highest' if sign > 0 else 'lowest'}", question=names.variable(variable))
    evidence = Ranking(material.latest(caption), bars, (message("name.median"), names.median(variable, middle).value))
    yield Finding(headline, sentences, "rows", min(step / 5, 0.5), evidence, "answers")
