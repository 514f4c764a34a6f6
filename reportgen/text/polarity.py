"""Which end of a scale a writer would quote: "agree" and not "disagree". It decides no figure, only which is told."""

import re

_NEGATIVE = re.compile(
    r"\b(dis(agree|satisf|approv|like|trust)\w*|un\w{4,}|in(accurate|adequate|effective|satisf\w+)|not?|never|none|nothing"
    r"|poor\w*|bad\w*|worse|worst|terrible|awful|hardly|oppose\w*|against|low\w*|false|rarely|seldom|difficult|negative"
    r"|bottom|pas|non|jamais|aucune?|mauvaise?|peu|désaccord|mécontente?|défavorable|faible|faux|contre|rarement"
    r"|nicht|nein|nie|schlecht|nunca|nada|desacuerdo|mal[oa])\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\s*[-−]?\d+")


def is_negative(answer: str) -> bool:
    return _NEGATIVE.search(answer) is not None


def is_nothing(answer: str) -> bool:
    """Whether it is the zero of a scale of amounts, as opposed to one of two poles."""
    return re.match(r"(almost )?never|none|not (\w+ )?at all|jamais|pas du tout$", answer, re.IGNORECASE) is not None


def is_yes(answer: str) -> bool:
    """Such an answer goes without saying: "Has children" is enough."""
    return answer.casefold() in ("yes", "oui", "true")


def is_no(answer: str) -> bool:
    return answer.casefold() in ("no", "non", "false")


def leads_with_last(first: str, last: str) -> bool | None:
    """Whether the last of a scale's two ends is the one to quote. None where their words do not say."""
    if is_negative(first) != is_negative(last):
        return is_negative(first)
    numbers = [int(found[0].replace("−", "-")) for it in (first, last) if (found := _NUMBER.match(it))]
    return numbers[1] > numbers[0] if len(numbers) == 2 else None
