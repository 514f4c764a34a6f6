"""Chooses a method and a role for each column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from reportgen.spec.names import fold
from reportgen.starter.batteries import Battery, find_batteries
from reportgen.starter.design import design_columns, design_roles, survey_weights
from reportgen.starter.profile import R_BLANK, Profile
from reportgen.table.plan.screening import is_row_names
from reportgen.table.wording import is_no_opinion

Options: TypeAlias = dict[str, str | list[str]]

_COUNT = {"count", "freq", "frequency", "effectif", "n"}
_WAVE = {"wave", "year", "quarter", "round", "period", "vague", "annee", "année", "trimestre", "survey year"}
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
    names: list[str] = field(default_factory=list)
    """The names of all the file's columns, to check that a pattern matches no other."""
    missing_codes: list[str] = field(default_factory=list)
    """The codes that mean a blank in every column."""
    wave: Profile | None = None
    active: list[Profile] = field(default_factory=list)
    supplementary: list[Profile] = field(default_factory=list)
    options: dict[Profile, Options] = field(default_factory=dict)
    batteries: list[Battery] = field(default_factory=list)
    left_out: dict[Profile, str] = field(default_factory=dict)


def make_draft(columns: Sequence[Profile]) -> Draft:
    if _is_contingency_table(columns):
        # The report would otherwise speak of a link with "rownames".
        named: dict[Profile, Options] = {columns[0]: {"label": "the rows"}} if is_row_names(columns[0].field) else {}
        return Draft("ca", {"label": columns[0]}, options=named)
    draft = Draft()
    _assign_roles(draft, columns)
    taken = {draft.wave, *draft.roles.values(), *draft.left_out}
    free = [column for column in columns if column not in taken]
    usable = [column for column in free if column.kind in _USABLE]
    draft.left_out |= {column: column.kind for column in free if column.kind not in _USABLE}
    draft.batteries = find_batteries(usable)
    _choose_method(draft, usable)
    active = set(draft.active)
    draft.supplementary = [column for column in usable if column not in active]
    holders = [column for column in columns if R_BLANK in column.cells and column.kind in _USABLE]
    if any(column.kind != "measure" for column in holders) and all(map(_has_r_blanks, holders)):
        draft.missing_codes = [R_BLANK]
    draft.options = {column: options for column in usable if (options := _options(column, draft, column in active))}
    return draft


def _has_r_blanks(column: Profile) -> bool:
    """Among codes such as EU and AF, NA is North America or Namibia."""
    codes = len(column.words) > 1 and all(len(word) == 2 and word.isupper() for word in column.words)
    return R_BLANK in column.cells and not codes


def _is_contingency_table(columns: Sequence[Profile]) -> bool:
    """A column of row names, then whole numbers that are too large for codes and are of comparable sizes."""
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
    questions = sum(column.kind in ("codes", "answers", "multiple") for column in columns)
    is_survey = questions >= sum(column.kind == "measure" for column in columns)
    if weights := survey_weights(columns, is_survey):
        draft.roles["weight"] = weights[0]
        draft.left_out |= dict.fromkeys(weights[1:], "another survey weight")
    design = design_columns(columns, bool(weights))
    draft.roles |= design_roles(design)
    draft.left_out |= {column: "sample design" for column in design if column not in draft.roles.values()}
    for column in (column for column in columns if column not in design):
        positive = column.is_complete and min(column.numbers.values(), default=-1) >= 0
        if _is_wave(column) and draft.wave is None:
            draft.wave = column
        elif column.kind == "key" and column.is_unique:
            draft.roles.setdefault("label" if _names_things(column, is_survey) else "id", column)
        elif positive and is_survey and column.is_whole and fold(column.name) in _COUNT and column.kind == "measure":
            draft.roles.setdefault("count", column)


def _names_things(column: Profile, is_survey: bool) -> bool:
    """In R, the rows of a table of measures are named in order to be seen on its maps."""
    if is_row_names(column.field):
        return column.holds_names and not is_survey
    return column.is_called(_THINGS) and not column.is_called(_PEOPLE)


def _is_wave(column: Profile) -> bool:
    sizes = column.cells.values()
    complete = sum(sizes) == column.rows
    return fold(column.name) in _WAVE and complete and 2 <= len(sizes) <= 60 and min(sizes) >= _FEWEST_IN_WAVE


def _choose_method(draft: Draft, usable: list[Profile]) -> None:
    """Demographics stay supplementary if enough other columns remain. For named rows, any measure may be active."""
    named = "label" in draft.roles
    items = {column for battery in draft.batteries for column in battery.columns}
    topics = [one for one in usable if (named and one.kind == "measure") or one in items or not one.is_demographic]
    topics = topics if len(topics) >= _FEWEST_TOPICS else usable
    measures = [column for column in topics if column.kind == "measure"]
    questions = [column for column in topics if column.kind != "measure"]
    ratings = max((battery.columns for battery in draft.batteries if battery.is_scored), key=len, default=[])
    if len(ratings) >= max(len(measures), min(_FEWEST_TOPICS, len(topics)), 1):
        draft.method, draft.active = "pca", ratings
    elif len(measures) > max(1, len(questions)):
        draft.method, draft.active = "pca", measures
    elif len(questions) >= max(2, 3 * len(measures)):
        draft.method, draft.active = "mca", questions
    else:
        draft.method, draft.active = "famd", topics


def _options(column: Profile, draft: Draft, is_active: bool) -> Options:
    options: Options = {}
    battery = next((battery for battery in draft.batteries if column in battery.columns), None)
    if column.kind == "multiple":
        options["type"] = "multiple"
    elif column.kind == "measure":
        if column.field.value_labels:
            options["type"] = "numeric"
        # A word with a digit in it is a typing error, for the analyst to correct.
        words = [word for word in column.words if column.may_quote(word) and not any(map(str.isdigit, word))]
        if codes := words or [code for code in column.field.value_labels if _is_missing_code(column, code)]:
            options["missing_codes"] = codes
    elif column.kind == "codes":
        if not (is_active and draft.method == "mca") and len(column.cells) > 1:
            options["type"] = "ordinal" if battery and battery.is_scored else "nominal"
            if blanks := sorted(column.cells.keys() - column.numbers.keys() - set(draft.missing_codes)):
                options["missing_codes"] = blanks
    else:
        options |= _scale_options(column, battery, is_active)
    if column.kind in ("answers", "multiple") and _has_r_blanks(column) and not draft.missing_codes:
        options["missing_codes"] = [R_BLANK]
    return options


def _is_missing_code(column: Profile, code: str) -> bool:
    """A labelled value of a measure is a missing code if it is negative, or if its label says so."""
    return code.startswith("-") or is_no_opinion(column.field.value_labels[code])


def _scale_options(column: Profile, battery: Battery | None, is_active: bool) -> Options:
    options: Options = {}
    if order := battery.points if battery and battery.is_rating else column.scale:
        options = {"type": "ordinal", "answers": [*order, *column.opt_outs]}
    if column.opt_outs and is_active and len(column.answers) > len(column.opt_outs) + 1:
        options["passive"] = column.opt_outs
    return options
