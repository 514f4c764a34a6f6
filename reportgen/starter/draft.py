"""Gives each column its role in a first spec."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from reportgen.spec.names import fold, words
from reportgen.starter.batteries import Battery, find_batteries, ranked_columns
from reportgen.starter.design import design_columns, design_roles, doubtful_weights, survey_weights
from reportgen.starter.labels import column_labels, find_topics, grid_question
from reportgen.starter.options import Options, column_options, has_r_blanks
from reportgen.starter.profile import R_BLANK, Profile
from reportgen.starter.scales import Scale, scale_of
from reportgen.starter.selection import Selection, select
from reportgen.starter.waves import is_wave
from reportgen.table import limits
from reportgen.table.infer.multiple_choice import is_tick, is_unticked
from reportgen.table.plan.screening import is_row_names
from reportgen.table.sources.export import names_its_option

_COUNT = {"count", "freq", "frequency", "effectif", "n"}
# Naming rows prints them in the report, so only what is plainly not a person is proposed.
_THINGS = (
    "animal|species|espece|country|pays|state|region|departement|city|ville|town|commune|product|produit|brand|marque"
    "|model|modele|variety|variete|site|company|entreprise|wine|vin|car|sector|secteur"
)
_PEOPLE = "names?|nom|prenom|e ?mail|id|respondent|student|eleve|patient|customer|client|employee|user|person"
_QUESTIONS = ("codes", "answers", "box", "multiple", "ranking")
_USABLE = ("measure", *_QUESTIONS)
_CHECKS = r"consent\w*|(agree|willing|accept\w*) (to|de) (particip\w+|take part)|attention ?check|einverstanden"
_FIELDWORK = (
    r"(name of (the )?)?(interviewer|enumerator|surveyor|enqueteur)( (id|name|code|number))?"
    r"|browser|user agent|referr?er|collector|language|time spent|length of interview.*|device type"
)
_CUT = (
    "agea?|old are|alter|edad|idade|born|birth ?year|year of birth|geboren|geburtsjahr|naissance|nacimiento"
    "|income|tenure|seniority|years of (\\w+ )?experience"
)
"""The numbers by which people are usually grouped."""
_ROWS_FOR_QUARTERS = 200
_LARGEST_TABLE = 5_000
_LONGEST_OPTION = 100
"""A longer text that repeats its header in most rows is an instruction that was shown."""


@dataclass
class Draft:
    selection: Selection = field(default_factory=Selection)
    roles: dict[str, Profile] = field(default_factory=dict)
    """By key of `dataset`."""
    names: list[str] = field(default_factory=list)
    """The names of all the file's columns, to check that a pattern matches no other."""
    missing_codes: list[str] = field(default_factory=list)
    """The codes that mean a blank in every column."""
    wave: Profile | None = None
    doubtful_weights: list[Profile] = field(default_factory=list)
    options: dict[Profile, Options] = field(default_factory=dict)
    batteries: list[Battery] = field(default_factory=list)
    left_out: dict[Profile, str] = field(default_factory=dict)
    labels: dict[Profile, str] = field(default_factory=dict)
    subtitle: str = ""
    topics: dict[str, list[Profile]] = field(default_factory=dict)
    is_survey: bool = False


def make_draft(columns: Sequence[Profile], may_have_waves: bool = True) -> Draft:
    if _is_contingency_table(columns):
        # The report would otherwise speak of a link with "rownames".
        named: dict[Profile, Options] = {columns[0]: {"label": "the rows"}} if is_row_names(columns[0].field) else {}
        return Draft(Selection("ca"), {"label": columns[0]}, options=named)
    draft = Draft(wave=next(filter(is_wave, columns), None) if may_have_waves else None)
    _assign_roles(draft, columns)
    taken = {draft.wave, *draft.roles.values(), *draft.left_out}
    free = [column for column in columns if column not in taken]
    draft.left_out |= {column: column.kind for column in free if column.kind not in _USABLE} | _lone_answers(free)
    draft.left_out |= {column: "about the fieldwork" for column in free if _is_fieldwork(column)}
    scales = {column: scale_of(column) for column in free if column not in draft.left_out}
    draft.batteries = find_batteries(scales)
    is_export = any(column.kind == "from the survey tool" for column in columns)
    chosen = draft.selection = select(scales, draft.batteries, "label" in draft.roles, is_export)
    draft.left_out |= dict.fromkeys(chosen.spare, "one question too many for a first report")
    holders = [column for column in columns if R_BLANK in column.cells and column.kind in _USABLE]
    if any(column.kind != "measure" for column in holders) and all(map(has_r_blanks, holders)):
        draft.missing_codes = [R_BLANK]
    shared = {column: battery for battery in draft.batteries for column in battery.columns}
    ranks = ranked_columns(list(scales))
    in_mca = set(chosen.active) if chosen.method == "mca" else set()
    for column in (column for column in scales if column not in draft.left_out):
        options = column_options(column, scales[column], shared.get(column), column in in_mca)
        if column.kind != "measure" and has_r_blanks(column) and not draft.missing_codes:
            options["missing_codes"] = [*options.get("missing_codes", ()), R_BLANK]
        if column in ranks:
            options |= {
                "type": "ordinal",
                "answers": sorted({"1", *scales[column].points}, key=float),
                "nets": {"Ranked first": ["1"]},
            }
        if column.kind == "measure" and column.is_called(_CUT) and draft.is_survey and column in chosen.supplementary:
            options["bins"] = "4" if column.rows >= _ROWS_FOR_QUARTERS else "3"
        draft.options |= {column: options} if options else {}
    # The names of measures are the analyst's own, and need no rewording.
    if draft.is_survey or is_export:
        _find_words(draft, {c: shared[c].scale for c in (*chosen.active, *chosen.tabulated) if c in shared})
    return draft


