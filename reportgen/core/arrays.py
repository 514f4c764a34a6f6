"""Array types, and the arithmetic that NumPy has no one call for."""

from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

_CACHED_CELLS = 2**16


class _StoredAsList:
    """Tells pydantic how to read an array back from a results file."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_after_validator_function(
            lambda values: np.array(values, dtype=np.float64), core_schema.list_schema()
        )


Floats: TypeAlias = Annotated[NDArray[np.float64], _StoredAsList()]
Integers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


def ratio(top: ArrayLike, bottom: ArrayLike, otherwise: float = 0.0) -> Floats:
    """`top / bottom`, and `otherwise` where `bottom` is not positive."""
    above, below = np.asarray(top, dtype=np.float64), np.asarray(bottom, dtype=np.float64)
    quotient = np.empty(np.broadcast(above, below).shape)
    if (positive := below > 0).all():
        return np.divide(above, below, out=quotient)
    quotient.fill(otherwise)
    return np.divide(above, below, out=quotient, where=positive)


def in_cache(rows: int, columns: int) -> list[slice]:
    """Cuts the rows into runs that, with this many columns, stay in a core's cache from one step to the next."""
    step = max(_CACHED_CELLS // max(columns, 1), 512)
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def count_by(codes: Integers, size: int, weights: Floats | None = None) -> Floats:
    """How many rows, or how much weight, each code has."""
    return np.bincount(codes, weights, size).astype(np.float64, copy=False)


def first_least(values: Floats) -> Integers:
    """`argmin` down the columns. NumPy's own starts afresh at each column, which is slow where they are short."""
    least, places = values.min(axis=0), np.zeros(values.shape[1], np.min_scalar_type(len(values)))
    later = np.ones(len(least), dtype=bool)
    for line in values[:-1]:
        later &= line > least
        places += later
    return places.astype(np.intp)


def cross_products(values: Floats, weights: Floats | float | None) -> Floats:
    """values · diag(weights) · valuesᵀ. A matrix times its own transpose takes half the work."""
    if isinstance(weights, np.ndarray):
        values, weights = values * np.sqrt(weights), None
    return values @ values.T * (1.0 if weights is None else weights)


def sums_by(codes: Integers, size: int, values: Floats, weights: Floats | None = None) -> Floats:
    """Sums `values` (variables × rows) over the rows of each code: codes × variables."""
    if size == 1:
        return (values @ (np.ones(values.shape[1]) if weights is None else weights))[None]
    if size <= min(len(values), 64):
        # A product with the few membership columns is faster than one scan for each variable.
        members = codes == np.arange(size, dtype=np.uint8)[:, None]
        present, product = members.any(axis=1), np.zeros((size, len(values)))
        product[present] = np.multiply(members[present], 1.0 if weights is None else weights) @ values.T
        return product
    codes = codes.astype(np.intp, copy=False)
    sums = [count_by(codes, size, variable if weights is None else variable * weights) for variable in values]
    return np.reshape(sums, (len(values), size)).T


def squares_by(codes: Integers, size: int, values: Floats, weights: Floats | None = None) -> Floats:
    """`sums_by`, of the squares."""
    if size == 1 and weights is None:
        squares: Floats = np.vecdot(values, values)[None]
        return squares
    return sums_by(codes, size, np.square(values), weights)
