"""Scans one file, piece by piece: filters the rows, and turns their cells into numbers and codes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.table import arrays, limits
from reportgen.table.arrays import Array
from reportgen.table.model import Codes
from reportgen.table.plan.conditions import Clause
from reportgen.table.plan.model import SUPPLEMENTARY_ROWS, WHERE, Plan, distinct
from reportgen.table.plan.variable import FILE, Variable
from reportgen.table.respondents import are_previews, status_position
from reportgen.table.scan.design import Combinations, DesignReader
from reportgen.table.scan.numbers import NumberParser
from reportgen.table.scan.parsers import Parsers
from reportgen.table.scan.store import Rows, StoredBatch
from reportgen.table.scan.vocabulary import Vocabulary
from reportgen.table.sources.model import Cells, Field, Piece
from reportgen.text.refusal import Refusal


@dataclass(frozen=True)
class RowSelection:
    """Narrows the rows, for the totals of a contingency table."""

    ignores_where: bool = False
    skipped: Collection[tuple[int, int]] = ()
    """Rows to leave out, by file and line."""


@dataclass
class ScannedPiece:
    cells: Cells
    """Without its arrays."""
    rows: Rows | None = None
    """Those that are kept. Their ordinals count from the piece's first row."""
    filtered: int = 0
    """How many rows `dataset.where` left out."""
    outside: Combinations | None = None
    previews: int = 0


