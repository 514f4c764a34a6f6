"""The points of an ordinal column's scale, the answers of an NPS question, and nets."""

import re
from collections.abc import Collection, Sequence

from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.infer.answers import Answers, Spelling, no_answer
from reportgen.table.infer.entries import Entries, Entry
from reportgen.table.notation import BLANKS, read_number
from reportgen.table.order import natural_key
from reportgen.table.plan.variable import TypedValues, Variable
from reportgen.text.bands import band_order
from reportgen.text.refusal import Refusal, suggest

_MOST_WRITTEN_IN = 0.1
_NPS_POINTS = tuple(map(str, range(11)))
# A number alone, or with the words of an end: "10 - Extremely likely", "Not at all likely (0)".
_NPS_ANSWER = re.compile(r"([0-9]{1,2})(?:[.,]0+)?(?:\W+[^\W\d]\D*)?|[^\W\d]\D*[ (:=]([0-9]{1,2})\)?")


def answer_order(variable: Variable, answers: Answers, suspects: Collection[str]) -> list[str]:
    """The answers whose place is known, passive or not: those declared, and numbers that fit among their codes."""
    listed = variable.options.answers or {}
    codes: dict[str, float | None] = {}
    for one, label in answers.offered.items():
        if label and one.code in (listed or variable.field.value_labels):
            codes.setdefault(label, _number(one.code))
    seen = {*answers.levels, *(level for column in variable.known for level in column.levels)}
    others = sorted(seen.difference(codes, suspects), key=natural_key)
    passive = _passive(variable, answers)
    declared = [code for label, code in codes.items() if label not in passive]
    if not declared:
        numbered = band_order(others) or [level for level in others if re.match(r"[-+]?[0-9]", level)]
        return [*(numbered or others), *codes]
    rising = sorted(code for code in declared if code is not None)
    if declared != rising:
        return list(codes)
    # A scale may be labelled at its ends only.
    places = {label: code for label, code in codes.items() if code is not None and label not in passive}
    for one, label in answers.level_of.items():
        if (
            label in others
            and (code := _number(one.code)) is not None
            and (not listed or rising[0] < code < rising[-1])
        ):
            places[label] = code
    return list(codes) if len(places) == len(declared) else sorted(places, key=places.__getitem__)


def without_passive(variable: Variable, answers: Answers, order: Sequence[str]) -> tuple[str, ...]:
    passive = _passive(variable, answers)
    return tuple(label for label in order if label not in passive)


def check_scorable(spec: Spec, entries: Entries, answers: Answers, scale: tuple[str, ...]) -> None:
    """The order of the alphabet must not pass for a score."""
    variable = entries.variable
    if variable.known:
        return
    if len(scale) > 2 and not (answers.offered or band_order(scale) or any(map(str.isdigit, scale[0][:2]))):
        cause = f'"{variable.name}" is scored in the order of its answers, and nothing gives that order.'
        raise Refusal(spec.problem(variable.key, cause, "List them under `answers`, from the lowest to the highest."))
    placed = {*scale, *answers.passive, ""}
    labels = {entry: answers.level_of[entry.spelling] for entry in entries.answers}
    unplaced = [entry for entry, label in labels.items() if label not in placed and fold(label) not in BLANKS]
    if unplaced and not _are_write_ins(unplaced, entries):
        remedy = "List it under `answers` if it is a point of the scale, or else under `passive` or `missing_codes`."
        raise Refusal(entries.first(unplaced).problem("has no place on the scale that scores this column.", remedy))


def _are_write_ins(unplaced: Sequence[Entry], entries: Entries) -> bool:
    """A few people's own words cannot be listed in a spec without quoting them."""
    is_small = sum(entry.count for entry in unplaced) <= _MOST_WRITTEN_IN * sum(one.count for one in entries.answers)
    return is_small and all(entry.count < limits.FEW_PEOPLE and not (entry.number or entry.label) for entry in unplaced)


def nps_answers(entries: Entries) -> Answers:
    """A label's number comes before the code, since some tools store 0 to 10 as 1 to 11."""
    listed = entries.variable.options.answers or {}
    codes = TypedValues(listed)

    def point(one: Spelling) -> str | None:
        relabelled = listed.get(codes.find(one.code) or codes.find(one.shown) or "")
        if relabelled == "" or fold(one.code) in BLANKS:
            return ""
        found = next(filter(None, map(_NPS_ANSWER.fullmatch, (relabelled or "", one.shown, one.code))), None)
        return label if found and (label := str(int(found[1] or found[2]))) in _NPS_POINTS else None

    if faulty := [entry for entry in entries.answers if point(entry.spelling) is None]:
        remedy = "Correct it, or list it under `missing_codes`."
        raise Refusal(entries.first(faulty).problem("is not a whole number from 0 to 10, as NPS needs.", remedy))
    level_of = {entry.spelling: point(entry.spelling) or "" for entry in entries.answers}
    offered = {Spelling(label, label, 0): label for label in _NPS_POINTS}
    return Answers(_NPS_POINTS, level_of, lambda one: point(one) or "", offered, declared=frozenset(_NPS_POINTS))


def nets_of(spec: Spec, variable: Variable, answers: Answers) -> dict[str, tuple[str, ...]]:
    """A column that nobody answered cannot show which answers exist, so its nets are taken as typed."""
    possible = [label for label in dict.fromkeys([*answers.levels, *answers.offered.values()]) if label]
    nets, problems = {}, []
    for name, members in variable.options.nets.items():
        key = (*variable.option_keys["nets"], name)
        if fold(name) in map(fold, possible):
            cause = f'The net "{name}" is named like an answer of "{variable.name}".'
            problems.append(spec.problem(key, cause, "Give the net another name."))
        found = {typed: answers.named_by(typed) for typed in members}
        for typed in (typed for typed, labels in found.items() if possible and not labels):
            remedy = f"{suggest(typed, possible)} If it was offered and nobody gave it, list it under `answers`."
            problems.append(spec.problem((*key, members.index(typed)), no_answer(variable, typed), remedy))
        nets[name] = tuple(dict.fromkeys(label for typed, labels in found.items() for label in labels or [typed]))
    if problems:
        raise Refusal(*problems)
    return nets


def _passive(variable: Variable, answers: Answers) -> set[str]:
    """With the passive answers that nobody gave."""
    return {*answers.passive, *(label for typed in variable.options.passive for label in answers.named_by(typed))}


def _number(code: str) -> float | None:
    number = read_number(code)
    return number.value if number else None
