"""SPSS, Stata and SAS files, with their variable labels, value labels and user-missing codes."""

import datetime
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pyreadstat

from reportgen.spec.names import tidy
from reportgen.table.arrays import Array, from_numpy, from_texts, number_text
from reportgen.table.sources.header import named_field
from reportgen.table.sources.model import Cells, Field, Piece, Source, Storage, sample_size
from reportgen.text.message import Message, message

# To reach a piece the library decompresses all that lies before it, so pieces are large.
_PIECE_CELLS = 4_000_000
_READERS = {"sav": "SPSS", "por": "SPSS", "dta": "Stata", "sas7bdat": "SAS", "xport": "SAS"}
_DATES = (datetime.date, datetime.time)


class LabelledSource(Source):
    def __init__(self, path: Path, form: str, encoding: str | None) -> None:
        super().__init__(path)
        self._form = form
        self._options: dict[str, Any] = {"encoding": encoding} if encoding and form != "por" else {}
        # Only this call reports the user-missing codes. The others give blanks in their place.
        _, self._meta = self._read(metadataonly=True, **({"user_missing": True} if form == "sav" else {}))
        self._labels = self._meta.variable_value_labels or self._catalogue_labels(path.with_suffix(".sas7bcat"))
        names = self._meta.column_names
        self.limit_width(len(names))
        head, _ = self._read(row_limit=sample_size(len(names)))
        self.fields = [self._field(name, position, head[name]) for position, name in enumerate(names)]
        self.sample = [[_text(cell) for cell in row] for row in zip(*(head[name] for name in names), strict=True)]

    def notes(self) -> list[Message]:
        return [message("reading.user_missing")] if self._meta.missing_ranges else []

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        names = [self._meta.column_names[position] for position in positions]
        size, total = max(_PIECE_CELLS // max(len(names), 1), 1), self._meta.number_rows
        for start in count(0, size):
            data, _ = self._read(usecols=names or None, row_offset=start, row_limit=size)
            end = start + len(next(iter(data.values()), ()))
            arrays = {at: self._array(at, data[name]) for at, name in zip(positions, names, strict=True)}
            yield partial(Cells, arrays, np.arange(start + 1, end + 1), end / total if total else 0)
            if end < start + size or end == total:
                return

    def _read(self, **options: Any) -> tuple[dict[str, Any], Any]:
        try:
            read = getattr(pyreadstat, f"read_{self._form}")
            data, meta = read(str(self.path), output_format="dict", **self._options, **options)
        except Exception as error:  # A damaged file can raise nearly anything from the C library's callbacks.
            raise self.damaged(f"a {_READERS[self._form]} file", error) from None
        return data, meta

    def _catalogue_labels(self, catalogue: Path) -> dict[str, dict[Any, str]]:
        """SAS keeps value labels in a file of their own."""
        if self._form != "sas7bdat" or not catalogue.is_file():
            return {}
        try:
            formats = pyreadstat.read_sas7bcat(str(catalogue), output_format="dict", **self._options)[1].value_labels
        except Exception as error:
            raise self.damaged(f"a SAS file with the catalogue {catalogue.name}", error) from None
        return {name: formats.get(form, {}) for name, form in self._meta.variable_to_label.items()}

    def _field(self, name: str, position: int, head: Sequence[Any]) -> Field:
        meta = self._meta
        is_text = meta.readstat_variable_types.get(name) == "string"
        storage: Storage = "text" if is_text else "date" if any(isinstance(c, _DATES) for c in head) else "number"
        missing = meta.missing_ranges.get(name, ())
        labels = {
            code: tidy(str(label))
            for code, label in self._labels.get(name, {}).items()
            # Stata's and SAS's missing values .a to .z are letters in a column of numbers.
            if isinstance(code, str) == is_text and not any(span["lo"] <= code <= span["hi"] for span in missing)
        }
        # Two codes that share a label are still two answers.
        shared = list(labels.values())
        value_labels = {
            _text(code): label if label and shared.count(label) == 1 else f"{label} ({_text(code)})".lstrip()
            for code, label in sorted(labels.items())
        }
        field = named_field(name, position, meta.column_names_to_labels.get(name) or "")
        ordered = meta.variable_measure.get(name) == "ordinal"
        return replace(field, storage=storage, value_labels=value_labels, ordered=ordered)

    def _array(self, position: int, cells: Sequence[Any]) -> Array:
        if self.fields[position].storage == "number":
            try:
                return from_numpy(np.array(cells, dtype=np.float64))
            except (TypeError, ValueError):  # Dates, in a column whose first rows are blank.
                pass
        return from_texts([_text(cell) for cell in cells])


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        return number_text(cell)
    return "" if cell is None else str(cell).removesuffix(" 00:00:00") if isinstance(cell, _DATES) else str(cell)
