"""Between Arrow and NumPy by their buffers: `pa.array` and `to_numpy` import pandas, which takes 0.4 s."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from reportgen.core.arrays import Floats, Integers, Mask

Array: TypeAlias = Any
"""A pyarrow array."""

_MIDNIGHT = re.compile(r" 00:00:00(\.0+)?(Z|[+-]\d{4})?$")


def from_numpy(values: NDArray[Any], valid: Mask | None = None) -> Array:
    data = _bitmap(values) if values.dtype == bool else pa.py_buffer(np.ascontiguousarray(values))
    nulls = None if valid is None else _bitmap(valid)
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [nulls, data])


def from_texts(texts: Sequence[str]) -> Array:
    encoded = [text.encode(errors="replace") for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return from_bytes(offsets, np.frombuffer(b"".join(encoded), np.uint8))


def from_bytes(offsets: Integers, data: NDArray[np.uint8], valid: Mask | None = None) -> Array:
    buffers = [None if valid is None else _bitmap(valid), pa.py_buffer(offsets), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.string(), len(offsets) - 1, buffers)


def bytes_of(texts: Array) -> tuple[Integers, NDArray[np.uint8]]:
    """Text k of a string array is `data[offsets[k]:offsets[k + 1]]`."""
    _, bounds, data = texts.buffers()
    offsets = np.frombuffer(bounds, np.int32, len(texts) + 1, 4 * texts.offset) if len(texts) else np.zeros(1, np.int32)
    first, last = int(offsets[0]), int(offsets[-1])
    return offsets - first if first else offsets, np.frombuffer(data or b"", np.uint8)[first:last]


def mask_of(flags: Array) -> Mask:
    """For a boolean array without nulls."""
    return _bits(flags, 1)


def floats_of(numbers: Array) -> Floats:
    """Nulls become NaN."""
    if numbers.type != pa.float64():
        numbers = numbers.cast(pa.float64(), safe=False)
    return _values(numbers, np.float64, np.nan)


def decoded(cells: Array) -> Array:
    return cells.dictionary_decode() if pa.types.is_dictionary(cells.type) else cells


def distinct_texts(cells: Array) -> tuple[list[str], Integers]:
    """The different cells as texts, and each row's position among them. Some texts may be in no row."""
    if not isinstance(cells, pa.DictionaryArray):
        cells = (cells.cast(pa.string()) if _lacks_hashing(cells.type) else cells).dictionary_encode()
    indices = cells.indices if cells.type.index_type == pa.int32() else cells.indices.cast(pa.int32())
    texts = texts_of(cells.dictionary)
    return [*texts, ""], _values(indices, np.int32, len(texts))


def texts_of(cells: Array) -> list[str]:
    """A whole number has no decimals, a date is in ISO form, and a null is empty."""
    kind = cells.type
    if kind == pa.string():
        return [text or "" for text in cells.to_pylist()]
    if pa.types.is_dictionary(kind):
        return texts_of(decoded(cells))
    texts = texts_of(cells.cast(pa.string()))
    if pa.types.is_floating(kind):
        return [number_text(float(text or "nan")) for text in texts]
    return [_MIDNIGHT.sub("", text) for text in texts] if pa.types.is_timestamp(kind) else texts


def strings_of(cells: Array) -> Array:
    """`texts_of` as a string array, avoiding a Python object for each cell where the type allows."""
    cells = decoded(cells)
    if pa.types.is_floating(cells.type):
        blank = np.isnan(numbers := floats_of(cells))
        if (blank | ((numbers == np.trunc(numbers)) & (np.abs(numbers) < 1e18))).all():
            cells = from_numpy(np.where(blank, 0, numbers).astype(np.int64), ~blank)
    if pa.types.is_floating(cells.type) or pa.types.is_timestamp(cells.type):
        return from_texts(texts_of(cells))
    strings = cells if cells.type == pa.string() else cells.cast(pa.string())
    return strings.fill_null(from_texts([""])[0]) if strings.null_count else strings


def keys_of(cells: Array) -> Array:
    """`strings_of` without spaces at either end."""
    strings = strings_of(cells)
    offsets, data = bytes_of(strings)
    if not len(data):
        return strings
    ends = data.take(np.concatenate([offsets[:-1], offsets[1:] - 1]), mode="clip")
    if ((ends > ord(" ")) & (ends < 0x80)).all():
        return strings
    from pyarrow.compute import utf8_trim_whitespace

    return utf8_trim_whitespace(strings)


def number_text(value: float) -> str:
    if value != value:
        return ""
    return str(int(value)) if abs(value) < 1e18 and value.is_integer() else f"{value:.15g}"


def _lacks_hashing(kind: Any) -> bool:
    return bool(pa.types.is_null(kind) or pa.types.is_float16(kind) or isinstance(kind, pa.BaseExtensionType))


def _values(array: Array, dtype: type[np.generic], null: float) -> NDArray[Any]:
    values = np.frombuffer(array.buffers()[1] or b"", dtype, array.offset + len(array))[array.offset :]
    return np.where(_bits(array, 0), values, null) if array.null_count else values


def _bits(array: Array, buffer: int) -> Mask:
    packed = np.frombuffer(array.buffers()[buffer] or b"", np.uint8)
    return np.unpackbits(packed, count=array.offset + len(array), bitorder="little")[array.offset :].view(bool)


def _bitmap(mask: Mask) -> Any:
    return pa.py_buffer(np.packbits(mask, bitorder="little"))
