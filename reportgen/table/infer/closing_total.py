"""Finds the row of totals or averages that a spreadsheet's user left under a table of cases."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.table.notation import read_number
from reportgen.table.scan.file import ScannedFile
from reportgen.text.spelling import plain

_FEWEST_SUMMED = 5
_SUM_GAP, _MEAN_GAP = 0.001, 0.005
_TOTAL = re.compile(r"(grand )?(total(s|e|es)?|totaux|sum|somme|summe|gesamt|suma|totaal|average|mean|moyenne) ?:?")


class LastRow:
    """The cells of a last row, each beside what stands above it."""

    def __init__(self) -> None:
        self._numbers = 0
        self._odd: list[tuple[Floats, Callable[[], Floats]]] = []
        """The numbers that are larger than those above, or fractions under whole ones. With each, a function that
        gives the sum and the count of those above."""
        self._gives_answers = self._lacks_answers = self._says_total = False

    def add_cell(self, text: str, counts: Mapping[str, int], mark: str = ".") -> None:
        """`counts` holds the rows for each text of the column, with the last row."""

        def above() -> Iterator[tuple[float, int]]:
            return ((other.value, n) for one, n in counts.items() if one != text and (other := read_number(one, mark)))

        is_lone = counts.get(text) == 1
        if number := read_number(text, mark):
            # Ticks and small codes add up by chance.
            self._numbers += number.value not in (0, 1)
            is_largest = is_lone and all(abs(value) < abs(number.value) for value, _ in above())
            if is_largest or (is_lone and number.value % 1 and not any(value % 1 for value, _ in above())):
                self._odd.append(
                    (np.array([number.value]), lambda: sum((np.array([x * n, n]) for x, n in above()), np.zeros(2)))
                )
        elif text and not is_lone:
            self._gives_answers = True
        else:
            self._says_total |= _TOTAL.fullmatch(plain(text).strip()) is not None
            self._lacks_answers |= any(one != text and any(map(str.isalpha, one)) for one in counts)

    def add_numbers(self, batches: Sequence[Callable[[], Floats]]) -> None:
        """Each function gives a batch of the file's numbers (columns × rows)."""
        tail = np.concatenate([batch()[:, -_FEWEST_SUMMED:] for batch in batches[-2:]], axis=1)[:, -_FEWEST_SUMMED:]
        before, last = np.nan_to_num(tail[:, :-1]), np.nan_to_num(tail[:, -1])
        counted = ~np.isin(last, (0, 1))
        self._numbers += int(counted.sum())
        odd = counted & ((np.abs(last) > np.abs(before).sum(axis=1)) | ((last % 1 > 0) & ~(before % 1).any(axis=1)))

        def above() -> Floats:
            parts = (batch()[odd] for batch in batches)
            whole: Floats = np.sum([[np.nansum(part, 1), np.isfinite(part).sum(1)] for part in parts], axis=0)
            whole -= np.array([last[odd], np.ones(odd.sum())])
            return whole

        self._odd.append((last[odd], above))

    def is_total(self, rows: int) -> bool:
        """One sum may be chance, unless the row also leaves every question unanswered."""
        if rows <= _FEWEST_SUMMED:
            return False
        is_bare = not self._gives_answers and (self._lacks_answers or self._says_total)
        if is_bare and self._says_total and not self._numbers:
            return True
        needed = max(1 if is_bare else 2, self._numbers // 2 + 1)
        # Most files fail this test, and are not summed.
        if sum(len(last) for last, _ in self._odd) < needed:
            return False
        last = np.concatenate([last for last, _ in self._odd])
        sums, counts = np.column_stack([above() for _, above in self._odd])
        are_sums = np.abs(sums - last) < _SUM_GAP * np.abs(last)
        are_means = (last % 1 > 0) & (np.abs(sums - last * counts) < _MEAN_GAP * np.abs(sums))
        return bool(max(are_sums.sum(), are_means.sum()) >= needed)


def closing_totals(files: Sequence[ScannedFile]) -> Iterator[tuple[int, int]]:
    """By file and line. It is sought before the columns are typed, since a total among ticks or codes hides them."""
    for file in files:
        if file.batches and _last_row(file).is_total(sum(batch.size for batch in file.batches)):
            yield file.index, int(file.batches[-1].lines()[-1])


def _last_row(file: ScannedFile) -> LastRow:
    row, codes = LastRow(), file.batches[-1].codes()
    row.add_numbers([batch.numbers for batch in file.batches])
    for index, (variable, vocabulary) in enumerate(file.vocabularies.items()):
        texts = vocabulary.texts()
        row.add_cell(texts[codes[index][-1]], dict(zip(texts, vocabulary.counts, strict=True)), file.mark(variable))
    return row
