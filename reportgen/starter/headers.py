"""Reads a header as a person would: the question without its number and instructions, and a grid's item."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from reportgen.spec.names import tidy
from reportgen.table.sources.model import Field
from reportgen.text.labels import LONGEST_LABEL, shared_start

_SHORTEST_STEM = 12
_MARKUP = r" - Selected Choice\b| - Response$|</?[a-zA-Z][^<>]*>|[*]+|\$\{[^{}]*\}|\([^()]*https?://[^()]*\)|https?://\S+|(?<!\w)_(?=[^\W\d])|_(?!\w)"
_NUMBER = (
    r"^(\[\w{1,3}\d[\w.-]*\]|[A-Za-z]+\d[\w.-]*?[.)]|Q\d+[\w.]*( -|:)?|\(?\d{1,2}(\.\d+)*[a-z]?(\.?\)| ?\.-?|:| ?-)"
    r"|\d{1,2}(\.\d+)+(?= [A-Z])|[a-z]\))\s+(?!\d)|^\d{1,2}[.)](?=[^\W\d])"
)
_ITEM = re.compile(r"(.*?)\s*(?:\[((?:[^\[\]]|\[[^\[\]]*\])+)\]|\(choice=(.+)\))")
_BEFORE_ITEM = re.compile(r" [-–|] |[?:…][ .|-]*|\.{3} ?|\.[ .|-]+|\.(?=[A-Z])|/(?=[A-Z])")
_INSTRUCTION = (
    r"(please,? |you (can|may) )?(select|choose|check|tick|mark|pick) "
    r"(all|any|one|up to|only|as many|at (most|least)|multiple|the (most|best|one))\b"
    r"|multiple (answers|choices?|selections?|responses)|optional\b|plusieurs (r[ée]ponses|choix)|mehrfach|cochez"
)
# Each is tried in turn.
_IDLE = (
    (rf"[(\[]({_INSTRUCTION})[^()]*[)\]]?|(?<=[?.:]) ?({_INSTRUCTION})[^.?]*\.?", ""),
    (r"^((on|using) an? (\S+ )?scale\b[^?]*?[,:]|in your opinion,?|in general,|overall,) "
     r"(?=(how|what|which|to|do|please|rate)\b)", ""),
    (r"(?<=[\w?]),? \(?on a scale (of|from) \d[^?]*| ?\(\d+ ?(=|-|:|being|is)[^()]*\)", ""),
    (r"^(please,? )?(\w+ ){0,6}(dis)?agree (\w+ ){0,5}statement[:.?] ?(?=\W?\w{1,}.{12})", ""),
    (r"^please,? (state|tell us) (?=wh|how)", ""),
    (r"^(how old are you|quel [âa]ge avez.vous) ?\??$", "Age"),
    (r"^your (?=\w+( \w+)?$)", ""),
    (r'^\(([^()]+)\)$|^["“]([^"“”]+)["”]$', r"\1\2"),
    (r"(?<=\?) ?\d+ ?[-=] .*", ""),
    (r"^((what|which)( \w+){0,4} (best )?(?:describes|fits|defines)|what('s|’s| is| are| was)"
     r"|(please,? )?(select|indicate|specify|enter|choose)) your (?=[^.?]+[.?:]? ?$)([^.?:]+).?", r"\8"),
    (r"^(quel(le)? est votre|¿?cu[aá]l es [st]u|qual (é )?(a |o )?s[eu][ua]) ([^.?:]+?) ?[.?:]?$", r"\5"),
)  # fmt: skip
_WORDY = (
    (r" ?\((e\.? ?g|i\.? ?e|for (example|instance)|such as|includ|ex\b|par ex|z\. ?b)[^()]*\)", ""),
    (r" \([A-Z]{2,6}s?\)", ""),
    (r"^.*[.!]['\"”)]? (?=[A-Z¿](?![^?]*\b(this|that|it|so|above|these|afore\w+)\b)[^.?]{20,}\?)", ""),
    (r"(?<=\?) .+", ""),
    (r", if any,?|^on average, ", ""),
    (r"\b(which|what)(?: one)? of (?:the following|these)\b", r"\1"),
    (
        r"^(how (would|do) you (rate|describe)|please,? rate|please,? indicate) "
        r"(?!(the )?(following|each))(the |your )?([^?]+)\??",
        r"\7",
    ),
)


class Header(NamedTuple):
    stem: str
    """The question that it shares with its neighbours, or nothing."""
    own: str


def read_headers(fields: Sequence[Field]) -> list[Header]:
    """For all the columns of a file, in order."""
    texts = ["", *(_cleaned(field.label or field.name) for field in fields), ""]
    return [_split(field, *texts[at : at + 3]) for at, field in enumerate(fields)]


def shortest(text: str) -> str:
    """Without what says nothing and, while it is too long for a page, without what says least."""
    for at, (pattern, kept) in enumerate((*_IDLE, *_WORDY)):
        if at < len(_IDLE) or len(text) > LONGEST_LABEL:
            # Only the search for a new sentence needs to see capitals.
            text = tidy(re.sub(pattern if "A-Z" in pattern else f"(?i){pattern}", kept, text)).strip(" :-–") or text
    text = text.removesuffix(".") if text.count(".") == 1 else text
    return text[0].upper() + text[1:] if re.match(r"[^\W\d_]+\b", text) and text.split()[0].islower() else text


def _cleaned(text: str) -> str:
    if " " not in text:
        return _spelt_out(text)
    text = re.sub(r"\[([^\[\]]+)\]\(http\S+?\)", r"\1", html.unescape(text))
    text = tidy(re.sub(_MARKUP, lambda found: " " * found[0].startswith("<"), text))
    return re.sub(_NUMBER, "", text) or text


def _spelt_out(name: str) -> str:
    """A name such as `years_in_job` or `yearsInJob`. A code such as `Q5_1` stays as it is."""
    # Kobo and ODK put the names of its groups before that of a question.
    name = re.sub(r"^(group_\w+[./])+(?=\w)|^(\w+/)+(?=\w+_)", "", name)
    text = tidy(re.sub(r"_+|(?<=[a-z])\.+(?=[A-Za-z]|$)|(?<=\w[a-z])(?=[A-Z][a-z])", " ", name))
    if len(re.findall(r"\b[A-Z]?[a-z]{2,}\b", text)) < 2 or not re.search("[a-z]{4}", text):
        return name
    return re.sub(r"(?<= )[A-Z](?=[a-z])", lambda found: found[0].lower(), re.sub(r"^\d+[a-z]? ", "", text))


def _split(field: Field, before: str, text: str, after: str) -> Header:
    if (found := _ITEM.fullmatch(text)) and " " in text:
        return Header(found[1], tidy(found[2] or found[3]))
    item = field.name.removeprefix(field.question).lstrip(" -/._:")
    if field.question and not field.label and item and item != field.name:
        return Header(_cleaned(field.question), _cleaned(item))
    shared = max((len(shared_start([text, other])) for other in (before, after) if other != text), default=0)
    cuts = [
        cut for cut in _BEFORE_ITEM.finditer(text) if _SHORTEST_STEM <= cut.end() <= shared and cut.end() < len(text)
    ]
    cuts = [cut for cut in cuts if not re.fullmatch(rf"(?i)({_INSTRUCTION})[\w ]*\W*", text[cut.end() :])]
    if cuts := [cut for cut in cuts if text.count("(", 0, cut.end()) == text.count(")", 0, cut.end())]:
        # A dash is the surest mark, and the item may itself start with a sentence.
        cut = next((cut for cut in cuts if cut[0].strip() in "-–"), cuts[-1])
        return Header(text[: cut.end()].rstrip(" -–/.|"), text[cut.end() :])
    # Alchemer puts the item first.
    item, _, question = text.partition(":")
    is_shared = (
        len(question) > _SHORTEST_STEM
        and question[0] != " "
        and (before.endswith(question) or after.endswith(question))
    )
    return Header(question, item) if is_shared else Header("", text)
