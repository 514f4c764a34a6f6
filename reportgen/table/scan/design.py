"""Reads each row's stratum and cluster as hashes, and what the design needs of the rows that `where` leaves out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats
from reportgen.table import arrays, limits
from reportgen.table.arrays import Array
from reportgen.table.hashing import Hashes, hash_pairs, hash_texts
from reportgen.table.notation import BLANKS, WHOLE_NUMBER, read_number
from reportgen.table.plan.model import Plan
from reportgen.table.plan.screening import sample_of
from reportgen.table.plan.variable import Variable
from reportgen.table.scan.vocabulary import Vocabulary

BLANK_HASH = 0
Combinations: TypeAlias = NDArray[np.void]
"""Records of a wave, a stratum, a cluster and their count of rows. What is not declared is 0."""
COMBINATION = np.dtype([("wave", "f8"), ("stratum", "u8"), ("cluster", "u8"), ("count", "f8")])


def design_fields(plan: Plan) -> dict[str, Variable]:
    """The declared design columns, in the order of `Rows.design`."""
    return {name: variable for name, variable in (("stratum", plan.strata), ("cluster", plan.cluster)) if variable}


def merge_combinations(chunks: Sequence[Combinations]) -> Combinations:
    """One record for each distinct combination, with the sum of its counts."""
    records = np.concatenate([np.empty(0, COMBINATION), *chunks])
    keys = hash_pairs(hash_pairs(records["wave"].view(np.uint64), records["stratum"]), records["cluster"])
    _, firsts, positions = np.unique(keys, return_index=True, return_inverse=True)
    merged: Combinations = records[firsts]
    merged["count"] = np.bincount(positions, records["count"])
    return merged


class DesignReader:
    """For one file. May be used from several threads."""

    def __init__(self, plan: Plan, mark: Callable[[Variable], str]) -> None:
        self.outside: list[Callable[[], NDArray[Any]]] = []
        """Each reads back the `Combinations` of one piece's filtered rows."""
        self.waves = Vocabulary(limits.MAX_SPELLINGS)
        """The filtered rows' waves. They have codes of their own, so that they add no answer to the column."""
        self._plan = plan
        self._mark = mark
        self._fields = design_fields(plan)
        self._blanks = {variable: _hash_cells(arrays.from_texts(_blanks(variable, plan))) for variable in plan.design}

    def hashes(self, columns: Mapping[Variable, Array], size: int) -> Hashes:
        """Design columns × rows. A cluster's hash is that of the pair that it makes with its stratum."""
        hashes = np.full((len(self._fields), size), BLANK_HASH, np.uint64)
        for row, variable in enumerate(self._fields.values()):
            if variable in columns:
                own = _hash_cells(columns[variable])
                hashes[row] = hash_pairs(hashes[0], own) if row else own
                hashes[row, np.isin(own, self._blanks[variable])] = BLANK_HASH
        return hashes

    def combinations(self, columns: Mapping[Variable, Array], size: int) -> Combinations:
        """Of filtered rows, which are never refused: one whose design or count cannot be read is dropped."""
        wave, count = self._plan.wave, self._plan.count
        records, hashes = np.zeros(size, COMBINATION), self.hashes(columns, size)
        for name, values in zip(self._fields, hashes, strict=True):
            records[name] = values
        if wave:
            cells = columns[wave]
            records["wave"] = self._numbers(wave, cells) if wave.declared_numeric else self.waves.encode(cells)
        records["count"] = counts = self._numbers(count, columns[count]) if count else np.ones(size)
        is_count = (counts > 0) & (counts <= limits.MAX_NUMBER) & (counts == np.trunc(counts))
        return merge_combinations([records[is_count & (hashes != BLANK_HASH).all(axis=0)]])

    def _numbers(self, variable: Variable, cells: Array) -> Floats:
        """NaN for whatever is not a number."""
        (texts, indices), mark = arrays.distinct_texts(cells), self._mark(variable)
        numbers = (read_number(text, mark) if variable.missing.find(text, mark) is None else None for text in texts)
        return np.array([number.value if number else np.nan for number in numbers])[indices]


def _hash_cells(cells: Array) -> Hashes:
    """Equal for 1, 1.0 and " 1"."""
    keys = arrays.keys_of(cells)
    data = arrays.bytes_of(keys)[1]
    if (((data[:-1] == ord(".")) | (data[:-1] == ord(","))) & (data[1:] == ord("0"))).any():
        from pyarrow.compute import replace_substring_regex

        keys = replace_substring_regex(keys, f"^{WHOLE_NUMBER.pattern}$", r"\1")
    return hash_texts(keys)


def _blanks(variable: Variable, plan: Plan) -> list[str]:
    """NA is a blank among numbers. Among words it may be a region, and `dataset.missing_codes` spares keys."""
    cells = [cell for cell in set(sample_of(variable, plan.sources)) if cell.strip().casefold() not in BLANKS]
    are_numbers = all(read_number(cell) or read_number(cell, ",") for cell in cells)
    words = [*BLANKS, *map(str.upper, BLANKS), "NaN"] if are_numbers else [""]
    return [*words, *variable.options.missing_codes]
