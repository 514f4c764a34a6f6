"""Places rows that an analysis has not seen, with its frozen coding. They need the active columns and no other."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.roles import Roles, Status
from reportgen.analysis.run import Analysis
from reportgen.analysis.scales import with_scales
from reportgen.api.frames import arrow_table, rows_frame
from reportgen.coding.cuts import with_cuts
from reportgen.methods import METHODS
from reportgen.methods.counts import Cells, melt
from reportgen.spec.model import Dataset, Spec, Supplementary, Tables
from reportgen.spec.names import fold, matches, tidy
from reportgen.table.model import Column, Table
from reportgen.table.read import read_table
from reportgen.table.sample import Sample, nobody
from reportgen.tables.disclosure.answers import with_pools
from reportgen.text.refusal import Problem, Refusal

_NUMBER = "(row)"


def place_new_rows(analysis: Analysis, frame: pd.DataFrame, segment_names: Sequence[str]) -> pd.DataFrame:
    """A line for each row of the frame; for two crossed questions, one for each answer to the first."""
    structure, method = analysis.results.structure, METHODS[analysis.spec.method.name]
    known, classes = structure.read_columns, analysis.spec.method.class_column
    if isinstance(analysis.table, Cells):
        known = [Column(name, label, "numeric") for label, name in analysis.table.column_names.items()]
    data = arrow_table(frame, [*(it.option_of or it.name for it in known), *filter(None, [classes])])
    # A scale is scored where the frame has all its items, which need not be active.
    present, active = set(map(fold, data.column_names)), {it.name for it in known}
    scales = [it for it in analysis.results.scales if all(fold(item.variable) in present for item in it.items)]
    others = {item.variable: analysis.table.columns[item.variable] for it in scales for item in it.items}
    others = {name: it for name, it in others.items() if name not in active}
    data = _with_column(data, _NUMBER, pa.array(np.arange(len(frame))))
    if classes and method.traits.classifies:
        data = _with_column(data, classes, pa.nulls(len(frame), pa.string()))
    spec = _bare(analysis.spec, data.column_names)
    table = read_table(spec, data=data, known=[*known, *others.values()])
    read = with_scales(Sample(replace(table, active=[it for it in table.active if it not in others])), scales)
    # A row's profile is the same in any unit.
    read = Sample(melt(read.table, spec)) if spec.method.reads_counts else method.adapt_rows(read, spec)
    read = with_cuts(read, {name: it for name, it in structure.model.coding.cuts.items() if name in read.table.active})
    read = with_pools(read, structure.model.coding.pools)
    _warn_of_new_answers(read.table, analysis)

    placed = Roles(read, spec, method.traits, structure.model.coding.constant).having(
        Status.SURVEYED, Status.UNCLASSIFIED
    )
    if not (sample := read.where(placed)).length:
        raise Refusal(Problem("No new row can be placed: each is left out for its blanks.", "Fill them in."))
    rows = rows_frame(Placement(structure, sample, nobody, nobody, segment_names))
    rows = rows.loc[:, [name for name in rows.columns if name != "role" and not name.startswith("contrib_")]]
    if spec.method.own_variables:
        return rows
    return rows.set_axis(rows.index.astype(int)).reindex(range(len(frame))).set_axis(frame.index)


def _with_column(data: Any, name: str, cells: Any) -> Any:
    others = [position for position, other in enumerate(data.column_names) if fold(other) != fold(name)]
    return data.select(others).append_column(name, cells)


def _bare(spec: Spec, names: Sequence[str]) -> Spec:
    """The spec with only what says how to read an active column."""
    key = None if spec.method.own_variables else _NUMBER
    dataset = Dataset(label=key, missing_codes=spec.dataset.missing_codes, decimal=spec.dataset.decimal, totals="none")
    dataset = dataset.model_copy(update={"base": spec.dataset.base})
    folded = set(map(fold, names))
    columns = {name: it for name, it in spec.columns.items() if fold(name) in folded or matches(tidy(name), names)}
    without = {
        "variables": [],
        "supplementary": Supplementary(),
        "tables": Tables(),
        "scales": {},
        "waves": None,
        "split": None,
    }
    return spec.model_copy(update={"dataset": dataset, "columns": columns, **without})


def _warn_of_new_answers(table: Table, analysis: Analysis) -> None:
    for question in analysis.results.structure.model.coding.variables:
        seen = {*question.column.levels, *question.column.scale, *analysis.table.columns[question.name].levels}
        if new := [f'"{level}"' for level in table.columns[question.name].levels if level not in seen]:
            told = f'"{question.name}" has answers that the analysis never saw, which are passive: {", ".join(new)}.'
            warnings.warn(told, stacklevel=4)
