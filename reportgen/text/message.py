"""A statement as data: a key of the catalogues and its values, to be worded later in any language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, Union

_BRIEF_UNIT = 6
SHORT_TIMES = ("ms", "s", "sec", "seconds", "min", "minutes")
MONEY = ("$", "US$", "C$", "A$", "£", "€", "¥")
THOUSANDS = re.compile(r"([$£€]) ?(?:['’]?000s?|1,?000s?|k|thousands?)|(?:1,?000s?|thousands?)(?: of)? (\D+)")
"""A unit whose figures are multiplied out."""


@dataclass(frozen=True)
class Amount:
    """A figure in the data's own unit."""

    value: float
    decimals: int
    unit: str

    def briefly(self) -> "Amount":
        """Without a long unit, where it has been said already."""
        return self if len(self.unit) <= _BRIEF_UNIT or THOUSANDS.fullmatch(self.unit) else replace(self, unit="")


Value: TypeAlias = Union[str, int, float, Amount, "Message", Sequence["Value"]]


@dataclass(frozen=True)
class Message:
    key: str
    values: dict[str, Value]


def message(key: str, /, **values: Value) -> Message:
    """A value named `count` chooses between the singular and the plural."""
    return Message(key, values)


def labels_of(value: Value) -> list[str]:
    """The user's own words in it."""
    if isinstance(value, str):
        return [value]
    parts = value.values.values() if isinstance(value, Message) else value if isinstance(value, Sequence) else ()
    return [label for it in parts for label in labels_of(it)]


def length_of(value: Value) -> int:
    """How many characters of the user's own words it holds, in any language."""
    return sum(map(len, labels_of(value)))
