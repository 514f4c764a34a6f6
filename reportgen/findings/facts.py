"""Findings that stand beside the axes: a table's cells, a rule's accuracy, and plain facts about the data."""

from collections.abc import Sequence

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.findings.model import Finding
from reportgen.findings.names import Names, Text
from reportgen.inference.distributions import LEVEL
from reportgen.inference.estimates import correlation_p
from reportgen.text.message import message

_ORDERLY = 0.8
_RANKED, _GRID = 3, 5
_STRENGTHS = (("strong", 0.5), ("moderate", 0.2), ("weak", 0.0))


def link_findings(names: Names) -> list[Finding]:
    if (table := names.structure.contingency) is None:
        return []
    strength = next(name for name, floor in _STRENGTHS if table.cramers_v >= floor)
    rows, columns = names.in_sentence(table.row_variable), names.in_sentence(table.column_variable)
    headline = message(f"link.{strength}", rows=rows, columns=columns)
    sentences = [message("link.size", v=table.cramers_v)]
    if all(names.structure.variables[it].kind == "ordinal" for it in (table.row_variable, table.column_variable)):
        trends = [names.structure.follows_order(points) for points in (table.rows, names.structure.active)]
        if min(map(abs, trends)) >= _ORDERLY:
            sentences.insert(0, message("link.rising" if trends[0] * trends[1] > 0 else "link.falling"))
    return [Finding(headline, sentences)]


def cell_findings(names: Names, told: Sequence[Finding]) -> list[Finding]:
    if (table := names.structure.contingency) is None:
        return []
    said = [(it.values.get("row"), it.values.get("column")) for finding in told for it in finding.sentences]
    findings: dict[str, Finding] = {}
    for cell in table.cells:
        row, column = names.phrase(table.row_variable, cell.row), names.phrase(table.column_variable, cell.column)
        if (row, column) not in said:
            key = "over" if cell.residual > 0 else "under"
            family = "ticks" if table.base else "cell"
            detail = message(f"{family}.figures", row=row, column=column, here=cell.share, there=cell.expected)
            findings.setdefault(key, Finding(message(f"{family}.{key}", row=row, column=column), [detail]))
    return [findings[key] for key in sorted(findings)]


def ranking_findings(names: Names) -> list[Finding]:
    """For a grid of questions on one scale: which of them most often get its most varying answer."""
    questions = names.structure.model.coding.questions
    if len(questions) < _GRID or not names.traits.respondents:
        return []
    shares = {it.name: names.description.measures[it.name].shares or {} for it in questions}
    common = [level for level in shares[questions[0].name] if all(level in it for it in shares.values())]
    if not common:
        return []
    level = max(common, key=lambda it: round(float(np.std([own[it] for own in shares.values()])), 9))
    ranked = sorted(shares, key=lambda name: -round(shares[name][level], 9))
    items = [message("ranking.item", question=names.in_sentence(name), share=shares[name][level]) for name in ranked]
    headline = message("ranking.headline", answer=names.answer(ranked[0], level), question=names.in_sentence(ranked[0]))
    return [Finding(headline, [message("ranking.detail", most=items[:_RANKED], least=items[-1])])]


def headline_accuracy(accuracy: dict[str, float]) -> str:
    """Which estimate to quote. Leave-one-out uses every axis, so it may flatter a rule that keeps fewer."""
    return "holdout" if "holdout" in accuracy else min(("leave_one_out", "training"), key=accuracy.__getitem__)


