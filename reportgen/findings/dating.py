"""Beside news of the latest wave, a figure from the reference must say so."""

from reportgen.analysis.results import Results
from reportgen.findings.names import Names
from reportgen.text.message import Message, message


def dated_text(text: str | Message, results: Results, names: Names) -> Message:
    if wave := results.structure.reference:
        return message("dated.wave", wave=names.wave(wave), text=text)
    # A baseline that pooled its waves does not hold those that came after it.
    return message("dated.baseline" if results.data.from_baseline else "dated.all", text=text)


def needs_date(results: Results) -> bool:
    return len(results.waves) > 1 or bool(results.data.from_baseline and results.withheld_waves)
