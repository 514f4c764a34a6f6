"""Which end of a scale a writer would quote: "agree" and not "disagree". It decides no figure, only which is told."""

import re

_NEGATIVE = re.compile(
    r"\b(dis(agree|satisf|approv|like|trust)\w*|un\w{4,}|in(accurate|adequate|effective|satisf\w+)|not?|never|none|nothing"
    r"|poor\w*|bad\w*|worse|worst|terrible|awful|hardly|oppose\w*|against|low\w*|false|rarely|seldom|difficult|negative"
    r"|(?<!at )least|bottom|pas|non|jamais|aucune?|mauvaise?|peu|désaccord|mécontente?|défavorable|faible|faux|contre"
    r"|rarement|nicht|nein|nie|schlecht|nunca|nada|desacuerdo|mal[oa])\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\s*[-−]?\d+")


_LOW = r"(very |le plus )?(low(est)?|poorest|faible|bas)\b.*|bottom .+|none|aucun"
_HIGH = r"(very |le plus )?(high(est)?|top(?= )|richest|élevée?|haut)( \w+th| quart\w+| third| half| income)?"
_LITTLE_SCHOOLING = (
    r"(?!some college).*\b(no|none|less|below|under|primary|elementary|grade school|basic|some high|low(er)?|sans"
    r"|aucun|primaire)\b.*"
    r"|high school( or less)?"
)
_MUCH_SCHOOLING = (
    r"(?!.*\b(no|non|without|less|some)\b).*(\b(degree|university|college|tertiary|advanced|higher|supérieur|high$)"
    r"|graduate|postgrad|master|bachelor|doctor|phd).*"
)


def direction_of(first: str, last: str, of_schooling: bool) -> int:
    """1 or −1 where the two ends of an order say which of them is the higher, and otherwise 0."""
    low, high = (_LITTLE_SCHOOLING, _MUCH_SCHOOLING) if of_schooling else (_LOW, _HIGH)
    return sum(
        way
        for way, (one, other) in ((1, (first, last)), (-1, (last, first)))
        if re.fullmatch(low, one, re.I) and re.fullmatch(high, other, re.I)
    )


def is_negative(answer: str) -> bool:
    return _NEGATIVE.search(answer) is not None


def is_nothing(answer: str) -> bool:
    """Whether it is the zero of a scale of amounts, as opposed to one of two poles."""
    return re.match(r"(almost )?never|none|not (\w+ )?at all|jamais|pas du tout$", answer, re.IGNORECASE) is not None


def is_unsure(answer: str) -> bool:
    words = r"\b(know|sure|unsure|undecided|opinion|refused?|answer|say|dk|nsp|sai[st]|prononce|refus|réponse)\b"
    return re.search(words, answer, re.IGNORECASE) is not None


def is_draw(answer: str) -> bool:
    """Whether it picks none of the rivals."""
    return (
        re.search(r"^(both|neither|none|les deux|aucune?|ni)\b|\b(same|equal(ly)?|pareil)$", answer, re.I) is not None
    )


def is_catch_all(answer: str) -> bool:
    return re.fullmatch(r"(all |any )?others?( \w+)?|autres?", answer, re.IGNORECASE) is not None


def is_yes(answer: str) -> bool:
    """Such an answer goes without saying: "Has children" is enough."""
    return answer.casefold() in ("yes", "oui", "true")


def is_no(answer: str) -> bool:
    return answer.casefold() in ("no", "non", "false")


def is_denial(answer: str) -> bool:
    """As "Do not ban" is, and "Disapprove" is not."""
    return re.search(r"\b(not?|non|false|pas|never)\b|n['’]t\b", answer, re.IGNORECASE) is not None


def is_frequency(answer: str) -> bool:
    """One that can stand before an English verb."""
    words = r"(almost )?(never|always)|rarely|seldom|sometimes|occasionally|(very )?often|usually|regularly|frequently"
    return re.fullmatch(words, answer, re.IGNORECASE) is not None


def leads_with_last(first: str, last: str) -> bool | None:
    """Whether the last of a scale's two ends is the one to quote. None where their words do not say."""
    if is_negative(first) != is_negative(last):
        return is_negative(first)
    numbers = [int(found[0].replace("−", "-")) for it in (first, last) if (found := _NUMBER.match(it))]
    return numbers[1] > numbers[0] if len(numbers) == 2 else None
