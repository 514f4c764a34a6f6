"""A contingency table on page 1: which findings it gets, and its widest range of row percentages."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from reportgen.findings.crossing import Share
from reportgen.findings.dating import dated_text, needs_date
from reportgen.findings.evidence import Profiles
from reportgen.findings.gaps import PLAIN
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.table_diagonal import closeness, diagonal, shift
from reportgen.findings.table_rows import leads, likeness, owners, standouts
from reportgen.findings.table_teller import ROOM, Teller
from reportgen.findings.table_totals import level, sizes
from reportgen.text.message import Value, labels_of, length_of, message
from reportgen.text.polarity import is_denial

_ONE_LINE = 0.75
"""The share of the first axis from which one order of the rows says nearly all."""
_ALIKE = 0.2
"""The sum of the differences between two rows' shares."""
_FAR, _SLIGHT = 0.5, 0.04


def table_findings(material: Material) -> Iterator[Finding]:
    is_past = needs_date(material.results) and not material.wave_table
    for it in _findings(Teller(material, material.table)) if material.table else ():
        yield replace(it, headline=dated_text(it.headline, material.results, material.names)) if is_past else it


def _findings(table: Teller) -> Iterator[Finding]:
    material, given = table.material, table.names.given(1, "name")
    if not (material.wave_table.is_linked if material.wave_table else material.structure.has_structure):
        yield from filter(None, [level(table), _no_gap(table)])
        return
    yield from filter(None, [diagonal(table)])
    is_one_line = len(table.order) > 2 and not table.matched and material.structure.has_structure
    is_one_line = is_one_line and material.structure.axes.shares[0] >= _ONE_LINE
    if not given and (leading := (not is_one_line and owners(table)) or leads(table)):
        yield from filter(None, (leading, level(table), sizes(table)))
        return
    told = {row for row, _ in table.told}
    # Beside the diagonal, only a wide range is more than a leftover.
    least = _FAR / 2 if table.matched else _SLIGHT
    figures = [
        it
        for it in table.figures
        if it.size > least and it.ends[0] not in told and not table.is_matched(it, it.ends[0])
    ]
    # "“No illness” is more common" tells the story backwards.
    denials = [{at} for at, it in enumerate(table.columns) if is_denial(it) and len(table.columns) > 2]
    ranked = sorted(figures, key=lambda it: -it.size / (2 if it.columns in denials else 1))
    widest = [_range(table, it) for it in ranked[:1]]
    structure = (
        _other_end(table, ranked[:1]) if is_one_line else closeness(table) if table.matched else standouts(table)
    )
    if structure and widest and is_one_line and not table.is_dated and isinstance(structure.evidence, Profiles):
        # One small chart shows both ends.
        alike = [it for it in structure.sentences if it.key == "table.alike"]
        other = structure.sentences[0]
        other = message("table.reverse", **other.values) if "second" in other.values else other
        sentences = [*widest[0].sentences[:1], other, *alike]
        structure, widest = replace(widest[0], sentences=sentences, evidence=structure.evidence), []
    if structure is None and not table.matched and widest:
        structure, widest = widest[0], []
    yield from (replace(it, size=1 + it.size) for it in widest)
    if structure and given:
        sentences = [structure.headline, *structure.sentences]
        structure = replace(structure, headline=message("table.named", name=given), sentences=sentences)
    if structure:
        yield replace(structure, kind="structure", size=1, more="structure", needed=True)
    yield from filter(
        None,
        [None if is_one_line or table.matched else likeness(table), shift(table) or level(table), sizes(table)],
    )


def _no_gap(table: Teller) -> Finding:
    names = table.names
    question, by = names.variable(table.column_variable), names.variable(table.row_variable)
    headline = (
        message("gap.none", question=question, by=by, count=1) if question and by else message("nothing.headline.table")
    )
    sentences = [message("nothing.table.detail"), message("nothing.caveat")]
    return Finding(headline, sentences, "nothing", 0, table.profiles(False), "cautions", needed=True)


