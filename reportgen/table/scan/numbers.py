"""Parses numeric columns into one matrix, with a single Arrow call for all of them."""

import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.spec.names import fold
from reportgen.table import arrays, limits
from reportgen.table.arrays import Array
from reportgen.table.notation import BLANKS, possible_marks, read_measure, read_number
from reportgen.table.plan.variable import Variable
from reportgen.table.sources.model import Field, Source
from reportgen.text.labels import excerpt
from reportgen.text.refusal import Problem, Refusal
from reportgen.text.spelling import PLAIN_NUMBER

_SWAP_MARKS = bytes.maketrans(b".,", b",.")
_ZERO = np.uint8(ord("0"))
_FLOAT = pa.float64()
_MOST_PROBLEMS = 10


class MarkProven(Exception):
    """A cell settles the file's decimal mark, so the file is read again with that mark."""

    def __init__(self, marks: list[str]) -> None:
        self.marks = marks


class LeadingZeros(Exception):
    """These columns have leading zeros, so they are read again as codes."""

    def __init__(self, variables: list[Variable]) -> None:
        self.variables = variables


@dataclass(frozen=True)
class Cell:
    """A cell with its place in the file, for a refusal."""

    source: Source
    line: int
    variable: Variable
    text: str

    def problem(self, cause: str, remedy: str) -> Problem:
        """`cause` continues a sentence that starts with the cell's value."""
        value = f'"{excerpt(self.text.strip())}"' if self.text.strip() else "A blank"
        return self.source.problem(f"{value} {cause}", remedy, self.line, self.variable.name)

    def not_a_number(self) -> Problem:
        if possible_marks(self.text):
            mark = "point" if self.source.notation.mark == "." else "comma"
            remedy = "Use one decimal mark throughout, or set `dataset.decimal`."
            return self.problem(f"is not a number in a file whose decimal mark is the {mark}.", remedy)
        remedy = "Correct it, or list it under `missing_codes`. If the column holds answers, give it `type: nominal`."
        return self.problem("is not a number.", remedy)

    def too_large(self) -> Problem:
        return self.problem("is too large to be analysed.", "Correct it, or leave the cell blank.")

    def doubtful(self) -> Problem:
        cause = "may be a decimal or a number of thousands, and nothing else in the file says which."
        return self.problem(cause, 'Set `dataset.decimal` to "." or ",".')


