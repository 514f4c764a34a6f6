"""A selection of a table's rows, visited batch by batch."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, reduce
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers, Mask, count_by
from reportgen.core.parallel import in_order, total
from reportgen.core.size import Size, Sizes
from reportgen.table.model import BLANK, Batch, Column, Table
from reportgen.table.spool import Spool

T = TypeVar("T")
Selector: TypeAlias = Callable[["Rows"], Mask]
WEIGHTS = "\0weights"
"""The derived column that replaces the file's weights. No file's column has a name that starts so."""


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
        return self if mask.all() else Rows(self.sample, self.index, self.batch, self._among(mask))

    def _among(self, mask: Mask) -> Integers:
        chosen = np.flatnonzero(mask)
        return chosen if self._chosen is None else self._chosen.take(chosen)

    def spread(self, compute: Callable[["Rows"], NDArray[Any]]) -> NDArray[Any]:
        """What is computed for these rows, as an array that covers the whole batch and is 0 elsewhere."""
        values = compute(self) if self.size else np.zeros(0, np.uint8)
        if self.size == self.batch.size:
            return values
        whole = np.zeros((*values.shape[:-1], self.batch.size), values.dtype)
        whole[..., self.positions] = values
        return whole

    def numbers(self, names: Sequence[str]) -> Floats:
        """Columns × rows."""
        derived = self.sample.derived
        if any(self.sample.table.columns[name].kind == "numeric" for name in derived.keys() & names):
            return self.take(np.array([self._number(name) for name in names]))
        return self.take(self.batch.numbers[self.sample.places(names)])

    def _number(self, name: str) -> Floats:
        if name in self.sample.derived and self.sample.table.columns[name].kind == "numeric":
            return self.sample.derived[name](self.index)
        return self.batch.numbers[self.sample.places([name])][0]  # type: ignore[no-any-return]

    def codes(self, name: str) -> Integers:
        derived = self.sample.derived.get(name)
        return self.take(derived(self.index) if derived else self.batch.codes[name])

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
        """What each row weighs with all its copies; None where every row weighs 1."""
        if self.survey_weights is None:
            return self.counts
        return self.copy_weights if self.counts is None else self.copy_weights * self.counts

    @cached_property
    def survey_weights(self) -> Floats | None:
        raked = self.sample.derived.get(WEIGHTS)
        weights = raked(self.index) if raked else self.batch.weights
        return None if weights is None else self.take(weights)

    @cached_property
    def copy_weights(self) -> Floats:
        return np.ones(self.size) if self.survey_weights is None else self.survey_weights

    @property
    def mass(self) -> Floats:
        """As `weights`, but never None."""
        return self.copy_weights if self.weights is None else self.weights

    @cached_property
    def weightings(self) -> list[Floats | None]:
        """What is summed for each field of a `Size`. Without survey weights the three are one."""
        if self.survey_weights is None:
            return [self.counts]
        return [self.counts, self.mass, self.mass * self.copy_weights]

    def sizes_by(self, codes: Integers, count: int) -> Floats:
        """The fields of a `Size` × codes."""
        return np.broadcast_to([count_by(codes, count, weights) for weights in self.weightings], (3, count))

    @property
    def total(self) -> Size:
        sums = [self.size if weights is None else weights.sum() for weights in self.weightings]
        return Size(*map(float, np.broadcast_to(sums, 3)))


@dataclass(frozen=True)
class Strata:
    """The design of a whole table. Strata and clusters are numbered from 0."""

    sizes: Floats
    """The number of clusters in each stratum, with those that `where` leaves out."""
    of_stratum: Callable[[Rows], Integers] | None = None
    """None where there is one stratum."""
    of_cluster: Callable[[Rows], Integers] | None = None
    """None where each row is a cluster."""
    homes: Integers | None = None
    """Each cluster's stratum."""


@dataclass(frozen=True)
class Sample:
    table: Table
    selectors: tuple[Selector, ...] = ()
    scores: Sequence[Callable[[], Floats]] = ()
    derived: Mapping[str, Callable[[int], NDArray[Any]]] = field(default_factory=dict)
    """The values of each computed column, by batch."""
    strata: Strata | None = None

    def where(self, *selectors: Selector) -> "Sample":
        return replace(self, selectors=(*self.selectors, *selectors))

    @property
    def everyone(self) -> "Sample":
        """All the table's rows, with the columns that were derived for this sample."""
        return replace(self, selectors=())

    def with_columns(
        self, computed: Iterable[tuple[Column, Callable[[Rows], NDArray[Any]]]], blank_elsewhere: bool = False
    ) -> "Sample":
        """Adds or replaces columns, for all the table's rows or for this sample's alone.

        Each batch's values are computed when first needed, and only once.
        """
        source, spool = self if blank_elsewhere else self.everyone, Spool()

        def kept(compute: Callable[[Rows], NDArray[Any]]) -> Callable[[int], NDArray[Any]]:
            stored = cache(lambda index: spool.keep(source.rows(index).spread(compute)))
            return lambda index: stored(index)()

        columns, derived = dict(self.table.columns), dict(self.derived)
        for column, compute in computed:
            columns[column.name], derived[column.name] = column, kept(compute)
        return replace(self, table=replace(self.table, columns=columns), derived=derived)

    def places(self, names: Sequence[str]) -> slice | list[int]:
        """Where numeric columns are in a batch; a slice where possible, since that copies nothing."""
        places = [self._place_of[name] for name in names]
        first = places[0] if places else 0
        return slice(first, first + len(places)) if places == list(range(first, first + len(places))) else places

    @cached_property
    def _place_of(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.table.numeric)}

    def rows(self, index: int) -> Rows:
        rows = Rows(self, index, self.table.batches[index])
        for selector in self.selectors:
            rows = rows.where(selector(rows)) if rows.size else rows
        return rows

    def __iter__(self) -> Iterator[Rows]:
        """Each batch that has selected rows. For work so light that threads would only wait for each other."""
        return (rows for rows in map(self.rows, range(len(self.table.batches))) if rows.size)

    def map(self, work: Callable[[Rows], T]) -> Iterator[T]:
        """`work` on each batch that has selected rows, on every core, in order."""

        def visit(index: int) -> list[T]:
            rows = self.rows(index)
            return [work(rows)] if rows.size else []

        for results in in_order(visit, len(self.table.batches)):
            yield from results

    def sum(self, work: Callable[[Rows], T]) -> T:
        return total(self.map(work))

    @cached_property
    def size(self) -> Size:
        return sum((rows.total for rows in self), Size(0, 0, 0))

    def sizes_by(self, name: str) -> Sizes:
        """Of the rows with each level of a column."""
        count = len(self.table.columns[name].levels) + 1
        return Sizes(*sum((rows.sizes_by(rows.codes(name), count) for rows in self), np.zeros((3, count)))[:, 1:])

    @cached_property
    def length(self) -> int:
        """The number of rows, whatever their counts."""
        return sum(rows.size for rows in self)

    def scored(self, project: Callable[[Rows], Floats]) -> "Sample":
        """The same rows with their scores, which are computed once."""
        spool = Spool()
        kept = dict(self.map(lambda rows: (rows.index, spool.keep(rows.spread(project)))))
        return replace(self, scores=[kept.get(index, lambda: np.empty(0)) for index in range(len(self.table.batches))])
