"""How results are written as JSON and read back. A change here must keep every stored file readable."""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.model import Description
from reportgen.analysis.migration import from_format_1
from reportgen.analysis.results import Results
from reportgen.analysis.scales import Scale
from reportgen.analysis.waves.model import Wave
from reportgen.core.arrays import Floats
from reportgen.tables.cells import Cell

FORMAT = 2
_LARGE_ARRAY = 100
_UNSEALED = ("seal", "reportgen", "title", "findings", "verdict", "flags")
"""Wording, which no later build reads. The seal covers all other keys, including those of later versions."""
_KEPT_WHEN_NULL = ("wave", "variable", "category", "by", "group")
_DESCRIBED = ("wave", "profile", "sampling", "by")


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


def plain(value: Any) -> Any:
    """As JSON holds it. Fields that are None are left out, and null stands for a figure that does not exist."""
    if names := _field_names(type(value)):  # type: ignore[arg-type]
        kept, found = _KEPT_WHEN_NULL if type(value) is Cell else ("category",), dict[str, Any]()
        # Most fields of the many cells are empty, texts, fractions or counts, which need no call.
        for name in names:
            if (item := getattr(value, name)) is None:
                if name in kept:
                    found[name] = None
            elif type(item) is float and -1e15 < item < 1e15:
                found[name] = int(item) if item.is_integer() else item
            else:
                found[name] = item if type(item) is str else plain(item)
        return found
    if isinstance(value, float):
        if value.is_integer():
            return int(value) if abs(value) < 1e15 else value
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, np.ndarray):
        return _plain_array(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value))


def _plain_array(values: Floats) -> Any:
    """A large array is nearly always all whole or all fractions, and then needs no look at each number."""
    if values.size > _LARGE_ARRAY and np.abs(values).max() < 1e15:
        whole = values == np.round(values)
        if whole.all() or not whole.any():
            return (values.astype(np.int64) if whole.all() else values).tolist()
    return list(map(plain, values.tolist()))


def store(results: Results) -> dict[str, Any]:
    """The results under the file's keys, where the axes and their description share `columns`."""
    rest = plain(results)
    structure, description = rest.pop("structure"), rest.pop("description")
    description["columns"] = structure["columns"] + description["columns"]
    description["described"] = {key: description.pop(key, None) for key in _DESCRIBED}
    structure["leads"] = structure.pop("markers")
    changes = [it for it in results.comparison.answers if it.is_real] if results.comparison else []
    return {**structure, **description, **rest, "changes": plain(changes)}


def restore(stored: dict[str, Any]) -> tuple[Structure, Description, list[Wave], list[Cell], list[Scale]]:
    """What a later build takes from the file. Raises pydantic's `ValidationError`."""
    content = _with_nans(from_format_1(stored) if stored["format"] == 1 else stored)
    described = [it for it in content.get("columns", []) if it.get("role") in ("supplementary", "class")]
    # A table's supplementary column is placed with the axes. It alone has a share and no number of rows.
    described = [it for it in described if "n" in it or "share" not in it]
    own = {"columns": [it for it in content.get("columns", []) if not any(it is other for other in described)]}
    return (
        TypeAdapter(Structure).validate_python(content | own | {"markers": content.get("leads")}),
        TypeAdapter(Description).validate_python(content | content.get("described", {}) | {"columns": described}),
        TypeAdapter(list[Wave]).validate_python(content.get("waves")),
        TypeAdapter(list[Cell]).validate_python(content.get("tables")),
        TypeAdapter(list[Scale]).validate_python(content.get("scales", [])),
    )


def read_plain(text: bytes) -> Any:
    """As `plain` gave it, though a tool may since have written 1.0 for 1."""
    return plain(json.loads(text, parse_int=float))


def seal(content: Mapping[str, Any]) -> str:
    """A checksum of the figures themselves, so that a tool may reformat the file but not alter it."""
    sealed = {key: value for key, value in content.items() if key not in _UNSEALED}
    return hashlib.sha256(json.dumps(sealed, sort_keys=True, check_circular=False).encode()).hexdigest()


def _with_nans(value: Any) -> Any:
    """With the figures that do not exist as the results hold them."""
    if isinstance(value, dict):
        return {
            key: item if item is None and key in (*_KEPT_WHEN_NULL, "sampling") else _with_nans(item)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_with_nans(item) for item in value]
    return math.nan if value is None else value
