"""The rows file: a line for each analysed row. It is personal data, and is written only on request."""

from collections.abc import Iterator, Sequence
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.describe.rows import place_rows
from reportgen.core.arrays import Integers
from reportgen.table.arrays import from_numpy, from_texts

# What a spreadsheet would run. A plain signed number is left alone.
_FORMULA = r"^([=@\t\r]|[+-].*[^0-9.].*$)"


def row_tables(placement: Placement) -> Iterator[Any]:
    """Pyarrow tables, batch by batch."""
    table, structure = placement.analysed.table, placement.structure

    def named(names: Sequence[str], codes: Integers) -> Any:
        return from_texts(names).take(from_numpy(codes, valid=codes >= 0))

    for rows in place_rows(placement):
        columns = {"id": rows.keys, "role": named(["supplementary", "active"], rows.active.astype(np.uint8))}
        if table.wave and rows.waves is not None:
            columns["wave"] = named(table.columns[table.wave].levels, rows.waves.astype(np.intp) - 1)
        for field, lines in (("coord", rows.coords), ("cos2", rows.cos2), ("contrib", rows.contribs)):
            columns |= {f"{field}_{axis}": from_numpy(it, valid=~np.isnan(it)) for axis, it in enumerate(lines, 1)}
        if rows.segments is not None:
            columns["segment"] = from_numpy(rows.segments.astype(np.int32))
            if placement.segment_names:
                columns["segment_name"] = named(placement.segment_names, rows.segments.astype(np.intp) - 1)
        if structure.discrimination and rows.probabilities is not None:
            classes = structure.discrimination.classifier.classes
            columns["predicted"] = named(classes, rows.probabilities.argmax(axis=0))
            for name, line in zip(classes, rows.probabilities, strict=True):
                columns[f"probability({name})"] = from_numpy(line)
        for name, line in zip(table.scales, () if rows.scales is None else rows.scales, strict=True):
            columns[f"scale({name})" if name in columns else name] = from_numpy(line, valid=~np.isnan(line))
        yield pa.Table.from_pydict(columns)


def write_csv(placement: Placement, file: IO[bytes]) -> None:
    from pyarrow import csv

    for index, table in enumerate(row_tables(placement)):
        columns = [_defused(column) if column.type == pa.string() else column for column in table.columns]
        csv.write_csv(
            pa.Table.from_arrays(columns, table.column_names), file, csv.WriteOptions(include_header=index == 0)
        )


def _defused(texts: Any) -> Any:
    """Puts an apostrophe before text that a spreadsheet would take for a formula."""
    risky = pc.match_substring_regex(texts, _FORMULA)
    if not pc.any(risky).as_py():
        return texts
    return pc.if_else(risky, pc.utf8_replace_slice(texts, 0, 0, "'"), texts)


def write_parquet(placement: Placement, file: IO[bytes]) -> None:
    from pyarrow import parquet

    tables = row_tables(placement)
    first = next(tables)
    with parquet.ParquetWriter(
        file, first.schema, use_dictionary=["role", "wave", "segment_name", "predicted"]
    ) as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)
