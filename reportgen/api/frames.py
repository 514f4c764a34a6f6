"""Between pandas and the rest: a DataFrame as a table to read, and results as DataFrames."""

from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.results import Results
from reportgen.core.arrays import Integers
from reportgen.document.model import Table
from reportgen.render.rows import row_tables
from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table.sample import Rows
from reportgen.tables.cells import Cell

_PER_AXIS = ("coord", "cos2", "contrib", "v_test", "eta2")


def table_for(spec: Spec, frame: pd.DataFrame) -> Any:
    """The index is a column only where the spec names it, or where it names the rows of a table of counts."""
    dataset, method, index = spec.dataset, spec.method, frame.index
    table = arrow_table(frame, spec.column_names())
    only_numbers_rows = index.name is None and pd.api.types.is_integer_dtype(index)
    if method.reads_counts and not dataset.label and not only_numbers_rows:
        name = _text(tuple(name or "index" for name in index.names))
        table = table.select([at for at, other in enumerate(table.column_names) if other != name])
        table = table.add_column(0, name, pa.array(map(_text, index), pa.string()))
    return table


def arrow_table(frame: pd.DataFrame, wanted: Collection[str]) -> Any:
    """With those levels of the index that are wanted and are no column's name. An unnamed index is `index`."""
    columns = [(_text(name), _array(column)) for name, column in frame.items()]
    absent = {*map(fold, wanted)} - {fold(name) for name, _ in columns}
    for level, given in enumerate(frame.index.names):
        if fold(name := "index" if given is None else _text(given)) in absent:
            columns.append((name, _array(pd.Series(frame.index.get_level_values(level)))))
    return pa.Table.from_arrays([array for _, array in columns], [name for name, _ in columns])


def _text(name: Hashable) -> str:
    return " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name)


def _array(column: "pd.Series[Any]") -> Any:
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes = column.cat.codes.to_numpy()
        answers = pa.chunked_array([_array(pd.Series(column.cat.categories))]).combine_chunks()
        return pa.DictionaryArray.from_arrays(pa.array(codes, mask=codes < 0), answers, ordered=column.cat.ordered)
    if isinstance(column.dtype, pd.SparseDtype):
        column = pd.Series(column.to_numpy())
    with suppress(pa.ArrowException, OverflowError):
        array = pa.array(column, from_pandas=True)
        if not isinstance(array.type, pa.BaseExtensionType):
            return array
    # Mixed objects, intervals and periods are read as a text file would hold them.
    return pa.array([str(cell) for cell in column], pa.string(), mask=column.isna().to_numpy())


def eigenvalues_frame(structure: Structure) -> pd.DataFrame:
    axes = pd.RangeIndex(1, len(structure.eigenvalues) + 1, name="axis")
    frame = pd.DataFrame({"eigenvalue": structure.eigenvalues, "inertia_percent": structure.inertia_percent}, axes)
    frame["cumulative_percent"] = np.cumsum(structure.inertia_percent)
    if structure.benzecri_percent is not None:
        frame["benzecri_percent"] = pd.Series(structure.benzecri_percent, axes[: len(structure.benzecri_percent)])
    return frame.assign(kept=axes <= structure.axes.kept)


def columns_frame(results: Results) -> pd.DataFrame:
    entries, keys = results.columns, ["variable", "category", "role"]
    frame = pd.DataFrame(map(attrgetter(*keys), entries), columns=keys)
    figures = {}
    for field in _PER_AXIS:
        values = [getattr(entry, field, None) for entry in entries]
        for axis in range(results.structure.shown * any(it is not None for it in values)):
            figures[f"{field}_{axis + 1}"] = [np.nan if it is None else it[axis] for it in values]
    return frame.join(pd.DataFrame(figures))


def cells_frame(cells: Sequence[Cell]) -> pd.DataFrame:
    fields = ["wave", "variable", "category", "by", "group", "n", "weighted_n", "value", "se"]
    frame = pd.DataFrame([[getattr(cell, it) for it in fields] for cell in cells], columns=fields)
    frame["net"] = [bool(cell.net) for cell in cells]
    for against in ("rest", "previous"):
        contrasts = [getattr(cell, f"versus_{against}") for cell in cells]
        for field in ("difference", "se", "margin", "p_adjusted"):
            frame[f"{against}_{field}"] = np.array([getattr(it, field, None) for it in contrasts], np.float64)
    return frame


def report_frame(table: Table) -> pd.DataFrame:
    columns = table.data_columns
    frame = pd.DataFrame({position: list(column.cells) for position, column in enumerate(columns)})
    frame.columns = pd.Index([f"{it.group}: {it.title}" if it.group else it.title for it in columns])
    frame.attrs = {"title": table.title, "note": table.note}
    return frame


def rows_frame(placement: Placement, index: "pd.Index[Any] | None" = None) -> pd.DataFrame:
    """What the rows file holds: by key, or under the index of the DataFrame that was read."""
    frame: pd.DataFrame = pa.concat_tables(row_tables(placement)).to_pandas().set_index("id")
    if index is None or placement.structure.contingency:
        return frame
    files = {path.name for path in placement.analysed.table.files}
    positions = np.concatenate(list(placement.analysed.map(lambda rows: _positions(rows, files))))
    # Supplementary rows from a file come last, and keep their keys.
    own = positions[positions >= 0]
    labels = index[own] if len(own) == len(frame) else index[own].to_flat_index().append(frame.index[len(own) :])
    return frame.set_axis(labels)


def _positions(rows: Rows, files: Collection[str]) -> Integers:
    """In the DataFrame, or −1 for the rows of a file."""
    locate, last = rows.batch.identify().locate, rows.batch.size - 1
    file, first = locate(0)
    if file in files:
        return np.full(rows.size, -1)
    if locate(last)[1] == first + last:
        return rows.positions + (first - 1)
    return np.array([locate(position)[1] - 1 for position in rows.positions.tolist()], np.intp)
