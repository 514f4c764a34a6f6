"""Finds the row of totals that a spreadsheet's user left under a table of cases."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.spec.names import plain
from reportgen.table.notation import read_number
from reportgen.table.scan.file import ScannedFile

_FEWEST_SUMMED = 5
_GAP = 0.001
_TOTAL = re.compile(r"(grand )?(total(s|e|es)?|totaux|sum|somme|summe|gesamt|suma|totaal)( general)? ?:?")


class LastRow:
    """The cells of a last row, each beside what stands above it."""

    def __init__(self) -> None:
        self._numbers = 0
        self._large: list[Callable[[], int]] = []
        """For the numbers that are large enough to be sums, how many are."""
        self._may_be_sums = 0
        self._gives_answers = self._lacks_answers = self._says_total = False

    def add_cell(self, text: str, counts: Mapping[str, int], mark: str = ".") -> None:
        """`counts` holds the rows for each text of the column, with the last row."""
        is_lone = counts.get(text) == 1
        if number := read_number(text, mark):
            # Ticks and small codes add up by chance.
            self._numbers += number.value not in (0, 1)

            def above() -> Iterator[tuple[float, int]]:
                return (
                    (other.value, n) for one, n in counts.items() if one != text and (other := read_number(one, mark))
                )

            if is_lone and all(abs(value) < abs(number.value) for value, _ in above()):
                self._add_large(np.array([number.value]), lambda: np.array([sum(value * n for value, n in above())]))
        elif text and not is_lone:
            self._gives_answers = True
        else:
            self._says_total |= _TOTAL.fullmatch(plain(text).strip()) is not None
            self._lacks_answers |= any(one != text and any(map(str.isalpha, one)) for one in counts)

    def add_numbers(self, tail: Floats, sums: Callable[[], Floats]) -> None:
        """`tail` holds the last few rows (columns × rows), and `sums` gives the columns' sums with the last row."""
        last = tail[:, -1]
        counts = ~np.isin(last, (0, 1)) & ~np.isnan(last)
        self._numbers += int(counts.sum())
        large = counts & (np.abs(last) > np.nansum(np.abs(tail[:, :-1]), axis=1))
        self._add_large(last[large], lambda: (sums() - last)[large])

    def _add_large(self, last: Floats, above: Callable[[], Floats]) -> None:
        self._may_be_sums += len(last)
        self._large.append(lambda: int((np.abs(above() - last) < _GAP * np.abs(last)).sum()))

    def is_total(self, rows: int) -> bool:
        """One sum may be chance, unless the row also leaves every question unanswered."""
        is_bare = not self._gives_answers and (self._lacks_answers or self._says_total)
        if rows <= _FEWEST_SUMMED or (is_bare and self._says_total and not self._numbers):
            return rows > _FEWEST_SUMMED
        needed = max(1 if is_bare else 2, self._numbers // 2 + 1)
        # Most files fail the first test, and are not summed.
        return self._may_be_sums >= needed and sum(count() for count in self._large) >= needed


def closing_totals(files: Sequence[ScannedFile]) -> Iterator[tuple[int, int]]:
    """By file and line. It is sought before the columns are typed, since a total among ticks or codes hides them."""
    for file in files:
        if file.batches and _last_row(file).is_total(sum(batch.size for batch in file.batches)):
            yield file.index, int(file.batches[-1].lines()[-1])


def _last_row(file: ScannedFile) -> LastRow:
    row, codes = LastRow(), file.batches[-1].codes()
    tail = np.concatenate([batch.numbers()[:, -_FEWEST_SUMMED:] for batch in file.batches[-2:]], axis=1)
    row.add_numbers(
        tail[:, -_FEWEST_SUMMED:], lambda: np.sum([np.nansum(batch.numbers(), axis=1) for batch in file.batches], 0)
    )
    for index, (variable, vocabulary) in enumerate(file.vocabularies.items()):
        texts = vocabulary.texts()
        row.add_cell(texts[codes[index][-1]], dict(zip(texts, vocabulary.counts, strict=True)), file.mark(variable))
    return row
