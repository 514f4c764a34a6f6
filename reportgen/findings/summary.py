"""Page 1: which findings make it, and how far they can be trusted."""

from reportgen.analysis.results import Results
from reportgen.findings.axes import axis_finding
from reportgen.findings.changes import change_finding
from reportgen.findings.facts import accuracy_findings, cell_findings, dominant_findings, plain_findings
from reportgen.findings.flags import raise_flags
from reportgen.findings.groups import group_findings, segment_findings
from reportgen.findings.model import Finding, Flag, Interpretation, Verdict
from reportgen.findings.names import Names
from reportgen.message import Message, message

FEWEST, MOST = 3, 5
SMALL_SAMPLE = 50


def interpret(results: Results, names: Names) -> Interpretation:
    flags = raise_flags(results, names)
    return Interpretation(_findings(results, names), _verdict(results, names, flags), flags)


def _findings(results: Results, names: Names) -> list[Finding]:
    structure = results.structure
    changes = [change_finding(names, results.comparison)] if results.comparison else []
    if not structure.has_structure:
        key = "classes" if structure.discrimination else "table" if structure.contingency else "variables"
        return [*changes, Finding(message("nothing.headline"), [message(f"nothing.{key}"), message("nothing.caveat")])]
    axes = list(range(1, min(structure.described, 2) + 1))
    accuracy, groups = accuracy_findings(names), group_findings(names, axes)
    third = [axis_finding(names, 3)] if structure.described > 2 and structure.stability[2].verdict != "unstable" else []
    findings = [
        *changes,
        *accuracy[:1],
        *(axis_finding(names, axis) for axis in axes),
        *dominant_findings(names),
        *groups[:1],
        *segment_findings(names),
        *cell_findings(names),
        *accuracy[1:],
        *groups[1:2],
        *third,
        *groups[2:],
    ]
    return (findings if len(findings) >= FEWEST else [*findings, *plain_findings(names)][:FEWEST])[:MOST]


def _verdict(results: Results, names: Names, flags: list[Flag]) -> Verdict:
    structure = results.structure
    if not structure.has_structure:
        return Verdict("serious", message("verdict.nothing"), [message("verdict.no_structure")])
    mapped = structure.stability[: min(structure.described, 2)]
    sentences: list[Message] = []
    if all(it.verdict == "stable" for it in mapped):
        sentences.append(message("verdict.stable", count=len(mapped)))
    elif all(it.verdict != "unstable" for it in mapped):
        sentences.append(message("verdict.fair", count=len(mapped)))
    elif mapped[0].verdict != "unstable":
        sentences.append(message("verdict.second_unstable"))
    else:
        plane_holds = structure.shown > 1 and structure.stability[1].tied_with == [1]
        sentences.append(message("verdict.plane_holds" if plane_holds else "verdict.first_unstable"))
    small = structure.sample.n_effective < SMALL_SAMPLE
    sentences += [message("verdict.small")] * small
    grave = [flag for flag in flags if flag.severity != "info"]
    codes = dict.fromkeys(flag.code.replace("vanished", "new") for flag in grave if flag.code != "unstable_axis")
    sentences += [message(f"verdict.{code}") for code in list(codes)[:2]]
    if any(flag.severity == "serious" for flag in grave):
        return Verdict("serious", message("verdict.doubt"), sentences[::-1])
    if grave or small:
        return Verdict("warning", message("verdict.care"), sentences)
    return Verdict("info", message("verdict.solid"), [*sentences, message("verdict.no_cause")])
