"""The columns that describe how a sample was drawn: weights, strata and clusters."""

import re
from collections.abc import Sequence

import numpy as np

from reportgen.spec.names import fold
from reportgen.starter.profile import Profile
from reportgen.table.plan.weights import is_called_weight, is_survey_weight

_UNADJUSTED = "design|base|[dp]weight"
_STRATA = re.compile(
    r"_?(v|var|sdmv|sample_?)?(stratum|strata|strate|strat|stra|ststr)(_?id)?|.*(variance|sampling)( pseudo-| )stratum"
)
_CLUSTERS = re.compile(
    r"_?(v|var|sdmv|sample_?)?(psu|cluster|grappe)(_?id)?|.*variance (unit|(pseudo-)?psu)|primary sampling unit"
)
_FEWEST_CLUSTERS = 20


def survey_weights(columns: Sequence[Profile], is_survey: bool) -> list[Profile]:
    """The likeliest first: a weight adjusted for non-response is preferred to the one it was made from."""
    weights = [column for column in columns if _is_weight(column, is_survey)]
    return sorted(weights, key=lambda column: column.is_called(_UNADJUSTED))


def doubtful_weights(columns: Sequence[Profile], is_survey: bool) -> list[Profile]:
    """Those with blanks, and in a survey any that is called a weight and does not weigh like a person."""

    def is_doubtful(column: Profile) -> bool:
        is_body = 30 < np.nanmedian(column.values) < 250 or column.is_called("birth\\w*|body|kg|lbs?|g|loss|gain")
        is_free = is_survey and not is_body and column.kind == "measure"
        return is_free or is_survey_weight(column.field, column.cells.elements())

    return [column for column in columns if _may_be_weight(column) and is_doubtful(column)]


def design_columns(columns: Sequence[Profile], is_weighted: bool) -> list[Profile]:
    """One such name may mean anything, so it takes a weight beside it, or both strata and clusters."""
    strata, clusters = _named(columns, _STRATA), _named(columns, _CLUSTERS)
    others = [column for column in columns if fold(column.name) in ("fpc", "prob")]
    return [*strata, *clusters, *others] if is_weighted or (strata and clusters) else []


def design_roles(design: Sequence[Profile]) -> dict[str, Profile]:
    """By key of `dataset`. A few clusters without strata are numbered within unknown strata, or are segments."""
    usable = [column for column in design if _has_no_blank(column) and len(column.cells) > 1]
    strata = _named(usable, _STRATA)
    roles = {"strata": strata[0]} if strata else {}
    for column in _named(usable, _CLUSTERS):
        if len(column.cells) >= _FEWEST_CLUSTERS or (
            roles and (column.is_called("unit|psu") or "psu" in fold(column.name))
        ):
            return roles | {"cluster": column}
    return roles


def _named(columns: Sequence[Profile], pattern: re.Pattern[str]) -> list[Profile]:
    return [column for column in columns if any(map(pattern.fullmatch, map(fold, (column.name, column.field.label))))]


def _has_no_blank(column: Profile) -> bool:
    return column.cells.total() == column.rows if column.words else column.is_complete


def _may_be_weight(column: Profile) -> bool:
    is_number = column.kind == "measure" or (column.kind == "codes" and not column.is_called("body|kg|lbs?"))
    return is_number and not column.words and min(column.numbers.values()) >= 0 and is_called_weight(column.field)


def _is_weight(column: Profile, is_survey: bool) -> bool:
    """A survey weight says that it is one, averages 1, or stands for many people."""
    if not _may_be_weight(column) or not column.is_complete or column.kind != "measure":
        return False
    is_plain = re.fullmatch(r"(weights?|wt|poids)\d*", fold(column.name)) is not None
    expands = is_survey and is_plain and column.values.mean() > 300
    return expands or is_survey_weight(column.field, column.cells.elements(), 0.05)
