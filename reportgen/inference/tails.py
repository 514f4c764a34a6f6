"""The tails of the gamma, beta and Student laws. SciPy has them, but its import takes a tenth of a small build."""

import math
from collections.abc import Iterable, Iterator
from itertools import count

import numpy as np

from reportgen.core.arrays import Floats, in_cache

_SETTLED, _TINY = 1e-15, 1e-300
_NODES = 64
_REACH = 37.0
"""A term that is e to this power smaller than the first is lost in rounding."""


def _continued_fraction(first: float, terms: Iterable[tuple[float, float]]) -> float:
    """first + a₁/(b₁ + a₂/(b₂ + …)), by Lentz's method."""
    value = above = first or _TINY
    below = 0.0
    for a, b in terms:
        above, below = b + a / above or _TINY, 1 / (b + a * below or _TINY)
        value *= above * below
        if not abs(above * below - 1) > _SETTLED:
            break
    return value


def gamma_tail(shape: float, x: float) -> float:
    """The regularised upper incomplete gamma function."""
    if x <= 0 or x == math.inf:
        return float(x <= 0)
    front = math.exp(shape * math.log(x) - x - math.lgamma(shape))
    if x > shape + 1:
        return front / _continued_fraction(x + 1 - shape, ((k * (shape - k), x + 2 * k + 1 - shape) for k in count(1)))
    term = series = 1 / shape
    while term > _SETTLED * series:
        shape += 1
        term *= x / shape
        series += term
    return 1 - front * series


def beta_tail(a: float, b: float, odds: float) -> float:
    """The chance that X/(1 − X) is over `odds`, where X follows a beta law."""
    if odds <= 0 or odds == math.inf:
        return float(odds <= 0)
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    front = math.exp(-a * math.log1p(1 / odds) - b * math.log1p(odds) - log_beta)

    def lower(a: float, b: float, x: float) -> float:
        def terms() -> Iterator[tuple[float, float]]:
            for k in count():
                yield -(a + k) * (a + b + k) * x / ((a + 2 * k) * (a + 2 * k + 1)), 1
                yield (k + 1) * (b - k - 1) * x / ((a + 2 * k + 1) * (a + 2 * k + 2)), 1

        return front / a / _continued_fraction(1, terms())

    return lower(b, a, 1 / (1 + odds)) if odds > (a + 1) / (b + 1) else 1 - lower(a, b, odds / (1 + odds))


def student_tails(t: Floats, df: Floats) -> tuple[Floats, Floats]:
    """Both tails together, and how fast they fall as log t grows. For flat arrays.

    By Craig's formula, the tails are 2/π times the integral over u > 0 of (1 + t² cosh²u / df)^(−df/2) / cosh u.
    That is smooth and even, so the trapezoidal rule gives nearly every digit from a few nodes.
    """
    tails, falls = np.empty((2, len(t)))
    squares = np.clip(t**2 / df, 1e-200, 1e200)
    ends = np.minimum(np.arcsinh(np.sqrt(np.expm1(2 * _REACH / (df + 1)) * (1 + 1 / squares))), _REACH)
    weights = np.append(0.5, np.ones(_NODES - 1)) * 2 / np.pi / _NODES
    for run in in_cache(len(t), 4 * _NODES):
        cosh = np.cosh(np.outer(np.arange(_NODES) / _NODES, ends[run]))
        stretched = squares[run] * cosh**2
        heights = np.exp(np.log1p(stretched) * (-df[run] / 2)) / cosh
        tails[run], falls[run] = weights @ heights, weights @ (heights * stretched / (1 + stretched))
    return np.minimum(tails * ends, 1), falls * ends * df
