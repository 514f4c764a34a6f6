"""Page 1: every kind of finding puts up its candidates, and one ranking picks among them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from reportgen.findings.accuracy import with_left_out
from reportgen.findings.changes import change_findings
from reportgen.findings.classes import class_findings
from reportgen.findings.confounds import is_repeat, with_confound
from reportgen.findings.contingency import table_findings
from reportgen.findings.differences import gap_findings
from reportgen.findings.drivers import driver_findings
from reportgen.findings.evidence import Levels
from reportgen.findings.flags import raise_flags
from reportgen.findings.levels import level_findings
from reportgen.findings.links import outside_findings, subject_findings
from reportgen.findings.material import Material, Source
from reportgen.findings.model import Finding, Interpretation
from reportgen.findings.names import Names
from reportgen.findings.nothing import nothing_findings
from reportgen.findings.pins import pinned_findings
from reportgen.findings.rows import row_findings
from reportgen.findings.segment_finding import segment_findings
from reportgen.findings.structure import structure_findings
from reportgen.findings.swings import swing_findings
from reportgen.findings.verdict import verdict_of
from reportgen.spec.findings import MOST_FINDINGS

CANDIDATES: tuple[Callable[[Material], Iterator[Finding]], ...] = (
    level_findings,
    gap_findings,
    change_findings,
    swing_findings,
    class_findings,
    table_findings,
    row_findings,
    structure_findings,
    driver_findings,
    subject_findings,
    outside_findings,
    segment_findings,
    nothing_findings,
)
_WORTH = (0.0, 0.12, 0.15, 0.25, 0.7)
"""The size that a finding needs to be the first, the second and so on: a full page must earn its length."""
_MOST_OF_A_KIND = {"level": 3, "gap": 3, "change": 3}
_OPENS = 0.6
_LATE = ("accuracy", "structure", "segments", "nothing")
"""These follow the contrasts between things that the reader can already name."""


def interpret(source: Source, names: Names) -> Interpretation:
    material, flags = Material(source, names), raise_flags(source.results, names)
    candidates = [it for kind in CANDIDATES for it in kind(material) if material.may_tell(it.kind)]
    pinned = list(pinned_findings(material))
    findings = choose(pinned, candidates)
    while repeats := [it for it in findings[len(pinned) :] if is_repeat(material, it, findings)]:
        candidates = [it for it in candidates if not any(it is own for own in repeats)]
        findings = choose(pinned, candidates)
    findings = [with_left_out(material, with_confound(material, it, findings), findings) for it in findings]
    findings = [_with_rows_told(_said_once(it, findings[:at]), findings) for at, it in enumerate(findings)]
    subject = material.declared_subject
    verdict, table = verdict_of(material, findings, flags), material.table if material.wave_table else None
    return Interpretation(findings, verdict, flags, subject.name if subject else None, table)


def _said_once(finding: Finding, earlier: Sequence[Finding]) -> Finding:
    said = [sentence for it in earlier for sentence in it.sentences[1:]]
    return replace(finding, sentences=[*finding.sentences[:1], *(it for it in finding.sentences[1:] if it not in said)])


def _with_rows_told(finding: Finding, page: Sequence[Finding]) -> Finding:
    """A long battery's chart may lose rows, but not one that a change or a gap is told of."""
    if not isinstance(finding.evidence, Levels):
        return finding
    moved = [cell.variable for it in page if it.kind in ("change", "gap") for cell in it.cells]
    return replace(finding, evidence=replace(finding.evidence, kept=moved))


def choose(pinned: list[Finding], candidates: Sequence[Finding]) -> list[Finding]:
    """The analyst's own come first, in their order."""
    chosen: list[Finding] = []
    for finding in sorted(candidates, key=lambda it: (not it.needed, -round(it.size, 9))):
        page = [*pinned, *chosen]
        repeats = any(it.topics & finding.topics or it.headline == finding.headline for it in page)
        repeats = repeats or any(_tells_the_same(it, finding) for it in pinned)
        is_too_many = sum(it.kind == finding.kind for it in page) >= _MOST_OF_A_KIND.get(finding.kind, MOST_FINDINGS)
        if len(page) < MOST_FINDINGS and not repeats and not is_too_many:
            # The needed ones take their places without making it harder for the largest contrast to get its own.
            contrasts = sum(not it.needed or it.is_contrast for it in chosen)
            place = min(len(page), 2 + contrasts)
            chosen += [finding] * (finding.needed or finding.size >= _WORTH[place])
    return [*pinned, *sorted(chosen, key=_place)]


def _tells_the_same(pin: Finding, finding: Finding) -> bool:
    """A battery's ranking says more than the pinned figure that it opens with."""
    opens_alike = bool(pin.cells) and pin.cells[0] in finding.cells[:1]
    return opens_alike and not isinstance(finding.evidence, Levels) and finding.kind in (pin.kind, "level")


def _place(finding: Finding) -> tuple[int, float]:
    late = _LATE.index(finding.kind) + 1 if finding.kind in _LATE and finding.size < 1 else 0
    # What people answer is told before who differs, unless it is only there to fill the page.
    opens = finding.kind == "level" and finding.size >= _OPENS and bool(finding.cells)
    return late, -round(finding.size + _OPENS * 10 * opens, 9)
