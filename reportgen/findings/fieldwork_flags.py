"""The flags that say that the fieldwork, and not opinion, weighs on the results."""

from collections.abc import Callable, Iterator

from reportgen.analysis.axes.model import Artefacts
from reportgen.analysis.results import Results
from reportgen.findings.dating import dated_text, needs_date
from reportgen.findings.model import Flag
from reportgen.findings.names import Names
from reportgen.text.message import Message, message


def _in_samples(results: Results, names: Names) -> Iterator[tuple[Artefacts, Callable[[Message], Message]]]:
    """The reference's and the latest wave's, each with what dates a sentence about it."""
    if found := results.structure.artefacts:
        yield found, lambda text: dated_text(text, results, names) if needs_date(results) else text
    if found := results.latest_artefacts:
        yield found, lambda text: message("dated.wave", wave=names.wave(results.waves[-1].wave), text=text)


def nonresponse_axis(results: Results, names: Names) -> Iterator[Flag]:
    found = [(it, dated) for artefacts, dated in _in_samples(results, names) for it in artefacts.nonresponse]
    if found:
        sentences = [dated(message("flag.nonresponse", axis=it.axis, share=it.share)) for it, dated in found]
        axes, skipped = sorted({it.axis for it, _ in found}), results.structure.model.coding.skips_blanks
        remedy = "observed" if skipped else "baseline" if results.data.from_baseline else "treatment"
        sentences.append(message(f"flag.nonresponse.advice.{remedy}"))
        subjects = [f"axis {axis}" for axis in axes]
        yield Flag("nonresponse_axis", "serious" if axes[0] == 1 else "warning", subjects, sentences)


def straight_lining(results: Results, names: Names) -> Iterator[Flag]:
    found = [(it, dated) for artefacts, dated in _in_samples(results, names) if (it := artefacts.straight_lining)]
    if found:
        sentences = [
            dated(message("flag.straight", n=it.n, questions=it.questions, share=it.share, axis=it.axis))
            for it, dated in found
        ]
        makes_the_map = any(it.axis == 1 and it.share > 0.5 for it, _ in found)
        subjects = sorted({f"axis {it.axis}" for it, _ in found})
        sentences.append(message("flag.straight.advice"))
        yield Flag("straight_lining", "serious" if makes_the_map else "warning", subjects, sentences)


def extreme_weights(results: Results, names: Names) -> Iterator[Flag]:
    found = [(it, dated) for artefacts, dated in _in_samples(results, names) if (it := artefacts.heavy_rows)]
    if found:
        sentences = [dated(message("flag.heavy", count=it.n, share=it.share)) for it, dated in found]
        yield Flag("extreme_weights", "warning", [], [*sentences, message("flag.heavy.advice")])
