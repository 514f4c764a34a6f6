"""Checks the rows' keys: none is blank, none comes twice in a wave, and those that the spec names exist."""

from collections.abc import Callable, Iterator

import numpy as np

from reportgen.table import arrays
from reportgen.table.batches import Batches
from reportgen.table.hashing import Hashes, hash_pairs, hash_texts
from reportgen.table.plan.model import Plan
from reportgen.table.scan.numbers import Cell
from reportgen.table.spool import Spool
from reportgen.text.refusal import Problem, Refusal, suggest

_SORTED_AT_ONCE = 2_000_000
_SUGGESTED_AMONG = 20_000


def check_keys(plan: Plan, batches: Batches) -> None:
    problems = [*_unknown_keys(plan, batches), *(_faulty_keys(plan, batches) if plan.identities else ())]
    if problems:
        raise Refusal(*problems)


def _unknown_keys(plan: Plan, batches: Batches) -> Iterator[Problem]:
    wanted = plan.spec.supplementary.rows.keys
    if not wanted or plan.is_projection:
        return
    found: set[str] = set()
    for batch in batches:
        if batch.supplementary is not None:
            found.update(arrays.texts_of(batch.identify().keys.filter(arrays.from_numpy(batch.supplementary))))
    for position, key in [(position, key) for position, key in enumerate(wanted) if key not in found][:20]:
        if plan.identities:
            remedy = suggest(key, arrays.texts_of(batches.keys(batches.stored[0])[:_SUGGESTED_AMONG]))
        else:
            remedy = "Without `dataset.id` or `dataset.label`, a row's key is its number, from 1."
        among = " among those that `dataset.where` keeps" if plan.spec.dataset.where else ""
        place = ("supplementary", "rows", *(["keys"] if ("supplementary", "rows", "keys") in plan.spec._lines else []))
        yield plan.spec.problem((*place, position), f'There is no row "{key}"{among}.', remedy)


def _faulty_keys(plan: Plan, batches: Batches) -> Iterator[Problem]:
    def cell_at(index: int, row: int) -> Cell:
        stored = batches.stored[index]
        (key,) = arrays.texts_of(batches.keys(stored).slice(row, 1))
        return Cell(plan.sources[stored.file], int(stored.lines()[row]), plan.identities[0], key)

    def waves(index: int) -> Hashes:
        if plan.wave is None:
            return np.zeros(batches.stored[index].size, np.uint64)
        batch = batches[index]
        if plan.wave.name in batch.codes:
            return batch.codes[plan.wave.name].astype(np.uint64)
        position = [one.variable for one in batches.numeric].index(plan.wave)
        return np.asarray(batch.numbers[position]).view(np.uint64)

    def hashes(index: int) -> Hashes:
        return hash_pairs(waves(index), hash_texts(batches.keys(batches.stored[index])))

    for index, stored in enumerate(batches.stored):
        if (blank := np.diff(arrays.bytes_of(batches.keys(stored))[0]) == 0).any():
            remedy = "Fill it in, or name another column under `dataset.id`."
            yield cell_at(index, int(blank.argmax())).problem("cannot be a row's key.", remedy)
            return
    repeated = _repeated(hashes, [stored.size for stored in batches.stored])
    seen: dict[tuple[str, int], Cell] = {}
    for index in range(len(batches) if len(repeated) else 0):
        wave_of = waves(index)
        for row in np.flatnonzero(np.isin(hashes(index), repeated)).tolist():
            cell = cell_at(index, row)
            if (first := seen.setdefault((cell.text, int(wave_of[row])), cell)) is not cell:
                place = f"line {first.line}" + f" of {first.source.name}" * (first.source is not cell.source)
                yield cell.problem(f"is already the key of {place}.", _twice_remedy(plan))
                return


def _twice_remedy(plan: Plan) -> str:
    remedy = "Remove one of the rows, or name a column of unique keys under `dataset.id`."
    return remedy if plan.wave else f"{remedy} If the rows are from different waves, set `waves`."


def _repeated(hashes: Callable[[int], Hashes], sizes: list[int]) -> Hashes:
    """Some of the hashes that come twice. Each batch is sorted and spooled, then one range is compared at a time."""
    spool = Spool()
    runs = [spool.keep(np.sort(hashes(index))) for index in range(len(sizes))]
    ranges = sum(sizes) // _SORTED_AT_ONCE + 1
    limits = np.array([2**64 // ranges * step for step in range(1, ranges)], np.uint64)
    for step in range(ranges):
        merged = np.concatenate([np.split(run := read(), np.searchsorted(run, limits))[step].copy() for read in runs])
        merged.sort()
        if len(twice := merged[1:][merged[1:] == merged[:-1]]):
            return np.unique(twice)
    return np.empty(0, np.uint64)
