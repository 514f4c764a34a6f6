"""Knows the questions that say who a respondent is, as opposed to what they think or do."""

import re
from collections.abc import Iterable

from reportgen.spec.names import words
from reportgen.starter.headers import Header, shortest

_ABOUT_PEOPLE = (
    "agea?|agegroup|sexe?|gender|ethnicity|ethnic|caste|educ(ation)?(al)?|eduyrs|marital|csp|pcs|spc|nationality"
    "|geschlecht|alter|edad|idade|sexo|genero|sesso|leeftijd|geslacht|escolaridade|hispanic|tenure|seniority|anciennete"
    "|genere|eta|estado civil|nivel de estudios|(year|date) of birth|birth ?year|naissance|nacimiento|nascita"
    "|geburtsjahr|faixa etaria|employment|occupation|income|(year|level) of study|academic year|year in school"
)
# These also turn up in opinions, as in "Please state..." or "Useful class", so they must be what is asked for.
_MAY_BE_ABOUT_PEOPLE = (
    "(fe)?male|genre|race|region|province|state|country|continent|county|district|city|residence|pays|departement"
    "|department|degree|diplome|qualification|revenus?|profession|urban|religion|role|position|faculty|major|campus"
    "|location|party|industry|sector|secteur|discipline|field of (study|work)|background"
    "|(company|organi[sz]ation) (size|type)"
    "|ingresos?|renda|einkommen|regione|bundesland|ocupacion|beruf|statut|situation|career stage|years of experience"
    "|affiliation|condition|treatment|group|cohort|team|division|status|class|grade|school"
)
_EITHER = f"({_ABOUT_PEOPLE}|{_MAY_BE_ABOUT_PEOPLE})"
_QUALIFIER = "(of|in|at|de|level|type|group|category|code|name|status|size|cat)"
_WHICH = r"((current|primary|main|highest|professional|job|geographic|annual|monthly|household|area of|type of) )*"
_SUBJECT = re.compile(
    rf"(\w+ ){{0,3}}({_ABOUT_PEOPLE})\d*( \w+){{0,2}}"
    rf"|{_WHICH}(\w+ )?({_MAY_BE_ABOUT_PEOPLE})\d*( {_QUALIFIER}( \w+)?| in (the|your) \w+)?"
)
_ASKS_WHO = re.compile(
    rf"\b(what|which|quel\w*|[cq]ual|que) (\w+ ){{0,4}}{_EITHER} (\w+ ){{0,3}}(your?|vous|usted|voce)\b"
    rf"|\b(is|was|describes?|fits|defines|indicate|select|est|es|e) "
    rf"(your|votre|[st]u|(a |o )?(sua|seu)) (\w+ ){{0,3}}{_EITHER}\b"
    r"|(highest|level of) (\w+ ){0,3}(education|degree|school)|\bage (range|group|bracket)"
    r"|wie alt|hauptberuf|sie geboren|you born|quel age|^vous etes$|household earn"
    r"|where (\w+ )?(do|are|is) your? (\w+ )?(live|work|based|located|from)\b|(describes?|identify as) you(rself)?$"
    r"|how many years (\w+ ){0,4}experience|how long have you (worked|been (working|employed))"
    r"|(how (large|big) is|size of) your (\w+ )?(company|organi|team)|how many (employees|people work)"
    r"|(kind|type) of \w+ are you"
)
_KNOWN_GROUPS = (
    "(fe)?male|(wo)?man|homme|femme|hombre|mujer|masculin[oe]?|femm?[ei]nin[oe]?|mannlich|weiblich|maschio|femmina",
    r"(18|25|35|45|55) (to |a )?(24|34|44|54|64)( years( old)?| ans)?",
    r"(bachelor|master)s?( s)?( degree)?.{0,20}|doctora(te|l)( degree)?|high school.{0,30}",
    r"europe|africa|asia|(north|south) america|oceania",
    r"urban|rural|suburban",
    r"(\w+ )?(liberal|conservative|democrat|republican)",
)


def asks_who(name: str, header: Header) -> bool:
    subject = words(shortest(header.own))
    if header.stem and _ASKS_WHO.search(words(header.stem)) is None and len(header.stem.split()) > 4:
        return False
    is_question = re.match(r"(do|does|did|how|is|are|have|would|why)\b", subject) is not None
    is_named = not is_question and any(_SUBJECT.fullmatch(text) for text in (subject, words(name)))
    return is_named or _ASKS_WHO.search(subject) is not None or _ASKS_WHO.search(words(header.own)[-80:]) is not None


def are_known_groups(answers: Iterable[str]) -> bool:
    given = list(map(words, answers))
    return any(sum(re.fullmatch(group, answer) is not None for answer in given) > 1 for group in _KNOWN_GROUPS)
