"""What each column of a file seems to be, from its name and its first rows."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from reportgen.spec.names import fold, tidy, words
from reportgen.table import limits
from reportgen.table.arrays import distinct_texts
from reportgen.table.infer.missing_codes import BLANK_WORDS
from reportgen.table.infer.options import find_separator, split_options
from reportgen.table.notation import BLANKS, answer_key, code_text, is_padded, read_number
from reportgen.table.plan.personal import is_personal
from reportgen.table.plan.screening import has_id_name, is_free_text, is_row_names, is_timestamp
from reportgen.table.sources.model import Field, Source
from reportgen.table.wording import is_no_opinion, scale_order

ProfileKind: TypeAlias = Literal[
    "empty", "constant", "timestamp", "paradata", "personal", "key", "free text", "measure", "codes", "answers",
    "multiple",
]  # fmt: skip

R_BLANK = "NA"
_DEMOGRAPHIC = (
    "agea?|old are you|sexe?|gender|(fe)?male|genre|race|ethnicity|region|province|state|country|pays|departement"
    "|educ(ation)?|eduyrs|degree|diplome|income|revenus?|marital|occupation|profession|csp|pcs|spc|urban|religion"
)
_PROFILED_CELLS = 2_000_000
_MOST_OPTIONS = 30
_MOST_MISSING_WORDS = 3


@dataclass(eq=False)
class Profile:
    field: Field
    position: int
    cells: Counter[str]
    """How many rows have each text that is not empty."""
    rows: int

    @property
    def name(self) -> str:
        return self.field.name

    @cached_property
    def numbers(self) -> dict[str, float]:
        read = ((text, read_number(text) or read_number(text, ",")) for text in self.cells)
        return {text: number.value for text, number in read if number}

    @cached_property
    def words(self) -> list[str]:
        return sorted(text for text in self.cells if text not in self.numbers and fold(text) not in BLANKS)

    @property
    def is_unique(self) -> bool:
        return len(self.cells) == self.rows

    @property
    def is_whole(self) -> bool:
        return all(value.is_integer() for value in self.numbers.values())

    @property
    def is_complete(self) -> bool:
        """Whether every row holds a number."""
        return sum(self.cells[text] for text in self.numbers) == self.rows

    @property
    def holds_names(self) -> bool:
        """Words of their own, as opposed to serial numbers such as R001."""
        return 2 * len({re.sub(r"\d", "", word) for word in self.words}) > self.rows

    def is_called(self, pattern: str) -> bool:
        """Whether its name or label holds one of these words, whatever the case and accents."""
        return re.search(rf"\b({pattern})\d*\b", words(f"{self.name} {self.field.label}")) is not None

    @property
    def is_demographic(self) -> bool:
        return self.is_called(_DEMOGRAPHIC)

    @cached_property
    def answers(self) -> Counter[str]:
        """How many rows gave each answer, by its label or its commonest spelling."""
        spellings: dict[str, str] = {}
        counts = Counter[str]()
        for text, count in self.cells.most_common():
            shown = self.field.value_labels.get(text, code_text(text))
            counts[spellings.setdefault(answer_key(shown), shown)] += count
        del counts[R_BLANK]
        return counts

    def may_quote(self, answer: str) -> bool:
        """Whether it cannot be one person's own words."""
        is_stock = is_no_opinion(answer) or fold(answer) in BLANK_WORDS or answer in self.field.value_labels.values()
        return is_stock or max(self.answers[answer], self.cells[answer]) >= limits.FEW_PEOPLE

    @cached_property
    def opt_outs(self) -> list[str]:
        return sorted(filter(is_no_opinion, self.answers))

    @cached_property
    def scale(self) -> list[str] | None:
        """Its answers in order, where they have one. Write-ins are left out."""
        given = [answer for answer in self.answers if answer not in self.opt_outs]
        if self.kind == "codes":
            low, high = int(min(self.numbers.values())), int(max(self.numbers.values()))
            return list(map(str, range(low, high + 1))) if low >= -5 and high <= 11 else None
        if self.kind != "answers":
            return None
        common = list(filter(self.may_quote, given))
        rare = [answer for answer in given if answer not in common]
        if whole := scale_order(given):
            return whole
        order = scale_order([*common, *(answer for answer in rare if scale_order([*common, answer]))])
        return (
            order
            if order and sum(self.answers[point] for point in order) >= 0.9 * sum(map(self.answers.__getitem__, given))
            else None
        )

    @property
    def is_rating(self) -> bool:
        return self.scale is not None and len(self.scale) > 2

    @cached_property
    def points(self) -> list[str]:
        """The answers by which it is compared with other questions."""
        if self.scale or self.kind != "answers":
            return self.scale or []
        return sorted(answer for answer in self.answers if answer not in self.opt_outs)

    @cached_property
    def kind(self) -> ProfileKind:
        answered = self.cells.total()
        if not self.numbers and not self.words:
            return "empty"
        if is_row_names(self.field):
            return "key"
        if self.field.storage == "date" or is_timestamp(self.name, list(self.cells)):
            return "timestamp"
        if is_personal(self.field, self.cells):
            return "personal"
        if self._is_key():
            return "key"
        if self.field.paradata:
            return "paradata"
        if len(self.cells) == 1:
            return "constant" if answered == self.rows else "answers"
        if self._is_multiple():
            return "multiple"
        if kind := self._numeric_kind():
            return kind
        answers = len({fold(text) for text in self.cells})
        return "free text" if is_free_text(answers, answered, self.rows, by_default=True) else "answers"

    def _numeric_kind(self) -> ProfileKind | None:
        values = set(self.numbers.values())
        if not values or self.field.storage == "category" or (self.is_whole and any(map(is_padded, self.numbers))):
            return None
        unlabelled = sum(text not in self.field.value_labels for text in self.numbers)
        if self.is_whole and unlabelled <= limits.FEW_VALUES and (self.field.value_labels or self._are_codes(values)):
            return "answers" if self.words or self.field.value_labels else "codes"
        mostly = 2 * sum(self.cells[text] for text in self.numbers) > self.cells.total()
        return "measure" if mostly and len(self.words) <= _MOST_MISSING_WORDS else None

    def _are_codes(self, values: set[float]) -> bool:
        """Codes are small, but for a missing code or two."""
        return 2 * len(values) <= self.rows and sorted(values)[(len(values) - 1) // 2] <= 20

    def _is_key(self) -> bool:
        if has_id_name(self.name) and self.is_whole and len(self.cells) > min(self.rows - 1, max(self.rows / 10, 24)):
            return True
        if not self.is_unique or not self.is_whole:
            return False
        if self.words:
            return len(self.words) > len(self.numbers) and max(map(len, self.words)) <= 64
        values = self.numbers.values()
        return self.position == 0 and self.rows >= 5 and max(values) - min(values) == self.rows - 1

    def _is_multiple(self) -> bool:
        if not self.words or len(self.cells) < 4 or find_separator(self.cells) in (None, " "):
            return False
        split = split_options(self.cells)
        uses = Counter(option for options in split.values() for option in options)
        alone = {options[0] for options in split.values() if len(options) == 1}
        combined = {option for options in split.values() if len(options) > 1 for option in options}
        recurring = sum(count > 1 for count in uses.values())
        few = len(uses) <= min(_MOST_OPTIONS, len(self.cells)) and 2 * recurring > len(uses)
        return few and (len(alone & combined) > 1 or len(self.cells) > 2 * len(uses))


def profile_columns(source: Source) -> list[Profile]:
    positions = [position for position, field in enumerate(source.fields) if field.storage != "nested"]
    counts = {position: Counter[str]() for position in positions}
    rows = 0
    for piece in source.pieces(positions, positions):
        cells = piece()
        for position in positions if len(cells.lines) else ():
            texts, indices = distinct_texts(cells.arrays[position])
            for text, count in zip(map(tidy, texts), np.bincount(indices).tolist(), strict=False):
                if text and count:
                    counts[position][text] += count
        rows += len(cells.lines)
        if rows * len(positions) > _PROFILED_CELLS:
            break
    return [Profile(source.fields[position], position, counts[position], rows) for position in positions]
