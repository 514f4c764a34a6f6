"""Products with the 0/1 table of answers, which is never built.

A few questions at a time are packed into one code. A scan of the packed codes then does the work of several.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by, in_cache, sums_by

LARGEST_PACK = 256
NOWHERE = -1


@dataclass(frozen=True)
class _Pack:
    questions: list[int]
    columns: Integers
    """The indicator columns that these questions fill."""
    members: Floats
    """For each packed code, which of `columns` are 1."""


class Layout:
    """Which indicator column each code of each question sets; `NOWHERE` for none."""

    def __init__(self, positions: Sequence[Integers], width: int) -> None:
        self.positions = positions
        self.width = width
        self._packs: dict[int, list[_Pack]] = {}

    @cached_property
    def from_one(self) -> "Layout":
        """For rows that never have code 0, which is a blank. Without it, more questions fit in a pack."""
        return Layout([it[1:] for it in self.positions], self.width)

    def packs(self, limit: int) -> list[_Pack]:
        if limit not in self._packs:
            self._packs[limit] = [self._pack(questions) for questions in self._fill(limit)]
        return self._packs[limit]

    def _fill(self, limit: int) -> list[list[int]]:
        groups: list[list[int]] = []
        sizes: list[int] = []
        for question in sorted(range(len(self.positions)), key=lambda index: -len(self.positions[index])):
            size = len(self.positions[question])
            home = next((index for index, held in enumerate(sizes) if held * size <= limit), len(groups))
            if home == len(groups):
                groups.append([])
                sizes.append(1)
            groups[home].append(question)
            sizes[home] *= size
        return groups

    def _pack(self, questions: list[int]) -> _Pack:
        positions = [self.positions[question] for question in questions]
        columns = np.array(sorted({int(column) for part in positions for column in part} - {NOWHERE}), dtype=np.intp)
        members = np.zeros((math.prod(map(len, positions)), len(columns)))
        for part in map(np.ravel, np.meshgrid(*positions, indexing="ij")):
            codes = np.flatnonzero(part != NOWHERE)
            members[codes, np.searchsorted(columns, part[codes])] += 1
        return _Pack(questions, columns, members)


class Indicators:
    """Z, the indicator table of some rows."""

    def __init__(self, layout: Layout, codes: Sequence[Integers], rows: int) -> None:
        self._layout = layout
        self._codes = codes
        self._rows = rows
        self.is_complete = rows > 0 and all(code.min() for code in codes)
        """Whether no row has code 0."""
        self._packings: dict[int, list[tuple[_Pack, Integers]]] = {}
        # Crossing two packs fills a table of limit² cells, which should not outnumber the rows.
        self._limit = min(LARGEST_PACK, 2 ** round(math.log2(max(rows, 256)) / 2))

    @property
    def _packed(self) -> list[tuple[_Pack, Integers]]:
        return self._packing(self._limit)

    def _packing(self, limit: int) -> list[tuple[_Pack, Integers]]:
        if limit not in self._packings:
            self._packings[limit], layout, codes = [], self._layout, self._codes
            if self.is_complete:
                layout, codes = layout.from_one, [code - 1 for code in codes]
            for pack in layout.packs(limit):
                code = codes[pack.questions[0]]
                for question in pack.questions[1:]:
                    code = code * len(layout.positions[question]) + codes[question]
                self._packings[limit].append((pack, code))
        return self._packings[limit]

    def sums(self, values: Floats, weights: Floats | None = None) -> Floats:
        """Zᵀ · diag(weights) · valuesᵀ: each variable summed over the rows that gave each answer."""
        sums = np.zeros((self._layout.width, len(values)))
        if len(values) and self._codes:
            for pack, code in self._packed:
                sums[pack.columns] += pack.members.T @ sums_by(code, len(pack.members), values, weights)
        return sums

    def by_group(self, groups: Integers, size: int, weights: Floats | None) -> Floats:
        """The weight of each answer in each group: groups × answers."""
        table, crossed = np.zeros((self._layout.width, size)), np.empty(self._rows, np.intp)
        groups = groups.astype(np.intp, copy=False)
        # With many groups, packed codes would make more cells than there are rows.
        for pack, code in self._packing(self._limit if size * self._limit <= max(self._rows, 2**12) else 1):
            if size > 1:
                np.add(np.multiply(code, size, out=crossed, dtype=np.intp), groups, out=crossed)
            cells = count_by(crossed if size > 1 else code, size * len(pack.members), weights)
            table[pack.columns] = pack.members.T @ cells.reshape(-1, size)
        return table.T

    def burt(self, weights: Floats | None) -> Floats:
        """Zᵀ · diag(weights) · Z."""
        burt = np.zeros((self._layout.width, self._layout.width))
        cell = np.empty(self._rows, dtype=np.intp)
        for index, (pack, code) in enumerate(self._packed):
            size = len(pack.members)
            strip = np.zeros((size, self._layout.width))
            strip[:, pack.columns] = pack.members * count_by(code, size, weights)[:, None] / 2
            for other, other_code in self._packed[:index]:
                # Small integers multiply several times faster than machine words.
                small = np.promote_types(np.min_scalar_type(size * len(other.members) - 1), np.uint16)
                np.copyto(cell, code.astype(small) * len(other.members) + other_code, casting="unsafe")
                cells = count_by(cell, size * len(other.members), weights)
                strip[:, other.columns] = cells.reshape(size, -1) @ other.members
            burt[pack.columns] += pack.members.T @ strip
        return burt + burt.T

    def take(self, rows: Integers) -> "Indicators":
        return Indicators(self._layout, [code.take(rows) for code in self._codes], len(rows))

    def terms(self, matrix: Floats, runs: Sequence[slice]) -> Iterator[Floats]:
        """What each question adds to `times`, for each run of rows: questions × the matrix's columns × rows."""
        padded = np.vstack([matrix, np.zeros(matrix.shape[1])])
        tables = [np.ascontiguousarray(padded[positions].T) for positions in self._layout.positions]
        for run in runs:
            terms = np.empty((len(tables), matrix.shape[1], run.stop - run.start))
            for term, table, code in zip(terms, tables, self._codes, strict=True):
                table.take(code[run], axis=1, out=term, mode="clip")
            yield terms

    def times(self, matrix: Floats) -> Floats:
        """(Z · matrix)ᵀ."""
        tables = [(pack.members @ matrix[pack.columns], code) for pack, code in self._packed]
        product = np.empty((matrix.shape[1], self._rows))
        for rows in in_cache(self._rows, 2 * matrix.shape[1]):
            total = np.zeros((rows.stop - rows.start, matrix.shape[1]))
            part = np.empty_like(total)
            for table, code in tables:
                total += table.take(code[rows], axis=0, out=part, mode="clip")
            product[:, rows] = total.T
        return product
