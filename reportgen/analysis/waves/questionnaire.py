"""Whether a question has the same answers in every wave."""

from collections.abc import Sequence

from reportgen.analysis.describe.model import Measure, Profile
from reportgen.analysis.waves.model import Mismatch, Wave
from reportgen.coding.scheme import Coding
from reportgen.table.model import Column
from reportgen.text.refusal import nearest

EXPECTED_TO_BE_SEEN = 5
"""An answer that this many rows should have given is not absent by chance."""
MATERIAL_MISMATCH = 0.02
"""The share of a question's answers that may be new or gone before the question is no longer compared."""


def _absent(present: Measure, other: Measure) -> dict[str, float]:
    """The answers of one sample that the other lacks, though it should have met them."""
    if other.shares is None:
        return {}
    lacking = {level: share for level, share in (present.shares or {}).items() if level not in other.shares}
    smaller = min(present.n_effective, other.n_effective)
    return {level: share for level, share in lacking.items() if share * smaller >= EXPECTED_TO_BE_SEEN}


def is_comparable(first: Measure, second: Measure) -> bool:
    return max(sum(_absent(first, second).values()), sum(_absent(second, first).values())) <= MATERIAL_MISMATCH


def find_mismatches(
    reference: Profile, waves: Sequence[Wave], columns: dict[str, Column], coding: Coding | None
) -> list[Mismatch]:
    """With the reference's `coding`, any answer that it cannot place counts, however few give it."""
    mismatches = []
    for expected in (measure for measure in reference.measures if measure.shares):
        new: dict[str, None] = {}
        vanished: dict[str, None] = {}
        where: dict[str, list[str]] = {}
        for wave in waves:
            found = next((it for it in wave.measures if it.variable == expected.variable), None)
            # A question that the wave did not ask has lost no answer.
            if found is None or found.shares is None:
                continue
            known = {*(expected.shares or ()), *columns[expected.variable].passive}
            rating = coding and coding.ratings.get(expected.variable)
            unplaced = [it for it in found.shares if coding and not (rating and it in rating.column.scale)]
            extra = [it for it in found.shares if it not in known and it in (*unplaced, *_absent(found, expected))]
            gone = list(_absent(expected, found))
            new |= dict.fromkeys(extra)
            vanished |= dict.fromkeys(gone)
            for kind, answers in (("new", extra), ("vanished", gone)):
                if answers:
                    where.setdefault(kind, []).append(wave.wave)
        if where:
            renamed = {level: old for level in new if (old := nearest(level, vanished, cutoff=0.5))}
            if len(new) == len(vanished) == 1:
                renamed = dict(zip(new, vanished, strict=True))
            mismatches.append(Mismatch(expected.variable, where, list(new), list(vanished), renamed))
    return mismatches
