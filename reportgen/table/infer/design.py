"""Turns the hashes of strata and clusters into dense codes, for the kept rows and for those outside `where`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.table import limits
from reportgen.table.hashing import Hashes
from reportgen.table.infer.entries import TypedColumn, entries_of
from reportgen.table.model import BLANK, Codes, Outside
from reportgen.table.plan.model import Plan
from reportgen.table.scan.design import BLANK_HASH, Combinations, design_fields, merge_combinations
from reportgen.table.scan.file import ScannedFile
from reportgen.table.scan.store import StoredBatch
from reportgen.table.spool import Spool
from reportgen.text.refusal import Refusal

_FEWEST_MERGED = 2**18


class DesignCodes:
    """A code is the rank of a hash. Two of ten million clusters share a hash in three builds in a million."""

    def __init__(self, plan: Plan, files: Sequence[ScannedFile], typed: Sequence[TypedColumn]) -> None:
        self._plan = plan
        self._files = files
        self._wave = next((one for one in typed if one.variable is plan.wave), None)
        self._kept: dict[str, dict[StoredBatch, Callable[[], Codes]]] = {}
        outside: dict[str, Codes] = {}
        filtered, spool = _reduced(self._filtered(), self._merge_combinations), Spool()
        for row, name in enumerate(design_fields(plan)):
            known = _reduced(self._hashes(row, name, filtered[name]), self._merge_hashes)
            outside[name] = _ranks(known, filtered[name])
            self._kept[name] = {
                batch: spool.keep(
                    np.zeros(batch.size, np.uint32) if file.is_supplementary else _ranks(known, batch.design()[row])
                )
                for file in files
                for batch in file.batches
            }
        self.outside: Outside | None = None
        if any(file.rows_filtered for file in files):
            is_coded = self._wave and self._wave.column.kind != "numeric"
            waves: Any = filtered["wave"].astype(np.uint32 if is_coded else np.float64) if self._wave else None
            self.outside = Outside(waves, outside.get("stratum"), outside.get("cluster"), filtered["count"].copy())

    def of(self, batch: StoredBatch) -> tuple[Codes | None, Codes | None]:
        """The batch's strata and clusters."""
        strata, clusters = (
            self._kept[name][batch]() if name in self._kept else None for name in ("stratum", "cluster")
        )
        return strata, clusters

    def _hashes(self, row: int, name: str, filtered: Hashes) -> Iterator[Hashes]:
        yield filtered
        for file in self._files[: self._plan.stacked]:
            for batch in file.batches:
                hashes = batch.design()[row]
                if (blank := hashes == BLANK_HASH).any():
                    line, column = int(batch.lines()[blank.argmax()]), design_fields(self._plan)[name].name
                    remedy = "Fill it in, or leave the row out with `dataset.where`."
                    raise Refusal(file.source.problem(f"This row's {name} is blank.", remedy, line, column))
                yield hashes

    def _filtered(self) -> Iterator[Combinations]:
        for file in self._files:
            waves = self._wave_codes(file)
            for read in file.design.outside:
                records = read().copy()
                if waves is not None:
                    records["wave"] = waves[records["wave"].astype(np.intp)]
                yield records

    def _wave_codes(self, file: ScannedFile) -> Codes | None:
        """From the provisional code of a filtered row's wave to the final one."""
        if self._wave is None or self._wave.answers is None:
            return None
        codes = {level: code for code, level in enumerate(self._wave.column.levels, 1)}
        labels = (
            "" if entry.is_missing else self._wave.answers.label_of(entry.spelling)
            for entry in entries_of(self._wave.variable, file, file.design.waves)
        )
        return np.array([codes.get(label, BLANK) for label in labels], np.uint32)

    def _merge_combinations(self, chunks: Sequence[Combinations]) -> Combinations:
        merged = merge_combinations(chunks)
        if len(merged) > limits.MAX_CLUSTERS:
            self._merge_hashes([merged["stratum"] ^ merged["cluster"]])
        return merged

    def _merge_hashes(self, chunks: Sequence[Hashes]) -> Hashes:
        """Sorted, and each once. Refuses more than the limit."""
        hashes = np.concatenate(chunks)
        hashes.sort()
        hashes = np.concatenate([hashes[:1], hashes[1:][hashes[1:] != hashes[:-1]]])
        if len(hashes) > limits.MAX_CLUSTERS:
            cause = f"The data has more than {limits.MAX_CLUSTERS:,} clusters or strata, which is the limit."
            remedy = "Check `strata` and `cluster`. Where each row is its own cluster, remove `cluster` and `panel`."
            raise Refusal(self._plan.spec.problem(("dataset", "cluster"), cause, remedy))
        return hashes


def _reduced(chunks: Iterable[NDArray[Any]], merge: Callable[[Sequence[NDArray[Any]]], NDArray[Any]]) -> NDArray[Any]:
    """Merges whenever the waiting chunks outgrow the result, so that memory follows the result and not the rows."""
    held: list[NDArray[Any]] = []
    waiting = 0
    for chunk in chunks:
        held.append(chunk)
        if (waiting := waiting + len(chunk)) > max(len(held[0]), _FEWEST_MERGED):
            held, waiting = [merge(held)], 0
    return merge(held)


def _ranks(known: Hashes, hashes: Hashes) -> Codes:
    # Searched in order, which spares a cache miss at every step.
    order, ranks = np.argsort(hashes), np.empty(len(hashes), np.uint32)
    ranks[order] = np.searchsorted(known, hashes[order])
    return ranks
