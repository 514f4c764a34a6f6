"""What differs between two waves, and whether they can be compared at all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.model import GroupPosition, Measure, Position, Profile
from reportgen.analysis.waves.model import Change, Comparison, Mismatch, Wave
from reportgen.core.arrays import Floats
from reportgen.inference.corrections import holm_by_family
from reportgen.inference.distributions import LEVEL
from reportgen.inference.estimates import Estimate, compare
from reportgen.table.model import Column
from reportgen.text.refusal import nearest

EXPECTED_TO_BE_SEEN = 5
"""An answer that this many rows should have given is not absent by chance."""
MATERIAL_MISMATCH = 0.02
"""The share of a question's answers that may be new or gone before the question is no longer compared."""
MATERIAL_SHIFT = 0.05


def _change(variable: str | None, category: str | None, before: Estimate, after: Estimate) -> Change:
    return Change(variable, category, before.value, after.value, after.value - before.value, *compare(before, after))


def _absent(present: Measure, other: Measure) -> dict[str, float]:
    """The answers of one sample that the other lacks, though it should have met them."""
    if other.shares is None:
        return {}
    lacking = {level: share for level, share in (present.shares or {}).items() if level not in other.shares}
    smaller = min(present.n_effective, other.n_effective)
    return {level: share for level, share in lacking.items() if share * smaller >= EXPECTED_TO_BE_SEEN}


def find_mismatches(
    reference: Profile, waves: Sequence[Wave], columns: dict[str, Column], any_new: bool
) -> list[Mismatch]:
    """`any_new` counts every answer that the reference lacks, since such an answer has no place on the axes."""
    mismatches = []
    for expected in (measure for measure in reference.measures if measure.shares):
        new: dict[str, None] = {}
        vanished: dict[str, None] = {}
        where: dict[str, list[str]] = {}
        for wave in waves:
            found = next((it for it in wave.measures if it.variable == expected.variable), None)
            if found is None:
                continue
            known = {*(expected.shares or ()), *columns[expected.variable].passive}
            extra = [it for it in (found.shares or () if any_new else _absent(found, expected)) if it not in known]
            gone = list(_absent(expected, found) if found.n else expected.shares or ())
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


def _movements(before: Position, after: Position, axes: int) -> Iterator[Change]:
    variable, category = (after.variable, after.category) if isinstance(after, GroupPosition) else (None, None)
    for axis in range(axes):
        yield replace(_change(variable, category, before.on(axis), after.on(axis)), axis=axis + 1)


def _class_movements(
    before: Position, after: Position, axes: int, optimism: Floats, fitted: Position
) -> Iterator[Change]:
    """In the wave that the axes were `fitted` on, classes lie further out than in any other. That is no change."""
    for axis, change in enumerate(_movements(before, after, axes)):
        flattered, other = fitted.on(axis), (after if fitted is before else before).on(axis)
        low, high = sorted([flattered.value, flattered.value * (1 - optimism[axis])])
        yield replace(change, p=compare(replace(flattered, value=min(max(other.value, low), high)), other)[1])


def compare_waves(before: Wave, after: Wave, structure: Structure) -> Comparison:
    active = {variable.name for variable in structure.model.coding.variables}
    active |= {column.name for column in structure.model.coding.constant}
    earlier = {measure.variable: measure for measure in before.measures}
    answers, shifts, not_compared = [], [], []
    for late in (measure for measure in after.measures if measure.variable in active and measure.variable in earlier):
        early = earlier[late.variable]
        blanks = [Estimate.of_share(1 - it.answered, wave.n_effective) for it, wave in ((early, before), (late, after))]
        shifts.append(_change(late.variable, None, *blanks))
        odd = max(sum(_absent(early, late).values()), sum(_absent(late, early).values()))
        if odd > MATERIAL_MISMATCH or bool(early.n) != bool(late.n):
            not_compared.append(late.variable)
            continue
        first, second = early.estimates(list(late.shares or ())), late.estimates(list(early.shares or ()))
        answers += [_change(late.variable, level, first[level], second[level]) for level in second if level in first]

    segment = structure.segmentation.variable if structure.segmentation else None
    movements: list[Change] = []
    sizes = []
    # A question that changed moves every row on the map, though no opinion may have.
    if not not_compared:
        known = {(group.variable, group.category, tuple(group.pooled or ())): group for group in before.groups}
        movements += _movements(before, after, structure.described)
        for group in (group for group in after.groups if group.variable != segment):
            if (same := known.get((group.variable, group.category, tuple(group.pooled or ())))) is None:
                continue
            fitted = {before.wave: same, after.wave: group}.get(structure.reference)
            if fitted and group.role == "class":
                movements += _class_movements(same, group, structure.described, structure.model.optimism, fitted)
            else:
                movements += _movements(same, group, structure.described)
        for number in (
            it.category for it in structure.sample.groups if it.variable == segment and structure.has_structure
        ):
            shares = [wave.share_of(segment or "", number) for wave in (before, after)]
            if shares[0] and shares[1]:
                sizes.append(_change(segment, number, shares[0], shares[1]))

    whole = [change for change in movements if change.variable is None]
    answers, whole, groups, sizes = _corrected([answers, whole, movements[len(whole) :], sizes])
    (shifts,) = _corrected([shifts])
    shifts = [it for it in shifts if it.p_adjusted < LEVEL and abs(it.difference) >= MATERIAL_SHIFT]
    return Comparison(before.wave, after.wave, answers, whole + groups, sizes, shifts, not_compared)


def _corrected(families: Sequence[list[Change]]) -> list[list[Change]]:
    adjusted = holm_by_family([[change.p for change in family] for family in families])
    return [
        [replace(change, p_adjusted=p) for change, p in zip(family, values, strict=True)]
        for family, values in zip(families, adjusted, strict=True)
    ]
