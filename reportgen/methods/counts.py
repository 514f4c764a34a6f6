"""Gives correspondence analysis one form of data: a row for each respondent, or for each cell with its count.

Weights, groups, waves and splits then work on a contingency table as they do on any survey.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial

import numpy as np

from reportgen.core.arrays import Floats, Integers, ratio
from reportgen.methods.cell_units import Unit, ticks_in
from reportgen.spec.methods import CaOptions
from reportgen.spec.model import Spec
from reportgen.table import limits
from reportgen.table.arrays import from_numpy
from reportgen.table.model import BLANK, Batch, Column, Identity, Table
from reportgen.table.sample import Rows, Sample
from reportgen.text.language import Language
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal

LINES = "\0lines"
"""A number that adds up to 1 over the cells of each line of the file."""


@dataclass(frozen=True)
class Cells(Table):
    count_columns: list[Column] = field(default_factory=list)
    """Supplementary columns of counts. A cell holds its row's count over its row's total."""
    column_names: dict[str, str] = field(default_factory=dict)
    """For each category of the columns, the name of the file's column."""


def melt(table: Table, spec: Spec, unit: Unit = "counts") -> Cells:
    assert isinstance(spec.method, CaOptions) and table.label is not None
    counted = [name for name in table.supplementary if table.columns[name].kind == "numeric"]
    rows_name, columns_name = table.label, "columns"
    while columns_name in (*table.columns, rows_name):
        columns_name += "_"
    labels: dict[str, str] = {}
    for batch in table.batches:
        identity = batch.identify()
        keys, given = identity.keys.to_pylist(), (identity.labels or identity.keys).to_pylist()
        labels |= {key: label or "–" for key, label in zip(keys, given, strict=True)}
    row_codes = {key: code for code, key in enumerate(labels, 1)}
    options = spec.columns.get(rows_name)
    renamed = (options and options.answers) or {}
    row_levels = _distinct([renamed.get(label, label) for label in labels.values()])
    column_levels = _distinct([table.columns[name].label for name in table.active])
    places = [table.numeric.index(name) for name in counted]

    batches, blanks, whole, ticks = [], 0, True, ticks_in(unit, spec)
    row_totals, column_totals = np.zeros(len(labels) + 1), np.zeros(len(table.active))
    for batch in table.batches:
        blanks += int(np.isnan(batch.numbers[: len(table.active)]).sum())
        counts = np.nan_to_num(batch.numbers[: len(table.active)]).T * ticks
        whole &= np.array_equal(counts, np.round(counts))
        codes = np.array([row_codes[key] for key in batch.identify().keys.to_pylist()], dtype=np.uint32)
        np.add.at(row_totals, codes, counts.sum(axis=1))
        column_totals += counts.sum(axis=0)
        extras = ratio(
            np.vstack([np.nan_to_num(batch.numbers[places]) * ticks, np.ones(batch.size)]), counts.sum(axis=1)
        )
        filled = np.argwhere(counts)
        for start in range(0, len(filled), limits.BATCH_ROWS):
            row, column = filled[start : start + limits.BATCH_ROWS].T
            cell_codes = {rows_name: codes[row], columns_name: (column + 1).astype(np.uint32)}
            batches.append(
                Batch(
                    extras[:, row],
                    {name: values[row] for name, values in batch.codes.items()} | cell_codes,
                    None if batch.weights is None else batch.weights[row],
                    counts[row, column] * (1 if batch.counts is None else batch.counts[row]),
                    None if batch.supplementary is None else batch.supplementary[row],
                    partial(_identify, batch, row),
                )
            )

    if not batches:
        raise Refusal(spec.problem(("dataset",), "Every cell of the table is 0 or blank.", "Check the file."))

    notes = [message("table.blanks", count=blanks)] * bool(blanks)
    if spec.dataset.base:
        notes.append(message(f"table.base.{unit}", base=spec.dataset.base))
    elif not whole:
        notes.append(message("table.not_whole"))
    notes += _empty("rows", row_levels, row_totals[1:]) + _empty("columns", column_levels, column_totals)
    ordered_rows = spec.method.ordered in ("rows", "both") or (options and options.type == "ordinal")
    ordered_columns = spec.method.ordered in ("columns", "both")
    row_label = (options and options.label) or rows_name
    columns = {name: column for name, column in table.columns.items() if column.kind != "numeric"} | {
        rows_name: Column(rows_name, row_label, "ordinal" if ordered_rows else "nominal", row_levels),
        columns_name: Column(columns_name, "", "ordinal" if ordered_columns else "nominal", column_levels),
    }
    return replace(
        Cells(**{it.name: getattr(table, it.name) for it in fields(table)}),
        columns=columns | {name: table.columns[name] for name in counted},
        numeric=[*counted, LINES],
        active=[columns_name],
        supplementary=[name for name in table.supplementary if name not in counted],
        classes=rows_name,
        batches=batches,
        notes=table.notes + notes,
        suspects={},
        count_columns=[table.columns[name] for name in counted],
        column_names=dict(zip(column_levels, table.active, strict=True)),
    )


def _identify(batch: Batch, rows: Integers) -> Identity:
    """A cell is identified as its row."""
    source = batch.identify()
    return Identity(source.keys.take(from_numpy(rows)), None, lambda position: source.locate(int(rows[position])))


def _distinct(labels: Sequence[str]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    distinct = []
    for label in labels:
        seen[label] += 1
        distinct.append(label if seen[label] == 1 else f"{label} ({seen[label]})")
    return tuple(distinct)


def _empty(side: str, levels: Sequence[str], totals: Floats) -> list[Message]:
    names = [level for level, total in zip(levels, totals, strict=True) if total == 0]
    return [message(f"table.empty_{side}", count=len(names), names=names)] if names else []


def cross(sample: Sample, spec: Spec) -> Sample:
    """Respondents as they are; under `missing: category`, a blank becomes one more answer."""
    table = sample.table
    assert isinstance(spec.method, CaOptions) and table.classes is not None
    columns = dict(table.columns)
    sides = {"rows": table.classes, "columns": table.active[0]}
    for side, name in sides.items():
        if columns[name].kind == "numeric" and spec.missing == "category":
            cause = f'"{name}" is cut into groups, so its blanks cannot be a category of a crossed table.'
            raise Refusal(spec.problem(("missing",), cause, "Remove `missing`, or group the values in the file."))
        if columns[name].kind == "nominal" and spec.method.ordered in (side, "both"):
            columns[name] = replace(columns[name], kind="ordinal")
    sample = replace(sample, table=replace(table, columns=columns))
    if spec.missing != "category":
        return sample

    def codes(name: str, rows: Rows) -> Integers:
        return np.where(rows.codes(name) == BLANK, np.uint16(len(columns[name].levels) + 1), rows.codes(name))

    blank = Language(spec.language)("answer.blank")
    return sample.with_columns(
        (replace(columns[name], levels=_distinct([*columns[name].levels, blank])), partial(codes, name))
        for name in sides.values()
    )
