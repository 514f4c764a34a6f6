"""The answers of a nominal column: which cells are the same answer, what it is called, and where it comes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product

from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table.infer.missing_codes import BLANK_WORDS
from reportgen.table.notation import answer_key, code_text
from reportgen.table.order import natural_key
from reportgen.table.plan.variable import TypedValues, Variable
from reportgen.table.wording import is_no_opinion, is_non_use, is_not_asked
from reportgen.text.bands import band_order
from reportgen.text.refusal import Refusal, nearest, suggest

_COMMON = 0.05


@dataclass(frozen=True)
class Spelling:
    """One way in which the cells write an answer."""

    code: str
    shown: str
    """The file's label for the code, or else the code."""
    count: int


@dataclass(frozen=True)
class Answers:
    levels: tuple[str, ...]
    level_of: dict[Spelling, str]
    """Empty for an answer that `answers` makes a blank."""
    label_of: Callable[[Spelling], str]
    """The same for any spelling, whether or not a row has it."""
    offered: dict[Spelling, str]
    """The answers that the spec, the file's labels or the baseline declare, in that order."""
    passive: tuple[str, ...] = ()
    declared: frozenset[str] = frozenset()
    """The levels that the spec names."""
    respelt: bool = False
    """Whether answers that differ by case or a final full stop were merged."""

    def named_by(self, typed: str) -> list[str]:
        """The labels that a value in the spec stands for: as a label or, failing that, as a code."""
        value = TypedValues([typed])
        labels = [(one, label) for one, label in (self.offered | self.level_of).items() if label]
        found = [label for _, label in labels if value.find(label) is not None]
        found = found or [label for one, label in labels if value.find(one.code) or value.find(one.shown)]
        return list(dict.fromkeys(found))


def misspelling_of(typed: str, known: Iterable[str]) -> str | None:
    """Stricter than a suggestion: "dissatisfied" is no misspelling of "satisfied", nor "35-44" of "25-44"."""
    digits = re.findall(r"\d+", typed)
    alike = (text for text in known if abs(len(text) - len(typed)) <= 1 and re.findall(r"\d+", text) == digits)
    return nearest(typed, alike, cutoff=0.8) if len(typed) > 3 else None


def name_answers(spec: Spec, variable: Variable, spellings: Sequence[Spelling], known: Sequence[str]) -> Answers:
    listed = variable.options.answers or {}
    codes, labels = TypedValues(listed), TypedValues(listed.values())

    def listed_code(one: Spelling) -> str | None:
        found = (name if name in listed else codes.find(name) for name in (one.code, one.shown))
        return next((code for code in found if code is not None), None)

    def listed_label(one: Spelling) -> str | None:
        return labels.find(one.shown) if (code := listed_code(one)) is None else listed[code]

    def label_of(one: Spelling) -> str:
        return names.get(answer_key(one.shown), code_text(one.shown)) if (label := listed_label(one)) is None else label

    unlisted: dict[str, Counter[str]] = {}
    for one in spellings:
        if listed_label(one) is None:
            unlisted.setdefault(answer_key(one.shown), Counter())[code_text(one.shown)] += one.count
    declared = frozenset(label for label in map(listed_label, spellings) if label is not None)
    names = {key: _commonest(counts) for key, counts in unlisted.items()}
    if not known:
        used = set(map(listed_code, spellings))
        answered = sum(one.count for one in spellings)
        shares = {names[key]: counts.total() / max(answered, 1) for key, counts in unlisted.items()}
        _check_listed(spec, variable, [code for code in listed if code not in used], shares, declared)
    names |= {answer_key(level): level for level in known}
    level_of = {one: label_of(one) for one in spellings}
    pairs = [*((code, code) for code in listed), *variable.field.value_labels.items(), *zip(known, known, strict=True)]
    offered = [Spelling(*pair, 0) for pair in pairs if all(variable.missing.find(name) is None for name in pair)]
    order = [*listed.values(), *variable.field.value_labels.values()]
    order = order or band_order(set(level_of.values()) - {""})
    ranks = {fold(label): rank for rank, label in reversed(list(enumerate(order)))}
    levels = sorted(
        set(level_of.values()) - {""}, key=lambda name: (ranks.get(fold(name), len(order)), natural_key(name))
    )
    passive = _passive(spec, variable, level_of, levels)
    respelt = any(len(counts) > 1 for counts in unlisted.values())
    offers = {one: label_of(one) for one in offered}
    return Answers(tuple(levels), level_of, label_of, offers, passive, declared | set(passive), respelt)


def _commonest(counts: Counter[str]) -> str:
    """Ties are broken by the text, not by the order of the rows, and against a spelling in capitals."""
    return min(counts, key=lambda text: (-counts[text], text.isupper(), text))


def _check_listed(
    spec: Spec, variable: Variable, absent: list[str], unlisted: dict[str, float], met: frozenset[str]
) -> None:
    """Waves differ, so a listed answer may be absent, unless an answer that is not listed seems to take its place.

    `unlisted` holds each one's share of the answers.
    """
    key = variable.option_keys.get("answers", ())
    faults = {code: f'Did you mean "{meant}"?' for code in absent if (meant := misspelling_of(code, unlisted))}
    if absent and unlisted and not met and key[1] == variable.name:
        faults = faults or {absent[0]: suggest(absent[0], sorted(unlisted, key=natural_key))}
    points = [it for it, share in unlisted.items() if share >= _COMMON and _may_be_a_point(variable, it)]
    worded = [it for it in absent if any(map(str.isalpha, it))]
    if worded and points and met and variable.declared_ordinal and not faults:
        # Those who gave it would be missing from the scale's nets.
        code, given = max(product(worded, points), key=lambda pair: SequenceMatcher(None, *pair).ratio())
        faults = {code: f'Many gave "{given}", which is not listed. List it under `answers` or `passive`.'}
    if faults:
        raise Refusal(*(spec.problem((*key, code), no_answer(variable, code), fix) for code, fix in faults.items()))


def _may_be_a_point(variable: Variable, answer: str) -> bool:
    is_aside = is_no_opinion(answer) or is_not_asked(answer) or is_non_use(answer) or fold(answer) in BLANK_WORDS
    is_passive = TypedValues(variable.options.passive or ()).find(answer) is not None
    return any(map(str.isalpha, answer)) and not (is_aside or is_passive)


def _passive(spec: Spec, variable: Variable, level_of: dict[Spelling, str], levels: list[str]) -> tuple[str, ...]:
    if not (typed := variable.options.passive):
        return ()
    values = TypedValues(typed)
    found = {(values.find(name), level) for one, level in level_of.items() for name in (one.code, one.shown, level)}
    passive = {level for value, level in found if value is not None}
    met = TypedValues(value for value, _ in found if value is not None)
    for position, value in enumerate(typed):
        if met.find(value) is None and (meant := misspelling_of(value, set(levels) - passive)):
            key = (*variable.option_keys["passive"], position)
            raise Refusal(spec.problem(key, no_answer(variable, value), f'Did you mean "{meant}"?'))
    return tuple(level for level in levels if level in passive)


def no_answer(variable: Variable, answer: str) -> str:
    return f'The column "{variable.name}" has no answer "{answer}".'
