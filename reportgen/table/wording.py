"""The usual words of rating scales and opt-outs, to put a question's answers in order."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from reportgen.spec.names import plain

_NEUTRAL = (
    "neutr(al|e|o)|undecided|indifferente?|neither.*|.* nor .*|ni .* ni .*|nem .* nem .*|ne .* ne .*|weder.*|teils.*"
    "|mixed|average|so[- ]so|ok(ay)?|no change|(about )?the same|indeciso"
)


def _graded(yes: str, no: str) -> list[str]:
    """The steps around a word and its opposite, such as "clear" and "unclear"."""
    yes, no = f"({yes})", f"({no})"
    full, strong = (
        "(completely|totally|extremely|entirely|fully|absolutely|definitely)",
        "(strongly|very|highly|really)",
    )
    mild, slight = (
        "(somewhat|rather|tend to|partly|partially|more or less|probably)",
        "(slightly|a (little|bit)|mildly)",
    )
    fair, most = "(moderately|fairly|pretty|reasonably)", "(quite|mostly)"
    below = [f"{full} {no}|{no} {full}|not at all {yes}|not {yes} at all|not at all|very strongly {no}"]
    below += [f"{strong} {no}|{no} ({strong}|a lot)", f"{most} {no}", f"{no}|(do )?not {yes}", f"{fair} {no}"]
    below += [
        f"not (very|so|too|that|really) {yes}|less {yes}",
        f"{mild} {no}|{no} {mild}",
        f"{slight} {no}|{no} {slight}",
    ]
    # Only the ends may say the word, as in "slightly important, moderately, very, extremely important".
    above = [f"{degree}( {yes})?|{yes} {degree}" for degree in (slight, mild, fair)]
    above += [yes, f"{most}( {yes})?", f"{strong}( {yes})?|{yes} ({strong}|a lot)"]
    above += [f"{full}( {yes})?|{yes} {full}|very strongly {yes}"]
    return [*below, _NEUTRAL, *above]


def _graded_french(adjective: str, opposite: str) -> list[str]:
    yes, no = (rf"{word}(e|\(e\)|[.·]e)?" for word in (adjective, opposite))
    strong, mild = "(tout a fait|totalement|entierement|completement|fortement|extremement|tres)", "(plutot|assez)"
    below = [f"pas du tout {yes}|pas {yes} du tout|{strong} {no}", f"pas {yes}|{no}", f"peu {yes}"]
    below += [f"{mild} (pas {yes}|{no})", f"{_NEUTRAL}|moyennement {yes}"]
    return [*below, f"{mild} {yes}", yes, f"{strong} {yes}"]


def _graded_other(yes: str, no: str) -> list[str]:
    """In Spanish, Portuguese, Italian, German and Dutch."""
    strong = "(muy|muito|molto|(total|completa|forte|plena)mente|sehr|voll(kommen)?|helemaal|zeer|sangat)"
    mild = "(algo|parcialmente|bastante|abbastanza|eher|enigszins)"
    below = [
        f"nie|(nada|per niente|(gar|uberhaupt) nicht)( {yes})?",
        f"{strong} {no}|{no} {strong}",
        f"{no}|(nicht|no|nao) {yes}",
    ]
    below += [f"{mild} {no}|{no} {mild}|(poco|pouco|kaum|wenig(er)?|eher nicht) {yes}"]
    below += [f"{_NEUTRAL}|medi[oa]|mittel|(massig|mittelmassig|moderadamente|medianamente) {yes}"]
    return [*below, f"{mild} {yes}|{yes} {mild}", yes, f"{strong} {yes}|{yes} {strong}"]


_OPPOSITES = [
    ("agree", "disagree"), ("easy", "difficult|hard"), ("useful", "useless"), ("positive(ly)?", "negative(ly)?"),
    ("support|favou?r", "oppose"), ("good|well", "bad(ly)?|poor(ly)?"), ("true", "false"), ("high", "low"),
    ("fast", "slow"), ("clean", "dirty"), ("like", "dislike"), ("approve", "disapprove"),
    ("safe", "dangerous"), ("strong", "weak"), ("optimistic", "pessimistic"), ("liberal", "conservative"),
]  # fmt: skip
_LESS, _MORE = "(worse|less|lower)( likely)?", "(better|more|higher)( likely)?"
_TIMES = r"((a )?few|several|a couple( of)?|multiple|many|two or three) (times|days)|twice|more than once"


def _frequencies() -> Iterator[str]:
    yield from ("never|not at all", "almost never", "rarely|seldom|less often", "occasionally")
    for period, adverb in (("year", "yearly|annually"), ("month", "monthly"), ("week", "weekly"), ("day", "daily")):
        each = f"(a|per|each|every) {period}"
        yield f"less than (once {each}|{adverb})|every (few|other|couple of) {period}s?"
        yield f"(almost|nearly) (every ?{period}|{adverb})|most {period}s"
        yield f"once {each} or less"
        yield f"{adverb}|(about |at least )?once {each}|every ?{period}"
        yield f"once or twice {each}"
        yield f"(2|1 ?(-|to) ?[23]) times {each}"
        yield from (f"{first}(\\+| ?(-|to|or) ?\\d| or more)? (times|days) {each}" for first in range(2, 7))
        yield f"({_TIMES}) {each}"


# Each scale lists its steps from low to high, as patterns on text without case or accents.
_SCALES = [
    *(_graded(yes, no) for yes, no in _OPPOSITES),
    *(_graded_french(yes, no) for yes, no in [
        ("d'accord", "en desaccord"), ("satisfait", "(insatisfait|mecontent)"), ("probable", "improbable"),
        ("important", "sans importance"), ("facile", "difficile"), ("utile", "inutile"), ("favorable", "defavorable"),
        ("interesse", "desinteresse"), ("satisfaisant", "insatisfaisant"),
    ]),
    *(_graded_other(yes, no) for yes, no in [
        ("(de acuerdo|concordo|d'accordo|(mee )?eens|setuju)",
         "(en desacuerdo|discordo|in disaccordo|(mee )?oneens|tidak setuju)"),
        ("(satisfech[oa]|satisfeit[oa]|soddisfatt[oa]|zufrieden|tevreden)",
         "(in|un|on)(satisfech[oa]|satisfeit[oa]|soddisfatt[oa]|zufrieden|tevreden)"),
        ("(importante|wichtig|belangrijk)", "(unwichtig|onbelangrijk)"), ("(haufig|oft)", "selten"),
        ("(alt[oa]|hoch)", "(baj[oa]|baix[oa]|bass[oa]|niedrig)"),
    ]),
    [f"(stimme|trifft) {step}zu" + f"|{_NEUTRAL}" * ("weder" in step) for step in (
        "(gar|uberhaupt) nicht ", "nicht ", "eher nicht ", "(teilweise|weder.*) ", "eher ", "",
        "(voll|vollig|vollstandig|voll und ganz) ")],
    ["never|none of the time", "almost never|very rarely|hardly ever", "rarely|seldom|a little of the time",
     "occasionally|once in a while", "sometimes|some of the time", "about half (of )?the time", "fairly often",
     "often|frequently|regularly", "usually", "very (often|frequently)", "most of the time|almost always",
     "always|all (of )?the time"],
    list(_frequencies()),
    ["not at all", "several days", "more than half( of)? the days", "nearly every ?day"],
    ["terrible|very (poor|bad)", "poor|bad", "below average",
     "(only )?fair|average|neutral|ok(ay)?|satisfactory|acceptable",
     "above average", "good", "very good|great", "excellent", "outstanding"],
    ["not at all|none( at all)?|nothing( at all)?", "hardly any|(very|not|not too) (little|much)|not (very|really)",
     "(only )?a little( bit)?|slightly|little", "somewhat|(only )?some", "moderately|a (moderate|fair) amount|fairly",
     "quite( a (bit|lot))?|much|considerably", "a lot|very( much)?", "a great deal|extremely|completely"],
    ["none", "very (low|small|mild)", "low|small|mild|minor", "medium|mid(dle)?|moderate|average",
     "high|large|severe|major", "very (high|large|severe)"],
    ["definitely not?", "probably not?", "might or might not|maybe|possibly", "probably( yes)?", "definitely( yes)?"],
    ["(far|much) too little", "too little", "about right", "too much", "(far|much) too much"],
    [f"(much|a lot) {_LESS}", _LESS, f"(somewhat|slightly|a little) {_LESS}", _NEUTRAL,
     f"(somewhat|slightly|a little) {_MORE}", _MORE, f"(much|a lot) {_MORE}"],
    ["jamais|nunca|nie(mals)?|mai", "presque jamais|tres rarement|casi nunca|quase nunca",
     "rarement|raramente|rara vez|selten",
     "parfois|de temps en temps|occasionnellement|(a|algunas) veces|as vezes|manchmal|gelegentlich|a volte",
     "assez souvent", "souvent|regulierement|a menudo|fre[cq]uentemente|oft|haufig|spesso",
     "tres souvent|sehr (oft|haufig)", "presque toujours|casi siempre|quase sempre",
     "toujours|tous les jours|si?empre|immer"],
    ["tres (mauvaise?|mal)|muy mal[oa]|sehr schlecht|pessim[oa]", "mauvaise?|mal[oa]?|mediocre|schlecht|ruim",
     "moyen(ne)?|passable|regular|mittel", "assez (bon(ne)?|bien)", "bon(ne)?|bien|buen[oa]|gut|bom|boa",
     "tres (bon(ne)?|bien)|muy buen[oa]|sehr gut|muito bo[ma]", "excell?ente?|otim[oa]"],
    ["(non, )?pas du tout", "peu|(non, )?plutot (non|pas)", "un peu", "moyennement", "assez|plutot oui|oui, plutot",
     "beaucoup", "enormement|(oui, )?tout a fait"],
    ["tres faible", "faible", "moyen(ne)?", "elevee?|forte?", "tres (elevee?|forte?)"],
]  # fmt: skip
_DEGREES = "very|extremely|somewhat|strongly|not at all|slightly|tres|pas du tout|sehr|muy|muito|molto"
_YES_OR_NO = "yes|no|y|n|oui|non|ja|nein|si|sim|nao|true|false|(un)?checked|(not )?selected"
_OPT_OUT = (
    r"(i )?(don'?t|do not) (know|recall|remember)|dk|(i'm |i am )?(not sure|unsure)|no (opinion|answer|response)"
    r"|refus(ed|al)?"
    r"|(i'd |i would |i )?(prefer|rather|choose) not( to)? (\w+)|declined?( to \w+)?"
    r"|n/?a|n\.a|(i )?prefer to keep .*|(i )?(don'?t|do not) (want|wish) to (say|answer|disclose)|no idea"
    r"|not applicable|does(n't| not) apply( to me)?|can'?t (say|choose)|cannot (say|judge)"
    r"|(je )?ne (sais|sait) pas|nsp|ne se prononce pas|sans (opinion|avis|objet|reponse)|non concernee?"
    r"|(ich )?weiss (es )?nicht|keine (angabe|antwort)|mochte ich nicht \w+|no (lo )?(se|sabe|recuerdo|contesta"
    r"|responde|aplica)|ns ?/ ?nc"
    r"|nao (sei|sabe"
    r"|se aplica)"
    r"|prefiero no \w+|prefiro nao \w+|non so|weet (ik )?niet"
)
_NOT_ASKED = (
    r"inap(plicable|\b.*)|iap|not (asked|shown|in universe)|(legitimate |valid )?skip(ped)?( on web)?|(system )?missing"
)
_LOW_END = (
    r"\b(not?|never|none|nothing|dis\w+|un\w+|low(est)?|poor|bad|worst|least|little|pas|jamais|nicht|nada|nunca)\b"
)


def is_no_opinion(answer: str) -> bool:
    """Also two at once, as in "Don't know/Refused"."""
    is_one = re.fullmatch(rf"({_OPT_OUT})( ?(/|,|or|-) ?({_OPT_OUT}))*", _plain(answer)) is not None
    return is_one or answer.endswith("(N/A)")


def is_not_asked(answer: str) -> bool:
    return re.fullmatch(_NOT_ASKED, _plain(answer)) is not None


def is_low_end(answer: str) -> bool:
    return re.search(_LOW_END, _plain(answer)) is not None


def is_yes_or_no(answer: str) -> bool:
    return re.fullmatch(_YES_OR_NO, _plain(answer)) is not None


def are_stock_answers(answers: Collection[str]) -> bool:
    """Whether most are a yes, a no, an opt-out or a point of some scale, as opposed to people's own words."""
    others = [answer for answer in answers if not (is_yes_or_no(answer) or is_no_opinion(answer))]
    return len(answers) <= 12 and (2 * len(others) <= len(answers) or scale_order(others) is not None)


