"""The verbs that answers and labels stand for, so that a page can say "agree with" and "have a car"."""

import re
from collections.abc import Collection

_DEGREE = (
    r"very|strongly|somewhat|fairly|quite|rather|completely|totally|entirely|fully|mostly|extremely|slightly|moderately"
    r"|very much|a lot|a little|a bit|generally|definitely|tend to|très|plutôt|assez|tout à fait|totalement|entièrement"
)
STANCES = {
    "agree": r"agree|d['’]accord",
    "disagree": r"disagree|pas (du tout )?d['’]accord|en désaccord",
    "satisfied": r"satisfied|satisfaite?s?",
    "dissatisfied": r"(dis|un)satisfied|insatisfaite?s?|pas (du tout )?satisfaite?s?",
    "like": r"like( it)?",
    "dislike": r"dislike( it)?",
    "trust": r"trust",
    "distrust": r"distrust",
}
"""One word says these, if it covers all of its degrees.

"Favour" and "approve" are not among them, since their labels are often circumstances: nobody favours "Rape".
"""
_STATES = {
    "with": r"(dis|un)?satisfied|(un)?happy|(un)?comfortable|(un)?familiar|(in)?satisfaite?s?",
    "about": r"(un)?concerned|worried|confident|optimistic|pessimistic|préoccupée?s?",
    "in": r"interested|intéressée?s?",
    "rate": r"good|poor|excellent|bad|easy|difficult|useful|helpful|effective|dangerous|harmful|risky|serious|rude"
    r"|wrong|(un)?(important|acceptable|fair|safe|reliable|attractive|trustworthy|necessary)|essential|relevant|justified"
    r"|(in)?(accurate|appropriate)|true|bon|mauvais|utile|facile|grave|dangereux|prioritaire",
}
"""These are quoted with their degree."""
_OF_ANSWERING = r"\?$|^(how|what|do|to what|dans quelle|êtes)\b|\brat(e|ing)|agree|accord|^opinion"
_OVERALL = (
    "overall",
    "overall satisfaction",
    "overall verdict",
    "overall rating",
    "satisfaction globale",
    "satisfaction générale",
)
_PRESENT = (
    "own use smoke live feel think believe know want trust attend take pay get read support oppose prefer eat drink"
    " drive gamble like play buy belong expect plan need rent work speak recommend listen recycle volunteer"
    " recline travel shop cook cycle walk vote pray exercise visit wear follow donate commute worry agree enjoy receive"
    " find"
)
_AMONG_VERBS = (
    "ache act admit answer argue arrive ask avoid become blame break bring build care carry change chat check choose"
    " clean come compare complain concentrate consider cope count cry dance deal depend discuss doubt dream dress earn"
    " fail fall fear fidget fight finish focus forget give grow handle hate hear help hide hit hold hope hurt"
    " interrupt join keep laugh lead learn leave lie look lose love make manage meet miss move notice offer"
    " participate practise practice prepare put react relax rely remember respect run save say search see seek seem"
    " sell send share shout show sit sleep smile spend start stay steal stop struggle study suffer swim talk teach"
    " tell tend treat try understand wait wake wash wish write"
)
"""These may be nouns too, or lack an object, so they count only in a list of verbs."""
_REGULAR_PAST = (
    "had bought felt lied copied tried visited attended signed contacted called joined donated volunteered watched"
    " smoked received sent met paid made heard lost wanted thought talked discussed helped cheated applied survived"
    " died passed failed completed boycotted protested posted shared used worked waited missed got"
)
_IRREGULAR = "took:taken went:gone saw:seen gave:given wrote:written drank:drunk ate:eaten spoke:spoken wore:worn"
_PARTICIPLES = {it.split(":")[0]: it.split(":")[-1] for it in f"{_IRREGULAR} {_REGULAR_PAST}".split()}
_IN_ER = "possède utilise fume habite pense souhaite travaille écoute regarde"
_PLURALS = {
    "en": {"has": "have", "is": "are", "was": "were", "goes": "go", "does": "do"}
    | {f"{it}s": it for it in _PRESENT.split()}
    | {"worries": "worry", "watches": "watch"}
    | {it: it for it in (*_PARTICIPLES, "would", "could", "did")}
    # More say so than did.
    | {"voted": "say they voted"},
    "fr": {"est": "sont", "fait": "font", "lit": "lisent", "vit": "vivent"} | {it: f"{it}nt" for it in _IN_ER.split()},
}
_STEMS = {
    re.sub("(?<=[^aeiou])y$", "ie", it) + ("es" if it.endswith(("s", "sh", "ch")) else "s"): it
    for it in _AMONG_VERBS.split()
}
_ALONE = ("smokes", "gambles", "voted", "survived", "died", "passed", "fume")
"""Without an object, the others may be nouns."""
_ALSO_NOUNS = (
    "used paid shared lost signed posted completed failed wanted made smoked applied"
    " works drinks plays plans needs rents missed travels shops cooks cycles walks votes exercises visits commutes"
    " worries watches"
)
"""As in "Used car" and "Works council". They are verbs only before a word that no such noun comes before."""
_STATES_OF_PEOPLE = "registered enrolled employed insured vaccinated involved interested"
_SAID_OF_PEOPLE = "in|at|married|single|retired|(un|self-)?employed"
_BEFORE_AN_OBJECT = (
    r"(within|after|before|during|against|an?|the|to|for|in|at|on|with|from|their|any|some|no|alcohol|cigarettes|marijuana|drugs|money|about|online"
    r"|(remote|regular|dai|week|month|year)ly|(full|part)[- ]time)\b"
)
_INFINITIVES = (
    "answer say tick rate fall agree disagree dislike distrust have go do give approve disapprove favour favor back"
    " care consider see call describe name choose select rank report fear avoid accept reject value regard"
    f" mention cite make hold keep meet spend experience struggle suffer intend hope wish understand score {_PRESENT}"
    f" decide {_AMONG_VERBS}"
).split()
_STEM, _LONGEST, _STATEMENT = 4, 4, 3


