"""SPSS, Stata and SAS files, with their variable labels, value labels and user-missing codes."""

import codecs
import warnings
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pyreadstat

from reportgen.spec.names import tidy
from reportgen.table import limits
from reportgen.table.arrays import Array, from_numpy, from_texts, number_text
from reportgen.table.sources.dates import date_writer
from reportgen.table.sources.header import named_field
from reportgen.table.sources.model import Cells, Field, Piece, Source, Storage, sample_size
from reportgen.text.message import Message, message

# To reach a piece the library decompresses all that lies before it, so pieces are large.
_PIECE_CELLS = 4_000_000
_READERS = {"sav": "SPSS", "por": "SPSS", "dta": "Stata", "sas7bdat": "SAS", "xport": "SAS"}


class LabelledSource(Source):
    def __init__(self, path: Path, form: str, encoding: str | None) -> None:
        super().__init__(path)
        self._path, self._form = path, form
        self._options: dict[str, Any] = {}
        if encoding and form != "por":
            # The library wants iconv's spelling, which has no latin-1.
            self._options["encoding"] = codecs.lookup(encoding).name.removesuffix("-sig").replace("iso8", "iso-8")
        # Only this call reports the user-missing codes. The others give blanks in their place.
        _, self._meta = self._read(metadataonly=True, **({"user_missing": True} if form == "sav" else {}))
        self._labels = self._meta.variable_value_labels or self._catalogue_labels(path.with_suffix(".sas7bcat"))
        names = self._meta.column_names
        self.limit_width(len(names))
        formats, types = self._meta.original_variable_types, self._meta.readstat_variable_types
        self._dates = {
            name: None if types.get(name) == "string" else date_writer(_READERS[form], formats.get(name) or "")
            for name in names
        }
        head, _ = self._read(row_limit=sample_size(len(names)))
        self.fields = [self._field(name, position, head[name]) for position, name in enumerate(names)]
        self.sample = [list(row) for row in zip(*(self._texts(name, head[name]) for name in names), strict=True)]

    def notes(self) -> list[Message]:
        return [message("reading.user_missing")] if self._meta.missing_ranges else []

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        names = [self._meta.column_names[position] for position in positions]
        size, total = max(_PIECE_CELLS // max(len(names), 1), 1), self._meta.number_rows
        for start in count(0, size):
            data, _ = self._read(usecols=names or None, row_offset=start, row_limit=size)
            end = start + len(next(iter(data.values()), ()))
            # Each cell is a Python object, so each list goes as soon as it is an array.
            arrays = {at: self._array(at, data.pop(name)) for at, name in zip(positions, names, strict=True)}
            yield partial(Cells, arrays, np.arange(start + 1, end + 1), end / total if total else 0)
            if end < start + size or end == total:
                return

    def _read(self, **options: Any) -> tuple[dict[str, Any], Any]:
        try:
            read = getattr(pyreadstat, f"read_{self._form}")
            # Given a path, the library would make a system call for every row.
            with warnings.catch_warnings(action="ignore"), self._path.open("rb") as file:
                options |= self._options
                data, meta = read(file, output_format="dict", disable_datetime_conversion=True, **options)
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
        storage: Storage = "text" if is_text else "date" if self._dates[name] else "number"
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
        level = meta.variable_measure.get(name, "")
        # The program calls any number a scale until told otherwise, so the values must bear it out.
        if level == "scale" and len({cell for cell in head if cell == cell} - {None, *labels}) <= limits.FEW_VALUES:
            level = ""
        return replace(field, storage=storage, value_labels=value_labels, ordered=level == "ordinal", level=level)

    def _array(self, position: int, cells: Sequence[Any]) -> Array:
        if self.fields[position].storage == "number":
            return from_numpy(np.fromiter(cells, np.float64, len(cells)))
        return from_texts(self._texts(self._meta.column_names[position], cells))

    def _texts(self, name: str, cells: Sequence[Any]) -> list[str]:
        write = self._dates[name] or _text
        return ["" if cell is None else write(cell) for cell in cells]


def _text(cell: Any) -> str:
    return number_text(cell) if isinstance(cell, float) else str(cell)
