"""A column of the data, with all that the spec asks of it."""

import dataclasses
from collections.abc import Iterable
from typing import Literal

import numpy as np

from reportgen.spec.model import ColumnOptions, KeyPath
from reportgen.table.arrays import number_text
from reportgen.table.model import Column
from reportgen.table.notation import answer_key, is_padded, possible_marks, read_number
from reportgen.table.sources.model import Field

FILE = -1
"""The position of the column `file`, which no file holds."""
_NO_OPTIONS = ColumnOptions.model_construct()


class TypedValues:
    """Values typed in the spec, matched with cells whatever their case. 99 matches 99.0, but 1 does not match 01."""

    def __init__(self, typed: Iterable[str] = ()) -> None:
        self._by_key = {answer_key(text): text for text in typed}
        numbers = ((read_number(text), text) for text in self._by_key.values() if not is_padded(text))
        self.numbers = {number.value: text for number, text in numbers if number}
        for value, text in list(self.numbers.items()):
            # Stata keeps 99.9 as a 32-bit float, which is 99.900002.
            if not value.is_integer() and abs(value) < 1e30:
                self.numbers |= dict.fromkeys([single := float(np.float32(value)), float(number_text(single))], text)

    def __bool__(self) -> bool:
        return bool(self._by_key)

    def find(self, text: str, mark: str = ".") -> str | None:
        """The value as it was typed."""
        found = self._by_key.get(key := answer_key(text)) if self._by_key else None
        if found is None and self.numbers and not is_padded(key) and (number := read_number(key, mark)):
            return self.numbers.get(number.value)
        return found


class ValuesOrText(TypedValues):
    """Also matches any cell that is not a number."""

    def __bool__(self) -> bool:
        return True

    def find(self, text: str, mark: str = ".") -> str | None:
        return super().find(text, mark) if possible_marks(text) else text


@dataclasses.dataclass(eq=False)
class Variable:
    name: str
    """As the spec first spells it, or else as the file does."""
    field: Field
    """As the first file that has it describes it."""
    positions: list[int | None]
    """In each file."""
    key: KeyPath = ()
    """Where the spec first calls for it."""
    chosen_by: Literal["default", "pattern", "name"] = "default"
    active: bool = False
    supplementary: bool = False
    grouping: bool = False
    """A class, wave, split or crossed column."""
    breakdown: bool = False
    """A column of `tables.by` or of raking. Unlike a grouping, it is refused if it holds many different numbers."""
    spelt_out: bool = False
    """Whether the spec names it anywhere, other than by a pattern."""
    item: bool = False
    """An item of a scale."""
    options: ColumnOptions = _NO_OPTIONS
    option_keys: dict[str, KeyPath] = dataclasses.field(default_factory=dict)
    """Where each option was given."""
    missing: TypedValues = dataclasses.field(default_factory=TypedValues)
    known: list[Column] = dataclasses.field(default_factory=list)
    """What a baseline made of it: one column, or one for each option."""
    family: str = ""
    """The start of its name that it shares with the other options of its question, where it is a tick box."""

    @property
    def label(self) -> str:
        return self.options.label or self.field.label or self.name

    @property
    def question(self) -> str:
        return self.family or (self.name if self.field.stem == self.field.name else self.field.stem)

    @property
    def required(self) -> bool:
        """Whether it must be in the table even if it does not suit the method."""
        return self.breakdown or self.item

    @property
    def is_optional(self) -> bool:
        """Whether it may be left out because it does not suit the method."""
        return self.active and self.chosen_by == "default" and not self.required

    @property
    def is_multiple(self) -> bool:
        by_file = self.field.joined and not (self.options.type or self.known or self.grouping or self.breakdown)
        return by_file or self.options.type == "multiple" or any(column.option_of is not None for column in self.known)

    def blanks(self, described: Field) -> TypedValues:
        """The survey tool's codes for an empty cell, unless the spec makes answers of them."""
        listed = TypedValues([*(self.options.answers or ()), *self.options.passive] if described.blanks else ())
        return TypedValues(code for code in described.blanks if listed.find(code) is None)

    @property
    def is_nps(self) -> bool:
        return self.options.type == "nps" or any(column.nps for column in self.known)

    @property
    def declared_ordinal(self) -> bool:
        if self.known:
            return self.known[0].kind == "ordinal"
        by_file = self.field.ordered and self.options.type is None
        return self.declared_nominal and (by_file or self.options.type in ("ordinal", "nps"))

    @property
    def declared_numeric(self) -> bool:
        if self.known:
            return self.known[0].kind == "numeric"
        options = self.options
        is_typed = options.type == "numeric" or bool(options.transform and not (options.type or options.answers))
        return options.bins is not None or (is_typed and not (self.grouping or self.breakdown))

    @property
    def declared_nominal(self) -> bool:
        """Whether its cells are answers whatever they look like."""
        if self.declared_numeric or (self.options.type == "numeric" and not (self.grouping or self.known)):
            return False
        labels = self.field.value_labels.items()
        labelled = any(self.missing.find(code) is None and self.missing.find(label) is None for code, label in labels)
        stored = (
            (labelled and self.field.level != "scale") or self.is_multiple or self.field.storage in ("category", "date")
        )
        known = any(is_padded(level) or not read_number(level) for column in self.known for level in column.levels)
        return bool(self.grouping or self.options.type or self.options.answers or stored or known or self.is_nps)
