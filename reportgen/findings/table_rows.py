"""What marks each of a table's rows: the column that leads in it, or that it has most in excess."""

from itertools import combinations, groupby

import numpy as np

from reportgen.findings.crossing import Share
from reportgen.findings.evidence import Dots, OnMap
from reportgen.findings.model import Finding
from reportgen.findings.structure import SIZE
from reportgen.findings.table_teller import MANY, ROOM, Teller
from reportgen.inference.distributions import Z_95
from reportgen.text.message import Value, length_of, message

_MAPPED = 0.65
"""The share of a table that its map must show."""
_RARE = 0.1
"""A column under this share gains nothing more from being rare."""
_AT_EACH_END, _DOTS = 3, 8


def owners(table: Teller) -> Finding | None:
    """In a table that can be drawn whole, where several columns each come plainly first in some rows."""
    order = sorted(table.leaders, key=lambda it: -round(float(table.shares[it].max()), 9))
    profiles = table.profiles(False, sorted(order, key=table.leaders.__getitem__))
    if not profiles or table.matched or table.is_ordered:
        return None
    owned: dict[int, list[int]] = {}
    for row in order:
        first, second = sorted(table.single, key=lambda it: -it.values[row])[:2]
        # A column that leads with its usual share says nothing of the row.
        if first.values[row] - second.values[row] > Z_95 * (first.errors[row] + second.errors[row]) and first.is_high(
            row
        ):
            owned.setdefault(table.leaders[row], []).append(row)
    if len(owned) < 2:
        return None
    told = list(owned.items())[:_AT_EACH_END]
    pairs = [
        message("table.leads.pair" + ".too" * bool(at), column=table.single[column].name, row=table.rows[rows[0]])
        for at, (column, rows) in enumerate(told)
    ]
    sentences = [
        message(
            "table.leads.in",
            column=table.single[column].name,
            rows=[
                message("level.item", question=table.rows[it], value=table.shares.item(it, column))
                for it in rows[:_AT_EACH_END]
            ],
        )
        if rows[1:]
        else table.against_all(table.single[column], rows[0])
        for column, rows in told
    ]
    headline = message("table.leads.pairs", pairs=pairs if length_of(pairs) <= ROOM else pairs[:2])
    return Finding(headline, sentences, "structure", 2.0, profiles, "structure", needed=True)


def leads(table: Teller) -> Finding | None:
    """In a table too wide to draw whole, which column comes first in each row, where that changes in a few runs."""
    runs = [(column, [row for row, _ in own]) for column, own in groupby(table.leaders.items(), key=lambda it: it[1])]
    if (
        table.profiles(False)
        or not table.has_ordered_rows
        or table.is_ordered
        or table.matched
        or not 1 < len(runs) <= 5
        or len(table.leaders) > MANY
        # A run would cover a small row that was skipped, or a row in which none leads.
        or len(table.leaders) <= max(table.leaders) - min(table.leaders)
        or any(len({*np.sort(table.shares[row]).round(9)[-2:]}) == 1 for row in table.leaders)
    ):
        return None
    told = [
        message(
            "table.leads.run",
            column=table.single[column].name,
            count=len(rows),
            first=table.names.answer(table.row_variable, table.labels[rows[0]]) if rows[1:] else table.at(rows[0]),
            last=table.names.answer(table.row_variable, table.labels[rows[-1]]),
            start=table.shares.item(rows[0], column),
            end=table.shares.item(rows[-1], column),
        )
        for column, rows in runs
    ]
    (first, early), (last, late) = runs[0], runs[-1] if runs[-1][0] != runs[0][0] else runs[1]
    pairs = [
        message("table.leads.at", column=table.single[first].name, row=table.at(early[0])),
        message("table.leads.at.too", column=table.single[last].name, row=table.at(late[-1], again=True)),
    ]
    headline = message("table.sides", first=pairs[0], second=pairs[1])
    return Finding(headline, told, "structure", 2.0, table.leading_bars(), "structure", needed=True)


def _prominence(share: Share, row: int) -> float:
    return float(round(share.lead(row) / np.sqrt(max(share.overall, _RARE)), 9))


def standouts(table: Teller) -> Finding | None:
    """For each row, the column that it has most in excess. The rows that no finding has told of come first."""
    best = {
        row: max(own, key=lambda it: _prominence(it, row))
        for row in table.order
        if (own := [it for it in table.figures if it.is_high(row) and it.quotable[row]])
    }
    order = sorted(best, key=lambda it: -_prominence(best[it], it))
    fresh = [it for it in order if it == best[it].ends[0] and (it, min(best[it].columns)) not in table.told]
    if not (told := fresh[:2]):
        return None
    pairs = [
        message("table.stands_out" + ".too" * bool(at), row=table.rows[row], column=best[row].name)
        for at, row in enumerate(told)
    ]
    headline = message("table.sides" if pairs[1:] else "table.side", first=pairs[0], second=pairs[-1])
    headline = headline if length_of(pairs) <= ROOM + 16 else message("table.side", first=pairs[0])
    drawn = [it for at, it in enumerate(order) if at < _DOTS or it in told]
    labels = {
        it: message(
            "name.label", question=table.names.answer(table.row_variable, table.labels[it]), answer=best[it].name
        )
        for it in drawn
    }
    dots = Dots(
        table.dated(table.worded("measured.standouts")),
        [message("table.this_row"), message("table.everyone")],
        [(labels[it], [best[it].values.item(it), best[it].overall]) for it in drawn],
        [labels[it] for it in told],
    )
    evidence = table.profiles(False) or (dots if drawn[2:] else table.bars(best[told[0]], told[0]))
    return Finding(headline, [table.against_all(best[it], it) for it in told], evidence=evidence)


def likeness(table: Teller) -> Finding | None:
    """Of a wide table that the map shows well: the two rows most alike, and the one least like the whole."""
    axes, rows = table.material.structure.axes, table.order
    is_shown = axes.kept > 1 and sum(axes.shares[:2]) >= _MAPPED and len(table.rows) <= MANY
    # The map is the reference's.
    is_shown = is_shown and not table.material.wave_table
    if table.profiles(False) or len(rows) < max(len(table.rows), 5) or not is_shown:
        return None
    profiles, whole = (
        table.counts / table.counts.sum(axis=1, keepdims=True),
        table.counts.sum(axis=0) / table.counts.sum(),
    )
    excess = (profiles - whole) / np.sqrt(np.maximum(whole, 1e-12))
    one, other = min(combinations(rows, 2), key=lambda it: np.square(excess[it[0]] - excess[it[1]]).sum().round(9))
    alone = max(rows, key=lambda it: np.square(excess[it]).sum().round(9))
    shared = np.argsort(-np.minimum(excess[one], excess[other]).round(9), kind="stable").tolist()[:2]
    shared = [it for it in shared if table.single[it].excess(one) > 1 and table.single[it].excess(other) > 1]
    own = [
        it for it in np.argsort(-excess[alone].round(9), kind="stable").tolist()[:2] if table.single[it].is_high(alone)
    ]
    if alone in (one, other) or not (shared and own):
        return None
    ends: dict[str, Value] = {"first": table.rows[one], "second": table.rows[other]}
    headline = message("table.likeness", alone=table.rows[alone], **ends)
    sentences = [
        message("table.likeness.pair", columns=[table.single[it].name for it in shared], **ends),
        message("table.likeness.alone", row=table.rows[alone], columns=[table.single[it].name for it in own]),
    ]
    named = [*table.labels, *(table.columns[it] for it in (*shared, *own))]
    return Finding(headline, sentences, "structure", SIZE - 0.05, OnMap("table", named), "structure")
