"""The findings that the analyst asks for. They are worked out afresh on each wave."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.findings.change_words import change_sentence, record
from reportgen.findings.differences import gap_finding, real_gaps
from reportgen.findings.evidence import Course, Gap, Gaps
from reportgen.findings.gap_words import both_figures
from reportgen.findings.gaps import FEWEST_DESCRIBED, gap_on, is_opt_out_gap, widest_gaps
from reportgen.findings.levels import question_finding, spread_finding
from reportgen.findings.material import Material
from reportgen.findings.model import KINDS, Finding
from reportgen.findings.questions import Question
from reportgen.findings.rows import is_ranked, named_rows_of, range_finding
from reportgen.spec.findings import Pin
from reportgen.tables.cells import TESTED_BASE
from reportgen.text.message import message
from reportgen.text.refusal import Refusal, suggest

_KEY = "report", "findings"
_BASES = TESTED_BASE, FEWEST_DESCRIBED


def pinned_findings(material: Material) -> Iterator[Finding]:
    spec = material.spec
    for at, name in enumerate(spec.report.findings.drop):
        known = [*KINDS, *material.structure.variables]
        if name not in known:
            cause = f'"{name}" is neither a kind of finding nor an analysed column.'
            raise Refusal(spec.problem((*_KEY, "drop", at), cause, suggest(name, known)))
    for at, pin in enumerate(spec.report.findings.pin):
        yield _pinned(material, pin, at)
    for own in spec.report.findings.add:
        yield Finding(message("name.own", text=own.headline), [message("name.own", text=own.text)], own.kind)


def _pinned(material: Material, pin: Pin, at: int) -> Finding:
    spec, questions, names = material.spec, material.questions, material.names

    def refuse(key: str, given: str, what: str, known: list[str]) -> Refusal:
        return Refusal(spec.problem((*_KEY, "pin", at, key), f'"{given}" is not {what}.', suggest(given, known)))

    if (question := questions.all.get(pin.question)) is None:
        raise refuse("question", pin.question, "an active column, nor among `tables.questions`", list(questions.all))
    if pin.by and pin.by not in material.results.description.by:
        raise refuse("by", pin.by, "a grouping of the tables", material.results.description.by)
    if pin.answer is not None:
        if pin.answer not in (known := [*question.answers, *question.opt_outs, *question.nets]):
            raise refuse("answer", pin.answer, f'an answer or a net of "{pin.question}"', known)
        question = replace(question, quoted=(pin.answer,))
    if not any(questions.cell(question.name, it) for it in question.quoted):
        return Finding(message("pin.not_asked", question=names.variable(question.name)), [], "nothing")
    return _by_group(material, question, pin.by) if pin.by else _for_everyone(material, question)


def _for_everyone(material: Material, question: Question) -> Finding:
    if (rows := named_rows_of(material)) and is_ranked(material, rows, question.name):
        return range_finding(material, rows, question.name)
    finding = spread_finding(material, question) or question_finding(material, question)
    comparison = material.results.comparison
    key = finding.cells[0].key
    change = (
        next((it for it in comparison.answers if (it.variable, it.category) == key[:2]), None) if comparison else None
    )
    if comparison is None or change is None:
        return finding
    finding = replace(finding, evidence=Course([key], comparison.before), more="changes")
    if change.is_real:
        sentences = [
            change_sentence(material.names, change, material.names.wave(comparison.before)),
            *record(material, change),
        ]
        return replace(finding, kind="change", headline=sentences[0], sentences=[*sentences[1:], *finding.sentences])
    before = material.names.figure(*key[:2], change.before)
    steady = message(
        "pin.steady" if change.p is not None else "pin.untested",
        before=before,
        since=material.names.wave(comparison.before),
    )
    return replace(finding, sentences=[steady, *finding.sentences])


def _by_group(material: Material, question: Question, by: str) -> Finding:
    names, questions = material.names, material.questions
    # What the tables mark as real is real here, whatever share of the risk the page's own gaps have.
    for gap in real_gaps(material, questions, by, [question]) or widest_gaps(questions, by, [question]):
        return gap_finding(material, questions, [gap]) or _undecided(material, gap, "pin.no_gap", "pin.extremes")
    found = (gap_on(questions, question, it, by, base) for base in _BASES for it in question.tabled)
    if not (gaps := [it for it in found if it and it.low]):
        headline = message("pin.too_few", question=names.variable(question.name), by=names.variable(by))
        return Finding(headline, [], "nothing", more="differences")
    widest = max(gaps, key=lambda it: (_is_tested(it), round(it.size, 9)))
    if is_opt_out_gap(questions, widest):
        return _undecided(material, widest, "pin.opt_outs", "pin.opt_outs.detail")
    if not _is_tested(widest):
        return _undecided(material, widest, "pin.too_few", "pin.small")
    # A small group may lie far from the large ones, and no test would show it.
    is_whole = all(it.n >= TESTED_BASE for it in widest.cells)
    return _undecided(material, widest, "pin.no_gap" if is_whole else "pin.no_gap.large", "pin.chance")


def _is_tested(gap: Gap) -> bool:
    return gap.low is not None and min(gap.high.n, gap.low.n) >= TESTED_BASE


def _undecided(material: Material, gap: Gap, headline: str, reason: str) -> Finding:
    """The figures, with no claim that the groups differ."""
    names = material.names
    words = {"question": names.variable(gap.question.name), "by": names.variable(gap.by)}
    what = names.quantity(gap.question.name, gap.overall.category)
    sentences = [message("gap.value", what=what, **both_figures(names, gap)), message(reason)]
    cells, topics = [gap.high, gap.low or gap.overall], frozenset([frozenset([gap.question.name, gap.by])])
    evidence = Gaps([replace(gap, size=0)])
    return Finding(message(headline, **words), sentences, "level", 0, evidence, "differences", cells, topics)
