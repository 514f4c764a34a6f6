"""A table's totals: its commonest columns, and its largest rows."""

import numpy as np

from reportgen.findings.crossing import Share
from reportgen.findings.evidence import Ranked, Ranking
from reportgen.findings.model import Finding
from reportgen.findings.table_teller import MANY, Teller
from reportgen.inference.distributions import Z_95
from reportgen.text.background import are_persons, is_place, names_groups
from reportgen.text.message import message

_WHOLE, _OVERALL = 0.3, 0.2
"""The sizes of the two findings."""
_NEARLY_ALL = 0.98
_LARGEST, _COMMON, _ABOVE_EVEN, _MOST_BANDS = 1.2, 0.15, 1.6, 5


def level(table: Teller) -> Finding | None:
    """How the whole is spread over the columns."""
    # The change of a column's share counts those who are in no row too, and two figures for it would clash.
    whole = next((it for it in table.material.questions.latest.values() if it.variable == table.column_variable), None)
    if table.material.wave_table and whole and table.bases.sum() < _NEARLY_ALL * whole.weighted_n:
        return None
    # Rows of one size are a design, such as one jury for each product.
    if not (np.ptp(table.bases) or table.base) or (table.is_ordered and len(table.columns) > _MOST_BANDS):
        return None
    order = sorted(table.single, key=lambda it: -round(it.overall, 9))
    # The commonest of many says little, unless it is common.
    if order[MANY:] and order[0].overall < min(_COMMON, _ABOVE_EVEN / len(order)):
        return None
    # Where the first three are level, none leads.
    leaders = next((at for at in (1, 2) if order[at:] and _is_ahead(table, order[0], order[at])), len(order))
    items = [message("table.item", column=it.name, share=it.overall) for it in order]
    following = items[leaders:][:2]
    if not following:
        return None
    rows = [
        Ranked(
            table.names.answer(table.column_variable, table.columns[min(it.columns)]),
            it.overall,
            any(it is own for own in order[:leaders]),
        )
        for it in (table.single if table.is_ordered else order)
    ]
    return Finding(
        table.worded("commonest", items=items[:leaders], count=leaders),
        [message("level.next", items=following, count=len(following))],
        "level",
        _WHOLE,
        Ranking(table.dated(table.worded("measured.whole")), rows),
        "data",
    )


def _is_ahead(table: Teller, first: Share, second: Share) -> bool:
    lead = first.overall - second.overall
    return bool(lead**2 * table.bases.sum() >= Z_95**2 * (first.overall + second.overall - lead**2))


def sizes(table: Teller) -> Finding | None:
    """Which rows hold most of the table, unless they are kinds of people, whose numbers are the sample's doing."""
    by, shares = table.names.variable(table.row_variable), table.bases / table.bases.sum()
    order = np.argsort(-shares.round(9), kind="stable").tolist()
    is_sampled = (
        (names_groups(by) and not is_place(by)) or (table.has_ordered_rows and not table.is_dated) or table.matched
    )
    if is_sampled or any(map(are_persons, table.labels)):
        return None
    if not table.material.spec.report.subjects or shares[order[0]] < _LARGEST * shares[order[1]]:
        return None
    items = [message("level.item", question=table.rows[it], value=shares.item(it)) for it in order[1:3]]
    rows = [
        Ranked(table.names.answer(table.row_variable, table.labels[it]), shares.item(it), it == order[0])
        for it in (sorted(order[:MANY]) if table.is_dated else order)
    ]
    return Finding(
        table.worded("largest", row=table.rows[order[0]], share=shares.item(order[0])),
        [message("level.next", items=items, count=len(items))],
        "level",
        _OVERALL,
        Ranking(table.dated(table.worded("measured.whole")), rows),
        "data",
    )
