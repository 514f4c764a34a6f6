"""A statement as data: a key of the catalogues and its values, to be worded later in any language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, Union


@dataclass(frozen=True)
class Amount:
    """A figure in the data's own unit."""

    value: float
    decimals: int
    unit: str


Value: TypeAlias = Union[str, int, float, Amount, "Message", Sequence[Union[str, int, Amount, "Message"]]]


@dataclass(frozen=True)
class Message:
    key: str
    values: dict[str, Value]


def message(key: str, /, **values: Value) -> Message:
    """A value named `count` chooses between the singular and the plural."""
    return Message(key, values)


def length_of(value: Value) -> int:
    """How many characters of the user's own words it holds, in any language."""
    if isinstance(value, str):
        return len(value)
    parts = value.values.values() if isinstance(value, Message) else value if isinstance(value, Sequence) else ()
    return sum(map(length_of, parts))
