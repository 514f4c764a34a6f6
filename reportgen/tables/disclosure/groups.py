"""Which groups of one wave have figures, on the axes and on each question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask, count_by
from reportgen.table.sample import Rows, Sample, Selector
from reportgen.tables.disclosure import Policy, Withheld
from reportgen.tables.disclosure.differencing import small_sets, suspects
from reportgen.tables.grouping import Grouping, merged

ON_AXES = "\0on the axes"
"""The base of the positions. A question's base goes by the question's name."""
_EVERYONE = "\0everyone"
_FIRST_ROWS = 3_000
Set: TypeAlias = tuple[int, int | None]
"""A grouping's place, and a level's code; None for all who have some level."""


@dataclass(frozen=True)
class Published:
    sample: Sample
    """With the pooled columns."""
    groupings: list[Grouping]
    counts: dict[str, list[Floats]]
    shown: dict[str, list[Mask]]
    """By base, and for each grouping: how many each group has, and whether it has figures."""

    def among(self, base: str, variable: str) -> Mask:
        """A question that everyone answered has no base of its own."""
        at = [it.variable for it in self.groupings].index(variable)
        return self.shown.get(base, self.shown[_EVERYONE])[at]

    @cached_property
    def on_axes(self) -> dict[str, Grouping]:
        return {
            it.variable: replace(it, hidden=frozenset(np.flatnonzero(~shown).tolist()))
            for it, shown in zip(self.groupings, self.shown[ON_AXES], strict=True)
        }

    @property
    def withheld(self) -> list[Withheld]:
        found = []
        for at, grouping in enumerate(self.groupings):
            lost = np.any([(self.counts[base][at] > 0) & ~shown[at] for base, shown in self.shown.items()], axis=0)
            if len(grouping.column.levels) and not any(shown[at].any() for shown in self.shown.values()):
                found += [Withheld(grouping.variable, [], pooled=False)] * bool(self.counts[_EVERYONE][at].any())
                continue
            if names := [name for members in grouping.pooled.values() for name in members]:
                found.append(Withheld(grouping.variable, names, pooled=True))
            if names := [name for place, name in grouping.reported.items() if lost[place]]:
                found.append(Withheld(grouping.variable, names, pooled=False))
        return found


def publish(policy: Policy, sample: Sample, groupings: Sequence[Grouping], bases: Mapping[str, Selector]) -> Published:
    """Where two groups cannot both have figures, the one whose grouping comes first keeps them."""
    pooled = []
    for grouping in groupings:
        source = grouping.column
        pools = policy.pools(source, counts := sample.sizes_by(source.name).n)
        if pools and np.count_nonzero(counts) > max(map(len, pools.values())):
            # Under a name that no file's column has, since the variable may be a question too.
            sample = merged(sample, source.name, pools, called=f"\0{source.name}")
            grouping = replace(grouping, column=sample.table.columns[f"\0{source.name}"], pooled=pools)
        pooled.append(grouping)
    bases = {_EVERYONE: lambda rows: np.ones(rows.size, bool), **bases}
    if not pooled:
        return Published(sample, [], {}, {base: [] for base in bases})
    sizes = [len(it.column.levels) + 1 for it in pooled]

    def codes(rows: Rows) -> Integers:
        return np.array([rows.codes(it.column.name) for it in pooled])

    def counted(rows: Rows) -> tuple[Floats, ...]:
        own, outside = codes(rows), [np.flatnonzero(~it(rows)) for it in bases.values()]
        copies = np.ones(rows.size) if rows.counts is None else rows.counts
        return tuple(
            count_by(it, size, rows.counts) - np.array([count_by(it[out], size, copies[out]) for out in outside])
            for it, size in zip(own, sizes, strict=True)
        )

    found = sample.sum(counted)
    counts_in = {base: [it[at, 1:].round(9) for it in found] for at, base in enumerate(bases)}
    shown = {base: list(map(policy.shown, own)) for base, own in counts_in.items()}
    if policy.protects and len(pooled) > 1:
        occurring = [it[0] > 0 for it in found]
        atoms, people = _atoms(sample, codes, occurring, list(bases.values()), policy.min_group - 1)
        decided: dict[bytes, list[Mask]] = {}
        for base, own in zip(bases, people, strict=True):
            key = np.concatenate([own, *counts_in[base]]).tobytes()
            if key not in decided:
                decided[key] = _Search(atoms[:, own > 0], own[own > 0], policy).admit(shown[base], counts_in[base])
            shown[base] = decided[key]
    return Published(sample, pooled, counts_in, shown)


def _members(atoms: Integers, sets: Sequence[Set]) -> Floats:
    """Atoms × everyone and the sets."""
    own = [atoms[at] > 0 if code is None else atoms[at] == code for at, code in sets]
    return np.array([np.ones(atoms.shape[1]), *own]).T


def _atoms(
    sample: Sample, codes: Callable[[Rows], Integers], occurring: Sequence[Mask], bases: Sequence[Selector], most: int
) -> tuple[Integers, Floats]:
    """The distinct combinations of groups (groupings × atoms), and how many of each base have each.

    `occurring` says, for each grouping, which of its codes some row has.
    """

    def distinct(atoms: Integers, people: Floats) -> tuple[Integers, Floats]:
        order = np.lexsort(atoms)
        starts = np.flatnonzero(np.append(True, (np.diff(atoms[:, order]) != 0).any(axis=0)))
        return atoms[:, order[starts]], np.add.reduceat(people[:, order], starts, axis=1)

    def of(rows: Rows) -> tuple[Integers, Floats]:
        return distinct(
            codes(rows), np.array([it(rows) * (1.0 if rows.counts is None else rows.counts) for it in bases])
        )

    batches = _bearing_on_leaks(sample, of, codes, occurring, most) if sample.length > _FIRST_ROWS else sample.map(of)
    atoms, people = zip(*batches, strict=True)
    return distinct(np.hstack(atoms), np.hstack(people))


def _bearing_on_leaks(
    sample: Sample,
    atoms_of: Callable[[Rows], tuple[Integers, Floats]],
    codes: Callable[[Rows], Integers],
    occurring: Sequence[Mask],
    most: int,
) -> Iterable[tuple[Integers, Floats]]:
    """The first rows rule out nearly every combination of sets. Later rows matter only if one that is left has them."""
    first = next(rows for rows in map(sample.rows, range(len(sample.table.batches))) if rows.size)
    head = first.where(np.arange(first.size) < _FIRST_ROWS)
    (atoms, people), sizes = atoms_of(head), list(map(len, occurring))
    members = _members(atoms, [(at, code) for at, size in enumerate(sizes) for code in range(1, size)])
    random, mixture = np.random.default_rng(0), np.zeros(members.shape[1])
    for counts in np.unique(people, axis=0):
        values, vectors = np.linalg.eigh(members.T * counts @ members)
        left = np.hstack([suspects(members, counts, most)[1], vectors[:, values <= 1e-9 * max(values[-1], 1)]])
        # A random mixture of them is zero only where they all are.
        mixture += left @ random.normal(size=left.shape[1])
    parts = [np.append(0, it) for it in np.split(mixture[1:], np.cumsum(np.subtract(sizes, 1))[:-1])]

    # Mostly what is left is zero for any row at all, and the later ones need not be read.
    lowest, highest = (
        mixture[0] + sum(end(it[own]) for it, own in zip(parts, occurring, strict=True)) for end in (min, max)
    )
    if max(-lowest, highest) <= 1e-8:
        return [(atoms, people)]

    def matters(rows: Rows) -> Mask:
        values = mixture[0] + sum(part.take(it) for part, it in zip(parts, codes(rows), strict=True))
        chosen: Mask = (np.abs(values) > 1e-8) | ((rows.index == first.index) & (rows.positions <= head.positions[-1]))
        return chosen

    return sample.where(matters).map(atoms_of)


@dataclass(frozen=True)
class _Search:
    """Among the people of one base."""

    atoms: Integers
    people: Floats
    policy: Policy

    def admit(self, offered: Sequence[Mask], counts: Sequence[Floats]) -> list[Mask]:
        """Takes the groups in turn, the largest of each grouping first, and leaves out each that would make a leak."""
        sets: list[Set] = []
        for at, (shown, own) in enumerate(zip(offered, counts, strict=True)):
            codes = [int(place) + 1 for place in np.argsort(-own, kind="stable") if shown[place]]
            # A group's difference from the rest gives the total of all who have some group.
            sets += [(at, None), *((at, code) for code in codes)] * bool(codes)
        admitted = set(self._admitted([], sets))
        return [
            np.array([{(at, None), (at, place + 1)} <= admitted for place in range(len(shown))], dtype=bool)
            for at, shown in enumerate(offered)
        ]

    def _admitted(self, settled: list[Set], offered: list[Set]) -> list[Set]:
        offered = [it for it in offered if (it[0], None) in settled or (it[0], None) in offered]
        if not offered or not self._leaks(settled + offered):
            return settled + offered
        half = len(offered) // 2
        return self._admitted(self._admitted(settled, offered[:half]), offered[half:]) if half else settled

    def _leaks(self, sets: Sequence[Set]) -> bool:
        """People who merely left a grouping blank cannot be named, unless the other groupings isolate them too."""
        used = sorted({at for at, _ in sets})
        tried: set[tuple[int, ...]] = set()
        for few in small_sets(_members(self.atoms, sets), self.people, self.policy.min_group - 1):
            blank = self.atoms[used][:, few] == 0
            if not blank.any(axis=0).all() or self.people[few].sum() >= self.policy.min_group:
                return True
            if (skipped := tuple(np.array(used)[blank.any(axis=1)].tolist())) not in tried:
                tried.add(skipped)
                if len(skipped) < len(used) - 1 and self._leaks([it for it in sets if it[0] not in skipped]):
                    return True
        return False