class ScannedFile:
    """The rows of one file. `Rows.codes` holds the coded columns, the groups, then 1 for a supplementary row."""

    def __init__(self, plan: Plan, parsers: Parsers, index: int, stem: str, selection: RowSelection) -> None:
        self.index = index
        self.source = plan.sources[index]
        self.is_supplementary = index >= plan.stacked
        self.batches: list[StoredBatch] = []
        self.rows_read = self.rows_filtered = self.previews = self.empty_rows = self.repeated_headers = 0
        self.parser = self._number_parser(parsers.numeric, parsers.watched)
        self.vocabularies = {
            variable: Vocabulary(limits.MAX_COMBINATIONS if variable.is_multiple else limits.MAX_SPELLINGS)
            for variable in parsers.coded
        }
        self.design = DesignReader(plan, self.mark)
        self._plan = plan
        self._stem = arrays.from_texts([stem])
        self._where = [] if self.is_supplementary or selection.ignores_where else plan.clauses.get(WHERE, [])
        self._skipped = [line for file, line in selection.skipped if file == index]
        bounded = (clause for clauses in plan.clauses.values() for clause in clauses if clause.has_bounds)
        self.bounds = {clause: self._number_parser([clause.variable]) for clause in bounded}
        self._read = {variable: at for variable in plan.used if (at := variable.positions[index]) is not None}
        # A spec that tests the responses' type has made its own choice.
        status = None if plan.spec.dataset.previews else status_position(self.source)
        self._status = None if any(variable.positions[index] == status for variable in plan.tested) else status
        self._weighting = [(self.parser.variables.index(variable), variable) for variable in plan.weighting]
        logged = {variable for variable in plan.analysed if variable.options.transform}
        self._logged = [row for row, variable in enumerate(self.parser.variables) if variable in logged]
        counted = self.parser.variables if plan.spec.method.reads_counts else ()
        self._counted = [row for row, variable in enumerate(counted) if plan.needs_numbers(variable)]

    def field(self, variable: Variable) -> Field | None:
        position = variable.positions[self.index]
        return None if position is None else variable.field if position == FILE else self.source.fields[position]

    def mark(self, variable: Variable) -> str:
        """The decimal mark of the column's cells as texts."""
        described = self.field(variable)
        return self.source.notation.mark if described and described.storage == "text" else "."

    def columns(self) -> tuple[list[int], set[int]]:
        """The positions to read, and those among them that repeat a few texts."""
        plain = {*self.parser.variables, *self._plan.identities, *(clause.variable for clause in self.bounds)}
        plain.update(variable for variable in self._plan.design if variable not in self.vocabularies)
        stored = {variable: position for variable, position in self._read.items() if position != FILE}
        status = set() if self._status is None else {self._status} - set(stored.values())
        return sorted({*stored.values(), *status}), status | {at for v, at in stored.items() if v not in plain}

    def decimals(self) -> list[int]:
        """The positions of the numeric columns whose texts nothing reads."""
        spelt = {*self.parser.watched, *self._plan.identities, *self._plan.design, *self._plan.tested}
        spelt.update(self.vocabularies, distinct(self._plan.wave, self._plan.count))
        positions = (self._read.get(variable, FILE) for variable in self.parser.variables if variable not in spelt)
        return [position for position in positions if position != FILE]

    def gather(self, piece: Piece) -> ScannedPiece:
        cells = piece()
        lines = cells.lines
        scanned = ScannedPiece(replace(cells, arrays={}))
        if not len(lines):
            return scanned
        columns = {v: self._file_column(len(lines)) if at == FILE else cells.arrays[at] for v, at in self._read.items()}
        memberships = self._memberships(columns, lines)
        ordinals = np.arange(len(lines))
        if self._where or self._skipped or self._status is not None:
            kept, skipped = self._meets(self._where, columns, lines), np.isin(lines, self._skipped)
            if self._status is not None:
                skipped |= (previews := are_previews(self.source, self._status, cells.arrays[self._status]))
                scanned.previews = int(previews.sum())
            ordinals, filtered = np.flatnonzero(kept & ~skipped), np.flatnonzero(~kept & ~skipped)
            if len(filtered):
                wanted = distinct(self._plan.wave, self._plan.count, *self._plan.design)
                outside = _take({variable: columns[variable] for variable in wanted}, filtered)
                scanned.filtered, scanned.outside = len(filtered), self.design.combinations(outside, len(filtered))
        if not len(ordinals):
            return scanned
        if len(ordinals) < len(lines):
            columns = _take(columns, ordinals)
            lines, memberships = lines[ordinals], [codes[ordinals] for codes in memberships]
        blank = np.zeros(len(lines), np.uint8)
        codes = [one.encode(columns[v]) if v in columns else blank for v, one in self.vocabularies.items()]
        texts = [arrays.keys_of(columns[variable]) for variable in self._plan.identities]
        design = self.design.hashes(columns, len(lines))
        scanned.rows = Rows(self._numbers(columns, lines), [*codes, *memberships], texts, design, ordinals, lines)
        return scanned

    def _number_parser(self, variables: Sequence[Variable], watched: Collection[Variable] = ()) -> NumberParser:
        return NumberParser(self.source, variables, list(map(self.field, variables)), watched)

    def _file_column(self, size: int) -> Array:
        return pa.DictionaryArray.from_arrays(arrays.from_numpy(np.zeros(size, np.int32)), self._stem)

    def _memberships(self, columns: dict[Variable, Array], lines: Integers) -> list[Codes]:
        """Codes for the groups and supplementary rows. Made before `where`, or a value it removes would seem a typo."""
        groups = [2 - self._meets(clauses, columns, lines).view(np.uint8) for clauses in self._plan.groups.values()]
        supplementary = np.full(len(lines), self.is_supplementary)
        if SUPPLEMENTARY_ROWS in self._plan.clauses:
            supplementary |= self._meets(self._plan.clauses[SUPPLEMENTARY_ROWS], columns, lines)
        return [*groups, supplementary.view(np.uint8)]

    def _meets(self, clauses: Sequence[Clause], columns: dict[Variable, Array], lines: Integers) -> Mask:
        met = np.ones(len(lines), bool)
        for clause in clauses:
            if (described := self.field(clause.variable)) is None:
                return np.zeros(len(lines), bool)
            cells = columns[clause.variable]
            if clause.has_values:
                met &= clause.among_values(cells, described, self.mark(clause.variable))
            if clause.has_bounds:
                met &= clause.within_bounds(self.bounds[clause].read([cells], lines)[0])
        return met

    def _numbers(self, by_variable: dict[Variable, Array], lines: Integers) -> Floats:
        columns = list(map(by_variable.get, self.parser.variables))
        numbers = self.parser.read(columns, lines)

        def refuse(row: int, faulty: Mask, cause: str, remedy: str) -> None:
            if faulty.any():
                raise Refusal(self.parser.first(row, faulty, columns, lines).problem(cause, remedy))

        for row, variable in self._weighting:
            if self.is_supplementary:
                numbers = np.require(numbers, requirements="W")
                np.nan_to_num(numbers[row], copy=False, nan=1)
            noun = "count" if variable is self._plan.count else "weight"
            remedy = "It must be 0 or more: correct it, or leave the row out with `dataset.where`."
            refuse(row, ~(numbers[row] >= 0), f"cannot be a {noun}.", remedy)
            if noun == "count":
                remedy = "Survey weights go under `dataset.weight`."
                refuse(row, numbers[row] % 1 != 0, "cannot be a count, which is a whole number.", remedy)
        for row in self._logged:
            remedy = "Correct it, list it under `missing_codes`, or remove `transform: log`."
            refuse(row, numbers[row] <= 0, "has no logarithm, since it is not above 0.", remedy)
        if self._counted and (negative := numbers[self._counted] < 0).any():
            index = int(negative.any(axis=1).argmax())
            remedy = "Correct it, or list it under `missing_codes`."
            refuse(self._counted[index], negative[index], "is negative, and a table of counts cannot be.", remedy)
        return numbers


def _take(columns: dict[Variable, Array], rows: Integers) -> dict[Variable, Array]:
    chosen = arrays.from_numpy(rows)
    return {variable: column.take(chosen) for variable, column in columns.items()}
