"""Which columns only say who people are. That they go with each other, as age does with marriage, is no news."""

import re

_BACKGROUND = re.compile(
    r"\b(age[ds]?|age ?group|birth|born|sex|gender|(fe)?male|marital|married|single|widowed|spouse|children|kids"
    r"|(household|family) size|education|schooling|degree|qualification|graduate|diploma|income|employ(ed|ment)"
    r"|retired|occupation|tenure|seniority|experience|race|ethnicity"
    r"|âge|naissance|sexe|matrimonial\w*|marié\w*|enfants|diplôme|études|revenus?|profession|csp|ancienneté)\b",
    re.IGNORECASE,
)
_BELONGING = re.compile(
    r"\b(religio\w+|part(y|ies|is?)|r[eé]gions?|countr(y|ies)|pays|states?|cit(y|ies)|class\w*)\b", re.I
)
_LONGEST = 5
"""A label of more words is a question that only mentions one of these."""


def is_background(label: str) -> bool:
    words = label.replace("_", " ")
    return len(words.split()) <= _LONGEST and _BACKGROUND.search(words) is not None


def names_groups(label: str) -> bool:
    """Whether its categories are kinds of people, as opposed to things that they say or do."""
    return is_background(label) or _BELONGING.search(label) is not None
