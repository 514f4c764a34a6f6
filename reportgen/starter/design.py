"""The columns that describe how a sample was drawn: weights, strata and clusters."""

import re
from collections.abc import Sequence

from reportgen.spec.names import fold
from reportgen.starter.profile import Profile

_WEIGHT = r"\w*(weights?|wt|wgt|wght)|wtss\w*|poids|ponderation|pond"
_SAMPLING = (
    "survey|sampl(e|ing)|design|final|post|person|household|ponderation|pond|sondage|wgt|wght|wtss(all)?"
    "|(d|p|an|psp|per|hh|final|samp)(weight|wt|wgt|wght)"
)
_UNADJUSTED = "design|base|[dp]weight"
_STRATA = re.compile(r"_?(v|var|sdmv|sample_?)?(stratum|strata|strate|strat|stra|ststr)(_?id)?")
_CLUSTERS = re.compile(r"_?(v|var|sdmv|sample_?)?(psu|cluster|grappe)(_?id)?")
_FEWEST_CLUSTERS = 20


def survey_weights(columns: Sequence[Profile], is_survey: bool) -> list[Profile]:
    """The likeliest first: a weight adjusted for non-response is preferred to the one it was made from."""
    weights = [column for column in columns if _is_weight(column, is_survey)]
    return sorted(weights, key=lambda column: column.is_called(_UNADJUSTED))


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
        if len(column.cells) >= _FEWEST_CLUSTERS or (roles and "psu" in fold(column.name)):
            return roles | {"cluster": column}
    return roles


def _named(columns: Sequence[Profile], pattern: re.Pattern[str]) -> list[Profile]:
    return [column for column in columns if pattern.fullmatch(fold(column.name))]


def _has_no_blank(column: Profile) -> bool:
    return column.cells.total() == column.rows if column.words else column.is_complete


def _is_weight(column: Profile, is_survey: bool) -> bool:
    """A column called weight may be a body's. A survey weight averages 1, or stands for many people."""
    if column.kind != "measure" or not column.is_called(_WEIGHT):
        return False
    if not column.is_complete or min(column.numbers.values()) < 0:
        return False
    if column.is_called(_SAMPLING):
        return True
    mean = sum(value * column.cells[text] for text, value in column.numbers.items()) / column.rows
    plain = column.name.isalpha() or column.name[-1].isdigit()
    expands = is_survey and mean > 300 and column.is_called("weights?|wt|poids")
    return plain and (abs(mean - 1) < 0.05 or expands)
