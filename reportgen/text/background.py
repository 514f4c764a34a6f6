"""Which columns only say who people are. That they go with each other, as age does with marriage, is no news."""

import re
from collections.abc import Collection

_GIVEN = r"age[ds]?|age ?group|sex|gender|(fe)?male|marital|married|race|ethnicity|âge|sexe|matrimonial\w*|marié\w*"
_BACKGROUND = (
    rf"{_GIVEN}|birth|born|single|widowed|spouse|children|kids|(household|family) size|education|schooling|degree"
    r"|qualification|graduate|diploma|income|employ(ed|ment)|retired|occupation|tenure|seniority|experience"
    r"|naissance|enfants|diplôme|études|revenus?|profession|csp|ancienneté"
)
_BELONGING = (
    r"religio\w+|part(y|ies|is?)|r[eé]gions?|countr(y|ies)|pays|states?|cit(y|ies)|class\w*|year|grade|area|status$"
    r"|ideology|^politics$|political (outlook|leaning|views?)|department|sector|ethnic group|orientation"
    r"|^(vote|job|role|language)( type)?$"
)
_PLACES = (
    r"(countr|count|cit)(y|ies)|pays"
    r"|(r[eé]gion|state|province|town|district|island|site|ville|precinct|ward|borough|neighbou?rhood)s?"
)
_SCHOOLING = (
    r"(\w+['’]s |highest |level of |years of |niveau d['’e] ?)?"
    r"(educ(ation(al)?)?|schooling|degree|qualifications?|diplôme|études)( level| attainment)?"
)
_LONGEST = 5
"""A label of more words is a question that only mentions one of these."""


def _names(words: str, label: str) -> bool:
    label = label.replace("_", " ")
    return len(label.split()) <= _LONGEST and re.search(rf"(?<!\w-)\b({words})\b", label, re.IGNORECASE) is not None


def is_given(label: str) -> bool:
    """Age, sex and the like, which a report breaks figures down by, but is hardly ever about."""
    return _names(_GIVEN, label)


def is_background(label: str) -> bool:
    return _names(_BACKGROUND, label)


def are_human(label: str, groups: Collection[str]) -> bool:
    """Whether only people have such a column. Penguins have a sex too."""
    is_of_people = _names(r"marital|married|race|ethnicity|education|schooling|diplôme", label)
    return is_of_people or any(it.casefold() in ("women", "girls", "femmes", "filles") for it in groups)


def are_persons(subjects: str) -> bool:
    words = (
        r"(wo)?men|people|adults|children|wives|mothers|patients|students|pupils|voters|workers|customers|respondents"
    )
    return re.search(rf"\b({words})$", subjects, re.IGNORECASE) is not None


def names_kinds(label: str) -> bool:
    """Whether its categories can stand before a noun, as in “Gentoo” penguins."""
    return names_groups(label) or _names(r"species|type|kind|breed|maker?|category|field|group|function|espèce", label)


def is_age(label: str) -> bool:
    when = r" (in \d{4}|at (the )?(first wave|baseline|entry|interview|wave \d+))"
    age = r"(tranche d['’]|classe d['’]|respondent['’]?s? )?[aâ]ge([ _]?(group|band|range|in years))?"
    return re.fullmatch(f"{age}({when})?", label, re.I) is not None


def is_of_another(label: str) -> bool:
    """A father's job is not the respondent's, nor is the area of their childhood where they live."""
    words = r"parent\w*|father|mother|spouse|partner|père|mère|conjoint|childhood|grew|growing|previous|former|enfance"
    return re.search(rf"['’]s\b|\b({words})\b", label, re.IGNORECASE) is not None


def is_schooling(label: str) -> bool:
    """Labels such as "Degree of pain" and "Trust in education" are not."""
    return re.fullmatch(_SCHOOLING, label, re.IGNORECASE) is not None


def counts_things(label: str) -> bool:
    words = (
        r"number|how many|nights|days|weeks|years|hours|times|visits|children|people|size|nombre|jours|nuits|enfants"
    )
    return re.search(rf"\b({words})\b", label, re.IGNORECASE) is not None


def is_amount_of(label: str, unit: str) -> bool:
    """Whether the label names a thing that the unit counts, as "Milk" in grams does, and no whole or size."""
    is_counted = re.fullmatch(r"k?g|servings|portions|lit(re|er)s|h|hours|heures|[$£€]", unit) is not None
    return is_counted and not re.search(r"\b(total|weight|mass|price|income|poids|masse|prix|revenu)", label, re.I)


def is_time(label: str) -> bool:
    """A year of birth describes people, and is no point in time."""
    return re.fullmatch(r"(survey |calendar )?(years?|date|wave)|années?|vague", label, re.IGNORECASE) is not None


def asks_who(title: str) -> bool:
    return re.match(r"(who|qui)\b", title, re.I) is not None


def asks_to_predict(title: str) -> bool:
    return re.search(r"^can\b|\b(predict|forecast|tell(ing)? .* apart|prédire|prévoir)", title, re.I) is not None


def is_overall(label: str) -> bool:
    """Whether it asks for the verdict that a battery's other questions explain."""
    # "Politicians in general" is one more item.
    generally = r"(satisf|rating|opinion|impression|quality|avis).* (in general|en général)"
    ending = rf"\b(overall|as a whole|{generally}|globale|générale|dans (son |l['’])ensemble)\??$"
    return re.search(rf"^(overall|globalement|dans l['’]ensemble)\b|{ending}", label, re.I) is not None


def asks_to_recommend(label: str) -> bool:
    return re.search(r"\brecomm[ae]nd(s|e|erait|eriez)?\b", label, re.IGNORECASE) is not None


def is_verdict(label: str) -> bool:
    return is_overall(label) or asks_to_recommend(label)


def is_politics(label: str) -> bool:
    """Its points are ordered, and are still kinds of people."""
    return re.fullmatch(r"ideology|politics|political (outlook|leaning|views?)", label, re.IGNORECASE) is not None


def is_race(label: str) -> bool:
    return _names(r"race|ethnicity|ethnic group", label)


def is_country(label: str) -> bool:
    return label.casefold() in ("country", "pays")


def is_place(label: str) -> bool:
    return re.fullmatch(_PLACES, label, re.IGNORECASE) is not None


def is_workplace(label: str) -> bool:
    words = r"facult[yé]|department|division|team|site|store|office|school|hospital|clinic|branch"
    return re.fullmatch(words, label, re.IGNORECASE) is not None


def names_groups(label: str) -> bool:
    """Whether its categories are kinds of people, as opposed to things that they say or do."""
    return _names(f"{_BACKGROUND}|{_BELONGING}", label)


def names_rivals(label: str) -> bool:
    """Whether its categories are what an image table describes."""
    return _names(r"brands?|products?|compan(y|ies)|candidates?|makes?|marques?|produits?|enseignes?", label)


def same_background(first: str, second: str) -> bool:
    """Whether two labels, however long, both speak of one such thing, as two questions on income do."""
    one, other = (
        {it[0].casefold() for it in re.finditer(rf"\b({_BACKGROUND})\b", label, re.I)} for label in (first, second)
    )
    return bool(one & other)
