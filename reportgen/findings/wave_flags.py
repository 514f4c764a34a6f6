"""The flags that say whether waves can be compared."""

import json
from collections.abc import Iterator

from reportgen.analysis.results import Results
from reportgen.findings.model import Flag, Severity
from reportgen.findings.names import Names
from reportgen.text.message import Message, message

_MOST_LISTED = 6


def questionnaire(results: Results, names: Names) -> Iterator[Flag]:
    skipped = results.comparison.not_compared if results.comparison else []
    # A reference made of all the waves has every answer, so the latest wave is set against the one before.
    has_reference = results.structure.reference or results.data.from_baseline
    for kind in ("new", "vanished"):
        dropped = _dropped(results) if kind == "vanished" else []
        if not (mismatches := [it for it in results.mismatches if getattr(it, kind)]) and not dropped:
            continue
        key, sentences = f"flag.{kind}" if has_reference else f"flag.{kind}.previous", []
        for it in mismatches[:_MOST_LISTED]:
            answers, question = getattr(it, kind), names.in_sentence(it.variable)
            sentences.append(message(key, count=len(answers), answers=answers, question=question, waves=it.waves[kind]))
            sentences += [_renaming(it.variable, new, old) for new, old in it.renamed.items()]
        if len(mismatches) > _MOST_LISTED:
            sentences.append(message("flag.mismatch.more", count=len(mismatches) - _MOST_LISTED))
        ratings = results.structure.model.coding.ratings
        is_placed = all(
            it.variable in ratings and {*it.new} <= {*ratings[it.variable].column.scale} for it in mismatches
        )
        sentences += [message("flag.new.previous.advice" if kind == "new" and is_placed else f"{key}.advice")] * bool(
            mismatches
        )
        if dropped:
            sentences.append(
                message("flag.dropped", count=len(dropped), variables=list(map(names.in_sentence, dropped)))
            )
        severity: Severity = "serious" if any(it.variable in skipped for it in mismatches) else "warning"
        subjects = [name for it in mismatches for name in (it.variable, *getattr(it, kind))]
        yield Flag(f"{kind}_category", severity, list(dict.fromkeys([*subjects, *dropped])), sentences)


def _dropped(results: Results) -> list[str]:
    """The questions of the axes that the latest wave has just stopped asking."""
    skipped, measures = results.comparison.not_asked if results.comparison else [], results.description.measures
    active = [it.name for it in results.structure.model.coding.variables]
    return [name for name in active if name in skipped and not (name in measures and measures[name].n)]


def _renaming(variable: str, new: str, old: str) -> Message:
    pair = ", ".join(f"{_typed(code)}: {_typed(old)}" for code in (old, new))
    return message("flag.renamed", new=new, old=old, line=f"columns: {{{_typed(variable)}: {{answers: {{{pair}}}}}}}")


def _typed(text: str) -> str:
    """As it must be typed in a spec."""
    return text if text.replace("_", "").replace(" ", "").isalnum() else json.dumps(text, ensure_ascii=False)


def axis_drift(results: Results, names: Names) -> Iterator[Flag]:
    if (drift := results.drift) and drift.drifted:
        worst = min((it for it in drift.matches if it.drifted), key=lambda it: it.fit)
        sentence = (
            message("flag.drift.lost", wave=drift.wave)
            if drift.structure_lost
            else message("flag.drift", count=len(drift.drifted), axes=drift.drifted, wave=drift.wave, r=worst.fit)
        )
        subjects = [f"axis {axis}" for axis in drift.drifted]
        yield Flag("axis_drift", "serious", subjects, [sentence, message("flag.drift.advice")])


def response_shift(results: Results, names: Names) -> Iterator[Flag]:
    if results.comparison and (shifts := results.comparison.response_shifts):
        worst = max(shifts, key=lambda it: abs(it.difference))
        variable = names.in_sentence(worst.variable or "")
        sentence = message(
            "flag.response_shift", count=len(shifts), variable=variable, before=worst.before, after=worst.after
        )
        yield Flag(
            "response_shift",
            "warning",
            [it.variable or "" for it in shifts],
            [sentence, message("flag.response_shift.advice")],
        )
