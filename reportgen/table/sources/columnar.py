"""Parquet files, and Arrow tables handed over by the Python API."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.table.arrays import texts_of
from reportgen.table.sources.export import describe_export
from reportgen.table.sources.header import named_field
from reportgen.table.sources.model import Cells, Field, Piece, Source, Storage, batch_size, sample_size


class ArrowSource(Source):
    def __init__(self, table: Any) -> None:
        super().__init__(None)
        self.limit_width(table.num_columns)
        self._table = table
        self.fields, self.sample = _describe(table.slice(0, sample_size(table.num_columns)))
        describe_export(self)

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        batches = self._table.select(positions).to_batches(batch_size(len(positions)))
        return _pieces(batches, positions, self._table.num_rows)


class ParquetSource(Source):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        try:
            with self._open() as file:
                self._schema = file.schema_arrow
                self.limit_width(len(self._schema))
                first = next(file.iter_batches(sample_size(len(self._schema))), None)
            head = pa.Table.from_batches([] if first is None else [first], self._schema)
            self.fields, self.sample = _describe(head)
        except (pa.ArrowException, OSError, ValueError) as error:
            raise self.damaged("Parquet", error) from None

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        stored = self._schema.names
        names = [stored[position] for position in positions]
        coded = [stored[at] for at in repetitive if self.fields[at].storage == "text"]
        try:
            with self._open(coded) as file:
                batches = (
                    batch.select(names)
                    # Group by group, or the reader holds on to all that it has read.
                    for group in range(file.num_row_groups)
                    for batch in file.iter_batches(batch_size(len(names)), [group], names)
                )
                yield from _pieces(batches, positions, file.metadata.num_rows)
        except (pa.ArrowException, OSError, ValueError) as error:
            raise self.damaged("Parquet", error) from None

    def _open(self, coded: Sequence[str] = ()) -> Any:
        from pyarrow.parquet import ParquetFile

        return ParquetFile(self.path, read_dictionary=list(coded))


def _pieces(batches: Iterable[Any], positions: Sequence[int], total: int) -> Iterator[Piece]:
    """Rows are numbered from 1, in place of lines."""
    end = 0
    for batch in batches:
        start, end = end, end + batch.num_rows
        arrays = dict(zip(positions, batch.columns, strict=True))
        yield partial(Cells, arrays, np.arange(start + 1, end + 1), end / max(total, 1))


def _describe(head: Any) -> tuple[list[Field], list[list[str]]]:
    fields, columns = [], []
    for position, (name, chunks) in enumerate(zip(head.column_names, head.columns, strict=True)):
        field = replace(named_field(name, position), storage=_storage(chunks.type))
        if pa.types.is_dictionary(chunks.type) and chunks.type.ordered and field.storage != "nested":
            order = [text for chunk in chunks.chunks for text in texts_of(chunk.dictionary)]
            field = replace(field, value_labels={text: text for text in order}, ordered=True)
        fields.append(field)
        readable = field.storage != "nested"
        columns.append([text for part in chunks.chunks for text in texts_of(part)] if readable else [""] * len(chunks))
    return fields, [list(row) for row in zip(*columns, strict=True)]


def _storage(kind: Any) -> Storage:
    types = pa.types
    if types.is_dictionary(kind):
        return "nested" if _storage(kind.value_type) == "nested" else "category"
    if types.is_integer(kind) or types.is_floating(kind) or types.is_decimal(kind):
        return "number"
    if types.is_temporal(kind) and not types.is_interval(kind):
        return "date"
    if types.is_boolean(kind):
        return "category"
    return "text" if kind in (pa.string(), pa.large_string(), pa.string_view(), pa.null()) else "nested"
