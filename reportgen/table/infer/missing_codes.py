"""Values that look like missing codes which the spec does not declare."""

from collections.abc import Iterable, Iterator

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.table import limits
from reportgen.table.notation import BLANKS

BLANK_WORDS = BLANKS | {"none", "missing", "n.a.", "n.d.", "nd", "-", "--", "?", "#null!", "undefined", "manquant"}
_HIGH = [8, 9, 77, 88, *(10**digits - less for digits in range(2, 10) for less in (3, 2, 1)), 777, 888, 7777, 8888]
_LOW = [-1, -2, -3, -4, -5, -6, -7, -8, -9, -66, -77, -88, -97, -98, -99, -888, -998, -999, -9998, -9999, -99999]
USUAL_CODES = np.array(sorted(_HIGH + _LOW), dtype=np.float64)


def outlying_codes(batches: Iterable[Floats]) -> list[float]:
    """The usual missing codes that lie well outside the other values of a column."""
    codes: set[float] = set()
    low, high = np.inf, -np.inf
    for values in batches:
        usual = np.isin(values, USUAL_CODES)
        codes.update(np.unique(values[usual]).tolist())
        low, high = np.fmin.reduce(values[~usual], initial=low), np.fmax.reduce(values[~usual], initial=high)
    if not low < high:
        return []
    # Amounts start at 0, so a negative one stands out however wide their range.
    is_amount = low > 0 or (low == 0 and high > limits.FEW_VALUES)
    gap = 3 if not is_amount else 1 if high >= 100 else 2
    below = _beyond([-code for code in codes], -low, high - low, smallest_gap=gap, sure=is_amount)
    above = _beyond(codes, high, high - low, smallest_gap=3, sure=False)
    return sorted([*(-code for code in below), *above])


def _beyond(codes: Iterable[float], edge: float, span: float, smallest_gap: float, sure: bool) -> Iterator[float]:
    """The codes far above `edge`, the largest ordinary value. A near one moves it: 8 and 9 fit a scale of 1 to 9."""
    for code in sorted(code for code in codes if code > max(edge, 0)):
        if code - edge >= smallest_gap and (sure or code - edge >= span / 2):
            yield code
        else:
            edge, span = code, span + code - edge