@dataclass
class NumberParser:
    """Reads some columns of one file. May be used from several threads."""

    source: Source
    variables: Sequence[Variable]
    fields: Sequence[Field | None]
    """None for a column that the file lacks."""
    watched: Collection[Variable] = ()
    """The columns where a leading zero raises `LeadingZeros`."""
    doubts: list[Cell] = field(default_factory=list)
    units: dict[Variable, dict[str, Cell]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        count = len(self.variables)
        self.lows, self.highs = np.full(count, np.nan), np.full(count, np.nan)
        self.bare = np.zeros(count, bool)
        """The columns that hold a number, other than zero, without a unit."""
        present = [(row, described) for row, described in enumerate(self.fields) if described]
        self._present = [row for row, _ in present]
        self._spelt = [row for row, described in present if described.storage == "text"]
        self._typed = {row for row, described in present if described.storage == "number"}
        self._missing: dict[tuple[float, ...], list[int]] = {}
        for row, described in present:
            if (self.variables[row].missing or described.blanks) and (
                codes := _missing_numbers(self.variables[row], described)
            ):
                self._missing.setdefault(codes, []).append(row)
        self._is_tidy = True
        self._lock = threading.Lock()

    def read(self, columns: Sequence[Array], lines: Integers) -> Floats:
        bare_by_row: dict[int, bool] = {}
        floats = self._typed | {row for row in self._spelt if columns[row].type == _FLOAT}
        texts = [row for row in self._present if row not in floats]
        parsed = self._parse(columns, texts, lines, bare_by_row) if texts else None
        if parsed is not None and len(parsed) == len(columns):
            numbers = parsed
        else:
            numbers = np.empty((len(columns), len(lines)))
            numbers[[row for row, described in enumerate(self.fields) if not described]] = np.nan
            numbers[texts] = parsed
            for row in floats:
                numbers[row] = arrays.floats_of(columns[row])
        for codes, rows in self._missing.items():
            if (found := np.isin(numbers[rows], codes)).any():
                numbers = np.require(numbers, requirements="W")
                numbers[rows] = np.where(found, np.nan, numbers[rows])
        lows, highs = np.fmin.reduce(numbers, axis=1), np.fmax.reduce(numbers, axis=1)
        if (huge := np.fmax(-lows, highs) > limits.MAX_NUMBER).any():
            row = int(huge.argmax())
            raise Refusal(self.first(row, np.abs(numbers[row]) > limits.MAX_NUMBER, columns, lines).too_large())
        bare = (lows < 0) | (highs > 0)
        bare[list(bare_by_row)] = list(bare_by_row.values())
        with self._lock:
            self.lows, self.highs = np.fmin(self.lows, lows), np.fmax(self.highs, highs)
            self.bare |= bare
        return numbers

    def first(self, row: int, faulty: Mask, columns: Sequence[Array], lines: Integers) -> Cell:
        position = int(faulty.argmax())
        (text,) = arrays.texts_of(columns[row].slice(position, 1))
        return Cell(self.source, int(lines[position]), self.variables[row], text)

    def _parse(
        self, columns: Sequence[Array], rows: list[int], lines: Integers, bare_by_row: dict[int, bool]
    ) -> Floats:
        """Plain numbers are cast by Arrow. Only the odd cells go through Python, each different one once."""
        strings = pa.concat_arrays([_as_strings(columns[row]) for row in rows])
        offsets, data = arrays.bytes_of(strings)
        self._watch_zeros([self.variables[row] for row in rows], offsets, data, len(lines))
        if self.source.notation.mark == ",":
            data = np.frombuffer(data.tobytes().translate(_SWAP_MARKS), np.uint8)
        empty = offsets[1:] == offsets[:-1]
        for odd in self._odd_cells(offsets, data, empty):
            skipped = empty if odd is None else empty | odd
            try:
                numbers = arrays.floats_of(arrays.from_bytes(offsets, data, ~skipped if skipped.any() else None))
                break
            except pa.ArrowInvalid:
                self._is_tidy = False
        if odd is not None and len(cells := np.flatnonzero(odd & ~empty)):
            self._fill(numbers, cells, strings.take(arrays.from_numpy(cells)), rows, lines, bare_by_row)
        return numbers.reshape(len(rows), len(lines))

    def _odd_cells(self, offsets: Integers, data: Array, empty: Mask) -> Iterator[Mask | None]:
        """Masks of the cells that Arrow cannot cast, cheapest guess first. Until the mark is known, a point counts."""
        settled = self.source.notation.settled
        if empty.all() or (self._is_tidy and (settled or not (data == ord(".")).any())):
            yield None
        foreign = (data - _ZERO > 9) & (data != ord("-"))
        if settled:
            foreign &= data != ord(".")
        odd = data.take(offsets[1:] - 1) - _ZERO > 9
        odd[np.searchsorted(offsets, np.flatnonzero(foreign).astype(offsets.dtype), "right") - 1] = True
        yield odd
        from pyarrow.compute import match_substring_regex

        plain = match_substring_regex(arrays.from_bytes(offsets, data), f"^(?:{PLAIN_NUMBER.pattern})$")
        yield odd | ~arrays.mask_of(plain)

    def _watch_zeros(self, variables: Sequence[Variable], offsets: Integers, data: Array, rows: int) -> None:
        watched = [index for index, variable in enumerate(variables) if variable in self.watched]
        if not watched or not len(data):
            return
        starts, ends = (bounds.reshape(-1, rows)[watched].ravel() for bounds in (offsets[:-1], offsets[1:]))
        cells = np.flatnonzero((data.take(starts, mode="clip") == _ZERO) & (ends - starts > 1))
        cells = cells[data[starts[cells] + 1] - _ZERO <= 9]
        if padded := [variables[watched[index]] for index in np.unique(cells // rows).tolist()]:
            raise LeadingZeros(padded)

    def _fill(
        self,
        numbers: Floats,
        cells: Integers,
        odd: Array,
        rows: list[int],
        lines: Integers,
        bare_by_row: dict[int, bool],
    ) -> None:
        notation, size = self.source.notation, len(lines)
        texts, indices = arrays.distinct_texts(odd)
        read = [read_measure(text, notation.mark) for text in texts]
        numbers[cells] = np.array([number.value if number else np.nan for number in read])[indices]

        def first_cells(chosen: list[bool]) -> Iterator[tuple[Cell, int, int]]:
            """The first cell of each chosen text in each column, with that text's index and the column's."""
            among = np.flatnonzero(np.array(chosen)[indices])
            _, firsts = np.unique(cells[among] // size * len(texts) + indices[among], return_index=True)
            for at in np.sort(among[firsts]).tolist():
                column, row = divmod(int(cells[at]), size)
                variable = self.variables[rows[column]]
                yield Cell(self.source, int(lines[row]), variable, texts[indices[at]]), indices[at], column

        if not notation.settled:
            proofs = (cell for cell, *_ in first_cells([len(possible_marks(text)) == 1 for text in texts]))
            if marks := [possible_marks(cell.text) for cell in proofs if cell.variable.missing.find(cell.text) is None]:
                raise MarkProven(marks)
            self.doubts += [cell for cell, *_ in first_cells(list(map(notation.doubts, texts)))][:1]
        non_numbers: dict[Variable, Problem] = {}
        for cell, *_ in first_cells([not n and fold(text) not in BLANKS for n, text in zip(read, texts, strict=True)]):
            if cell.variable not in non_numbers and cell.variable.missing.find(cell.text) is None:
                non_numbers[cell.variable] = cell.not_a_number()
        if non_numbers:
            raise Refusal(*list(non_numbers.values())[:_MOST_PROBLEMS])
        has_unit = [bool(number and number.unit) for number in read]
        columns = set()
        for cell, index, column in first_cells(has_unit):
            self.units.setdefault(cell.variable, {}).setdefault(getattr(read[index], "unit", ""), cell)
            columns.add(column)
        if columns:
            bare = np.abs(numbers) > 0
            bare[cells[np.array(has_unit)[indices]]] = False
            bare_by_row |= {rows[column]: bool(bare[column * size :][:size].any()) for column in columns}


def _as_strings(cells: Array) -> Array:
    if isinstance(cells, pa.StringArray) and not cells.null_count:
        return cells
    return arrays.strings_of(cells.cast(pa.int8()) if cells.type == pa.bool_() else cells)


def _missing_numbers(variable: Variable, described: Field) -> tuple[float, ...]:
    missing = variable.missing
    labelled = (read_number(code) for code, label in described.value_labels.items() if missing.find(label) is not None)
    return (*missing.numbers, *variable.blanks(described).numbers, *(number.value for number in labelled if number))
