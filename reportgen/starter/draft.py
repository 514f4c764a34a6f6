"""Chooses a method and a role for each column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from reportgen.spec.names import fold
from reportgen.starter.profile import Profile
from reportgen.starter.scales import is_no_opinion, scale_order

Options: TypeAlias = dict[str, str | list[str]]

_WEIGHT = "weights?|wt|wgt|wght|pweight|wtss(all)?|poids|ponderation|pond"
_SAMPLING = "survey|sampl(e|ing)|design|final|post|person|household|ponderation|pond|sondage|wgt|wght|wtss(all)?"
_COUNT = {"count", "freq", "frequency", "effectif", "n"}
_WAVE = {"wave", "year", "quarter", "round", "period", "vague", "annee", "année", "trimestre", "survey year"}
_DEMOGRAPHIC = (
    "age|old are you|sexe?|gender|genre|race|ethnicity|region|province|state|country|pays|departement|education|degree"
    "|diplome|income|revenus?|marital|occupation|profession|csp|pcs|spc|urban|religion"
)
# Naming rows prints them in the report, so only what is plainly not a person is proposed.
_THINGS = (
    "animal|species|espece|country|pays|state|region|departement|city|ville|town|commune|product|produit|brand|marque"
    "|model|modele|variety|variete|site|company|entreprise|wine|vin|car|sector|secteur"
)
_PEOPLE = "names?|nom|prenom|e ?mail|id|respondent|student|eleve|patient|customer|client|employee|user|person"
_USABLE = ("measure", "codes", "answers", "multiple")
_FEWEST_IN_WAVE = 20
_FEWEST_TOPICS = 4
_LARGEST_TABLE = 5_000


@dataclass
class Draft:
    method: str = ""
    roles: dict[str, Profile] = field(default_factory=dict)
    """By key of `dataset`."""
    wave: Profile | None = None
    active: list[Profile] = field(default_factory=list)
    supplementary: list[Profile] = field(default_factory=list)
    options: dict[Profile, Options] = field(default_factory=dict)
    left_out: dict[Profile, str] = field(default_factory=dict)


def make_draft(columns: Sequence[Profile]) -> Draft:
    if _is_contingency_table(columns):
        return Draft("ca", {"label": columns[0]})
    draft = Draft()
    _assign_roles(draft, columns)
    free = [column for column in columns if column is not draft.wave and column not in draft.roles.values()]
    usable = [column for column in free if column.nature in _USABLE]
    draft.left_out = {column: column.nature for column in free if column.nature not in _USABLE}
    _choose_method(draft, usable)
    active = set(draft.active)
    draft.supplementary = [column for column in usable if column not in active]
    draft.options = {column: options for column in usable if (options := _options(column, draft, column in active))}
    return draft


def _is_contingency_table(columns: Sequence[Profile]) -> bool:
    """Named rows, then whole numbers that are neither codes nor of wholly different sizes."""
    if len(columns) < 3:
        return False
    names, *counts = columns
    named = names.words and len(names.cells) == names.cells.total() >= names.rows - 1 and not names.is_called(_PEOPLE)
    if not named or not 2 <= names.rows <= _LARGEST_TABLE:
        return False
    if not all(one.numbers and not one.words and one.is_whole and min(one.numbers.values()) >= 0 for one in counts):
        return False
    largest = sorted(max(one.numbers.values()) for one in counts)
    return largest[-1] > 12 and largest[-1] <= 100 * largest[len(largest) // 4]


def _assign_roles(draft: Draft, columns: Sequence[Profile]) -> None:
    questions = sum(column.nature in ("codes", "answers", "multiple") for column in columns)
    is_survey = questions >= sum(column.nature == "measure" for column in columns)
    for column in columns:
        positive = column.is_complete and min(column.numbers.values(), default=-1) >= 0
        if _is_wave(column) and draft.wave is None:
            draft.wave = column
        elif column.nature == "key" and column.is_unique:
            is_thing = column.is_called(_THINGS) and not column.is_called(_PEOPLE)
            draft.roles.setdefault("label" if is_thing else "id", column)
        elif positive and column.nature == "measure" and _is_weight(column, is_survey):
            draft.roles.setdefault("weight", column)
        elif positive and is_survey and column.is_whole and fold(column.name) in _COUNT and column.nature == "measure":
            draft.roles.setdefault("count", column)


def _is_wave(column: Profile) -> bool:
    sizes = column.cells.values()
    complete = sum(sizes) == column.rows
    return fold(column.name) in _WAVE and complete and 2 <= len(sizes) <= 60 and min(sizes) >= _FEWEST_IN_WAVE


def _is_weight(column: Profile, is_survey: bool) -> bool:
    """A column called weight may be a body's. A survey weight averages 1, or stands for many people."""
    if not column.is_called(_WEIGHT):
        return False
    mean = sum(value * column.cells[text] for text, value in column.numbers.items()) / column.rows
    plain = column.name.isalpha() or column.name[-1].isdigit()
    return column.is_called(_SAMPLING) or (plain and (abs(mean - 1) < 0.05 or (is_survey and mean > 300)))


def _choose_method(draft: Draft, usable: list[Profile]) -> None:
    """Who the respondents are is best shown on axes that their answers make."""
    topics = [column for column in usable if not column.is_called(_DEMOGRAPHIC)]
    topics = topics if len(topics) >= _FEWEST_TOPICS else usable
    measures = [column for column in topics if column.nature == "measure"]
    questions = [column for column in topics if column.nature != "measure"]
    if len(measures) >= max(2, len(questions)):
        draft.method, draft.active = "pca", measures
    elif len(questions) >= max(2, 3 * len(measures)):
        draft.method, draft.active = "mca", questions
    else:
        draft.method, draft.active = "famd", topics


def _options(column: Profile, draft: Draft, is_active: bool) -> Options:
    options: Options = {}
    if column.nature == "multiple":
        options["type"] = "multiple"
    elif column.nature == "measure":
        if column.field.value_labels:
            options["type"] = "numeric"
        # A word with a digit in it is a typing error, for the analyst to correct.
        words = [word for word in column.words if not any(char.isdigit() for char in word)]
        if codes := words or [code for code in column.field.value_labels if _is_missing_code(column, code)]:
            options["missing_codes"] = codes
    elif column.nature == "codes":
        if not (is_active and draft.method == "mca") and len(column.cells) > 1:
            options["type"] = "nominal"
            if blanks := sorted(column.cells.keys() - column.numbers.keys()):
                options["missing_codes"] = blanks
    else:
        options |= _scale_options(column, is_active)
    return options


def _is_missing_code(column: Profile, code: str) -> bool:
    """A labelled value of a measure is a missing code if it is negative, or if its label says so."""
    return code.startswith("-") or is_no_opinion(column.field.value_labels[code])


def _scale_options(column: Profile, is_active: bool) -> Options:
    labelled = Counter({column.field.value_labels.get(text, text): count for text, count in column.cells.items()})
    answers = {fold(text): text for text, _ in reversed(labelled.most_common())}.values()
    aside = sorted(filter(is_no_opinion, answers))
    options: Options = {}
    if order := scale_order([answer for answer in answers if answer not in aside]):
        options = {"type": "ordinal", "answers": [*order, *aside]}
    if aside and is_active and len(answers) > len(aside) + 1:
        options["passive"] = aside
    return options
