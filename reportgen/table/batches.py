"""Gives the stored rows back as `Batch`es, with their final codes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, overload

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.table import arrays
from reportgen.table.arrays import Array, Floats, Integers, Mask
from reportgen.table.entries import Reading
from reportgen.table.model import Batch, Codes, Identity
from reportgen.table.part import Part
from reportgen.table.roles import Plan
from reportgen.table.store import Stored

_FIRST_ROWS = 2_000


class _OnDemand(Mapping[str, Codes]):
    """Most passes read a few columns, so each is recoded only when it is asked for."""

    def __init__(self, names: Sequence[str], read: Callable[[str], Codes]) -> None:
        self._names, self._read = names, read
        self._held: dict[str, Codes] = {}

    def __getitem__(self, name: str) -> Codes:
        if name not in self._held:
            self._held[name] = self._read(name)
        return self._held[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Batches(Sequence[Batch]):
    def __init__(self, plan: Plan, parts: Sequence[Part], readings: Sequence[Reading]) -> None:
        self.stored = [batch for part in parts for batch in part.batches]
        self.numeric = [reading for reading in readings if reading.column.kind == "numeric"]
        self._nominal = {reading.column.name: reading for reading in readings if reading.column.kind != "numeric"}
        self._files = [source.name for source in plan.sources]
        self._measured = {variable: row for row, variable in enumerate(parts[0].measurer.variables)}
        self._coded = {variable: index for index, variable in enumerate(parts[0].vocabularies)}
        self._groups = {name: index for index, name in enumerate(plan.groups, len(self._coded))}
        self._weight, self._count = (self._measured[mass] if mass else None for mass in (plan.weight, plan.count))
        self._has_labels = plan.label is not None
        self._keys_aside = plan.spec.supplementary.rows.keys
        rows = [self._measured[one.variable] if one.tables is None else None for one in self.numeric]
        self._is_as_stored = rows == list(range(len(rows)))

    def __len__(self) -> int:
        return len(self.stored)

    @overload
    def __getitem__(self, index: int) -> Batch: ...
    @overload
    def __getitem__(self, index: slice) -> list[Batch]: ...
    def __getitem__(self, index: int | slice) -> Batch | list[Batch]:
        return (
            list(map(self._batch, self.stored[index])) if isinstance(index, slice) else self._batch(self.stored[index])
        )

    def keys(self, stored: Stored) -> Array:
        return stored.texts[0]() if stored.texts else arrays.from_numpy(stored.ordinals()).cast(pa.string())

    def first_rows(self) -> tuple[Floats, Integers]:
        """The numbers and the ordinals of the first rows, however the batches are cut."""
        numbers, ordinals, wanted = [], [], _FIRST_ROWS
        for stored in self.stored:
            if wanted and stored.part == self.stored[0].part:
                numbers.append(self._batch(stored).numbers[:, :wanted])
                ordinals.append(stored.ordinals()[:wanted])
                wanted -= len(ordinals[-1])
        return np.concatenate(numbers, axis=1), np.concatenate(ordinals)

    def _batch(self, stored: Stored) -> Batch:
        measured, provisional = stored.numbers(), stored.codes()

        def final(name: str) -> Codes:
            if name in self._groups:
                return provisional[self._groups[name]]
            return self._final(self._nominal[name], stored, provisional)

        codes = _OnDemand([*self._nominal, *self._groups], final)
        weights, counts = (None if row is None else measured[row] for row in (self._weight, self._count))
        aside = self._aside(stored, provisional[len(provisional) - 1].view(bool))
        numbers = self._numbers(stored, measured, provisional)
        return Batch(numbers, codes, weights, counts, aside, partial(self._identify, stored))

    def _numbers(self, stored: Stored, measured: Floats, provisional: dict[int, Codes]) -> Floats:
        if self._is_as_stored:
            return measured[: len(self.numeric)]
        numbers = np.empty((len(self.numeric), stored.size))
        for row, one in zip(numbers, self.numeric, strict=True):
            row[:] = (
                measured[self._measured[one.variable]] if one.tables is None else self._final(one, stored, provisional)
            )
        return numbers

    def _final(self, reading: Reading, stored: Stored, provisional: dict[int, Codes]) -> NDArray[Any]:
        assert reading.tables is not None
        table, codes = reading.tables[stored.part], provisional[self._coded[reading.variable]]
        if table.itemsize == codes.itemsize == 1:
            # Several times faster than indexing, which first widens every code to eight bytes.
            return np.frombuffer(codes.tobytes().translate(table[:256].tobytes().ljust(256, b"\0")), np.uint8)
        return table.take(codes)

    def _aside(self, stored: Stored, aside: Mask) -> Mask | None:
        if self._keys_aside:
            from pyarrow.compute import is_in

            aside = aside | arrays.mask_of(is_in(self.keys(stored), value_set=arrays.from_texts(self._keys_aside)))
        return aside if aside.any() else None

    def _identify(self, stored: Stored) -> Identity:
        labels = stored.texts[-1]() if self._has_labels else None
        return Identity(self.keys(stored), labels, lambda row: (self._files[stored.part], int(stored.lines()[row])))
