"""A table whose rows and columns are the same kinds: how often they match, and how they differ."""

from collections.abc import Sequence

import numpy as np

from reportgen.findings.evidence import Dots, OnMap
from reportgen.findings.labels import Text
from reportgen.findings.model import Finding
from reportgen.findings.table_teller import MANY, Teller
from reportgen.text.message import message

_DIAGONAL, _CLOSER = 1.25, 1.15
"""How many times as often as by chance two like columns must agree, or be one step apart, for it to be told."""
_OVERALL = 0.2


def _kinds(side: Sequence[str]) -> list[str]:
    """Without what they all open with, as in "Wife: farmer"."""
    parts = [it.partition(": ") for it in side]
    return [it[2] for it in parts] if len({it[:2] for it in parts}) == 1 < len(parts) else list(side)


def _kind(table: Teller, row: int) -> Text:
    return table.names.answer(table.row_variable, _kinds(table.labels)[row])


def diagonal(table: Teller) -> Finding | None:
    columns = _kinds(table.columns)
    same = [(row, columns.index(it)) for row, it in enumerate(_kinds(table.labels)) if it in columns]
    if len(same) < max(0.8 * max(table.shares.shape), 3) or table.base:
        return None
    weights = table.bases / table.bases.sum()
    seen = sum(float(weights[row] * table.shares[row, column]) for row, column in same)
    chance = sum(float(weights[row]) * table.single[column].overall for row, column in same)
    if seen < _DIAGONAL * chance:
        return None
    quotable = [(row, column) for row, column in same if table.single[column].quotable[row]]
    ranked = sorted(quotable or same, key=lambda it: -round(table.single[it[1]].lead(it[0]), 9))
    row, column = ranked[0]
    table.matched = set(same)
    first, second = (table.names.variable(it) for it in (table.row_variable, table.column_variable))
    unnamed = ".unnamed" * (not (first and second))
    headline = message(f"table.match{unnamed}", first=first, second=second)
    sentences = [
        message("table.match.detail", share=seen, chance=chance),
        table.against_all(table.single[column], row),
    ]
    if first and second:
        kind = _kind(table, row)
        sentences[1] = message("table.match.most", first=first, second=second, kind=kind, **sentences[1].values)
    rows = [(_kind(table, at), [table.shares.item(at, own), table.single[own].overall]) for at, own in ranked[:MANY]]
    groups = [message(f"name.same{unnamed}", first=first), message("table.everyone")]
    caption = table.dated(message(f"measured.match{unnamed}", second=second))
    evidence = Dots(caption, groups, rows, [_kind(table, row)])
    return Finding(headline, sentences, "structure", 2.0, evidence, "data", needed=True)


def closeness(table: Teller) -> Finding | None:
    """For rows and columns on one scale: how many of those that differ do so by one step."""
    if not table.is_ordered or table.labels != table.columns or len(table.labels) < 4:
        return None
    steps = np.abs(np.subtract.outer(*[np.arange(len(table.labels))] * 2))
    chance = np.outer(table.counts.sum(axis=1), table.counts.sum(axis=0))
    seen, expected = (float(it[steps == 1].sum() / max(it[steps > 0].sum(), 1e-9)) for it in (table.counts, chance))
    if seen <= _CLOSER * expected:
        return None
    sentences = [message("table.close.detail", share=seen, chance=expected)]
    evidence = table.profiles(False) or (None if table.material.wave_table else OnMap("table"))
    return Finding(message("table.close"), sentences, evidence=evidence)


def shift(table: Teller) -> Finding | None:
    """Where rows and columns are the same kinds, the kind whose share differs most between the two."""
    first, second = (table.names.variable(it) for it in (table.row_variable, table.column_variable))
    if not (table.matched and first and second):
        return None
    weights = table.bases / table.bases.sum()
    pairs = {row: (float(weights[row]), table.single[column].overall) for row, column in sorted(table.matched)}
    order = sorted(pairs, key=lambda it: -round(pairs[it][0] - pairs[it][1], 9))
    row, other = sorted((order[0], order[-1]), key=lambda it: -round(abs(pairs[it][0] - pairs[it][1]), 9))
    if (size := abs(pairs[row][0] - pairs[row][1]) / 0.5) < _OVERALL / 2:
        return None
    names = {it: _kind(table, it) for it in pairs}
    high, low = (first, second) if row == order[0] else (second, first)
    headline, reverse = (
        message(key, kind=names[it], high=max(pairs[it]), low=min(pairs[it]), first=high, second=low)
        for key, it in (("table.shift", row), ("table.shift.detail", other))
    )
    rows = [(names[it], pairs[it]) for it in (order if len(order) <= MANY else order[:3] + order[-3:])]
    evidence = Dots(table.dated(message("measured.columns")), [first, second], rows, [names[row], names[other]])
    return Finding(headline, [reverse], "level", max(size, _OVERALL), evidence, "data")
