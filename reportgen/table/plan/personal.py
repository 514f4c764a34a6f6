"""Recognises the columns that say who a person is or where they live, even where their values repeat."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from reportgen.spec.names import fold
from reportgen.spec.personal import asks_identity, asks_position
from reportgen.table.notation import BLANKS
from reportgen.table.sources.model import Field
from reportgen.table.wording import are_stock_answers
from reportgen.text.spelling import plain

_JUDGED = 200
_SHORT_HEADER = 5
_SHORTEST_CONTACT = 7
_STREET = r"street|st|road|rd|avenue|ave|av|lane|drive|boulevard|blvd|bd|rue|chemin|allée|impasse|calle|via|rua"
_CONTACT = re.compile(
    r"[^\s@]+@[^\s@]+\.\w+|(\d{1,3}\.){3}(\d{1,3}|\*)|([0-9a-f]{0,4}:){3,7}[0-9a-f]{1,4}"
    r"|\+\d[\d ().-]{8,18}|\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}|0\d{1,4}([ .-]\d{2,4}){3,4}|0\d{2,4}[ -]\d{3,4} ?\d{3,4}"
    r"|0[1-9]\d{8,9}|\(?-?\d{1,2}\.\d{4,}[,; ] ?-?\d{1,3}\.\d{4,}\)?( [-\d.]+){0,2}"
    rf"|\d{{1,5}}\w?,? ([\w.'-]+ ){{0,3}}({_STREET})\b.*|(calle|via|rua) \D+ \d+.*|\w+(strasse|str\.|straat|weg) \d+.*"
)
_DEGREES = re.compile(r"-?(1[0-7]\d|\d\d?)[.,]\d{2,}")
_FULL_NAME = re.compile(r"[^\W\d_][\w.'’-]*(,? [^\W\d_][\w.'’-]*){0,3}")
# Common in several languages. Those that are also words or places, such as Will and Georgia, are left out.
_GIVEN_NAMES = """
aaron abdul adam adrian ahmed aisha alain alan albert alberto alejandro alex alexander alexandra alexandre ali alice
alicia amanda amelia amina amir amit amy ana andre andrea andreas andrew angela anil anita ann anna anne anthony antoine
antonio arjun arthur ashley barbara ben benjamin bernard beth betty bob brenda brian bruno camille carl carla carlos
carmen carol caroline catherine cecile charles chloe chris christian christine christophe christopher claire clara
claude claudia cynthia dan daniel daniela dave david deborah denis dennis diana diane diego dmitri donald donna dr
edward elena elise elizabeth ella emilie emily emma eric erik ethan eva eve fatima felix fernando fiona francesco
francisco francois frank gabriel gary george giovanni giulia giuseppe greg guillaume hannah hans harry hassan heather
helen helene henri henry hiroshi hugo ian ibrahim igor ines irene isabel isabella isabelle ivan jack jacob jacques james
jane janet jason javier jean jeff jennifer jeremy jessica jim joao joe johan john jonas jonathan jorge jose joseph
joshua juan julia julie julien justin karen karim karl kate katherine kelly ken kenneth kevin kim kimberly klaus lars
laura lauren laurent lea leila leo liam linda lisa louis louise luca lucas lucia lucie lucy luis luke manuel marc marco
margaret maria marie mario mark marta martin mary mateo matt matthew mehmet melissa mia michael michel michelle miguel
mike mme mohamed mohammed monica mr mrs ms muhammad nadia nancy natalia natalie nathalie nathan nicholas nick nicolas
nicole nina noah olga oliver olivia olivier omar oscar pablo paolo pascal patricia patrick paul paula pedro peter
philip philippe pierre priya rachel rafael rahul raj rebecca ricardo richard robert roberto roger ronald rosa ruth ryan
sam samantha samuel sandra sara sarah scott sean sebastian sergei sharon simon sofia sophia sophie stefan stephanie
stephen steve steven susan sylvie thierry thomas tim timothy tom tony valerie vanessa victor vincent wei william
wolfgang yuki yusuf yves zoe
"""


def is_personal(field: Field, cells: Iterable[str]) -> bool:
    """`cells` are some of the column's, and may repeat."""
    if field.storage == "date":
        return False
    headers = [header for header in (field.name, field.label) if header]
    is_place, asking = any(map(asks_position, headers)), list(filter(asks_identity, headers))
    shown = [field.value_labels.get(cell, cell) for cell in list(dict.fromkeys(cells))[:_JUDGED]]
    if (
        not (is_place or asking)
        and max(map(len, shown), default=0) < _SHORTEST_CONTACT
        and not re.search("[A-Za-z]", "".join(shown))
    ):
        return False
    texts = set(map(fold, shown)) - BLANKS
    if (is_place and _share(texts, _DEGREES) > 0.5) or (asking and _confirms(asking, texts)):
        return True
    return _share(texts, _CONTACT) >= 0.4 or _are_names(texts)


def _share(texts: Collection[str], pattern: re.Pattern[str]) -> float:
    return sum(len(text) < 120 and pattern.fullmatch(text) is not None for text in texts) / max(len(texts), 1)


def _confirms(headers: Collection[str], texts: Collection[str]) -> bool:
    """Ticks, ratings and amounts are about a channel, as in "Phone" or "Hours on the phone"."""
    if len(texts) < 2 or 2 * sum(re.fullmatch(r"[-\d.,]{1,6}|-?\d+[.,]\d+", t) is not None for t in texts) > len(texts):
        return False
    is_about = re.compile(r"(?i)\b(how|which|do|does|did|have|would|type|brand|model|use|usage|hours)\b")
    is_plain = any(
        not is_about.search(header) and (len(header.split()) <= _SHORT_HEADER or "name" in fold(header))
        for header in headers
    )
    return is_plain and not are_stock_answers(texts)


def _are_names(texts: Collection[str]) -> bool:
    """No list holds every name, so a fair share of known ones is enough."""
    if len(texts) < 2 or _share(texts, _FULL_NAME) < 0.8:
        return False
    parts = [re.findall(r"\w+", plain(text)) for text in texts]
    known = sum(
        not _given_names().isdisjoint(words[:1] + words[-1:] * ("," in text))
        for words, text in zip(parts, texts, strict=True)
    )
    return known >= max(2, len(texts) / 3)


@cache
def _given_names() -> frozenset[str]:
    return frozenset(_GIVEN_NAMES.split())
