"""The usual rating scales in English and French, to put a question's answers in order."""

import re
from collections.abc import Collection

from reportgen.spec.names import plain


def _graded(english: str, opposite: str) -> list[str]:
    strong, mild = "(strongly|completely|totally|extremely|very)", "(somewhat|slightly|fairly|quite|rather|tend to)"
    middle = f"neutral|undecided|neither.*|({english}|{opposite}) nor .*"
    below = [f"{strong} {opposite}|{opposite} {strong}|not at all {english}|not {english} at all", opposite]
    below += [f"not (very|so) {english}|not {english}", f"{mild} {opposite}", middle]
    above = [f"slightly {english}", f"({mild}|moderately) {english}", english]
    return [*below, *above, f"very {english}", f"{strong} {english}|{english} {strong}"]


def _graded_french(adjective: str, opposite: str) -> list[str]:
    yes, no = (rf"{word}(e|\(e\)|\.e)?" for word in (adjective, opposite))
    strong, mild = "(tout a fait|totalement|entierement|completement|fortement|extremement|tres)", "(plutot|assez)"
    below = [f"pas du tout {yes}|pas {yes} du tout|{strong} {no}", f"pas {yes}|{no}", f"peu {yes}"]
    below += [f"{mild} (pas {yes}|{no})", f"neutre|ni .* ni .*|moyennement {yes}"]
    return [*below, f"{mild} {yes}", yes, f"{strong} {yes}"]


# Each scale lists its steps from low to high, as patterns on text without case or accents.
_SCALES = [
    *(_graded(yes, no) for yes, no in [
        ("agree", "disagree"), ("satisfied", "(dis|un)satisfied"), ("likely", "unlikely"), ("important", "unimportant"),
        ("easy", "difficult"), ("happy", "unhappy"), ("useful", "useless"), ("interested", "uninterested"),
        ("confident", "unconfident"), ("concerned", "unconcerned"), ("positive", "negative"), ("support", "oppose"),
    ]),
    *(_graded_french(yes, no) for yes, no in [
        ("d'accord", "en desaccord"), ("satisfait", "(insatisfait|mecontent)"), ("probable", "improbable"),
        ("important", "sans importance"), ("facile", "difficile"), ("utile", "inutile"), ("favorable", "defavorable"),
        ("interesse", "desinteresse"), ("satisfaisant", "insatisfaisant"),
    ]),
    ["never", "almost never|very rarely", "rarely|seldom", "occasionally", "sometimes", "often|frequently", "usually",
     "very often", "most of the time|almost always", "always"],
    ["never", "less often", "yearly|once a year", "monthly|once a month", "weekly|once a week", "daily|every day"],
    ["terrible|very (poor|bad)", "poor|bad", "fair|average|neutral", "good", "very good", "excellent"],
    ["not at all", "(very|not) (little|much)|not very", "a little|slightly", "somewhat|moderately", "quite a bit",
     "a lot|very( much)?", "a great deal|extremely"],
    ["very low", "low", "medium|mid(dle)?|moderate|average", "high", "very high"],
    ["too little", "about right", "too much"],
    ["much worse", "(somewhat )?worse", "(about )?the same", "(somewhat )?better", "much better"],
    ["jamais", "presque jamais|tres rarement", "rarement", "parfois|de temps en temps|occasionnellement",
     "assez souvent", "souvent|regulierement", "tres souvent", "presque toujours", "toujours|tous les jours"],
    ["tres (mauvaise?|mal)", "mauvaise?|mal|mediocre", "moyen(ne)?|passable", "assez (bon(ne)?|bien)", "bon(ne)?|bien",
     "tres (bon(ne)?|bien)", "excellente?"],
    ["(non, )?pas du tout", "peu|(non, )?plutot (non|pas)", "un peu", "moyennement", "assez|plutot oui|oui, plutot",
     "beaucoup", "enormement|(oui, )?tout a fait"],
    ["tres faible", "faible", "moyen(ne)?", "elevee?|forte?", "tres (elevee?|forte?)"],
]  # fmt: skip
_YES_OR_NO = "yes|no|y|n|oui|non|ja|nein|si|true|false|(un)?checked|(not )?selected"
_NO_OPINION = re.compile(
    r"(i )?(don't|dont|do not) know|dk|not sure|unsure|no opinion|no answer|refused|prefer not to (say|answer)|n/?a"
    r"|not applicable|(je )?ne (sais|sait) pas|nsp|ne se prononce pas|sans (opinion|avis|objet)|non concernee?|refus"
)


def is_no_opinion(answer: str) -> bool:
    return _NO_OPINION.fullmatch(_plain(answer)) is not None


def are_stock_answers(answers: Collection[str]) -> bool:
    """Whether most are a yes, a no, an opt-out or a point of some scale, as opposed to people's own words."""
    steps = [_YES_OR_NO, _NO_OPINION.pattern, *(step for scale in _SCALES for step in scale)]
    return 2 * sum(any(re.fullmatch(step, _plain(answer)) for step in steps) for answer in answers) >= len(answers)


def scale_order(answers: Collection[str]) -> list[str] | None:
    """From low to high, where all the answers are steps of one scale."""
    for scale in _SCALES if len(answers) > 2 else ():
        steps = {}
        for answer in answers:
            text = _plain(answer)
            if (step := next((n for n, pattern in enumerate(scale) if re.fullmatch(pattern, text)), None)) is None:
                break
            steps[answer] = step
        else:
            return sorted(answers, key=lambda answer: (steps[answer], answer))
    return None


def _plain(answer: str) -> str:
    return plain(answer).replace("’", "'")
