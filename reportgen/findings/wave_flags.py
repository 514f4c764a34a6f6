"""The flags that say whether waves can be compared."""

import json
from collections.abc import Iterator

from reportgen.analysis.results import Results
from reportgen.findings.model import Flag, Severity
from reportgen.findings.names import Names
from reportgen.message import message

_MOST_LISTED = 6


def _questionnaire(results: Results, names: Names) -> Iterator[Flag]:
    skipped = results.comparison.not_compared if results.comparison else []
    for code in ("new", "vanished"):
        mismatches = [it for it in results.mismatches if getattr(it, code)]
        sentences, subjects = [], []
        for index, mismatch in enumerate(mismatches):
            answers = getattr(mismatch, code)
            subjects += [mismatch.variable, *answers]
            if index >= _MOST_LISTED:
                continue
            question = names.in_sentence(mismatch.variable)
            sentences.append(
                message(f"flag.{code}", count=len(answers), answers=answers, question=question, waves=mismatch.waves)
            )
            for new, old in mismatch.renamed.items():
                pair = ", ".join(f"{_typed(code)}: {_typed(old)}" for code in (old, new))
                line = f"columns: {{{_typed(mismatch.variable)}: {{answers: {{{pair}}}}}}}"
                sentences.append(message("flag.renamed", new=new, old=old, line=line))
        if mismatches:
            more = [message("flag.mismatch.more", count=len(mismatches) - _MOST_LISTED)] * (
                len(mismatches) > _MOST_LISTED
            )
            severity: Severity = "serious" if any(it.variable in skipped for it in mismatches) else "warning"
            advice = message(f"flag.{code}.advice")
            yield Flag(f"{code}_category", severity, list(dict.fromkeys(subjects)), [*sentences, *more, advice])


def _typed(text: str) -> str:
    """As it must be typed in a spec."""
    return text if text.replace("_", "").replace(" ", "").isalnum() else json.dumps(text, ensure_ascii=False)


def _axis_drift(results: Results, names: Names) -> Iterator[Flag]:
    if (drift := results.drift) and drift.drifted:
        worst = min((it for it in drift.matches if it.drifted), key=lambda it: it.fit)
        sentence = (
            message("flag.drift.lost", wave=drift.wave)
            if drift.structure_lost
            else message("flag.drift", count=len(drift.drifted), axes=drift.drifted, wave=drift.wave, r=worst.fit)
        )
        subjects = [f"axis {axis}" for axis in drift.drifted]
        yield Flag("axis_drift", "serious", subjects, [sentence, message("flag.drift.advice")])


def _response_shift(results: Results, names: Names) -> Iterator[Flag]:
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


WAVE_CHECKS = (_questionnaire, _axis_drift, _response_shift)