def _stance(answer: str) -> str | None:
    degrees = rf"(({_DEGREE}) )?({{}})( ({_DEGREE}))?"
    return next((key for key, it in STANCES.items() if re.fullmatch(degrees.format(it), answer, re.I)), None)


def is_stance(answer: str) -> bool:
    return _stance(answer) is not None


def verb_of(counted: Collection[str], scale: Collection[str], label: str) -> str | None:
    """What those who give the `counted` answers do to the thing that the label names, as the end of a message's key.

    None where the label is no such thing, but the question itself.
    """
    if re.search(_OF_ANSWERING, label, re.I) or any(len(it.split()) > _LONGEST for it in counted):
        return None
    state = next(
        (key for key, it in _STATES.items() if all(re.search(rf"\b({it})$", one, re.I) for one in counted)), None
    )
    stems = {re.sub("^(dis|un|in(?=sat))", "", it.split()[-1].casefold())[:_STEM] for it in counted if state}
    stance = _stance(next(iter(counted)))
    is_whole = stance is not None and {it for it in scale if _stance(it) == stance} == set(counted)
    if is_whole and stance == "satisfied" and label.casefold() in _OVERALL:
        return "overall"
    if any(re.search(rf"\b{re.escape(it)}", label, re.I) for it in stems):
        # "Happiness" adds nothing to "Very happy", and "Worry about crime" only its object.
        if state != "rate" and label.split()[1:2] == [state]:
            return "own"
        return "self" if state != "rate" and len(label.split()) == 1 else None
    if stance and is_whole:
        return stance if "agree" not in stance or len(label.split()) >= _STATEMENT else None
    if stance and "agree" in stance and len(counted) == 1 and len(label.split()) >= _STATEMENT:
        return (
            "degree"
            if re.fullmatch(r"(\w+ly|somewhat) (dis)?agree|.+ d['’]accord", next(iter(counted)), re.I)
            else None
        )
    return None if state == "rate" and len(scale) < 3 else state


