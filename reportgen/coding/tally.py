"""Each column on its own: means, spreads, answers and blanks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.coding.sample import Rows
from reportgen.core.arrays import Floats, ratio
from reportgen.core.inference import Size


@dataclass(frozen=True)
class Tally:
    size: Size
    numeric: list[str]
    answered: Floats
    """For each numeric column, the three sizes of the rows that have a value."""
    means: Floats
    squares: Floats
    """Weighted sums of squares about the mean. Raw squares would drown a small spread around 1e8."""
    lows: Floats
    highs: Floats
    answers: dict[str, Floats]
    """For each nominal column, codes × the three sizes."""

    @classmethod
    def of(cls, rows: Rows, names: Sequence[str]) -> "Tally":
        columns = rows.sample.table.columns
        numeric = [name for name in names if columns[name].kind == "numeric"]
        answers = {
            name: rows.sizes_by(rows.codes(name), len(columns[name].levels) + 1)
            for name in names
            if columns[name].kind != "numeric"
        }
        values, sizes = rows.numbers(numeric), rows.sizes.sum(axis=1)
        answered = np.tile(sizes, (len(numeric), 1))
        lows, highs = np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1)
        # Taken from the lowest value, the sums stay small whatever the offset.
        shifted = values - lows[:, None]
        sums = shifted @ rows.mass
        if np.isnan(sums).any():
            blank = np.isnan(shifted)
            np.copyto(shifted, 0, where=blank)
            answered = (~blank).astype(np.float64) @ rows.sizes.T
            sums = shifted @ rows.mass
        means = ratio(sums, answered[:, 1])
        squares = np.maximum(np.square(shifted, out=shifted) @ rows.mass - sums * means, 0)
        return cls(Size(*sizes.tolist()), numeric, answered, np.nan_to_num(lows) + means, squares, lows, highs, answers)

    def __add__(self, other: "Tally") -> "Tally":
        answered = self.answered + other.answered
        gap, pull = other.means - self.means, ratio(other.answered[:, 1], answered[:, 1])
        return Tally(
            self.size + other.size,
            self.numeric,
            answered,
            self.means + gap * pull,
            self.squares + other.squares + gap**2 * self.answered[:, 1] * pull,
            np.fmin(self.lows, other.lows),
            np.fmax(self.highs, other.highs),
            {name: sizes + other.answers[name] for name, sizes in self.answers.items()},
        )

    @property
    def variances(self) -> Floats:
        return ratio(self.squares, self.answered[:, 1])
