"""What each column of a file seems to be, from its name and its first rows."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.spec.names import fold, words
from reportgen.starter.choices import is_multiple, is_ranking
from reportgen.starter.groupings import are_known_groups, asks_who
from reportgen.starter.headers import Header
from reportgen.table import limits
from reportgen.table.infer.missing_codes import BLANK_WORDS
from reportgen.table.infer.multiple_choice import are_ticks_and_noes, is_unticked
from reportgen.table.notation import BLANKS, answer_key, code_text, is_padded, read_measure
from reportgen.table.plan.personal import is_personal
from reportgen.table.plan.screening import has_id_name, is_free_text, is_row_names, is_timestamp
from reportgen.table.sources.export import asks_several
from reportgen.table.sources.model import Field
from reportgen.table.wording import are_stock_answers, is_no_opinion, is_yes_or_no
from reportgen.text.bands import band_order
from reportgen.text.polarity import is_yes

ProfileKind: TypeAlias = Literal[
    "empty", "constant", "timestamp", "from the survey tool", "personal data", "key", "free text",
    "measure", "codes", "answers", "box", "multiple", "ranking",
]  # fmt: skip

R_BLANK = "NA"
_ASKS_FOR_WORDS = r"comment\w+|^comment(?! \w+ (vous|tu))|feedback|explain|specify|suggestions?|remarks?"
_WRITE_IN = (
    r"if (you \w+ )?others?\b.*"
    r"|(.* )?(other|autre|otro|outro|sonstiges)s?( (please )?(specify|describe|text|precisez)\b.*)?"
)
_NO_ANSWER = "-(9[789]|9{3,}|88|77)|#N/A|#NULL!|-{1,3}"
_MOST_MISSING_WORDS = 3
_MOST_OFFERED = 40
_LONGEST_MEASURE = 9


@dataclass(eq=False)
class Profile:
    field: Field
    position: int
    texts: list[str]
    """Its different cells. The first is the empty one."""
    indices: Integers
    """Each row's cell among `texts`."""
    header: Header
    offered: frozenset[str] = frozenset()
    """The file's answers that enough people gave to one question or another."""
    is_option: bool = False
    """Whether its yes and no stand for a box that was ticked or not."""

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def rows(self) -> int:
        return len(self.indices)

    @cached_property
    def cells(self) -> Counter[str]:
        """How many rows have each text that is not empty."""
        counts = zip(self.texts, np.bincount(self.indices).tolist(), strict=False)
        return Counter({text: count for text, count in counts if text and count})

    @cached_property
    def answered(self) -> Mask:
        return np.array([text not in ("", R_BLANK) for text in self.texts])[self.indices]

    @property
    def values(self) -> Floats:
        """Each row's number, or NaN."""
        return np.array([self.numbers.get(text, np.nan) for text in self.texts])[self.indices]

    @cached_property
    def numbers(self) -> dict[str, float]:
        read = {text: number for text in self.cells if (number := read_measure(text) or read_measure(text, ","))}
        units = {number.unit for number in read.values() if number.is_worded}
        are_measures = len(units) == 1 and len(read) > limits.FEW_VALUES
        return {text: number.value for text, number in read.items() if are_measures or not number.is_worded}

    @cached_property
    def words(self) -> list[str]:
        return sorted(text for text in self.cells if text not in self.numbers and fold(text) not in BLANKS)

    @cached_property
    def answers(self) -> Counter[str]:
        """How many rows gave each answer, by its label or its commonest spelling."""
        spellings: dict[str, str] = {}
        counts = Counter[str]()
        for text, count in self.cells.most_common():
            shown = self.field.value_labels.get(text, code_text(text))
            counts[spellings.setdefault(answer_key(shown), shown)] += count
        for blank in (R_BLANK, *self.blank_codes):
            del counts[blank]
        return counts

    @cached_property
    def blank_codes(self) -> list[str]:
        """Among words, a number such as -99 is no answer, nor is a dash."""
        return [text for text in self.cells if re.fullmatch(_NO_ANSWER, text)] if self.words else []

    @property
    def has_stray_words(self) -> bool:
        """Whether only a few people typed words among its numbers."""
        return 10 * sum(self.cells[word] for word in self.words) <= self.cells.total()

    @property
    def is_unique(self) -> bool:
        return len(self.cells) == self.rows

    @cached_property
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
        return re.search(rf"(?<![^\W\d])({pattern})\d*\b", words(f"{self.name} {self.field.label}")) is not None

    @cached_property
    def is_demographic(self) -> bool:
        """Whether it says who the respondent is."""
        commonest = (answer for answer, _ in self.answers.most_common(limits.FEW_VALUES))
        return (self.kind == "answers" and are_known_groups(commonest)) or asks_who(self.name, self.header)

    @property
    def asks_several(self) -> bool:
        return asks_several(self.field)

    @property
    def top_share(self) -> float:
        """That of the commonest answer."""
        return max(self.answers.values(), default=0) / max(self.answers.total(), 1)

    def may_quote(self, answer: str) -> bool:
        """Whether it cannot be one person's own words."""
        is_stock = is_no_opinion(answer) or fold(answer) in BLANK_WORDS or answer in self.field.value_labels.values()
        return is_stock or answer in self.offered or max(self.answers[answer], self.cells[answer]) >= limits.FEW_PEOPLE

    @cached_property
    def kind(self) -> ProfileKind:
        if not self.numbers and not self.words:
            return "empty"
        if is_row_names(self.field):
            return "key"
        if self.field.storage == "date" or is_timestamp(self.name, list(self.cells)):
            return "timestamp"
        if is_personal(self.field, self.cells):
            return "personal data"
        if self.field.paradata:
            return "from the survey tool"
        if self.field.joined:
            return "multiple"
        if self._is_key():
            return "key"
        if ((self.field.box or self.is_option) and are_ticks_and_noes(self.answers)) or (
            len(self.answers) == 1 and self.answers.total() < self.rows
        ):
            return "box"
        if len(self.answers) == 2 and self.words and any(map(is_unticked, self.answers)):
            return "box"
        if len(self.answers) == 1:
            return "constant"
        if kind := self._numeric_kind():
            return kind
        is_typed = 2 * sum(self.cells[text] for text in self.numbers) > self.cells.total()
        if not self.field.value_labels and self.words and not (is_typed and re.search("[a-z]", "".join(self.words))):
            if is_ranking(self.answers):
                return "ranking"
            if is_multiple(self.answers, self.asks_several):
                return "multiple"
        return "free text" if self._is_free_text() else "answers"

    def _is_free_text(self) -> bool:
        """Many say "No" or "Nothing" to an open question, but the others each have words of their own."""
        if self.field.value_labels and self.field.value_labels.keys() >= self.cells.keys():
            return len(self.answers) > 100
        stock = {one: count for one, count in self.answers.items() if is_yes_or_no(one) or is_no_opinion(one)}
        if re.fullmatch(_WRITE_IN, words(self.header.own)) and self.words and not are_stock_answers(self.answers):
            return len(self.answers) > limits.FEW_VALUES or min(self.answers.values()) < limits.FEW_PEOPLE
        says_yes = any(is_yes(answer) and count >= limits.FEW_PEOPLE for answer, count in stock.items())
        common = [count for count in self.answers.values() if count >= limits.FEW_PEOPLE]
        is_closed = 2 < len(common) <= _MOST_OFFERED and sum(common) > 0.8 * self.answers.total()
        if (says_yes and 2 * sum(stock.values()) > self.answers.total()) or (
            is_closed and not self.is_called(_ASKS_FOR_WORDS)
        ):
            return False
        answered, lone = self.answers.total(), sum(count == 1 for count in self.answers.values())
        is_open = (
            lone >= limits.FEW_PEOPLE
            and 2 * lone > len(self.answers)
            and (6 * lone > answered or self.is_called(_ASKS_FOR_WORDS))
        )
        is_open = (
            is_open or (2 * lone > len(self.answers) and 2 * lone >= answered and 2 * answered < self.rows)
        ) and (len(self.answers) > limits.FEW_VALUES or len(band_order(self.answers)) < len(self.answers))
        is_scattered = 2 * answered < self.rows and max(self.answers.values(), default=0) < limits.FEW_PEOPLE
        is_open = is_open or (is_scattered and lone > 0 and not are_stock_answers(self.answers))
        return is_open or is_free_text(len(self.answers), answered, self.rows, by_default=True)

    def _numeric_kind(self) -> ProfileKind | None:
        values = set(self.numbers.values())
        is_version = self.is_called("version") and len(values) <= limits.FEW_VALUES and not self.is_whole
        if (
            not values
            or is_version
            or self.field.storage == "category"
            or (self.is_whole and any(map(is_padded, self.numbers)))
        ):
            return None
        unlabelled = sum(text not in self.field.value_labels for text in self.numbers)
        if self.is_whole and unlabelled <= limits.FEW_VALUES and (self.field.value_labels or self._are_codes(values)):
            if not self.words:
                return "answers" if self.field.value_labels else "codes"
            return None
        if self.is_whole and not self.words and not self.field.value_labels and self._lists_places(values):
            return "codes"
        mostly = 2 * sum(self.cells[text] for text in self.numbers) > self.answers.total()
        return "measure" if mostly and (len(self.words) <= _MOST_MISSING_WORDS or self.has_stray_words) else None

    def _are_codes(self, values: set[float]) -> bool:
        """Codes are small, but for a missing code or two."""
        are_small = sorted(values)[(len(values) - 1) // 2] <= (limits.FEW_VALUES if self.is_called("agea?|old") else 20)
        return 2 * len(values) <= self.rows and (are_small or self.field.level in ("nominal", "ordinal"))

    def _lists_places(self, values: set[float]) -> bool:
        is_named = re.fullmatch("country|region|state|province|occupation|nationality", words(self.name)) is not None
        return 2 * len(values) <= self.rows and is_named

    def _is_key(self) -> bool:
        if self.is_called("zip|zipcode|postcode|postal|postleitzahl") and len(self.cells) > 2 * limits.FEW_VALUES:
            return True
        if has_id_name(self.field) and self.is_whole and len(self.cells) > min(self.rows - 1, max(self.rows / 10, 24)):
            return True
        # Long numbers that are not round and keep coming back name people or places.
        are_serials = all(re.fullmatch(r"\d{7,}", text) for text in self.cells)
        if (
            are_serials
            and 2 * len(self.cells) < self.cells.total()
            and 2 * sum(text.endswith("0") for text in self.cells) < len(self.cells)
        ):
            return True
        if not self.is_whole or len(self.cells) < 0.9 * self.cells.total():
            return False
        # No amount has the same large number of digits in every row, as a phone number or a time in seconds has.
        if not self.words and len(lengths := set(map(len, self.numbers))) == 1 and min(lengths) >= _LONGEST_MEASURE:
            return True
        if self.is_called(r"\w*code|token") and len(self.cells) > limits.FEW_VALUES:
            return True
        if not self.is_unique:
            return False
        if self.words:
            return len(self.words) > len(self.numbers) and max(map(len, self.words)) <= 64
        values = self.numbers.values()
        return self.position == 0 and self.rows >= 5 and max(values) - min(values) == self.rows - 1