def _find_words(draft: Draft, scales: dict[Profile, Scale]) -> None:
    chosen = draft.selection
    draft.subtitle = grid_question(chosen.active)
    topics = find_topics(scales)
    # A topic must name questions that the report shows, which those with a tiny base are not.
    shown = {
        topic: [c for c in columns if c.answers.total() >= 2 * limits.FEW_PEOPLE] for topic, columns in topics.items()
    }
    draft.topics = {topic: columns for topic, columns in shown.items() if columns}
    introduced = {*chain(*topics.values()), *(chosen.active if draft.subtitle else ())}
    draft.labels = column_labels([*chosen.active, *chosen.supplementary, *chosen.tabulated], introduced)


def _is_fieldwork(column: Profile) -> bool:
    """Who interviewed and how, or a question that nearly all must pass."""
    is_check = column.is_called("not a robot|captcha") or (column.is_called(_CHECKS) and column.top_share > 0.8)
    return column.kind in _USABLE and (is_check or re.fullmatch(_FIELDWORK, words(" ".join(column.header))) is not None)


def _lone_answers(columns: Sequence[Profile]) -> dict[Profile, str]:
    """One text and blanks make a tick box only beside others, or under a header that names it."""
    boxes = [column for column in columns if column.kind == "box" and not (column.field.box or column.is_option)]
    texts = {column: next((text for text in column.answers if not is_unticked(text)), "") for column in boxes}
    options = Counter(column.field.stem for column in boxes)
    ticked = {column.field.stem for column, text in texts.items() if column.may_quote(text) or text == "1"}

    def is_box(column: Profile) -> bool:
        text, stem = texts[column], column.field.stem
        is_instruction = len(text) > _LONGEST_OPTION and column.answered.mean() > 0.8
        is_named = names_its_option(column.field.label or column.name, text) and not is_instruction
        is_write_in = column.is_called("other|autre|specify|comment") and not column.may_quote(text) and text != "1"
        is_option = options[stem] > 1 and stem in ticked and not is_write_in and fold(text) not in ("no", "0", "false")
        return is_named or is_option or is_tick(text)

    return {column: "a single answer" for column in boxes if not is_box(column)}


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
    questions = sum(column.kind in _QUESTIONS for column in columns)
    is_survey = draft.is_survey = questions >= sum(column.kind == "measure" for column in columns)
    if weights := survey_weights(columns, is_survey):
        draft.roles["weight"] = weights[0]
        draft.left_out |= dict.fromkeys(weights[1:], "another survey weight")
    if not weights:
        draft.doubtful_weights = doubtful_weights(columns, is_survey)
        draft.left_out |= dict.fromkeys(draft.doubtful_weights, "perhaps a survey weight")
    design = design_columns(columns, bool(weights))
    draft.roles |= design_roles(design)
    draft.left_out |= {column: "sample design" for column in design if column not in draft.roles.values()}
    for column in (column for column in columns if column not in design):
        positive = column.is_complete and min(column.numbers.values(), default=-1) >= 0
        if column.kind == "key" and column.is_unique:
            draft.roles.setdefault("label" if _names_things(column, is_survey) else "id", column)
        elif positive and is_survey and column.is_whole and fold(column.name) in _COUNT and column.kind == "measure":
            draft.roles.setdefault("count", column)


def _names_things(column: Profile, is_survey: bool) -> bool:
    """In R, the rows of a table of measures are named in order to be seen on its maps."""
    if is_row_names(column.field):
        return column.holds_names and not is_survey
    return column.is_called(_THINGS) and not column.is_called(_PEOPLE) and column.rows >= limits.FEW_PEOPLE
