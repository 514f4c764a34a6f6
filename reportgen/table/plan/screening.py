"""Recognises the columns that are not questions: timestamps, identifiers and free text."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

import numpy as np

from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.notation import BLANKS
from reportgen.table.plan.personal import is_personal
from reportgen.table.plan.variable import FILE, Variable
from reportgen.table.sources.model import Field, Source
from reportgen.text.refusal import Problem

Reason: TypeAlias = Literal[
    "timestamp", "identifier", "personal", "free_text", "empty", "answers", "paradata", "absent"
]

_TIMESTAMP = re.compile(
    r"(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)([ T,]+\d\d?:\d\d.*)?|\d\d?:\d\d:\d\d.*"
    r"|(\w{3,9},? )?(\d\d?[- ][A-Za-z]{3,9}[- ]\d\d(\d\d)?|[A-Z][a-z]{2,8} \d\d?,? \d{4})([ ,]+\d\d?:\d\d.*)?"
    r"|[A-Z][a-z]{2} [A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d.*"
    r"|(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d(\d{6})?"
)
_TIME_NAME = re.compile(r"(?i)time_?stamp|horodat(eur|age)")
_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|idno|uu?id|key|serial|identifier|identifiant|ident|matricule|seqn|zip|zipcode|postcode|postal|pincode)($|[\W_\d])|^(case|resp|row|user|subject|record)_?id$"
    r"|^(respondent|répondant|index|rownames?|row|obs|case|record|subject|participant|no|n°|num|numéro|number)$)"
    r"|[a-z](ID|Id)$|(?i:(respondent|participant|case|student|employee|roll|row|sequence)[ _]?(number|no|code)\b)"
)
# As R, pandas and `named_field` call them.
_ROW_NAMES = re.compile(r"(?i)row[._ ]?names?|\.\.\.1|unnamed: 0|__index_level_0__|column 1")
_MOST_ANSWERS = 100
_FEWEST_NUMBERED = 5


def sample_of(variable: Variable, sources: Sequence[Source]) -> list[str]:
    """The column's cells in the first rows of each file."""
    held = zip(sources, variable.positions, strict=False)
    return [row[at] for source, at in held if at is not None and at != FILE for row in source.sample]


def is_timestamp(name: str, cells: Sequence[str]) -> bool:
    texts = [cell.strip() for cell in cells if fold(cell) not in BLANKS]
    return bool(_TIME_NAME.fullmatch(name) or (texts and all(map(_TIMESTAMP.fullmatch, texts))))


def has_id_name(field: Field) -> bool:
    is_short = len(field.label.split()) <= 4
    return bool(_ID_NAME.search(field.name) or (is_short and _ID_NAME.search(field.label)))


def is_row_names(field: Field) -> bool:
    """A column that is really headed "Column 1" is data."""
    return _ROW_NAMES.fullmatch(field.name) is not None and (field.paradata or fold(field.name) != "column 1")


def is_withheld(variable: Variable, cells: Iterable[str]) -> bool:
    """Personal data is analysed only where the spec names its column."""
    return not (variable.spelt_out or variable.known) and is_personal(variable.field, cells)


def reason_from_header(variable: Variable, sources: Sequence[Source]) -> Reason | None:
    """Why a column is not active by default, as far as that shows before its rows are read."""
    if variable.field.storage == "nested":
        return "free_text"
    if is_withheld(variable, sample_of(variable, sources)):
        return "personal"
    if variable.options.type or variable.options.answers:
        return None
    if variable.field.paradata:
        return "paradata"
    if is_row_names(variable.field):
        return "identifier"
    cells = sample_of(variable, sources)
    return "timestamp" if variable.field.storage == "date" or is_timestamp(variable.field.name, cells) else None


def is_free_text(answers: int, answered: int, rows: int, by_default: bool) -> bool:
    """Whether nearly every row has its own answer. The test is stricter for a column that the spec does not list."""
    if (answers >= 20 and 2 * answers > answered) or answers == answered >= 10:
        return True
    seldom_answered = answers >= 3 and 2 * answered < rows and answers > 0.8 * answered
    return by_default and (answers > _MOST_ANSWERS or seldom_answered or answers == answered >= _FEWEST_NUMBERED)


def numeric_identifiers(numbers: Floats, ordinals: Integers, fields: Sequence[Field], first: int | None) -> Mask:
    """Which variables of `numbers` (variables × rows) only number the rows. `first` is the file's first column."""
    count = numbers.shape[1]
    whole = (numbers == np.round(numbers)).all(axis=1)
    found: Mask = whole & (np.diff(numbers - ordinals, axis=1) == 0).all(axis=1) & (count >= _FEWEST_NUMBERED)
    for row in np.flatnonzero(whole & ~found).tolist():
        if (named := has_id_name(fields[row])) or row == first:
            different = len(np.unique(numbers[row]))
            dense = different == count >= 2 * _FEWEST_NUMBERED and np.ptp(numbers[row]) < 2 * count
            found[row] = dense or (named and (different == count or different > max(count / 10, 2 * limits.FEW_VALUES)))
    return found


def too_many_answers(spec: Spec, variable: Variable, answers: str, can_insist: bool = False) -> Problem:
    cause = f'"{variable.name}" has {answers} different answers: it looks like an identifier or free text.'
    remedy = "Leave it out, or merge its answers. A key goes under `dataset.id`, and numbers take `type: numeric`."
    return spec.problem(variable.key, cause, remedy + " If it is a question, give it `type: nominal`." * can_insist)
