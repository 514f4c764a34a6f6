"""Which rows meet a condition of the spec."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.spec.model import KeyPath, Match, Spec
from reportgen.spec.names import fold, tidy
from reportgen.table.arrays import Array, distinct_texts
from reportgen.table.infer.answers import misspelling_of
from reportgen.table.order import natural_key
from reportgen.table.plan.variable import TypedValues, Variable
from reportgen.table.sources.model import Field
from reportgen.text.labels import excerpt
from reportgen.text.refusal import Problem, suggest

_REMEMBERED = 5_000


@dataclass(eq=False)
class Clause:
    """A condition on one column. It remembers the values it has seen, to report a typo after the scan."""

    variable: Variable
    match: Match
    key: KeyPath
    exact: bool
    """Keys and labels are taken as typed."""
    _seen: set[str] = field(default_factory=set)
    _examples: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._typed = [*(self.match.is_ or ()), *(self.match.not_ or ())]
        self._wanted, self._unwanted = TypedValues(self.match.is_ or ()), TypedValues(self.match.not_ or ())
        self._labels = {fold(code): label for code, label in (self.variable.options.answers or {}).items()}
        self._coded = TypedValues(self._labels)
        self._exactly = set(self._typed)

    @property
    def has_bounds(self) -> bool:
        return self.match.min is not None or self.match.max is not None

    @property
    def has_values(self) -> bool:
        return bool(self._typed)

    def within_bounds(self, numbers: Floats) -> Mask:
        low, high = self.match.min, self.match.max
        return (numbers >= (-np.inf if low is None else low)) & (numbers <= (np.inf if high is None else high))

    def among_values(self, cells: Array, described: Field, mark: str) -> Mask:
        texts, indices = distinct_texts(cells)
        found = [self._found(text, described, mark) for text in texts]
        self._seen.update(*found)
        wanted, unwanted = set(self.match.is_ or ()), set(self.match.not_ or ())
        verdicts = [(not wanted or not wanted.isdisjoint(one)) and unwanted.isdisjoint(one) for one in found]
        return np.array(verdicts, dtype=bool)[indices]

    def unknown_values(self, spec: Spec) -> Iterator[Problem]:
        """A value to leave out may well be absent from one wave; a value to keep may not."""
        examples = sorted(map(excerpt, self._examples - {""}), key=natural_key)
        for typed in dict.fromkeys(self._typed):
            absent = typed and typed not in self._seen and typed not in map(self._wanted.find, self._seen)
            if absent and (typed in (self.match.is_ or ()) or misspelling_of(typed, examples)):
                cause = f'No row has "{typed}" in the column "{self.variable.name}".'
                yield spec.problem(self.key, cause, suggest(typed, examples))

    def _found(self, text: str, described: Field, mark: str) -> set[str]:
        """The typed values that a cell stands for, by its code or by its label."""
        names = [text.strip()]
        if not self.exact:
            names += filter(None, [described.value_labels.get(text)])
            codes = (self._coded.find(name, mark) for name in names.copy())
            names += [self._labels[code] for code in codes if code is not None]
            names += [""] * any(self.variable.missing.find(name, mark) is not None for name in names)
        if len(self._examples) < _REMEMBERED:
            self._examples.update(map(tidy, names))
        if self.exact:
            return self._exactly.intersection(names)
        found = {values.find(name, mark) for name in names for values in (self._wanted, self._unwanted)}
        if self.variable.is_multiple:
            found |= {typed for typed in self._typed if typed and any(_has_option(name, typed) for name in names)}
        return {typed for typed in found if typed is not None}


def _has_option(cell: str, option: str) -> bool:
    around = "[;,|]" if re.search("[^a-z0-9_ ]", cell) else "[ ]"
    return re.search(rf"(^|{around}) ?{re.escape(fold(option))} ?($|{around})", fold(cell)) is not None
