"""The columns that describe how a sample was drawn: weights, strata and clusters."""

from collections.abc import Sequence

from reportgen.spec.names import fold
from reportgen.starter.profile import Profile

_WEIGHT = r"\w*(weights?|wt|wgt|wght)|wtss\w*|poids|ponderation|pond"
_SAMPLING = (
    "survey|sampl(e|ing)|design|final|post|person|household|ponderation|pond|sondage|wgt|wght|wtss(all)?"
    "|(d|p|an|psp|per|hh|final|samp)(weight|wt|wgt|wght)"
)
_UNADJUSTED = "design|base|[dp]weight"
_DESIGN = {"psu", "stratum", "strata", "strate", "vpsu", "vstrat", "fpc", "prob"}


def survey_weights(columns: Sequence[Profile], is_survey: bool) -> list[Profile]:
    """The likeliest first: a weight adjusted for non-response is preferred to the one it was made from."""
    weights = [column for column in columns if _is_weight(column, is_survey)]
    return sorted(weights, key=lambda column: column.is_called(_UNADJUSTED))


def is_design(column: Profile) -> bool:
    """Only for a file that has weights: in others these names may mean anything."""
    return fold(column.name) in _DESIGN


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
