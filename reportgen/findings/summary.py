"""Page 1: which findings make it, and how far they can be trusted."""

from reportgen.analysis.axes.model import Stability, Structure
from reportgen.analysis.results import Results
from reportgen.findings.axes import axis_finding, is_intensity
from reportgen.findings.changes import change_finding, real_changes
from reportgen.findings.dating import dated
from reportgen.findings.facts import (
    accuracy_findings,
    all_passive,
    cell_findings,
    dominant_findings,
    headline_accuracy,
    link_findings,
    plain_findings,
    ranking_findings,
    skewed_variables,
    what_is_tested,
)
from reportgen.findings.flags import raise_flags
from reportgen.findings.groups import group_findings, segment_findings
from reportgen.findings.model import Finding, Flag, Interpretation, Verdict
from reportgen.findings.names import Names
from reportgen.text.message import Message, message

FEWEST, MOST = 3, 5
SMALL_SAMPLE = 50


def interpret(results: Results, names: Names) -> Interpretation:
    flags = raise_flags(results, names)
    return Interpretation(_findings(results, names), _verdict(results, names, flags), flags)


def told_axes(structure: Structure) -> list[int]:
    """The axes that page 1 puts into words: not one that only bends an earlier one, nor one lost among the weaker."""
    curves = {it.axis for it in structure.horseshoes}
    return [
        it.axis
        for it in structure.stability[: min(structure.described, 2)]
        if it.axis == 1 or (it.axis not in curves and structure.axes.shares[1] > 0 and _holds(structure, it))
    ]


def _holds(structure: Structure, axis: Stability) -> bool:
    """An unstable axis is still worth telling where it only trades places with another that was kept."""
    return axis.verdict != "unstable" or (bool(axis.tied_with) and max(axis.tied_with) <= structure.axes.kept)


def _findings(results: Results, names: Names) -> list[Finding]:
    structure = results.structure
    changes = [change_finding(names, results.comparison)] if results.comparison else []
    if (run := results.long_run) and real_changes(names, run.answers):
        changes.append(change_finding(names, run, most=2))
    if not structure.has_structure:
        return [*changes, dated(_nothing(names), results)]
    axes = told_axes(structure)
    accuracy, groups = accuracy_findings(names), group_findings(names, axes)
    divides = [axis_finding(names, axis) for axis in axes]

    def of_reference(findings: list[Finding]) -> list[Finding]:
        return [dated(finding, results) for finding in findings]

    findings = [
        *of_reference([*accuracy[:1], *link_findings(names), *divides, *dominant_findings(names)]),
        *groups[:1],
        *segment_findings(names),
        *ranking_findings(names),
        *of_reference([*cell_findings(names, divides), *accuracy[1:]]),
        *groups[1:2],
    ]
    findings += of_reference(plain_findings(names)[: max(FEWEST - len(findings), 0)])
    return [*changes, *findings][:MOST]


def _nothing(names: Names) -> Finding:
    if all_passive(names.structure):
        return Finding(message("nothing.headline"), [message("nothing.passive")])
    if skewed := skewed_variables(names):
        sentences = [message("nothing.skewed", count=len(skewed), variables=skewed), message("nothing.skewed.advice")]
        return Finding(message("nothing.skewed.headline"), sentences)
    cause = message(f"nothing.{what_is_tested(names.structure)}")
    return Finding(message("nothing.headline"), [cause, message("nothing.caveat")])


def _verdict(results: Results, names: Names, flags: list[Flag]) -> Verdict:
    structure = results.structure
    if not structure.has_structure:
        return Verdict("serious", message("verdict.nothing"), [message("verdict.no_structure")])
    mapped = [structure.stability[axis - 1] for axis in told_axes(structure)]
    steadiness, doubts = _steadiness(mapped), _doubts(names, flags)
    if any(flag.severity == "serious" for flag in flags):
        return Verdict("serious", message("verdict.doubt"), doubts)
    if doubts or any(it.verdict == "unstable" for it in mapped):
        return Verdict("warning", message("verdict.care"), [*doubts, steadiness])
    return Verdict("info", message("verdict.solid"), [steadiness, message("verdict.no_cause")])


def _steadiness(mapped: list[Stability]) -> Message:
    if all(it.verdict == "stable" for it in mapped):
        return message("verdict.stable", count=len(mapped))
    if all(it.verdict != "unstable" for it in mapped):
        return message("verdict.fair", count=len(mapped))
    if mapped[0].verdict != "unstable":
        return message("verdict.second_unstable")
    plane_holds = len(mapped) > 1 and mapped[1].tied_with == [1]
    return message("verdict.plane_holds" if plane_holds else "verdict.first_unstable")


def _doubts(names: Names, flags: list[Flag]) -> list[Message]:
    accuracy, doubts = names.structure.accuracy, []
    if accuracy and accuracy[headline_accuracy(accuracy)] <= accuracy["largest_class"]:
        doubts.append(message("verdict.weak_rule"))
    if is_intensity(names, 1):
        doubts.append(message("verdict.intensity"))
    grave = [flag for flag in flags if flag.severity != "info" and flag.code != "unstable_axis"]
    for flag in grave[:2]:
        # The blanks' own first sentence is plain, and says how many.
        code = flag.code.replace("vanished", "new")
        doubt = flag.sentences[0] if code == "missing_values" else message(f"verdict.{code}")
        if doubt not in doubts:
            doubts.append(doubt)
    if names.structure.sample.n_effective < SMALL_SAMPLE:
        doubts.append(message("verdict.small"))
    return doubts