def scale_order(answers: Collection[str]) -> list[str] | None:
    """From low to high, where all the answers are steps of one scale."""
    texts = {answer: _plain(answer) for answer in answers}
    if order := _on_one_scale(texts):
        return order
    # As in "Yes, very rude" and "I agree", or in two languages, as in "Bon / Good".
    sides = {
        answer: re.split(" ?/ ?", re.sub("^(yes, |no, |i am |i )| about (it|this)$", "", text))
        for answer, text in texts.items()
    }
    readings = ({answer: parts[side] for answer, parts in sides.items()} for side in (0, -1))
    return next(filter(None, (_on_one_scale(reading) for reading in readings if reading != texts)), None)


def _on_one_scale(texts: dict[str, str]) -> list[str] | None:
    for scale in (*_SCALES, *_around_own_word(texts.values())) if 2 <= len(texts) <= 12 else ():
        steps = {}
        for answer, text in texts.items():
            if not (found := _steps(tuple(scale)).fullmatch(text)):
                break
            steps[answer] = int(str(found.lastgroup)[1:])
        else:
            # Between two answers of one step, any order would be a guess.
            if len(set(steps.values())) == len(steps):
                return sorted(steps, key=steps.__getitem__)
    return None


@cache
def _steps(scale: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<s{place}>{step})" for place, step in enumerate(scale)))


def _around_own_word(texts: Collection[str]) -> Iterator[list[str]]:
    """Any word makes a scale with "very", "not at all" or "un"."""
    modified = (re.fullmatch(rf"(?:{_DEGREES}) ([a-z ]+)(?:\(e\))?", text) for text in texts)
    found = {one[1] for one in modified if one}
    found.update(word for word in texts if word.isalpha() and {f"un{word}", f"dis{word}", f"in{word}"} & set(texts))
    roots = {re.sub("^(un|dis|in|im|ir|non-?)", "", word) for word in found} | found
    # The shortest first, or "unsafe" would pass for the word and "safe" for no step.
    for root in sorted(roots, key=lambda word: (len(word), word)):
        yield from (
            graded(root, f"(un|dis|in|im|ir|non-?){root}") for graded in (_graded, _graded_french, _graded_other)
        )


def _plain(answer: str) -> str:
    """Without the code that some files put before or after a label."""
    text = plain(answer).replace("’", "'").replace("_", " ").rstrip(".")
    return re.sub(r"^\(?-?\d+ ?[-–.:=)] ?(?=[a-z])|(?<=\w) ?\([^()]{2,}\)$| ?\(-?\d+\)$", "", text)
