"""How far to trust page 1: the margin, the base, and the one thing to beware of."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np

from reportgen.analysis.describe.breakdowns import WITH, WITHOUT
from reportgen.findings.accuracy import headline_accuracy, is_weak
from reportgen.findings.crossing import Crossing, quotable_rows
from reportgen.findings.directions import main_direction
from reportgen.findings.evidence import Levels, Loadings, OnMap, Parts
from reportgen.findings.make_up import make_up_shift, uneven_pool
from reportgen.findings.material import Material
from reportgen.findings.model import Finding, Flag, Severity, Verdict
from reportgen.inference.distributions import Z_95, t_critical
from reportgen.spec.listing import HIDDEN
from reportgen.tables.cells import LOW_BASE, Cell, in_points
from reportgen.text.background import is_place
from reportgen.text.message import Message, message

SMALL_SAMPLE = 50
_MANY_SILENT, _NO_MARGIN, _STAYED, _RARE_ANSWER = 0.1, 0.005, 0.8, 0.02
_MISSED = 3
"""Of an answer that so many are expected to give, one wave in twenty has none."""


def verdict_of(material: Material, findings: Sequence[Finding], flags: Sequence[Flag]) -> Verdict:
    quoted = [cell for it in findings for cell in it.cells]
    severity, doubt = next(_doubts(material, findings, flags, quoted))
    margin, *others = _margins(material, findings, quoted)
    return Verdict(severity, margin, [*others, *[it for it in _subject_base(material) if it != doubt], doubt])


def _subject_base(material: Material) -> list[Message]:
    """The line under the title counts everyone, and the subject may have been put to far fewer."""
    subject, total = material.declared_subject, material.results.description.profile.n
    cell = subject and material.questions.cell(subject.name, subject.lead)
    if not cell or cell.n >= _STAYED * total:
        return []
    question = material.names.variable(cell.variable)
    return [message("verdict.blanks", question=question, n=cell.n, total=total, subjects=material.names.subjects)]


def _widest(cell: Cell) -> float:
    """The margin of a share near a half, at this cell's base and design effect."""
    spread = cell.value * (1 - cell.value)
    return (
        cell.margin * 0.5 / math.sqrt(spread)
        if spread > 0.05
        else float(t_critical(cell.df)) * 0.5 / math.sqrt(cell.n_effective)
    )


def _margins(material: Material, findings: Sequence[Finding], quoted: Sequence[Cell]) -> list[Message]:
    names, structure, n = material.names, material.structure, material.results.description.profile.n
    if table := material.table:
        sizes = Crossing(material, table).bases
        scale = 1 if table.base else structure.sample.n_effective / structure.sample.n
        margins = Z_95 * 0.5 / np.sqrt(np.maximum(sizes[quotable_rows(sizes)] * scale, 1))
        if margins.max() < _NO_MARGIN:
            return [message("verdict.table.large")]
        low, high = in_points(float(margins.min())), in_points(float(margins.max()))
        return [message("verdict.table" if low < high else "verdict.table.same", low=low, count=high)]
    if not material.is_sample:
        are_places = is_place(material.spec.report.subjects or "")
        alike = [message("verdict.census.alike")] * (bool(quoted) and are_places and not material.results.data.weighted)
        return [message("verdict.census", n=n, subjects=names.subjects), *alike]
    if structure.accuracy and structure.has_structure:
        right, kind = structure.accuracy[headline_accuracy(structure.accuracy)], headline_accuracy(structure.accuracy)
        tested = structure.sample.n_effective * (structure.axes.setting or 1 if kind == "holdout" else 1)
        margin = Z_95 * math.sqrt(max(right * (1 - right), 2 / tested) / tested)
        if right + margin > 1:
            # So near 100%, the interval reaches further down than up.
            return [message("verdict.accuracy.high", share=right - 1.5 * margin)]
        key = ".weak" if is_weak(structure.accuracy) else ".training" * (kind == "training")
        return [
            message(
                f"verdict.accuracy{key}",
                share=right,
                count=in_points(margin),
                chance=structure.accuracy["largest_class"],
            )
        ]
    quoted = [it for it in quoted if math.isfinite(it.margin)]
    shares, means = _share_margins(material, quoted), _mean_margin(material, findings, quoted)
    if shares and (quoted[0].is_share if quoted else names.is_survey):
        return [*shares, *means]
    return [message("verdict.base", n=n, subjects=names.subjects), *means, *shares * any(it.is_share for it in quoted)]


def _share_margins(material: Material, quoted: Sequence[Cell]) -> list[Message]:
    overall = [it for it in material.questions.latest.values() if it.by is None and it.is_share and it.n > 1]
    if not overall:
        return []
    # Some questions are put to half of the sample only.
    opening = [it.margin for it in quoted[:1] if it.by is None and it.is_share]
    count = in_points(max([median(map(_widest, overall)), *opening]))
    groups = sorted(in_points(max(it.margin, _widest(it) / 2)) for it in quoted if it.by and it.is_share)
    groups = groups * (max(groups, default=0) > count)
    key = "verdict.shares" + (".groups" if groups else "") + (".same" if groups and groups[0] == groups[-1] else "")
    return [message(key, count=count, low=min(groups, default=0), high=max(groups, default=0))]


def _mean_margin(material: Material, findings: Sequence[Finding], quoted: Sequence[Cell]) -> list[Message]:
    """Of the first average that is quoted. A median has none."""
    medians = {cell.variable for it in findings for cell, is_median in it.figures if is_median}
    means = [it for it in quoted if not it.is_share and it.group not in (WITH, WITHOUT) and it.variable not in medians]
    if not means:
        return []
    cell = max((it for it in means if it.key[:2] == means[0].key[:2]), key=lambda it: it.margin)
    what = material.names.quantity(cell.variable, cell.category)
    return [message("verdict.mean" + ".group" * bool(cell.by), what=what, margin=material.names.margin(cell))]


