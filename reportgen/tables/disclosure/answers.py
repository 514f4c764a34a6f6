"""Answers that few people gave. One that nobody declared may be a write-in, and is never named."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by
from reportgen.table.model import BLANK, Column, Table
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.disclosure import Policy, Pools
from reportgen.tables.grouping import merged
from reportgen.text.message import message

_SHORTEST_SCALE, _LONGEST_SCALE = 3, 12


def _rating_points(columns: Sequence[Column], counts: Mapping[str, Floats], policy: Policy) -> dict[str, set[str]]:
    """Besides a declared scale: a few small numbers, or answers that are common in another question."""
    common = Counter(
        level for it in columns for level, n in zip(it.levels, counts[it.name], strict=False) if policy.allows(n)
    )
    points = {}
    for column in columns:
        points[column.name] = set(column.scale)
        if _SHORTEST_SCALE <= len(column.levels) <= _LONGEST_SCALE:
            numbered = all(it.lstrip("-").isdigit() and len(it) <= 2 for it in column.levels)
            points[column.name] |= {it for it in column.levels if numbered or common[it]}
    return points


def _counts(sample: Sample, columns: Sequence[Column], policy: Policy) -> dict[str, Floats]:
    """Each column is counted only until all its answers are known to be common, which one batch mostly shows."""
    counts = {it.name: np.zeros(len(it.levels)) for it in columns}
    for rows in map(sample.rows, range(len(sample.table.batches))):
        if not (doubtful := [name for name, found in counts.items() if not policy.allows(found).all()]):
            break
        for name in doubtful:
            counts[name] += count_by(rows.codes(name), len(counts[name]) + 1, rows.counts)[1:]
    return counts


def without_write_ins(everyone: Sample, policy: Policy, other: str, known: Mapping[str, Collection[str]]) -> Sample:
    """Undeclared answers and options that too few gave become `other`. `known` holds those that a baseline names."""
    table = everyone.table
    if not policy.protects:
        return everyone
    columns = [it for it in table.columns.values() if it.levels and it.name not in (table.wave, *table.groups)]
    counts = _counts(everyone.where(lambda rows: ~rows.supplementary & (rows.mass > 0)), columns, policy)
    points, remarks = _rating_points(columns, counts, policy), []
    for column in columns:
        named = {*column.declared, *points[column.name], *known.get(column.name, ())}
        rare = [it for it, n in zip(column.levels, counts[column.name], strict=True) if not policy.allows(n)]
        if not column.option_of and (rare := [it for it in rare if it not in named and it != other]):
            home = next((it for it in column.levels if it.casefold() == other.casefold()), other)
            everyone = merged(everyone, column.name, {home: rare})
            remarks.append(message("disclosure.other", count=len(rare), answers=rare, column=column.name, other=home))
    options = [it for it in columns if it.option_of and not (it.declared_option or it.name in known)]
    options = [it for it in options if not policy.allows(counts[it.name][-1])]
    for question in dict.fromkeys(it.option_of or "" for it in options):
        own = [it for it in options if it.option_of == question]
        everyone = _with_other_option(everyone, own, other)
        names = [it.name.removeprefix(f"{question}: ") for it in own]
        remarks.append(message("disclosure.other", count=len(own), answers=names, column=question, other=other))
    notes = [message("disclosure.write_ins", size=policy.min_group, other=other)] * bool(remarks)
    table = replace(everyone.table, notes=table.notes + notes, remarks=table.remarks + remarks)
    return replace(everyone, table=table)


def _with_other_option(everyone: Sample, options: Sequence[Column], other: str) -> Sample:
    table, first = everyone.table, options[0]
    name, rare = f"{first.option_of}: {other}", [it.name for it in options]
    sources = list(dict.fromkeys([*rare, *[name] * (name in table.columns)]))
    label = first.label.removesuffix(first.name.removeprefix(f"{first.option_of}: ")) + other
    column = replace(first, name=name, label=label if label != first.label + other else name, declared_option=True)
    joined = everyone.with_columns([(column, lambda rows: np.max([rows.codes(it) for it in sources], axis=0))])

    def renamed(names: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(name if it in rare else it for it in names))

    roles: Table = replace(
        table,
        columns={key: it for key, it in joined.table.columns.items() if key == name or key not in rare},
        active=renamed(table.active),
        supplementary=renamed(table.supplementary),
        questions=renamed(table.questions),
        by=table.by and renamed(table.by),
        suspects={key: it for key, it in table.suspects.items() if key not in rare},
    )
    return replace(joined, table=roles)


def pools_for_axes(table: Table, summary: Crosstab, policy: Policy, ratings: bool) -> dict[str, Pools]:
    """An answer's position sums up all that its people answered, so a rare one shares that of another.

    Merely leaving it off the map would not do: the other answers' positions would give it. The points of a rating scale
    name nobody, and stay apart. With `ratings`, the active columns are scores and have no such positions.
    """
    names = [*filter(None, [table.classes]), *([] if ratings else table.active)]
    columns = [table.columns[name] for name in names if table.columns[name].levels]
    counts = {it.name: summary.given.n[summary.spans[it.name]] for it in columns}
    points = _rating_points(columns, counts, policy)
    # Those of a crossed table, and of any column that also makes groups, are groups all the same.
    grouped = {*names} if table.classes else {table.split, *(table.by or ())}
    pools = {}
    for column in columns:
        exempt = {*column.passive, *(() if column.name in grouped else points[column.name])}
        own = np.where(np.isin(column.levels, column.passive), 0, counts[column.name])
        pools[column.name] = policy.pools(column, own, np.isin(column.levels, list(exempt)))
    return {name: it for name, it in pools.items() if it}


def with_pools(sample: Sample, pools: Mapping[str, Pools]) -> Sample:
    for name in pools.keys() & sample.table.columns.keys():
        sample = merged(sample, name, pools[name])
    return sample


def without_thin_questions(sample: Sample, by_wave: Crosstab, policy: Policy) -> Sample:
    """An active question is blank throughout a wave in which too few answered it, or the axes would hold their mean."""
    table = sample.table
    thin = {name: policy.is_too_few(by_wave.groups.base.n[:, by_wave.spans[name].start]) for name in table.active}

    def blanked(column: Column, rows: Rows) -> Floats | Integers:
        waves = thin[column.name]
        # A row in no wave has code 0.
        hidden = np.append(False, waves)[rows.codes(table.wave) if len(waves) > 1 and table.wave else 1]
        if column.kind == "numeric":
            return np.where(hidden, np.nan, rows.numbers([column.name])[0])
        return np.where(hidden, BLANK, rows.codes(column.name))

    columns = [table.columns[name] for name, waves in thin.items() if waves.any()]
    return sample.with_columns((it, partial(blanked, it)) for it in columns) if columns else sample
