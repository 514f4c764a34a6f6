"""Puts a question's answers in order by their words, which `templates/scale_words.yaml` lists."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial
from typing import Any

from reportgen.spec.names import words
from reportgen.text.resources import TEMPLATES, read_yaml
from reportgen.text.spelling import plain

_DEGREES = "very|extremely|somewhat|strongly|not at all|slightly|tres|pas du tout|sehr|muy|muito|molto"
_YES_OR_NO = "yes|no|y|n|oui|non|ja|nein|si|sim|nao|true|false|(un)?checked|(not )?selected"
_LOW_END = (
    r"\b(not?|never|none|nothing|dis\w+|un\w+|low(est)?|poor|bad|worst|least|little|pas|jamais|nicht|nada|nunca)\b"
)
_OPPOSITE = "un|dis|in|im|ir|non-?"
_MOST_POINTS = 12


@cache
def _words() -> dict[str, Any]:
    return dict(read_yaml(TEMPLATES / "scale_words.yaml"))


def _any_of(key: str) -> str:
    return "|".join(_words()[key])


def _graded(yes: str, no: str) -> list[str]:
    """The steps around a word and its opposite, such as "clear" and "unclear"."""
    yes, no = f"({yes})", f"({no})"
    full, strong = (
        "(completely|totally|extremely|entirely|fully|absolutely|definitely)",
        "(strongly|very|highly|really)",
    )
    mild, slight = (
        "(somewhat|rather|tend to|partly|partially|more or less|probably)",
        "(slightly|a (little( bit)?|bit)|mildly)",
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
    above += [f"{full}( {yes})?|{yes} {full}|very strongly {yes}|critical|essential"]
    return [*below, _words()["neutral"], *above]


def _graded_french(adjective: str, opposite: str) -> list[str]:
    yes, no = (rf"{word}(e|\(e\)|[.·]e)?" for word in (adjective, opposite))
    strong, mild = "(tout a fait|totalement|entierement|completement|fortement|extremement|tres)", "(plutot|assez)"
    below = [f"pas du tout {yes}|pas {yes} du tout|{strong} {no}", f"pas {yes}|{no}", f"peu {yes}"]
    below += [f"{mild} (pas {yes}|{no})", f"{_words()['neutral']}|moyennement {yes}"]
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
    below += [f"{_words()['neutral']}|medi[oa]|mittel|(massig|mittelmassig|moderadamente|medianamente) {yes}"]
    return [*below, f"{mild} {yes}|{yes} {mild}", yes, f"{strong} {yes}|{yes} {strong}"]


def is_no_opinion(answer: str) -> bool:
    """Also two at once, as in "Don't know/Refused"."""
    one, second = _any_of("opt_outs"), _any_of("second_opt_outs")
    is_one = re.fullmatch(rf"({one})( ?(/|,| or |-) ?({one}|{second}))*", _plain(answer)) is not None
    return is_one or answer.endswith("(N/A)")


def is_not_asked(answer: str) -> bool:
    return re.fullmatch(_any_of("not_asked"), _plain(answer)) is not None


def is_non_use(answer: str) -> bool:
    """Such as "I have not used it"."""
    return re.fullmatch(_any_of("non_use"), _plain(answer)) is not None


def is_low_end(answer: str) -> bool:
    return re.search(_LOW_END, _plain(answer)) is not None


def is_yes_or_no(answer: str) -> bool:
    return re.fullmatch(_YES_OR_NO, _plain(answer)) is not None


def are_stock_answers(answers: Collection[str]) -> bool:
    """Whether most are a yes, a no, an opt-out or a point of some scale, as opposed to people's own words."""
    others = [answer for answer in answers if not (is_yes_or_no(answer) or is_no_opinion(answer))]
    return len(answers) <= _MOST_POINTS and (2 * len(others) <= len(answers) or scale_order(others) is not None)


def is_stock_step(answer: str, others: Collection[str]) -> bool:
    """Whether it has no words but those of scales and of these other answers. "Rarely, since I left Leeds" has."""
    known = set(words(" ".join(others)).split())
    own = (
        {word for word in words(answer).split() if not (word.isdigit() and len(word) < 3)} - known - _scale_vocabulary()
    )
    closed = (tuple(step.replace(".*", "") for step in scale) for scale in _known_scales())
    is_opposite = all(re.sub(f"^({_OPPOSITE})", "", word) in known for word in own)
    return is_opposite or any(_step(scale, plain(answer)) is not None for scale in closed)


@cache
def _scale_vocabulary() -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", f"{_known_scales()} {_words()} times it is am this"))


def topic_of(highest: str) -> str | None:
    """What a scale measures, such as Satisfaction, from its highest answer."""
    topics = _words()["topics"].items()
    found = (topic for word, topic in topics if re.search(rf"\b({word})\b", _plain(highest)))
    return None if is_low_end(highest) else next(found, None)


def scale_order(answers: Collection[str]) -> list[str] | None:
    """From low to high, where all the answers are steps of one scale."""
    if not 2 <= len(answers) <= _MOST_POINTS:
        return None
    texts = {answer: _plain(answer) for answer in answers}
    orders = (_ranked(reading, place) for reading in _readings(texts) for place in _scales(reading.values()))
    return next(filter(None, orders), None) or (_ranked(texts, _degree) if _share_a_word(texts.values()) else None)


def _ranked(texts: Mapping[str, str], place: Callable[[str], float | None]) -> list[str] | None:
    places: dict[float, str] = {}
    for answer, text in texts.items():
        # Between two answers of one step, any order would be a guess.
        if (found := place(text)) is None or found in places:
            return None
        places[found] = answer
    return [places[found] for found in sorted(places)]


