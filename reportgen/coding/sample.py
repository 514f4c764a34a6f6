"""A selection of a table's rows, visited batch by batch."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers, Mask, count_by
from reportgen.core.inference import Size
from reportgen.core.parallel import in_order, total
from reportgen.table.model import BLANK, Batch, Table
from reportgen.table.spool import Spool

T = TypeVar("T")
Selector: TypeAlias = Callable[["Rows"], Mask]


def all_of(*selectors: Selector) -> Selector:
    return lambda rows: reduce(np.logical_and, (it(rows) for it in selectors), np.ones(rows.size, bool))


def nobody(rows: "Rows") -> Mask:
    return np.zeros(rows.size, dtype=bool)


class Rows:
    """The selected rows of one batch. Columns are copied only when they are asked for."""

    def __init__(self, sample: "Sample", index: int, batch: Batch, chosen: Integers | None = None) -> None:
        self.sample = sample
        self.index = index
        self.batch = batch
        self._chosen = chosen
        self.size = batch.size if chosen is None else len(chosen)

    def take(self, array: NDArray[Any]) -> NDArray[Any]:
        """These rows of an array that covers the whole batch."""
        return array if self._chosen is None else array.take(self._chosen, axis=-1)

    @property
    def positions(self) -> Integers:
        return np.arange(self.size) if self._chosen is None else self._chosen

    def where(self, mask: Mask) -> "Rows":
        return self if mask.all() else self._at(np.flatnonzero(mask))

    def split_by(self, codes: Integers) -> Iterator[tuple[int, "Rows"]]:
        order = np.argsort(codes, kind="stable")
        for part in np.split(order, np.flatnonzero(np.diff(codes[order])) + 1):
            yield int(codes[part[0]]), self._at(part)

    def _at(self, positions: Integers) -> "Rows":
        return Rows(self.sample, self.index, self.batch, positions if self._chosen is None else self._chosen[positions])

    def numbers(self, names: Sequence[str]) -> Floats:
        lines = self.sample.lines(names)
        return self.take(self.batch.numbers[lines])

    def codes(self, name: str) -> Integers:
        if name in self.sample.derived:
            return self.sample.derived[name](self)
        return self.take(self.batch.codes[name])

    def blank(self, name: str) -> Mask:
        is_numeric = self.sample.table.columns[name].kind == "numeric"
        blank: Mask = np.isnan(self.numbers([name])[0]) if is_numeric else self.codes(name) == BLANK
        return blank

    @property
    def supplementary(self) -> Mask:
        return nobody(self) if self.batch.supplementary is None else self.take(self.batch.supplementary)

    @property
    def scores(self) -> Floats:
        """Axes × rows, once the sample has been projected."""
        return self.take(self.sample.scores[self.index]())

    @cached_property
    def counts(self) -> Floats | None:
        return None if self.batch.counts is None else self.take(self.batch.counts)

    @cached_property
    def weights(self) -> Floats | None:
        """What each line weighs with all its copies; None where every line weighs 1."""
        if self.batch.weights is None:
            return self.counts
        return self.copy_weights if self.counts is None else self.copy_weights * self.counts

    @cached_property
    def copy_weights(self) -> Floats:
        return np.ones(self.size) if self.batch.weights is None else self.take(self.batch.weights)

    @property
    def mass(self) -> Floats:
        """`weights`, spelt out."""
        return self.copy_weights if self.weights is None else self.weights

    @cached_property
    def sizes(self) -> Floats:
        """Three lines whose sums make a `Size`."""
        copies = np.ones(self.size) if self.counts is None else self.counts
        return np.stack([copies, self.mass, self.mass * self.copy_weights])

    @property
    def total(self) -> Size:
        if self.weights is None:
            return Size(float(self.size), float(self.size), float(self.size))
        return Size(*self.sizes.sum(axis=1).tolist())

    def sizes_by(self, codes: Integers, count: int) -> Floats:
        """Codes × the three sizes."""
        if self.batch.weights is None:
            return np.repeat(count_by(codes, count, self.counts)[:, None], 3, axis=1)
        codes = codes.astype(np.intp)
        return np.column_stack([count_by(codes, count, line) for line in self.sizes])


@dataclass(frozen=True)
class Sample:
    table: Table
    selectors: tuple[Selector, ...] = ()
    scores: Sequence[Callable[[], Floats]] = ()
    derived: Mapping[str, Callable[[Rows], Integers]] = field(default_factory=dict)
    """Nominal columns that are computed, such as each row's segment."""

    def where(self, selector: Selector) -> "Sample":
        return replace(self, selectors=(*self.selectors, selector))

    def lines(self, names: Sequence[str]) -> slice | list[int]:
        """Where numeric columns are in a batch; a slice where possible, since that copies nothing."""
        lines = [self._line_of[name] for name in names]
        first = lines[0] if lines else 0
        return slice(first, first + len(lines)) if lines == list(range(first, first + len(lines))) else lines

    @cached_property
    def _line_of(self) -> dict[str, int]:
        return {name: line for line, name in enumerate(self.table.numeric)}

    def rows(self, index: int) -> Rows:
        rows = Rows(self, index, self.table.batches[index])
        for selector in self.selectors:
            rows = rows.where(selector(rows)) if rows.size else rows
        return rows

    def map(self, work: Callable[[Rows], T]) -> Iterator[T]:
        """`work` on each batch that has selected rows, in order."""

        def visit(index: int) -> list[T]:
            rows = self.rows(index)
            return [work(rows)] if rows.size else []

        for results in in_order(visit, len(self.table.batches)):
            yield from results

    def sum(self, work: Callable[[Rows], T]) -> T:
        return total(self.map(work))

    @cached_property
    def size(self) -> Size:
        return sum(self.map(lambda rows: rows.total), Size(0, 0, 0))

    @cached_property
    def length(self) -> int:
        """Lines of the file, whatever their counts."""
        return sum(self.map(lambda rows: rows.size))

    def scored(self, project: Callable[[Rows], Floats]) -> "Sample":
        """The same rows with their scores, which are computed once."""
        spool = Spool()

        def keep(rows: Rows) -> tuple[int, Callable[[], Floats]]:
            scores = project(rows)
            if rows.size < rows.batch.size:
                scores, selected = np.zeros((len(scores), rows.batch.size)), scores
                scores[:, rows.positions] = selected
            return rows.index, spool.keep(scores)

        kept = dict(self.map(keep))
        return replace(self, scores=[kept.get(index, lambda: np.empty(0)) for index in range(len(self.table.batches))])
