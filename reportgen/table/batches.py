"""Gives the stored rows back as `Batch`es, with their final codes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, overload

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.table import arrays
from reportgen.table.arrays import Array
from reportgen.table.infer.design import DesignCodes
from reportgen.table.infer.entries import TypedColumn
from reportgen.table.model import Batch, Codes, Identity
from reportgen.table.plan.model import Plan
from reportgen.table.scan.file import ScannedFile
from reportgen.table.scan.store import StoredBatch
from reportgen.table.spool import Spool

_FIRST_ROWS = 2_000


class _LazyCodes(Mapping[str, Codes]):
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
    def __init__(
        self, plan: Plan, files: Sequence[ScannedFile], typed: Sequence[TypedColumn], design: DesignCodes | None = None
    ) -> None:
        self._design = design
        self.stored = [batch for file in files for batch in file.batches]
        self.numeric = [one for one in typed if one.column.kind == "numeric"]
        self._nominal = {one.column.name: one for one in typed if one.column.kind != "numeric"}
        self._files = [source.name for source in plan.sources]
        self._parsed = {variable: row for row, variable in enumerate(files[0].parser.variables)}
        self._coded = {variable: index for index, variable in enumerate(files[0].vocabularies)}
        self._groups = {name: index for index, name in enumerate(plan.groups, len(self._coded))}
        self._weight, self._count = (
            self._parsed[variable] if variable else None for variable in (plan.weight, plan.count)
        )
        self._has_labels = plan.label is not None
        self._supplementary_keys = plan.spec.supplementary.rows.keys
        rows = [self._parsed[one.variable] if one.recodes is None else None for one in self.numeric]
        self._spool = Spool()
        self._recoded: dict[tuple[StoredBatch, str], Callable[[], Codes]] = {}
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

    def keys(self, stored: StoredBatch) -> Array:
        if stored.texts:
            return stored.texts[0]()
        # Arrow's cast is faster only once it has repaid the loading of its module.
        if stored.size <= _FIRST_ROWS:
            return arrays.from_texts(list(map(str, stored.ordinals().tolist())))
        return arrays.from_numpy(stored.ordinals()).cast(pa.string())

    def first_rows(self) -> tuple[Floats, Integers]:
        """The numbers and the ordinals of the first rows, however the batches are cut."""
        numbers, ordinals, wanted = [], [], _FIRST_ROWS
        for stored in self.stored:
            if wanted and stored.file == self.stored[0].file:
                numbers.append(self._batch(stored).numbers[:, :wanted])
                ordinals.append(stored.ordinals()[:wanted])
                wanted -= len(ordinals[-1])
        return np.concatenate(numbers, axis=1), np.concatenate(ordinals)

    def _batch(self, stored: StoredBatch) -> Batch:
        parsed, provisional = stored.numbers(), stored.codes()

        # The options of a question share one mask.
        ticked = cache(lambda read: read(stored.file, provisional))

        def final(name: str) -> Codes:
            if name in self._groups:
                return provisional[self._groups[name]]
            if (stored, name) not in self._recoded:
                codes = self._final(one := self._nominal[name], stored, provisional)
                codes = codes if one.ticked is None else codes * ticked(one.ticked)
                self._recoded[stored, name] = self._spool.keep(codes)
            return self._recoded[stored, name]()

        codes = _LazyCodes([*self._nominal, *self._groups], final)
        weights, counts = (None if row is None else parsed[row] for row in (self._weight, self._count))
        supplementary = self._supplementary(stored, provisional[len(provisional) - 1].view(bool))
        numbers = self._numbers(stored, parsed, provisional)
        strata, clusters = self._design.of(stored) if self._design else (None, None)
        return Batch(numbers, codes, weights, counts, supplementary, partial(self._identify, stored), strata, clusters)

    def _numbers(self, stored: StoredBatch, parsed: Floats, provisional: dict[int, Codes]) -> Floats:
        if self._is_as_stored:
            return parsed[: len(self.numeric)]
        numbers = np.empty((len(self.numeric), stored.size))
        for row, one in zip(numbers, self.numeric, strict=True):
            row[:] = (
                parsed[self._parsed[one.variable]] if one.recodes is None else self._final(one, stored, provisional)
            )
        return numbers

    def _final(self, one: TypedColumn, stored: StoredBatch, provisional: dict[int, Codes]) -> NDArray[Any]:
        assert one.recodes is not None
        table, codes = one.recodes[stored.file], provisional[self._coded[one.variable]]
        if table.itemsize == codes.itemsize == 1:
            # Several times faster than indexing, which first widens every code to eight bytes.
            return np.frombuffer(codes.tobytes().translate(table[:256].tobytes().ljust(256, b"\0")), np.uint8)
        return table.take(codes)

    def _supplementary(self, stored: StoredBatch, supplementary: Mask) -> Mask | None:
        if self._supplementary_keys:
            from pyarrow.compute import is_in

            is_listed = is_in(self.keys(stored), value_set=arrays.from_texts(self._supplementary_keys))
            supplementary = supplementary | arrays.mask_of(is_listed)
        return supplementary if supplementary.any() else None

    def _identify(self, stored: StoredBatch) -> Identity:
        labels = stored.texts[-1]() if self._has_labels else None
        return Identity(self.keys(stored), labels, lambda row: (self._files[stored.file], int(stored.lines()[row])))
