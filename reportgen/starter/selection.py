"""Chooses the method, and which columns shape the axes, describe the groups, or are only tabulated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from reportgen.starter.batteries import Battery
from reportgen.starter.profile import Profile
from reportgen.starter.scales import Scale
from reportgen.table import limits

_FEWEST_TOPICS = 4
_LARGE = 25
"""More questions than this are about more than one subject."""
_SCORE = "total|sum|avg|average|mean|score|index"
_MOST_ANSWERS = 15
_UNANIMOUS, _NEARLY_ALL = 0.98, 0.7
_MOST_GROUPINGS = 8
_MOST_TABULATED = 80


@dataclass
class Selection:
    method: str = ""
    active: list[Profile] = field(default_factory=list)
    supplementary: list[Profile] = field(default_factory=list)
    tabulated: list[Profile] = field(default_factory=list)
    spare: list[Profile] = field(default_factory=list)
    """Questions for which the report has no room."""


def select(
    scales: Mapping[Profile, Scale], batteries: Sequence[Battery], rows_are_named: bool, is_export: bool
) -> Selection:
    """Demographics stay supplementary if enough other columns remain. For named rows, any measure may be active."""
    usable = list(scales)
    rated = {
        column for column, scale in scales.items() if scale.is_rating and (scale.is_worded or column.kind == "codes")
    }
    items = {column for battery in batteries for column in battery.columns}
    topics = [c for c in usable if (rows_are_named and c.kind == "measure") or c in items or not c.is_demographic]
    topics = topics if len(topics) >= _FEWEST_TOPICS or batteries else list(usable)
    method, active = _axes(topics, batteries)
    chosen, subjects = set(active), set(topics)
    others = [column for column in usable if column not in chosen]
    if method == "pca" and active[0].kind == "measure" and len(others) <= _MOST_GROUPINGS and not is_export:
        return Selection(method, active, others)
    groupings = [c for c in others if c not in subjects and c.kind in ("codes", "answers") and not _is_sparse(c)]
    groupings = [column for column in groupings if _makes_groups(column)][:_MOST_GROUPINGS]
    # A score that was computed from the items would be found to go with them.
    measures = [
        column for column in others if column.kind == "measure" and not (batteries and column.is_called(_SCORE))
    ]
    measures = sorted((column for column in measures if not _is_sparse(column)), key=lambda one: one in subjects)
    beside = {*groupings, *measures[:_MOST_GROUPINGS]}
    questions = [column for column in others if column not in beside]
    # Where there are too many, lone questions come before the other batteries, which are cut between questions.
    ranked = sorted(questions, key=lambda column: (_is_sparse(column), column in items))
    cut = {column.field.stem for column in ranked[_MOST_TABULATED:]}
    # A questionnaire opens with its dullest questions, so the ratings are brought forward.
    questions.sort(key=lambda column: column not in rated or _is_sparse(column))
    tabulated, spare = ([c for c in questions if (c.field.stem in cut) == is_cut] for is_cut in (False, True))
    return Selection(method, active, [column for column in others if column in beside], tabulated, spare)


def _axes(topics: Sequence[Profile], batteries: Sequence[Battery]) -> tuple[str, list[Profile]]:
    # A question that few were asked, or that has very many answers, would make an axis of its own.
    fit = [c for c in topics if not _is_sparse(c) and (c.kind != "answers" or _common_answers(c) <= _MOST_ANSWERS)]
    fit = fit if len(fit) > 1 else list(topics)
    measures = [column for column in fit if column.kind == "measure"]
    questions = [column for column in fit if column.kind != "measure"]
    if best := max(batteries, key=lambda battery: battery.merit, default=None):
        size, is_large = len(best.columns), len(questions) > _LARGE
        stands_out = size >= _FEWEST_TOPICS or 2 * size >= len(fit) or is_large
        if best.is_scored and stands_out and (size >= len(measures) or len(questions) >= len(measures)):
            return "pca", best.columns
        if (
            size >= _FEWEST_TOPICS
            and len(questions) >= len(measures)
            and (best.is_rated or (is_large and best.is_coherent))
        ):
            return "mca", best.columns
    if len(measures) > max(1, len(questions)):
        return "pca", measures
    # The options of one question would outnumber the others, and follow-up questions would show only who was asked.
    single = [column for column in questions if column.kind in ("codes", "answers") and column.top_share < _UNANIMOUS]
    most = max((column.answered.sum() for column in single), default=0)
    put_to_all = [column for column in single if column.answered.sum() > _NEARLY_ALL * most]
    is_long = len(questions) > _LARGE
    chosen = next((found for found in (put_to_all, single) if len(found) >= _FEWEST_TOPICS), questions)
    if is_long or len(chosen) >= 3 * len(measures):
        questions = chosen
    if is_long:
        first = {column.field.stem for column in questions[:_LARGE]}
        return "mca", [column for column in questions if column.field.stem in first]
    return ("mca", questions) if len(questions) >= max(2, 3 * len(measures)) else ("famd", fit)


def _is_sparse(column: Profile) -> bool:
    return column.kind != "box" and column.answered.mean() < 0.4


def _makes_groups(column: Profile) -> bool:
    return _common_answers(column) <= _MOST_ANSWERS and column.top_share < _UNANIMOUS


def _common_answers(column: Profile) -> int:
    return sum(count >= limits.FEW_PEOPLE for count in column.answers.values())