def _is_slight_mismatch(material: Material) -> bool:
    """An answer that hardly anybody gives may be missing from a wave by chance."""
    found = [(it.variable, answer) for it in material.results.mismatches for answer in (*it.new, *it.vanished)]
    trends = [list(filter(None, material.questions.trend((*it, None, None)))) for it in found]
    rare = max(_RARE_ANSWER, _MISSED / min((it.n for it in material.results.waves), default=math.inf))
    return bool(found) and all(it and median(cell.value for cell in it) < rare for it in trends)


def _doubts(
    material: Material, findings: Sequence[Finding], flags: Sequence[Flag], quoted: Sequence[Cell]
) -> Iterator[tuple[Severity, Message]]:
    """The gravest first. The last is always there."""
    names, structure, description = material.names, material.structure, material.results.description
    if not structure.has_structure:
        yield "serious", message("verdict.no_structure")
    if structure.accuracy and is_weak(structure.accuracy):
        yield "serious" if any(it.severity == "serious" for it in flags) else "warning", message("verdict.weak_rule")
    # A row that stands far apart is a result where it has a name.
    told = ["unstable_axis"] + ["dominant_row"] * (not material.is_sample)
    told += ["dominant_row", "dominant_variable"] * bool(structure.contingency)
    # "None" is far more often an answer than a code, and a few rows move no share.
    told += ["looks_missing"] * all(it in (["None"], [HIDDEN]) for it in material.results.suspects.values())
    # The last place of a ranking follows from the others.
    told += ["redundant_variables"] * any(it.is_rank for it in material.asked)
    # A rare answer distorts a map, and no share.
    told += ["rare_category"] * (not any(isinstance(it.evidence, Loadings | OnMap) for it in findings))
    # Figures of the latest wave hold whatever became of the axes.
    is_fitted = any(isinstance(it.evidence, Loadings | OnMap | Parts) for it in findings)
    told += ["axis_drift"] * (
        not (is_fitted or (structure.contingency and not material.wave_table) or structure.discrimination)
    )
    told += ["new_category", "vanished_category"] * _is_slight_mismatch(material)
    silent = 1 - description.profile.n / description.sampling.n if description.sampling else 0
    silence = message("verdict.silent", share=silent, n=description.sampling.n if description.sampling else 0)
    for flag in (it for it in flags if it.severity != "info" and it.code not in told):
        if flag.code == "missing_values":
            told_of = [silence] if silent >= _MANY_SILENT else _blanks(material, findings, flag)
            yield from ((flag.severity, it) for it in told_of)
        else:
            code = flag.code.replace("vanished", "new")
            yield flag.severity, flag.sentences[0] if code == "looks_missing" else message(f"verdict.{code}")
    yield from (("warning", it) for it in make_up_shift(material))
    yield from (("info", it) for it in uneven_pool(material))
    waves = material.results.waves
    if material.spec.dataset.panel and material.is_sample and waves and waves[-1].n < _STAYED * waves[0].n:
        yield "warning", message("verdict.dropout", n=waves[-1].n, first=waves[0].n, subjects=names.subjects)
    if material.is_sample and description.profile.n_effective < SMALL_SAMPLE:
        yield "warning", message("verdict.small")
    if material.is_sample and any(
        it.more == "structure" and isinstance(it.evidence, Loadings | OnMap)
        for it in findings
        if it.kind == "structure"
    ):
        direction = None if structure.contingency else main_direction(material)
        if structure.stability[direction.axis if direction else 0].verdict == "unstable":
            yield "warning", message("verdict.unstable")
    small = min((it for it in quoted if it.by and it.group not in (WITH, WITHOUT)), key=lambda it: it.n, default=None)
    low_base: list[tuple[Severity, Message]] = []
    if small and small.n < LOW_BASE and material.is_sample:
        group = names.among(small.by or "", small.group or "")
        low_base = [("info", message("verdict.low_base", group=group, n=small.n, subjects=names.subjects))]
        yield from low_base * (small.n < SMALL_SAMPLE)
    if (
        len({it.by for it in quoted if it.by and it.group not in (WITH, WITHOUT)}) > 1
        and not structure.discrimination
        and material.is_sample
    ):
        yield "info", message("verdict.overlap")
    yield from low_base
    if silent >= _MANY_SILENT:
        yield "info", silence
    yield "info", message("verdict.no_cause")


def _blanks(material: Material, findings: Sequence[Finding], flag: Flag) -> list[Message]:
    """Of the questions on the page, the one with the most, unless several have many."""
    measures, names = material.results.description.profile.measures, material.names
    if all(it.answered == 1 for it in measures):
        return flag.sentences[:1]
    told = {name for it in findings for cell, _ in it.figures for name in (cell.variable, cell.by)}
    is_whole = not told or any(isinstance(it.evidence, Levels | Loadings | OnMap | Parts) for it in findings)
    gappy = [it for it in measures if it.answered < 1 - _MANY_SILENT and (is_whole or it.variable in told)]
    if (least := min(gappy, key=lambda it: it.answered, default=None)) is None:
        return flag.sentences[:1] * is_whole
    many = ".many" if names.is_survey else ".many.measures"
    key, total = "verdict.blanks" + many * (len(gappy) > 1), material.results.description.profile.n
    return [message(key, question=names.variable(least.variable), n=least.n, total=total, subjects=names.subjects)]