def _range(table: Teller, share: Share) -> Finding:
    high, low = share.ends
    table.told |= set(product(share.ends, share.columns))
    if table.is_dated:
        return _course(table, share)
    is_top = high == int(np.where(share.quotable, share.values, -1).argmax()) and len(table.rows) > 2
    groups: dict[str, Value] = {"column": share.name, "first": table.at(high), "second": table.at(low, again=True)}
    more = message("degree.more" + ".far" * (share.size > _FAR or bool(share.values[high] > 4 * share.values[low])))
    if is_top and np.count_nonzero(share.values[share.quotable] == 0) > 1:
        # Where several rows have none, no one of them is the contrast.
        headline = table.worded("range", **groups)
        return Finding(headline, [table.against_all(share, high)], "gap", share.size, table.bars(share, high), "data")
    is_uneven = table.at(high).key == "among.where" and table.at(low, again=True).key == "table.for"
    is_long = is_top and (is_uneven or len(labels_of([*groups.values()])) > 4 or length_of([*groups.values()]) > ROOM)
    # Of many rows, the lowest is an arbitrary one to name, unless it is the other end of their order.
    is_arbitrary = is_top and len(table.rows) > 5 and not (table.has_ordered_rows and low in (0, len(table.rows) - 1))
    headline = table.worded("range" if is_long or is_arbitrary else "higher", more=more, **groups)
    figures = {"here": float(share.values[high]), "there": float(share.values[low]), "overall": share.overall}
    is_who = table.at(high).key != "table.for" and not table.base
    groups["first"] = table.at(high, again=table.at(low, again=True).key == "table.for")
    sentences = [table.worded("between" + ".who" * is_who, **groups, **figures)]
    order = [at for at in np.argsort(-share.values.round(9), kind="stable").tolist() if share.quotable[at]]
    if len(table.rows) > 5 and is_top and order[1] != low and share.excess(order[1]) > PLAIN:
        next_ = table.at(order[1], again=True)
        sentences.append(message("table.next", row=next_, share=float(share.values[order[1]])))
    return Finding(headline, sentences, "gap", share.size, table.bars(share, high, low), "data")


def _course(table: Teller, share: Share) -> Finding:
    """Over years, the widest range is a rise or a fall, and readers want to know where it ended."""
    (first, second), last = sorted(share.ends), len(table.labels) - 1
    figures = {"before": share.values.item(first), "after": share.values.item(second)}
    way = "up" if figures["after"] > figures["before"] else "down"
    headline = message(
        f"table.course.{way}",
        column=share.name,
        first=table.at(first),
        second=table.at(second),
        **figures,
    )
    sentences = [message("table.course.last", year=table.at(last), share=share.values.item(last))] * (
        second != last and bool(share.quotable[last])
    )
    sentences.append(message("table.course.all", share=share.overall, subjects=table.names.subjects))
    return Finding(headline, sentences, "gap", share.size, table.bars(share, first, second), "data")


def _other_end(table: Teller, widest: list[Share]) -> Finding | None:
    """Where the rows lie along one line: what marks the end not yet told, and which neighbours are alike."""
    first, last, told = table.order[0], table.order[-1], {column for _, column in table.told}
    steps = sorted(table.figures, key=lambda it: round(float(it.values[last] - it.values[first]), 9))
    ends = [it for it in (steps[0], steps[-1]) if it.columns.isdisjoint(told) and it.size > _SLIGHT]
    ends = [it for it in ends if not any(row == it.ends[0] and table.single[at].is_high(row) for row, at in table.told)]
    ends = [it for it in ends if all(it.values[own.ends[0]] < it.values[own.ends[1]] for own in widest)]
    # Of two columns, one is the other's mirror.
    if not ends or (widest and len(table.columns) == 2):
        return None
    finding = _range(table, max(ends, key=lambda it: it.size))
    apart = {pair: np.abs(table.shares[pair[0]] - table.shares[pair[1]]).sum() for pair in pairwise(table.order)}
    one, other = min(apart, key=lambda it: round(apart[it], 9))
    sentences, profiles = finding.sentences, table.profiles(not table.has_ordered_rows)
    if apart[one, other] < _ALIKE and profiles and not table.has_ordered_rows:
        sentences = [sentences[0], message("table.alike", first=table.rows[one], second=table.rows[other])]
    return replace(finding, sentences=sentences, evidence=profiles or finding.evidence)
