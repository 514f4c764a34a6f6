"""Which columns only say who people are. That they go with each other, as age does with marriage, is no news."""

import re

_GIVEN = r"age[ds]?|age ?group|sex|gender|(fe)?male|marital|married|race|ethnicity|âge|sexe|matrimonial\w*|marié\w*"
_BACKGROUND = (
    rf"{_GIVEN}|birth|born|single|widowed|spouse|children|kids|(household|family) size|education|schooling|degree"
    r"|qualification|graduate|diploma|income|employ(ed|ment)|retired|occupation|tenure|seniority|experience"
    r"|naissance|enfants|diplôme|études|revenus?|profession|csp|ancienneté"
)
_BELONGING = r"religio\w+|part(y|ies|is?)|r[eé]gions?|countr(y|ies)|pays|states?|cit(y|ies)|class\w*|year|grade|area"
_LONGEST = 5
"""A label of more words is a question that only mentions one of these."""


def _names(words: str, label: str) -> bool:
    label = label.replace("_", " ")
    return len(label.split()) <= _LONGEST and re.search(rf"\b({words})\b", label, re.IGNORECASE) is not None


def is_given(label: str) -> bool:
    """Age, sex and the like, which a report breaks figures down by, but is hardly ever about."""
    return _names(_GIVEN, label)


def is_background(label: str) -> bool:
    return _names(_BACKGROUND, label)


def is_age(label: str) -> bool:
    return (
        re.fullmatch(
            r"(tranche d['’]|classe d['’]|respondent['’]?s? )?[aâ]ge([ _]?(group|band|range|in years))?", label, re.I
        )
        is not None
    )


def is_overall(label: str) -> bool:
    """Whether it asks for the verdict that a battery's other questions explain."""
    return (
        re.search(r"^(overall|globalement|dans l['’]ensemble)\b|\b(overall|globale|générale)\??$", label, re.I)
        is not None
    )


def is_place(label: str) -> bool:
    return (
        re.fullmatch(r"country|r[eé]gion|state|province|county|city|town|district|island|pays|ville", label, re.I)
        is not None
    )


def names_groups(label: str) -> bool:
    """Whether its categories are kinds of people, as opposed to things that they say or do."""
    return _names(f"{_BACKGROUND}|{_BELONGING}", label)


def same_background(first: str, second: str) -> bool:
    """Whether two labels, however long, both speak of one such thing, as two questions on income do."""
    one, other = (
        {it[0].casefold() for it in re.finditer(rf"\b({_BACKGROUND})\b", label, re.I)} for label in (first, second)
    )
    return bool(one & other)