def accuracy_findings(names: Names) -> list[Finding]:
    accuracy, found = names.structure.accuracy, names.structure.discrimination
    if accuracy is None or found is None:
        return []
    kind = headline_accuracy(accuracy)
    key = "accuracy.headline" if accuracy[kind] > accuracy["largest_class"] else "accuracy.useless"
    headline = message(key, variable=names.in_sentence(found.variable), share=accuracy[kind], subjects=names.subjects)
    guess = message("accuracy.guess", share=accuracy["largest_class"])
    findings = [Finding(headline, [guess, message(f"accuracy.{kind}")])]
    mistakes = found.confusion - np.diag(np.diag(found.confusion))
    true, assigned = np.unravel_index(mistakes.round(9).argmax(), mistakes.shape)
    if mistakes.max() > 0:
        first, second = (names.answer(found.variable, found.classifier.classes[index]) for index in (true, assigned))
        share = float(mistakes[true, assigned] / found.confusion[true].sum())
        detail = message("accuracy.confused.detail", first=first, second=second, share=share)
        findings.append(Finding(message("accuracy.confused", first=first, second=second), [detail]))
    return findings


def dominant_findings(names: Names) -> list[Finding]:
    structure = names.structure
    rows = [names.row(row) for row in structure.dominant]
    if not rows or any(row.label is None for row in structure.dominant):
        return []
    detail = message("dominant.aside" if structure.set_aside else "dominant.kept", count=len(rows))
    return [Finding(message("dominant.headline", count=len(rows), rows=rows), [detail])]


def what_is_tested(structure: Structure) -> str:
    """What the test of independence is about, as the end of a message's key."""
    return "classes" if structure.discrimination else "table" if structure.contingency else "variables"


def all_passive(structure: Structure) -> bool:
    return bool(structure.categories("passive")) and not structure.active


def skewed_variables(names: Names) -> list[Text]:
    """Those whose mean lies so near one extreme that a few values decide every correlation."""
    return [names.in_sentence(it) for it in names.structure.model.coding.numeric if names.structure.measures[it].skewed]


def has_share_of_differences(structure: Structure) -> bool:
    """An uncentred analysis shares out the means too, so its shares are not those of the differences."""
    return bool(structure.axes.shares[0] > 0 and not structure.model.projection.means.any())


def plain_findings(names: Names) -> list[Finding]:
    """What is worth saying when the axes give fewer than three findings."""
    return [*_closest_pair(names), *_first_share(names), *_commonest_answer(names)]


def _closest_pair(names: Names) -> list[Finding]:
    structure, coding = names.structure, names.structure.model.coding
    # Blanks may make a correlation differ from the one that a reader would work out.
    whole = np.array([structure.measures[name].n == structure.sample.n for name in coding.numeric])
    if structure.correlations is None or whole.sum() < 2:
        return []
    pairs = np.triu(structure.correlations, 1) * np.outer(whole, whole)
    at = np.unravel_index(np.abs(pairs).round(9).argmax(), pairs.shape)
    # The structure may lie in other columns, or between classes, and this correlation be noise.
    if correlation_p(float(pairs[at]), structure.sample.n_effective) >= LEVEL:
        return []
    first, second = (names.in_sentence(coding.numeric[index]) for index in at)
    key = "pair.headline" if len(pairs) > 2 and whole.all() and not coding.questions else "pair.only"
    detail = message("pair.together" if pairs[at] > 0 else "pair.opposed", r=float(pairs[at]))
    return [Finding(message(key, first=first, second=second), [detail])]


def _first_share(names: Names) -> list[Finding]:
    structure = names.structure
    if structure.contingency or structure.discrimination or not has_share_of_differences(structure):
        return []
    share = float(structure.axes.shares[0])
    key = "weight.links" if structure.benzecri_percent is not None else "weight.differences"
    headline = message("weight.dominant" if share > 0.5 else "weight.partial")
    return [Finding(headline, [message(key, share=share, subjects=names.subjects)])]


def _commonest_answer(names: Names) -> list[Finding]:
    structure = names.structure
    answers = [
        (question.name, level, share)
        for question in structure.model.coding.questions
        for level, share in (structure.measures[question.name].shares or {}).items()
    ]
    if structure.contingency or not answers:
        return []
    variable, level, share = max(answers, key=lambda answer: round(answer[2], 9))
    headline = message("common.headline", element=names.phrase(variable, level))
    return [Finding(headline, [message("common.detail", share=share, subjects=names.subjects)])]