def in_plural(label: str, language: str, among_verbs: bool = False) -> str | None:
    """Turns "Has a car" into "have a car". None unless the label opens with a verb.

    `among_verbs` says that the labels beside it do, so that a word such as "Copes" or "Plays" is no noun.
    """
    verb, _, rest = label.partition(" ")
    is_clause = (rest or verb.casefold() in _ALONE) and not re.search(r"[?:]|\b(I|my|you|your|his|her|vous)\b", rest)
    is_clause = is_clause and not re.match(
        r"((is|was|does|did|has|would|could) (the|this|that|it|he|she|there)|visits (to|from|by))\b", label, re.I
    )
    is_sure = among_verbs or verb.casefold() not in _ALSO_NOUNS.split() or re.match(_BEFORE_AN_OBJECT, rest)
    is_clause = is_clause and bool(is_sure)
    if is_clause and language == "en" and label.casefold().startswith("member of "):
        return f"are members {rest}"
    plural = _PLURALS.get(language, {}).get(verb.casefold())
    if language == "en" and re.match(r"[a-z]{2,}[^e]ed (an?|the|their|any|in the (last|past)) ", label, re.I):
        plural = plural or verb.casefold()
    if language == "en" and verb.casefold() in _STATES_OF_PEOPLE.split() and re.match(_BEFORE_AN_OBJECT, rest):
        plural = f"are {verb.casefold()}"
    if among_verbs and language == "en":
        plural = plural or _STEMS.get(verb.casefold())
    return f"{plural} {rest}".strip() if plural and is_clause and not rest.startswith(("of ", "de ")) else None


def open_with_verbs(labels: Collection[str], language: str) -> bool:
    """Whether a third surely do, and nearly all the others could."""
    sure = [it for it in labels if in_plural(it, language)]
    could = [it for it in labels if in_plural(it, language, among_verbs=True)]
    return 3 * len(sure) >= len(labels) > 2 and 4 * len(could) >= 3 * len(labels)


def how_often(clause: str, frequency: str) -> str:
    return re.sub(r"^((are|were|would|could|say they) )?", lambda it: f"{it[0]}{frequency.casefold()} ", clause)


def are_said_of_people(labels: Collection[str], language: str) -> bool:
    """Whether a whole battery lists what people do. "Is good value" and "Takes too long" may be said of a brand."""
    is_most = 2 * sum(bool(in_plural(it, language)) for it in labels) > len(labels) or len(labels) <= _LONGEST
    is_most = is_most or open_with_verbs(labels, language)
    return is_most and not any(re.match(rf"(takes|est|is(?! ({_SAID_OF_PEOPLE})\b)) ", it, re.I) for it in labels)


def is_perfect(label: str) -> bool:
    """Whether it reads like "Has served time", which is said of people whatever stands beside it."""
    return label.casefold().startswith("has ") and _is_past(label.split()[1:2])


def takes_any_object(phrase: str) -> bool:
    """Whether "one of these" can follow it. A long one that ends in no preposition may be made for its labels alone."""
    prepositions = r"\b(for|to|with|about|in|of|on|by|at|from|as|à|de|en|dans|pour|par|sur|avec|envers)$"
    return len(phrase.split()) < _LONGEST or re.search(prepositions, phrase) is not None


def is_state(answer: str) -> bool:
    """Whether one simply is it, as with "In work"."""
    return re.match(r"(not )?(in|on|at|out of) ", answer, re.IGNORECASE) is not None


def infinitive(does: str) -> str:
    """What follows "more likely to" in English. Any verb of unknown tense can follow "say they"."""
    verb, _, rest = does.partition(" ")
    if _is_past([verb]):
        return f"have {_PARTICIPLES.get(verb, verb)} {rest}".strip()
    after_adverbs = re.sub(r"^((\w{3,}ly|often|always|never|sometimes|or) )+", "", does).partition(" ")[0]
    return does if after_adverbs in _INFINITIVES else f"be {rest}" if verb == "are" else f"say they {does}"


def echo(does: str) -> str:
    """What stands for it in English, once it has been said: "are", "have", "did" or "do so"."""
    verb = does.partition(" ")[0]
    if verb in ("are", "were", "would", "could", "can") or (verb == "have" and _is_past(does.split()[1:2])):
        return verb
    return "did" if _is_past([verb]) else "do so"


def _is_past(words: Collection[str]) -> bool:
    known = {"been", *_PARTICIPLES, *_PARTICIPLES.values()}
    return any(it in known or re.fullmatch(r"\w{2,}[^e]ed", it) for it in words)


def preposition(does: str) -> str:
    """What stands before a count of items, so that "agree with all 8" can go on with "and 9% with none"."""
    found = re.search(r"\b(for|to|with|about|in|of|on|by|from|against|through) (?=all \d+\b)", does)
    return found[0] if found else ""
