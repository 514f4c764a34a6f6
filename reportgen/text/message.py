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