def _readings(texts: dict[str, str]) -> Iterator[dict[str, str]]:
    """As written; without the opening of "Yes, very rude"; in each language of "Bon / Good"; without what explains an
    answer, as in "Rarely, if at all"; and without the words that all end with."""
    bare = {one: re.sub("^(yes, |no, |i am |i )| about (it|this)$", "", text) for one, text in texts.items()}
    sides = ({one: re.split(" ?/ ?", text)[side] for one, text in bare.items()} for side in (0, -1))
    heads = {one: re.split(r" [-–] |[,:;]| ?\(", text)[0] for one, text in bare.items()}
    shared = set.intersection(*(set(text.split()[1:]) for text in texts.values()))
    own = {one: " ".join(word for word in text.split() if word not in shared) for one, text in texts.items()}
    yield from {tuple(reading.values()): reading for reading in (texts, *sides, heads, own)}.values()


def _scales(texts: Collection[str]) -> Iterator[Callable[[str], float | None]]:
    """Each gives an answer's place on one scale."""
    yield from (partial(_step, scale) for scale in _known_scales())
    yield _times_a_year
    yield from (partial(_step, tuple(scale)) for scale in _around_own_word(texts))


@cache
def _known_scales() -> list[tuple[str, ...]]:
    grammars = {"english": _graded, "french": _graded_french, "others": _graded_other}
    graded = (grammars[name](*pair) for name, pairs in _words()["opposites"].items() for pair in pairs)
    return list(map(tuple, (*graded, *_words()["ladders"])))


def _step(scale: tuple[str, ...], text: str) -> float | None:
    found = _steps(scale).fullmatch(text)
    return int(str(found.lastgroup)[1:]) if found else None


@cache
def _steps(scale: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<s{place}>{step})" for place, step in enumerate(scale)))


def _around_own_word(texts: Collection[str]) -> Iterator[list[str]]:
    """Any word makes a scale with "very", "not at all" or "un"."""
    modified = (re.fullmatch(rf"(?:{_DEGREES}) ([a-z ]+)(?:\(e\))?", text) for text in texts)
    found = {one[1] for one in modified if one}
    found.update(word for word in texts if word.isalpha() and {f"un{word}", f"dis{word}", f"in{word}"} & set(texts))
    roots = {re.sub(f"^({_OPPOSITE})", "", word) for word in found} | found
    # The shortest first, or "unsafe" would pass for the word and "safe" for no step.
    for root in sorted(roots, key=lambda word: (len(word), word)):
        yield from (graded(root, f"({_OPPOSITE}){root}") for graded in (_graded, _graded_french, _graded_other))


def _times_a_year(text: str) -> float | None:
    """For a frequency, such as "2-3 times a month" or "Every few weeks"."""
    usual = _words()["frequencies"]
    if (step := 0 if is_non_use(text) else _step(tuple(usual["vague"]), text)) is not None:
        return step / 100

    def found(pattern: str) -> list[str]:
        return [hit[0] for hit in re.finditer(rf"(?<![a-z])({pattern})s?(?![a-z])", text.replace("everyday", "daily"))]

    periods = [rate for word, rate in usual["periods"].items() if found(word)]
    counts = [*map(float, found(r"\d+")), *(count for word, count in usual["counts"].items() if found(word))]
    known = [*usual["periods"], *usual["counts"], *(usual[key] for key in ("times", "every", "below", "above", "idle"))]
    is_known = all(re.fullmatch(f"({'|'.join(known)}|everyday)s?", word) for word in re.findall("[a-z]+", text))
    is_rate = len(periods) > 1 or any(map(found, (usual["times"], usual["every"], r"most|\w+(ly|lich|mente)")))
    if not (periods and is_known and is_rate) or text[-1].isdigit():
        return None
    is_interval = re.search(rf"\b({usual['every']}) \w+\W+\w", text) and not found("time|fois")
    times = 1 / max([*counts, 1]) if is_interval else sum(counts) / len(counts) if counts else 1
    return float(min(periods) * times * (0.8 if found(usual["below"]) else 1.2 if found(usual["above"]) else 1))


def _share_a_word(texts: Collection[str]) -> bool:
    """One of substance. Where answers compare, or have two sides, their degrees do not run one way."""
    if len(texts) < 3 or re.search(r"\b(less|more|worse|better|too|neither|neutral)\b", " ".join(texts)):
        return False
    uses = Counter(
        word for text in texts for word in set(re.findall(r"[a-z]{3,}", text.replace("s ", " ").rstrip("s")))
    )
    return any(count == len(texts) and word not in ("the", "and", "for", "yes") for word, count in uses.items())


def _degree(text: str) -> float | None:
    """By its first word of degree, the longest where two start together."""
    steps = _words()["degrees"]
    hits = ((place, re.search(rf"\b({step})\b", text)) for place, step in enumerate(steps) if step)
    found = [(hit.start(), -hit.end(), place) for place, hit in hits if hit]
    return min(found)[2] if found else int(steps.index("")) if len(text.split()) <= 3 else None


def _plain(answer: str) -> str:
    """Without the code that some files put before or after a label, nor an emoji."""
    text = re.sub(r"[\s_\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]+", " ", plain(answer).replace("’", "'")).strip(" .!")
    return re.sub(r"^\(?-?\d+ ?[-–.:=)] ?(?=[a-z])|(?<=\w) ?\([^()]{2,}\)$| ?\(-?\d+\)$", "", text)
