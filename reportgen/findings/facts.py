"""Findings that stand beside the axes: a table's cells, a rule's accuracy, and plain facts about the data."""

import numpy as np

from reportgen.analysis.results import Structure
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.message import message

_STRENGTHS = (("strong", 0.5), ("moderate", 0.2), ("weak", 0.0))


def link_findings(names: Names) -> list[Finding]:
    if (table := names.structure.contingency) is None:
        return []
    strength = next(name for name, floor in _STRENGTHS if table.cramers_v >= floor)
    rows, columns = names.in_sentence(table.row_variable), names.in_sentence(table.column_variable)
    headline = message(f"link.{strength}", rows=rows, columns=columns)
    return [Finding(headline, [message("link.size", v=table.cramers_v)])]


def cell_findings(names: Names) -> list[Finding]:
    if (table := names.structure.contingency) is None:
        return []
    findings = []
    for key, sign in (("over", 1), ("under", -1)):
        for cell in [cell for cell in table.cells if cell.residual * sign > 0][:1]:
            row, column = names.phrase(table.row_variable, cell.row), names.phrase(table.column_variable, cell.column)
            detail = message("cell.figures", row=row, here=cell.share, there=cell.expected)
            findings.append(Finding(message(f"cell.{key}", row=row, column=column), [detail]))
    return findings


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


def has_share_of_differences(structure: Structure) -> bool:
    """An uncentred analysis shares out the means too, so its shares are not those of the differences."""
    return bool(structure.axes.shares[0] > 0 and not structure.model.projection.means.any())


def plain_findings(names: Names) -> list[Finding]:
    """What is worth saying when the axes give fewer than three findings."""
    structure, findings = names.structure, []
    coding = structure.model.coding
    if structure.correlations is not None:
        pairs = np.triu(structure.correlations, 1)
        at = np.unravel_index(np.abs(pairs).round(9).argmax(), pairs.shape)
        first, second = (names.in_sentence(coding.numeric[index]) for index in at)
        detail = message("pair.together" if pairs[at] > 0 else "pair.opposed", r=float(pairs[at]))
        findings.append(
            Finding(message("pair.headline" if len(pairs) > 2 else "pair.only", first=first, second=second), [detail])
        )
    if not (structure.contingency or structure.discrimination) and has_share_of_differences(structure):
        shares = structure.axes.shares
        key = "weight.links" if structure.benzecri_percent is not None else "weight.differences"
        headline = message("weight.dominant" if shares[0] > 0.5 else "weight.partial")
        findings.append(Finding(headline, [message(key, share=float(shares[0]), subjects=names.subjects)]))
    answers = [
        (round(share, 9), question.name, level, share)
        for question in coding.questions
        if not structure.contingency
        for level, share in (structure.measures[question.name].shares or {}).items()
    ]
    if answers:
        _, variable, level, share = max(answers, key=lambda answer: answer[0])
        headline = message("common.headline", element=names.phrase(variable, level))
        findings.append(Finding(headline, [message("common.detail", share=share, subjects=names.subjects)]))
    return findings
